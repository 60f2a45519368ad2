//! How a hero grows: its stats, XP, boosts and prestige.

use serde::Serialize;

use super::activity::Interrupted;
use super::expedition::Spoils;
use crate::rules::blacksmith::Enhancement;
use crate::rules::catalog::{ItemEffect, Stat};
use crate::rules::haven::Haven;
use crate::rules::hero::{Hero, Loadout, Stats};
use crate::rules::journal::Journal;
use crate::server::engine::login::Extended;
use crate::server::prelude::*;
use crate::server::town::items::Used;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Own<Hero>, Sheet>()
        .add_player_part::<Hero>()
        .report_part(|hero: &Hero| reply::HeroState { hero: hero.clone().into() }.into())
        .add_dice::<Levels>(2)
        .add_observer(boost)
        .add_observer(gain_xp)
        .add_observer(recall_best_rank)
        .add_observer(prestige)
        .add_systems(Tick, (expire_boosts, refresh_sheets).chain().in_set(TickSystems::Prepare));
}

impl Part for Hero {
    const NAME: &str = "hero";
}

/// Names the dice that deal attribute points.
pub(super) struct Levels;

#[derive(Serialize)]
pub(super) struct Prestiged {
    rank: u32,
}

/// The hero's stats, worked out again whenever anything that they come from changes.
#[derive(Component, Default, Deref)]
pub(super) struct Sheet(Stats);

#[derive(EntityEvent)]
pub(super) struct XpGained {
    #[event_target]
    pub player: Entity,
    pub xp: u64,
}

fn boost(used: On<Fact<Used>>, mut heroes: Query<&mut Own<Hero>>, content: Res<ActiveContent>, clock: Res<Clock>) {
    if let Ok(mut hero) = heroes.get_mut(used.player)
        && let Some(&ItemEffect::Boost { bonus, percent, seconds }) = content.items.get(&used.item).map(|it| &it.effect)
    {
        hero.boost(used.item, bonus, percent, seconds, clock.seconds);
    }
}

fn expire_boosts(mut heroes: Query<&mut Own<Hero>>, clock: Res<Clock>) {
    for mut hero in heroes.iter_mut().filter(|hero| hero.boosts.iter().any(|boost| boost.until <= clock.seconds)) {
        hero.boosts.retain(|boost| boost.until > clock.seconds);
    }
}

type Sources<'a> = (Ref<'a, Own<Hero>>, Ref<'a, Own<Enhancement>>, Ref<'a, Own<Haven>>, Ref<'a, Spoils>);

fn refresh_sheets(mut players: Query<(&mut Sheet, Sources)>, content: Res<ActiveContent>) {
    for (mut sheet, (hero, enhancement, haven, spoils)) in &mut players {
        if hero.is_changed()
            || enhancement.is_changed()
            || haven.is_changed()
            || spoils.is_changed()
            || content.is_changed()
        {
            sheet.0 = Loadout { catalog: &content, hero: &hero, enhancement: &enhancement, haven: &haven }.stats();
            sheet.0.gain_boons(&spoils.boons, &content);
        }
    }
}

fn gain_xp(
    gained: On<XpGained>,
    mut heroes: Query<&mut Own<Hero>>,
    content: Res<ActiveContent>,
    mut dice: ResMut<Dice<Levels>>,
    mut outbox: ResMut<Outbox>,
) {
    let Ok(mut hero) = heroes.get_mut(gained.player) else { return };
    if hero.gain_xp(gained.xp, &content.hero, &mut dice.rng) > 0 {
        outbox.to(gained.player, reply::LevelledUp { level: hero.level });
    }
}

/// The first release kept a hero's best rank only in its journal.
fn recall_best_rank(ready: On<Extended>, mut heroes: Query<(&mut Own<Hero>, &Own<Journal>)>) {
    let Ok((mut hero, journal)) = heroes.get_mut(ready.player) else { return };
    let recorded = u32::try_from(journal.stat(Stat::HighestRank)).unwrap_or(u32::MAX);
    if recorded > hero.best() {
        hero.best_rank = recorded;
    }
}

fn prestige(
    asked: On<Asked<request::Prestige>>,
    mut heroes: Query<(&mut Own<Hero>, &Own<Haven>)>,
    content: Res<ActiveContent>,
    (mut saves, mut outbox): (ResMut<Saves>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let player = asked.player;
    let Ok((mut hero, haven)) = heroes.get_mut(player) else { return };
    let vault = hero.vault_size(haven, &content);
    if let Err(refusal) = hero.prestige(&asked.keep, vault, &content.hero) {
        return outbox.refuse(player, refusal);
    }
    saves.player(player);
    outbox.to(player, reply::Prestiged { rank: hero.rank });
    commands.announce(player, Prestiged { rank: hero.rank });
    commands.trigger(Interrupted { player });
}
