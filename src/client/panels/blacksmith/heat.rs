//! A slot's heat, as a meter that is full when a sure strike can be had.

use super::SmithyView;
use crate::client::ui::prelude::*;
use crate::rules::ids::Slot;

/// A slot's heat, and the price of the first risky level ahead of it.
struct Gauge {
    heat: u32,
    level: u8,
    price: u32,
}

impl Gauge {
    /// None on a server without heat, and for a slot with nothing left to risk.
    fn of(view: &SmithyView, slot: Slot) -> Option<Self> {
        let (table, heat) = (&view.loadout.catalog.blacksmith, view.heat(slot)?);
        (view.loadout.enhancement.level(slot)..table.max_level())
            .find_map(|from| table.heat_price(from).map(|price| Self { heat, level: from + 1, price }))
    }

    fn meter(&self, ui: &Ui) -> Meter {
        let p = ui.palette();
        let fill = if self.heat >= self.price { p.button } else { p.close };
        Meter::new(self.heat as f32 / self.price as f32, fill, 7.0).on_dark(p.night)
    }
}

/// In a slot's row.
pub(super) fn show(ui: &mut Ui, view: &SmithyView, slot: Slot) {
    let Some(gauge) = Gauge::of(view, slot) else { return };
    let meter = gauge.meter(ui);
    ui.line(13.0, |ui| {
        ui.gaps(3.0);
        ui.add(Icon::new("icon_heat", 13.0));
        ui.add(meter);
    });
}

/// Over the anvil, for the chosen slot and with its figures.
pub(super) fn paint(ui: &Ui, view: &SmithyView) {
    let Some(gauge) = Gauge::of(view, view.slot) else { return };
    let (easel, p, words) = (Easel::over_panel(ui), ui.palette(), ui.words());
    easel.icon("icon_heat", rect(226, 223, 28, 28));
    gauge.meter(ui).paint(&easel, rect(260, 230, 226, 14), &p);
    let line = say!(words, "smith-heat-gauge", heat = gauge.heat, level = gauge.level, price = gauge.price);
    easel.text(356, 266, Text::small(line, p.cream).center().wrap_at(620).halo(2, p.night));
}
