//! The mailbox: `inbox` for the letters that have come, and `desk` for writing one.

mod desk;
mod inbox;

use self::desk::{Desk, Draft};
use self::inbox::{Browsing, Inbox};
use super::forms::to_wire;
use super::waiting::Awaited;
use crate::client::model::{Mail, per_session};
use crate::client::settings::Tip;
use crate::client::ui::prelude::*;
use crate::protocol::{LongText, MailAnswer, MailOrder, MailRow, OpenLetter, Posting};
use crate::rules::account::is_valid_name;
use crate::rules::catalog::Use;
use crate::rules::site::Service;
use crate::rules::wallet::Wallet;

impl Panel {
    pub(crate) const MAIL: Self = Self::new("mail", plugin)
        .also_at(|thing| *thing == Use::Counter(Service::Mailbox), "use-mailbox")
        .teaching(Tip::Mail)
        .keeping_keys();
}

fn plugin(app: &mut App) {
    per_session::<PostOffice>(app)
        .add_systems(OnEnter(Panel::MAIL), open)
        .add_observer(hear)
        .add_observer(note_papers)
        .add_observer(post_if_deliverable)
        .add_observer(note_posting);
    Panel::MAIL.draw_with(app, run);
}

#[derive(Resource, Default)]
struct PostOffice {
    is_writing: bool,
    browsing: Browsing,
    rows: Awaited<Vec<MailRow>>,
    letter: Awaited<OpenLetter>,
    /// By paper; None for one that is not owned.
    prices: Vec<Option<u32>>,
    /// It is kept when the panel closes.
    draft: Draft,
    /// The letter that is on its way to the server.
    posting: Option<Draft>,
}

#[derive(Debug, PartialEq)]
enum MailAction {
    Turn { page: u8 },
    Order(MailOrder),
    Reply(String),
    Send,
}

fn order(requests: &Requests, order: MailOrder) {
    requests.ask(request::UseMailbox { order });
}

impl PostOffice {
    fn list(&mut self, page: u8, requests: &Requests) {
        (self.browsing.page, self.browsing.open, self.letter) = (page, None, default());
        self.rows.expect_other();
        order(requests, MailOrder::List { page });
    }

    fn read(&mut self, letter: u8, requests: &Requests) {
        (self.browsing.open, self.browsing.is_doomed) = (Some(letter), false);
        self.letter.expect_newer();
        order(requests, MailOrder::Read { letter });
    }
}

fn open(mut office: ResMut<PostOffice>, mail: Res<Mail>, requests: Requests) {
    *office = PostOffice { draft: std::mem::take(&mut office.draft), ..default() };
    order(&requests, MailOrder::Open);
    requests.ask(request::AskPapers {});
    let unread = mail.envelopes.iter().flatten().find(|it| !it.is_read);
    office.list(unread.map_or(0, |it| inbox::page_of(it.number)), &requests);
}

fn hear(
    told: On<Told<reply::Mailbox>>,
    (mut office, mut me): (ResMut<PostOffice>, ResMut<Me>),
    (panel, session): (Res<State<Panel>>, If<Res<Session>>),
    requests: Requests,
    mut cues: MessageWriter<Cue>,
) {
    let page = office.browsing.page;
    match &told.answer {
        MailAnswer::Listed { rows } => office.rows.receive(rows.0.clone()),
        MailAnswer::Read { letter } => office.letter.receive(letter.clone()),
        // On the community server an arrival renumbers every letter, so the open one is put away.
        MailAnswer::News { has_unread: true } if **panel == Panel::MAIL && !session.extended => {
            office.list(page, &requests)
        }
        MailAnswer::News { has_unread: true } if **panel == Panel::MAIL => {
            office.rows.expect_newer();
            order(&requests, MailOrder::List { page });
        }
        MailAnswer::PointsTaken { points } => {
            me.gain((*points).into());
            cues.write(Cue("coin"));
        }
        MailAnswer::PointsBanked => _ = cues.write(Cue("bank")),
        _ => {}
    }
}

/// The community server sends ten bytes of 1 or 0, and its paper is free.
fn note_papers(told: On<Told<reply::Papers>>, mut office: ResMut<PostOffice>, session: If<Res<Session>>) {
    let is_free = !session.extended && told.prices.iter().all(|price| *price <= 1);
    office.prices =
        told.prices.iter().map(|&price| (price > 0).then_some(if is_free { 0 } else { price.into() })).collect();
}

/// The community server destroys the present of a letter that it refuses, so the receiver is asked about first.
fn post_if_deliverable(
    told: On<Told<reply::Receiver>>,
    (mut office, locale): (ResMut<PostOffice>, Res<Locale>),
    requests: Requests,
    mut commands: Commands,
) {
    let Some(Draft { to, text, paper, ink, points, present }) = office.posting.clone() else { return };
    if !told.exists || told.has_room == Some(false) {
        office.posting = None;
        return commands.trigger(Toast::warning(locale.get(if told.exists {
            "refused-mailbox-full"
        } else {
            "refused-no-receiver"
        })));
    }
    let (kind, slot) = present.map_or((0, 0), |it| (it.kind as u8, it.slot.into()));
    let (to, text) = (to.trim().to_owned(), LongText(to_wire(&text)));
    requests.ask(request::SendLetter { paper, ink: ink + 1, to, kind, slot, points: points as u16, text });
}

fn note_posting(
    told: On<Told<reply::LetterPosted>>,
    (mut office, mut me, locale): (ResMut<PostOffice>, ResMut<Me>, Res<Locale>),
    session: If<Res<Session>>,
    mut commands: Commands,
) {
    match (office.posting.take(), &told.posting) {
        (Some(sent), &Posting::Sent { wallet }) => {
            me.wallet = Wallet::new(wallet);
            sent.present.into_iter().for_each(|present| me.put(present.kind, present.slot, 0));
            (office.draft, office.is_writing) = (Draft { paper: sent.paper, ink: sent.ink, ..default() }, false);
            commands.trigger(Toast::new(
                "icon_letter",
                say!(locale, "mail-sent", name = sent.to),
                locale.get("mail-sent-about"),
            ));
            commands.write_message(Cue("mail_sent"));
        }
        // Our own server says why.
        (Some(_), Posting::Refused) if !session.extended => {
            commands.trigger(Toast::warning(locale.get("refused-bad-letter")))
        }
        _ => {}
    }
}

fn run(
    mut gui: Gui,
    (office, me, mail): (ResMut<PostOffice>, Res<Me>, Res<Mail>),
    (roster, settings, content): (Res<Roster>, Res<Settings>, Res<ActiveContent>),
    requests: Requests,
    mut cues: MessageWriter<Cue>,
) {
    let (office, tint) = (office.into_inner(), roster.tint(me.pid, &me.name, &content));
    office.rows.wait(gui.delta_seconds());
    office.letter.wait(gui.delta_seconds());
    let (envelopes, hidden) = (mail.envelopes.as_deref(), &settings.hidden_chat);
    let inbox =
        Inbox { rows: office.rows.answer(), letter: office.letter.answer(), envelopes, hidden, bag: &me.bag, tint };
    let mut friends: Vec<&str> = roster.others.values().map(|other| other.name.as_str()).collect();
    for sender in envelopes.into_iter().flatten().map(|it| it.sender.as_str()) {
        friends.extend((is_valid_name(sender) && !friends.contains(&sender)).then_some(sender));
    }
    let desk = Desk { me: &me, tint, prices: &office.prices, friends, is_posting: office.posting.is_some() };
    let action = gui.show(|ui| {
        let dialog = Dialog::new(ui.words().get("mail-title"), "icon_letter", 1060.0).height(590.0);
        dialog.usual_hints(ui, Some("hero-hint-tabs")).show(ui, |ui| {
            let tabs = Tabs::new(
                ui,
                [("icon_letter_open", "mail-inbox"), ("paper_0", "mail-write")],
                office.is_writing.into(),
            );
            office.is_writing = tabs.show(ui).map_or(office.is_writing, |tab| tab == 1);
            match office.is_writing {
                true => desk::show(ui, &desk, &mut office.draft),
                false => inbox::show(ui, &inbox, &mut office.browsing),
            }
        })
    });
    match action {
        Some(MailAction::Turn { page }) => office.list(page, &requests),
        Some(MailAction::Order(MailOrder::Read { letter })) => {
            office.letter.value = None;
            office.read(letter, &requests);
            cues.write(Cue("paper"));
        }
        Some(MailAction::Order(delete @ MailOrder::Delete { .. })) => {
            order(&requests, delete);
            office.list(office.browsing.page, &requests);
        }
        Some(MailAction::Order(claim)) => {
            order(&requests, claim);
            office.browsing.open.into_iter().for_each(|letter| office.read(letter, &requests));
        }
        Some(MailAction::Reply(to)) => (office.draft.to, office.is_writing) = (to, true),
        Some(MailAction::Send) => {
            requests.ask(request::AskReceiver { name: office.draft.to.trim().to_owned() });
            office.posting = Some(office.draft.clone());
        }
        None => {}
    }
}
