//! Short news that slides in at the right.

use super::goals::CardsBottom;
use super::{CARD_WIDTH, MARGIN};
use crate::client::scene::Face;
use crate::client::session::Trouble;
use crate::client::ui::prelude::*;
use crate::rules::catalog::{Rarity, Rgb};
use crate::rules::text::plain;

const SECONDS: f32 = 4.5;
const SHOWN: usize = 3;
/// The oldest waiting news is dropped beyond this.
const WAITING: usize = 12;
/// The slime that brings bad news.
const MESSENGER: Rgb = Rgb([196, 160, 255]);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toasts>()
        .add_observer(queue)
        .add_systems(DrawUi, (drop_warnings.run_if(resource_added::<Trouble>), run).chain().in_set(UiSystems::Overlay));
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
        Self { sprite: sprite.into(), title: plain(&title.into()), detail: plain(&detail.into()), rarity: None }
    }

    /// One sentence on why something did not happen.
    pub fn warning(reason: impl Into<String>) -> Self {
        Self::new("", "", reason)
    }

    pub fn town_only(words: &Words) -> Self {
        Self::warning(words.get("news-town-only"))
    }

    fn is_warning(&self) -> bool {
        self.sprite.is_empty() && self.title.is_empty()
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

/// The refusal that ends a session is given in its dialog, and need not be given twice.
fn drop_warnings(mut toasts: ResMut<Toasts>) {
    toasts.0.retain(|(toast, _)| !toast.is_warning());
}

fn run(
    mut gui: Gui,
    mut toasts: ResMut<Toasts>,
    cards: Res<CardsBottom>,
    (panel, screen): (Res<State<Panel>>, Res<State<Screen>>),
) {
    let is_over_room = **screen == Screen::Playing && **panel == Panel::CLOSED;
    // Over a panel there is room for one, in the corner that panels leave clear.
    let room = if is_over_room { SHOWN } else { 1 };
    let passed = gui.delta_seconds() * if toasts.0.len() > room { 2.0 } else { 1.0 };
    toasts.0.iter_mut().take(room).for_each(|(_, age)| *age += passed);
    toasts.0.retain(|(_, age)| *age < SECONDS);
    gui.show(|ui| {
        let window = ui.viewport_rect();
        let (left, top, anchor) = match **panel {
            _ if is_over_room => (window.right() - MARGIN - CARD_WIDTH, cards.0.max(MARGIN), Align2::LEFT_TOP),
            panel if panel == Panel::BLACKSMITH => (8.0, window.center().y - 110.0, Align2::LEFT_TOP),
            panel if panel == Panel::TALK => (window.right() - MARGIN - CARD_WIDTH, MARGIN, Align2::LEFT_TOP),
            panel if panel == Panel::EDITOR => (window.right() - MARGIN - CARD_WIDTH, 132.0, Align2::LEFT_TOP),
            _ => (8.0, 0.0, Align2::LEFT_BOTTOM),
        };
        ui.anchored(rect(left, top, CARD_WIDTH, window.bottom() - top - 4.0), anchor, |ui| {
            toasts.0.iter().take(room).for_each(|(toast, age)| _ = ui.scope(|ui| show(ui, toast, *age)));
        });
    });
}

fn show(ui: &mut Ui, toast: &Toast, age: f32) {
    let (p, kit) = (ui.palette(), ui.kit());
    let presence = (age / 0.2).min((SECONDS - age) / 0.3).clamp(0.0, 1.0);
    let slide = if kit.reduced_motion { 0.0 } else { 14.0 * (1.0 - presence).powi(2) };
    let usual = if toast.is_warning() { p.night_warning } else { p.button };
    let accent = toast.rarity.map_or(usual, |rarity| p.rarity(rarity));
    ui.multiply_opacity(presence);
    ui.slid(vec2(slide, 0.0), |ui| {
        Surface::outlined(ui, p.night, accent).floating(ui).padding(9.0, 9.0).show(ui, |ui| {
            ui.line(44.0, |ui| {
                let sad = Icon::slime(MESSENGER, default(), Face::Sad, 44.0);
                ui.add(if toast.is_warning() { sad } else { Icon::new(&toast.sprite, 44.0) }.in_slot(p.night_selected));
                ui.column(|ui| {
                    let title = Text::body(&toast.title, accent).bold();
                    match toast.rarity {
                        Some(rarity) => ui.pair(title, Text::caption(kit.words.rarity(rarity), accent).bold()),
                        None if toast.title.is_empty() => {}
                        None => _ = ui.add(title),
                    }
                    ui.add(Text::small(kit.spell_out(&toast.detail), p.cream));
                });
            });
        });
    });
}
