//! Reading the neighbours' quests, the notice board and the cookbook, and working out which errands they call for.

use std::collections::BTreeMap;

use super::Bot;
use super::errands::Errand;
use super::journeys::Journey;
use crate::rules::catalog::{self, Stat, Thing, Use};
use crate::rules::ids::{GoodsId, Kind, RoomId};
use crate::rules::quest::{Quest, Task, among};
use crate::rules::script::{Condition, Effect, Holdings, Stuff};
use crate::rules::site::{Service, is_within};

/// How far it follows a dish that is an ingredient of another, which a mod could make a circle of.
const DEEPEST_RECIPE: u8 = 3;

#[derive(Default)]
pub(super) struct Wishes<'a> {
    pub errands: Vec<(RoomId, Errand<'a>)>,
    /// How many of the first errands are for a neighbour's story.
    for_stories: usize,
    /// What it keeps hold of, the most wanted first.
    pub stuff: Vec<Stuff>,
}

impl<'a> Wishes<'a> {
    pub fn is_for_a_story(&self, room: RoomId, errand: Errand<'a>) -> bool {
        self.errands[..self.for_stories].contains(&(room, errand))
    }
}

struct Wisher<'p, 'a, 't> {
    bot: &'p Bot<'a, 't>,
    open: &'p BTreeMap<RoomId, Journey>,
    wishes: Wishes<'a>,
    depth: u8,
}

impl<'a> Bot<'a, '_> {
    pub(super) fn wishes(&self) -> Wishes<'a> {
        let (content, town) = (self.content, &self.seat.view.town);
        let open = self.journeys_from(content.game.home.room);
        let mut wisher = Wisher { bot: self, open: &open, wishes: Wishes::default(), depth: 0 };
        town.quests.offered.iter().filter_map(|id| content.quests.get(id)).for_each(|it| wisher.talk_to(&it.giver));
        for (id, at) in &town.quests.active {
            content
                .quests
                .get(id)
                .into_iter()
                .for_each(|it| wisher.follow(it, at.step, town.quests.ready.contains(id)));
        }
        wisher.wishes.for_stories = wisher.wishes.errands.len();
        for note in &town.board.notes {
            match content.requests.daily.get(&note.request) {
                Some(it) if town.board.ready.contains(&note.number) => wisher.hand_in(&it.task),
                Some(it) => wisher.pursue(&it.task, it.room),
                None => {}
            }
        }
        town.recipes.iter().filter(|id| !town.cooked.contains(*id)).for_each(|id| wisher.cook(id, None));
        wisher.wishes
    }

    pub(super) fn wishes_for(&self, errand: Errand<'a>) -> bool {
        self.wishes().errands.contains(&(self.seat.view.room, errand))
    }

    pub(super) fn holdings(&self) -> Holdings<'_> {
        let (catalog, view) = (self.content, &self.seat.view);
        let (bounty, cookies) = (view.hero.bounty(catalog), self.bakery_now().state(catalog.economy()).bank);
        Holdings { catalog, points: view.points, bounty, bag: &view.town.bag, fish: &view.fish, cookies }
    }
}

impl<'a> Wisher<'_, 'a, '_> {
    fn follow(&mut self, quest: &'a Quest, step: usize, is_ready: bool) {
        let Some((now, later)) = quest.steps.get(step..).and_then(<[_]>::split_first) else {
            return self.talk_to(&quest.giver);
        };
        match &now.task {
            Task::Bring(stuff) if is_ready => {
                self.wishes.stuff.extend_from_slice(stuff);
                self.talk_to(&quest.giver);
            }
            task => self.pursue(task, now.room),
        }
        for step in later {
            match &step.task {
                Task::Bring(stuff) => self.wishes.stuff.extend_from_slice(stuff),
                Task::UseItem(items) => self.wishes.stuff.extend(items.iter().map(|item| Stuff::Item(*item, 1))),
                _ => {}
            }
        }
    }

    /// It does not leave a field for that alone.
    fn hand_in(&mut self, task: &Task) {
        if let Task::Bring(stuff) = task {
            self.wishes.stuff.extend_from_slice(stuff);
        }
        if self.bot.content.zone_in(self.bot.seat.view.room).is_none() {
            self.at_counter(Service::Notices, None, Errand::HandIn);
        }
    }

    fn pursue(&mut self, task: &'a Task, room: Option<RoomId>) {
        let (content, view) = (self.bot.content, &self.bot.seat.view);
        match task {
            Task::Talk(name) => self.talk_to(name),
            Task::Bring(stuff) => _ = self.gather(stuff),
            Task::Until(condition) => self.bring_about(condition),
            Task::Defeat(monsters) => self.hunt(monsters, room),
            Task::Catch(fish) => self.catch(fish, room),
            Task::Race(ids) => {
                let races = content.races.iter().filter(|(id, _)| among(ids, id));
                self.in_first(races.map(|(_, race)| race.room), room, Errand::Race);
            }
            Task::Cook(ids) => {
                let known = view.town.recipes.iter().filter(|id| among(ids, id));
                let at_hand = known.clone().find(|id| self.bot.holdings().bill(&content.recipes[*id].takes).is_some());
                at_hand.into_iter().chain(known).take(1).for_each(|id| self.cook(id, room));
            }
            Task::Find(items) => self.forage(items, room),
            Task::Pick(items) => self.grow(items, room),
            Task::Plant => self.bot.staple_seed().into_iter().for_each(|seed| self.plant(seed, room)),
            Task::Buy(items) => _ = self.buy(Kind::Item, items, room),
            Task::UseItem(items) => self.use_one_of(items, room),
            Task::Play(ids) => self.play_with(|id, _| among(ids, id), room),
            Task::Enter => self.in_first(room, None, Errand::Visit),
            Task::TakeCoin => {
                let rooms = content
                    .rooms
                    .iter()
                    .filter(|(id, it)| !it.coins.is_empty() && !self.bot.has_run(**id, Errand::Coins));
                self.in_first(rooms.map(|(id, _)| *id).collect::<Vec<_>>(), room, Errand::Coins);
            }
            Task::ClearDungeon => self.in_first(content.dungeons.keys().copied(), room, Errand::Dungeon),
            Task::FillRequest if !view.town.board.ready.is_empty() => {
                self.at_counter(Service::Notices, room, Errand::HandIn);
            }
            Task::GatherToken => self.revel(),
            // These come about as it funds the towns, travels and works through the board.
            Task::Invest | Task::Warp | Task::FillRequest => {}
        }
    }

    /// Most conditions only need waiting for.
    fn bring_about(&mut self, condition: &'a Condition) {
        match condition {
            Condition::All(parts) | Condition::Any(parts) => parts.iter().for_each(|part| self.bring_about(part)),
            Condition::Has(stuff) => _ = self.gather(std::slice::from_ref(stuff)),
            Condition::Flag(flag) => {
                let sets_it = |it: &&Effect| matches!(it, Effect::Set(set) if set == flag);
                self.play_with(|_, thing| Effect::all_in(&thing.effects).iter().any(sets_it), None);
            }
            Condition::Stat(stat, least) if self.bot.seat.view.journal.stat(*stat) < *least => match stat {
                Stat::Fish => self.catch(&[], None),
                Stat::Races | Stat::GoldMedals => {
                    let races = self.bot.content.races.iter();
                    let unwon = races.filter(|(id, _)| *stat == Stat::Races || !self.bot.has_gold_in(id));
                    self.in_first(unwon.map(|(_, race)| race.room).collect::<Vec<_>>(), None, Errand::Race);
                }
                _ => {}
            },
            _ => {}
        }
    }

    /// True if it is all there already.
    fn gather(&mut self, stuff: &[Stuff]) -> bool {
        self.wishes.stuff.extend_from_slice(stuff);
        let holdings = self.bot.holdings();
        let is_all_there = holdings.bill(stuff).is_some();
        for wanted in stuff {
            match (wanted, wanted.goods()) {
                // A fish that is asked for by name does not count twice.
                (Stuff::AnyFish(_), _) if !is_all_there && holdings.bill(&fish_among(stuff)).is_none() => {
                    self.catch(&[], None)
                }
                _ if holdings.held(wanted) >= holdings.wanted(wanted) => {}
                (Stuff::Fish(id, _), _) => self.catch(std::slice::from_ref(id), None),
                (_, Some((kind, goods, _))) => self.obtain(kind, goods),
                _ => {}
            }
        }
        is_all_there
    }

    fn obtain(&mut self, kind: Kind, goods: GoodsId) {
        if self.buy(kind, &[goods], None) || kind != Kind::Item {
            return;
        }
        let (content, known) = (self.bot.content, &self.bot.seat.view.town.recipes);
        self.forage(&[goods], None);
        self.grow(&[goods], None);
        known.iter().filter(|id| content.recipes[*id].makes == goods).for_each(|id| self.cook(id, None));
        let gives_it = |effects| {
            Effect::all_in(effects).iter().any(|it| matches!(it, Effect::Give(Stuff::Item(item, _)) if *item == goods))
        };
        self.play_with(|_, thing| gives_it(&thing.effects), None);
        for (id, _) in content.monsters.iter().filter(|(_, monster)| gives_it(&monster.drops)) {
            self.hunt(std::slice::from_ref(id), None);
        }
    }

    fn talk_to(&mut self, name: &'a str) {
        let home = self.bot.content.resident(name).map(|(room, _)| room);
        self.in_first(home, None, Errand::Talk(name));
    }

    fn cook(&mut self, id: &str, room: Option<RoomId>) {
        let Some((id, recipe)) = self.bot.content.recipes.get_key_value(id).filter(|_| self.depth < DEEPEST_RECIPE)
        else {
            return;
        };
        self.depth += 1;
        if self.gather(&recipe.takes) {
            self.at_counter(Service::Stove, room, Errand::Cook(id));
        }
        self.depth -= 1;
    }

    /// Those of the zone that it fights in anyway call for no errand, and those of a zone that is too hard must wait.
    fn hunt(&mut self, monsters: &[String], room: Option<RoomId>) {
        let content = self.bot.content;
        let fields = self.open.keys().copied().filter(|it| {
            room.is_none_or(|room| room == *it)
                && content.zone_in(*it).is_some_and(|(_, zone)| zone.all_monsters().any(|id| among(monsters, id)))
        });
        let (fields, usual): (Vec<_>, _) = (fields.collect(), self.bot.best_field(self.open).map(|(room, _)| room));
        if !fields.is_empty() {
            if !usual.is_some_and(|usual| fields.contains(&usual)) {
                let easy = fields.into_iter().filter(|it| self.bot.is_at_ease_in(*it));
                self.in_first(easy.collect::<Vec<_>>(), None, Errand::Hunt);
            }
        } else if content.festivals.giants().any(|giant| monsters.contains(giant)) {
            self.revel();
        } else {
            let dungeons = content.dungeons.iter().filter(|(_, it)| it.all_monsters().any(|id| among(monsters, id)));
            self.in_first(dungeons.map(|(room, _)| *room), room, Errand::Dungeon);
        }
    }

    fn catch(&mut self, ids: &[String], room: Option<RoomId>) {
        let has_one = |pond: &RoomId| self.bot.fish_in(*pond).any(|(id, _)| among(ids, id));
        self.in_first(self.bot.content.ponds().filter(has_one).collect::<Vec<_>>(), room, Errand::Fish);
    }

    /// Each find is soon taken, so it looks wherever one may be.
    fn forage(&mut self, items: &[GoodsId], room: Option<RoomId>) {
        let (content, hour) = (self.bot.content, self.bot.seat.view.time.hours());
        for (id, site) in &content.sites {
            let finds = site.finds.values().filter_map(|spot| content.finds.get(&spot.kind));
            for find in finds.filter(|find| is_within(find.hours, hour)) {
                let stages = [find.item].into_iter().chain(find.ripens.iter().map(|(item, _)| *item));
                stages
                    .filter(|item| among(items, item))
                    .for_each(|item| self.in_first([*id], room, Errand::Forage(item)));
            }
        }
    }

    fn grow(&mut self, items: &[GoodsId], room: Option<RoomId>) {
        let (bot, now) = (self.bot, self.bot.seat.now());
        let bears_one = |seed: &GoodsId| bot.content.gardens.seeds[seed].fruit.iter().any(|(it, _)| among(items, it));
        let Some(seed) = bot.seeds().find(bears_one) else { return };
        let trees = bot
            .seat
            .view
            .town
            .trees
            .iter()
            .filter(|((at, _), tree)| tree.is_own && tree.seed == seed && room.is_none_or(|room| room == *at));
        match trees.clone().find(|(_, tree)| !tree.is_growing(now)) {
            Some(((at, _), _)) => self.in_first([*at], None, Errand::Garden(seed)),
            None if trees.count() == 0 => self.plant(seed, room),
            None => {}
        }
    }

    fn plant(&mut self, seed: GoodsId, room: Option<RoomId>) {
        let gardens = self.bot.gardens().into_iter().filter(|it| self.bot.is_worth_tending(*it));
        self.in_first(gardens.collect::<Vec<_>>(), room, Errand::Garden(seed));
    }

    /// The cheapest of those goods. False if none is on sale.
    fn buy(&mut self, kind: Kind, goods: &[GoodsId], room: Option<RoomId>) -> bool {
        let (content, points) = (self.bot.content, self.bot.seat.view.points);
        let shelves = self.bot.on_sale(kind).filter(|(_, it)| among(goods, it));
        let shelves =
            shelves.filter_map(|(at, it)| Some((content.goods(kind, it)?.price, at, Errand::Buy(kind as u8, it))));
        let machines = [(&content.game.gum, Use::Gum, Errand::Gum), (&content.game.soda, Use::Soda, Errand::Soda)];
        let machines = machines
            .into_iter()
            .filter(|(it, ..)| kind == Kind::Item && it.items.iter().any(|(it, _)| goods.contains(it)));
        let machines = machines.flat_map(|(machine, purpose, errand)| {
            let working = self.bot.things().filter(move |(_, _, thing)| thing.does.as_ref() == Some(&purpose));
            working.map(move |(at, ..)| (machine.price, at, errand))
        });
        let offers = shelves
            .chain(machines)
            .filter(|(_, at, _)| self.open.contains_key(at) && room.is_none_or(|room| room == *at));
        let Some((price, at, errand)) = offers.min() else { return false };
        self.in_first((u32::from(price) <= points).then_some(at), None, errand);
        true
    }

    fn use_one_of(&mut self, items: &[GoodsId], room: Option<RoomId>) {
        let (content, view) = (self.bot.content, &self.bot.seat.view);
        let is_fit =
            |item: &GoodsId| among(items, item) && content.items.get(item).is_some_and(catalog::Goods::is_usable);
        if let Some(item) = view.town.bag.contents(Kind::Item).map(|(_, item)| item).find(is_fit) {
            self.wishes.stuff.push(Stuff::Item(item, 1));
            return self.in_first([room.unwrap_or(view.room)], None, Errand::Use(item));
        }
        // The first of them that it can do anything about.
        let errands = self.wishes.errands.len();
        for item in content.items.keys().copied().filter(is_fit) {
            if self.wishes.errands.len() == errands {
                self.gather(&[Stuff::Item(item, 1)]);
            }
        }
    }

    fn play_with(&mut self, is_wanted: impl Fn(&String, &'a Thing) -> bool, room: Option<RoomId>) {
        let rides = &self.bot.content.civic.rides;
        let playthings = self.bot.things().filter_map(|(at, id, thing)| {
            let ride = rides.iter().find(|(_, ride)| ride.room == at && ride.thing == *id).map(|(id, _)| id);
            let (id, errand) = ride.map_or((id, Errand::Play(id)), |ride| (ride, Errand::Ride(ride)));
            ((ride.is_some() || !thing.effects.is_empty()) && is_wanted(id, thing)).then_some((at, errand))
        });
        let mut playthings =
            playthings.filter(|(at, _)| self.open.contains_key(at) && room.is_none_or(|room| room == *at));
        self.wishes.errands.extend(playthings.next());
    }

    fn revel(&mut self) {
        let street = self.bot.seat.view.town.festival.as_ref().map(|_| self.bot.content.festivals.room);
        self.in_first(street, None, Errand::Festival);
    }

    /// Any will do, so the nearest is left to the choice of errands.
    fn at_counter(&mut self, service: Service, room: Option<RoomId>, errand: Errand<'a>) {
        let content = self.bot.content;
        let rooms = content.sites.keys().filter(|at| content.has_counter(**at, service));
        rooms.for_each(|at| self.in_first([*at], room, errand));
    }

    /// Wishes for an errand in the first of `rooms` that is open, where only `only_in` counts.
    fn in_first(&mut self, rooms: impl IntoIterator<Item = RoomId>, only_in: Option<RoomId>, errand: Errand<'a>) {
        let room = rooms.into_iter().find(|at| self.open.contains_key(at) && only_in.is_none_or(|room| room == *at));
        self.wishes.errands.extend(room.map(|room| (room, errand)));
    }
}

pub(super) fn fish_among(stuff: &[Stuff]) -> Vec<Stuff> {
    stuff.iter().filter(|it| matches!(it, Stuff::Fish(..) | Stuff::AnyFish(_))).cloned().collect()
}
