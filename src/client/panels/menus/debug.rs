//! The sandbox's debug menu.

use crate::client::model::GoTo;
use crate::client::ui::prelude::*;
use crate::protocol::{DebugCommand, Secret};
use crate::rules::festival::FestivalOrder;
use crate::rules::place::Place;

impl Panel {
    pub(crate) const DEBUG: Self = Self::new("debug", |app| Self::DEBUG.draw_with(app, run));
}

enum DebugAction {
    Command(DebugCommand),
    Festive(FestivalOrder),
    Go(Place),
    Edit,
}

fn run(mut gui: Gui, requests: Requests, mut commands: Commands) {
    match gui.show(show) {
        Some(DebugAction::Command(command)) => {
            requests.ask(request::Cheat { favour: command });
            if matches!(command, DebugCommand::Discover(_) | DebugCommand::SkipSeconds(_) | DebugCommand::FundTowns) {
                commands.trigger(Panel::CLOSED.open());
            }
        }
        Some(DebugAction::Festive(order)) => {
            requests.ask(request::Festive { order });
            commands.trigger(Panel::CLOSED.open());
        }
        Some(DebugAction::Go(place)) => {
            commands.trigger(GoTo(place));
            commands.trigger(Panel::CLOSED.open());
        }
        Some(DebugAction::Edit) => commands.trigger(Panel::EDITOR.open()),
        None => {}
    }
}

fn show(ui: &mut Ui) -> Option<DebugAction> {
    let (p, words, content, mut action) = (ui.palette(), ui.words(), ui.content(), None);
    let town_hours = |hours: f64| DebugCommand::SkipSeconds((hours * 60.0 * content.game.day_minutes / 24.0) as u32);
    let tools = [
        ("debug-points", DebugCommand::Points(100_000)),
        ("debug-ranks", DebugCommand::Ranks(10)),
        ("debug-levels", DebugCommand::Levels(10)),
        ("debug-gear", DebugCommand::Gear),
        ("debug-blacksmith", DebugCommand::Discover(Secret::Blacksmith)),
        ("debug-haven", DebugCommand::Discover(Secret::Haven)),
        ("debug-fund", DebugCommand::FundTowns),
        ("debug-hours", town_hours(4.0)),
        ("debug-day", DebugCommand::SkipSeconds(24 * 60 * 60)),
    ];
    let mut rooms: Vec<_> = content.rooms.iter().collect();
    rooms.sort_by_key(|(_, room)| room.scenery.is_none());
    Dialog::new(words.get("debug-title"), "star", 1040.0).height(546.0).usual_hints(ui, None).show(ui, |ui| {
        let [mut left, mut right] = ui.split([Width::Fixed(360.0), Width::Rest]);
        for (line, command) in tools {
            if Button::new(words.get(line)).height(47.0).pressed(&mut left) {
                action = Some(DebugAction::Command(command));
            }
        }
        if Button::new(words.get("editor-title")).icon("hammer").face(p.mint).height(47.0).pressed(&mut right) {
            action = Some(DebugAction::Edit);
        }
        let festive =
            [("festival-begin", FestivalOrder::Begin { kind: None }), ("festival-call", FestivalOrder::CallGiant)];
        right.grid(2, festive, |ui, (line, order)| {
            if Button::new(words.get(line)).height(47.0).pressed(ui) {
                action = Some(DebugAction::Festive(order));
            }
        });
        right.add(Text::strong(words.get("debug-rooms"), p.ink));
        Scroll::new("rooms").show(&mut right, |ui| {
            ui.grid(3, rooms, |ui, (id, room)| {
                if Button::new(&room.name).caption(id.to_string()).face(p.parchment).height(49.0).pressed(ui) {
                    action = Some(DebugAction::Go(Place::on_ground(*id, room.width / 2.0 - 100.0)));
                }
            });
        });
        action
    })
}
