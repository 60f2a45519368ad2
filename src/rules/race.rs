//! Checkpoint races. A runner sends the keys it pressed, and the time is whatever those keys really run.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::catalog::section::*;
use super::catalog::{Catalog, Room};
use super::ids::RoomId;
use super::movement::{Body, CHECKPOINT_REACH, Keys, Physics, STEPS_PER_SECOND};
use super::pastime::{PastimeRules, PayRate};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Race {
    pub name: String,
    pub room: RoomId,
    /// The x at which the runner starts, on the ground.
    pub start: f32,
    /// Passed in order; at least one.
    pub checkpoints: Vec<(f32, f32)>,
    /// The times to beat, fastest first and none above 120 s. Each medal pays its prize once.
    pub gold: Medal,
    pub silver: Medal,
    pub bronze: Medal,
    /// For the first medal-winning run of each town day, and for a new hero.
    pub daily_prize: u32,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Medal {
    pub seconds: f64,
    pub prize: u32,
}

pub(super) const SECTION: Section = Section {
    limits: &[
        ("races", Count(0, MANY)),
        ("races.*.checkpoints", Count(1, 255)),
        ("races.*.checkpoints.*.*", PIXELS),
        ("races.*.gold|silver|bronze.seconds", Above(0.0, 120.0)),
    ],
    references: &[("races.*.room", ROOM)],
    texts: &[("races.*.name", Naming::Path)],
    flaws,
};

fn flaws(catalog: &Catalog) -> Vec<Flaw> {
    let mut flaws = Vec::new();
    for (id, race) in &catalog.races {
        let medals = [("gold", race.gold), ("silver", race.silver), ("bronze", race.bronze)];
        for &[(better, fast), (worse, slow)] in medals.array_windows() {
            if fast.seconds > slow.seconds {
                let message = format!("{better} is easier to win than {worse}");
                let flaw = Flaw::error(&[&"races", id], message, format!("give {better} the shorter time"));
                flaws.push(flaw.at(&[better, "seconds"]).at(&[worse, "seconds"]));
            }
        }
    }
    flaws
}

/// Two minutes.
pub(crate) const MAX_STEPS: usize = 7200;

/// By the id of the race.
pub(crate) type RaceRecords = BTreeMap<String, RaceRecord>;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RaceRecord {
    pub best: Option<f64>,
    /// How many of bronze, silver and gold have paid out.
    pub medals: u8,
    pub prize_day: Option<u32>,
}

impl Race {
    pub fn medals(&self) -> [Medal; 3] {
        [self.bronze, self.silver, self.gold]
    }

    /// 0 for none, up to 3 for gold.
    pub fn medals_for(&self, seconds: f64) -> u8 {
        self.medals().iter().take_while(|medal| seconds <= medal.seconds).count() as u8
    }

    /// What every finish pays that is good for that many medals.
    pub fn lap_prize(&self, medals: u8, rules: &PastimeRules, rate: PayRate) -> u32 {
        rate.pay((self.gold.seconds * rules.lap_pay.get(usize::from(medals)).unwrap_or(&0.0)).ceil())
    }

    /// How many checkpoints are behind a runner at `body` who had passed `passed`.
    pub fn progress(&self, passed: usize, body: &Body) -> usize {
        passed + usize::from(self.checkpoints.get(passed).is_some_and(|next| body.touches(*next, CHECKPOINT_REACH)))
    }

    /// The time in which `tape`, one byte of keys a step, finishes the course.
    pub fn replay(&self, tape: &[u8], physics: &Physics, room: &Room) -> Option<f64> {
        let (mut body, mut passed) = (Body::standing(self.start), 0);
        let last = tape.iter().take(MAX_STEPS).position(|keys| {
            body.step(Keys::from_byte(*keys), physics, room);
            passed = self.progress(passed, &body);
            passed == self.checkpoints.len()
        })?;
        Some((last + 1) as f64 / STEPS_PER_SECOND)
    }
}

impl RaceRecord {
    /// Notes a finish, and returns the points that it has won.
    pub fn finish(&mut self, race: &Race, seconds: f64, day: u32, rules: &PastimeRules, rate: PayRate) -> u32 {
        self.best = Some(self.best.map_or(seconds, |best| best.min(seconds)));
        let won = race.medals_for(seconds);
        let fresh = race.medals().into_iter().take(won.into()).skip(self.medals.into());
        let mut prize = fresh.fold(race.lap_prize(won, rules, rate), |sum, medal| sum.saturating_add(medal.prize));
        self.medals = self.medals.max(won);
        if won > 0 && self.prize_day.replace(day) != Some(day) {
            prize = prize.saturating_add(rate.pay(race.daily_prize));
        }
        prize
    }
}
