//! Versions, and what mods say of each other.

use super::relation::version_from;
use super::*;

fn open(id: &str, version: &str, rest: &str) -> Result<Mod, Problems> {
    let text = format!("(id: {id:?}, name: \"Test\", version: {version:?}, format: 2, {rest})");
    Mod::open(ModFiles::from_iter([(MANIFEST, text)]))
}

/// The ids in load order, or the first error. Each mod is an id, a version and its other fields.
fn outcome(mods: &[(&str, &str, &str)]) -> String {
    let all = [(BASE_ID, "1.0", "")].into_iter().chain(mods.iter().copied());
    let opened: Result<Vec<_>, _> = all.map(|(id, version, rest)| open(id, version, rest)).collect();
    match opened.and_then(in_load_order) {
        Ok(mods) => mods[1..].iter().map(Mod::id).collect::<Vec<_>>().join(" "),
        Err(problems) => problems.iter().next().unwrap().message().to_owned(),
    }
}

#[test]
fn versions_are_ordered_as_people_mean_them() {
    let rising = ["beta", "0.9", "1.0 beta", "1.0.0-rc.1", "v1", "1.0.0.2", "1.0.0.10", "1.2", "1.10", "2026.01.05"];
    assert!(rising.map(version_from).is_sorted_by(|a, b| a < b), "{:?}", rising.map(version_from));
    assert_eq!(version_from("1.0"), version_from(" 1.0.0+linux"));
    assert_eq!(["", ".", "1..2", "99999999999999999999"].map(version_from), [None, None, None, None]);
}

#[test]
fn a_dependency_must_be_in_its_range() {
    let with = |version| outcome(&[("a", "1", r#"depends: ["lib >=1.2, <2", "base 1"]"#), ("lib", version, "")]);
    assert_eq!(["1.2", "1.10.3", "1.3-beta"].map(with), ["lib a"; 3]);
    for version in ["1.1", "2", "beta"] {
        assert_eq!(with(version), format!("mod `a` works only with `lib` >=1.2, <2, but version {version} is loaded"));
    }
    assert_eq!(outcome(&[("a", "1", r#"depends: ["lib *"]"#), ("lib", "beta", "")]), "lib a");
    assert!(outcome(&[("a", "1", r#"depends: ["lib newest"]"#)]).starts_with("`newest` is not a range of versions"));
    assert_eq!(outcome(&[("a", "1", r#"depends: [">=1"]"#)]), "this does not begin with a mod's id");
}

#[test]
fn an_optional_dependency_loads_first_if_it_is_there_and_gives_way_in_a_loop() {
    let a = ("a", "1", r#"optional: ["b^1"]"#);
    assert_eq!(outcome(&[a]), "a");
    assert_eq!(outcome(&[a, ("b", "1.4", "")]), "b a");
    assert_eq!(outcome(&[a, ("b", "2", "")]), "mod `a` works only with `b` ^1, but version 2 is loaded");
    assert_eq!(outcome(&[a, ("b", "1", r#"optional: ["a"]"#)]), "b a");
    assert_eq!(outcome(&[a, ("b", "1", r#"depends: ["c"]"#), ("c", "1", r#"depends: ["a"]"#)]), "a c b");
}

#[test]
fn a_conflict_is_with_the_versions_named() {
    let a = ("a", "1", r#"conflicts: ["b <2", "c"]"#);
    assert_eq!(outcome(&[a, ("b", "2.0", "")]), "a b");
    assert_eq!(outcome(&[("b", "1.9", ""), a]), "mod `a` conflicts with `b` 1.9");
    assert_eq!(outcome(&[a, ("c", "beta", "")]), "mod `a` conflicts with `c` beta");
}

#[test]
fn a_manifest_names_its_author_licence_and_dependencies() {
    let rest = r#"author: "Zoë", license: "CC0", depends: ["b >=1"], optional: ["c"], conflicts: ["d"]"#;
    let this = open("a", "1", rest).unwrap();
    assert_eq!((&this.manifest.author[..], &this.manifest.licence[..]), ("Zoë", "CC0"));
    assert_eq!(["b", "c", "d", "e"].map(|id| this.depends_on(id)), [true, true, false, false]);
}
