//! The real client, worked by keys and clicks and judged by what it draws.

mod activities;
mod civic;
mod fights;
mod hero;
mod hosting;
mod modding;
mod neighbours;
mod town;
mod upgrader;

use std::time::Duration;

use slimeforge::headless::{Client, ClientBuilder, Mod, World, WorldBuilder};

/// One frame.
const TICK: f64 = 0.1;
/// Long enough for a press to reach the server, and its answer the screen.
pub const MOMENT: f64 = 0.4;
/// How many seconds of play a test waits for something before it gives up.
pub const PATIENCE: f64 = 300.0;

/// One player at one world.
pub struct Seat {
    pub world: World,
    pub pip: Client,
}

impl Seat {
    pub fn new(world: WorldBuilder, start: impl FnOnce(ClientBuilder) -> ClientBuilder) -> Self {
        let mut world = world.open().unwrap_or_else(|error| panic!("{error}"));
        Self { pip: start(world.client("Pip")).join(), world }
    }

    pub fn with_points(points: u32) -> Self {
        let mut seat = Self::new(World::builder().starting_points(points), |it| it);
        seat.wait(MOMENT);
        seat
    }

    fn in_sandbox(start: impl FnOnce(ClientBuilder) -> ClientBuilder) -> Self {
        Self::new(World::builder().sandbox(), start)
    }

    /// A sandbox with a mod whose one content file is `ron`.
    fn with_mod(ron: &str, start: impl FnOnce(ClientBuilder) -> ClientBuilder) -> Self {
        Self::new(World::builder().sandbox().with_inline_mod(Mod::new("test", ron)), start)
    }

    pub fn wait(&mut self, seconds: f64) {
        self.world.play(&mut [&mut self.pip], seconds);
    }

    pub fn press(&mut self, keys: &[&str]) {
        for key in keys {
            self.pip.press(key);
            self.wait(MOMENT);
        }
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) {
        self.pip.click(text);
        self.wait(MOMENT);
    }

    #[track_caller]
    pub fn click_control(&mut self, name: &str) {
        self.wait(TICK);
        self.pip.click_control(name);
        self.wait(MOMENT);
    }

    #[track_caller]
    fn open(&mut self, panel: &str) {
        self.pip.open(panel);
        self.wait(0.9);
        assert_eq!(self.pip.panel().as_deref(), Some(panel));
    }

    pub fn walk(&mut self, key: &str, seconds: f64) {
        self.pip.hold(key);
        self.wait(seconds);
        self.pip.release(key);
        self.wait(MOMENT);
    }

    /// Plays on until `text` shows.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.play_until(text, Duration::ZERO);
    }

    /// The same, with a `pause` in real time before each frame.
    #[track_caller]
    pub fn play_until(&mut self, text: &str, pause: Duration) {
        for _ in 0..(PATIENCE / TICK) as u32 {
            if self.pip.sees(text) {
                return;
            }
            std::thread::sleep(pause);
            self.wait(TICK);
        }
        self.assert_sees(&[text]);
    }

    #[track_caller]
    pub fn assert_sees(&self, texts: &[&str]) {
        assert_sees(&self.pip, texts);
    }
}

#[track_caller]
fn assert_sees(client: &Client, texts: &[&str]) {
    for text in texts {
        assert!(client.sees(text), "no {text:?} in {:?}", client.texts());
    }
}

/// Where the name tag of the slime called `name` is on screen.
fn tag_of(name: &str, client: &Client) -> (f32, f32) {
    client.position_of(name).expect("a name tag")
}

/// One sturdy monster at a time, which appears in a bare meadow right under a slime whose blows take 500.
const UNDERFOOT: &str = r#"(fights: (flock: 1, spawn_distance: (0, 0), stroll_distance: 0, clearance: 0, idle_skill_seconds: 999),
    hero: (damage: (base: 250), crit_chance: (base: 0), health: (base: 1e6), tiers: (ordinary: (seconds: 99))),
    rooms: {32: (platforms: [], coins: [])},
    zones: {"meadow": (health: (base: 1e6), defence: (base: 0), monsters: ["grumpling"])})"#;

pub fn in_the_meadow() -> Seat {
    let mut seat = Seat::new(World::builder().with_inline_mod(Mod::new("test", UNDERFOOT)), |it| it.room(32));
    // The server must believe that it has walked there.
    seat.wait(12.0);
    seat
}
