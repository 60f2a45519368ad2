//! Dungeon runs, which go on one after another for as long as the hero stays and wins.

use super::activity::{Activity, Switched, Venues};
use super::fight::{DuelDecided, Fight};
use super::growth::{LootChance, Sheet, XpGained};
use super::journal::Counted;
use crate::rules::catalog::{DungeonSize, Stat, Tier, Use};
use crate::rules::chance::Chance;
use crate::rules::clock::TICK;
use crate::rules::dungeon::{Chamber, Run};
use crate::rules::hero::{Foe, Hero, Source};
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|asked: On<Asked<request::EnterDungeon>>, mut commands: Commands| {
        commands.run_system_cached_with(begin, asked.player);
    })
    .add_observer(settle_fight)
    .add_systems(Tick, explore.in_set(TickSystems::Tidy));
}

pub(super) struct Delve {
    run: Run,
    size: DungeonSize,
    /// Seconds until the hero reaches the next room.
    walk: f64,
}

fn begin(
    In(player): In<Entity>,
    heroes: Query<&Own<Hero>>,
    venues: Venues,
    (content, mut dice): (Res<ActiveContent>, ResMut<Dice>),
    mut commands: Commands,
) {
    if let Ok(hero) = heroes.get(player)
        && let Some(dungeon) = venues.room_with(player, &Use::Dungeon).and_then(|room| content.dungeons.get(&room))
        && let Some(size) = dungeon.roll_size(hero.level, hero.rank, &mut dice.dungeons)
    {
        let run = Run::generate(size, &mut dice.dungeons);
        let map = reply::DungeonMap { run: Some(run.clone()) };
        commands.trigger(Switched { player, to: Activity::Delving(Delve { run, size: size.clone(), walk: 0.0 }) });
        commands.queue(move |world: &mut World| world.resource_mut::<Outbox>().to(player, map));
    }
}

type Explorer<'a> = (Entity, &'a Presence, &'a Own<Hero>, &'a Sheet, &'a mut Activity, &'a mut Fight, &'a mut Purse);

fn explore(
    mut heroes: Query<Explorer>,
    content: Res<ActiveContent>,
    mut dice: ResMut<Dice>,
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    for (player, presence, hero, sheet, mut activity, mut fight, mut purse) in &mut heroes {
        let Activity::Delving(delve) = &mut *activity else { continue };
        let (Some(dungeon), Some(zone)) = (content.dungeons.get(&presence.room), hero.best_zone(&content)) else {
            continue;
        };
        let Some(next) = delve.run.next_step().filter(|_| fight.is_ready()) else { continue };
        let cell = &mut delve.run.cells[next];
        delve.walk += TICK;
        if delve.walk + 1e-9 < if cell.cleared { dungeon.cleared_room_seconds } else { dungeon.new_room_seconds } {
            continue;
        }
        let mut face = |monsters: &[String], tier| {
            fight.start(
                player,
                Foe::roll(monsters, tier, zone, 0, &content.hero, &mut dice.fights),
                sheet,
                &mut outbox,
            );
        };
        match cell.chamber {
            _ if cell.cleared => {}
            Chamber::Entrance | Chamber::Fight => face(&dungeon.monsters, Tier::Ordinary),
            Chamber::Elite => face(std::slice::from_ref(&dungeon.elite), Tier::Elite),
            Chamber::Boss => face(std::slice::from_ref(&dungeon.boss), Tier::DungeonBoss),
            Chamber::Treasure => {
                cell.cleared = true;
                let points = purse.pay(player, (zone.bounty.base * dungeon.treasure_bounties) as u32, &mut outbox);
                outbox.to(player, reply::Treasure { points, boss: false });
                commands.trigger(LootChance { player, source: Source::Chest(delve.size.rarity), scale: zone.gear });
            }
        }
        (delve.run.here, delve.walk) = (next, 0.0);
        outbox.to(player, reply::DungeonMap { run: Some(delve.run.clone()) });
    }
}

fn settle_fight(
    decided: On<DuelDecided>,
    mut heroes: Query<Explorer>,
    (content, mut dice): (Res<ActiveContent>, ResMut<Dice>),
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    let Ok((player, presence, hero, sheet, mut activity, _, mut purse)) = heroes.get_mut(decided.player) else {
        return;
    };
    let Activity::Delving(Delve { run, size, .. }) = &mut *activity else { return };
    if !decided.won {
        return commands.trigger(Switched::to_roaming(player));
    }
    run.cells[run.here].cleared = true;
    outbox.to(player, reply::DungeonMap { run: Some(run.clone()) });
    if let (Tier::DungeonBoss, Some(dungeon), Some(zone)) =
        (decided.tier, content.dungeons.get(&presence.room), hero.best_zone(&content))
    {
        let points = purse.pay(player, (zone.bounty.base * dungeon.boss_bounties) as u32, &mut outbox);
        outbox.to(player, reply::Treasure { points, boss: true });
        commands
            .trigger(XpGained { player, xp: (dice.dungeons.between(size.xp) * zone.xp.base * sheet.xp_rate) as u64 });
        commands.trigger(Counted::add(player, Stat::Dungeons, 1));
        commands.run_system_cached_with(begin, player);
    }
}
