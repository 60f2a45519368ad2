//! Why a session did not start or did not last, and the questions that come before a key is sent.

use super::login::Stage;
use super::remote::{self, Consent};
use super::shared_file::FileError;
use super::{Connect, Reconnecting, start};
use crate::client::locale::{Locale, reported};
use crate::client::prelude::*;
use crate::client::{Destination, Launch, OpenFailure};
use crate::content::{UsedMod, Words, say};
use crate::net::Peer;
use crate::rules::account::is_valid_name;
use crate::rules::refusal::{Argument, Refusal};
use crate::rules::text::plain;

/// As many missing mods as a dialog has room to name.
const MODS_NAMED: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Proceed>, mut commands: Commands| commands.queue(proceed)).add_observer(
        |abandon: On<Abandon>, mut commands: Commands| {
            let failure = Failure::Worded(abandon.0.clone());
            commands.queue(|world: &mut World| fail(world, failure));
        },
    );
}

/// It shows until the player answers with [`Proceed`] or `Leave`.
#[derive(Resource)]
pub(in crate::client) struct Trouble {
    pub title: String,
    pub message: String,
    /// What [`Proceed`] does.
    pub button: String,
    retry: Connect,
    remedy: Remedy,
}

impl Trouble {
    /// Whether going on means trusting a server that is not the one expected, or doing without a mod.
    pub fn is_question(&self) -> bool {
        matches!(self.remedy, Remedy::Trust(_))
    }
}

#[derive(Clone, Copy)]
enum Remedy {
    Retry,
    RestoreBackup,
    Trust(Consent),
}

/// Does what the trouble's button says.
#[derive(Event)]
pub(in crate::client) struct Proceed;

/// Ends the session for good, with this message for the player.
#[derive(Event)]
pub(super) struct Abandon(pub String);

pub(super) enum Failure {
    Worded(String),
    Refused(Refusal),
    Unopened(OpenFailure),
    /// With the first error.
    BrokenMods(String),
    MissingMods(Vec<UsedMod>),
    File(FileError),
    BadTicket,
    /// With the system's own words for why.
    Unanswered(String),
    LinkLost,
    ShutDown,
    /// The address of an invitation or a key line is that of another world.
    NotThatWorld,
    /// A known address has been answered by another world, or without encryption.
    Changed(Peer),
    /// The name is taken, and the only key left to try may be another world's.
    OldKeyUntried(Peer),
    NoSuchAccount,
    WrongPassword,
    WrongKeyLine,
    NameTaken,
    NameRefused,
    AlreadyOnline,
    WrongVersion,
    Banned,
}

impl From<OpenFailure> for Failure {
    fn from(failure: OpenFailure) -> Self {
        Self::Unopened(failure)
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

impl Failure {
    fn describe(&self, words: &Words, name: &str, address: &str) -> String {
        match self {
            Self::Worded(message) => message.clone(),
            Self::Refused(refusal) | Self::Unopened(OpenFailure { refusal, .. }) => words.refusal(refusal),
            Self::File(FileError::Unreadable(cause)) => say!(words, "session-file-unreadable", cause = &cause[..]),
            Self::File(FileError::Unwritable { path, cause }) => {
                say!(words, "session-file-unwritable", path = &path[..], cause = &cause[..])
            }
            Self::BrokenMods(problem) => say!(words, "session-broken-mods", problem = reported(problem)),
            Self::MissingMods(mods) => {
                let named = mods.iter().take(MODS_NAMED).map(|it| format!("{:.40} {:.16}", it.name, it.version));
                let (names, more) = (named.collect::<Vec<_>>().join(", "), mods.len().saturating_sub(MODS_NAMED));
                say!(words, "session-missing-mods", names = names, more = more)
            }
            Self::BadTicket => words.get("session-bad-line"),
            Self::Unanswered(cause) => say!(words, "session-unanswered", address = address, cause = &cause[..]),
            Self::LinkLost => words.get("session-link-lost"),
            Self::ShutDown => words.get("session-shut-down"),
            Self::NotThatWorld => say!(words, "session-not-that-world", address = address),
            Self::Changed(Peer::World(_)) => say!(words, "session-another-world", address = address),
            Self::Changed(_) => say!(words, "session-unencrypted", address = address),
            Self::OldKeyUntried(_) => say!(words, "session-old-key", name = name, address = address),
            Self::NoSuchAccount => say!(words, "session-no-account", name = name),
            Self::WrongPassword => say!(words, "session-wrong-password", name = name),
            Self::WrongKeyLine => say!(words, "session-wrong-key-line", name = name),
            Self::NameTaken => say!(words, "session-name-taken", name = name),
            Self::NameRefused => say!(words, "session-name-refused", name = name, rule = words.get("name-rule")),
            Self::AlreadyOnline => say!(words, "session-already-online", name = name),
            Self::WrongVersion => words.get("session-wrong-version"),
            Self::Banned => words.get("session-banned"),
        }
    }

    fn remedy(&self) -> Remedy {
        match *self {
            Self::Unopened(OpenFailure { has_backup: true, .. }) => Remedy::RestoreBackup,
            Self::Changed(peer) => Remedy::Trust(Consent { peer: Some(peer), ..default() }),
            Self::OldKeyUntried(peer) => Remedy::Trust(Consent { peer: Some(peer), to_old_key: true, ..default() }),
            Self::MissingMods(_) => Remedy::Trust(Consent { to_missing_mods: true, ..default() }),
            _ => Remedy::Retry,
        }
    }

    /// What the host has renamed the player to, if that is what happened.
    fn new_name(&self) -> Option<String> {
        let Self::Refused(Refusal { code, arguments, .. }) = self else { return None };
        match arguments.get("name") {
            Some(Argument::Text(name)) if code == "renamed" && is_valid_name(name) => Some(name.clone()),
            _ => None,
        }
    }

    /// Says it in passing, for a failure that the session outlives.
    pub fn toast(&self, world: &mut World) {
        let message = self.describe(world.resource::<Locale>(), "", "");
        world.trigger(Toast::warning(plain(&message)));
    }
}

/// Ends the session, if there is one, and says why.
pub(super) fn fail(world: &mut World, failure: Failure) {
    if let Some(connect) = world.get_resource::<Session>().map(|session| session.connect.clone()) {
        report(world, connect, failure);
    }
}

pub(super) fn report(world: &mut World, mut retry: Connect, failure: Failure) {
    let (words, session) = (world.resource::<Locale>(), world.get_resource::<Session>());
    let address = session.and_then(|session| session.remote.as_ref()).map_or("", |remote| &remote.ticket.address);
    let message = plain(&failure.describe(words, session.map_or("", |session| &session.name), address));
    let was_playing = session.is_some_and(|it| it.stage == Stage::Playing) || world.contains_resource::<Reconnecting>();
    let (remedy, is_remote) = (failure.remedy(), matches!(retry.destination, Destination::Server { .. }));
    let title = words.get(match remedy {
        Remedy::Trust(Consent { to_missing_mods: true, .. }) => "session-title-missing-mods",
        Remedy::Trust(_) => "session-title-question",
        _ if was_playing => "session-title-lost",
        _ if is_remote => "session-title-not-joined",
        _ => "session-title-not-started",
    });
    let button = words.get(match remedy {
        Remedy::Trust(Consent { to_old_key: true, .. }) => "session-send-old-key",
        Remedy::Trust(Consent { to_missing_mods: true, .. }) => "session-open-anyway",
        Remedy::Trust(_) => "session-join-anyway",
        Remedy::RestoreBackup => "session-restore",
        Remedy::Retry if is_remote => "session-reconnect",
        Remedy::Retry => "session-try-again",
    });
    if let Some(name) = failure.new_name() {
        // A key line would bring the old name back.
        if let Destination::Server { address: line, .. } = &mut retry.destination {
            address.clone_into(line);
        }
        // If that cannot be written, the next join still finds the key under the old name.
        remote::follow_rename(world, &name).ok();
        retry.name = Some(name);
    }
    start::end(world);
    world.insert_resource(Trouble { title, message, button, retry, remedy });
}

fn proceed(world: &mut World) {
    let Some(Trouble { retry, remedy, .. }) = world.remove_resource() else { return };
    if let (Remedy::RestoreBackup, Destination::World(name)) = (remedy, &retry.destination)
        && let Err(refusal) = world.resource::<Launch>().host.restore(name)
    {
        return report(world, retry, Failure::Refused(refusal));
    }
    start::start(world, retry, if let Remedy::Trust(consent) = remedy { consent } else { Consent::default() });
}
