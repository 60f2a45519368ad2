//! The real window, under Xvfb.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use bevy::asset::RenderAssetUsages;
use bevy::image::{CompressedImageFormats, Image, ImageSampler, ImageType};

use crate::process::Home;
use crate::text;

#[test]
#[cfg(target_os = "linux")]
fn the_window_draws_the_town() {
    let server = Command::new("Xvfb")
        .args(["-displayfd", "1", "-screen", "0", "1400x800x24"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn();
    let mut server = server.expect("Xvfb, which `scripts/prepare test` installs");
    let display = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let home = Home::new();
    let mut play = home.command(&["play", "--sandbox", "--seed", "1", "--screenshot", "town.png"]);
    let output = play.env("DISPLAY", format!(":{display}")).env_remove("WAYLAND_DISPLAY").output().unwrap();
    server.kill().and_then(|()| server.wait()).unwrap();
    assert!(output.status.success(), "{}", text(&output.stderr));
    assert!(!home.path("saves/home").exists(), "the sandbox touched a save");

    let (png, usage) = (std::fs::read(home.path("town.png")).unwrap(), RenderAssetUsages::default());
    let image = Image::from_buffer(
        &png,
        ImageType::Extension("png"),
        CompressedImageFormats::NONE,
        true,
        ImageSampler::Default,
        usage,
    );
    let pixels = image.unwrap().try_into_dynamic().unwrap().into_rgb8();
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
