//! A player's own worlds on disk, and the mods of each.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::prelude::Entity;
use bevy::window::FileDragAndDrop;
use tempfile::TempDir;

use super::*;
use crate::client::Launch;
use crate::content::{ModFiles, Sources};
use crate::headless::{Client, World};
use crate::net::{Listener, ask_status};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

#[test]
fn a_world_that_the_game_hosts_is_private() {
    let saves = tempfile::tempdir().unwrap();
    let worlds = OwnWorlds(Surroundings { saves: saves.path().into(), sources: Sources::default(), seed: None });
    let Ok(hosted) = worlds.open(Some("Cosy"), Arc::new(Sources::default().load().unwrap())) else { panic!() };
    let listener = Listener::bind("127.0.0.1:0", hosted.handle.clone(), crate::net::Limits::default()).unwrap();
    let (_, status) = ask_status(&listener.address().to_string()).unwrap();
    assert_eq!((&status.name[..], status.private), ("Cosy", true));
}

/// The game at its title screen, with one world, `home`, which has run with the mod Grove.
struct Desk {
    pip: Client,
    here: Surroundings,
    folder: TempDir,
}

impl Desk {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let saves = folder.path().join("saves");
        let manifest = r#"(id: "grove", name: "Grove", version: "1.2", format: 1)"#;
        let files = [("mod.ron", manifest), ("content/a.ron", r#"(rooms: {42: (name: "Grovetown")})"#)];
        ModFiles::from_iter(files).write_to(&saves.join("mods/grove")).unwrap();
        let sources = Sources { mods_folder: Some(saves.join("mods")), ..Sources::default() };
        let here = Surroundings { saves: saves.clone(), sources: sources.clone(), seed: Some(0) };
        here.open(&here.world("home").unwrap()).unwrap().close().unwrap();
        let launch = Launch {
            content: Arc::new(sources.load().unwrap()),
            sources: Some(sources),
            saves: Some(saves),
            host: Arc::new(OwnWorlds(here.clone())),
            destination: None,
            ..World::builder().open().unwrap().launch("Pip")
        };
        Self { pip: Client::start(launch), here, folder }
    }

    /// The world's server runs in real time.
    #[track_caller]
    fn wait_for(&mut self, text: &str) {
        let began = Instant::now();
        while !self.pip.sees(text) {
            assert!(began.elapsed() < PATIENCE, "no {text:?} in {:?}", self.pip.texts());
            thread::sleep(Duration::from_millis(10));
            self.pip.frame();
        }
        self.settle();
    }

    fn settle(&mut self) {
        (0..5).for_each(|_| self.pip.frame());
    }

    #[track_caller]
    fn click(&mut self, text: &str) {
        self.wait_for(text);
        self.pip.click(text);
        self.settle();
    }

    fn press(&mut self, key: &str) {
        self.pip.press(key);
        self.settle();
    }

    /// Flips the switch of the first mod in the Mods screen.
    fn flip(&mut self) {
        use bevy_egui::egui::accesskit::Role;
        self.pip.egui.enable_accesskit();
        self.settle();
        let switch = self.pip.described.iter().find(|node| node.role() == Role::CheckBox);
        let area = switch.and_then(|node| node.bounds()).expect("a switch");
        self.pip.click_at([(area.x0 + area.x1) as f32 / 2.0, (area.y0 + area.y1) as f32 / 2.0].into());
        self.settle();
    }

    fn take_mod_away(&self) -> PathBuf {
        let elsewhere = self.folder.path().join("grove");
        fs::rename(self.here.saves.join("mods/grove"), &elsewhere).unwrap();
        elsewhere
    }

    fn backups(&self) -> usize {
        self.here.world("home").unwrap().backups().len()
    }
}

#[test]
fn the_game_asks_each_time_before_it_opens_a_world_whose_mod_is_missing() {
    let mut desk = Desk::new();
    let (backups, _) = (desk.backups(), desk.take_mod_away());
    desk.click("Continue");
    desk.wait_for("missing now: Grove 1.2.");
    desk.click("Title screen");
    assert_eq!(desk.backups(), backups);
    for _ in 0..2 {
        desk.click("Continue");
        desk.click("Open anyway");
        desk.wait_for("Level 1");
        desk.press("Esc");
        desk.click("Title screen");
    }
    assert!(desk.backups() > backups);

    desk.click("Mods");
    desk.press("Tab");
    desk.wait_for("Missing");
    desk.flip();
    desk.wait_for("Off, and not installed");
    desk.press("Esc");
    desk.click("Continue");
    desk.wait_for("Level 1");
}

#[test]
fn a_mod_that_is_turned_off_in_a_world_stays_on_for_the_others() {
    let mut desk = Desk::new();
    desk.click("Continue");
    desk.wait_for("Grovetown");
    desk.press("Esc");
    desk.click("Mods");
    desk.wait_for("For the world");
    desk.flip();
    desk.wait_for("Mods reloaded");
    assert!(!desk.pip.sees("Slimeforge, Grove") && desk.pip.sees("Off, with no errors"), "{:?}", desk.pip.texts());
    desk.press("Esc");
    desk.click("Title screen");
    desk.click("Sandbox");
    desk.wait_for("Grovetown");
    desk.press("Esc");
    desk.click("Title screen");
    desk.click("Continue");
    desk.wait_for("New City");
}

#[test]
fn a_mod_that_is_dropped_on_the_window_is_installed() {
    let mut desk = Desk::new();
    let path_buf = desk.take_mod_away();
    desk.pip.app().world_mut().write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
    desk.wait_for("Installed and turned on");
    assert!(desk.here.saves.join("mods/grove-1.2.zip").is_file());
    desk.click("Continue");
    desk.wait_for("Grovetown");
}

#[test]
fn a_world_does_not_open_with_a_broken_mod() {
    let mut desk = Desk::new();
    fs::write(desk.here.saves.join("mods/grove/content/a.ron"), "(gmae: ())").unwrap();
    desk.click("Continue");
    desk.wait_for("mods cannot be loaded: unknown field 'gmae'");
}
