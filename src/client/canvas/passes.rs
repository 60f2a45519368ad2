//! Has the graphics card draw a [`Frame`]: the UI's layer, then the picture, then the window.

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{BindGroup, BindGroupEntries, RawBufferVec, Sampler, TextureView, TextureViewId};
use bevy::render::renderer::{RenderDevice, RenderGraph, RenderGraphSystems, RenderQueue};
use bevy::render::texture::GpuImage;
use bevy::render::view::ViewTarget;
use bevy::render::{GpuResourceAppExt, RenderApp};
use wgpu::{BufferUsages, FilterMode, LoadOp, RenderPassColorAttachment, StoreOp, TextureFormat, TextureUsages};

use super::Frame;
use super::drawing::{Drawing, Ink, Vertex};
use super::pipelines::{Brush, Pipelines};
use super::textures::{self, EguiTextures, PixelOrder, Sheet};

pub(super) fn plugin(app: &mut App) {
    app.sub_app_mut(RenderApp)
        .init_resource::<EguiTextures>()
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
    images: Res<'w, RenderAssets<GpuImage>>,
    egui_textures: Res<'w, EguiTextures>,
    pipelines: ResMut<'w, Pipelines>,
    supplies: ResMut<'w, Supplies>,
}

/// One drawing on its way to one texture.
struct Pass<'a> {
    drawing: &'a Drawing,
    target: RenderPassColorAttachment<'a>,
    format: TextureFormat,
    brush: fn(Ink) -> Brush,
    /// What [`Ink::Interface`] stands for.
    layer: &'a TextureView,
}

fn draw(
    frame: Res<Frame>,
    window: Option<Single<&ViewTarget>>,
    order: PixelOrder,
    mut sheets: Local<Option<[Sheet; 2]>>,
    mut painter: Painter,
) {
    let (size, format) = (frame.size, order.format());
    if size == UVec2::ZERO {
        return;
    }
    sheets.take_if(|[sheet, _]| sheet.size() != size);
    let new_sheet = |_| Sheet::new(size, TextureUsages::RENDER_ATTACHMENT, format, &painter.device);
    let [interface, picture] = &*sheets.get_or_insert_with(|| std::array::from_fn(new_sheet));
    let on_sheet = |drawing, target| Pass { drawing, target, format, brush: Brush::of, layer: &interface.view };
    let mut whole = Drawing::default();
    whole.fill(Ink::Interface, URect { min: UVec2::ZERO, max: size }, size);

    let mut passes = Vec::new();
    // The layer is kept up to date even if the window cannot take this frame.
    if !frame.touch_ups.strokes.is_empty() {
        passes.push(on_sheet(&frame.touch_ups, attachment(interface, LoadOp::Load)));
    }
    let output = window.as_ref().and_then(|it| it.out_texture_color_attachment(None).zip(it.out_texture_view_format()));
    if let Some((target, format)) = output {
        let [r, g, b, a] = frame.backdrop.to_f32_array().map(f64::from);
        let loads = [LoadOp::Clear(wgpu::Color { r, g, b, a })].into_iter().chain(std::iter::repeat(LoadOp::Load));
        passes.extend(frame.picture.iter().zip(loads).map(|(coat, load)| on_sheet(coat, attachment(picture, load))));
        passes.push(Pass { drawing: &whole, target, format, brush: |_| Brush::SHOW, layer: &picture.view });
    }
    painter.submit(passes);
}

fn attachment(sheet: &Sheet, load: LoadOp<wgpu::Color>) -> RenderPassColorAttachment<'_> {
    let ops = wgpu::Operations { load, store: StoreOp::Store };
    RenderPassColorAttachment { view: &sheet.view, depth_slice: None, resolve_target: None, ops }
}

impl Painter<'_> {
    fn submit(&mut self, passes: Vec<Pass>) {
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
            self.record(pass, first_index, &mut encoder);
        }
        self.queue.submit([encoder.finish()]);
        self.supplies.bindings.retain(|_, (_, was_used)| std::mem::take(was_used));
    }

    fn record(&mut self, pass: Pass, first_index: u32, encoder: &mut wgpu::CommandEncoder) {
        let Supplies { vertices, indices, smooth, exact, bindings } = &mut *self.supplies;
        let color_attachments = &[Some(pass.target)];
        let mut calls = encoder.begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments, ..default() });
        let Some((vertices, indices)) = vertices.buffer().zip(indices.buffer()) else { return };
        calls.set_vertex_buffer(0, *vertices.slice(..));
        calls.set_index_buffer(*indices.slice(..), wgpu::IndexFormat::Uint32);
        let mut clip = None;
        for stroke in &pass.drawing.strokes {
            let texture = match stroke.ink {
                Ink::Flat | Ink::Eraser => None,
                Ink::Image(id) => Some(self.images.get(id).map(|image| (&image.texture_view, &image.sampler))),
                Ink::Egui(id) => Some(self.egui_textures.get(&id).map(|sheet| (&sheet.view, &*smooth))),
                Ink::Interface => Some(Some((pass.layer, &*exact))),
            };
            if let Some(texture) = texture {
                // An image is on the card a frame after it is made, at the latest.
                let Some((view, sampler)) = texture else { continue };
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
            calls.set_pipeline(self.pipelines.get((pass.brush)(stroke.ink), pass.format));
            calls.draw_indexed(first_index + stroke.indices.start..first_index + stroke.indices.end, 0, 0..1);
        }
    }
}
