//! What a bakery's upgrades do, and what a route's steps are called.

use crate::content::{Words, say};
use crate::rules::bakery::Effect;
use crate::rules::catalog::Catalog;
use crate::rules::planner::{Batch, LumpState, StepKind};

impl Words {
    pub(in crate::client) fn bakery_effects(&self, catalog: &Catalog, upgrade: &str) -> String {
        let effects = catalog.bakery.upgrades.get(upgrade).into_iter().flat_map(|upgrade| &upgrade.effects);
        let phrase = |effect: &Effect| match effect {
            Effect::Multiply { target, by } => {
                say!(self, "effect-multiply", building = self.building(target), factor = *by)
            }
            Effect::Synergy { target, source, each } => {
                say!(
                    self,
                    "effect-synergy",
                    building = self.building(target),
                    percent = each * 100.0,
                    other = self.building(source)
                )
            }
            Effect::Global { percent } => say!(self, "effect-global", percent = *percent),
            Effect::Click { by } => say!(self, "effect-click", factor = *by),
            Effect::ClickShare { share } => say!(self, "effect-click-share", percent = share * 100.0),
            Effect::Fingers { by } if *by == 1.0 => self.get("effect-fingers"),
            Effect::Fingers { by } => say!(self, "effect-fingers-times", factor = *by),
        };
        effects.map(phrase).collect::<Vec<_>>().join(" ")
    }

    /// Its title, and what goes beside that: the price, the lumps spent, or the lumps in hand after a harvest.
    pub(in crate::client) fn route_batch(&self, batch: &Batch) -> (String, String) {
        let (last, more) = (batch.last(), batch.steps.len() - 1);
        match &last.kind {
            StepKind::Building { name, count, .. } => {
                let (building, first) = (self.building(name), count - more as u32);
                let line = if more == 0 { "step-build" } else { "step-builds" };
                (say!(self, line, building = building, first = first, count = *count), self.short(batch.price()))
            }
            StepKind::Upgrade { name, price } => {
                (say!(self, "step-upgrade", upgrade = self.bakery_upgrade(name)), self.short(*price))
            }
            StepKind::LevelUp { name, level } => {
                let from = level.saturating_sub(batch.steps.len() as u32);
                let title = say!(self, "step-level", building = self.building(name), from = from, to = *level);
                (title, say!(self, "lumps-count", count = batch.price()))
            }
            StepKind::Harvest { number } => {
                let held = last.lumps.as_ref().map_or(0, |lumps| lumps.available);
                let line = if more == 0 { "step-harvest" } else { "step-harvests" };
                let title = say!(self, line, first = number - more as u64, number = *number);
                (title, say!(self, "lumps-in-hand", count = held))
            }
        }
    }

    pub(in crate::client) fn lump_state(&self, lumps: &LumpState) -> String {
        let time = self.duration(lumps.unlock_time);
        let state = say!(self, "step-lumps", held = lumps.available, spent = lumps.spent, time = time);
        let levels = lumps.levels.iter().filter(|(_, level)| *level > 0);
        let levels: Vec<_> = levels.map(|(name, level)| format!("{} {level}", self.building(name))).collect();
        if levels.is_empty() {
            state
        } else {
            format!("{state} {}", say!(self, "step-levels", levels = levels.join(", ")))
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::content::Sources;

    #[test]
    fn upgrades_describe_themselves() {
        let content = Sources::default().load().unwrap();
        let description = |name| content.words(&["en"]).bakery_effects(&content, name);
        assert_eq!(description("Cursor tier 1"), "Cursor output ×2. Clicks ×2.");
        assert_eq!(description("Factory synergy"), "Grandma output ×2. Factory +0.333% per Grandma.");
        assert_eq!(description("Recipe 4"), "All buildings +2%.");
    }
}
