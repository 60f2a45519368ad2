//! What the blacksmith's table must keep to.

use super::Catalog;
use super::section::*;

pub(super) const SECTION: Section = Section {
    limits: &[
        ("blacksmith.discovery.chance|per_rank", FRACTION),
        ("blacksmith.levels", Count(1, 30)),
        ("blacksmith.levels", Keys(1, 30)),
        ("blacksmith.levels.*.chance", PERCENT),
        ("blacksmith.levels.*.price", Between(1.0, 10_000.0)),
        ("blacksmith.**", FIGURE),
    ],
    flaws,
    ..Section::EMPTY
};

fn flaws(catalog: &Catalog) -> Vec<Flaw> {
    let levels = &catalog.blacksmith.levels;
    let gap = levels.keys().find(|level| **level > 1 && !levels.contains_key(&(**level - 1))).map(|level| {
        let hint = format!("levels count from 1 without a gap, so add level {}", level - 1);
        Flaw::error(&[&"blacksmith", &"levels", level], format!("level {level} has no level before it"), hint)
    });
    let hopeless = levels.iter().filter(|(_, step)| step.chance == 0.0).map(|(level, _)| {
        let message = format!("level {level} can never be reached");
        Flaw::warning(&[&"blacksmith", &"levels", level, &"chance"], message, "give it a chance above 0")
    });
    gap.into_iter().chain(hopeless).collect()
}
