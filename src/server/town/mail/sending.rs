//! Posting letters: a player's, and those with which the town rewards one.

use super::{Letter, Post};
use crate::protocol::Posting;
use crate::rules::ids::Kind;
use crate::rules::storage::Store;
use crate::rules::transfer::{Article, Parcel, Pouch, Town, TransferRefusal};
use crate::server::prelude::*;
use crate::server::town::chat::Censor;
use crate::server::town::clan::Clan;
use crate::store::AccountId;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(list_papers).add_observer(check_receiver).add_observer(send).add_observer(reward);
}

/// A player has done what the letter of that id in `mail.rewards` is sent for, if there is one.
#[derive(EntityEvent)]
pub(in crate::server) struct RewardDue {
    #[event_target]
    pub player: Entity,
    pub reward: String,
}

impl Post<'_, '_> {
    /// 0 for a paper that is not owned.
    fn prices(&self, account: AccountId, clans: &Saved<Clan>) -> Vec<u8> {
        let is_in_clan = clans.of(account).is_some();
        self.content.mail.papers.iter().map(|it| if it.needs_clan && !is_in_clan { 0 } else { it.price }).collect()
    }

    fn send(
        &mut self,
        asked: &Asked<request::SendLetter>,
        (clans, censor): (&Saved<Clan>, &Censor),
        outbox: &mut Outbox,
    ) -> Result<(), Refusal> {
        let (player, transfers, rules) = (asked.player, &self.bank.transfers, &self.content.mail);
        let (from, held) =
            transfers.account(player).zip(transfers.belongings(player)).ok_or(TransferRefusal::Unwanted)?;
        let to = self.accounts().find_receiver(&asked.to).filter(|to| *to != from);
        let to = to.ok_or_else(|| Refusal::new("no-receiver", "Nobody else here has that name."))?;
        let place =
            self.mailbox(to).free_place().ok_or_else(|| Refusal::new("mailbox-full", "Their mailbox is full."))?;
        let is_fit = (1..=rules.inks.len()).contains(&asked.ink.into()) && asked.points <= rules.most_points;
        let price = self.prices(from, clans).get(usize::from(asked.paper)).copied().filter(|it| *it > 0 && is_fit);
        let price = price.ok_or_else(|| Refusal::new("bad-letter", "The post cannot take that letter."))?.into();
        let text = censor.pass(from, &asked.text.0, rules.longest_text)?;
        let present = Kind::from_code(asked.kind).zip(u8::try_from(asked.slot).ok());
        let present = present.and_then(|(kind, slot)| Article::in_bag(&held.bag, kind, slot));
        if present.is_none() && asked.kind != 0 {
            return Err(TransferRefusal::NotHeld.into());
        }
        let (mut gift, transfers) = (Pouch::default(), &mut self.bank.transfers);
        let handed_in = Parcel { points: price + u32::from(asked.points), ..Parcel::of(present) };
        transfers.exchange(player, &mut gift, handed_in, Parcel::default())?;
        transfers.pay(&mut gift, &mut Town, price)?;
        let (sent, paper, ink) = (self.clock.wall as i64, asked.paper, asked.ink);
        self.deliver((to, place), Letter { from: Some(from), sent, text, paper, ink, gift, is_read: false }, outbox);
        Ok(())
    }
}

fn list_papers(asked: On<Asked<request::AskPapers>>, post: Post, clans: Res<Saved<Clan>>, mut outbox: ResMut<Outbox>) {
    if let Some(account) = post.bank.transfers.account(asked.player) {
        outbox.to(asked.player, reply::Papers { prices: post.prices(account, &clans) });
    }
}

fn check_receiver(asked: On<Asked<request::AskReceiver>>, post: Post, mut outbox: ResMut<Outbox>) {
    let account = post.accounts().find_receiver(&asked.name);
    let has_room = Some(account.is_some_and(|account| post.mailbox(account).free_place().is_some()));
    outbox.to(asked.player, reply::Receiver { exists: account.is_some(), has_room });
}

fn send(
    asked: On<Asked<request::SendLetter>>,
    mut post: Post,
    (clans, censor): (Res<Saved<Clan>>, Censor),
    mut outbox: ResMut<Outbox>,
) {
    let player = asked.player;
    if let Err(refusal) = post.send(&asked, (&clans, &censor), &mut outbox) {
        outbox.to(player, reply::LetterPosted { posting: Posting::Refused });
        return outbox.refuse(player, refusal);
    }
    let wallet = post.bank.transfers.wallet(player).points();
    outbox.to(player, reply::LetterPosted { posting: Posting::Sent { wallet } });
    post.bank.transfers.show_points(player, &mut outbox);
}

/// It can be earned again, so one that was lost, or that met a full mailbox, is not lost for good.
fn reward(
    due: On<RewardDue>,
    mut post: Post,
    (clans, stores): (Res<Saved<Clan>>, Res<Saved<Store>>),
    mut outbox: ResMut<Outbox>,
) {
    let (content, transfers) = (post.content.clone(), &post.bank.transfers);
    let (Some(account), Some(held)) = (transfers.account(due.player), transfers.belongings(due.player)) else { return };
    let Some(written) = content.mail.rewards.get(&due.reward).filter(|_| clans.of(account).is_none()) else { return };
    let (mailbox, pages) = (post.mailbox(account), stores.get(&account).into_iter().flat_map(|store| store.0.values()));
    let has_one = written.item.is_some_and(|item| {
        pages.chain([&held.bag]).any(|bag| bag.items.contains(&item))
            || mailbox.0.values().any(|letter| letter.gift.goods == Some((Kind::Item, item)))
    });
    if let Some(place) = mailbox.free_place().filter(|_| !has_one) {
        post.deliver((account, place), Letter::from_town(written, &post.clock), &mut outbox);
    }
}
