//! A festival's game, and where its tokens are at any moment.

use std::f32::consts::PI;

use serde::Deserialize;

use super::{FestivalRules, Underway};
use crate::rules::catalog::Rgb;
use crate::rules::movement::{Body, GROUND};
use crate::rules::script::Effect;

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

/// From 0 up to 1, and the same on every machine.
fn scramble(number: u32, index: u32) -> f64 {
    let mut bits = (u64::from(number) << 32 | u64::from(index)).wrapping_add(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    (bits >> 11) as f64 / (1u64 << 53) as f64
}
