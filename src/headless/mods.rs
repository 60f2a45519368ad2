//! Mods that are held in memory, and changing a world's mods.

use std::error::Error;
use std::path::Path;
use std::sync::Arc;

use super::World;
use crate::content::{ModFiles, Sources};

/// A mod in memory. It is checked when a world loads it.
#[derive(Debug, Clone)]
#[must_use]
pub struct Mod(pub(super) ModFiles);

impl Mod {
    /// A mod in format 2 whose one content file, `content/main.ron`, is `ron`.
    pub fn new(id: &str, ron: &str) -> Self {
        let manifest = format!(r#"(id: {id:?}, name: {id:?}, version: "1.0.0", format: 2)"#);
        Self(ModFiles::from_iter([("mod.ron", manifest.as_str()), ("content/main.ron", ron)]))
    }

    /// A copy of the mod in this folder, which a test can then change or take away.
    pub fn read(folder: impl AsRef<Path>) -> Result<Self, Box<dyn Error>> {
        Ok(Self(ModFiles::read(folder.as_ref())?))
    }

    /// Adds or replaces a file, such as `"art/gate.svg"` or `"mod.ron"`.
    pub fn file(self, path: &str, bytes: impl AsRef<[u8]>) -> Self {
        let others = self.0.iter().filter(|(other, _)| *other != path).map(|(other, bytes)| (other, &bytes[..]));
        Self(others.chain([(path, bytes.as_ref())]).collect())
    }
}

impl World {
    /// What `slimeforge check` would warn of in the mods that are in use.
    pub fn warnings(&self) -> Vec<String> {
        self.content().warnings().iter().map(ToString::to_string).collect()
    }

    /// Reads the mods' folders again while everyone plays on, as saving a file does in the game. The error describes a
    /// broken mod, and the last good content then stays.
    pub fn reload(&mut self) -> Result<(), Box<dyn Error>> {
        self.reload_from(self.sources.clone())
    }

    /// Like [`Self::reload`], with these in place of all the inline mods.
    pub fn reload_with(&mut self, mods: impl IntoIterator<Item = Mod>) -> Result<(), Box<dyn Error>> {
        self.reload_from(self.sources_with(mods))
    }

    /// Like [`Self::restart`] with no time between, and with these in place of all the inline mods.
    pub fn restart_with(mut self, mods: impl IntoIterator<Item = Mod>) -> Result<Self, Box<dyn Error>> {
        self.require_saves()?;
        self.sources = self.sources_with(mods);
        self.setup.content = Arc::new(self.sources.load()?);
        self.restart(0.0)
    }

    fn sources_with(&self, mods: impl IntoIterator<Item = Mod>) -> Sources {
        Sources { in_memory: mods.into_iter().map(|it| it.0).collect(), ..self.sources.clone() }
    }

    fn reload_from(&mut self, sources: Sources) -> Result<(), Box<dyn Error>> {
        let loaded = sources.load().map(Arc::new).map_err(Arc::new);
        let loaded = self.server.reload(loaded.clone()).and(loaded);
        self.jump(0.0);
        (self.setup.content, self.sources) = (loaded?, sources);
        Ok(())
    }
}
