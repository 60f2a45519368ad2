//! Routes saved by name. Each is a file in the route format, so exporting and importing are a matter of files, or of
//! the clipboard.

use std::fs;
use std::path::{Path, PathBuf};

use super::planner::Planner;
use crate::client::Launch;
use crate::client::settings::write_whole;
use crate::client::ui::prelude::*;
use crate::content::text::read_file;
use crate::rules::planner::{MAX_ROUTE_BYTES, Route};

const PER_PAGE: usize = 5;
const MAX_NAME: usize = 40;
const MAX_PATH: usize = 1024;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Library>().add_systems(
        OnEnter(Panel::Routes),
        |mut library: ResMut<Library>, launch: Res<Launch>| {
            // The dot keeps this folder apart from any world's.
            *library = Library { folder: launch.saves.as_ref().map(|saves| saves.join("bakery.routes")), ..default() };
            library.list();
        },
    );
    Panel::Routes.draw_with(app, draw);
}

#[derive(Resource, Default)]
struct Library {
    folder: Option<PathBuf>,
    names: Vec<String>,
    page: usize,
    name: String,
    path: String,
    /// How the last thing tried went.
    news: Option<Result<String, String>>,
}

impl Library {
    fn list(&mut self) {
        let files = self.folder.iter().flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.file_name());
        self.names = files.filter_map(|name| Some(name.to_str()?.strip_suffix(".json")?.to_owned())).collect();
        self.names.sort();
    }

    fn file(&self, name: &str) -> Result<PathBuf, String> {
        Ok(self.folder.as_ref().ok_or("There is no folder to keep routes in.")?.join(format!("{name}.json")))
    }

    fn save(&self, route: &Route) -> Result<String, String> {
        let name = self.name.trim();
        if name.is_empty() || !name.chars().all(|letter| letter.is_alphanumeric() || " -_".contains(letter)) {
            return Err("Name the route with letters, digits, spaces, - or _.".into());
        }
        export(route, &self.file(name)?)
    }
}

fn export(route: &Route, path: &Path) -> Result<String, String> {
    if path.exists() {
        return Err(format!("{} is already there; choose another name.", path.display()));
    }
    write_whole(path, route.to_json().as_bytes())
        .map_err(|error| format!("Cannot write {}: {error}", path.display()))?;
    Ok(format!("Saved as {}", path.display()))
}

fn import(path: &Path, content: &ActiveContent) -> Result<Route, String> {
    let text = read_file(path, MAX_ROUTE_BYTES).map_err(|error| error.to_string())?;
    Route::from_json(content.economy(), &text).map_err(|error| format!("That route was refused: {error}"))
}

fn draw(mut c: Canvas, library: ResMut<Library>, mut planner: ResMut<Planner>, content: Res<ActiveContent>) {
    let (p, library, list) = (c.palette(), library.into_inner(), rect(280, 176, 720, 270));
    c.begin_panel("Saved Routes", "cookie_small", rect(260, 84, 760, 560));
    c.usual_hints(None);
    let (route, mut to_import) = (planner.route(), None);
    let unplanned = || route.is_none().then_some("Plan one first");
    let is_entered =
        c.field(rect(280, 120, 400, 44), &mut library.name, "A name for the planned route", MAX_NAME, false)
            && c.controls.take_nav(Nav::Confirm);
    if let (true, Some(route)) =
        (c.button(rect(690, 120, 150, 44), Button::new("Save").unless(unplanned())) || is_entered, route)
    {
        library.news = Some(library.save(route));
        library.list();
    }
    if let (true, Some(route)) =
        (c.button(rect(850, 120, 150, 44), Button::new("Copy as text").face(p.parchment).unless(unplanned())), route)
    {
        c.copy(route.to_json());
        library.news = Some(Ok("The route is on the clipboard.".into()));
    }
    if library.names.is_empty() {
        c.text(640, 310, body(16, p.muted).center(), "No routes are saved yet.");
    }
    let shown = c.paged(list, pos2(640.0, 468.0), &mut library.page, library.names.len(), PER_PAGE);
    let names = library.names[shown].to_vec();
    for (index, name) in names.iter().enumerate() {
        let row = rect(list.left(), list.top() + 54.0 * index as f32, list.width(), 49);
        c.row(row, Row::Plain, false);
        c.text(row.left() + 16.0, row.center().y, bold(17, p.ink).fit(460), name);
        if c.button(rect(row.right() - 218.0, row.top() + 6.0, 100, 37), Button::new("Load")) {
            to_import = library.file(name).ok();
        }
        if c.button(rect(row.right() - 108.0, row.top() + 6.0, 100, 37), Button::new("Delete").face(p.lump_row)) {
            let deleted = library.file(name).and_then(|file| fs::remove_file(file).map_err(|error| error.to_string()));
            library.news = Some(deleted.map(|()| format!("Deleted {name}.")));
            library.list();
        }
    }
    c.field(rect(280, 500, 480, 44), &mut library.path, "The path of a .json file, anywhere", MAX_PATH, false);
    let path = PathBuf::from(library.path.trim().trim_matches('"'));
    let pathless = || path.as_os_str().is_empty().then_some("Give a path");
    if c.button(rect(770, 500, 110, 44), Button::new("Import").unless(pathless())) {
        to_import = Some(path.clone());
    }
    if let (true, Some(route)) =
        (c.button(rect(890, 500, 110, 44), Button::new("Export").unless(pathless()).unless(unplanned())), route)
    {
        library.news = Some(export(route, &path));
    }
    match to_import.map(|path| import(&path, &content)) {
        Some(Ok(route)) => {
            planner.load(route);
            c.commands.trigger(Panel::Bakery.open());
        }
        Some(Err(why)) => library.news = Some(Err(why)),
        None => {}
    }
    if let Some(news @ (Ok(words) | Err(words))) = &library.news {
        c.text(
            640,
            592,
            bold(14.5, if news.is_ok() { p.complete_text } else { p.warning }).center().wrap(710, 3),
            words,
        );
    }
}
