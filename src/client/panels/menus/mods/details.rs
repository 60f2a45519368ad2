//! What the Mods screen says of the mod that is chosen.

use super::Listed;
use crate::client::locale::reported;
use crate::client::ui::prelude::*;
use crate::content::{InstalledMod, Severity};
use crate::rules::text::plain;

/// `folder` is where mods are installed.
pub(super) fn show(ui: &mut Ui, listed: &Listed, folder: &str) {
    let (p, words) = (ui.palette(), ui.words());
    match listed {
        Listed::Installed(installed) => show_installed(ui, installed, folder),
        Listed::Missing { used, .. } => {
            ui.add(Text::strong(plain(&format!("{} {}", used.name, used.version)), p.ink));
            ui.add(Text::body(words.get("mods-missing-about"), p.muted));
        }
    }
}

fn show_installed(ui: &mut Ui, installed: &InstalledMod, folder: &str) {
    let (p, words) = (ui.palette(), ui.words());
    Scroll::new(&installed.root).show(ui, |ui| {
        if let Some(manifest) = &installed.manifest {
            ui.add(Text::strong(plain(&format!("{} {}", manifest.name, manifest.version)), p.ink));
            ui.add(Text::body(plain(&manifest.description), p.muted));
            let facts = [
                ("mods-author", manifest.author.clone()),
                ("mods-licence", manifest.licence.clone()),
                ("mods-depends", manifest.depends.join("; ")),
                ("mods-optional", manifest.optional.join("; ")),
                ("mods-conflicts", manifest.conflicts.join("; ")),
                ("mods-file", installed.folder.clone()),
            ];
            ui.scope(|ui| {
                ui.gaps(ui.space().tight);
                for (line, text) in facts.into_iter().filter(|(_, text)| !text.is_empty()) {
                    ui.add(Text::small(say!(words, line, text = plain(&text)), p.muted));
                }
            });
        }
        if installed.problems.is_empty() && installed.enabled && !installed.is_superseded {
            ui.add(Icon::new("tick", ui.available_width()).tall(100.0).inset(20.0));
        }
        for problem in installed.problems.iter() {
            let (line, ink) = if problem.severity() == Severity::Error {
                ("mods-error", p.night_warning)
            } else {
                ("mods-warning", p.button)
            };
            let location = problem.location();
            Surface::plain(ui, p.night).show(ui, |ui| {
                ui.gaps(ui.space().tight);
                ui.add(Text::small(say!(words, line, message = reported(problem.message())), ink).bold());
                ui.add(Text::caption(plain(location.strip_prefix(folder).unwrap_or(&location)), p.night_muted));
                problem.line_text().map(|text| ui.add(Text::caption(plain(text.trim()), p.cream).code()));
                problem.hint().map(|hint| ui.add(Text::caption(reported(hint), p.mint)));
            });
        }
    });
}
