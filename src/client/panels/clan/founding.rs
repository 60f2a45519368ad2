//! For a slime in no clan: what founding one takes, and an invitation to answer.

use super::{ClanAction, show_banner};
use crate::client::model::Banner;
use crate::client::ui::prelude::*;
use crate::rules::clan::{NAME_LENGTH, is_fit_name};
use crate::rules::ids::Kind;

pub(super) fn show(
    ui: &mut Ui,
    me: &Me,
    invitation: Option<&(String, String)>,
    name: &mut String,
) -> Option<ClanAction> {
    let (p, words, content, mut action) = (ui.palette(), ui.words(), ui.content(), None);
    let ([mut side, mut form], rules) = (ui.split([Width::Fixed(320.0), Width::Rest]), &content.clans);
    Surface::inset(&side).fill(&mut side, |ui| {
        let shown = invitation.map_or(name.trim(), |(_, clan)| clan);
        let shown = if shown.is_empty() { words.get("clan-unnamed") } else { shown.to_owned() };
        let [inner, outer] = [content.theme.colors.mint, content.theme.colors.title];
        show_banner(ui, &Banner { name: shown, inner, outer }, 200.0);
        let Some((inviter, clan)) = invitation else {
            ui.add(Text::body(say!(words, "clan-about", friends = rules.places), p.muted).center());
            return;
        };
        ui.add(Text::body(say!(words, "clan-invites", name = inviter, clan = clan), p.ink).center());
        ui.footer(|ui| {
            let accepts = Button::new(words.get("clan-accept")).height(50.0).start(true).pressed(ui);
            let declines = Button::new(words.get("clan-decline")).face(p.parchment).pressed(ui);
            action = (accepts || declines).then_some(ClanAction::Answer { accepts });
        });
    });
    let mut needs = form.footer(|ui| {
        let is_entered = Field::new(name, words.get("clan-name"), *NAME_LENGTH.end()).entered(ui);
        let can_pay = rules.fee(&me.bag).is_some() && me.points() >= rules.price;
        let refusal = [(!can_pay, "clan-cannot-pay"), (!is_fit_name(name.trim()), "clan-name-rule")];
        let refusal = refusal.into_iter().find_map(|(is_so, line)| is_so.then(|| words.get(line)));
        if Button::new(words.get("clan-found")).height(54.0).unless(refusal).triggered(is_entered).pressed(ui) {
            action = Some(ClanAction::Found);
        }
    });
    needs.add(Text::heading(words.get("clan-needs"), p.ink));
    let points = ("coin", say!(words, "clan-price", points = rules.price), String::new(), me.points() >= rules.price);
    let proofs = rules.proofs.iter().map(|&proof| {
        let (title, sprite) = words.goods(&content, Kind::Item, proof);
        (sprite, title, words.blurb(&content, Kind::Item, proof), me.bag.items.contains(&proof))
    });
    Scroll::new("needs").show(&mut needs, |ui| {
        for (sprite, title, about, is_held) in [points].into_iter().chain(proofs) {
            Row::new(if is_held { RowKind::Complete } else { RowKind::Locked }, 76.0).show(ui, |ui| {
                ui.add(Icon::new(sprite, 48.0));
                ui.line_end(|ui| {
                    ui.add(Icon::new(if is_held { "tick" } else { "padlock" }, 28.0));
                    ui.column(|ui| {
                        ui.add(Text::strong(title, p.ink));
                        (!about.is_empty()).then(|| ui.add(Text::small(about, p.muted)));
                    });
                });
            });
        }
    });
    action
}
