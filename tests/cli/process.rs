//! The built program, run in a temporary folder. `SLIMEFORGE_BINARY` names another build to run instead.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::{NamedTempFile, TempDir};

/// How long the program may take before a test gives up on it.
pub const PATIENCE: Duration = Duration::from_secs(120);
pub const POLL: Duration = Duration::from_millis(5);

pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("slime café ").tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a mod, for `--mod NAME`, whose one content file is `ron`.
    pub fn write_mod(&self, name: &str, ron: &str) {
        fs::create_dir_all(self.path(name).join("content")).unwrap();
        let manifest = format!(r#"(id: "{name}", name: "{name}", version: "1", format: 1)"#);
        fs::write(self.path(name).join("mod.ron"), manifest).unwrap();
        fs::write(self.path(name).join("content/all.ron"), ron).unwrap();
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let binary = std::env::var_os("SLIMEFORGE_BINARY").unwrap_or(env!("CARGO_BIN_EXE_slimeforge").into());
        let mut command = Command::new(binary);
        command.current_dir(&self.0).arg("--saves").arg(self.path("saves")).args(arguments).env_remove("RUST_LOG");
        #[cfg(unix)]
        heed_hang_ups(&mut command);
        command
    }

    pub fn serve(&self, flags: &[&str]) -> Server {
        Server::start(self.command(&["serve", "--listen", "127.0.0.1:0"]).args(flags))
    }
}

/// A child ignores SIGHUP if the tests do, as under `nohup`, and a test that sent it one would wait for ever.
#[cfg(unix)]
fn heed_hang_ups(command: &mut Command) {
    use std::os::unix::process::CommandExt;
    // SAFETY: `signal` is safe to call between fork and exec.
    unsafe {
        command.pre_exec(|| {
            libc::signal(libc::SIGHUP, libc::SIG_DFL);
            Ok(())
        });
    }
}

/// Dropping it kills the process outright.
pub struct Server {
    pub address: SocketAddr,
    pub process: Child,
    log: NamedTempFile,
}

impl Server {
    /// Returns once it is listening.
    pub fn start(command: &mut Command) -> Self {
        let mut server = Self::spawn(command);
        let mut line = String::new();
        BufReader::new(server.process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.strip_prefix("listening on ").and_then(|address| address.trim().parse().ok());
        server.address = address.unwrap_or_else(|| panic!("{line}{}", server.log()));
        assert_ne!(server.address.port(), 0);
        server
    }

    /// Returns at once, with no address.
    pub fn spawn(command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        let process = command.stdout(Stdio::piped()).stderr(File::create(&log).unwrap()).spawn().unwrap();
        Self { address: ([127, 0, 0, 1], 0).into(), process, log }
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// Sends a signal such as `TERM`.
    pub fn signal(&self, signal: &str) {
        Command::new("sh").args(["-c", &format!("kill -{signal} {}", self.process.id())]).status().unwrap();
    }

    /// Sends a signal, and waits. Without signals, it kills.
    pub fn stop(mut self, signal: &str) -> (ExitStatus, String) {
        if cfg!(unix) {
            self.signal(signal);
        } else {
            self.process.kill().unwrap();
        }
        self.wait()
    }

    /// Returns the exit status and the log.
    pub fn wait(mut self) -> (ExitStatus, String) {
        let began = Instant::now();
        while self.process.try_wait().unwrap().is_none() {
            assert!(began.elapsed() < PATIENCE, "it never exited: {}", self.log());
            thread::sleep(POLL);
        }
        (self.process.wait().unwrap(), self.log())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
