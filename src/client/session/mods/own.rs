//! This computer's content, reloaded as it is edited.

use std::sync::{Arc, Mutex, mpsc};

use crate::client::prelude::*;
use crate::client::session::SessionReset;
use crate::client::session::remote::Consent;
use crate::client::session::trouble::Failure;
use crate::client::{Destination, Launch};
use crate::content::{Content, Problems, Severity, Sources, Watcher};

pub(super) fn plugin(app: &mut App) {
    let launch = app.world().resource::<Launch>().clone();
    let is_for_world = matches!(launch.destination, Some(Destination::World(_)));
    app.insert_resource(OwnContent { is_for_world, ..OwnContent::watching(launch.content, launch.sources) })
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
    /// Whether it was loaded for the world that the game was started to open.
    is_for_world: bool,
    /// The title screen's content, while a world has its own choice of mods.
    set_aside: Option<Arc<Content>>,
    edits: Mutex<mpsc::Receiver<Result<Arc<Content>, Arc<Problems>>>>,
    _watcher: Option<Watcher>,
}

impl OwnContent {
    fn watching(content: Arc<Content>, sources: Option<Sources>) -> Self {
        let (edits, inbox) = mpsc::channel();
        let watcher = sources.and_then(|sources| {
            let watcher = Watcher::start(sources, content.digest(), move |loaded| _ = edits.send(loaded));
            watcher.inspect_err(|error| warn!("{error}")).ok()
        });
        Self { content, is_for_world: false, set_aside: None, edits: Mutex::new(inbox), _watcher: watcher }
    }
}

/// Loads the mods that a world has turned on, before it is opened.
pub(in crate::client::session) fn take_up_worlds_mods(
    world: &mut World,
    name: &str,
    consent: Consent,
) -> Result<(), Failure> {
    let is_loaded = std::mem::take(&mut world.resource_mut::<OwnContent>().is_for_world);
    let (launch, held) = (world.resource::<Launch>(), world.resource::<OwnContent>().content.clone());
    let Some(sources) = launch.sources_of(Some(name)) else { return Ok(()) };
    let explain = |problems: Problems| Failure::BrokenMods(problems.first_in_brief().unwrap_or_default());
    let loaded = if is_loaded { None } else { Some(sources.load().map_err(explain)?) };
    // New content has every picture drawn again.
    let content = loaded.filter(|loaded| loaded.digest() != held.digest()).map_or_else(|| held.clone(), Arc::new);
    let missing = sources.missing(launch.host.used_mods(name), &content);
    if !missing.is_empty() && !consent.to_missing_mods {
        return Err(Failure::MissingMods(missing));
    }
    world.insert_resource(OwnContent { set_aside: Some(held), ..OwnContent::watching(content.clone(), Some(sources)) });
    world.insert_resource(ActiveContent(content));
    world.insert_resource(ContentReport::default());
    Ok(())
}

fn follow_edits(
    mut own: ResMut<OwnContent>,
    session: Option<Res<Session>>,
    (mut content, mut report): (ResMut<ActiveContent>, ResMut<ContentReport>),
    mut commands: Commands,
) {
    let Some(loaded) = own.edits.lock().ok().and_then(|edits| edits.try_iter().last()) else { return };
    if let Ok(loaded) = &loaded {
        own.content = loaded.clone();
    }
    // In a world, only its server can say when an edit is in play, and whether it fits.
    if session.is_some() {
        return;
    }
    match loaded {
        Ok(loaded) => {
            content.0 = loaded;
            report.0.clear();
            commands.run_system_cached(announce_reload);
        }
        Err(problems) => report.0 = problems.to_string(),
    }
}

/// Players on the server's computer get a report after every reload. An empty one follows the new list of mods.
fn show_servers_report(
    broken: On<Told<reply::ContentBroken>>,
    session: If<Res<Session>>,
    mut report: ResMut<ContentReport>,
    mut commands: Commands,
) {
    report.0 = crate::rules::text::plain_lines(&broken.report);
    if session.is_own_world() && broken.report.is_empty() {
        commands.run_system_cached(announce_reload);
    }
}

fn announce_reload(content: Res<ActiveContent>, locale: Res<Locale>, panel: Res<State<Panel>>, mut commands: Commands) {
    // There, every click is a reload.
    if **panel != Panel::EDITOR {
        let detail = say!(locale, "reload-warnings", count = content.warnings().count(Severity::Warning));
        commands.trigger(Toast::new("icon_puzzle", locale.get("reload-title"), detail));
    }
}

fn return_to_own_content(
    _: On<SessionReset>,
    (mut own, launch): (ResMut<OwnContent>, Res<Launch>),
    mut content: ResMut<ActiveContent>,
    mut commands: Commands,
) {
    if let Some(set_aside) = own.set_aside.take() {
        *own = OwnContent::watching(set_aside, launch.sources.clone());
        commands.insert_resource(ContentReport::default());
    }
    if !Arc::ptr_eq(&content.0, &own.content) {
        content.0 = own.content.clone();
        commands.insert_resource(ContentReport::default());
    }
}
