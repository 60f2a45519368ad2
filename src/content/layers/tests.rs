//! Content from, and for, other versions of the game.

use super::*;
use crate::content::tests::{manifest, over_base, patch, problems_of};
use crate::rules::catalog::ItemEffect;
use crate::rules::ids::RoomId;

const NEW_CITY: RoomId = RoomId(42);

fn served(mods: impl IntoIterator<Item = ModFiles>) -> Result<Content, Problems> {
    over_base([]).unwrap().with_served([ModFiles::embedded()].into_iter().chain(mods).collect())
}

fn with_file(files: &ModFiles, path: &str, text: &str) -> ModFiles {
    files.iter().map(|(path, bytes)| (path, &bytes[..])).chain([(path, text.as_bytes())]).collect()
}

fn for_first_release(content: &Content) -> Vec<ModFiles> {
    content.first_release_bundles().iter().map(|bundle| bundle.unpack().unwrap()).collect()
}

#[test]
fn a_later_servers_files_fields_and_sections_are_skipped_but_a_modders_are_refused() {
    let things = (0..900).map(|index| format!("t{index}: (x: {index}, glitter: -1),")).collect::<String>();
    let ron = format!(r#"(voyages: {{"a": Fetch(3)}}, movement: (dash: -4), rooms: {{42: (things: {{{things}}})}})"#);
    let later = with_file(&patch("later", &ron), "scripts/quest.lua", "");
    let later = with_file(&later, "mod.ron", &manifest("later", &[]).replace("format", "author: \"Ann\", format"));
    assert_eq!(served([later.clone()]).unwrap().rooms[&NEW_CITY].things["t899"].x, 899.0);
    assert!(over_base([later]).is_err());
    let report = problems_of([patch("later", r#"(voyages: {"a": Fetch(3)}, movement: (dash: -4))"#)]).to_string();
    assert!(report.contains("unknown field `voyages`") && report.contains("unknown field `dash`"), "{report}");
}

#[test]
fn an_unknown_variant_takes_along_only_what_cannot_do_without_it() {
    let room = |bonus, parents| {
        format!(r#"(name: "R", sprite: "coin", at: (1, 1), bonus: {bonus}, parents: {parents}, tiers: [(1, 1)])"#)
    };
    let ron = format!(
        r#"(achievements: {{"pen_pal": (name: "Pen Pal", about: "", sprite: "coin", stat: Letters, reach: 1)}},
            items: {{1: (effect: Boost(bonus: Postage, percent: 1, seconds: 1))}},
            gear: (affixes: {{Luck: (name: "Lucky {{}}")}}),
            rooms: {{42: (things: {{"postbox": (x: 5, does: Mail(slots: 3))}})}},
            haven: (rooms: {{"loft": {}, "roof": {}}}))"#,
        room("Postage", "[]"),
        room("Xp", r#"["loft", "armory"]"#),
    );
    let (base, content) = (over_base([]).unwrap(), served([patch("later", &ron)]).unwrap());
    assert!(content.achievements.keys().eq(base.achievements.keys()));
    assert!(content.gear.affixes.keys().eq(base.gear.affixes.keys()));
    assert_eq!(content.items[&1].effect, ItemEffect::Nothing);
    assert_eq!(content.rooms[&NEW_CITY].things["postbox"].does, None);
    assert!(!content.haven.rooms.contains_key("loft"));
    assert_eq!(content.haven.rooms["roof"].parents, ["armory"]);
}

#[test]
fn a_servers_plain_mistakes_are_still_refused() {
    for ron in
        ["(game: (day_minutes: 0))", "(game: (day_minutes: \"long\"))", "(game: (home: (room: 999)))", "(game: ("]
    {
        assert!(served([patch("wrong", ron)]).is_err(), "{ron}");
    }
}

#[test]
fn newer_fields_and_files_are_cut_for_the_first_release_however_they_are_written() {
    for (written, sent) in [
        ("(theme: (text: (body: 20)))", "(theme: ())"),
        (
            r##"(theme: (text: Some((body: 9)) /* , */ , colors: (ink: "#000000")))"##,
            r##"(theme: ( colors: (ink: "#000000")))"##,
        ),
        ("(theme: (spacing: Remove, \"text\": Replace(body: 9),),)", "(theme: ( ),)"),
        ("(game: (greeting: \"text: (body: 1)\"))", "(game: (greeting: \"text: (body: 1)\"))"),
    ] {
        let modded = with_file(&patch("m", written), "locales/fr/a.ftl", "number-point = ,");
        let files = for_first_release(&over_base([modded]).unwrap()).remove(1);
        let texts: Vec<_> = files.iter().map(|(_, bytes)| String::from_utf8_lossy(bytes)).collect();
        assert_eq!(texts, [sent, &manifest("m", &[])]);
    }
}

#[test]
fn a_mod_that_replaces_the_whole_theme_keeps_the_usual_sizes() {
    let base = over_base([]).unwrap();
    let old_base = for_first_release(&base).remove(0);
    let (_, theme) = old_base.iter().find(|(path, _)| *path == "content/theme.ron").unwrap();
    let theme = String::from_utf8_lossy(theme).replace("theme: (", "theme: Replace(");
    let content = over_base([patch("m", &theme)]).unwrap();
    assert_eq!((content.theme.text, content.theme.spacing), (base.theme.text, base.theme.spacing));
}

#[test]
fn a_base_from_the_first_release_is_given_our_words_art_and_sizes() {
    let own = over_base([]).unwrap();
    let old_base = for_first_release(&own).remove(0);
    let old_base: ModFiles = old_base.iter().filter(|(path, _)| !path.contains("icon_puzzle")).collect();
    let mods = vec![old_base, patch("m", r#"(rooms: {121: (name: "Gloomville")})"#)];
    for content in [own.with_served(mods.clone()).unwrap(), Content::build(mods).unwrap()] {
        assert!(content.warnings().is_empty(), "{}", content.warnings());
        assert_eq!(content.theme.text, own.theme.text);
        assert_eq!(content.sprite("icon_puzzle").unwrap().hash, own.sprite("icon_puzzle").unwrap().hash);
        let words = content.words(&["de"]);
        let shown = content.translated(&words);
        assert_eq!([shown.room_name(NEW_CITY), shown.room_name(RoomId(121))], ["Neustadt", "Gloomville"]);
        assert_eq!(words.duration(f64::INFINITY), "nie");
    }
}

#[test]
fn on_a_server_the_player_keeps_their_languages_and_its_mods_and_new_texts_have_their_say() {
    let lines = |id, code, text| with_file(&patch(id, "()"), &format!("locales/{code}/a.ftl"), text);
    let own = over_base([lines("fr", "fr", "rooms-42-name = Villeneuve"), lines("de", "de", "rooms-32-name = Au")]);
    let base = with_file(&ModFiles::embedded(), "content/z.ron", r#"(rooms: {121: (name: "Port")})"#);
    let later = "rooms-121-name = Hafen\nduration-never = { $reason }\nduration-new = { DATE() }";
    let base = with_file(&base, "locales/de/content/town.ftl", later);
    let content = own.unwrap().with_served(vec![base, lines("m", "de", "rooms-42-name = Neudorf")]).unwrap();
    let name = |code, room| content.translated(&content.words(&[code])).room_name(RoomId(room));
    assert_eq!(
        [name("fr", 42), name("de", 32), name("de", 42), name("de", 121)],
        ["Villeneuve", "Au", "Neudorf", "Hafen"]
    );
    assert_eq!(content.words(&["de"]).get("duration-never"), "nie");
}
