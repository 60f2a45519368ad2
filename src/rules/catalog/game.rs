//! How a world and its players begin.

use serde::Deserialize;

use super::section::*;
use super::{Rgb, Spot, Vending};
use crate::rules::ids::GoodsId;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Game {
    /// Shown at login; at most 255 bytes.
    pub greeting: String,
    /// Where new players start, and where the free way home leads.
    pub home: Spot,
    /// Real minutes in a town day; above 0.
    pub day_minutes: f64,
    /// The hour, from 0 up to 24, at which a new world starts.
    pub first_hour: f64,
    /// What a new slime wears and carries. At most 9 of each kind, and 5 emotes.
    pub outfit: GoodsId,
    pub accessories: Vec<GoodsId>,
    pub items: Vec<GoodsId>,
    pub emotes: Vec<u8>,
    /// The colours that a player can choose from; at least one.
    pub tints: Vec<Rgb>,
    pub gum: Vending,
    pub soda: Vending,
    /// Town hours between changes of song.
    pub music_cooldown_hours: f64,
    pub sandbox: Sandbox,
}

/// What a sandbox player is given.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sandbox {
    pub points: u32,
    pub ranks: u32,
    /// From 0 up to 24.
    pub first_hour: f64,
}

pub(super) const SECTION: Section = Section {
    limits: &[
        ("game.greeting", Bytes(0, WIRE_TEXT)),
        ("game.day_minutes", Between(0.01, 1e6)),
        ("game.first_hour", HOUR),
        ("game.sandbox.first_hour", HOUR),
        ("game.accessories|items", Count(0, 9)),
        ("game.emotes", Count(0, 5)),
        ("game.tints", NOT_EMPTY),
        ("game.gum|soda.items.*.1", FIGURE),
        ("game.music_cooldown_hours", FIGURE),
        ("movement.duck_drag", Between(1.0, 1000.0)),
        ("movement.*", Above(0.0, 1000.0)),
    ],
    references: &[
        ("game.home.room", ROOM),
        ("game.outfit", Entry("outfits", "outfit")),
        ("game.accessories.*", Entry("accessories", "accessory")),
        ("game.items.*", ITEM),
        ("game.emotes.*", Entry("emotes", "emote")),
        ("game.gum|soda.items.*.0", ITEM),
    ],
    texts: &[("game.greeting", Naming::Path)],
    ..Section::EMPTY
};
