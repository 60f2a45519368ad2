//! What a bakery tells its player: things that happened, and reasons for saying no.

use serde::{Deserialize, Serialize};

use super::{MAX_MOVES, MAX_OWNED};
use crate::rules::numbers::{counted, grouped, short, spoken};
use crate::rules::refusal::Refusal;

/// Something that happened in a bakery. Times are on the bakery's own clock.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum BakeryEvent {
    LumpsUnlocked {
        at: f64,
    },
    /// `count` lumps ripened, the last of them `at`, which left `available` in hand.
    Harvested {
        count: u64,
        available: u64,
        at: f64,
    },
    LevelledUp {
        building: String,
        level: u32,
        cost: u64,
    },
    /// The total baked reached ten to this `power`. Each prize comes once; the town owes the `points`.
    Prize {
        power: u32,
        points: u32,
    },
    /// The daily order was filled; the town owes the `points`.
    OrderFilled {
        cookies: f64,
        points: u32,
    },
    /// The followed route bought this many buildings and upgrades.
    RouteBought {
        purchases: u32,
    },
    RouteFinished {
        at: f64,
    },
    RouteStopped {
        reason: String,
        /// The same for translating. Version 1 of the extension lacks it.
        refusal: Option<Refusal>,
    },
}

impl BakeryEvent {
    pub(super) fn route_stopped(why: BakeryRefusal) -> Self {
        Self::RouteStopped { reason: why.to_string(), refusal: Some(why.into()) }
    }
}

/// Why a bakery did not do as it was asked. Nothing has changed.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub(crate) enum BakeryRefusal {
    #[error("There is no building called \"{}\".", .0.escape_debug())]
    UnknownBuilding(String),
    #[error("There is no upgrade called \"{}\".", .0.escape_debug())]
    UnknownUpgrade(String),
    #[error("That takes {} more cookie{}.", short(*.missing), if *.missing == 1.0 { "" } else { "s" })]
    TooFewCookies { missing: f64 },
    #[error("A bakery has room for {limit} of each building, {0} included.", limit = grouped(MAX_OWNED.into()))]
    NoRoom(String),
    #[error("You already have {0}.")]
    AlreadyOwned(String),
    #[error("{upgrade} needs {needed} × {building}.")]
    NeedsBuildings { upgrade: String, building: String, needed: u32 },
    #[error("Sugar lumps start to grow once you have baked {} cookies.", spoken(*.unlock_at))]
    LumpsLocked { unlock_at: f64 },
    #[error("You have no {0} to level up.")]
    NoneOwned(String),
    #[error("That level costs {}, and you have {available}.", counted(*.cost, "sugar lump"))]
    TooFewLumps { cost: u64, available: u64 },
    #[error("Today's order is filled. There is a new one tomorrow.")]
    OrderAlreadyFilled,
    #[error("A route can have at most {} moves.", grouped(MAX_MOVES as u64))]
    RouteTooLong,
    #[error("That route's goal is not a number of cookies that can be baked.")]
    ImpossibleGoal,
    #[error("The route was saving those sugar lumps for {0}.")]
    LumpsPromised(String),
}

impl From<BakeryRefusal> for Refusal {
    fn from(why: BakeryRefusal) -> Self {
        use BakeryRefusal::*;
        let coded = |code| Self::new(code, &why);
        match &why {
            UnknownBuilding(name) => coded("unknown-building").with_text("thing", name),
            UnknownUpgrade(name) => coded("unknown-upgrade").with_text("thing", name),
            TooFewCookies { missing } => coded("too-few-cookies").with_number("missing", *missing),
            NoRoom(name) => coded("building-limit").with_text("thing", name).with_number("limit", MAX_OWNED),
            AlreadyOwned(name) => coded("already-owned").with_text("thing", name),
            NeedsBuildings { upgrade, building, needed } => coded("needs-buildings")
                .with_text("upgrade", upgrade)
                .with_text("thing", building)
                .with_number("needed", *needed),
            LumpsLocked { unlock_at } => coded("lumps-locked").with_number("cookies", *unlock_at),
            NoneOwned(name) => coded("none-owned").with_text("thing", name),
            TooFewLumps { cost, available } => {
                coded("too-few-lumps").with_number("cost", *cost as f64).with_number("available", *available as f64)
            }
            OrderAlreadyFilled => coded("order-filled"),
            RouteTooLong => coded("route-too-long").with_number("limit", MAX_MOVES as f64),
            ImpossibleGoal => coded("impossible-goal"),
            LumpsPromised(name) => coded("lumps-promised").with_text("thing", name),
        }
    }
}
