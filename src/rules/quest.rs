//! Quests: the neighbours' stories, whose steps count what a player does.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::catalog::Resident;
use super::catalog::section::*;
use super::clock::TownTime;
use super::ids::{GoodsId, RoomId};
use super::script::{Condition, Effect, Mark, Situation, Stuff};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Quest {
    pub name: String,
    /// The name of the resident who offers it, and to whom it is handed in.
    pub giver: String,
    #[serde(default)]
    pub when: Condition,
    #[serde(default)]
    pub offer: Vec<String>,
    #[serde(default)]
    pub on_start: Vec<Effect>,
    /// At least one.
    pub steps: Vec<Step>,
    #[serde(default)]
    pub thanks: Vec<String>,
    #[serde(default)]
    pub reward: Vec<Effect>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Step {
    pub text: String,
    pub task: Task,
    #[serde(default = "once")]
    pub times: u32,
    /// Only what is done in this room counts.
    #[serde(default)]
    pub room: Option<RoomId>,
    /// What is said when talking ends it.
    #[serde(default)]
    pub says: Vec<String>,
    /// They run when it is done.
    #[serde(default)]
    pub effects: Vec<Effect>,
}

pub(super) fn once() -> u32 {
    1
}

/// What a step or a request asks for. An empty list stands for any.
#[derive(Debug, Clone, PartialEq, Deserialize)]
pub(crate) enum Task {
    Defeat(Vec<String>),
    Catch(Vec<String>),
    Race(Vec<String>),
    Cook(Vec<String>),
    /// This and the next three name items.
    Find(Vec<GoodsId>),
    Pick(Vec<GoodsId>),
    Buy(Vec<GoodsId>),
    UseItem(Vec<GoodsId>),
    /// Rides, and things that have effects.
    Play(Vec<String>),
    Enter,
    /// Counts points.
    Invest,
    TakeCoin,
    Warp,
    Plant,
    ClearDungeon,
    FillRequest,
    GatherToken,
    /// The last three count nothing.
    Talk(String),
    /// To the giver, or to the board.
    Bring(Vec<Stuff>),
    Until(Condition),
}

/// A fact, as tasks see it.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) enum Deed {
    Defeated(String),
    Caught(String, u32),
    Raced(String),
    Cooked(String),
    Found(GoodsId),
    Picked(GoodsId),
    /// 0 for what is no item.
    Bought(GoodsId),
    Used(GoodsId),
    Played(String),
    Entered,
    Invested(u32),
    TookCoin,
    Warped,
    Planted,
    ClearedDungeon,
    FilledRequest,
    GatheredToken,
}

impl Task {
    /// How far a deed in `room` takes it, where only those in `only_in` count.
    pub fn credit(&self, only_in: Option<RoomId>, deed: &Deed, room: RoomId) -> u32 {
        match (self, deed) {
            _ if only_in.is_some_and(|only_in| only_in != room) => 0,
            (Self::Catch(wanted), Deed::Caught(id, count)) => u32::from(among(wanted, id)) * count,
            (Self::Defeat(wanted), Deed::Defeated(id))
            | (Self::Race(wanted), Deed::Raced(id))
            | (Self::Cook(wanted), Deed::Cooked(id))
            | (Self::Play(wanted), Deed::Played(id)) => among(wanted, id).into(),
            (Self::Find(wanted), Deed::Found(item))
            | (Self::Pick(wanted), Deed::Picked(item))
            | (Self::Buy(wanted), Deed::Bought(item))
            | (Self::UseItem(wanted), Deed::Used(item)) => among(wanted, item).into(),
            (Self::Invest, Deed::Invested(points)) => *points,
            (Self::Enter, Deed::Entered)
            | (Self::TakeCoin, Deed::TookCoin)
            | (Self::Warp, Deed::Warped)
            | (Self::Plant, Deed::Planted)
            | (Self::ClearDungeon, Deed::ClearedDungeon)
            | (Self::FillRequest, Deed::FilledRequest)
            | (Self::GatherToken, Deed::GatheredToken) => 1,
            _ => 0,
        }
    }

    pub fn is_counted(&self) -> bool {
        !matches!(self, Self::Talk(_) | Self::Bring(_) | Self::Until(_))
    }
}

/// Whether a [`Task`]'s list takes `it`. An empty list stands for any.
pub(crate) fn among<T: PartialEq>(wanted: &[T], it: &T) -> bool {
    wanted.is_empty() || wanted.contains(it)
}

/// A player's stories, by id, so that those of a removed mod lie dormant.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Chronicle {
    pub active: BTreeMap<String, Progress>,
    /// With when each was handed in.
    pub done: BTreeMap<String, TownTime>,
    pub pinned: Option<String>,
    /// Each resident's lines that the player has heard, by their place in its `talk`.
    pub heard: BTreeMap<String, BTreeSet<usize>>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// From 0. Past the last step, only handing it in is left.
    pub step: usize,
    pub count: u32,
}

/// What a client is told of its player's quests. It holds only those that the content has.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct QuestLog {
    pub active: BTreeMap<String, Progress>,
    pub offered: Vec<String>,
    /// Active ones that talking to someone would take further now.
    pub ready: Vec<String>,
    pub done: Vec<String>,
    pub pinned: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum QuestNews {
    Started,
    /// Steps count from 0.
    StepDone(usize),
    Finished,
}

/// What a resident says. The words are in the content.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Speech {
    pub resident: String,
    pub topic: Topic,
    /// Who has paid the most towards the towns, for `{helper}`.
    pub helper: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Topic {
    /// That entry of its `talk`. With none to choose from, one of its `lines` will do.
    Chat(Option<usize>),
    /// The `offer` of that quest, which can now be accepted.
    Offer(String),
    /// That step's `says`, which may be none.
    Step { quest: String, step: usize },
    /// The `thanks` of that quest.
    Thanks(String),
}

impl Situation<'_> {
    pub fn is_offered(&self, id: &str, quest: &Quest) -> bool {
        !self.chronicle.done.contains_key(id) && !self.chronicle.active.contains_key(id) && self.meets(&quest.when)
    }

    /// The resident with whom a talk would take an active quest further now.
    pub fn awaited_by<'q>(&self, quest: &'q Quest, at: Progress) -> Option<&'q str> {
        match quest.steps.get(at.step).map(|step| &step.task) {
            None => Some(&quest.giver),
            Some(Task::Talk(resident)) => Some(resident),
            Some(Task::Bring(stuff)) => self.holdings.bill(stuff).map(|_| quest.giver.as_str()),
            Some(_) => None,
        }
    }

    pub fn quest_log(&self) -> QuestLog {
        let mut log = QuestLog::default();
        for (id, quest) in &self.catalog.quests {
            if let Some(&at) = self.chronicle.active.get(id) {
                log.active.insert(id.clone(), at);
                log.ready.extend(self.awaited_by(quest, at).map(|_| id.clone()));
            } else if self.chronicle.done.contains_key(id) {
                log.done.push(id.clone());
            } else if self.meets(&quest.when) {
                log.offered.push(id.clone());
            }
        }
        log.pinned = self.chronicle.pinned.clone().filter(|id| log.active.contains_key(id));
        log
    }

    /// The first quest that a talk with the resident of that name would take further.
    pub fn business_with<'l>(&self, name: &str, log: &'l QuestLog) -> Option<&'l String> {
        log.ready.iter().find(|id| self.awaited_by(&self.catalog.quests[*id], log.active[*id]) == Some(name))
    }

    pub fn offer_of<'l>(&self, name: &str, log: &'l QuestLog) -> Option<&'l String> {
        log.offered.iter().find(|id| self.catalog.quests[*id].giver == name)
    }

    /// The places in its `talk` of what a resident could say now.
    pub fn lines_of(&self, resident: &Resident) -> impl Iterator<Item = usize> {
        resident.talk.iter().enumerate().filter(|(_, line)| self.meets(&line.when)).map(|(index, _)| index)
    }

    /// The first line with a condition that has come true, and that the player has not heard.
    pub fn news_of(&self, name: &str, resident: &Resident) -> Option<usize> {
        let is_heard = |line: &usize| self.chronicle.heard.get(name).is_some_and(|heard| heard.contains(line));
        self.lines_of(resident).find(|line| !resident.talk[*line].when.is_always() && !is_heard(line))
    }

    pub fn mark_over(&self, name: &str, resident: &Resident, log: &QuestLog) -> Option<Mark> {
        (self.business_with(name, log).map(|_| Mark::Ready))
            .or_else(|| self.offer_of(name, log).map(|_| Mark::Quest))
            .or_else(|| self.news_of(name, resident).map(|_| Mark::Chat))
    }
}

pub(super) const SECTION: Section = Section {
    limits: &[
        ("quests", Count(0, 1000)),
        ("quests.*.name", Bytes(1, WIRE_TEXT)),
        ("quests.*.steps", Count(1, 50)),
        ("quests.*.steps.*.times", AT_LEAST_ONE),
        ("quests.*.steps.*.text", Bytes(1, WIRE_TEXT)),
        ("quests.*.offer|thanks", Count(0, 20)),
        ("quests.*.offer|thanks.*", Bytes(1, SPEECH)),
        ("quests.*.steps.*.says", Count(0, 20)),
        ("quests.*.steps.*.says.*", Bytes(1, SPEECH)),
    ],
    references: &[("quests.*.steps.*.room", Dormant("rooms", "room"))],
    texts: &[
        ("quests.*.name", Naming::Path),
        ("quests.*.offer|thanks.*", Naming::Path),
        ("quests.*.steps.*.text", Naming::Path),
        ("quests.*.steps.*.says.*", Naming::Path),
    ],
    ..Section::EMPTY
};
