//! A small, fast generator (SplitMix64), so that a seed gives the same search on every platform and version.

pub(super) struct Random(u64);

impl Random {
    pub(super) fn new(seed: u64) -> Self {
        Self(seed)
    }

    fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// From 0 up to, but not including, 1.
    pub(super) fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// From `low` to `high`, evenly on a logarithmic scale.
    pub(super) fn between(&mut self, (low, high): (f64, f64)) -> f64 {
        low * (high / low).powf(self.fraction())
    }

    /// From 0 up to, but not including, `end`; 0 if `end` is.
    pub(super) fn below(&mut self, end: usize) -> usize {
        ((u128::from(self.bits()) * end as u128) >> 64) as usize
    }

    /// From 1 to `most`, with each doubling about as likely as the next.
    pub(super) fn span(&mut self, most: usize) -> usize {
        let ceiling = 2 << self.below(most.max(1).ilog2() as usize + 1);
        1 + self.below(most.min(ceiling))
    }

    /// How much worse a change may be and still be accepted at this temperature.
    pub(super) fn slack(&mut self, temperature: f64) -> f64 {
        -temperature * (1.0 - self.fraction()).ln()
    }
}
