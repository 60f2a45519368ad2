//! The sandbox's head start, and its debug menu.

use super::discovery::Discovered;
use super::hero::XpGained;
use crate::protocol::DebugCommand;
use crate::rules::bakery::Bakery;
use crate::rules::blacksmith::Enhancement;
use crate::rules::catalog::Rarity;
use crate::rules::haven::Haven;
use crate::rules::hero::{Hero, Satchel};
use crate::rules::ids::Slot;
use crate::rules::transfer::Town;
use crate::server::engine::login::Extended;
use crate::server::prelude::*;
use crate::server::town::upgrader::CarriedOver;

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<Policy>().sandbox {
        app.add_observer(kit_out).add_observer(oblige);
    }
}

type Kit<'a> = (&'a mut Own<Hero>, &'a mut Own<Enhancement>, &'a mut Own<Haven>, &'a mut Own<Bakery>);

fn kit_out(
    ready: On<Extended>,
    mut players: Query<Kit>,
    content: Res<ActiveContent>,
    mut dice: ResMut<Dice<Satchel>>,
    mut commands: Commands,
) {
    let Ok((mut hero, mut enhancement, mut haven, mut bakery)) = players.get_mut(ready.player) else { return };
    if !enhancement.discovered {
        (hero.rank, enhancement.discovered, haven.discovered) = (content.game.sandbox.ranks, true, true);
        dress(&mut hero, &content, &mut dice);
        bakery.0 = Bakery::sandbox(content.economy());
        commands.entity(ready.player).insert(super::journal::QuietAchievements);
        commands.run_system_cached_with(super::bakery::show, ready.player);
    }
}

/// A piece for every slot, of mixed rarities.
fn dress(hero: &mut Hero, content: &ActiveContent, dice: &mut Dice<Satchel>) {
    let scale = hero.best_zone(content).1.gear;
    let rarities = [Rarity::Legendary, Rarity::Epic, Rarity::Rare, Rarity::Magic];
    hero.gear =
        Slot::ALL.map(|slot| content.gear.roll(slot, rarities[slot as usize % rarities.len()], scale, &mut dice.rng));
}

fn oblige(
    asked: On<Asked<request::Cheat>>,
    (mut heroes, mut transfers): (Query<&mut Own<Hero>>, Transfers),
    content: Res<ActiveContent>,
    (mut clock, mut dice, mut outbox): (ResMut<Clock>, ResMut<Dice<Satchel>>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let player = asked.player;
    let Ok(mut hero) = heroes.get_mut(player) else { return };
    match asked.favour {
        DebugCommand::Points(points) => match transfers.pay(&mut Town, player, points) {
            Ok(()) => transfers.show_points(player, &mut outbox),
            Err(refusal) => outbox.refuse(player, refusal),
        },
        DebugCommand::Ranks(ranks) => hero.rank = hero.rank.saturating_add(ranks),
        DebugCommand::Levels(levels) => {
            let costs = (hero.level..).take(levels.min(1000) as usize).map(|level| content.hero.xp_to_leave(level));
            commands.trigger(XpGained { player, xp: costs.fold(0, u64::saturating_add) });
        }
        DebugCommand::Gear => dress(&mut hero, &content, &mut dice),
        DebugCommand::Discover(secret) => commands.announce(player, Discovered(secret)),
        DebugCommand::SkipSeconds(seconds) => {
            clock.skip(seconds.into(), content.game.day_minutes);
            outbox.to_everyone(None, reply::Time { seconds: clock.seconds, town: clock.town });
        }
        DebugCommand::FundTowns => {
            commands.trigger(CarriedOver(content.upgrades().map(|(key, upgrade)| (key, upgrade.need, true)).collect()));
        }
    }
}
