//! One line on the goal card for each part of town life, from when it first matters until the player has tried it.

use bevy::ecs::system::SystemParam;

use crate::client::model::{Clans, Mail, Pickup};
use crate::client::prelude::*;
use crate::client::settings::Lesson;
use crate::rules::catalog::Stat;
use crate::rules::ids::Kind;
use crate::rules::site::Service;

/// A wallet this full is worth a trip to the bank.
const WORTH_SAVING: u32 = 5000;

pub(super) struct Tip {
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
    pub fn current(&self, session: &Session) -> Option<Tip> {
        let tip = |sprite, title, detail| Tip { sprite, title, detail };
        if self.clans.invitation.is_some() {
            return Some(tip("clan_machine", "tip-invited-title", "tip-invited"));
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
            (Lesson::Mail, has_post, tip("mailbox_full", "tip-mail-title", "tip-mail")),
            (
                Lesson::Garden,
                has(Service::Bank) && !sights.plots.is_empty(),
                tip("plant_2", "tip-garden-title", "tip-garden"),
            ),
            (Lesson::Cannon, has_kit, tip("item_cannon_kit", "tip-cannon-title", "tip-cannon")),
            (
                Lesson::Clan,
                content.clans.fee(bag).is_some() && has(Service::Clans),
                tip("clan_machine", "tip-clan-title", "tip-clan"),
            ),
            (
                Lesson::Storage,
                is_full && has(Service::Storage),
                tip("storage_chest", "tip-storage-title", "tip-storage"),
            ),
            (Lesson::Friends, has_company, tip("die_5", "tip-friends-title", "tip-friends")),
            (Lesson::Cages, has_company && has_cage && session.extended, tip("cage", "tip-cage-title", "tip-cage")),
            (Lesson::Board, has_company && has(Service::Board), tip("bulletin_board", "tip-board-title", "tip-board")),
            (
                Lesson::Bank,
                self.me.points() >= WORTH_SAVING && has(Service::Bank),
                tip("icon_bank", "tip-bank-title", "tip-bank"),
            ),
            (Lesson::Finds, has_find, tip("item_mushroom", "tip-finds-title", "tip-finds")),
        ];
        tips.into_iter()
            .find(|(lesson, matters, _)| *matters && !self.settings.has_learnt(*lesson))
            .map(|(.., tip)| tip)
    }
}
