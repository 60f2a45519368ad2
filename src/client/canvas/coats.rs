//! Sorts the scene into coats: upright quads, then turned ones, then upright ones again, and so on.
//!
//! Lavapipe fills upright rectangles more than twice as fast as triangles, but only in a tile that has nothing else in
//! that pass. Without this, one swaying tree would slow down the sky and the hills behind it.

use bevy::prelude::*;

use super::drawing::Drawing;
use super::tiles::{tile_count, tiles_under};

/// A pass costs time too. The last coat takes all that is left, upright or not.
const MOST_COATS: usize = 8;

pub(super) struct Coats {
    size: UVec2,
    /// The topmost coat that has anything in each tile.
    heights: Vec<usize>,
    coats: Vec<Drawing>,
    /// A graphics card is better off with one pass.
    most: usize,
}

impl Coats {
    pub fn new(size: UVec2, is_software: bool) -> Self {
        let most = if is_software { MOST_COATS } else { 1 };
        Self { size, heights: vec![0; tile_count(size)], coats: vec![Drawing::default()], most }
    }

    /// The lowest coat of the right kind in which a quad over `area` covers all that came before it.
    pub fn for_quad(&mut self, area: URect, is_upright: bool) -> &mut Drawing {
        let beneath = tiles_under(area, self.size).map(|tile| self.heights[tile]).max().unwrap_or(0);
        let coat = (beneath + usize::from(beneath.is_multiple_of(2) != is_upright)).min(self.most - 1);
        tiles_under(area, self.size).for_each(|tile| self.heights[tile] = coat);
        self.coats.resize_with(self.coats.len().max(coat + 1), default);
        &mut self.coats[coat]
    }

    /// From the bottom up. The last is one for upright quads.
    pub fn finish(mut self) -> Vec<Drawing> {
        self.coats.resize_with(self.coats.len() | 1, default);
        self.coats
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::super::drawing::overlap;
    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..default() })]

        #[test]
        fn quads_that_overlap_keep_their_order_and_only_the_last_coat_is_mixed(
            quads in prop::collection::vec((0..500_u32, 0..300_u32, 1..140_u32, any::<bool>()), 60),
        ) {
            let area = |index: usize| URect::new(quads[index].0, quads[index].1, quads[index].0 + quads[index].2, quads[index].1 + 60);
            let mut coats = Coats::new(UVec2::new(640, 360), true);
            (0..quads.len()).for_each(|index| coats.for_quad(area(index), quads[index].3).indices.push(index as u32));
            let mut drawn: Vec<usize> = Vec::new();
            for (height, coat) in coats.finish().into_iter().enumerate() {
                for index in coat.indices.into_iter().map(|index| index as usize) {
                    prop_assert!(height == MOST_COATS - 1 || quads[index].3 == height.is_multiple_of(2));
                    prop_assert!(drawn.iter().all(|earlier| *earlier < index || !overlap(area(*earlier), area(index))));
                    drawn.push(index);
                }
            }
            prop_assert_eq!(drawn.len(), quads.len());
        }
    }
}
