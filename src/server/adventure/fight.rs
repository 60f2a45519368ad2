//! Runs fights and pays for victories. Fields and dungeons decide who is fought.

use serde::Serialize;

use super::activity::Interrupted;
use super::hero::{LootChance, Sheet, XpGained};
use crate::protocol::FightResult;
use crate::rules::catalog::Tier;
use crate::rules::clock::TICK;
use crate::rules::hero::{Fight, Foe, Hero, Source, Stats};
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Own<Hero>, Fighter>()
        .add_dice::<Fighter>(1)
        .add_observer(abandon)
        .add_systems(Tick, fight.in_set(TickSystems::Play));
}

#[derive(Serialize)]
pub(super) struct Defeated {
    monster: String,
    pub tier: Tier,
}

#[derive(Component, Default)]
pub(super) enum Fighter {
    /// It has just logged in, and owes a whole rest, or logging in again would be the quickest way to heal.
    #[default]
    Arriving,
    /// Seconds of healing still to do.
    Resting(f64),
    Fighting(Fight),
}

impl Fighter {
    pub fn is_ready(&self) -> bool {
        matches!(self, Self::Resting(left) if *left < 1e-9)
    }

    pub fn start(&mut self, player: Entity, foe: Foe, stats: &Stats, outbox: &mut Outbox) {
        let fight = Fight::new(foe, stats);
        outbox.to(player, reply::DuelStarted { duel: fight.clone() });
        *self = Self::Fighting(fight);
    }
}

/// Tells whoever sent the monster how the fight went.
#[derive(EntityEvent)]
pub(super) struct FightEnded {
    #[event_target]
    pub player: Entity,
    pub tier: Tier,
    pub won: bool,
}

fn fight(
    mut heroes: Query<(Entity, &mut Fighter, &Sheet)>,
    mut transfers: Transfers,
    mut dice: ResMut<Dice<Fighter>>,
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    for (player, mut fighter, sheet) in &mut heroes {
        let fight = match &mut *fighter {
            Fighter::Arriving => {
                *fighter = Fighter::Resting(sheet.heal_seconds - TICK);
                continue;
            }
            Fighter::Resting(left) => {
                *left = (*left - TICK).max(0.0);
                continue;
            }
            Fighter::Fighting(fight) => fight,
        };
        for blow in fight.tick(sheet, &mut dice.rng).into_iter().flatten() {
            outbox.to(player, reply::Struck { blow });
        }
        let Some(won) = fight.result() else { continue };
        let foe = &fight.foe;
        let mut result = FightResult::Lost;
        if won {
            let xp = (foe.xp * sheet.xp_rate) as u64;
            transfers.earn(player, foe.bounty, &mut outbox);
            result = FightResult::Won { xp, points: foe.bounty };
            let source = if foe.tier == Tier::Ordinary { Source::Kill } else { Source::Boss };
            commands.trigger(XpGained { player, xp });
            commands.trigger(LootChance { player, source, scale: foe.gear });
            commands.announce(player, Defeated { monster: foe.monster.clone(), tier: foe.tier });
        }
        outbox.to(player, reply::DuelEnded { result });
        commands.trigger(FightEnded { player, tier: foe.tier, won });
        *fighter = Fighter::Resting(sheet.heal_seconds);
    }
}

/// Walking out of a fight is no quicker a way to heal than finishing it.
fn abandon(interrupted: On<Interrupted>, mut heroes: Query<(&mut Fighter, &Sheet)>, mut outbox: ResMut<Outbox>) {
    let Ok((mut fighter, sheet)) = heroes.get_mut(interrupted.player) else { return };
    match *fighter {
        // Its sheet has yet to be worked out.
        Fighter::Arriving => return,
        Fighter::Resting(_) => {}
        Fighter::Fighting(_) => outbox.to(interrupted.player, reply::DuelEnded { result: FightResult::Abandoned }),
    }
    *fighter = Fighter::Resting(sheet.heal_seconds);
}
