//! Choosing a calling and perks.

use crate::rules::hero::Hero;
use crate::rules::transfer::Town;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose_calling).add_observer(choose_perk);
}

fn require_town(presence: &Presence, content: &ActiveContent) -> Result<(), Refusal> {
    let is_wild = content.is_wild(presence.room);
    if is_wild { Err(Refusal::new("not-in-town", "That can be changed only in town.")) } else { Ok(()) }
}

fn choose_calling(
    asked: On<Asked<request::ChooseCalling>>,
    mut heroes: Query<(&Presence, &mut Own<Hero>)>,
    content: Res<ActiveContent>,
    (mut saves, mut outbox): (ResMut<Saves>, ResMut<Outbox>),
) {
    let Ok((presence, mut hero)) = heroes.get_mut(asked.player) else { return };
    if !content.callings.contains_key(&asked.calling) {
        return outbox.refuse(asked.player, Refusal::new("no-such-calling", "There is no such calling."));
    }
    if let Err(refusal) = require_town(presence, &content) {
        return outbox.refuse(asked.player, refusal);
    }
    hero.calling = Some(asked.calling.clone());
    saves.player(asked.player);
}

fn choose_perk(
    asked: On<Asked<request::ChoosePerk>>,
    (mut heroes, mut transfers): (Query<(&Presence, &mut Own<Hero>)>, Transfers),
    content: Res<ActiveContent>,
    (mut saves, mut outbox): (ResMut<Saves>, ResMut<Outbox>),
) {
    let player = asked.player;
    let Ok((presence, mut hero)) = heroes.get_mut(player) else { return };
    let paid = hero.perk_price(asked.offer, &asked.perk, &content.perks).and_then(|price| {
        if hero.perk(asked.offer, &content.perks).is_some() {
            require_town(presence, &content)?;
        }
        Ok(transfers.pay(player, &mut Town, price)?)
    });
    if let Err(refusal) = paid {
        return outbox.refuse(player, refusal);
    }
    hero.take_perk(asked.offer, &asked.perk);
    transfers.show_points(player, &mut outbox);
    saves.player(player);
}
