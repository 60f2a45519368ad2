//! The monsters of each zone, and a hero's way through its areas.

use super::activity::Activity;
use super::fight::{DuelDecided, Fight};
use super::growth::Sheet;
use super::journal::Counted;
use crate::rules::catalog::{Stat, Tier};
use crate::rules::hero::{Foe, Hero};
use crate::rules::journal::Journal;
use crate::server::prelude::*;
use crate::server::town::warp::OpenRooms;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(advance).add_systems(Tick, send_monsters.in_set(TickSystems::Tidy));
}

type Roamer<'a> = (Entity, &'a Presence, &'a Activity, &'a Own<Hero>, &'a Sheet, &'a mut Fight);

fn send_monsters(
    mut heroes: Query<Roamer>,
    (content, open): (Res<ActiveContent>, Res<OpenRooms>),
    mut dice: ResMut<Dice>,
    mut outbox: ResMut<Outbox>,
) {
    for (player, presence, activity, hero, sheet, mut fight) in &mut heroes {
        if !fight.is_ready() || activity.is_busy() || !open.contains(&presence.room) {
            continue;
        }
        let Some((id, zone)) = content.zone_in(presence.room).filter(|(_, zone)| hero.rank >= zone.rank) else {
            continue;
        };
        let progress = hero.progress(id, zone);
        let tier = progress.next_tier(zone, &content.hero);
        let monsters = if tier == Tier::ZoneBoss { std::slice::from_ref(&zone.boss) } else { &zone.monsters };
        let mut foe = Foe::roll(monsters, tier, zone, progress.area, &content.hero, &mut dice.fights);
        foe.immune = tier == Tier::ZoneBoss && zone.last && !hero.stormbreaker;
        fight.start(player, foe, sheet, &mut outbox);
    }
}

fn advance(
    decided: On<DuelDecided>,
    mut heroes: Query<(&Presence, &mut Own<Hero>, &Own<Journal>)>,
    content: Res<ActiveContent>,
    (mut saves, mut outbox): (ResMut<Saves>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let DuelDecided { player, tier, won } = *decided;
    let Ok((presence, mut hero, journal)) = heroes.get_mut(player) else { return };
    let Some((id, zone)) = content.zone_in(presence.room) else { return };
    let progress = hero.progress(id, zone).after(tier, won, &content.hero);
    hero.zones.insert(id.clone(), progress);
    if won && tier == Tier::ZoneBoss {
        let cleared = hero.zones.values().filter(|zone| zone.cleared).count();
        commands.trigger(Counted::at_least(player, Stat::ZonesCleared, cleared as u64));
        if zone.last {
            commands.trigger(Counted::add(player, Stat::LastBoss, 1));
            saves.player(player);
            if journal.stat(Stat::LastBoss) == 0 {
                outbox.to(player, reply::Ending {});
            }
        }
    }
}
