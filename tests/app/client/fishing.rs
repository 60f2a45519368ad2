//! Fishing at the pond, alone and side by side.

use super::layout::LANGUAGES;
use super::*;

/// Every pull on the line lands a boot, and nothing else does.
const BOOTS: &str = r#"fishing: (wait: (2, 2), idle_chance: 0, fish: Replace({
    "boot": (name: "Old Boot", sprite: "gear_boots", weight: 1, target: 100, price: 7, xp: 1, centimetres: (30, 30)),
}))"#;
/// A pond where a launch puts the slime, with no monsters to draw it away.
const POOL: &str = r#"rooms: {200: (name: "Pool", things: {"pond": (sprite: "pond", x: 560, y: 585, does: Pond)})}"#;
const POOLSIDE: RoomId = RoomId(200);
/// A slime's width.
const SLIME: f32 = 48.0;

fn at_the_pond() -> Seat {
    Seat::modded(&format!("({POOL}, {BOOTS})"), Some(POOLSIDE.0), None)
}

impl Seat {
    fn bring_to_the_pond(&mut self, name: &str) -> Client {
        let mut friend = Client::start(Launch { room: Some(POOLSIDE), ..self.world.launch(name) });
        self.wait_with(&mut friend, 1.2);
        friend
    }

    fn wait_with(&mut self, friend: &mut Client, seconds: f64) {
        self.world.play(&mut [&mut self.pip, friend], seconds);
    }

    fn is_fishing(&mut self) -> bool {
        !self.pip.pictures("fishing_rod").is_empty()
    }
}

#[test]
fn a_fish_is_reeled_in_logged_and_sold_at_the_price_shown() {
    let rich_waters = format!("({POOL}, {BOOTS}, pastimes: (par_bounty: 1))");
    let mut seat = Seat::modded(&rich_waters, Some(POOLSIDE.0), None);
    seat.press(&["E"]);
    assert_eq!(seat.panel(), Panel::CLOSED);
    seat.wait_for("A bite!");
    seat.press(&["E"]);
    seat.assert_sees(&["Old Boot, 30 cm!"]);
    seat.press(&["Tab"]);
    seat.assert_sees(&["1 of 1 kinds"]);
    let shown = seat
        .pip
        .texts()
        .iter()
        .find_map(|text| text.strip_prefix("Sell all for ")?.replace(',', "").parse::<u32>().ok());
    let before = seat.pip.points();
    seat.press(&["Enter"]);
    assert_eq!(Some(seat.pip.points() - before), shown.filter(|price| *price > 7));
    seat.press(&["Esc"]);
    assert!(seat.is_fishing());
}

#[test]
fn the_mouse_and_a_gamepad_each_fish_from_the_cast_to_the_end() {
    use GamepadButton::*;
    let mut seat = at_the_pond();
    seat.click("Fish");
    seat.wait_for("A bite!");
    seat.click("Reel in");
    seat.assert_sees(&["Old Boot, 30 cm!"]);
    seat.click("Stop");
    assert!(!seat.is_fishing());

    seat.tap(&[West]);
    seat.wait_for("A bite!");
    seat.tap(&[West, RightTrigger]);
    seat.assert_sees(&["2 caught"]);
    seat.tap(&[East, DPadLeft]);
    assert!(!seat.is_fishing());
}

#[test]
fn a_key_that_is_still_down_at_the_cast_does_not_stop_it_but_the_next_step_does() {
    let mut seat = at_the_pond();
    seat.pip.hold("D");
    seat.press(&["E"]);
    seat.pip.release("D");
    seat.wait_for("It got away.");
    seat.walk("D", 0.2);
    seat.wait(4.0);
    assert!(!seat.is_fishing() && !seat.pip.sees("Reel in"));
}

#[test]
fn a_friend_sees_the_cast_the_bite_the_catch_and_the_walk_home() {
    let mut seat = at_the_pond();
    let mut moe = seat.bring_to_the_pond("Moe");
    assert!(moe.pictures("fishing_rod").is_empty());
    seat.pip.press("E");
    seat.wait_with(&mut moe, 1.5);
    let (bobbers, pond) = (moe.pictures("bobber"), moe.pictures("pond")[0]);
    assert!(bobbers.len() == 1 && bobbers[0].distance(pond) < 40.0, "{bobbers:?}");
    assert_eq!([moe.pictures("fishing_rod").len(), moe.pictures("mark_bite").len()], [1, 0]);

    seat.wait_with(&mut moe, 1.0);
    assert_eq!(moe.pictures("mark_bite").len(), 1);
    assert!(seat.pip.sees("A bite!") && !moe.sees("A bite!"));

    seat.pip.press("E");
    seat.wait_with(&mut moe, 1.0);
    assert!(moe.sees("Old Boot, 30 cm!") && moe.pictures("mark_bite").is_empty());
    assert!(moe.pictures("gear_boots")[0].y < moe.pictures("fishing_rod")[0].y - SLIME, "it is held up");

    seat.pip.hold("A");
    seat.wait_with(&mut moe, MOMENT);
    assert!(moe.pictures("fishing_rod").is_empty());
}

#[test]
fn two_who_cast_at_once_from_one_spot_sit_apart_alike_on_every_screen_until_one_logs_out() {
    let mut seat = at_the_pond();
    let mut moe = seat.bring_to_the_pond("Moe");
    seat.pip.press("E");
    moe.press("E");
    seat.wait_with(&mut moe, 1.5);
    let is_moe_left = |client: &Client| tag_of("Moe", client).x < tag_of("Pip", client).x;
    assert_eq!(is_moe_left(&moe), is_moe_left(&seat.pip));
    let mut latecomer = seat.bring_to_the_pond("Zed");
    seat.wait_with(&mut moe, TICK);
    let rods = seat.pip.pictures("fishing_rod");
    assert!(rods.len() == 2 && rods[1].x - rods[0].x > SLIME, "{rods:?}");
    for client in [&mut moe, &mut latecomer] {
        let seen = client.pictures("fishing_rod");
        assert!(seen.len() == 2 && seen.iter().zip(&rods).all(|(a, b)| a.distance(*b) < 2.0), "{seen:?}");
    }
    drop(moe);
    seat.wait(1.0);
    assert_eq!(seat.pip.pictures("fishing_rod").len(), 1);
}

#[test]
fn the_card_is_legible_in_every_language() {
    let folder = tempfile::tempdir().unwrap();
    write_mod(folder.path(), &format!("({POOL})"));
    for language in LANGUAGES {
        let mut seat = Seat::at(World::builder().sandbox().with_mod(folder.path()), |launch| {
            (launch.room, launch.language) = (Some(POOLSIDE), Some(language.into()));
        });
        seat.resize((960.0, 540.0));
        seat.press(&["E"]);
        assert!(seat.is_fishing());
        for _ in 0..12 {
            seat.wait(1.0);
            assert_eq!(seat.blemishes(), [""; 0], "in {language}");
        }
    }
}
