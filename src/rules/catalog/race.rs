//! Races against the clock.

use serde::Deserialize;

use super::Catalog;
use super::section::*;
use crate::rules::ids::RoomId;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Race {
    pub name: String,
    pub room: RoomId,
    /// The x at which the runner starts, on the ground.
    pub start: f32,
    /// Passed in order; at least one.
    pub checkpoints: Vec<(f32, f32)>,
    /// The times to beat, fastest first and none above 120 s. Each medal pays its prize once.
    pub gold: Medal,
    pub silver: Medal,
    pub bronze: Medal,
    /// For the first medal-winning run of each town day.
    pub daily_prize: u32,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Medal {
    pub seconds: f64,
    pub prize: u32,
}

pub(super) const SECTION: Section = Section {
    limits: &[
        ("races", Count(0, MANY)),
        ("races.*.checkpoints", Count(1, 255)),
        ("races.*.checkpoints.*.*", PIXELS),
        ("races.*.gold|silver|bronze.seconds", Above(0.0, 120.0)),
    ],
    references: &[("races.*.room", ROOM)],
    texts: &[("races.*.name", Naming::Path)],
    flaws,
};

fn flaws(catalog: &Catalog) -> Vec<Flaw> {
    let mut flaws = Vec::new();
    for (id, race) in &catalog.races {
        let medals = [("gold", race.gold), ("silver", race.silver), ("bronze", race.bronze)];
        for &[(better, fast), (worse, slow)] in medals.array_windows() {
            if fast.seconds > slow.seconds {
                let message = format!("{better} is easier to win than {worse}");
                let flaw = Flaw::error(&[&"races", id], message, format!("give {better} the shorter time"));
                flaws.push(flaw.at(&[better, "seconds"]).at(&[worse, "seconds"]));
            }
        }
    }
    flaws
}
