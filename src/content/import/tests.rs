//! Both formats, from their text to a tree that loads.

use proptest::prelude::*;

use super::*;
use crate::content::tests::{lines, mutated, over_base};
use crate::rules::catalog::Effect;
use crate::rules::ids::WarpList;
use crate::rules::seeded_cases;

const TOML: &str = include_str!("../../../tests/fixtures/import/upgrader.toml");
const UPG: &str = include_str!("../../../tests/fixtures/import/42.upg");

fn import(path: &str, text: &str) -> Result<Imported, Problems> {
    let file = SourceFile { path: path.to_owned(), text: text.to_owned(), ..SourceFile::default() };
    convert(&[Arc::new(file)], Problems::default())
}

fn ron(imported: &Imported) -> String {
    imported.to_mod("m").source(write::CONTENT_PATH, None, 0).unwrap().text.clone()
}

fn said(path: &str, text: &str) -> Vec<String> {
    lines(&import(path, text).map_or_else(|problems| problems, |imported| imported.warnings))
}

#[test]
fn both_formats_give_the_same_tree_and_only_upg_has_progress() {
    let (toml, upg) = (import("upgrader.toml", TOML).unwrap(), import("srvr_upgrader/42.UPG", UPG).unwrap());
    assert_eq!(ron(&toml), ron(&upg));
    assert!(toml.warnings.is_empty() && upg.warnings.is_empty() && toml.progress.is_empty());
    let progress: Vec<_> = upg.progress.iter().map(|(key, paid, unlocked)| (key.slot, *paid, *unlocked)).collect();
    assert_eq!(progress, [(1, 700, true), (2, 0, false), (1, 5000, true), (1, 0, true), (2, 0, false)]);
}

#[test]
fn the_tree_replaces_the_towns_own() {
    let content = over_base([import("upgrader.toml", TOML).unwrap().to_mod("m")]).unwrap();
    let upgrades = &content.towns[&RoomId(42)].upgrades;
    let mut ids = Vec::from_iter(upgrades.keys());
    ids.sort();
    assert_eq!(ids, ["café_jukebox_deluxe", "cave_warp", "lullaby", "more_goods", "more_goods_2"]);
    assert_eq!(upgrades["café_jukebox_deluxe"].name, "Café jukebox; \"deluxe\"");
    assert_eq!(upgrades["café_jukebox_deluxe"].opens, ["lullaby", "more_goods_2"]);
    assert_eq!(upgrades["lullaby"].effect, Effect::NightSong { room: RoomId(84), slot: 3 });
    assert_eq!(upgrades["cave_warp"].effect, Effect::Warp { room: RoomId(51), list: WarpList::Fields, slot: 1 });
    assert_eq!(upgrades["more_goods_2"].effect, Effect::Stock { room: RoomId(46), by: 3 });
    assert!(upgrades["lullaby"].locked && !upgrades["cave_warp"].locked);
}

#[test]
fn an_upgrades_own_warp_room_wins() {
    let imported = import("a.toml", &TOML.replace("warp_slot = 1", "warp_slot = 1\nwarp_room = 127")).unwrap();
    assert!(ron(&imported).contains("effect: Warp(room: 127, list: Fields, slot: 1),"));
}

#[test]
fn a_full_category_in_an_unknown_town_still_loads() {
    let slot = |n| format!("{n}name=Stock\n{n}need=110\n{n}unlocked=1\n{n}option=2\n{n}other1=999\n{n}other2=1\n");
    let text = format!("[Item Shop]\n{}", (1..=255).map(slot).collect::<String>());
    let content = over_base([import("777.upg", &text).unwrap().to_mod("m")]).unwrap();
    assert_eq!(content.towns[&RoomId(777)].upgrades["stock_255"].slot, 255);
}

#[test]
fn mistakes_name_the_file_the_line_and_the_cause() {
    for (from, to, expected) in [
        ("need = 800", "need = 0", "a.toml:21:8: `need` cannot be 0"),
        ("need = 800", "", "a.toml:17:1: this upgrade has no `need`"),
        ("need = 800", "need = 8.5", "a.toml:21:8: `need` must be a whole number, not `8.5`"),
        ("\"Warp Center\"", "\"Warp Centre\"", "a.toml:28:12: there is no category `Warp Centre`"),
        ("slot = 2 }]", "slot = 9 }]", "a.toml:15:84: there is no Item Shop slot 9 to unlock"),
        ("other2 = 6", "other2 = 7", "a.toml:24:10: `other2` cannot be 7 here"),
        ("town_id = 42", "", "a.toml:2:1: `town_id` is missing"),
        ("need = 600\nunlocked", "need = 600\nunlokced", "a.toml:41:1: `unlokced` is ignored"),
    ] {
        assert_eq!(said("a.toml", &TOML.replace(from, to)), [expected]);
    }
    assert!(said("a.toml", "[[towns]\n")[0].starts_with("a.toml:1:9: this is not valid TOML"));
    for (from, to, expected) in [
        ("1need=600", "1need=6.000", "42.upg:36:7: `need` must be a whole number, not `6.000`"),
        ("1need=600", "1need=600\n1NEED=700", "42.upg:37:1: `1NEED` is given twice, with different values"),
        ("[warp center]", "[Wrap Center]", "42.upg:25:1: there is no category `Wrap Center`"),
        ("1paid=700", "1paid=-5", "42.upg:5:7: `paid` cannot be -5"),
        ("1paid=700", "1piad=700", "42.upg:5:1: this key is ignored"),
        ("1paid=700", "1paid 700", "42.upg:5:1: expected `[Section]`, or `key=value` under one"),
        ("3name=\"\"", "300name=Far", "42.upg:22:1: the slot cannot be 300"),
    ] {
        assert_eq!(said("42.upg", &UPG.replace(from, to).replace("3need=0", "")), [expected]);
    }
    assert_eq!(said("town.upg", UPG), ["town.upg: the file's name does not say which town it is for"]);
}

/// Whatever is accepted loads, and whatever is not can be explained.
fn survives(path: &str, text: &str) {
    match import(path, text) {
        Ok(imported) => drop(over_base([imported.to_mod("m")]).unwrap()),
        Err(problems) => assert!(problems.to_string().starts_with("error")),
    }
}

proptest! {
    #![proptest_config(seeded_cases())]

    #[test]
    fn random_bytes_are_survived(bytes in proptest::collection::vec(any::<u8>(), 0..80)) {
        let text = text::decode(&bytes).unwrap_or_default();
        survives("a.toml", &text);
        survives("42.upg", &format!("[Other]\n{text}"));
    }

    #[test]
    fn damaged_files_are_survived(toml in mutated(TOML), upg in mutated(UPG)) {
        survives("a.toml", &toml);
        survives("42.upg", &upg);
    }
}
