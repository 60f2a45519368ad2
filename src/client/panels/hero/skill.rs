//! A calling's skills, each with its key and its cooldown.

use crate::client::ui::prelude::*;
use crate::rules::hero::Calling;

/// `recharge` is the hero's stat, which shortens the cooldowns.
pub(super) fn show_all(ui: &mut Ui, calling: &Calling, recharge: f64) {
    let (p, kit) = (ui.palette(), ui.kit());
    ui.spacing_mut().item_spacing.y = ui.space().tight;
    for (id, action) in calling.skills.iter().zip(Action::SKILLS) {
        let Some(skill) = kit.content.skills.get(id) else { continue };
        let cooldown = say!(kit.words, "skill-cooldown", seconds = (10.0 * skill.cooldown / recharge).round() / 10.0);
        Surface::plain(ui, p.cream).rounded(10.0).padding(7.0, 5.0).show(ui, |ui| {
            ui.line(36.0, |ui| {
                ui.add(Icon::new(&skill.sprite, 34.0));
                ui.line_end(|ui| {
                    ui.add(KeyCap(kit.key_for(action)));
                    ui.column(|ui| {
                        ui.add(Text::small(&skill.name, p.ink).bold());
                        ui.add(Text::caption(cooldown, p.title).bold());
                    });
                });
            });
            ui.add(Text::caption(&skill.about, p.muted));
        });
    }
}
