//! The window as something to draw on.
//!
//! Bevy's own surface takes linear light. The picture would have to be drawn elsewhere and converted there and back,
//! which in software costs a third of a frame.

use bevy::ecs::schedule::ScheduleCleanupPolicy;
use bevy::prelude::*;
use bevy::render::renderer::{RenderAdapter, RenderDevice, RenderInstance};
use bevy::render::view::{ExtractedWindow, ExtractedWindows, create_surfaces};
use bevy::render::{MainWorld, Render, RenderApp, RenderSystems};
use bevy::window::{PresentMode, RawHandleWrapper};
use wgpu::{CurrentSurfaceTexture, SurfaceConfiguration, SurfaceTexture, TextureFormat};

use super::textures::PixelOrder;
use super::{Frame, NoGraphics};

pub(super) fn plugin(app: &mut App) {
    let render = app.sub_app_mut(RenderApp);
    let removed = render.remove_systems_in_set(Render, create_surfaces, ScheduleCleanupPolicy::RemoveSystemsOnly);
    assert!(matches!(removed, Ok(1)), "a window can have only one surface");
    render
        .init_resource::<Surface>()
        .add_systems(Render, follow_window.in_set(RenderSystems::PrepareViews))
        .add_systems(ExtractSchedule, pass_on_failure);
}

/// None while there is no window.
#[derive(Resource, Default)]
pub(super) struct Surface(Option<Open>);

struct Open {
    surface: wgpu::Surface<'static>,
    settings: SurfaceConfiguration,
    /// Whether the surface has been given those settings, and still fits them.
    is_configured: bool,
    /// Keeps the window alive, and so is dropped last.
    _window: RawHandleWrapper,
}

impl Surface {
    /// The texture to draw this frame on, unless the window cannot take one now.
    pub fn next_texture(&mut self, size: UVec2, device: &RenderDevice) -> Option<SurfaceTexture> {
        let Open { surface, settings, is_configured, .. } = self.0.as_mut()?;
        if !*is_configured || UVec2::new(settings.width, settings.height) != size {
            (settings.width, settings.height, *is_configured) = (size.x, size.y, true);
            device.configure_surface(surface, settings);
        }
        match surface.get_current_texture() {
            CurrentSurfaceTexture::Success(texture) | CurrentSurfaceTexture::Suboptimal(texture) => {
                return Some(texture);
            }
            CurrentSurfaceTexture::Outdated => *is_configured = false,
            CurrentSurfaceTexture::Lost => self.0 = None,
            // Bevy's error handler hears of a failed validation.
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded | CurrentSurfaceTexture::Validation => {}
        }
        None
    }
}

fn follow_window(
    #[cfg(target_os = "macos")] _on_main_thread: bevy::ecs::system::NonSendMarker,
    (windows, frame): (Res<ExtractedWindows>, Res<Frame>),
    (instance, adapter, order): (Res<RenderInstance>, Res<RenderAdapter>, PixelOrder),
    mut surface: ResMut<Surface>,
    mut commands: Commands,
) {
    let window = windows.values().next();
    surface.0.take_if(|_| window.is_none_or(|window| window.present_mode_changed));
    if let Some(window) = window.filter(|_| surface.0.is_none() && frame.size != UVec2::ZERO) {
        match open(window, &instance, &adapter, order.format()) {
            Ok(opened) => surface.0 = Some(opened),
            Err(cause) => commands.insert_resource(NoGraphics(cause.to_string())),
        }
    }
}

fn pass_on_failure(failure: If<Res<NoGraphics>>, mut main: ResMut<MainWorld>) {
    main.insert_resource(failure.clone());
}

fn open(
    window: &ExtractedWindow,
    instance: &wgpu::Instance,
    adapter: &wgpu::Adapter,
    best: TextureFormat,
) -> Result<Open, Box<dyn std::error::Error>> {
    let target = wgpu::SurfaceTargetUnsafe::RawHandle {
        raw_display_handle: Some(window.handle.get_display_handle()),
        raw_window_handle: window.handle.get_window_handle(),
    };
    // SAFETY: the handles are those of a live window, which `Open` keeps alive for longer than the surface.
    let surface = unsafe { instance.create_surface_unsafe(target) }?;
    let (usual, offered) = (surface.get_default_config(adapter, 1, 1), surface.get_capabilities(adapter));
    let usual = usual.ok_or("the graphics card cannot reach this display")?;
    let plain = [best, TextureFormat::Bgra8Unorm, TextureFormat::Rgba8Unorm];
    let format = plain.into_iter().find(|format| offered.formats.contains(format)).unwrap_or(usual.format);
    let present_mode = match window.present_mode {
        PresentMode::Mailbox if offered.present_modes.contains(&wgpu::PresentMode::Mailbox) => {
            wgpu::PresentMode::Mailbox
        }
        PresentMode::Mailbox => wgpu::PresentMode::AutoNoVsync,
        _ => wgpu::PresentMode::Fifo,
    };
    let settings = SurfaceConfiguration { format, present_mode, ..usual };
    Ok(Open { surface, settings, is_configured: false, _window: window.handle.clone() })
}
