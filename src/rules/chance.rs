//! Rolls that take content's figures as they come, and so cannot panic on an empty range or list.

use rand::{Rng, RngExt};

pub(crate) trait Chance: Rng {
    fn percent(&mut self, chance: f64) -> bool {
        self.random::<f64>() * 100.0 < chance
    }

    fn between(&mut self, (low, high): (f64, f64)) -> f64 {
        low + (high - low) * self.random::<f64>()
    }

    fn count(&mut self, (low, high): (u32, u32)) -> u32 {
        self.random_range(low..=high.max(low))
    }

    fn one_of<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.random_range(0..choices.len().max(1)))
    }

    fn weighted<T>(&mut self, choices: impl Iterator<Item = (T, f64)> + Clone) -> Option<T> {
        let mut left = self.random::<f64>() * choices.clone().map(|(_, weight)| weight).sum::<f64>();
        choices.into_iter().find_map(|(choice, weight)| {
            left -= weight;
            (left < 0.0).then_some(choice)
        })
    }
}

impl<R: Rng> Chance for R {}
