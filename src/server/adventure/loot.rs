//! Drops: rolling them, wearing the better ones, and the satchel of spares.

use super::hero::{Prestiged, Sheet};
use crate::rules::blacksmith::Enhancement;
use crate::rules::haven::Haven;
use crate::rules::hero::{Hero, Loadout, Satchel, Source};
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_player_part::<Satchel>()
        .report_part(|satchel: &Satchel| reply::SatchelState { satchel: satchel.clone() }.into())
        .add_dice::<Satchel>(3)
        .add_observer(find_gear)
        .add_observer(wear_spare)
        .add_observer(lock_slot)
        .add_observer(salvage_all);
}

impl Part for Satchel {
    const NAME: &str = "satchel";
}

/// Something has happened that may drop gear.
#[derive(EntityEvent)]
pub(super) struct LootChance {
    #[event_target]
    pub player: Entity,
    pub source: Source,
    pub scale: f64,
}

type Wearer<'a> = (&'a mut Own<Hero>, &'a mut Own<Satchel>, &'a Own<Enhancement>, &'a Own<Haven>, &'a Sheet);

fn find_gear(
    chance: On<LootChance>,
    (mut heroes, mut transfers): (Query<Wearer>, Transfers),
    content: Res<ActiveContent>,
    mut dice: ResMut<Dice<Satchel>>,
    mut outbox: ResMut<Outbox>,
) {
    let Ok((mut hero, mut satchel, enhancement, haven, sheet)) = heroes.get_mut(chance.player) else { return };
    let Some(gear) = content.gear.roll_drop(chance.source, chance.scale, hero.best(), &sheet.bonuses, &mut dice.rng)
    else {
        return;
    };
    let equipped = satchel.would_wear(&gear, Loadout { catalog: &content, hero: &hero, enhancement, haven });
    outbox.to(chance.player, reply::Looted { gear: gear.clone(), equipped });
    let spare = if equipped { hero.gear[gear.slot as usize].replace(gear) } else { Some(gear) };
    if let Some(points @ 1..) = spare.map(|spare| satchel.keep(spare, &content.loot)) {
        transfers.earn(chance.player, points, &mut outbox);
    }
}

fn wear_spare(
    asked: On<Asked<request::WearSpare>>,
    mut heroes: Query<Wearer>,
    content: Res<ActiveContent>,
    (mut saves, mut outbox): (ResMut<Saves>, ResMut<Outbox>),
) {
    let Ok((mut hero, mut satchel, enhancement, haven, _)) = heroes.get_mut(asked.player) else { return };
    let Some(index) = satchel.spares.iter().position(|spare| spare.number == asked.number) else {
        return outbox.refuse(asked.player, Refusal::new("spare-gone", "That piece has been turned into points."));
    };
    let loadout = Loadout { catalog: &content, hero: &hero, enhancement, haven };
    let is_step_down = !loadout.is_improved_by(&satchel.spares[index].gear);
    satchel.wear(index, &mut hero, is_step_down);
    saves.player(asked.player);
}

fn lock_slot(asked: On<Asked<request::LockSlot>>, mut satchels: Query<&mut Own<Satchel>>) {
    if let Ok(mut satchel) = satchels.get_mut(asked.player) {
        satchel.locked[asked.slot as usize] = asked.is_locked;
    }
}

/// Only the Vault carries gear through a prestige. A lock on a slot that is empty again would hold its first drop for ever.
fn salvage_all(
    prestiged: On<Fact<Prestiged>>,
    (mut heroes, mut transfers): (Query<(&Own<Hero>, &mut Own<Satchel>)>, Transfers),
    (content, mut outbox): (Res<ActiveContent>, ResMut<Outbox>),
) {
    let Ok((hero, mut satchel)) = heroes.get_mut(prestiged.player) else { return };
    satchel.locked.iter_mut().zip(&hero.gear).for_each(|(is_locked, worn)| *is_locked &= worn.is_some());
    transfers.earn(prestiged.player, satchel.salvage_beyond(0, &content.loot), &mut outbox);
}
