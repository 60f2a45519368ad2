//! The camera, which follows the player sideways, and the layers that drift behind it.

use bevy::camera::ScalingMode;
use bevy::window::PrimaryWindow;

use super::{Avatar, Mover, RoomBuilt, Seated, approach};
use crate::client::prelude::*;

/// The least that is ever in view. A wider window sees more to the sides, and a taller one more sky.
pub(super) const SCREEN: Vec2 = Vec2::new(1280.0, 720.0);
/// The camera looks this far ahead of the slime, so that at home the upgrader is in the middle.
const LEAD: f32 = 50.0;
const FOLLOW_SECONDS: f32 = 0.6;
const SHAKE_SECONDS: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<View>()
        .add_observer(|_: On<RoomBuilt>, mut view: ResMut<View>| view.is_cut = true)
        .add_observer(|shake: On<Shake>, settings: Res<Settings>, mut view: ResMut<View>| {
            view.shake = if settings.reduced_motion { 0.0 } else { shake.0 };
        })
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, (follow, drift).chain().after(ClientSystems::Animate).before(ClientSystems::Paint));
}

/// What part of the room is on screen.
#[derive(Resource)]
pub(in crate::client) struct View {
    pub area: Rect,
    pub pixels_per_unit: f32,
    /// Where it is held, instead of following the player.
    pub held_at: Option<f32>,
    centre: f32,
    shake: f32,
    is_cut: bool,
}

impl Default for View {
    fn default() -> Self {
        Self {
            area: Rect { min: Vec2::ZERO, max: SCREEN },
            pixels_per_unit: 1.0,
            held_at: None,
            centre: 0.0,
            shake: 0.0,
            is_cut: true,
        }
    }
}

impl View {
    /// How far from its own `x` something with that parallax is drawn.
    pub fn drift(&self, parallax: f32) -> f32 {
        (1.0 - parallax) * (self.area.center().x - SCREEN.x / 2.0)
    }
}

/// Shakes the view by this many pixels.
#[derive(Event)]
pub(in crate::client) struct Shake(pub f32);

/// Moves `factor` times as fast as the street does on screen.
#[derive(Component)]
pub(super) struct Parallax {
    pub x: f32,
    pub factor: f32,
}

fn spawn_camera(mut commands: Commands) {
    let scaling_mode = ScalingMode::AutoMin { min_width: SCREEN.x, min_height: SCREEN.y };
    let projection =
        Projection::Orthographic(OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() });
    // The sprites are already smooth.
    commands.spawn((Camera2d, projection, Msaa::Off));
}

fn follow(
    mut camera: Single<&mut Transform, With<Camera2d>>,
    window: Single<&Window, With<PrimaryWindow>>,
    avatar: Option<Single<(&Transform, &Mover, Has<Seated>), (With<Avatar>, Without<Camera2d>)>>,
    (here, content, time): (Res<Here>, Res<ActiveContent>, Res<Time>),
    mut view: ResMut<View>,
) {
    let pixels = window.physical_size().as_vec2();
    if pixels.min_element() < 1.0 {
        return;
    }
    let (scale, width) = ((pixels / SCREEN).min_element(), here.map(&content).width);
    let size = pixels / scale;
    let margin = (size.x / 2.0).min(width / 2.0);
    // Following a slime round a ride would make anyone giddy.
    let followed =
        avatar.as_deref().map(|&(at, mover, is_seated)| if is_seated { mover.feet().x } else { at.translation.x });
    let wanted = view.held_at.unwrap_or(followed.unwrap_or(content.game.home.x) + LEAD).clamp(margin, width - margin);
    let step =
        if std::mem::take(&mut view.is_cut) || view.held_at.is_some() { 1.0 } else { approach(&time, FOLLOW_SECONDS) };
    view.centre = view.centre.lerp(wanted, step);
    view.shake *= 1.0 - approach(&time, SHAKE_SECONDS);
    let jolt = view.shake * (time.elapsed_secs_wrapped() * 70.0).sin();
    // Whole pixels keep the scenery from shimmering.
    let centre = Vec2::new(((view.centre + jolt) * scale).round() / scale, SCREEN.y - size.y / 2.0);
    (view.area, view.pixels_per_unit) = (Rect::from_center_size(centre, size), scale);
    camera.translation = super::place(centre, 0.0);
}

fn drift(mut layers: Query<(&Parallax, &mut Transform)>, view: Res<View>) {
    for (parallax, mut transform) in &mut layers {
        let x = ((parallax.x + view.drift(parallax.factor)) * view.pixels_per_unit).round() / view.pixels_per_unit;
        transform.reborrow().map_unchanged(|it| &mut it.translation.x).set_if_neq(x);
    }
}
