//! Beginning and ending a session.

use std::sync::Arc;

use super::hosting::open_port;
use super::login::{self, Stage};
use super::reconnect::Reconnecting;
use super::remote::{self, Consent, Remote};
use super::trouble::{self, Failure};
use super::{Connect, Hosting, Leave, SessionReset, Trouble, Welcomed, mods};
use crate::client::prelude::*;
use crate::client::{Destination, Launch};
use crate::net::{Link, Pass, Ticket};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|connect: On<Connect>, mut commands: Commands| {
        let connect = connect.clone();
        commands.queue(move |world: &mut World| start(world, connect, Consent::default()));
    })
    .add_observer(|_: On<Leave>, mut commands: Commands| commands.queue(end))
    .add_systems(Startup, |launch: Res<Launch>, mut commands: Commands| {
        if let Some(destination) = launch.destination.clone() {
            commands.trigger(Connect { destination, name: launch.name.clone(), for_friends: false });
        }
    });
}

pub(super) fn start(world: &mut World, connect: Connect, consent: Consent) {
    end(world);
    if let Err(failure) = begin(world, connect.clone(), consent) {
        trouble::report(world, connect, failure);
    }
}

fn begin(world: &mut World, connect: Connect, consent: Consent) -> Result<(), Failure> {
    if let Destination::World(name) = &connect.destination {
        mods::take_up_worlds_mods(world, name, consent)?;
    }
    let (host, content) = (&world.resource::<Launch>().host, world.resource::<ActiveContent>().0.clone());
    let (hosted, remote) = match &connect.destination {
        Destination::World(name) => (Some(host.open(Some(name), content)?), None),
        Destination::Sandbox => (Some(host.open(None, content)?), None),
        Destination::Server { address, password } => {
            let ticket: Ticket = address.parse().map_err(|_| Failure::BadTicket)?;
            (None, Some(Remote::new(ticket, password.clone(), consent)))
        }
    };
    if let Some(in_play) = hosted.as_ref().map(|hosted| hosted.content.get())
        && !Arc::ptr_eq(&in_play, world.resource::<ActiveContent>())
    {
        world.insert_resource(ActiveContent(in_play));
    }
    let carried = remote.as_ref().and_then(|remote| match &remote.ticket.pass {
        Some(Pass::SlimeKey { name, .. }) => Some(name.clone()),
        _ => None,
    });
    let name = carried.or(connect.name.clone()).or_else(|| hosted.as_ref()?.owner.clone());
    let (link, for_friends) = (hosted.as_ref().map(|hosted| Link::in_process(&hosted.handle)), connect.for_friends);
    world.insert_resource(Session {
        connect,
        name: name.unwrap_or_else(|| world.resource::<Settings>().name.clone()),
        stage: Stage::Dialling,
        version: 0,
        extended: false,
        sandbox: false,
        slime_key: None,
        remote,
        hosted,
        listener: None,
    });
    world.resource_mut::<NextState<Screen>>().set(Screen::Connecting);
    let Some(link) = link else {
        remote::dial(world);
        return Ok(());
    };
    world.insert_resource(link);
    world.init_resource::<Hosting>();
    login::log_in(world, String::new(), Stage::LoggingIn);
    if for_friends { open_port(world) } else { Ok(()) }
}

/// Forgets all that came over the link, but not the session.
pub(super) fn drop_link(world: &mut World) {
    world.remove_resource::<Link>();
    world.remove_resource::<Welcomed>();
    world.trigger(SessionReset);
    world.flush();
}

pub(super) fn end(world: &mut World) {
    world.remove_resource::<Link>();
    world.remove_resource::<Session>();
    world.remove_resource::<Hosting>();
    world.remove_resource::<Reconnecting>();
    world.remove_resource::<Trouble>();
    drop_link(world);
    world.resource_mut::<NextState<Screen>>().set(Screen::Title);
}
