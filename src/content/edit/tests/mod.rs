//! Edits to real mods in real folders, loaded again as the game would load them.

mod text;

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::Index;

use super::save::outline;
use super::*;
use crate::content::{Content, Sources};
use crate::rules::catalog::{Room, Thing, Use};
use crate::rules::ids::RoomId;

const TOWN: RoomId = RoomId(42);
const BY_HAND: &str = r#"// My corner of town.
(
    rooms: {
        42: (
            things: {
                // The one by the forge.
                "oak": (sprite: "tree", x: 2_000, /* a little big */ scale: 1.2), // Keep it.
                "elm": (sprite: "tree", x: 300)
            },
            coins: Append([(700, 570, 5) /* lucky */]),
        ),
    },
    game: (greeting: "Hello"), // Last.
)
"#;

/// A mods folder, and a workbench for one mod in it.
struct Shop {
    folder: tempfile::TempDir,
    bench: Workbench,
}

fn install(mods: &tempfile::TempDir, id: &str, format: u32, text: &[u8]) {
    let folder = mods.path().join(id);
    fs::create_dir_all(folder.join("content")).unwrap();
    fs::write(folder.join("mod.ron"), format!("(id: {id:?}, name: \"Mine\", version: \"1.0\", format: {format})"))
        .unwrap();
    fs::write(folder.join("content/a.ron"), text).unwrap();
}

fn load(mods: &tempfile::TempDir) -> Arc<Content> {
    Arc::new(Sources { mods_folder: Some(mods.path().into()), ..Sources::default() }.load().unwrap())
}

impl Shop {
    /// The first of `mods` is edited.
    fn with(mods: &[(&str, u32, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        mods.iter().for_each(|(id, format, text)| install(&folder, id, *format, text.as_bytes()));
        let bench = match mods.first() {
            Some((id, ..)) => Workbench::open(load(&folder), id),
            None => Workbench::create(load(&folder), folder.path(), "My rooms", "My \"rooms\""),
        };
        Self { bench: bench.unwrap(), folder }
    }

    fn edit<T>(&mut self, change: impl FnOnce(&mut Sheet) -> Result<T, EditError>) -> T {
        self.bench.edit(TOWN, change).unwrap()
    }

    fn save(&mut self) -> Result<(), EditError> {
        let outcome = self.bench.save().expect("something to save").run();
        self.bench.finish(outcome)?;
        assert_eq!(self.bench.follow(&load(&self.folder)), News::Nothing);
        Ok(())
    }

    fn town(&self) -> &Room {
        self.bench.room(TOWN).unwrap()
    }

    fn thing(&self, name: &str) -> (Item, Thing) {
        let (key, thing) =
            self.town().things.iter().find(|(key, _)| self.bench.content().short_name(key) == name).unwrap();
        (Item::Thing(key.clone()), thing.clone())
    }

    fn path(&self, file: &str) -> PathBuf {
        self.bench.folder.join(file)
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }
}

fn tree_at(x: f32) -> Piece {
    Piece::Thing(Thing { x, ..Piece::decoration("tree") })
}

fn grove() -> Target {
    Target::New(RoomPlan { name: "Secret Grove".into(), width: 1920.0, scenery: "woods".into() })
}

#[test]
fn a_new_mod_gets_a_named_room_with_doors_both_ways() {
    let mut shop = Shop::with(&[]);
    assert!(shop.bench.save().is_none() && !shop.bench.folder.exists());
    let key = shop.edit(|sheet| {
        let door = sheet.add(TOWN, tree_at(1500.0))?;
        sheet.add(TOWN, Piece::Coin((700.0, 570.0, 5)))?;
        sheet.link(TOWN, &door, &grove())
    });
    shop.save().unwrap();
    let expected = r#"(
    rooms: {
        42: (
            things: {
                "tree": (sprite: "tree", x: 1500, does: Door(room: "secret_grove", x: 200)),
            },
            coins: Append([
                (700, 570, 5),
            ]),
        ),
        "secret_grove": (
            name: "Secret Grove",
            width: 1920,
            scenery: "woods",
"#;
    let text = shop.read("content/rooms.ron");
    assert!(text.contains(expected) && shop.read("mod.ron").contains("format: 2"), "{text}");
    assert_eq!(shop.town().coins.len(), 46);

    let room = shop.bench.room_keyed(&key.unwrap()).unwrap();
    let (door, thing) = shop.thing("tree");
    assert_eq!(thing.does, Some(Use::Door { room, x: 200.0 }));
    shop.edit(|sheet| sheet.change(TOWN, &door, Piece::Thing(Thing { x: 1530.0, ..thing })));
    shop.save().unwrap();
    assert_eq!(shop.bench.room(room).unwrap().things[0].does, Some(Use::Door { room: TOWN, x: 1530.0 }));

    shop.edit(|sheet| sheet.remove_room(room));
    shop.save().unwrap();
    assert!(shop.bench.room(room).is_none() && !shop.read("content/rooms.ron").contains("Door"));
}

#[test]
fn a_format_1_mod_gets_a_numbered_room() {
    let mut shop = Shop::with(&[("old", 1, "")]);
    shop.edit(|sheet| sheet.add(TOWN, tree_at(1500.0)).and_then(|door| sheet.link(TOWN, &door, &grove())));
    shop.save().unwrap();
    assert_eq!(shop.town().things["old_tree"].does, Some(Use::Door { room: RoomId(1000), x: 200.0 }));
    assert_eq!(shop.bench.room(RoomId(1000)).unwrap().name, "Secret Grove");
}

#[test]
fn only_what_was_touched_changes_and_undo_brings_back_every_byte() {
    let mut shop = Shop::with(&[("mine", 2, BY_HAND)]);
    let ((oak, thing), (elm, _), (bird, _)) = (shop.thing("oak"), shop.thing("elm"), shop.thing("bird_1"));
    shop.edit(|sheet| sheet.change(TOWN, &oak, Piece::Thing(Thing { x: 2010.0, flip: true, ..thing })));
    shop.edit(|sheet| sheet.remove(TOWN, &bird));
    shop.edit(|sheet| sheet.remove(TOWN, &elm));
    shop.edit(|sheet| sheet.change(TOWN, &Item::Coin(45), Piece::Coin((710.0, 570.0, 5))));
    shop.save().unwrap();
    let expected = (BY_HAND.replace("2_000", "2010").replace("1.2)", "1.2, flip: true)").replace("700", "710"))
        .replace(r#""elm": (sprite: "tree", x: 300)"#, r#""bird_1": Remove,"#);
    assert_eq!(shop.read("content/a.ron"), expected);

    while shop.bench.undo().is_some() {}
    shop.save().unwrap();
    assert_eq!(shop.read("content/a.ron"), BY_HAND);
    while shop.bench.redo().is_some() {}
    shop.save().unwrap();
    assert_eq!(shop.read("content/a.ron"), expected);
}

#[test]
fn moving_a_coin_of_the_base_takes_over_the_list() {
    let mut shop = Shop::with(&[("mine", 2, BY_HAND)]);
    let mut coins = shop.town().coins.clone();
    coins[3].0 += 10.0;
    shop.edit(|sheet| sheet.change(TOWN, &Item::Coin(3), Piece::Coin(coins[3])));
    shop.save().unwrap();
    let text = shop.read("content/a.ron");
    assert!(!text.contains("Append") && text.contains("(700, 570, 5) /* lucky */]"), "{text}");
    assert_eq!(shop.town().coins, coins);
}

#[test]
fn an_edit_made_outside_is_never_overwritten() {
    let mut shop = Shop::with(&[("mine", 2, BY_HAND)]);
    let (outside, things) = (BY_HAND.replace("x: 300", "x: 333"), shop.town().things.len());
    shop.edit(|sheet| sheet.add(TOWN, tree_at(10.0)));
    fs::write(shop.path("content/a.ron"), &outside).unwrap();
    assert!(matches!(shop.save(), Err(EditError::ChangedOutside(file)) if file == "content/a.ron"));
    assert_eq!((shop.read("content/a.ron"), shop.town().things.len()), (outside, things));

    assert_eq!(shop.bench.follow(&load(&shop.folder)), News::EditedOutside);
    shop.edit(|sheet| sheet.add(TOWN, tree_at(10.0)));
    shop.save().unwrap();
    assert_eq!((shop.thing("elm").1.x, shop.thing("tree").1.x), (333.0, 10.0));

    // Neither by undoing, nor by a new file of the same name.
    fs::write(shop.path("content/a.ron"), BY_HAND).unwrap();
    shop.bench.undo();
    assert!(matches!(shop.save(), Err(EditError::ChangedOutside(_))));
    shop.bench.follow(&load(&shop.folder));
    fs::write(shop.path("content/rooms.ron"), "// Mine.").unwrap();
    shop.edit(|sheet| sheet.add(RoomId(121), tree_at(10.0)));
    assert!(matches!(shop.save(), Err(EditError::ChangedOutside(file)) if file == "content/rooms.ron"));
    assert_eq!([shop.read("content/a.ron"), shop.read("content/rooms.ron")], [BY_HAND, "// Mine."]);
}

#[test]
fn a_late_load_of_an_earlier_save_changes_nothing() {
    let mut shop = Shop::with(&[("mine", 2, BY_HAND)]);
    let early = load(&shop.folder);
    shop.edit(|sheet| sheet.add(TOWN, tree_at(10.0)));
    shop.save().unwrap();
    assert_eq!(shop.bench.follow(&early), News::Nothing);
    assert!(shop.thing("tree").1.x == 10.0 && shop.bench.can_undo());
}

#[test]
fn what_would_not_load_or_not_show_is_not_written() {
    let mut shop = Shop::with(&[("a", 2, BY_HAND), ("b", 2, r#"(rooms: {42: (things: {"bird_1": (x: 5)})})"#)]);
    let (statue, (bird, thing)) = (shop.thing("slime_statue").0, shop.thing("bird_1"));
    shop.edit(|sheet| sheet.change(TOWN, &bird, Piece::Thing(Thing { x: 50.0, ..thing })));
    assert!(matches!(shop.save(), Err(EditError::Overruled)));
    shop.edit(|sheet| sheet.change(TOWN, &statue, Piece::Thing(Thing { scale: 9.0, ..Piece::decoration("tree") })));
    assert!(matches!(shop.save(), Err(EditError::Wrong(_))));
    assert!(shop.read("content/a.ron") == BY_HAND && !shop.bench.can_undo());
}

#[test]
fn a_name_from_another_mod_makes_that_a_dependency() {
    let mut shop = Shop::with(&[("a", 2, ""), ("b", 2, BY_HAND)]);
    let (oak, thing) = shop.thing("oak");
    for x in [40.0, 50.0] {
        shop.edit(|sheet| sheet.change(TOWN, &oak, Piece::Thing(Thing { x, ..thing.clone() })));
        shop.save().unwrap();
    }
    assert!(shop.read("content/rooms.ron").contains(r#""b:oak": (x: 50)"#) && shop.thing("oak").1.x == 50.0);
    assert!(shop.read("mod.ron").ends_with(r#"format: 2, depends: ["b"])"#));
}

#[test]
fn a_file_keeps_its_line_endings_whatever_its_encoding() {
    let windows = format!("\u{feff}// Café\n{BY_HAND}").replace('\n', "\r\n");
    let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, expected) in [(windows.as_bytes(), &windows[..]), (&wide[..], &windows[3..])] {
        let folder = tempfile::tempdir().unwrap();
        install(&folder, "mine", 2, bytes);
        let mut shop = Shop { bench: Workbench::open(load(&folder), "mine").unwrap(), folder };
        shop.edit(|sheet| sheet.change(TOWN, &Item::Coin(45), Piece::Coin((710.0, 570.0, 5))));
        shop.save().unwrap();
        assert_eq!(shop.read("content/a.ron"), expected.replace("700", "710"));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 8, ..crate::rules::seeded_cases() })]

    #[test]
    fn any_edits_load_as_they_were_drawn(
        edits in proptest::collection::vec((0..4_u8, any::<Index>(), 30..3000_u16), 10..40),
        format in 1..=2_u32,
    ) {
        let mut shop = Shop::with(&[("mine", format, BY_HAND)]);
        for (kind, index, x) in edits {
            // Its newest pieces of each kind, and a few of the base game's that no story needs.
            let town = shop.town();
            let mut items: Vec<_> = town.things.keys().rev().take(2).cloned().map(Item::Thing).collect();
            items.retain(|item| shop.bench.defines(TOWN, item));
            items.extend(town.things.keys().take(2).cloned().map(Item::Thing));
            items.extend([Item::Coin(0), Item::Coin(town.coins.len() - 1), Item::Platform(town.platforms.len() - 1)]);
            let item = index.get(&items).clone();
            let piece = town.piece(&item).unwrap().moved_to((f32::from(x), 500.0));
            shop.edit(|sheet| match kind {
                0 => sheet.remove(TOWN, &item),
                1 => sheet.change(TOWN, &item, piece).map(drop),
                _ => sheet.add(TOWN, piece.copy()).map(drop),
            });
        }
        let drawn = outline(shop.town());
        shop.save().unwrap();
        prop_assert_eq!(outline(shop.town()), drawn);
        let text = shop.read("content/a.ron");
        for kept in ["// My corner of town.", "// The one by the forge.", "// Keep it.", "/* lucky */", "\"Hello\"), // Last."] {
            prop_assert!(text.contains(kept), "{}", text);
        }
    }
}
