//! The chat log, typing a line, and emotes.

use std::collections::VecDeque;

use crate::client::model::per_session;
use crate::client::scene::Emote;
use crate::client::ui::prelude::*;
use crate::protocol::{HOST_PID, LoginResult, MAX_CHAT, Whereabouts};
use crate::rules::catalog::Rgb;
use crate::rules::text::plain;

/// The one after the five emotes' keys.
const DIE_KEY: &str = "6";
const WIDTH: f32 = 344.0;
const RESTING_HEIGHT: f32 = 64.0;
const LINES_KEPT: usize = 8;
const FADE_SECONDS: f32 = 25.0;

pub(super) fn plugin(app: &mut App) {
    per_session::<Chat>(app)
        .add_observer(hear)
        .add_observer(|login: On<Told<reply::LoggedIn>>, locale: Res<Locale>, mut chat: ResMut<Chat>| {
            if let LoginResult::Accepted { profile } = &login.result {
                chat.announce(&locale, &locale.translate(&profile.greeting));
            }
        })
        .add_observer(|met: On<Told<reply::Met>>, locale: Res<Locale>, mut chat: ResMut<Chat>| {
            if matches!(met.who.whereabouts, Whereabouts::LoggedIn(_)) {
                chat.announce(&locale, &say!(locale, "chat-joined", name = &met.who.name));
            }
        })
        .add_observer(announce_investment)
        .add_systems(DrawUi, (run, emote).chain().in_set(UiSystems::Hud));
}

#[derive(Resource, Default)]
struct Chat {
    /// Newest first.
    lines: VecDeque<Line>,
    quiet_seconds: f32,
    draft: Option<String>,
}

struct Line {
    who: String,
    /// None for the town and the host, whose badge no player can get by taking their name.
    tint: Option<Rgb>,
    text: String,
}

enum ChatAction {
    Open,
    BeganTyping,
    Send,
    Cancel,
}

impl Chat {
    fn add(&mut self, who: String, tint: Option<Rgb>, text: &str) {
        let text = plain(text);
        if !text.is_empty() {
            self.lines.push_front(Line { who, tint, text });
            self.lines.truncate(LINES_KEPT);
            self.quiet_seconds = 0.0;
        }
    }

    fn announce(&mut self, locale: &Locale, text: &str) {
        self.add(locale.get("chat-town"), None, text);
    }
}

fn hear(
    told: On<Told<reply::Said>>,
    (me, roster, locale, settings): (Res<Me>, Res<Roster>, Res<Locale>, Res<Settings>),
    mut chat: ResMut<Chat>,
    mut cues: MessageWriter<Cue>,
) {
    let name = roster.name(told.pid, &me, &locale);
    if told.pid == HOST_PID {
        chat.add(locale.get("chat-host"), None, &told.text);
    } else if told.pid == me.pid || !settings.hidden_chat.contains(&name) {
        chat.add(name.clone(), Some(roster.tint(told.pid, &name, &locale.content)), &told.text);
    } else {
        return;
    }
    cues.write(Cue("chat"));
}

fn announce_investment(
    told: On<Told<reply::Invested>>,
    (me, roster, locale): (Res<Me>, Res<Roster>, Res<Locale>),
    mut chat: ResMut<Chat>,
) {
    if let Some(upgrade) = locale.content.upgrade(told.progress.upgrade) {
        let name = roster.name(told.pid, &me, &locale);
        chat.announce(
            &locale,
            &say!(locale, "chat-invested", name = name, points = told.points, upgrade = &upgrade.name),
        );
    }
}

fn run(mut gui: Gui, chat: ResMut<Chat>, settings: Res<Settings>, requests: Requests) {
    let chat = chat.into_inner();
    chat.quiet_seconds = if chat.draft.is_some() { 0.0 } else { chat.quiet_seconds + gui.delta_seconds() };
    let lines: Vec<_> =
        chat.lines.iter().filter(|line| line.tint.is_none() || !settings.hidden_chat.contains(&line.who)).collect();
    match gui.show(|ui| show(ui, &lines, FADE_SECONDS - chat.quiet_seconds, chat.draft.as_mut())) {
        Some(ChatAction::Open) => (chat.draft, gui.controls.typing) = (Some(String::new()), true),
        Some(ChatAction::BeganTyping) => requests.ask(request::StartTyping {}),
        Some(ChatAction::Send) => {
            if let Some(text) = chat.draft.take().filter(|text| !text.trim().is_empty()) {
                requests.ask(request::Say { text });
            }
        }
        Some(ChatAction::Cancel) => chat.draft = None,
        None => {}
    }
}

fn show(ui: &mut Ui, lines: &[&Line], opacity: f32, draft: Option<&mut String>) -> Option<ChatAction> {
    let (inside, space) = (super::inside(ui), ui.space());
    let corner = inside.with_max_x(inside.left() + WIDTH).with_max_y(inside.bottom() + space.tight);
    // At rest it keeps below the street.
    let room = if draft.is_some() { inside.height() * 0.45 } else { RESTING_HEIGHT };
    ui.anchored(corner, Align2::LEFT_BOTTOM, |ui| {
        ui.scope(|ui| {
            ui.multiply_opacity(opacity.clamp(0.0, 1.0));
            show_log(ui, if opacity > 0.0 { lines } else { &[] }, room);
        });
        let Some(draft) = draft else { return ui.take_action(Action::Chat).then_some(ChatAction::Open) };
        let was_empty = draft.is_empty();
        Field::new(draft, ui.words().get("chat-field"), MAX_CHAT).height(38.0).for_chat().entered(ui);
        if ui.take_nav(Nav::Confirm) {
            Some(ChatAction::Send)
        } else if ui.take_nav(Nav::Cancel) {
            Some(ChatAction::Cancel)
        } else {
            (was_empty && !draft.is_empty()).then_some(ChatAction::BeganTyping)
        }
    })
}

/// The newest line always shows, and as many before it as fit in `room`.
fn show_log(ui: &mut Ui, lines: &[&Line], mut room: f32) {
    let (p, space, easel) = (ui.palette(), ui.space(), Easel::new(ui));
    let surface = Surface::dusk(ui).padding(space.inset + 2.0, space.gap - 1.0);
    let mut shown = Vec::new();
    for line in lines {
        let who = Text::small(&line.who, line.tint.map_or(p.ink, color)).bold().wrap_at(WIDTH / 2.0);
        let (fill, padding) = if line.tint.is_some() { (Color32::TRANSPARENT, 0.0) } else { (p.button, space.tight) };
        let badge = Surface::plain(ui, fill).rounded(5.0).padding(padding, 0.0);
        let indent = easel.measure(&who).x + badge.margins().x + space.gap;
        let text = Text::small(&line.text, p.cream).wrap_at(WIDTH - surface.margins().x - indent);
        room -= easel.measure(&text).y + space.tight;
        if room < 0.0 && !shown.is_empty() {
            break;
        }
        shown.push((badge, who, text));
    }
    if !shown.is_empty() {
        surface.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = space.tight;
            for (badge, who, text) in shown.into_iter().rev() {
                ui.horizontal_top(|ui| (badge.hug(ui, |ui| ui.add(who)), ui.add(text)));
            }
        });
    }
}

fn emote(mut controls: ResMut<Controls>, me: Res<Me>, mut commands: Commands) {
    for (slot, emote) in (1..).zip(me.emotes) {
        if emote != 0 && controls.take_key(&slot.to_string()) {
            commands.trigger(Emote(Some(slot)));
        }
    }
    if controls.take_key(DIE_KEY) {
        commands.trigger(Emote(None));
    }
}
