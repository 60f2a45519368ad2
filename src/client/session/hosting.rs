//! A world of the player's own: opening it to friends, and what its host is shown.

use std::net::SocketAddr;

use super::keyring::{Keyring, Slime};
use super::trouble::Failure;
use crate::client::prelude::*;
use crate::net::{Link, Listener, Pass, Peer, Ticket, reachable_at};
use crate::protocol::{ReportedPost, WorldKey};
use crate::rules::hosting::{HostAction, INVITATION_HOURS};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<InviteFriends>, mut commands: Commands| commands.queue(invite_friends))
        .add_observer(|told: On<Told<reply::Hosting>>, mut hosting: If<ResMut<Hosting>>| {
            let reply::Hosting { private, allowed, muted, banned, invitation, reports } = told.0.clone();
            **hosting =
                Hosting { is_private: private, allowed, muted, banned, reports, token: invitation, ..**hosting };
        })
        .add_observer(|told: On<Told<reply::OwnerKey>>, _: If<Res<Hosting>>, mut commands: Commands| {
            let told = told.0.clone();
            commands.queue(|world: &mut World| keep_owner_key(world, told).unwrap_or_else(|it| it.toast(world)));
        });
}

/// Present in a world of the player's own.
#[derive(Resource, Default)]
pub(in crate::client) struct Hosting {
    pub is_private: bool,
    pub allowed: Vec<String>,
    pub muted: Vec<String>,
    pub banned: Vec<String>,
    pub reports: Vec<ReportedPost>,
    /// Where friends on the same network can reach this computer, once its port is open.
    pub address: Option<SocketAddr>,
    world: Option<WorldKey>,
    token: Option<String>,
}

impl Hosting {
    /// The newest invitation, as a line to copy.
    pub fn invitation(&self) -> Option<String> {
        Some(Ticket::invitation(self.address?, self.world?, self.token.as_ref()?).to_string())
    }
}

/// Opens the port, if it is not open yet, and makes a fresh invitation.
#[derive(Event)]
pub(in crate::client) struct InviteFriends;

fn invitation() -> request::Moderate {
    request::Moderate { action: HostAction::Invite { hours: INVITATION_HOURS } }
}

/// What a host asks for on logging in.
pub(super) fn watch(session: &Session, link: &Link) {
    link.send(request::WatchHosting {});
    if session.connect.for_friends {
        link.send(invitation());
    }
}

pub(super) fn open_port(world: &mut World) -> Result<(), Failure> {
    let session = world.resource_mut::<Session>().into_inner();
    if let (Some(hosted), None) = (&session.hosted, &session.listener) {
        let bound = Listener::bind(&hosted.listen_at, hosted.handle.clone(), default());
        let listening = session.listener.insert(bound.map_err(|error| Failure::Refused(error.refusal()))?).address();
        world.resource_mut::<Hosting>().address = Some(reachable_at(Some(listening)));
    }
    Ok(())
}

fn invite_friends(world: &mut World) {
    if !world.contains_resource::<Hosting>() {
        return;
    }
    match open_port(world) {
        Ok(()) => _ = world.get_resource::<Link>().inspect(|link| link.send(invitation())),
        Err(failure) => failure.toast(world),
    }
}

/// With this on file, the slime is still the player's when the world moves to a server.
fn keep_owner_key(
    world: &mut World,
    reply::OwnerKey { world: world_key, key }: reply::OwnerKey,
) -> Result<(), Failure> {
    let mut hosting = world.resource_mut::<Hosting>();
    hosting.world = Some(world_key);
    let address = reachable_at(hosting.address).to_string();
    let mut session = world.resource_mut::<Session>();
    let Some(key) = key.filter(|_| !session.sandbox) else { return Ok(()) };
    let slime = Slime::new(&session.name, &address, Peer::World(world_key));
    let pass = Some(Pass::SlimeKey { name: session.name.clone(), key: key.clone() });
    session.slime_key = Some(Ticket { address, world: Some(world_key), pass });
    Ok(world.resource_mut::<Keyring>().file(&slime, &key)?)
}
