//! `odds`, `route`, `check` and `import upgrader`.

use std::fs;

use serde_json::json;

use crate::client::Client;
use crate::process::Home;

#[test]
fn odds_gives_the_exact_figures_as_text_or_json() {
    let home = Home::new();
    let odds = home.json(&["odds", "--from", "0", "--to", "5", "--budget", "7", "--json"]);
    assert_eq!([&odds["median"], &odds["p90"], &odds["chance"]], [&json!(7), &json!(11), &json!(0.7)]);
    assert!((odds["mean"].as_f64().unwrap() - 61.0 / 7.0).abs() < 1e-12);
    let text = home.ok(&["odds", "--from", "0", "--to", "10"]);
    assert!(["8,089 PR", "11656.08 PR", "26,799 PR"].iter().all(|figure| text.contains(figure)), "{text}");
    home.fails(&["odds", "--from", "5", "--to", "4"], "only aims upwards");
    home.fails(&["odds", "--from", "0", "--to", "11"], "the table ends at +10");
    home.fails(&["odds", "--from", "0", "--to", "5", "--budget", "lots"], "lots");
}

#[test]
fn odds_says_when_a_modded_table_cannot_get_there() {
    let home = Home::new();
    home.write_mod("cursed", "(blacksmith: (levels: {2: (chance: 0)}))");
    let odds = ["odds", "--mod", "cursed", "--from", "0", "--to", "3"];
    assert!(home.ok(&odds).contains("never reach +3"));
    let report = home.json(&[&odds[..], &["--json"]].concat());
    assert!(report["reachable"] == false && report["mean"].is_null(), "{report}");
}

#[test]
fn route_plans_in_any_spelling_and_checks_its_own_file() {
    let home = Home::new();
    let plan = |target| home.json(&["route", "--target", target, "--lookahead", "1", "--json"]);
    let route = plan("1e6");
    assert!(route["completionTime"].as_f64().unwrap() > 0.0);
    assert_eq!(plan("1,000,000")["completionTime"], route["completionTime"]);
    fs::write(home.path("route.json"), route.to_string()).unwrap();
    assert!(home.ok(&["route", "--check", "route.json"]).contains("1 million cookies in"));
    home.fails(&["route", "--target", "-5"], "cannot be negative");
    home.fails(&["route", "--target", "lots"], "not a number");
    home.fails(&["route", "--target", "1e6", "--own", "Cursr=1"], "Cursr");
}

#[test]
fn check_passes_the_base_game_and_places_a_mods_problems() {
    let home = Home::new();
    assert!(home.ok(&["check"]).starts_with("checked base:"));
    home.write_mod("typo", "(\n  game: (day_minuts: 5),\n)");
    home.fails(&["check", "typo"], "all.ron:2:10");
    home.write_mod("odd", r#"(towns: {42: (upgrades: {"gum_machine": (need: 1050)})})"#);
    let warned = home.run(&["check", "odd"]);
    assert!(warned.status.success() && crate::text(&warned.stderr).contains("cannot finish a `need` of 1050"));
}

#[test]
fn output_that_nobody_reads_is_no_error() {
    let home = Home::new();
    for arguments in [&["check"][..], &["odds", "--from", "0", "--to", "4"], &["mod", "new", "Kites"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = home.command(arguments).stdout(writer).output().unwrap();
        assert!(output.status.success(), "{arguments:?}: {}", crate::text(&output.stderr));
    }
}

#[test]
fn import_upgrader_carries_what_was_paid_into_a_stopped_world_once() {
    let home = Home::with_ann();
    fs::write(home.path("42.upg"), "[Other]\r\n1name=Jukebox\r\n1need=200000\r\n1paid=70000\r\n1unlocked=1\r\n")
        .unwrap();
    let import = ["import", "upgrader", "42.upg", "--out", "old trees", "--world", "home"];
    (0..2).for_each(|_| assert!(home.ok(&import).contains("carried over")));
    let server = home.serve(&["--mod", "old trees"]);
    assert_eq!(Client::join(&server, "Ann").first_percent(), 35);
    assert!(crate::text(&home.run(&import).stderr).contains("already open in another process"));
}

#[test]
fn odds_beyond_counting_are_not_given_as_the_largest_integer() {
    let home = Home::new();
    home.write_mod("cruel", "(blacksmith: (levels: {1: (chance: 1e-30, price: 1)}))");
    let odds = ["odds", "--mod", "cruel", "--from", "0", "--to", "1"];
    let text = home.ok(&odds);
    assert!(text.contains("Typical cost       beyond counting") && text.contains("100 nonillion PR"), "{text}");
    let report = home.json(&[&odds[..], &["--json"]].concat());
    assert!(report["reachable"] == true && report["median"].is_null() && report["p90"].is_null(), "{report}");
}

#[test]
fn no_command_passes_a_files_control_characters_to_the_terminal() {
    const NAME: &str = "Ov\u{1b}[2J\u{9b}\u{202e}\u{2028}en";
    let home = Home::new();
    let oven = format!(r#"(bakery: (buildings: {{"{NAME}": (base_price: 1, base_rate: 50, icon: "coin")}}))"#);
    home.write_mod("oven", &oven);
    home.write_mod("broken", &oven.replace("coin", NAME));
    let route = ["route", "--mod", "oven", "--target", "1000", "--lookahead", "1"];
    let json = [&route[..], &["--json"]].concat();
    fs::write(home.path("route.json"), home.ok(&json)).unwrap();
    fs::write(home.path("42.upg"), format!("[Other]\n1name=Gum\n1need={NAME}\n")).unwrap();
    for arguments in [
        &route[..],
        &json,
        &["route", "--mod", "oven", "--check", "route.json"],
        &["route", "--check", "route.json"],
        &["check", "broken"],
        &["mod", "words", "--mod", "oven"],
        &["import", "upgrader", "42.upg", "--out", "imported"],
    ] {
        let output = home.run(arguments);
        let printed = crate::text(&[output.stdout, output.stderr].concat());
        let is_plain = !printed.contains(['\u{1b}', '\u{9b}', '\u{202e}', '\u{2028}']);
        assert!(is_plain && printed.contains("Ov"), "{arguments:?}: {printed:?}");
    }
    home.ok(&["route", "--mod", "oven", "--check", "route.json"]);
}

#[test]
fn check_reports_a_languages_missing_and_unused_lines() {
    let home = Home::new();
    home.write_mod("french", "()");
    fs::create_dir_all(home.path("french/locales/fr")).unwrap();
    fs::write(home.path("french/locales/fr/all.ftl"), "rooms-42-name = Villeneuve\nrooms-42-nom = Oups\n").unwrap();
    let checked = home.run(&["check", "french"]);
    let report = crate::text(&checked.stderr);
    assert!(checked.status.success() && report.contains("`fr` is missing"), "{report}");
    assert!(report.contains("the line `rooms-42-nom` is unused") && report.contains("all.ftl:2:1"), "{report}");
    let missing = home.ok(&["mod", "words", "fr", "--mod", "french"]);
    assert!(missing.contains("rooms-121-name = Old City") && !missing.contains("rooms-42-name"));
    home.fails(&["mod", "words", "French"], "not a language's code");
}
