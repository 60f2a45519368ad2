//! What a [`Player`](super::Player) is answered with.

use std::error::Error;
use std::fmt;

use crate::content::Content;
use crate::protocol::{BuyFailure, Reply};
use crate::rules::catalog::Resident;
use crate::rules::quest::{Speech, Topic};
use crate::rules::script;

/// Why a player could not do something. It displays as a sentence in English.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refusal {
    code: String,
    reason: String,
}

impl Refusal {
    /// What tells it from the others, such as `"quest-not-offered"`. Unlike the sentence, it never changes.
    pub fn code(&self) -> &str {
        &self.code
    }

    pub(super) fn in_english(code: &str, reason: &str) -> Self {
        Self { code: code.into(), reason: reason.into() }
    }

    /// The refusal that a reply is, if it is one.
    pub(super) fn of(reply: &Reply) -> Option<Self> {
        Some(match reply {
            Reply::Refused(refused) => Self::in_english(refused.code.as_deref().unwrap_or_default(), &refused.reason),
            Reply::BuyFailed(failed) => match failed.failure {
                BuyFailure::SoldOut { .. } => Self::in_english("sold-out", "That is sold out."),
                BuyFailure::TooDear { .. } => Self::too_dear(),
            },
            _ => return None,
        })
    }

    pub(super) fn too_dear() -> Self {
        Self::in_english("too-dear", "You do not have the points for that.")
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

impl Error for Refusal {}

/// What came of talking to a resident.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Talk {
    /// A line of its `talk` as it is written, with the names that are known filled in. None if it has none to say.
    Chat(Option<String>),
    /// It offers this quest.
    Offer(String),
    /// The talk has ended a step of this quest, counted from 1.
    Step(String, usize),
    /// This quest has been handed in.
    Thanks(String),
}

impl Talk {
    pub(super) fn of(speech: &Speech, resident: &Resident, player: &str, content: &Content) -> Self {
        let helper = speech.helper.as_deref().unwrap_or("{helper}");
        let filled_in = |line: usize| resident.talk[line].text.replace("{name}", player).replace("{helper}", helper);
        let full_name = |quest: &String| content.full_name_of("quests", quest);
        match &speech.topic {
            Topic::Chat(line) => Self::Chat(line.map(filled_in)),
            Topic::Offer(quest) => Self::Offer(full_name(quest)),
            Topic::Step { quest, step } => Self::Step(full_name(quest), step + 1),
            Topic::Thanks(quest) => Self::Thanks(full_name(quest)),
        }
    }
}

/// The sign over a resident who wants a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// It has a line that the player has not heard.
    Chat,
    /// It has a quest to offer.
    Quest,
    /// A talk would end a step or a quest.
    Ready,
}

impl Mark {
    pub(super) fn of(mark: script::Mark) -> Self {
        match mark {
            script::Mark::Chat => Self::Chat,
            script::Mark::Quest => Self::Quest,
            script::Mark::Ready => Self::Ready,
        }
    }
}
