//! The few ways in which `canvas.wgsl` draws.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::binding_types::{sampler, texture_2d};
use bevy::render::render_resource::{BindGroupLayout, BindGroupLayoutEntries, RenderPipeline};
use bevy::render::renderer::RenderDevice;
use wgpu::{BlendState, SamplerBindingType, ShaderStages, TextureFormat, TextureSampleType};

use super::drawing::{Ink, Vertex};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Brush {
    shader: &'static str,
    is_blended: bool,
}

impl Brush {
    pub fn of(ink: Ink) -> Self {
        let shader = match ink {
            Ink::Flat | Ink::Eraser => "fill",
            Ink::Smooth(_) | Ink::Exact(_) => "tint",
            Ink::Interface => "copy",
        };
        Self { shader, is_blended: ink != Ink::Eraser }
    }
}

/// They are made on the spot, not by Bevy's `PipelineCache`: the UI's layer would never get back a frame that was
/// skipped while one compiled.
#[derive(Resource)]
pub(super) struct Pipelines {
    device: RenderDevice,
    shader: wgpu::ShaderModule,
    pub texture_layout: BindGroupLayout,
    made: HashMap<(Brush, TextureFormat), RenderPipeline>,
}

impl FromWorld for Pipelines {
    fn from_world(world: &mut World) -> Self {
        let device = world.resource::<RenderDevice>().clone();
        let entries =
            (texture_2d(TextureSampleType::Float { filterable: true }), sampler(SamplerBindingType::Filtering));
        let entries = BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries);
        Self {
            shader: device.create_and_validate_shader_module(wgpu::include_wgsl!("canvas.wgsl")),
            texture_layout: device.create_bind_group_layout("canvas", &entries),
            made: default(),
            device,
        }
    }
}

impl Pipelines {
    pub fn get(&mut self, brush: Brush, format: TextureFormat) -> &RenderPipeline {
        let Self { device, shader, texture_layout, made } = self;
        made.entry((brush, format)).or_insert_with(|| {
            let textures: &[_] = if brush.shader == "fill" { &[] } else { &[Some(&**texture_layout)] };
            let layout = wgpu::PipelineLayoutDescriptor { bind_group_layouts: textures, ..default() };
            let vertices = wgpu::VertexBufferLayout {
                array_stride: size_of::<Vertex>() as u64,
                step_mode: wgpu::VertexStepMode::Vertex,
                attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Float32x4],
            };
            let blend = brush.is_blended.then_some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(brush.shader),
                layout: Some(&device.create_pipeline_layout(&layout)),
                vertex: wgpu::VertexState {
                    module: shader,
                    entry_point: None,
                    compilation_options: default(),
                    buffers: &[vertices],
                },
                fragment: Some(wgpu::FragmentState {
                    module: shader,
                    entry_point: Some(brush.shader),
                    compilation_options: default(),
                    targets: &[Some(wgpu::ColorTargetState { blend, ..format.into() })],
                }),
                primitive: default(),
                depth_stencil: None,
                multisample: default(),
                multiview_mask: None,
                cache: None,
            })
        })
    }
}
