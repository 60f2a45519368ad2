//! Running a race: the countdown, the hoops, and the tape of keys that the server will judge.

use super::{Avatar, InRoom, Lighting, Mover, Paint, Picture, RoomBuilt, depth, place};
use crate::client::prelude::*;
use crate::rules::movement::{Body, STEPS_PER_SECOND};
use crate::rules::race::MAX_STEPS;

const COUNTDOWN_SECONDS: f32 = 2.4;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start)
        .add_observer(|_: On<RoomBuilt>, mut commands: Commands| commands.run_system_cached(give_up))
        .add_systems(FixedPreUpdate, record.after(super::avatar::steer))
        .add_systems(FixedPostUpdate, pass_checkpoints)
        .add_systems(OnEnter(Panel::PAUSE), give_up)
        .add_systems(Update, light_hoops.in_set(ClientSystems::Animate));
}

/// Starts the race of that id.
#[derive(Event)]
pub(in crate::client) struct StartLap(pub String);

#[derive(Event)]
pub(in crate::client) struct CheckpointPassed(pub Vec2);

/// Present during a race.
#[derive(Resource)]
pub(in crate::client) struct Lap {
    pub race: String,
    pub countdown: f32,
    pub passed: usize,
    tape: Vec<u8>,
}

impl Lap {
    pub fn is_running(&self) -> bool {
        self.countdown <= 0.0
    }

    pub fn seconds(&self) -> f64 {
        self.tape.len() as f64 / STEPS_PER_SECOND
    }
}

#[derive(Component)]
struct Hoop(usize);

fn start(
    start: On<StartLap>,
    mut mover: Single<&mut Mover, With<Avatar>>,
    content: Res<ActiveContent>,
    requests: Requests,
    mut commands: Commands,
) {
    let Some(race) = content.races.get(&start.0) else { return };
    // The server replays the run from a standstill, and without gum.
    **mover = Mover::new(Body::standing(race.start));
    requests.ask(request::Stop { at: mover.body.wire_position() });
    requests.ask(request::StartRace { race: start.0.clone() });
    commands.insert_resource(Lap { race: start.0.clone(), countdown: COUNTDOWN_SECONDS, passed: 0, tape: Vec::new() });
    for (index, at) in race.checkpoints.iter().enumerate() {
        let transform = Transform::from_translation(place((*at).into(), depth::COINS + 0.5));
        commands.spawn((InRoom, Hoop(index), Picture::of("checkpoint"), Lighting::Unlit.plain(), transform));
    }
}

fn give_up(lap: Option<Res<Lap>>, requests: Requests, mut commands: Commands) {
    if lap.is_some() {
        requests.ask(request::GiveUp {});
        commands.remove_resource::<Lap>();
    }
}

fn record(mut lap: If<ResMut<Lap>>, mut mover: Single<&mut Mover, With<Avatar>>, time: Res<Time>) {
    mover.gum = None;
    if lap.is_running() {
        lap.tape.push(mover.keys.to_byte());
    } else {
        mover.keys = default();
        lap.countdown -= time.delta_secs();
    }
}

fn pass_checkpoints(
    mut lap: If<ResMut<Lap>>,
    mover: Single<&Mover, With<Avatar>>,
    (content, locale): (Res<ActiveContent>, Res<Locale>),
    requests: Requests,
    mut commands: Commands,
) {
    let Some(race) = content.races.get(&lap.race).filter(|_| !lap.tape.is_empty()) else { return };
    if race.progress(lap.passed, &mover.body) > lap.passed {
        commands.trigger(CheckpointPassed(race.checkpoints[lap.passed].into()));
        lap.passed += 1;
    }
    if lap.passed == race.checkpoints.len() {
        requests.ask(request::FinishRace { tape: std::mem::take(&mut lap.tape).into() });
        commands.remove_resource::<Lap>();
    } else if lap.tape.len() >= MAX_STEPS {
        commands.trigger(Toast::warning(locale.get("race-time-up")));
        commands.run_system_cached(give_up);
    }
}

fn light_hoops(
    mut hoops: Query<(Entity, &Hoop, &mut Paint, &mut Transform)>,
    lap: Option<Res<Lap>>,
    time: Res<Time>,
    mut commands: Commands,
) {
    for (entity, hoop, mut paint, mut transform) in &mut hoops {
        match lap.as_ref().and_then(|lap| hoop.0.checked_sub(lap.passed)) {
            None => commands.entity(entity).despawn(),
            Some(0) => {
                (paint.color.alpha, transform.scale) =
                    (1.0, Vec3::splat(1.15 + 0.08 * (7.0 * time.elapsed_secs_wrapped()).sin()))
            }
            Some(ahead) => {
                (paint.color.alpha, transform.scale) = (if ahead == 1 { 0.4 } else { 0.12 }, Vec3::splat(0.85))
            }
        }
    }
}
