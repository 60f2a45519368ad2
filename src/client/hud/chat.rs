//! The chat log, typing a line, and emotes.

use std::collections::VecDeque;

use super::MARGIN;
use crate::client::model::per_session;
use crate::client::scene::{Avatar, Remark, Speech};
use crate::client::ui::prelude::*;
use crate::protocol::{LoginResult, MAX_CHAT, Whereabouts};
use crate::rules::catalog::Rgb;

const WIDTH: f32 = 344.0;
const RESTING_HEIGHT: f32 = 64.0;
const LINES_KEPT: usize = 8;
const FADE_SECONDS: f32 = 25.0;

pub(super) fn plugin(app: &mut App) {
    per_session::<Chat>(app)
        .add_observer(
            |told: On<Told<reply::Said>>,
             me: Res<Me>,
             roster: Res<Roster>,
             content: Res<ActiveContent>,
             mut chat: ResMut<Chat>| {
                let name = roster.name(told.pid, &me);
                chat.add(name, roster.tint(told.pid, name, &content), &told.text);
            },
        )
        .add_observer(|login: On<Told<reply::LoggedIn>>, content: Res<ActiveContent>, mut chat: ResMut<Chat>| {
            if let LoginResult::Accepted { profile } = &login.result {
                chat.announce(&content, &profile.greeting);
            }
        })
        .add_observer(|met: On<Told<reply::Met>>, content: Res<ActiveContent>, mut chat: ResMut<Chat>| {
            if matches!(met.who.whereabouts, Whereabouts::LoggedIn(_)) {
                chat.announce(&content, &format!("{} has joined", met.who.name));
            }
        })
        .add_observer(
            |told: On<Told<reply::Invested>>,
             me: Res<Me>,
             roster: Res<Roster>,
             content: Res<ActiveContent>,
             mut chat: ResMut<Chat>| {
                if let Some(upgrade) = content.upgrade(told.progress.upgrade) {
                    chat.announce(
                        &content,
                        &format!(
                            "{} invested {} in {}",
                            roster.name(told.pid, &me),
                            grouped(told.points.into()),
                            upgrade.name
                        ),
                    );
                }
            },
        )
        .add_systems(DrawUi, (draw_chat, emote).chain().in_set(UiSystems::Hud));
}

#[derive(Resource, Default)]
struct Chat {
    /// Newest first: who, in what colour, and what.
    lines: VecDeque<(String, Rgb, String)>,
    quiet_seconds: f32,
    draft: Option<String>,
}

impl Chat {
    fn add(&mut self, who: &str, tint: Rgb, text: &str) {
        if !text.is_empty() {
            self.lines.push_front((who.to_owned(), tint, text.replace(char::is_control, " ")));
            self.lines.truncate(LINES_KEPT);
            self.quiet_seconds = 0.0;
        }
    }

    fn announce(&mut self, content: &ActiveContent, text: &str) {
        self.add("Town", content.theme.colors.button, text);
    }
}

fn draw_chat(mut c: Canvas, mut chat: ResMut<Chat>) {
    let (window, p) = (c.begin_hud("chat"), c.palette());
    let mut bottom = window.bottom() - MARGIN + 4.0;
    chat.quiet_seconds += c.time.delta_secs();
    if let Some(draft) = &mut chat.draft {
        let (field, was_empty) = (rect(MARGIN, bottom - 38.0, WIDTH, 38), draft.is_empty());
        c.plate(field, 14, p.night, p.button);
        c.editor(field.shrink2(vec2(12.0, 4.0)), draft, p.cream, MAX_CHAT, false);
        if was_empty && !draft.is_empty() {
            c.requests.ask(request::StartTyping {});
        }
        let is_sent = c.controls.take_nav(Nav::Confirm);
        if let Some(text) = chat
            .draft
            .take_if(|_| is_sent || c.controls.take_nav(Nav::Cancel))
            .filter(|text| is_sent && !text.trim().is_empty())
        {
            c.requests.ask(request::Say { text });
        }
        (bottom, chat.quiet_seconds) = (bottom - 44.0, 0.0);
    } else if c.controls.take(Action::Chat) {
        chat.draft = Some(String::new());
        c.hold_keyboard();
    }
    c.fade(FADE_SECONDS - chat.quiet_seconds);
    let shown = chat.lines.iter().map(|(who, tint, text)| {
        let indent = c.measure(bold(13.5, p.cream).fit(120), who).x + 7.0;
        let pen = body(13.5, p.cream).wrap(WIDTH - 28.0 - indent, 4);
        (who, tint, text, indent, pen, c.measure(pen, text).y + 2.0)
    });
    // At rest it keeps below the street, unless the newest line alone is longer than that.
    let newest = shown.clone().next().map_or(0.0, |(.., height)| height + 1.0);
    let mut room = if chat.draft.is_some() { window.height() * 0.45 } else { RESTING_HEIGHT.max(newest) };
    let shown: Vec<_> = shown
        .take_while(|(.., height)| {
            room -= height;
            room > 0.0
        })
        .collect();
    let height = shown.iter().map(|(.., height)| height).sum::<f32>() + 14.0;
    if !shown.is_empty() {
        c.dusk(rect(MARGIN, bottom - height, WIDTH, height), 14);
    }
    for (who, tint, text, indent, pen, height) in shown {
        bottom -= height;
        c.text(MARGIN + 14.0, bottom + 3.0, bold(13.5, color(*tint)).fit(120), who);
        c.text(MARGIN + 14.0 + indent, bottom - 7.0 + height / 2.0, pen, text);
    }
}

fn emote(mut c: Canvas, avatar: Single<Entity, With<Avatar>>, me: Res<Me>) {
    for (slot, emote) in (1..).zip(me.emotes) {
        if emote != 0 && c.controls.take_key(&slot.to_string()) {
            c.requests.ask(request::Emote { slot });
            c.commands.entity(*avatar).insert(Speech::from(Remark::Emote(emote)));
        }
    }
}
