//! The world's time, run on between the server's reports.

use crate::client::prelude::*;
use crate::protocol::{ClockChange, LoginResult};
use crate::rules::clock::TownTime;

/// A plain SO2 server keeps real time.
const PLAIN_DAY_MINUTES: f64 = 1440.0;

pub(super) fn plugin(app: &mut App) {
    super::per_session::<TownClock>(app)
        .add_observer(|told: On<Told<reply::Time>>, mut clock: ResMut<TownClock>| {
            *clock = TownClock { seconds: told.seconds, town: told.town };
        })
        .add_observer(|login: On<Told<reply::LoggedIn>>, mut clock: ResMut<TownClock>| {
            if let LoginResult::Accepted { profile } = &login.result {
                clock.set_dial(profile.dial);
            }
        })
        .add_observer(|told: On<Told<reply::ClockSet>>, mut clock: ResMut<TownClock>| clock.set_dial(told.dial))
        .add_observer(|told: On<Told<reply::ClockTicked>>, session: If<Res<Session>>, mut clock: ResMut<TownClock>| {
            let (weekday, hour, minute) = clock.town.dial();
            match told.change {
                _ if session.extended => {}
                ClockChange::Hour { hour } => clock.set_dial([weekday, hour, minute]),
                ClockChange::Minute { minute } => clock.set_dial([weekday, hour, minute]),
                ClockChange::Weekday { weekday } => clock.set_dial([weekday, 0, minute]),
            }
        })
        .add_systems(First, run_on.after(bevy::time::TimeSystems));
}

#[derive(Resource)]
pub(in crate::client) struct TownClock {
    /// The server's world seconds.
    pub seconds: f64,
    pub town: TownTime,
}

/// The title screen is always at the sandbox's golden hour.
impl FromWorld for TownClock {
    fn from_world(world: &mut World) -> Self {
        Self { seconds: 0.0, town: TownTime(60.0 * world.resource::<ActiveContent>().game.sandbox.first_hour) }
    }
}

impl TownClock {
    fn set_dial(&mut self, [weekday, hour, minute]: [u8; 3]) {
        self.town = TownTime::from_dial(weekday, hour, minute);
    }
}

fn run_on(mut clock: ResMut<TownClock>, session: If<Res<Session>>, content: Res<ActiveContent>, time: Res<Time<Real>>) {
    let day_minutes = if session.extended { content.game.day_minutes } else { PLAIN_DAY_MINUTES };
    clock.seconds += time.delta_secs_f64();
    clock.town = clock.town.after(time.delta_secs_f64(), day_minutes);
}
