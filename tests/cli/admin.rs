//! `admin`, on stopped and running worlds.

use std::fs::{self, File};

use serde_json::json;

use crate::client::Client;
use crate::process::Home;
use crate::wire::{self, CHARGED, PASSWORD};

fn points(home: &Home) -> serde_json::Value {
    home.json(&["admin", "players", "--json"])[0]["points"].clone()
}

#[test]
fn grants_reach_a_stopped_world_and_a_player_online_once_each() {
    let home = Home::with_ann();
    home.ok(&["admin", "grant", "ann", "--points", "20", "--ranks", "2"]);
    let server = home.serve(&[]);
    let mut ann = Client::join(&server, "Ann");
    ann.ask(&wire::invest(42, 0, 1, 1), CHARGED);
    home.ok(&["admin", "grant", "Ann", "--points", "300", "--ranks", "1"]);
    assert_eq!((ann.points(), &ann.told["HeroState"]["hero"]["rank"]), (1220, &json!(3)));
    drop(server);
    let listed = json!([{ "name": "Ann", "points": 1220, "invested": 100, "banned": false }]);
    assert_eq!(home.json(&["admin", "players", "--json"]), listed);
    assert_eq!(home.ok(&["admin", "players"]).split_whitespace().skip(3).collect::<Vec<_>>(), ["Ann", "1,220", "100"]);
}

#[test]
fn looking_after_a_modded_world_without_its_mods_completes_nothing() {
    let home = Home::new();
    home.write_mod("dear", r#"(towns: {42: (upgrades: {"gum_machine": (need: 500000)})})"#);
    let server = home.serve(&["--mod", "dear", "--starting-points", "100000"]);
    Client::register(&server, "Ann");
    Client::join(&server, "Ann").ask(&wire::invest(42, 0, 1, 4).repeat(10), CHARGED);
    drop(server);
    home.ok(&["admin", "grant", "Ann", "--points", "1"]);
    assert_eq!(Client::join(&home.serve(&["--mod", "dear"]), "Ann").first_percent(), 10);
}

#[test]
fn a_ban_disconnects_and_lasts_until_it_is_lifted() {
    let home = Home::with_ann();
    let server = home.serve(&[]);
    let mut ann = Client::join(&server, "Ann");
    home.ok(&["admin", "ban", "Ann"]);
    assert_eq!((ann.exchange(&[]), Client::try_password(&server, "Ann", PASSWORD)), (None, 6));
    assert!(home.ok(&["admin", "players"]).trim_end().ends_with("banned"));
    home.ok(&["admin", "unban", "Ann"]);
    assert_eq!(Client::try_password(&server, "Ann", PASSWORD), 1);
}

#[test]
fn a_password_is_made_up_or_read_from_standard_input() {
    let home = Home::with_ann();
    let said = home.ok(&["admin", "password", "Ann"]);
    let (server, made_up) = (home.serve(&[]), said.split_whitespace().last().unwrap());
    assert_eq!([PASSWORD, made_up].map(|password| Client::try_password(&server, "Ann", password)), [3, 1]);
    for (typed, is_accepted) in [("tiny\n", false), ("jelly bean\r\n", true)] {
        fs::write(home.path("typed"), typed).unwrap();
        let mut command = home.command(&["admin", "password", "Ann", "--stdin"]);
        assert_eq!(
            command.stdin(File::open(home.path("typed")).unwrap()).output().unwrap().status.success(),
            is_accepted
        );
    }
    assert_eq!(Client::try_password(&server, "Ann", "jelly bean"), 1);
}

#[test]
fn a_running_world_is_backed_up_and_a_stopped_one_restored() {
    let home = Home::with_ann();
    let server = home.serve(&[]);
    let backup = home.ok(&["admin", "backup"]);
    assert!(home.ok(&["admin", "backups"]).contains(&backup));
    home.ok(&["admin", "grant", "Ann", "--points", "5"]);
    home.fails(&["admin", "restore"], "already open");
    drop(server);
    assert_eq!(points(&home), 1005);
    fs::write(home.path("notes.txt"), "not a world").unwrap();
    home.fails(&["admin", "restore", "notes.txt"], "notes.txt cannot be restored");
    home.ok(&["admin", "restore", backup.trim_end()]);
    assert_eq!(points(&home), 1000);
}

#[test]
fn a_wrong_player_or_world_is_named_and_nothing_is_made() {
    let home = Home::with_ann();
    for task in [&["ban", "Bob"][..], &["password", "Bob"], &["grant", "Bob", "--ranks", "1"]] {
        home.fails(&[&["admin"], task].concat(), "no player called \"Bob\"");
    }
    for task in ["players", "backup", "backups"] {
        home.fails(&["admin", task, "--world", "hom"], "There is no world");
    }
    home.fails(&["admin", "restore", "--world", "hom"], "no good backup");
    home.fails(&["admin", "grant", "Ann"], "--points");
    assert!(!home.path("saves/hom").exists());
}

#[test]
fn a_restore_does_not_repeat_the_task_that_it_undoes() {
    let home = Home::new();
    fs::create_dir_all(home.path("saves/home")).unwrap();
    fs::write(home.path("saves/home/world.sqlite"), include_bytes!("../fixtures/saves/format-1.sqlite")).unwrap();
    let players = || home.json(&["admin", "players", "--json"]);
    let before = players();
    // The format is upgraded, after a backup, while this order waits.
    home.ok(&["admin", "delete", before[0]["name"].as_str().unwrap()]);
    assert_ne!(players(), before);
    home.ok(&["admin", "restore"]);
    assert!(home.serve(&[]).stop("TERM").1.lines().all(|line| !line.contains("was deleted")));
    assert_eq!(players()[0]["name"], before[0]["name"]);
}

#[test]
fn a_reported_post_is_listed_plainly_and_removed_while_the_world_is_stopped() {
    let home = Home::with_ann();
    let server = home.serve(&[]);
    let (post, report) = (crate::wire::frame(137, b"\0Rude\x1b[2J\0words\0"), crate::wire::frame(135, &[0, 1, 0]));
    Client::join(&server, "Ann").exchange(&[post, report].concat());
    drop(server);
    assert_eq!(home.ok(&["admin", "reports"]), "post 1 in room 42, by Ann, reported by Ann\n  Rude[2J\n  words\n");
    assert_eq!(home.json(&["admin", "reports", "--json"])[0]["post"], 1);
    home.ok(&["admin", "remove-post", "1"]);
    home.fails(&["admin", "keep-post", "1"], "no post 1");
    assert_eq!(home.json(&["admin", "reports", "--json"]), serde_json::json!([]));
}
