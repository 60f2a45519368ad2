//! Fights: how monsters stand, move and attack, and what a hero's blows do to them. Distances are art pixels.

mod attack;
mod foe;
mod ground;
mod stomp;

use serde::{Deserialize, Serialize};

pub(crate) use self::attack::{Attack, Danger, Hazard, Plan, Posture};
pub(crate) use self::foe::{ATTACKS_OF_THE_IMMUNE, Blow, Fight, Foe, Mettle};
pub(crate) use self::ground::{ClearGround, Stride};
pub(crate) use self::stomp::{Combo, StompRules};
use super::catalog::section::*;
use super::catalog::{Monster, Tier};

/// A monster's number, for as long as it lives.
pub(crate) type MonsterId = u32;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FightRules {
    /// How many ordinary monsters each hero in a field draws to it; from 1 to 6.
    pub flock: usize,
    pub respawn_seconds: f64,
    /// How far from its hero a monster appears.
    pub spawn_distance: (f64, f64),
    /// How far monsters keep from anything that can be used.
    pub clearance: f32,
    pub stroll_speed: f32,
    pub stroll_distance: f64,
    pub stroll_seconds: (f64, f64),
    pub chase_speed: f32,
    /// A hero this far from an ordinary monster has left its fight.
    pub leash: f32,
    /// How long a slime waits for a key before it fights by itself.
    pub patience_seconds: f32,
    /// Left alone, a hero sits on a skill for this long, and then uses it at this percentage of its power.
    pub idle_skill_seconds: f64,
    pub idle_skill_percent: f64,
    /// How long a popped slime lies, and the percentage of its health that it has after that, or after a friend's touch.
    pub popped_seconds: f64,
    pub revive_percent: f64,
    pub stomp: StompRules,
    /// A boss attacks neither during its entrance nor while it roars at the start of its second phase.
    pub entrance_seconds: f64,
    pub roar_seconds: f64,
    /// The percentage of its health at which that phase begins, and how many times as often it then attacks.
    pub enrage_percent: f64,
    pub enraged_haste: f64,
    /// What a boss's helpers are beside an ordinary monster, and how long they stay.
    pub helper: Mettle,
    pub helper_seconds: f64,
    pub builds: Builds,
}

/// What a monster is to a fight, which decides how it looks and plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Role {
    Helper,
    Ordinary,
    /// An ordinary monster that has been made an area's boss, or an elite.
    Crowned,
    Boss,
    /// A festival's visitor. It fights only those who strike it, and stays whether or not anyone does.
    Giant,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Builds {
    pub helper: Build,
    pub ordinary: Build,
    pub crowned: Build,
    pub boss: Build,
    pub giant: Build,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Build {
    /// How large its sprite is drawn.
    pub scale: f32,
    /// The box that a slime can land on.
    pub half_width: f32,
    pub height: f32,
    /// However strong the hero, it takes this many ordinary blows; 0 for no such limit.
    #[serde(default)]
    pub fewest_blows: u32,
    /// For a monster that names none of its own; at least one.
    pub attacks: Vec<String>,
    #[serde(default)]
    pub enraged: Vec<String>,
    #[serde(default)]
    pub song: Option<u8>,
}

impl Role {
    pub fn of(tier: Tier) -> Self {
        match tier {
            Tier::Ordinary => Self::Ordinary,
            Tier::AreaBoss | Tier::Elite => Self::Crowned,
            Tier::ZoneBoss | Tier::DungeonBoss => Self::Boss,
        }
    }

    /// Whether it has an entrance, a bar and a second phase.
    pub fn is_grand(self) -> bool {
        matches!(self, Self::Crowned | Self::Boss | Self::Giant)
    }
}

impl FightRules {
    pub fn build(&self, role: Role) -> &Build {
        match role {
            Role::Helper => &self.builds.helper,
            Role::Ordinary => &self.builds.ordinary,
            Role::Crowned => &self.builds.crowned,
            Role::Boss => &self.builds.boss,
            Role::Giant => &self.builds.giant,
        }
    }

    /// The attack that a monster makes on its `turn`, counted from 0. It goes round its list, so a player can learn it.
    pub fn attack_of<'a>(&'a self, monster: &'a Monster, role: Role, is_enraged: bool, turn: usize) -> Option<&'a str> {
        let Builds { helper, ordinary, crowned, boss, giant } = &self.builds;
        let (lists, turn): (&[&'a [String]], _) = match role {
            Role::Helper => (&[&helper.attacks], turn),
            Role::Crowned if is_enraged || turn.is_multiple_of(2) => (&[&monster.crowned, &crowned.attacks], turn / 2),
            Role::Crowned => (&[&monster.attacks, &ordinary.attacks], turn / 2),
            Role::Ordinary => (&[&monster.attacks, &ordinary.attacks], turn),
            Role::Boss if is_enraged => (&[&monster.enraged, &boss.enraged, &boss.attacks], turn),
            Role::Boss => (&[&monster.attacks, &boss.attacks], turn),
            Role::Giant if is_enraged => (&[&monster.enraged, &giant.enraged, &giant.attacks], turn),
            Role::Giant => (&[&monster.attacks, &giant.attacks], turn),
        };
        let list = lists.iter().find(|list| !list.is_empty())?;
        Some(&list[turn % list.len()])
    }
}

const ATTACK: Target = Entry("attacks", "attack");
const DISTANCE: Limit = Between(0.0, 10_000.0);
const SPEED: Limit = Between(10.0, 10_000.0);
const SECONDS: Limit = Between(0.0, 600.0);

pub(super) const SECTION: Section = Section {
    limits: &[
        ("fights.flock", Between(1.0, 6.0)),
        ("fights.spawn_distance|stroll_seconds", Rising),
        ("fights.spawn_distance.*", Between(0.0, 1000.0)),
        ("fights.clearance|stroll_distance|leash", DISTANCE),
        ("fights.stroll_speed|chase_speed", SPEED),
        ("fights.idle_skill_percent|enrage_percent", PERCENT),
        ("fights.revive_percent", Between(1.0, 100.0)),
        ("fights.enraged_haste", Between(0.1, 10.0)),
        ("fights.helper.haste", Between(0.1, 10.0)),
        ("fights.stomp.bounce", Between(1.0, 20.0)),
        ("fights.builds.*.scale", Above(0.0, 8.0)),
        ("fights.builds.*.half_width|height", Between(1.0, 500.0)),
        ("fights.builds.*.attacks", NOT_EMPTY),
        ("fights.**", FIGURE),
        ("attacks", Count(1, MANY)),
        ("attacks.*.warning", Between(attack::SHORTEST_WARNING, 10.0)),
        ("attacks.*.power", Between(0.0, 100.0)),
        ("attacks.*.parts", Count(1, 8)),
        ("attacks.*.parts.*.after", SECONDS),
        ("attacks.*.parts.*.does.speed", SPEED),
        ("attacks.*.parts.*.does.reach|spread|radius|distance", DISTANCE),
        ("attacks.*.parts.*.does.spots", Between(1.0, 12.0)),
        ("attacks.*.parts.*.does.count", Between(1.0, 4.0)),
    ],
    references: &[
        ("fights.builds.*.attacks|enraged.*", ATTACK),
        ("monsters.*.attacks|crowned|enraged.*", ATTACK),
        ("attacks.*.parts.*.sprite", SPRITE),
        ("fights.builds.*.song", Preferably("songs", "song")),
        ("monsters.*.song", Preferably("songs", "song")),
    ],
    ..Section::EMPTY
};
