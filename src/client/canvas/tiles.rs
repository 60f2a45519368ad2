//! A fingerprint of what is drawn in each square of the screen, to tell which squares have changed.

use bevy::prelude::*;

/// As large as lavapipe's own.
const SIDE: u32 = 64;
/// Each area costs draw calls, so past this many it is cheaper to draw all that lies between them.
const MAX_AREAS: usize = 24;
const EMPTY: u64 = 0;

pub(super) fn tile_count(size: UVec2) -> usize {
    (size.x.div_ceil(SIDE) * size.y.div_ceil(SIDE)) as usize
}

/// The numbers of the tiles that `area` touches, on a screen of that `size` which holds it.
pub(super) fn tiles_under(URect { min, max }: URect, size: UVec2) -> impl Iterator<Item = usize> {
    let (rows, columns) = (min.y / SIDE..max.y.div_ceil(SIDE), min.x / SIDE..max.x.div_ceil(SIDE));
    rows.flat_map(move |row| columns.clone().map(move |column| (row * size.x.div_ceil(SIDE) + column) as usize))
}

/// One step of a hash. Thousands of triangles take several each in every frame, so it has to be this plain.
pub(super) fn mix(so_far: u64, more: u64) -> u64 {
    (so_far ^ more).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29)
}

#[derive(Default)]
pub(super) struct Tiles {
    size: UVec2,
    marks: Vec<u64>,
}

impl Tiles {
    /// For an empty screen of that size.
    pub fn new(size: UVec2) -> Self {
        Self { size, marks: vec![EMPTY; tile_count(size)] }
    }

    fn columns(&self) -> u32 {
        self.size.x.div_ceil(SIDE)
    }

    /// Notes that something is drawn over `area`, which is on the screen. The order matters, as it does to the eye.
    pub fn mark(&mut self, area: URect, fingerprint: u64) {
        tiles_under(area, self.size).for_each(|tile| self.marks[tile] = mix(self.marks[tile], fingerprint) | 1);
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
