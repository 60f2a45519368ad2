//! Which content is in use: this computer's, reloaded as it is edited, or else a server's, fetched as needed.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, mpsc};

use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::SessionReset;
use crate::client::Launch;
use crate::client::prelude::*;
use crate::content::{Bundle, Content, MAX_BUNDLE_BYTES, Problems, Watcher, write_whole};
use crate::net::Disconnected;
use crate::protocol::{MOD_PART_BYTES, ModStamp};

const MAX_TOTAL_BYTES: u64 = 256 << 20;
const MAX_MODS: usize = 256;
const MAX_CACHE_BYTES: u64 = 2 * MAX_TOTAL_BYTES;
/// Parts asked for ahead of time: enough to hide the round trips, and well within a server's send queue.
const PARTS_IN_FLIGHT: usize = 4;

pub(super) fn plugin(app: &mut App) {
    let launch = app.world().resource::<Launch>().clone();
    let (edits, inbox) = mpsc::channel();
    let watcher = launch.sources.and_then(|sources| {
        let watcher = Watcher::start(sources, launch.content.digest(), move |loaded| _ = edits.send(loaded));
        watcher.inspect_err(|error| warn!("{error}")).ok()
    });
    app.insert_resource(OwnContent { content: launch.content, edits: Mutex::new(inbox), _watcher: watcher })
        .init_resource::<ContentReport>()
        .add_observer(compare_mods)
        .add_observer(take_part)
        .add_observer(
            |broken: On<Told<reply::ContentBroken>>, session: If<Res<Session>>, mut report: ResMut<ContentReport>| {
                if !session.is_own_world() {
                    report.0.clone_from(&broken.report);
                }
            },
        )
        .add_observer(return_to_own_content)
        .add_systems(Update, (follow_edits, finish_download).in_set(ClientSystems::Decide));
}

/// Why the latest edit was not loaded; empty if it was.
#[derive(Resource, Default)]
pub(in crate::client) struct ContentReport(pub String);

#[derive(Resource)]
struct OwnContent {
    content: Arc<Content>,
    edits: Mutex<mpsc::Receiver<Result<Arc<Content>, Arc<Problems>>>>,
    _watcher: Option<Watcher>,
}

/// Present while a server's content is on its way.
#[derive(Resource)]
pub(in crate::client) struct Download {
    wanted: Vec<ModStamp>,
    /// By digest; each is whole once it is as long as its stamp says.
    bytes: HashMap<String, Vec<u8>>,
    /// The parts not yet asked for, last first.
    to_ask: Vec<request::FetchMod>,
    checking: Option<Task<Result<Content, String>>>,
}

impl Download {
    /// The bytes that have come, and the bytes in all.
    pub fn progress(&self) -> (u64, u64) {
        let held = |stamp: &ModStamp| self.bytes.get(&stamp.digest).map_or(0, Vec::len) as u64;
        (self.wanted.iter().map(held).sum(), self.wanted.iter().map(|stamp| stamp.bytes).sum())
    }
}

fn follow_edits(
    mut own: ResMut<OwnContent>,
    session: Option<Res<Session>>,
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
                commands.trigger(Toast::new(
                    "icon_puzzle",
                    "Mods reloaded",
                    format!("With {}", loaded.warnings().summary()),
                ));
                (content.0, report.0) = (loaded, String::new());
            }
        }
        Err(problems) if is_in_use => report.0 = problems.to_string(),
        Err(_) => {}
    }
}

fn return_to_own_content(
    _: On<SessionReset>,
    own: Res<OwnContent>,
    mut content: ResMut<ActiveContent>,
    mut commands: Commands,
) {
    commands.remove_resource::<Download>();
    if !Arc::ptr_eq(&content.0, &own.content) {
        content.0 = own.content.clone();
        commands.insert_resource(ContentReport::default());
    }
}

fn compare_mods(
    listed: On<Told<reply::Mods>>,
    (session, content, launch): (If<Res<Session>>, Res<ActiveContent>, Res<Launch>),
    requests: Requests,
    mut commands: Commands,
) {
    if session.is_own_world() {
        return;
    }
    let (wanted, held) = (listed.mods.clone(), content.bundles());
    commands.remove_resource::<Download>();
    if held.iter().map(|bundle| &bundle.digest).eq(wanted.iter().map(|stamp| &stamp.digest)) {
        return;
    }
    let is_sound = |stamp: &ModStamp| {
        stamp.bytes <= MAX_BUNDLE_BYTES
            && stamp.digest.len() == 64
            && stamp.digest.bytes().all(|byte| byte.is_ascii_hexdigit())
    };
    if wanted.len() > MAX_MODS
        || !wanted.iter().all(is_sound)
        || wanted.iter().map(|stamp| stamp.bytes).sum::<u64>() > MAX_TOTAL_BYTES
    {
        let limits = format!("{MAX_MODS} mods and {} MiB", MAX_TOTAL_BYTES >> 20);
        return commands
            .trigger(Disconnected(format!("That server's list of mods is faulty, or over the limit of {limits}.")));
    }
    let mut bytes: HashMap<_, _> = held.into_iter().map(|bundle| (bundle.digest, bundle.bytes)).collect();
    let mut to_ask = Vec::new();
    for ModStamp { digest, bytes: length } in &wanted {
        bytes.entry(digest.clone()).or_insert_with(|| {
            let cached = cache_folder(&launch).and_then(|folder| fs::read(folder.join(digest)).ok()).map(Bundle::new);
            cached.filter(|bundle| bundle.digest == *digest).map(|bundle| bundle.bytes).unwrap_or_else(|| {
                to_ask.extend(
                    (0..*length)
                        .step_by(MOD_PART_BYTES)
                        .map(|offset| request::FetchMod { digest: digest.clone(), offset }),
                );
                Vec::new()
            })
        });
    }
    to_ask.reverse();
    std::iter::from_fn(|| to_ask.pop()).take(PARTS_IN_FLIGHT).for_each(|part| requests.ask(part));
    commands.insert_resource(Download { wanted, bytes, to_ask, checking: None });
}

fn take_part(part: On<Told<reply::ModPart>>, mut download: If<ResMut<Download>>, requests: Requests) {
    let length = download.wanted.iter().find(|stamp| stamp.digest == part.digest).map_or(0, |stamp| stamp.bytes);
    let is_next =
        |held: &&mut Vec<u8>| held.len() as u64 == part.offset && (held.len() + part.bytes.len()) as u64 <= length;
    if let Some(held) = download.bytes.get_mut(&part.digest).filter(is_next) {
        held.extend_from_slice(&part.bytes);
        download.to_ask.pop().into_iter().for_each(|next| requests.ask(next));
    }
}

fn finish_download(
    mut download: If<ResMut<Download>>,
    launch: Res<Launch>,
    mut content: ResMut<ActiveContent>,
    mut commands: Commands,
) {
    let (held, total) = download.progress();
    let Some(checking) = &mut download.checking else {
        if held >= total {
            let (wanted, bytes, cache) = (download.wanted.clone(), download.bytes.clone(), cache_folder(&launch));
            download.checking =
                Some(AsyncComputeTaskPool::get().spawn(async move { assemble(&wanted, bytes, cache.as_deref()) }));
        }
        return;
    };
    let Some(checked) = launch.result_of(checking) else { return };
    commands.remove_resource::<Download>();
    match checked {
        Ok(built) => content.0 = Arc::new(built),
        Err(cause) => commands.trigger(Disconnected(format!("That server's mods cannot be used: {cause}"))),
    }
}

/// Checks fetched mods like any others, and caches them if they pass.
fn assemble(wanted: &[ModStamp], mut bytes: HashMap<String, Vec<u8>>, cache: Option<&Path>) -> Result<Content, String> {
    let intact = |stamp: &ModStamp| {
        Some(Bundle::new(bytes.remove(&stamp.digest)?)).filter(|bundle| bundle.digest == stamp.digest)
    };
    let bundles: Vec<Bundle> = wanted.iter().map(intact).collect::<Option<_>>().ok_or("one was damaged on the way.")?;
    let files = bundles.iter().map(Bundle::unpack).collect::<Option<Vec<_>>>().filter(|files| !files.is_empty());
    let content = Content::build(files.ok_or("one is not a mod at all.")?).map_err(|problems| {
        problems
            .iter()
            .next()
            .map_or_else(|| problems.summary(), |first| format!("{} ({})", first.message(), first.location()))
    })?;
    if let Some(folder) = cache {
        for bundle in bundles.iter().filter(|bundle| !folder.join(&bundle.digest).exists()) {
            write_whole(&folder.join(&bundle.digest), &bundle.bytes).ok();
        }
        trim_cache(folder);
    }
    Ok(content)
}

fn cache_folder(launch: &Launch) -> Option<PathBuf> {
    launch.saves.as_ref().map(|saves| saves.join("mod.cache"))
}

/// Removes the oldest files beyond the limit.
fn trim_cache(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<_> = entries
        .filter_map(|entry| entry.metadata().ok().map(|file| (file.modified().ok(), file.len(), entry.path())))
        .collect();
    files.sort_by(|a, b| b.cmp(a));
    let mut total = 0;
    for (_, bytes, path) in files {
        total += bytes;
        if total > MAX_CACHE_BYTES {
            fs::remove_file(path).ok();
        }
    }
}
