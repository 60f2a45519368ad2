//! The buildings and upgrades that are for sale.

use super::{BakeryAction, BakeryView, Browsing};
use crate::client::ui::prelude::*;
use crate::rules::bakery::{self, BuildingId, Move, State};

/// How many to buy at once; None is as many as can be afforded.
const BATCHES: [Option<u32>; 3] = [Some(1), Some(10), None];
const ROW_HEIGHT: f32 = 80.0;

pub(super) fn show(ui: &mut Ui, view: &BakeryView, browsing: &mut Browsing) -> Option<BakeryAction> {
    let (p, words, content, state) = (ui.palette(), ui.words(), ui.content(), view.state);
    let (economy, mut action) = (state.production.economy(), None);
    let mut upgrades: Vec<_> = state.production.available_upgrades().map(|id| &economy[id]).collect();
    upgrades.sort_by(|a, b| a.price.total_cmp(&b.price));
    let affordable = upgrades.iter().filter(|upgrade| upgrade.price <= state.bank).count();
    let tabs = [
        ("building_farm", words.get("bakery-buildings")),
        ("star", say!(words, "bakery-upgrades", count = affordable)),
    ];
    browsing.tab = Tabs::worded(tabs, browsing.tab).show(ui).unwrap_or(browsing.tab);
    let batch = BATCHES[browsing.batch];
    let mut list = ui.footer(|ui| {
        ui.line(38.0, |ui| {
            view.next.is_some().then(|| badge(ui));
            ui.line_end(|ui| {
                let label = batch.map_or_else(
                    || words.get("bakery-buy-max"),
                    |count| say!(words, "bakery-buy-count", count = count),
                );
                if browsing.tab == 0 && Button::new(label).face(p.parchment).width(112.0).height(38.0).pressed(ui) {
                    browsing.batch = (browsing.batch + 1) % BATCHES.len();
                }
                view.next
                    .as_ref()
                    .map(|next| ui.column(|ui| ui.add(Text::small(words.bakery_move(next), p.title).bold())));
            });
        });
    });
    list.add_space(ui.space().tight);
    if browsing.tab == 1 && upgrades.is_empty() {
        list.middle(|ui| ui.add(Text::body(words.get("bakery-no-upgrades"), p.muted).center()));
        return None;
    }
    Scroll::new(browsing.tab).show(&mut list, |ui| {
        if browsing.tab == 0 {
            for (index, id) in economy.buildings().enumerate() {
                let is_next = matches!(&view.next, Some(Move::Build(name, _) | Move::Level(name, _)) if **name == *economy[id].name);
                show_row(ui, (&economy[id].icon, index + 1), is_next, |ui| action = show_building(ui, id, batch, state).or(action.take()));
            }
            return;
        }
        for (index, upgrade) in upgrades.iter().enumerate() {
            let sprite = upgrade.needs.last().map_or("cookie_small", |(building, _)| &economy[*building].icon);
            let is_next = matches!(&view.next, Some(Move::Upgrade(name)) if **name == *upgrade.name);
            show_row(ui, (sprite, index), is_next, |ui| {
                if priced(ui, words.get("bakery-buy"), upgrade.price, state).pressed(ui) {
                    action = Some(BakeryAction::Upgrade(upgrade.name.to_string()));
                }
                ui.column(|ui| {
                    ui.add(Text::strong(words.bakery_upgrade(&upgrade.name), p.ink));
                    ui.add(Text::small(words.bakery_effects(&content, &upgrade.name), p.muted));
                });
            });
        }
    });
    action
}

/// What is added starts from the row's far end.
fn show_row(ui: &mut Ui, (sprite, shade): (&str, usize), is_next: bool, add: impl FnOnce(&mut Ui)) {
    Row::new(RowKind::Plain, ROW_HEIGHT).marked(is_next).show(ui, |ui| {
        ui.gaps(ui.space().gap - 2.0);
        ui.add(Icon::new(sprite, 58.0).in_pastel_slot(shade));
        ui.line_end(add);
    });
}

fn badge(ui: &mut Ui) {
    let (p, label) = (ui.palette(), ui.words().get("bakery-next"));
    Surface::outlined(ui, p.title, p.ink)
        .padding(9.0, 0.0)
        .pill(ui, 21.0, |ui| ui.add(Text::caption(label, p.cream).bold()));
}

/// A button that says how long it is until `price` can be paid.
fn priced<'a>(ui: &Ui, caption: String, price: f64, state: &State) -> Button<'a> {
    let words = ui.words();
    let wait = (price > state.bank).then(|| match state.seconds_until_affordable(price) {
        Some(wait) => say!(words, "bakery-wait", time = words.duration(wait.ceil())),
        None => words.get("bakery-bake-more"),
    });
    Button::new(words.short(price)).icon("cookie_small").caption(caption).unless(wait).width(108.0).height(55.0)
}

fn show_building(ui: &mut Ui, id: BuildingId, batch: Option<u32>, state: &State) -> Option<BakeryAction> {
    let (p, words, production, mut action) = (ui.palette(), ui.words(), &state.production, None);
    let (name, owned, level) = (&production.economy()[id].name, production.count(id), production.level(id));
    if state.unlock_time.is_some() {
        let cost = production.level_cost(id);
        let level_up = Button::new(words.number(cost))
            .caption(say!(words, "lumps-level", from = level, to = level + 1))
            .unless((owned == 0).then(|| words.get("lumps-none-owned")))
            .unless((cost > state.lumps_available()).then(|| say!(words, "lumps-for-level", level = level + 1)));
        if level_up.icon("sugar_lump").face(p.lump_row).width(100.0).height(55.0).pressed(ui) {
            action = Some(BakeryAction::Level(name.to_string()));
        }
    }
    let count = batch.unwrap_or_else(|| state.affordable(id).max(1));
    let caption = if count == 1 { words.get("bakery-buy") } else { say!(words, "bakery-buy-count", count = count) };
    if priced(ui, caption, state.price_of(id, count), state).pressed(ui) {
        action = Some(BakeryAction::Build { name: name.to_string(), count });
    }
    let output = if owned == 0 {
        let each = production.rates_after(bakery::Action::Build(id)).passive - production.rates().passive;
        say!(words, "cookies-rate-each", amount = words.short(each))
    } else {
        say!(words, "cookies-rate", amount = words.short(production.building_rate(id)))
    };
    ui.column(|ui| {
        ui.add(Text::strong(words.building(name), p.ink));
        ui.add(Text::small(say!(words, "bakery-owned", count = owned), p.title).bold());
        ui.add(Text::small(output, p.muted));
    });
    action
}
