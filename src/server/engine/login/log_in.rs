//! Logging in and out.

use std::collections::{HashMap, HashSet};

use super::{Prepared, attempts, register};
use crate::net::{Origin, is_same_secret};
use crate::protocol::{LoginResult, Profile, SO2_VERSION};
use crate::rules::account::is_valid_name;
use crate::rules::ids::Pid;
use crate::rules::slime::Slime;
use crate::server::engine::inbox::{Connection, disconnect, dismiss};
use crate::server::engine::numbers::is_dormant;
use crate::server::engine::parts::Purse;
use crate::server::engine::passwords::{off_the_tick, verify_password};
use crate::server::engine::{clock, holdings, identity};
use crate::server::prelude::*;
use crate::store::AccountId;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastOrigins>()
        .add_observer(|asked: On<Asked<request::LogIn>>, mut commands: Commands| {
            let (connection, request) = (asked.player, (*asked.event()).clone());
            commands.queue(move |world: &mut World| log_in(world, connection, request));
        })
        .add_observer(|asked: On<Asked<request::LogOut>>, mut commands: Commands| {
            let player = asked.player;
            commands.queue(move |world: &mut World| disconnect(world, player, "You logged out."));
        });
}

/// A player has been told that its login worked.
#[derive(EntityEvent)]
pub(in crate::server) struct LoggedIn {
    #[event_target]
    pub player: Entity,
}

/// Where each account has last logged in from since the server started. It is never saved.
#[derive(Resource, Default, Deref)]
pub(in crate::server) struct LastOrigins(HashMap<AccountId, Origin>);

fn refuse(world: &mut World, connection: Entity, result: LoginResult) {
    world.resource_mut::<Outbox>().to(connection, reply::LoggedIn { result });
}

fn log_in(world: &mut World, connection: Entity, request::LogIn { version, name, password, .. }: request::LogIn) {
    let Some(origin) = attempts::count_attempt(world, connection) else { return };
    if version != SO2_VERSION {
        return refuse(world, connection, LoginResult::WrongVersion);
    }
    let is_host = origin == Origin::InProcess;
    let found = world.resource::<Accounts>().find(&name);
    let Some(id) = found.or_else(|| (is_host && is_valid_name(&name)).then(|| register::create(world, &name, None))?)
    else {
        return refuse(world, connection, LoginResult::NoSuchAccount);
    };
    let Some(hash) = world.resource::<Accounts>()[id].identity.password_hash.clone().filter(|_| !is_host) else {
        let is_proved = is_host || identity::owner_key(world, id).is_some_and(|key| is_same_secret(&key, &password));
        return conclude(world, connection, origin, id, is_proved);
    };
    let tried = hash.clone();
    let finish = move |world: &mut World, is_right: bool| {
        // The host may have deleted the account, or changed its password, while that was worked out.
        match world.resource::<Accounts>().get(id).map(|account| account.identity.password_hash == Some(tried)) {
            Some(is_current) => conclude(world, connection, origin, id, is_right && is_current),
            None => refuse(world, connection, LoginResult::NoSuchAccount),
        }
    };
    off_the_tick(world, connection, move || verify_password(&password, &hash), finish);
}

fn conclude(world: &mut World, connection: Entity, origin: Origin, id: AccountId, is_proved: bool) {
    let account = &world.resource::<Accounts>()[id];
    let name = account.identity.name.clone();
    if !is_proved {
        warn!("Wrong password for {name} from {origin}");
        return refuse(world, connection, LoginResult::WrongPassword);
    }
    if account.identity.banned {
        warn!("{name} is banned, and tried to join from {origin}");
        return refuse(world, connection, LoginResult::Banned);
    }
    if let Some(earlier) = account.online {
        if !replaces(world, connection, earlier) {
            return refuse(world, connection, LoginResult::AlreadyOnline);
        }
        dismiss(world, earlier, Refusal::new("replaced", "This slime has joined from somewhere else."));
    }
    if let Err(refusal) = holdings::load(world, id) {
        // SO2 has no answer for this, and the hello that would let it be told has not come yet.
        if world.entity(connection).contains::<Prepared>() || origin == Origin::InProcess {
            world.resource_mut::<Outbox>().before_hello(connection, reply::Refused::new(refusal.clone(), None));
        }
        return disconnect(world, connection, &refusal.reason);
    }
    info!("{name} joined from {origin}");
    world.resource_mut::<LastOrigins>().0.insert(id, origin);
    admit(world, connection, id);
}

/// A player who joins takes the slime over. A reconnection takes over only from itself, or two computers would go on
/// throwing each other out. The host's own game is never replaced, since the world would close with it.
fn replaces(world: &World, connection: Entity, earlier: Entity) -> bool {
    let is_host = world.get::<Connection>(earlier).is_some_and(|it| it.origin == Origin::InProcess);
    let earlier_visit = world.get::<Prepared>(earlier).map(|prepared| prepared.visit);
    let prepared = world.get::<Prepared>(connection).filter(|_| !is_host);
    prepared.is_some_and(|prepared| !prepared.is_reconnecting || earlier_visit == Some(prepared.visit))
}

fn admit(world: &mut World, player: Entity, id: AccountId) {
    let taken: HashSet<Pid> = world.query::<&Player>().iter(world).map(|player| player.pid).collect();
    let pid = (1..=Pid::MAX).find(|pid| !taken.contains(pid)).expect("there are fewer connections than pids");
    world.resource_mut::<Accounts>()[id].online = Some(player);
    let (account, game, clock) =
        (&world.resource::<Accounts>()[id], &world.resource::<ActiveContent>().game, world.resource::<Clock>());
    let mut slime = account.part().unwrap_or_else(|| Slime::newborn(game));
    slime.wake(game, |room| is_dormant(world, room));
    let (name, place) = (account.identity.name.clone(), slime.saved_at);
    let profile = Profile {
        pid,
        server_time: world.resource::<clock::Started>().milliseconds_ago(clock),
        greeting: game.greeting.clone(),
        dial: clock.town.dial().into(),
        name: name.clone(),
        at: (place.x, place.y),
        room: place.room,
        look: slime.look,
        points: account.wallet.points(),
        quest: (slime.quests.active.0.into(), slime.quests.active.1),
        trees_planted: slime.trees_planted,
        objects_built: slime.objects_built,
        emotes: slime.emotes,
        bag: slime.bag.clone(),
        ..default()
    };
    let components = (Player { account: id, name, pid }, Purse(account.wallet), Own(slime), Presence::at(place));
    let now = clock::ticks(world);
    world.entity_mut(player).insert(components).modify_component(|connection: &mut Connection| connection.hear(now));
    world
        .resource_mut::<Outbox>()
        .to(player, reply::LoggedIn { result: LoginResult::Accepted { profile: profile.into() } });
    world.trigger(LoggedIn { player });
}
