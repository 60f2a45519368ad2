//! Kills the server while a player hands in one quest after another.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::client::Client;
use crate::process::Home;
use crate::wire;

const QUESTS: u64 = 900;
const QUESTS_A_LIFE: u64 = 4;
const REWARD: u64 = 7;

fn talk_to(resident: &str) -> Vec<u8> {
    wire::extension(&json!({ "Talk": { "resident": resident } }))
}

fn play(number: u64) -> Vec<u8> {
    [wire::extension(&json!({ "AcceptQuest": { "quest": format!("q{number}") } })), talk_to("Tess")].concat()
}

#[test]
fn nothing_confirmed_is_lost_or_paid_twice_in_a_story() {
    let kills = std::env::var("SLIMEFORGE_KILLS").map_or(5, |kills| kills.parse().expect("a number of kills"));
    let (home, mut rng) = (Home::new(), SmallRng::seed_from_u64(1));
    let quest = format!(
        r#"(name: "Q", giver: "Tess", steps: [(text: "T", task: Talk("Tess"))], reward: [Give(Points({REWARD}))])"#
    );
    let quests = Vec::from_iter((0..QUESTS).map(|number| format!(r#""q{number}": {quest}"#))).join(",\n");
    let residents = r##"{"Tess": (x: 900, tint: "#FFA458"), "Ned": (x: 1000, tint: "#FFA458")}"##;
    home.write_mod("story", &format!("(rooms: {{42: (residents: {residents})}}, quests: {{{quests}}})"));
    let serve = || home.serve(&["--mod", "story", "--no-rate-limits", "--starting-points", "0"]);
    Client::register(&serve(), "Eve");
    let mut confirmed = 0;
    for _ in 0..(QUESTS / QUESTS_A_LIFE).min(kills + 1) {
        let (server, (confirmations, heard)) = (serve(), mpsc::channel());
        let mut eve = Client::join_encrypted(&server, "Eve");
        eve.exchange(&[wire::enter(42), talk_to("Ned")].concat()).unwrap();
        let done = eve.told["QuestsState"]["quests"]["done"].as_array().unwrap().len() as u64;
        assert!([confirmed, confirmed + 1].contains(&done), "found {done} done after confirming {confirmed}");
        assert_eq!(eve.points(), REWARD * done);
        let player = thread::spawn(move || {
            let is_confirmed = |number: &u64| confirmations.send(()).is_ok() && eve.exchange(&play(*number)).is_some();
            done + (done..done + QUESTS_A_LIFE).take_while(is_confirmed).count() as u64
        });
        heard.iter().nth(rng.random_range(1..QUESTS_A_LIFE as usize)).expect("the player stopped early");
        thread::sleep(Duration::from_micros(rng.random_range(0..4000)));
        drop(server);
        confirmed = player.join().unwrap();
    }
    assert!(confirmed > 0);
    println!("{kills} kills, {confirmed} quests");
}
