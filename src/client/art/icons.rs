//! Sprites as egui textures, drawn at the size at which they are shown.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use bevy_egui::egui;

use super::cache::{Cache, scale_step};
use super::raster::Style;
use crate::content::Content;

/// Drawn first, just to learn a sprite's shape.
const THUMBNAIL: f32 = 0.25;

/// Clones share one cache, so that widgets can ask for a sprite from anywhere.
#[derive(Resource, Clone, Default)]
pub(in crate::client) struct Icons(Arc<Mutex<Cache<Icon>>>);

#[derive(Clone)]
pub(in crate::client) struct Icon {
    pub texture: Option<egui::TextureHandle>,
    /// Around the sprite's own origin.
    pub bounds: egui::Rect,
}

impl Icons {
    fn cache(&self) -> MutexGuard<'_, Cache<Icon>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `scale` is screen pixels to a unit of the sprite.
    pub fn get(&self, name: &str, scale: f32, content: &Content) -> Option<Icon> {
        let mut cache = self.cache();
        let exact = cache.get(name, Style::Icon, scale_step(scale), content).cloned();
        exact.or_else(|| cache.any_scale(name, Style::Icon).cloned())
    }

    pub fn bounds(&self, name: &str, content: &Content) -> Option<egui::Rect> {
        let mut cache = self.cache();
        let known = cache.any_scale(name, Style::Icon).map(|icon| icon.bounds);
        known.or_else(|| cache.get(name, Style::Icon, THUMBNAIL, content).map(|icon| icon.bounds))
    }

    pub fn collect(&self, context: &egui::Context) {
        self.cache().collect(|name, _, raster| {
            let texture = raster.pieces.first().map(|piece| {
                let image = egui::ColorImage::from_rgba_premultiplied(
                    piece.size.to_array().map(|side| side as usize),
                    &piece.rgba,
                );
                context.load_texture(name, image, egui::TextureOptions::LINEAR)
            });
            Icon {
                texture,
                bounds: egui::Rect::from_min_max(
                    raster.bounds.min.to_array().into(),
                    raster.bounds.max.to_array().into(),
                ),
            }
        });
    }

    pub fn forget_edited(&self, content: &Content) {
        self.cache().forget_edited(content);
    }

    pub(super) fn forget_unused(&self) {
        self.cache().forget_unused();
    }

    pub fn is_busy(&self) -> bool {
        self.cache().is_busy()
    }
}

#[cfg(test)]
mod tests {
    use bevy::tasks::{AsyncComputeTaskPool, TaskPool};

    use super::*;
    use crate::content::Sources;

    #[test]
    fn a_backdrop_is_still_drawn_in_a_very_large_window() {
        AsyncComputeTaskPool::get_or_init(TaskPool::new);
        let (content, icons, context) =
            (Sources::default().load().unwrap(), Icons::default(), egui::Context::default());
        icons.get("forge_interior", 3.0, &content);
        while icons.is_busy() {
            std::thread::yield_now();
            icons.collect(&context);
        }
        let [width, _] = icons.get("forge_interior", 3.0, &content).and_then(|icon| icon.texture).unwrap().size();
        assert!((2000..=context.input(|input| input.max_texture_side)).contains(&width), "{width}");
    }
}
