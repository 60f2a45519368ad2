//! Parsing, merging and reading, against a small schema of their own.

use std::sync::Arc;

use indexmap::IndexMap;
use proptest::prelude::*;
use serde::Deserialize;

use super::*;
use crate::content::place::SourceFile;
use crate::content::problem::Problems;
use crate::content::tests::{lines, mutated};
use crate::rules::catalog::Rgb;
use crate::rules::seeded_cases;

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct Shelf {
    jars: IndexMap<String, Jar>,
    rows: IndexMap<u8, Id>,
    label: String,
    count: u64,
    weight: f32,
    spare: Option<u8>,
    size: (u8, u8),
    tints: Vec<Rgb>,
    lid: Lid,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Jar {
    name: String,
    need: u32,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Id(u16);

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
enum Lid {
    #[default]
    Open,
    Cork(u8),
    Painted(Rgb),
    Nested(Jar),
    Screw {
        turns: u8,
        tight: bool,
    },
}

const SAMPLE: &str = r##"#![enable(implicit_some)]
/* a /* nested */ comment */ Shelf(
    jars: {"b": (name: "B\u{e9}\n", need: 1_000), "a": Jar(name: r#"say "a""#, need: 0x10,),}, // to the end
    rows: {1: Id(7), "2": (8), 0x3: 9},
    count: 1e9, weight: 2, spare: Some(5.0), size: (1, 2), tints: ["#000000"], lid: Screw(turns: 2, tight: true),
)"##;

/// Loads each text as a mod of its own, the first being the base.
fn load(texts: &[&str]) -> (Option<Shelf>, Problems) {
    let layers: Vec<_> = texts.iter().copied().enumerate().collect();
    load_layers(&layers)
}

fn load_layers(files: &[(usize, &str)]) -> (Option<Shelf>, Problems) {
    let mut problems = Problems::default();
    let mut root = Node::empty(Place::path("root", None));
    for &(layer, text) in files {
        let id = format!("m{layer}");
        let file = Arc::new(SourceFile { path: id.clone(), mod_id: Some(id), layer, text: text.to_owned() });
        if let Some(parsed) = parse(&file, &mut 1000, &mut problems) {
            merge(&mut root, parsed, &|_| false, &mut problems);
        }
    }
    (read(&mut root, true, &mut problems), problems)
}

#[track_caller]
fn clean(texts: &[&str]) -> Shelf {
    let (shelf, problems) = load(texts);
    assert!(problems.is_empty(), "{problems}");
    shelf.unwrap()
}

fn jar(name: &str, need: u32) -> Jar {
    Jar { name: name.to_owned(), need }
}

#[test]
fn every_spelling_is_read() {
    let shelf = clean(&[SAMPLE]);
    assert_eq!(Vec::from_iter(shelf.jars), [("b".into(), jar("Bé\n", 1000)), ("a".into(), jar("say \"a\"", 16))]);
    assert_eq!(Vec::from_iter(shelf.rows), [(1, Id(7)), (2, Id(8)), (3, Id(9))]);
    assert_eq!((shelf.count, shelf.weight, shelf.spare, shelf.size), (1_000_000_000, 2.0, Some(5), (1, 2)));
    assert_eq!(clean(&["(spare: 5, count: Some(5))"]), clean(&["(spare: Some(5), count: 5)"]));
    assert_eq!(clean(&["(spare: None, count: None, lid: None)"]), clean(&["// nothing"]));
}

#[test]
fn syntax_errors_point_at_their_cause() {
    let deep = format!("(tints: {}", "[".repeat(100_000));
    let long = format!("(tints: [{}])", "1,".repeat(2000));
    for (text, expected) in [
        ("(count: 1\n weight: 2)", "m0:1:10: a comma is missing"),
        ("(count = 1)", "m0:1:8: expected `:`, found `=`"),
        ("(count: 1", "m0:1:1: this bracket is never closed"),
        ("(tints: [\n count: 1)", "m0:2:7: expected `]`, found `:`"),
        ("(label: \"a,\n jars: {\"b\": ()})", "m0:1:9: this text is never closed"),
        ("(label: “a”)", "m0:1:9: expected a value, found `“`"),
        ("(label: \"C:\\docs\")", "m0:1:12: unknown escape in text"),
        ("(count: 50%)", "m0:1:9: `50%` is not a number"),
        ("(size: 1..)", "m0:1:11: expected the end of the range, found `)`"),
        ("(count: 1,500)", "m0:1:11: expected `:` after `500`"),
        ("count: 1", "m0:1:1: expected `(`, found `c`"),
        ("(count: 1))", "m0:1:11: expected the end of the file, found `)`"),
        ("() /* /* */", "m0:1:4: this comment is never closed"),
        ("[1]", "m0:1:1: a content file must be a struct of sections"),
        ("(rows: {1: 1, 0x1: 2})", "m0:1:15: `1` is written twice"),
        (&deep, "m0:1:72: brackets are nested more than 64 deep"),
        (&long, "m0:1:2006: this mod holds more than 1000000 values"),
    ] {
        assert_eq!(lines(&load(&[text]).1), [expected]);
    }
}

#[test]
fn a_range_is_a_pair() {
    for range in ["2..5", "2..=5", "2 .. 5", "2u8..0x5", "Replace(2..5)"] {
        let (shelf, problems) = load(&[format!("(size: {range})").as_str()]);
        assert_eq!((shelf.unwrap().size, lines(&problems)), ((2, 5), Vec::new()), "{range}");
    }
}

#[test]
fn a_decomposed_accent_stays_as_it_is_since_saves_go_by_keys() {
    let (shelf, problems) =
        load(&["(label: \"cafe\u{301}\", rows: {}, jars: {the\u{301}: (name: r\"e\u{301}\", need: 1)})"]);
    assert_eq!(lines(&problems), [""; 0]);
    let shelf = shelf.unwrap();
    assert_eq!((shelf.label.as_str(), shelf.jars["the\u{301}"].name.as_str()), ("cafe\u{301}", "e\u{301}"));
}

#[test]
fn every_fault_is_reported_once_and_the_rest_is_read() {
    let (shelf, problems) = load(&[r##"(
jars: {"a": (name: 1, nede: "2"), "b": (), "c": (name: "C", price: 3), "d": (name: None, need: 1.5)},
rows: {300: 1}, size: (1, 2, 3), weight: 1e99,
tints: ["red", "#FFFFFF"], lid: Scerw(turns: 1), count: 7)"##]);
    assert_eq!(
        lines(&problems),
        [
            "m0:2:20: expected text, found `1`",
            "m0:2:23: unknown field `nede`",
            "m0:2:29: expected a whole number, found the text \"2\"",
            "m0:2:61: unknown field `price`",
            "m0:2:96: expected a whole number, found `1.5`",
            "m0:2:84: `name` must have a value",
            "m0:3:8: `300` is out of range",
            "m0:3:23: expected 2 values in parentheses, found 3 values in parentheses",
            "m0:3:42: this number is out of range",
            "m0:4:9: \"red\" is not a colour; write it like \"#FFC94D\"",
            "m0:4:33: unknown name `Scerw`",
            "m0:2:35: `b` is missing the fields `name` and `need`",
        ]
    );
    let hints: Vec<_> = problems.iter().filter_map(|it| it.hint()).filter(|it| it.starts_with("did you")).collect();
    assert_eq!(hints, ["did you mean `need`?", "did you mean `Screw`?"]);
    assert_eq!(shelf.map(|shelf| (shelf.jars.len(), shelf.count)), Some((4, 7)));
    assert_eq!(load(&["(lid: Painted(\"red\"))"]).1.iter().count(), 1);
}

#[test]
fn tables_merge_and_everything_else_replaces() {
    let patch = r#"(jars: {"c": (name: "C", need: 3), "b": (need: 2), "a": Remove}, rows: Replace({5: 5}),
        spare: None, count: Remove, tints: [], lid: Screw(turns: 9))"#;
    let shelf = clean(&[SAMPLE, patch]);
    assert_eq!(Vec::from_iter(shelf.jars), [("b".into(), jar("Bé\n", 2)), ("c".into(), jar("C", 3))]);
    assert_eq!(Vec::from_iter(shelf.rows), [(5, Id(5))]);
    assert_eq!((shelf.spare, shelf.count, shelf.tints.len()), (None, 0, 0));
    assert_eq!(shelf.lid, Lid::Screw { turns: 9, tight: true });
    assert_eq!(clean(&[SAMPLE, "(lid: Cork(1))"]).lid, Lid::Cork(1));
    let nested = clean(&[r#"(lid: Nested((name: "N", need: 1)))"#, "(lid: Nested(need: 2))"]);
    assert_eq!(nested.lid, Lid::Nested(jar("N", 2)));
}

#[test]
fn mods_that_disagree_are_both_named_and_the_later_wins() {
    let (change, remove, replace) = ("(jars: {a: (need: 1)})", "(jars: {a: Remove})", "(jars: Replace({}))");
    for (first, second, path, need) in [
        (change, "(jars: {a: (need: 2)})", "jars.a.need", Some(2)),
        (change, remove, "jars.a", None),
        (remove, change, "jars.a", Some(1)),
        (change, replace, "jars", None),
        (replace, change, "jars.a", Some(1)),
    ] {
        let (shelf, problems) = load(&[SAMPLE, first, second]);
        let messages: Vec<_> = problems.iter().map(|problem| problem.message()).collect();
        assert_eq!(messages, [format!("mods `m1` and `m2` both change `{path}`")]);
        assert_eq!(shelf.unwrap().jars.get("a").map(|jar| jar.need), need);
    }
    clean(&[SAMPLE, change, "(jars: {a: (need: 1.0, name: \"A\")})"]);
    clean(&[SAMPLE, remove, remove]);
}

#[test]
fn slips_in_a_patch_are_noticed() {
    let twice = load_layers(&[(0, SAMPLE), (1, "(count: 1)"), (1, "(count: 2)")]).1;
    assert_eq!(lines(&twice), ["m1:1:9: `count` is written twice in this mod"]);
    assert_eq!(lines(&load(&[SAMPLE, "(jars: {z: Remove})"]).1), ["m1:1:9: there is no `z` to remove"]);
    let misspelt = load(&[SAMPLE, "(jars: {aa: (need: 1)})"]).1;
    assert_eq!(lines(&misspelt), ["m1:1:9: `aa` is missing the field `name`"]);
    assert!(misspelt.to_string().contains("did you mean `a`?"));
}

/// Nothing panics, not even the rendering, and nothing is refused without a reason.
fn survives(text: &str) {
    for (shelf, problems) in [load(&[text]), load(&[SAMPLE, text, text])] {
        assert!(shelf.is_some() || problems.to_string().starts_with("error"));
        assert!(!problems.to_string().is_empty());
    }
}

proptest! {
    #![proptest_config(seeded_cases())]

    #[test]
    fn random_text_is_survived(text in r##"([\[\](){}:,"\\/*#r0-9.é \n-]|Some|Replace|Remove|None|jars|lid){0,60}"##) {
        survives(&text);
        survives(&format!("(jars: {text})"));
    }

    #[test]
    fn damaged_text_is_survived(text in mutated(SAMPLE)) {
        survives(&text);
    }
}
