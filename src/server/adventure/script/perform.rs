//! Runs effects. Whatever they change is saved with the same commit as their cause, so nothing is paid twice.

use super::review::Stale;
use super::{TownFlag, content, holds, situation};
use crate::rules::bakery::Bakery;
use crate::rules::catalog::Spot;
use crate::rules::chance::Chance;
use crate::rules::fishing::FishingLog;
use crate::rules::hero::Hero;
use crate::rules::ids::{GoodsId, Kind};
use crate::rules::script::{Bill, Effect, MOST_EFFECTS, Memory, Show, Stuff};
use crate::rules::transfer::{Parcel, Town};
use crate::server::adventure::hero::{Sheet, XpGained};
use crate::server::adventure::{bakery, quests};
use crate::server::prelude::*;
use crate::server::town::reach::Judge;

/// More gifts than this do not wait for room in the bag: the rest are paid at a shop's price for them.
const MOST_KEPT: usize = 100;

pub(in crate::server::adventure) trait Perform {
    fn perform(&mut self, player: Entity, effects: Vec<Effect>);
}

impl Perform for Commands<'_, '_> {
    fn perform(&mut self, player: Entity, effects: Vec<Effect>) {
        self.queue(move |world: &mut World| perform(world, player, &effects));
    }
}

pub(in crate::server::adventure) fn perform(world: &mut World, player: Entity, effects: &[Effect]) {
    perform_for_item(world, player, effects, 0);
}

pub(super) fn perform_for_item(world: &mut World, player: Entity, effects: &[Effect], item: GoodsId) {
    let mut performance =
        Performance { world, player, cause: player, item, effects_left: MOST_EFFECTS, is_shared: false };
    performance.run(effects);
}

struct Performance<'w> {
    world: &'w mut World,
    player: Entity,
    /// Another than `player`, inside `Everyone`.
    cause: Entity,
    is_shared: bool,
    /// The one that was used, or 0.
    item: GoodsId,
    effects_left: u32,
}

impl Performance<'_> {
    /// None once no later effect is to run.
    fn run(&mut self, effects: &[Effect]) -> Option<()> {
        effects.iter().try_for_each(|effect| {
            self.effects_left = self.effects_left.checked_sub(1).or_else(|| {
                warn!("A list of effects was stopped after {MOST_EFFECTS} of them.");
                None
            })?;
            self.apply(effect)
        })
    }

    fn apply(&mut self, effect: &Effect) -> Option<()> {
        let (player, content, clock) = (self.player, content(self.world), self.world.resource::<Clock>().0);
        match effect {
            Effect::Give(stuff) => self.give(stuff)?,
            Effect::Take(stuff) => {
                let bill = situation(self.world, player)?.holdings.bill(std::slice::from_ref(stuff));
                settle(self.world, player, bill, Parcel::default()).then_some(())?;
            }
            Effect::Xp(kills) => {
                let (zone, (least, most)) = (self.part::<Hero>()?.best_zone(&content).1, content.hero.kill_xp);
                let xp =
                    (kills * (least + most) / 2.0 * zone.xp.base * self.world.get::<Sheet>(player)?.xp_rate) as u64;
                self.world.trigger(XpGained { player, xp });
                self.show(Show::Xp(xp));
            }
            &Effect::Boost { bonus, percent, seconds } => {
                let item = self.item;
                self.part::<Hero>()?.boost(item, bonus, percent, seconds, clock.seconds);
                self.show(Show::Boosted { item, bonus, percent, seconds });
            }
            Effect::Set(flag) => _ = self.part::<Memory>()?.flags.insert(flag.clone()),
            Effect::Clear(flag) => _ = self.part::<Memory>()?.flags.remove(flag),
            Effect::SetTown(flag) => {
                self.world.resource_mut::<Saves>().player(player);
                self.world.resource_mut::<Saved<TownFlag>>().insert(flag.clone(), TownFlag {});
            }
            Effect::StartQuest(id) => {
                if let Some(quest) = content.quests.get(id).filter(|_| quests::begin(self.world, player, id)) {
                    self.run(&quest.on_start)?;
                }
            }
            &Effect::GoTo { room, x } => {
                let to = Spot { room, x };
                let send = |In((player, to)), mut judge: Judge| judge.send_to(player, to);
                self.world.run_system_cached_with(send, (player, to)).ok()?;
                self.show(Show::Sent(to));
            }
            Effect::Say(id) => self.show(Show::Said(id.clone())),
            Effect::Particles(id) => self.show(Show::Particles(id.clone())),
            Effect::Sound(id) => self.show(Show::Sound(id.clone())),
            Effect::If { when, then, otherwise } => {
                self.run(if holds(self.world, player, when) { then } else { otherwise })?;
            }
            Effect::Chance(percent, effects) => {
                if self.world.resource_mut::<Dice<Memory>>().rng.percent(*percent) {
                    self.run(effects)?;
                }
            }
            Effect::OneOf(choices) => {
                let choice = self.world.resource_mut::<Dice<Memory>>().rng.one_of(choices);
                self.run(choice.map_or(&[], Vec::as_slice))?;
            }
            Effect::Daily { key, then, otherwise } => {
                let today = clock.town.day();
                if self.world.get::<Own<Memory>>(player)?.days.get(key) == Some(&today) {
                    return self.run(otherwise);
                }
                self.part::<Memory>()?.days.insert(key.clone(), today);
                self.run(then)?;
            }
            // One inside another would multiply the work by the crowd.
            Effect::Everyone(effects) if self.is_shared => self.run(effects)?,
            Effect::Everyone(effects) => {
                let room = self.world.get::<Presence>(player)?.room;
                for player in self.world.resource::<Outbox>().occupants(room).to_vec() {
                    Performance { world: self.world, player, is_shared: true, ..*self }.run(effects);
                }
            }
            Effect::Run(id) => self.run(content.scripts.get(id).map_or(&[], Vec::as_slice))?,
        }
        Some(())
    }

    /// A part to change, which is then saved.
    fn part<T: Part>(&mut self) -> Option<Mut<'_, Own<T>>> {
        self.world.get_entity_mut(self.player).ok()?.insert(Stale);
        self.world.resource_mut::<Saves>().player(self.player);
        self.world.get_mut(self.player)
    }

    fn show(&mut self, show: Show) {
        let Some((cause, presence)) = self.world.get::<Player>(self.cause).zip(self.world.get::<Presence>(self.cause))
        else {
            return;
        };
        let is_public = !self.is_shared && matches!(show, Show::Particles(_) | Show::Sound(_));
        let (room, shown) = (presence.room, reply::Shown { pid: cause.pid, show });
        let mut outbox = self.world.resource_mut::<Outbox>();
        if is_public { outbox.to_room(room, None, shown) } else { outbox.to(self.player, shown) }
    }

    fn give(&mut self, stuff: &Stuff) -> Option<()> {
        let (content, amount) = (content(self.world), situation(self.world, self.player)?.holdings.wanted(stuff));
        let (mut stuff, mut is_kept) = (stuff.clone(), false);
        match (&stuff, stuff.goods()) {
            (_, Some((kind, goods, count))) => {
                let Some(price) = content.goods(kind, goods).map(|it| it.price) else { return Some(()) };
                let mut memory = self.part::<Memory>()?;
                let fitting = usize::from(count).min(MOST_KEPT.saturating_sub(memory.kept.len()));
                memory.kept.extend(std::iter::repeat_n((kind, goods), fitting));
                self.earn(u32::from(count - fitting as u8) * u32::from(price));
                deliver(self.world, self.player);
                is_kept = self.part::<Memory>()?.kept.contains(&(kind, goods));
            }
            (Stuff::Fish(id, _), _) => {
                let mut log = self.part::<FishingLog>()?;
                let catches = log.entry(id.clone()).or_default();
                catches.unsold = catches.unsold.saturating_add(amount);
            }
            (Stuff::Points(_) | Stuff::Bounties(_), _) => {
                self.earn(amount);
                stuff = Stuff::Points(amount);
            }
            // `check` refuses the rest.
            _ => return Some(()),
        }
        self.show(Show::Given { stuff, is_kept });
        Some(())
    }

    fn earn(&mut self, points: u32) {
        fn earn(In((player, points)): In<(Entity, u32)>, mut transfers: Transfers, mut outbox: ResMut<Outbox>) {
            transfers.earn(player, points, &mut outbox);
        }
        if points > 0 {
            _ = self.world.run_system_cached_with(earn, (self.player, points));
        }
    }
}

/// Hands over the gifts that the bag now has room for.
pub(super) fn deliver(world: &mut World, player: Entity) {
    fn hand(
        In(player): In<Entity>,
        mut memories: Query<&mut Own<Memory>>,
        mut transfers: Transfers,
        mut outbox: ResMut<Outbox>,
    ) {
        let Ok(mut memory) = memories.get_mut(player) else { return };
        let mut is_handed = |(kind, goods): (Kind, GoodsId)| {
            let slot = transfers.hand(&mut Town, player, kind, goods);
            slot.map(|slot| outbox.to(player, reply::GoodsGiven { kind: kind as u8, slot, goods })).is_ok()
        };
        let left: Vec<_> = memory.kept.iter().copied().filter(|gift| !is_handed(*gift)).collect();
        if left != memory.kept {
            memory.kept = left;
        }
    }
    if world.get::<Own<Memory>>(player).is_some_and(|memory| !memory.kept.is_empty()) {
        _ = world.run_system_cached_with(hand, player);
    }
}

/// Takes all of a bill and gives `returned` for it, or else tells the player why not. No bill means too little.
pub(in crate::server::adventure) fn settle(
    world: &mut World,
    player: Entity,
    bill: Option<Bill>,
    returned: Parcel,
) -> bool {
    fn exchange(
        In((player, bill, returned)): In<(Entity, Option<Bill>, Parcel)>,
        mut stores: Query<(&mut Own<FishingLog>, &mut Own<Bakery>)>,
        mut transfers: Transfers,
        mut outbox: ResMut<Outbox>,
        mut commands: Commands,
    ) -> bool {
        let (Some(bill), Ok((mut fish, mut bakery))) = (bill, stores.get_mut(player)) else {
            outbox.refuse(player, Refusal::new("not-all-there", "You do not have all of that."));
            return false;
        };
        if let Err(refusal) = transfers.exchange(player, &mut Town, bill.parcel, returned) {
            outbox.refuse(player, refusal);
            return false;
        }
        for (id, count) in bill.fish {
            fish.entry(id).and_modify(|catches| catches.unsold -= count);
        }
        if bill.cookies > 0.0 {
            bakery.hand_over(bill.cookies);
            commands.run_system_cached_with(bakery::show, player);
        }
        transfers.show_points(player, &mut outbox);
        transfers.show_bag(player, &mut outbox);
        commands.entity(player).insert(Stale);
        true
    }
    world.run_system_cached_with(exchange, (player, bill, returned)).unwrap_or(false)
}
