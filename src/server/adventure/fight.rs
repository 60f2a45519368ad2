//! Runs fights and pays for victories. Fields and dungeons decide who is fought.

use super::activity::Switched;
use super::growth::{LootChance, Sheet, XpGained};
use super::journal::Counted;
use crate::protocol::DuelResult;
use crate::rules::catalog::{Stat, Tier};
use crate::rules::clock::TICK;
use crate::rules::hero::{Duel, Foe, Hero, Source, Stats};
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Own<Hero>, Fight>()
        .add_observer(abandon)
        .add_systems(Tick, fight.in_set(TickSystems::Play));
}

#[derive(Component, Default)]
pub(super) struct Fight {
    duel: Option<Duel>,
    /// Seconds of healing still to do.
    rest: f64,
}

impl Fight {
    pub fn is_ready(&self) -> bool {
        self.duel.is_none() && self.rest < 1e-9
    }

    pub fn start(&mut self, player: Entity, foe: Foe, stats: &Stats, outbox: &mut Outbox) {
        outbox.to(player, reply::DuelStarted { duel: self.duel.insert(Duel::new(foe, stats)).clone() });
    }
}

#[derive(EntityEvent)]
pub(super) struct DuelDecided {
    #[event_target]
    pub player: Entity,
    pub tier: Tier,
    pub won: bool,
}

fn fight(
    mut heroes: Query<(Entity, &mut Fight, &Sheet, &mut Purse)>,
    mut dice: ResMut<Dice>,
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    for (player, mut fight, sheet, mut purse) in &mut heroes {
        let Some(duel) = &mut fight.duel else {
            fight.rest = (fight.rest - TICK).max(0.0);
            continue;
        };
        for blow in duel.tick(sheet, &mut dice.fights).into_iter().flatten() {
            outbox.to(player, reply::Struck { blow });
        }
        let Some(won) = duel.result() else { continue };
        let foe = &duel.foe;
        let mut result = DuelResult::Lost;
        if won {
            let (xp, is_boss) = ((foe.xp * sheet.xp_rate) as u64, !matches!(foe.tier, Tier::Ordinary | Tier::Elite));
            result = DuelResult::Won { xp, points: purse.pay(player, foe.bounty, &mut outbox) };
            let source = if foe.tier == Tier::Ordinary { Source::Kill } else { Source::Boss };
            commands.trigger(XpGained { player, xp });
            commands.trigger(LootChance { player, source, scale: foe.gear });
            commands.trigger(Counted::add(player, Stat::Kills, 1));
            commands.trigger(Counted::add(player, Stat::Bosses, is_boss.into()));
        }
        outbox.to(player, reply::DuelEnded { result });
        commands.trigger(DuelDecided { player, tier: foe.tier, won });
        *fight = Fight { duel: None, rest: sheet.heal_seconds };
    }
}

/// Walking out of a fight is no quicker a way to heal than finishing it.
fn abandon(switched: On<Switched>, mut heroes: Query<(&mut Fight, &Sheet)>, mut outbox: ResMut<Outbox>) {
    let Ok((mut fight, sheet)) = heroes.get_mut(switched.player) else { return };
    if std::mem::replace(&mut *fight, Fight { duel: None, rest: sheet.heal_seconds }).duel.is_some() {
        outbox.to(switched.player, reply::DuelEnded { result: DuelResult::Abandoned });
    }
}
