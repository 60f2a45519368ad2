//! The lasting components of a player. Each is saved as a JSON document, and only when it has changed.

use bevy::ecs::change_detection::Tick as ChangeTick;
use bevy::ecs::component::ComponentId;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::accounts::Account;
use crate::rules::slime::Slime;
use crate::rules::wallet::Wallet;
use crate::server::prelude::*;
use crate::store::AccountId;

const LOADED: &str = "an account is loaded before its parts are used";

pub(super) fn plugin(app: &mut App) {
    register::<Slime>(app);
}

/// Only [`Transfers`] changes it.
#[derive(Component, Deref)]
pub(in crate::server) struct Purse(pub(super) Wallet);

/// Makes a value from `rules` a component.
#[derive(Component, Deref, DerefMut)]
pub(in crate::server) struct Own<T: Part>(pub T);

pub(in crate::server) trait Part: Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Its name in the database.
    const NAME: &str;
    /// The part, and the field of it, in which an older version kept this.
    const FORMERLY: Option<(&str, &str)> = None;

    /// What is saved of it.
    fn to_saved(&self) -> String {
        to_json(self)
    }
}

/// Reads `T` from a stored part. None if that part does not hold it.
fn read<T: Part>(part: &str, json: &str) -> serde_json::Result<Option<T>> {
    match T::FORMERLY {
        _ if part == T::NAME => serde_json::from_str(json).map(Some),
        Some((former, field)) if part == former => {
            serde_json::from_str::<serde_json::Value>(json)?.get(field).map(T::deserialize).transpose()
        }
        _ => Ok(None),
    }
}

impl Part for Slime {
    const NAME: &str = "slime";
}

impl Account {
    /// Its holdings must be loaded.
    pub fn part<T: Part>(&self) -> Option<T> {
        let parts = self.parts.as_ref().expect(LOADED);
        let (part, json) = parts.get_key_value(T::NAME).or_else(|| parts.get_key_value(T::FORMERLY?.0))?;
        read(part, json).expect("parts are checked as they are loaded")
    }

    /// Writes a part, unless it is stored just so already.
    pub(super) fn store_part(&mut self, account: AccountId, name: &str, json: String, saves: &mut Saves) {
        let parts = self.parts.as_mut().expect(LOADED);
        if parts.get(name) != Some(&json) {
            parts.insert(name.to_owned(), json.clone());
            saves.record(Record::Part { account, part: name.to_owned(), json });
        }
    }
}

/// Changes and saves a part of any account. One that is offline or on a plain client has no component for it.
pub(in crate::server) fn edit<T: Part + Default>(
    world: &mut World,
    id: AccountId,
    edit: impl FnOnce(&mut T),
) -> Result<(), Refusal> {
    super::holdings::load(world, id)?;
    if let Some(player) = world.resource::<Accounts>().online(id)
        && let Some(mut part) = world.get_mut::<Own<T>>(player)
    {
        edit(&mut part);
        world.resource_mut::<Saves>().player(player);
        return Ok(());
    }
    world.resource_scope(|world, mut accounts: Mut<Accounts>| {
        let mut part = accounts[id].part().unwrap_or_default();
        edit(&mut part);
        accounts[id].store_part(id, T::NAME, part.to_saved(), &mut world.resource_mut::<Saves>());
    });
    Ok(())
}

#[derive(Resource, Default)]
struct Parts(Vec<PartCodec>);

struct PartCodec {
    name: &'static str,
    component: ComponentId,
    write: fn(EntityRef) -> Option<String>,
    check: fn(&str, &str) -> serde_json::Result<()>,
}

pub(super) fn register<T: Part>(app: &mut App) {
    let component = app.world_mut().register_component::<Own<T>>();
    let mut parts = app.world_mut().get_resource_or_init::<Parts>();
    assert!(parts.0.iter().all(|codec| codec.name != T::NAME), "two parts of a player are called {}", T::NAME);
    parts.0.push(PartCodec {
        name: T::NAME,
        component,
        write: |player| player.get::<Own<T>>().map(|part| part.0.to_saved()),
        check: |part, json| read::<T>(part, json).map(drop),
    });
}

pub(in crate::server) fn to_json(part: &impl Serialize) -> String {
    serde_json::to_string(part).expect("parts are plain data")
}

/// The name and JSON of each part that has changed between the two ticks.
pub(super) fn changed(
    world: &World,
    player: Entity,
    since: ChangeTick,
    now: ChangeTick,
) -> Vec<(&'static str, String)> {
    let player = world.entity(player);
    let has_changed =
        |codec: &&PartCodec| player.get_change_ticks_by_id(codec.component).is_some_and(|it| it.is_changed(since, now));
    let changed = world.resource::<Parts>().0.iter().filter(has_changed);
    changed.filter_map(|codec| Some((codec.name, (codec.write)(player)?))).collect()
}

/// Each part that cannot be read, described, with the reason.
pub(super) fn unreadable(world: &World, records: &[Record]) -> impl Iterator<Item = (String, serde_json::Error)> {
    records.iter().filter_map(|record| {
        let Record::Part { account, part, json } = record else { return None };
        let error = world.resource::<Parts>().0.iter().find_map(|codec| (codec.check)(part, json).err())?;
        Some((format!("the {part} of account {}", account.0), error))
    })
}
