//! The real client on the real server, worked by keys and clicks and judged by what it draws.

mod activities;
mod bakery;
mod blacksmith;
mod comfort;
mod community;
mod editor;
mod fights;
mod first_release;
mod fishing;
mod hero;
mod hosting;
mod input;
mod languages;
mod layout;
mod online;
mod plain_server;
mod stories;
mod town;
mod upgrader;

use std::time::Duration;

use bevy::prelude::*;

use super::harness::write_mod;
use crate::client::{Launch, Panel};
use crate::headless::{Client, World, WorldBuilder};
use crate::rules::clock::TICK;
use crate::rules::ids::RoomId;

/// Long enough for a press to reach the server, and its answer the screen.
const MOMENT: f64 = 0.4;
/// How many seconds of play a test waits for something before it gives up.
const PATIENCE: f64 = 300.0;

/// One player at one world.
struct Seat {
    world: World,
    pip: Client,
}

impl Seat {
    fn with_points(points: u32) -> Self {
        Self::at(World::builder().starting_points(points), |_| {})
    }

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

    fn wait(&mut self, seconds: f64) {
        self.world.play(&mut [&mut self.pip], seconds);
    }

    fn press(&mut self, keys: &[&str]) {
        for key in keys {
            self.pip.press(key);
            self.wait(MOMENT);
        }
    }

    #[track_caller]
    fn click(&mut self, text: &str) {
        self.pip.click(text);
        self.wait(MOMENT);
    }

    /// Clicks a control that has no text on it, by what a screen reader calls it.
    #[track_caller]
    fn click_described(&mut self, label: &str) {
        self.pip.egui.enable_accesskit();
        self.wait(TICK);
        let control = self.pip.described.iter().find(|node| node.label() == Some(label));
        let area = control.and_then(|node| node.bounds()).unwrap_or_else(|| panic!("nothing is called {label:?}"));
        self.pip.click_at([(area.x0 + area.x1) as f32 / 2.0, (area.y0 + area.y1) as f32 / 2.0].into());
        self.wait(MOMENT);
    }

    /// Opens a panel as `--open` does.
    fn show(&mut self, panel: Panel) {
        self.pip.app().world_mut().resource_mut::<Launch>().panel = Some(panel);
        self.wait(0.9);
        assert_eq!(self.panel(), panel);
    }

    fn walk(&mut self, key: &str, seconds: f64) {
        self.pip.hold(key);
        self.wait(seconds);
        self.pip.release(key);
        self.wait(MOMENT);
    }

    /// Plays on until `text` shows.
    #[track_caller]
    fn wait_for(&mut self, text: &str) {
        self.play_until(text, Duration::ZERO);
    }

    /// Like [`Self::wait_for`], for what comes over a socket. Play goes no faster than real time, or the game's
    /// timeouts would run out while a busy machine was still answering.
    #[track_caller]
    fn wait_online_for(&mut self, text: &str) {
        self.play_until(text, Duration::from_secs_f64(TICK));
    }

    #[track_caller]
    fn play_until(&mut self, text: &str, pause: Duration) {
        for _ in 0..(PATIENCE / TICK) as u32 {
            if self.pip.sees(text) {
                return;
            }
            std::thread::sleep(pause);
            self.wait(TICK);
        }
        self.assert_sees(&[text]);
    }

    #[track_caller]
    fn assert_sees(&self, texts: &[&str]) {
        for text in texts {
            assert!(self.pip.sees(text), "no {text:?} in {:?}", self.pip.texts());
        }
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
