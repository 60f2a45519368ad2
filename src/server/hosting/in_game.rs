//! The host who plays: the one whose game runs the world.

use super::Muted;
use super::actions::act;
use crate::net::Origin;
use crate::rules::hosting::HostAction;
use crate::server::engine::clock::Ticker;
use crate::server::engine::inbox::Connection;
use crate::server::engine::{admission, identity};
use crate::server::prelude::*;
use crate::server::town::board::reported_posts;

/// How often the lists are looked at, since a registration, an order or mere time can change them too.
const REFRESH_SECONDS: f64 = 1.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|asked: On<Asked<request::WatchHosting>>, mut commands: Commands| {
        let player = asked.player;
        commands.queue(move |world: &mut World| answer(world, player, |world| watch(world, player)));
    })
    .add_observer(|asked: On<Asked<request::Moderate>>, mut commands: Commands| {
        let (player, action) = (asked.player, asked.action.clone());
        commands.queue(move |world: &mut World| answer(world, player, |world| moderate(world, player, action)));
    })
    .add_systems(Tick, refresh.in_set(TickSystems::Tidy));
}

/// What a host was last told.
#[derive(Component)]
struct Watching(Option<reply::Hosting>);

fn answer(world: &mut World, player: Entity, request: impl FnOnce(&mut World) -> Result<(), Refusal>) {
    let is_host = world.get::<Connection>(player).is_some_and(|connection| connection.origin == Origin::InProcess);
    let done = if is_host { request(world) } else { Err(Refusal::new("not-host", "Only the host can do that.")) };
    match done {
        Ok(()) => report(world, player),
        Err(why) => world.resource_mut::<Outbox>().refuse(player, why),
    }
}

fn watch(world: &mut World, player: Entity) -> Result<(), Refusal> {
    let key = world.get::<Player>(player).and_then(|player| identity::owner_key(world, player.account));
    let owner_key = reply::OwnerKey { world: identity::world_key(world), key };
    world.resource_mut::<Outbox>().to(player, owner_key);
    world.entity_mut(player).insert(Watching(None));
    Ok(())
}

fn moderate(world: &mut World, player: Entity, action: HostAction) -> Result<(), Refusal> {
    use HostAction::{Ban, Delete, Kick, Rename};
    if let Kick(name) | Ban(name) | Delete(name) | Rename { name, .. } = &action
        && world.get::<Player>(player).is_some_and(|host| host.name.eq_ignore_ascii_case(name))
    {
        return Err(Refusal::new("host-itself", "That would send you out, and close the world."));
    }
    act(world, action).map(drop)
}

fn refresh(hosts: Query<(Entity, &Player), With<Watching>>, ticker: Res<Ticker>, mut commands: Commands) {
    for (host, _) in hosts.iter().filter(|(_, host)| ticker.is_turn_of(host, REFRESH_SECONDS)) {
        commands.queue(move |world: &mut World| report(world, host));
    }
}

fn report(world: &mut World, host: Entity) {
    let reports = reported_posts(world);
    let (accounts, muted) = (world.resource::<Accounts>(), world.resource::<Saved<Muted>>());
    let banned = accounts.iter().filter(|account| account.identity.banned);
    let hosting = reply::Hosting {
        private: world.resource::<Policy>().private,
        allowed: admission::allowed_names(world),
        muted: muted.keys().filter_map(|id| Some(accounts.get(*id)?.identity.name.clone())).collect(),
        banned: banned.map(|account| account.identity.name.clone()).collect(),
        invitation: admission::invitations(world).next().map(str::to_owned),
        reports,
    };
    if world
        .get_mut::<Watching>(host)
        .is_some_and(|mut told| told.0.replace(hosting.clone()).as_ref() != Some(&hosting))
    {
        world.resource_mut::<Outbox>().to(host, hosting);
    }
}
