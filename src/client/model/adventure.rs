//! The hero and the bakery, as last reported.

use crate::client::prelude::*;
use crate::protocol::HallView;
use crate::rules::bakery::Bakery;
use crate::rules::blacksmith::{Enhancement, Forge};
use crate::rules::catalog::Catalog;
use crate::rules::dungeon::Run;
use crate::rules::haven::Haven;
use crate::rules::hero::{Hero, Loadout, Satchel, Stats};
use crate::rules::ids::Pid;
use crate::rules::journal::Journal;

pub(super) fn plugin(app: &mut App) {
    super::per_session::<Adventure>(app)
        .add_observer(|told: On<Told<reply::HeroState>>, mut mine: ResMut<Adventure>| mine.hero.clone_from(&told.hero))
        .add_observer(|told: On<Told<reply::HavenState>>, mut mine: ResMut<Adventure>| {
            mine.haven.clone_from(&told.haven)
        })
        .add_observer(|told: On<Told<reply::DungeonMap>>, mut mine: ResMut<Adventure>| {
            mine.dungeon.clone_from(&told.run)
        })
        .add_observer(|told: On<Told<reply::BakeryState>>, time: Res<Time<Real>>, mut mine: ResMut<Adventure>| {
            mine.bakery = (Bakery::clone(&told.bakery), time.elapsed_secs_f64());
        })
        .add_observer(|told: On<Told<reply::EnhancementState>>, mut mine: ResMut<Adventure>| {
            mine.unseen.enhancement = Some(told.enhancement.clone());
        })
        .add_observer(|told: On<Told<reply::ForgeState>>, mut mine: ResMut<Adventure>| {
            mine.unseen.forge = Some(told.forge.clone());
        })
        .add_observer(|told: On<Told<reply::SatchelState>>, mut mine: ResMut<Adventure>| {
            mine.satchel.clone_from(&told.satchel)
        })
        .add_observer(|told: On<Told<reply::JournalState>>, mut mine: ResMut<Adventure>| {
            mine.unseen.journal = Some(told.journal.journal());
        })
        .add_observer(|told: On<Told<reply::Achieved>>, mut mine: ResMut<Adventure>| {
            mine.unseen.achievements.push(told.id.clone())
        })
        .add_systems(Update, reveal.before(ClientSystems::Decide));
}

#[derive(Resource, Default)]
pub(in crate::client) struct Adventure {
    pub hero: Hero,
    pub enhancement: Enhancement,
    pub forge: Forge,
    pub satchel: Satchel,
    pub haven: Haven,
    pub journal: Journal,
    pub dungeon: Option<Run>,
    pub hall: Option<HallView>,
    /// Those that are behind this room's gate.
    pub parties: Vec<Vec<Pid>>,
    pub spire: Option<reply::SpireBoard>,
    /// With the time at which it was reported.
    bakery: (Bakery, f64),
    /// While the hammer swings, whatever could give its result away is held back.
    in_suspense: bool,
    unseen: Unseen,
}

#[derive(Default)]
struct Unseen {
    enhancement: Option<Enhancement>,
    forge: Option<Forge>,
    journal: Option<Journal>,
    achievements: Vec<String>,
}

/// An achievement, by id, may now be shown.
#[derive(Event)]
pub(in crate::client) struct AchievementShown(pub String);

impl Adventure {
    pub fn loadout<'a>(&'a self, catalog: &'a Catalog) -> Loadout<'a> {
        Loadout { catalog, hero: &self.hero, enhancement: &self.enhancement, haven: &self.haven }
    }

    /// With the boons of a dungeon run.
    pub fn stats(&self, catalog: &Catalog) -> Stats {
        let mut stats = self.loadout(catalog).stats();
        stats.gain_boons(self.hall.as_ref().map_or(&[], |hall| &hall.boons), catalog);
        stats
    }

    /// Holds back news of the anvil, or lets it through. Achievements follow with the next frame.
    pub fn set_suspense(&mut self, in_suspense: bool) {
        self.in_suspense = in_suspense;
        if let Some(enhancement) = self.unseen.enhancement.take_if(|_| !in_suspense) {
            self.enhancement = enhancement;
        }
        if let Some(forge) = self.unseen.forge.take_if(|_| !in_suspense) {
            self.forge = forge;
        }
        if let Some(journal) = self.unseen.journal.take_if(|_| !in_suspense) {
            self.journal = journal;
        }
    }

    /// The bakery as last reported, route and all.
    pub fn reported_bakery(&self) -> &Bakery {
        &self.bakery.0
    }

    /// The bakery run on to the present. The purchases of a followed route are left for the server to report.
    pub fn bakery(&self, content: &ActiveContent, time: &Time<Real>) -> Bakery {
        let (mut bakery, reported) = self.bakery.clone();
        bakery.stop_following();
        bakery.advance(content.economy(), time.elapsed_secs_f64() - reported);
        bakery
    }
}

fn reveal(mut mine: ResMut<Adventure>, mut commands: Commands) {
    if mine.in_suspense {
        return;
    }
    mine.set_suspense(false);
    mine.unseen.achievements.drain(..).for_each(|id| commands.trigger(AchievementShown(id)));
}
