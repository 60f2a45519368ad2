//! What lies, grows and stands in the room, as the server has told it.

use std::collections::BTreeMap;

use super::here::about_the_room;
use crate::client::prelude::*;
use crate::rules::garden::{BEARING, FRUITS, Tree};
use crate::rules::ids::{GoodsId, Kind, Pid};
use crate::rules::movement::ART_SCALE;
use crate::rules::text::plain;

pub(super) fn plugin(app: &mut App) {
    note(app, |it, told: &reply::ItemDropped| it.lay(Pickup::Dropped(told.instance), Kind::Item, told.item, told.at));
    note(app, |it, told: &reply::DropGone| _ = it.pickups.remove(&Pickup::Dropped(told.instance)));
    note(app, |it, told: &reply::FindsShown| {
        told.sprigs.0.iter().for_each(|sprig| it.lay(Pickup::Find(sprig.spot), Kind::Item, sprig.item, sprig.at));
    });
    note(app, |it, told: &reply::FindGone| _ = it.pickups.remove(&Pickup::Find(told.spot)));
    note(app, |it, told: &reply::TreasureShown| {
        it.lay(Pickup::Treasure(told.number), Kind::from_code(told.kind).unwrap_or(Kind::Item), told.goods, told.at);
    });
    note(app, |it, told: &reply::TreasureGone| _ = it.pickups.remove(&Pickup::Treasure(told.number)));
    note(app, |it, told: &reply::CagesOpen| it.open_cages.clone_from(&told.treasures));
    note(app, |it, told: &reply::SwitchPressed| _ = it.switches.insert(told.switch, told.players));
    note(app, |it, told: &reply::BuildingSpotFree| _ = it.cannons.insert(told.spot, None));
    note(app, |it, told: &reply::BuildingGone| _ = it.cannons.insert(told.spot, None));
    note(app, |it, told: &reply::Built| _ = it.cannons.insert(told.spot, Some(told.item)));
    note(app, |it, told: &reply::PlotFree| _ = it.plots.insert(told.spot, None));
    note(app, |it, &reply::TreeShown { spot, owner, seed, stage, pinwheel, fairies }| {
        let planted = it.plots.entry(spot).or_default().get_or_insert_default();
        (planted.owner, planted.tree) = (owner, Tree { seed, stage, pinwheel, fairies, ..default() });
    });
    note(app, |it, told: &reply::TreeGrown| {
        it.tend(told.spot, |it| {
            it.tree.stage = told.stage;
            it.tree.fruit = if told.stage == BEARING { it.tree.fruit } else { [0; FRUITS] };
        });
    });
    note(app, |it, told: &reply::PinwheelAdded| it.tend(told.spot, |it| it.tree.pinwheel = told.item));
    note(app, |it, told: &reply::FairyAdded| {
        it.tend(told.spot, |it| it.tree.fairies = it.tree.fairies.saturating_add(1))
    });
    note(app, |it, told: &reply::FruitShown| it.tend(told.spot, |it| it.tree.fruit = told.fruit));
    note(app, |it, told: &reply::FruitPicked| {
        it.tend(told.spot, |it| {
            it.tree.fruit.get_mut(usize::from(told.fruit).wrapping_sub(1)).into_iter().for_each(|it| *it = 0)
        });
    });
    app.add_observer(|told: On<Told<reply::TreeDetails>>, clock: Res<Time>, mut here: ResMut<Here>| {
        let details = Some((plain(&told.owner), clock.elapsed_secs_f64() + told.seconds));
        here.sights.tend(told.spot, |it| it.details = details);
    });
}

fn note<M: Send + Sync + 'static>(app: &mut App, change: fn(&mut Sights, &M)) {
    about_the_room(app, move |here, told| change(&mut here.sights, told));
}

#[derive(Default)]
pub(in crate::client) struct Sights {
    pub pickups: BTreeMap<Pickup, Lying>,
    /// By spot; None where it is free. A cannon is known by its kit.
    pub plots: BTreeMap<u8, Option<Planted>>,
    pub cannons: BTreeMap<u8, Option<GoodsId>>,
    /// How many have pressed each.
    pub switches: BTreeMap<u8, u8>,
    pub open_cages: Vec<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::client) enum Pickup {
    Dropped(u16),
    Find(u8),
    Treasure(u8),
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::client) struct Lying {
    pub kind: Kind,
    pub goods: GoodsId,
    pub at: Vec2,
}

#[derive(Default)]
pub(in crate::client) struct Planted {
    pub owner: Pid,
    pub tree: Tree,
    /// From our own server only: its owner's name, and when it bears or its stage ends, on the client's own clock.
    pub details: Option<(String, f64)>,
}

impl Sights {
    fn lay(&mut self, pickup: Pickup, kind: Kind, goods: GoodsId, (x, y): (u16, u16)) {
        self.pickups.insert(pickup, Lying { kind, goods, at: Vec2::new(x.into(), y.into()) * ART_SCALE });
    }

    fn tend(&mut self, spot: u8, change: impl FnOnce(&mut Planted)) {
        self.plots.get_mut(&spot).and_then(Option::as_mut).map(change);
    }
}
