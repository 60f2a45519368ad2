//! The ways between rooms: that each room has one in and one out, and that none waits for an upgrade behind it.

use super::cursor::Cursor;
use super::upgrades::warp_entry;
use crate::rules::catalog::{Catalog, Effect, Room, Use};
use crate::rules::graph;
use crate::rules::ids::RoomId;
use crate::rules::script::{self, Condition};

/// Rooms below this number are SO2's, to which a mod may just give a name.
const FIRST_FREE_ROOM: RoomId = RoomId(200);

/// Rooms go by their position in the catalog.
struct Way<'a> {
    from: usize,
    to: usize,
    gates: Vec<Gate<'a>>,
}

/// It opens with any one of these upgrades, each with its town's room and its name.
struct Gate<'a> {
    at: Cursor<'a>,
    noun: &'static str,
    upgrades: Vec<(usize, &'a str)>,
}

struct Map<'a> {
    rooms: Vec<(RoomId, &'a Room)>,
    ways: Vec<Way<'a>>,
}

pub(super) fn check(root: Cursor, catalog: &Catalog) {
    let map = Map::new(root, catalog);
    let Some(home) = map.index(catalog.game.home.room) else { return };
    let sent_to = catalog.scripted_destinations().into_iter().filter_map(|room| map.index(room));
    let starts: Vec<usize> = sent_to.chain([home]).collect();
    let onwards = map.successors(|way| Some((way.from, way.to)));
    let backwards = map.successors(|way| Some((way.to, way.from)));
    let entered = graph::reached(&onwards, starts.iter().copied());
    let with_way_home = (0..map.rooms.len()).filter(|index| may_send_home(map.rooms[*index].1));
    let left = graph::reached(&backwards, with_way_home.chain([home]));
    let is_dead_end = |index: usize| onwards[index].iter().all(|next| *next == index);
    for (index, &(id, room)) in map.rooms.iter().enumerate() {
        let (at, name) = (root.at("rooms").at(id), &room.name);
        if !entered[index] && !is_only_a_name(at, id, room) {
            let hint = "lead to it with a `Door`, a warp, or another room's `left` or `right`";
            at.warn(format!("the room `{name}` cannot be reached from home"), hint);
        } else if entered[index] && !left[index] {
            let hint = "give it a `Door`, a `left` or a `right` that leads back";
            if is_dead_end(index) {
                at.warn(format!("the room `{name}` has no way out"), hint);
            } else if !onwards[index].iter().any(|next| is_dead_end(*next)) {
                at.warn(format!("the room `{name}` has no way out that leads back home"), hint);
            }
        }
    }
    map.check_gates(&starts, &entered);
}

/// A room without scenery is given a signpost, and a script may hold a `GoTo`.
fn may_send_home(room: &Room) -> bool {
    let mut effects = room.things.values().flat_map(|thing| script::Effect::all_in(&thing.effects));
    room.scenery.is_none() || effects.any(|effect| matches!(effect, script::Effect::Run(_)))
}

/// Such a room is one that SO2's clients may claim to be in.
fn is_only_a_name(at: Cursor, id: RoomId, room: &Room) -> bool {
    let is_bare = room.things.is_empty() && room.coins.is_empty() && room.residents.is_empty();
    is_bare && room.scenery.is_none() && (id < FIRST_FREE_ROOM || at.key_place().file.layer == 0)
}

/// The upgrades without which a condition cannot hold, by town and id.
fn needed(when: &Condition) -> Vec<(RoomId, &String)> {
    match when {
        Condition::Funded(town, id) | Condition::Backed(town, id) => vec![(*town, id)],
        Condition::All(parts) => parts.iter().flat_map(needed).collect(),
        _ => Vec::new(),
    }
}

impl<'a> Map<'a> {
    fn new(root: Cursor<'a>, catalog: &'a Catalog) -> Self {
        let mut map = Self { rooms: catalog.rooms.iter().map(|(id, room)| (*id, room)).collect(), ways: Vec::new() };
        let towns = catalog.towns.iter().filter_map(|(id, town)| Some((map.index(*id)?, town)));
        let upgrades: Vec<_> =
            towns.flat_map(|(room, town)| town.upgrades.values().map(move |it| (room, it))).collect();
        let gate = |at: Cursor<'a>, noun: &'static str, effect: Effect| {
            let openers = upgrades.iter().copied().filter(|(_, upgrade)| upgrade.effect == effect);
            Gate { at, noun, upgrades: openers.map(|(town, upgrade)| (town, upgrade.name.as_str())).collect() }
        };
        let mut ways = Vec::new();
        let mut add = |from: RoomId, to: RoomId, gates: Vec<Gate<'a>>| {
            ways.extend(map.index(from).zip(map.index(to)).map(|(from, to)| Way { from, to, gates }));
        };
        for (&id, room) in &catalog.rooms {
            room.left.into_iter().chain(room.right).for_each(|to| add(id, to, Vec::new()));
            for (name, thing) in &room.things {
                let door = if let Some(Use::Door { room, .. }) = thing.does { Some(room) } else { None };
                let sent_to =
                    script::Effect::all_in(&thing.effects).into_iter().filter_map(script::Effect::destination);
                for to in door.into_iter().chain(sent_to) {
                    let at = root.at("rooms").at(id).at("things").at(name);
                    let hidden =
                        thing.object.map(|object| gate(at.at("object"), "door", Effect::Reveal { room: id, object }));
                    let awaited = needed(&thing.when).into_iter().filter_map(|(town, id)| {
                        let name = catalog.towns.get(&town)?.upgrades.get(id)?.name.as_str();
                        Some(Gate { at: at.at("when"), noun: "door", upgrades: vec![(map.index(town)?, name)] })
                    });
                    add(id, to, hidden.into_iter().chain(awaited).collect());
                }
            }
        }
        for (key, warp) in catalog.warps() {
            let at = warp_entry(root, key);
            add(key.center, warp.to.room, vec![gate(at, "warp", key.effect())]);
        }
        map.ways = ways;
        map
    }

    fn index(&self, room: RoomId) -> Option<usize> {
        self.rooms.binary_search_by_key(&room, |(id, _)| *id).ok()
    }

    fn successors(&self, link: impl Fn(&Way) -> Option<(usize, usize)>) -> Vec<Vec<usize>> {
        let mut successors = vec![Vec::new(); self.rooms.len()];
        self.ways.iter().filter_map(link).for_each(|(from, to)| successors[from].push(to));
        successors
    }

    /// Funds every town that can be got to, until that opens no more. `entered` is the rooms with any way in.
    fn check_gates(&self, starts: &[usize], entered: &[bool]) {
        // A gate that no upgrade opens, or only one in a room with no way in, has a warning of its own.
        let is_shut = |gate: &Gate, reached: &[bool]| {
            gate.upgrades.iter().any(|(town, _)| entered[*town])
                && !gate.upgrades.iter().any(|(town, _)| reached[*town])
        };
        let mut reached = vec![false; self.rooms.len()];
        loop {
            let is_open = |way: &Way| !way.gates.iter().any(|gate| is_shut(gate, &reached));
            let open = self.successors(|way| is_open(way).then_some((way.from, way.to)));
            let further = graph::reached(&open, starts.iter().copied());
            if further == reached {
                break;
            }
            reached = further;
        }
        for way in self.ways.iter().filter(|way| reached[way.from] && !reached[way.to]) {
            for gate in way.gates.iter().filter(|gate| is_shut(gate, &reached)) {
                let (noun, (town, upgrade)) = (gate.noun, gate.upgrades[0]);
                let [to, town] = [way.to, town].map(|index| &self.rooms[index].1.name);
                let message =
                    format!("this {noun} to `{to}` opens only with `{upgrade}`, an upgrade that lies behind it");
                gate.at.warn(message, format!("move the upgrade out of `{town}`, or add another way there"));
            }
        }
    }
}
