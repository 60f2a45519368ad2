//! Checks the wall clock, which anyone can set, against a steady one, which nobody can.

use std::time::SystemTime;

use bevy::prelude::*;

/// The two clocks may part by this many seconds between readings, as when a time server trims one.
const TOLERANCE: f64 = 2.0;
/// How long a jump must stand before it is believed. One that stands was a correction, or a paused virtual machine.
pub(crate) const PROBATION: f64 = 300.0;

/// Both clocks at one moment, in seconds.
#[derive(Resource, Debug, Clone, Copy, Default)]
pub(crate) struct Reading {
    /// Unix time.
    pub wall: f64,
    /// From any origin. It counts a suspend.
    pub steady: f64,
}

impl Reading {
    pub fn now() -> Self {
        Self {
            wall: SystemTime::UNIX_EPOCH.elapsed().map_or(0.0, |since| since.as_secs_f64()),
            steady: steady_seconds(),
        }
    }
}

/// A Unix time from a clock that is stepped by hand, and so is always right.
impl From<f64> for Reading {
    fn from(wall: f64) -> Self {
        Self { wall, steady: wall }
    }
}

/// `Instant` stands still during a suspend on Linux and macOS.
#[cfg(unix)]
fn steady_seconds() -> f64 {
    #[cfg(target_os = "linux")]
    const CLOCK: libc::clockid_t = libc::CLOCK_BOOTTIME;
    #[cfg(not(target_os = "linux"))]
    const CLOCK: libc::clockid_t = libc::CLOCK_MONOTONIC;
    // SAFETY: a timespec is plain integers, and the call writes nothing else.
    let time = unsafe {
        let mut time: libc::timespec = std::mem::zeroed();
        libc::clock_gettime(CLOCK, &mut time);
        time
    };
    time.tv_sec as f64 + time.tv_nsec as f64 / 1e9
}

#[cfg(not(unix))]
fn steady_seconds() -> f64 {
    static ORIGIN: std::sync::LazyLock<std::time::Instant> = std::sync::LazyLock::new(std::time::Instant::now);
    ORIGIN.elapsed().as_secs_f64()
}

#[derive(Resource, Default)]
pub(super) struct ClockWatch {
    /// The wall clock less the steady one, when they last agreed.
    offset: f64,
    doubted: Option<Jump>,
    /// How far the wall clock has been set back. Setting it forward again by that much is no time passing.
    set_back: f64,
}

#[derive(Clone, Copy)]
struct Jump {
    seconds: f64,
    /// On the steady clock.
    seen_at: f64,
}

/// The Unix time to go by.
pub(super) struct Believed {
    pub wall: f64,
    /// How much of the way there from the last one did not really pass.
    pub unearned: f64,
}

impl ClockWatch {
    /// `saved` is the Unix time at which the world was last saved.
    pub fn new(now: Reading, saved: f64) -> Self {
        Self { offset: now.wall - now.steady, doubted: None, set_back: (saved - now.wall).max(0.0) }
    }

    /// The Unix time, without any jump that is still in doubt.
    pub fn time(&self, now: Reading) -> f64 {
        now.steady + self.offset
    }

    pub fn judge(&mut self, now: Reading) -> Believed {
        let expected = self.time(now);
        let seconds = now.wall - expected;
        if seconds.abs() <= TOLERANCE {
            if self.doubted.take().is_some() {
                info!("The system clock is right again");
            }
            return self.believe(now, 0.0);
        }
        let same_jump = self.doubted.filter(|jump| (jump.seconds - seconds).abs() <= TOLERANCE);
        let jump = same_jump.unwrap_or_else(|| {
            let way = if seconds > 0.0 { "forward" } else { "back" };
            warn!(
                "The system clock jumped {way} by {:.0} s. The world keeps its own time, unless the jump still stands \
                 in {PROBATION} s",
                seconds.abs()
            );
            Jump { seconds, seen_at: now.steady }
        });
        self.doubted = Some(jump).filter(|jump| now.steady - jump.seen_at < PROBATION);
        if self.doubted.is_some() {
            return Believed { wall: expected, unearned: 0.0 };
        }
        let unearned = seconds.min(self.set_back);
        self.set_back -= unearned;
        warn!("The system clock's jump has stood, and {:.0} s count as time away", seconds - unearned);
        self.believe(now, unearned)
    }

    fn believe(&mut self, now: Reading, unearned: f64) -> Believed {
        self.offset = now.wall - now.steady;
        Believed { wall: now.wall, unearned }
    }
}
