//! A host's accidents that only a real process can have: signals, limits and a service manager.
#![cfg(unix)]

use std::process::Command;
use std::time::Instant;
use std::{fs, thread};

use crate::client::Client;
use crate::process::{Home, PATIENCE, POLL, Server};
use crate::{text, wire};

const SERVE: [&str; 3] = ["serve", "--listen", "127.0.0.1:0"];

impl Server {
    pub fn wait_for_log(&self, words: &str) {
        let began = Instant::now();
        while !self.log().contains(words) {
            assert!(began.elapsed() < PATIENCE, "it never said {words:?}: {}", self.log());
            thread::sleep(POLL);
        }
    }
}

/// Serves from a shell that has first run `setup`.
fn serve_after(home: &Home, setup: &str) -> Server {
    let serve = home.command(&SERVE);
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!(r#"{setup}; exec "$@""#), "sh"]).arg(serve.get_program()).args(serve.get_args());
    Server::start(shell.current_dir(home.path("")).env_remove("RUST_LOG"))
}

#[test]
fn under_nohup_a_server_outlives_its_terminal() {
    let home = Home::with_ann();
    let server = serve_after(&home, "trap '' HUP");
    server.signal("HUP");
    assert_eq!(Client::join(&server, "Ann").points(), 1000);
    assert!(server.stop("TERM").0.success());
}

#[test]
fn a_deleted_folder_ends_in_an_error_and_a_backup_of_all_that_was_confirmed() {
    let home = Home::with_ann();
    home.ok(&["admin", "backup"]);
    let server = home.serve(&[]);
    let mut ann = Client::join(&server, "Ann");
    ann.ask(&wire::invest(42, 0, 1, 1), wire::CHARGED);
    // In one step, so that the server cannot write into the folder while it is being emptied.
    fs::rename(home.path("saves"), home.path("bin")).and_then(|()| fs::remove_dir_all(home.path("bin"))).unwrap();
    let (status, log) = server.wait();
    assert!(status.code() == Some(1) && log.contains("was deleted") && !log.contains("Saved and stopped"), "{log}");
    home.fails(&SERVE, "admin restore");
    home.ok(&["admin", "restore"]);
    assert_eq!(Client::join(&home.serve(&[]), "Ann").points(), 900);
}

#[test]
fn a_backup_too_large_to_write_is_a_warning_and_leaves_nothing() {
    let home = Home::with_ann();
    assert!(home.serve(&[]).stop("TERM").0.success());
    fs::remove_dir_all(home.path("saves/home/backups")).ok();
    let ballast = "INSERT INTO player_parts VALUES (1, 'ballast', hex(zeroblob(4000000)))";
    rusqlite::Connection::open(home.path("saves/home/world.sqlite")).unwrap().execute(ballast, []).unwrap();
    // One or two megabytes, by the shell's idea of a block.
    let server = serve_after(&home, "ulimit -f 2048");
    server.wait_for_log("No backup was made");
    assert_eq!(fs::read_dir(home.path("saves/home/backups")).unwrap().count(), 0);
    Client::join(&server, "Ann").ask(&wire::invest(42, 0, 1, 1), wire::CHARGED);
    let (status, log) = server.stop("TERM");
    assert!(status.success(), "{log}");
    assert_eq!(Client::join(&home.serve(&[]), "Ann").points(), 900);
}

#[test]
fn the_systemd_unit_runs_what_the_guide_installs_and_gives_up_on_what_a_restart_cannot_mend() {
    let (unit, guide) = (include_str!("../../scripts/slimeforge.service"), include_str!("../../docs/hosting.md"));
    let setting = |name: &str| unit.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('=')).unwrap();
    let (program, arguments) = setting("ExecStart").split_once(' ').unwrap();
    assert!(guide.lines().any(|line| line.starts_with("sudo install ") && line.ends_with(program)));

    let home = Home::new();
    let arguments = arguments.replace(&format!("/var/lib/{}", setting("StateDirectory")), "state");
    let arguments = arguments.replace("0.0.0.0:5555", "127.0.0.1:0");
    assert!(arguments.contains("--saves state") && arguments.contains("--listen 127.0.0.1:0"), "{arguments}");
    let start = || {
        let mut command = Command::new(home.command(&[]).get_program());
        command.args(arguments.split(' ')).current_dir(home.path(""));
        command
    };
    let gives_up = |cause: &str| {
        let output = start().output().unwrap();
        assert!(!output.status.success() && text(&output.stderr).contains(cause), "{}", text(&output.stderr));
        output.status.code() == setting("RestartPreventExitStatus").parse().ok()
    };
    let server = Server::start(&mut start());
    assert!(!gives_up("already open"));
    assert!(server.stop("TERM").0.success());

    let database = home.path("state/home/world.sqlite");
    rusqlite::Connection::open(&database).unwrap().pragma_update(None, "user_version", 999).unwrap();
    assert!(gives_up("a newer Slimeforge"));
    fs::write(&database, "not a world").unwrap();
    assert!(gives_up("is damaged"));
    let unasked = Command::new(start().get_program()).args(SERVE).arg("--saves").arg(home.path("state")).output();
    assert_eq!(unasked.unwrap().status.code(), Some(1), "as in the first release");
    assert_eq!(home.run(&["serve", "--listen", "nonsense", "--give-up-status", "2"]).status.code(), Some(2));
    home.write_mod("broken", "(game: ");
    fs::create_dir_all(home.path("state/mods")).unwrap();
    fs::rename(home.path("broken"), home.path("state/mods/broken")).unwrap();
    assert!(gives_up("all.ron"));
}

#[cfg(all(feature = "client", target_os = "linux"))]
#[test]
fn a_signal_to_the_game_saves_its_world_and_exits_cleanly() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    let mut screen = Command::new("Xvfb");
    screen.args(["-displayfd", "1", "-noreset"]).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut screen = screen.spawn().expect("Xvfb, which `scripts/prepare test` installs");
    let display = BufReader::new(screen.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let outcomes = ["TERM", "INT", "HUP"].map(|signal| {
        let home = Home::new();
        let mut play = home.command(&["play", "--world", "home", "--name", "Ann"]);
        play.env("DISPLAY", format!(":{display}")).env_remove("WAYLAND_DISPLAY").env("RUST_LOG", "slimeforge=info");
        let game = Server::spawn(&mut play);
        game.wait_for_log("Ann joined");
        let (status, log) = game.stop(signal);
        // Only a world that was closed has no log beside it.
        let is_closed = ["", "-wal"].map(|suffix| home.path(&format!("saves/home/world.sqlite{suffix}")).exists());
        (status.success() && is_closed == [true, false], format!("{signal}: {status}, {is_closed:?}, {log}"))
    });
    screen.kill().and_then(|()| screen.wait()).unwrap();
    outcomes.iter().for_each(|(is_clean, story)| assert!(is_clean, "{story}"));
}
