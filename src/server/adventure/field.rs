//! The monsters of each zone, and a hero's way through its areas.

use serde::Serialize;

use super::activity::Busy;
use super::fight::{FightEnded, Fighter};
use super::hero::Sheet;
use crate::rules::catalog::{Stat, Tier};
use crate::rules::hero::{Foe, Hero};
use crate::rules::journal::Journal;
use crate::server::prelude::*;
use crate::server::town::reach::Judge;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(advance).add_systems(Tick, send_monsters.in_set(TickSystems::Tidy));
}

/// A zone's boss has fallen.
#[derive(Serialize)]
pub(super) struct ZoneCleared {
    zone: String,
    pub is_last: bool,
    /// Since the last prestige, this one included.
    pub zones_cleared: u64,
}

type Roamer<'a> = (Entity, &'a Presence, &'a Own<Hero>, &'a Sheet, &'a mut Fighter);

fn send_monsters(
    mut heroes: Query<Roamer, Without<Busy>>,
    (content, judge): (Res<ActiveContent>, Judge),
    mut dice: ResMut<Dice<Fighter>>,
    mut outbox: ResMut<Outbox>,
) {
    for (player, presence, hero, sheet, mut fighter) in &mut heroes {
        if !fighter.is_ready() || !judge.may_earn(player) {
            continue;
        }
        let Some((id, zone)) = content.zone_in(presence.room).filter(|(_, zone)| hero.rank >= zone.rank) else {
            continue;
        };
        let progress = hero.progress(id, zone);
        let tier = progress.next_tier(zone, &content.hero);
        let monsters = if tier == Tier::ZoneBoss { std::slice::from_ref(&zone.boss) } else { &zone.monsters };
        let mut foe = Foe::roll(monsters, tier, zone, progress.area, &content.hero, &mut dice.rng);
        foe.immune = tier == Tier::ZoneBoss && zone.last && !hero.stormbreaker;
        fighter.start(player, foe, sheet, &mut outbox);
    }
}

fn advance(
    ended: On<FightEnded>,
    mut heroes: Query<(&Presence, &mut Own<Hero>, &Own<Journal>)>,
    content: Res<ActiveContent>,
    (mut saves, mut outbox): (ResMut<Saves>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let FightEnded { player, tier, won } = *ended;
    let Ok((presence, mut hero, journal)) = heroes.get_mut(player) else { return };
    let Some((id, zone)) = content.zone_in(presence.room) else { return };
    let progress = hero.progress(id, zone).after(tier, won, &content.hero);
    hero.zones.insert(id.clone(), progress);
    if won && tier == Tier::ZoneBoss {
        let zones_cleared = hero.zones.values().filter(|zone| zone.cleared).count() as u64;
        commands.announce(player, ZoneCleared { zone: id.clone(), is_last: zone.last, zones_cleared });
        if zone.last {
            saves.player(player);
            if journal.stat(Stat::LastBoss) == 0 {
                outbox.to(player, reply::Ending {});
            }
        }
    }
}
