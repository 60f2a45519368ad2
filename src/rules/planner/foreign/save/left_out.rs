//! What a game of Cookie Clicker has and our bakery lacks.

use std::fmt;

use super::Save;
use super::fields::{self, Sections};
use crate::rules::bakery::Production;
use crate::rules::numbers::{counted, short};
use crate::rules::planner::foreign::names::NAMES;

/// It displays as an entry of a list.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum LeftOut {
    Prestige(f64),
    Kittens,
    /// How many of those bought are not in our tables, kittens included.
    Upgrades(usize),
    Dragon,
    Wrinklers,
    Buffs,
    Minigames,
    /// Golden cookies, selling and ascending, which every game has.
    ActivePlay,
}

/// `production` is what was read, with `upgrades` of those bought.
pub(super) fn list(sections: &Sections, production: &Production, upgrades: usize) -> Vec<LeftOut> {
    let (figures, others) = (sections.figures(), sections.upgrades_bought() - upgrades);
    let prestige = figures.get(fields::PRESTIGE).unwrap_or(0.0);
    let is_levelled = |name: &String| production.economy().building(name).is_ok_and(|id| production.level(id) > 0);
    let all = [
        (LeftOut::Prestige(prestige), prestige > 0.0 && !sections.is_born_again()),
        (LeftOut::Kittens, NAMES.kittens.iter().any(|&id| sections.has_bought(id))),
        (LeftOut::Upgrades(others), others > 0),
        (LeftOut::Dragon, fields::AURAS.iter().any(|&aura| figures.is_positive(aura))),
        (LeftOut::Wrinklers, figures.is_positive(fields::WRINKLERS)),
        (LeftOut::Buffs, sections.has_buffs()),
        (LeftOut::Minigames, NAMES.minigames.iter().any(is_levelled)),
        (LeftOut::ActivePlay, true),
    ];
    all.into_iter().filter_map(|(thing, applies)| applies.then_some(thing)).collect()
}

impl fmt::Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Prestige(level) => write!(f, "prestige level {}", short(level)),
            Self::Kittens => f.write_str("kittens"),
            Self::Upgrades(count) => write!(f, "{} that our tables lack", counted(count as u64, "upgrade")),
            Self::Dragon => f.write_str("the dragon's auras"),
            Self::Wrinklers => f.write_str("wrinklers"),
            Self::Buffs => f.write_str("running buffs"),
            Self::Minigames => f.write_str("minigames"),
            Self::ActivePlay => f.write_str("golden cookies, selling and ascending"),
        }
    }
}

impl Save {
    /// Sentences on what was left out, and how much of the rate that is.
    pub(crate) fn notes(&self) -> Vec<String> {
        let things: Vec<_> = self.left_out.iter().map(LeftOut::to_string).collect();
        let (ours, theirs) = (short(self.our_rate), self.game_rate.map(short));
        let rate = match (theirs, self.ratio()) {
            (Some(theirs), Some(ratio)) => {
                let times = if ratio < 1000.0 { format!("{ratio:.3}") } else { short(ratio) };
                format!("The game's best rate was {theirs} a second, which is {times} times the {ours} that was read.")
            }
            (Some(theirs), None) => format!("What was read bakes {ours} a second, and the game's best was {theirs}."),
            (None, _) => "This save does not record its rate, so how much of it is missing is not known.".to_owned(),
        };
        let list = things.join("; ");
        vec![format!("Left out of the save: {list}. Real times will differ, as a rule by being shorter."), rate]
    }
}
