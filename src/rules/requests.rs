//! The notice board: each player's daily requests, and a weekly one that the whole town fills.

use indexmap::IndexMap;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::catalog::section::*;
use super::chance::Chance;
use super::ids::RoomId;
use super::quest::{Task, once};
use super::script::{Condition, Effect, Situation};

pub(crate) const DAYS_IN_A_WEEK: u32 = 7;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RequestRules {
    /// How many are pinned up each town day, and how many the board holds.
    pub a_day: u32,
    pub most: u32,
    pub daily: IndexMap<String, Request>,
    /// They take turns. Each one's `times` is for every player who has been in town that week or the last.
    pub weekly: IndexMap<String, Request>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Request {
    pub text: String,
    /// The name of a resident.
    pub from: String,
    pub sprite: String,
    #[serde(default)]
    pub when: Condition,
    pub task: Task,
    #[serde(default = "once")]
    pub times: u32,
    #[serde(default)]
    pub room: Option<RoomId>,
    pub reward: Vec<Effect>,
}

/// One player's side of the board.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Noticeboard {
    /// Oldest first.
    pub notes: Vec<Note>,
    /// The last town day whose notes have been pinned up.
    pub day: Option<u32>,
    pub notes_ever: u32,
    /// What it has added to weekly requests that have not paid it yet, by week.
    pub shares: Vec<(u32, u32)>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Note {
    pub number: u32,
    /// Its id in `daily`.
    pub request: String,
    pub count: u32,
}

/// The town's request of one week.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Weekly {
    /// Its id in `weekly`.
    pub request: String,
    pub need: u32,
    /// At `need` it is filled, and pays all who helped, there and then or when they are next in town.
    pub count: u32,
}

impl Weekly {
    pub fn is_filled(&self) -> bool {
        self.count >= self.need
    }
}

/// What a client is told of the board. It holds only requests that the content has.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Board {
    pub notes: Vec<Note>,
    /// The numbers of those that can be handed in now.
    pub ready: Vec<u32>,
    pub weekly: Option<Weekly>,
    /// What the player has added to that, until it is paid.
    pub share: u32,
    /// Of the week, this one included.
    pub days_left: u32,
}

impl Noticeboard {
    /// Pins up the notes of each day since the last, drawn from the ids in `open`. No request hangs there twice.
    /// On a full board a day's notes take the place of the oldest that the player has not begun.
    pub fn pin_up(&mut self, today: u32, open: &[&String], rules: &RequestRules, rng: &mut impl Rng) {
        let days = self.day.replace(today).map_or(1, |last| today.saturating_sub(last));
        let first_new = self.notes_ever;
        for _ in 0..days.saturating_mul(rules.a_day).min(rules.most) {
            let fresh: Vec<_> = open.iter().filter(|id| self.notes.iter().all(|it| it.request != ***id)).collect();
            let Some(&&id) = rng.one_of(&fresh) else { return };
            if self.notes.len() >= rules.most as usize {
                let is_stale = |it: &Note| it.count == 0 || !rules.daily.contains_key(&it.request);
                let Some(stale) = self.notes.iter().position(|it| it.number < first_new && is_stale(it)) else {
                    return;
                };
                self.notes.remove(stale);
            }
            self.notes.push(Note { number: self.notes_ever, request: id.clone(), count: 0 });
            self.notes_ever += 1;
        }
    }
}

impl Situation<'_> {
    pub fn can_fill(&self, note: &Note) -> bool {
        self.catalog.requests.daily.get(&note.request).is_some_and(|request| match &request.task {
            Task::Bring(stuff) => self.holdings.bill(stuff).is_some(),
            Task::Until(condition) => self.meets(condition),
            _ => note.count >= request.times,
        })
    }
}

pub(super) const SECTION: Section = Section {
    limits: &[
        ("requests.a_day|most", Between(0.0, 50.0)),
        ("requests.daily|weekly", Count(0, 1000)),
        ("requests.daily|weekly.*.text", Bytes(1, SPEECH)),
        ("requests.daily|weekly.*.times", AT_LEAST_ONE),
    ],
    references: &[
        ("requests.daily|weekly.*.sprite", SPRITE),
        ("requests.daily|weekly.*.room", Dormant("rooms", "room")),
    ],
    texts: &[("requests.daily|weekly.*.text", Naming::Path)],
    ..Section::EMPTY
};
