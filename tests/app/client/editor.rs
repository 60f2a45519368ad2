//! The room editor, worked as a newcomer would: by labels and clicks, with its files watched as in the real game.

use std::fs;
use std::path::{Path, PathBuf};

use bevy_egui::egui::{Event, PointerButton, Pos2, pos2};

use super::layout::LANGUAGES;
use super::*;
use crate::content::{Content, Sources};

fn sources(mods: &Path) -> Sources {
    Sources { mods_folder: Some(mods.into()), ..Sources::default() }
}

fn on_disk(mods: &Path) -> Content {
    sources(mods).load().unwrap()
}

impl Seat {
    fn building(mods: &Path, language: &str) -> Self {
        let installed = fs::read_dir(mods).unwrap().map(|entry| entry.unwrap().path());
        let mut seat = Self::at(installed.fold(World::builder().sandbox(), WorldBuilder::with_mod), |launch| {
            (launch.sources, launch.language) = (Some(sources(mods)), Some(language.into()));
        });
        seat.world.server.watch(sources(mods));
        // As in the real window.
        seat.pip.egui.enable_accesskit();
        seat
    }

    fn click_room(&mut self, x: f32, y: f32) {
        self.pip.click_at(pos2(x, y));
        self.wait(MOMENT);
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        let button =
            |pos, pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: default() };
        let moves = [from.lerp(to, 0.5), to].map(Event::PointerMoved);
        for event in [Event::PointerMoved(from), button(from, true)].into_iter().chain(moves).chain([button(to, false)])
        {
            self.pip.events.push(event);
            self.wait(0.1);
        }
    }

    fn write(&mut self, text: &str) {
        self.pip.events.push(Event::Text(text.into()));
        self.wait(MOMENT);
    }
}

/// A mod of the player's own, and its content file.
fn hand_made(mods: &Path) -> PathBuf {
    write_mod(&mods.join("test"), "// By hand.\n(rooms: {42: (things: {\"mine\": (sprite: \"crates\", x: 20)})})\n");
    mods.join("test/content/test.ron")
}

#[test]
fn a_newcomer_makes_a_room_with_doors_both_ways_and_hops_through_it() {
    let mods = tempfile::tempdir().unwrap();
    let mut seat = Seat::building(mods.path(), "en");
    seat.assert_sees(&["F2", "Build"]);
    seat.press(&["F2"]);
    seat.click("New Room");
    seat.write("Secret Grove");
    seat.click("woods");
    seat.click("Make the Room");
    seat.assert_sees(&["the door to Secret Grove"]);
    assert_eq!(fs::read_dir(mods.path()).unwrap().count(), 0);
    seat.click_room(560.0, 400.0);
    seat.wait_online_for("Your room is ready");
    let grove = RoomId(seat.pip.room());

    seat.click("Platform");
    seat.click_room(403.0, 528.0);
    seat.click("Coin");
    seat.click_room(600.0, 300.0);
    seat.drag(pos2(600.0, 300.0), pos2(401.0, 498.0));
    seat.click("Thing");
    seat.write("lamp post");
    seat.click("lamp post");
    seat.click_room(700.0, 590.0);
    seat.click("Copy");
    seat.click_room(900.0, 560.0);
    seat.click("Resident");
    seat.click_room(1000.0, 300.0);
    seat.click("Name, look and lines…");
    seat.write("Old Moss");
    seat.click("Done");
    seat.assert_sees(&["Old Moss", "Saved in"]);

    let content = on_disk(mods.path());
    let room = &content.rooms[&grove];
    assert_eq!((room.name.as_str(), room.scenery.as_deref()), ("Secret Grove", Some("woods")));
    assert_eq!((&room.platforms[..], &room.coins[..]), (&[(400.0, 530.0)][..], &[(400.0, 500.0, 10)][..]));
    let things: Vec<_> = room.things.values().map(|it| (it.sprite.as_deref().unwrap(), it.x, it.y)).collect();
    assert_eq!(things, [("garden_door", 200.0, 574.0), ("lamp_post", 700.0, 574.0), ("lamp_post", 900.0, 574.0)]);
    assert_eq!(room.residents.keys().map(|key| content.short_name(key)).collect::<Vec<_>>(), ["Old Moss"]);

    seat.click("Play");
    assert!(seat.pip.texts().contains(&"Old Moss"), "{:?}", seat.pip.texts());
    seat.press(&["E"]);
    assert_eq!(seat.pip.room(), 42);
    seat.press(&["E"]);
    assert_eq!(seat.pip.room(), grove.0);
    seat.walk("D", 0.55);
    let on_the_ground = tag_of("Pip", &seat.pip).y;
    seat.press(&["Space"]);
    seat.wait(1.0);
    assert_eq!((on_the_ground - tag_of("Pip", &seat.pip).y).round(), 70.0);
}

#[test]
fn delete_undo_and_redo_show_at_once_and_reach_the_file() {
    let mods = tempfile::tempdir().unwrap();
    let file = hand_made(mods.path());
    let (by_hand, mut seat) = (fs::read_to_string(&file).unwrap(), Seat::building(mods.path(), "en"));
    let state = |seat: &mut Seat| (seat.pip.pictures("story_kite").len(), fs::read_to_string(&file).unwrap());
    seat.press(&["F1"]);
    seat.click("Room Editor");
    seat.click("Test");
    seat.click("Thing");
    seat.write("kite");
    seat.click("story kite");
    seat.click_room(300.0, 300.0);
    let (kites, with_kite) = state(&mut seat);
    assert!(kites == 1 && with_kite.starts_with("// By hand.") && with_kite.contains("story_kite"), "{with_kite}");

    seat.press(&["Delete"]);
    assert_eq!(state(&mut seat), (0, by_hand.clone()));
    seat.click("Undo");
    assert_eq!(state(&mut seat), (1, with_kite.clone()));
    seat.press(&["Z"]);
    assert_eq!(state(&mut seat), (0, by_hand));
    seat.press(&["Y"]);
    assert_eq!(state(&mut seat), (1, with_kite));
}

#[test]
fn an_edit_made_outside_is_kept_even_while_it_is_broken() {
    let mods = tempfile::tempdir().unwrap();
    let file = hand_made(mods.path());
    let mut seat = Seat::building(mods.path(), "en");
    seat.press(&["F2"]);
    seat.click("Test");
    seat.click("Platform");
    let platforms = seat.pip.pictures("platform_town").len();
    fs::write(&file, "(rooms: {42: (name: ").unwrap();
    seat.click_room(400.0, 520.0);
    seat.assert_sees(&["content/test.ron was changed elsewhere"]);
    assert_eq!(fs::read_to_string(&file).unwrap(), "(rooms: {42: (name: ");
    assert_eq!(seat.pip.pictures("platform_town").len(), platforms);

    fs::write(&file, "(rooms: {42: (name: \"Old Town\")})").unwrap();
    seat.wait_online_for("Old Town");
    seat.click_room(400.0, 520.0);
    let town = &on_disk(mods.path()).rooms[&RoomId(42)];
    assert_eq!((town.name.as_str(), town.platforms.len()), ("Old Town", platforms + 1));
}

#[test]
fn every_part_of_the_editor_is_legible_in_every_language() {
    for language in LANGUAGES {
        let mods = tempfile::tempdir().unwrap();
        let (mut seat, words) = (Seat::building(mods.path(), language), on_disk(mods.path()).words(&[language]));
        let look = |seat: &Seat, what: &str| assert_eq!(seat.blemishes(), [""; 0], "{what} in {language}");
        seat.press(&["F2"]);
        for opener in [
            "editor-switch-room",
            "editor-settings",
            "editor-new-room",
            "editor-saves-to",
            "editor-thing",
            "editor-door",
            "editor-coin",
        ] {
            seat.click(&words.get(opener));
            look(&seat, opener);
            seat.press(&["Esc"]);
        }
        seat.click(&words.get("editor-resident"));
        seat.click_room(560.0, 590.0);
        seat.click(&words.get("editor-dress"));
        look(&seat, "a resident");
    }
}
