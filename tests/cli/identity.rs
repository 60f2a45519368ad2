//! A world's key, `status`, and the commands by which a host decides who comes in.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use serde_json::json;

use crate::client::Client;
use crate::process::{Home, Server};
use crate::wire::{self, LOG_IN, PASSWORD, REGISTER};

const SAY: u16 = 17;

/// SO2's result code, of which 1 is success and 2 its usual refusal.
fn try_registering(server: &Server, name: &str, invitation: Option<&str>) -> u8 {
    let prepare = json!({ "PrepareLogin": { "invitation": invitation, "visit": 1, "is_reconnecting": false } });
    let prepare = invitation.map_or(Vec::new(), |_| wire::extension(&prepare));
    Client::connect(server).ask(&[prepare, wire::register(name)].concat(), REGISTER)[0]
}

fn chat(client: &mut Client, frames: &[u8]) -> Vec<String> {
    let lines = client.exchange(frames).unwrap().into_iter().filter(|(id, _)| *id == SAY);
    lines.map(|(_, body)| crate::text(&body[2..body.len() - 1])).collect()
}

#[test]
fn status_needs_no_login_and_names_the_key_that_a_link_proves_through_a_restore() {
    let home = Home::new();
    let server = home.serve(&["--world", "Café 1"]);
    let (mut ann, key) = Client::connect_encrypted(&server);
    assert_eq!(ann.ask(&[wire::register("Ann"), wire::log_in("Ann", PASSWORD)].concat(), LOG_IN)[0], 1);
    let (address, key) = (server.address.to_string(), BASE64_URL_SAFE_NO_PAD.encode(key));
    let version = env!("CARGO_PKG_VERSION");
    let status = json!({ "name": "Café 1", "version": version, "players": 1, "private": false, "key": key });
    assert_eq!(home.json(&["status", &address, "--json"]), status);
    assert!(home.ok(&["status", &address]).starts_with(&format!("Café 1: Slimeforge {version}, 1 online")));

    let backup = home.ok(&["admin", "backup", "--world", "Café 1"]);
    drop(server);
    home.fails(&["status", &address], "no server answered");
    home.fails(&["status", "two words"], "neither an address");
    home.ok(&["admin", "restore", backup.trim_end(), "--world", "Café 1"]);
    let server = home.serve(&["--world", "Café 1"]);
    assert_eq!(home.json(&["status", &server.address.to_string(), "--json"])["key"], key);
}

#[test]
fn a_private_world_admits_accounts_allowed_names_and_invitations() {
    let home = Home::with_ann();
    let made_while_stopped = home.ok(&["admin", "invite", "--address", "example.org"]);
    assert!(made_while_stopped.starts_with("slimeforge-invite://example.org:5555/"));
    let server = home.serve(&["--private"]);
    assert_eq!((Client::try_password(&server, "Ann", PASSWORD), try_registering(&server, "Bob", None)), (1, 2));

    for task in [["allow", "bob"], ["allow", "Cat"], ["disallow", "cat"]] {
        home.ok(&[&["admin"], &task[..]].concat());
    }
    assert_eq!(["Bob", "Cat"].map(|name| try_registering(&server, name, None)), [1, 2]);
    home.fails(&["admin", "disallow", "Bob"], "only a ban");
    home.fails(&["admin", "allow", "Zoë"], "A to Z");

    let line = home.ok(&["admin", "invite"]);
    let key = home.json(&["status", line.trim_end(), "--json"])["key"].clone();
    assert!(line.starts_with(&format!("slimeforge-invite://{}/{}/", server.address, key.as_str().unwrap())));
    let [older, newer] = [&made_while_stopped, &line].map(|line| line.trim_end().rsplit('/').next());
    assert_eq!([try_registering(&server, "Cat", older), try_registering(&server, "Dan", newer)], [1, 1]);
    home.ok(&["admin", "uninvite"]);
    assert_eq!(try_registering(&server, "Eve", newer), 2);
}

#[test]
fn each_command_is_in_force_when_it_returns() {
    let home = Home::with_ann();
    assert_eq!(home.json(&["admin", "online", "--json"]), json!([]));
    assert_eq!(home.ok(&["admin", "say", "Anyone?"]).trim(), "nobody is online to hear it");
    let server = home.serve(&[]);
    let (mut ann, hello) = (Client::join(&server, "Ann"), wire::frame(SAY, b"Hello\0"));
    home.ok(&["admin", "mute", "Ann"]);
    assert_eq!(chat(&mut ann, &hello), [""; 0]);
    let online = json!([{ "name": "Ann", "room": 42, "address": "127.0.0.1", "muted": true }]);
    assert_eq!(home.json(&["admin", "online", "--json"]), online);
    home.ok(&["admin", "unmute", "Ann"]);
    assert_eq!(home.ok(&["admin", "say", "Back\u{202E}", "soon"]).trim(), "said");
    assert_eq!(chat(&mut ann, &hello), ["[Host] Back soon", "Hello"]);

    home.ok(&["admin", "kick", "Ann"]);
    assert_eq!(ann.exchange(&[]), None);
    home.fails(&["admin", "kick", "Ann"], "Ann is not online");
    home.ok(&["admin", "rename", "Ann", "Anna"]);
    assert_eq!(["Ann", "Anna"].map(|name| Client::try_password(&server, name, PASSWORD)), [2, 1]);
    home.ok(&["admin", "delete", "Anna"]);
    assert_eq!(Client::try_password(&server, "Anna", PASSWORD), 2);
    assert_eq!(home.json(&["admin", "players", "--json"]), json!([]));
}

#[test]
fn the_log_gives_addresses_and_a_new_password_throws_out_the_old() {
    let home = Home::with_ann();
    let server = home.serve(&[]);
    let mut ann = Client::join(&server, "Ann");
    home.ok(&["admin", "password", "Ann"]);
    assert_eq!((ann.exchange(&[]), Client::try_password(&server, "Ann", PASSWORD)), (None, 3));
    home.ok(&["admin", "ban", "Ann"]);
    let (_, log) = server.stop("TERM");
    for event in ["Ann joined", "Wrong password for Ann", "Ann was banned; last joined"] {
        assert!(log.contains(&format!("{event} from 127.0.0.1")), "{event}: {log}");
    }
    assert!(!log.contains(PASSWORD));
}

#[test]
fn a_grant_reports_what_it_really_gave() {
    let home = Home::with_ann();
    let grant = || home.ok(&["admin", "grant", "Ann", "--points", "20000000"]);
    assert_eq!(grant(), "gave Ann 9999000 points and 0 ranks; there is no room for more\n");
    let _server = home.serve(&[]);
    assert_eq!(grant(), "gave Ann 0 points and 0 ranks; there is no room for more\n");
    assert_eq!(home.json(&["admin", "players", "--json"])[0]["points"], 10_000_000);
}

#[test]
fn a_name_in_an_error_cannot_work_the_terminal() {
    let home = Home::with_ann();
    for task in ["kick", "mute", "delete", "allow", "disallow"] {
        let output = home.run(&["admin", task, "\u{1B}[2J\u{202E}x"]);
        let said = crate::text(&output.stderr);
        assert!(!output.status.success() && !said.contains(['\u{1B}', '\u{202E}']), "{task}: {said:?}");
    }
}

#[test]
fn no_rate_limits_lifts_the_limit_on_new_accounts() {
    let home = Home::new();
    let server = home.serve(&["--no-rate-limits"]);
    let mut client = Client::connect(&server);
    assert!((0..33).all(|number| client.ask(&wire::register(&format!("bot{number}")), REGISTER)[0] == 1));
}

#[test]
#[cfg(feature = "client")]
fn an_unknown_language_is_refused_with_those_that_there_are() {
    Home::new().fails(&["play", "--language", "xx"], "choose from de, en, ru");
}
