//! A shop: buying with a try-on preview, and selling.

use super::waiting::{Awaited, shortfall};
use crate::client::scene::Face;
use crate::client::ui::prelude::*;
use crate::protocol::{Offer, SlotList};
use crate::rules::catalog::Effect;
use crate::rules::catalog::Rgb;
use crate::rules::ids::{GoodsId, Kind};
use crate::rules::slime::Look;

const SLOTS: u8 = 5;
const SIDE: Rect = Rect { min: pos2(770.0, 140.0), max: pos2(1066.0, 626.0) };

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shop>()
        .add_systems(OnEnter(Panel::Shop), |mut view: ResMut<Shop>| *view = Shop { chosen: 1, ..default() })
        .add_observer(|told: On<Told<reply::SellPrices>>, mut view: ResMut<Shop>| {
            view.prices.receive(told.prices.clone())
        });
    Panel::Shop.draw_with(app, draw);
}

#[derive(Resource, Default)]
struct Shop {
    /// Buying is 0, and selling 1.
    tab: usize,
    /// A slot of the shop, or of the bag.
    chosen: u8,
    prices: Awaited<Vec<u16>>,
}

impl Shop {
    fn ask_prices(&mut self, kind: Kind, requests: &Requests) {
        self.prices.expect_other();
        requests.ask(request::AskSellPrices { kind: kind as u8 });
    }
}

fn draw(
    mut c: Canvas,
    mut view: ResMut<Shop>,
    mut me: ResMut<Me>,
    (here, towns, roster, content): (Res<Here>, Res<Towns>, Res<Roster>, Res<ActiveContent>),
) {
    let area = rect(194, 80, 892, 566);
    c.begin_panel(&content.room_name(here.room()), "coin", area);
    c.usual_hints(Some("Buy or sell"));
    c.purse(area.translate(vec2(8.0, 4.0)), "coin", me.points());
    let offered = here.offers.values().find_map(|offer| Kind::from_code(offer.kind));
    let kind = offered.or(content.shops.get(&here.room()).map(|shop| shop.sells)).unwrap_or(Kind::Item);
    if c.tabs(rect(214, 112, 300, 46), &[("icon_bag", "Buy"), ("coin", "Sell")], &mut view.tab) {
        view.chosen = 1;
        view.ask_prices(kind, &c.requests);
    }
    c.inset(SIDE);
    let (tint, action) = (roster.tint(me.pid, &me.name, &content), rect(790, 556, 256, 54));
    if view.tab == 0 {
        draw_shelves(&mut c, &mut view, &here, &me, (&towns, &content));
        let Some(offer) = here.offers.get(&view.chosen) else {
            return c.tinted_icon("padlock", SIDE.shrink(100.0), Color32::from_white_alpha(130));
        };
        let kind = Kind::from_code(offer.kind).unwrap_or(kind);
        showcase(&mut c, SIDE, (kind, offer.goods), (tint, me.look), &content);
        let buy = Button::new(format!("Buy for {}", grouped(offer.price.into()))).icon("coin");
        let full = me.bag.free_slot(kind).is_none().then_some("Your bag is full");
        if c.button(
            action,
            buy.unless((!offer.in_stock).then_some("Sold out until tomorrow"))
                .unless(shortfall(offer.price, me.points()))
                .unless(full),
        ) {
            c.requests.ask(request::Buy { slot: view.chosen });
        }
        return;
    }
    let Some(prices) = view.prices.poll(&c).cloned() else {
        if view.prices.excuse(&mut c, rect(214, 170, 540, 456)) {
            view.ask_prices(kind, &c.requests);
        }
        return;
    };
    let price_of =
        |slot| me.bag.contents(kind).zip(&prices).find(|((number, _), _)| *number == slot).map(|(_, price)| *price);
    super::bag::draw_grid(&mut c, rect(214, 170, 540, 456), kind, &mut view.chosen, (&me, tint, &content), |slot| {
        price_of(slot).map(|price| format!("Sells for {}", grouped(price.into())))
    });
    let Some((goods, price)) = me.bag.get(kind, view.chosen).zip(price_of(view.chosen)) else { return };
    showcase(&mut c, SIDE, (kind, goods), (tint, me.look), &content);
    if c.button(
        action,
        Button::new(format!("Sell for {}", grouped(price.into())))
            .icon("coin")
            .unless((price == 0).then_some("Nobody here wants it")),
    ) {
        c.requests.ask(request::Sell { kind: kind as u8, slots: SlotList(vec![view.chosen]) });
        me.bag.set(kind, view.chosen, 0);
        me.look = me.look.keeping(&me.bag);
        view.ask_prices(kind, &c.requests);
    }
}

fn draw_shelves(c: &mut Canvas, view: &mut Shop, here: &Here, me: &Me, (towns, content): (&Towns, &ActiveContent)) {
    let p = c.palette();
    for slot in 1..=SLOTS {
        let area = rect(214, 170 + 93 * i32::from(slot - 1), 540, 84);
        let (hit, tile) = (c.choice(area, view.chosen == slot), rect(area.left() + 10.0, area.top() + 10.0, 64, 64));
        view.chosen = if hit.clicked { slot } else { view.chosen };
        if hit.focused && c.controls.take_nav(Nav::Confirm) {
            c.controls.press(Nav::Right);
        }
        let Some(&Offer { kind, price, in_stock, goods }) = here.offers.get(&slot) else {
            let upgrade = towns
                .awaited(Effect::ShopSlot { room: here.room(), slot }, content)
                .filter(|(key, _)| towns.funding(*key).is_some());
            c.row(area, Row::Locked, view.chosen == slot);
            c.icon("padlock", tile.shrink(12.0));
            c.text(area.left() + 88.0, area.top() + 30.0, bold(18, p.muted), "An empty shelf");
            c.text(
                area.left() + 88.0,
                area.top() + 55.0,
                body(14, p.muted).fit(430),
                format!("Fund {} at the upgrader", upgrade.map_or("more goods", |(_, it)| &it.name)),
            );
            continue;
        };
        let (name, sprite) = content.label(Kind::from_code(kind).unwrap_or(Kind::Tool), goods);
        c.row(area, if in_stock { Row::Plain } else { Row::Locked }, view.chosen == slot);
        if kind == Kind::Outfit as u8 && content.outfits.contains_key(&goods) {
            // Clothes read best with someone inside them.
            c.tile(tile, "", slot.into());
            c.slime(
                tile.center_bottom() - vec2(0.0, 10.0),
                0.9,
                Roster::usual_tint(&name, content),
                Look { outfit: goods, ..default() },
                Face::Calm,
            );
        } else {
            c.tile(tile, sprite, slot.into());
        }
        c.text(area.left() + 88.0, area.top() + 30.0, bold(19, p.ink).fit(300), name);
        let (stock, ink) = match (in_stock, here.stock.get(&slot)) {
            (false, _) => ("Sold out until tomorrow".into(), p.warning),
            (_, Some(left)) => (format!("{left} left today"), p.muted),
            (_, None) => ("In stock".into(), p.muted),
        };
        c.text(area.left() + 88.0, area.top() + 56.0, body(14, ink), stock);
        let short = shortfall(price, me.points());
        c.amount(
            area.right() - 18.0,
            area.center().y - if short.is_some() { 9.0 } else { 0.0 },
            "coin",
            bold(21, p.ink),
            &grouped(price.into()),
        );
        c.text(area.right() - 18.0, area.center().y + 17.0, bold(12.5, p.warning).right(), short.unwrap_or_default());
    }
}

/// Goods on show at the top of `area`: tried on by the player's own slime, or held up beside it.
pub(super) fn showcase(
    c: &mut Canvas,
    area: Rect,
    (kind, goods): (Kind, GoodsId),
    (tint, look): (Rgb, Look),
    content: &ActiveContent,
) {
    let (p, stage, (name, sprite)) =
        (c.palette(), area.shrink(12.0).with_max_y(area.top() + 252.0), content.label(kind, goods));
    c.gradient(stage, 12.0, color(content.sky.day.sky.1), p.cream);
    c.outline(stage, 12, 2, p.ink);
    let feet = stage.center_bottom() - vec2(0.0, 24.0);
    c.sprite("shadow", feet, 1.7, 0.0, Color32::WHITE);
    let bounce = vec2(0.0, -4.0 * (2.5 * c.seconds()).sin().abs());
    match kind {
        Kind::Outfit => c.slime(feet + bounce, 3.0, tint, Look { outfit: goods, ..look }, Face::Joy),
        Kind::Accessory => c.slime(feet + bounce, 3.0, tint, Look { acs1: goods, acs2: 0, ..look }, Face::Joy),
        Kind::Item | Kind::Tool => c.icon(sprite, stage.shrink(46.0).translate(bounce)),
    }
    c.text(area.center().x, stage.bottom() + 28.0, bold(22, p.ink).center().fit(stage.width()), name);
    c.text(
        area.center().x,
        stage.bottom() + 86.0,
        body(14.5, p.muted).center().wrap(stage.width() - 10.0, 4),
        content.blurb(kind, goods),
    );
}
