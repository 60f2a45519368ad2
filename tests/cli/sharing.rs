//! `mod pack`, `mod list`, and a server's memory of its mods.

use std::fs;

use serde_json::{Value, json};

use crate::process::Home;

const GREETING: &str = r#"(game: (greeting: "Hi"))"#;

fn column<'a>(list: &'a Value, part: &str, key: &str) -> Vec<&'a str> {
    list[part].as_array().unwrap().iter().map(|row| row[key].as_str().unwrap()).collect()
}

#[test]
fn a_packed_mod_is_checked_given_and_installed_as_a_zip() {
    let home = Home::new();
    home.write_mod("typo", "(gmae: ())");
    home.fails(&["mod", "pack", "typo"], "unknown field `gmae`");
    assert!(!home.path("typo-1.zip").exists());
    home.write_mod("kind", GREETING);
    assert_eq!(home.ok(&["mod", "pack", "kind"]), "packed `kind` 1 into kind-1.zip, with no problems\n");
    assert_eq!(home.ok(&["check", "kind-1.zip"]), "checked base, kind: no problems\n");
    assert!(home.ok(&["mod", "list", "--mod", "kind-1.zip"]).contains("\n2. kind 1: kind (kind-1.zip"));

    home.ok(&["mod", "pack", "kind", "--out", "saves/mods/"]);
    fs::rename(home.path("typo"), home.path("saves/mods/typo")).unwrap();
    fs::write(home.path("saves/mods/disabled.ron"), r#"["typo"]"#).unwrap();
    fs::create_dir(home.path("saves/mods/New folder")).unwrap();
    let list = home.json(&["mod", "list", "--json"]);
    assert_eq!(column(&list, "mods", "id"), ["base", "kind"]);
    assert_eq!(column(&list, "notLoaded", "reason"), ["skipped", "off"]);
    assert!(home.serve(&[]).log().contains("New folder"));
    home.fails(&["mod", "list", "--world", "nowhere"], "There is no world");
}

#[test]
fn a_server_says_what_is_missing_at_every_start_and_backs_up_before_the_first() {
    let home = Home::new();
    home.write_mod("kind", GREETING);
    home.ok(&["mod", "pack", "kind", "--out", "saves/mods/kind.zip"]);
    let run = || home.serve(&[]).stop("TERM").1;
    assert!(!run().contains("missing"));

    fs::rename(home.path("saves/mods/kind.zip"), home.path("kind.zip")).unwrap();
    let [first, second] = [run(), run()];
    assert!([&first, &second].iter().all(|log| log.contains("missing now: `kind` 1")), "{first}{second}");
    assert!(first.contains("before going on without kind") && !second.contains("before going on"), "{first}{second}");
    let listed = || home.json(&["mod", "list", "--world", "home", "--json"]);
    assert_eq!(listed()["missing"], json!([{ "id": "kind", "name": "kind", "version": "1" }]));

    fs::write(home.path("saves/home/mods.ron"), r#"(off: ["kind"])"#).unwrap();
    fs::rename(home.path("kind.zip"), home.path("saves/mods/kind.zip")).unwrap();
    let log = run();
    assert!(!log.contains("missing"), "{log}");
    assert_eq!(
        (column(&listed(), "mods", "id"), column(&listed(), "notLoaded", "reason")),
        (vec!["base"], vec!["off"])
    );
    assert_eq!(column(&home.json(&["mod", "list", "--json"]), "mods", "id"), ["base", "kind"]);
}
