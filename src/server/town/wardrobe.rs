//! What slimes wear, and their colours.

use crate::rules::bag::Look;
use crate::rules::ids::{GoodsId, Kind};
use crate::rules::slime::Slime;
use crate::server::engine::login::Greeted;
use crate::server::engine::transfer::BagChanged;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|asked: On<Asked<request::WearOutfit>>, mut wardrobe: Wardrobe| {
        wardrobe.wear(asked.player, Kind::Outfit, asked.slot, |look| &mut look.outfit);
    })
    .add_observer(|asked: On<Asked<request::WearAccessory1>>, mut wardrobe: Wardrobe| {
        wardrobe.wear(asked.player, Kind::Accessory, asked.slot, |look| &mut look.acs1);
    })
    .add_observer(|asked: On<Asked<request::WearAccessory2>>, mut wardrobe: Wardrobe| {
        wardrobe.wear(asked.player, Kind::Accessory, asked.slot, |look| &mut look.acs2);
    })
    .add_observer(take_off_what_is_gone)
    .add_observer(set_tint)
    .add_observer(exchange_tints);
}

#[derive(bevy::ecs::system::SystemParam)]
struct Wardrobe<'w, 's> {
    players: Query<'w, 's, (&'static Player, &'static mut Own<Slime>)>,
    outbox: ResMut<'w, Outbox>,
}

impl Wardrobe<'_, '_> {
    /// Slot 0 takes the thing off.
    fn wear(&mut self, entity: Entity, kind: Kind, slot: u8, place: fn(&mut Look) -> &mut GoodsId) {
        let Ok((player, mut slime)) = self.players.get_mut(entity) else { return };
        let Some(goods) = slime.bag.get(kind, slot).or((slot == 0).then_some(0)) else { return };
        let mut look = slime.look;
        *place(&mut look) = goods;
        change_look(entity, player, &mut slime, look, &mut self.outbox);
    }
}

fn take_off_what_is_gone(changed: On<BagChanged>, mut wardrobe: Wardrobe) {
    if let Ok((player, mut slime)) = wardrobe.players.get_mut(changed.player) {
        let look = slime.look.keeping(&slime.bag);
        change_look(changed.player, player, &mut slime, look, &mut wardrobe.outbox);
    }
}

fn change_look(entity: Entity, player: &Player, slime: &mut Slime, look: Look, outbox: &mut Outbox) {
    let (before, pid) = (std::mem::replace(&mut slime.look, look), player.pid);
    if before.outfit != look.outfit {
        outbox.to_everyone(Some(entity), reply::OutfitWorn { pid, goods: look.outfit });
    }
    if before.acs1 != look.acs1 {
        outbox.to_everyone(Some(entity), reply::Accessory1Worn { pid, goods: look.acs1 });
    }
    if before.acs2 != look.acs2 {
        outbox.to_everyone(Some(entity), reply::Accessory2Worn { pid, goods: look.acs2 });
    }
}

fn set_tint(
    asked: On<Asked<request::SetTint>>,
    players: Query<&Player>,
    mut accounts: ResMut<Accounts>,
    mut saves: ResMut<Saves>,
    mut outbox: ResMut<Outbox>,
) {
    let Ok(player) = players.get(asked.player) else { return };
    if accounts[player.account].identity.tint != Some(asked.tint) {
        accounts.edit_identity(player.account, &mut saves, |identity| identity.tint = Some(asked.tint));
        outbox.to_everyone(None, reply::Tints { tints: vec![(player.pid, asked.tint)] });
    }
}

fn exchange_tints(greeted: On<Greeted>, players: Query<&Player>, accounts: Res<Accounts>, mut outbox: ResMut<Outbox>) {
    let tint = |player: &Player| Some((player.pid, accounts[player.account].identity.tint?));
    outbox.to(greeted.player, reply::Tints { tints: players.iter().filter_map(tint).collect() });
    if let Some(own) = players.get(greeted.player).ok().and_then(tint) {
        outbox.to_everyone(Some(greeted.player), reply::Tints { tints: vec![own] });
    }
}
