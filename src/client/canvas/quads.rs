//! The scene's share of a frame.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;

use super::coats::Coats;
use super::drawing::{Ink, corners, overlap, reach, vertex};
use super::{Frame, Patch};

const WHOLE: Rect = Rect { min: Vec2::ZERO, max: Vec2::ONE };

/// A tinted rectangle in the scene. One with a greater z lies in front.
#[derive(Component, Clone, PartialEq)]
#[require(Transform, Visibility)]
pub(in crate::client) struct Quad {
    /// None is plain white.
    pub image: Option<Arc<Patch>>,
    /// Around the entity's origin, with y downwards.
    pub area: Rect,
    /// The part of the image that it shows, from 0 to 1.
    pub crop: Rect,
    pub tint: Srgba,
    /// The tint at its bottom edge, if that differs.
    pub fades_to: Option<Srgba>,
}

impl Default for Quad {
    fn default() -> Self {
        Self { image: None, area: Rect::default(), crop: WHOLE, tint: Srgba::WHITE, fades_to: None }
    }
}

pub(super) fn draw(
    camera: Single<(&Camera, &GlobalTransform)>,
    quads: Query<(&Quad, &GlobalTransform, &InheritedVisibility)>,
    (backdrop, adapter): (Res<ClearColor>, Res<RenderAdapterInfo>),
    mut frame: ResMut<Frame>,
) {
    let (camera, eye) = *camera;
    let Some(size) = camera.physical_target_size().filter(|size| camera.is_active && size.min_element() > 0) else {
        return;
    };
    (frame.size, frame.backdrop) = (size, backdrop.0.into());
    let clip_from_world = camera.clip_from_view() * eye.to_matrix().inverse();
    let on_screen = |point: Vec3| {
        let clip = clip_from_world.transform_point3(point);
        Vec2::new(1.0 + clip.x, 1.0 - clip.y) * size.as_vec2() / 2.0
    };
    let mut shown: Vec<_> = quads.iter().filter(|(.., visibility)| visibility.get()).collect();
    shown.sort_by(|a, b| a.1.translation().z.total_cmp(&b.1.translation().z));
    let (uncovered, mut coats) =
        (around(frame.cover, size), Coats::new(size, adapter.device_type == wgpu::DeviceType::Cpu));
    for (quad, transform, _) in shown {
        let places = corners(quad.area).map(|at| on_screen(transform.transform_point(Vec3::new(at.x, -at.y, 0.0))));
        let [top, bottom] = [quad.tint, quad.fades_to.unwrap_or(quad.tint)].map(premultiplied);
        let (ink, whole) = quad.image.as_ref().map_or((Ink::Flat, WHOLE), |image| (image.ink, image.uv));
        let (origin, across, down) = (places[0], places[1] - places[0], places[2] - places[0]);
        for part in uncovered.iter().filter(|part| overlap(**part, reach(places))) {
            let vertices = corners(share_within(*part, origin, across, down)).map(|share| {
                let place = origin + across * share.x + down * share.y;
                let uv = whole.min + whole.size() * (quad.crop.min + quad.crop.size() * share);
                vertex(place, size, uv, (top + (bottom - top) * share.y).to_array())
            });
            coats.for_quad(reach(places).intersect(*part), is_upright(across, down)).quad(ink, *part, vertices);
        }
    }
    frame.picture = coats.finish();
}

fn premultiplied(tint: Srgba) -> Vec4 {
    tint.with_alpha(1.0).to_vec4() * tint.alpha.clamp(0.0, 1.0)
}

fn is_upright(across: Vec2, down: Vec2) -> bool {
    across.y == 0.0 && down.x == 0.0 && across.x * down.y != 0.0
}

/// How much of an upright quad lies within `area`, from 0 to 1 along each side; and all of one that is turned.
///
/// A software renderer would cut one that reaches far off the screen into triangles, which take twice as long.
fn share_within(area: URect, origin: Vec2, across: Vec2, down: Vec2) -> Rect {
    if !is_upright(across, down) {
        return WHOLE;
    }
    let share = |pixel: UVec2| (pixel.as_vec2() - origin) / (across + down);
    Rect::from_corners(share(area.min), share(area.max)).intersect(WHOLE)
}

/// The parts of a screen of that `size` that lie outside `cover`.
fn around(cover: URect, size: UVec2) -> Vec<URect> {
    let screen = URect { min: UVec2::ZERO, max: size };
    if !overlap(screen, cover) {
        return vec![screen];
    }
    let URect { min, max } = screen.intersect(cover);
    let (above, below) = (URect::new(0, 0, size.x, min.y), URect::new(0, max.y, size.x, size.y));
    let (left, right) = (URect::new(0, min.y, min.x, max.y), URect::new(max.x, min.y, size.x, max.y));
    [above, below, left, right].into_iter().filter(|part| !part.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_upright_quad_is_cut_to_the_screen_whichever_way_it_faces() {
        let share = |x, across| share_within(URect::new(0, 0, 100, 100), Vec2::new(x, 50.0), across, Vec2::Y * 200.0);
        assert_eq!(share(-300.0, Vec2::X * 400.0), Rect::new(0.75, 0.0, 1.0, 0.25));
        assert_eq!(share(100.0, Vec2::X * -400.0), Rect::new(0.0, 0.0, 0.25, 0.25));
        assert_eq!(share(-300.0, Vec2::new(400.0, 1.0)), WHOLE);
    }

    #[test]
    fn every_pixel_is_drawn_once_unless_it_is_covered() {
        let holds = |area: &URect, pixel: UVec2| overlap(*area, URect { min: pixel, max: pixel + 1 });
        let size = UVec2::new(12, 8);
        for cover in [URect::default(), URect::new(3, 2, 9, 5), URect::new(0, 0, 12, 8), URect::new(5, 0, 40, 40)] {
            let parts = around(cover, size);
            for pixel in (0..size.x).flat_map(|x| (0..size.y).map(move |y| UVec2::new(x, y))) {
                let times = parts.iter().filter(|part| holds(part, pixel)).count();
                assert_eq!(times, usize::from(!holds(&cover, pixel)), "{pixel} with {cover:?}");
            }
        }
    }
}
