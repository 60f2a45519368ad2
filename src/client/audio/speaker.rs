//! The sound device, which may be missing at first, go away, and come back.

use std::time::Duration;

use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};
use kira::backend::Backend;
use kira::clock::{ClockHandle, ClockSpeed, ClockTime};
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::{AudioManager, DefaultBackend};

use crate::client::prelude::*;

const CHECK_EVERY: Duration = Duration::from_secs(3);

/// Present while there is a device. Kira follows the system from one to another, but gives up once there is none.
#[derive(Resource)]
pub(super) struct Speaker<B: Backend = DefaultBackend> {
    manager: AudioManager<B>,
    /// It ticks only while the device takes sound.
    pulse: ClockHandle,
    last_pulse: Option<ClockTime>,
}

impl<B: Backend> Speaker<B> {
    fn new(mut manager: AudioManager<B>) -> Option<Self> {
        let mut pulse = manager.add_clock(ClockSpeed::TicksPerSecond(1.0)).ok()?;
        pulse.start();
        Some(Self { manager, pulse, last_pulse: None })
    }

    /// None if too many sounds are playing.
    pub fn play(&mut self, sound: StaticSoundData) -> Option<StaticSoundHandle> {
        self.manager.play(sound).ok()
    }

    /// Whether the device has taken no sound since this was last asked.
    fn has_stopped(&mut self) -> bool {
        let now = Some(self.pulse.time());
        std::mem::replace(&mut self.last_pulse, now) == now
    }
}

#[derive(Default)]
pub(super) struct Search {
    next_check: Duration,
    opening: Option<Task<Option<Speaker>>>,
    has_warned: bool,
}

pub(super) fn keep_open(
    speaker: Option<ResMut<Speaker>>,
    time: Res<Time<Real>>,
    mut search: Local<Search>,
    mut commands: Commands,
) {
    if let Some(task) = &mut search.opening {
        let Some(opened) = check_ready(task) else { return };
        if opened.is_none() && !search.has_warned {
            warn!("There is no sound device; sound will start when one is plugged in");
        }
        (search.opening, search.has_warned) = (None, opened.is_none());
        opened.into_iter().for_each(|speaker| commands.insert_resource(speaker));
    } else if time.elapsed() >= search.next_check {
        search.next_check = time.elapsed() + CHECK_EVERY;
        if speaker.is_none_or(|mut speaker| speaker.has_stopped()) {
            commands.remove_resource::<Speaker>();
            search.opening = Some(IoTaskPool::get().spawn(async { open() }));
        }
    }
}

fn open() -> Option<Speaker> {
    // ALSA would print a page of its own about a missing device.
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
    Speaker::new(AudioManager::new(default()).ok()?)
}

#[cfg(test)]
mod tests {
    use kira::backend::mock::MockBackend;

    use super::*;

    #[test]
    fn a_device_that_takes_no_more_sound_is_noticed() {
        let mut speaker = Speaker::<MockBackend>::new(AudioManager::new(default()).unwrap()).unwrap();
        assert!(!speaker.has_stopped(), "it has only just been opened");
        for _ in 0..2 {
            speaker.manager.backend_mut().on_start_processing();
            speaker.manager.backend_mut().process();
        }
        assert!(!speaker.has_stopped());
        assert!(speaker.has_stopped());
    }
}
