//! Leaves a note of a panic in the saves folder, since a player has no terminal to read it in.

use std::backtrace::Backtrace;
use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

use crate::rules::text::plain_lines;

/// One panic sets off others. The first is what matters, and the file stays small.
const MOST_PANICS: usize = 4;

pub(super) fn path_in(saves: &Path) -> PathBuf {
    saves.join("crash.log")
}

/// A run that panics replaces the log of the last one that did.
pub(super) fn keep_in(saves: &Path) {
    let (saves, panics, print) = (saves.to_owned(), AtomicUsize::new(0), panic::take_hook());
    panic::set_hook(Box::new(move |panic| {
        note(&saves, &panic.to_string(), panics.fetch_add(1, Ordering::Relaxed)).ok();
        print(panic);
    }));
}

fn note(saves: &Path, panic: &str, earlier: usize) -> io::Result<()> {
    if earlier >= MOST_PANICS {
        return Ok(());
    }
    fs::create_dir_all(saves)?;
    let mut log =
        if earlier == 0 { File::create(path_in(saves)) } else { File::options().append(true).open(path_in(saves)) }?;
    let (version, thread, trace) = (env!("CARGO_PKG_VERSION"), thread::current(), Backtrace::force_capture());
    let (name, panic) = (thread.name().unwrap_or("unnamed"), plain_lines(panic));
    log.write_all(format!("Slimeforge {version} on {OS} {ARCH}: thread '{name}' {panic}\n{trace}\n").as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_log_holds_the_first_panics_of_the_last_run_as_plain_text() {
        let home = tempfile::tempdir().unwrap();
        let saves = home.path().join("saves");
        note(&saves, "of an earlier run", 0).unwrap();
        (0..9).for_each(|earlier| note(&saves, &format!("slip {earlier}\u{1b}[2J"), earlier).unwrap());
        let log = fs::read_to_string(path_in(&saves)).unwrap();
        assert!(log.starts_with("Slimeforge 0.") && log.contains("slip 0") && log.contains("crash_log::note"), "{log}");
        assert_eq!(log.matches("slip").count(), MOST_PANICS);
        assert!(!log.contains("earlier run") && !log.contains('\u{1b}'));
    }
}
