//! What is for sale: the best buys, every building, and levels.

use super::{BakeryAction, BakeryView, Browsing};
use crate::client::ui::prelude::*;
use crate::rules::bakery::{Action as Buy, BuildingId, Move, Offer, State};

/// How many to buy at once; None is as many as can be afforded.
const BATCHES: [Option<u32>; 3] = [Some(1), Some(10), None];
const ROW_HEIGHT: f32 = 80.0;
const BEST_BUYS: usize = 0;
const BUILDINGS: usize = 1;

pub(super) fn show(ui: &mut Ui, view: &BakeryView, browsing: &mut Browsing) -> Option<BakeryAction> {
    let (p, words, state) = (ui.palette(), ui.words(), view.state);
    let economy = state.production.economy();
    let mut tabs = vec![("star", "bakery-best"), ("building_farm", "bakery-buildings")];
    tabs.extend(state.unlock_time.map(|_| ("sugar_lump", "bakery-levels")));
    let tab = browsing.tab.min(tabs.len() - 1);
    browsing.tab = Tabs::new(ui, tabs, tab).show(ui).unwrap_or(tab);
    let batch = BATCHES[browsing.batch];
    ui.line(32.0, |ui| {
        ui.line_end(|ui| {
            let label = batch
                .map_or_else(|| words.get("bakery-buy-max"), |count| say!(words, "bakery-buy-count", count = count));
            if browsing.tab == BUILDINGS && Button::new(label).face(p.parchment).width(124.0).height(32.0).pressed(ui) {
                browsing.batch = (browsing.batch + 1) % BATCHES.len();
            }
            let about = match browsing.tab {
                BEST_BUYS => words.get("bakery-best-about"),
                BUILDINGS => words.get("bakery-buildings-about"),
                _ => say!(words, "bakery-levels-about", percent = 100.0 * economy.lumps.bonus_per_level),
            };
            ui.column(|ui| ui.add(Text::small(about, p.muted)));
        });
    });
    Scroll::new(browsing.tab).show(ui, |ui| {
        let mut action = None;
        match browsing.tab {
            BEST_BUYS => {
                for offer in state.best_buys() {
                    action = show_purchase(ui, view, offer, Some(1)).or(action);
                }
                ui.add(Text::small(words.get("bakery-more-to-come"), p.muted).center());
            }
            BUILDINGS => {
                for id in economy.buildings() {
                    action = show_purchase(ui, view, state.offer(Buy::Build(id)), batch).or(action);
                }
            }
            _ => {
                for (id, offer) in state.best_levels() {
                    action = show_level(ui, view, id, offer).or(action);
                }
            }
        }
        action
    })
}

struct Ware<'a> {
    action: Buy,
    sprite: &'a str,
    shade: usize,
    title: String,
    /// Why it is worth having.
    worth: String,
    detail: String,
}

/// Returns whether the button was pressed.
fn show_row(ui: &mut Ui, view: &BakeryView, ware: Ware, button: Button) -> bool {
    let (p, mut is_pressed) = (ui.palette(), false);
    let is_next = |next: &Move| next.next_action(view.state) == Ok(Some(ware.action));
    let is_next = view.next.as_ref().is_some_and(is_next);
    let row = Row::new(RowKind::Plain, ROW_HEIGHT).marked(is_next).show(ui, |ui| {
        ui.gaps(ui.space().gap + 2.0);
        ui.add(Icon::new(ware.sprite, 58.0).in_pastel_slot(ware.shade));
        ui.line_end(|ui| {
            is_pressed = button.width(124.0).height(55.0).pressed(ui);
            ui.column(|ui| {
                ui.add(Text::strong(&ware.title, p.ink));
                ui.add(Text::small(&ware.worth, p.title).bold());
                ui.add(Text::small(&ware.detail, p.muted));
            });
        });
    });
    if is_next && ui.is_rect_visible(row.response.rect) {
        paint_badge(ui, row.response.rect.right_top() + vec2(-71.0, 4.0));
    }
    is_pressed
}

fn paint_badge(ui: &Ui, at: Pos2) {
    let (p, easel) = (ui.palette(), Easel::new(ui));
    let label = Text::caption(ui.words().get("bakery-next"), p.cream).bold().center();
    easel.plate(Rect::from_center_size(at, easel.measure(&label) + vec2(20.0, 4.0)), 10, p.title, p.ink);
    easel.text(at.x, at.y, label);
}

/// A button that says how long it is until `price` can be paid.
fn priced<'a>(words: &Words, count: u32, price: f64, state: &State) -> Button<'a> {
    let wait = (price > state.bank).then(|| match state.seconds_until_affordable(price) {
        Some(wait) => say!(words, "bakery-wait", time = words.duration(wait.ceil())),
        None => words.get("bakery-bake-more"),
    });
    let caption = if count == 1 { words.get("bakery-buy") } else { say!(words, "bakery-buy-count", count = count) };
    Button::new(words.short(price)).icon("cookie_small").caption(caption).unless(wait)
}

fn show_purchase(ui: &mut Ui, view: &BakeryView, offer: Offer, batch: Option<u32>) -> Option<BakeryAction> {
    let (words, state, action) = (ui.words(), view.state, offer.action);
    let economy = state.production.economy();
    let worth = match offer.payback() {
        Some(seconds) => say!(words, "bakery-payback", time = words.duration(seconds)),
        None if offer.click_gain > 0.0 => say!(words, "bakery-click-gain", amount = words.short(offer.click_gain)),
        None => words.get("bakery-no-gain"),
    };
    match action {
        Buy::Build(id) | Buy::Level(id) => {
            let (name, count) = (&economy[id].name, batch.unwrap_or_else(|| state.affordable(id).max(1)));
            let (owned, amount) = (state.production.count(id), words.short(offer.gain));
            let detail = say!(words, "bakery-owned", count = owned, amount = amount);
            let (sprite, shade, title) = (&*economy[id].icon, id.index() + 1, words.building(name));
            let button = priced(&words, count, state.price_of(id, count), state);
            show_row(ui, view, Ware { action, sprite, shade, title, worth, detail }, button)
                .then(|| BakeryAction::Build { name: name.to_string(), count })
        }
        Buy::Upgrade(id) => {
            let (upgrade, content) = (&economy[id], ui.content());
            let (sprite, shade) = (upgrade.needs.last())
                .map_or(("cookie_small", 4), |&(building, _)| (&*economy[building].icon, building.index() + 1));
            let (title, detail) = (words.bakery_upgrade(&upgrade.name), words.bakery_effects(&content, &upgrade.name));
            let button = priced(&words, 1, offer.price, state);
            show_row(ui, view, Ware { action, sprite, shade, title, worth, detail }, button)
                .then(|| BakeryAction::Upgrade(upgrade.name.to_string()))
        }
    }
}

fn show_level(ui: &mut Ui, view: &BakeryView, id: BuildingId, offer: Offer) -> Option<BakeryAction> {
    let (words, state) = (ui.words(), view.state);
    let (building, level) = (&state.production.economy()[id], state.production.level(id));
    let wait = state.level_ready_at(id).map(|ready| ready - state.clock).filter(|wait| *wait > 0.0);
    let button = Button::new(say!(words, "lumps-count", count = offer.price))
        .icon("sugar_lump")
        .face(ui.palette().lump_row)
        .caption(say!(words, "lumps-level", from = level, to = level + 1))
        .unless(wait.map(|wait| say!(words, "bakery-wait", time = words.duration(wait.ceil()))));
    let rate = state.production.rates().passive;
    let share = words.percent(if rate > 0.0 { offer.gain / rate } else { 0.0 }, 2);
    let ware = Ware {
        action: offer.action,
        sprite: &building.icon,
        shade: id.index() + 1,
        title: words.building(&building.name),
        worth: say!(words, "lumps-gain", amount = words.short(offer.gain)),
        detail: say!(words, "lumps-share", level = level + 1, percent = share),
    };
    show_row(ui, view, ware, button).then(|| BakeryAction::Level(building.name.to_string()))
}
