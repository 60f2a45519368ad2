//! One random generator for each feature, so that a roll in one never changes the rolls of another.

use std::collections::BTreeSet;
use std::marker::PhantomData;

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::server::prelude::*;

/// The generator of whatever `T` stands for.
#[derive(Resource)]
pub(in crate::server) struct Dice<T: Send + Sync + 'static> {
    pub rng: StdRng,
    purpose: PhantomData<T>,
}

#[derive(Resource, Default)]
struct TakenStreams(BTreeSet<u8>);

/// Takes one of the seed's streams. A feature keeps its number, so that a seed replays a run whatever is added later.
pub(in crate::server) fn take_stream(world: &mut World, number: u8) -> StdRng {
    let is_free = world.get_resource_or_init::<TakenStreams>().0.insert(number);
    assert!(is_free, "two features draw from stream {number}");
    let mut source = world.resource::<Policy>().seed.map_or_else(rand::make_rng, StdRng::seed_from_u64);
    (0..number).for_each(|_| _ = StdRng::from_rng(&mut source));
    StdRng::from_rng(&mut source)
}

pub(super) fn register<T: Send + Sync + 'static>(app: &mut App, stream: u8) {
    let rng = take_stream(app.world_mut(), stream);
    app.insert_resource(Dice::<T> { rng, purpose: PhantomData });
}
