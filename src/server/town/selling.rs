//! Selling goods back to the town, which works in any room.

use std::collections::BTreeSet;

use serde::Serialize;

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

/// A sale that the wallet has no room for earns nothing, and keeps all of its goods.
fn sell(
    asked: On<Asked<request::Sell>>,
    mut transfers: Transfers,
    content: Res<ActiveContent>,
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    let (player, kind) = (asked.player, Kind::from_code(asked.kind).unwrap_or(Kind::Tool));
    let Some(held) = transfers.belongings(player) else { return };
    let slots: BTreeSet<u8> = asked.slots.0.iter().copied().collect();
    let (articles, sales): (Vec<_>, Vec<_>) = (held.bag.contents(kind).filter(|(slot, _)| slots.contains(slot)))
        .filter_map(|(slot, goods)| {
            Some((Article { kind, goods, slot }, Sold { kind, goods, price: content.sell_price(kind, goods)? }))
        })
        .unzip();
    let earned = sales.iter().map(|sold| u32::from(sold.price)).sum();
    let offered = Parcel { points: 0, articles: articles.clone() };
    if let Err(refusal) = transfers.exchange(player, &mut Town, offered, Parcel::points(earned)) {
        articles.into_iter().for_each(|article| outbox.to(player, put_back(article)));
        outbox.to(player, reply::Sold { earned: 0 });
        return outbox.refuse(player, refusal);
    }
    outbox.to(player, reply::Sold { earned });
    sales.into_iter().for_each(|sold| commands.announce(player, sold));
}

/// SO2's clients empty a slot as they ask to sell or use what is in it, and only a purchase fills one again.
pub(super) fn put_back(Article { kind, goods, slot }: Article) -> reply::Bought {
    reply::Bought { kind: kind as u8, slot, goods, price: 0 }
}
