//! Short news that slides in at the right, and the banner of a broken mod.

use super::MARGIN;
use super::goals::{CARD_WIDTH, CardsBottom};
use crate::client::scene::Face;
use crate::client::session::mods::ContentReport;
use crate::client::ui::prelude::*;
use crate::rules::catalog::Rarity;
use crate::rules::catalog::Rgb;

const SECONDS: f32 = 4.5;
const SHOWN: usize = 3;
/// The oldest waiting news is dropped beyond this.
const WAITING: usize = 12;
const REPORT_LINES: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toasts>()
        .add_observer(queue)
        .add_systems(DrawUi, (draw_toasts, draw_report).in_set(UiSystems::Overlay));
}

#[derive(Event, Clone, PartialEq)]
pub(in crate::client) struct Toast {
    pub sprite: String,
    pub title: String,
    /// May name keys, as in `{bag}`.
    pub detail: String,
    pub rarity: Option<Rarity>,
}

impl Toast {
    pub fn new(sprite: impl Into<String>, title: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { sprite: sprite.into(), title: title.into(), detail: detail.into(), rarity: None }
    }

    /// One sentence on why something did not happen.
    pub fn warning(reason: impl Into<String>) -> Self {
        Self::new("", "", reason)
    }

    pub fn town_only() -> Self {
        Self::warning("This is a plain SO2 server, which has the town only.")
    }

    fn is_warning(&self) -> bool {
        self.title.is_empty()
    }
}

/// Each with the seconds for which it has been shown.
#[derive(Resource, Default)]
struct Toasts(Vec<(Toast, f32)>);

fn queue(toast: On<Toast>, mut toasts: ResMut<Toasts>, mut cues: MessageWriter<Cue>) {
    toasts.0.retain(|(other, _)| other != toast.event());
    if toasts.0.len() >= WAITING {
        toasts.0.remove(SHOWN);
    }
    // A warning answers something that the player just did, so it does not wait its turn.
    let place = if toast.is_warning() { 0 } else { toasts.0.len() };
    toasts.0.insert(place, (toast.clone(), 0.0));
    cues.write_batch(toast.is_warning().then_some(Cue("refuse")));
}

fn draw_toasts(
    mut c: Canvas,
    mut toasts: ResMut<Toasts>,
    cards: Res<CardsBottom>,
    (panel, screen): (Res<State<Panel>>, Res<State<Screen>>),
) {
    let (window, p) = (c.begin_hud("toasts"), c.palette());
    // Over a panel there is room for one, in the corner that panels leave clear.
    let (mut top, room) = match (**screen, **panel) {
        (Screen::Playing, Panel::Closed) => (cards.0.max(MARGIN), SHOWN),
        (_, Panel::Blacksmith) => (window.center().y - 110.0, 1),
        _ => (window.bottom() - 66.0, 1),
    };
    let haste = if toasts.0.len() > room { 2.0 } else { 1.0 };
    for (toast, age) in toasts.0.iter_mut().take(room) {
        *age += haste * c.time.delta_secs().min(0.25);
        let presence = (*age / 0.2).min((SECONDS - *age) / 0.3).clamp(0.0, 1.0);
        let slide = if c.settings.reduced_motion { 0.0 } else { 14.0 * (1.0 - presence).powi(2) };
        let left = if room == 1 { 8.0 + slide } else { window.right() - MARGIN - CARD_WIDTH + slide };
        let (card, accent) = (
            rect(left, top, CARD_WIDTH, 62),
            toast.rarity.map_or(if toast.is_warning() { p.night_warning } else { p.button }, |rarity| p.rarity(rarity)),
        );
        c.fade(presence);
        c.shadow(card, 16, 4.0);
        c.plate(card, 16, p.night, accent);
        let (tile, text) = (rect(card.left() + 9.0, card.top() + 9.0, 44, 44), card.left() + 62.0);
        c.fill(tile, 10, p.night_selected);
        let detail = c.controls.spell_out(&toast.detail, &c.settings);
        if toast.is_warning() {
            c.slime(tile.center_bottom() - vec2(0.0, 6.0), 0.78, Rgb([196, 160, 255]), default(), Face::Sad);
            c.text(text, card.center().y, body(13, p.cream).wrap(210, 3), detail);
        } else {
            c.icon(&toast.sprite, tile.shrink(4.0));
            let word = toast.rarity.map_or(0.0, |rarity| {
                c.text(
                    card.right() - 12.0,
                    card.top() + 19.0,
                    bold(11, accent).right(),
                    format!("{rarity:?}").to_uppercase(),
                ) + 6.0
            });
            c.text(text, card.top() + 18.0, bold(15, accent).fit(210.0 - word), &toast.title);
            c.text(text, card.top() + 42.0, body(12, p.cream).wrap(210, 2), detail);
        }
        top += 70.0;
    }
    toasts.0.retain(|(_, age)| *age < SECONDS);
}

fn draw_report(mut c: Canvas, report: Res<ContentReport>, panel: Res<State<Panel>>) {
    if report.0.is_empty() || **panel != Panel::Closed {
        return;
    }
    c.begin_screen("report");
    let (p, lines) = (c.palette(), report.0.lines().take(REPORT_LINES).collect::<Vec<_>>());
    let card = rect(16, 150, 720, 56.0 + 19.0 * lines.len() as f32);
    c.plate(card, 16, p.night, p.night_warning);
    c.text(32, 174, bold(16, p.night_warning), "A mod has an error, so the last good content is still in use");
    for (index, line) in lines.into_iter().enumerate() {
        c.text(32, 202.0 + 19.0 * index as f32, body(13, p.cream).code().fit(688), line);
    }
}
