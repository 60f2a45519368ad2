//! What the blacksmith's screen shows, what the player can do in it, and the bars above and below the forge.

use super::stage::STAGE;
use super::{Phase, confirm, menu, odds, stage};
use crate::client::ui::prelude::*;
use crate::rules::bag::Look;
use crate::rules::blacksmith::{Forge, Odds, Step};
use crate::rules::catalog::Rgb;
use crate::rules::hero::Loadout;
use crate::rules::ids::Slot;

const MENU_WIDTH: f32 = 548.0;

pub(super) struct SmithyView<'a> {
    pub phase: Phase,
    /// Since the phase began.
    pub ticks: f32,
    pub slot: Slot,
    pub loadout: Loadout<'a>,
    /// None on a first-release server, which has no heat, and where spending ranks weakens a hero.
    pub forge: Option<&'a Forge>,
    /// The level that the odds are for. None for a slot that is at its best.
    pub target: Option<u8>,
    pub odds: Option<&'a Odds>,
    pub tint: Rgb,
    pub look: Look,
}

impl SmithyView<'_> {
    pub fn level(&self) -> u8 {
        self.loadout.enhancement.level(self.slot)
    }

    pub fn heat(&self, slot: Slot) -> Option<u32> {
        self.forge.map(|forge| forge.heat[slot as usize])
    }

    pub fn is_free(&self, slot: Slot) -> bool {
        self.forge.is_some_and(|forge| forge.favour.pays_for(self.loadout.enhancement.level(slot)))
    }

    /// The terms of a slot's next ordinary strike.
    pub fn step(&self, slot: Slot) -> Option<Step> {
        let step = *self.loadout.catalog.blacksmith.step_from(self.loadout.enhancement.level(slot))?;
        Some(if self.is_free(slot) { Step { chance: 100.0, price: 0, ..step } } else { step })
    }
}

#[derive(Debug, PartialEq)]
pub(super) enum SmithyAction {
    Choose(Slot),
    /// Asks for the odds of so many levels past the next one.
    Aim {
        further: u8,
    },
    Ask,
    Strike,
    SureStrike,
    Back,
}

pub(super) fn show(ui: &mut Ui, view: &SmithyView) -> Option<SmithyAction> {
    // From the swing until its result has been seen, no key means anything else.
    let is_at_work = matches!(view.phase, Phase::Hammering | Phase::Result(_));
    let is_pressed = is_at_work && ui.controls(Controls::take_any);
    Modal::new(1.0).show(ui, |ui, _| {
        stage::paint(ui, view);
        let chosen = show_menu(ui, view);
        let is_clicked =
            is_at_work && Easel::new(ui).clicked(ui, ui.viewport_rect(), &ui.words().get("smith-continue"));
        match view.phase {
            Phase::Menu => chosen,
            Phase::Confirming => confirm::show(ui, view),
            Phase::Hammering => None,
            Phase::Result(_) => (is_pressed || is_clicked).then_some(SmithyAction::Back),
        }
    })
}

fn show_menu(ui: &mut Ui, view: &SmithyView) -> Option<SmithyAction> {
    let (p, room, stage) = (ui.palette(), ui.max_rect(), Easel::over_panel(ui).in_window(STAGE));
    for y in [stage.top() - 1.0, stage.bottom()] {
        Easel::new(ui).line(&[pos2(room.left(), y), pos2(room.right(), y)], 3, p.wood);
    }
    let bars = room.shrink2(vec2(22.0, 0.0));
    ui.anchored(bars.with_max_y(stage.top()), Align2::LEFT_CENTER, |ui| show_header(ui, view));
    let menu = stage.shrink(22.0).with_min_x(stage.right() - 22.0 - MENU_WIDTH);
    Dialog::paint_frame(ui, menu, 6.0, p.night);
    let (mut aimed, mut is_confirmed) = (None, false);
    let chosen = ui.anchored(menu.shrink(12.0), Align2::LEFT_TOP, |ui| {
        let mut list = ui.footer(|ui| aimed = odds::show(ui, view));
        menu::show(&mut list, view, &mut is_confirmed)
    });
    let is_asked = ui
        .anchored(bars.with_min_y(stage.bottom() + 2.0), Align2::LEFT_CENTER, |ui| show_footer(ui, view, is_confirmed));
    is_asked.then_some(SmithyAction::Ask).or(chosen.map(SmithyAction::Choose)).or(aimed)
}

fn show_header(ui: &mut Ui, view: &SmithyView) {
    let (p, words) = (ui.palette(), ui.words());
    ui.line(44.0, |ui| {
        ui.gaps(ui.space().inset);
        Easel::picture(ui, vec2(40.0, 44.0), "").sprite("hammer", pos2(8.0, 41.0), 0.95, 0.55, Color32::WHITE);
        ui.add(Text::title(words.get("smith-title"), p.cream));
        ui.line_end(|ui| {
            if Button::close(ui).pressed(ui) {
                ui.controls(|controls| controls.press(Nav::Cancel));
            }
            let balance = Text::heading(say!(words, "smith-balance", rank = view.loadout.hero.rank), p.ink);
            let plate = Surface::outlined(ui, p.cream, p.ink).rounded(20.0).padding(16.0, 0.0);
            plate.pill(ui, 41.0, |ui| ui.add(Amount::new("prestige_gem", balance)));
        });
    });
}

/// Returns whether the player asks to enhance. `is_confirmed` presses the button from the list.
fn show_footer(ui: &mut Ui, view: &SmithyView, is_confirmed: bool) -> bool {
    let (p, words, anvil) = (ui.palette(), ui.words(), view.loadout.enhancement);
    let button = match view.step(view.slot) {
        _ if view.is_free(view.slot) => Button::new(words.get("smith-enhance-free")),
        _ if !anvil.discovered => Button::new(words.get("smith-enhance")).unless(Some(words.get("smith-gift-only"))),
        Some(step) => Button::new(say!(words, "smith-enhance-for", price = step.price))
            .icon("prestige_gem")
            .unless(words.shortfall(step.price, view.loadout.hero.rank)),
        None => Button::new(words.get("smith-enhance")).unless(Some(words.get("smith-at-best"))),
    };
    ui.line(44.0, |ui| {
        ui.line_end(|ui| {
            let mut is_asked = false;
            let hints = match view.phase {
                Phase::Menu => {
                    is_asked = button.width(178.0).height(43.0).for_pointer_only().triggered(is_confirmed).pressed(ui);
                    vec![
                        Hint::navs(ui, &[Nav::Up, Nav::Down], "hint-select"),
                        Hint::navs(ui, &[Nav::Left, Nav::Right], "odds-hint"),
                        Hint::navs(ui, &[Nav::Cancel], "close"),
                        Hint::navs(ui, &[Nav::Confirm], "smith-enhance"),
                    ]
                }
                Phase::Result(_) => vec![Hint::keys([words.get("smith-any-key").as_str()], "smith-continue")],
                Phase::Confirming | Phase::Hammering => Vec::new(),
            };
            Hints(hints).show(ui);
            let (attempts, successes, failures) = (anvil.total_attempts, anvil.total_successes, anvil.total_failures);
            let record = say!(words, "smith-lifetime", attempts = attempts, successes = successes, failures = failures);
            ui.column(|ui| ui.add(Text::small(record, p.night_muted)));
            is_asked
        })
    })
}
