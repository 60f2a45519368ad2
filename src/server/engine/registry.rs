//! What a feature's plugin registers with the engine.

use super::world_parts;
use crate::server::prelude::*;

pub(in crate::server) trait ServerApp {
    /// Adds the resource [`Saved<T>`], which holds the save's rows once [`Restored`] has been observed.
    fn add_world_part<T: WorldPart>(&mut self) -> &mut Self;
}

impl ServerApp for App {
    fn add_world_part<T: WorldPart>(&mut self) -> &mut Self {
        world_parts::register::<T>(self);
        self
    }
}
