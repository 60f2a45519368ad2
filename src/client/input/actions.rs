//! What a player can ask for, in the game and in a menu, and the usual key and button for each.

use bevy::input::gamepad::GamepadButton;
use serde::{Deserialize, Serialize};

use crate::rules::hero::SKILL_SLOTS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(in crate::client) enum Action {
    Left,
    Right,
    Hop,
    Duck,
    Use,
    Chat,
    Hero,
    Bag,
    Bakery,
    Blacksmith,
    Haven,
    Map,
    Players,
    Skill1,
    Skill2,
    Skill3,
    Quests,
}

impl Action {
    pub const ALL: [Self; 17] = {
        use Action::*;
        [
            Left, Right, Hop, Duck, Use, Skill1, Skill2, Skill3, Chat, Hero, Bag, Quests, Bakery, Blacksmith, Haven,
            Map, Players,
        ]
    };
    pub const SKILLS: [Self; SKILL_SLOTS] = [Self::Skill1, Self::Skill2, Self::Skill3];

    /// The line that names it, its placeholder in content, and its default key.
    fn facts(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Left => ("action-left", "{left}", "A"),
            Self::Right => ("action-right", "{right}", "D"),
            Self::Hop => ("action-hop", "{hop}", "Space"),
            Self::Duck => ("action-duck", "{duck}", "S"),
            Self::Use => ("action-use", "{action}", "E"),
            Self::Chat => ("action-chat", "{chat}", "Enter"),
            Self::Hero => ("action-hero", "{hero}", "C"),
            Self::Bag => ("action-bag", "{bag}", "I"),
            Self::Quests => ("action-quests", "{quests}", "J"),
            Self::Bakery => ("action-bakery", "{bakery}", "K"),
            Self::Blacksmith => ("action-blacksmith", "{blacksmith}", "B"),
            Self::Haven => ("action-haven", "{haven}", "H"),
            Self::Map => ("action-map", "{map}", "M"),
            Self::Players => ("action-players", "{players}", "O"),
            Self::Skill1 => ("action-skill-1", "{first_skill}", "Q"),
            Self::Skill2 => ("action-skill-2", "{second_skill}", "R"),
            Self::Skill3 => ("action-skill-3", "{third_skill}", "F"),
        }
    }

    pub fn line(self) -> &'static str {
        self.facts().0
    }

    /// Stands for its key in a text, until that is shown.
    pub fn placeholder(self) -> &'static str {
        self.facts().1
    }

    pub fn default_key(self) -> &'static str {
        self.facts().2
    }

    /// The arrows always work as well.
    pub(super) fn arrow(self) -> Option<&'static str> {
        [(Self::Left, "Left"), (Self::Right, "Right"), (Self::Hop, "Up"), (Self::Duck, "Down")]
            .into_iter()
            .find_map(|(action, arrow)| (action == self).then_some(arrow))
    }

    /// The pause menu leads to the panels that have no button.
    pub(super) fn button(self) -> Option<(GamepadButton, &'static str)> {
        Some(match self {
            Self::Left => (GamepadButton::DPadLeft, "Left"),
            Self::Right => (GamepadButton::DPadRight, "Right"),
            Self::Duck => (GamepadButton::DPadDown, "Down"),
            Self::Hop => (GamepadButton::South, "A"),
            Self::Use => (GamepadButton::West, "X"),
            Self::Hero => (GamepadButton::North, "Y"),
            Self::Bag => (GamepadButton::LeftTrigger2, "LT"),
            Self::Bakery => (GamepadButton::RightTrigger2, "RT"),
            Self::Map => (GamepadButton::Select, "Back"),
            Self::Skill1 => (GamepadButton::East, "B"),
            Self::Skill2 => (GamepadButton::LeftTrigger, "LB"),
            Self::Skill3 => (GamepadButton::RightTrigger, "RB"),
            Self::Chat => (GamepadButton::RightThumb, "RS"),
            Self::Quests | Self::Blacksmith | Self::Haven | Self::Players => return None,
        })
    }
}

/// A move in a menu. These keys cannot be rebound, so there is always a way to the settings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::client) enum Nav {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Cancel,
    NextTab,
    PreviousTab,
    Menu,
}

impl Nav {
    pub fn key_cap(self, on_gamepad: bool) -> &'static str {
        let (key, button) = match self {
            Self::Up => ("Up", "Up"),
            Self::Down => ("Down", "Down"),
            Self::Left => ("Left", "Left"),
            Self::Right => ("Right", "Right"),
            Self::Confirm => ("Enter", "A"),
            Self::Cancel => ("Esc", "B"),
            Self::NextTab | Self::PreviousTab => ("Tab", "RB"),
            Self::Menu => ("Esc", "Start"),
        };
        if on_gamepad { button } else { key }
    }
}
