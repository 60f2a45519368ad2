//! What the editor shows, what the player is in the middle of, and what they can ask for.

use super::forms::ResidentForm;
use super::hand::Hand;
use crate::client::model::Stories;
use crate::client::scene::View;
use crate::client::ui::prelude::*;
use crate::content::Content;
use crate::content::edit::{Item, Piece, RoomPlan, Target, Workbench};
use crate::rules::catalog::{Room, Thing};
use crate::rules::ids::RoomId;
use crate::rules::text::plain;

pub(super) struct EditorView<'a> {
    pub id: RoomId,
    /// With every edit so far.
    pub room: &'a Room,
    /// Not translated, since it is what gets written.
    pub content: &'a Content,
    pub bench: Option<&'a Workbench>,
    /// Whether a new room is being loaded.
    pub is_building: bool,
    pub camera: &'a View,
    pub stories: &'a Stories,
}

#[derive(Resource, Default)]
pub(super) struct Desk {
    /// What a click will place.
    pub hand: Option<Hand>,
    pub selected: Option<Item>,
    /// What is being dragged, and how far its origin is from the pointer.
    pub lifted: Option<(Item, Pos2)>,
    pub popup: Option<Popup>,
    pub is_freehand: bool,
    /// How far the camera is to move.
    pub pan: f32,
    /// The visit to a room that the selection belongs to.
    pub visit: u32,
}

pub(super) enum Popup {
    /// For a new thing, or for another picture on that one.
    Sprites {
        search: String,
        item: Option<Item>,
    },
    Rooms {
        search: String,
        purpose: Purpose,
    },
    /// With the name of a new one.
    Mods(String),
    /// Of this room, or of a new one behind a door.
    Plan {
        plan: RoomPlan,
        door: Option<Doorway>,
    },
    Resident(ResidentForm),
}

/// Why a room is being picked.
pub(super) enum Purpose {
    Visit,
    Door(Doorway),
}

#[derive(Clone)]
pub(super) enum Doorway {
    ToBePlaced,
    Standing(Item),
}

/// What a part of the editor answers with.
pub(super) enum Answer {
    Hold(Option<Hand>),
    Open(Popup),
    Do(EditorAction),
}

pub(super) enum EditorAction {
    Add(Piece),
    AddDoor(Thing, Target),
    Link(Item, Target),
    Change(Item, Piece),
    Remove(Item),
    Replan(RoomPlan),
    RemoveRoom,
    Undo,
    Redo,
    Visit(RoomId, f32),
    Play,
    UseMod(String),
    NewMod(String),
}

impl Desk {
    pub fn clear(&mut self) {
        *self = Self { is_freehand: self.is_freehand, visit: self.visit, ..default() };
    }

    /// Returns what is not for the desk alone.
    pub fn heed(&mut self, answer: Answer) -> Option<EditorAction> {
        match answer {
            Answer::Hold(hand) => (self.hand, self.selected) = (hand, None),
            Answer::Open(popup) => (self.hand, self.lifted, self.popup) = (None, None, Some(popup)),
            Answer::Do(action) => return Some(action),
        }
        None
    }
}

impl Doorway {
    pub fn lead_to(&self, target: Target) -> Answer {
        match self {
            Self::ToBePlaced => Answer::Hold(Some(Hand::door(target))),
            Self::Standing(item) => Answer::Do(EditorAction::Link(item.clone(), target)),
        }
    }
}

impl Popup {
    /// The piece that it is about.
    pub fn item_mut(&mut self) -> Option<&mut Item> {
        match self {
            Self::Sprites { item, .. } => item.as_mut(),
            Self::Rooms { purpose: Purpose::Door(Doorway::Standing(item)), .. }
            | Self::Plan { door: Some(Doorway::Standing(item)), .. }
            | Self::Resident(ResidentForm { item, .. }) => Some(item),
            _ => None,
        }
    }

    pub fn new_room(content: &Catalog, door: Doorway) -> Self {
        let mut outdoors = content
            .zones
            .keys()
            .filter_map(|zone| content.rooms.values().find(|room| room.zone.as_ref() == Some(zone))?.scenery.clone());
        let (scenery, Room { name, width, .. }) = (outdoors.next().unwrap_or("stand_in".into()), Room::bare(default()));
        Self::Plan { plan: RoomPlan { name, width, scenery }, door: Some(door) }
    }
}

/// One line of at most so many letters, for a name that has to fit a button.
pub(super) fn shortened(name: &str, letters: usize) -> String {
    let name = plain(name);
    if name.chars().count() <= letters { name } else { name.chars().take(letters - 1).chain(['…']).collect() }
}
