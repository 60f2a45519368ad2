//! A page of letters, and the one that is open.

use std::collections::BTreeSet;

use super::MailAction;
use crate::client::panels::forms::{confirmed, from_wire};
use crate::client::panels::goods::icon;
use crate::client::panels::waiting::Unanswered;
use crate::client::ui::prelude::*;
use crate::protocol::{Envelope, MailOrder, MailRow, OpenLetter};
use crate::rules::account::is_valid_name;
use crate::rules::bag::Bag;
use crate::rules::catalog::Rgb;
use crate::rules::ids::Kind;
use crate::rules::mail::{LETTERS, LETTERS_PER_PAGE};

pub(super) struct Inbox<'a> {
    pub rows: Result<&'a Vec<MailRow>, Unanswered>,
    pub letter: Result<&'a OpenLetter, Unanswered>,
    pub envelopes: Option<&'a [Envelope]>,
    pub hidden: &'a BTreeSet<String>,
    pub bag: &'a Bag,
    pub tint: Rgb,
}

#[derive(Default)]
pub(super) struct Browsing {
    pub page: u8,
    pub open: Option<u8>,
    /// Whether throwing the open letter away has been asked for once.
    pub is_doomed: bool,
    shows_hidden: bool,
}

pub(super) fn page_of(number: u8) -> u8 {
    number.saturating_sub(1) / LETTERS_PER_PAGE
}

pub(super) fn show(ui: &mut Ui, inbox: &Inbox, browsing: &mut Browsing) -> Option<MailAction> {
    let (p, words) = (ui.palette(), ui.words());
    let [mut list, mut page] = ui.split([Width::Fixed(360.0), Width::Rest]);
    let listed = show_list(&mut list, inbox, browsing);
    let read = match (browsing.open, inbox.letter) {
        (Some(number), Ok(letter)) => show_letter(&mut page, (number, letter), inbox, &mut browsing.is_doomed),
        (Some(letter), Err(unanswered)) => {
            unanswered.show(&mut page).then_some(MailAction::Order(MailOrder::Read { letter }))
        }
        (None, _) => Surface::inset(&page).fill(&mut page, |ui| {
            ui.middle(|ui| {
                (ui.add(Icon::new("mailbox", 170.0)), ui.add(Text::body(words.get("mail-none-open"), p.muted).center()))
            });
            None
        }),
    };
    listed.or(read)
}

fn show_list(ui: &mut Ui, inbox: &Inbox, browsing: &mut Browsing) -> Option<MailAction> {
    let (p, words, page, mut action) = (ui.palette(), ui.words(), browsing.page, None);
    let rows = match inbox.rows {
        Ok(rows) => rows,
        Err(unanswered) => return unanswered.show(ui).then_some(MailAction::Turn { page }),
    };
    let is_hidden = |row: &&MailRow| inbox.hidden.contains(&row.sender);
    let mut ui = ui.footer(|ui| {
        if rows.iter().any(|row| is_hidden(&row)) {
            browsing.shows_hidden ^= Toggle::new(words.get("mail-show-hidden"), browsing.shows_hidden).flipped(ui);
        }
        let last = inbox.envelopes.map_or(LETTERS, |all| all.iter().map(|it| it.number).max().unwrap_or(0));
        let pages = inbox.envelopes.map(|_| usize::from(page_of(last).max(page)) + 1);
        if pages != Some(1) {
            let turned = Pager { page: page.into(), pages, has_more: page < page_of(last) }.show(ui);
            action = turned.map(|page| MailAction::Turn { page: page as u8 });
        }
    });
    let mut shown = rows.iter().filter(|row| browsing.shows_hidden || !is_hidden(row)).peekable();
    if shown.peek().is_none() {
        ui.middle(|ui| ui.add(Text::body(words.get("mail-empty"), p.muted).center()));
    }
    for row in shown {
        let (letter, sender) = ((page * LETTERS_PER_PAGE).saturating_add(row.row), words.sender(&row.sender));
        let envelope = inbox.envelopes.into_iter().flatten().find(|it| it.number == letter);
        let line = Row::new(RowKind::Plain, 62.0).choice(&sender, browsing.open == Some(letter)).show(&mut ui, |ui| {
            ui.add(Icon::new(
                if envelope.is_some_and(|it| it.is_read) { "icon_letter_open" } else { "icon_letter" },
                40.0,
            ));
            ui.line_end(|ui| {
                if envelope.is_some_and(|it| it.has_gift) {
                    ui.add(Icon::new("icon_gift", 30.0));
                }
                ui.column(|ui| (ui.add(Text::body(sender, p.ink).bold()), ui.add(Text::small(&row.date, p.muted))));
            });
        });
        if line.is_chosen && browsing.open != Some(letter) {
            action = Some(MailAction::Order(MailOrder::Read { letter }));
        }
    }
    action
}

fn show_letter(
    ui: &mut Ui,
    (number, letter): (u8, &OpenLetter),
    inbox: &Inbox,
    is_doomed: &mut bool,
) -> Option<MailAction> {
    let (p, words, content, mut action) = (ui.palette(), ui.words(), ui.content(), None);
    let (present, is_players) =
        (Kind::from_code(letter.kind).filter(|_| letter.goods != 0), is_valid_name(&letter.sender));
    let mut sheet = ui.footer(|ui| {
        let mut offer = |ui: &mut Ui, button: Button, order| {
            action = button.height(44.0).pressed(ui).then_some(MailAction::Order(order)).or(action.take());
        };
        if letter.points > 0 {
            let take = Button::new(say!(words, "mail-take-points", points = letter.points)).icon("coin").primary();
            let bank = Button::new(words.get("mail-bank-points")).icon("icon_bank").face(p.parchment);
            let orders =
                [(take, MailOrder::TakePoints { letter: number }), (bank, MailOrder::BankPoints { letter: number })];
            ui.grid(2, orders, |ui, (button, order)| offer(ui, button, order));
        }
        if let Some(kind) = present {
            let name = words.goods(&content, kind, letter.goods).0;
            let take = Button::new(say!(words, "mail-take-present", present = name)).icon("icon_gift").primary();
            let refusal = inbox.bag.free_slot(kind).is_none().then(|| words.get("bag-full"));
            offer(ui, take.unless(refusal), MailOrder::TakePresent { letter: number });
        }
        ui.grid(2, [true, false], |ui, is_reply| {
            if is_reply
                && Button::new(words.get("mail-reply")).face(p.parchment).height(40.0).enabled(is_players).pressed(ui)
            {
                action = Some(MailAction::Reply(letter.sender.clone()));
            }
            let line = if letter.points > 0 || present.is_some() { "mail-delete-all" } else { "mail-delete" };
            if !is_reply && confirmed(ui, words.get(line), is_doomed) {
                action = Some(MailAction::Order(MailOrder::Delete { letter: number }));
            }
        });
    });
    let paper = content.mail.papers.get(usize::from(letter.paper)).or(content.mail.papers.first())?;
    let ink = content.mail.inks.get(usize::from(letter.ink).wrapping_sub(1)).map_or(p.ink, |ink| color(*ink));
    Surface::outlined(&sheet, color(paper.color), p.ink).padding(20.0, 14.0).fill(&mut sheet, |ui| {
        ui.line(54.0, |ui| {
            ui.line_end(|ui| {
                ui.add(Icon::new(&paper.sprite, 54.0));
                present.into_iter().for_each(|kind| _ = ui.add(icon(&content, (kind, letter.goods), inbox.tint, 54.0)));
                let from = Text::heading(say!(words, "mail-from", name = words.sender(&letter.sender)), ink);
                ui.column(|ui| (ui.add(from), ui.add(Text::small(&letter.date, p.muted))));
            });
        });
        ui.rule(p.sand);
        let text = if is_players { letter.text.0.clone() } else { words.translate(&letter.text.0) };
        Scroll::new(number).show(ui, |ui| ui.add(Text::strong(from_wire(&text), ink).regular()));
    });
    action
}
