//! One visit to one server, from connecting to leaving.

mod keyring;
mod login;
pub(super) mod mods;

use std::net::{IpAddr, SocketAddr};

use bevy::ecs::system::SystemParam;

use self::login::Stage;
use super::prelude::*;
use super::{Destination, Hosted, Launch};
use crate::net::{Disconnected, Link, ListenError, Listener};
use crate::protocol::{DEFAULT_PORT, Message as _, Request};

/// The community server answers a pong with a ping, so answering them all would never end.
const SECONDS_BETWEEN_PONGS: f32 = 5.0;
/// Servers ping every 20 s.
const SECONDS_OF_SILENCE: f32 = 65.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((login::plugin, mods::plugin))
        .add_observer(connect)
        .add_observer(leave)
        .add_observer(answer_ping)
        .add_observer(|_: On<Told<reply::Closing>>, mut session: If<ResMut<Session>>| session.is_closing = true)
        .add_observer(|it: On<Abandon>, mut commands: Commands| commands.trigger(Disconnected(it.0.clone())))
        .add_observer(lose_connection)
        .add_systems(Startup, |launch: Res<Launch>, mut commands: Commands| {
            if let Some(destination) = launch.destination.clone() {
                commands.trigger(Connect { destination, name: launch.name.clone(), for_friends: false });
            }
        })
        .add_systems(Update, notice_silence.in_set(ClientSystems::Decide));
}

#[derive(Event, Clone)]
pub(super) struct Connect {
    pub destination: Destination,
    /// Otherwise the world's own slime, or the name in the settings.
    pub name: Option<String>,
    /// Opens a world of the player's own to others at once.
    pub for_friends: bool,
}

/// Ends the session and goes back to the title screen.
#[derive(Event)]
pub(super) struct Leave;

/// Ends the session with this message for the player.
#[derive(Event)]
struct Abandon(String);

/// A session is about to begin or has ended. Whatever describes the last one starts afresh.
#[derive(Event)]
pub(super) struct SessionReset;

#[derive(Resource)]
pub(super) struct Session {
    pub connect: Connect,
    name: String,
    password: String,
    stage: Stage,
    /// The version of the extension that was agreed, or 0 with a plain server.
    pub version: u16,
    /// Whether the server speaks our extension. If not, there is only the town.
    pub extended: bool,
    pub sandbox: bool,
    is_closing: bool,
    since_ping: f32,
    since_pong: f32,
    // The server stops before its sockets do, so that friends are told.
    hosted: Option<Hosted>,
    listener: Option<Listener>,
}

impl Session {
    pub fn is_own_world(&self) -> bool {
        self.hosted.is_some()
    }

    /// Lets others join a world of the player's own.
    pub fn open_to_friends(&mut self) -> Result<(), ListenError> {
        if let (Some(hosted), None) = (&self.hosted, &self.listener) {
            self.listener = Some(Listener::bind(&format!("0.0.0.0:{DEFAULT_PORT}"), hosted.handle.clone(), true)?);
        }
        Ok(())
    }

    pub fn is_open_to_friends(&self) -> bool {
        self.listener.is_some()
    }

    /// Where friends on the same network can reach this computer.
    pub fn addresses(&self) -> Vec<SocketAddr> {
        let Some(port) = self.listener.as_ref().map(|listener| listener.address().port()) else { return Vec::new() };
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let mut addresses: Vec<IpAddr> = interfaces.iter().map(|it| it.ip()).filter(IpAddr::is_ipv4).collect();
        addresses.sort_by_key(IpAddr::is_loopback);
        addresses.into_iter().map(|address| SocketAddr::new(address, port)).collect()
    }
}

/// Why a session did not start or did not last. It shows until the player answers it.
#[derive(Resource)]
pub(super) struct Trouble {
    pub title: &'static str,
    pub message: String,
    pub retry: Connect,
    /// Whether the world is damaged and has a backup to go back to.
    pub has_backup: bool,
}

/// Present once the server has accepted the extension.
#[derive(Resource)]
struct Welcomed(u16);

/// Sends requests, if there is a server to send them to. It is never sent one that is newer than it.
#[derive(SystemParam)]
pub(super) struct Requests<'w> {
    link: Option<Res<'w, Link>>,
    welcomed: Option<Res<'w, Welcomed>>,
}

impl Requests<'_> {
    pub fn ask(&self, request: impl Into<Request>) {
        let request = request.into();
        let version = self.welcomed.as_ref().map_or(0, |welcomed| welcomed.0);
        if let Some(link) = self.link.as_ref().filter(|_| request.since() <= version) {
            link.send(request);
        }
    }
}

fn connect(connect: On<Connect>, mut commands: Commands) {
    let connect = connect.clone();
    commands.queue(move |world: &mut World| {
        end(world);
        world.remove_resource::<Trouble>();
        if let Err((message, has_backup)) = begin(world, connect.clone()) {
            end(world);
            world.insert_resource(Trouble { title: "Could not start", message, retry: connect, has_backup });
        }
    });
}

fn begin(world: &mut World, connect: Connect) -> Result<(), (String, bool)> {
    let (launch, content) = (world.resource::<Launch>(), world.resource::<ActiveContent>().0.clone());
    let hosted = match &connect.destination {
        Destination::World(name) => Some(launch.host.open(Some(name), content)),
        Destination::Sandbox => Some(launch.host.open(None, content)),
        Destination::Server { .. } => None,
    };
    let hosted = hosted.transpose().map_err(|failure| (failure.message, failure.has_backup))?;
    let owner = || hosted.as_ref()?.owner.clone();
    let name = connect.name.clone().or_else(owner).unwrap_or_else(|| world.resource::<Settings>().name.clone());
    let password = match &connect.destination {
        Destination::Server { password: Some(typed), .. } => typed.clone(),
        Destination::Server { address, .. } => {
            keyring::key_for(launch.saves.as_deref(), address, &name).map_err(|message| (message, false))?
        }
        _ => String::new(),
    };
    let mut session = Session {
        connect,
        name,
        password,
        stage: Stage::LoggingIn,
        version: 0,
        extended: false,
        sandbox: false,
        is_closing: false,
        since_ping: 0.0,
        since_pong: SECONDS_BETWEEN_PONGS,
        hosted,
        listener: None,
    };
    if session.connect.for_friends {
        session.open_to_friends().map_err(|error| (error.to_string(), false))?;
    }
    world.insert_resource(session.dial(Stage::LoggingIn));
    world.insert_resource(session);
    world.resource_mut::<NextState<Screen>>().set(Screen::Connecting);
    Ok(())
}

fn end(world: &mut World) {
    world.remove_resource::<Link>();
    world.remove_resource::<Session>();
    world.remove_resource::<Welcomed>();
    world.trigger(SessionReset);
    world.flush();
    world.resource_mut::<NextState<Screen>>().set(Screen::Title);
}

fn leave(_: On<Leave>, mut commands: Commands) {
    commands.queue(end);
}

fn lose_connection(lost: On<Disconnected>, session: If<Res<Session>>, mut commands: Commands) {
    let title = if session.stage == Stage::Playing { "Connection lost" } else { "Could not join" };
    let message = if session.is_closing && !session.is_own_world() { "The server has shut down." } else { &lost.0 };
    commands.insert_resource(Trouble {
        title,
        message: message.to_owned(),
        retry: session.connect.clone(),
        has_backup: false,
    });
    commands.queue(end);
}

fn answer_ping(_: On<Told<reply::Ping>>, mut session: If<ResMut<Session>>, requests: Requests) {
    session.since_ping = 0.0;
    if session.since_pong >= SECONDS_BETWEEN_PONGS {
        session.since_pong = 0.0;
        requests.ask(request::Pong {});
    }
}

fn notice_silence(mut session: If<ResMut<Session>>, time: Res<Time>, mut commands: Commands) {
    session.since_ping += time.delta_secs();
    session.since_pong += time.delta_secs();
    if session.since_ping > SECONDS_OF_SILENCE && !session.is_own_world() {
        commands.trigger(Disconnected("The server has stopped answering.".into()));
    }
}
