//! Landing on a monster, and doing it again without touching the ground.

use serde::Deserialize;

use super::Build;
use crate::rules::movement::{Body, GROUND, HALF_SIZE, Physics, STEPS_PER_SECOND};

/// Stomps that were made this far apart may arrive together.
const LAG_SECONDS: f64 = 0.5;
/// A bounce onto something taller is over sooner than one on the level.
const SHORTEST_BOUNCE: f64 = 0.95;

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StompRules {
    /// In ordinary blows, and what each further stomp of a combo adds.
    pub power: f64,
    pub combo_step: f64,
    /// The stomp from which a combo gets no stronger.
    pub longest_combo: u32,
    /// Like a hop's `jump`.
    pub bounce: f32,
}

impl StompRules {
    /// For the stomp that makes a combo this long.
    pub fn power_at(&self, combo: u32) -> f64 {
        self.power + self.combo_step * f64::from(combo.min(self.longest_combo).saturating_sub(1))
    }
}

impl Build {
    /// How far to either side of the monster's middle a slime still lands on it.
    pub fn footprint(&self) -> f32 {
        self.half_width + HALF_SIZE
    }

    /// Whether `body` is coming down on such a monster, which is at `x` and hovers by `hover`.
    pub fn is_stomped_by(&self, body: &Body, x: f32, hover: f32) -> bool {
        let (feet_x, feet_y) = body.feet();
        let is_within = (feet_x - x).abs() <= self.footprint() && GROUND - feet_y <= self.height + hover * self.scale;
        is_within && !body.grounded && body.vy > 0.0
    }
}

impl Body {
    pub fn bounce(&mut self, rules: &StompRules) {
        (self.vy, self.grounded) = (-rules.bounce, false);
    }
}

/// The server's count of a slime's stomps.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Combo {
    length: u32,
    /// The earliest that it can have made the last one.
    last: f64,
}

impl Combo {
    /// Counts a stomp and returns the combo's length, unless no slime could have come down again by `now`.
    pub fn extend(&mut self, rules: &StompRules, physics: &Physics, now: f64) -> Option<u32> {
        let airtime = f64::from(2.0 * rules.bounce.min(physics.jump) / physics.gravity) / STEPS_PER_SECOND;
        let landing = (self.last + SHORTEST_BOUNCE * airtime).max(now - LAG_SECONDS);
        (landing <= now).then(|| {
            *self = Self { length: self.length.saturating_add(1), last: landing };
            self.length
        })
    }

    pub fn end(&mut self) {
        self.length = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::movement::SO2;

    const RULES: StompRules = StompRules { power: 1.0, combo_step: 0.25, longest_combo: 3, bounce: 4.5 };

    #[test]
    fn a_combo_grows_to_its_limit() {
        assert_eq!([1, 2, 3, 9].map(|combo| RULES.power_at(combo)), [1.0, 1.25, 1.5, 1.5]);
    }

    #[test]
    fn real_bounces_all_count_under_jitter_and_a_flood_of_claims_gains_next_to_nothing() {
        let counted = |times: Vec<f64>| {
            let mut combo = Combo::default();
            times.into_iter().filter_map(|now| combo.extend(&RULES, &SO2, 100.0 + now)).count()
        };
        let jittered = (0..20).map(|bounce| 0.7 * f64::from(bounce) + 0.2 * f64::from(bounce % 2));
        assert_eq!(counted(jittered.collect()), 20);
        assert_eq!(counted((0..1330).map(|claim| 0.01 * f64::from(claim)).collect()), 21);
    }
}
