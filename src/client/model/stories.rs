//! The player's quests, requests and recipes, and what conditions make of each room, as last reported.

use std::collections::BTreeMap;

use bevy::ecs::system::SystemParam;

use crate::client::prelude::*;
use crate::rules::catalog::{Resident, ShopSlot, Thing};
use crate::rules::fishing::FishingLog;
use crate::rules::ids::RoomId;
use crate::rules::quest::QuestLog;
use crate::rules::requests::Board;
use crate::rules::script::{Holdings, Mark, RoomState};

pub(super) fn plugin(app: &mut App) {
    super::per_session::<Stories>(app)
        .add_observer(|told: On<Told<reply::QuestsState>>, mut mine: ResMut<Stories>| {
            mine.quests.clone_from(&told.quests)
        })
        .add_observer(|told: On<Told<reply::BoardState>>, mut mine: ResMut<Stories>| mine.board.clone_from(&told.board))
        .add_observer(|told: On<Told<reply::JournalState>>, mut mine: ResMut<Stories>| {
            mine.fish.clone_from(&told.journal.fish)
        })
        .add_observer(|told: On<Told<reply::RoomState>>, mut mine: ResMut<Stories>| {
            mine.rooms.insert(told.state.room, told.state.clone());
        })
        .add_observer(learn_recipes);
}

#[derive(Resource, Default)]
pub(in crate::client) struct Stories {
    pub quests: QuestLog,
    pub board: Board,
    /// None until the server has said.
    recipes: Option<Vec<String>>,
    /// Each is kept after leaving, so that on the way back its things do not come in late.
    rooms: BTreeMap<RoomId, RoomState>,
    pub fish: FishingLog,
}

/// A recipe, by id, that the player did not know a moment ago.
#[derive(Event)]
pub(in crate::client) struct RecipeLearnt(pub String);

impl Stories {
    pub fn recipes(&self) -> &[String] {
        self.recipes.as_deref().unwrap_or_default()
    }

    /// Whatever has a `when` is absent until the server lists it.
    pub fn has_thing(&self, room: RoomId, id: &String, thing: &Thing) -> bool {
        thing.when.is_always() || self.rooms.get(&room).is_some_and(|state| state.things.contains(id))
    }

    pub fn has_resident(&self, room: RoomId, name: &String, resident: &Resident) -> bool {
        resident.when.is_always() || self.rooms.get(&room).is_some_and(|state| state.residents.contains(name))
    }

    pub fn has_shop_slot(&self, room: RoomId, number: u8, slot: &ShopSlot) -> bool {
        slot.when.is_always() || self.rooms.get(&room).is_some_and(|state| state.shop_slots.contains(&number))
    }

    pub fn mark_over(&self, room: RoomId, name: &str) -> Option<Mark> {
        self.rooms.get(&room)?.marks.iter().find(|(marked, _)| marked == name).map(|(_, mark)| *mark)
    }
}

fn learn_recipes(told: On<Told<reply::Recipes>>, mut mine: ResMut<Stories>, mut commands: Commands) {
    if let Some(before) = mine.recipes.replace(told.known.clone()) {
        told.known.iter().filter(|id| !before.contains(id)).for_each(|id| commands.trigger(RecipeLearnt(id.clone())));
    }
}

/// All that the player could hand over.
#[derive(SystemParam)]
pub(in crate::client) struct Pantry<'w> {
    me: Res<'w, Me>,
    mine: Res<'w, Adventure>,
    stories: Res<'w, Stories>,
    content: Res<'w, ActiveContent>,
    time: Res<'w, Time<Real>>,
}

impl Pantry<'_> {
    pub fn holdings(&self) -> Holdings<'_> {
        Holdings {
            catalog: &self.content,
            points: self.me.points(),
            bounty: self.mine.hero.bounty(&self.content),
            bag: &self.me.bag,
            fish: &self.stories.fish,
            cookies: self.mine.bakery(&self.content, &self.time).bank(),
        }
    }
}
