//! Every account's name, password and wallet, in memory as they were last saved. The rest is its `holdings`.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use super::inbox::Leaving;
use super::world_parts::stored_rows;
use crate::protocol::Standing;
use crate::rules::ids::Pid;
use crate::rules::wallet::Wallet;
use crate::server::prelude::*;
use crate::store::{AccountId, Identity, Rankings};

const MAX_ACCOUNTS: usize = 50_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Accounts>()
        .add_world_part::<LastAccount>()
        .add_observer(restore)
        .add_observer(go_offline)
        .add_systems(Update, announce_names.in_set(ServerSystems::Report));
}

/// An account has been deleted, and features are to forget it.
#[derive(Event)]
pub(in crate::server) struct AccountDeleted(pub AccountId);

/// A name has been banned, let back in, changed or deleted, so the lists that players are looking at are stale.
#[derive(Event)]
pub(in crate::server) struct NamesChanged;

/// The highest id ever given, as of the last deletion. No id is given twice, so nothing can pass to a stranger.
#[derive(Serialize, Deserialize)]
struct LastAccount(AccountId);

impl WorldPart for LastAccount {
    const NAME: &str = "last_account";
    type Key = ();
}

/// A connection that has logged in.
#[derive(Component)]
pub(in crate::server) struct Player {
    pub account: AccountId,
    pub name: String,
    pub pid: Pid,
}

pub(in crate::server) struct Account {
    pub identity: Identity,
    /// While the player is online, the truth is in its components.
    pub wallet: Wallet,
    /// As they were last saved. None while its holdings are not loaded.
    pub(super) parts: Option<BTreeMap<String, String>>,
    pub online: Option<Entity>,
}

#[derive(Resource, Default)]
pub(in crate::server) struct Accounts {
    by_id: BTreeMap<AccountId, Account>,
    /// Names in lower case: those that differ only in case are one.
    by_name: HashMap<String, AccountId>,
    last_id: i64,
    have_names_changed: bool,
}

impl Accounts {
    pub fn find(&self, name: &str) -> Option<AccountId> {
        self.by_name.get(&name.to_ascii_lowercase()).copied()
    }

    /// The same, but None for an account that is banned.
    pub fn find_welcome(&self, name: &str) -> Option<AccountId> {
        self.find(name).filter(|id| self.welcome_name(*id).is_some())
    }

    /// The account that the request being handled would give something to. None also if its save cannot be read.
    pub fn find_receiver(&self, name: &str) -> Option<AccountId> {
        self.find_welcome(name).filter(|id| self[*id].parts.is_some())
    }

    /// None for an account that is banned or deleted.
    pub fn welcome_name(&self, id: AccountId) -> Option<&str> {
        self.get(id).map(|account| &account.identity).filter(|who| !who.banned).map(|who| who.name.as_str())
    }

    pub fn get(&self, id: AccountId) -> Option<&Account> {
        self.by_id.get(&id)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Account> {
        self.by_id.values()
    }

    /// Any account that is made from now on has a higher id.
    pub fn newest(&self) -> AccountId {
        AccountId(self.last_id)
    }

    pub fn online(&self, id: AccountId) -> Option<Entity> {
        self.by_id.get(&id)?.online
    }

    /// An account's line in a list that players see. None for one that is banned or deleted.
    pub fn standing(&self, id: AccountId, score: f64) -> Option<Standing> {
        let identity = &self.get(id).filter(|account| !account.identity.banned)?.identity;
        Some(Standing { name: identity.name.clone(), tint: identity.tint, score })
    }

    /// None if the name is taken or the world is full.
    pub fn create(
        &mut self,
        name: &str,
        password_hash: Option<String>,
        points: u32,
        saves: &mut Saves,
    ) -> Option<AccountId> {
        if self.find(name).is_some() || self.by_id.len() >= MAX_ACCOUNTS {
            return None;
        }
        let id = AccountId(self.last_id + 1);
        let (identity, wallet) =
            (Identity { name: name.to_owned(), password_hash, banned: false, tint: None }, Wallet::new(points));
        saves.record(Record::Account(id, identity.clone()));
        saves.record(Record::Wallet(id, wallet.points()));
        self.add(id, identity).wallet = wallet;
        Some(id)
    }

    /// A name is changed by [`rename`].
    pub fn edit_identity(&mut self, id: AccountId, saves: &mut Saves, edit: impl FnOnce(&mut Identity)) {
        let was_banned = self[id].identity.banned;
        edit(&mut self[id].identity);
        self.have_names_changed |= self[id].identity.banned != was_banned;
        saves.record(Record::Account(id, self[id].identity.clone()));
    }

    fn add(&mut self, id: AccountId, identity: Identity) -> &mut Account {
        self.last_id = self.last_id.max(id.0);
        self.by_name.insert(identity.name.to_ascii_lowercase(), id);
        self.by_id.entry(id).or_insert(Account { identity, wallet: Wallet::default(), parts: None, online: None })
    }
}

impl std::ops::Index<AccountId> for Accounts {
    type Output = Account;

    fn index(&self, id: AccountId) -> &Account {
        &self.by_id[&id]
    }
}

impl std::ops::IndexMut<AccountId> for Accounts {
    fn index_mut(&mut self, id: AccountId) -> &mut Account {
        self.by_id.get_mut(&id).expect("the account has not been deleted")
    }
}

/// The name must be free, and the account offline, since every client knows it by the old one.
pub(in crate::server) fn rename(world: &mut World, id: AccountId, name: &str) {
    world.resource_scope(|world, mut accounts: Mut<Accounts>| {
        let old = accounts[id].identity.name.to_ascii_lowercase();
        accounts.by_name.remove(&old);
        accounts.by_name.insert(name.to_ascii_lowercase(), id);
        accounts.have_names_changed = true;
        accounts.edit_identity(id, &mut world.resource_mut::<Saves>(), |identity| identity.name = name.to_owned());
    });
}

/// Removes all that an account has. It must be offline. What it paid into upgrades stays paid.
pub(in crate::server) fn delete(world: &mut World, id: AccountId) {
    let mut accounts = world.resource_mut::<Accounts>();
    let Some(account) = accounts.by_id.remove(&id) else { return };
    accounts.by_name.remove(&account.identity.name.to_ascii_lowercase());
    accounts.have_names_changed = true;
    let last = LastAccount(AccountId(accounts.last_id));
    world.resource_mut::<Saved<LastAccount>>().insert((), last);
    world.resource_mut::<Saves>().record(Record::AccountDeleted(id));
    world.trigger(AccountDeleted(id));
    world.flush();
}

fn announce_names(
    mut accounts: ResMut<Accounts>,
    saves: Res<Saves>,
    mut rankings: ResMut<Rankings>,
    mut commands: Commands,
) {
    if std::mem::take(&mut accounts.have_names_changed) {
        match saves.rankings() {
            Ok(fresh) => *rankings = fresh,
            Err(cause) => error!("The rankings cannot be read: {cause}"),
        }
        commands.trigger(NamesChanged);
    }
}

fn restore(restored: On<Restored>, mut accounts: ResMut<Accounts>) {
    let last = stored_rows::<LastAccount>(&restored.0).expect("parts are checked when the world is opened");
    accounts.last_id = last.get(&()).map_or(0, |LastAccount(id)| id.0);
    for record in &restored.0 {
        match record {
            Record::Account(id, identity) => {
                accounts.add(*id, identity.clone());
            }
            Record::Wallet(id, points) => {
                accounts.by_id.entry(*id).and_modify(|account| account.wallet = Wallet::new(*points));
            }
            _ => {}
        }
    }
}

fn go_offline(leaving: On<Leaving>, players: Query<&Player>, mut accounts: ResMut<Accounts>) {
    if let Ok(player) = players.get(leaving.player) {
        info!("{} left", player.name);
        accounts[player.account].online = None;
    }
}
