//! The points that a slime carries.

/// SO2's limit on a wallet.
pub(crate) const MAX_POINTS: u32 = 10_000_000;

/// What content's figures come to as one prize, which is never more than a full wallet.
pub(crate) fn prize(points: f64) -> u32 {
    points.min(MAX_POINTS.into()) as u32
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Wallet(u32);

impl Wallet {
    pub fn new(points: u32) -> Self {
        Self(points.min(MAX_POINTS))
    }

    pub fn points(self) -> u32 {
        self.0
    }

    /// How many more points would fit.
    pub fn room(self) -> u32 {
        MAX_POINTS - self.0
    }

    /// None unless all of `points` fit.
    pub fn with(self, points: u32) -> Option<Self> {
        (points <= self.room()).then(|| Self(self.0 + points))
    }

    pub fn without(self, points: u32) -> Option<Self> {
        self.0.checked_sub(points).map(Self)
    }
}
