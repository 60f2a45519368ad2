//! Looks again at each player's conditions: when its story has moved, and otherwise about once a second.

use super::perform::deliver;
use super::situation;
use crate::protocol::Reply;
use crate::rules::hero::Hero;
use crate::rules::ids::RoomId;
use crate::rules::quest::QuestLog;
use crate::rules::script::{Condition, Memory, RoomState, Situation};
use crate::server::engine::clock::Ticker;
use crate::server::prelude::*;
use crate::server::town::shop::Entitled;

const REVIEW_SECONDS: f64 = 1.0;
/// In a crowd, what only time or other players have changed is noticed less often.
const CROWD: usize = 100;
const CROWDED_REVIEW_SECONDS: f64 = 15.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|entered: On<Entered<arrival::Extension>>, mut commands: Commands| {
        commands.entity(entered.player).insert(Stale);
    })
    .add_systems(Tick, review_in_turn.in_set(TickSystems::Tidy));
}

/// Has a player reviewed with the next tick.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub(in crate::server::adventure) struct Stale;

/// Features that show what conditions come to look again now.
#[derive(EntityEvent)]
pub(in crate::server::adventure) struct Reviewed {
    #[event_target]
    pub player: Entity,
}

/// The last message of its kind that a player was sent.
#[derive(Component)]
struct Told<M: Send + Sync + 'static>(M);

pub(in crate::server::adventure) fn tell_if_new<M>(world: &mut World, player: Entity, message: M)
where
    M: Into<Reply> + Clone + PartialEq + Send + Sync + 'static,
{
    if world.get::<Told<M>>(player).is_none_or(|told| told.0 != message) {
        world.resource_mut::<Outbox>().to(player, message.clone());
        world.entity_mut(player).insert(Told(message));
    }
}

fn review_in_turn(
    players: Query<(Entity, &Player, Has<Stale>), With<Own<Memory>>>,
    ticker: Res<Ticker>,
    mut commands: Commands,
) {
    let seconds = if players.iter().len() > CROWD { CROWDED_REVIEW_SECONDS } else { REVIEW_SECONDS };
    for (player, ..) in players.iter().filter(|&(_, player, is_stale)| is_stale || ticker.is_turn_of(player, seconds)) {
        commands.queue(move |world: &mut World| _ = review(world, player));
    }
}

pub(in crate::server::adventure) fn review(world: &mut World, player: Entity) -> Option<()> {
    world.get_entity_mut(player).ok()?.remove::<Stale>();
    deliver(world, player);
    world.trigger(Reviewed { player });
    world.flush();
    let now = situation(world, player)?;
    let perks = now.catalog.lasting_perks.iter().filter(|(_, perk)| now.meets(&perk.when)).map(|(id, _)| id);
    let perks = perks.clone().ne(&now.hero.lasting).then(|| perks.cloned().collect());
    let quests = now.quest_log();
    let state = room_state(&now, world.get::<Presence>(player)?.room, &quests);
    let known = now.known_recipes();
    drop(now);
    if let Some(perks) = perks {
        world.get_mut::<Own<Hero>>(player)?.lasting = perks;
    }
    world.entity_mut(player).insert(Entitled { room: state.room, slots: state.shop_slots.clone() });
    tell_if_new(world, player, reply::QuestsState { quests });
    tell_if_new(world, player, reply::RoomState { state });
    tell_if_new(world, player, reply::Recipes { known });
    Some(())
}

fn room_state(now: &Situation, id: RoomId, quests: &QuestLog) -> RoomState {
    let is_listed = |when: &Condition| !when.is_always() && now.meets(when);
    let room = now.catalog.rooms.get(&id);
    let (things, residents) =
        (room.into_iter().flat_map(|it| &it.things), room.into_iter().flat_map(|it| &it.residents));
    let slots = now.catalog.shops.get(&id).into_iter().flat_map(|shop| &shop.slots);
    let mark = |(name, it): (&String, _)| now.mark_over(name, it, quests).map(|mark| (name.clone(), mark));
    RoomState {
        room: id,
        things: things.filter(|(_, it)| is_listed(&it.when)).map(|(id, _)| id.clone()).collect(),
        residents: residents.clone().filter(|(_, it)| is_listed(&it.when)).map(|(name, _)| name.clone()).collect(),
        shop_slots: slots.filter(|(_, it)| is_listed(&it.when)).map(|(slot, _)| *slot).collect(),
        marks: residents.filter(|(_, it)| now.meets(&it.when)).filter_map(mark).collect(),
    }
}
