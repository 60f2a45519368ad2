//! Pixels as the graphics card holds them: premultiplied sRGB, in a format that does not say so, lest it convert them.

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::image::ImageSampler;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Texture, TextureView};
use bevy::render::renderer::{RenderAdapterInfo, RenderDevice, RenderQueue};
use bevy_egui::egui;
use wgpu::{Extent3d, TextureDimension, TextureFormat, TextureUsages};

use super::Frame;

/// Blue comes first, since lavapipe draws that several times as fast, but not on OpenGL ES, which cannot take it.
#[derive(SystemParam)]
pub(in crate::client) struct PixelOrder<'w>(Res<'w, RenderAdapterInfo>);

impl PixelOrder<'_> {
    pub(super) fn format(&self) -> TextureFormat {
        if self.0.backend == wgpu::Backend::Gl { TextureFormat::Rgba8Unorm } else { TextureFormat::Bgra8Unorm }
    }

    fn arranged(&self, mut rgba: Vec<u8>) -> Vec<u8> {
        if self.format() == TextureFormat::Bgra8Unorm {
            rgba.chunks_exact_mut(4).for_each(|pixel| pixel.swap(0, 2));
        }
        rgba
    }

    /// An image for a [`Quad`](super::Quad). One that is not smooth suits only being drawn pixel for pixel.
    pub fn image(&self, size: UVec2, rgba: Vec<u8>, is_smooth: bool) -> Image {
        let sampler = if is_smooth { ImageSampler::linear() } else { ImageSampler::nearest() };
        let (pixels, usage) = (self.arranged(rgba), RenderAssetUsages::RENDER_WORLD);
        Image { sampler, ..Image::new(extent(size), TextureDimension::D2, pixels, self.format(), usage) }
    }
}

fn extent(size: UVec2) -> Extent3d {
    Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}

/// A texture that the canvas made for itself.
pub(super) struct Sheet {
    texture: Texture,
    pub view: TextureView,
}

impl Sheet {
    pub fn new(size: UVec2, usage: TextureUsages, format: TextureFormat, device: &RenderDevice) -> Self {
        let texture = device.create_texture(&wgpu::TextureDescriptor {
            label: Some("canvas"),
            size: extent(size),
            mip_level_count: 1,
            sample_count: 1,
            dimension: TextureDimension::D2,
            format,
            usage: usage | TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        });
        Self { view: texture.create_view(&default()), texture }
    }

    pub fn size(&self) -> UVec2 {
        UVec2::new(self.texture.width(), self.texture.height())
    }
}

#[derive(Resource, Default, Deref)]
pub(super) struct EguiTextures(HashMap<egui::TextureId, Sheet>);

pub(super) fn upload(
    mut frame: ResMut<Frame>,
    mut textures: ResMut<EguiTextures>,
    (device, queue, order): (Res<RenderDevice>, Res<RenderQueue>, PixelOrder),
) {
    for (id, change) in frame.new_textures.drain(..) {
        let egui::ImageData::Color(image) = change.image;
        let size = UVec2::from_array(image.size.map(|side| side as u32));
        if change.pos.is_none() {
            textures.0.insert(id, Sheet::new(size, TextureUsages::COPY_DST, order.format(), &device));
        }
        let (Some(sheet), [x, y]) = (textures.get(&id), change.pos.unwrap_or_default()) else { continue };
        let origin = wgpu::Origin3d { x: x as u32, y: y as u32, z: 0 };
        queue.write_texture(
            wgpu::TexelCopyTextureInfo { origin, ..sheet.texture.as_image_copy() },
            &order.arranged(image.pixels.iter().flat_map(egui::Color32::to_array).collect()),
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * size.x), ..default() },
            extent(size),
        );
    }
}

pub(super) fn free(frame: Res<Frame>, mut textures: ResMut<EguiTextures>) {
    textures.0.retain(|id, _| !frame.freed_textures.contains(id));
}
