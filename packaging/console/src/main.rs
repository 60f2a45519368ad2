//! `slimeforge.com`, which runs the `slimeforge.exe` beside it and waits.
//!
//! The game is a windowed program, so that a double-click opens no console, and a shell waits for no such program.
//! Shells try `.com` before `.exe`, so typing `slimeforge` runs this one.

use std::env;
use std::io;
use std::process::{self, Command, ExitStatus};

const TRUE: i32 = 1;

#[link(name = "kernel32")]
unsafe extern "system" {
    fn SetConsoleCtrlHandler(handler: Option<extern "system" fn(event: u32) -> i32>, add: i32) -> i32;
}

/// The game gets the same Ctrl+C, and needs time to save.
extern "system" fn keep_waiting(_event: u32) -> i32 {
    TRUE
}

fn run_game() -> io::Result<ExitStatus> {
    let game = env::current_exe()?.with_file_name("slimeforge.exe");
    Command::new(game).args(env::args_os().skip(1)).status()
}

fn main() {
    // Passing no handler would ignore Ctrl+C too, but the game would inherit that.
    // SAFETY: the handler touches nothing, and lives as long as the process.
    unsafe { SetConsoleCtrlHandler(Some(keep_waiting), TRUE) };

    match run_game() {
        Ok(status) => process::exit(status.code().unwrap_or(1)),
        Err(error) => {
            eprintln!("error: could not start slimeforge.exe, which must be in the same folder: {error}");
            process::exit(1);
        }
    }
}
