//! Which pictures, sounds and fonts are accepted, and under what names.

mod sounds;
mod svgs;

use std::io::Cursor;

use super::*;
use crate::content::testing::{manifest_of, media, with_files};
use crate::content::tests::lines;

/// One file of a mod of that format, as it is kept, and what is wrong with it.
fn added(format: u32, path: &str, bytes: &[u8]) -> (Asset, Problems) {
    let files = [("mod.ron", manifest_of(format).as_bytes()), (path, bytes)].into_iter().collect();
    let from = Mod::open(files).unwrap();
    let (mut assets, mut problems) = (Assets::default(), Problems::default());
    assets.add(&from, |_| None, &mut problems);
    (assets.named.into_values().flat_map(BTreeMap::into_values).next().unwrap(), problems)
}

fn verdict(path: &str, bytes: &[u8]) -> Vec<String> {
    lines(&added(1, path, bytes).1)
}

/// It is a warning in format 1 and an error in format 2.
#[track_caller]
fn expect_damaged(path: &str, bytes: &[u8], message: &str) {
    for format in [1, 2] {
        let (_, problems) = added(format, path, bytes);
        assert_eq!((problems.iter().count(), problems.has_errors()), (1, format == 2), "{problems}");
        assert!(lines(&problems)[0].contains(message), "{problems}");
    }
}

fn png(width: u32, height: u32) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image::GrayImage::new(width, height).write_to(&mut file, image::ImageFormat::Png).unwrap();
    file.into_inner()
}

#[test]
fn the_base_games_files_pass_unchanged_through_the_checks_that_a_launch_skips() {
    let base = Mod::open(ModFiles::embedded()).unwrap();
    for (path, bytes) in base.files.iter() {
        let Some(Role::Asset(_, format)) = Role::of(path) else { continue };
        let mut asset = Asset { bytes: bytes.clone(), format, hash: 0, fonts: Fonts::default(), corner: None };
        let problems = asset.prepare(&base, path, None);
        assert!(problems.is_empty() && asset.bytes == *bytes, "{path}: {problems:?}");
    }
}

#[test]
fn a_later_mods_sprite_replaces_an_earlier_one_in_any_format_encoding_or_case() {
    let [old, content] = [1, 2].map(|format| with_files(format, &[("art/props/Coin.PNG", &png(8, 8))]).unwrap());
    for content in [&old, &content] {
        assert_eq!(content.sprite("coin").unwrap().format, Format::Png);
        assert!(content.warnings().is_empty(), "{}", content.warnings());
    }
    let svg = r#"<svg width="9" height="9"/>"#;
    let utf16: Vec<u8> = format!("\u{feff}{svg}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let recoded = with_files(1, &[("art/coin.svg", &utf16)]).unwrap();
    assert_eq!(&*recoded.sprite("coin").unwrap().bytes, svg.as_bytes());
    assert_ne!(recoded.sprite("coin").unwrap().hash, content.sprite("coin").unwrap().hash);
}

fn with_thing(format: u32, file: &str, sprite: &str) -> crate::content::Content {
    let text = format!(r#"(rooms: {{42: (things: {{"t": (sprite: "{sprite}", x: 9, y: 9)}})}})"#);
    with_files(format, &[(format!("art/{file}.png").as_str(), &png(8, 8)), ("content/a.ron", text.as_bytes())]).unwrap()
}

#[test]
fn a_sprite_that_a_mod_uses_under_its_own_spelling_replaces_nothing() {
    let content = with_thing(1, "Tree", "Tree");
    assert_eq!(["Tree", "tree"].map(|name| content.sprite(name).unwrap().format), [Format::Png, Format::Svg]);
}

#[test]
fn a_name_matches_in_either_spelling_of_an_accent_and_in_any_case() {
    let spellings = ["caf\u{e9}", "cafe\u{301}", "CAF\u{c9}"];
    for (file, sprite) in spellings.into_iter().flat_map(|file| spellings.map(|sprite| (file, sprite))) {
        for content in [1, 2].map(|format| with_thing(format, file, sprite)) {
            let (_, thing) = content.rooms[&content.game.home.room].things.last().unwrap();
            assert_eq!(content.sprite(thing.sprite.as_ref().unwrap()).unwrap().format, Format::Png);
        }
    }
}

#[test]
fn a_file_must_be_whole_and_what_its_extension_says() {
    let huge = "<m>/art/a.png: this picture is 60000 by 1 pixels, and a side must be from 1 to 8192";
    assert_eq!(verdict("art/a.png", &png(60_000, 1)), [huge]);
    assert_eq!(verdict("art/a.png", &media("red.jpg")), ["<m>/art/a.png: this is not a PNG picture, but image/jpeg"]);
    for path in ["art/a.png", "audio/a.ogg", "audio/a.wav", "fonts/a.ttf"] {
        assert!(verdict(path, b"OTTO, but hardly")[0].contains("this is not a"), "{path}");
    }
    let mut dot = media("dot8.png");
    assert_eq!(verdict("art/a.png", &dot[..400]), ["<m>/art/a.png: this PNG is cut short"]);
    dot[300..400].fill(0xFF);
    expect_damaged("art/a.png", &dot, "this PNG is damaged");
    assert_eq!(verdict("fonts/a.ttf", notosans::BOLD_TTF), [""; 0]);
    assert!(verdict("fonts/a.ttf", &notosans::BOLD_TTF[..400])[0].contains("this is not a whole"));
}
