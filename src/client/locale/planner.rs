//! The planner's goals and troubles, and what it says of other programs' files.

use crate::content::{Words, say};
use crate::rules::planner::foreign::{LeftOut, RouterError, SAME_TIME, SaveError};
use crate::rules::planner::{Condition, Goal, GoalError, Illegal, PlanError};

const MAX_PLACES: u8 = 4;

impl Words {
    pub(in crate::client) fn condition(&self, condition: &Condition) -> String {
        match condition {
            Condition::Total(total) => say!(self, "goal-total", amount = self.spoken(*total)),
            Condition::Rate(rate) => say!(self, "goal-rate", amount = self.short(*rate)),
            Condition::PassiveRate(rate) => say!(self, "cookies-rate", amount = self.short(*rate)),
            Condition::Building(name, count) => {
                say!(self, "goal-building", building = self.building(name), count = *count)
            }
            Condition::AllBuildings(count) => say!(self, "goal-all-buildings", count = *count),
            Condition::EachBuilding(count) => say!(self, "goal-each-building", count = *count),
            Condition::Upgrades(count) => say!(self, "goal-upgrades", count = *count),
            Condition::Level(name, level) => say!(self, "goal-level", building = self.building(name), level = *level),
        }
    }

    pub(in crate::client) fn conditions(&self, goal: &Goal) -> String {
        goal.conditions().iter().map(|condition| self.condition(condition)).collect::<Vec<_>>().join(" + ")
    }

    /// How the player plays for `goal`.
    pub(in crate::client) fn pace(&self, goal: &Goal) -> String {
        let line = if goal.upgrades { "goal-pace" } else { "goal-pace-bare" };
        say!(self, line, clicks = self.setting(goal.clicks_per_second), delay = self.setting(goal.purchase_delay))
    }

    /// A click rate or a delay, with as many decimals as it was given.
    pub(in crate::client) fn setting(&self, number: f64) -> String {
        let is_enough = |&places: &u8| (number * 10f64.powi(places.into())).fract() == 0.0;
        self.decimal(number, (0..MAX_PLACES).find(is_enough).unwrap_or(MAX_PLACES).into())
    }

    /// How our time compares with CookieRouter's.
    pub(in crate::client) fn lead(&self, ours: f64, theirs: f64) -> String {
        if ours >= theirs * (1.0 - SAME_TIME) {
            return self.get("router-no-lead");
        }
        say!(self, "router-lead", time = self.duration(theirs - ours), percent = self.percent(1.0 - ours / theirs, 1))
    }

    pub(in crate::client) fn plan_error(&self, error: &PlanError, is_unattended: bool) -> String {
        use GoalError::{NoRoom, TooFewUpgrades, TooManyLumps, TooManyPurchases, UpgradesForbidden};
        match error {
            PlanError::Unreachable(Illegal::NothingBaking) if is_unattended => self.get("route-nothing-bakes"),
            PlanError::Unreachable(Illegal::NothingBaking) => self.get("route-needs-clicks"),
            PlanError::Unreachable(Illegal::Refused(why)) => self.refusal(&why.clone().into()),
            PlanError::Unreachable(Illegal::TooLong)
            | PlanError::TooManyMoves
            | PlanError::Goal(NoRoom | TooManyLumps | TooManyPurchases) => self.get("route-too-far"),
            PlanError::Goal(TooFewUpgrades(count)) => say!(self, "route-too-few-upgrades", count = *count),
            PlanError::Goal(UpgradesForbidden) => self.get("route-upgrades-forbidden"),
            other => say!(self, "route-failed", cause = other.to_string()),
        }
    }

    pub(in crate::client) fn left_out(&self, thing: LeftOut) -> String {
        match thing {
            LeftOut::Prestige(level) => say!(self, "save-prestige", level = self.short(level)),
            LeftOut::Kittens => self.get("save-kittens"),
            LeftOut::Upgrades(count) => say!(self, "save-upgrades", count = count),
            LeftOut::Dragon => self.get("save-dragon"),
            LeftOut::Wrinklers => self.get("save-wrinklers"),
            LeftOut::Buffs => self.get("save-buffs"),
            LeftOut::Minigames => self.get("save-minigames"),
            LeftOut::ActivePlay => self.get("save-active-play"),
        }
    }

    pub(in crate::client) fn save_error(&self, error: &SaveError) -> String {
        match error {
            SaveError::NotASave => self.get("save-unknown"),
            SaveError::Mobile => self.get("save-mobile"),
            SaveError::TooOld(version) => say!(self, "save-too-old", version = version.to_string()),
            SaveError::CutShort => self.get("save-cut-short"),
            other => say!(self, "save-refused", cause = other.to_string()),
        }
    }

    pub(in crate::client) fn router_error(&self, error: &RouterError) -> String {
        match error {
            RouterError::CutShort => self.get("save-cut-short"),
            RouterError::NeedsSave => self.get("router-needs-save"),
            RouterError::OtherEconomy(version) => say!(self, "router-other-economy", version = version),
            other => say!(self, "routes-refused", cause = other.to_string()),
        }
    }
}
