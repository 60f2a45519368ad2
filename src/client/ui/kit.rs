//! What every widget needs and no panel should have to pass along: the theme, the words, sprites, presses and sounds.
//!
//! It lives in egui's own memory, so a bare [`egui::Ui`] is enough to draw any panel.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;

use bevy_egui::egui::{self, Color32, Context, Id, Pos2};

use crate::client::art::Icons;
use crate::client::prelude::*;
use crate::content::{Content, Words};
use crate::rules::catalog::{Palette, Rgb, Spacing};

/// Animations start over this often, before seconds grow too large for an `f32` to count smoothly.
const CLOCK_WRAP_SECONDS: f64 = 3600.0;

pub(in crate::client) fn color(Rgb([red, green, blue]): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub(in crate::client) struct Kit {
    pub palette: Palette<Color32>,
    /// In the player's language.
    pub content: Arc<Content>,
    pub words: Words,
    pub reduced_motion: bool,
    pub on_gamepad: bool,
    pub(super) icons: Icons,
    key_caps: BTreeMap<Action, String>,
}

impl Kit {
    pub(super) fn new(locale: &Locale, settings: &Settings, controls: &Controls, icons: &Icons) -> Self {
        Self {
            palette: locale.content.theme.colors.map(color),
            content: locale.content.clone(),
            words: Words::clone(locale),
            reduced_motion: settings.reduced_motion,
            on_gamepad: controls.on_gamepad,
            icons: icons.clone(),
            key_caps: Action::ALL.map(|action| (action, controls.key_cap(action, settings).to_owned())).into(),
        }
    }

    pub(super) fn install(self, context: &Context) {
        context.data_mut(|data| data.insert_temp(Id::NULL, Arc::new(self)));
    }

    /// The key or button that does `action`.
    pub fn key_for(&self, action: Action) -> &str {
        &self.key_caps[&action]
    }

    /// Puts the player's own keys in place of the likes of `{hop}`.
    pub fn spell_out(&self, text: &str) -> String {
        self.key_caps.iter().fold(text.to_owned(), |text, (action, key)| {
            if text.contains(action.placeholder()) {
                text.replace(action.placeholder(), &self.words.key(key))
            } else {
                text
            }
        })
    }
}

#[derive(Clone, Default)]
struct Cues(Vec<Cue>);

pub(super) fn take_cues(context: &Context) -> Vec<Cue> {
    context.data_mut(|data| data.remove_temp::<Cues>(Id::NULL)).unwrap_or_default().0
}

pub(in crate::client) trait KitAccess {
    fn kit(&self) -> Arc<Kit>;

    fn controls<R>(&self, read: impl FnOnce(&mut Controls) -> R) -> R;

    fn cue(&self, sound: &'static str);

    fn seconds(&self) -> f32;

    /// A place in the window, as [`Burst::on_screen`] counts it.
    fn burst_spot(&self, at: Pos2) -> Vec2;

    fn palette(&self) -> Palette<Color32> {
        self.kit().palette
    }

    fn words(&self) -> Words {
        self.kit().words.clone()
    }

    fn content(&self) -> Arc<Content> {
        self.kit().content.clone()
    }

    fn space(&self) -> Spacing {
        self.kit().content.theme.spacing
    }

    /// Like [`Self::seconds`], for decoration: it stands still under reduced motion.
    fn sway_seconds(&self) -> f32 {
        if self.kit().reduced_motion { 0.0 } else { self.seconds() }
    }

    /// Glides to `value`. `name` tells it from other things that glide.
    fn eased(&self, name: impl Hash + Debug, value: f32, seconds: f32) -> f32;

    fn take_key(&self, key: &str) -> bool {
        self.controls(|controls| controls.take_key(key))
    }

    fn take_action(&self, action: Action) -> bool {
        self.controls(|controls| controls.take(action))
    }

    fn take_nav(&self, nav: Nav) -> bool {
        self.controls(|controls| controls.take_nav(nav))
    }
}

impl KitAccess for Context {
    fn kit(&self) -> Arc<Kit> {
        self.data(|data| data.get_temp(Id::NULL)).expect("a kit is installed as each pass begins")
    }

    fn controls<R>(&self, read: impl FnOnce(&mut Controls) -> R) -> R {
        self.data_mut(|data| read(data.get_temp_mut_or_default(Id::NULL)))
    }

    fn cue(&self, sound: &'static str) {
        self.data_mut(|data| data.get_temp_mut_or_default::<Cues>(Id::NULL).0.push(Cue(sound)));
    }

    fn seconds(&self) -> f32 {
        (self.input(|input| input.time) % CLOCK_WRAP_SECONDS) as f32
    }

    fn eased(&self, name: impl Hash + Debug, value: f32, seconds: f32) -> f32 {
        self.animate_value_with_time(Id::new(name), value, seconds)
    }

    fn burst_spot(&self, at: Pos2) -> Vec2 {
        let egui::Vec2 { x, y } = at - super::scale::panel_area(self).min;
        Vec2::new(x, y)
    }
}
