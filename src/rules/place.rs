//! Where a slime is, as SO2's messages and the save say it.

use serde::{Deserialize, Serialize};

use super::catalog::Spot;
use super::ids::RoomId;
use super::movement::{ART_SCALE, GROUND};

/// A room and a position in wire pixels.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Place {
    pub room: RoomId,
    pub x: u16,
    pub y: u16,
}

impl Place {
    pub fn on_ground(room: RoomId, art_x: f32) -> Self {
        Self { room, x: (art_x / ART_SCALE) as u16, y: (GROUND / ART_SCALE) as u16 }
    }

    /// The spot on the ground below it.
    pub fn spot(self) -> Spot {
        Spot { room: self.room, x: f32::from(self.x) * ART_SCALE }
    }
}
