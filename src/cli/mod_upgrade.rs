//! `slimeforge mod upgrade`: rewrites a format 1 mod in format 2.

use std::fs;
use std::path::Path;

use super::{Outcome, say};
use crate::content::disk::cannot_write;
use crate::content::{BASE_ID, FORMAT, Mod, ModFiles, Sources};
use crate::rules::numbers::counted;

pub(super) fn run(folder: &Path, sources: &Sources) -> Outcome {
    if !folder.join("mod.ron").is_file() {
        return Err(format!("{} is not a folder that holds mod.ron; unpack a zip first", folder.display()).into());
    }
    let manifest = Mod::open(ModFiles::read(folder)?)?.manifest;
    let id = &manifest.id;
    if manifest.format == FORMAT {
        return say(format_args!("`{id}` is in format {FORMAT} already"));
    }
    if id == BASE_ID {
        return Err("this is the base game, which stays in format 1; give it another id to make it a mod".into());
    }
    let with_this = Sources { extra: [&sources.extra[..], &[folder.to_owned()]].concat(), ..sources.clone() };
    // The installed mods matter only if it needs one of them.
    let content = Sources { mods_folder: None, ..with_this.clone() }.load().or_else(|_| with_this.load())?;
    let upgraded = content.upgraded(id)?;
    for path in upgraded.0.keys().map(|path| folder.join(path)).filter(|path| path.exists()) {
        let copy = path.with_added_extension("format-1.bak");
        fs::copy(&path, &copy).map_err(|error| cannot_write(&copy, error))?;
    }
    // In order of path, which puts mod.ron last.
    for (path, text) in upgraded.0.iter().map(|(path, text)| (folder.join(path), text)) {
        let written = fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| fs::write(&path, text));
        written.map_err(|error| cannot_write(&path, error))?;
    }
    let count = counted(upgraded.0.len() as u64, "file");
    say(format_args!("`{id}` is now in format {FORMAT}; wrote {count}, and kept the old ones as *.format-1.bak"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mod_is_rewritten_in_place_once_and_a_broken_one_is_left_alone() {
        let (folder, sources) = (tempfile::tempdir().unwrap(), Sources::default());
        let read = |path| fs::read_to_string(folder.path().join(path)).unwrap();
        let write = |content: &str| {
            let manifest = r#"(id: "m", name: "M", version: "1", format: 1)"#;
            ModFiles::from_iter([("mod.ron", manifest), ("content/a.ron", content)]).write_to(folder.path()).unwrap();
        };
        write("(items: {200: (name: \"Tea\")})");
        assert!(run(folder.path(), &sources).unwrap_err().to_string().contains("missing the fields"));
        assert!(read("mod.ron").contains("format: 1"));

        let old = "(items: { // Hot.\n 200: (name: \"Mint Tea\", sprite: \"coin\", price: 3)})";
        write(old);
        (0..2).for_each(|_| run(folder.path(), &sources).unwrap());
        assert_eq!(
            [read("content/a.ron"), read("content/a.ron.format-1.bak")],
            [&old.replace("200", "\"mint_tea\""), old]
        );
        let content = Sources { extra: vec![folder.path().to_owned()], ..sources }.load().unwrap();
        assert_eq!(content.number_of("items", "m:mint_tea"), Some(200));
    }
}
