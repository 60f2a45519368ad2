//! The world, and how much of it is funded.

use crate::client::model::GoTo;
use crate::client::scene::Face;
use crate::client::ui::prelude::*;
use crate::rules::catalog::Room;
use crate::rules::catalog::Use;
use crate::rules::ids::RoomId;
use crate::rules::numbers::counted;
use crate::rules::warp::WarpKey;

const MAP: Rect = Rect { min: pos2(100.0, 128.0), max: pos2(860.0, 608.0) };

pub(super) fn plugin(app: &mut App) {
    Panel::Map.draw_with(app, draw);
}

fn draw(
    mut c: Canvas,
    (here, me, mine, roster): (Res<Here>, Res<Me>, Res<Adventure>, Res<Roster>),
    (towns, content): (Res<Towns>, Res<ActiveContent>),
) {
    let p = c.palette();
    c.begin_panel("The World", "icon_map", rect(80, 94, 1120, 534));
    c.usual_hints(None);
    c.icon("world_map", MAP);
    c.outline(MAP.expand(3.0), 8, 5, p.ink);
    let is_open = |key: WarpKey| towns.awaited(key.effect(), &content).is_none();
    let open = content.reachable(is_open);
    let leads_here = |room: &Room| {
        room.things.values().any(|thing| matches!(thing.does, Some(Use::Door { room, .. }) if room == here.room()))
    };
    let is_marked = content.rooms.get(&here.room()).is_some_and(|room| room.on_map.is_some());
    for (id, room, (x, y)) in content.rooms.iter().filter_map(|(id, room)| Some((*id, room, room.on_map?))) {
        let at = MAP.min + vec2(x, y);
        let (status, sprite) = describe(id, open.contains(&id), &mine, &towns, &content);
        let (name_pen, status_pen) = (bold(13, p.ink).center().fit(130), body(11, p.muted).center().fit(130));
        let width = c.measure(name_pen, &room.name).x.max(c.measure(status_pen, &status).x) + 18.0;
        let label = Rect::from_center_size(at + vec2(0.0, 40.0), vec2(width, 36.0));
        c.plate(label, 10, if open.contains(&id) { p.cream } else { p.locked_row }, p.ink);
        c.text(at.x, label.top() + 12.0, name_pen, &room.name);
        c.text(at.x, label.top() + 26.0, status_pen, status);
        if let Some(sprite) = sprite {
            c.icon(sprite, Rect::from_center_size(label.right_top(), vec2(22.0, 22.0)));
        }
        if id == here.room() || (!is_marked && leads_here(room)) {
            c.slime(
                label.left_top() + vec2(4.0, 2.0 - 7.0 * (4.0 * c.seconds()).sin().abs()),
                0.85,
                roster.tint(me.pid, &me.name, &content),
                me.look,
                Face::Joy,
            );
        }
    }
    c.inset(rect(878, 125, 304, 486));
    let mut y = 152.0;
    for town in content.towns.keys().take(3) {
        let (done, all) = towns.tally(*town, &content);
        c.text(894, y, bold(17, p.ink).fit(170), content.room_name(*town));
        c.text(1166, y, bold(14, p.title).right(), format!("{done} of {all} built"));
        c.bar(
            rect(894, y + 15.0, 272, 15),
            done as f32 / all.max(1) as f32,
            if done == all { p.complete } else { p.bar },
        );
        y += 58.0;
    }
    let closed = content
        .warps()
        .filter(|(key, _)| open.contains(&key.center))
        .filter_map(|(key, warp)| Some((warp.to.room, towns.awaited(key.effect(), &content)?)));
    for (to, (key, upgrade)) in closed.take(((540.0 - y) / 58.0) as usize) {
        c.tile(rect(894, y - 6.0, 48, 48), content.emblem(to), to.0.into());
        c.text(952, y + 7.0, bold(15, p.ink).fit(214), &upgrade.name);
        c.text(
            952,
            y + 28.0,
            body(13, p.muted).fit(214),
            format!(
                "{} to go",
                counted(towns.funding(key).unwrap_or_default().remaining(upgrade.need).into(), "point")
            ),
        );
        y += 58.0;
    }
    if c.button(rect(894, 550, 272, 48), Button::new("Go home, free").icon("signpost")) {
        c.commands.trigger(GoTo::home(&content));
        c.commands.trigger(Panel::Closed.open());
    }
}

/// A line on a place, and a badge for it.
fn describe(
    room: RoomId,
    is_open: bool,
    mine: &Adventure,
    towns: &Towns,
    content: &ActiveContent,
) -> (String, Option<&'static str>) {
    let (done, all) = towns.tally(room, content);
    match content.zone_in(room).map(|(id, zone)| (mine.hero.progress(id, zone), zone)) {
        _ if !is_open => ("Fund its warp".into(), Some("padlock")),
        Some((progress, _)) if progress.cleared => ("Cleared".into(), Some("tick")),
        Some((_, zone)) if zone.rank > mine.hero.rank => (format!("Fights from {} PR", zone.rank), None),
        Some((progress, zone)) => (format!("Area {} of {}", progress.area + 1, zone.areas), None),
        None if all > 0 => (format!("{done} of {all} built"), (done == all).then_some("tick")),
        None => ("Open".into(), None),
    }
}
