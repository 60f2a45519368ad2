//! Listing and reading letters, and taking what came with them.

use super::{Letter, Mailbox, Post};
use crate::protocol::{Counted, LongText, MailAnswer, MailOrder, MailRow, OpenLetter};
use crate::rules::ids::Kind;
use crate::rules::mail::{LETTERS_PER_PAGE, date};
use crate::rules::transfer::{Parcel, TransferRefusal};
use crate::server::prelude::*;
use crate::store::AccountId;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(serve);
}

fn serve(asked: On<Asked<request::UseMailbox>>, mut post: Post, mut outbox: ResMut<Outbox>) {
    let player = asked.player;
    let Some(account) = post.bank.transfers.account(player) else { return };
    let mut mailbox = post.mailbox(account);
    let mut answer = |answer| outbox.to(player, reply::Mailbox { answer });
    let number = match asked.order {
        MailOrder::AskNews => return answer(MailAnswer::News { has_unread: mailbox.0.values().any(|it| !it.is_read) }),
        MailOrder::Open => return answer(MailAnswer::Opened),
        MailOrder::List { page } => return answer(post.list(&mailbox, page)),
        MailOrder::Delete { letter } | MailOrder::Read { letter } | MailOrder::TakePresent { letter } => letter,
        MailOrder::TakePoints { letter } | MailOrder::BankPoints { letter } => letter,
    };
    let Some(letter) = mailbox.0.get_mut(&number) else { return };
    let done = match asked.order {
        MailOrder::Read { .. } => {
            answer(MailAnswer::Read { letter: post.open(letter) });
            if std::mem::replace(&mut letter.is_read, true) {
                return;
            }
            Ok(())
        }
        MailOrder::Delete { .. } => {
            mailbox.0.remove(&number);
            Ok(())
        }
        MailOrder::TakePresent { .. } => post.take_present(player, letter, &mut outbox),
        _ if letter.gift.points == 0 => return,
        MailOrder::TakePoints { .. } => post.take_points(player, letter, &mut outbox),
        _ => {
            answer(MailAnswer::PointsBanked);
            post.bank_points(account, letter)
        }
    };
    match done {
        Ok(()) => post.keep(account, mailbox, &mut outbox),
        Err(refusal) => outbox.refuse(player, refusal),
    }
}

impl Post<'_, '_> {
    fn list(&self, mailbox: &Mailbox, page: u8) -> MailAnswer {
        let rows = (1..=LETTERS_PER_PAGE).filter_map(|row| {
            let letter = mailbox.0.get(&page.checked_mul(LETTERS_PER_PAGE)?.checked_add(row)?)?;
            Some(MailRow { row, sender: self.sender(letter), date: date(letter.sent) })
        });
        MailAnswer::Listed { rows: Counted(rows.collect()) }
    }

    /// A banned sender's words are held back for as long as the ban lasts.
    fn open(&self, letter: &Letter) -> OpenLetter {
        let is_shown = letter.from.is_none_or(|from| self.accounts().welcome_name(from).is_some());
        let (kind, goods) = letter.gift.goods.map_or((0, 0), |(kind, goods)| (kind as u8, goods));
        OpenLetter {
            sender: self.sender(letter),
            date: date(letter.sent),
            text: LongText(if is_shown { letter.text.clone() } else { String::new() }),
            points: letter.gift.points as u16,
            kind,
            goods,
            paper: letter.paper,
            ink: letter.ink,
        }
    }

    fn take_points(&mut self, player: Entity, letter: &mut Letter, outbox: &mut Outbox) -> Result<(), TransferRefusal> {
        let points = letter.gift.points;
        let banked = self.bank.pay_income((player, Parcel::default()), (&mut letter.gift, points));
        let points = (points - letter.gift.points) as u16;
        outbox.to(player, reply::Mailbox { answer: MailAnswer::PointsTaken { points } });
        if banked? > 0 {
            self.bank.transfers.show_points(player, outbox);
        }
        Ok(())
    }

    fn bank_points(&mut self, account: AccountId, letter: &mut Letter) -> Result<(), TransferRefusal> {
        let points = letter.gift.points;
        self.bank.with_savings(account, |bank, savings| bank.transfers.pay(&mut letter.gift, savings, points))
    }

    fn take_present(
        &mut self,
        player: Entity,
        letter: &mut Letter,
        outbox: &mut Outbox,
    ) -> Result<(), TransferRefusal> {
        let (kind, goods) = letter.gift.goods.ok_or(TransferRefusal::NotHeld)?;
        let slot = self.bank.transfers.hand(&mut letter.gift, player, kind, goods)?;
        match kind {
            Kind::Item => outbox.to(player, reply::ItemGiven { slot, item: goods }),
            _ => outbox.to(player, reply::GoodsGiven { kind: kind as u8, slot, goods }),
        }
        outbox.to(player, reply::Mailbox { answer: MailAnswer::PresentTaken });
        Ok(())
    }
}
