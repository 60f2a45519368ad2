//! The sandbox's head start, and its debug menu.

use super::discovery::Found;
use super::growth::XpGained;
use crate::protocol::Favour;
use crate::rules::bakery::Bakery;
use crate::rules::catalog::Rarity;
use crate::rules::enhancement::Enhancement;
use crate::rules::haven::Haven;
use crate::rules::hero::Hero;
use crate::rules::ids::Slot;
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
    rules: Res<Rules>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    let Ok((mut hero, mut enhancement, mut haven, mut bakery)) = players.get_mut(ready.player) else { return };
    if !enhancement.discovered {
        (hero.rank, enhancement.discovered, haven.discovered) = (rules.game.sandbox.ranks, true, true);
        dress(&mut hero, &rules, &mut dice);
        bakery.0 = Bakery::sandbox(rules.economy());
        commands.entity(ready.player).insert(super::journal::Unsung);
        commands.run_system_cached_with(super::bakery::show, ready.player);
    }
}

/// A piece for every slot, of mixed rarities.
fn dress(hero: &mut Hero, rules: &Rules, dice: &mut Dice) {
    let scale = hero.best_zone(rules).map_or(1.0, |zone| zone.gear);
    let rarities = [Rarity::Legendary, Rarity::Epic, Rarity::Rare, Rarity::Magic];
    hero.gear =
        Slot::ALL.map(|slot| rules.gear.roll(slot, rarities[slot as usize % rarities.len()], scale, &mut dice.loot));
}

fn oblige(
    asked: On<Asked<request::Cheat>>,
    mut players: Query<(&mut Own<Hero>, &mut Purse)>,
    rules: Res<Rules>,
    (mut clock, mut dice, mut post): (ResMut<Clock>, ResMut<Dice>, ResMut<Post>),
    mut commands: Commands,
) {
    let player = asked.player;
    let Ok((mut hero, mut purse)) = players.get_mut(player) else { return };
    match asked.favour {
        Favour::Points(points) => drop(purse.pay(player, points, &mut post)),
        Favour::Ranks(ranks) => hero.rank = hero.rank.saturating_add(ranks),
        Favour::Levels(levels) => {
            let costs = (hero.level..).take(levels.min(1000) as usize).map(|level| rules.hero.xp_to_leave(level));
            commands.trigger(XpGained { player, xp: costs.fold(0, u64::saturating_add) });
        }
        Favour::Gear => dress(&mut hero, &rules, &mut dice),
        Favour::Discover(secret) => commands.trigger(Found { player, secret }),
        Favour::SkipSeconds(seconds) => {
            clock.skip(seconds.into(), rules.game.day_minutes);
            post.to_everyone(None, reply::Time { seconds: clock.seconds, town: clock.town });
        }
        Favour::FundTowns => {
            commands.trigger(CarriedOver(rules.upgrades().map(|(key, upgrade)| (key, upgrade.need, true)).collect()));
        }
    }
}
