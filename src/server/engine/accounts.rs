//! Every account of the world, in memory as it was last saved.

use std::collections::{BTreeMap, HashMap};

use super::inbox::Leaving;
use crate::protocol::Standing;
use crate::rules::ids::Pid;
use crate::rules::slime::Wallet;
use crate::server::prelude::*;
use crate::store::{AccountId, Identity};

const MAX_ACCOUNTS: usize = 50_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Accounts>().add_observer(restore).add_observer(go_offline);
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
    pub parts: BTreeMap<String, String>,
    pub online: Option<Entity>,
}

#[derive(Resource, Default)]
pub(in crate::server) struct Accounts {
    by_id: BTreeMap<AccountId, Account>,
    /// Names in lower case: those that differ only in case are one.
    by_name: HashMap<String, AccountId>,
}

impl Accounts {
    pub fn find(&self, name: &str) -> Option<AccountId> {
        self.by_name.get(&name.to_ascii_lowercase()).copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Account> {
        self.by_id.values()
    }

    pub fn online(&self, id: AccountId) -> Option<Entity> {
        self.by_id.get(&id)?.online
    }

    pub fn standing(&self, id: AccountId, score: f64) -> Option<Standing> {
        self.by_id.get(&id).map(|account| Standing {
            name: account.identity.name.clone(),
            tint: account.identity.tint,
            score,
        })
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
        let id = AccountId(self.by_id.last_key_value().map_or(1, |(last, _)| last.0 + 1));
        let (identity, wallet) =
            (Identity { name: name.to_owned(), password_hash, banned: false, tint: None }, Wallet::new(points));
        saves.record(Record::Account(id, identity.clone()));
        saves.record(Record::Wallet(id, wallet.points()));
        self.add(id, identity).wallet = wallet;
        Some(id)
    }

    pub fn edit_identity(&mut self, id: AccountId, saves: &mut Saves, edit: impl FnOnce(&mut Identity)) {
        edit(&mut self[id].identity);
        saves.record(Record::Account(id, self[id].identity.clone()));
    }

    fn add(&mut self, id: AccountId, identity: Identity) -> &mut Account {
        self.by_name.insert(identity.name.to_ascii_lowercase(), id);
        self.by_id.entry(id).or_insert(Account {
            identity,
            wallet: Wallet::default(),
            parts: BTreeMap::new(),
            online: None,
        })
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
        self.by_id.get_mut(&id).expect("accounts are never removed")
    }
}

fn restore(restored: On<Restored>, mut accounts: ResMut<Accounts>) {
    for record in &restored.0 {
        match record {
            Record::Account(id, identity) => {
                accounts.add(*id, identity.clone());
            }
            Record::Wallet(id, points) => {
                accounts.by_id.entry(*id).and_modify(|account| account.wallet = Wallet::new(*points));
            }
            Record::Part { account, part, json } => {
                accounts
                    .by_id
                    .entry(*account)
                    .and_modify(|account| drop(account.parts.insert(part.clone(), json.clone())));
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
