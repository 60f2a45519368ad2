//! The mods folder, as people really fill it.

use std::fs::{self, File};
use std::time::SystemTime;

use tempfile::TempDir;

use super::adding::Welcome;
use super::*;
use crate::content::ModFiles;
use crate::content::files::zip_tests::zip_of;
use crate::content::tests::{greeting, install};

struct Shelf {
    saves: TempDir,
    sources: Sources,
}

fn a_mod(id: &str, version: &str, rest: &str, content: &str) -> ModFiles {
    let manifest = format!("(id: {id:?}, name: \"Test\", version: {version:?}, format: 1, {rest})");
    ModFiles::from_iter([("mod.ron", manifest.as_str()), ("content/a.ron", content)])
}

fn greeter(id: &str, version: &str, text: &str) -> ModFiles {
    a_mod(id, version, "", &greeting(text))
}

impl Shelf {
    fn new() -> Self {
        let saves = tempfile::tempdir().unwrap();
        fs::create_dir(saves.path().join("mods")).unwrap();
        Self { sources: Sources { mods_folder: Some(saves.path().join("mods")), ..Sources::default() }, saves }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.saves.path().join(name)
    }

    /// As a zip if the name says so.
    fn put(&self, name: &str, files: &ModFiles) -> PathBuf {
        if name.to_lowercase().ends_with(".zip") {
            fs::write(self.path(name), zip_of(files.iter().map(|(path, bytes)| (format!("m/{path}"), bytes)))).unwrap();
        } else {
            files.write_to(&self.path(name)).unwrap();
        }
        self.path(name)
    }

    /// The greeting and the warnings.
    fn outcome(&self) -> (String, Vec<String>) {
        let content = self.sources.load().unwrap();
        (content.game.greeting.clone(), content.warnings().iter().map(|it| it.message().to_owned()).collect())
    }
}

fn ids(sources: &Sources) -> String {
    sources.load().unwrap().mods()[1..].iter().map(|it| it.id()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_mod_loads_cleanly_however_it_was_put_there() {
    for places in [
        &["mods/m.zip"][..],
        &["mods/M (1).ZIP"],
        &["mods/m-main/m"],
        &["mods/Downloads/new/m/m"],
        &["mods"],
        &["mods/m", "mods/m.zip", "mods/m (1).zip", "mods/m - Copy"],
        &["mods", "mods/m.zip"],
    ] {
        let shelf = Shelf::new();
        shelf.sources.set_enabled("something else", false).unwrap();
        places.iter().for_each(|place| _ = shelf.put(place, &greeter("m", "1", "Hi")));
        assert_eq!((shelf.outcome(), &ids(&shelf.sources)[..]), (("Hi".to_owned(), vec![]), "m"), "{places:?}");
    }
}

#[test]
fn a_mod_on_the_command_line_may_be_a_zip_a_manifest_or_a_folder_above_it() {
    let shelf = Shelf::new();
    let load = |path: PathBuf| Sources { extra: vec![path], ..Sources::default() }.load();
    shelf.put("m-main/m", &greeter("m", "1", "Hi"));
    fs::rename(shelf.put("m.zip", &greeter("m", "1", "Hi")), shelf.path("download")).unwrap();
    fs::write(shelf.path("m-main/screenshots.zip"), zip_of([("a.png", "")])).unwrap();
    assert!(shelf.sources.package(&shelf.path("m-main")).is_ok());
    for name in ["download", "m-main", "m-main/m/mod.ron"] {
        assert_eq!(load(shelf.path(name)).unwrap().game.greeting, "Hi");
    }
    for name in ["mods", "nowhere", "m-main/m/content/a.ron"] {
        assert!(load(shelf.path(name)).is_err(), "{name}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_need_not_be_unicode() {
    use std::os::unix::ffi::OsStrExt;
    let shelf = Shelf::new();
    let name = shelf.path("mods").join(std::ffi::OsStr::from_bytes(b"caf\xe9.zip"));
    fs::rename(shelf.put("m.zip", &greeter("m", "1", "Hi")), name).unwrap();
    assert_eq!(ids(&shelf.sources), "m");
    shelf.sources.set_enabled(&shelf.sources.installed()[0].folder, false).unwrap();
    assert_eq!(ids(&shelf.sources), "");
}

#[test]
fn what_is_no_mod_gets_a_warning_but_a_mod_without_its_manifest_is_refused() {
    let shelf = Shelf::new();
    shelf.put("mods/m", &greeter("m", "1", "Hi"));
    fs::create_dir(shelf.path("mods/New folder")).unwrap();
    fs::write(shelf.path("mods/photos.zip"), zip_of([("a.png", "")])).unwrap();
    for name in ["mods/other.rar", "mods/README.txt", "mods/Thumbs.db"] {
        fs::write(shelf.path(name), "").unwrap();
    }
    let warnings = [
        "this folder has no `mod.ron`, so it is not loaded",
        "this file is not loaded",
        "this zip has no `mod.ron`, so it is not loaded",
    ];
    assert_eq!(shelf.outcome(), ("Hi".to_owned(), warnings.map(str::to_owned).to_vec()));
    fs::remove_file(shelf.path("mods/m/mod.ron")).unwrap();
    assert_eq!(shelf.sources.load().unwrap_err().iter().next().unwrap().message(), "this folder has no `mod.ron`");
}

#[test]
fn the_order_rests_neither_on_case_nor_on_being_zipped() {
    let shelf = Shelf::new();
    for (name, id) in [("mods/Zebra", "z"), ("mods/apple pie", "p"), ("mods/apple.zip", "a"), ("mods/Mango.zip", "m")] {
        shelf.put(name, &a_mod(id, "1", "", "()"));
    }
    assert_eq!(ids(&shelf.sources), "a p m z");
}

#[test]
fn of_two_versions_the_newer_loads_with_a_note() {
    let shelf = Shelf::new();
    shelf.put("mods/z", &greeter("m", "1.9", "Old"));
    shelf.put("mods/a.zip", &greeter("m", "1.10", "New"));
    let note = "version 1.9 of `m` is not loaded, since version 1.10 is newer";
    assert_eq!(shelf.outcome(), ("New".to_owned(), vec![note.to_owned()]));
    shelf.sources.set_enabled("a.zip", false).unwrap();
    assert_eq!(shelf.outcome(), ("Old".to_owned(), vec![]));
}

#[test]
fn of_one_version_a_folder_loads_or_else_the_latest_zip() {
    let shelf = Shelf::new();
    let first = shelf.put("mods/m.zip", &greeter("m", "1", "First"));
    File::options().write(true).open(first).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    shelf.put("mods/m (1).zip", &greeter("m", "1", "Second"));
    assert_eq!(shelf.outcome().0, "Second");
    shelf.put("mods/unpacked", &greeter("m", "1", "Edited"));
    assert_eq!((&shelf.outcome().0[..], shelf.outcome().1.len()), ("Edited", 2));
    shelf.put("mods/unpacked - Copy", &greeter("m", "1", "Edited otherwise"));
    assert_eq!(shelf.sources.load().unwrap_err().iter().next().unwrap().message(), "two mods have the id `m`");
}

#[test]
fn a_world_has_switches_of_its_own_over_those_for_all() {
    let shelf = Shelf::new();
    let [home, away] = ["home", "away"].map(|name| shelf.sources.in_world(&shelf.path(name)));
    for (name, id) in [("mods/a", "a"), ("mods/b", "b"), ("mods/b.zip", "b")] {
        shelf.put(name, &a_mod(id, "1", "", "()"));
    }
    fs::write(shelf.path("mods/disabled.ron"), r#"["b"]"#).unwrap();
    home.set_enabled_in_world("a", false).unwrap();
    home.set_enabled_in_world("b", true).unwrap();
    assert_eq!([&shelf.sources, &home, &away].map(ids), ["a", "b", "a"]);
    shelf.put("mods/another name.zip", &a_mod("a", "2", "", "()"));
    assert_eq!(ids(&home), "b");

    let used = ["a", "b", "c"].map(|id| UsedMod { id: id.into(), name: String::new(), version: String::new() });
    assert_eq!(home.missing(used.to_vec(), &home.load().unwrap()), used[2..]);
    assert_eq!(away.missing(used.to_vec(), &away.load().unwrap()), used[1..]);
}

#[test]
fn a_packed_mod_is_the_same_mod_and_is_checked_with_its_dependencies_alone() {
    let shelf = Shelf::new();
    let draft = shelf.put("draft", &a_mod("m", "1/2", r#"depends: ["lib"]"#, &greeting("Hi")));
    assert!(shelf.sources.package(&draft).is_err());
    shelf.put("mods/lib.zip", &a_mod("lib", "1", "", "()"));
    install(&shelf.path("mods/wrong"), "wrong", "(gmae: ())");
    for name in ["LICENSE.txt", "notes to self.txt", "content/a.ron~"] {
        fs::write(draft.join(name), "Some text").unwrap();
    }
    let (package, out) = (shelf.sources.package(&draft).unwrap().0, shelf.path("m.zip"));
    assert_eq!(package.name(), "m-1_2");
    let [first, second] = [(); 2].map(|()| package.write(&out).and_then(|()| fs::read(&out)).unwrap());
    assert_eq!(first, second);
    let zip = zip::ZipArchive::new(File::open(&out).unwrap()).unwrap();
    assert_eq!(Vec::from_iter(zip.file_names()), ["m/content/a.ron", "m/mod.ron", "m/LICENSE.txt"]);
    shelf.sources.set_enabled("wrong", false).unwrap();
    let digest = |path| Sources { extra: vec![path], ..shelf.sources.clone() }.load().unwrap().digest();
    assert_eq!(digest(out), digest(draft.clone()));
    for taken in [draft.join("mod.ron"), draft.join("LICENSE.txt"), shelf.path("mods/lib.zip")] {
        assert!(package.write(&taken).unwrap_err().to_string().ends_with("something else is there already"));
    }
}

#[test]
fn a_dropped_mod_is_installed_and_one_that_would_break_the_game_is_turned_off() {
    let shelf = Shelf::new();
    let add = |name, files: ModFiles| shelf.sources.add(&[shelf.put(name, &files)]).unwrap().remove(0).welcome;
    assert_eq!(add("m.zip", greeter("m", "2", "Hi")), Welcome::Loads);
    assert_eq!(add("m", greeter("m", "2", "Hi")), Welcome::AlreadyThere);
    assert_eq!(add("m", greeter("m", "1", "Old")), Welcome::Superseded);
    assert_eq!(add("m", a_mod("m", "3", "", "(gmae: ())")), Welcome::Broken("unknown field `gmae`".to_owned()));
    assert_eq!(shelf.outcome().0, "Hi");

    let pair = [("a.zip", a_mod("a", "1", r#"depends: ["b"]"#, "()")), ("b", a_mod("b", "1", "", "()"))];
    shelf.sources.add(&pair.map(|(name, files)| shelf.put(name, &files))).unwrap();
    assert_eq!(ids(&shelf.sources), "b a m");
    fs::write(shelf.path("letter.txt"), "Dear Pip").unwrap();
    assert!(shelf.sources.add(&[shelf.path("letter.txt")]).err().unwrap().starts_with("this is not a zip"));
}
