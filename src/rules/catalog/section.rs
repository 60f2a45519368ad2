//! How a feature says what its content must keep to, and which of it players read. `content` does the checking.
//!
//! A *pattern* is steps with dots between them. A step is a field, a position in a tuple, or several such with `|`
//! between them; `*` for every child; `**` for everything below; or a capitalised name, which keeps only that variant.

use std::fmt::Display;

pub(crate) use self::Limit::{Above, Between, Bytes, Count, Keys, Rising};
pub(crate) use self::Target::{Dormant, Entry, EntryOrZero, Preferably};
use super::Catalog;

pub(crate) struct Section {
    /// By pattern. A value gets one error at most, so narrow limits precede broad ones.
    pub limits: &'static [(&'static str, Limit)],
    /// By pattern: the names and numbers that stand for something defined elsewhere.
    pub references: &'static [(&'static str, Target)],
    /// What can be translated, by a pattern of fields and `*`.
    pub texts: &'static [(&'static str, Naming)],
    /// Rules that relate several values.
    pub flaws: fn(&Catalog) -> Vec<Flaw>,
}

impl Section {
    pub const EMPTY: Self = Self { limits: &[], references: &[], texts: &[], flaws: |_| Vec::new() };
}

/// No product of a few such figures can overflow.
pub(crate) const HUGE: f64 = 1e12;
/// The longest string that SO2's messages carry.
pub(crate) const WIRE_TEXT: usize = 255;
/// The longest line of a conversation.
pub(crate) const SPEECH: usize = 500;
pub(crate) const MANY: usize = 5000;

pub(crate) const FIGURE: Limit = Between(0.0, HUGE);
pub(crate) const POSITIVE: Limit = Above(0.0, HUGE);
pub(crate) const AT_LEAST_ONE: Limit = Between(1.0, HUGE);
pub(crate) const PERCENT: Limit = Between(0.0, 100.0);
pub(crate) const FRACTION: Limit = Between(0.0, 1.0);
pub(crate) const HOUR: Limit = Between(0.0, 24.0);
pub(crate) const PIXELS: Limit = Between(-100_000.0, 100_000.0);
pub(crate) const NOT_EMPTY: Limit = Count(1, MANY);

#[derive(Clone, Copy)]
pub(crate) enum Limit {
    Between(f64, f64),
    /// Above the first, and at most the second.
    Above(f64, f64),
    /// A tuple or list whose numbers never fall.
    Rising,
    /// Of the items in a list, or the entries in a map.
    Count(usize, usize),
    /// Of the length of a text, which also holds no NUL.
    Bytes(usize, usize),
    /// Of the numbers that a map is keyed by.
    Keys(u32, u32),
}

pub(crate) const ROOM: Target = Entry("rooms", "room");
pub(crate) const SONG: Target = Entry("songs", "song");
pub(crate) const ITEM: Target = Entry("items", "item");
pub(crate) const MONSTER: Target = Entry("monsters", "monster");
pub(crate) const PARTICLES: Target = Entry("particles", "particle effect");
pub(crate) const SPRITE: Target = Target::Sprite;

#[derive(Clone, Copy)]
pub(crate) enum Target {
    /// An entry of the section at that path, and what to call one.
    Entry(&'static str, &'static str),
    /// The same, or 0 for none.
    EntryOrZero(&'static str, &'static str),
    /// The same, for one that the game can do without. Its absence is a warning, since an older mod may have removed it.
    Preferably(&'static str, &'static str),
    /// The same, for stories and the like. The base game's may lose theirs to a mod, and then lie dormant in silence.
    Dormant(&'static str, &'static str),
    Sprite,
    /// A file in `audio`.
    Recording,
    Font,
}

/// How the id of the line that translates a text is made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Naming {
    /// A text whose id is the way to it: `rooms-42-name`.
    Path,
    /// A text that several entries share, named after itself: `achievement-category-town`.
    Heading(&'static str),
    /// The key of a map's entry. Saves and messages go by it, so it is looked up when it is shown.
    Key(&'static str),
    /// Such a key, where `Farm tier 1` and `Farm tier 2` share a line that takes `$number`.
    NumberedKey(&'static str),
    /// The two parts of the name of a piece of gear.
    Noun,
    Affix,
}

/// Values that do not agree with each other.
pub(crate) struct Flaw {
    /// The steps to what holds them. If anything in there is wrong by itself, only that is reported.
    pub subject: Vec<String>,
    /// The steps from there to each of the values, of which the one from the latest mod is blamed.
    pub suspects: Vec<Vec<String>>,
    pub message: String,
    pub hint: String,
    pub is_playable: bool,
    /// Whether it goes unreported in the base game's own text, when a mod may be the cause.
    pub may_lie_dormant: bool,
}

impl Flaw {
    pub fn error(subject: &[&dyn Display], message: impl Into<String>, hint: impl Into<String>) -> Self {
        let subject = subject.iter().map(ToString::to_string).collect();
        let (message, hint) = (message.into(), hint.into());
        Self { subject, suspects: Vec::new(), message, hint, is_playable: false, may_lie_dormant: false }
    }

    pub fn warning(subject: &[&dyn Display], message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { is_playable: true, ..Self::error(subject, message, hint) }
    }

    /// Adds a suspect. With none, the subject itself is blamed.
    pub fn at(mut self, steps: &[&str]) -> Self {
        self.suspects.push(steps.iter().map(ToString::to_string).collect());
        self
    }
}
