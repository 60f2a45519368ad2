//! The cards at the top right: what the town, the zone or the dungeon is about, and what to do next.

use super::MARGIN;
use crate::client::scene::{Lap, View};
use crate::client::ui::prelude::*;
use crate::rules::catalog::Rgb;
use crate::rules::catalog::{Tier, Zone};
use crate::rules::dungeon::{Chamber, Run};

pub(super) const CARD_WIDTH: f32 = 282.0;
const CARD_HEIGHT: f32 = 82.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CardsBottom>().add_systems(DrawUi, (draw_cards, draw_lap).in_set(UiSystems::Hud));
}

/// Where the cards end, and so toasts begin.
#[derive(Resource, Default)]
pub(super) struct CardsBottom(pub f32);

fn draw_cards(
    mut c: Canvas,
    (here, towns, mine, content): (Res<Here>, Res<Towns>, Res<Adventure>, Res<ActiveContent>),
    session: Res<Session>,
    mut bottom: ResMut<CardsBottom>,
) {
    let window = c.begin_hud("goals");
    let (p, mut next) = (c.palette(), rect(window.right() - MARGIN - CARD_WIDTH, 21, CARD_WIDTH, CARD_HEIGHT));
    let mut advance = |height: f32| {
        let card = next.with_max_y(next.top() + height);
        next = next.translate(vec2(0.0, height + 10.0));
        card
    };
    if let Some(run) = &mine.dungeon {
        draw_dungeon(&mut c, advance(200.0), run, &content.room_name(here.room()));
    } else if let Some((id, zone)) = content.zone_in(here.room()).filter(|_| session.extended) {
        draw_zone(&mut c, advance(CARD_HEIGHT), (id, zone), &mine, &content);
    } else if let Some((key, upgrade, funding)) = towns.goal(mine.journal.pinned, here.room(), &content) {
        let (card, percent) = (advance(CARD_HEIGHT), funding.percent(upgrade.need));
        let caption = if mine.journal.pinned == Some(key) { "PINNED GOAL" } else { "TOWN GOAL" };
        heading(&mut c, card, content.gift(upgrade).0, caption, &upgrade.name);
        c.bar(
            rect(card.left() + 76.0, card.top() + 54.0, 146, 15),
            c.eased(key, f32::from(percent) / 100.0, 0.4),
            p.bar,
        );
        c.text(card.right() - 12.0, card.top() + 61.0, bold(15, p.title).right(), format!("{percent}%"));
    }
    if let Some(goal) = mine.journal.next_goal(&content).filter(|_| session.extended && !session.sandbox) {
        let card = advance(CARD_HEIGHT + 10.0);
        let caption = if goal.reach > 1 {
            format!("NEXT: {} / {}", grouped(mine.journal.stat(goal.stat)), grouped(goal.reach))
        } else {
            "NEXT".into()
        };
        heading(&mut c, card, &goal.sprite, &caption, &goal.name);
        c.text(
            card.left() + 76.0,
            card.top() + 67.0,
            body(12.5, p.muted).wrap(196, 2),
            c.controls.spell_out(&goal.about, &c.settings),
        );
    }
    bottom.0 = next.top();
}

fn heading(c: &mut Canvas, card: Rect, sprite: &str, caption: &str, title: &str) {
    let (p, tile) = (c.palette(), rect(card.left() + 11.0, card.top() + 11.0, 56, card.height() - 22.0));
    c.card(card, 16);
    c.fill(tile, 11, p.parchment);
    c.icon(sprite, tile.shrink(4.0));
    c.text(card.left() + 76.0, card.top() + 19.0, bold(11.5, p.warning).fit(196), caption);
    c.text(card.left() + 76.0, card.top() + 38.0, bold(16.5, p.ink).fit(196), title);
}

fn draw_zone(c: &mut Canvas, card: Rect, (id, zone): (&String, &Zone), mine: &Adventure, content: &ActiveContent) {
    let (p, progress, needed) = (c.palette(), mine.hero.progress(id, zone), content.hero.kills_per_boss);
    let title = match progress.next_tier(zone, &content.hero) {
        _ if mine.hero.rank < zone.rank => format!("Needs {} PR to fight here", zone.rank),
        Tier::Ordinary => format!("{} / {needed} to the boss", progress.kills),
        _ => "The boss is here!".into(),
    };
    let caption = format!(
        "{} {} OF {}{}",
        zone.name.to_uppercase(),
        progress.area + 1,
        zone.areas,
        if progress.cleared { ", CLEARED" } else { "" }
    );
    heading(c, card, content.monsters.get(&zone.boss).map_or("icon_skull", |boss| &boss.sprite), &caption, &title);
    let pips = needed.min(10);
    for pip in 0..pips {
        let area = rect(card.left() + 76.0 + 19.4 * pip as f32, card.top() + 54.0, 17.5, 15);
        c.fill(
            area,
            5,
            if u64::from(pip) * u64::from(needed) < u64::from(progress.kills) * u64::from(pips) {
                p.bar
            } else {
                p.track
            },
        );
        c.outline(area, 5, 1.5, p.ink);
    }
}

fn draw_dungeon(c: &mut Canvas, card: Rect, run: &Run, name: &str) {
    let (p, board) = (c.palette(), card.shrink(12.0).with_min_y(card.top() + 36.0));
    c.card(card, 16);
    c.text(board.left(), card.top() + 20.0, bold(15, p.ink).fit(150), name);
    c.amount(
        board.right(),
        card.top() + 20.0,
        if run.has_key() { "key" } else { "padlock" },
        bold(13, p.muted),
        if run.has_key() { "Key found" } else { "No key" },
    );
    c.fill(board, 10, p.night);
    let known: Vec<_> = run.cells.iter().enumerate().filter(|(_, cell)| run.is_revealed(cell)).collect();
    let grid = |at: (u8, u8)| pos2(at.0.into(), at.1.into());
    let extent = Rect::from_points(&known.iter().map(|(_, cell)| grid(cell.at)).collect::<Vec<_>>());
    let pitch = ((board.size() - vec2(8.0, 8.0)) / (extent.size() + vec2(1.0, 1.0))).min_elem().min(36.0);
    let centre = |at| board.center() + (grid(at) - extent.center()) * pitch;
    for (_, cell) in known.iter().filter(|(_, cell)| cell.cleared) {
        known
            .iter()
            .filter(|(_, other)| other.adjoins(cell.at))
            .for_each(|(_, other)| c.line(&[centre(cell.at), centre(other.at)], pitch / 7.0, p.wood));
    }
    for (index, cell) in known {
        let area = Rect::from_center_size(centre(cell.at), vec2(pitch, pitch) * 0.78);
        c.fill(
            area,
            pitch / 6.0,
            if index == run.here {
                p.button
            } else if cell.cleared {
                p.wood
            } else {
                p.night_selected
            },
        );
        match cell.chamber {
            _ if index == run.here => {
                c.slime(area.center_bottom() - vec2(0.0, pitch / 9.0), pitch / 76.0, Rgb::WHITE, default(), default())
            }
            Chamber::Boss => c.icon("icon_skull", area.shrink(1.5)),
            Chamber::Elite if !cell.cleared => c.icon("key", area.shrink(1.5)),
            Chamber::Treasure => c.icon(if cell.cleared { "chest_open" } else { "chest" }, area.shrink(1.5)),
            _ if !cell.cleared => {
                _ = c.text(area.center().x, area.center().y, bold(pitch * 0.5, p.night_muted).center(), "?")
            }
            _ => {}
        }
    }
}

fn draw_lap(mut c: Canvas, lap: If<Res<Lap>>, content: Res<ActiveContent>, view: Res<View>) {
    let (window, p) = (c.begin_hud("lap"), c.palette());
    let Some(race) = content.races.get(&lap.race) else { return };
    let card = Rect::from_center_size(pos2(window.center().x, 128.0), vec2(230.0, 58.0));
    c.card(card, 20);
    c.text(card.left() + 22.0, card.center().y, bold(27, p.ink), format!("{:.2}", lap.seconds()));
    c.amount(
        card.right() - 18.0,
        card.center().y,
        "checkpoint",
        bold(18, p.title),
        &format!("{} / {}", lap.passed, race.checkpoints.len()),
    );
    if lap.seconds() < 0.5 {
        let call = if lap.is_running() { "GO!".into() } else { format!("{:.0}", (lap.countdown / 0.8).ceil()) };
        c.text(window.center().x, window.center().y - 40.0, bold(68, p.button).center().halo(6, p.ink), call);
    }
    if let Some(&(x, y)) =
        race.checkpoints.get(lap.passed).filter(|(x, _)| !(view.area.min.x..view.area.max.x).contains(x))
    {
        c.begin_room("hoop", &view);
        let (edge, way) =
            if x < view.area.min.x { (view.area.min.x + 40.0, -1.0) } else { (view.area.max.x - 40.0, 1.0) };
        c.dot(pos2(edge, y.max(260.0)), 22, p.button, p.ink);
        c.chevron(pos2(edge, y.max(260.0)), vec2(way, 0.0), 9.0, p.ink);
    }
}
