//! Whether there is post, which raises the mailbox's flag.

use crate::client::prelude::*;
use crate::client::scene::RoomBuilt;
use crate::protocol::{Envelope, MailAnswer, MailOrder};
use crate::rules::site::Service;

pub(super) fn plugin(app: &mut App) {
    super::per_session::<Mail>(app).add_observer(sort).add_observer(hear_news).add_observer(ask_for_news);
}

#[derive(Resource, Default)]
pub(in crate::client) struct Mail {
    /// None on a plain server, which says only whether there is news.
    pub envelopes: Option<Vec<Envelope>>,
    pub has_news: bool,
}

impl Mail {
    /// A hidden player's letters raise no flag.
    pub fn is_flag_up(&self, settings: &Settings) -> bool {
        if self.envelopes.is_some() { self.unread(settings) > 0 } else { self.has_news }
    }

    pub fn unread(&self, settings: &Settings) -> usize {
        self.envelopes.iter().flatten().filter(|it| !it.is_read && !settings.hidden_chat.contains(&it.sender)).count()
    }
}

fn sort(
    told: On<Told<reply::Envelopes>>,
    (mut mail, settings, locale): (ResMut<Mail>, Res<Settings>, Res<Locale>),
    mut commands: Commands,
) {
    let Some(before) = mail.envelopes.replace(told.envelopes.clone()) else { return };
    let is_new = |it: &&Envelope| before.iter().all(|old| old.number != it.number);
    for new in told.envelopes.iter().filter(is_new).filter(|it| !settings.hidden_chat.contains(&it.sender)) {
        let from = say!(locale, "mail-arrived", name = locale.sender(&new.sender));
        commands.trigger(Toast::new("icon_letter", from, locale.get("tip-mail")));
        commands.write_message(Cue("mail_arrived"));
    }
}

fn hear_news(told: On<Told<reply::Mailbox>>, mut mail: ResMut<Mail>) {
    match told.answer {
        MailAnswer::News { has_unread } => mail.has_news = has_unread,
        MailAnswer::Opened => mail.has_news = false,
        _ => {}
    }
}

fn ask_for_news(
    _: On<RoomBuilt>,
    (here, content, session): (Res<Here>, Res<ActiveContent>, If<Res<Session>>),
    requests: Requests,
) {
    if !session.extended && here.has_counter(Service::Mailbox, &content) {
        requests.ask(request::UseMailbox { order: MailOrder::AskNews });
    }
}
