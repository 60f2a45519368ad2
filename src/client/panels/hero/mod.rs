//! The hero's four tabs, in one frame.

mod achievements;
mod prestige;
pub(super) mod sheet;
mod stats;

use crate::client::ui::prelude::*;

const TABS: [(Panel, (&str, &str)); 4] = [
    (Panel::Hero, ("gear_weapon", "Character")),
    (Panel::Prestige, ("prestige_gem", "Prestige")),
    (Panel::Stats, ("icon_clock", "Stats")),
    (Panel::Achievements, ("icon_trophy", "Achievements")),
];

/// Under the tabs.
const PAGE: Rect = Rect { min: pos2(108.0, 162.0), max: pos2(1172.0, 632.0) };

pub(super) fn plugin(app: &mut App) {
    Panel::Hero.draw_with(app, sheet::draw);
    Panel::Prestige.draw_with(app, prestige::draw);
    Panel::Stats.draw_with(app, stats::draw);
    Panel::Achievements.draw_with(app, achievements::draw);
}

fn begin(c: &mut Canvas, panel: Panel) {
    c.begin_panel("Your Hero", "gear_weapon", rect(90, 74, 1100, 574));
    c.usual_hints(Some("Page"));
    let mut tab = TABS.iter().position(|(other, _)| *other == panel).unwrap_or(0);
    if c.tabs(rect(108, 106, 1064, 46), &TABS.map(|(_, tab)| tab), &mut tab) {
        c.commands.trigger(TABS[tab].0.open());
    }
}
