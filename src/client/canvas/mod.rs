//! Puts the scene and the UI on screen, in place of Bevy's sprite pass and bevy_egui's.
//!
//! Both are tinted triangles, so one small pipeline draws them, and it can do three things that those passes cannot:
//!
//! - Blend sRGB values as they are, which SVG and egui expect. In linear light, glows turn grey and dark text thins.
//! - Draw little. The UI keeps a layer in which only what has changed is drawn again, and the scene is left out
//!   behind a panel.
//! - Ask for little: no depth buffer and no texture views in other formats. So it runs on OpenGL, and a software
//!   renderer takes its quick path.

mod atlas;
mod coats;
mod device;
mod drawing;
mod interface;
mod passes;
mod pipelines;
mod quads;
mod surface;
mod textures;
mod tiles;

use bevy::camera::visibility::VisibilitySystems;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::render::camera::CameraRenderGraph;
use bevy::render::renderer::RenderGraph;
use bevy::render::{MainWorld, RenderApp};
use bevy_egui::{EguiPlugin, EguiPostUpdateSet};

pub(super) use self::atlas::{Atlas, Patch};
pub(super) use self::device::{Graphics, NoGraphics};
use self::drawing::Drawing;
pub(super) use self::quads::Quad;
pub(super) use self::textures::PixelOrder;
use self::textures::{SheetId, Upload};

pub(super) fn plugin(app: &mut App) {
    use EguiPostUpdateSet::{EndPass, PostProcessOutput, ProcessOutput};

    app.add_plugins((EguiPlugin::default(), passes::plugin, surface::plugin))
        .register_required_components_with::<Camera2d, _>(|| CameraRenderGraph::new(RenderGraph))
        .init_resource::<Frame>()
        .init_resource::<Atlas>()
        .add_systems(
            PostUpdate,
            (
                interface::find_cover.after(EndPass).before(ProcessOutput),
                quads::draw.after(VisibilitySystems::CheckVisibility),
                interface::draw.in_set(PostProcessOutput),
                atlas::hand_over,
            )
                .chain(),
        );
    let render = app.sub_app_mut(RenderApp);
    render.init_resource::<Frame>().add_systems(ExtractSchedule, take_frame);
    // Its systems are too small to share out. Only the threaded executor can reach the main thread, which macOS needs.
    if !cfg!(target_os = "macos") {
        for (_, schedule) in render.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

/// While this exists, each frame is drawn on its image too, which must be as large as the window.
#[derive(Resource)]
pub(super) struct Mirror(pub Handle<Image>);

/// All that the render world is told about one frame.
#[derive(Resource, Default)]
struct Frame {
    /// In pixels, or zero for a frame that is not drawn.
    size: UVec2,
    backdrop: Srgba,
    /// What the UI hides altogether.
    cover: URect,
    /// The scene, with the UI's layer over it, in coats that each take a pass.
    picture: Vec<Drawing>,
    /// What brings the UI's layer up to date.
    touch_ups: Drawing,
    uploads: Vec<Upload>,
    freed_sheets: Vec<SheetId>,
    mirror: Option<AssetId<Image>>,
}

fn take_frame(mut main: ResMut<MainWorld>, mut frame: ResMut<Frame>) {
    *frame = std::mem::take(&mut main.resource_mut::<Frame>());
    frame.mirror = main.get_resource::<Mirror>().map(|mirror| mirror.0.id());
}
