//! Festivals: what the next one needs, whose turn it is, and where the tokens of its game are at any moment.

use std::f32::consts::PI;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::catalog::section::*;
use super::catalog::{Catalog, Rgb, Thing};
use super::ids::{GoodsId, Pid, RoomId};
use super::movement::{Body, GROUND};
use super::script::{Condition, Effect};
use super::upgrader::AMOUNTS;

/// How near a slime's middle must come to a token's, in art pixels.
pub(crate) const TOKEN_REACH: f32 = 46.0;
/// The height of a token's middle when it lies on the ground.
const RESTING: f32 = 18.0;
/// What rises is out of a standing slime's reach before it can be taken.
const OVERHEAD: f32 = 72.0;
/// Nothing is taken above this. What rises gathers speed from here, by so many pixels a second each second.
const OUT_OF_REACH: f32 = 260.0;
const UPDRAUGHT: (f32, f32) = (160.0, 16.0);
/// The height of a first bounce, and the seconds that each takes.
const BOUNCE: (f32, f32) = (130.0, 0.9);
/// Stepping along the street by this share of it spreads any run of tokens evenly.
const GOLDEN_STEP: f64 = 0.618_033_988_749_895;
/// How far a token strays from its even place, as a share of the street.
const STRAY: f64 = 0.12;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FestivalRules {
    /// Where they are held, and the part of it that tokens and giants keep to.
    pub room: RoomId,
    pub stretch: (f32, f32),
    pub need: Need,
    /// Town hours that one lasts. They pass only while somebody is online.
    pub hours: f64,
    /// The tokens that fill the meter, and how many more for each further player in the street.
    pub meter: u32,
    pub meter_per_friend: u32,
    /// A giant that nobody fights leaves after this long.
    pub giant_seconds: f64,
    /// How many of the latest festivals keep a parcel for those who missed them.
    pub parcels_kept: u32,
    /// They take turns, in this order.
    pub kinds: IndexMap<String, Festival>,
}

/// In points. Each festival needs `growth` times as much as the one before.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Need {
    pub first: u32,
    pub growth: f64,
    pub most: u32,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Festival {
    pub name: String,
    pub about: String,
    pub sprite: String,
    pub song: u8,
    /// Shown as it begins, and where a token is taken.
    pub particles: String,
    /// Decorations, drawn in this order.
    #[serde(default)]
    pub things: IndexMap<String, Thing>,
    pub game: TokenGame,
    /// The monster that a full meter brings.
    pub giant: String,
    /// The accessory that the upgrader shows. It is given by the giant's `drops`.
    #[serde(default)]
    pub keepsake: Option<GoodsId>,
    /// For each player who has not helped to beat the giant, at the next login after the festival.
    #[serde(default)]
    pub away: Vec<Effect>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TokenGame {
    /// How it is played, in a few words.
    pub hint: String,
    pub sprite: String,
    /// The colour of a token's light, if it gives any.
    #[serde(default)]
    pub glow: Option<Rgb>,
    pub flight: Flight,
    /// Pixels a second.
    pub speed: f32,
    /// Seconds from one token to the next, and for which each lasts.
    pub every: f64,
    pub seconds: f64,
    /// For each token that a player takes.
    pub effects: Vec<Effect>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub(crate) enum Flight {
    /// From the street into the sky. It is taken with a hop.
    Rise,
    /// From the sky, landing as its time is up.
    Fall,
    /// Along the street.
    Bounce,
}

/// One token at one moment.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Token {
    /// Counts the festival's tokens, from 0.
    pub index: u32,
    /// Its middle, in art pixels.
    pub at: (f32, f32),
    /// Seconds since it appeared.
    pub age: f32,
    /// False while it cannot be taken, however near a slime is.
    pub is_ripe: bool,
}

impl Token {
    pub fn is_touched_by(&self, body: &Body) -> bool {
        self.is_ripe && body.touches(self.at, TOKEN_REACH)
    }
}

impl FestivalRules {
    /// What the festival of that number needs, in whole smallest amounts. They are counted from 0.
    pub fn need(&self, number: u32) -> u32 {
        let (Need { first, growth, most }, step) = (self.need, f64::from(AMOUNTS[0]));
        let exact = (f64::from(first) * growth.powf(number.into())).min(most.into());
        ((exact / step).round().max(1.0) * step) as u32
    }

    /// The kind whose turn that number is, with its id.
    pub fn kind_of(&self, number: u32) -> Option<(&String, &Festival)> {
        self.kinds.get_index((number as usize).checked_rem(self.kinds.len())?)
    }

    /// Every list of effects that a festival runs.
    pub fn effects(&self) -> Vec<&[Effect]> {
        self.kinds.values().flat_map(|kind| [&kind.game.effects[..], &kind.away]).collect()
    }

    pub fn bosses(&self) -> impl Iterator<Item = &String> {
        self.kinds.values().map(|kind| &kind.giant)
    }

    /// The tokens that fill the meter with so many players in the street.
    pub fn goal(&self, players: usize) -> u32 {
        self.meter.saturating_add(self.meter_per_friend.saturating_mul(players.saturating_sub(1) as u32))
    }

    /// Every token that is about, `seconds` into a festival.
    pub fn tokens<'a>(&'a self, on: &'a Underway, seconds: f64) -> impl Iterator<Item = Token> + 'a {
        let game = self.kinds.get(&on.kind).map(|kind| &kind.game);
        let indices = game.map(|game| ((seconds - game.seconds) / game.every) as u32..=(seconds / game.every) as u32);
        indices.into_iter().flatten().filter_map(move |index| self.token(on, index, seconds))
    }

    /// Where one token is, `seconds` into a festival. None before it appears and after it has gone.
    pub fn token(&self, on: &Underway, index: u32, seconds: f64) -> Option<Token> {
        let game = &self.kinds.get(&on.kind)?.game;
        let age = Some(seconds - f64::from(index) * game.every).filter(|age| (0.0..game.seconds).contains(age))? as f32;
        let (luck, life, (left, right)) = (scramble(on.number, index), game.seconds as f32, self.stretch);
        let share = (f64::from(index) * GOLDEN_STEP + scramble(on.number, u32::MAX) + STRAY * luck).fract() as f32;
        let (x, way) = (left + (right - left) * share, if luck < 0.5 { -1.0 } else { 1.0 });
        let (x, height, lowest) = match game.flight {
            Flight::Rise => {
                let soaring = (age - UPDRAUGHT.0 / game.speed).max(0.0);
                let height = RESTING + game.speed * age + UPDRAUGHT.1 * soaring * soaring / 2.0;
                (x + way * 5.0 * age * (0.9 * age).sin(), height, OVERHEAD)
            }
            Flight::Fall => (x, RESTING + game.speed * (life - age), 0.0),
            Flight::Bounce => {
                let height = BOUNCE.0 * (1.0 - 0.6 * age / life) * (PI * age / BOUNCE.1).cos().abs();
                (x + way * game.speed * (age - life / 2.0), RESTING + height, 0.0)
            }
        };
        Some(Token { index, at: (x, GROUND - height), age, is_ripe: (lowest..OUT_OF_REACH).contains(&height) })
    }
}

impl Catalog {
    /// The real seconds that a festival lasts.
    pub fn festival_seconds(&self) -> f64 {
        self.festivals.hours / 24.0 * self.game.day_minutes * 60.0
    }
}

/// From 0 up to 1, and the same on every machine.
fn scramble(number: u32, index: u32) -> f64 {
    let mut bits = (u64::from(number) << 32 | u64::from(index)).wrapping_add(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    (bits >> 11) as f64 / (1u64 << 53) as f64
}

/// The festival that points go towards.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pool {
    pub number: u32,
    pub paid: u32,
    /// Who has given most, and how much.
    pub top: Vec<Backer>,
    /// How many are funded and have yet to begin.
    pub waiting: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Backer {
    pub name: String,
    pub tint: Option<Rgb>,
    pub points: u32,
}

/// The festival that is on.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Underway {
    pub number: u32,
    pub kind: String,
    /// How long it has been on.
    pub seconds: f64,
    /// The shared meter.
    pub gathered: u32,
    pub goal: u32,
    /// Whether its giant is in the street.
    pub has_giant: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum FestivalOrder {
    /// `code` counts the upgrader's amounts from 1. Naming the festival keeps a late press from going to the next.
    Invest { number: u32, code: u8 },
    /// The player touched that token, so many seconds into the festival.
    Take { token: u32, seconds: f64 },
    /// In a sandbox: ends the festival that is on, and begins one of that kind, or else the next.
    Begin { kind: Option<String> },
    /// In a sandbox: fills the meter.
    CallGiant,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum FestivalNews {
    /// Not sent before the first upgrade is complete.
    Pool(Pool),
    /// Sent as it changes, and now and then to keep the tokens in step.
    On(Option<Underway>),
    /// To the investor's room.
    Invested {
        pid: Pid,
        points: u32,
    },
    /// It is funded, and begins when those before it are over.
    Queued {
        kind: String,
    },
    /// With those who gave most, and how many more gave.
    Began {
        kind: String,
        backers: Vec<String>,
        others: u32,
    },
    Ended {
        kind: String,
    },
    /// The player is being given that kind's `away` effects.
    Parcel {
        kind: String,
    },
}

pub(super) const SECTION: Section = Section {
    limits: &[
        ("festivals.stretch", Rising),
        ("festivals.stretch.*", Between(0.0, 10_000.0)),
        ("festivals.need.first|most", Between(100.0, 1e9)),
        ("festivals.need.growth", Between(1.0, 100.0)),
        ("festivals.hours", Above(0.0, 10_000.0)),
        ("festivals.meter", Between(1.0, 1e6)),
        ("festivals.meter_per_friend", Between(0.0, 1e6)),
        ("festivals.giant_seconds", Between(5.0, 3600.0)),
        ("festivals.parcels_kept", Between(0.0, 100.0)),
        ("festivals.kinds", Count(0, 255)),
        ("festivals.kinds.*.name", Bytes(1, WIRE_TEXT)),
        ("festivals.kinds.*.things", Count(0, 1000)),
        ("festivals.kinds.*.things.*.x|y|turn", PIXELS),
        ("festivals.kinds.*.things.*.scale", Above(0.0, 8.0)),
        ("festivals.kinds.*.things.*.parallax", Between(0.0, 2.0)),
        ("festivals.kinds.*.game.speed", Between(1.0, 1000.0)),
        ("festivals.kinds.*.game.every", Between(0.2, 600.0)),
        ("festivals.kinds.*.game.seconds", Between(1.0, 30.0)),
    ],
    references: &[
        ("festivals.room", Dormant("rooms", "room")),
        ("festivals.kinds.*.sprite", SPRITE),
        ("festivals.kinds.*.game.sprite", SPRITE),
        ("festivals.kinds.*.things.*.sprite", SPRITE),
        ("festivals.kinds.*.song", Dormant("songs", "song")),
        ("festivals.kinds.*.particles", Dormant("particles", "particle effect")),
        ("festivals.kinds.*.giant", Dormant("monsters", "monster")),
        ("festivals.kinds.*.keepsake", Dormant("accessories", "accessory")),
    ],
    texts: &[
        ("festivals.kinds.*.name", Naming::Path),
        ("festivals.kinds.*.about", Naming::Path),
        ("festivals.kinds.*.game.hint", Naming::Path),
    ],
    flaws,
};

fn flaws(catalog: &Catalog) -> Vec<Flaw> {
    let (rules, mut flaws) = (&catalog.festivals, Vec::new());
    if !rules.kinds.is_empty() && catalog.rooms.get(&rules.room).is_some_and(|room| rules.stretch.1 > room.width) {
        let message = "the festival's stretch goes past the end of its room";
        let flaw = Flaw::warning(&[&"festivals", &"stretch"], message, "shorten it, or widen the room");
        flaws.push(Flaw { may_lie_dormant: true, ..flaw });
    }
    let is_decoration =
        |it: &Thing| it.does.is_none() && it.object.is_none() && it.effects.is_empty() && it.when == Condition::Always;
    for (id, kind) in &rules.kinds {
        for (name, _) in kind.things.iter().filter(|(_, thing)| !is_decoration(thing)) {
            flaws.push(Flaw::error(
                &[&"festivals", &"kinds", id, &"things", name],
                "a festival's things are only decorations",
                format!("stand it in the room instead, with `when: Festival(\"{id}\")`"),
            ));
        }
    }
    flaws
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::movement::{Keys, SO2, STEPS_PER_SECOND};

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
}
