//! The sandbox's debug menu.

use crate::client::model::GoTo;
use crate::client::ui::prelude::*;
use crate::protocol::{DebugCommand, Secret};
use crate::rules::slime::Place;

const ROOMS_PER_PAGE: usize = 21;

pub(super) fn plugin(app: &mut App) {
    Panel::Debug.draw_with(app, draw);
}

fn draw(mut c: Canvas, content: Res<ActiveContent>, mut page: Local<usize>) {
    let (p, list) = (c.palette(), rect(560, 154, 580, 400));
    c.begin_panel("Sandbox Tools", "star", rect(120, 90, 1040, 546));
    c.usual_hints(None);
    let town_hours = |hours: f64| DebugCommand::SkipSeconds((hours * 60.0 * content.game.day_minutes / 24.0) as u32);
    let favours = [
        ("Grant 100,000 points", DebugCommand::Points(100_000)),
        ("Grant 10 ranks", DebugCommand::Ranks(10)),
        ("Grant 10 levels", DebugCommand::Levels(10)),
        ("Grant new gear", DebugCommand::Gear),
        ("Trigger Blacksmith Discovery", DebugCommand::Discover(Secret::Blacksmith)),
        ("Trigger Haven Discovery", DebugCommand::Discover(Secret::Haven)),
        ("Fund every upgrade", DebugCommand::FundTowns),
        ("Skip 4 town hours", town_hours(4.0)),
        ("Skip a real day", DebugCommand::SkipSeconds(24 * 60 * 60)),
    ];
    for (row, (label, favour)) in (0..).zip(favours) {
        if c.button(rect(140, 126 + 55 * row, 390, 47), Button::new(label)) {
            c.requests.ask(request::Cheat { favour });
            if matches!(favour, DebugCommand::Discover(_) | DebugCommand::SkipSeconds(_) | DebugCommand::FundTowns) {
                c.commands.trigger(Panel::Closed.open());
            }
        }
    }
    c.text(list.left(), 134, bold(17, p.ink), "Go to a room");
    let mut rooms: Vec<_> = content.rooms.iter().collect();
    rooms.sort_by_key(|(_, room)| room.scenery.is_none());
    let shown = c.paged(list, pos2(850.0, 592.0), &mut page, rooms.len(), ROOMS_PER_PAGE);
    for (index, (id, room)) in (0..).zip(&rooms[shown]) {
        if c.button(
            rect(560 + 196 * (index % 3), 154 + 57 * (index / 3), 188, 50),
            Button::new(&room.name).caption(id.to_string()).face(p.parchment),
        ) {
            c.commands.trigger(GoTo(Place::on_ground(**id, room.width / 2.0 - 100.0)));
            c.commands.trigger(Panel::Closed.open());
        }
    }
}
