//! The pieces that stories are told with: a neighbour's portrait, what is given, and what is still needed.

use bevy_egui::egui::Ui;

use super::icon::{Amount, Icon};
use super::kit::KitAccess;
use super::layout::Arrange;
use super::meter::Meter;
use super::text::Text;
use crate::client::locale::Gift;
use crate::client::scene::Face;
use crate::content::say;
use crate::rules::catalog::Catalog;
use crate::rules::quest::Task;
use crate::rules::script::{Holdings, Stuff};

impl<'a> Icon<'a> {
    /// A resident that has no portrait is drawn as it stands in the street.
    pub fn portrait(catalog: &'a Catalog, name: &str, size: f32) -> Self {
        let Some((_, resident)) = catalog.resident(name) else { return Self::new("icon_quests", size) };
        let look = resident.look();
        match &resident.portrait {
            Some(portrait) => Self::new(portrait, size),
            None => Self::slime(resident.tint, look, Face::Calm, size).in_pastel_slot(name.len()),
        }
    }
}

/// Side by side, on as many lines as they need.
pub(in crate::client) fn show_gifts(ui: &mut Ui, gifts: &[Gift]) {
    let ink = ui.palette().title;
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = [ui.space().inset, ui.space().tight].into();
            for gift in gifts {
                ui.add(Amount::new(&gift.sprite, Text::body(&gift.label, ink).bold()));
            }
        });
    });
}

/// A line for each, with how many are held and how many it takes.
pub(in crate::client) fn show_needs(ui: &mut Ui, needs: &[Stuff], holdings: Holdings, height: f32) {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    for stuff in needs {
        let (kind, held, wanted) = (words.stuff_kind(&content, stuff), holdings.held(stuff), holdings.wanted(stuff));
        let tally = say!(words, "stuff-tally", held = words.short(held), wanted = words.short(wanted));
        ui.line(height, |ui| {
            ui.gaps(ui.space().tight + 2.0);
            ui.add(Icon::new(&kind.sprite, height));
            ui.line_end(|ui| {
                ui.add(Text::small(tally, if held >= wanted { p.complete_text } else { p.warning }).bold());
                ui.column(|ui| ui.add(Text::small(&kind.label, p.ink).bold()));
            });
        });
    }
}

pub(in crate::client) fn show_count(ui: &mut Ui, count: u32, of: u32) {
    let (p, words, count) = (ui.palette(), ui.words(), count.min(of));
    let tally = say!(words, "stuff-tally", held = words.short(count), wanted = words.short(of));
    ui.line(16.0, |ui| {
        ui.line_end(|ui| {
            ui.add(Text::small(tally, p.title).bold());
            ui.add(Meter::new(count as f32 / of.max(1) as f32, if count < of { p.bar } else { p.complete }, 13.0));
        });
    });
}

/// How far a task has come, unless it is done at a stroke.
pub(in crate::client) fn show_progress(ui: &mut Ui, task: &Task, (count, times): (u32, u32), holdings: Holdings) {
    match task {
        Task::Bring(needs) => show_needs(ui, needs, holdings, 20.0),
        _ if task.is_counted() && times > 1 => show_count(ui, count, times),
        _ => {}
    }
}
