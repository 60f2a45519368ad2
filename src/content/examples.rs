//! The example mods and the modding manual, held to what they say.

use std::collections::BTreeSet;
use std::path::Path;

use super::tests::{manifest, over_base};
use super::{Content, ModFiles};
use crate::rules::blacksmith::Odds;
use crate::rules::catalog::{Effect, Use};
use crate::rules::ids::{Kind, RoomId, WarpList};

const MANUAL: &str = concat!(include_str!("../../docs/modding.md"), include_str!("../../docs/mod-reference.md"));
const NEW_CITY: RoomId = RoomId(42);

fn example(name: &str) -> ModFiles {
    ModFiles::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/mods").join(name)).unwrap()
}

fn load_cleanly(mods: impl IntoIterator<Item = ModFiles>) -> Content {
    let content = over_base(mods).unwrap();
    assert!(content.warnings().is_empty(), "{}", content.warnings());
    content
}

/// The manual's fenced blocks, each with its info string.
fn blocks() -> impl Iterator<Item = (&'static str, &'static str)> {
    let fenced = MANUAL.split("```").skip(1).step_by(2);
    fenced.map(|block| block.split_once('\n').unwrap()).map(|(info, text)| (info.trim(), text))
}

/// A mod of one content file and the tutorial's sprite.
fn tutorial_mod(text: &str) -> ModFiles {
    let (_, sprite) = blocks().find(|(info, _)| *info == "svg").unwrap();
    let manifest = manifest("lucky", &[]).replace("format: 1", "format: 2");
    ModFiles::from_iter([("mod.ron", manifest.as_str()), ("content/lucky.ron", text), ("art/toadstool.svg", sprite)])
}

/// The lower-case words that come before a colon, outside comments and strings.
fn field_names(ron: &str) -> BTreeSet<String> {
    let (mut names, mut word, mut letters) = (BTreeSet::new(), String::new(), ron.chars());
    while let Some(letter) = letters.next() {
        match letter {
            _ if letter.is_alphanumeric() || letter == '_' => {
                word.push(letter);
                continue;
            }
            ':' if word.starts_with(char::is_lowercase) => _ = names.insert(word.clone()),
            '/' => _ = letters.find(|&next| next == '\n'),
            '"' => {
                while letters.find(|next| matches!(next, '"' | '\\')) == Some('\\') {
                    letters.next();
                }
            }
            _ => {}
        }
        word.clear();
    }
    names
}

#[test]
fn the_examples_load_together() {
    let content = load_cleanly(["kind_anvil", "kite_festival", "pebble_cove", "tea_garden"].map(example));
    assert_eq!(content.mods().len(), 5);
}

#[test]
fn the_examples_keep_what_their_first_versions_saved() {
    for id in ["kite_festival", "pebble_cove"] {
        let first = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/first-release/mods").join(id);
        let [then, now] = [ModFiles::read(&first).unwrap(), example(id)].map(|files| {
            let content = over_base([files]).unwrap();
            let upgrades: Vec<_> = content.upgrades().map(|(key, upgrade)| (key, upgrade.effect)).collect();
            format!("{upgrades:?} {:?} {:?}", content.shops, content.warp_centers)
        });
        assert_eq!(then, now);
    }
}

#[test]
fn kind_anvil_makes_the_top_level_cheaper_without_changing_prices_or_bonuses() {
    let (base, kind) = (load_cleanly([]), load_cleanly([example("kind_anvil")]));
    let cost = |content: &Content| Odds::new(&content.blacksmith, 0, 10).unwrap().mean.unwrap();
    assert!(cost(&kind) < cost(&base) / 10.0);
    assert!(kind.blacksmith.discovery.rank < base.blacksmith.discovery.rank);
    for (level, before) in &base.blacksmith.levels {
        let after = &kind.blacksmith.levels[level];
        assert_eq!((after.price, after.bonus), (before.price, before.bonus));
    }
}

#[test]
fn kite_festival_is_a_chain_that_leads_to_its_own_song() {
    let content = load_cleanly([example("kite_festival")]);
    let upgrades = &content.towns[&NEW_CITY].upgrades;
    assert!(!upgrades["kite_festival:kite_stall"].locked && upgrades["kite_festival:kite_ride"].locked);
    assert_eq!(upgrades["kite_festival:kite_stall"].opens, ["kite_festival:kite_stock", "kite_festival:kite_ride"]);

    let (ride, hill) = (&content.rooms[&NEW_CITY].things["kite_festival:kite_ride"], RoomId(300));
    assert_eq!(
        upgrades["kite_festival:kite_ride"].effect,
        Effect::Reveal { room: NEW_CITY, object: ride.object.unwrap() }
    );
    assert_eq!(ride.sprite.as_deref(), Some("kite_festival~festival_kite"));
    assert_eq!(ride.does, Some(Use::Door { room: hill, x: 300.0 }));

    let (by_day, _) = content.rooms[&hill].songs.unwrap();
    assert_eq!(content.songs[&by_day].name, "String and Sky");
}

#[test]
fn pebble_cove_is_a_town_behind_a_funded_warp_with_a_free_way_home() {
    let (content, cove) = (load_cleanly([example("pebble_cove")]), RoomId(200));
    let warp = Effect::Warp { room: RoomId(51), list: WarpList::City, slot: 2 };
    assert_eq!(content.upgrade_with(warp).unwrap().0.town, NEW_CITY);
    assert!(!content.reachable(|key| key.effect() != warp).contains(&cove));
    assert!(content.reachable(|key| key.effect() == warp).is_superset(&BTreeSet::from([cove, RoomId(201)])));

    let (street, home) = (&content.rooms[&cove], content.game.home);
    assert!(street.thing_for(&Use::Door { room: home.room, x: home.x }).is_some());
    assert!(street.thing_for(&Use::Upgrader).is_some());
    assert_eq!((content.towns[&cove].upgrades.len(), content.shops[&RoomId(201)].sells), (4, Kind::Item));
}

#[test]
fn every_ron_block_in_the_manual_loads_or_fails_as_the_page_shows() {
    let mut kinds = BTreeSet::new();
    for (info, text) in blocks().filter(|(info, _)| info.starts_with("ron")) {
        kinds.insert(info);
        match info {
            "ron manifest" => _ = load_cleanly([ModFiles::from_iter([("mod.ron", text)])]),
            "ron broken" => {
                for problem in over_base([tutorial_mod(text)]).unwrap_err().iter() {
                    assert!(MANUAL.contains(problem.message()), "the page does not show:\n{problem}");
                    assert!(problem.hint().is_none_or(|hint| MANUAL.contains(hint)), "the hint is new:\n{problem}");
                }
            }
            _ => _ = load_cleanly([tutorial_mod(text)]),
        }
    }
    assert_eq!(kinds, BTreeSet::from(["ron", "ron broken", "ron manifest"]));
}

#[test]
fn the_manuals_translation_does_what_the_page_says() {
    let (_, french) = blocks().find(|(info, _)| *info == "ftl").unwrap();
    let manifest = manifest("french", &[]);
    let content = load_cleanly([ModFiles::from_iter([("mod.ron", manifest.as_str()), ("locales/fr/all.ftl", french)])]);
    let words = content.words(&["fr"]);
    assert_eq!(content.translated(&words).room_name(NEW_CITY), "Villeneuve");
    assert_eq!(words.duration(1e8), "1\u{a0}157 jours");
}

#[test]
fn the_manual_names_every_field_of_the_base_game() {
    let base = ModFiles::embedded();
    let files = base.iter().filter(|(path, _)| path.ends_with(".ron"));
    let mut names: BTreeSet<_> = files.flat_map(|(_, bytes)| field_names(&String::from_utf8_lossy(bytes))).collect();
    assert!(["format", "need", "tempo"].iter().all(|name| names.contains(*name)));
    names.retain(|name| !MANUAL.contains(&format!("`{name}`")));
    assert!(names.is_empty(), "docs/mod-reference.md does not name {names:?}");
}
