//! Mod format 2, in which a name belongs to its mod.
//!
//! Before a file is layered, each name in it is replaced by its *key*: a number where SO2's wire needs one, and
//! otherwise `mod:name`. What is left is format 1, which is all that the checks, the game and its clients see.
//!
//! `kinds` says where names are written, and `mentions` finds them. A `draft` is what one mod defines. `allot` gives
//! out the keys, keeping to the world's `ledger`, and `resolve` writes them into a file.

mod allot;
mod draft;
mod kinds;
mod ledger;
mod mentions;
mod resolve;
mod spelling;
#[cfg(test)]
mod tests;
mod upgrade;

use std::collections::BTreeMap;
use std::sync::Arc;

use self::allot::{Claim, Claims};
use self::draft::Draft;
pub(super) use self::draft::Files;
use self::kinds::{GOODS, Kind, RESIDENTS, ROOMS, UPGRADES};
pub(crate) use self::ledger::{Ledger, Played};
use self::mentions::{Form, Mention};
use super::manifest::Mod;
use super::problem::Problems;
use super::text::folded;

/// Every entry that the loaded mods define, with its key.
#[derive(Clone, Default)]
pub(super) struct Names {
    /// In load order.
    drafts: Arc<[Draft]>,
    sequences: BTreeMap<String, (&'static Kind, Claims)>,
}

/// The entry that a name stands for.
struct Found<'a> {
    owner: usize,
    name: &'a str,
    key: &'a str,
}

impl Names {
    /// `files` has those of each mod. `ledger` gains what is new.
    pub(super) fn of(mods: &[Mod], files: &mut [Files], ledger: &mut Ledger, problems: &mut Problems) -> Self {
        // The base game alone is what nearly every launch loads.
        if mods.len() == 1 && ledger.iter().next().is_none() {
            return Self::default();
        }
        let drafts = files.iter_mut().enumerate().map(|(layer, files)| Draft::of(layer, mods, files, problems));
        Self::allotted(drafts.collect(), ledger, problems)
    }

    /// Whether a world with that ledger gives every name the key that it has here. It gains what is new.
    pub(super) fn agree_with(&self, ledger: &mut Ledger) -> bool {
        let mut problems = Problems::default();
        let again = Self::allotted(self.drafts.clone(), ledger, &mut problems);
        let is_unread = self.drafts.is_empty() && ledger.iter().next().is_some();
        !is_unread && !problems.has_errors() && self.entries().map(|it| it.1.key).eq(again.entries().map(|it| it.1.key))
    }

    fn allotted(drafts: Arc<[Draft]>, ledger: &mut Ledger, problems: &mut Problems) -> Self {
        let mut names = Self { drafts: drafts.clone(), sequences: BTreeMap::new() };
        // What belongs to a room goes by the room's number, so that comes first.
        for is_by_room in [false, true] {
            for (layer, draft) in drafts.iter().enumerate() {
                let mentions = draft.definitions.iter().enumerate().filter(|(_, it)| it.kind.is_by_room == is_by_room);
                mentions.for_each(|(order, mention)| names.claim(layer, mention, order));
            }
            for (sequence, (kind, claims)) in &mut names.sequences {
                if kind.is_by_room == is_by_room {
                    allot::allot(kind, claims, &drafts, ledger.pages.entry(sequence.clone()).or_default(), problems);
                }
            }
        }
        names
    }

    /// Takes note of a new entry, unless the mod is only changing one.
    fn claim(&mut self, layer: usize, mention: &Mention, order: usize) {
        let (draft, Mention { kind, name, place, .. }) = (&self.drafts[layer], mention);
        let sequence = self.sequence(layer, mention);
        let is_anothers = draft.is_named && name.contains(':');
        let is_own = |found: Found| draft.is_named && found.owner == 0 && self.is_namesake(mention);
        if is_anothers || !self.find(layer, &sequence, name).is_none_or(is_own) || !self.needs_key(layer, mention) {
            return;
        }
        let as_written = ledger::sequence(kind, mention.room.as_deref(), mention.list.as_deref());
        let former = draft.formerly.get(&as_written).and_then(|former| former.get(name));
        let wish = former.or(Some(name).filter(|name| kind.is_numbered() && name.parse::<u16>().is_ok())).cloned();
        let claim = Claim { wish, key: String::new(), place: place.clone(), order };
        let (_, claims) = self.sequences.entry(sequence).or_insert_with(|| (*kind, Claims::new()));
        claims.insert((layer, name.clone()), claim);
    }

    /// Quests find a resident by its name alone, but one that the base game has in another room is somebody else.
    fn is_namesake(&self, Mention { kind, name, room, form, .. }: &Mention) -> bool {
        let is_same = |base: &Mention| base.kind.is(kind) && base.name == *name && base.room == *room;
        kind.is(&RESIDENTS) && *form == Form::Key && !self.drafts[0].definitions.iter().any(is_same)
    }

    /// An upgrade that is only changed keeps the slot that it has.
    fn needs_key(&self, layer: usize, mention: &Mention) -> bool {
        mention.form != Form::Implied || {
            let upgrades = self.sequence(layer, &Mention { kind: &UPGRADES, list: None, ..mention.clone() });
            self.find(layer, &upgrades, &mention.name).is_some_and(|found| found.owner == layer)
        }
    }

    fn sequence(&self, layer: usize, Mention { kind, room, list, .. }: &Mention) -> String {
        ledger::sequence(kind, room.as_deref().map(|room| self.room_key(layer, room)), list.as_deref())
    }

    fn room_key<'a>(&'a self, layer: usize, written: &'a str) -> &'a str {
        self.find(layer, ROOMS.id, written).map_or(written, |found| found.key)
    }

    /// The mention, with the kind of goods that it is about. None if nothing says which.
    fn with_kind_of_goods(&self, layer: usize, mention: Mention) -> Option<Mention> {
        if !mention.kind.is(&GOODS) {
            return Some(mention);
        }
        let sold_there = || {
            let room = self.room_key(layer, mention.room.as_deref()?);
            self.drafts[..=layer].iter().enumerate().rev().find_map(|(at, draft)| {
                draft.shops.iter().find(|(shop, _)| self.room_key(at, shop) == room).map(|(_, sells)| *sells)
            })
        };
        let kind = mention.list.as_deref().map_or_else(sold_there, Kind::of_goods)?;
        Some(Mention { kind, ..mention })
    }

    /// What a name means in the mod at `layer`.
    fn find(&self, layer: usize, sequence: &str, written: &str) -> Option<Found<'_>> {
        let (draft, (kind, claims)) = (self.drafts.get(layer)?, self.sequences.get(sequence)?);
        let owned = |owner: usize| claims.range((owner, String::new())..(owner + 1, String::new()));
        // As on Windows and macOS, the case of a file's name does not matter.
        let named = |owner: usize, name: &str| {
            let lower = (draft.is_named && kind.is_file()).then(|| folded(name));
            let in_any_case = || lower.and_then(|lower| owned(owner).find(|it| folded(&it.0.1) == lower));
            claims.get_key_value(&(owner, name.to_owned())).or_else(in_any_case)
        };
        // A mod that builds on another may have been written before that one had names.
        let once = |owner: usize, name: &str| {
            let is_upgraded = self.drafts[owner].is_named;
            named(owner, name)
                .or_else(|| is_upgraded.then(|| owned(owner).find(|it| it.1.wish.as_deref() == Some(name)))?)
        };
        let ((owner, name), claim) = match written.split_once(':') {
            _ if !draft.is_named => {
                let inherited = || draft.dependencies.iter().find_map(|(_, owner)| once(*owner, written));
                named(layer, written).or_else(inherited)?
            }
            None => named(layer, written).or_else(|| named(0, written))?,
            Some((id, name)) if id == draft.id => named(layer, name)?,
            Some((id, name)) => once(draft.dependencies.iter().find(|(other, _)| other == id)?.1, name)?,
        };
        Some(Found { owner: *owner, name, key: &claim.key })
    }

    fn entries(&self) -> impl Iterator<Item = (&'static Kind, Found<'_>)> {
        self.sequences.values().flat_map(|(kind, claims)| {
            claims.iter().map(|((owner, name), claim)| (*kind, Found { owner: *owner, name, key: &claim.key }))
        })
    }

    /// `mod:name`, for an entry of a format 2 mod.
    fn full_name(&self, found: &Found) -> Option<String> {
        let owner = &self.drafts[found.owner];
        owner.is_named.then(|| format!("{}:{}", owner.id, found.name))
    }
}
