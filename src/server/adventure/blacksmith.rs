//! The anvil. An attempt is paid for and rolled at once, so no way of leaving in mid-swing can undo it.

use super::journal::Counted;
use crate::rules::blacksmith::{Enhancement, Outcome};
use crate::rules::catalog::Stat;
use crate::rules::hero::Hero;
use crate::rules::ids::Slot;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn(Anvil).observe(strike);
    app.add_observer(bring_to_anvil).add_observer(report).add_systems(Tick, keep_count.in_set(TickSystems::Play));
}

/// There is one, which every forge and the blacksmith's key lead to.
#[derive(Component)]
struct Anvil;

#[derive(EntityEvent)]
struct Attempted {
    #[event_target]
    anvil: Entity,
    player: Entity,
    slot: Slot,
}

#[derive(EntityEvent)]
struct Enhanced {
    #[event_target]
    player: Entity,
    outcome: Outcome,
}

fn bring_to_anvil(asked: On<Asked<request::Enhance>>, anvil: Single<Entity, With<Anvil>>, mut commands: Commands) {
    commands.trigger(Attempted { anvil: *anvil, player: asked.player, slot: asked.slot });
}

fn strike(
    attempt: On<Attempted>,
    mut heroes: Query<(&mut Own<Hero>, &mut Own<Enhancement>)>,
    (content, mut dice): (Res<ActiveContent>, ResMut<Dice>),
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    let Ok((mut hero, mut enhancement)) = heroes.get_mut(attempt.player) else { return };
    match enhancement.attempt(&content.blacksmith, attempt.slot, &mut hero.rank, &mut dice.anvil) {
        Ok(outcome) => commands.trigger(Enhanced { player: attempt.player, outcome }),
        Err(refusal) => outbox.refuse(attempt.player, refusal),
    }
}

fn report(enhanced: On<Enhanced>, mut saves: ResMut<Saves>, mut outbox: ResMut<Outbox>) {
    saves.player(enhanced.player);
    outbox.to(enhanced.player, reply::Enhanced { outcome: enhanced.outcome });
}

/// Follows the progress itself rather than the attempts, so that imported progress counts too.
fn keep_count(changed: Query<(Entity, &Own<Enhancement>), Changed<Own<Enhancement>>>, mut commands: Commands) {
    for (player, enhancement) in &changed {
        for (stat, value) in [
            (Stat::BlacksmithFound, enhancement.discovered.into()),
            (Stat::EnhanceAttempts, enhancement.total_attempts.into()),
            (Stat::HighestEnhancement, enhancement.highest_level_reached.into()),
            (Stat::FullEnhancement, enhancement.levels.into_iter().min().unwrap_or(0).into()),
        ] {
            commands.trigger(Counted::at_least(player, stat, value));
        }
    }
}
