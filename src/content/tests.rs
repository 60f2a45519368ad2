//! Whole loads: layering over the base, load order, and the mods folder.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::rules::ids::RoomId;

pub(super) fn manifest(id: &str, depends: &[&str]) -> String {
    format!("(id: {id:?}, name: \"Test\", version: \"1.0\", format: 1, depends: {depends:?})")
}

/// A mod with one content file.
pub(super) fn patch(id: &str, text: &str) -> ModFiles {
    [("mod.ron", manifest(id, &[]).as_str()), ("content/a.ron", text)].into_iter().collect()
}

pub(super) fn over_base(mods: impl IntoIterator<Item = ModFiles>) -> Result<Content, Problems> {
    Content::build([ModFiles::embedded()].into_iter().chain(mods).collect())
}

pub(super) fn problems_of(mods: impl IntoIterator<Item = ModFiles>) -> Problems {
    over_base(mods).map_or_else(|problems| problems, |content| content.warnings)
}

/// Each problem as `file:line:column: message`.
pub(super) fn lines(problems: &Problems) -> Vec<String> {
    problems.iter().map(|problem| format!("{}: {}", problem.location(), problem.message())).collect()
}

pub(super) fn greeting(text: &str) -> String {
    format!("(game: (greeting: {text:?}))")
}

pub(super) fn install(folder: &Path, id: &str, text: &str) {
    patch(id, text).write_to(folder).unwrap();
}

#[test]
fn the_base_loads_cleanly_and_so_does_a_copy_of_it() {
    let base = ModFiles::embedded();
    let renamed = manifest("copy", &[]);
    let copy = base.iter().map(|(path, bytes)| (path, if path == "mod.ron" { renamed.as_bytes() } else { bytes }));
    for problems in [problems_of([]), problems_of([copy.collect()])] {
        assert!(problems.is_empty(), "{problems}");
    }
}

#[test]
fn a_mod_changes_one_field_and_keeps_the_rest() {
    let base = over_base([]).unwrap();
    let modded = over_base([patch("m", r#"(towns: {42: (upgrades: {"gum_machine": (need: 500)})})"#)]).unwrap();
    let (before, after) = (&base.towns[&RoomId(42)].upgrades, &modded.towns[&RoomId(42)].upgrades);
    assert_eq!((after["gum_machine"].need, &after["gum_machine"].name), (500, &before["gum_machine"].name));
    assert!(before.keys().eq(after.keys()));
    assert_ne!(base.digest(), modded.digest());
}

#[test]
fn dependencies_load_first_and_the_given_order_settles_the_rest() {
    let needing = |id, depends| ModFiles::from_iter([("mod.ron", manifest(id, depends))]);
    let content = over_base([needing("a", &["c", "base"]), needing("b", &[]), needing("c", &[])]).unwrap();
    assert_eq!(content.mods().iter().map(Mod::id).collect::<Vec<_>>(), ["base", "c", "a", "b"]);

    let ring = problems_of([needing("a", &["b"]), needing("b", &["a"])]);
    assert_eq!(lines(&ring), ["<b>/mod.ron:1:62: mods depend on each other in a loop: a -> b -> a"]);
    let missing = problems_of([needing("a", &["z"])]);
    assert_eq!(lines(&missing), ["<a>/mod.ron:1:62: mod `a` depends on `z`, which is not loaded"]);
    assert_eq!(lines(&problems_of([needing("base", &[])])), ["<base>/mod.ron:1:6: two mods have the id `base`"]);
}

#[test]
fn a_newer_format_is_refused_by_name_whatever_else_it_holds() {
    let problems = problems_of([ModFiles::from_iter([("mod.ron", r#"(id: "next", format: 3, novelty: true)"#)])]);
    assert_eq!(
        lines(&problems),
        ["<mod>/mod.ron:1:22: mod `next` is in format 3, but this Slimeforge reads only up to format 2"]
    );
}

#[test]
fn a_syntax_error_in_one_file_neither_hides_nor_causes_problems_in_another() {
    let manifest = manifest("m", &[]);
    let files = [
        ("mod.ron", manifest.as_str()),
        ("content/a.ron", r#"(monsters: {"newt": (name: "Newt"]})"#),
        ("content/b.ron", r#"(dungeons: {91: (boss: "newt", size_luck: 101)}, monsters: {"newt": (hover: 1)})"#),
    ];
    assert_eq!(
        lines(&problems_of([files.into_iter().collect()])),
        ["<m>/content/a.ron:1:34: expected `)`, found `]`", "<m>/content/b.ron:1:43: `size_luck` cannot be 101"]
    );
}

#[test]
fn installed_mods_can_be_turned_off_and_show_their_problems() {
    let folder = tempfile::tempdir().unwrap();
    let sources = Sources { mods_folder: Some(folder.path().to_owned()), ..Sources::default() };
    install(&folder.path().join("Zoë's mod"), "fine", &greeting("Hi"));
    install(&folder.path().join("wrong"), "wrong", "(gmae: ())");
    fs::create_dir(folder.path().join("void")).unwrap();
    let listed = || -> Vec<_> {
        let installed = sources.installed().into_iter();
        installed.map(|it| (it.manifest.is_some(), it.enabled, it.problems.iter().count())).collect()
    };
    assert_eq!(listed(), [(false, true, 1), (true, true, 1), (true, true, 0)]);
    assert!(sources.load().is_err());

    sources.set_enabled("void", false).unwrap();
    sources.set_enabled("wrong", false).unwrap();
    assert_eq!(listed(), [(false, false, 1), (true, false, 0), (true, true, 0)]);
    assert_eq!(sources.load().unwrap().game.greeting, "Hi");
    sources.set_enabled("wrong", true).unwrap();
    assert!(sources.load().is_err());
}

#[test]
fn a_mod_on_the_command_line_takes_the_place_of_its_installed_self() {
    let folder = tempfile::tempdir().unwrap();
    let (mods, draft) = (folder.path().join("mods"), folder.path().join("draft"));
    install(&mods.join("m"), "m", &greeting("Old"));
    install(&draft, "m", &greeting("New"));
    let content =
        Sources { mods_folder: Some(mods), extra: vec![draft.clone(), draft], ..Sources::default() }.load().unwrap();
    assert_eq!((content.game.greeting.as_str(), content.mods().len()), ("New", 2));
    assert_eq!(content.digest(), over_base([patch("m", &greeting("New"))]).unwrap().digest());
}

/// `sample` with a few stretches overwritten by other stretches of it, or by any character.
pub(super) fn mutated(sample: &str) -> impl Strategy<Value = String> + use<> {
    let sample: Vec<char> = sample.chars().collect();
    let edit = (any::<Index>(), 0..6_usize, any::<Index>(), 0..12_usize, any::<Option<char>>());
    proptest::collection::vec(edit, 1..5).prop_map(move |edits| {
        let mut text = sample.clone();
        for (at, cut, from, copied, stray) in edits {
            let at = at.index(text.len());
            let pasted = sample[from.index(sample.len())..].iter().take(copied).copied();
            text.splice(at..text.len().min(at + cut), pasted.chain(stray.filter(|_| copied < 3)));
        }
        text.into_iter().collect()
    })
}
