//! `serve`: starting, refusing to start, and stopping.

use std::fs;

use crate::client::Client;
use crate::process::{Home, Server};
use crate::wire;

const ANY_PORT: [&str; 3] = ["serve", "--listen", "127.0.0.1:0"];

#[test]
fn a_busy_port_or_world_gets_one_clear_sentence() {
    let home = Home::new();
    let server = home.serve(&[]);
    home.fails(&["serve", "--world", "other", "--listen", &server.address.to_string()], "is already in use");
    home.fails(&ANY_PORT, "already open in another process");
    Client::register(&server, "Ann");
}

#[test]
fn bad_flags_and_world_names_are_refused() {
    let home = Home::new();
    for name in ["", "../up", "a/b", ".", " edge", &"x".repeat(65), "Mods", "NUL"] {
        home.fails(&[&ANY_PORT[..], &["--world", name]].concat(), "cannot name a world");
    }
    assert!(!home.path("saves").exists() && !home.path("up").exists());
    home.fails(&[&ANY_PORT[..], &["--starting-points", "10000001"]].concat(), "10000001");
    home.fails(&[&ANY_PORT[..], &["--mod", "missing"]].concat(), "missing");
    home.fails(&["serve", "--listen", "127.0.0.1"], "such as 127.0.0.1:5555");
    home.fails(&["serve", "--port", "1"], "--port");
    home.fails(&["juggle"], "juggle");
    home.serve(&["--world", "Café 2"]);
    assert!(home.path("saves/Café 2/world.sqlite").exists());
}

#[test]
fn a_damaged_world_is_not_served_and_the_advice_given_mends_it() {
    let home = Home::new();
    Client::register(&home.serve(&["--world", "farm"]), "Ann");
    home.ok(&["admin", "backup", "--world", "farm"]);
    fs::write(home.path("saves/farm/world.sqlite"), "").unwrap();
    let advice = &format!(r#"`slimeforge admin restore --world "farm" --saves "{}"`"#, home.path("saves").display());
    home.fails(&["admin", "players", "--world", "farm"], advice);
    home.fails(&[&ANY_PORT[..], &["--world", "farm"]].concat(), advice);
    home.ok(&["admin", "restore", "--world", "farm"]);
    Client::join(&home.serve(&["--world", "farm"]), "Ann");
}

#[cfg(unix)]
#[test]
fn a_signal_tells_the_players_saves_and_exits_cleanly_with_no_password_in_the_log() {
    let home = Home::with_ann();
    for (signal, coin) in [("TERM", 1), ("INT", 2), ("HUP", 3)] {
        let server = Server::start(home.command(&ANY_PORT).env("RUST_LOG", "trace"));
        assert_eq!(Client::try_password(&server, "Ann", "secret13"), 3);
        // A plain client need not walk to a coin.
        let mut ann = Client::connect(&server);
        ann.ask(&wire::log_in("Ann", wire::PASSWORD), wire::LOG_IN);
        // A coin waits for the next autosave, so only the shutdown can have saved it.
        ann.ask(&wire::frame(18, &[coin]), 18);
        let (status, log) = server.stop(signal);
        assert!(status.success() && log.contains("Ann joined") && log.contains("Saved and stopped"), "{log}");
        assert!(!log.contains("secret1") && !log.contains("argon2"), "{log}");
        assert!(std::iter::from_fn(|| ann.next()).any(|(id, _)| id == 24));
        assert_eq!(home.json(&["admin", "players", "--json"])[0]["points"], 1000 + u32::from(coin), "{signal}");
    }
}

#[test]
fn a_change_of_time_zone_alters_nothing() {
    let home = Home::with_ann();
    home.write_mod("patient", "(hero: (away: (min_seconds: 1800)))");
    let [east, west] = ["EAST-14", "WEST+12"].map(|zone| {
        let server = Server::start(home.command(&ANY_PORT).args(["--mod", "patient"]).env("TZ", zone));
        let mut ann = Client::join(&server, "Ann");
        ann.ask(&wire::frame(19, &[]), 19);
        assert!(!ann.told.contains_key("WelcomeBack"));
        ann.told["Time"]["seconds"].as_f64().unwrap()
    });
    assert!(east < west && west < 1800.0, "{east} and then {west}");
}
