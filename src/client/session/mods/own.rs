//! This computer's content, reloaded as it is edited.

use std::sync::{Arc, Mutex, mpsc};

use crate::client::Launch;
use crate::client::prelude::*;
use crate::client::session::SessionReset;
use crate::content::{Content, Problems, Severity, Watcher};

pub(super) fn plugin(app: &mut App) {
    let launch = app.world().resource::<Launch>().clone();
    let (edits, inbox) = mpsc::channel();
    let watcher = launch.sources.and_then(|sources| {
        let watcher = Watcher::start(sources, launch.content.digest(), move |loaded| _ = edits.send(loaded));
        watcher.inspect_err(|error| warn!("{error}")).ok()
    });
    app.insert_resource(OwnContent { content: launch.content, edits: Mutex::new(inbox), _watcher: watcher })
        .init_resource::<ContentReport>()
        .add_observer(show_servers_report)
        .add_observer(return_to_own_content)
        .add_systems(Update, follow_edits.in_set(ClientSystems::Decide));
}

/// Why the latest edit was not loaded; empty if it was.
#[derive(Resource, Default)]
pub(in crate::client) struct ContentReport(pub String);

#[derive(Resource)]
pub(super) struct OwnContent {
    pub(super) content: Arc<Content>,
    edits: Mutex<mpsc::Receiver<Result<Arc<Content>, Arc<Problems>>>>,
    _watcher: Option<Watcher>,
}

fn follow_edits(
    mut own: ResMut<OwnContent>,
    (session, locale): (Option<Res<Session>>, Res<Locale>),
    (mut content, mut report): (ResMut<ActiveContent>, ResMut<ContentReport>),
    mut commands: Commands,
) {
    let Some(loaded) = own.edits.lock().ok().and_then(|edits| edits.try_iter().last()) else { return };
    // A world of the player's own watches the same files, so it has the same content.
    let is_in_use = session.is_none_or(|session| session.is_own_world());
    match loaded {
        Ok(loaded) => {
            own.content = loaded.clone();
            if is_in_use {
                let detail = say!(locale, "reload-warnings", count = loaded.warnings().count(Severity::Warning));
                commands.trigger(Toast::new("icon_puzzle", locale.get("reload-title"), detail));
                (content.0, report.0) = (loaded, String::new());
            }
        }
        Err(problems) if is_in_use => report.0 = problems.to_string(),
        Err(_) => {}
    }
}

fn show_servers_report(
    broken: On<Told<reply::ContentBroken>>,
    session: If<Res<Session>>,
    mut report: ResMut<ContentReport>,
) {
    if !session.is_own_world() {
        report.0 = crate::rules::text::plain_lines(&broken.report);
    }
}

fn return_to_own_content(
    _: On<SessionReset>,
    own: Res<OwnContent>,
    mut content: ResMut<ActiveContent>,
    mut commands: Commands,
) {
    if !Arc::ptr_eq(&content.0, &own.content) {
        content.0 = own.content.clone();
        commands.insert_resource(ContentReport::default());
    }
}
