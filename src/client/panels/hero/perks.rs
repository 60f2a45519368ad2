//! The perks that the hero's best rank has earned.

use super::calling::{CallingAction, CallingView};
use crate::client::ui::prelude::*;
use crate::rules::hero::Talent;

pub(super) fn show(ui: &mut Ui, view: &CallingView) -> Option<CallingAction> {
    let (p, words, content, mut action) = (ui.palette(), ui.words(), ui.content(), None);
    let (hero, rules) = (view.hero, &content.perks);
    let (offers, rank_of) = (hero.perk_offers(rules), |offer: u32| (offer + 1).saturating_mul(rules.every_ranks));
    ui.add(Text::heading(words.get("perk-title"), p.ink));
    // Offers stop at a limit, far beyond any play.
    if rank_of(offers) > hero.best() {
        ui.add(Text::small(say!(words, "perk-next", rank = rank_of(offers)), p.muted));
    }
    Scroll::new("perks").show(ui, |ui| {
        ui.gaps(ui.space().tight);
        if offers == 0 {
            // A look at the first offer, as something to play for.
            rules.offer(0).for_each(|(_, perk)| _ = show_perk(ui, perk, RowKind::Locked, None));
        }
        // The newest is the likeliest to be open.
        for offer in (0..offers).rev() {
            let taken = hero.perk(offer, rules).map(|(id, _)| id);
            let (line, ink) = if taken.is_some() { ("perk-rank", p.title) } else { ("perk-rank-open", p.warning) };
            ui.add(Text::small(say!(words, line, rank = rank_of(offer)), ink).bold());
            for (id, perk) in rules.offer(offer) {
                let price = hero.perk_price(offer, id, rules).unwrap_or(0);
                let button = match taken {
                    Some(taken) if taken == id => None,
                    Some(_) => {
                        let swap = Button::new(say!(words, "perk-swap", price = price)).icon("coin").face(p.parchment);
                        Some(swap.unless(view.out_of_town(&words)).unless(words.shortfall(price, view.points)))
                    }
                    None => Some(Button::new(words.get("perk-take"))),
                };
                let kind = if button.is_some() { RowKind::Plain } else { RowKind::Complete };
                if show_perk(ui, perk, kind, button) {
                    action = Some(CallingAction::TakePerk { offer, perk: id.clone() });
                }
            }
            ui.add_space(ui.space().gap);
        }
    });
    action
}

/// Returns whether its button is pressed.
fn show_perk(ui: &mut Ui, perk: &Talent, kind: RowKind, button: Option<Button>) -> bool {
    let (p, words, mut is_pressed) = (ui.palette(), ui.words(), false);
    Row::new(kind, 52.0).show(ui, |ui| {
        ui.gaps(6.0);
        ui.add(Icon::new(&perk.sprite, 30.0));
        ui.line_end(|ui| {
            match button {
                Some(button) => is_pressed = button.height(34.0).pressed(ui),
                None => _ = ui.add(Icon::new(if kind == RowKind::Locked { "padlock" } else { "tick" }, 22.0)),
            }
            ui.column(|ui| {
                ui.add(Text::small(&perk.name, p.ink).bold());
                ui.add(Text::caption(words.talent(perk), p.muted));
            });
        });
    });
    is_pressed
}
