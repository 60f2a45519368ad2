//! The post: mailboxes and their letters. `sending` fills them, and `reading` empties them.

mod reading;
mod sending;

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;
use serde::{Deserialize, Serialize};

pub(in crate::server) use self::sending::RewardDue;
use super::bank::Bank;
use crate::protocol::{Envelope, MailAnswer};
use crate::rules::ids::Kind;
use crate::rules::mail::{LETTERS, TownLetter};
use crate::rules::transfer::Pouch;
use crate::server::engine::accounts::AccountDeleted;
use crate::server::engine::holdings::load_holders;
use crate::server::engine::login::Greeted;
use crate::server::prelude::*;
use crate::store::AccountId;

/// Who a letter is from once that account has been deleted. No player can have this name.
const NOBODY: &str = "?";

pub(super) fn plugin(app: &mut App) {
    app.add_world_part::<Mailbox>()
        .add_plugins((reading::plugin, sending::plugin))
        .add_observer(|deleted: On<AccountDeleted>, mut commands: Commands| {
            commands.run_system_cached_with(forget_words, deleted.0)
        })
        .add_observer(|greeted: On<Greeted>, post: Post, mut outbox: ResMut<Outbox>| {
            post.show_envelopes(greeted.player, &mut outbox);
        });
}

/// By number, from 1. An account with none saved has only its welcome.
#[derive(Clone, Serialize, Deserialize)]
struct Mailbox(BTreeMap<u8, Letter>);

impl WorldPart for Mailbox {
    const NAME: &str = "mail";
    type Key = AccountId;

    fn owner(account: &AccountId) -> Option<AccountId> {
        Some(*account)
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Letter {
    /// None for the town.
    from: Option<AccountId>,
    /// A Unix time.
    sent: i64,
    text: String,
    paper: u8,
    ink: u8,
    gift: Pouch,
    is_read: bool,
}

impl Letter {
    fn from_town(written: &TownLetter, clock: &Clock) -> Self {
        let gift = Pouch { points: written.points.into(), goods: written.item.map(|item| (Kind::Item, item)) };
        Self { from: None, sent: clock.wall as i64, text: written.text.clone(), paper: 0, ink: 1, gift, is_read: false }
    }
}

impl Mailbox {
    fn free_place(&self) -> Option<u8> {
        (1..=LETTERS).find(|number| !self.0.contains_key(number))
    }
}

#[derive(SystemParam)]
struct Post<'w, 's> {
    bank: Bank<'w, 's>,
    mailboxes: ResMut<'w, Saved<Mailbox>>,
    content: Res<'w, ActiveContent>,
    clock: Res<'w, Clock>,
}

impl Post<'_, '_> {
    fn accounts(&self) -> &Accounts {
        self.bank.transfers.accounts()
    }

    fn mailbox(&self, account: AccountId) -> Mailbox {
        let welcome = || Mailbox([(1, Letter::from_town(&self.content.mail.welcome, &self.clock))].into());
        self.mailboxes.get(&account).cloned().unwrap_or_else(welcome)
    }

    /// Looked up afresh, so that a letter follows its sender's change of name.
    fn sender(&self, letter: &Letter) -> String {
        let Some(from) = letter.from else { return self.content.mail.postmaster.clone() };
        self.accounts().get(from).map_or(NOBODY, |account| &account.identity.name).to_owned()
    }

    fn keep(&mut self, account: AccountId, mailbox: Mailbox, outbox: &mut Outbox) {
        self.mailboxes.insert(account, mailbox);
        self.accounts().online(account).into_iter().for_each(|player| self.show_envelopes(player, outbox));
    }

    fn deliver(&mut self, (account, number): (AccountId, u8), letter: Letter, outbox: &mut Outbox) {
        let mut mailbox = self.mailbox(account);
        mailbox.0.insert(number, letter);
        self.keep(account, mailbox, outbox);
        if let Some(player) = self.accounts().online(account) {
            outbox.to(player, reply::Mailbox { answer: MailAnswer::News { has_unread: true } });
        }
    }

    fn show_envelopes(&self, player: Entity, outbox: &mut Outbox) {
        let Some(account) = self.bank.transfers.account(player) else { return };
        let envelopes = self.mailbox(account).0.into_iter().map(|(number, letter)| Envelope {
            number,
            sender: self.sender(&letter),
            is_read: letter.is_read,
            has_gift: letter.gift != Pouch::default(),
        });
        outbox.to(player, reply::Envelopes { envelopes: envelopes.collect() });
    }
}

/// What a deleted account wrote goes with it, but what it gave stays given.
fn forget_words(In(writer): In<AccountId>, world: &mut World) {
    let is_theirs = move |letter: &Letter| letter.from == Some(writer);
    load_holders(world, move |mailbox: &Mailbox| mailbox.0.values().any(is_theirs));
    let mut mailboxes = world.resource_mut::<Saved<Mailbox>>();
    let holders: Vec<_> = mailboxes.iter().filter(|(_, it)| it.0.values().any(is_theirs)).map(|(id, _)| *id).collect();
    for holder in holders {
        let letters = mailboxes.edit(&holder).into_iter().flat_map(|mailbox| mailbox.0.values_mut());
        letters.filter(|letter| is_theirs(letter)).for_each(|letter| letter.text.clear());
    }
}
