//! Where a save keeps what. Sections and fields count from 0, and later versions only add to their ends.

use super::SaveError;

const VERSION: usize = 0;
const RUN: usize = 2;
const FIGURES: usize = 4;
const BUILDINGS: usize = 5;
const UPGRADES: usize = 6;
const ACHIEVEMENTS: usize = 7;
const BUFFS: usize = 8;

// Of the run. Times are Unix milliseconds.
pub(super) const SAVED_AT: usize = 2;

// Of the figures.
pub(super) const BANK: usize = 0;
pub(super) const BAKED: usize = 1;
pub(super) const BAKED_EARLIER: usize = 8;
pub(super) const WRINKLERS: usize = 24;
pub(super) const PRESTIGE: usize = 25;
const ASCENSION_MODE: usize = 29;
pub(super) const AURAS: [usize; 2] = [36, 37];
pub(super) const LUMPS: usize = 42;
pub(super) const LUMPS_EVER: usize = 43;
pub(super) const LUMP_BEGAN: usize = 44;
pub(super) const HIGHEST_RATE: usize = 51;

// Of a building.
pub(super) const OWNED: usize = 0;
pub(super) const LEVEL: usize = 3;

pub(super) struct Sections<'a>(Vec<&'a str>);

/// Numbers, and what stands between them.
#[derive(Clone, Copy)]
pub(super) struct Fields<'a>(&'a str, char);

impl<'a> Sections<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self(text.split('|').take(BUFFS + 1).collect())
    }

    fn get(&self, index: usize) -> &'a str {
        self.0.get(index).copied().unwrap_or_default()
    }

    pub(super) fn version(&self) -> Option<f64> {
        let version = self.get(VERSION);
        version.parse().ok().filter(|_| version.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.'))
    }

    /// False if the text ends inside the version, which then seems older than it is.
    pub(super) fn has_version(&self) -> bool {
        self.0.len() > VERSION + 1
    }

    /// A section is known to be whole once the next has begun. There is no checksum.
    pub(super) fn are_whole(&self, has_end: bool) -> bool {
        self.0.len() > if has_end { ACHIEVEMENTS } else { BUFFS }
    }

    pub(super) fn run(&self) -> Fields<'a> {
        Fields(self.get(RUN), ';')
    }

    pub(super) fn figures(&self) -> Fields<'a> {
        Fields(self.get(FIGURES), ';')
    }

    /// Levels and prestige have no effect in such a run.
    pub(super) fn is_born_again(&self) -> bool {
        self.figures().get(ASCENSION_MODE) == Some(1.0)
    }

    pub(super) fn buildings(&self) -> impl Iterator<Item = Fields<'a>> {
        self.get(BUILDINGS).split(';').map(|building| Fields(building, ','))
    }

    /// Each upgrade has two digits: whether it is unlocked, and whether it is bought.
    pub(super) fn has_bought(&self, id: usize) -> bool {
        self.get(UPGRADES).as_bytes().get(2 * id + 1) == Some(&b'1')
    }

    pub(super) fn upgrades_bought(&self) -> usize {
        (0..self.get(UPGRADES).len() / 2).filter(|&id| self.has_bought(id)).count()
    }

    pub(super) fn has_buffs(&self) -> bool {
        self.get(BUFFS).split(';').any(|buff| !buff.is_empty())
    }
}

impl<'a> Fields<'a> {
    fn text(self, index: usize) -> &'a str {
        self.0.split(self.1).nth(index).unwrap_or_default()
    }

    /// Nothing if it is missing or no finite number.
    pub(super) fn get(self, index: usize) -> Option<f64> {
        self.text(index).parse::<f64>().ok().filter(|number| number.is_finite())
    }

    pub(super) fn is_positive(self, index: usize) -> bool {
        self.get(index).is_some_and(|number| number > 0.0)
    }

    /// The game writes -1 for what has not begun.
    pub(super) fn is_unset(self, index: usize) -> bool {
        self.text(index).is_empty() || self.get(index) == Some(-1.0)
    }

    /// A number that a plan depends on. It is 0 if it is missing.
    pub(super) fn needed(self, index: usize, what: &str, limit: f64) -> Result<f64, SaveError> {
        match self.get(index) {
            None if self.text(index).is_empty() => Ok(0.0),
            Some(number) if (0.0..=limit).contains(&number) => Ok(number.abs()),
            _ => Err(SaveError::BadNumber { what: what.to_owned(), limit }),
        }
    }
}
