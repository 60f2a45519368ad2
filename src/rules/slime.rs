//! What is saved of every player, with or without our extension.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::bag::{Bag, Look};
use super::catalog::Game;
use super::classic::QuestLog;
use super::ids::{GoodsId, RoomId};
use super::place::Place;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Slime {
    /// Where the next login starts, and where a wing leads.
    pub saved_at: Place,
    /// Where it was saved in the room of a mod that is missing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dormant_spot: Option<Place>,
    pub look: Look,
    pub bag: Bag,
    pub emotes: [u8; 5],
    /// The coins taken on `coin_day`, by room.
    pub coins: BTreeMap<RoomId, BTreeSet<u8>>,
    pub coin_day: u32,
    /// Points that were earned while the wallet was full. They are paid as it makes room.
    pub owed: u64,
    /// Whether `saved_at` was claimed without being reached, so that going back to it reaches nothing.
    pub saved_astray: bool,
    /// The earliest world time at which it can have been at `saved_at`, so that going back to it skips no walk.
    pub saved_reached_by: f64,
    /// Each that it has taken, by its room and number.
    pub treasures: BTreeSet<(RoomId, u8)>,
    pub trees_planted: u16,
    pub objects_built: u16,
    pub quests: QuestLog,
    /// The one in its hand, or 0.
    pub tool: GoodsId,
}

impl Slime {
    pub fn newborn(game: &Game) -> Self {
        Self {
            saved_at: Place::on_ground(game.home.room, game.home.x),
            look: Look { outfit: game.outfit, acs1: game.accessories.first().copied().unwrap_or(0), acs2: 0 },
            bag: Bag {
                outfits: padded(&[game.outfit]),
                accessories: padded(&game.accessories),
                items: padded(&game.items),
                tools: padded(&[]),
            },
            emotes: padded(&game.emotes),
            ..Self::default()
        }
    }

    /// A slime that was saved in a missing mod's room wakes at home, and in that room again once it is back.
    pub fn wake(&mut self, game: &Game, is_dormant: impl Fn(RoomId) -> bool) {
        self.saved_at = self.dormant_spot.take().unwrap_or(self.saved_at);
        if is_dormant(self.saved_at.room) {
            self.dormant_spot = Some(self.saved_at);
            self.saved_at = Place::on_ground(game.home.room, game.home.x);
        }
    }

    pub fn coins_taken(&self, room: RoomId, day: u32) -> Vec<u8> {
        self.coins.get(&room).filter(|_| day == self.coin_day).into_iter().flatten().copied().collect()
    }

    pub fn take_coin(&mut self, room: RoomId, index: u8, day: u32) {
        if day != self.coin_day {
            self.coins.clear();
            self.coin_day = day;
        }
        self.coins.entry(room).or_default().insert(index);
    }
}

fn padded<T: Copy + Default, const N: usize>(values: &[T]) -> [T; N] {
    std::array::from_fn(|index| values.get(index).copied().unwrap_or_default())
}
