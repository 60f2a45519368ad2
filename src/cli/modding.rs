//! `slimeforge mod`: a starter to build on, and the base game to learn from.

use std::error::Error;
use std::path::{Path, PathBuf};

use super::surroundings::Surroundings;
use super::{say, sharing};
use crate::content::{FORMAT, ModFiles, id_from};

const STARTER_MANIFEST: &str = r#"(
    // No two mods may share an id.
    id: "$ID",
    name: $NAME,
    version: "1.0",
    // The version of the mod format, not of this mod.
    format: $FORMAT,
    // The ids of mods that must load first. The base game always does.
    depends: [],
    description: "A flag in New City, and whatever comes next.",
)
"#;

const STARTER_CONTENT: &str = r#"// Each .ron file here is laid over the base game: write only what you add or change.
// Save while the game runs and it changes at once. `slimeforge check` explains any mistake, and
// `slimeforge mod unpack DIR` writes out the base game, which shows every section and id.
//
// A new name is this mod's own, so it cannot clash with another mod's. `Append([...])` adds to a list,
// `Remove` in place of a value deletes it, and `Replace(value)` discards what was there before.
(
    // A new entry: a flag in New City, which is room 42. Its picture is art/flag.svg.
    rooms: {
        42: (things: {
            "flag": (sprite: "flag", x: 1490, y: 590),
        }),
    },

    // Remove the slashes before an example to try it.
    // One field of an entry that exists: the blacksmith's fifth level never fails.
    // blacksmith: (levels: {5: (chance: 100)}),

    // A new upgrade. The world gives it the next slot of its category.
    // towns: {
    //     42: (upgrades: {
    //         "racks": (category: OutfitShop, name: "Longer Racks", need: 500,
    //             effect: Stock(room: 44, by: 5)),
    //     }),
    // },
)
"#;

const STARTER_SPRITE: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-10 -130 90 130"
     width="90" height="130">
  <!-- The point (0, 0) is where the sprite stands. Change a colour and save. -->
  <g stroke="#3B2A4A" stroke-width="3" stroke-linejoin="round">
    <rect x="-4" y="-124" width="8" height="122" rx="4" fill="#C98F5A"/>
    <path d="M4-118L74-94L4-70Z" fill="#FF7BA9"/>
  </g>
</svg>
"##;

/// Make a mod, or look inside the base game
#[derive(Debug, clap::Subcommand)]
pub(super) enum Modding {
    /// Make a small working mod to build on
    New {
        name: String,
        /// The mod's folder, if not a new one in the mods folder
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
    Pack(sharing::Pack),
    List(sharing::List),
    /// Rewrite a format 1 mod in format 2, keeping its comments and its worlds' progress
    Upgrade {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Write out the base game's content, words, art and sound
    Unpack {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Print the English of every line that players read, as a Fluent file to translate
    Words {
        /// Print only the lines that this language is missing
        #[arg(value_name = "CODE")]
        language: Option<String>,
    },
}

pub(super) fn run(args: Modding, here: &Surroundings) -> Result<(), Box<dyn Error>> {
    let sources = &here.sources;
    match args {
        Modding::New { name, out } => {
            if name.contains(['/', '\\']) {
                return Err(format!("`{name}` is a path, not a name; use `mod new NAME --out DIR`").into());
            }
            let id = id_from(&name);
            let installed = sources.mods_folder.as_ref().map(|mods| mods.join(&id));
            let folder = out.or(installed.clone()).ok_or("there is no mods folder; choose a place with --out DIR")?;
            write_new(&starter(&id, &name), &folder)?;
            say(format_args!("made the mod `{id}` in {}", folder.display()))?;
            let how =
                if installed.is_some_and(|path| path == folder) { "it is turned on" } else { "load it with --mod" };
            say(format_args!("{how}; edit content/{id}.ron while the game runs"))?;
        }
        Modding::Pack(pack) => sharing::pack(&pack, sources)?,
        Modding::List(list) => sharing::list(&list, here)?,
        Modding::Upgrade { folder } => super::mod_upgrade::run(&folder, sources)?,
        Modding::Unpack { folder } => {
            write_new(&ModFiles::embedded(), &folder)?;
            say(format_args!("wrote the base game to {}", folder.display()))?;
            say("with --mod it stands in for the base; give it another id in mod.ron to make it a mod")?;
        }
        Modding::Words { language } => say(sources.load()?.lines_to_translate(language.as_deref())?.trim_end())?,
    }
    Ok(())
}

fn starter(id: &str, name: &str) -> ModFiles {
    let manifest = STARTER_MANIFEST.replace("$ID", id).replace("$FORMAT", &FORMAT.to_string());
    ModFiles::from_iter([
        ("mod.ron".to_owned(), manifest.replace("$NAME", &format!("{name:?}"))),
        (format!("content/{id}.ron"), STARTER_CONTENT.to_owned()),
        ("art/flag.svg".to_owned(), STARTER_SPRITE.to_owned()),
    ])
}

fn write_new(files: &ModFiles, folder: &Path) -> Result<(), Box<dyn Error>> {
    if !is_vacant(folder) {
        return Err(format!("{} already exists; choose a new or empty folder", folder.display()).into());
    }
    Ok(files.write_to(folder)?)
}

/// Whether there is nothing at `path`, or an empty folder.
pub(super) fn is_vacant(path: &Path) -> bool {
    path.read_dir().map_or(!path.exists(), |mut entries| entries.next().is_none())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::content::Sources;

    fn run(args: Modding, sources: &Sources) -> Result<(), Box<dyn Error>> {
        super::run(args, &Surroundings { saves: PathBuf::new(), sources: sources.clone(), seed: None })
    }

    #[test]
    fn starters_load_cleanly_together_and_with_their_examples() {
        let folder = tempfile::tempdir().unwrap();
        let sources = Sources { mods_folder: Some(folder.path().join("mods")), ..Sources::default() };
        let make = |name: &str| run(Modding::New { name: name.to_owned(), out: None }, &sources);
        make("Café \"Crème\"").unwrap();
        make("second").unwrap();
        assert!(make("Second").unwrap_err().to_string().contains("already exists"));

        let uncomment =
            |line: &str| if line.contains(['{', '}', '(']) { line.replacen("    // ", "", 1) } else { line.into() };
        let tried: Vec<_> = STARTER_CONTENT.lines().map(uncomment).collect();
        fs::write(folder.path().join("mods/second/content/second.ron"), tried.join("\n")).unwrap();
        let content = sources.load().unwrap();
        assert!(content.warnings().is_empty(), "{}", content.warnings());
        assert!(content.sprite("café_crème~flag").is_some());
        assert_eq!(content.blacksmith.levels[&5].chance, 100.0);
    }

    #[test]
    fn the_unpacked_base_is_the_embedded_one() {
        let folder = tempfile::tempdir().unwrap();
        let unpack = || run(Modding::Unpack { folder: folder.path().to_owned() }, &Sources::default());
        unpack().unwrap();
        assert!(unpack().is_err());
        let unpacked = Sources { extra: vec![folder.path().to_owned()], ..Sources::default() }.load().unwrap();
        assert_eq!(unpacked.digest(), Sources::default().load().unwrap().digest());
    }
}
