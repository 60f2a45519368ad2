//! Treasures, which each player can take once, and the cages that switches open.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::catalog::Catalog;
use super::catalog::section::Flaw;
use super::ids::{GoodsId, Kind};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Treasure {
    pub kind: Kind,
    pub goods: GoodsId,
    pub x: f32,
    pub y: f32,
    /// The town hours between which it is there.
    #[serde(default)]
    pub hours: Option<(f64, f64)>,
    #[serde(default)]
    pub cage: Option<Cage>,
}

/// It is open while all of its switches have been pressed, by that many different slimes between them.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Cage {
    pub switches: Vec<u8>,
    pub slimes: usize,
}

impl Cage {
    /// `presses` holds the switches that each slime in the room has pressed.
    pub fn is_opened_by<'a>(&self, presses: impl Iterator<Item = &'a BTreeSet<u8>>) -> bool {
        let helpers: Vec<_> = presses.filter(|pressed| self.switches.iter().any(|it| pressed.contains(it))).collect();
        helpers.len() >= self.slimes && self.switches.iter().all(|it| helpers.iter().any(|by| by.contains(it)))
    }
}

pub(super) fn flaws(catalog: &Catalog) -> Vec<Flaw> {
    let mut flaws = Vec::new();
    for (room, site) in &catalog.sites {
        for (number, treasure) in &site.treasures {
            let subject: [&dyn std::fmt::Display; 4] = [&"sites", room, &"treasures", number];
            if treasure.kind == Kind::Tool {
                flaws.push(Flaw::error(&subject, "a tool cannot be a treasure", "use `Outfit`, `Accessory` or `Item`"));
            } else if catalog.goods(treasure.kind, treasure.goods).is_none() {
                let message = format!("there is no {:?} {}", treasure.kind, treasure.goods);
                flaws.push(Flaw::warning(&subject, message, "add it, or choose other goods").at(&["goods"]));
            }
            let switches = treasure.cage.iter().flat_map(|cage| &cage.switches);
            for missing in switches.filter(|switch| !site.switches.contains_key(switch)) {
                let message = format!("room {room} has no switch {missing}");
                flaws.push(Flaw::error(&subject, message, "add it to the site's `switches`").at(&["cage"]));
            }
        }
    }
    flaws
}
