//! The upgrader's rows, which the server hands out a page at a time.

use super::view::{Entry, UpgraderAction, UpgraderView};
use crate::client::ui::prelude::*;

const ROW_HEIGHT: f32 = 96.0;

pub(super) fn show(ui: &mut Ui, view: &UpgraderView, preview: u32) -> Option<UpgraderAction> {
    let turn = |page| UpgraderAction::Turn { category: view.category, page };
    let entries = match &view.entries {
        Ok(entries) => entries,
        Err(unanswered) => return unanswered.show(ui).then(|| turn(view.pager.page)),
    };
    let mut action = None;
    let mut list = ui.footer(|ui| action = view.pager.show(ui).map(turn));
    if entries.is_empty() {
        list.middle(|ui| ui.add(Text::strong(ui.words().get("upgrader-empty"), ui.palette().muted).center()));
        return action;
    }
    list.add_space(ui.space().tight);
    Scroll::new((view.category, view.pager.page)).show(&mut list, |ui| {
        for entry in entries {
            let is_chosen = view.chosen == Some(entry.row);
            let kind = match entry.percent {
                _ if entry.is_locked => RowKind::Locked,
                100.. => RowKind::Complete,
                _ => RowKind::Plain,
            };
            let row = Row::new(kind, ROW_HEIGHT)
                .choice(&entry.name, is_chosen)
                .take_focus(is_chosen && view.is_freshly_chosen);
            let row = row.show(ui, |ui| match entry.is_locked {
                true => show_locked(ui, entry),
                false => show_open(ui, entry, if is_chosen { preview } else { 0 }),
            });
            if row.is_chosen && !is_chosen {
                action = Some(UpgraderAction::Choose(entry.row));
            }
        }
    });
    action
}

fn show_locked(ui: &mut Ui, entry: &Entry) {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let title = entry
        .detail
        .map_or_else(|| words.get("upgrader-locked"), |_| say!(words, "upgrader-locked-name", upgrade = &entry.name));
    let opener = entry.detail.and_then(|_| content.opener_of(entry.key));
    let advice = opener
        .map_or_else(|| words.get("upgrader-finish-another"), |it| say!(words, "upgrader-finish", upgrade = &it.name));
    ui.add(Icon::new("padlock", 72.0).inset(12.0).in_slot(p.track.lerp_to_gamma(p.locked_row, 0.5)));
    ui.column(|ui| {
        ui.add(Text::heading(title, p.muted));
        show_gift(ui, entry);
        ui.add(Text::small(advice, p.warning).bold());
    });
}

/// What it does, and the perk that it brings.
fn show_gift(ui: &mut Ui, entry: &Entry) {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    entry.gift(&words, &content).1.map(|line| ui.add(Text::small(line, p.muted)));
    entry.perks(&words, &content).map(|perks| ui.add(Text::small(perks, p.title).bold()));
}

fn show_open(ui: &mut Ui, entry: &Entry, preview: u32) {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let (sprite, is_complete) = (entry.gift(&words, &content).0, entry.percent >= 100);
    let exact = entry.detail.filter(|_| !is_complete).map(|(upgrade, funding)| (funding.paid, upgrade.need));
    let figures = match (exact, entry.backers) {
        (Some((paid, need)), _) => format!("{} / {}", words.number(paid), words.number(need)),
        (None, 0) => String::new(),
        (None, backers) => say!(words, "upgrader-built-by", count = backers),
    };
    let (rough, share) = (f32::from(entry.percent) / 100.0, |more: u32| {
        exact.map(|(paid, need)| (paid as f32 + more as f32) / need as f32)
    });
    let bar = Meter::new(
        ui.eased(("row", entry.key), share(0).unwrap_or(rough), 0.4),
        if is_complete { p.complete } else { p.bar },
        22.0,
    )
    .ahead(share(preview).unwrap_or(0.0), p.button_lip)
    .note((preview > 0 && exact.is_some()).then(|| Text::small(format!("+{}", words.number(preview)), p.ink).bold()));
    ui.add(Icon::new(sprite, 72.0).in_pastel_slot(usize::from(entry.key.slot) + 4));
    ui.line_end(|ui| {
        ui.column_of(72.0, |ui| {
            if is_complete {
                ui.add(Icon::new("tick", 72.0).tall(38.0));
                ui.add(Text::body(words.percent(1, 0), p.complete_text).bold().center());
            } else {
                ui.add(Text::figure(words.percent(rough, 0), p.title).center());
            }
        });
        ui.column(|ui| {
            ui.pair(Text::heading(&entry.name, p.ink), Text::small(figures, p.muted));
            show_gift(ui, entry);
            ui.add_space(2.0);
            ui.add(bar);
        });
    });
}
