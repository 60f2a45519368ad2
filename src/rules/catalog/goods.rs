//! What shops and machines sell.

use serde::{Deserialize, Serialize};

use super::Bonus;
use super::section::*;
use crate::rules::ids::GoodsId;
use crate::rules::script;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Goods {
    pub name: String,
    pub sprite: String,
    /// Shops sell at this price and buy back at a third of it.
    pub price: u16,
    #[serde(default)]
    pub about: String,
    /// How far above a slime's feet the sprite's origin is worn.
    #[serde(default)]
    pub lift: f32,
    /// For items only.
    #[serde(default)]
    pub effect: ItemEffect,
    /// What using an item runs, after its `effect`.
    #[serde(default)]
    pub effects: Vec<script::Effect>,
}

impl Goods {
    pub fn is_usable(&self) -> bool {
        self.effect != ItemEffect::Nothing || !self.effects.is_empty()
    }
}

#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum ItemEffect {
    /// A keepsake: it can be sold but not used.
    #[default]
    Nothing,
    /// Flies its user to their saved spot.
    Wing,
    /// Shows those particles to the whole room.
    Burst(String),
    Bubbles,
    Points(u32),
    Gum(Gum),
    Boost {
        bonus: Bonus,
        percent: f64,
        seconds: f64,
    },
}

/// Factors on the movement figures, each from 0.1 to 4, for `seconds`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Gum {
    #[serde(default = "super::one")]
    pub jump: f32,
    #[serde(default = "super::one")]
    pub speed: f32,
    #[serde(default = "super::one")]
    pub gravity: f32,
    pub seconds: f32,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Vending {
    /// The original SO2 client assumes 10 for gum and 20 for soda.
    pub price: u16,
    /// Items and their weights; at least one weight is above 0.
    pub items: Vec<(GoodsId, f64)>,
}

pub(super) const SECTION: Section = Section {
    limits: &[
        ("tools", Keys(1, 255)),
        ("outfits|accessories|items|emotes", Keys(1, 65_535)),
        ("outfits|accessories|items|tools.*.name", Bytes(1, WIRE_TEXT)),
        ("outfits|accessories|items|tools.*.lift", PIXELS),
        ("items.*.effect.Gum.jump|speed|gravity", Between(0.1, 4.0)),
        ("items.*.effect.Gum|Boost.seconds", POSITIVE),
        ("items.*.effect.Boost.percent", FIGURE),
    ],
    references: &[
        ("outfits|accessories|items|tools.*.sprite", SPRITE),
        ("items.*.effect.Burst.0", PARTICLES),
        ("emotes.*", SPRITE),
    ],
    texts: &[("outfits|accessories|items|tools.*.name|about", Naming::Path)],
    ..Section::EMPTY
};
