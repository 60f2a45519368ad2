//! A finished town, its monument and its carousel.

use super::*;

/// The upgrader, the carousel and the monument are a few steps apart.
const SQUARE: &str = r#"(
    towns: {42: (upgrades: Replace({
        "carousel": (category: Other, slot: 1, name: "Carousel", need: 600, effect: Reveal(room: 42, object: 6)),
    }))},
    rooms: {42: (residents: Replace({}), coins: [], things: Replace({
        "upgrader": (sprite: "upgrader", x: 1600, does: Upgrader),
        "carousel": (sprite: "carousel", x: 1350, object: 6),
    }))},
    civic: (monuments: {42: (x: 1850)}),
)"#;

struct Square {
    world: World,
    pip: Client,
    fern: Client,
}

impl Square {
    /// Pip gives 500 points, and Fern the last 100.
    fn funded() -> Self {
        let builder = World::builder().with_inline_mod(Mod::new("test", SQUARE)).temporary_saves();
        let mut world = builder.starting_points(500).open().unwrap();
        let (pip, fern) = (world.join("Pip"), world.join("Fern"));
        let mut square = Self { world, pip, fern };
        square.both(|it| it.press("E"), 1.0);
        square.pip.press("2");
        square.wait(0.5);
        square.fern.press("1");
        square.wait(1.0);
        square
    }

    fn wait(&mut self, seconds: f64) {
        self.world.play(&mut [&mut self.pip, &mut self.fern], seconds);
    }

    fn both(&mut self, act: fn(&mut Client), seconds: f64) {
        [&mut self.pip, &mut self.fern].into_iter().for_each(act);
        self.wait(seconds);
    }
}

#[test]
fn a_finished_town_is_celebrated_and_its_monument_and_the_news_are_there_after_a_restart() {
    let mut square = Square::funded();
    assert_sees(&square.pip, &["Carousel is funded!", "Thanks to Pip and Fern", "attacks 2% faster"]);
    square.wait(7.0);
    assert_sees(&square.fern, &["New City is complete!", "Thanks to Pip and Fern"]);

    let mut world = square.world.restart(3600.0).unwrap();
    let mut pip = world.join("Pip");
    world.play(&mut [&mut pip], 2.0);
    assert_sees(&pip, &["Welcome back!", "points from odd jobs", "1 unread letter", "Worth doing now"]);
    pip.press("Enter");
    pip.hold("D");
    while !pip.sees("Read") && pip.room() == 42 {
        world.play(&mut [&mut pip], 0.1);
    }
    pip.press("E");
    pip.release("D");
    world.play(&mut [&mut pip], 1.0);
    assert_sees(&pip, &["The Founders' Star", "Pip (you)", "500", "Fern", "100"]);
}

#[test]
fn a_rider_is_seen_going_round_and_a_step_gets_it_off() {
    let mut square = Square::funded();
    square.wait(8.0);
    square.both(|it| it.press("Enter"), 0.5);
    let street = tag_of("Pip", &square.pip).1;
    square.pip.hold("A");
    square.wait(0.9);
    square.pip.release("A");
    square.wait(0.5);
    assert_sees(&square.pip, &["Ride"]);
    square.pip.press("E");
    square.wait(2.0);
    assert_sees(&square.pip, &["Hop off"]);
    assert!([&square.pip, &square.fern].iter().all(|client| tag_of("Pip", client).1 < street - 50.0));
    square.pip.press("Space");
    square.wait(2.0);
    assert!((tag_of("Pip", &square.fern).1 - street).abs() < 1.0);
}
