//! Between keys and the names that people write.

use super::kinds::{Kind, ROOMS};
use super::{Found, Names};
use crate::content::Content;
use crate::content::problem::Problems;
use crate::rules::ids::RoomId;

/// Such a number is never the start of another.
const MOST_DIGITS: usize = 5;
/// What comes before a room's number in a report.
const BEFORE_A_ROOM: [&str; 6] = ["room ", "room `", "room: ", "town ", "rooms.", "towns."];

impl Content {
    /// The number of `"my_mod:grove"` or `"42"` in a section such as `rooms` or `items`.
    pub(crate) fn number_of(&self, section: &str, full_name: &str) -> Option<u16> {
        let Some((id, name)) = full_name.split_once(':') else { return full_name.parse().ok() };
        self.names.find(self.names.layer_of(id)?, section, name)?.key.parse().ok()
    }

    /// The reverse of [`Self::number_of`] and [`Self::key_of`].
    pub(crate) fn full_name_of(&self, section: &str, key: impl ToString) -> String {
        let (key, names) = (key.to_string(), &self.names);
        names.with_key(|kind| kind.id == section, &key).and_then(|found| names.full_name(&found)).unwrap_or(key)
    }

    /// The key of a quest, a monster or the like. It is its full name, unless it keeps a key from format 1.
    pub(crate) fn key_of<'a>(&'a self, section: &str, full_name: &'a str) -> &'a str {
        let found =
            full_name.split_once(':').and_then(|(id, name)| self.names.find(self.names.layer_of(id)?, section, name));
        found.map_or(full_name, |found| found.key)
    }

    pub(crate) fn room_named(&self, mod_id: &str, name: &str) -> Option<RoomId> {
        self.number_of(ROOMS.id, &format!("{mod_id}:{name}")).map(RoomId)
    }

    /// The RON for a room in that mod's files: `42`, `"grove"` or `"other_mod:grove"`.
    pub(crate) fn room_as_written(&self, mod_id: &str, room: RoomId) -> String {
        let name = self.names.written_in(mod_id, |kind| kind.is(&ROOMS), &room.to_string());
        if name.parse::<u16>().is_ok() { name } else { format!("{name:?}") }
    }

    /// How that mod writes the key of a sprite, a thing or the like: `tree`, `statue` or `other_mod:statue`.
    pub(crate) fn name_as_written(&self, mod_id: &str, key: &str) -> String {
        self.names.written_in(mod_id, |kind| !kind.is_numbered(), key)
    }
}

impl Names {
    fn layer_of(&self, id: &str) -> Option<usize> {
        self.drafts.iter().position(|draft| draft.id == id)
    }

    fn with_key(&self, is_wanted: impl Fn(&Kind) -> bool, key: &str) -> Option<Found<'_>> {
        let claims = self.sequences.values().filter(|(kind, _)| is_wanted(kind)).flat_map(|(_, claims)| claims);
        let ((owner, name), claim) =
            claims.filter(|(_, claim)| claim.key == key).min_by_key(|((owner, _), _)| *owner)?;
        Some(Found { owner: *owner, name, key: &claim.key })
    }

    /// A mod that is not loaded yet is taken to be in format 2.
    fn written_in(&self, mod_id: &str, is_wanted: impl Fn(&Kind) -> bool, key: &str) -> String {
        let writer = self.layer_of(mod_id);
        match self.with_key(is_wanted, key) {
            Some(found) if found.owner == 0 || Some(found.owner) == writer => found.name.to_owned(),
            Some(found) if writer.is_none_or(|writer| self.drafts[writer].is_named) => {
                format!("{}:{}", self.drafts[found.owner].id, found.name)
            }
            _ => key.to_owned(),
        }
    }

    /// The checks speak of keys, which no modder wrote.
    pub(in crate::content) fn reword(&self, problems: &mut Problems) {
        let rooms = self.entries().filter(|(kind, found)| kind.is(&ROOMS) && found.key.len() == MOST_DIGITS);
        let rooms: Vec<_> = rooms.filter_map(|(_, found)| Some((found.key, self.full_name(&found)?))).collect();
        problems.reword(|mut text| {
            for draft in self.drafts.iter().filter(|draft| draft.is_named) {
                text = text.replace(&format!("{}~", draft.id), &format!("{}:", draft.id));
            }
            for (key, name) in &rooms {
                for before in BEFORE_A_ROOM.iter().filter(|_| text.contains(key)).collect::<Vec<_>>() {
                    text = text.replace(&format!("{before}{key}"), &format!("{before}{name}"));
                }
            }
            text
        });
    }
}
