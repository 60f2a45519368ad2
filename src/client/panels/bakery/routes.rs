//! The panel of saved routes.

use std::path::PathBuf;

use super::advanced::Desk;
use super::library::{Library, export, read};
use super::planner::Planner;
use crate::client::Launch;
use crate::client::ui::prelude::*;
use crate::rules::planner::Route;
use crate::rules::text::plain;

const MAX_NAME: usize = 40;
const MAX_PATH: usize = 1024;

impl Panel {
    pub(crate) const ROUTES: Self = Self::new("routes", plugin).for_heroes().over(&Self::BAKERY);
}

fn plugin(app: &mut App) {
    app.init_resource::<Routes>().add_systems(
        OnEnter(Panel::ROUTES),
        |mut routes: ResMut<Routes>, launch: Res<Launch>| {
            *routes = Routes { library: Library::open(launch.saves.as_deref()), ..default() };
        },
    );
    Panel::ROUTES.draw_with(app, run);
}

#[derive(Resource, Default)]
struct Routes {
    library: Library,
    form: Form,
    /// How the last thing tried went.
    news: Option<Result<String, String>>,
}

#[derive(Default)]
struct Form {
    name: String,
    path: String,
}

impl Form {
    /// Windows copies a path in quotes.
    fn file(&self) -> PathBuf {
        self.path.trim().trim_matches('"').into()
    }
}

struct RoutesView<'a> {
    names: &'a [String],
    has_route: bool,
    news: Option<&'a Result<String, String>>,
}

enum RoutesAction {
    Save,
    Copy,
    Load(String),
    Delete(String),
    Import,
    Export,
}

fn run(
    mut gui: Gui,
    routes: ResMut<Routes>,
    (mut planner, mut desk): (ResMut<Planner>, ResMut<Desk>),
    (locale, launch, content): (Res<Locale>, Res<Launch>, Res<ActiveContent>),
    mut commands: Commands,
) {
    let Routes { library, form, news } = routes.into_inner();
    let legs = planner.shown().map_or(&[][..], |plan| plan.saved_legs(planner.leg));
    let view = RoutesView { names: &library.names, has_route: !legs.is_empty(), news: news.as_ref() };
    let json = || Route::legs_to_json(legs);
    let file = match (gui.show(|ui| show(ui, &view, form)), legs.is_empty()) {
        (Some(RoutesAction::Load(name)), _) => library.file(&name, &locale),
        (Some(RoutesAction::Import), _) => Ok(form.file()),
        (Some(RoutesAction::Delete(name)), _) => return *news = Some(library.delete(&name, &locale)),
        (Some(RoutesAction::Save), false) => return *news = Some(library.save(form.name.trim(), &json(), &locale)),
        (Some(RoutesAction::Export), false) => return *news = Some(export(&json(), &form.file(), &locale)),
        (Some(RoutesAction::Copy), false) => {
            gui.copy(json());
            return *news = Some(Ok(locale.get("routes-copied")));
        }
        _ => return,
    };
    let text = file.and_then(|file| read(&file, &locale));
    match text.and_then(|text| desk.take_in(&text, launch.saves.as_deref(), content.economy(), &locale)) {
        Ok(plan) => {
            planner.show(plan);
            commands.trigger(Panel::BAKERY.open());
        }
        Err(why) => *news = Some(Err(why)),
    }
}

fn show(ui: &mut Ui, view: &RoutesView, form: &mut Form) -> Option<RoutesAction> {
    let (p, words, mut action) = (ui.palette(), ui.words(), None);
    let unplanned = || (!view.has_route).then(|| words.get("routes-unplanned"));
    let button = |line| Button::new(words.get(line)).width(120.0);
    Dialog::new(words.get("routes-title"), "cookie_small", 800.0).height(560.0).usual_hints(ui, None).show(ui, |ui| {
        ui.line(ui.space().button, |ui| {
            ui.line_end(|ui| {
                let is_copied = button("routes-copy").face(p.parchment).unless(unplanned()).pressed(ui);
                let is_saved = button("routes-save").unless(unplanned()).pressed(ui)
                    | Field::new(&mut form.name, words.get("routes-name"), MAX_NAME).start().entered(ui);
                action = is_copied.then_some(RoutesAction::Copy).or(is_saved.then_some(RoutesAction::Save));
            });
        });
        let mut list = ui.footer(|ui| {
            if let Some(news @ (Ok(text) | Err(text))) = view.news {
                ui.add(Text::body(plain(text), if news.is_ok() { p.complete_text } else { p.warning }).bold().center());
            }
            let pathless = form.file().as_os_str().is_empty().then(|| words.get("routes-pathless"));
            ui.line(ui.space().button, |ui| {
                ui.line_end(|ui| {
                    if button("routes-export").unless(pathless.clone()).unless(unplanned()).pressed(ui) {
                        action = Some(RoutesAction::Export);
                    }
                    if button("routes-import").unless(pathless).pressed(ui) {
                        action = Some(RoutesAction::Import);
                    }
                    Field::new(&mut form.path, words.get("routes-path"), MAX_PATH).entered(ui);
                });
            });
        });
        list.add_space(ui.space().tight);
        show_saved(&mut list, view.names).or(action)
    })
}

fn show_saved(ui: &mut Ui, names: &[String]) -> Option<RoutesAction> {
    let (p, words, mut action) = (ui.palette(), ui.words(), None);
    if names.is_empty() {
        ui.middle(|ui| ui.add(Text::body(words.get("routes-none"), p.muted).center()));
        return None;
    }
    Scroll::new("saved").show(ui, |ui| {
        for name in names {
            Row::new(RowKind::Plain, 49.0).show(ui, |ui| {
                ui.line_end(|ui| {
                    let button = |line| Button::new(words.get(line)).width(100.0).height(37.0);
                    if button("routes-delete").face(p.lump_row).pressed(ui) {
                        action = Some(RoutesAction::Delete(name.clone()));
                    }
                    if button("routes-load").pressed(ui) {
                        action = Some(RoutesAction::Load(name.clone()));
                    }
                    ui.column(|ui| ui.add(Text::strong(plain(name), p.ink)));
                });
            });
        }
    });
    action
}
