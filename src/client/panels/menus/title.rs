//! The title screen, over the home town at golden hour.

use super::start::Worlds;
use crate::client::session::Connect;
use crate::client::ui::prelude::*;
use crate::client::{Destination, Launch};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        DrawUi,
        draw.in_set(UiSystems::Panel).run_if(in_state(Screen::Title).and_then(in_state(Panel::Closed))),
    );
}

fn draw(mut c: Canvas, mut worlds: ResMut<Worlds>, launch: Res<Launch>, mut exit: MessageWriter<AppExit>) {
    c.begin_modal("title", 0.0);
    let p = c.palette();
    let mut left = 640.0 - c.measure(bold(92, p.ink), "Slimeforge").x / 2.0;
    let letters: Vec<_> = ("Slimeforge".chars().enumerate())
        .map(|(index, letter)| {
            let y = 104.0
                + if c.settings.reduced_motion { 0.0 } else { 5.0 * (2.0 * c.seconds() - 0.6 * index as f32).sin() };
            let width = c.measure(bold(92, p.ink), &letter.to_string()).x;
            left += width;
            (left - width, y, letter.to_string(), if index < 5 { p.mint } else { p.button })
        })
        .collect();
    for (x, y, letter, _) in &letters {
        c.text(*x, *y + 3.0, bold(92, p.ink).halo(9, p.ink), letter);
    }
    for (x, y, letter, fill) in &letters {
        c.text(*x, *y, bold(92, *fill), letter);
    }
    c.text(640, 186, bold(21, p.cream).center().halo(3, p.ink), "A cosy town that slimes build together");

    let last =
        c.settings.last_world.clone().filter(|name| worlds.names.contains(name)).or(worlds.names.first().cloned());
    let card = rect(890, 232, 340, 396);
    c.wooden_frame(card, 8.0, p.cream);
    let slot = |row: i32, column: i32, columns: i32| rect(910 + 155 * column, 252 + 60 * row, 155 * columns - 10, 52);
    let start = |c: &mut Canvas, destination| {
        c.commands.trigger(Connect { destination, name: launch.name.clone(), for_friends: false })
    };
    let button = last.as_ref().map_or_else(
        || Button::new("Continue").unless(Some("No world yet")),
        |name| Button::new("Continue").caption(name),
    );
    if let (true, Some(name)) = (c.button(slot(0, 0, 2), button), last.clone()) {
        start(&mut c, Destination::World(name));
    }
    if last.is_none() {
        c.start_here();
    }
    let quiet = |label| Button::new(label).face(p.parchment);
    if c.button(slot(1, 0, 2), Button::new("New world")) {
        c.commands.trigger(Panel::NewWorld.open());
    }
    let worldless = || last.is_none().then_some("No world yet");
    for (column, label, is_hosting) in [(0, "Host", true), (1, "Worlds", false)] {
        if c.button(slot(2, column, 1), quiet(label).unless(worldless())) {
            worlds.is_hosting = is_hosting;
            c.commands.trigger(Panel::Worlds.open());
        }
    }
    if c.button(slot(3, 1, 1), quiet("Sandbox")) {
        start(&mut c, Destination::Sandbox);
    }
    for (area, label, panel) in [
        (slot(3, 0, 1), "Join", Panel::Join),
        (slot(4, 0, 1), "Settings", Panel::Settings),
        (slot(4, 1, 1), "Mods", Panel::Mods),
    ] {
        if c.button(area, quiet(label)) {
            c.commands.trigger(panel.open());
        }
    }
    if c.button(slot(5, 0, 2), quiet("Quit")) {
        exit.write(AppExit::Success);
    }
    c.text(16, 704, bold(12, p.cream).halo(2, p.ink), concat!("Version ", env!("CARGO_PKG_VERSION")));
}
