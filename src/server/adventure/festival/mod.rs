//! Festivals: one pool for all towns, the festival that it pays for, its game and giant, and parcels for the absent.

mod game;
mod giant;
mod parcels;
mod pool;
mod turns;

use std::collections::BTreeSet;

use bevy::ecs::system::SystemParam;
use serde::{Deserialize, Serialize};

use super::fight::FightSystems;
use crate::rules::festival::{FestivalNews, Underway};
use crate::server::prelude::*;

/// The version of the extension that knows of festivals.
const FESTIVALS: u16 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_world_part::<Calendar>()
        .add_player_part::<Reveller>()
        .init_resource::<Unsettled>()
        .add_plugins((game::plugin, giant::plugin, parcels::plugin, pool::plugin, turns::plugin))
        .add_systems(
            Tick,
            (pool::settle, turns::pass_time, giant::tend, turns::report).chain().in_set(FightSystems::Summon),
        );
}

/// Festivals are numbered from 0, in the order in which they are funded.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Calendar {
    funded: u32,
    begun: u32,
    /// Towards the next one.
    paid: u32,
    on: Option<Underway>,
}

impl WorldPart for Calendar {
    const NAME: &str = "festivals";
    type Key = ();
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Reveller {
    /// A festival and a token, for each that it has taken and that may still be about.
    taken: BTreeSet<(u32, u32)>,
    /// The recent festivals whose giant it has helped to beat, or whose parcel it has had.
    rewarded: BTreeSet<u32>,
}

impl Part for Reveller {
    const NAME: &str = "reveller";
}

/// What has yet to be written, or told.
#[derive(Resource, Default)]
struct Unsettled {
    /// Of the festival that is on. Writing them at every tick would be a commit each.
    seconds: f64,
    has_pool_moved: bool,
    has_meter_moved: bool,
}

#[derive(SystemParam)]
struct Festivities<'w> {
    saved: ResMut<'w, Saved<Calendar>>,
    unsettled: ResMut<'w, Unsettled>,
}

impl Festivities<'_> {
    /// As it stands now.
    fn calendar(&self) -> Calendar {
        let mut calendar = self.saved.get(&()).cloned().unwrap_or_default();
        calendar.on.iter_mut().for_each(|on| on.seconds += self.unsettled.seconds);
        calendar
    }

    fn on(&self) -> Option<Underway> {
        self.calendar().on
    }

    fn edit(&mut self, change: impl FnOnce(&mut Calendar)) {
        let mut calendar = self.calendar();
        change(&mut calendar);
        self.saved.insert((), calendar);
        self.unsettled.seconds = 0.0;
    }

    fn edit_meter(&mut self, change: impl FnOnce(&mut Underway)) {
        self.edit(|calendar| calendar.on.as_mut().map_or((), change));
        self.unsettled.has_meter_moved = true;
    }
}

fn told(news: FestivalNews) -> reply::Festival {
    reply::Festival { news }
}

/// The tokens that fill a fresh meter, for those who are in the street now.
fn goal(content: &ActiveContent, outbox: &Outbox) -> u32 {
    let occupants = outbox.occupants(content.festivals.room).iter();
    content.festivals.goal(occupants.filter(|player| outbox.version(**player) >= FESTIVALS).count())
}
