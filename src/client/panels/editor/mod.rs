//! The sandbox's room editor. The room on screen is its canvas, and every change is saved to a mod at once.

mod bars;
mod canvas;
mod card;
mod desk;
mod forms;
mod guides;
mod hand;
mod pickers;
mod project;

use self::desk::{Desk, EditorAction, EditorView, Popup};
use self::project::Project;
use crate::client::Launch;
use crate::client::model::{GoTo, Stories};
use crate::client::scene::{Avatar, Mover, View};
use crate::client::ui::prelude::*;
use crate::content::edit::{EditError, Piece, Workbench};
use crate::rules::place::Place;

impl Panel {
    pub(crate) const EDITOR: Self = Self::new("editor", plugin).keeping_keys();
}

/// The id of the mod that is made for a player who has none.
const FIRST_MOD: &str = "my_rooms";

fn plugin(app: &mut App) {
    app.init_resource::<Desk>().add_plugins(project::plugin).add_systems(OnEnter(Panel::EDITOR), open).add_systems(
        OnExit(Panel::EDITOR),
        |mut desk: ResMut<Desk>, mut camera: ResMut<View>| {
            desk.clear();
            camera.held_at = None;
        },
    );
    Panel::EDITOR.draw_with(app, run);
}

/// Nobody is asked about mods who has none, and nobody's mod is written to unasked.
fn open(
    (mut project, mut desk): (ResMut<Project>, ResMut<Desk>),
    (content, launch, locale): (Res<ActiveContent>, Res<Launch>, Res<Locale>),
    (session, here, mine): (Option<Res<Session>>, Res<Here>, Res<Adventure>),
    mut commands: Commands,
) {
    if !session.is_some_and(|session| session.is_own_world()) {
        commands.trigger(Toast::warning(locale.get("editor-own-sandbox")));
        return commands.trigger(Panel::CLOSED.open());
    }
    if mine.hall.is_some() || !content.rooms.contains_key(&here.room()) {
        commands.trigger(GoTo::home(&content));
    }
    if project.bench.is_none() {
        let ids: Vec<_> = content.folder_mods().map(|(it, _)| it.manifest.id.as_str()).collect();
        match ids[..] {
            [] => project.take_up(new_mod(&content, &launch, FIRST_MOD, &locale.get("editor-first-mod"))),
            [FIRST_MOD] => project.take_up(Workbench::open(content.0.clone(), FIRST_MOD)),
            _ => desk.popup = Some(Popup::Mods(String::new())),
        }
    }
}

fn new_mod(content: &ActiveContent, launch: &Launch, stem: &str, name: &str) -> Option<Workbench> {
    Workbench::create(content.0.clone(), launch.sources.as_ref()?.mods_folder.as_ref()?, stem, name)
}

fn run(
    mut gui: Gui,
    (mut project, mut desk, mut camera): (ResMut<Project>, ResMut<Desk>, ResMut<View>),
    (content, launch, locale, stories): (Res<ActiveContent>, Res<Launch>, Res<Locale>, Res<Stories>),
    (mut here, avatar): (ResMut<Here>, Query<&Mover, With<Avatar>>),
    mut commands: Commands,
) {
    if std::mem::replace(&mut desk.visit, here.visit) != here.visit {
        (desk.selected, desk.lifted, camera.held_at) = (None, None, None);
    }
    // Every coin can be seen here, and taken again afterwards.
    if !here.coins_taken.is_empty() {
        here.coins_taken.clear();
    }
    let (id, seconds) = (here.room(), gui.delta_seconds());
    let Some(room) = project.room(id, &content) else { return };
    let (bench, is_building) = (project.bench.as_ref(), project.bound_for.is_some());
    let view = EditorView { id, room, content: &content, bench, is_building, camera: &camera, stories: &stories };
    let action = gui.show(|ui| show(ui, &view, &mut desk, seconds));
    let middle = camera.area.center().x;
    if desk.pan != 0.0 {
        camera.held_at = Some(middle + std::mem::take(&mut desk.pan));
    }
    match action {
        Some(EditorAction::Play) => {
            if avatar.iter().any(|it| (it.feet().x - middle).abs() > camera.area.half_size().x) {
                commands.trigger(GoTo(Place::on_ground(id, middle)));
            }
            commands.trigger(Panel::CLOSED.open());
        }
        Some(EditorAction::Visit(room, x)) => commands.trigger(GoTo(Place::on_ground(room, x))),
        Some(EditorAction::UseMod(id)) => project.take_up(Workbench::open(content.0.clone(), &id)),
        Some(EditorAction::NewMod(name)) => match new_mod(&content, &launch, &name, &name) {
            None => commands.trigger(Toast::warning(locale.get("editor-no-mods-folder"))),
            bench => project.take_up(bench),
        },
        Some(_) if project.bench.is_none() => desk.popup = Some(Popup::Mods(String::new())),
        Some(action) => {
            if let Err(error) = edit(action, &mut project, &mut desk, &here, &mut commands) {
                commands.trigger(project::refusal(&error, &locale));
            }
        }
        None => {}
    }
}

fn edit(
    action: EditorAction,
    project: &mut Project,
    desk: &mut Desk,
    here: &Here,
    commands: &mut Commands,
) -> Result<(), EditError> {
    let (Some(bench), room) = (&mut project.bench, here.room()) else { return Ok(()) };
    // Whoever carries on here is not whisked off to a room that they made before.
    (project.is_stale, project.bound_for) = (true, None);
    match action {
        EditorAction::Add(piece) => {
            let item = bench.edit(room, |sheet| sheet.add(room, piece))?;
            desk.selected = desk.hand.is_none().then_some(item);
        }
        EditorAction::AddDoor(door, target) => {
            let (item, new_room) = bench.edit(room, |sheet| {
                let item = sheet.add(room, Piece::Thing(door))?;
                sheet.link(room, &item, &target).map(|new_room| (item, new_room))
            })?;
            (desk.selected, project.bound_for) = (new_room.is_none().then_some(item), new_room);
        }
        EditorAction::Link(item, target) => {
            project.bound_for = bench.edit(room, |sheet| sheet.link(room, &item, &target))?;
        }
        EditorAction::Change(item, piece) => {
            desk.selected = Some(bench.edit(room, |sheet| sheet.change(room, &item, piece))?);
        }
        EditorAction::Remove(item) => {
            bench.edit(room, |sheet| sheet.remove(room, &item))?;
            desk.selected = None;
        }
        EditorAction::Replan(plan) => bench.edit(room, |sheet| sheet.replan(room, &plan))?,
        EditorAction::RemoveRoom => {
            let home = GoTo::home(bench.content());
            bench.edit(home.0.room, |sheet| sheet.remove_room(room))?;
            commands.trigger(home);
        }
        EditorAction::Undo | EditorAction::Redo => {
            let made_in = if matches!(action, EditorAction::Undo) { bench.undo() } else { bench.redo() };
            (desk.selected, desk.lifted) = (None, None);
            if let Some(made_in) = made_in.filter(|made_in| *made_in != room) {
                let way_in = bench.room(made_in).map(|it| it.way_in_from(room)).unwrap_or_default();
                commands.trigger(GoTo(Place::on_ground(made_in, way_in)));
            }
        }
        EditorAction::Play | EditorAction::Visit(..) | EditorAction::UseMod(_) | EditorAction::NewMod(_) => {}
    }
    commands.write_message(Cue("click"));
    Ok(())
}

fn show(ui: &mut Ui, view: &EditorView, desk: &mut Desk, seconds: f32) -> Option<EditorAction> {
    if let Some(mut popup) = desk.popup.take() {
        let answer = match &mut popup {
            Popup::Sprites { search, item } => pickers::sprites(ui, view, search, item.as_ref()),
            Popup::Rooms { search, purpose } => pickers::rooms(ui, view, search, purpose),
            Popup::Mods(name) => pickers::mods(ui, view, name),
            Popup::Plan { plan, door } => forms::room(ui, view, plan, door.as_ref()),
            Popup::Resident(form) => forms::resident(ui, view, form),
        };
        if answer.is_none() && !ui.take_nav(Nav::Cancel) {
            desk.popup = Some(popup);
        }
        return desk.heed(answer?);
    }
    let on_canvas = canvas::show(ui, view, desk, seconds);
    // In a child of its own, so that the bars keep their ids as it comes and goes.
    let on_card = card::show(&mut ui.new_child(default()), view, desk);
    let on_bars = bars::show(ui, view, desk);
    // Esc lets go of one thing at a time, and then leaves.
    if ui.take_nav(Nav::Cancel) {
        let is_holding = desk.lifted.take().is_some() || desk.hand.take().is_some() || desk.selected.take().is_some();
        return (!is_holding).then_some(EditorAction::Play);
    }
    desk.heed(on_bars.or(on_card).or(on_canvas)?)
}
