//! A shop: buying with a try-on preview, and selling, several at a time.

mod buying;
mod selling;

use std::collections::BTreeSet;

use super::waiting::{Awaited, Unanswered};
use crate::client::model::Stories;
use crate::client::ui::prelude::*;
use crate::protocol::{Counted, Offer};
use crate::rules::catalog::{Effect, Rgb, SO2_SHOP_SLOTS, Use};
use crate::rules::ids::{Kind, RoomId};

impl Panel {
    pub(crate) const SHOP: Self = Self::new("shop", plugin).only_at(|thing| *thing == Use::Shop, "use-shop");
}

fn plugin(app: &mut App) {
    app.init_resource::<Shopping>()
        .add_systems(OnEnter(Panel::SHOP), |mut shopping: ResMut<Shopping>| *shopping = default())
        .add_observer(|told: On<Told<reply::SellPrices>>, mut shopping: ResMut<Shopping>| {
            shopping.prices.receive(told.prices.clone());
        });
    Panel::SHOP.draw_with(app, run);
}

#[derive(Resource, Default)]
struct Shopping {
    is_selling: bool,
    basket: Basket,
    prices: Awaited<Vec<u16>>,
}

/// What the player has picked out, and not yet bought or sold.
struct Basket {
    /// A slot of the shop, or of the bag.
    chosen: u8,
    /// How many of it to buy.
    count: u32,
    /// The bag slots to sell together.
    marked: BTreeSet<u8>,
}

impl Basket {
    fn at(chosen: u8) -> Self {
        Self { chosen, count: 1, marked: BTreeSet::new() }
    }
}

impl Default for Basket {
    fn default() -> Self {
        Self::at(1)
    }
}

struct ShopView<'a> {
    room: RoomId,
    kind: Kind,
    me: &'a Me,
    tint: Rgb,
    is_selling: bool,
    /// Each with its slot.
    shelves: Vec<(u8, Shelf<'a>)>,
    /// What the shop pays for each thing of its kind in the bag, in order.
    prices: Result<&'a Vec<u16>, Unanswered>,
}

enum Shelf<'a> {
    /// With the units left today, if they are limited.
    Stocked(Offer, Option<u32>),
    /// Its `when` does not hold for this player.
    Withheld(Offer),
    /// With the name of the upgrade that stocks it, if that is known.
    Empty(Option<&'a str>),
}

#[derive(Debug, PartialEq)]
enum ShopAction {
    Turn { is_selling: bool },
    Buy { slot: u8, count: u32 },
    Sell(Vec<u8>),
}

fn run(
    mut gui: Gui,
    (shopping, mut me): (ResMut<Shopping>, ResMut<Me>),
    (here, towns, roster, locale): (Res<Here>, Res<Towns>, Res<Roster>, Res<Locale>),
    (stories, session): (Res<Stories>, If<Res<Session>>),
    requests: Requests,
) {
    let (shopping, content, room) = (shopping.into_inner(), &locale.content, here.room());
    shopping.prices.wait(gui.delta_seconds());
    let offered = here.offers.values().find_map(|offer| Kind::from_code(offer.kind));
    let kind = offered.or(content.shops.get(&room).map(|shop| shop.sells)).unwrap_or(Kind::Item);
    let is_withheld = |slot| {
        let listed = content.shops.get(&room).and_then(|shop| shop.slots.get(&slot));
        session.is_newer_world() && listed.is_some_and(|listed| !stories.has_shop_slot(room, slot, listed))
    };
    let shelf = |slot| match here.offers.get(&slot) {
        Some(offer) if is_withheld(slot) => Shelf::Withheld(*offer),
        Some(offer) => Shelf::Stocked(*offer, here.stock.get(&slot).copied()),
        None => {
            let upgrade = towns
                .awaited(Effect::ShopSlot { room, slot }, content)
                .filter(|(key, _)| towns.funding(*key).is_some());
            Shelf::Empty(upgrade.map(|(_, upgrade)| upgrade.name.as_str()))
        }
    };
    let listed = content.shops.get(&room).into_iter().flat_map(|shop| shop.slots.keys().copied());
    let slots = (1..=SO2_SHOP_SLOTS).chain(listed.filter(|slot| *slot > SO2_SHOP_SLOTS));
    let (tint, shelves) = (roster.tint(me.pid, &me.name, content), slots.map(|slot| (slot, shelf(slot))).collect());
    let view = ShopView {
        room,
        kind,
        me: &me,
        tint,
        is_selling: shopping.is_selling,
        shelves,
        prices: shopping.prices.answer(),
    };
    match gui.show(|ui| show(ui, &view, &mut shopping.basket)) {
        None => return,
        Some(ShopAction::Buy { slot, count }) => {
            shopping.basket = Basket::at(slot);
            // SO2's message buys just one.
            return (0..count).for_each(|_| requests.ask(request::Buy { slot }));
        }
        Some(ShopAction::Turn { is_selling }) => (shopping.is_selling, shopping.basket) = (is_selling, default()),
        Some(ShopAction::Sell(slots)) => {
            shopping.basket.marked.clear();
            slots.iter().for_each(|slot| me.put(kind, *slot, 0));
            requests.ask(request::Sell { kind: kind as u8, slots: Counted(slots) });
        }
    }
    shopping.prices.expect_other();
    requests.ask(request::AskSellPrices { kind: kind as u8 });
}

fn show(ui: &mut Ui, view: &ShopView, basket: &mut Basket) -> Option<ShopAction> {
    let dialog = Dialog::new(ui.words().room(&ui.content(), view.room), "coin", 892.0).height(566.0);
    dialog.usual_hints(ui, Some("shop-hint-tabs")).show(ui, |ui| {
        let turned = ui.line(ui.space().button, |ui| {
            let tabs = Tabs::new(ui, [("icon_bag", "shop-tab-buy"), ("coin", "shop-tab-sell")], view.is_selling.into());
            (ui.column_of(320.0, |ui| tabs.show(ui)), ui.add(Purse { sprite: "coin", amount: view.me.points() })).0
        });
        let [mut list, mut side] = ui.split([Width::Rest, Width::Fixed(296.0)]);
        let action = if view.is_selling {
            selling::show(&mut list, &mut side, view, basket)
        } else {
            buying::show(&mut list, &mut side, view, basket)
        };
        turned.map(|tab| ShopAction::Turn { is_selling: tab == 1 }).or(action)
    })
}

/// The button that buys or sells. Returns whether it was pressed.
fn deal(ui: &mut Ui, button: Button) -> bool {
    button.icon("coin").height(54.0).primary().pressed(ui)
}

#[cfg(test)]
mod tests;
