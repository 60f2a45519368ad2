//! The monsters of each zone, and a hero's way through its areas.

use rand::RngExt;
use serde::Serialize;

use super::expedition::InParty;
use super::fight::{Battle, FightEnded, FightSystems, Summons, Yardstick};
use crate::rules::catalog::{Stat, Tier};
use crate::rules::chance::Chance;
use crate::rules::clock::TICK;
use crate::rules::hero::Hero;
use crate::rules::journal::Journal;
use crate::server::prelude::*;
use crate::server::town::mail::RewardDue;

/// Art pixels from the room's edge within which a monster would rather appear on the hero's other side.
const CRAMPED: f32 = 140.0;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Own<Hero>, Lure>()
        .add_observer(advance)
        .add_systems(Tick, send_monsters.in_set(FightSystems::Summon));
}

/// A zone's boss has fallen.
#[derive(Serialize)]
pub(super) struct ZoneCleared {
    zone: String,
    pub is_last: bool,
    /// Since the last prestige, this one included.
    pub zones_cleared: u64,
}

#[derive(Component, Default)]
struct Lure {
    /// Seconds until a hero draws another monster.
    wait: f64,
    /// The last boss comes only once a visit to a hero that cannot hurt it, which can then get on with other fights.
    has_met_the_last_boss: bool,
}

fn send_monsters(mut lures: Query<(Entity, &mut Lure)>, mut battle: Battle) {
    let content = battle.content.clone();
    for (player, mut lure) in &mut lures {
        let Some(it) = battle.heroes.get(player).ok().filter(|it| !it.is_busy) else { continue };
        let (arena, x) = (it.arena(), it.footing.x());
        let Some((id, zone)) = content.zone_in(arena.room).filter(|(_, zone)| it.hero.best() >= zone.rank) else {
            continue;
        };
        lure.wait -= TICK;
        let (due, flock) =
            (it.hero.progress(id, zone).next_tier(zone, &content.hero), it.fighter.quarry(Tier::Ordinary));
        let is_hopeless = due == Tier::ZoneBoss && zone.last && !it.hero.stormbreaker;
        let due = if is_hopeless && lure.has_met_the_last_boss { Tier::Ordinary } else { due };
        // A hero left alone never waits for a monster, so its pace is that of its own stats.
        let is_waiting = flock == 0 && !it.fighter.is_by_hand;
        let is_boss_due = due != Tier::Ordinary && it.fighter.quarry(due) == 0;
        let has_room = flock < content.fights.flock && lure.wait <= 0.0 && !battle.is_fighting_a_boss(player);
        let tier = match due {
            _ if is_boss_due && it.fighter.is_up() => due,
            Tier::Ordinary if is_waiting => due,
            _ if has_room => Tier::Ordinary,
            _ => continue,
        };
        lure.has_met_the_last_boss |= is_hopeless && tier == Tier::ZoneBoss;
        if !battle.judge.may_earn(player) || (tier != Tier::Ordinary && battle.share_boss(player, tier)) {
            continue;
        }
        lure.wait = content.fights.respawn_seconds;
        let (rng, width) = (&mut battle.dice.rng, content.rooms.get(&arena.room).map_or(0.0, |room| room.width));
        let kinds = if tier == Tier::ZoneBoss { std::slice::from_ref(&zone.boss) } else { &zone.monsters };
        let Some(kind) = rng.one_of(kinds).cloned() else { continue };
        let step = rng.between(content.fights.spawn_distance) as f32 * if rng.random() { 1.0 } else { -1.0 };
        let spot = if (CRAMPED..width - CRAMPED).contains(&(x + step)) { x + step } else { x - step };
        battle.summon(
            Summons { kind, tier, arena, yardstick: Yardstick::Field, mettle: default() },
            spot,
            Some(player),
        );
    }
}

fn advance(
    ended: On<FightEnded>,
    mut heroes: Query<(&Presence, &mut Own<Hero>, &Own<Journal>), Without<InParty>>,
    content: Res<ActiveContent>,
    (mut saves, mut outbox): (ResMut<Saves>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let FightEnded { player, tier, won, was_quarry } = *ended;
    let Ok((presence, mut hero, journal)) = heroes.get_mut(player) else { return };
    let Some((id, zone)) = content.zone_in(presence.room) else { return };
    // Helping a friend counts as one more kill in the hero's own zone, and never sets it back.
    let counts = was_quarry || (won && hero.best_zone(&content).0 == id);
    if !counts {
        return;
    }
    let progress = hero.progress(id, zone);
    let tier = if was_quarry && tier == progress.next_tier(zone, &content.hero) { tier } else { Tier::Ordinary };
    hero.zones.insert(id.clone(), progress.after(tier, won, &content.hero));
    if won && tier == Tier::ZoneBoss {
        let zones_cleared = hero.zones.values().filter(|zone| zone.cleared).count() as u64;
        commands.trigger(RewardDue { player, reward: id.clone() });
        commands.announce(player, ZoneCleared { zone: id.clone(), is_last: zone.last, zones_cleared });
        if zone.last {
            saves.player(player);
            if journal.stat(Stat::LastBoss) == 0 {
                outbox.to(player, reply::Ending {});
            }
        }
    }
}
