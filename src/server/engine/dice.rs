//! One random generator for each feature, so that a roll in one never changes the rolls of another.

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::server::prelude::*;

#[derive(Resource)]
pub(in crate::server) struct Dice {
    pub vending: StdRng,
    pub fights: StdRng,
    pub levels: StdRng,
    pub loot: StdRng,
    pub discovery: StdRng,
    pub anvil: StdRng,
    pub dungeons: StdRng,
    pub fishing: StdRng,
}

impl FromWorld for Dice {
    fn from_world(world: &mut World) -> Self {
        let mut source = world.resource::<Policy>().seed.map_or_else(rand::make_rng, StdRng::seed_from_u64);
        let mut next = || StdRng::from_rng(&mut source);
        Self {
            vending: next(),
            fights: next(),
            levels: next(),
            loot: next(),
            discovery: next(),
            anvil: next(),
            dungeons: next(),
            fishing: next(),
        }
    }
}
