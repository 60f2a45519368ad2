//! The steps from a fresh link to play: log in, register if need be, say hello, and fetch any mods.

use super::mods::Download;
use crate::client::Destination;
use crate::client::prelude::*;
use crate::net::{Disconnected, Link};
use crate::protocol::{EXTENSION_VERSION, LoginResult, Registration, SO2_VERSION};
use crate::rules::slime::NAME_RULE;

/// SO2 asks for a hardware id, which is nobody's business.
const MAC: &str = "00-00-00-00-00-00";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(heed_login)
        .add_observer(heed_registration)
        .add_observer(|welcome: On<Told<reply::Welcome>>, mut session: If<ResMut<Session>>, mut commands: Commands| {
            session.version = welcome.version.min(EXTENSION_VERSION);
            (session.extended, session.sandbox) = (session.version > 0, welcome.sandbox);
            commands.insert_resource(super::Welcomed(session.version));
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
    LoggingIn,
    Registering,
    LoggingInAfresh,
    Greeting,
    Fetching,
    Playing,
}

impl Session {
    /// The original server hangs up after any failure, so each step gets a link of its own.
    pub(super) fn dial(&mut self, stage: Stage) -> Link {
        let link = match (&self.hosted, &self.connect.destination) {
            (Some(hosted), _) => Link::in_process(&hosted.handle),
            (None, Destination::Server { address, .. }) => Link::tcp(address),
            (None, _) => unreachable!("a world of the player's own is always hosted"),
        };
        let (name, password, mac) = (self.name.clone(), self.password.clone(), MAC.to_owned());
        match stage {
            Stage::Registering => link.send(request::Register { name, password, mac }),
            _ => link.send(request::LogIn { version: SO2_VERSION.into(), name, password, mac }),
        }
        self.stage = stage;
        link
    }

    fn has_typed_password(&self) -> bool {
        matches!(self.connect.destination, Destination::Server { password: Some(_), .. })
    }
}

fn heed_login(
    login: On<Told<reply::LoggedIn>>,
    mut session: If<ResMut<Session>>,
    requests: Requests,
    mut commands: Commands,
) {
    let name = session.name.clone();
    let refusal = match login.result {
        LoginResult::Accepted { .. } => {
            // A plain server ignores the hello, so the echo coming back alone means no.
            requests.ask(request::Hello { version: EXTENSION_VERSION });
            requests.ask(request::Echo {});
            session.stage = Stage::Greeting;
            return;
        }
        LoginResult::NoSuchAccount if session.stage == Stage::LoggingIn && !session.has_typed_password() => {
            return commands.insert_resource(session.dial(Stage::Registering));
        }
        LoginResult::NoSuchAccount => format!("That server has no account called {name}."),
        LoginResult::WrongPassword if session.has_typed_password() => format!("That is not {name}'s password."),
        LoginResult::WrongPassword => format!("Someone else is called {name} on that server; choose another name."),
        LoginResult::AlreadyOnline => {
            format!("{name} is already playing there; choose another name, or wait a moment.")
        }
        LoginResult::WrongVersion => "That server speaks another version of the protocol.".into(),
        LoginResult::Banned | LoginResult::AddressBanned | LoginResult::MacBanned => {
            "You are banned from that server.".into()
        }
    };
    commands.trigger(Disconnected(refusal));
}

fn heed_registration(
    registered: On<Told<reply::Registered>>,
    mut session: If<ResMut<Session>>,
    mut commands: Commands,
) {
    match registered.result {
        _ if session.stage != Stage::Registering => {}
        Registration::Done => commands.insert_resource(session.dial(Stage::LoggingInAfresh)),
        Registration::NameRefused => {
            commands.trigger(Disconnected(format!("That server refused the name {}; use {NAME_RULE}.", session.name)));
        }
        _ => commands.trigger(Disconnected("You are banned from that server.".into())),
    }
}

fn start_playing(
    mut session: If<ResMut<Session>>,
    mut settings: ResMut<Settings>,
    mut screen: ResMut<NextState<Screen>>,
) {
    if session.stage != Stage::Fetching {
        return;
    }
    session.stage = Stage::Playing;
    screen.set(Screen::Playing);
    match &session.connect.destination {
        Destination::World(name) => settings.last_world = Some(name.clone()),
        Destination::Server { address, .. } => {
            (settings.last_server, settings.name) = (address.clone(), session.name.clone())
        }
        Destination::Sandbox => {}
    }
}
