//! Bots against a server of the benchmark's own, on loopback: `cargo bench --no-default-features --bench swarm -- …`
//!
//! Each bot has its own address in 127.0.0.0/8, which macOS does not have by default, and memory and CPU are read from
//! Linux's `/proc`. `SLIMEFORGE_BINARY` names another build to measure.

#[path = "swarm/accounts.rs"]
mod accounts;
#[path = "swarm/archive.rs"]
mod archive;
#[path = "swarm/bot.rs"]
mod bot;
#[path = "swarm/ceiling.rs"]
mod ceiling;
#[path = "swarm/crowd.rs"]
mod crowd;
#[path = "swarm/load.rs"]
mod load;
#[path = "../tests/cli/process.rs"]
mod process;
#[path = "../tests/cli/wire.rs"]
mod wire;
#[path = "../tests/cli/wire_encryption.rs"]
mod wire_encryption;

use std::process::ExitCode;
use std::{fmt, fs, io};

use self::crowd::{Gathering, MAX_PLAYERS};

const USAGE: &str = "give one of these:
  PLAYERS SECONDS [ROOM]  a crowd of up to 15,000 at play, over every room or all in one; add `plain` for no encryption
  giant SECONDS           seven who fight a festival's giant, for a window to join
  load SECONDS            64 clients that ask as fast as they are answered, beside the ceiling
  accounts                the start of a world that 50,000 have played in
  archive                 a world full of letters and posts, beside an empty one";

/// It is shown as its median and its range.
struct Spread {
    median: f64,
    least: f64,
    most: f64,
}

impl Spread {
    fn of(samples: impl IntoIterator<Item = f64>) -> Self {
        let mut samples = Vec::from_iter(samples);
        samples.sort_by(f64::total_cmp);
        Self { median: samples[samples.len() / 2], least: samples[0], most: samples[samples.len() - 1] }
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (Self { median, least, most }, places) = (self, out.precision().unwrap_or(0));
        write!(out, "{median:.places$} ({least:.places$} to {most:.places$})")
    }
}

/// One of the lines of a process's status, in MB.
fn memory(process: u32, line: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let kibibytes = status.lines().find_map(|it| it.strip_prefix(line)?.split_whitespace().nth(1)?.parse().ok());
    kibibytes.unwrap_or(f64::NAN) * 1.024e-3
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let is_encrypted = !arguments.iter().any(|word| word == "plain");
    let words = arguments.iter().map(String::as_str).filter(|word| !["--bench", "plain"].contains(word));
    let outcome = match words.map(|word| word.parse().map_err(|_| word)).collect::<Vec<Result<u16, _>>>()[..] {
        [Err("accounts")] => accounts::run().await,
        [Err("archive")] => archive::run().await,
        [Err("load"), Ok(seconds @ 1..=load::MAX_SECONDS)] => load::run(seconds).await,
        [Err("giant"), Ok(seconds @ 1..)] => crowd::run(7, seconds, Gathering::Giant, is_encrypted).await,
        [] => crowd::run(200, 30, Gathering::EveryRoom, is_encrypted).await,
        [Ok(players @ 1..=MAX_PLAYERS), Ok(seconds @ 1..)] => {
            crowd::run(players, seconds, Gathering::EveryRoom, is_encrypted).await
        }
        [Ok(players @ 1..=MAX_PLAYERS), Ok(seconds @ 1..), Ok(room @ ..=255)] => {
            crowd::run(players, seconds, Gathering::OneRoom(room as u8), is_encrypted).await
        }
        _ => Err(io::Error::other(USAGE)),
    };
    outcome.inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
