//! The picture of the world: a label for each place, with whoever is there sitting on it.

use super::{MapView, Reading};
use crate::client::scene::Face;
use crate::client::ui::prelude::*;
use crate::rules::ids::RoomId;

pub(super) const AREA: Rect = Rect { min: Pos2::ZERO, max: pos2(760.0, 480.0) };
/// Any more at one place are only counted.
const MOST_SEATED: usize = 3;
const SEAT_WIDTH: f32 = 26.0;

pub(super) fn show(ui: &mut Ui, view: &MapView, reading: &mut Reading) {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let easel = Easel::picture(ui, AREA.size(), &words.get("map-title"));
    easel.icon("world_map", AREA);
    easel.outline(AREA.expand(3.0), 8, 5, p.ink);
    for (id, room, (x, y)) in content.rooms.iter().filter_map(|(id, room)| Some((*id, room, room.on_map?))) {
        let is_open = view.open.contains(&id);
        let (status, badge) = if is_open { describe(ui, id, view) } else { (words.get("map-locked"), Some("padlock")) };
        let lines = [Text::small(&room.name, p.ink).bold(), Text::caption(status, p.muted)]
            .map(|line| line.center().wrap_at(150));
        let [name, status] = lines.each_ref().map(|line| easel.measure(line));
        let size = vec2(name.x.max(status.x) + 24.0, name.y + status.y + 6.0);
        let label =
            Align2::CENTER_TOP.anchor_size(pos2(x.clamp(size.x / 2.0, AREA.right() - size.x / 2.0), y + 22.0), size);
        let spot = easel.hotspot(ui, label, &room.name, view.mark_of(view.room) == Some(id));
        if spot.is_chosen {
            (reading.place, reading.friend) = (Some(id), None);
        }
        let fill = if is_open { p.cream } else { p.locked_row };
        easel.plate(label, 10, if spot.is_lit { p.white } else { fill }, p.ink);
        if reading.place == Some(id) {
            easel.ring(label, 10);
        }
        for (line, y) in
            lines.into_iter().zip([label.top() + 4.0 + name.y / 2.0, label.bottom() - 3.0 - status.y / 2.0])
        {
            easel.text(label.center().x, y, line);
        }
        if let Some(sprite) = badge {
            easel.icon(sprite, Rect::from_center_size(label.right_top() + vec2(2.0, -2.0), vec2(22.0, 22.0)));
        }
        seat_slimes(ui, &easel, (id, label), view, reading);
    }
}

/// The player hops on a label's corner, and friends sit along its top. The chosen one comes first, and hops too.
fn seat_slimes(ui: &Ui, easel: &Easel, (place, label): (RoomId, Rect), view: &MapView, reading: &Reading) {
    let (p, hop) = (ui.palette(), 7.0 * (4.0 * ui.sway_seconds()).sin().abs());
    let is_here = |room| view.mark_of(room) == Some(place);
    let mut friends: Vec<_> = view.friends.iter().filter(|friend| friend.room.is_some_and(is_here)).collect();
    friends.sort_by_key(|friend| Some(friend.pid) != reading.friend);
    friends.truncate(MOST_SEATED);
    let mut seat = label.left_top() + vec2(40.0, 2.0);
    for friend in &friends {
        let (lift, face) = if Some(friend.pid) == reading.friend { (hop, Face::Joy) } else { (0.0, Face::Calm) };
        easel.slime(seat - vec2(0.0, lift), 0.55, friend.tint, friend.look, face);
        seat.x += SEAT_WIDTH;
    }
    let crowd: usize = view.crowds.iter().filter(|(room, _)| is_here(*room)).map(|(_, count)| *count as usize).sum();
    if let unseated @ 1.. = crowd.saturating_sub(friends.len() + usize::from(is_here(view.room))) {
        easel.text(seat.x - 8.0, seat.y - 20.0, Text::small(format!("+{unseated}"), p.ink).bold().halo(2, p.cream));
    }
    if is_here(view.room) {
        easel.slime(label.left_top() + vec2(4.0, 2.0 - hop), 0.85, view.tint, view.me.look, Face::Joy);
    }
}

/// A line on a place that is open, and a badge for it.
fn describe(ui: &Ui, room: RoomId, view: &MapView) -> (String, Option<&'static str>) {
    let (words, content) = (ui.words(), ui.content());
    let (done, all) = view.towns.tally(room, &content);
    match content.zone_in(room).map(|(id, zone)| (view.hero.progress(id, zone), zone)) {
        Some((progress, _)) if progress.cleared => (words.get("map-cleared"), Some("tick")),
        Some((_, zone)) if zone.rank > view.hero.best() => (say!(words, "map-needs-rank", rank = zone.rank), None),
        Some((progress, zone)) => (say!(words, "map-area", area = progress.area + 1, areas = zone.areas), None),
        None if all > 0 => (say!(words, "map-built", done = done, all = all), (done == all).then_some("tick")),
        None => (words.get("map-open"), None),
    }
}
