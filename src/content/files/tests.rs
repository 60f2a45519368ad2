//! What is read from a mod's folder, and what is accepted from a server.

use super::*;
use crate::content::tests::{greeting, install, lines, over_base, patch};

fn messages(problems: &Problems) -> Vec<&str> {
    problems.iter().map(Problem::message).collect()
}

#[test]
fn scratch_files_are_ignored_and_lookalikes_get_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    install(folder.path(), "m", "()");
    fs::create_dir_all(folder.path().join("content/deeper")).unwrap();
    for name in [".#a.ron", "a.ron~", "#a.ron#", ".a.ron.swp", "._a.ron", "4913", "deeper/B é.RON", "c.ron.txt"] {
        fs::write(folder.path().join("content").join(name), "()").unwrap();
    }
    let files = ModFiles::read(folder.path()).unwrap();
    assert_eq!(Vec::from_iter(files.files.keys()), ["content/a.ron", "content/deeper/B é.RON", "mod.ron"]);
    assert_eq!(messages(files.strays()), ["this file is not loaded"]);
}

#[test]
fn a_file_over_its_limit_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    install(folder.path(), "m", "()");
    fs::File::create(folder.path().join("content/big.ron")).unwrap().set_len(MAX_TEXT_BYTES + 1).unwrap();
    assert_eq!(messages(&ModFiles::read(folder.path()).unwrap_err()), ["the file is larger than the limit of 8 MiB"]);
}

#[cfg(unix)]
#[test]
fn links_are_followed_only_inside_the_mod() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().join("m");
    install(&home, "m", "()");
    fs::write(folder.path().join("outside.ron"), "()").unwrap();
    let outside = "this link does not lead to anything inside the mod's folder";
    for (link, target, expected) in [
        ("content/b.ron", "a.ron", None),
        ("content/b.ron", "../../outside.ron", Some(outside)),
        ("art", "..", Some(outside)),
        ("content/again", ".", Some("folders are nested more than 16 deep")),
    ] {
        std::os::unix::fs::symlink(target, home.join(link)).unwrap();
        assert_eq!(messages(&ModFiles::read(&home).err().unwrap_or_default()), Vec::from_iter(expected));
        fs::remove_file(home.join(link)).unwrap();
    }
}

#[test]
fn files_cross_the_wire_whole() {
    let mut wire = Vec::new();
    ciborium::into_writer(&patch("m", &greeting("Hi")), &mut wire).unwrap();
    let received = ciborium::from_reader(wire.as_slice()).unwrap();
    assert_eq!(over_base([received]).unwrap().game.greeting, "Hi");
}

#[test]
fn a_servers_files_are_held_to_the_same_rules() {
    let folder = tempfile::tempdir().unwrap();
    for path in ["content/../../a.ron", "/content/a.ron", "content/..\\a.ron", "art/c:a.svg", "art/CON.svg", "run.sh"] {
        let mut files = patch("m", "()");
        files.files.insert(path.to_owned(), Arc::default());
        assert!(files.write_to(&folder.path().join("m")).is_err(), "{path}");
        assert!(over_base([files]).is_err(), "{path}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);

    let many: ModFiles = (0..=MAX_FILES).map(|number| (format!("content/{number}.ron"), "")).collect();
    assert_eq!(lines(&many.validate().unwrap_err()), ["<mod>: this mod has more than 10000 files"]);
    let megabyte: Arc<[u8]> = vec![0; 1 << 20].into();
    let files = (0..65).map(|number| (format!("audio/{number}.wav"), megabyte.clone())).collect();
    let heavy = ModFiles { files, ..ModFiles::default() };
    assert_eq!(messages(&heavy.validate().unwrap_err()), ["this mod is larger than the limit of 64 MiB"]);
}

#[test]
fn a_misnamed_folder_gets_a_warning_that_names_the_right_one() {
    let folder = tempfile::tempdir().unwrap();
    install(folder.path(), "m", "()");
    for path in [
        "contents/prices.ron",
        "music/theme.opus",
        "sprites/town/coin.svg",
        "screenshots/town.png",
        "artwork/cover.png",
    ] {
        fs::create_dir_all(folder.path().join(path).parent().unwrap()).unwrap();
        fs::write(folder.path().join(path), "").unwrap();
    }
    let files = ModFiles::read(folder.path()).unwrap();
    assert_eq!(
        Vec::from_iter(files.strays().iter().filter_map(Problem::hint)),
        [
            "rename the folder `contents` to `content`",
            "rename the folder `music` to `audio`",
            "rename the folder `sprites` to `art`"
        ]
    );
}

#[test]
fn an_accent_in_a_files_name_is_joined_to_its_letter() {
    let folder = tempfile::tempdir().unwrap();
    install(folder.path(), "m", "()");
    fs::write(folder.path().join("content/cafe\u{301}.ron"), "()").unwrap();
    assert!(ModFiles::read(folder.path()).unwrap().files.contains_key("content/caf\u{e9}.ron"));
}
