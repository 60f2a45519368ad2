//! The chosen upgrade: what it still needs, the four amounts, and who has given most.

use super::view::{UpgraderAction, UpgraderView};
use crate::client::panels::waiting::Unanswered;
use crate::client::ui::prelude::*;
use crate::rules::upgrader::AMOUNTS;

const FINISHED: &str = "upgrader-finished";

/// Something to pool for.
pub(super) struct Need<'a> {
    pub sprite: &'a str,
    pub name: &'a str,
    /// None until the server has said.
    pub remaining: Option<u32>,
    /// The id of the line on why it takes no points, if it takes none.
    pub closed: Option<&'static str>,
}

/// Sets `preview` to the amount under the pointer or the focus.
pub(super) fn show(ui: &mut Ui, view: &UpgraderView, preview: &mut u32) -> Option<UpgraderAction> {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let Some(entry) = view.entries.iter().flatten().find(|entry| Some(entry.row) == view.chosen) else {
        ui.middle(|ui| ui.add(Icon::new("upgrader", 176.0).tint(Color32::from_white_alpha(110))));
        return None;
    };
    if view.remaining == Err(Unanswered::Overdue) {
        return Unanswered::Overdue.show(ui).then_some(UpgraderAction::Retry);
    }
    let remaining = entry.detail.map(|(upgrade, funding)| funding.remaining(upgrade.need)).or(view.remaining.ok());
    let closed = if entry.is_locked { Some("upgrader-locked") } else { (!entry.is_open()).then_some(FINISHED) };
    let need = Need { sprite: entry.gift(&words, &content).0, name: &entry.name, remaining, closed };
    let pressed = show_offer(ui, &need, view.me.points(), preview);
    let mut action = pressed.map(|(code, at)| UpgraderAction::Invest { slot: entry.key.slot, code, at });
    if entry.detail.is_none() {
        ui.middle(|ui| ui.add(Text::body(words.get("upgrader-about"), p.muted).center()));
        return action;
    }
    ui.line(32.0, |ui| {
        ui.line_end(|ui| {
            let is_pinned = view.pinned == Some(entry.key);
            let pin =
                Button::new(words.get(if is_pinned { "upgrader-unpin" } else { "upgrader-pin" })).icon("icon_pin");
            if entry.is_open() && pin.face(p.cream).height(32.0).pressed(ui) {
                action = Some(UpgraderAction::Pin((!is_pinned).then_some(entry.key)));
            }
            ui.column(|ui| ui.add(Text::strong(words.get("upgrader-contributors"), p.ink)));
        });
    });
    let standings =
        Standings { standings: view.contributors, own: &view.me.name, if_empty: words.get("upgrader-be-first") };
    standings.show(ui, |points| words.number(points));
    action
}

/// Returns the code of the amount that is pressed, and where its button is on screen.
pub(super) fn show_offer(ui: &mut Ui, need: &Need, held: u32, preview: &mut u32) -> Option<(u8, Vec2)> {
    let (p, words) = (ui.palette(), ui.words());
    show_need(ui, need);
    ui.pair(Text::strong(words.get("upgrader-invest"), p.ink), Purse { sprite: "coin", amount: held });
    let pressed = show_amounts(ui, need, held, preview);
    ui.rule(p.sand);
    pressed
}

fn show_need(ui: &mut Ui, need: &Need) {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let (caption, sprite, figure) = match need.remaining {
        _ if need.closed == Some(FINISHED) => ("upgrader-funded", "tick", words.get("upgrader-done")),
        Some(points) => ("upgrader-needed", "coin", words.number(points)),
        None => ("waiting-pending", "coin", "...".into()),
    };
    let sky = content.sky.golden.sky;
    ui.on_gradient(color(sky.0).lerp_to_gamma(p.lump, 0.5), color(sky.2), |ui| {
        ui.line(122.0, |ui| {
            ui.add(Icon::new(need.sprite, 84.0).tall(120.0));
            ui.column(|ui| {
                Surface::outlined(ui, p.cream, p.ink).padding(6.0, 9.0).show(ui, |ui| {
                    ui.add(Text::body(words.get(caption), p.muted).center());
                    ui.centered_line(32.0, |ui| ui.add(Amount::new(sprite, Text::figure(figure, p.ink))));
                    ui.add(Text::caption(need.name, p.muted).center());
                });
            });
        });
    });
}

fn show_amounts(ui: &mut Ui, need: &Need, held: u32, preview: &mut u32) -> Option<(u8, Vec2)> {
    let (words, mut pressed) = (ui.words(), None);
    ui.grid(2, (1u8..).zip(AMOUNTS), |ui, (code, amount)| {
        let refusal = match (need.closed, need.remaining) {
            (Some(reason), _) => Some(words.get(reason)),
            (_, None) => Some(words.get("waiting-pending")),
            // The smallest amount must be able to finish any odd remainder.
            (_, Some(left)) if amount > left.max(AMOUNTS[0]) => Some(words.get("upgrader-too-much")),
            (_, Some(left)) => words.shortfall(amount.min(left.max(1)), held),
        };
        let button = Button::new(words.number(amount)).icon("coin").height(50.0).unless(refusal);
        let button = button.triggered(ui.take_key(&code.to_string())).primary().show(ui);
        if button.is_aimed_at {
            *preview = amount;
        }
        if button.is_pressed {
            pressed = Some((code, ui.burst_spot(button.response.rect.center_top())));
        }
    });
    pressed
}
