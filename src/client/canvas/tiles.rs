//! A fingerprint of what is drawn in each square of the screen, to tell which squares have changed.

use bevy::prelude::*;

const SIDE: u32 = 64;
/// Each area costs draw calls, so past this many it is cheaper to draw all that lies between them.
const MAX_AREAS: usize = 24;
const EMPTY: u64 = 0;

#[derive(Default)]
pub(super) struct Tiles {
    size: UVec2,
    marks: Vec<u64>,
}

impl Tiles {
    /// For an empty screen of that size.
    pub fn new(size: UVec2) -> Self {
        Self { size, marks: vec![EMPTY; (size.x.div_ceil(SIDE) * size.y.div_ceil(SIDE)) as usize] }
    }

    fn columns(&self) -> u32 {
        self.size.x.div_ceil(SIDE)
    }

    /// Notes that something is drawn over `area`, which is on the screen. The order matters, as it does to the eye.
    pub fn mark(&mut self, area: URect, fingerprint: u64) {
        let columns = self.columns();
        for row in area.min.y / SIDE..area.max.y.div_ceil(SIDE) {
            for column in area.min.x / SIDE..area.max.x.div_ceil(SIDE) {
                let mark = &mut self.marks[(row * columns + column) as usize];
                *mark = (mark.rotate_left(23) ^ fingerprint).wrapping_mul(0x9E37_79B9_7F4A_7C15) | 1;
            }
        }
    }

    /// Areas that hold all that is drawn.
    pub fn used(&self) -> Vec<URect> {
        self.areas(|tile| self.marks[tile] != EMPTY)
    }

    /// Areas that hold all that differs from `before`: everything, if that had another size.
    pub fn changed_since(&self, before: &Self) -> Vec<URect> {
        self.areas(|tile| self.size != before.size || self.marks[tile] != before.marks[tile])
    }

    /// Joins the wanted tiles into a few rectangles that do not overlap.
    fn areas(&self, is_wanted: impl Fn(usize) -> bool) -> Vec<URect> {
        let mut areas: Vec<URect> = Vec::new();
        for row in 0..self.size.y.div_ceil(SIDE) {
            let wanted: Vec<_> =
                (0..self.columns()).filter(|at| is_wanted((row * self.columns() + at) as usize)).collect();
            for run in wanted.chunk_by(|left, right| left + 1 == *right) {
                let (first, last) = (UVec2::new(run[0], row), UVec2::new(run[run.len() - 1], row));
                let URect { min, max } = URect { min: first * SIDE, max: ((last + 1) * SIDE).min(self.size) };
                match areas.iter_mut().find(|above| (above.min.x, above.max) == (min.x, max.with_y(min.y))) {
                    Some(above) => above.max = max,
                    None => areas.push(URect { min, max }),
                }
            }
        }
        if areas.len() > MAX_AREAS { Vec::from_iter(areas.into_iter().reduce(|a, b| a.union(b))) } else { areas }
    }
}
