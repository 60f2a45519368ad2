//! The chosen upgrade: what it still needs, the four amounts, and who has given most.

use super::list::TABS;
use super::{Entry, Upgrader};
use crate::client::panels::waiting::shortfall;
use crate::client::ui::prelude::*;
use crate::rules::upgrader::AMOUNTS;

pub(super) fn draw(
    mut c: Canvas,
    mut view: ResMut<Upgrader>,
    (me, mine, towns, content): (Res<Me>, Res<Adventure>, Res<Towns>, Res<ActiveContent>),
) {
    let (p, side, window) = (c.palette(), rect(823, 115, 296, 512), rect(835, 126, 272, 142));
    c.inset(side);
    view.preview = 0;
    let Some(entry) = view.chosen.and_then(|row| view.entry(row, &towns, &content)) else {
        return c.tinted_icon("upgrader", side.shrink(60.0), Color32::from_white_alpha(110));
    };
    view.investing.poll(&c);
    let told = view.remaining.poll(&c).copied();
    if view.remaining.is_overdue() || view.investing.is_overdue() {
        let retry = if view.remaining.is_overdue() {
            view.remaining.excuse(&mut c, side)
        } else {
            view.investing.excuse(&mut c, side)
        };
        if retry {
            view.investing = default();
            view.refresh(&c.requests);
        }
        return;
    }
    let remaining = entry.detail.map(|(upgrade, funding)| funding.remaining(upgrade.need)).or(told);
    c.gradient(
        window,
        12.0,
        color(content.sky.golden.sky.0).lerp_to_gamma(p.lump, 0.5),
        color(content.sky.golden.sky.2),
    );
    c.outline(window, 12, 2, p.ink);
    c.icon(entry.detail.map_or(TABS[view.category].0, |(upgrade, _)| content.gift(upgrade).0), rect(846, 138, 88, 120));
    let note = rect(942, 150, 154, 94);
    c.plate(note, 12, p.cream, p.ink);
    let (caption, figure) = match remaining {
        _ if entry.percent == 100 => ("Funded!", "Done".into()),
        Some(points) => ("Still needed", grouped(points.into())),
        None => ("Processing", "...".into()),
    };
    c.text(note.center().x, 169, body(14, p.muted).center(), caption);
    let pen = bold(26, p.ink).fit(104);
    c.amount(
        note.center().x + c.measure(pen, &figure).x / 2.0 + 18.0,
        197,
        if entry.percent == 100 { "tick" } else { "coin" },
        pen,
        &figure,
    );
    c.text(
        note.center().x,
        227,
        body(12, p.muted).center().fit(140),
        entry.detail.map_or(entry.name.as_str(), |(upgrade, _)| &upgrade.name),
    );

    c.text(837, 289, bold(17, p.ink), "Invest");
    let left = c.amount(1105, 289, "coin", bold(17, p.ink), &grouped(me.points().into()));
    c.text(left - 6.0, 290, body(13, p.muted).right(), "You have");
    draw_amounts(&mut c, &mut view, &entry, remaining, me.points());
    c.line(&[pos2(837.0, 430.0), pos2(1105.0, 430.0)], 2, p.sand);
    if entry.detail.is_none() {
        c.text(
            971,
            520,
            body(14, p.muted).center().wrap(250, 4),
            "Everyone's points pool here, and what is funded stays funded.",
        );
        return;
    }
    c.text(837, 453, bold(17, p.ink), "Top contributors");
    let is_pinned = mine.journal.pinned == Some(entry.key);
    let pin = Button::new(if is_pinned { "Unpin" } else { "Pin" }).icon("icon_pin").face(p.cream);
    if entry.is_open() && c.button(rect(1017, 437, 90, 32), pin) {
        c.requests.ask(request::Pin { upgrade: (!is_pinned).then_some(entry.key) });
    }
    c.standings(
        rect(835, 476, 272, 144),
        &view.contributors,
        &me.name,
        |points| grouped(points as u64),
        "Be the first to chip in!",
    );
}

fn draw_amounts(c: &mut Canvas, view: &mut Upgrader, entry: &Entry, remaining: Option<u32>, wallet: u32) {
    // The community server would take a second amount in full before the first shows in what remains.
    let is_busy = entry.detail.is_none() && (view.investing.is_owed() || view.remaining.is_owed());
    for (index, amount) in AMOUNTS.into_iter().enumerate() {
        let refusal = match remaining {
            _ if entry.is_locked => Some("Locked".into()),
            _ if !entry.is_open() => Some("Finished".into()),
            None => Some("Processing".into()),
            // The smallest amount must be able to finish any odd remainder.
            Some(left) if amount > left.max(AMOUNTS[0]) => Some("More than needed".into()),
            Some(left) => shortfall(amount.min(left.max(1)), wallet),
        };
        let area = rect(835 + 140 * (index as i32 % 2), 307 + 58 * (index as i32 / 2), 132, 50);
        let mut hit = c.stop(area);
        hit.clicked |= c.controls.take_key(&(index + 1).to_string());
        if refusal.is_none() && (hit.hovered || hit.focused) {
            view.preview = amount;
        }
        let button = Button::new(grouped(amount.into())).icon("coin").unless(refusal);
        if c.button_with(area, button, hit) && !is_busy {
            view.investing.expect_newer();
            c.requests.ask(request::Invest {
                town: view.town,
                category: view.category as u8,
                slot: entry.key.slot,
                code: index as u8 + 1,
            });
            c.commands.trigger(Burst::on_screen("bounty", area.center().x, area.top()));
        }
    }
}
