//! The hero's four tabs, in one frame.

mod achievements;
mod prestige;
mod sheet;
mod stats;

use crate::client::ui::prelude::*;

const TABS: [(Panel, (&str, &str)); 4] = [
    (Panel::HERO, ("gear_weapon", "hero-character")),
    (Panel::PRESTIGE, ("prestige_gem", "prestige-title")),
    (Panel::STATS, ("icon_clock", "stats-title")),
    (Panel::ACHIEVEMENTS, ("icon_trophy", "hero-achievements")),
];

impl Panel {
    pub(crate) const HERO: Self = Self::new("hero", |app| Self::HERO.draw_with(app, sheet::run))
        .with_shortcut(Action::Hero, "gear_weapon")
        .for_heroes();
    pub(crate) const PRESTIGE: Self = Self::new("prestige", prestige::plugin).for_heroes();
    pub(crate) const STATS: Self = Self::new("stats", |app| Self::STATS.draw_with(app, stats::run)).for_heroes();
    pub(crate) const ACHIEVEMENTS: Self =
        Self::new("achievements", |app| Self::ACHIEVEMENTS.draw_with(app, achievements::run)).for_heroes();
}

/// Shows `page` under the tabs. Returns the tab that the player turns to.
fn frame(ui: &mut Ui, panel: Panel, page: impl FnOnce(&mut Ui)) -> Option<Panel> {
    let dialog = Dialog::new(ui.words().get("hero-title"), "gear_weapon", 1160.0).height(586.0);
    dialog.usual_hints(ui, Some("hero-hint-tabs")).show(ui, |ui| {
        let tab = TABS.iter().position(|(other, _)| *other == panel).unwrap_or(0);
        let turned = Tabs::new(ui, TABS.map(|(_, tab)| tab), tab).show(ui);
        page(ui);
        turned.map(|tab| TABS[tab].0)
    })
}

/// Runs a page in its frame, and turns to another if the player asks.
fn with_tabs(gui: &mut Gui, commands: &mut Commands, panel: Panel, page: impl FnOnce(&mut Ui)) {
    if let Some(other) = gui.show(|ui| frame(ui, panel, page)) {
        commands.trigger(other.open());
    }
}
