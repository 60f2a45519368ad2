//! The bakery and its planner, where a test needs real streams or a real log.

use std::fs::{self, File};

use serde_json::json;

use crate::client::Client;
use crate::process::Home;
use crate::{text, wire};

#[test]
fn a_route_is_checked_from_standard_input() {
    let home = Home::new();
    fs::write(home.path("route.json"), home.ok(&["route", "--rate", "1k", "--think", "0", "--json"])).unwrap();
    let input = File::open(home.path("route.json")).unwrap();
    let output = home.command(&["route", "--check", "-"]).stdin(input).output().unwrap();
    assert!(text(&output.stdout).contains("1,000 cookies a second in"), "{}", text(&output.stderr));
}

#[test]
fn a_level_up_for_a_name_that_is_no_building_is_logged_as_a_warning() {
    let home = Home::with_ann();
    let server = home.serve(&[]);
    let level_up = |name| wire::extension(&json!({ "LevelBuilding": { "name": name } }));
    Client::join(&server, "Ann").exchange(&[level_up("Moon\n"), level_up("Farm")].concat()).unwrap();
    let (_, log) = server.stop("TERM");
    let warnings: Vec<_> = log.lines().filter(|line| line.contains("level-up")).collect();
    assert!(matches!(warnings[..], [line] if line.contains("WARN") && line.ends_with(r#"called "Moon\n"."#)), "{log}");
}
