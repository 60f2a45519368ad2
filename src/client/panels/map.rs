//! The world, and how much of it is funded.

use crate::client::model::GoTo;
use crate::client::scene::Face;
use crate::client::ui::prelude::*;
use crate::rules::catalog::{Rgb, Room, Use};
use crate::rules::hero::Hero;
use crate::rules::ids::RoomId;
use crate::rules::warp::WarpKey;

const MAP: Rect = Rect { min: Pos2::ZERO, max: pos2(760.0, 480.0) };

impl Panel {
    pub(crate) const MAP: Self =
        Self::new("map", |app| Self::MAP.draw_with(app, run)).with_shortcut(Action::Map, "icon_map");
}

struct MapView<'a> {
    room: RoomId,
    me: &'a Me,
    tint: Rgb,
    hero: &'a Hero,
    towns: &'a Towns,
}

struct GoHome;

fn run(
    mut gui: Gui,
    (here, me, mine, roster): (Res<Here>, Res<Me>, Res<Adventure>, Res<Roster>),
    (towns, content): (Res<Towns>, Res<ActiveContent>),
    mut commands: Commands,
) {
    let view = MapView {
        room: here.room(),
        me: &me,
        tint: roster.tint(me.pid, &me.name, &content),
        hero: &mine.hero,
        towns: &towns,
    };
    if let Some(GoHome) = gui.show(|ui| show(ui, &view)) {
        commands.trigger(GoTo::home(&content));
        commands.trigger(Panel::CLOSED.open());
    }
}

fn show(ui: &mut Ui, view: &MapView) -> Option<GoHome> {
    let (words, content) = (ui.words(), ui.content());
    let open = content.reachable(|key: WarpKey| view.towns.awaited(key.effect(), &content).is_none());
    let is_open = |room| open.contains(&room);
    Dialog::new(words.get("map-title"), "icon_map", 1120.0).height(534.0).usual_hints(ui, None).show(ui, |ui| {
        let [mut map, mut side] = ui.split([Width::Fixed(MAP.width()), Width::Rest]);
        paint_map(&mut map, view, is_open);
        Surface::inset(&side).fill(&mut side, |ui| {
            let (home, mut is_pressed) = (Button::new(words.get("map-go-home")).icon("signpost").start(true), false);
            let mut above = ui.footer(|ui| is_pressed = home.pressed(ui));
            Scroll::new("progress").show(&mut above, |ui| show_progress(ui, view.towns, is_open));
            is_pressed.then_some(GoHome)
        })
    })
}

fn show_progress(ui: &mut Ui, towns: &Towns, is_open: impl Fn(RoomId) -> bool) {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    for town in content.towns.keys() {
        let (done, all) = towns.tally(*town, &content);
        ui.pair(
            Text::strong(words.room(&content, *town), p.ink),
            Text::small(say!(words, "map-built", done = done, all = all), p.title).bold(),
        );
        ui.add(Meter::new(done as f32 / all.max(1) as f32, if done == all { p.complete } else { p.bar }, 15.0));
        ui.add_space(ui.space().tight);
    }
    let warps = content.warps().filter(|(key, _)| is_open(key.center));
    for (to, (key, upgrade)) in
        warps.filter_map(|(key, warp)| Some((warp.to.room, towns.awaited(key.effect(), &content)?)))
    {
        ui.line(48.0, |ui| {
            let left = towns.funding(key).unwrap_or_default().remaining(upgrade.need);
            ui.add(Icon::new(content.emblem(to), 48.0).in_pastel_slot(to.0.into()));
            ui.column(|ui| {
                ui.add(Text::body(&upgrade.name, p.ink).bold());
                ui.add(Text::small(say!(words, "map-to-go", points = left), p.muted));
            });
        });
    }
}

fn paint_map(ui: &mut Ui, view: &MapView, is_open: impl Fn(RoomId) -> bool) {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let easel = Easel::picture(ui, MAP.size(), &words.get("map-title"));
    easel.icon("world_map", MAP);
    easel.outline(MAP.expand(3.0), 8, 5, p.ink);
    let is_marked = content.rooms.get(&view.room).is_some_and(|room| room.on_map.is_some());
    // A room that has no mark counts as part of the one that leads to it, directly or through one other.
    let leads_here = |room: &Room| {
        let between = exits(room).filter_map(|id| content.rooms.get(&id)).filter(|it| it.on_map.is_none());
        between.chain([room]).flat_map(exits).any(|id| id == view.room)
    };
    for (id, room, (x, y)) in content.rooms.iter().filter_map(|(id, room)| Some((*id, room, room.on_map?))) {
        let (status, badge) =
            if is_open(id) { describe(ui, id, view) } else { (words.get("map-locked"), Some("padlock")) };
        let lines = [Text::small(&room.name, p.ink).bold(), Text::caption(status, p.muted)]
            .map(|line| line.center().wrap_at(150));
        let [name, status] = lines.each_ref().map(|line| easel.measure(line));
        let size = vec2(name.x.max(status.x) + 24.0, name.y + status.y + 6.0);
        let label =
            Align2::CENTER_TOP.anchor_size(pos2(x.clamp(size.x / 2.0, MAP.right() - size.x / 2.0), y + 22.0), size);
        easel.plate(label, 10, if is_open(id) { p.cream } else { p.locked_row }, p.ink);
        for (line, y) in
            lines.into_iter().zip([label.top() + 4.0 + name.y / 2.0, label.bottom() - 3.0 - status.y / 2.0])
        {
            easel.text(label.center().x, y, line);
        }
        if let Some(sprite) = badge {
            easel.icon(sprite, Rect::from_center_size(label.right_top() + vec2(2.0, -2.0), vec2(22.0, 22.0)));
        }
        if id == view.room || (!is_marked && leads_here(room)) {
            let hop = 7.0 * (4.0 * ui.sway_seconds()).sin().abs();
            easel.slime(label.left_top() + vec2(4.0, 2.0 - hop), 0.85, view.tint, view.me.look, Face::Joy);
        }
    }
}

fn exits(room: &Room) -> impl Iterator<Item = RoomId> {
    let doors = room.things.values().filter_map(|thing| match thing.does {
        Some(Use::Door { room, .. }) => Some(room),
        _ => None,
    });
    doors.chain(room.left).chain(room.right)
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
