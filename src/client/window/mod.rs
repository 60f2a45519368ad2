//! The real window, with the pictures and sound that only it has.

mod fault;
mod frame_rate;
mod screenshot;
mod stopwatch;

use std::error::Error;

use bevy::a11y::ActionRequest;
use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::ecs::system::NonSendMarker;
use bevy::log::LogPlugin;
use bevy::render::RenderPlugin;
use bevy::window::{
    MonitorSelection, PrimaryWindow, WindowCreated, WindowMode, WindowResizeConstraints, WindowResolution,
};
use bevy::winit::WINIT_WINDOWS;
use bevy_egui::{EguiContext, EguiInput, EguiPostUpdateSet, EguiPrimaryContextPass, PrimaryEguiContext, egui};

use self::fault::Failure;
pub(crate) use self::fault::Fault;
use super::canvas::{Graphics, NoGraphics};
use super::locale::SystemLanguages;
use super::prelude::*;
use super::{Launch, art, audio, canvas, draw_with, prepare_for};

const SIZE: (u32, u32) = (1280, 720);
const ICON: &[u8] = include_bytes!("../../../packaging/icon.png");

/// Plays until the window is closed, or the system asks the program to stop. The open world is saved either way.
pub(crate) fn run(launch: Launch, is_asked_to_stop: fn() -> bool) -> Result<(), Box<dyn Error>> {
    let (mut app, failure) = (App::new(), Failure::default());
    // A slip in the scene is not worth a player's game. Headless clients keep the panic, so that tests find it.
    app.set_error_handler(bevy::ecs::error::error);
    fault::without_panicking(|| _ = app.add_plugins(engine(&launch)))?;
    if let Some(NoGraphics(cause)) = app.world_mut().remove_resource() {
        return Err(Fault::NoGraphics(cause).into());
    }
    app.insert_resource(launch)
        .insert_resource(failure.clone())
        .insert_resource(SystemLanguages(sys_locale::get_locales().collect()))
        .add_plugins((canvas::plugin, art::plugin, super::plugin, audio::plugin))
        .add_plugins((fault::plugin, frame_rate::plugin, screenshot::plugin, stopwatch::plugin))
        .add_systems(PostUpdate, (prepare_ui, hear_screen_reader).before(EguiPostUpdateSet::EndPass))
        .add_systems(EguiPrimaryContextPass, draw_ui)
        .add_systems(
            Update,
            (
                follow_settings.run_if(resource_changed::<Settings>),
                set_icon.run_if(on_message::<WindowCreated>),
                (|mut exit: MessageWriter<AppExit>| _ = exit.write(AppExit::Success)).run_if(is_asked_to_stop),
            ),
        );
    failure.outcome_of(|| app.run())
}

fn engine(launch: &Launch) -> impl PluginGroup {
    let mut resolution = WindowResolution::from(SIZE);
    resolution.set_scale_factor_override(launch.screenshot.is_some().then_some(1.0));
    let window = Window {
        title: "Slimeforge".into(),
        name: Some("slimeforge".into()),
        resolution,
        resize_constraints: WindowResizeConstraints { min_width: 640.0, min_height: 360.0, ..default() },
        ..default()
    };
    let filter = "warn,wgpu=error,winit=error,bevy_render=error,bevy_render::extract_resource=off,bevy_egui=error,sctk_adwaita=off".into();
    // Sprites and songs are all wanted at once on entering a room, so even two cores are both put to drawing them.
    let mut pools = TaskPoolPlugin::default();
    pools.task_pool_options.async_compute.min_threads = 2;
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { filter, ..default() })
        .set(pools)
        .add_before::<RenderPlugin>(Graphics)
        .disable::<RenderPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
}

fn egui_context(world: &mut World) -> Option<egui::Context> {
    let mut contexts = world.query_filtered::<&mut EguiContext, With<PrimaryEguiContext>>();
    contexts.single_mut(world).ok().map(|mut context| context.get_mut().clone())
}

fn prepare_ui(world: &mut World) {
    if let Some(context) = egui_context(world) {
        prepare_for(&context, world);
    }
}

fn draw_ui(world: &mut World) {
    if let Some(context) = egui_context(world) {
        draw_with(&context, world);
    }
}

/// bevy_egui describes the widgets to a screen reader, but does not pass on what that asks of them.
fn hear_screen_reader(
    mut asked: MessageReader<ActionRequest>,
    mut input: Single<&mut EguiInput, With<PrimaryEguiContext>>,
) {
    input.events.extend(asked.read().map(|request| egui::Event::AccessKitActionRequest(request.0.clone())));
}

fn follow_settings(settings: Res<Settings>, launch: Res<Launch>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let full_screen = settings.full_screen && launch.screenshot.is_none();
    let mode =
        if full_screen { WindowMode::BorderlessFullscreen(MonitorSelection::Current) } else { WindowMode::Windowed };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn set_icon(_on_main_thread: NonSendMarker) -> Result {
    let pixels = image::load_from_memory(ICON)?.into_rgba8();
    let (width, height) = pixels.dimensions();
    let icon = winit::window::Icon::from_rgba(pixels.into_raw(), width, height)?;
    WINIT_WINDOWS.with_borrow(|all| all.windows.values().for_each(|window| window.set_window_icon(Some(icon.clone()))));
    Ok(())
}
