//! How often one address may try to log in, and how many accounts it may make.

use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;

use crate::net::{Origin, household};
use crate::server::engine::inbox::{Connection, disconnect};
use crate::server::prelude::*;

/// Registrations and logins together.
const ATTEMPTS_PER_MINUTE: u32 = 40;
/// Twice as many as can play from one address at once.
const ACCOUNTS_PER_DAY: usize = 32;
const DAY: f64 = 24.0 * 3600.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Attempts>().init_resource::<NewAccounts>();
}

#[derive(Resource, Default)]
struct Attempts {
    minute: u64,
    by_address: HashMap<IpAddr, u32>,
}

/// The world time and address of each registration in the last day, oldest first.
#[derive(Resource, Default)]
struct NewAccounts(VecDeque<(f64, IpAddr)>);

/// The address that limits are counted under, if there are any.
fn limited(world: &World, origin: Origin) -> Option<IpAddr> {
    match origin {
        Origin::Tcp(address) if world.resource::<Policy>().rate_limits => Some(household(address)),
        _ => None,
    }
}

/// One attempt too many ends the connection, and gives None.
pub(super) fn count_attempt(world: &mut World, connection: Entity) -> Option<Origin> {
    let origin = world.get::<Connection>(connection)?.origin;
    let Some(address) = limited(world, origin) else { return Some(origin) };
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
    Some(origin)
}

pub(super) fn may_make_account(world: &mut World, origin: Origin) -> bool {
    let Some(address) = limited(world, origin) else { return true };
    let now = world.resource::<Clock>().seconds;
    let made = &mut world.resource_mut::<NewAccounts>().into_inner().0;
    while made.pop_front_if(|(at, _)| now - *at >= DAY).is_some() {}
    made.iter().filter(|(_, from)| *from == address).count() < ACCOUNTS_PER_DAY
}

pub(super) fn count_account(world: &mut World, origin: Origin) {
    let made = limited(world, origin).map(|address| (world.resource::<Clock>().seconds, address));
    world.resource_mut::<NewAccounts>().0.extend(made);
}
