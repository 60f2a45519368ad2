//! How often the window wakes and draws, by how much attention it has.
//!
//! It never stops waking, since it must answer the server's pings. The server keeps its own time, so progress is the
//! same at any rate.

use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::input::gamepad::GamepadEvent;
use bevy::render::renderer::RenderAdapterInfo;
use bevy::window::{Monitor, PresentMode, PrimaryWindow, WindowEvent};
use bevy::winit::{DisplayHandleWrapper, UpdateMode, WINIT_WINDOWS, WinitSettings};
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

use crate::client::Launch;
use crate::client::prelude::*;

const UNTOUCHED_AFTER: Duration = Duration::from_secs(90);
const UNTOUCHED_FRAME: Duration = Duration::from_millis(100);
const BACKGROUND_FRAME: Duration = Duration::from_millis(500);
/// Without a graphics card, drawing costs many times what waking does.
const SOFTWARE_BACKGROUND_DRAWING: Duration = Duration::from_millis(1900);
/// For a screen that does not say.
const USUAL_REFRESH_MILLIHERTZ: u32 = 60_000;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(WinitSettings::continuous())
        .init_resource::<Attention>()
        .add_systems(Startup, never_wait_for_wayland)
        .add_systems(
            Update,
            (watch_player, pace_waking, pace_drawing).chain().run_if(|launch: Res<Launch>| launch.screenshot.is_none()),
        );
}

#[derive(Resource, Default)]
struct Attention {
    untouched_for: Duration,
    /// Without a window manager it never has the focus, and so never loses it.
    has_had_focus: bool,
    is_unfocused: bool,
    is_occluded: bool,
}

impl Attention {
    /// The least time from one waking to the next.
    fn frame(&self, cap: Option<Duration>) -> Option<Duration> {
        if self.is_unfocused || self.is_occluded {
            Some(BACKGROUND_FRAME)
        } else {
            (self.untouched_for >= UNTOUCHED_AFTER).then_some(UNTOUCHED_FRAME).max(cap)
        }
    }

    fn notice(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::WindowFocused(focus) => {
                self.has_had_focus |= focus.focused;
                self.is_unfocused = self.has_had_focus && !focus.focused;
                self.is_occluded &= !focus.focused;
            }
            WindowEvent::WindowOccluded(window) => self.is_occluded = window.occluded,
            WindowEvent::KeyboardInput(_)
            | WindowEvent::CursorMoved(_)
            | WindowEvent::MouseButtonInput(_)
            | WindowEvent::MouseWheel(_)
            | WindowEvent::TouchInput(_)
            | WindowEvent::WindowResized(_) => {}
            _ => return,
        }
        self.untouched_for = Duration::ZERO;
    }
}

/// Wayland does not say when a window is hidden. It holds back the next refresh, so waiting for that would stop the game.
fn never_wait_for_wayland(display: Res<DisplayHandleWrapper>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    if display.0.display_handle().is_ok_and(|handle| matches!(handle.as_raw(), RawDisplayHandle::Wayland(_))) {
        window.present_mode = PresentMode::Mailbox;
    }
}

fn watch_player(
    (mut events, mut gamepads): (MessageReader<WindowEvent>, MessageReader<GamepadEvent>),
    time: Res<Time<Real>>,
    mut attention: ResMut<Attention>,
) {
    let is_gamepad_used = gamepads.read().count() > 0;
    attention.untouched_for = if is_gamepad_used { Duration::ZERO } else { attention.untouched_for + time.delta() };
    events.read().for_each(|event| attention.notice(event));
}

fn pace_waking(
    (attention, settings): (Res<Attention>, Res<Settings>),
    (window, monitors): (Single<&Window, With<PrimaryWindow>>, Query<&Monitor>),
    mut winit: ResMut<WinitSettings>,
) {
    let refresh = monitors.iter().filter_map(|monitor| monitor.refresh_rate_millihertz).filter(|rate| *rate > 0).max();
    let refresh = Duration::from_secs(1000) / refresh.unwrap_or(USUAL_REFRESH_MILLIHERTZ);
    let cap = settings.frame_cap.map(|cap| Duration::from_secs(1) / u32::from(cap));
    let cap = cap.max((window.present_mode == PresentMode::Mailbox).then_some(refresh));
    // Waking for events too would keep it drawing at full speed under X11.
    let mode = attention.frame(cap).map_or(UpdateMode::Continuous, |wait| UpdateMode::Reactive {
        wait,
        react_to_device_events: false,
        react_to_user_events: false,
        react_to_window_events: false,
    });
    // Bevy picks the focused mode as soon as the focus is back, so that one must not make the player wait.
    let focused_mode = if attention.is_unfocused { UpdateMode::Continuous } else { mode };
    *winit = WinitSettings { focused_mode, unfocused_mode: mode };
}

fn pace_drawing(
    (attention, adapter, time): (Res<Attention>, Res<RenderAdapterInfo>, Res<Time<Real>>),
    mut camera: Single<&mut Camera>,
    mut last_drawn: Local<Duration>,
    _on_main_thread: NonSendMarker,
) {
    let is_minimised =
        || WINIT_WINDOWS.with_borrow(|all| all.windows.values().any(|it| it.is_minimized() == Some(true)));
    let is_resting =
        adapter.device_type == wgpu::DeviceType::Cpu && time.elapsed() < *last_drawn + SOFTWARE_BACKGROUND_DRAWING;
    camera.is_active = !(attention.is_occluded || attention.is_unfocused && (is_resting || is_minimised()));
    if camera.is_active {
        *last_drawn = time.elapsed();
    }
}

#[cfg(test)]
mod tests {
    use bevy::window::{WindowFocused, WindowOccluded};

    use super::*;

    fn focus(focused: bool) -> WindowEvent {
        WindowFocused { window: Entity::PLACEHOLDER, focused }.into()
    }

    #[test]
    fn the_window_slows_down_as_attention_wanes_and_never_stops() {
        let (mut attention, cap) = (Attention::default(), Some(Duration::from_millis(33)));
        attention.notice(&focus(false));
        assert_eq!([attention.frame(None), attention.frame(cap)], [None, cap], "it has had no focus to lose");
        attention.untouched_for = UNTOUCHED_AFTER;
        assert_eq!([attention.frame(None), attention.frame(cap)], [Some(UNTOUCHED_FRAME); 2]);
        attention.notice(&focus(true));
        assert_eq!(attention.frame(cap), cap);
        for away in [focus(false), WindowOccluded { window: Entity::PLACEHOLDER, occluded: true }.into()] {
            attention.notice(&away);
            assert_eq!(attention.frame(None), Some(BACKGROUND_FRAME));
            attention.notice(&focus(true));
            assert_eq!(attention.frame(None), None);
        }
    }
}
