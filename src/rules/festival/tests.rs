//! Festivals' needs and turns, and the flight of their tokens.

use super::*;
use crate::rules::movement::{Body, Keys, SO2, STEPS_PER_SECOND};

fn rules(flight: &str, speed: u32, seconds: u32) -> FestivalRules {
    let kind = format!(
        r#"(name: "Fair", about: "", sprite: "", song: 1, particles: "", giant: "", game: (hint: "", sprite: "",
            flight: {flight}, speed: {speed}, every: 1, seconds: {seconds}, effects: []))"#
    );
    ron::from_str(&format!(
        r#"(room: 1, stretch: (400, 900), need: (first: 6000, growth: 1.35, most: 60000), hours: 24, meter: 40,
            meter_per_friend: 20, giant_seconds: 60, parcels_kept: 3, kinds: {{"a": {kind}, "b": {kind}}})"#
    ))
    .unwrap()
}

fn on(number: u32) -> Underway {
    Underway { number, kind: "a".into(), ..Underway::default() }
}

#[test]
fn the_need_rises_to_its_cap_and_the_kinds_take_turns() {
    let rules = rules("Fall", 100, 4);
    assert_eq!([0, 1, 2, 8, u32::MAX].map(|number| rules.need(number)), [6000, 8100, 10_900, 60_000, 60_000]);
    assert_eq!([0, 1, 2].map(|number| rules.kind_of(number).unwrap().0.as_str()), ["a", "b", "a"]);
    assert_eq!([0, 1, 3].map(|players| rules.goal(players)), [40, 40, 80]);
}

#[test]
fn tokens_last_their_time_and_differ_from_one_festival_to_the_next() {
    let rules = rules("Fall", 100, 4);
    let about = |number| rules.tokens(&on(number), 10.5).collect::<Vec<_>>();
    assert_eq!(about(0).iter().map(|token| token.index).collect::<Vec<_>>(), [7, 8, 9, 10]);
    assert!(about(0).iter().all(|token| (400.0..=900.0).contains(&token.at.0)));
    assert_ne!(about(0), about(1));
    assert_eq!([-1.0, 4.0, f64::NAN].map(|seconds| rules.token(&on(0), 0, seconds)), [None; 3]);
}

#[test]
fn what_rises_takes_a_hop_and_the_rest_can_be_caught_on_the_ground() {
    let room = ron::from_str(r#"(name: "Test")"#).unwrap();
    let catches = |rules: &FestivalRules, jump| {
        let (mut body, on) = (Body::standing(650.0), on(0));
        (0..6000).any(|step| {
            body.step(Keys { jump, ..Keys::default() }, &SO2, &room);
            rules.tokens(&on, f64::from(step) / STEPS_PER_SECOND).any(|token| token.is_touched_by(&body))
        })
    };
    let games = [rules("Rise", 28, 12), rules("Fall", 130, 4), rules("Bounce", 170, 4)];
    assert_eq!(games.each_ref().map(|rules| catches(rules, false)), [false, true, true]);
    assert!(catches(&games[0], true));
}
