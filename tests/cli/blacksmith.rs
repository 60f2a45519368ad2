//! `import enhancement`, `export enhancement` and `odds --heat`.

use std::fs;

use serde_json::{Value, json};

use crate::client::Client;
use crate::process::Home;

const IMPORT: [&str; 5] = ["import", "enhancement", "enhancement.json", "--player", "ann"];
const EXPORT: [&str; 4] = ["export", "enhancement", "--player", "Ann"];

fn progress(ring: u8) -> Value {
    json!({
        "discovered": true, "levels": [5, 4, 0, 0, 0, 0, ring], "highest_level_reached": 8,
        "total_attempts": 42, "total_successes": 31, "total_failures": 11,
    })
}

fn save(home: &Home, bytes: impl AsRef<[u8]>) {
    fs::write(home.path("enhancement.json"), bytes).unwrap();
}

#[test]
fn files_load_however_they_were_saved_for_an_account_that_never_had_a_hero() {
    let home = Home::with_ann();
    assert_eq!(home.json(&EXPORT)["levels"], json!([0, 0, 0, 0, 0, 0, 0]));
    let encodings: [fn(String) -> Vec<u8>; 4] = [
        |text| format!("\u{feff}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for (ring, encode) in (1..).zip(encodings) {
        save(&home, encode(format!("{:#}", progress(ring))));
        home.ok(&IMPORT);
        assert_eq!(home.json(&EXPORT), progress(ring));
    }
}

#[test]
fn a_damaged_or_impossible_file_is_refused_by_name_and_changes_nothing() {
    let (home, good) = (Home::with_ann(), progress(1).to_string());
    save(&home, &good);
    home.ok(&IMPORT);
    let refused = [
        (String::new(), "EOF"),
        (good[..30].to_owned(), "EOF"),
        ("{}".into(), "missing field `discovered`"),
        (good.replace("0,1]", "1]"), "invalid length 6"),
        (good.replace("0,1]", "0,-1]"), "-1"),
        (good.replace("0,1]", "0,11]"), "`levels` puts Ring at +11"),
        (good.replace("0,1]", "0,9]"), "`highest_level_reached` is 8"),
        (good.replace("42", "43"), "`total_attempts` is 43"),
    ];
    for (text, cause) in refused {
        save(&home, text);
        let said = crate::text(&home.run(&IMPORT).stderr);
        assert!(said.starts_with("error: enhancement.json was not imported") && said.contains(cause), "{said}");
    }
    assert_eq!(home.json(&EXPORT), progress(1));
    save(&home, good);
    home.fails(&["import", "enhancement", "gone.json", "--player", "Ann"], "gone.json");
    home.fails(&["import", "enhancement", "enhancement.json", "--player", "Bob"], "no player called \"Bob\"");
    home.fails(&[&EXPORT[..], &["--world", "elsewhere"]].concat(), "There is no world");
}

#[test]
fn an_import_reaches_a_player_who_is_online() {
    let home = Home::with_ann();
    let server = home.serve(&[]);
    let mut ann = Client::join(&server, "Ann");
    save(&home, progress(2).to_string());
    home.ok(&IMPORT);
    ann.points();
    assert_eq!([&ann.told["EnhancementState"]["enhancement"], &home.json(&EXPORT)], [&progress(2); 2]);
}

#[test]
fn the_odds_with_heat_have_the_same_keys_and_an_end() {
    let home = Home::new();
    home.write_mod("coin", "(blacksmith: (levels: {1: (chance: 50, price: 2)}, heat: {1: 4}))");
    let odds = ["odds", "--mod", "coin", "--from", "0", "--to", "1", "--budget", "4", "--json"];
    // It costs 2, 4, or 6 with a sure strike after two failures.
    let expected = json!({
        "from": 0, "to": 1, "reachable": true, "mean": 3.5, "median": 2, "p90": 6, "chance": 0.75, "heat": true,
    });
    assert_eq!(home.json(&[&odds[..], &["--heat"]].concat()), expected);
    let bare = home.json(&odds);
    assert!(bare["mean"] == 4.0 && bare.get("heat").is_none(), "{bare}");
    let text = home.ok(&["odds", "--from", "0", "--to", "10", "--heat"]);
    assert!(text.contains("with sure strikes") && text.contains("Average cost       147.11 PR"), "{text}");
    home.fails(&["odds", "--from", "0", "--to", "11", "--heat"], "the table ends at +10");
}
