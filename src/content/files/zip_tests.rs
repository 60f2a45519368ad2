//! Zips as people make them, and those that are refused.

use std::io::{Cursor, Write};

use proptest::prelude::*;
use proptest::sample::Index;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::*;
use crate::content::tests::{greeting, manifest};

pub(in crate::content) fn zip_of<N: AsRef<str>, B: AsRef<[u8]>>(entries: impl IntoIterator<Item = (N, B)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        let method = if bytes.as_ref().is_empty() { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        zip.start_file(name.as_ref(), SimpleFileOptions::DEFAULT.compression_method(method)).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The paths in each mod, or why the zip is refused.
fn paths_in(zip: &[u8]) -> Result<Vec<String>, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("m.zip"), zip).unwrap();
    let read = zipped::read(&folder.path().join("m.zip"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    let mods = read.map_err(|problem| problem.message().to_owned())?;
    Ok(mods.iter().map(|(_, files)| files.iter().map(|(path, _)| path).collect::<Vec<_>>().join(" ")).collect())
}

fn named(names: &[&str]) -> Vec<u8> {
    zip_of(names.iter().map(|name| (name, "()")))
}

#[test]
fn a_mod_is_the_same_however_it_was_zipped() {
    let clean = Ok(vec!["content/café.ron mod.ron".to_owned()]);
    for names in [
        &["mod.ron", "content/café.ron"][..],
        &["./mod.ron", "./content/café.ron"],
        &["/home/zoë/m/mod.ron", "/home/zoë/m/content/café.ron"],
        &["m\\mod.ron", "m\\content\\", "m\\content\\café.ron"],
        &["m/mod.ron", "m/content/cafe\u{301}.ron", "__MACOSX/m/._mod.ron", "m/.DS_Store", "m/content/._a.ron"],
        &["m-main/README.md", "m-main/m/mod.ron", "m-main/m/content/café.ron", "m-main/m/old/mod.ron"],
    ] {
        assert_eq!(paths_in(&named(names)), clean, "{names:?}");
    }
    assert_eq!(paths_in(&zip_of([("m.ZIP", named(&["mod.ron", "content/café.ron"]))])), clean);
    // Neither is marked as UTF-8. The first is as Windows writes it, and the second as macOS does.
    for spelling in [&b"caf\x82"[..], "café".as_bytes()] {
        let stand_in = "X".repeat(spelling.len());
        let mut zip = named(&["mod.ron", &format!("content/{stand_in}.ron")]);
        while let Some(at) = zip.windows(spelling.len()).position(|it| it == stand_in.as_bytes()) {
            zip[at..at + spelling.len()].copy_from_slice(spelling);
        }
        assert_eq!(paths_in(&zip), clean);
    }
    assert_eq!(
        paths_in(&named(&["pack/B/mod.ron", "pack/a/mod.ron", "pack/a/art/a.svg"])).unwrap(),
        ["art/a.svg mod.ron", "mod.ron"]
    );
}

#[test]
fn a_zip_cannot_reach_outside_itself() {
    for name in ["../a.ron", "content/../../a.ron", "content\\..\\..\\a.ron"] {
        assert_eq!(paths_in(&named(&["mod.ron", name])), Err(format!("`{name}` leads out of this zip")));
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.add_symlink("mod.ron", "../keys.ron", SimpleFileOptions::DEFAULT).unwrap();
    assert_eq!(paths_in(zip.finish().unwrap().get_ref()).unwrap_err(), "`mod.ron` in this zip is a link");
}

#[test]
fn a_zip_is_held_to_its_limits() {
    let refusal = |zip: Vec<u8>| paths_in(&zip).unwrap_err();
    let swollen = zip_of([("mod.ron", vec![b' '; MAX_TEXT_BYTES as usize + 1])]);
    assert_eq!(refusal(swollen), "`mod.ron` in this zip is larger than the limit of 8 MiB");
    let empty = |count, name| zip_of((0..count).map(|number| (format!("{number}/{name}"), "")));
    assert_eq!(refusal(empty(50_001, "a")), "this zip has more than 50000 files");
    assert_eq!(refusal(empty(257, "mod.ron")), "this zip has more than 256 mods");
    let twice_wrapped = zip_of([("b.zip", zip_of([("a.zip", named(&["mod.ron"]))]))]);
    assert_eq!(refusal(twice_wrapped), "this zip has no `mod.ron`");

    let mut seed = zip::ZipArchive::new(Cursor::new(zip_of([("a", vec![0; MAX_MEDIA_BYTES as usize])]))).unwrap();
    let mut bomb = ZipWriter::new(Cursor::new(Vec::new()));
    bomb.start_file("mod.ron", SimpleFileOptions::DEFAULT).unwrap();
    for number in 0..9 {
        bomb.raw_copy_file_rename(seed.by_index_raw(0).unwrap(), format!("audio/{number}.wav")).unwrap();
    }
    assert_eq!(refusal(bomb.finish().unwrap().into_inner()), "this zip unpacks to more than the limit of 256 MiB");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_zip_never_gives_other_bytes(edits in proptest::collection::vec(any::<(Index, u8)>(), 1..4)) {
        let texts = [manifest("m", &[]), greeting("Hi")];
        let mut zip = zip_of([("m/mod.ron", &texts[0]), ("m/content/a.ron", &texts[1])]);
        edits.into_iter().for_each(|(at, byte)| *at.get_mut(&mut zip) = byte);
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, zip).unwrap();
        for (_, files) in zipped::read(file.path()).unwrap_or_default() {
            prop_assert!(files.iter().all(|(_, bytes)| texts.iter().any(|text| text.as_bytes() == &bytes[..])));
        }
    }
}
