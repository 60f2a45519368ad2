//! Selling goods back to the town, which works in any room.

use std::collections::BTreeSet;

use serde::Serialize;

use super::bank::Bank;
use crate::rules::ids::{GoodsId, Kind};
use crate::rules::slime::Slime;
use crate::rules::transfer::{Article, Parcel, Town};
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(quote).add_observer(sell);
}

#[derive(Serialize)]
struct Sold {
    kind: Kind,
    goods: GoodsId,
    price: u16,
}

fn quote(
    asked: On<Asked<request::AskSellPrices>>,
    slimes: Query<&Own<Slime>>,
    content: Res<ActiveContent>,
    mut outbox: ResMut<Outbox>,
) {
    let (Ok(slime), kind) = (slimes.get(asked.player), Kind::from_code(asked.kind).unwrap_or(Kind::Tool)) else {
        return;
    };
    let prices = slime.bag.contents(kind).map(|(_, goods)| content.sell_price(kind, goods).unwrap_or(0)).collect();
    outbox.to(asked.player, reply::SellPrices { prices });
}

/// The bank takes what the wallet has no room for. If that is full too, nothing is sold.
fn sell(
    asked: On<Asked<request::Sell>>,
    mut bank: Bank,
    content: Res<ActiveContent>,
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    let (player, kind) = (asked.player, Kind::from_code(asked.kind).unwrap_or(Kind::Tool));
    let Some(held) = bank.transfers.belongings(player) else { return };
    let slots: BTreeSet<u8> = asked.slots.0.iter().copied().collect();
    let (articles, sales): (Vec<_>, Vec<_>) = (held.bag.contents(kind).filter(|(slot, _)| slots.contains(slot)))
        .filter_map(|(slot, goods)| {
            Some((Article { kind, goods, slot }, Sold { kind, goods, price: content.sell_price(kind, goods)? }))
        })
        .unzip();
    let earned = sales.iter().map(|sold| u32::from(sold.price)).sum();
    let banked = match bank.pay_income((player, Parcel::of(articles.clone())), (&mut Town, earned)) {
        Ok(banked) => banked,
        Err(refusal) => {
            articles.into_iter().for_each(|article| outbox.to(player, put_back(article)));
            outbox.to(player, reply::Sold { earned: 0 });
            return outbox.refuse(player, refusal);
        }
    };
    outbox.to(player, reply::Sold { earned });
    if banked > 0 {
        bank.transfers.show_points(player, &mut outbox);
    }
    sales.into_iter().for_each(|sold| commands.announce(player, sold));
}

/// SO2's clients empty a slot as they ask to sell or use what is in it, and a purchase is what every version fills one for.
pub(super) fn put_back(Article { kind, goods, slot }: Article) -> reply::Bought {
    reply::Bought { kind: kind as u8, slot, goods, price: 0 }
}
