//! Dungeon runs, which go on one after another for as long as the hero stays and wins.

use serde::Serialize;

use super::activity::{self, Activity, Interrupted, Venues};
use super::fight::{FightEnded, Fighter};
use super::hero::{LootChance, Sheet, XpGained};
use crate::protocol::Reply;
use crate::rules::catalog::{DungeonSize, Tier, Use};
use crate::rules::chance::Chance;
use crate::rules::clock::TICK;
use crate::rules::dungeon::{Chamber, Run};
use crate::rules::hero::{Foe, Hero, Source};
use crate::rules::wallet;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    activity::register::<Delve>(app);
    app.add_dice::<Delve>(6)
        .add_observer(|asked: On<Asked<request::EnterDungeon>>, mut commands: Commands| {
            commands.run_system_cached_with(begin, asked.player);
        })
        .add_observer(settle_fight)
        .add_systems(Tick, explore.in_set(TickSystems::Tidy));
}

#[derive(Serialize)]
pub(super) struct DungeonCleared {
    rooms: usize,
}

#[derive(Component)]
struct Delve {
    run: Run,
    size: DungeonSize,
    /// Seconds until the hero reaches the next room.
    walk: f64,
}

impl Activity for Delve {
    fn farewell() -> Option<Reply> {
        Some(reply::DungeonMap { run: None }.into())
    }
}

fn begin(
    In(player): In<Entity>,
    heroes: Query<&Own<Hero>>,
    venues: Venues,
    (content, mut dice): (Res<ActiveContent>, ResMut<Dice<Delve>>),
    mut commands: Commands,
) {
    if let Ok(hero) = heroes.get(player)
        && let Some(dungeon) = venues.room_with(player, &Use::Dungeon).and_then(|room| content.dungeons.get(&room))
        && let Some(size) = dungeon.roll_size(hero.level, hero.rank, &mut dice.rng)
    {
        let run = Run::generate(size, &mut dice.rng);
        let map = reply::DungeonMap { run: Some(run.clone()) };
        activity::take_up(player, Delve { run, size: size.clone(), walk: 0.0 }, &mut commands);
        commands.queue(move |world: &mut World| world.resource_mut::<Outbox>().to(player, map));
    }
}

type Explorer<'a> = (Entity, &'a Presence, &'a Own<Hero>, &'a Sheet, &'a mut Delve, &'a mut Fighter);

fn explore(
    mut heroes: Query<Explorer>,
    mut transfers: Transfers,
    content: Res<ActiveContent>,
    mut dice: ResMut<Dice<Fighter>>,
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    for (player, presence, hero, sheet, delve, mut fighter) in &mut heroes {
        let delve = delve.into_inner();
        let (Some(dungeon), Some(zone)) = (content.dungeons.get(&presence.room), hero.best_zone(&content)) else {
            continue;
        };
        let Some(next) = delve.run.next_step().filter(|_| fighter.is_ready()) else { continue };
        let cell = &mut delve.run.cells[next];
        delve.walk += TICK;
        if delve.walk + 1e-9 < if cell.cleared { dungeon.cleared_room_seconds } else { dungeon.new_room_seconds } {
            continue;
        }
        let mut face = |monsters: &[String], tier| {
            fighter.start(player, Foe::roll(monsters, tier, zone, 0, &content.hero, &mut dice.rng), sheet, &mut outbox);
        };
        match cell.chamber {
            _ if cell.cleared => {}
            Chamber::Entrance | Chamber::Fight => face(&dungeon.monsters, Tier::Ordinary),
            Chamber::Elite => face(std::slice::from_ref(&dungeon.elite), Tier::Elite),
            Chamber::Boss => face(std::slice::from_ref(&dungeon.boss), Tier::DungeonBoss),
            Chamber::Treasure => {
                cell.cleared = true;
                let points = wallet::prize(zone.bounty.base * dungeon.treasure_bounties);
                transfers.earn(player, points, &mut outbox);
                outbox.to(player, reply::Treasure { points, boss: false });
                commands.trigger(LootChance { player, source: Source::Chest(delve.size.rarity), scale: zone.gear });
            }
        }
        (delve.run.here, delve.walk) = (next, 0.0);
        outbox.to(player, reply::DungeonMap { run: Some(delve.run.clone()) });
    }
}

fn settle_fight(
    ended: On<FightEnded>,
    mut heroes: Query<Explorer>,
    mut transfers: Transfers,
    (content, mut dice): (Res<ActiveContent>, ResMut<Dice<Delve>>),
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    let Ok((player, presence, hero, sheet, delve, _)) = heroes.get_mut(ended.player) else {
        return;
    };
    let Delve { run, size, .. } = delve.into_inner();
    if !ended.won {
        return commands.trigger(Interrupted { player });
    }
    run.cells[run.here].cleared = true;
    outbox.to(player, reply::DungeonMap { run: Some(run.clone()) });
    if let (Tier::DungeonBoss, Some(dungeon), Some(zone)) =
        (ended.tier, content.dungeons.get(&presence.room), hero.best_zone(&content))
    {
        let points = wallet::prize(zone.bounty.base * dungeon.boss_bounties);
        transfers.earn(player, points, &mut outbox);
        outbox.to(player, reply::Treasure { points, boss: true });
        commands.trigger(XpGained { player, xp: (dice.rng.between(size.xp) * zone.xp.base * sheet.xp_rate) as u64 });
        commands.announce(player, DungeonCleared { rooms: run.cells.len() });
        commands.run_system_cached_with(begin, player);
    }
}
