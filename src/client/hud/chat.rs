//! The chat log and scrolling back through it, typing a line, and emotes.

use std::collections::VecDeque;

use bevy_egui::egui::{Key, Modifiers};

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
const LINES_KEPT: usize = 200;
/// How far one press scrolls, and how far the wheel must turn for one line.
const LINES_A_PRESS: f32 = 3.0;
const WHEEL_A_LINE: f32 = 20.0;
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
    /// How many of the newest lines have been scrolled past. The wheel moves it by fractions.
    scrolled: f32,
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
            // What is being read stays where it is.
            self.scrolled += f32::from(self.scrolled >= 1.0);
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
    chat.scrolled = if chat.draft.is_some() { chat.scrolled } else { 0.0 };
    let lines: Vec<_> =
        chat.lines.iter().filter(|line| line.tint.is_none() || !settings.hidden_chat.contains(&line.who)).collect();
    match gui.show(|ui| show(ui, &lines, FADE_SECONDS - chat.quiet_seconds, chat.draft.as_mut(), &mut chat.scrolled)) {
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

fn show(
    ui: &mut Ui,
    lines: &[&Line],
    opacity: f32,
    draft: Option<&mut String>,
    scrolled: &mut f32,
) -> Option<ChatAction> {
    let (inside, space) = (super::inside(ui), ui.space());
    let corner = inside.with_max_x(inside.left() + WIDTH).with_max_y(inside.bottom() + space.tight);
    ui.anchored(corner, Align2::LEFT_BOTTOM, |ui| {
        ui.scope(|ui| {
            ui.multiply_opacity(opacity.clamp(0.0, 1.0));
            if draft.is_some() {
                show_history(ui, lines, inside.height() * 0.4, scrolled);
            } else if opacity > 0.0 {
                // At rest it keeps below the street.
                show_log(ui, fit(ui, lines.iter().copied(), RESTING_HEIGHT), (0, 0));
            }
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

/// The page of the log that the arrows or the wheel have scrolled to.
fn show_history(ui: &mut Ui, lines: &[&Line], room: f32, scrolled: &mut f32) {
    let presses = f32::from(ui.take_nav(Nav::Up)) - f32::from(ui.take_nav(Nav::Down));
    let wheel = ui.input_mut(|input| {
        // The field would move its caret for them.
        input.consume_key(Modifiers::NONE, Key::ArrowUp);
        input.consume_key(Modifiers::NONE, Key::ArrowDown);
        input.smooth_scroll_delta.y
    });
    let furthest = lines.len() - fit(ui, lines.iter().rev().copied(), room).len();
    *scrolled = (*scrolled + presses * LINES_A_PRESS + wheel / WHEEL_A_LINE).clamp(0.0, furthest as f32);
    let newer = *scrolled as usize;
    let page = fit(ui, lines[newer..].iter().copied(), room);
    let older = lines.len() - newer - page.len();
    show_log(ui, page, (older, newer));
}

/// A line, ready to be drawn.
struct Entry {
    badge: Surface,
    who: Text,
    text: Text,
}

fn plate(ui: &Ui) -> Surface {
    Surface::dusk(ui).padding(ui.space().inset + 2.0, ui.space().gap - 1.0)
}

/// The first line, and as many after it as fit in `room`.
fn fit<'a>(ui: &Ui, lines: impl Iterator<Item = &'a Line>, mut room: f32) -> Vec<Entry> {
    let (p, space, easel) = (ui.palette(), ui.space(), Easel::new(ui));
    let mut entries = Vec::new();
    for line in lines {
        let who = Text::small(&line.who, line.tint.map_or(p.ink, color)).bold().wrap_at(WIDTH / 2.0);
        let (fill, padding) = if line.tint.is_some() { (Color32::TRANSPARENT, 0.0) } else { (p.button, space.tight) };
        let badge = Surface::plain(ui, fill).rounded(5.0).padding(padding, 0.0);
        let indent = easel.measure(&who).x + badge.margins().x + space.gap;
        let text = Text::small(&line.text, p.cream).wrap_at(WIDTH - plate(ui).margins().x - indent);
        room -= easel.measure(&text).y + space.tight;
        if room < 0.0 && !entries.is_empty() {
            break;
        }
        entries.push(Entry { badge, who, text });
    }
    entries
}

/// `entries` are newest first, with so many `older` and `newer` lines out of sight.
fn show_log(ui: &mut Ui, entries: Vec<Entry>, (older, newer): (usize, usize)) {
    let show_more = |ui: &mut Ui, nav: Nav, line, count: usize| {
        if count > 0 {
            let label = Text::small(say!(ui.words(), line, count = count), ui.palette().night_muted);
            ui.line(26.0, |ui| (ui.add(KeyCap(nav.key_cap(false))), ui.add(label)));
        }
    };
    if !entries.is_empty() {
        plate(ui).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = ui.space().tight;
            show_more(ui, Nav::Up, "chat-older", older);
            for Entry { badge, who, text } in entries.into_iter().rev() {
                ui.horizontal_top(|ui| (badge.hug(ui, |ui| ui.add(who)), ui.add(text)));
            }
            show_more(ui, Nav::Down, "chat-newer", newer);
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
