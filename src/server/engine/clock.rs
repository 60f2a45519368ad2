//! The server's one clock, and the tick that it drives.

use std::time::Duration;

use super::clock_watch::{ClockWatch, Reading};
use super::login::Greeted;
use crate::protocol::ClockChange;
use crate::rules::clock::{TICK, TownTime, WorldClock};
use crate::server::prelude::*;

/// After a longer stall or a suspend, the missed ticks are dropped: that time is paid as time away.
pub(in crate::server) const MAX_CATCH_UP: f64 = 60.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>()
        .init_resource::<ClockWatch>()
        .init_resource::<Ticker>()
        .add_observer(restore)
        .add_observer(tell_time)
        .add_systems(
            Update,
            (
                (follow_wall, note_start).chain().before(ServerSystems::Receive),
                run_ticks.in_set(ServerSystems::Simulate),
            ),
        )
        .init_resource::<Started>()
        .add_systems(Tick, announce_time.in_set(TickSystems::Prepare));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(in crate::server) struct Clock(pub WorldClock);

#[derive(Resource, Default)]
pub(in crate::server) struct Ticker {
    count: u64,
    /// The world time up to which ticks have run.
    reached: f64,
}

impl Ticker {
    pub fn count(&self) -> u64 {
        self.count
    }

    /// True once every `seconds` for each player, and for different players on different ticks.
    ///
    /// It goes by the pid, since an entity's index moves with every observer that is added, and would change a seed's luck.
    pub fn is_turn_of(&self, player: &Player, seconds: f64) -> bool {
        (self.count + u64::from(player.pid)).is_multiple_of((seconds / TICK).round() as u64)
    }
}

/// The world time of this server's first update.
#[derive(Resource, Default)]
pub(in crate::server) struct Started(Option<f64>);

impl Started {
    /// It goes round after 49 days, as SO2's does.
    pub fn milliseconds_ago(&self, clock: &Clock) -> u32 {
        self.0.map_or(0, |started| (1000.0 * (clock.seconds - started)).round() as u64 as u32)
    }
}

fn note_start(clock: Res<Clock>, mut started: ResMut<Started>) {
    started.0.get_or_insert(clock.seconds);
}

/// Midnight has passed in town.
#[derive(Event)]
pub(in crate::server) struct DayBegan;

/// The town clock shows another hour.
#[derive(Event)]
pub(in crate::server) struct HourStruck;

pub(in crate::server) fn ticks(world: &World) -> u64 {
    world.resource::<Ticker>().count
}

/// How long the server may sleep before a tick or some news is due.
pub(in crate::server) fn until_work(world: &World, now: Reading) -> Option<Duration> {
    let (clock, tick) = (world.resource::<Clock>(), world.resource::<Ticker>().reached + TICK);
    let due = world.resource::<Outbox>().next_turn().map_or(tick, |news| news.min(tick));
    let since_update = now.steady - world.resource::<Reading>().steady;
    Duration::try_from_secs_f64((due - clock.seconds - since_update).clamp(0.0, TICK)).ok()
}

fn restore(
    restored: On<Restored>,
    content: Res<ActiveContent>,
    policy: Res<Policy>,
    now: Res<Reading>,
    mut watch: ResMut<ClockWatch>,
    mut clock: ResMut<Clock>,
    mut ticker: ResMut<Ticker>,
) {
    let saved =
        restored.0.iter().find_map(|record| if let Record::Clock(saved) = record { Some(*saved) } else { None });
    let hour = if policy.sandbox { content.game.sandbox.first_hour } else { content.game.first_hour };
    clock.0 = saved.unwrap_or(WorldClock::starting(now.wall, hour));
    *watch = ClockWatch::new(*now, clock.wall);
    ticker.reached = clock.seconds;
}

fn follow_wall(
    now: Res<Reading>,
    content: Res<ActiveContent>,
    mut watch: ResMut<ClockWatch>,
    mut clock: ResMut<Clock>,
    mut saves: ResMut<Saves>,
) {
    let believed = watch.judge(*now);
    let was_reset = believed.wall < clock.wall || believed.unearned != 0.0;
    clock.wall += believed.unearned;
    clock.follow(believed.wall, content.game.day_minutes);
    // After a crash, a stamp from before the clock was set would swallow the next absence, or add to it.
    if was_reset {
        saves.record(Record::Clock(clock.0));
    }
}

fn run_ticks(world: &mut World) {
    let now = world.resource::<Clock>().seconds;
    loop {
        let mut ticker = world.resource_mut::<Ticker>();
        if now - ticker.reached > MAX_CATCH_UP {
            ticker.reached = now - TICK;
        }
        // Unix time in an f64 is good to about a microsecond.
        if ticker.reached + TICK > now + 1e-4 {
            return;
        }
        ticker.reached += TICK;
        ticker.count += 1;
        world.run_schedule(Tick);
    }
}

fn tell_time(greeted: On<Greeted>, clock: Res<Clock>, mut outbox: ResMut<Outbox>) {
    outbox.to(greeted.player, reply::Time { seconds: clock.seconds, town: clock.town });
}

fn announce_time(
    clock: Res<Clock>,
    mut shown: Local<Option<TownTime>>,
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    let (now, before) = (clock.town, shown.replace(clock.town).unwrap_or(clock.town));
    let (weekday, hour, minute) = now.dial();
    if (now.day(), hour) != (before.day(), before.dial().1) {
        outbox.to_everyone(None, reply::ClockSet { dial: [weekday, hour, minute] });
        outbox.to_everyone(None, reply::Time { seconds: clock.seconds, town: now });
        commands.trigger(HourStruck);
    } else if minute != before.dial().2 {
        // Extended clients run the clock themselves.
        outbox.to_plain_clients(reply::ClockTicked { change: ClockChange::Minute { minute } });
    }
    if now.day() != before.day() {
        commands.trigger(DayBegan);
    }
}
