//! Which pictures, sounds and fonts are accepted.

use proptest::prelude::*;

use super::*;
use crate::content::files::ModFiles;
use crate::content::tests::{lines, manifest, mutated, over_base};
use crate::rules::seeded_cases;

const PLAIN: &str = r##"<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">
<svg xmlns="http://www.w3.org/2000/svg" width="20mm" viewBox="0 0 9 9"><!-- <g> --><style>g{fill:url('#a')}</style>
<g id="a"/><use href="#a" fill="url(#a)"/><image href="data:image/png;base64,AAAA"/></svg>"##;

fn with_file(path: &str, bytes: &[u8]) -> ModFiles {
    [("mod.ron", manifest("m", &[]).as_bytes()), (path, bytes)].into_iter().collect()
}

fn verdict(path: &str, bytes: &[u8]) -> Vec<String> {
    let mut problems = Problems::default();
    Assets::default().add(&Mod::open(with_file(path, bytes)).unwrap(), |_| None, &mut problems);
    lines(&problems)
}

fn png(width: u32, height: u32) -> Vec<u8> {
    [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".as_slice(), &width.to_be_bytes(), &height.to_be_bytes(), b"IEND"].concat()
}

#[test]
fn a_later_mods_sprite_replaces_an_earlier_one_in_any_format_or_encoding() {
    let content = over_base([with_file("art/props/coin.PNG", &png(8, 8))]).unwrap();
    assert_eq!(content.sprite("coin").unwrap().format, Format::Png);
    let utf16: Vec<u8> = format!("\u{feff}{PLAIN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let recoded = over_base([with_file("art/coin.svg", &utf16)]).unwrap();
    assert_eq!(&*recoded.sprite("coin").unwrap().bytes, PLAIN.as_bytes());
    assert_ne!(recoded.sprite("coin").unwrap().hash, content.sprite("coin").unwrap().hash);
}

#[test]
fn an_svg_cannot_reach_out_or_be_huge() {
    let outside = "this SVG refers to something outside itself";
    let deep = format!("<svg>{}", "<g a='/>'>".repeat(100_000));
    for (svg, position, message) in [
        (r#"<svg><image href="../other.png"/></svg>"#, "1:13", outside),
        (r#"<svg xmlns:x="x"><use x:href="b.svg#a"/></svg>"#, "1:23", outside),
        (r#"<svg><image href="data:image/svg+xml;base64,AA"/></svg>"#, "1:13", outside),
        (r#"<svg><g style="fill: URL( 'b.svg#a')"/></svg>"#, "1:9", outside),
        ("<svg><style>@import 'a.css';</style></svg>", "1:13", outside),
        ("<!DOCTYPE svg [<!ENTITY a 'b'>]><svg/>", "1:16", "an SVG in a mod cannot declare entities"),
        (r#"<svg width="100in"/>"#, "1:6", "this sprite's width is 9600 pixels"),
        (r#"<svg viewBox="0 0 5 1e6"/>"#, "1:1", "this sprite's height is 1000000 pixels"),
        ("<html/>", "1:1", "this is XML, but not an SVG picture"),
        ("<svg>\n<g></svg>", "2:4", "this SVG cannot be read: expected 'g' tag, not 'svg' at 2:4"),
        (&deep, "1:636", "elements are nested more than 64 deep"),
    ] {
        assert_eq!(verdict("art/a.svg", svg.as_bytes()), [format!("<m>/art/a.svg:{position}: {message}")]);
    }
}

#[test]
fn a_file_must_be_what_its_extension_says() {
    let huge = "<m>/art/a.png: this picture is 60000 by 1 pixels, and a side must be from 1 to 8192";
    assert_eq!(verdict("art/a.png", &png(60_000, 1)), [huge]);
    for path in ["art/a.png", "audio/a.ogg", "audio/a.wav", "fonts/a.ttf"] {
        assert!(verdict(path, b"OTTO, but hardly")[0].contains("this is not a"), "{path}");
    }
    let mut wav = std::io::Cursor::new(Vec::new());
    let spec =
        hound::WavSpec { channels: 1, sample_rate: 8000, bits_per_sample: 16, sample_format: hound::SampleFormat::Int };
    hound::WavWriter::new(&mut wav, spec).unwrap().finalize().unwrap();
    assert!(over_base([with_file("audio/ping.wav", wav.get_ref())]).unwrap().sound("ping").is_some());
}

proptest! {
    #![proptest_config(seeded_cases())]

    #[test]
    fn a_damaged_svg_gets_one_error_at_most(svg in mutated(PLAIN)) {
        prop_assert!(verdict("art/a.svg", svg.as_bytes()).len() <= 1);
    }
}
