//! `slimeforge import upgrader`: an SO2 server's upgrade trees as a mod.

use std::error::Error;
use std::path::{self, PathBuf};

use super::modding::is_vacant;
use super::say;
use crate::content::import::{self, Progress};
use crate::content::{Sources, id_from};
use crate::rules::numbers::counted;

/// Turn SO2's upgrader.toml or .upg files into a mod that replaces those towns' upgrades
#[derive(Debug, clap::Args)]
pub(super) struct ImportUpgrader {
    /// upgrader.toml, or .upg files named after their towns, such as 42.upg
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The folder to write the mod to
    #[arg(long, value_name = "MOD_DIR")]
    pub(super) out: PathBuf,
    /// Also carry what was paid in .upg files over to this world
    #[arg(long, value_name = "NAME")]
    pub(super) world: Option<String>,
}

/// Writes the mod, and returns the progress that the files held.
pub(super) fn run(args: &ImportUpgrader, sources: &Sources) -> Result<Progress, Box<dyn Error>> {
    let out = args.out.display();
    let imported = import::upgrader(&args.files)?;
    if !is_vacant(&args.out) && !import::is_own_output(&args.out) {
        return Err(format!("{out} already holds other files; give --out a new folder").into());
    }
    let id = id_from(&path::absolute(&args.out)?.file_name().unwrap_or_default().to_string_lossy());
    imported.to_mod(&id).write_to(&args.out)?;

    let over_base = Sources { mods_folder: None, extra: vec![args.out.clone()], ..sources.clone() }.load()?;
    for warning in imported.warnings.iter().chain(over_base.warnings().iter()) {
        eprintln!("{warning}\n");
    }
    for (town, upgrades) in imported.towns() {
        say(format_args!("town {town}: {}", counted(upgrades as u64, "upgrade")))?;
    }
    say(format_args!("wrote the mod `{id}` to {out}; load it with --mod, or move it to the mods folder"))?;
    if args.world.is_none() && imported.progress.iter().any(|(_, paid, _)| *paid > 0) {
        say("what was paid is not part of the mod; add --world NAME to carry it over")?;
    }
    Ok(imported.progress)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn an_import_overwrites_its_own_output_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let upg = folder.path().join("42.upg");
        let import_to = |out| run(&ImportUpgrader { files: vec![upg.clone()], out, world: None }, &Sources::default());
        for paid in [100, 300] {
            fs::write(&upg, format!("[Other]\n1name=Gum\n1need=500\n1paid={paid}\n1unlocked=1")).unwrap();
            assert_eq!(import_to(folder.path().join("My trees")).unwrap()[0].1, paid);
        }
        assert!(import_to(folder.path().to_owned()).unwrap_err().to_string().contains("already holds other files"));
    }
}
