//! Keeps the mod that is being edited saved, and the room on screen as it is there, even once the editor is closed.

use bevy::tasks::{IoTaskPool, Task, block_on};

use super::desk::{Desk, Popup};
use crate::client::Launch;
use crate::client::locale::reported;
use crate::client::model::GoTo;
use crate::client::prelude::*;
use crate::client::session::SessionReset;
use crate::content::edit::{EditError, Item, News, Saved, Workbench};
use crate::content::{Content, Words};
use crate::rules::catalog::Room;
use crate::rules::ids::RoomId;
use crate::rules::place::Place;

pub(super) fn plugin(app: &mut App) {
    // After the content has been swapped, and before the room is built again.
    let systems = (save, follow, sketch).chain().after(ClientSystems::Decide).before(crate::client::scene::rebuild);
    app.init_resource::<Project>()
        .add_observer(|_: On<SessionReset>, mut project: ResMut<Project>| project.take_up(None))
        .add_systems(Update, systems)
        .add_systems(Last, (|mut project: ResMut<Project>| project.flush()).run_if(on_message::<AppExit>));
}

#[derive(Resource, Default)]
pub(super) struct Project {
    pub bench: Option<Workbench>,
    /// The key of a new room, to be visited as soon as it has loaded.
    pub bound_for: Option<String>,
    /// Whether the room on screen has to be sketched again.
    pub is_stale: bool,
    saving: Option<Task<Result<Saved, EditError>>>,
    /// Whether the bench has yet to see the content.
    has_news: bool,
}

impl Project {
    pub fn room<'a>(&'a self, id: RoomId, content: &'a Content) -> Option<&'a Room> {
        self.bench.as_ref().map_or(content.rooms.get(&id), |bench| bench.room(id))
    }

    pub fn take_up(&mut self, bench: Option<Workbench>) {
        let id = |bench: &Option<Workbench>| bench.as_ref().map(|bench| bench.id.clone());
        if id(&bench) != id(&self.bench) {
            self.flush();
            *self = Self { bench, is_stale: true, ..default() };
        }
    }

    /// Waits until all is saved.
    fn flush(&mut self) {
        let Some(bench) = &mut self.bench else { return };
        let begun = self.saving.take().map_or(Ok(()), |task| bench.finish(block_on(task)));
        let rest = bench.save().map_or(Ok(()), |save| bench.finish(save.run()));
        if let Err(error) = begun.and(rest) {
            warn!("The last edit to `{}` was not saved: {error:?}", bench.id);
        }
    }
}

pub(super) fn refusal(error: &EditError, words: &Words) -> Toast {
    Toast::warning(match error {
        EditError::ChangedOutside(file) => say!(words, "editor-changed-outside", file = file.as_str()),
        EditError::Overruled => words.get("editor-overruled"),
        EditError::Gone => words.get("editor-gone"),
        EditError::Wrong(problems) => {
            say!(words, "editor-would-break", problem = reported(problems.iter().next().map_or("", |it| it.message())))
        }
        EditError::Disk(file, cause) => say!(words, "editor-disk", file = file.as_str(), cause = cause.to_string()),
    })
}

fn save(
    (project, mut desk): (ResMut<Project>, ResMut<Desk>),
    (launch, locale): (Res<Launch>, Res<Locale>),
    mut commands: Commands,
) {
    let Project { bench: Some(bench), saving, bound_for, is_stale, has_news } = project.into_inner() else { return };
    if saving.is_none() {
        // The other pool may have a whole palette of pictures to draw first.
        *saving = bench.save().map(|save| IoTaskPool::get().spawn(async move { save.run() }));
    }
    let Some(outcome) = saving.as_mut().and_then(|task| launch.result_of(task)) else { return };
    (*saving, *has_news) = (None, true);
    if let Err(error) = bench.finish(outcome) {
        (*bound_for, *is_stale, desk.selected, desk.lifted) = (None, true, None, None);
        commands.trigger(refusal(&error, &locale));
    }
}

fn follow(
    (project, mut desk): (ResMut<Project>, ResMut<Desk>),
    (content, here, locale, panel): (Res<ActiveContent>, Res<Here>, Res<Locale>, Res<State<Panel>>),
    mut commands: Commands,
) {
    let project = project.into_inner();
    project.has_news |= content.is_changed();
    project.is_stale |= content.is_changed();
    let Some(bench) = project.bench.as_mut().filter(|_| project.has_news && project.saving.is_none()) else { return };
    let (was_current, is_open) = (bench.is_shown_by(&content.0, here.room()), **panel == Panel::EDITOR);
    let news = bench.follow(&content.0);
    project.has_news = false;
    project.is_stale |= was_current != bench.is_shown_by(&content.0, here.room());
    desk.renew(|item| bench.find_again(here.room(), item).filter(|_| news == News::Nothing));
    if let Some(room) = project.bound_for.as_ref().and_then(|key| bench.room_keyed(key)) {
        project.bound_for = None;
        if let Some(new) = bench.room(room).filter(|_| is_open) {
            desk.clear();
            commands.write_message(Cue("door"));
            commands.trigger(GoTo(Place::on_ground(room, new.way_in_from(here.room()))));
            commands.trigger(Toast::new("hammer", &new.name, locale.get("editor-room-made")));
        }
    }
    match news {
        News::EditedOutside if is_open => {
            commands.trigger(Toast::new("icon_puzzle", &bench.name, locale.get("editor-taken-in")));
        }
        News::Unloaded => *project = Project { is_stale: true, ..default() },
        _ => {}
    }
}

/// What is being dragged is left out, since the canvas draws it.
fn sketch(
    (mut project, desk, content): (ResMut<Project>, Res<Desk>, Res<ActiveContent>),
    mut here: ResMut<Here>,
    mut shown: Local<(u32, Option<Item>)>,
) {
    let now = (here.visit, desk.lifted.as_ref().map(|(item, _)| item.clone()));
    if !std::mem::take(&mut project.is_stale) && *shown == now {
        return;
    }
    let is_ahead = project.bench.as_ref().is_some_and(|bench| !bench.is_shown_by(&content.0, here.room()));
    let mut sketch = project.room(here.room(), &content).filter(|_| is_ahead || now.1.is_some()).cloned();
    if let Some((room, item)) = sketch.as_mut().zip(now.1.as_ref()).filter(|(room, item)| room.piece(item).is_some()) {
        room.take_out(item);
    }
    here.show_sketch(sketch);
    *shown = now;
}

impl Desk {
    /// Swaps each item that it holds for what `find` makes of it.
    fn renew(&mut self, find: impl Fn(&Item) -> Option<Item>) {
        self.selected = self.selected.as_ref().and_then(&find);
        self.lifted = self.lifted.as_ref().and_then(|(item, grip)| Some((find(item)?, *grip)));
        if let Some(item) = self.popup.as_mut().and_then(Popup::item_mut) {
            match find(item) {
                Some(found) => *item = found,
                None => self.popup = None,
            }
        }
    }
}
