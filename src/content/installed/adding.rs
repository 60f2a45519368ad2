//! Installing mods from a zip or a folder somewhere else, which is left as it is.

use std::io;
use std::path::{Path, PathBuf};

use super::Candidate;
use crate::content::Sources;
use crate::content::manifest::Manifest;
use crate::content::pack::Package;
use crate::content::problem::Problems;

pub(crate) struct Added {
    pub manifest: Manifest,
    pub welcome: Welcome,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Welcome {
    Loads,
    /// The very same files are there already, so nothing was written.
    AlreadyThere,
    /// Another copy of it loads instead.
    Superseded,
    /// It had been turned off before.
    Off,
    /// It was turned off, since with it nothing would load. This is the first error.
    Broken(String),
}

impl Sources {
    /// Puts each mod at `paths` into the mods folder, as a zip of a new name. The error is one sentence, in English.
    pub(crate) fn add(&self, paths: &[PathBuf]) -> Result<Vec<Added>, String> {
        let packages = packages_at(paths)?;
        let folder = self.mods_folder.as_ref().ok_or("there is no mods folder")?;
        let with_them = Self { extra: [&self.extra[..], paths].concat(), ..self.clone() };
        let error = with_them.load().err().filter(|_| self.load().is_ok()).map(|problems| first_of(&problems));
        let present = self.candidates(&self.switches(&mut Problems::default()), |_| true);
        let add = |package: &Package| -> io::Result<Welcome> {
            let mut mods = present.iter().filter_map(|(_, it)| it.opened.as_ref().ok());
            if mods.any(|other| other.files.iter().eq(package.this.files.iter())) {
                return Ok(Welcome::AlreadyThere);
            }
            let name = free_name(folder, &package.name());
            // Beforehand, so that a running world never tries it.
            if error.is_some() {
                self.set_enabled(&name, false)?;
            }
            package.write(&folder.join(&name))?;
            let now = self.installed_unchecked().into_iter().find(|it| it.folder == name);
            Ok(match (&error, now) {
                (Some(error), _) => Welcome::Broken(error.clone()),
                (None, Some(now)) if now.is_superseded => Welcome::Superseded,
                (None, Some(now)) if !now.enabled => Welcome::Off,
                (None, _) => Welcome::Loads,
            })
        };
        let added = |package: &Package| match add(package) {
            Ok(welcome) => Ok(Added { manifest: package.manifest().clone(), welcome }),
            Err(error) => Err(error.to_string()),
        };
        packages.iter().map(added).collect()
    }
}

fn packages_at(paths: &[PathBuf]) -> Result<Vec<Package>, String> {
    let package = |Candidate { opened, root, .. }| match opened {
        Ok(this) => Ok(Package { this, folder: root }),
        Err(problems) => Err(first_of(&problems)),
    };
    paths.iter().flat_map(|path| Candidate::mods_at(path)).map(package).collect()
}

fn first_of(problems: &Problems) -> String {
    problems.iter().next().map_or_else(|| problems.summary(), |first| first.message().to_owned())
}

fn free_name(folder: &Path, stem: &str) -> String {
    let mut names = [format!("{stem}.zip")].into_iter().chain((2..).map(|number| format!("{stem} ({number}).zip")));
    names.find(|name| !folder.join(name).exists()).unwrap_or_default()
}
