//! Runs fights and pays for victories. Fields and dungeons decide who is fought.

use super::activity::Switched;
use super::growth::{Searched, Sheet, XpGained};
use super::journal::Counted;
use crate::protocol::DuelResult;
use crate::rules::catalog::{Stat, Tier};
use crate::rules::clock::TICK;
use crate::rules::hero::{Duel, Foe, Hero, Source, Stats};
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Own<Hero>, Combat>()
        .add_observer(abandon)
        .add_systems(Tick, fight.in_set(TickSystems::Play));
}

#[derive(Component, Default)]
pub(super) struct Combat {
    duel: Option<Duel>,
    /// Seconds of healing still to do.
    rest: f64,
}

impl Combat {
    pub fn is_ready(&self) -> bool {
        self.duel.is_none() && self.rest < 1e-9
    }

    pub fn start(&mut self, player: Entity, foe: Foe, stats: &Stats, post: &mut Post) {
        post.to(player, reply::DuelStarted { duel: self.duel.insert(Duel::new(foe, stats)).clone() });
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
    mut heroes: Query<(Entity, &mut Combat, &Sheet, &mut Purse)>,
    mut dice: ResMut<Dice>,
    mut post: ResMut<Post>,
    mut commands: Commands,
) {
    for (player, mut combat, sheet, mut purse) in &mut heroes {
        let Some(duel) = &mut combat.duel else {
            combat.rest = (combat.rest - TICK).max(0.0);
            continue;
        };
        for blow in duel.tick(sheet, &mut dice.fights).into_iter().flatten() {
            post.to(player, reply::Struck { blow });
        }
        let Some(won) = duel.result() else { continue };
        let foe = &duel.foe;
        let mut result = DuelResult::Lost;
        if won {
            let (xp, is_boss) = ((foe.xp * sheet.xp_rate) as u64, !matches!(foe.tier, Tier::Ordinary | Tier::Elite));
            result = DuelResult::Won { xp, points: purse.pay(player, foe.bounty, &mut post) };
            let source = if foe.tier == Tier::Ordinary { Source::Kill } else { Source::Boss };
            commands.trigger(XpGained { player, xp });
            commands.trigger(Searched { player, source, scale: foe.gear });
            commands.trigger(Counted::add(player, Stat::Kills, 1));
            commands.trigger(Counted::add(player, Stat::Bosses, is_boss.into()));
        }
        post.to(player, reply::DuelEnded { result });
        commands.trigger(DuelDecided { player, tier: foe.tier, won });
        *combat = Combat { duel: None, rest: sheet.heal_seconds };
    }
}

/// Walking out of a fight is no quicker a way to heal than finishing it.
fn abandon(switched: On<Switched>, mut heroes: Query<(&mut Combat, &Sheet)>, mut post: ResMut<Post>) {
    let Ok((mut combat, sheet)) = heroes.get_mut(switched.player) else { return };
    if std::mem::replace(&mut *combat, Combat { duel: None, rest: sheet.heal_seconds }).duel.is_some() {
        post.to(switched.player, reply::DuelEnded { result: DuelResult::Abandoned });
    }
}
