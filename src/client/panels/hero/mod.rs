//! The hero's tabs, in one frame.

mod achievements;
mod breakdown;
mod calling;
mod gear;
mod perks;
mod prestige;
mod sheet;
mod skill;
mod stage;
mod stats;

use bevy::ecs::system::SystemParam;

use crate::client::ui::prelude::*;

const TABS: [(Panel, (&str, &str)); 6] = [
    (Panel::HERO, ("gear_weapon", "hero-character")),
    (Panel::BREAKDOWN, ("perk_xp", "hero-breakdown")),
    (Panel::CALLING, ("weapon_pan", "hero-calling")),
    (Panel::PRESTIGE, ("prestige_gem", "prestige-title")),
    (Panel::STATS, ("icon_clock", "stats-title")),
    (Panel::ACHIEVEMENTS, ("icon_trophy", "hero-achievements")),
];

impl Panel {
    pub(crate) const HERO: Self = Self::new("hero", |app| Self::HERO.draw_with(app, sheet::run))
        .with_shortcut(Action::Hero, "gear_weapon")
        .for_heroes();
    pub(crate) const BREAKDOWN: Self =
        Self::new("breakdown", |app| Self::BREAKDOWN.draw_with(app, breakdown::run)).for_heroes();
    pub(crate) const CALLING: Self =
        Self::new("calling", |app| Self::CALLING.draw_with(app, calling::run)).for_heroes();
    pub(crate) const PRESTIGE: Self = Self::new("prestige", prestige::plugin).for_heroes();
    pub(crate) const STATS: Self = Self::new("stats", |app| Self::STATS.draw_with(app, stats::run)).for_heroes();
    pub(crate) const ACHIEVEMENTS: Self =
        Self::new("achievements", |app| Self::ACHIEVEMENTS.draw_with(app, achievements::run)).for_heroes();
}

/// How a tab's system draws its page.
#[derive(SystemParam)]
struct Pages<'w, 's> {
    gui: Gui<'w>,
    session: Option<Res<'w, Session>>,
    commands: Commands<'w, 's>,
}

impl Pages<'_, '_> {
    /// Such a server has no callings, perks, locks or spares.
    fn is_first_release(&self) -> bool {
        self.session.as_ref().is_some_and(|session| !session.is_newer_world())
    }

    fn open(&mut self, panel: Panel) {
        self.commands.trigger(panel.open());
    }

    /// Shows `page` under the tabs, and turns to another if the player asks.
    fn show<R>(&mut self, panel: Panel, page: impl FnOnce(&mut Ui) -> R) -> R {
        let tabs: Vec<_> =
            TABS.into_iter().filter(|(tab, _)| *tab != Panel::CALLING || !self.is_first_release()).collect();
        let chosen = tabs.iter().position(|(tab, _)| *tab == panel).unwrap_or(0);
        let (turned, result) = self.gui.show(|ui| {
            let dialog = Dialog::new(ui.words().get("hero-title"), "gear_weapon", 1160.0).height(586.0);
            dialog.usual_hints(ui, Some("hero-hint-tabs")).show(ui, |ui| {
                let turned = Tabs::new(ui, tabs.iter().map(|(_, tab)| *tab), chosen).show(ui);
                (turned, page(ui))
            })
        });
        if let Some(tab) = turned {
            self.open(tabs[tab].0);
        }
        result
    }
}
