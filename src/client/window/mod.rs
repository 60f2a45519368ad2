//! The real window, with the pictures and sound that only it has.

use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bevy::a11y::ActionRequest;
use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::asset::AssetEventSystems;
use bevy::log::LogPlugin;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::window::{
    MonitorSelection, PrimaryWindow, WindowFocused, WindowMode, WindowResizeConstraints, WindowResolution,
};
use bevy::winit::{UpdateMode, WinitSettings};
use bevy_egui::{EguiContext, EguiInput, EguiPostUpdateSet, EguiPrimaryContextPass, PrimaryEguiContext, egui};

use super::art::{Icons, Pictures};
use super::locale::SystemLanguages;
use super::prelude::*;
use super::session::Trouble;
use super::{Launch, draw_with, prepare_for};

const SIZE: (u32, u32) = (1280, 720);
/// Between frames while nobody is looking. The server keeps its own time, so progress is the same.
const UNFOCUSED_FRAME: Duration = Duration::from_millis(500);
/// How long everything must have been loaded before `--screenshot` looks, so that fades have finished.
const SETTLE_SECONDS: f32 = 1.2;

/// Plays until the window is closed, or the system asks the program to stop.
pub(crate) fn run(launch: Launch, is_asked_to_stop: fn() -> bool) -> Result<(), String> {
    let failure = Failure::default();
    let mut app = App::new();
    // A slip in the scene is not worth a player's game. Headless clients keep the panic, so that tests find it.
    app.set_error_handler(bevy::ecs::error::error);
    let mut resolution = WindowResolution::from(SIZE);
    if launch.screenshot.is_some() {
        resolution.set_scale_factor_override(Some(1.0));
        app.add_systems(
            Last,
            take_screenshot
                .run_if(in_state(Screen::Playing).or_else(|launch: Res<Launch>| launch.destination.is_none())),
        );
    }
    let resize_constraints = WindowResizeConstraints { min_width: 640.0, min_height: 360.0, ..default() };
    let window = Window {
        title: "Slimeforge".into(),
        name: Some("slimeforge".into()),
        resolution,
        resize_constraints,
        ..default()
    };
    let log = LogPlugin {
        filter: "warn,wgpu=error,winit=error,bevy_render=error,bevy_egui=error,sctk_adwaita=off".into(),
        ..default()
    };
    // Sprites and songs are all wanted at once on entering a room, so even two cores are both put to drawing them.
    let mut pools = TaskPoolPlugin::default();
    pools.task_pool_options.async_compute.min_threads = 2;
    let engine = DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }).set(log).set(pools);
    without_panicking(|| _ = app.add_plugins(engine.disable::<TerminalCtrlCHandlerPlugin>()))?;
    app.add_systems(
        Update,
        (|mut exit: MessageWriter<AppExit>| _ = exit.write(AppExit::Success)).run_if(is_asked_to_stop),
    );

    super::pace::plugin(&mut app, launch.began);
    app.insert_resource(launch)
        .insert_resource(failure.clone())
        .insert_resource(SystemLanguages(sys_locale::get_locales().collect()))
        .insert_resource(WinitSettings::continuous())
        .add_plugins((super::art::plugin, super::plugin, super::audio::plugin))
        // Otherwise a glyph or an icon reaches the screen a frame after the text that uses it.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(PostUpdate, (prepare_ui, hear_screen_reader).before(EguiPostUpdateSet::EndPass))
        .add_systems(EguiPrimaryContextPass, draw_ui)
        .add_systems(
            Update,
            (follow_settings.run_if(resource_changed::<Settings>), give_up_on_launch, rest_when_unfocused),
        )
        .run();
    failure.0.get().cloned().map_or(Ok(()), Err)
}

/// Why the program is exiting with an error.
#[derive(Resource, Clone, Default)]
struct Failure(Arc<OnceLock<String>>);

/// Bevy panics where there is no display or no graphics driver, and offers no way to ask first.
fn without_panicking(start_engine: impl FnOnce()) -> Result<(), String> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let started = panic::catch_unwind(AssertUnwindSafe(start_engine));
    panic::set_hook(hook);
    started.map_err(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        match cause.unwrap_or_default() {
            cause if cause.contains("event loop") => {
                "There is no display to open a window on; start the game from a desktop, or run `slimeforge serve`."
                    .into()
            }
            cause => {
                format!("The graphics could not be started ({cause}); install a Vulkan, Metal or DirectX 12 driver.")
            }
        }
    })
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

/// Not until the window has had the focus, since without a window manager it never gets it.
fn rest_when_unfocused(mut focus: MessageReader<WindowFocused>, mut winit: ResMut<WinitSettings>) {
    if focus.read().any(|change| change.focused) {
        // Waking for events too, as `reactive_low_power` does, keeps it drawing at full speed under X11.
        winit.unfocused_mode = UpdateMode::Reactive {
            wait: UNFOCUSED_FRAME,
            react_to_device_events: false,
            react_to_user_events: false,
            react_to_window_events: false,
        };
    }
}

fn follow_settings(settings: Res<Settings>, launch: Res<Launch>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let full_screen = settings.full_screen && launch.screenshot.is_none();
    let mode =
        if full_screen { WindowMode::BorderlessFullscreen(MonitorSelection::Current) } else { WindowMode::Windowed };
    if window.mode != mode {
        window.mode = mode;
    }
}

/// With nobody at the window to read it, trouble ends the program.
fn give_up_on_launch(
    trouble: If<Res<Trouble>>,
    launch: Res<Launch>,
    failure: Res<Failure>,
    mut exit: MessageWriter<AppExit>,
) {
    if launch.screenshot.is_some() {
        failure.0.set(trouble.message.clone()).ok();
        exit.write(AppExit::error());
    }
}

fn take_screenshot(
    pictures: Res<Pictures>,
    icons: Res<Icons>,
    time: Res<Time>,
    mut settled: Local<f32>,
    mut commands: Commands,
) {
    if *settled >= SETTLE_SECONDS {
        return;
    }
    *settled = if pictures.is_busy() || icons.is_busy() { 0.0 } else { *settled + time.delta_secs().min(0.1) };
    if *settled >= SETTLE_SECONDS {
        commands.spawn(Screenshot::primary_window()).observe(save_screenshot);
    }
}

fn save_screenshot(
    captured: On<ScreenshotCaptured>,
    launch: Res<Launch>,
    failure: Res<Failure>,
    mut exit: MessageWriter<AppExit>,
) {
    let save = |path: &Path| -> Result<(), Box<dyn std::error::Error>> {
        Ok(captured.image.clone().try_into_dynamic()?.to_rgb8().save(path)?)
    };
    if let Some((path, Err(error))) = launch.screenshot.as_deref().map(|path| (path, save(path))) {
        failure.0.set(format!("Cannot save the screenshot as {}: {error}", path.display())).ok();
    }
    exit.write(AppExit::Success);
}
