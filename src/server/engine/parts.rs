//! The lasting components of a player. Each is saved as a JSON document, and only when it has changed.

use bevy::ecs::change_detection::Tick as ChangeTick;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::accounts::Account;
use crate::protocol::PointsTotal;
use crate::rules::slime::{Slime, Wallet};
use crate::server::prelude::*;
use crate::store::AccountId;

pub(super) fn plugin(app: &mut App) {
    register::<Slime>(app);
}

#[derive(Component, Deref, DerefMut)]
pub(in crate::server) struct Purse(pub Wallet);

impl Purse {
    /// Pays points that no SO2 message accounts for, and tells the player its new total. Returns what fitted.
    pub fn pay(&mut self, player: Entity, points: u32, outbox: &mut Outbox) -> u32 {
        let earned = self.earn(points);
        outbox.to(player, reply::Points { total: PointsTotal::Silent { total: self.points() } });
        earned
    }
}

/// Makes a value from `rules` a component.
#[derive(Component, Deref, DerefMut)]
pub(in crate::server) struct Own<T: Part>(pub T);

pub(in crate::server) trait Part: Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Its name in the database.
    const NAME: &str;
}

impl Part for Slime {
    const NAME: &str = "slime";
}

impl Account {
    pub fn part<T: Part>(&self) -> Option<T> {
        let json = self.parts.get(T::NAME)?;
        Some(serde_json::from_str(json).expect("parts are checked when the world is opened"))
    }

    /// Writes a part, unless it is stored just so already.
    pub(super) fn store_part(&mut self, account: AccountId, name: &str, json: String, saves: &mut Saves) {
        if self.parts.get(name) != Some(&json) {
            self.parts.insert(name.to_owned(), json.clone());
            saves.record(Record::Part { account, part: name.to_owned(), json });
        }
    }
}

/// Changes and saves a part of any account. One that is offline or on a plain client has no component for it.
pub(in crate::server) fn edit<T: Part + Default>(world: &mut World, id: AccountId, edit: impl FnOnce(&mut T)) {
    if let Some(player) = world.resource::<Accounts>().online(id)
        && let Some(mut part) = world.get_mut::<Own<T>>(player)
    {
        edit(&mut part);
        return world.resource_mut::<Saves>().player(player);
    }
    world.resource_scope(|world, mut accounts: Mut<Accounts>| {
        let mut part = accounts[id].part().unwrap_or_default();
        edit(&mut part);
        accounts[id].store_part(id, T::NAME, to_json(&part), &mut world.resource_mut::<Saves>());
    });
}

#[derive(Resource, Default)]
struct Parts(Vec<PartCodec>);

struct PartCodec {
    name: &'static str,
    write_if_changed: fn(EntityRef, ChangeTick, ChangeTick) -> Option<String>,
    check: fn(&str) -> serde_json::Result<()>,
}

pub(in crate::server) fn register<T: Part>(app: &mut App) {
    app.world_mut().get_resource_or_init::<Parts>().0.push(PartCodec {
        name: T::NAME,
        write_if_changed: |player, since, now| {
            let part = player.get_ref::<Own<T>>().filter(|part| part.last_changed().is_newer_than(since, now))?;
            Some(to_json(&part.0))
        },
        check: |json| serde_json::from_str::<T>(json).map(drop),
    });
}

pub(super) fn to_json(part: &impl Serialize) -> String {
    serde_json::to_string(part).expect("parts are plain data")
}

/// The name and JSON of each part that has changed between the two ticks.
pub(super) fn changed(
    world: &World,
    player: Entity,
    since: ChangeTick,
    now: ChangeTick,
) -> Vec<(&'static str, String)> {
    let write = |codec: &PartCodec| Some((codec.name, (codec.write_if_changed)(world.entity(player), since, now)?));
    world.resource::<Parts>().0.iter().filter_map(write).collect()
}

/// Each part that cannot be read, described, with the reason.
pub(super) fn unreadable(world: &World, records: &[Record]) -> impl Iterator<Item = (String, serde_json::Error)> {
    records.iter().filter_map(|record| {
        let Record::Part { account, part, json } = record else { return None };
        let codec = world.resource::<Parts>().0.iter().find(|codec| codec.name == part)?;
        (codec.check)(json).err().map(|error| (format!("the {part} of account {}", account.0), error))
    })
}
