//! The world's key pair, which it keeps in its save, and what it tells anyone who asks how it is.

use serde::{Deserialize, Serialize};

use super::world_parts::stored_rows;
use crate::net::{InboxHandle, KeyPair};
use crate::protocol::WorldKey;
use crate::server::prelude::*;
use crate::store::AccountId;

pub(super) fn plugin(app: &mut App) {
    app.add_world_part::<WorldKeys>().add_world_part::<SoloSlime>().add_observer(tell_status).add_observer(
        |_: On<Restored>, mut commands: Commands| {
            // A command runs after every observer, and so after the saved keys have been read.
            commands.queue(identify);
        },
    );
}

#[derive(Serialize, Deserialize)]
struct WorldKeys(KeyPair);

impl WorldPart for WorldKeys {
    const NAME: &str = "key_pair";
    type Key = ();
}

/// An account from solo play that has since been given a password, and so could no longer be told by its lack of one.
#[derive(Serialize, Deserialize)]
struct SoloSlime {}

impl WorldPart for SoloSlime {
    const NAME: &str = "solo_slimes";
    type Key = AccountId;

    fn owner(account: &AccountId) -> Option<AccountId> {
        Some(*account)
    }
}

/// For an account that is about to get a password.
pub(in crate::server) fn remember_if_solo(world: &mut World, id: AccountId) {
    if world.resource::<Accounts>()[id].identity.password_hash.is_none() {
        world.resource_mut::<Saved<SoloSlime>>().insert(id, SoloSlime {});
    }
}

/// The name of the first slime that played a saved world alone.
pub(crate) fn stored_owner(records: &[Record]) -> Option<String> {
    let solo = stored_rows::<SoloSlime>(records).ok()?;
    records.iter().find_map(|record| match record {
        Record::Account(id, who) if who.password_hash.is_none() || solo.contains_key(id) => Some(who.name.clone()),
        _ => None,
    })
}

/// New keys are committed by the server's first update, which comes before it listens.
fn identify(world: &mut World) {
    if world.resource::<Saved<WorldKeys>>().is_empty() {
        world.resource_mut::<Saved<WorldKeys>>().insert((), WorldKeys(KeyPair::generate()));
    }
    world.resource::<InboxHandle>().identify(keys(world).clone());
}

fn keys(world: &World) -> &KeyPair {
    &world.resource::<Saved<WorldKeys>>()[&()].0
}

pub(in crate::server) fn world_key(world: &World) -> WorldKey {
    keys(world).public
}

/// What opens an account from solo play, which has no password, over the network.
pub(in crate::server) fn owner_key(world: &World, id: AccountId) -> Option<String> {
    world.resource::<Accounts>()[id].identity.password_hash.is_none().then(|| keys(world).derive_secret(id.0))
}

/// The same from a save, if that is the world which `world` names.
pub(crate) fn stored_owner_key(records: &[Record], world: WorldKey, name: &str) -> Option<String> {
    let WorldKeys(keys) = stored_rows(records).ok()?.remove(&()).filter(|it: &WorldKeys| it.0.public == world)?;
    records.iter().find_map(|record| match record {
        Record::Account(id, who) if who.name.eq_ignore_ascii_case(name) && who.password_hash.is_none() => {
            Some(keys.derive_secret(id.0))
        }
        _ => None,
    })
}

fn tell_status(
    asked: On<Asked<request::AskStatus>>,
    players: Query<(), With<Player>>,
    policy: Res<Policy>,
    mut outbox: ResMut<Outbox>,
) {
    let (name, version) = (policy.world_name.clone(), env!("CARGO_PKG_VERSION").to_owned());
    let status = reply::Status { name, version, players: players.count() as u32, private: policy.private };
    outbox.before_hello(asked.player, status);
}
