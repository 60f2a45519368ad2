//! Joining someone else's server: finding out who answers, and choosing the keys that it may be offered.

use super::keyring::{Keyring, Slime};
use super::known_worlds::KnownWorlds;
use super::login::{self, Stage};
use super::reconnect::{self, Reconnecting};
use super::trouble::{Failure, fail};
use crate::client::Launch;
use crate::client::prelude::*;
use crate::net::{Link, Pass, Peer, Ticket, random_secret};
use crate::protocol::WorldKey;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, meet_peer.in_set(ClientSystems::Decide)).add_observer(
        |status: On<Told<reply::Status>>, mut commands: Commands| {
            let name = status.name.clone();
            commands.queue(move |world: &mut World| name_world(world, &name).unwrap_or_else(|it| it.toast(world)));
        },
    );
}

/// What the player has agreed to, in answer to a question.
#[derive(Clone, Copy, Default)]
pub(super) struct Consent {
    pub peer: Option<Peer>,
    /// Whether that peer may have a key that was filed under the address alone.
    pub to_old_key: bool,
    /// Whether a world may open without mods that it has run with.
    pub to_missing_mods: bool,
}

pub(super) struct Remote {
    pub ticket: Ticket,
    typed_password: Option<String>,
    consent: Consent,
    /// Tells the server which connection a reconnection replaces.
    visit: u64,
    /// The world that this session has played in. It holds for a reconnection, whatever `servers.ron` says by then.
    joined: Option<WorldKey>,
    /// Never `Silent`.
    pub peer: Option<Peer>,
    /// The password that was sent last.
    pub key: String,
    /// Every password that has been tried over this link.
    pub tried: Vec<String>,
    /// Why the server is about to refuse or to hang up, if it has said.
    pub explanation: Option<Failure>,
}

impl Remote {
    pub fn new(ticket: Ticket, typed_password: Option<String>, consent: Consent) -> Self {
        let typed_password = typed_password.filter(|_| !matches!(ticket.pass, Some(Pass::SlimeKey { .. })));
        let (key, tried, visit) = (String::new(), Vec::new(), rand::random());
        Self { ticket, typed_password, consent, visit, joined: None, peer: None, key, tried, explanation: None }
    }

    /// A password or a key line is for an account that exists already.
    pub fn may_register(&self) -> bool {
        self.given_key().is_none()
    }

    fn given_key(&self) -> Option<&String> {
        match &self.ticket.pass {
            Some(Pass::SlimeKey { key, .. }) => Some(key),
            _ => self.typed_password.as_ref(),
        }
    }
}

/// The session's server and slime, once that server has been met.
fn met(world: &World) -> Option<(&Remote, Slime)> {
    let session = world.get_resource::<Session>()?;
    let remote = session.remote.as_ref()?;
    Some((remote, Slime::new(&session.name, &remote.ticket.address, remote.peer?)))
}

fn edit_remote(world: &mut World, edit: impl FnOnce(&mut Remote)) {
    world.resource_mut::<Session>().remote.as_mut().map(edit);
}

pub(super) fn dial(world: &mut World) {
    let Some(session) = world.get_resource_mut::<Session>().map(Mut::into_inner) else { return };
    let Some(remote) = &mut session.remote else { return };
    (session.stage, session.version, session.extended) = (Stage::Dialling, 0, false);
    (remote.peer, remote.tried, remote.explanation) = (None, Vec::new(), None);
    let link = Link::encrypted(&remote.ticket.address);
    world.insert_resource(link);
}

fn meet_peer(session: If<Res<Session>>, link: If<Res<Link>>, mut commands: Commands) {
    if let Some(peer) = link.peer().filter(|_| session.stage == Stage::Dialling) {
        commands.queue(move |world: &mut World| judge(world, peer).unwrap_or_else(|failure| fail(world, failure)));
    }
}

/// No key has been sent yet, and none is unless this is who should be there.
fn judge(world: &mut World, peer: Peer) -> Result<(), Failure> {
    world.resource_mut::<KnownWorlds>().refresh()?;
    let Some(remote) = world.get_resource::<Session>().and_then(|session| session.remote.as_ref()) else {
        return Ok(());
    };
    let (ticket, is_reconnecting) = (&remote.ticket, world.contains_resource::<Reconnecting>());
    let known = world.resource::<KnownWorlds>().key_at(&ticket.address);
    let expected = ticket.world.or(remote.joined).or(known).map(Peer::World);
    let peer = match peer {
        Peer::Silent if expected.is_some() => {
            reconnect::try_later(world, Failure::LinkLost);
            return Ok(());
        }
        // Not every SO2 server need answer an echo before login.
        Peer::Silent => Peer::Plain,
        peer => peer,
    };
    match expected.filter(|expected| *expected != peer) {
        Some(_) if ticket.world.is_some() => return Err(Failure::NotThatWorld),
        Some(_) if remote.consent.peer != Some(peer) => return Err(Failure::Changed(peer)),
        _ => {}
    }
    if let (Peer::World(_), Some(link)) = (peer, world.get_resource::<Link>()) {
        let invitation = if let Some(Pass::Invitation { token }) = &ticket.pass { Some(token.clone()) } else { None };
        link.send(request::PrepareLogin { invitation, visit: remote.visit, is_reconnecting });
    }
    edit_remote(world, |remote| remote.peer = Some(peer));
    try_next_key(world)
}

/// Logs in with the likeliest key that has not been refused yet.
pub(super) fn try_next_key(world: &mut World) -> Result<(), Failure> {
    world.resource_mut::<Keyring>().refresh()?;
    let (remote, slime) = met(world).ok_or(Failure::WrongPassword)?;
    let (keyring, is_untried) = (world.resource::<Keyring>(), |key: &String| !remote.tried.contains(key));
    let key = match remote.given_key() {
        Some(given) if is_untried(given) => given.clone(),
        Some(_) if remote.typed_password.is_some() => return Err(Failure::WrongPassword),
        Some(_) => return Err(Failure::WrongKeyLine),
        None => match candidates(world, remote, &slime).find(is_untried) {
            Some(key) => key,
            None if keyring.old_keys(&slime).chain(keyring.unclaimed_keys(&slime)).any(|key| is_untried(&key)) => {
                return Err(Failure::OldKeyUntried(slime.peer));
            }
            None => return Err(Failure::NameTaken),
        },
    };
    edit_remote(world, |remote| {
        remote.tried.push(key.clone());
        remote.key.clone_from(&key);
    });
    login::log_in(world, key, Stage::LoggingIn);
    Ok(())
}

fn candidates<'a>(world: &'a World, remote: &Remote, slime: &'a Slime) -> impl Iterator<Item = String> + use<'a> {
    let keyring = world.resource::<Keyring>();
    let known = world.resource::<KnownWorlds>().key_at(&remote.ticket.address);
    let is_same_place = known.is_none_or(|known| Peer::World(known) == slime.peer);
    let has_consent = remote.consent.to_old_key && remote.consent.peer == Some(slime.peer);
    let old = keyring.old_keys(slime).filter(move |key| has_consent || (is_same_place && !keyring.is_a_worlds(key)));
    let (own, mut old) = (keyring.own_key(slime), old.peekable());
    // Any password will do to find out whether the name is free, and a world that lacks it has no use for an old key.
    let is_in_doubt = slime.peer != Peer::Plain && own.is_none() && (has_consent || old.peek().is_some());
    let mut keys: Vec<_> = own.into_iter().chain(old).chain(keyring.siblings_keys(slime)).collect();
    keys.extend(keyring.unclaimed_keys(slime).into_iter().filter(|_| has_consent));
    if remote.tried.is_empty() && (keys.is_empty() || is_in_doubt) {
        keys.insert(0, random_secret());
    }
    // This reads every save on the computer, so it comes last and only if it is reached.
    let from_save = std::iter::once_with(move || match slime.peer {
        Peer::World(key) => world.resource::<Launch>().host.owner_key(key, &slime.name),
        _ => None,
    });
    keys.into_iter().chain(from_save.flatten())
}

/// It is on disk before it is ever sent.
pub(super) fn key_to_register(world: &mut World) -> Result<String, Failure> {
    let (_, slime) = met(world).ok_or(Failure::NoSuchAccount)?;
    let key = world.resource_mut::<Keyring>().own_or_new_key(&slime)?;
    edit_remote(world, |remote| remote.key.clone_from(&key));
    Ok(key)
}

/// Files the key that worked, and notes who is at this address.
pub(super) fn remember_login(world: &mut World) -> Result<(), Failure> {
    let Some((remote, slime)) = met(world) else { return Ok(()) };
    let (address, key) = (remote.ticket.address.clone(), remote.typed_password.is_none().then(|| remote.key.clone()));
    let world_key = if let Peer::World(key) = slime.peer { Some(key) } else { None };
    // A consent is for one join, and would otherwise still stand at a reconnection.
    edit_remote(world, |remote| (remote.consent, remote.joined) = (Consent::default(), world_key));
    if let Some(key) = key {
        let pass = Some(Pass::SlimeKey { name: slime.name.clone(), key: key.clone() });
        world.resource_mut::<Session>().slime_key = Some(Ticket { address: address.clone(), world: world_key, pass });
        world.resource_mut::<Keyring>().file(&slime, &key)?;
    }
    Ok(world.resource_mut::<KnownWorlds>().visit(&address, world_key, &slime.name)?)
}

/// Files the key under the slime's new name, so that the next join tries no wrong one first.
pub(super) fn follow_rename(world: &mut World, name: &str) -> Result<(), Failure> {
    let Some((remote, mut slime)) = met(world).filter(|(remote, _)| remote.typed_password.is_none()) else {
        return Ok(());
    };
    let (address, key) = (remote.ticket.address.clone(), remote.key.clone());
    let Peer::World(world_key) = slime.peer else { return Ok(()) };
    slime.name = name.to_owned();
    world.resource_mut::<Keyring>().file(&slime, &key)?;
    Ok(world.resource_mut::<KnownWorlds>().visit(&address, Some(world_key), name)?)
}

fn name_world(world: &mut World, name: &str) -> Result<(), Failure> {
    let Some(address) = met(world).map(|(remote, _)| remote.ticket.address.clone()) else { return Ok(()) };
    Ok(world.resource_mut::<KnownWorlds>().set_name(&address, name)?)
}
