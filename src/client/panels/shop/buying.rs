//! A shop's shelves, and how many to take from one.

use bevy_egui::egui::Vec2;

use super::{Basket, Shelf, ShopAction, ShopView, deal};
use crate::client::panels::goods::{self, showcase};
use crate::client::ui::prelude::*;
use crate::protocol::Offer;
use crate::rules::ids::Kind;

pub(super) fn show(list: &mut Ui, side: &mut Ui, view: &ShopView, basket: &mut Basket) -> Option<ShopAction> {
    Scroll::new("shelves").show(list, |ui| {
        for &(slot, ref shelf) in &view.shelves {
            if show_shelf(ui, (slot, shelf), basket.chosen == slot, view.me.points()) && basket.chosen != slot {
                *basket = Basket::at(slot);
            }
        }
    });
    Surface::inset(side).fill(side, |ui| {
        let words = ui.words();
        let (offer, left, refusal) = match view.shelves.iter().find(|it| it.0 == basket.chosen).map(|it| &it.1) {
            Some(Shelf::Stocked(offer, left)) => (offer, *left, (!offer.in_stock).then(|| words.get("shop-sold-out"))),
            Some(Shelf::Withheld(offer)) => (offer, None, Some(words.get("shop-not-yet"))),
            Some(Shelf::Empty(_)) | None => {
                ui.middle(|ui| ui.add(Icon::new("padlock", 96.0).tint(Color32::from_white_alpha(130))));
                return None;
            }
        };
        let kind = Kind::from_code(offer.kind).unwrap_or(view.kind);
        let most = if refusal.is_some() { 1 } else { most_to_buy(view.me, kind, offer, left).max(1) };
        let mut is_pressed = false;
        let mut above = ui.footer(|ui| {
            basket.count = pick_count(ui, basket.count.min(most), most);
            let label = match basket.count {
                1 => say!(words, "shop-buy", price = offer.price),
                count => say!(words, "shop-buy-several", count = count, price = count * u32::from(offer.price)),
            };
            let button = Button::new(label)
                .unless(refusal)
                .unless(words.shortfall(offer.price, view.me.points()))
                .unless(view.me.bag.free_slot(kind).is_none().then(|| words.get("bag-full")));
            is_pressed = deal(ui, button);
        });
        showcase(&mut above, (kind, offer.goods), view.tint, view.me.look);
        is_pressed.then_some(ShopAction::Buy { slot: basket.chosen, count: basket.count })
    })
}

/// As many as the bag, the wallet and the stock allow. A plain server does not say what is `left`.
fn most_to_buy(me: &Me, kind: Kind, offer: &Offer, left: Option<u32>) -> u32 {
    let pockets = me.bag.slots(kind).iter().filter(|goods| **goods == 0).count() as u32;
    let affordable = me.points().checked_div(offer.price.into());
    [affordable, left].into_iter().flatten().fold(pockets, u32::min)
}

/// Returns the count, changed or not.
fn pick_count(ui: &mut Ui, count: u32, most: u32) -> u32 {
    let (p, words, size) = (ui.palette(), ui.words(), vec2(52.0, 36.0));
    ui.line(size.y, |ui| {
        let fewer = Button::arrow(Vec2::LEFT, words.get("shop-fewer"), size).enabled(count > 1).pressed(ui);
        ui.column_of(44.0, |ui| ui.add(Text::heading(words.number(count), p.ink).center()));
        let more = Button::arrow(Vec2::RIGHT, words.get("shop-more"), size).enabled(count < most).pressed(ui);
        let all = Button::new(words.get("shop-most")).face(p.cream).width(ui.available_width()).height(size.y);
        if all.enabled(count < most).pressed(ui) { most } else { count + u32::from(more) - u32::from(fewer) }
    })
}

/// Returns whether the player chooses it.
fn show_shelf(ui: &mut Ui, (slot, shelf): (u8, &Shelf), is_chosen: bool, held: u32) -> bool {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let (offer, stock) = match shelf {
        Shelf::Withheld(offer) => (offer, Text::body(words.get("shop-not-yet"), p.muted)),
        Shelf::Stocked(offer, _) if !offer.in_stock => (offer, Text::body(words.get("shop-sold-out"), p.warning)),
        Shelf::Stocked(offer, Some(left)) => (offer, Text::body(say!(words, "shop-left", count = *left), p.muted)),
        Shelf::Stocked(offer, None) => (offer, Text::body(words.get("shop-in-stock"), p.muted)),
        Shelf::Empty(upgrade) => {
            let advice = upgrade
                .map_or_else(|| words.get("shop-fund-more"), |name| say!(words, "upgrader-fund", upgrade = name));
            let row = Row::new(RowKind::Locked, 84.0).choice(words.get("shop-empty-shelf"), is_chosen).show(ui, |ui| {
                ui.add(Icon::new("padlock", 64.0).tall(40.0));
                ui.column(|ui| {
                    (ui.add(Text::strong(words.get("shop-empty-shelf"), p.muted)), ui.add(Text::body(advice, p.muted)))
                });
            });
            return row.is_chosen;
        }
    };
    let kind = Kind::from_code(offer.kind).unwrap_or(Kind::Tool);
    let name = words.goods(&content, kind, offer.goods).0;
    let is_on_sale = offer.in_stock && matches!(shelf, Shelf::Stocked(..));
    let row = Row::new(if is_on_sale { RowKind::Plain } else { RowKind::Locked }, 84.0).choice(&name, is_chosen);
    let row = row.show(ui, |ui| {
        ui.add(
            goods::icon(
                &content,
                (kind, offer.goods),
                content.game.tints[usize::from(slot) % content.game.tints.len()],
                64.0,
            )
            .in_pastel_slot(slot.into()),
        );
        ui.column(|ui| {
            ui.pair(Text::heading(&name, p.ink), Amount::new("coin", Text::heading(words.number(offer.price), p.ink)));
            ui.pair(stock, Text::small(words.shortfall(offer.price, held).unwrap_or_default(), p.warning).bold());
        });
    });
    row.is_chosen
}
