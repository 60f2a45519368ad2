//! A shop: buying with a try-on preview, and selling.

use super::goods::{self, bag_grid, showcase};
use super::waiting::{Awaited, Unanswered};
use crate::client::ui::prelude::*;
use crate::protocol::{Counted, Offer};
use crate::rules::catalog::{Effect, Rgb, Use};
use crate::rules::ids::{GoodsId, Kind, RoomId};

const SHELVES: u8 = 5;

impl Panel {
    pub(crate) const SHOP: Self = Self::new("shop", plugin).only_at(|thing| *thing == Use::Shop, "use-shop");
}

fn plugin(app: &mut App) {
    app.init_resource::<Shopping>()
        .add_systems(OnEnter(Panel::SHOP), |mut shopping: ResMut<Shopping>| {
            *shopping = Shopping { chosen: 1, ..default() }
        })
        .add_observer(|told: On<Told<reply::SellPrices>>, mut shopping: ResMut<Shopping>| {
            shopping.prices.receive(told.prices.clone());
        });
    Panel::SHOP.draw_with(app, run);
}

#[derive(Resource, Default)]
struct Shopping {
    is_selling: bool,
    /// A slot of the shop, or of the bag.
    chosen: u8,
    prices: Awaited<Vec<u16>>,
}

struct ShopView<'a> {
    room: RoomId,
    kind: Kind,
    me: &'a Me,
    tint: Rgb,
    is_selling: bool,
    /// From the first slot on.
    shelves: Vec<Shelf<'a>>,
    /// What the shop pays for each thing of its kind in the bag, in order.
    prices: Result<&'a Vec<u16>, Unanswered>,
}

enum Shelf<'a> {
    /// With the units left today, if they are limited.
    Stocked(Offer, Option<u32>),
    /// With the name of the upgrade that stocks it, if that is known.
    Empty(Option<&'a str>),
}

#[derive(Debug, PartialEq)]
enum ShopAction {
    Turn { is_selling: bool },
    Buy(u8),
    Sell(u8),
}

fn run(
    mut gui: Gui,
    (shopping, mut me): (ResMut<Shopping>, ResMut<Me>),
    (here, towns, roster, locale): (Res<Here>, Res<Towns>, Res<Roster>, Res<Locale>),
    requests: Requests,
) {
    let (shopping, content, room) = (shopping.into_inner(), &locale.content, here.room());
    shopping.prices.wait(gui.delta_seconds());
    let offered = here.offers.values().find_map(|offer| Kind::from_code(offer.kind));
    let kind = offered.or(content.shops.get(&room).map(|shop| shop.sells)).unwrap_or(Kind::Item);
    let shelf = |slot| match here.offers.get(&slot) {
        Some(offer) => Shelf::Stocked(*offer, here.stock.get(&slot).copied()),
        None => {
            let upgrade = towns
                .awaited(Effect::ShopSlot { room, slot }, content)
                .filter(|(key, _)| towns.funding(*key).is_some());
            Shelf::Empty(upgrade.map(|(_, upgrade)| upgrade.name.as_str()))
        }
    };
    let (tint, shelves) = (roster.tint(me.pid, &me.name, content), (1..=SHELVES).map(shelf).collect());
    let view = ShopView {
        room,
        kind,
        me: &me,
        tint,
        is_selling: shopping.is_selling,
        shelves,
        prices: shopping.prices.answer(),
    };
    match gui.show(|ui| show(ui, &view, &mut shopping.chosen)) {
        None => return,
        Some(ShopAction::Buy(slot)) => return requests.ask(request::Buy { slot }),
        Some(ShopAction::Turn { is_selling }) => (shopping.is_selling, shopping.chosen) = (is_selling, 1),
        Some(ShopAction::Sell(slot)) => {
            requests.ask(request::Sell { kind: kind as u8, slots: Counted(vec![slot]) });
            me.bag.set(kind, slot, 0);
            me.look = me.look.keeping(&me.bag);
        }
    }
    shopping.prices.expect_other();
    requests.ask(request::AskSellPrices { kind: kind as u8 });
}

fn show(ui: &mut Ui, view: &ShopView, chosen: &mut u8) -> Option<ShopAction> {
    let dialog = Dialog::new(ui.words().room(&ui.content(), view.room), "coin", 892.0).height(566.0);
    dialog.usual_hints(ui, Some("shop-hint-tabs")).show(ui, |ui| {
        let turned = ui.line(ui.space().button, |ui| {
            let tabs = Tabs::new(ui, [("icon_bag", "shop-tab-buy"), ("coin", "shop-tab-sell")], view.is_selling.into());
            (ui.column_of(320.0, |ui| tabs.show(ui)), ui.add(Purse { sprite: "coin", amount: view.me.points() })).0
        });
        let [mut list, mut side] = ui.split([Width::Rest, Width::Fixed(296.0)]);
        let action = if view.is_selling {
            sell(&mut list, &mut side, view, chosen)
        } else {
            buy(&mut list, &mut side, view, chosen)
        };
        turned.map(|tab| ShopAction::Turn { is_selling: tab == 1 }).or(action)
    })
}

fn buy(list: &mut Ui, side: &mut Ui, view: &ShopView, chosen: &mut u8) -> Option<ShopAction> {
    Scroll::new("shelves").show(list, |ui| {
        for (slot, shelf) in (1..).zip(&view.shelves) {
            if show_shelf(ui, (slot, shelf), *chosen == slot, view.me.points()) {
                *chosen = slot;
            }
        }
    });
    Surface::inset(side).fill(side, |ui| {
        let Some(Shelf::Stocked(offer, _)) = view.shelves.get(usize::from(*chosen).wrapping_sub(1)) else {
            ui.middle(|ui| ui.add(Icon::new("padlock", 96.0).tint(Color32::from_white_alpha(130))));
            return None;
        };
        let (words, kind) = (ui.words(), Kind::from_code(offer.kind).unwrap_or(view.kind));
        let button = Button::new(say!(words, "shop-buy", price = offer.price))
            .unless((!offer.in_stock).then(|| words.get("shop-sold-out")))
            .unless(words.shortfall(offer.price, view.me.points()))
            .unless(view.me.bag.free_slot(kind).is_none().then(|| words.get("bag-full")));
        deal(ui, view, (kind, offer.goods), button).then_some(ShopAction::Buy(*chosen))
    })
}

fn sell(list: &mut Ui, side: &mut Ui, view: &ShopView, chosen: &mut u8) -> Option<ShopAction> {
    let (words, bag, kind) = (list.words(), &view.me.bag, view.kind);
    let price_of = |slot| {
        bag.contents(kind).zip(view.prices.ok()?).find(|((number, _), _)| *number == slot).map(|(_, price)| *price)
    };
    let retry = view.prices.is_err_and(|unanswered| unanswered.show(list));
    if view.prices.is_ok() {
        bag_grid(list, (bag, kind), view.tint, chosen, |slot| {
            Some(say!(words, "shop-sells-for", price = price_of(slot)?))
        });
    }
    let sold = Surface::inset(side).fill(side, |ui| {
        let (goods, price) = bag.get(kind, *chosen).zip(price_of(*chosen))?;
        let button = Button::new(say!(words, "shop-sell", price = price))
            .unless((price == 0).then(|| words.get("shop-unwanted")))
            .unless((u32::from(price) > view.me.wallet.room()).then(|| words.get("purse-full")));
        deal(ui, view, (kind, goods), button).then_some(ShopAction::Sell(*chosen))
    });
    sold.or(retry.then_some(ShopAction::Turn { is_selling: true }))
}

/// Goods on show, over the button that buys or sells them. Returns whether that was pressed.
fn deal(ui: &mut Ui, view: &ShopView, goods: (Kind, GoodsId), button: Button) -> bool {
    let mut is_pressed = false;
    let mut above = ui.footer(|ui| is_pressed = button.icon("coin").height(54.0).primary().pressed(ui));
    showcase(&mut above, goods, view.tint, view.me.look);
    is_pressed
}

/// Returns whether the player chooses it.
fn show_shelf(ui: &mut Ui, (slot, shelf): (u8, &Shelf), is_chosen: bool, held: u32) -> bool {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let (offer, left) = match shelf {
        Shelf::Stocked(offer, left) => (offer, left),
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
    let stock = match (offer.in_stock, left) {
        (false, _) => Text::body(words.get("shop-sold-out"), p.warning),
        (_, Some(left)) => Text::body(say!(words, "shop-left", count = *left), p.muted),
        (_, None) => Text::body(words.get("shop-in-stock"), p.muted),
    };
    let row = Row::new(if offer.in_stock { RowKind::Plain } else { RowKind::Locked }, 84.0).choice(&name, is_chosen);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::ui::testing::Bench;
    use crate::rules::wallet::{MAX_POINTS, Wallet};

    #[test]
    fn goods_are_sold_only_while_the_wallet_has_room_for_their_price() {
        for (held, expected) in [(MAX_POINTS - 100, Some(ShopAction::Sell(1))), (MAX_POINTS - 99, None)] {
            let (mut me, prices) = (Me { wallet: Wallet::new(held), ..default() }, vec![100]);
            me.bag.set(Kind::Item, 1, 1);
            let (room, kind, tint) = (RoomId(44), Kind::Item, Rgb::WHITE);
            let view =
                ShopView { room, kind, me: &me, tint, is_selling: true, shelves: Vec::new(), prices: Ok(&prices) };
            assert_eq!(Bench::new("en", |ui| show(ui, &view, &mut 1)).click("Sell for 100"), expected);
        }
    }
}
