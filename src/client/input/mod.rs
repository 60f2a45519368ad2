//! Keys and gamepads, as game actions and menu moves.
//!
//! A key is known by the character that it types, not by where it sits, so a hint is true on every layout.

mod actions;

use std::collections::HashMap;

use bevy::input::InputSystems;
use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};

pub(super) use self::actions::{Action, Nav};
use super::prelude::*;

const STICK_THRESHOLD: f32 = 0.5;
/// Seconds before a held direction repeats in a menu, and between repeats.
const REPEAT: (f32, f32) = (0.4, 0.12);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Controls>().add_systems(PreUpdate, (read_keyboard, read_gamepads).chain().after(InputSystems));
}

/// One press can mean several things. Whoever acts on it takes it whole, so it never does two.
#[derive(Clone, Default)]
struct Press {
    key: Option<String>,
    action: Option<Action>,
    navs: Vec<Nav>,
}

#[derive(Resource, Clone, Default)]
pub(super) struct Controls {
    presses: Vec<Press>,
    held_keys: HashMap<KeyCode, Action>,
    held_on_pads: Vec<Action>,
    /// Whether a gamepad was touched more recently than the keyboard.
    pub on_gamepad: bool,
    /// While a text field has the keyboard, only Enter, Tab, Esc, Up and Down get through.
    pub typing: bool,
}

impl Controls {
    /// A tap that began and ended within this frame counts as held for it.
    pub fn is_held(&self, action: Action) -> bool {
        let tapped = self.presses.iter().filter_map(|press| press.action.as_ref());
        self.held_keys.values().chain(&self.held_on_pads).chain(tapped).any(|held| *held == action)
    }

    pub fn take(&mut self, action: Action) -> bool {
        self.take_press(|press| press.action == Some(action)).is_some()
    }

    pub fn take_nav(&mut self, nav: Nav) -> bool {
        self.take_press(|press| press.navs.contains(&nav)).is_some()
    }

    /// Acts as if `nav` had been pressed this frame.
    pub fn press(&mut self, nav: Nav) {
        self.presses.push(Press { navs: vec![nav], ..default() });
    }

    pub fn take_key(&mut self, key: &str) -> bool {
        self.take_press(|press| press.key.as_deref() == Some(key)).is_some()
    }

    pub fn take_any_key(&mut self) -> Option<String> {
        self.take_press(|press| press.key.is_some())?.key
    }

    /// Any key or button, but not the repeats of one that is held.
    pub fn take_any(&mut self) -> bool {
        std::mem::take(&mut self.presses).iter().any(|press| press.key.is_some() || self.on_gamepad)
    }

    fn take_press(&mut self, wanted: impl Fn(&Press) -> bool) -> Option<Press> {
        self.presses.iter().position(wanted).map(|index| self.presses.remove(index))
    }

    /// What to print on a key cap for `action`.
    pub fn key_cap<'a>(&self, action: Action, settings: &'a Settings) -> &'a str {
        match (self.on_gamepad, action.button()) {
            (false, _) => settings.key(action),
            (true, Some((_, name))) => name,
            (true, None) => "Start",
        }
    }
}

fn key_name(event: &KeyboardInput) -> Option<String> {
    let place = format!("{:?}", event.key_code);
    // Some layouts need Shift for digits, and keyboards for other alphabets also bear the Latin letters.
    if let Some(digit) = place.strip_prefix("Digit") {
        return Some(digit.to_owned());
    }
    Some(match &event.logical_key {
        Key::Character(text) if text == " " => "Space".into(),
        Key::Character(text) if text.chars().all(|letter| letter < '\u{250}') => text.to_uppercase(),
        Key::Character(text) => place.strip_prefix("Key").map_or_else(|| text.to_uppercase(), str::to_owned),
        Key::Escape => "Esc".into(),
        Key::Dead(_) | Key::Unidentified(_) => return None,
        named => format!("{named:?}").trim_start_matches("Arrow").to_owned(),
    })
}

fn read_keyboard(
    mut events: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    (keys, settings): (Res<ButtonInput<KeyCode>>, Res<Settings>),
    mut controls: ResMut<Controls>,
) {
    controls.presses.clear();
    if focus_lost.read().count() > 0 || controls.typing {
        controls.held_keys.clear();
    }
    for event in events.read() {
        if !event.state.is_pressed() {
            controls.held_keys.remove(&event.key_code);
            continue;
        }
        let Some(key) = key_name(event) else { continue };
        let navs = match (key.as_str(), event.repeat, controls.typing) {
            ("Up", ..) => vec![Nav::Up],
            ("Down", ..) => vec![Nav::Down],
            ("Left", _, false) => vec![Nav::Left],
            ("Right", _, false) => vec![Nav::Right],
            ("Enter", false, _) | ("Space", false, false) => vec![Nav::Confirm],
            ("Esc", false, _) => vec![Nav::Cancel, Nav::Menu],
            ("Tab", false, _) if keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]) => vec![Nav::PreviousTab],
            ("Tab", false, _) => vec![Nav::NextTab],
            _ => Vec::new(),
        };
        let key = (!event.repeat && !controls.typing).then_some(key);
        let action = key.as_deref().and_then(|key| {
            let bound = Action::ALL.into_iter().find(|action| settings.key(*action) == key);
            bound.or_else(|| Action::ALL.into_iter().find(|action| action.arrow() == Some(key)))
        });
        controls.held_keys.extend(action.map(|action| (event.key_code, action)));
        controls.presses.push(Press { key, action, navs });
        controls.on_gamepad = false;
    }
}

fn read_gamepads(
    pads: Query<&Gamepad>,
    windows: Query<&Window>,
    time: Res<Time>,
    mut leaning: Local<Option<(Nav, f32)>>,
    mut controls: ResMut<Controls>,
) {
    // Unlike keys, a gamepad's presses reach every program that listens.
    let is_focused = windows.iter().any(|window| window.focused);
    let pads = || pads.iter().filter(|_| is_focused);
    let before = controls.presses.len();
    let tilt: Vec2 = pads().map(|pad| pad.left_stick() + pad.dpad()).sum();
    let moves = [(-tilt.x, Action::Left), (tilt.x, Action::Right), (-tilt.y, Action::Duck)];
    // Like the keys, a pad that scrolls the chat must not move the slime too.
    let is_playing = !controls.typing;
    controls.held_on_pads =
        moves.into_iter().filter(|(by, _)| is_playing && *by > STICK_THRESHOLD).map(|(_, action)| action).collect();

    let directions = [(tilt.y, Nav::Up), (-tilt.y, Nav::Down), (-tilt.x, Nav::Left), (tilt.x, Nav::Right)];
    let direction = directions.into_iter().find(|(by, _)| *by > STICK_THRESHOLD).map(|(_, nav)| nav);
    *leaning = direction.map(|nav| {
        let wait = leaning.filter(|(before, _)| *before == nav).map(|(_, wait)| wait - time.delta_secs());
        if wait.is_none_or(|wait| wait <= 0.0) {
            controls.press(nav);
        }
        (nav, wait.map_or(REPEAT.0, |wait| if wait <= 0.0 { REPEAT.1 } else { wait }))
    });

    for &button in pads().flat_map(Gamepad::get_just_pressed) {
        let action = Action::ALL.into_iter().find(|action| action.button().is_some_and(|(bound, _)| bound == button));
        let navs = match button {
            GamepadButton::South => vec![Nav::Confirm],
            GamepadButton::East => vec![Nav::Cancel],
            GamepadButton::Start => vec![Nav::Menu, Nav::Cancel],
            GamepadButton::RightTrigger => vec![Nav::NextTab],
            GamepadButton::LeftTrigger => vec![Nav::PreviousTab],
            _ => Vec::new(),
        };
        controls.presses.push(Press { key: None, action: action.filter(|_| is_playing), navs });
    }
    controls.on_gamepad |= controls.presses.len() > before;
}
