//! Languages as the base game and mods bring them.

mod source;

use proptest::prelude::*;

use super::*;
use crate::content::ModFiles;
use crate::content::tests::{lines, manifest, mutated, over_base, patch, problems_of};
use crate::rules::catalog::{Rarity, Use};
use crate::rules::hero::Gear;
use crate::rules::ids::{RoomId, Slot};
use crate::rules::numbers;

const NEW_CITY: RoomId = RoomId(42);

/// A mod with one Fluent file.
fn language(code: &str, text: &str) -> ModFiles {
    let id = format!("in_{code}");
    [("mod.ron".to_owned(), manifest(&id, &[])), (format!("locales/{code}/a.ftl"), text.to_owned())]
        .into_iter()
        .collect()
}

fn base_words(code: &str) -> Words {
    over_base([]).unwrap().words(&[code])
}

#[test]
fn the_nearest_language_is_chosen_and_english_is_the_last_resort() {
    let content = over_base([language("pt-BR", "language-name = Português")]).unwrap();
    let chosen = |wanted: &[&str]| content.words(wanted).language().to_owned();
    assert_eq!([&["de-AT", "en"][..], &["ru_RU.UTF-8"], &["ja", "pt"]].map(chosen), ["de", "ru", "pt-BR"]);
    assert_eq!([&[][..], &["C"], &["ja"], &["en-US", "de"]].map(chosen), ["en"; 4]);
    let names: Vec<_> = content.languages().into_iter().map(|it| it.name).collect();
    assert_eq!(names, ["Deutsch", "English", "Português", "Русский"]);
}

#[test]
fn lines_fall_back_one_by_one_and_a_mod_can_change_one() {
    let mods = [language("de-AT", "duration-days = { $count } Tagerl"), language("en", "duration-never = not ever")];
    let content = over_base(mods.into_iter().chain([language("fr", "number-point = ,")])).unwrap();
    let (austrian, french) = (content.words(&["de-AT"]), content.words(&["fr"]));
    assert_eq!([1e8, f64::INFINITY].map(|seconds| austrian.duration(seconds)), ["1.157 Tagerl", "nie"]);
    assert_eq!([french.duration(f64::INFINITY), french.short(2.5e6)], ["not ever", "2,5 M"]);
    assert_eq!(french.get("no-such-line"), "no-such-line");
}

#[test]
fn every_language_of_the_base_game_has_every_line() {
    let content = over_base([]).unwrap();
    assert_eq!(Vec::from_iter(content.languages().into_iter().map(|it| it.code)), ["de", "en", "ru"]);
    assert_eq!(content.translation_gaps(), [""; 0]);
}

#[test]
fn figures_follow_the_language() {
    let figures = |code| {
        let words = base_words(code);
        let spoken = [1e6, 2.5e6, 5e9].map(|number| words.spoken(number)).join("; ");
        let figures =
            [words.number(1_284_310), words.decimal(-1234.5, 2), words.percent(0.125, 1), words.short(2.129e6)];
        format!("{}; {spoken}; {}", figures.join("; "), words.duration(91)).replace('\u{a0}', "_")
    };
    assert_eq!(figures("en"), "1,284,310; -1,234.50; 12.5%; 2.13 M; 1 million; 2.5 million; 5 billion; 1 m 31 s");
    assert_eq!(
        figures("de"),
        "1.284.310; -1.234,50; 12,5_%; 2,13 Mio.; 1 Million; 2,5 Millionen; 5 Milliarden; 1 min 31 s"
    );
    assert_eq!(
        figures("ru"),
        "1_284_310; -1_234,50; 12,5%; 2,13 млн; 1 миллион; 2,5 миллиона; 5 миллиардов; 1 мин 31 с"
    );
}

#[test]
fn a_plural_agrees_with_the_number_that_is_printed() {
    let words = base_words("ru");
    let days = |count: f64| say!(words, "duration-days", count = count);
    assert_eq!([101.0, 102.0, 111.0, 0.9999].map(days), ["101 день", "102 дня", "111 дней", "1 день"]);
    assert_eq!(say!(words, "duration-days", count = 0.1_f32), "0,1 дня");
}

#[test]
fn no_figure_is_shown_as_a_saturated_integer() {
    let words = base_words("en");
    assert_eq!([words.number(1e30), words.decimal(1e300, 2), words.number(-0.2)], ["1 No", "1e300", "0"]);
    assert_eq!(say!(words, "duration-days", count = 1.5e40), "1.5e40 days");
}

#[test]
fn amounts_are_typed_in_either_way() {
    for (code, typed) in
        [("de", "1.500.000"), ("de", "1,5e6"), ("de", "1.5e6"), ("ru", "1 500 000"), ("en", "1,500,000")]
    {
        assert_eq!(base_words(code).amount(typed), Ok(1.5e6), "{typed}");
    }
}

#[test]
fn a_refusal_is_worded_by_its_code_or_else_by_the_server() {
    let french = language("fr", "refused-test = { $thing } : { $count } pour { $name }\nrooms-42-name = Villeneuve");
    let content = over_base([french]).unwrap();
    let (words, city) = (content.words(&["fr"]), content.room_name(NEW_CITY));
    let refusal = Refusal::new("test", "No.").with_number("count", 1200).with_text("thing", &city);
    assert_eq!(words.refusal(&refusal.with_text("name", &city)), format!("Villeneuve : 1,200 pour {city}"));
    assert_eq!(words.refusal(&Refusal::new("from-the-future", "Not today.")), "Not today.");
}

#[test]
fn content_is_translated_and_its_ids_stay() {
    let french = "
rooms-42-name = Villeneuve
rooms-42-residents-basil-lines-2 = Mes fours ne dorment pas.
resident-basil = Basile
goals-coins-about = { $hop } pour sauter, { $left } et { $right } pour marcher.
achievement-category-town = Ville
bakery-building-wizard-tower = Tour de sorcier
bakery-upgrade-farm-tier = Ferme, niveau { $number }
";
    let content = over_base([language("fr", french)]).unwrap();
    assert!(content.warnings().is_empty(), "{}", content.warnings());
    let words = content.words(&["fr"]);
    let shown = content.translated(&words);
    assert_eq!(shown.room_name(NEW_CITY), "Villeneuve");
    let [before, after] = [&content, &shown].map(|it| &it.rooms[&NEW_CITY].residents["Basil"].lines);
    assert_eq!(after[..2], [&before[0], "Mes fours ne dorment pas."]);
    assert_eq!(shown.goals["coins"].about, "{hop} pour sauter, {left} et {right} pour marcher.");
    let count = |it: &Content, category| it.achievements.values().filter(|it| it.category == category).count();
    assert_eq!((count(&shown, "Ville"), count(&shown, "Town")), (count(&content, "Town"), 0));

    assert_eq!([words.resident("Basil"), words.resident("Mochi")], ["Basile", "Mochi"]);
    assert_eq!(words.building("Wizard tower"), "Tour de sorcier");
    assert_eq!(["Farm tier 3", "Recipe 2"].map(|it| words.bakery_upgrade(it)), ["Ferme, niveau 3", "Recipe 2"]);
}

#[test]
fn a_text_that_a_mod_changes_loses_its_old_translation() {
    let french = || language("fr", "rooms-42-name = Villeneuve");
    let rename = |name: &str| patch("renamer", &format!("(rooms: {{42: (name: {name:?})}})"));
    let shown = |mods: [ModFiles; 2]| {
        let content = over_base(mods).unwrap();
        assert!(content.warnings().is_empty(), "{}", content.warnings());
        content.translated(&content.words(&["fr"])).room_name(NEW_CITY)
    };
    assert_eq!(shown([french(), rename("Gloomville")]), "Gloomville");
    assert_eq!(shown([rename("Gloomville"), french()]), "Villeneuve");
    assert_eq!(shown([french(), rename(&over_base([]).unwrap().room_name(NEW_CITY))]), "Villeneuve");
}

#[test]
fn a_gear_name_agrees_with_its_noun() {
    let swiss = "
gear-noun-sword = Schwert
    .gender = neuter
gear-noun-sabre = Säbel
    .gender = masculine
gear-affixes-damage-name = { $gender ->
    [neuter] Wildes
   *[masculine] Wilder
} { $noun }
";
    let content = over_base([language("de-CH", swiss)]).unwrap();
    assert!(content.warnings().is_empty(), "{}", content.warnings());
    let words = content.words(&["de-CH"]);
    let name = |name: &str| {
        let (slot, name, rarity) = (Slot::Weapon, name.to_owned(), Rarity::Rare);
        words.gear(&content, &Gear { slot, name, rarity, attributes: [0; 6], affixes: Vec::new() })
    };
    assert_eq!(
        ["Sword", "Fine Sword", "Fierce Sword", "Fierce Sabre", "Sword of a lost mod"].map(name),
        ["Schwert", "Feines Schwert", "Wildes Schwert", "Wilder Säbel", "Sword of a lost mod"]
    );
}

#[test]
fn the_list_for_translators_loads_as_a_whole_language() {
    let odd =
        r#"(rooms: {42: (things: {"café sign": (x: 1, does: Admire(text: " {1}\n[a] ", particles: "confetti"))})})"#;
    let odd = || patch("odd", &odd.replace("confetti", over_base([]).unwrap().particles.keys().next().unwrap()));
    let english = over_base([odd()]).unwrap();
    let content = over_base([odd(), language("eo", &english.lines_to_translate(None).unwrap())]).unwrap();
    assert_eq!(lines(content.warnings()), lines(english.warnings()));
    assert_eq!(content.lines_to_translate(Some("eo")).unwrap().trim(), "");

    let shown = content.translated(&content.words(&["eo"]));
    assert_eq!(format!("{:?}", *shown), format!("{:?}", *english));
    let sign = &shown.rooms[&NEW_CITY].things["café sign"].does;
    assert!(matches!(sign, Some(Use::Admire { text, .. }) if text == " {1}\n[a] "));
}

#[test]
fn missing_lines_are_counted_for_the_content_that_a_language_could_know() {
    let all = over_base([]).unwrap().lines_to_translate(None).unwrap();
    let nearly = all.replace("duration-never =", "# ").replace("rooms-42-name =", "# ");
    let later = patch("later", r#"(rooms: {42: (residents: {"Newt": (x: 5, tint: "\u{23}FFFFFF")})})"#);
    let content = over_base([language("eo", &nearly), later]).unwrap();
    let gap = "`eo` is missing 2 lines: `duration-never` and `rooms-42-name`".to_owned();
    assert!(content.translation_gaps().contains(&gap), "{:?}", content.translation_gaps());
    assert!(content.lines_to_translate(Some("eo")).unwrap().contains("resident-newt = Newt"));
}

#[test]
fn mistakes_are_reported_with_file_and_line() {
    let problems = |text| lines(&problems_of([language("fr", text)])).join("\n").replace("<in_fr>/locales/fr/", "");
    for (text, expected) in [
        ("# Note\nduration-never jamais", "a.ftl:2:16: expected `=`"),
        ("duration-never\u{a0}= jamais", "a.ftl:1:15: expected `=`, found a no-break space"),
        ("duration-s = { $count s\n\nduration-never = jamais", "a.ftl:1:23: expected `}`"),
        (
            "duration-s = { count } s",
            "a.ftl:1:16: there is no line `count` to quote\na.ftl:1:1: `duration-s` leaves out `$count`",
        ),
        ("duration-s = { $cuont } s", "a.ftl:1:1: `duration-s` is given no argument `$cuont`"),
        ("duration-nevre = jamais", "a.ftl:1:1: the line `duration-nevre` is unused"),
        ("duration-never = { duration-never }", "a.ftl:1:1: `duration-never` quotes itself"),
        ("duration-s = { DATE($count) }", "a.ftl:1:16: there is no function `DATE`"),
        ("number-point = ,\nnumber-point = .", "a.ftl:2:1: `number-point` is written twice in this language"),
        ("number-group = {\"\\u0é\"}", "a.ftl:1:1: an escape is cut short"),
        (&format!("number-group = {}", "{".repeat(100_000)), "a.ftl:1:1: this line is too long"),
        ("-never = jamais\nduration-never = { -never }", ""),
    ] {
        assert_eq!(problems(text), expected);
    }
    let misplaced = lines(&problems_of([language("French", "number-point = ,")]));
    assert_eq!(
        misplaced,
        ["<in_French>/locales/French/a.ftl: this file is not in a folder named by a language's code"]
    );
}

#[test]
fn english_figures_are_those_of_the_terminal() {
    let words = base_words("en");
    let config = ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() };
    proptest!(config, |(mantissa in -10.0..10.0, power in -3..45)| {
        let number: f64 = mantissa * 10_f64.powi(power);
        prop_assert_eq!(words.short(number), numbers::short(number));
        prop_assert_eq!(words.spoken(number), numbers::spoken(number));
        prop_assert_eq!(words.duration(number), numbers::duration(number));
    });
}

#[test]
fn no_damage_to_a_fluent_file_is_a_panic() {
    let sample = include_str!("../../../../assets/locales/ru/language.ftl");
    let config = ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() };
    proptest!(config, |(text in mutated(sample))| {
        let file = Arc::new(crate::content::place::SourceFile { text, ..Default::default() });
        let mut problems = crate::content::Problems::default();
        let parsed = syntax::parse(&file, &mut problems);
        prop_assert!(parsed.is_some() || problems.has_errors());
        prop_assert!(problems.to_string().contains("found"));
    });
}
