//! A world's time, which only ever runs forwards.

use serde::{Deserialize, Serialize};

/// One step of the simulation, in seconds.
pub(crate) const TICK: f64 = 0.1;
const MINUTES_PER_DAY: f64 = 1440.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct WorldClock {
    /// Real seconds since the world began, whether or not it was open. Everything timed is stamped with this.
    pub seconds: f64,
    pub town: TownTime,
    /// The Unix time at which the two above were right.
    pub wall: f64,
}

impl WorldClock {
    pub fn starting(wall: f64, hour: f64) -> Self {
        Self { seconds: 0.0, town: TownTime(hour * 60.0), wall }
    }

    /// Follows the wall clock. If that went backwards nothing passes, and time counts on from its new reading.
    pub fn follow(&mut self, wall: f64, day_minutes: f64) {
        self.skip((wall - self.wall).max(0.0), day_minutes);
        self.wall = wall;
    }

    pub fn skip(&mut self, seconds: f64, day_minutes: f64) {
        self.seconds += seconds;
        self.town = self.town.after(seconds, day_minutes);
    }
}

/// Town minutes since midnight of the first day.
#[derive(Debug, Clone, Copy, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub(crate) struct TownTime(pub f64);

impl TownTime {
    pub fn after(self, real_seconds: f64, day_minutes: f64) -> Self {
        Self(self.0 + real_seconds / 60.0 * MINUTES_PER_DAY / day_minutes)
    }

    pub fn day(self) -> u32 {
        (self.0 / MINUTES_PER_DAY) as u32
    }

    /// From 0 up to 24.
    pub fn hours(self) -> f64 {
        self.0.rem_euclid(MINUTES_PER_DAY) / 60.0
    }

    /// As SO2 counts them: the weekday from 1, the hour and the minute.
    pub fn dial(self) -> (u8, u8, u8) {
        ((self.day() % 7) as u8 + 1, self.hours() as u8, self.0.rem_euclid(60.0) as u8)
    }

    pub fn from_dial(weekday: u8, hour: u8, minute: u8) -> Self {
        Self(f64::from(weekday.saturating_sub(1)) * MINUTES_PER_DAY + f64::from(hour) * 60.0 + f64::from(minute))
    }

    pub fn is_night(self, (day, _, night): (f32, f32, f32)) -> bool {
        !(day..night).contains(&(self.hours() as f32))
    }
}
