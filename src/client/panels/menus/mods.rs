//! The installed mods, with their switches and their problems.

use crate::client::Launch;
use crate::client::session::mods::ContentReport;
use crate::client::ui::prelude::*;
use crate::content::{InstalledMod, Severity};
use crate::rules::text::plain;

impl Panel {
    pub(crate) const MODS: Self = Self::new("mods", plugin).over(&Self::PAUSE);
}

fn plugin(app: &mut App) {
    app.init_resource::<ModList>().add_systems(OnEnter(Panel::MODS), |mut list: ResMut<ModList>| list.is_stale = true);
    Panel::MODS.draw_with(app, run);
}

#[derive(Resource, Default)]
struct ModList {
    mods: Vec<InstalledMod>,
    is_stale: bool,
    chosen: usize,
}

struct ModsView<'a> {
    mods: &'a [InstalledMod],
    /// Where they are installed.
    folder: String,
}

/// Switches the mod at that place in the list on or off.
struct Flip(usize);

fn run(
    mut gui: Gui,
    list: ResMut<ModList>,
    (launch, content, report): (Res<Launch>, Res<ActiveContent>, Res<ContentReport>),
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let (list, sources) = (list.into_inner(), launch.sources.as_ref());
    if std::mem::take(&mut list.is_stale) || content.is_changed() || report.is_changed() {
        list.mods = sources.map(|sources| sources.installed()).unwrap_or_default();
    }
    let folder = sources.and_then(|sources| sources.mods_folder.as_ref()).map(|folder| folder.display().to_string());
    let view = ModsView { mods: &list.mods, folder: folder.unwrap_or_default() };
    if let (Some(Flip(index)), Some(sources)) = (gui.show(|ui| show(ui, &view, &mut list.chosen)), sources) {
        list.is_stale = true;
        if let Err(error) = sources.set_enabled(&list.mods[index].folder, !list.mods[index].enabled) {
            commands.trigger(Toast::warning(say!(locale, "mods-not-switched", cause = error.to_string())));
        }
    }
}

fn show(ui: &mut Ui, view: &ModsView, chosen: &mut usize) -> Option<Flip> {
    let (p, words, content, mut flipped) = (ui.palette(), ui.words(), ui.content(), None);
    let in_use: Vec<_> = content.mods().iter().map(|loaded| plain(&loaded.manifest.name)).collect();
    Dialog::new(words.get("mods-title"), "icon_puzzle", 1040.0).height(546.0).usual_hints(ui, None).show(ui, |ui| {
        let mut above = ui.footer(|ui| {
            ui.add(Text::small(say!(words, "mods-in-use", names = in_use.join(", ")), p.muted));
            ui.add(Text::small(say!(words, "mods-install", folder = plain(&view.folder)), p.muted));
        });
        if view.mods.is_empty() {
            above.middle(|ui| {
                ui.add(Icon::new("icon_puzzle", 100.0));
                ui.add(Text::heading(words.get("mods-none"), p.ink).center());
                ui.add(Text::body(words.get("mods-make"), p.muted).center());
            });
            return None;
        }
        let [mut list, mut side] = above.split([Width::Fixed(420.0), Width::Rest]);
        Scroll::new("mods").show(&mut list, |ui| {
            for (index, installed) in view.mods.iter().enumerate() {
                let name = plain(installed.manifest.as_ref().map_or(&installed.folder, |manifest| &manifest.name));
                let [errors, warnings] =
                    [Severity::Error, Severity::Warning].map(|severity| installed.problems.count(severity));
                let state = words.get(if installed.enabled { "mods-on" } else { "mods-off" });
                let status = say!(words, "mods-status", state = state, errors = errors, warnings = warnings);
                let row = Row::new(if installed.enabled { RowKind::Plain } else { RowKind::Locked }, 70.0);
                let row = row.choice(&name, index == *chosen).show(ui, |ui| {
                    ui.line_end(|ui| {
                        flipped = Toggle::new(&name, installed.enabled)
                            .bare()
                            .flipped(ui)
                            .then_some(Flip(index))
                            .or(flipped.take());
                        let ink = if errors > 0 { p.warning } else { p.muted };
                        ui.column(|ui| (ui.add(Text::strong(&name, p.ink)), ui.add(Text::small(status, ink))));
                    });
                });
                *chosen = if row.is_chosen { index } else { *chosen };
            }
        });
        Surface::inset(ui)
            .fill(&mut side, |ui| view.mods.get(*chosen).map(|installed| show_details(ui, installed, &view.folder)));
        flipped
    })
}

fn show_details(ui: &mut Ui, installed: &InstalledMod, folder: &str) {
    let (p, words) = (ui.palette(), ui.words());
    Scroll::new(&installed.folder).show(ui, |ui| {
        if let Some(manifest) = &installed.manifest {
            ui.add(Text::strong(plain(&format!("{} {}", manifest.name, manifest.version)), p.ink));
            ui.add(Text::body(plain(&manifest.description), p.muted));
        }
        if installed.problems.is_empty() {
            ui.add(Icon::new("tick", ui.available_width()).tall(200.0).inset(70.0));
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
                ui.add(Text::small(say!(words, line, message = plain(problem.message())), ink).bold());
                ui.add(Text::caption(plain(location.strip_prefix(folder).unwrap_or(&location)), p.night_muted));
                problem.line_text().map(|text| ui.add(Text::caption(plain(text.trim()), p.cream).code()));
                problem.hint().map(|hint| ui.add(Text::caption(plain(hint), p.mint)));
            });
        }
    });
}
