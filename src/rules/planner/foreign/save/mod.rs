//! Cookie Clicker's export, as the start of a plan.

mod fields;
mod left_out;

use indexmap::IndexMap;

use self::fields::{Fields, Sections};
pub(crate) use self::left_out::LeftOut;
use super::names::NAMES;
use super::{envelope, router};
use crate::rules::bakery::{Economy, MAX_COOKIES, MAX_OWNED, Production, UpgradeId};
use crate::rules::planner::goal::{Start, StartLumps};
use crate::rules::planner::{Goal, MAX_LUMPS};

/// The largest save. A real one has a few kilobytes, and some more with mods.
pub(crate) const MAX_SAVE_BYTES: u64 = 4 << 20;

/// Earlier versions pack their upgrades into bits.
const OLDEST_VERSION: f64 = 2.0046;
/// The game unlocks lumps once this many cookies are baked in all ascensions together.
const GAME_UNLOCKS_LUMPS_AT: f64 = 1e9;
/// Two rates this close are one.
const SAME_RATE: f64 = 1e-6;

/// What our bakery has of a game of Cookie Clicker, at the time it was saved.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Save {
    pub(crate) left_out: Vec<LeftOut>,
    /// The passive rate of what was read.
    pub(crate) our_rate: f64,
    /// The highest passive rate of this ascension, if the version records it.
    pub(crate) game_rate: Option<f64>,
    buildings: IndexMap<String, u32>,
    start: Start,
}

/// Why a text cannot start a plan.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub(crate) enum SaveError {
    #[error("A save can be at most {} MiB.", MAX_SAVE_BYTES >> 20)]
    TooLarge,
    #[error("This is not a Cookie Clicker save. In the game, choose Options, then Export save, and copy all of it.")]
    NotASave,
    #[error("This is a CookieRouter route, not a Cookie Clicker save.")]
    RouterFile,
    #[error("This save is from the mobile game, whose format is another. Use one from the web or Steam game.")]
    Mobile,
    #[error("This save is too old: it is from version {0}. Load it in today's Cookie Clicker, and export it again.")]
    TooOld(f64),
    #[error("This save is cut short. Export it again, and copy all of it.")]
    CutShort,
    #[error("This save is damaged, or beyond our limits: its {what} is not a number from 0 to {limit:e}.")]
    BadNumber { what: String, limit: f64 },
}

/// Whether `text` is meant as a save, even one that cannot be read.
pub(crate) fn is_save(text: &str) -> bool {
    !matches!(contents(text), Err(SaveError::TooLarge | SaveError::NotASave | SaveError::RouterFile))
}

/// The text inside a save that is whole and recent enough.
fn contents(text: &str) -> Result<String, SaveError> {
    if text.len() as u64 > MAX_SAVE_BYTES {
        return Err(SaveError::TooLarge);
    }
    let opened = envelope::open(text).ok_or(SaveError::NotASave)?;
    if opened.bytes.starts_with(b"{") {
        return Err(if router::holds_route(&opened.bytes) { SaveError::RouterFile } else { SaveError::Mobile });
    }
    // Only the bakery's name and the mods' data can hold anything but ASCII, and neither is read.
    let inside = String::from_utf8_lossy(&opened.bytes).into_owned();
    let sections = Sections::new(&inside);
    match sections.version().ok_or(SaveError::NotASave)? {
        version if sections.has_version() && version < OLDEST_VERSION => Err(SaveError::TooOld(version)),
        _ if !sections.are_whole(opened.has_end) => Err(SaveError::CutShort),
        _ => Ok(inside),
    }
}

impl Save {
    /// Reads an export, however it was wrapped, indented or quoted.
    pub(crate) fn read(economy: &Economy, text: &str) -> Result<Self, SaveError> {
        let inside = contents(text)?;
        let sections = Sections::new(&inside);
        let figures = sections.figures();
        let mut holdings = vec![(0, 0); economy.buildings().len()];
        for (name, fields) in NAMES.buildings.iter().zip(sections.buildings()) {
            let whole = |index, what| fields.needed(index, &format!("{name} {what}"), MAX_OWNED.into());
            let (count, level) = (whole(fields::OWNED, "count")?, whole(fields::LEVEL, "level")?);
            if let Ok(id) = economy.building(name) {
                holdings[id.index()] = (count as u32, if sections.is_born_again() { 0 } else { level as u32 });
            }
        }
        let baked = figures.needed(fields::BAKED, "total of cookies", MAX_COOKIES)?;
        let lump_clock = lump_clock(economy, &sections, baked)?;
        if lump_clock.is_none() {
            holdings.iter_mut().for_each(|(_, level)| *level = 0);
        }
        let bought = NAMES.upgrades.iter().filter(|(id, ..)| sections.has_bought(*id));
        let upgrades: Vec<UpgradeId> = bought.filter_map(|(_, name, _)| economy.upgrade(name).ok()).collect();
        let production = Production::with(economy, |id| holdings[id.index()], upgrades.iter().copied());
        Ok(Self {
            left_out: left_out::list(&sections, &production, upgrades.len()),
            our_rate: production.rates().passive,
            game_rate: figures.get(fields::HIGHEST_RATE).filter(|rate| *rate > 0.0),
            buildings: economy.by_name(|id| production.count(id)),
            start: Start {
                time_elapsed: lump_clock.unwrap_or(0.0),
                total_cookies: baked,
                bank: figures.needed(fields::BANK, "bank", MAX_COOKIES)?,
                upgrades: upgrades.iter().map(|&id| economy[id].name.to_string()).collect(),
                sugar_lumps: lump_clock.map(|_| StartLumps {
                    unlock_time: 0.0,
                    spent: 0,
                    building_levels: economy.by_name(|id| production.level(id)),
                }),
            },
        })
    }

    /// Has `goal` begin where the save was made.
    pub(crate) fn start(&self, goal: &mut Goal) {
        goal.starting_buildings.clone_from(&self.buildings);
        goal.start = Some(self.start.clone());
    }

    /// The cookies baked in this ascension.
    pub(crate) fn baked(&self) -> f64 {
        self.start.total_cookies
    }

    /// How many times our rate the game's is, if that is known and anything is missing.
    pub(crate) fn ratio(&self) -> Option<f64> {
        Some(self.game_rate? / self.our_rate).filter(|ratio| (1.0 + SAME_RATE..=MAX_COOKIES).contains(ratio))
    }
}

/// Lumps outlast an ascension, so the clock is set to whatever gives those in hand and the age of the growing one.
/// Nothing while they are locked.
fn lump_clock(economy: &Economy, sections: &Sections, baked: f64) -> Result<Option<f64>, SaveError> {
    let figures: Fields = sections.figures();
    if [fields::LUMPS, fields::LUMPS_EVER].iter().all(|&index| figures.is_unset(index)) {
        let ever = baked + figures.get(fields::BAKED_EARLIER).unwrap_or(0.0);
        return Ok((ever >= GAME_UNLOCKS_LUMPS_AT || baked >= economy.lumps.unlock_at).then_some(0.0));
    }
    let in_hand = if figures.is_unset(fields::LUMPS) {
        0.0
    } else {
        figures.needed(fields::LUMPS, "count of sugar lumps", MAX_LUMPS as f64)?.floor()
    };
    let began = figures.needed(fields::LUMP_BEGAN, "time of the growing lump", MAX_COOKIES)?;
    let saved = sections.run().needed(fields::SAVED_AT, "time of saving", MAX_COOKIES)?;
    let age = if began > 0.0 { (saved - began).max(0.0) / 1000.0 } else { 0.0 };
    Ok(Some(in_hand * economy.lumps.seconds_per_lump + age))
}
