//! The installed mods, with their switches and their problems.

use crate::client::Launch;
use crate::client::session::mods::ContentReport;
use crate::client::ui::prelude::*;
use crate::content::{InstalledMod, Severity};

const PER_PAGE: usize = 5;
const PROBLEMS_PER_PAGE: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>().add_systems(OnEnter(Panel::Mods), |mut shelf: ResMut<Shelf>| shelf.is_stale = true);
    Panel::Mods.draw_with(app, draw);
}

#[derive(Resource, Default)]
struct Shelf {
    mods: Vec<InstalledMod>,
    is_stale: bool,
    page: usize,
    chosen: usize,
    problem_page: usize,
}

fn draw(
    mut c: Canvas,
    shelf: ResMut<Shelf>,
    (launch, content, report): (Res<Launch>, Res<ActiveContent>, Res<ContentReport>),
) {
    let (p, shelf, list) = (c.palette(), shelf.into_inner(), rect(140, 128, 420, 390));
    c.begin_panel("Mods", "icon_puzzle", rect(120, 90, 1040, 546));
    c.usual_hints(None);
    let Some(sources) = &launch.sources else { return };
    if std::mem::take(&mut shelf.is_stale) || content.is_changed() || report.is_changed() {
        shelf.mods = sources.installed();
    }
    let folder = sources.mods_folder.as_ref().map(|folder| folder.display().to_string()).unwrap_or_default();
    let in_use: Vec<_> = content.mods().iter().map(|loaded| loaded.manifest.name.as_str()).collect();
    c.text(140, 588, body(13, p.muted).fit(1000), format!("In use now: {}", in_use.join(", ")));
    c.text(140, 612, body(13, p.muted).fit(1000), format!("To install a mod, put its folder in {folder}"));
    if shelf.mods.is_empty() {
        c.icon("icon_puzzle", rect(590, 220, 100, 100));
        c.text(640, 360, bold(20, p.ink).center(), "No mods are installed yet.");
        c.text(640, 396, body(16, p.muted).center(), "Make your own with: slimeforge mod new NAME");
        return;
    }
    let first = shelf.page.min((shelf.mods.len() - 1) / PER_PAGE) * PER_PAGE;
    for (index, installed) in shelf.mods.iter().enumerate().skip(first).take(PER_PAGE) {
        let row = rect(list.left(), list.top() + 78.0 * (index - first) as f32, list.width(), 70);
        if c.choice(row.with_max_x(row.right() - 80.0), index == shelf.chosen).clicked {
            (shelf.chosen, shelf.problem_page) = (index, 0);
        }
        c.row(row, if installed.enabled { Row::Plain } else { Row::Locked }, index == shelf.chosen);
        c.text(
            row.left() + 16.0,
            row.top() + 23.0,
            bold(18, p.ink).fit(320),
            installed.manifest.as_ref().map_or(&installed.folder, |manifest| &manifest.name),
        );
        let ink = if installed.problems.has_errors() { p.warning } else { p.muted };
        c.text(
            row.left() + 16.0,
            row.top() + 48.0,
            body(13.5, ink),
            format!("{}, with {}", if installed.enabled { "On" } else { "Off" }, installed.problems.summary()),
        );
        if c.toggle(row.shrink(14.0).with_min_x(row.right() - 74.0), "", installed.enabled) {
            shelf.is_stale = true;
            sources
                .set_enabled(&installed.folder, !installed.enabled)
                .unwrap_or_else(|error| c.commands.trigger(Toast::warning(error.to_string())));
        }
    }
    c.paged(list, pos2(350.0, 544.0), &mut shelf.page, shelf.mods.len(), PER_PAGE);
    let side = rect(580, 124, 560, 444);
    c.inset(side);
    let Some(installed) = shelf.mods.get(shelf.chosen) else { return };
    if let Some(manifest) = &installed.manifest {
        c.text(596, 148, bold(18, p.ink).fit(528), format!("{} {}", manifest.name, manifest.version));
        c.text(596, 184, body(14, p.muted).wrap(528, 2), &manifest.description);
    }
    let problems: Vec<_> = installed.problems.iter().collect();
    if problems.is_empty() {
        c.icon("tick", rect(830, 320, 60, 60));
    }
    let shown = c.paged(side, pos2(860.0, 544.0), &mut shelf.problem_page, problems.len(), PROBLEMS_PER_PAGE);
    for (index, problem) in (0..).zip(&problems[shown]) {
        let card = rect(592, 212 + 103 * index, 536, 98);
        let (kind, ink) =
            if problem.severity() == Severity::Error { ("Error", p.night_warning) } else { ("Warning", p.button) };
        let location = problem.location();
        c.fill(card, 12, p.night);
        c.text(604, card.top() + 21.0, bold(13, ink).wrap(512, 2), format!("{kind}: {}", problem.message()));
        c.text(
            604,
            card.top() + 47.0,
            body(12, p.night_muted).fit(512),
            location.strip_prefix(&folder).unwrap_or(&location),
        );
        c.text(
            604,
            card.top() + 65.0,
            body(12, p.cream).code().fit(512),
            problem.line_text().unwrap_or_default().trim(),
        );
        c.text(604, card.top() + 84.0, body(12, p.mint).fit(512), problem.hint().unwrap_or_default());
    }
}
