//! Pieces and names as RON, in the words of the mod that is being edited.

use super::{Piece, RoomPlan, Sheet};
use crate::content::Content;
use crate::content::tree::Node;
use crate::rules::catalog::{Resident, Thing, Use};
use crate::rules::ids::{GoodsId, RoomId};

/// Each field of a struct, with its value as RON.
pub(super) type Fields = Vec<(&'static str, String)>;

impl Sheet<'_> {
    pub(super) fn thing_fields(&mut self, thing: &Thing) -> Fields {
        let sprite = thing.sprite.as_ref().map(|sprite| ("sprite", format!("{:?}", self.written(sprite))));
        let does = match &thing.does {
            Some(Use::Door { room, x }) => Some(format!("Door(room: {}, x: {x})", self.room_as_written(*room))),
            Some(Use::Admire { text, particles }) => {
                Some(format!("Admire(text: {text:?}, particles: {:?})", self.written(particles)))
            }
            _ => None,
        };
        let Thing { x, y, scale, turn, parallax, .. } = *thing;
        let figures = [("x", x), ("y", y), ("scale", scale), ("turn", turn), ("parallax", parallax)];
        (sprite.into_iter().chain(figures.map(|(field, value)| (field, value.to_string()))))
            .chain([("flip", thing.flip.to_string())])
            .chain(does.map(|does| ("does", does)))
            .collect()
    }

    pub(super) fn plan_fields(&mut self, plan: &RoomPlan) -> Fields {
        let scenery = format!("{:?}", self.written(&plan.scenery));
        vec![("name", format!("{:?}", plan.name)), ("width", plan.width.to_string()), ("scenery", scenery)]
    }

    pub(super) fn written(&mut self, name: &str) -> String {
        let written = self.bench.written(name);
        self.needed.extend(written.split_once(':').map(|(owner, _)| owner.to_owned()));
        written
    }

    pub(super) fn room_as_written(&mut self, room: RoomId) -> String {
        let written = self.bench.content().room_as_written(&self.bench.id, room);
        self.needed.extend(written.trim_matches('"').split_once(':').map(|(owner, _)| owner.to_owned()));
        written
    }

    pub(super) fn room_key(&mut self, room: RoomId) -> String {
        self.room_as_written(room).trim_matches('"').to_owned()
    }
}

pub(super) fn resident_fields(resident: &Resident) -> Fields {
    vec![
        ("x", resident.x.to_string()),
        ("tint", format!("{:?}", String::from(resident.tint))),
        ("outfit", resident.outfit.to_string()),
        ("accessory", resident.accessory.to_string()),
        ("lines", format!("{:?}", resident.lines)),
    ]
}

/// A coin or a platform as RON.
pub(super) fn tuple(piece: &Piece) -> String {
    match (piece, piece.at()) {
        (Piece::Coin((.., worth)), (x, y)) => format!("({x}, {y}, {worth})"),
        (_, (x, y)) => format!("({x}, {y})"),
    }
}

impl Content {
    pub(super) fn room_node(&self, room: RoomId) -> Option<&Node> {
        Some(&self.tree.entry("rooms")?.node.entry(&room.to_string())?.node)
    }

    /// A sprite, a scenery or a resident as its own mod calls it.
    pub(crate) fn short_name(&self, key: &str) -> String {
        self.name_as_written("", key).rsplit(':').next().unwrap_or_default().to_owned()
    }

    /// The base game's entries of `outfits` or `accessories`, which any mod can write by number.
    pub(crate) fn base_goods(&self, section: &str) -> Vec<GoodsId> {
        let entries = self.tree.entry(section).and_then(|it| it.node.table()).into_iter().flat_map(|it| &it.entries);
        let base = entries.filter(|(_, entry)| entry.key.file.layer == 0 && entry.node.is_present());
        base.filter_map(|(id, _)| id.parse::<u16>().ok()).collect()
    }
}
