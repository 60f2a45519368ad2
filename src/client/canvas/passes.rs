//! Has the graphics card draw a [`Frame`]: the UI's layer, and then the window.

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{BindGroup, BindGroupEntries, RawBufferVec, Sampler, TextureView, TextureViewId};
use bevy::render::renderer::{RenderDevice, RenderGraph, RenderGraphSystems, RenderQueue};
use bevy::render::texture::GpuImage;
use bevy::render::{GpuResourceAppExt, RenderApp};
use wgpu::{BufferUsages, FilterMode, LoadOp, RenderPassColorAttachment, StoreOp, TextureUsages};

use super::Frame;
use super::drawing::{Drawing, Ink, Vertex};
use super::pipelines::{Brush, Pipelines};
use super::surface::Surface;
use super::textures::{self, PixelOrder, Sheet, Sheets};

pub(super) fn plugin(app: &mut App) {
    app.sub_app_mut(RenderApp)
        .init_resource::<Sheets>()
        .init_gpu_resource::<Pipelines>()
        .init_gpu_resource::<Supplies>()
        .add_systems(RenderGraph, (textures::upload, draw, textures::free).chain().in_set(RenderGraphSystems::Render));
}

/// What is kept from frame to frame, to save making it again.
#[derive(Resource)]
struct Supplies {
    vertices: RawBufferVec<Vertex>,
    indices: RawBufferVec<u32>,
    smooth: Sampler,
    exact: Sampler,
    /// With whether each was used in this frame. One that was not would keep its texture alive.
    bindings: HashMap<TextureViewId, (BindGroup, bool)>,
}

impl FromWorld for Supplies {
    fn from_world(world: &mut World) -> Self {
        let sampler = |filter| {
            let descriptor = wgpu::SamplerDescriptor { min_filter: filter, mag_filter: filter, ..default() };
            world.resource::<RenderDevice>().create_sampler(&descriptor)
        };
        Self {
            vertices: RawBufferVec::new(BufferUsages::VERTEX),
            indices: RawBufferVec::new(BufferUsages::INDEX),
            smooth: sampler(FilterMode::Linear),
            exact: sampler(FilterMode::Nearest),
            bindings: default(),
        }
    }
}

#[derive(SystemParam)]
struct Painter<'w> {
    device: Res<'w, RenderDevice>,
    queue: Res<'w, RenderQueue>,
    sheets: Res<'w, Sheets>,
    pipelines: ResMut<'w, Pipelines>,
    supplies: ResMut<'w, Supplies>,
}

/// One drawing on its way to one texture.
struct Pass<'a> {
    drawing: &'a Drawing,
    target: &'a wgpu::TextureView,
    load: LoadOp<wgpu::Color>,
}

fn draw(
    (frame, images, order): (Res<Frame>, Res<RenderAssets<GpuImage>>, PixelOrder),
    mut surface: ResMut<Surface>,
    mut layer: Local<Option<Sheet>>,
    mut painter: Painter,
) {
    let size = frame.size;
    if size == UVec2::ZERO {
        return;
    }
    layer.take_if(|layer| layer.size() != size);
    let new_layer = || Sheet::new(size, TextureUsages::RENDER_ATTACHMENT, order.format(), &painter.device);
    let layer = &layer.get_or_insert_with(new_layer).view;

    let mut passes = Vec::new();
    // The layer is kept up to date even if the window cannot take this frame.
    if !frame.touch_ups.strokes.is_empty() {
        passes.push(Pass { drawing: &frame.touch_ups, target: layer, load: LoadOp::Load });
    }
    let window = surface.next_texture(size, &painter.device);
    let window_view = window.as_ref().map(|window| window.texture.create_view(&default()));
    let mirror = frame.mirror.and_then(|image| images.get(image)).filter(|image| image.size_2d() == size);
    for target in window_view.iter().chain(mirror.map(|image| &*image.texture_view)) {
        let [r, g, b, a] = frame.backdrop.to_f32_array().map(f64::from);
        let loads = [LoadOp::Clear(wgpu::Color { r, g, b, a })].into_iter().chain(std::iter::repeat(LoadOp::Load));
        passes.extend(frame.picture.iter().zip(loads).map(|(drawing, load)| Pass { drawing, target, load }));
    }
    painter.submit(passes, layer);
    window.into_iter().for_each(wgpu::SurfaceTexture::present);
}

impl Painter<'_> {
    /// `layer` is what [`Ink::Interface`] stands for.
    fn submit(&mut self, passes: Vec<Pass>, layer: &TextureView) {
        let Supplies { vertices, indices, .. } = &mut *self.supplies;
        vertices.clear();
        indices.clear();
        let starts = Vec::from_iter(passes.iter().map(|Pass { drawing, .. }| {
            let (first_vertex, first_index) = (vertices.len() as u32, indices.len() as u32);
            vertices.extend(drawing.vertices.iter().copied());
            indices.extend(drawing.indices.iter().map(|index| first_vertex + index));
            first_index
        }));
        vertices.write_buffer(&self.device, &self.queue);
        indices.write_buffer(&self.device, &self.queue);

        let mut encoder = self.device.create_command_encoder(&default());
        for (pass, first_index) in passes.into_iter().zip(starts) {
            self.record(pass, first_index, layer, &mut encoder);
        }
        self.queue.submit([encoder.finish()]);
        self.supplies.bindings.retain(|_, (_, was_used)| std::mem::take(was_used));
    }

    fn record(&mut self, pass: Pass, first_index: u32, layer: &TextureView, encoder: &mut wgpu::CommandEncoder) {
        let Supplies { vertices, indices, smooth, exact, bindings } = &mut *self.supplies;
        let (view, ops) = (pass.target, wgpu::Operations { load: pass.load, store: StoreOp::Store });
        let color_attachments =
            &[Some(RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops })];
        let mut calls = encoder.begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments, ..default() });
        let Some((vertices, indices)) = vertices.buffer().zip(indices.buffer()) else { return };
        calls.set_vertex_buffer(0, *vertices.slice(..));
        calls.set_index_buffer(*indices.slice(..), wgpu::IndexFormat::Uint32);
        let mut clip = None;
        for stroke in &pass.drawing.strokes {
            let texture = match stroke.ink {
                Ink::Flat | Ink::Eraser => None,
                Ink::Smooth(id) => Some((self.sheets.get(&id).map(|sheet| &sheet.view), &*smooth)),
                Ink::Exact(id) => Some((self.sheets.get(&id).map(|sheet| &sheet.view), &*exact)),
                Ink::Interface => Some((Some(layer), &*exact)),
            };
            if let Some((view, sampler)) = texture {
                let Some(view) = view else { continue };
                let (binding, is_used) = bindings.entry(view.id()).or_insert_with(|| {
                    let entries = BindGroupEntries::sequential((view, sampler));
                    (self.device.create_bind_group("canvas", &self.pipelines.texture_layout, &entries), true)
                });
                *is_used = true;
                calls.set_bind_group(0, &**binding, &[]);
            }
            if clip.replace(stroke.clip) != Some(stroke.clip) {
                calls.set_scissor_rect(stroke.clip.min.x, stroke.clip.min.y, stroke.clip.width(), stroke.clip.height());
            }
            calls.set_pipeline(self.pipelines.get(Brush::of(stroke.ink), view.texture().format()));
            calls.draw_indexed(first_index + stroke.indices.start..first_index + stroke.indices.end, 0, 0..1);
        }
    }
}
