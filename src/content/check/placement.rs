//! What stands outside its room, out of reach, or on top of something else.

use super::cursor::Cursor;
use super::hops::{Footholds, Hop};
use crate::content::place::Place;
use crate::content::problem::Problem;
use crate::rules::catalog::{Catalog, Room, Use};
use crate::rules::ids::RoomId;
use crate::rules::movement::{COIN_REACH, GROUND, HALF_SIZE, USE_REACH};
use crate::rules::script::Condition;

/// The action key takes the nearest, so it is hard to choose between two that are nearer each other than this.
const ELBOW_ROOM: f32 = 30.0;
/// Pictures overlap by design, but not as exactly as this.
const SAME_SPOT: f32 = 8.0;

/// A coin, thing, resident or counter.
struct Placed<'a> {
    at: Cursor<'a>,
    /// What to call it, and its id or name unless it is a coin.
    noun: &'static str,
    name: Option<&'a str>,
    point: (f32, f32),
    role: Role,
    when: Option<&'a Condition>,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Coin,
    Usable,
    /// With its parallax.
    Decoration(f32),
}

impl Placed<'_> {
    fn title(&self) -> String {
        self.name.map_or_else(|| "a coin".to_owned(), |name| format!("the {} `{name}`", self.noun))
    }

    fn layer(&self) -> usize {
        self.at.key_place().file.layer
    }

    fn is_on_top_of(&self, other: &Self) -> bool {
        let (across, down) = ((self.point.0 - other.point.0).abs(), (self.point.1 - other.point.1).abs());
        let is_near = match (self.role, other.role) {
            (Role::Usable, Role::Usable) => across < ELBOW_ROOM && down < USE_REACH.1 / 2.0,
            _ if across >= SAME_SPOT || down >= SAME_SPOT => false,
            (Role::Coin, _) | (_, Role::Coin) => self.role == other.role,
            // Where two mods merely decorate one spot, neither has made a mistake.
            _ if self.layer() != other.layer() && self.layer().min(other.layer()) > 0 => false,
            (Role::Decoration(one), Role::Decoration(another)) => one == another,
            (Role::Decoration(parallax), _) | (_, Role::Decoration(parallax)) => parallax == 1.0,
        };
        // Two with different conditions probably take turns.
        is_near && self.when.zip(other.when).is_none_or(|(one, another)| one == another)
    }
}

pub(super) fn check(root: Cursor, catalog: &Catalog) {
    let (hop, mut blamed) = (Hop::new(&catalog.movement), Vec::new());
    for (&id, room) in catalog.rooms.iter().take_while(|_| !root.is_flooded()) {
        let placed = placed_in(root, catalog, id, room);
        check_reach(root, (id, room), &placed, &hop, &mut blamed);
        for (index, one) in placed.iter().enumerate() {
            let Some(other) = placed[..index].iter().find(|other| one.is_on_top_of(other)) else { continue };
            let (moved, kept) = one.at.blame(other.at);
            let message = format!("{} is on top of {} in `{}`", one.title(), other.title(), room.name);
            let problem = Problem::warning(moved.place(), message).with_related(kept.place(), "the other");
            moved.push(problem.with_hint("move one of them aside"));
        }
    }
}

fn placed_in<'a>(root: Cursor<'a>, catalog: &'a Catalog, id: RoomId, room: &'a Room) -> Vec<Placed<'a>> {
    let (at, mut placed) = (root.at("rooms").at(id), Vec::new());
    let unless_always = |when: &'a Condition| Some(when).filter(|when| !when.is_always());
    let standing = |at: Cursor<'a>, noun: &'static str, name: &'a str, x: f32| Placed {
        at: at.at(name).at("x"),
        noun,
        name: Some(name),
        point: (x, GROUND),
        role: Role::Usable,
        when: None,
    };
    for (at, &(x, y, _)) in at.at("coins").children().zip(&room.coins) {
        // A slime takes a coin with its middle.
        placed.push(Placed { at, noun: "coin", name: None, point: (x, y + HALF_SIZE), role: Role::Coin, when: None });
    }
    for (name, thing) in &room.things {
        let is_usable = thing.does.is_some() || !thing.effects.is_empty();
        let noun = if matches!(thing.does, Some(Use::Door { .. })) { "door" } else { "thing" };
        let role = if is_usable { Role::Usable } else { Role::Decoration(thing.parallax) };
        let (point, when) = ((thing.x, thing.y), unless_always(&thing.when));
        placed.push(Placed { point, role, when, ..standing(at.at("things"), noun, name, thing.x) });
    }
    for (name, resident) in &room.residents {
        let when = unless_always(&resident.when);
        placed.push(Placed { when, ..standing(at.at("residents"), "resident", name, resident.x) });
    }
    for (name, counter) in catalog.site(id).into_iter().flat_map(|site| &site.counters) {
        placed.push(standing(root.at("sites").at(id).at("counters"), "counter", name, counter.x));
    }
    placed
}

/// A mod that narrows a room or weakens the hop is blamed for that once, and not for each coin that it strands.
fn check_reach<'a>(
    root: Cursor<'a>,
    (id, room): (RoomId, &Room),
    placed: &[Placed<'a>],
    hop: &Hop,
    blamed: &mut Vec<&'a Place>,
) {
    let (footholds, at) = (Footholds::new(room, hop), root.at("rooms").at(id));
    for it in placed {
        let (x, y) = it.point;
        let reach = match it.role {
            Role::Coin => (COIN_REACH, COIN_REACH),
            Role::Usable => USE_REACH,
            Role::Decoration(_) => continue,
        };
        let (suspects, state, hint) = if !(0.0..=room.width).contains(&x) {
            (vec![it.at, at.at("width")], "outside", format!("the room runs from 0 to {}", room.width))
        } else if !footholds.come_near(it.point, reach) {
            let own = it.name.map_or(it.at, |thing| at.at("things").at(thing).at("y"));
            let physics = ["jump", "gravity", "top_speed"].map(|field| root.at("movement").at(field));
            let hint = if y > GROUND {
                format!("the ground is at y {GROUND}, and a smaller y is higher")
            } else {
                format!(
                    "without gum a hop rises {:.0} pixels; lower it, or add `platforms` that lead to it",
                    hop.height()
                )
            };
            ([own, at.at("platforms")].into_iter().chain(physics).collect(), "out of reach in", hint)
        } else {
            continue;
        };
        let cause = suspects.into_iter().reduce(|first, next| first.blame(next).0).unwrap_or(it.at);
        if !blamed.contains(&cause.place()) {
            blamed.push(cause.place());
            cause.warn(format!("{} is {state} `{}`", it.title(), room.name), hint);
        }
    }
}
