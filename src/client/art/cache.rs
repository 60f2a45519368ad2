//! What has been rasterised, and what is under way.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::raster::{Raster, Style, rasterise};
use crate::content::Content;

/// Enough to go into a shop and come out again with nothing to draw.
const ROUNDS_KEPT: u8 = 2;

/// Keeps each sprite, by style and scale, as whatever `T` its user makes of a [`Raster`].
pub(super) struct Cache<T>(HashMap<String, Vec<Entry<T>>>);

struct Entry<T> {
    style: Style,
    scale: f32,
    /// Tells the file and its rig from their edited selves.
    version: (u64, Vec<String>),
    drawing: Option<Task<Option<Raster>>>,
    /// None for a file that could not be drawn.
    ready: Option<T>,
    /// How often [`Cache::forget_unused`] has come by since it was last asked for.
    idle_rounds: u8,
}

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

fn version(name: &str, content: &Content) -> Option<(u64, Vec<String>)> {
    let parts = content.sprites.get(name).into_iter().flat_map(|rig| &rig.parts);
    Some((content.sprite(name)?.hash, parts.map(|part| format!("{part:?}")).collect()))
}

impl<T> Cache<T> {
    /// Starts drawing the sprite if need be. None until that is done, and for a sprite that does not exist.
    pub fn get(&mut self, name: &str, style: Style, scale: f32, content: &Content) -> Option<&T> {
        let is_wanted = |entry: &Entry<T>| entry.style == style && entry.scale == scale;
        if !self.0.get(name).is_some_and(|entries| entries.iter().any(is_wanted)) {
            let (asset, rig) = (content.sprite(name)?.clone(), content.sprites.get(name).cloned().unwrap_or_default());
            let drawing = Some(AsyncComputeTaskPool::get().spawn(async move { rasterise(&asset, &rig, style, scale) }));
            let entry = Entry { style, scale, version: version(name, content)?, drawing, ready: None, idle_rounds: 0 };
            self.0.entry(name.to_owned()).or_default().push(entry);
        }
        let entry = self.0.get_mut(name)?.iter_mut().find(|entry| is_wanted(entry))?;
        entry.idle_rounds = 0;
        entry.ready.as_ref()
    }

    /// The sprite at any scale that is ready, to show while the right one is drawn.
    pub fn any_scale(&self, name: &str, style: Style) -> Option<&T> {
        self.0.get(name)?.iter().rev().filter(|entry| entry.style == style).find_map(|entry| entry.ready.as_ref())
    }

    pub fn collect(&mut self, mut upload: impl FnMut(&str, Style, Raster) -> T) {
        for (name, entries) in &mut self.0 {
            for entry in entries {
                let Some(raster) = entry.drawing.as_mut().and_then(check_ready) else { continue };
                if raster.is_none() {
                    warn!("The sprite `{name}` cannot be drawn");
                }
                (entry.drawing, entry.ready) = (None, raster.map(|raster| upload(name, entry.style, raster)));
            }
        }
    }

    pub fn forget_edited(&mut self, content: &Content) {
        self.0.retain(|name, entries| entries.first().map(|entry| &entry.version) == version(name, content).as_ref());
    }

    /// Ends a round, and drops what nobody has asked for in the last few. Whoever shows it still holds its pixels.
    pub fn forget_unused(&mut self) {
        self.0.retain(|_, entries| {
            entries.iter_mut().for_each(|entry| entry.idle_rounds += 1);
            entries.retain(|entry| entry.idle_rounds <= ROUNDS_KEPT);
            !entries.is_empty()
        });
    }

    pub fn is_busy(&self) -> bool {
        self.0.values().flatten().any(|entry| entry.drawing.is_some())
    }
}

/// Rounds a scale up to one of a few, so that resizing a window does not draw everything anew at each size.
pub(super) fn scale_step(scale: f32) -> f32 {
    ((scale.clamp(0.05, 16.0).log2() * 2.0 - 0.01).ceil() / 2.0).exp2()
}

#[cfg(test)]
mod tests {
    use bevy::tasks::TaskPool;

    use super::*;
    use crate::content::Sources;

    #[test]
    fn only_what_has_gone_unused_for_a_while_is_forgotten() {
        AsyncComputeTaskPool::get_or_init(TaskPool::new);
        let (content, mut cache) = (Sources::default().load().unwrap(), Cache::default());
        ["coin", "key"].into_iter().for_each(|name| _ = cache.get(name, Style::Flat, 1.0, &content));
        while cache.is_busy() {
            cache.collect(|_, _, _| ());
        }
        for round in 1..=4 {
            cache.forget_unused();
            assert!(cache.get("coin", Style::Flat, 1.0, &content).is_some());
            assert_eq!(cache.any_scale("key", Style::Flat).is_some(), round <= ROUNDS_KEPT);
        }
    }
}
