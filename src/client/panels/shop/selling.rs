//! Selling from the bag: the chosen thing, or all that are marked.

use std::collections::{BTreeMap, BTreeSet};

use super::{Basket, ShopAction, ShopView, deal};
use crate::client::panels::goods::{bag_grid, showcase};
use crate::client::ui::prelude::*;
use crate::rules::ids::GoodsId;

/// What each filled slot holds, and what the shop pays for it.
type Wares = BTreeMap<u8, (GoodsId, u16)>;

pub(super) fn show(list: &mut Ui, side: &mut Ui, view: &ShopView, basket: &mut Basket) -> Option<ShopAction> {
    let (words, bag, kind) = (list.words(), &view.me.bag, view.kind);
    let priced = bag.contents(kind).zip(view.prices.into_iter().flatten());
    let wares: Wares = priced.map(|((slot, goods), price)| (slot, (goods, *price))).collect();
    basket.marked.retain(|slot| wares.contains_key(slot));
    let retry = view.prices.is_err_and(|unanswered| unanswered.show(list));
    if view.prices.is_ok() {
        let cells = bag_grid(list, (bag, kind), view.tint, &mut basket.chosen, |slot| {
            Some(say!(words, "shop-sells-for", price = wares.get(&slot)?.1))
        });
        for (slot, cell) in (1..).zip(cells) {
            let Some((goods, 1..)) = wares.get(&slot).copied() else { continue };
            let name = words.goods(&list.content(), kind, goods).0;
            if tick_box(list, cell, &say!(words, "shop-mark-named", goods = name), basket.marked.contains(&slot)) {
                toggle(&mut basket.marked, slot);
                basket.chosen = slot;
            }
        }
    }
    let sold = Surface::inset(side).fill(side, |ui| {
        let (chosen, mut sold) = (wares.get(&basket.chosen), None);
        let mut above = ui.footer(|ui| {
            if chosen.is_some() || !basket.marked.is_empty() {
                show_marking(ui, &wares, basket);
                sold = show_sale(ui, &wares, basket, view.me.wallet.room());
            }
        });
        if let Some((goods, _)) = chosen {
            showcase(&mut above, (kind, *goods), view.tint, view.me.look);
        }
        sold
    });
    sold.or(retry.then_some(ShopAction::Turn { is_selling: true }))
}

fn toggle(marked: &mut BTreeSet<u8>, slot: u8) {
    if !marked.remove(&slot) {
        marked.insert(slot);
    }
}

/// In the corner of a cell. Returns whether it was clicked; the keys have the buttons at the side.
fn tick_box(ui: &mut Ui, cell: Rect, label: &str, is_ticked: bool) -> bool {
    let (p, easel, area) = (ui.palette(), Easel::new(ui), rect(cell.right() - 35.0, cell.top() + 9.0, 26, 26));
    if is_ticked {
        let at = area.center();
        easel.plate(area, 7, p.bar, p.ink);
        easel.line(&[at + vec2(-6.0, 0.0), at + vec2(-2.0, 5.0), at + vec2(6.0, -5.0)], 3, p.cream);
    } else {
        easel.plate(area, 7, p.white, p.sand);
    }
    easel.clicked(ui, area.expand(6.0), label)
}

fn show_marking(ui: &mut Ui, wares: &Wares, basket: &mut Basket) {
    let (p, words) = (ui.palette(), ui.words());
    let wanted = wares.get(&basket.chosen).filter(|(_, price)| *price > 0);
    let alike: BTreeSet<_> = wares.iter().filter(|(_, ware)| Some(*ware) == wanted).map(|(slot, _)| *slot).collect();
    let one = if basket.marked.contains(&basket.chosen) { "shop-unmark" } else { "shop-mark" };
    let buttons = [(one, false, wanted.is_some()), ("shop-mark-alike", true, !alike.is_subset(&basket.marked))];
    ui.grid(2, buttons, |ui, (line, is_for_all, is_enabled)| {
        match Button::new(words.get(line)).face(p.cream).height(36.0).enabled(is_enabled).pressed(ui) {
            true if is_for_all => basket.marked.extend(&alike),
            true => toggle(&mut basket.marked, basket.chosen),
            false => {}
        }
    });
}

/// `room` is how many more points the wallet holds.
fn show_sale(ui: &mut Ui, wares: &Wares, basket: &Basket, room: u32) -> Option<ShopAction> {
    let words = ui.words();
    let slots = if basket.marked.is_empty() { vec![basket.chosen] } else { basket.marked.iter().copied().collect() };
    let price: u32 = slots.iter().filter_map(|slot| wares.get(slot)).map(|(_, price)| u32::from(*price)).sum();
    let label = match basket.marked.len() {
        0 => say!(words, "shop-sell", price = price),
        count => say!(words, "shop-sell-several", count = count, price = price),
    };
    let button = Button::new(label)
        .unless((price == 0).then(|| words.get("shop-unwanted")))
        .unless((price > room).then(|| words.get("purse-full")));
    deal(ui, button).then_some(ShopAction::Sell(slots))
}
