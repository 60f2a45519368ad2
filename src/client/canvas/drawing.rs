//! Triangles in the order in which they are drawn, gathered into as few calls as that allows.

use std::ops::Range;

use bevy::prelude::*;

use super::textures::SheetId;

/// Lavapipe cuts a longer call in the middle of a quad, and then fills them all as triangles, at half the speed.
const MOST_INDICES: usize = 170 * 6;

/// Its place in clip space, its place in the texture, and its tint in premultiplied sRGB.
pub(super) type Vertex = [f32; 8];

/// What a triangle is filled with, under its tint.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Ink {
    Flat,
    Smooth(SheetId),
    /// Unfiltered.
    Exact(SheetId),
    /// The UI's layer, untinted.
    Interface,
    /// Replaces what is there, rather than blending with it.
    Eraser,
}

/// One draw call.
#[derive(Debug)]
pub(super) struct Stroke {
    pub ink: Ink,
    pub clip: URect,
    pub indices: Range<u32>,
}

#[derive(Default)]
pub(super) struct Drawing {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub strokes: Vec<Stroke>,
}

/// `at` is in pixels from the top left of a screen of that `size`.
pub(super) fn vertex(at: Vec2, size: UVec2, uv: Vec2, [red, green, blue, alpha]: [f32; 4]) -> Vertex {
    let Vec2 { x, y } = 2.0 * at / size.as_vec2() - 1.0;
    [x, -y, uv.x, uv.y, red, green, blue, alpha]
}

/// In the order that [`Drawing::quad`] takes.
pub(super) fn corners(Rect { min, max }: Rect) -> [Vec2; 4] {
    [min, Vec2::new(max.x, min.y), Vec2::new(min.x, max.y), max]
}

/// The pixels that anything between those points can touch.
pub(super) fn reach(points: impl IntoIterator<Item = Vec2>) -> URect {
    let bounds = points.into_iter().fold(Rect::EMPTY, |bounds, point| bounds.union_point(point));
    URect { min: bounds.min.floor().as_uvec2(), max: bounds.max.ceil().as_uvec2() }
}

pub(super) fn overlap(a: URect, b: URect) -> bool {
    a.min.max(b.min).cmplt(a.max.min(b.max)).all()
}

impl Drawing {
    /// Returns the index of the first.
    pub fn add(&mut self, vertices: impl IntoIterator<Item = Vertex>) -> u32 {
        let first = self.vertices.len() as u32;
        self.vertices.extend(vertices);
        first
    }

    pub fn triangle(&mut self, ink: Ink, clip: URect, indices: [u32; 3]) {
        let start = self.indices.len() as u32;
        self.indices.extend(indices);
        match self.strokes.last_mut() {
            Some(last) if (last.ink, last.clip) == (ink, clip) && last.indices.len() < MOST_INDICES => {
                last.indices.end += 3
            }
            _ => self.strokes.push(Stroke { ink, clip, indices: start..start + 3 }),
        }
    }

    pub fn quad(&mut self, ink: Ink, clip: URect, corners: [Vertex; 4]) {
        let first = self.add(corners);
        self.triangle(ink, clip, [first, first + 1, first + 2]);
        self.triangle(ink, clip, [first + 2, first + 1, first + 3]);
    }

    /// Fills part of a screen of that `size` from the same part of `ink`, with a clear tint.
    pub fn fill(&mut self, ink: Ink, area: URect, size: UVec2) {
        let vertices = corners(area.as_rect()).map(|at| vertex(at, size, at / size.as_vec2(), [0.0; 4]));
        self.quad(ink, URect { min: UVec2::ZERO, max: size }, vertices);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_of_one_ink_is_split_between_quads() {
        let mut drawing = Drawing::default();
        (0..400).for_each(|_| drawing.fill(Ink::Flat, URect::new(0, 0, 1, 1), UVec2::ONE));
        assert_eq!(Vec::from_iter(drawing.strokes.iter().map(|stroke| stroke.indices.len() / 6)), [170, 170, 60]);
    }
}
