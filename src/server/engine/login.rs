//! Registering, logging in and out, and the extension's hello.

use std::collections::{HashMap, HashSet};
use std::net::IpAddr;

use super::inbox::{Connection, disconnect};
use super::passwords::{hash_password, off_the_tick, verify_password};
use crate::net::Origin;
use crate::protocol::{EXTENSION_VERSION, LoginResult, Profile, Registration, SO2_VERSION};
use crate::rules::ids::Pid;
use crate::rules::slime::{Slime, is_valid_name, is_valid_password};
use crate::server::prelude::*;
use crate::store::AccountId;

/// Registrations and logins that one address may try in a minute.
const ATTEMPTS_PER_MINUTE: u32 = 40;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Attempts>()
        .add_observer(|asked: On<Asked<request::Register>>, mut commands: Commands| {
            let (connection, request) = (asked.player, (*asked.event()).clone());
            commands.queue(move |world: &mut World| register(world, connection, request));
        })
        .add_observer(|asked: On<Asked<request::LogIn>>, mut commands: Commands| {
            let (connection, request) = (asked.player, (*asked.event()).clone());
            commands.queue(move |world: &mut World| log_in(world, connection, request));
        })
        .add_observer(log_out)
        .add_observer(accept_extension);
}

/// A player has been told that its login worked.
#[derive(EntityEvent)]
pub(in crate::server) struct LoggedIn {
    #[event_target]
    pub player: Entity,
}

/// A player's client speaks our extension, and can now be sent its state.
#[derive(EntityEvent)]
pub(in crate::server) struct Greeted {
    #[event_target]
    pub player: Entity,
}

/// Every feature has dealt with [`Greeted`], so the player has all of the extension's components.
#[derive(EntityEvent)]
pub(in crate::server) struct Extended {
    #[event_target]
    pub player: Entity,
}

#[derive(Resource, Default)]
struct Attempts {
    minute: u64,
    by_address: HashMap<IpAddr, u32>,
}

/// Counts an attempt. One too many ends the connection, and gives None.
fn attempt(world: &mut World, connection: Entity) -> Option<Origin> {
    let origin = world.get::<Connection>(connection)?.origin;
    if let (Origin::Tcp(address), true) = (origin, world.resource::<Policy>().rate_limits) {
        let minute = (world.resource::<Clock>().seconds / 60.0) as u64;
        let mut attempts = world.resource_mut::<Attempts>();
        if attempts.minute != minute {
            *attempts = Attempts { minute, ..default() };
        }
        let count = attempts.by_address.entry(address).or_default();
        *count += 1;
        if *count > ATTEMPTS_PER_MINUTE {
            disconnect(world, connection, "Too many attempts to log in.");
            return None;
        }
    }
    Some(origin)
}

fn register(world: &mut World, connection: Entity, request::Register { name, password, .. }: request::Register) {
    if attempt(world, connection).is_none() {
        return;
    }
    let answer =
        move |world: &mut World, result| world.resource_mut::<Outbox>().to(connection, reply::Registered { result });
    if !is_valid_name(&name) || !is_valid_password(&password) || world.resource::<Accounts>().find(&name).is_some() {
        return answer(world, Registration::NameRefused);
    }
    off_the_tick(
        world,
        connection,
        move || hash_password(&password),
        move |world, hash| {
            let created = hash.and_then(|hash| create(world, &name, Some(hash)));
            answer(world, if created.is_some() { Registration::Done } else { Registration::NameRefused });
        },
    );
}

fn create(world: &mut World, name: &str, hash: Option<String>) -> Option<AccountId> {
    let policy = world.resource::<Policy>();
    let points =
        if policy.sandbox { world.resource::<ActiveContent>().game.sandbox.points } else { policy.starting_points };
    world.resource_scope(|world, mut accounts: Mut<Accounts>| {
        accounts.create(name, hash, points, &mut world.resource_mut::<Saves>())
    })
}

fn log_in(world: &mut World, connection: Entity, request::LogIn { version, name, password, .. }: request::LogIn) {
    let Some(origin) = attempt(world, connection) else { return };
    let refuse =
        move |world: &mut World, result| world.resource_mut::<Outbox>().to(connection, reply::LoggedIn { result });
    if version != SO2_VERSION {
        return refuse(world, LoginResult::WrongVersion);
    }
    let is_owner = origin == Origin::InProcess;
    let found = world.resource::<Accounts>().find(&name);
    let Some(id) = found.or_else(|| (is_owner && is_valid_name(&name)).then(|| create(world, &name, None)).flatten())
    else {
        return refuse(world, LoginResult::NoSuchAccount);
    };
    let finish = move |world: &mut World, is_known: bool| {
        let account = &world.resource::<Accounts>()[id];
        match (is_known, account.identity.banned, account.online) {
            (false, ..) => refuse(world, LoginResult::WrongPassword),
            (_, true, _) => refuse(world, LoginResult::Banned),
            (_, _, Some(_)) => refuse(world, LoginResult::AlreadyOnline),
            _ => admit(world, connection, id),
        }
    };
    match world.resource::<Accounts>()[id].identity.password_hash.clone() {
        Some(hash) if !is_owner => off_the_tick(world, connection, move || verify_password(&password, &hash), finish),
        _ => finish(world, is_owner),
    }
}

fn admit(world: &mut World, player: Entity, id: AccountId) {
    let taken: HashSet<Pid> = world.query::<&Player>().iter(world).map(|player| player.pid).collect();
    let pid = (1..=Pid::MAX).find(|pid| !taken.contains(pid)).expect("there are fewer connections than pids");
    world.resource_mut::<Accounts>()[id].online = Some(player);
    let (account, game, clock) =
        (&world.resource::<Accounts>()[id], &world.resource::<ActiveContent>().game, world.resource::<Clock>());
    let slime = account.part().unwrap_or_else(|| Slime::newborn(game));
    let (name, place) = (account.identity.name.clone(), slime.saved_at);
    info!("{name} joined");
    let profile = Profile {
        pid,
        server_time: clock.wall as u32,
        greeting: game.greeting.clone(),
        dial: clock.town.dial().into(),
        name: name.clone(),
        at: (place.x, place.y),
        room: place.room,
        look: slime.look,
        points: account.wallet.points(),
        emotes: slime.emotes,
        bag: slime.bag.clone(),
        ..default()
    };
    let components = (Player { account: id, name, pid }, Purse(account.wallet), Own(slime), Presence::at(place));
    let now = super::clock::ticks(world);
    world.entity_mut(player).insert(components).modify_component(|connection: &mut Connection| connection.hear(now));
    world
        .resource_mut::<Outbox>()
        .to(player, reply::LoggedIn { result: LoginResult::Accepted { profile: profile.into() } });
    world.trigger(LoggedIn { player });
}

fn log_out(asked: On<Asked<request::LogOut>>, mut commands: Commands) {
    let player = asked.player;
    commands.queue(move |world: &mut World| disconnect(world, player, "You logged out."));
}

fn accept_extension(
    asked: On<Asked<request::Hello>>,
    policy: Res<Policy>,
    mut outbox: ResMut<Outbox>,
    mut commands: Commands,
) {
    if asked.version > 0 && !outbox.is_extended(asked.player) {
        let version = asked.version.min(EXTENSION_VERSION);
        outbox.agree(asked.player, version);
        outbox.to(asked.player, reply::Welcome { version, sandbox: policy.sandbox });
        commands.trigger(Greeted { player: asked.player });
        commands.trigger(Extended { player: asked.player });
    }
}
