//! The upgrader's tabs, rows and pages.

use super::{Entry, Upgrader};
use crate::client::ui::prelude::*;
use crate::rules::ids::Category;
use crate::rules::upgrader::ROWS_PER_PAGE;

/// In the order of [`Category::ALL`].
pub(super) const TABS: [(&str, &str); 5] = [
    ("bubblegum_machine", "Town"),
    ("warp_center", "Warps"),
    ("outfit_shop", "Outfits"),
    ("hat_straw", "Accessories"),
    ("item_shop", "Items"),
];

pub(super) fn draw(
    mut c: Canvas,
    mut view: ResMut<Upgrader>,
    (towns, content, session): (Res<Towns>, Res<ActiveContent>, If<Res<Session>>),
) {
    c.begin_panel(&format!("{} Upgrader", content.room_name(view.town)), "star", rect(142, 80, 996, 566));
    let invest = if c.controls.on_gamepad {
        c.nav_hint(&[Nav::Confirm], "Invest")
    } else {
        (["1", "2", "3", "4"].map(String::from).to_vec(), "Invest")
    };
    c.panel_hints(&[c.nav_hint(&[Nav::NextTab], "Category"), invest]);
    if c.tabs(rect(163, 115, 642, 52), &TABS, &mut view.category) {
        view.page = 0;
        view.turn_page(&c.requests);
    }
    let list = rect(163, 179, 642, 392);
    let Some(has_more) = view.rows.poll(&c).map(|page| page.has_more) else {
        if view.rows.excuse(&mut c, list) {
            view.turn_page(&c.requests);
        }
        return;
    };
    let entries: Vec<_> =
        (0..ROWS_PER_PAGE).filter_map(|row| Some((row, view.entry(row, &towns, &content)?))).collect();
    let first_open = entries.iter().min_by_key(|(_, entry)| !entry.is_open()).map(|(row, _)| *row);
    let fresh_choice = view.preferred.take().or(first_open).filter(|_| view.chosen.is_none());
    for (row, entry) in &entries {
        let area = rect(list.left(), list.top() + 100.0 * *row as f32, list.width(), 92);
        if fresh_choice == Some(*row) {
            c.focus_here();
        }
        let hit = c.choice(area, view.chosen == Some(*row));
        if (hit.clicked || fresh_choice == Some(*row)) && view.chosen != Some(*row) {
            view.choose(*row, &c.requests);
        }
        if hit.focused && c.controls.take_nav(Nav::Confirm) {
            c.controls.press(Nav::Right);
        }
        let is_chosen = view.chosen == Some(*row);
        draw_row(&mut c, area, entry, is_chosen.then_some(view.preview), &towns, &content);
    }
    if entries.is_empty() {
        c.text(list.center().x, list.center().y, bold(18, c.palette().muted).center(), "Nothing to build here.");
    }
    // With the whole tree known, locked rows on later pages can be shown too.
    let slots =
        content.upgrades().filter(|(key, _)| (key.town, key.category) == (view.town, Category::ALL[view.category]));
    let pages = slots.map(|(key, _)| usize::from(key.slot).div_ceil(ROWS_PER_PAGE)).max().filter(|_| session.extended);
    let (has_more, before) = (pages.map_or(has_more, |pages| view.page + 1 < pages), view.page);
    view.page = before.saturating_add_signed(c.wheel(list).min(has_more.into()));
    if c.pager(pos2(list.center().x, 607.0), &mut view.page, pages, has_more) || view.page != before {
        view.turn_page(&c.requests);
    }
}

/// `preview` is None for a row that is not the chosen one.
fn draw_row(c: &mut Canvas, area: Rect, entry: &Entry, preview: Option<u32>, towns: &Towns, content: &ActiveContent) {
    let (p, tile, left, top) =
        (c.palette(), rect(area.left() + 11.0, area.top() + 10.0, 72, 72), area.left() + 98.0, area.top());
    let gift = entry.detail.map(|(upgrade, _)| content.gift(upgrade));
    if entry.is_locked {
        c.row(area, Row::Locked, preview.is_some());
        c.fill(tile, 11, p.track.lerp_to_gamma(p.locked_row, 0.5));
        c.icon("padlock", tile.shrink(14.0));
        let opener = content.opener_of(entry.key).filter(|_| entry.detail.is_some());
        c.text(
            left,
            top + 24.0,
            bold(19, p.muted).fit(520),
            entry.detail.map_or("Locked".into(), |(upgrade, _)| format!("Locked: {}", upgrade.name)),
        );
        c.text(left, top + 48.0, body(13.5, p.muted).fit(520), gift.map(|(_, line)| line).unwrap_or_default());
        c.text(
            left,
            top + 69.0,
            bold(13.5, p.warning).fit(520),
            format!("Finish {} to open it", opener.map_or("another upgrade", |it| &it.name)),
        );
        return;
    }
    let (is_complete, bar) = (entry.percent >= 100, rect(left, top + 57.0, 446, 22));
    c.row(area, if is_complete { Row::Complete } else { Row::Plain }, preview.is_some());
    c.tile(
        tile,
        gift.as_ref().map_or(TABS[entry.key.category as usize].0, |(sprite, _)| sprite),
        usize::from(entry.key.slot) + 4,
    );
    let figures = match (entry.detail, towns.backers(entry.key)) {
        (Some((upgrade, funding)), _) if !is_complete => {
            format!("{} / {}", grouped(funding.paid.into()), grouped(upgrade.need.into()))
        }
        (_, 0) => String::new(),
        (_, 1) => "Built by 1 neighbour".into(),
        (_, backers) => format!("Built by {backers} neighbours"),
    };
    let width = c.text(bar.right(), top + 22.0, body(13.5, p.muted).right(), figures);
    c.text(
        left,
        top + if gift.is_some() { 21.0 } else { 30.0 },
        bold(19, p.ink).fit(bar.width() - width - 10.0),
        &entry.name,
    );
    c.text(left, top + 43.0, body(13, p.muted).fit(bar.width()), gift.map(|(_, line)| line).unwrap_or_default());
    let exact =
        entry.detail.filter(|_| !is_complete).map(|(upgrade, funding)| (funding.paid as f32, upgrade.need as f32));
    let fraction =
        c.eased(("row", entry.key), exact.map_or(f32::from(entry.percent) / 100.0, |(paid, need)| paid / need), 0.4);
    let promised = exact.map_or(0.0, |(paid, need)| (paid + preview.unwrap_or(0) as f32) / need).min(1.0);
    c.bar_with_preview(bar, fraction, promised, if is_complete { p.complete } else { p.bar });
    if let Some(amount @ 1..) = preview.filter(|_| exact.is_some()) {
        c.text(
            (bar.left() + bar.width() * promised + 10.0).clamp(bar.left() + 30.0, bar.right() - 56.0),
            bar.center().y,
            bold(13, p.ink),
            format!("+{}", grouped(amount.into())),
        );
    }
    let x = area.right() - 49.0;
    if is_complete {
        c.icon("tick", rect(x - 19.0, top + 16.0, 38, 38));
        c.text(x, top + 68.0, bold(15, p.complete_text).center(), "100%");
    } else {
        c.text(x, area.center().y, bold(25, p.title).center(), format!("{}%", entry.percent));
    }
}
