//! How a hero grows: its stats, XP, gear, boosts and prestige.

use serde::Serialize;

use super::activity::Interrupted;
use crate::rules::blacksmith::Enhancement;
use crate::rules::catalog::{Bonus, ItemEffect};
use crate::rules::haven::Haven;
use crate::rules::hero::{Hero, Loadout, Source, Stats};
use crate::server::prelude::*;
use crate::server::town::items::Used;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Own<Hero>, Sheet>()
        .add_player_part::<Hero>()
        .report_part(|hero: &Hero| reply::HeroState { hero: hero.clone().into() }.into())
        .add_dice::<Levels>(2)
        .add_dice::<Loot>(3)
        .add_observer(boost)
        .add_observer(gain_xp)
        .add_observer(find_gear)
        .add_observer(prestige)
        .add_systems(Tick, (expire_boosts, refresh_sheets).chain().in_set(TickSystems::Prepare));
}

impl Part for Hero {
    const NAME: &str = "hero";
}

/// Names the dice that deal attribute points.
pub(super) struct Levels;

/// Names the dice that roll gear.
pub(super) struct Loot;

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

/// Something has happened that may drop gear.
#[derive(EntityEvent)]
pub(super) struct LootChance {
    #[event_target]
    pub player: Entity,
    pub source: Source,
    pub scale: f64,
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

type Sources<'a> = (Ref<'a, Own<Hero>>, Ref<'a, Own<Enhancement>>, Ref<'a, Own<Haven>>);

fn refresh_sheets(mut players: Query<(&mut Sheet, Sources)>, content: Res<ActiveContent>) {
    for (mut sheet, (hero, enhancement, haven)) in &mut players {
        if hero.is_changed() || enhancement.is_changed() || haven.is_changed() || content.is_changed() {
            sheet.0 = Loadout { catalog: &content, hero: &hero, enhancement: &enhancement, haven: &haven }.stats();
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

fn find_gear(
    chance: On<LootChance>,
    mut heroes: Query<(&mut Own<Hero>, &Sheet)>,
    content: Res<ActiveContent>,
    mut dice: ResMut<Dice<Loot>>,
    mut outbox: ResMut<Outbox>,
) {
    let Ok((mut hero, sheet)) = heroes.get_mut(chance.player) else { return };
    if let Some(gear) = content.gear.roll_drop(chance.source, chance.scale, hero.rank, &sheet.bonuses, &mut dice.rng) {
        let equipped = hero.offer(&gear, &content);
        outbox.to(chance.player, reply::Looted { gear, equipped });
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
    let vault = haven.bonuses(&content.haven).get(Bonus::Vault) as usize;
    if let Err(refusal) = hero.prestige(&asked.keep, vault, &content.hero) {
        return outbox.refuse(player, refusal);
    }
    saves.player(player);
    outbox.to(player, reply::Prestiged { rank: hero.rank });
    commands.announce(player, Prestiged { rank: hero.rank });
    commands.trigger(Interrupted { player });
}
