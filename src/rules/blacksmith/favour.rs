//! The smith's favour: an early errand, which is repaid with one free strike.

use serde::{Deserialize, Serialize};

use super::Enhancement;

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FavourRules {
    /// The level at which a hero is asked.
    pub level: u32,
    /// How many to defeat; at least 1.
    pub monsters: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Favour {
    #[default]
    Unasked,
    /// With the monsters still to defeat.
    Asked {
        left: u32,
    },
    Owed,
    Repaid,
}

impl Favour {
    /// Asks a hero whose turn has come. A favour lapses once no slot is left at +0 to repay it on.
    pub fn reviewed(self, rules: FavourRules, hero_level: u32, enhancement: &Enhancement) -> Self {
        let has_bare_slot = enhancement.levels.contains(&0);
        match self {
            Self::Unasked if has_bare_slot && !enhancement.discovered && hero_level >= rules.level => {
                Self::Asked { left: rules.monsters }
            }
            Self::Asked { .. } | Self::Owed if !has_bare_slot => Self::Repaid,
            _ => self,
        }
    }

    pub fn after_victory(self) -> Self {
        match self {
            Self::Asked { left: 0 | 1 } => Self::Owed,
            Self::Asked { left } => Self::Asked { left: left - 1 },
            _ => self,
        }
    }

    /// Whether a strike on a slot at `level` is free and certain.
    pub fn pays_for(self, level: u8) -> bool {
        self == Self::Owed && level == 0
    }
}
