//! Chooses what to draw with: a graphics card before software, and Vulkan, Metal or DirectX 12 before OpenGL.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper};
use bevy::render::settings::{RenderCreation, WgpuSettings};
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{Adapter, Backends, DeviceType, Instance, InstanceDescriptor, InstanceFlags};

/// Takes the place of [`RenderPlugin`], which panics if it finds no driver, and does not tell OpenGL of the display.
pub(in crate::client) struct Graphics;

/// Why there is nothing to draw with. The app must not be run, or must stop.
#[derive(Resource, Clone)]
pub(in crate::client) struct NoGraphics(pub String);

impl Plugin for Graphics {
    fn build(&self, app: &mut App) {
        let render_creation = open(app.world().resource()).unwrap_or_else(|cause| {
            app.insert_resource(NoGraphics(cause));
            WgpuSettings { backends: None, ..default() }.into()
        });
        app.add_plugins(RenderPlugin { render_creation, ..default() });
    }
}

fn open(display: &DisplayHandleWrapper) -> Result<RenderCreation, String> {
    let in_order = Backends::from_env().map_or(vec![Backends::PRIMARY, Backends::GL], |chosen| vec![chosen]);
    let (mut software, mut failure) = (None, "no driver was found".to_owned());
    for (instance, adapter) in in_order.into_iter().filter_map(|backends| find(backends, display)) {
        if adapter.get_info().device_type == DeviceType::Cpu {
            software.get_or_insert((instance, adapter));
            continue;
        }
        match start(instance, adapter) {
            Ok(started) => return Ok(started),
            Err(cause) => failure = cause,
        }
    }
    software.map_or(Err(failure), |(instance, adapter)| start(instance, adapter))
}

fn find(backends: Backends, display: &DisplayHandleWrapper) -> Option<(Instance, Adapter)> {
    let instance = Instance::new(InstanceDescriptor {
        backends,
        // Checking indirect draws, of which there are none, would take a shader that is slow to compile.
        flags: (InstanceFlags::from_build_config() - InstanceFlags::VALIDATION_INDIRECT_CALL).with_env(),
        ..InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.0.clone()))
    });
    let power_preference = wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::HighPerformance);
    let adapter = block_on(instance.request_adapter(&wgpu::RequestAdapterOptions { power_preference, ..default() }));
    Some((instance, adapter.ok()?))
}

fn start(instance: Instance, adapter: Adapter) -> Result<RenderCreation, String> {
    let about = adapter.get_info();
    let wanted = wgpu::DeviceDescriptor {
        required_limits: adapter.limits(),
        memory_hints: wgpu::MemoryHints::MemoryUsage,
        ..default()
    };
    let (device, queue) =
        block_on(adapter.request_device(&wanted)).map_err(|error| format!("{}: {error}", about.name))?;
    debug!("Drawing with {} on {}", about.backend, about.name);
    Ok(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(about)),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
