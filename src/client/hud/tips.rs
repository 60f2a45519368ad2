//! One line on the goal card for each part of town life, from when it first matters until the player has tried it.

use bevy::ecs::system::SystemParam;

use crate::client::model::{Clans, Mail, Pickup};
use crate::client::prelude::*;
use crate::client::settings::Tip;
use crate::rules::catalog::Stat;
use crate::rules::ids::Kind;
use crate::rules::site::Service;

/// A wallet this full is worth a trip to the bank.
const WORTH_SAVING: u32 = 5000;

pub(super) struct TipCard {
    pub sprite: &'static str,
    /// The ids of two lines.
    pub title: &'static str,
    pub detail: &'static str,
}

#[derive(SystemParam)]
pub(super) struct Tips<'w> {
    me: Res<'w, Me>,
    here: Res<'w, Here>,
    mine: Res<'w, Adventure>,
    roster: Res<'w, Roster>,
    mail: Res<'w, Mail>,
    clans: Res<'w, Clans>,
    settings: Res<'w, Settings>,
    content: Res<'w, ActiveContent>,
}

impl Tips<'_> {
    /// The first minutes belong to the upgrader.
    pub fn current(&self, session: &Session) -> Option<TipCard> {
        let card = |sprite, title, detail| TipCard { sprite, title, detail };
        if self.clans.invitation.is_some() {
            return Some(card("clan_machine", "tip-invited-title", "tip-invited"));
        }
        let is_settled = !session.extended || self.mine.journal.stat(Stat::Invested) > 0;
        if !(is_settled && session.has_community()) || session.sandbox || self.mine.hall.is_some() {
            return None;
        }
        let (bag, sights, content) = (&self.me.bag, &self.here.sights, &self.content);
        let has = |service| self.here.has_counter(service, content);
        let has_company = self.roster.others.values().any(|other| other.is_here);
        let has_cage =
            content.site(self.here.room()).is_some_and(|it| it.treasures.values().any(|it| it.cage.is_some()));
        let has_kit = bag.contents(Kind::Item).any(|(_, item)| content.cannons.contains_key(&item));
        let has_find = sights.pickups.keys().any(|pickup| matches!(pickup, Pickup::Find(_)));
        let has_post = has(Service::Mailbox) && self.mail.is_flag_up(&self.settings);
        let is_full = bag.free_slot(Kind::Item).is_none();
        let tips = [
            (Tip::Mail, has_post, card("mailbox_full", "tip-mail-title", "tip-mail")),
            (
                Tip::Garden,
                has(Service::Bank) && !sights.plots.is_empty(),
                card("plant_2", "tip-garden-title", "tip-garden"),
            ),
            (Tip::Cannon, has_kit, card("item_cannon_kit", "tip-cannon-title", "tip-cannon")),
            (
                Tip::Clan,
                content.clans.fee(bag).is_some() && has(Service::Clans),
                card("clan_machine", "tip-clan-title", "tip-clan"),
            ),
            (Tip::Storage, is_full && has(Service::Storage), card("storage_chest", "tip-storage-title", "tip-storage")),
            (Tip::Friends, has_company, card("die_5", "tip-friends-title", "tip-friends")),
            (Tip::Cages, has_company && has_cage && session.extended, card("cage", "tip-cage-title", "tip-cage")),
            (Tip::Board, has_company && has(Service::Board), card("bulletin_board", "tip-board-title", "tip-board")),
            (
                Tip::Bank,
                self.me.points() >= WORTH_SAVING && has(Service::Bank),
                card("icon_bank", "tip-bank-title", "tip-bank"),
            ),
            (Tip::Finds, has_find, card("item_mushroom", "tip-finds-title", "tip-finds")),
        ];
        tips.into_iter().find(|(tip, matters, _)| *matters && !self.settings.tried.contains(tip)).map(|(.., card)| card)
    }
}
