//! Mods that were written apart, loaded together.

use std::path::Path;
use std::sync::Arc;

use proptest::prelude::*;

use super::kinds::{self, KINDS};
use super::*;
use crate::content::tests::{lines, over_base, patch, problems_of};
use crate::content::tree::Node;
use crate::content::{Content, ModFiles};
use crate::rules::catalog::{Effect, Use};
use crate::rules::ids::{RoomId, WarpList};
use crate::rules::script::{self, Condition};

const TOWN: RoomId = RoomId(42);
const SQUARE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-5 -9 9 9"><path d="M0 0V-9H4Z"/></svg>"#;

/// A format 2 mod. `relations` is more fields of its manifest.
fn named(id: &str, relations: &str, files: &[(&str, &str)]) -> ModFiles {
    let manifest = format!(r#"(id: {id:?}, name: "Test", version: "1.0.0", format: 2, {relations})"#);
    files.iter().copied().chain([("mod.ron", manifest.as_str())]).collect()
}

fn one_file(id: &str, text: &str) -> ModFiles {
    named(id, "", &[("content/a.ron", text)])
}

fn load(mods: impl IntoIterator<Item = ModFiles>) -> Content {
    over_base(mods).unwrap_or_else(|problems| panic!("{problems}"))
}

fn in_world(ledger: &mut Ledger, mods: impl IntoIterator<Item = ModFiles>) -> Arc<Content> {
    Arc::new(load(mods)).numbered_by(ledger).unwrap_or_else(|problems| panic!("{problems}"))
}

fn served(content: &Content) -> Vec<ModFiles> {
    content.bundles().iter().map(|bundle| bundle.unpack().unwrap()).collect()
}

/// One of each thing that is commonly added. `points` tells one mod's from another's.
fn stranger(id: &str, name: &str, points: u16) -> ModFiles {
    let (x, key) = (200 + points, if name.parse::<u8>().is_ok() { name.to_owned() } else { format!("{name:?}") });
    let text = format!(
        r##"(
        rooms: {{
          {key}: (name: "Room of {id}", scenery: "meadow", songs: ({key}, 4),
            things: {{"exit": (sprite: "gate", x: 100, does: Door(room: 42, x: 200))}},
            residents: {{"Fern": (x: 600, tint: "#7FE8D0")}}),
          42: (coins: Append([({x}, 570, {points})]), things: {{
            "statue": (sprite: "gate", x: {x}, object: {key}, does: Door(room: {key}, x: 200))}}),
        }},
        items: {{{key}: (name: "Item of {id}", sprite: "coin", price: {points})}},
        songs: {{{key}: (name: "Song of {id}", score: (tempo: 90, voices: [(instrument: Bell, notes: "C4")]))}},
        shops: {{46: (slots: {{{key}: (goods: {key}, hidden: true)}})}},
        warp_centers: {{51: (city: {{{key}: (to: (room: {key}, x: 300), fare: {points})}})}},
        towns: {{42: (upgrades: {{
          "statue": (category: Other, name: "Statue of {id}", need: {points}00, effect: Reveal(room: 42, object: {key}),
            opens: ["shelf", "way"]),
          "shelf": (category: ItemShop, name: "Shelf", need: 100, locked: true, effect: ShopSlot(room: 46, slot: {key})),
          "way": (category: Other, name: "Way", need: 100, locked: true, effect: Warp(room: 51, list: City, slot: {key})),
        }})}},
        quests: {{"errand": (name: "Errand of {id}", giver: "Fern", when: Funded(42, "statue"),
          steps: [(text: "Go", task: Enter, room: {key})], reward: [Give(Item({key}, 1)), Set("thanked")])}},
        )"##
    );
    named(id, "", &[("content/a.ron", &text), ("art/gate.svg", &SQUARE.replace("H4", &format!("H{}", points % 4)))])
}

/// Follows every reference in a [`stranger`], from its upgrade.
fn assert_whole(content: &Content, id: &str, points: u16) {
    let (upgrades, street) = (&content.towns[&TOWN].upgrades, &content.rooms[&TOWN]);
    let (statue, thing) = (&upgrades[&format!("{id}:statue")], &street.things[&format!("{id}:statue")]);
    assert_eq!((&statue.name, statue.need), (&format!("Statue of {id}"), 100 * u32::from(points)));
    assert_eq!(statue.effect, Effect::Reveal { room: TOWN, object: thing.object.unwrap() });
    assert!(street.coins.contains(&((200 + points).into(), 570.0, points.into())));
    let sprite = content.sprite(thing.sprite.as_ref().unwrap()).unwrap();
    assert!(String::from_utf8_lossy(&sprite.bytes).contains(&format!("H{}Z", points % 4)));

    let Some(Use::Door { room, .. }) = thing.does else { panic!("{thing:?}") };
    assert_eq!(content.rooms[&room].name, format!("Room of {id}"));
    assert_eq!(content.songs[&content.rooms[&room].songs.unwrap().0].name, format!("Song of {id}"));
    let [Effect::ShopSlot { room: shop, slot }, Effect::Warp { room: center, slot: warp, .. }] =
        [0, 1].map(|index| upgrades[&statue.opens[index]].effect)
    else {
        panic!("{statue:?}")
    };
    let item = content.shops[&shop].slots[&slot].goods;
    assert_eq!((&content.items[&item].name, content.items[&item].price), (&format!("Item of {id}"), points));
    assert_eq!(content.warp_centers[&center].list(WarpList::City)[&warp].to.room, room);

    let quest = &content.quests[&format!("{id}:errand")];
    assert_eq!(quest.when, Condition::Funded(TOWN, format!("{id}:statue")));
    assert_eq!((content.resident(&quest.giver).unwrap().0, quest.steps[0].room), (room, Some(room)));
    let reward = [script::Effect::Give(script::Stuff::Item(item, 1)), script::Effect::Set(format!("{id}:thanked"))];
    assert_eq!(quest.reward, reward);
    assert_eq!(content.words(&["de"]).resident(&quest.giver), "Fern");
}

fn keys(content: &Content, id: &str) -> Vec<String> {
    let own = content.names.entries().filter(|(_, found)| content.names.drafts[found.owner].id == id);
    own.map(|(kind, found)| format!("{} {} {}", kind.id, found.name, found.key)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 6, max_shrink_iters: 0, ..crate::rules::seeded_cases() })]

    #[test]
    fn any_two_mods_load_together_in_either_order_and_keep_their_numbers(
        ids in prop::sample::subsequence(vec!["ash", "Birch", "cedar-2", "döner"], 2).prop_shuffle(),
        names in [0..4usize, 0..4],
        points in [1..250u16, 250..500],
    ) {
        // The base game has no entry numbered 150.
        let make = |at: usize| stranger(ids[at], ["grove", "grove", "150", "tea time"][names[at]], points[at]);
        let (forwards, backwards) = (load([make(0), make(1)]), load([make(1), make(0)]));
        let fetched = load([]).with_served(served(&backwards)).unwrap();
        for (id, points) in ids.iter().zip(points) {
            [&forwards, &backwards, &fetched].into_iter().for_each(|content| assert_whole(content, id, points));
            prop_assert_eq!(keys(&forwards, id), keys(&backwards, id));
        }
        prop_assert_eq!(forwards.rooms[&TOWN].coins.len(), load([]).rooms[&TOWN].coins.len() + 2);

        // A world that meets them one at a time shares no number between them, and changes none.
        let mut ledger = Ledger::default();
        let alone = [1, 0].map(|at| keys(&in_world(&mut ledger, [make(at)]), ids[at]));
        let together = in_world(&mut ledger, [make(0), make(1)]);
        prop_assert_eq!(alone, [1, 0].map(|at| keys(&together, ids[at])));
        ids.iter().zip(points).for_each(|(id, points)| assert_whole(&together, id, points));
    }
}

#[test]
fn a_format_1_mod_makes_way_for_the_names_that_a_world_has_numbered() {
    let old = patch(
        "old",
        r#"(warp_centers: {51: (city: {2: (to: (room: 32, x: 300), fare: 7)})}, towns: {42: (upgrades: {
            "old_way": (category: Other, slot: 10, name: "Old", need: 100, effect: Warp(room: 51, list: City, slot: 2))})})"#,
    );
    let mut ledger = Ledger::default();
    assert_eq!(in_world(&mut ledger, [stranger("new", "grove", 5)]).towns[&TOWN].upgrades["new:statue"].slot, 10);
    let both = in_world(&mut ledger, [old.clone(), stranger("new", "grove", 5)]);
    assert_whole(&both, "new", 5);
    for content in
        [both.clone(), in_world(&mut ledger, [old.clone()]), load([]).with_served(served(&both)).unwrap().into()]
    {
        let way = &content.towns[&TOWN].upgrades["old_way"];
        assert_eq!((way.slot, way.effect), (12, Effect::Warp { room: RoomId(51), list: WarpList::City, slot: 3 }));
        assert_eq!(content.warp_centers[&RoomId(51)].city[&3].fare, 7);
    }
    assert_eq!(load([old]).towns[&TOWN].upgrades["old_way"].slot, 10, "in another world it is as written");
}

#[test]
fn a_mod_reaches_into_what_it_depends_on_and_nothing_else() {
    let change = r#"(rooms: {"lib:grove": (name: "Deep Grove", things: {"pole": (sprite: "lib:gate", x: 900)})})"#;
    let user = |relations| named("user", relations, &[("content/a.ron", change), ("art/lib/gate.svg", SQUARE)]);
    let alone = load([stranger("lib", "grove", 5)]);
    for relations in [r#"depends: ["lib"]"#, r#"optional: ["lib"]"#] {
        let content = load([user(relations), stranger("lib", "grove", 5)]);
        let grove = &content.rooms[&content.room_named("lib", "grove").unwrap()];
        let sprite = content.sprite(grove.things["user:pole"].sprite.as_ref().unwrap()).unwrap();
        assert_eq!((grove.name.as_str(), String::from_utf8_lossy(&sprite.bytes).contains("H4Z")), ("Deep Grove", true));
        assert_eq!(lines(content.warnings()), lines(alone.warnings()), "it is there to be changed");
    }
    assert_eq!(load([user(r#"optional: ["lib"]"#)]).rooms.len(), load([]).rooms.len());
    let undeclared = problems_of([stranger("lib", "grove", 5), user("")]);
    assert_eq!(lines(&undeclared)[0], "<user>/content/a.ron:1:10: `lib` is not a mod that `user` depends on");
}

#[test]
fn reports_speak_of_names() {
    let report = |text| problems_of([one_file("m", text)]).to_string();
    let misspelt = report(r#"(rooms: {"grove": (name: "Grove"), 42: (left: "grvoe")})"#);
    assert!(misspelt.contains("there is no room `grvoe`") && misspelt.contains("did you mean `grove`?"), "{misspelt}");
    assert!(misspelt.ends_with("found 1 error") || misspelt.contains("found 1 error and"), "{misspelt}");
    let nameless = report(r#"(rooms: {"grove": (width: 2000)})"#);
    assert!(nameless.contains("`m:grove` is missing the field `name`"), "{nameless}");
    let unrevealed = report(r#"(rooms: {"grove": (name: "G", things: {"a": (x: 300, sprite: "tree", object: "a")})})"#);
    assert!(
        unrevealed.contains(r#"Reveal(room: "grove", object: "a")"#) && !unrevealed.contains("20000"),
        "{unrevealed}"
    );
}

#[test]
fn a_world_that_has_run_out_of_numbers_says_so() {
    let emotes = |id| {
        let entries: String = (0..150).map(|index| format!(r#""e{index}": "coin","#)).collect();
        one_file(id, &format!("(emotes: {{{entries}}})"))
    };
    let mut ledger = Ledger::default();
    in_world(&mut ledger, [emotes("a")]);
    let problems = Arc::new(load([emotes("b")])).numbered_by(&mut ledger).unwrap_err();
    assert!(lines(&problems)[0].contains("there is no number left for the emote"), "{problems}");
}

#[test]
fn lists_are_appended_to_in_either_format() {
    let coin = |x| format!("(rooms: {{42: (coins: Append([({x}, 570, 5)]))}})");
    let (base, content) = (load([]), load([patch("a", &coin(700)), one_file("b", &coin(760))]));
    let expected = [&base.rooms[&TOWN].coins[..], &[(700.0, 570.0, 5), (760.0, 570.0, 5)]].concat();
    assert!(lines(content.warnings()).iter().all(|line| !line.contains("both change")), "{}", content.warnings());
    assert_eq!(content.rooms[&TOWN].coins, expected);
    for bundles in [content.first_release_bundles(), content.second_release_bundles()] {
        let mods: Vec<_> = bundles.iter().map(|bundle| bundle.unpack().unwrap()).collect();
        assert!(
            mods[1..].iter().flat_map(ModFiles::iter).all(|(_, bytes)| !bytes.windows(6).any(|it| it == b"Append"))
        );
        assert_eq!(Content::build(mods).unwrap().rooms[&TOWN].coins, expected);
    }
    let wrong = |text| lines(&problems_of([patch("a", text)]));
    assert_eq!(wrong("(rooms: {42: (coins: Append((1, 2, 3)))})"), ["<a>/content/a.ron:1:29: `Append` takes a list"]);
    assert!(wrong("(rooms: {42: (things: Append([]))})")[0].ends_with("`Append` adds to a list, not to a map"));
}

#[test]
fn a_translation_goes_by_names() {
    let text = r##"(rooms: {"grove": (name: "Grove", residents: {"Fern": (x: 600, tint: "#7FE8D0")})},
        sayings: {"hi": "Hi"}, gear: (slots: {Ring: (nouns: Append(["Hoop"]))}),)"##;
    let own = "rooms-grove-name = Hain\nresident-fern = Farn\nsayings-hi = Hallo im { rooms-grove-name }\n";
    let grove = |id| named(id, "", &[("content/a.ron", text), ("locales/de/a.ftl", &own.replace("Hain", id))]);
    let russian = named("ru", r#"depends: ["b"]"#, &[("locales/ru/a.ftl", "rooms-b-grove-name = Роща\n")]);
    let content = load([grove("a"), grove("b"), russian]);
    assert!(content.lines_to_translate(None).unwrap().contains("\nrooms-a-grove-name = Grove\n"));
    for content in [&content, &load([]).with_served(served(&content)).unwrap()] {
        let in_language = |code| content.translated(&content.words(&[code]));
        let (first, second) = (RoomId(20_000), RoomId(20_001));
        assert_eq!([first, second].map(|room| in_language("de").room_name(room)), ["a", "b"]);
        assert_eq!([first, second].map(|room| in_language("ru").room_name(room)), ["Grove", "Роща"]);
        assert_eq!(in_language("de").sayings["b:hi"], "Hallo im b");
        assert_eq!(["de", "en"].map(|code| content.words(&[code]).resident("a:Fern")), ["Farn", "Fern"]);
    }
}

#[test]
fn two_files_of_one_name_in_format_1_are_reported() {
    let drawing = |id, svg: &str| {
        patch(id, "()")
            .iter()
            .map(|(path, bytes)| (path, &bytes[..]))
            .chain([("art/gate.svg", svg.as_bytes())])
            .collect()
    };
    let problems = problems_of([drawing("a", SQUARE), drawing("b", &SQUARE.replace("H4", "H3"))]);
    assert_eq!(lines(&problems), ["<b>/art/gate.svg: mods `a` and `b` both have `gate`"]);
}

#[test]
fn the_first_releases_mods_are_upgraded_with_their_comments_and_numbers() {
    for id in ["kite_festival", "pebble_cove"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/first-release/mods").join(id);
        let old = ModFiles::read(&folder).unwrap();
        let before = load([old.clone()]);
        let new = before.upgraded(id).unwrap().over(&old);
        let comments = |files: &ModFiles| -> Vec<String> {
            let texts = files.iter().filter(|(path, _)| !path.contains("formerly"));
            let texts: String = texts.map(|(_, bytes)| String::from_utf8_lossy(bytes)).collect();
            texts.lines().filter(|line| line.contains("// ")).map(str::to_owned).collect()
        };
        assert_eq!(comments(&new), comments(&old));

        // Keys that no save holds are now the mod's own, and all else is as it was.
        let mut played = Ledger::default();
        in_world(&mut played, [old]);
        for mut ledger in [Ledger::default(), played] {
            let after = in_world(&mut ledger, [new.clone()]);
            let catalog = format!("{:?}", **after).replace(&format!("{id}:"), "").replace(&format!("{id}~"), "");
            assert!(after.mods()[1].manifest.format == 2 && catalog == format!("{:?}", *before), "{id} has changed");
        }
        assert_ne!(
            keys(&load([new]), id).iter().filter(|key| key.starts_with("rooms") && key.contains('_')).count(),
            0
        );
    }
}

#[test]
fn an_upgrade_keeps_saved_names_and_translations_and_what_builds_on_the_mod() {
    let text = r##"(rooms: {200: (name: "Old Well", residents: {"Fern": (x: 600, tint: "#7FE8D0")})},
        quests: {"errand": (name: "Errand", giver: "Fern", steps: [(text: "Go", task: Enter, room: 200)])})"##;
    let files = patch("old", text);
    let files = files.iter().map(|(path, bytes)| (path, &bytes[..]));
    let old: ModFiles = files.chain([("locales/de/a.ftl", "# Gut.\nrooms-200-name = Brunnen\n".as_bytes())]).collect();
    let upgraded = load([old.clone()]).upgraded("old").unwrap();
    assert_eq!(upgraded.0["locales/de/a.ftl"], "# Gut.\nrooms-old_well-name = Brunnen\n");

    let manifest = crate::content::tests::manifest("addon", &["old"]);
    let addon =
        ModFiles::from_iter([("mod.ron", manifest.as_str()), ("content/a.ron", "(rooms: {200: (width: 2000)})")]);
    let content = load([upgraded.over(&old), addon]);
    assert_eq!((content.quests["errand"].giver.as_str(), content.rooms[&RoomId(200)].width), ("Fern", 2000.0));
    assert_eq!(content.translated(&content.words(&["de"])).room_name(RoomId(200)), "Brunnen");
}

/// A map that no kind covers would let two mods' entries fuse.
#[test]
fn every_map_of_the_base_game_is_named_or_has_fixed_keys() {
    const FIXED: [&str; 11] = [
        "gear.rarities",
        "gear.affixes",
        "gear.slots",
        "loot.salvage",
        "blacksmith.levels",
        "blacksmith.heat",
        "classic.quests",
        "classic.quests.*",
        "classic.races",
        "sprites.*.parts",
        "theme.colors",
    ];
    fn unnamed(node: &Node, path: &str, trail: &mut Vec<usize>, keys: &[Vec<usize>], found: &mut Vec<String>) {
        let is_map = node.place.file.text[node.place.span.clone()].starts_with('{');
        for (index, child) in node.children().enumerate() {
            let field = node.table().and_then(|table| table.entries.get_index(index)).filter(|_| !is_map);
            trail.push(index);
            found.extend((is_map && !keys.contains(trail) && !FIXED.contains(&&path[1..])).then(|| path.to_owned()));
            unnamed(child, &format!("{path}.{}", field.map_or("*", |(field, _)| field)), trail, keys, found);
            trail.pop();
        }
    }
    let (tree, mut found) = (load([]).tree, Vec::new());
    let mentions = mentions::definitions(&tree).into_iter().chain(mentions::uses(&tree));
    let keys: Vec<_> = mentions.filter(|it| it.form == Form::Key).map(|it| it.trail).collect();
    unnamed(&tree, "", &mut Vec::new(), &keys, &mut found);
    found.dedup();
    assert_eq!(found, [""; 0]);
    assert!(kinds::uses().all(|(_, kind)| kind.is(&GOODS) || KINDS.iter().any(|known| known.is(kind))));
}
