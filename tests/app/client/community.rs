//! The Commons and the outdoors, played by two.

use super::*;
use crate::rules::hosting::HostAction;

/// Where a slime that is sent to the outfit shop stands.
const SHOP: u16 = 44;
const HERE: u16 = 650;

/// Pip and Fern on one spot, where the site has `things`.
struct Pair {
    seat: Seat,
    fern: Client,
}

impl Pair {
    fn at(things: &str, items: &str) -> Self {
        let ron = format!("(game: (items: {items}), sites: {{{SHOP}: ({things})}})");
        let seat = Seat::modded(&ron, Some(SHOP), None);
        let fern = Client::start(Launch { room: Some(RoomId(SHOP)), ..seat.world.launch("Fern") });
        let mut pair = Self { seat, fern };
        pair.wait(1.5);
        pair
    }

    fn wait(&mut self, seconds: f64) {
        self.seat.world.play(&mut [&mut self.seat.pip, &mut self.fern], seconds);
    }

    /// Puts the other one in the seat.
    fn swap(&mut self) {
        self.wait(MOMENT);
        std::mem::swap(&mut self.seat.pip, &mut self.fern);
    }
}

impl Seat {
    fn type_in(&mut self, field: &str, text: &str) {
        self.click_described(field);
        text.chars().for_each(|letter| self.press(&[&letter.to_string()]));
    }
}

fn counter(service: &str) -> String {
    format!(r#"counters: {{"it": (is: {service}, sprite: "mailbox", x: {HERE})}}"#)
}

#[test]
fn a_present_is_posted_to_a_friend_who_is_offline_and_taken_later() {
    let Pair { mut seat, fern } = Pair::at(&counter("Mailbox"), "[34]");
    drop(fern);
    seat.press(&["E", "Tab"]);
    seat.type_in("To whom?", "fern");
    seat.type_in("Dear friend…", "hi");
    seat.press(&["Enter", "x"]);
    seat.click_described("Cherry Fizz");
    seat.click("+100");
    seat.click("Post it for 125");
    seat.assert_sees(&["Posted to fern"]);

    seat.pip = seat.world.join("Fern");
    let points = seat.pip.points();
    seat.show(Panel::MAIL);
    seat.click("Pip");
    seat.assert_sees(&["From Pip", "hi\nx"]);
    assert_eq!(seat.blemishes(), [""; 0]);
    seat.click("Take 100");
    seat.click("Take: Cherry Fizz");
    assert_eq!((seat.pip.points(), seat.pip.sees("Take")), (points + 100, false));
}

#[test]
fn a_hidden_players_letters_are_hidden_too() {
    let mut pair = Pair::at(&counter("Mailbox"), "[]");
    pair.seat.press(&["O"]);
    pair.seat.click("Fern");
    pair.seat.click_described("Hide their chat");
    pair.seat.press(&["Esc"]);
    pair.swap();
    pair.seat.press(&["E", "Tab"]);
    pair.seat.type_in("To whom?", "pip");
    pair.seat.click("Post it for 25");
    pair.swap();
    pair.seat.press(&["E"]);
    assert!(!pair.seat.pip.sees("Fern"));
    pair.seat.click_described("Show hidden letters");
    pair.seat.assert_sees(&["Fern"]);
}

#[test]
fn a_clan_is_founded_and_a_friend_joins_it() {
    let mut pair = Pair::at(&counter("Clans"), "[51, 52]");
    let points = pair.seat.pip.points();
    pair.seat.press(&["E"]);
    pair.seat.type_in("The clan's name", "jam");
    pair.seat.click("Found the clan");
    pair.seat.click("Invite");
    assert_eq!(pair.seat.pip.points(), points - 10_000);
    pair.swap();
    pair.seat.assert_sees(&["Pip invites you to jam"]);
    pair.seat.press(&["E"]);
    pair.seat.click("Join");
    pair.seat.assert_sees(&["2 of 4 places", "Leave the clan"]);
    pair.seat.press(&["Esc"]);
    pair.seat.walk("A", 0.6);
    assert_eq!(pair.seat.pip.texts().iter().filter(|text| **text == "jam").count(), 2, "under both name tags");
}

#[test]
fn the_bank_and_the_chest_are_worked_by_keys_alone() {
    let mut seat = Seat::sandbox(None, Some(Panel::BANK));
    let points = seat.pip.points();
    seat.press(&["Enter"]);
    assert_eq!(seat.pip.points(), 0);
    seat.press(&["Right", "Enter"]);
    assert_eq!(seat.pip.points(), points);
    seat.show(Panel::STORAGE);
    let side =
        |seat: &Seat| seat.pip.drawn.iter().filter(|it| it.text == "Homing Wing" && it.area.left() < 640.0).count();
    seat.press(&["Enter", "Right", "Enter", "Esc"]);
    seat.show(Panel::STORAGE);
    assert_eq!(side(&seat), 2);
}

#[test]
fn a_post_is_reported_by_a_friend_and_taken_down_by_the_host() {
    let mut pair = Pair::at(&counter("Board"), "[]");
    pair.seat.press(&["E"]);
    pair.seat.click("Write a post");
    pair.seat.type_in("Title", "zig");
    pair.seat.type_in("What do you want to tell the town?", "zag");
    pair.seat.click("Pin it up");
    pair.swap();
    pair.seat.press(&["E"]);
    pair.seat.click("zig");
    pair.seat.assert_sees(&["zag", "From Pip"]);
    assert_eq!(pair.seat.blemishes(), [""; 0]);
    let link = pair.seat.pip.app().world().resource::<crate::net::Link>();
    link.send(crate::protocol::request::Moderate { action: HostAction::RemovePost(1) });
    pair.seat.press(&["Esc", "E"]);
    pair.seat.assert_sees(&["Nothing is pinned here yet."]);
}

#[test]
fn a_seed_is_planted_grows_while_time_is_skipped_and_is_picked() {
    let mut seat = Seat::modded(
        &format!("(game: (items: [231, 234, 234, 234, 24]), sites: {{{SHOP}: (plots: {{1: {HERE}}})}})"),
        Some(SHOP),
        None,
    );
    seat.press(&["E"]);
    assert!(!seat.pip.sees("Clover Tea"));
    seat.click("Plant");
    (0..3).for_each(|_| seat.click("Add"));
    seat.assert_sees(&["Planted by Pip", "Each of three fruits: 100%"]);
    seat.world.jump(600.0);
    seat.wait(1.0);
    seat.assert_sees(&["Ripe!"]);
    (0..3).for_each(|_| seat.click("Pick"));
    seat.assert_sees(&["Resting"]);
}

#[test]
fn a_friend_lights_the_fuse_and_both_see_the_same_flight() {
    let mut pair = Pair::at(&format!("building_spots: {{1: {HERE}}}"), "[26]");
    pair.seat.press(&["E"]);
    pair.wait(MOMENT);
    pair.seat.press(&["E"]);
    pair.seat.assert_sees(&["let go to fire"]);
    pair.seat.walk("D", 0.7);
    pair.swap();
    pair.seat.assert_sees(&["Light the fuse!"]);
    pair.seat.pip.press("E");
    pair.wait(0.8);
    assert!(tag_of("Pip", &pair.seat.pip).y < 400.0);
    pair.wait(4.0);
    let [seen, own] = [&pair.seat.pip, &pair.fern].map(|client| tag_of("Pip", client).x - tag_of("Fern", client).x);
    // The word that it has landed comes a tick late, which is worth a few steps of its slide.
    assert!(seen > 200.0 && (seen - own).abs() < 15.0, "{seen} and {own}");
}

#[test]
fn a_hop_from_a_friends_head_reaches_the_ledge_that_opens_the_cage() {
    let site = format!(
        "switches: {{1: ({HERE}, 486), 2: ({HERE}, 600)}},
        treasures: {{1: (kind: Accessory, goods: 6, x: {HERE}, y: 450, cage: (switches: [1, 2], slimes: 2))}}"
    );
    let ron = format!("(rooms: {{{SHOP}: (platforms: [({HERE}, 486)])}}, sites: {{{SHOP}: ({site})}})");
    let mut seat = Seat::modded(&ron, Some(SHOP), None);
    let ground = tag_of("Pip", &seat.pip).y;
    seat.press(&["Space"]);
    seat.wait(1.0);
    assert_eq!(tag_of("Pip", &seat.pip).y, ground, "alone, the ledge is too high");
    let mut pair = Pair { fern: Client::start(Launch { room: Some(RoomId(SHOP)), ..seat.world.launch("Fern") }), seat };
    pair.wait(1.5);
    pair.seat.pip.press("Space");
    pair.wait(1.5);
    assert_eq!([&pair.seat.pip, &pair.fern].map(|client| (ground - tag_of("Pip", client).y).round()), [36.0; 2]);
    pair.seat.pip.press("Space");
    pair.wait(1.5);
    pair.seat.assert_sees(&["Top Hat"]);
}

#[test]
fn a_soda_is_dropped_for_a_friend_who_picks_it_up() {
    let mut pair = Pair::at("", "[34]");
    pair.seat.press(&["I"]);
    pair.seat.click("Drop it");
    pair.swap();
    pair.seat.assert_sees(&["Pick up"]);
    pair.seat.press(&["E"]);
    pair.seat.assert_sees(&["Cherry Fizz"]);
    pair.swap();
    assert!(!pair.seat.pip.sees("Pick up"));
}

#[test]
fn hopping_at_a_festival_fills_the_meter_that_a_friend_sees() {
    let mut seat = Seat::at(World::builder().sandbox(), |launch| launch.festival = Some("lantern".into()));
    let mut fern = Client::start(seat.world.launch("Fern"));
    seat.assert_sees(&["Lantern Festival begins!", "0 / 40"]);
    seat.pip.hold("Space");
    seat.world.play(&mut [&mut seat.pip, &mut fern], 60.0);
    seat.pip.release("Space");
    seat.world.play(&mut [&mut seat.pip, &mut fern], 3.0);
    let meter = |client: &Client| client.drawn.iter().map(|it| it.text.clone()).find(|it| it.ends_with(" / 40"));
    assert_ne!(meter(&seat.pip).unwrap(), "0 / 40");
    assert_eq!(meter(&seat.pip), meter(&fern));
    assert!(seat.pip.points() > fern.points());
}
