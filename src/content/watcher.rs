//! Hot reload: loads the content again whenever its files change.

use std::collections::BTreeSet;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use notify::event::{AccessKind, AccessMode, ModifyKind, RenameMode};
use notify::{Config, Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::files::{FOLDERS, damage, is_scratch};
use super::problem::Problem;
use super::{Content, Problems, Sources};

/// How long the files must lie still before they are read.
const QUIET: Duration = Duration::from_millis(80);
/// The same while a file is gone, since an editor may be about to create it again.
const QUIET_AFTER_REMOVAL: Duration = Duration::from_millis(350);
/// Files that never lie still are read after this long.
const LONGEST_WAIT: Duration = Duration::from_millis(600);
/// How often a world's choice of mods is looked at. Its folder is not watched, since every commit would be reported.
const CHOICES_POLL: Duration = Duration::from_millis(200);

/// Watches for as long as it is kept.
pub(crate) struct Watcher {
    signals: Sender<Signal>,
    thread: Option<JoinHandle<()>>,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot watch the mods for changes: {0}")]
pub(crate) struct WatchError(#[from] notify::Error);

enum Signal {
    Changed,
    Removed,
    Stop,
}

/// What a load came to, in a form that can be compared with the one before.
#[derive(PartialEq)]
enum Outcome {
    Loaded([u8; 32]),
    Refused(String),
}

impl Watcher {
    /// Calls `on_reload`, on another thread, each time loading `sources` comes out differently from the time before.
    /// `digest` is that of the content in use.
    pub(crate) fn start(
        sources: Sources,
        digest: [u8; 32],
        on_reload: impl Fn(Result<Arc<Content>, Arc<Problems>>) + Send + 'static,
    ) -> Result<Self, WatchError> {
        let (signals, inbox) = mpsc::channel();
        let mut subscription = subscribe(&sources, signals.clone())?;
        let has_mods = !sources.extra.is_empty() || sources.mods_folder.as_deref().is_some_and(Path::exists);
        let sender = signals.clone();
        let mut once_whole = BTreeSet::new();
        cut_short(&sources, &mut once_whole);
        let mut have_choices_changed = change_detector(sources.choices_file());
        let reload = move || {
            // Something may have changed since the caller loaded, though not the content that is built in.
            if (has_mods || sources.base.is_some()) && sources.digest() != Some(digest) {
                sender.send(Signal::Changed).ok();
            }
            let mut last = Outcome::Loaded(digest);
            while wait_for_change(&inbox, &mut have_choices_changed) {
                // Folders may have come or gone. Subscribing first means that no edit falls between the two steps.
                if let Ok(renewed) = subscribe(&sources, sender.clone()) {
                    drop(std::mem::replace(&mut subscription, renewed));
                }
                let loaded = cut_short(&sources, &mut once_whole).map_or_else(|| sources.load(), |it| Err(it.into()));
                let outcome = match &loaded {
                    Ok(content) => Outcome::Loaded(content.digest()),
                    Err(problems) => Outcome::Refused(problems.to_string()),
                };
                if outcome != last {
                    last = outcome;
                    on_reload(loaded.map(Arc::new).map_err(Arc::new));
                }
            }
        };
        let thread = thread::Builder::new().name("content watcher".into()).spawn(reload).map_err(notify::Error::io)?;
        Ok(Self { signals, thread: Some(thread) })
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.signals.send(Signal::Stop).ok();
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

/// A zip that was whole and no longer is. While it is being copied over, its mod must not leave the running world.
fn cut_short(sources: &Sources, once_whole: &mut BTreeSet<PathBuf>) -> Option<Problem> {
    let mut found = None;
    for zip in sources.searches().flat_map(|search| search.zips) {
        match damage(&zip) {
            Some(problem) if once_whole.contains(&zip) => found = Some(problem),
            Some(_) => {}
            None => _ = once_whole.insert(zip),
        }
    }
    found
}

/// Tells whether the file has changed, come or gone since it was last asked.
fn change_detector(file: Option<PathBuf>) -> impl FnMut() -> bool {
    let stamp = move || file.as_ref()?.metadata().ok().map(|about| (about.len(), about.modified().ok()));
    let mut last = stamp();
    move || std::mem::replace(&mut last, stamp()) != last
}

/// Sleeps until a burst of changes has ended. `false` means that it is time to stop.
fn wait_for_change(inbox: &Receiver<Signal>, mut poll: impl FnMut() -> bool) -> bool {
    let mut signal = loop {
        match inbox.recv_timeout(CHOICES_POLL) {
            Err(RecvTimeoutError::Timeout) if !poll() => {}
            // It may be an editor's removal of the file, which is about to come back.
            Err(RecvTimeoutError::Timeout) => break Signal::Removed,
            received => break received.unwrap_or(Signal::Stop),
        }
    };
    let deadline = Instant::now() + LONGEST_WAIT;
    loop {
        let quiet = match signal {
            Signal::Changed => QUIET,
            Signal::Removed => QUIET_AFTER_REMOVAL,
            Signal::Stop => return false,
        };
        let Some(left) = deadline.checked_duration_since(Instant::now()) else { return true };
        match inbox.recv_timeout(quiet.min(left)) {
            Ok(next) => signal = next,
            Err(reason) => return reason == RecvTimeoutError::Timeout,
        }
    }
}

/// Asks the system to report changes to every folder that a load would read, and to their coming and going.
fn subscribe(sources: &Sources, signals: Sender<Signal>) -> notify::Result<RecommendedWatcher> {
    let searched = sources.searches().flat_map(|search| search.folders.into_iter().chain(search.zips));
    let mods: Vec<PathBuf> = sources.base.iter().cloned().chain(searched).map(|folder| resolve(&folder)).collect();
    let roots: Vec<PathBuf> = mods.iter().cloned().chain(sources.mods_folder.as_deref().map(resolve)).collect();

    let shallow = roots.iter().flat_map(|root| root.ancestors().filter(|folder| folder.is_dir()).take(2));
    let deep = mods.iter().filter_map(|folder| folder.read_dir().ok()).flatten().flatten().filter(|entry| {
        entry.file_type().is_ok_and(|kind| kind.is_dir())
            && FOLDERS.iter().any(|name| entry.file_name().eq_ignore_ascii_case(name))
    });
    let targets: Vec<_> = shallow
        .map(|folder| (folder.to_owned(), RecursiveMode::NonRecursive))
        .chain(deep.map(|entry| (entry.path(), RecursiveMode::Recursive)))
        .collect();

    let forward = move |event: notify::Result<Event>| {
        if let Some(signal) = event.ok().and_then(|event| signal_for(&event, &roots)) {
            signals.send(signal).ok();
        }
    };
    let mut watcher = RecommendedWatcher::new(forward, Config::default().with_follow_symlinks(false))?;
    for (folder, mode) in targets {
        match watcher.watch(&folder, mode) {
            Err(error) if matches!(error.kind, notify::ErrorKind::MaxFilesWatch) => return Err(error),
            // A folder that has just gone, or that cannot be read, is for the load to report.
            _ => {}
        }
    }
    Ok(watcher)
}

fn signal_for(event: &Event, roots: &[PathBuf]) -> Option<Signal> {
    let matters = |path: &PathBuf| {
        roots.iter().any(|root| match path.strip_prefix(root) {
            Ok(inside) => !inside.iter().any(|part| is_scratch(&part.to_string_lossy())),
            Err(_) => root.starts_with(path),
        })
    };
    let signal = match event.kind {
        EventKind::Access(AccessKind::Close(AccessMode::Write)) => Signal::Changed,
        // Loading reads the files, which must not set off another load.
        EventKind::Access(_) => return None,
        EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(RenameMode::From)) => Signal::Removed,
        EventKind::Modify(ModifyKind::Name(_)) if event.paths.last().is_some_and(|path| !matters(path)) => return None,
        _ => Signal::Changed,
    };
    (event.need_rescan() || event.paths.iter().any(matters)).then_some(signal)
}

/// The path by which the system will report a folder, even one that does not exist yet.
fn resolve(folder: &Path) -> PathBuf {
    let folder = path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
    let resolved = folder.ancestors().find_map(|ancestor| {
        Some(
            ancestor
                .canonicalize()
                .ok()?
                .components()
                .chain(folder.strip_prefix(ancestor).ok()?.components())
                .collect(),
        )
    });
    resolved.unwrap_or(folder)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::content::tests::{greeting, install};

    /// Only a failing test waits this long.
    const PATIENCE: Duration = Duration::from_secs(30);

    /// A watcher, and the greeting or the first error of each reload.
    fn watch(sources: &Sources) -> (Watcher, Receiver<String>) {
        let (sender, reloads) = mpsc::channel();
        let report = move |loaded: Result<Arc<Content>, Arc<Problems>>| {
            sender.send(loaded.map_or_else(|it| it.summary(), |it| it.game.greeting.clone())).ok();
        };
        (Watcher::start(sources.clone(), sources.load().unwrap().digest(), report).unwrap(), reloads)
    }

    /// A slow machine may load a half-made edit on the way.
    #[track_caller]
    fn await_reload(reloads: &Receiver<String>, expected: &str) {
        while reloads.recv_timeout(PATIENCE).unwrap() != expected {}
    }

    #[test]
    fn every_way_of_saving_reloads_and_so_does_undoing_a_mistake() {
        let folder = tempfile::tempdir().unwrap();
        install(folder.path(), "m", &greeting("first"));
        let (watcher, reloads) = watch(&Sources { extra: vec![folder.path().to_owned()], ..Sources::default() });
        let (file, draft) = (folder.path().join("content/a.ron"), folder.path().join("content/.a.ron.tmp"));
        for _ in 0..3 {
            fs::write(&draft, greeting("renamed")).unwrap();
            fs::rename(&draft, &file).unwrap();
            await_reload(&reloads, "renamed");
            fs::remove_file(&file).unwrap();
            fs::write(&file, greeting("recreated")).unwrap();
            await_reload(&reloads, "recreated");
        }
        fs::write(&file, "(game: ").unwrap();
        await_reload(&reloads, "1 error");
        fs::write(&file, greeting("recreated")).unwrap();
        await_reload(&reloads, "recreated");
        drop(watcher);
        assert_eq!(reloads.recv(), Err(mpsc::RecvError));
    }

    #[test]
    fn only_an_edit_from_before_the_watch_began_calls_for_another_load() {
        let folder = tempfile::tempdir().unwrap();
        install(folder.path(), "m", &greeting("first"));
        let sources = Sources { extra: vec![folder.path().to_owned()], ..Sources::default() };
        let (digest, (sender, reloads)) = (sources.load().unwrap().digest(), mpsc::channel());
        assert_eq!(sources.digest(), Some(digest));
        install(folder.path(), "m", &greeting("second"));
        let _watcher = Watcher::start(sources, digest, move |it| _ = sender.send(it.unwrap().game.greeting.clone()));
        await_reload(&reloads, "second");
    }

    #[test]
    fn a_mods_folder_is_followed_from_before_it_exists() {
        let folder = tempfile::tempdir().unwrap();
        let sources = Sources { mods_folder: Some(folder.path().join("saves/mods")), ..Sources::default() };
        let plain = sources.load().unwrap().game.greeting.clone();
        let (_watcher, reloads) = watch(&sources);
        let home = folder.path().join("saves/mods/m");
        for text in ["added", "edited"] {
            install(&home, "m", &greeting(text));
            await_reload(&reloads, text);
        }
        fs::remove_dir_all(&home).unwrap();
        await_reload(&reloads, &plain);
        install(&home, "m", &greeting("back"));
        await_reload(&reloads, "back");
        sources.set_enabled("m", false).unwrap();
        await_reload(&reloads, &plain);
    }

    #[test]
    fn zips_nested_mods_and_a_worlds_choices_are_followed() {
        let folder = tempfile::tempdir().unwrap();
        let (mods, draft) = (folder.path().join("mods"), folder.path().join("draft"));
        let sources = Sources { mods_folder: Some(mods.clone()), ..Sources::default() };
        let sources = sources.in_world(&folder.path().join("home"));
        install(&mods.join("a-main/a"), "a", &greeting("nested"));
        let (_watcher, reloads) = watch(&sources);
        fs::write(mods.join("holiday.zip"), "never was a zip").unwrap();
        install(&mods.join("a-main/a"), "a", &greeting("edited"));
        await_reload(&reloads, "edited");
        for text in ["zipped", "zipped again"] {
            install(&draft, "b", &greeting(text));
            sources.package(&draft).unwrap().0.write(&mods.join("b.zip")).unwrap();
            await_reload(&reloads, text);
        }
        let whole = fs::read(mods.join("b.zip")).unwrap();
        fs::write(mods.join("b.zip"), &whole[..whole.len() / 2]).unwrap();
        assert_eq!(reloads.recv_timeout(PATIENCE).unwrap(), "1 error");
        fs::write(mods.join("b.zip"), whole).unwrap();
        await_reload(&reloads, "zipped again");
        sources.set_enabled_in_world("b", false).unwrap();
        await_reload(&reloads, "edited");
    }

    #[test]
    fn reads_scratch_files_and_neighbours_wake_nothing() {
        let wakes =
            |kind, path: &str| signal_for(&Event::new(kind).add_path(path.into()), &["saves/m".into()]).is_some();
        assert!(wakes(EventKind::Any, "saves/m/content/a.ron"));
        assert!(!wakes(EventKind::Access(AccessKind::Open(AccessMode::Any)), "saves/m/content/a.ron"));
        assert!(!wakes(EventKind::Any, "saves/m/content/.a.ron.swp"));
        assert!(!wakes(EventKind::Any, "saves/settings.ron"));
    }
}
