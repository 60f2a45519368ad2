//! The festival that is on, and the one that is being pooled for.

use std::collections::BTreeSet;

use crate::client::prelude::*;
use crate::rules::catalog::Catalog;
use crate::rules::festival::{Festival, FestivalNews, Pool, Underway};
use crate::rules::ids::RoomId;

/// The server's time comes in ticks and with lag, so following every report would make the tokens stutter.
const DRIFT_SECONDS: f64 = 0.35;

pub(super) fn plugin(app: &mut App) {
    super::per_session::<Festivals>(app).add_observer(note).add_systems(First, run_on.after(bevy::time::TimeSystems));
    // A server says nothing at login of a festival that has ended since the connection was lost.
    app.add_observer(|_: On<Told<reply::Welcome>>, mut festivals: ResMut<Festivals>| festivals.on = None);
}

#[derive(Resource, Default)]
pub(in crate::client) struct Festivals {
    /// None until an upgrade is complete, and on a server that has no festivals.
    pub pool: Option<Pool>,
    pub on: Option<Underway>,
    /// A festival and a token, for each that the player has taken.
    pub taken: BTreeSet<(u32, u32)>,
}

impl Festivals {
    /// The festival that is on, if it is held in `room`.
    pub fn held_in<'a>(&'a self, room: RoomId, catalog: &'a Catalog) -> Option<(&'a Underway, &'a Festival)> {
        let on = self.on.as_ref().filter(|_| room == catalog.festivals.room)?;
        Some((on, catalog.festivals.kinds.get(&on.kind)?))
    }
}

fn note(told: On<Told<reply::Festival>>, mut festivals: ResMut<Festivals>) {
    match &told.news {
        FestivalNews::Pool(pool) => festivals.pool = Some(pool.clone()),
        FestivalNews::On(None) => (festivals.on, festivals.taken) = default(),
        FestivalNews::On(Some(on)) => {
            let own = festivals.on.as_ref().filter(|own| own.number == on.number).map(|own| own.seconds);
            let seconds = own.filter(|own| (own - on.seconds).abs() < DRIFT_SECONDS).unwrap_or(on.seconds);
            festivals.on = Some(Underway { seconds, ..on.clone() });
        }
        _ => {}
    }
}

fn run_on(mut festivals: ResMut<Festivals>, time: Res<Time<Real>>) {
    if let Some(on) = &mut festivals.on {
        on.seconds += time.delta_secs_f64();
    }
}
