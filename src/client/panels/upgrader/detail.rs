//! The chosen upgrade: what it still needs, the four amounts, and who has given most.

use super::view::{Entry, UpgraderAction, UpgraderView};
use crate::client::panels::waiting::Unanswered;
use crate::client::ui::prelude::*;
use crate::rules::upgrader::AMOUNTS;

/// Sets `preview` to the amount under the pointer or the focus.
pub(super) fn show(ui: &mut Ui, view: &UpgraderView, preview: &mut u32) -> Option<UpgraderAction> {
    let (p, words) = (ui.palette(), ui.words());
    let Some(entry) = view.entries.iter().flatten().find(|entry| Some(entry.row) == view.chosen) else {
        ui.middle(|ui| ui.add(Icon::new("upgrader", 176.0).tint(Color32::from_white_alpha(110))));
        return None;
    };
    if view.remaining == Err(Unanswered::Overdue) {
        return Unanswered::Overdue.show(ui).then_some(UpgraderAction::Retry);
    }
    let remaining = entry.detail.map(|(upgrade, funding)| funding.remaining(upgrade.need)).or(view.remaining.ok());
    show_need(ui, entry, remaining);
    ui.pair(Text::strong(words.get("upgrader-invest"), p.ink), Purse { sprite: "coin", amount: view.me.points() });
    let mut action = show_amounts(ui, entry, remaining, view.me.points(), preview);
    ui.rule(p.sand);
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

fn show_need(ui: &mut Ui, entry: &Entry, remaining: Option<u32>) {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let (caption, sprite, figure) = match remaining {
        _ if entry.percent == 100 => ("upgrader-funded", "tick", words.get("upgrader-done")),
        Some(points) => ("upgrader-needed", "coin", words.number(points)),
        None => ("waiting-pending", "coin", "...".into()),
    };
    let sky = content.sky.golden.sky;
    ui.on_gradient(color(sky.0).lerp_to_gamma(p.lump, 0.5), color(sky.2), |ui| {
        ui.line(122.0, |ui| {
            ui.add(Icon::new(entry.gift(&words, &content).0, 84.0).tall(120.0));
            ui.column(|ui| {
                Surface::outlined(ui, p.cream, p.ink).padding(6.0, 9.0).show(ui, |ui| {
                    ui.add(Text::body(words.get(caption), p.muted).center());
                    ui.centered_line(32.0, |ui| ui.add(Amount::new(sprite, Text::figure(figure, p.ink))));
                    ui.add(Text::caption(&entry.name, p.muted).center());
                });
            });
        });
    });
}

fn show_amounts(
    ui: &mut Ui,
    entry: &Entry,
    remaining: Option<u32>,
    held: u32,
    preview: &mut u32,
) -> Option<UpgraderAction> {
    let (words, mut action) = (ui.words(), None);
    ui.grid(2, (1u8..).zip(AMOUNTS), |ui, (code, amount)| {
        let refusal = match remaining {
            _ if entry.is_locked => Some(words.get("upgrader-locked")),
            _ if !entry.is_open() => Some(words.get("upgrader-finished")),
            None => Some(words.get("waiting-pending")),
            // The smallest amount must be able to finish any odd remainder.
            Some(left) if amount > left.max(AMOUNTS[0]) => Some(words.get("upgrader-too-much")),
            Some(left) => words.shortfall(amount.min(left.max(1)), held),
        };
        let button = Button::new(words.number(amount)).icon("coin").height(50.0).unless(refusal);
        let button = button.triggered(ui.take_key(&code.to_string())).primary().show(ui);
        if button.is_aimed_at {
            *preview = amount;
        }
        if button.is_pressed {
            action = Some(UpgraderAction::Invest {
                slot: entry.key.slot,
                code,
                at: ui.burst_spot(button.response.rect.center_top()),
            });
        }
    });
    action
}
