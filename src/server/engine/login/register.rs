//! Making an account.

use super::{Prepared, attempts};
use crate::net::Origin;
use crate::protocol::Registration;
use crate::rules::account::{is_valid_name, is_valid_password};
use crate::server::engine::admission;
use crate::server::engine::passwords::{hash_password, off_the_tick};
use crate::server::prelude::*;
use crate::store::AccountId;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|asked: On<Asked<request::Register>>, mut commands: Commands| {
        let (connection, request) = (asked.player, (*asked.event()).clone());
        commands.queue(move |world: &mut World| register(world, connection, request));
    });
}

fn register(world: &mut World, connection: Entity, request::Register { name, password, .. }: request::Register) {
    let Some(origin) = attempts::count_attempt(world, connection) else { return };
    if !is_valid_password(&password) {
        return refuse(world, connection, Refusal::new("bad-password", "A password has 6 to 50 characters."));
    }
    if let Err(why) = judge(world, connection, origin, &name) {
        return refuse(world, connection, why);
    }
    let finish = move |world: &mut World, hash: Option<String>| {
        // Others may have registered meanwhile, or the host may have made the world private.
        if let Err(why) = judge(world, connection, origin, &name) {
            return refuse(world, connection, why);
        }
        if hash.and_then(|hash| create(world, &name, Some(hash))).is_none() {
            return refuse(world, connection, Refusal::new("world-full", "That world can take no more slimes."));
        }
        attempts::count_account(world, origin);
        admission::use_up_allowance(world, &name);
        info!("{name} registered from {origin}");
        world.resource_mut::<Outbox>().to(connection, reply::Registered { result: Registration::Done });
    };
    off_the_tick(world, connection, move || hash_password(&password), finish);
}

fn judge(world: &mut World, connection: Entity, origin: Origin, name: &str) -> Result<(), Refusal> {
    if !is_valid_name(name) {
        return Err(admission::bad_name());
    }
    let invitation = world.get::<Prepared>(connection).and_then(|prepared| prepared.invitation.as_deref());
    admission::admit_newcomer(world, name, invitation)
        .inspect_err(|_| info!("{name} was turned away from {origin}: the world is private"))?;
    if world.resource::<Accounts>().find(name).is_some() {
        return Err(admission::name_taken(name));
    }
    if !attempts::may_make_account(world, origin) {
        warn!("{name} was turned away from {origin}: too many new accounts in a day");
        return Err(Refusal::new("too-many-accounts", "Too many new slimes have come from your address today."));
    }
    Ok(())
}

/// SO2 has one refusal for every cause, so a client that can read more is told the cause first.
fn refuse(world: &mut World, connection: Entity, why: Refusal) {
    let is_prepared = world.entity(connection).contains::<Prepared>();
    let mut outbox = world.resource_mut::<Outbox>();
    if is_prepared {
        outbox.before_hello(connection, reply::Refused::new(why, Some("Register")));
    }
    outbox.to(connection, reply::Registered { result: Registration::NameRefused });
}

/// None if the name is taken or the world is full.
pub(super) fn create(world: &mut World, name: &str, hash: Option<String>) -> Option<AccountId> {
    let policy = world.resource::<Policy>();
    let points =
        if policy.sandbox { world.resource::<ActiveContent>().game.sandbox.points } else { policy.starting_points };
    world.resource_scope(|world, mut accounts: Mut<Accounts>| {
        accounts.create(name, hash, points, &mut world.resource_mut::<Saves>())
    })
}
