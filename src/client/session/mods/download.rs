//! Fetching a server's content, when it differs from what is in use.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::cache::Cache;
use super::own::OwnContent;
use crate::client::Launch;
use crate::client::locale::reported;
use crate::client::prelude::*;
use crate::client::session::Abandon;
use crate::client::session::SessionReset;
use crate::content::{Bundle, Content, MAX_BUNDLE_BYTES, Problems, Words};

use crate::protocol::{MOD_PART_BYTES, ModStamp};

const MAX_TOTAL_BYTES: u64 = 256 << 20;
const MAX_MODS: usize = 256;
/// Parts asked for ahead of time: enough to hide the round trips, and well within a server's send queue.
const PARTS_IN_FLIGHT: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(compare_mods)
        .add_observer(take_part)
        .add_observer(|_: On<SessionReset>, mut commands: Commands| commands.remove_resource::<Download>())
        .add_systems(Update, finish_download.in_set(ClientSystems::Decide));
}

/// Present while a server's content is on its way.
#[derive(Resource)]
pub(in crate::client) struct Download {
    wanted: Vec<ModStamp>,
    /// By digest; each is whole once it is as long as its stamp says.
    bytes: HashMap<String, Vec<u8>>,
    /// The parts not yet asked for, last first.
    to_ask: Vec<request::FetchMod>,
    checking: Option<Task<Result<Content, Unusable>>>,
}

impl Download {
    /// The bytes that have come, and the bytes in all.
    pub fn progress(&self) -> (u64, u64) {
        let held = |stamp: &ModStamp| self.bytes.get(&stamp.digest).map_or(0, Vec::len) as u64;
        (self.wanted.iter().map(held).sum(), self.wanted.iter().map(|stamp| stamp.bytes).sum())
    }
}

/// Why a server's mods cannot be played.
enum Unusable {
    Damaged,
    NotMods,
    Wrong(Problems),
}

impl Unusable {
    fn explain(&self, words: &Words) -> String {
        match self {
            Self::Damaged => words.get("download-damaged"),
            Self::NotMods => words.get("download-not-mods"),
            Self::Wrong(problems) => {
                let first = problems.first_in_brief();
                say!(words, "download-wrong", problem = reported(&first.unwrap_or_else(|| problems.summary())))
            }
        }
    }
}

fn is_within_limits(listed: &[ModStamp]) -> bool {
    let is_sound = |stamp: &ModStamp| {
        let is_digest = stamp.digest.len() == 64 && stamp.digest.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_digest && stamp.bytes <= MAX_BUNDLE_BYTES
    };
    listed.len() <= MAX_MODS
        && listed.iter().all(is_sound)
        && listed.iter().map(|stamp| stamp.bytes).sum::<u64>() <= MAX_TOTAL_BYTES
}

fn compare_mods(
    listed: On<Told<reply::Mods>>,
    (session, launch, locale): (If<Res<Session>>, Res<Launch>, Res<Locale>),
    mut content: ResMut<ActiveContent>,
    requests: Requests,
    mut commands: Commands,
) {
    if let Some(in_play) = session.hosted.as_ref().map(|hosted| hosted.content.get()) {
        if !Arc::ptr_eq(&content.0, &in_play) {
            content.0 = in_play;
        }
        return;
    }
    let (wanted, held) = (listed.mods.clone(), content.bundles());
    commands.remove_resource::<Download>();
    if held.iter().map(|bundle| &bundle.digest).eq(wanted.iter().map(|stamp| &stamp.digest)) {
        return;
    }
    if !is_within_limits(&wanted) {
        let reason = say!(locale, "download-too-much", mods = MAX_MODS, mebibytes = MAX_TOTAL_BYTES >> 20);
        return commands.trigger(Abandon(reason));
    }
    let cache = launch.saves.as_deref().map(Cache::in_saves);
    let mut bytes: HashMap<_, _> = held.into_iter().map(|bundle| (bundle.digest, bundle.bytes)).collect();
    let mut to_ask = Vec::new();
    for ModStamp { digest, bytes: length } in &wanted {
        bytes.entry(digest.clone()).or_insert_with(|| match cache.as_ref().and_then(|cache| cache.get(digest)) {
            Some(cached) => cached.bytes,
            None => {
                let offsets = (0..*length).step_by(MOD_PART_BYTES);
                to_ask.extend(offsets.map(|offset| request::FetchMod { digest: digest.clone(), offset }));
                Vec::new()
            }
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
    (launch, own, locale): (Res<Launch>, Res<OwnContent>, Res<Locale>),
    mut content: ResMut<ActiveContent>,
    mut commands: Commands,
) {
    let (held, total) = download.progress();
    let Some(checking) = &mut download.checking else {
        if held >= total {
            let (wanted, bytes, own) = (download.wanted.clone(), download.bytes.clone(), own.content.clone());
            let cache = launch.saves.as_deref().map(Cache::in_saves);
            download.checking =
                Some(AsyncComputeTaskPool::get().spawn(async move { assemble(&wanted, bytes, &own, cache) }));
        }
        return;
    };
    let Some(checked) = launch.result_of(checking) else { return };
    commands.remove_resource::<Download>();
    match checked {
        Ok(built) => content.0 = Arc::new(built),
        Err(unusable) => commands.trigger(Abandon(unusable.explain(&locale))),
    }
}

/// Checks fetched mods, and caches them if they pass.
fn assemble(
    wanted: &[ModStamp],
    mut bytes: HashMap<String, Vec<u8>>,
    own: &Content,
    cache: Option<Cache>,
) -> Result<Content, Unusable> {
    let intact = |stamp: &ModStamp| {
        Some(Bundle::new(bytes.remove(&stamp.digest)?)).filter(|bundle| bundle.digest == stamp.digest)
    };
    let bundles: Vec<Bundle> = wanted.iter().map(intact).collect::<Option<_>>().ok_or(Unusable::Damaged)?;
    let files = bundles.iter().map(Bundle::unpack).collect::<Option<Vec<_>>>().filter(|files| !files.is_empty());
    let content = own.with_served(files.ok_or(Unusable::NotMods)?).map_err(Unusable::Wrong)?;
    if let Some(cache) = cache {
        cache.keep(&bundles);
    }
    Ok(content)
}
