//! What an account holds stays in the database until it is needed: while its player is online, or for one update when
//! somebody else sends it something.

use super::{parts, world_parts};
use crate::protocol::{BankOrder, Request};
use crate::rules::text::plain;
use crate::server::prelude::*;
use crate::store::AccountId;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lingering>().add_observer(
        |leaving: On<super::inbox::Leaving>, players: Query<&Player>, mut lingering: ResMut<Lingering>| {
            lingering.0.extend(players.get(leaving.player).map(|player| player.account));
        },
    );
}

/// An account's records have been read, and found sound. Each feature picks out its own.
#[derive(Event)]
pub(in crate::server) struct AccountLoaded {
    pub account: AccountId,
    pub records: Vec<Record>,
}

/// All of an account's changes are on their way to the database, and features are to let go of what they loaded.
#[derive(Event)]
pub(in crate::server) struct AccountUnloaded(pub AccountId);

/// Accounts that are loaded, and may not be online.
#[derive(Resource, Default)]
struct Lingering(Vec<AccountId>);

/// What cannot be read is never taken for a fresh start: the account stays as it is, and out of use.
pub(in crate::server) fn load(world: &mut World, account: AccountId) -> Result<(), Refusal> {
    if world.resource::<Accounts>()[account].parts.is_some() {
        return Ok(());
    }
    let records = read(world, account).map_err(|cause| {
        let name = plain(&world.resource::<Accounts>()[account].identity.name);
        error!("{name} cannot be loaded: {cause}. `slimeforge admin restore` brings back the newest good backup");
        let reason = format!("The save of {name} cannot be read. The host can restore a backup.");
        Refusal::new("account-unreadable", reason).with_text("name", name)
    })?;
    let parts = records.iter().filter_map(|record| match record {
        Record::Part { part, json, .. } => Some((part.clone(), json.clone())),
        _ => None,
    });
    world.resource_mut::<Accounts>()[account].parts = Some(parts.collect());
    world.resource_mut::<Lingering>().0.push(account);
    world.trigger(AccountLoaded { account, records });
    Ok(())
}

fn read(world: &World, account: AccountId) -> Result<Vec<Record>, String> {
    let records = world.resource::<Saves>().writer().holdings(account)?;
    let fault = parts::unreadable(world, &records).chain(world_parts::unreadable(world, &records)).next();
    fault.map_or(Ok(records), |(what, error)| Err(format!("{what} is unreadable: {}", plain(&error.to_string()))))
}

/// Loads the account that `request` would give something to, so that [`Accounts::find_receiver`] finds it.
pub(super) fn load_receiver(world: &mut World, request: &Request) {
    let (Request::SendLetter(request::SendLetter { to: name, .. })
    | Request::AskReceiver(request::AskReceiver { name })
    | Request::UseBank(request::UseBank { order: BankOrder::Transfer { name, .. } })) = request
    else {
        return;
    };
    if let Some(account) = world.resource::<Accounts>().find_welcome(name) {
        load(world, account).ok();
    }
}

/// Loads every account whose row of `T` is wanted. It reads all those rows, so it is for what is seldom done.
pub(in crate::server) fn load_holders<T: WorldPart<Key = AccountId>>(
    world: &mut World,
    is_wanted: impl Fn(&T) -> bool + Send + 'static,
) {
    let is_wanted = move |json: &str| serde_json::from_str(json).is_ok_and(|row| is_wanted(&row));
    let holders = world.resource::<Saves>().writer().holders(T::NAME, is_wanted);
    for account in
        holders.inspect_err(|cause| error!("The world's {} cannot be read: {cause}", T::NAME)).unwrap_or_default()
    {
        if world.resource::<Accounts>().get(account).is_some() {
            load(world, account).ok();
        }
    }
}

/// For the end of an update, once its changes have been handed to the writer, which the next load waits for.
pub(super) fn unload_absent(world: &mut World) {
    for id in std::mem::take(&mut world.resource_mut::<Lingering>().0) {
        let mut accounts = world.resource_mut::<Accounts>();
        if accounts.online(id).is_none() {
            if accounts.get(id).is_some() {
                accounts[id].parts = None;
            }
            world.trigger(AccountUnloaded(id));
        }
    }
}
