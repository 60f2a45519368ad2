//! Pixels as the graphics card holds them: premultiplied sRGB, in a format that does not say so, lest it convert them.

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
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

    /// From RGBA, or back to it.
    pub fn arranged(&self, mut rgba: Vec<u8>) -> Vec<u8> {
        if self.format() == TextureFormat::Bgra8Unorm {
            rgba.chunks_exact_mut(4).for_each(|pixel| pixel.swap(0, 2));
        }
        rgba
    }

    /// An image that can be drawn on as a [`Mirror`](super::Mirror), and read back.
    pub fn blank_image(&self, size: UVec2) -> Image {
        let mut image = Image::new_uninit(extent(size), TextureDimension::D2, self.format(), RenderAssetUsages::all());
        image.texture_descriptor.usage |= TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
        image
    }
}

fn extent(size: UVec2) -> Extent3d {
    Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}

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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum SheetId {
    Egui(egui::TextureId),
    Atlas(u64),
}

/// Pixels for part of a sheet.
pub(super) struct Upload {
    pub sheet: SheetId,
    /// The size at which the sheet is first made afresh.
    pub new_size: Option<UVec2>,
    pub at: UVec2,
    pub size: UVec2,
    pub rgba: Vec<u8>,
}

#[derive(Resource, Default, Deref)]
pub(super) struct Sheets(HashMap<SheetId, Sheet>);

pub(super) fn upload(
    mut frame: ResMut<Frame>,
    mut sheets: ResMut<Sheets>,
    (device, queue, order): (Res<RenderDevice>, Res<RenderQueue>, PixelOrder),
) {
    for Upload { sheet, new_size, at, size, rgba } in frame.uploads.drain(..) {
        if let Some(size) = new_size {
            sheets.0.insert(sheet, Sheet::new(size, TextureUsages::COPY_DST, order.format(), &device));
        }
        let (Some(sheet), origin) = (sheets.get(&sheet), wgpu::Origin3d { x: at.x, y: at.y, z: 0 }) else { continue };
        queue.write_texture(
            wgpu::TexelCopyTextureInfo { origin, ..sheet.texture.as_image_copy() },
            &order.arranged(rgba),
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * size.x), ..default() },
            extent(size),
        );
    }
}

pub(super) fn free(frame: Res<Frame>, mut sheets: ResMut<Sheets>) {
    sheets.0.retain(|id, _| !frame.freed_sheets.contains(id));
}
