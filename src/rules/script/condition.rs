//! Conditions, and all that they can ask about. None refers to another, so the work is bounded by its own length.

use serde::Deserialize;

use super::{Holdings, Memory, Stuff};
use crate::rules::catalog::{Catalog, Stat};
use crate::rules::clock::TownTime;
use crate::rules::hero::Hero;
use crate::rules::ids::RoomId;
use crate::rules::journal::Journal;
use crate::rules::quest::Chronicle;
use crate::rules::site::is_within;
use crate::rules::upgrader::UpgradeKey;

#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
pub(crate) enum Condition {
    #[default]
    Always,
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Not(Box<Condition>),
    /// A town, and the id of one of its upgrades.
    Funded(RoomId, String),
    /// The player has paid towards it.
    Backed(RoomId, String),
    TownComplete(RoomId),
    /// Steps count from 1.
    QuestAt(String, usize),
    QuestDone(String),
    /// The quest was done at least that many town hours ago.
    After(String, f64),
    Flag(String),
    TownFlag(String),
    Has(Stuff),
    Stat(Stat, u64),
    /// The best ever held.
    Rank(u32),
    Perk(String),
    /// From the first up to the second, which may be on the next day.
    Hours(f64, f64),
    /// From 1 to 7.
    Weekday(u8),
    Festival(String),
    AnyFestival,
    Mod(String),
}

/// What is true of the world, as one player stands to it.
pub(crate) trait TownFacts {
    fn is_funded(&self, upgrade: UpgradeKey) -> bool;
    fn was_backed(&self, upgrade: UpgradeKey) -> bool;
    fn has_flag(&self, flag: &str) -> bool;
    fn festival(&self) -> Option<&str>;
    fn has_mod(&self, id: &str) -> bool;
}

/// One player, at one moment.
pub(crate) struct Situation<'a> {
    pub catalog: &'a Catalog,
    pub time: TownTime,
    pub town: Box<dyn TownFacts + 'a>,
    pub hero: &'a Hero,
    pub journal: &'a Journal,
    pub chronicle: &'a Chronicle,
    pub memory: &'a Memory,
    pub holdings: Holdings<'a>,
}

impl Situation<'_> {
    pub fn meets(&self, condition: &Condition) -> bool {
        let Self { catalog, time, town, hero, journal, chronicle, memory, holdings } = self;
        let upgrade = |room, id| Some(UpgradeKey::of(room, catalog.towns.get(&room)?.upgrades.get(id)?));
        match condition {
            Condition::Always => true,
            Condition::All(parts) => parts.iter().all(|part| self.meets(part)),
            Condition::Any(parts) => parts.iter().any(|part| self.meets(part)),
            Condition::Not(part) => !self.meets(part),
            Condition::Funded(room, id) => upgrade(*room, id).is_some_and(|key| town.is_funded(key)),
            Condition::Backed(room, id) => upgrade(*room, id).is_some_and(|key| town.was_backed(key)),
            Condition::TownComplete(room) => (catalog.towns.get(room))
                .is_some_and(|it| it.upgrades.values().all(|def| town.is_funded(UpgradeKey::of(*room, def)))),
            Condition::QuestAt(id, step) => chronicle.active.get(id).is_some_and(|at| at.step + 1 == *step),
            Condition::QuestDone(id) => chronicle.done.contains_key(id),
            Condition::After(id, hours) => chronicle.done.get(id).is_some_and(|then| time.0 >= then.0 + hours * 60.0),
            Condition::Flag(flag) => memory.flags.contains(flag),
            Condition::TownFlag(flag) => town.has_flag(flag),
            Condition::Has(stuff) => holdings.held(stuff) >= holdings.wanted(stuff),
            Condition::Stat(stat, least) => journal.stat(*stat) >= *least,
            Condition::Rank(least) => hero.best() >= *least,
            Condition::Perk(id) => hero.perks.iter().flatten().any(|taken| taken == id),
            Condition::Hours(from, to) => is_within(Some((*from, *to)), time.hours()),
            Condition::Weekday(day) => time.dial().0 == *day,
            Condition::Festival(id) => town.festival() == Some(id),
            Condition::AnyFestival => town.festival().is_some(),
            Condition::Mod(id) => town.has_mod(id),
        }
    }
}

impl Condition {
    pub fn is_always(&self) -> bool {
        *self == Self::Always
    }
}
