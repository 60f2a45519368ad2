//! Building the Haven, and forging the Stormbreaker in it.

use super::journal::Counted;
use crate::rules::catalog::{Bonus, Stat};
use crate::rules::haven::{BuildRefusal, Haven};
use crate::rules::hero::Hero;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(build).add_observer(forge).add_systems(Tick, keep_count.in_set(TickSystems::Play));
}

fn build(
    asked: On<Asked<request::BuildHaven>>,
    mut heroes: Query<(&mut Own<Hero>, &mut Own<Haven>)>,
    content: Res<ActiveContent>,
    mut saves: ResMut<Saves>,
    mut outbox: ResMut<Outbox>,
) {
    let Ok((mut hero, mut haven)) = heroes.get_mut(asked.player) else { return };
    match haven.build(&content.haven, &asked.room, &mut hero.rank) {
        Ok(()) => saves.player(asked.player),
        Err(refusal) => outbox.refuse(asked.player, refusal),
    }
}

fn forge(
    asked: On<Asked<request::ForgeStormbreaker>>,
    mut heroes: Query<(&mut Own<Hero>, &Own<Haven>)>,
    content: Res<ActiveContent>,
    (mut saves, mut outbox): (ResMut<Saves>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let (player, price) = (asked.player, content.haven.stormbreaker.price);
    let Ok((mut hero, haven)) = heroes.get_mut(player) else { return };
    if hero.stormbreaker || haven.bonuses(&content.haven).get(Bonus::Forge) <= 0.0 {
        return outbox.refuse(
            player,
            Refusal::new("stormbreaker", "The Stormbreaker is forged once, and only in the Storm Forge."),
        );
    }
    let Some(left) = hero.rank.checked_sub(price) else { return outbox.refuse(player, BuildRefusal::TooDear(price)) };
    (hero.rank, hero.stormbreaker) = (left, true);
    saves.player(player);
    outbox.to(player, reply::StormbreakerForged {});
    commands.trigger(Counted::at_least(player, Stat::Stormbreaker, 1));
}

fn keep_count(changed: Query<(Entity, &Own<Haven>), Changed<Own<Haven>>>, mut commands: Commands) {
    for (player, haven) in &changed {
        commands.trigger(Counted::at_least(player, Stat::HavenFound, haven.discovered.into()));
        commands.trigger(Counted::at_least(player, Stat::HavenRooms, haven.tiers.len() as u64));
    }
}
