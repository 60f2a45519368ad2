//! The real window, under Xvfb.

#[cfg(target_os = "linux")]
use std::{
    io::{BufRead, BufReader},
    process::{Command, Output, Stdio},
};

use crate::process::Home;
#[cfg(target_os = "linux")]
use crate::text;

/// The variables that tell each loader where its drivers are.
#[cfg(target_os = "linux")]
const VULKAN_DRIVERS: [&str; 2] = ["VK_DRIVER_FILES", "VK_ICD_FILENAMES"];
#[cfg(target_os = "linux")]
const OPEN_GL_DRIVERS: [&str; 1] = ["__EGL_VENDOR_LIBRARY_FILENAMES"];

/// Has the game take a screenshot in a sandbox, on a display of its own and with these drivers hidden from it.
#[cfg(target_os = "linux")]
fn photograph(home: &Home, hidden: &[&str]) -> Output {
    let server = Command::new("Xvfb")
        .args(["-displayfd", "1", "-screen", "0", "1400x800x24"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn();
    let mut server = server.expect("Xvfb, which `scripts/prepare test` installs");
    let display = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let mut play = home.command(&["play", "--sandbox", "--seed", "1", "--screenshot", "town.png"]);
    play.env("DISPLAY", format!(":{display}")).env_remove("WAYLAND_DISPLAY").env_remove("WGPU_BACKEND");
    let output = play.envs(hidden.iter().map(|list| (list, home.path("no such driver")))).output().unwrap();
    server.kill().and_then(|()| server.wait()).unwrap();
    output
}

#[test]
#[cfg(target_os = "linux")]
fn the_window_draws_the_town_with_vulkan() {
    assert_town_is_drawn(&OPEN_GL_DRIVERS);
}

#[test]
#[cfg(target_os = "linux")]
fn the_window_draws_the_town_with_open_gl_where_there_is_no_vulkan() {
    assert_town_is_drawn(&VULKAN_DRIVERS);
}

#[test]
#[cfg(target_os = "linux")]
fn no_driver_is_said_and_is_no_crash() {
    let home = Home::new();
    let output = photograph(&home, &[&VULKAN_DRIVERS[..], &OPEN_GL_DRIVERS].concat());
    let said = text(&output.stderr);
    assert!(output.status.code() == Some(1) && said.contains("no driver was found"), "{said}");
    assert!(!home.path("saves/crash.log").exists());
}

#[cfg(target_os = "linux")]
fn assert_town_is_drawn(hidden_drivers: &[&str]) {
    let home = Home::new();
    let output = photograph(&home, hidden_drivers);
    assert!(output.status.success(), "{}", text(&output.stderr));
    assert!(!home.path("saves/home").exists(), "the sandbox touched a save");

    let pixels = image::open(home.path("town.png")).unwrap().into_rgb8();
    assert_eq!(pixels.dimensions(), (1280, 720));
    for (what, (x, y), expected) in [
        ("the evening sky", (850, 4), [126, 123, 200]),
        ("the upgrader", (588, 510), [53, 156, 135]),
        ("the bakery's icing", (350, 402), [255, 158, 168]),
        ("the clock's icon", (592, 49), [255, 201, 77]),
        ("the goal card", (1245, 36), [255, 246, 227]),
    ] {
        let found = pixels.get_pixel(x, y).0;
        assert!(
            found.iter().zip(expected).all(|(found, expected)| found.abs_diff(expected) < 30),
            "{what} is {found:?}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_gets_one_sentence() {
    let home = Home::new();
    let output = home
        .command(&[])
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .output()
        .unwrap();
    let said = text(&output.stderr);
    assert!(output.status.code() == Some(1) && said.contains("no display") && said.lines().count() == 1, "{said}");
}

#[test]
fn what_cannot_be_played_is_said_before_a_window_opens() {
    let home = Home::new();
    let server = home.serve(&[]);
    home.fails(&["play", "--world", "home"], "already open in another process");
    let address = server.address.to_string();
    drop(server);
    home.fails(&["play", "--join", &address], "no server answered");
    home.fails(&["play", "--sandbox", "--open", "attic"], "the panels are upgrader, festival");
    home.fails(&["play", "--sandbox", "--room", "9999"], "no room 9999");
    home.fails(&["play", "--name", "../x"], "a name is 3 to 20");
}
