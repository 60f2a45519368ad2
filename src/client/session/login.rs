//! The steps from a link to play: log in, register if need be, say hello, and fetch any mods.

use super::mods::Download;
use super::trouble::{Failure, fail};
use super::{Reconnecting, Welcomed, hosting, reconnect, remote};
use crate::client::Destination;
use crate::client::prelude::*;
use crate::net::{Link, Peer};
use crate::protocol::{EXTENSION_VERSION, LoginResult, Registration, Request, SO2_VERSION};

/// SO2 asks for a hardware id, which is nobody's business.
const MAC: &str = "00-00-00-00-00-00";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|login: On<Told<reply::LoggedIn>>, mut commands: Commands| {
        let result = login.result.clone();
        commands.queue(|world: &mut World| heed_login(world, result).unwrap_or_else(|failure| fail(world, failure)));
    })
    .add_observer(|registered: On<Told<reply::Registered>>, mut commands: Commands| {
        let result = registered.result.clone();
        commands.queue(|world: &mut World| heed_registration(world, result));
    })
    .add_observer(|welcome: On<Told<reply::Welcome>>, mut session: If<ResMut<Session>>, mut commands: Commands| {
        session.version = welcome.version.min(EXTENSION_VERSION);
        (session.extended, session.sandbox) = (session.version > 0, welcome.sandbox);
        commands.insert_resource(Welcomed(session.version));
    })
    .add_observer(|_: On<Told<reply::Echoed>>, mut session: If<ResMut<Session>>| {
        if session.stage == Stage::Greeting {
            session.stage = Stage::Fetching;
        }
    })
    .add_systems(Update, start_playing.in_set(ClientSystems::Decide).run_if(not(resource_exists::<Download>)));
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Stage {
    /// Between two attempts to reconnect.
    Waiting,
    /// Until it is known who is there.
    Dialling,
    LoggingIn,
    Registering,
    LoggingInAfresh,
    Greeting,
    Fetching,
    Playing,
}

pub(super) fn log_in(world: &mut World, password: String, stage: Stage) {
    let name = world.resource::<Session>().name.clone();
    take_step(world, stage, request::LogIn { version: SO2_VERSION.into(), name, password, mac: MAC.into() }.into());
}

/// The original server hangs up after any failure, so on a plain one each step gets a link of its own.
fn take_step(world: &mut World, stage: Stage, request: Request) {
    let mut session = world.resource_mut::<Session>();
    session.stage = stage;
    let plain = session.remote.as_ref().filter(|remote| remote.peer == Some(Peer::Plain));
    if let Some(link) = plain.map(|remote| Link::tcp(&remote.ticket.address)) {
        world.insert_resource(link);
    }
    world.get_resource::<Link>().inspect(|link| link.send(request));
}

fn heed_login(world: &mut World, result: LoginResult) -> Result<(), Failure> {
    let is_awaited = |session: &&Session| matches!(session.stage, Stage::LoggingIn | Stage::LoggingInAfresh);
    let Some(session) = world.get_resource::<Session>().filter(is_awaited) else { return Ok(()) };
    let is_reconnecting = world.contains_resource::<Reconnecting>();
    let is_newcomer = session.remote.as_ref().is_some_and(|remote| remote.may_register()) && !is_reconnecting;
    match result {
        LoginResult::Accepted { .. } => greet(world),
        LoginResult::NoSuchAccount if is_newcomer && session.stage == Stage::LoggingIn => {
            let (name, password) = (session.name.clone(), remote::key_to_register(world)?);
            take_step(world, Stage::Registering, request::Register { name, password, mac: MAC.into() }.into());
        }
        LoginResult::NoSuchAccount if session.is_own_world() => return Err(Failure::NameRefused),
        LoginResult::NoSuchAccount => return Err(Failure::NoSuchAccount),
        LoginResult::WrongPassword => remote::try_next_key(world)?,
        // An older server keeps a stale connection until it times out.
        LoginResult::AlreadyOnline if is_reconnecting && !session.is_encrypted() => {
            reconnect::try_later(world, Failure::AlreadyOnline);
        }
        LoginResult::AlreadyOnline => return Err(Failure::AlreadyOnline),
        LoginResult::WrongVersion => return Err(Failure::WrongVersion),
        LoginResult::Banned | LoginResult::AddressBanned | LoginResult::MacBanned => return Err(Failure::Banned),
    }
    Ok(())
}

fn heed_registration(world: &mut World, result: Registration) {
    let session = world.get_resource_mut::<Session>().filter(|session| session.stage == Stage::Registering);
    let Some(remote) = session.and_then(|session| session.into_inner().remote.as_mut()) else { return };
    let (key, explanation) = (remote.key.clone(), remote.explanation.take());
    match result {
        Registration::Done => log_in(world, key, Stage::LoggingInAfresh),
        Registration::NameRefused => fail(world, explanation.unwrap_or(Failure::NameRefused)),
        Registration::AddressBanned | Registration::MacBanned => fail(world, Failure::Banned),
    }
}

fn greet(world: &mut World) {
    world.resource_mut::<Session>().stage = Stage::Greeting;
    let (session, Some(link)) = (world.resource::<Session>(), world.get_resource::<Link>()) else { return };
    link.send(request::Hello { version: EXTENSION_VERSION });
    if session.is_own_world() {
        hosting::watch(session, link);
    } else if session.is_encrypted() {
        link.send(request::AskStatus {});
    }
    // A plain server ignores the hello, so the echo coming back alone means no.
    link.send(request::Echo {});
    remote::remember_login(world).unwrap_or_else(|failure| failure.toast(world));
}

fn start_playing(
    mut session: If<ResMut<Session>>,
    mut settings: ResMut<Settings>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    if session.stage != Stage::Fetching {
        return;
    }
    session.stage = Stage::Playing;
    screen.set(Screen::Playing);
    commands.remove_resource::<Reconnecting>();
    if let Some(remote) = &session.remote {
        (settings.last_server, settings.name) = (remote.ticket.address.clone(), session.name.clone());
    } else if let Destination::World(name) = &session.connect.destination {
        settings.last_world = Some(name.clone());
    }
}
