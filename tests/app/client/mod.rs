//! What of the real client takes more than `headless` offers: gamepads, sockets, settings files and layout.

mod bakery;
mod blacksmith;
mod comfort;
mod community;
mod editor;
mod first_release;
mod fishing;
mod input;
mod languages;
mod latency;
mod layout;
mod online;
mod plain_server;

use std::time::Duration;

use bevy::prelude::*;

use super::harness::write_mod;
use super::stories::screen::{MOMENT, PATIENCE, Seat};
use crate::client::{Launch, Panel};
use crate::headless::{Client, World, WorldBuilder};
use crate::rules::clock::TICK;
use crate::rules::ids::RoomId;

impl Seat {
    fn sandbox(room: Option<u16>, panel: Option<Panel>) -> Self {
        Self::at(World::builder().sandbox(), |launch| (launch.room, launch.panel) = (room.map(RoomId), panel))
    }

    /// A sandbox with a mod whose one content file is `ron`.
    fn modded(ron: &str, room: Option<u16>, panel: Option<Panel>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        write_mod(folder.path(), ron);
        Self::at(World::builder().sandbox().with_mod(folder.path()), |launch| {
            (launch.room, launch.panel) = (room.map(RoomId), panel)
        })
    }

    fn at(world: WorldBuilder, adjust: impl FnOnce(&mut Launch)) -> Self {
        let world = world.open().unwrap_or_else(|error| panic!("{error}"));
        let mut launch = world.launch("Pip");
        adjust(&mut launch);
        let mut seat = Self { world, pip: Client::start(launch) };
        seat.wait(1.2);
        seat
    }

    /// Clicks a control that has no text on it, by what a screen reader calls it.
    #[track_caller]
    fn click_described(&mut self, label: &str) {
        self.click_control(label);
    }

    /// Opens a panel as `--open` does.
    fn show(&mut self, panel: Panel) {
        self.pip.app().world_mut().resource_mut::<Launch>().panel = Some(panel);
        self.wait(0.9);
        assert_eq!(self.panel(), panel);
    }

    /// Like [`Self::wait_for`], for what comes over a socket. Play goes no faster than real time, or the game's
    /// timeouts would run out while a busy machine was still answering.
    #[track_caller]
    fn wait_online_for(&mut self, text: &str) {
        self.play_until(text, Duration::from_secs_f64(TICK));
    }

    fn panel(&mut self) -> Panel {
        **self.pip.app().world().resource::<State<Panel>>()
    }
}

impl Client {
    /// Where the room shows `sprite`, from left to right.
    fn pictures(&mut self, sprite: &str) -> Vec<Vec2> {
        crate::client::pictures_of(sprite, self.app().world_mut())
    }
}

/// Where the name tag of the slime called `name` is on screen.
fn tag_of(name: &str, client: &Client) -> bevy_egui::egui::Pos2 {
    client.drawn.iter().find(|label| label.text == name).expect("a name tag").area.center()
}
