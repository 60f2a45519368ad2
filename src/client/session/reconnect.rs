//! Keeping a link alive, and making another when it drops.

use super::login::Stage;
use super::trouble::{Failure, fail};
use super::{remote, start};
use crate::client::model::per_session;
use crate::client::prelude::*;
use crate::net::Disconnected;
use crate::rules::refusal::Refusal;

/// The community server answers a pong with a ping, so answering them all would never end.
const SECONDS_BETWEEN_PONGS: f32 = 5.0;
/// Servers ping every 20 s.
const SECONDS_OF_SILENCE: f32 = 65.0;
const FIRST_PAUSE_SECONDS: f32 = 0.5;
const LONGEST_PAUSE_SECONDS: f32 = 10.0;
/// These outlast the five minutes for which an older server keeps a stale connection.
const MAX_ATTEMPTS: u32 = 36;
/// The refusals after which a server hangs up on purpose.
const DISMISSALS: [&str; 8] =
    ["account-unreadable", "banned", "deleted", "kicked", "password-changed", "renamed", "replaced", "saving-failed"];

pub(super) fn plugin(app: &mut App) {
    per_session::<Heartbeat>(app)
        .add_observer(answer_ping)
        .add_observer(note_refusal)
        .add_observer(|_: On<Told<reply::Closing>>, mut session: If<ResMut<Session>>| {
            if let Some(remote) = &mut session.remote {
                remote.explanation.get_or_insert(Failure::ShutDown);
            }
        })
        .add_observer(|lost: On<Disconnected>, mut commands: Commands| {
            let cause = lost.0.clone();
            commands.queue(|world: &mut World| lose_link(world, cause));
        })
        .add_systems(Update, (notice_silence, dial_again).in_set(ClientSystems::Decide));
}

/// Present from when a link drops until play goes on, or the session ends.
#[derive(Resource)]
pub(in crate::client) struct Reconnecting {
    /// From 1.
    pub attempt: u32,
    seconds_to_wait: f32,
}

#[derive(Resource, Default)]
struct Heartbeat {
    since_ping: f32,
    until_next_pong: f32,
    /// Why a world of the player's own is about to hang up.
    dismissal: Option<Refusal>,
}

fn answer_ping(_: On<Told<reply::Ping>>, mut heartbeat: ResMut<Heartbeat>, requests: Requests) {
    heartbeat.since_ping = 0.0;
    if heartbeat.until_next_pong <= 0.0 {
        heartbeat.until_next_pong = SECONDS_BETWEEN_PONGS;
        requests.ask(request::Pong {});
    }
}

fn notice_silence(
    session: If<Res<Session>>,
    mut heartbeat: ResMut<Heartbeat>,
    time: Res<Time>,
    mut commands: Commands,
) {
    heartbeat.since_ping += time.delta_secs();
    heartbeat.until_next_pong -= time.delta_secs();
    if heartbeat.since_ping > SECONDS_OF_SILENCE && !session.is_own_world() {
        commands.queue(|world: &mut World| try_later(world, Failure::LinkLost));
    }
}

fn note_refusal(refused: On<Told<reply::Refused>>, mut session: If<ResMut<Session>>, mut heartbeat: ResMut<Heartbeat>) {
    let is_final = |code: &String| session.stage == Stage::Registering || DISMISSALS.contains(&&code[..]);
    let Some(code) = refused.code.clone().filter(is_final) else { return };
    let refusal =
        Refusal { code, arguments: refused.arguments.clone().unwrap_or_default(), reason: refused.reason.clone() };
    match &mut session.remote {
        Some(remote) => remote.explanation = Some(Failure::Refused(refusal)),
        None => heartbeat.dismissal = Some(refusal),
    }
}

fn lose_link(world: &mut World, cause: String) {
    let Some(session) = world.get_resource_mut::<Session>().map(Mut::into_inner) else { return };
    match session.remote.as_mut().map(|remote| remote.explanation.take()) {
        Some(Some(explanation)) => fail(world, explanation),
        Some(None) if session.stage == Stage::Dialling => try_later(world, Failure::Unanswered(cause)),
        Some(None) => try_later(world, Failure::LinkLost),
        None => {
            let dismissal = world.resource_mut::<Heartbeat>().dismissal.take();
            fail(world, dismissal.map_or(Failure::ShutDown, Failure::Refused));
        }
    }
}

/// Pauses and dials again, if play had begun and there are attempts left. Otherwise the session ends with `failure`.
pub(super) fn try_later(world: &mut World, failure: Failure) {
    let made = world.get_resource::<Reconnecting>().map(|reconnecting| reconnecting.attempt);
    let Some(mut session) = world.get_resource_mut::<Session>() else { return };
    let Some(made) = made.or((session.stage == Stage::Playing).then_some(0)).filter(|made| *made < MAX_ATTEMPTS) else {
        return fail(world, failure);
    };
    session.stage = Stage::Waiting;
    start::drop_link(world);
    let seconds_to_wait = (FIRST_PAUSE_SECONDS * (made as f32).exp2()).min(LONGEST_PAUSE_SECONDS);
    world.insert_resource(Reconnecting { attempt: made + 1, seconds_to_wait });
    world.resource_mut::<NextState<Screen>>().into_inner().set_if_neq(Screen::Connecting);
}

fn dial_again(
    session: If<Res<Session>>,
    mut reconnecting: If<ResMut<Reconnecting>>,
    time: Res<Time>,
    mut commands: Commands,
) {
    reconnecting.seconds_to_wait -= time.delta_secs();
    if session.stage == Stage::Waiting && reconnecting.seconds_to_wait <= 0.0 {
        commands.queue(remote::dial);
    }
}
