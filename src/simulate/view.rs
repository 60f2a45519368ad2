//! All that the bot knows of the world: the content, like any client, and what the server has told it.

use std::collections::{BTreeMap, BTreeSet};

use super::affairs::Affairs;
use super::sight::Sight;
use crate::protocol::{FightResult, HallView, LoginResult, Message, PointsTotal, Reply, Spectacle, reply};
use crate::rules::bakery::Bakery;
use crate::rules::blacksmith::{Enhancement, Forge};
use crate::rules::catalog::{Catalog, Effect, Tier};
use crate::rules::clock::TownTime;
use crate::rules::fishing::FishingLog;
use crate::rules::haven::Haven;
use crate::rules::hero::{Hero, Loadout, SKILL_SLOTS};
use crate::rules::ids::{Pid, RoomId};
use crate::rules::journal::Journal;
use crate::rules::place::Place;
use crate::rules::race::RaceRecords;
use crate::rules::script::Show;
use crate::rules::upgrader::{Funding, UpgradeKey};
use crate::rules::wallet::Wallet;

#[derive(Default)]
pub(super) struct View {
    pid: Pid,
    pub room: RoomId,
    /// To the hour.
    pub time: TownTime,
    pub points: u32,
    pub hero: Hero,
    pub enhancement: Enhancement,
    pub forge: Forge,
    pub haven: Haven,
    pub journal: Journal,
    pub races: RaceRecords,
    pub fish: FishingLog,
    pub town: Affairs,
    pub bakery: Bakery,
    /// When `bakery` was as it stands.
    pub bakery_told: f64,
    /// In this room today, counted from 1.
    pub coins_taken: BTreeSet<u8>,
    /// What is left in each limited slot of this room's shop.
    pub stock: Vec<(u8, u32)>,
    /// Where a warp, a wing or an effect has sent it.
    pub warped: Option<Place>,
    pub hall: Option<HallView>,
    pub sight: Sight,
    /// When each skill can next be used.
    pub skills_ready: [f64; SKILL_SLOTS],
    /// The foe of the latest fight.
    pub foe: Option<Tier>,
    /// Fights lost to a zone's boss in this room since the last prestige.
    pub boss_defeats: u32,
    funding: BTreeMap<UpgradeKey, Funding>,
    /// The latest of every other kind of reply, by name.
    unread: BTreeMap<&'static str, Reply>,
}

impl View {
    pub fn new(catalog: &Catalog) -> Self {
        Self { room: catalog.game.home.room, ..Self::default() }
    }

    pub fn learn(&mut self, reply: Reply, catalog: &Catalog, now: f64) {
        self.sight.learn(&reply, self.pid, now);
        self.town.learn(&reply, self.pid, self.room, now);
        match reply {
            Reply::LoggedIn(login) => {
                if let LoginResult::Accepted { profile } = login.result {
                    (self.pid, self.points, self.sight.health) = (profile.pid, profile.points, 1.0);
                }
            }
            Reply::Time(time) => self.time = time.town,
            Reply::Points(points) => {
                let (PointsTotal::Chiming { total } | PointsTotal::Silent { total }) = points.total;
                self.points = total;
            }
            Reply::Charged(charged) => self.pay(charged.points),
            Reply::Bought(bought) => self.pay(bought.price),
            Reply::GumBought(_) => self.pay(catalog.game.gum.price),
            Reply::SodaBought(_) => self.pay(catalog.game.soda.price),
            Reply::Sold(sold) => self.points = Wallet::new(self.points.saturating_add(sold.earned)).points(),
            Reply::ItemUsed(reply::ItemUsed { spectacle: Spectacle::WingTo(place), .. }) => self.warped = Some(place),
            Reply::Shown(reply::Shown { show: Show::Sent(to), .. }) => {
                self.warped = Some(Place::on_ground(to.room, to.x))
            }
            Reply::Warped(warped) => self.warped = Some(warped.to),
            Reply::StockLeft(stock) => self.stock = stock.slots,
            Reply::CoinsTaken(coins) => self.coins_taken = coins.indices.into_iter().collect(),
            Reply::Funded(funded) => self.funding.extend(funded.upgrades.iter().map(|it| (it.upgrade, it.funding))),
            Reply::Invested(it) => self.funding.extend([(it.progress.upgrade, it.progress.funding)]),
            Reply::HeroState(state) => self.hero = *state.hero,
            Reply::EnhancementState(state) => self.enhancement = state.enhancement,
            Reply::HavenState(state) => self.haven = state.haven,
            Reply::JournalState(state) => {
                (self.journal, self.races, self.fish) =
                    (state.journal.journal(), state.journal.races, state.journal.fish);
            }
            Reply::BakeryState(state) => (self.bakery, self.bakery_told) = (*state.bakery, now),
            Reply::DuelStarted(started) => self.foe = Some(started.duel.foe.tier),
            Reply::DuelEnded(ended) if ended.result == FightResult::Lost && self.foe == Some(Tier::ZoneBoss) => {
                self.boss_defeats += 1;
            }
            Reply::Prestiged(_) => self.boss_defeats = 0,
            Reply::HallState(state) => self.hall = state.hall,
            Reply::ForgeState(state) => self.forge = state.forge,
            Reply::SkillUsed(used) if used.pid == self.pid => {
                let slot = self.hero.calling(catalog).1.skills.iter().position(|skill| *skill == used.skill);
                slot.into_iter().for_each(|slot| self.skills_ready[slot] = now + f64::from(used.cooldown));
            }
            other => _ = self.unread.insert(other.name(), other),
        }
    }

    /// Takes the unread reply that `pick` wants, if there is one.
    pub fn take<T>(&mut self, pick: impl Fn(&Reply) -> Option<T>) -> Option<T> {
        let (name, picked) = self.unread.iter().find_map(|(name, reply)| Some((*name, pick(reply)?)))?;
        self.unread.remove(name);
        Some(picked)
    }

    /// SO2 leaves it to the client to take a price or a fare off its own total.
    pub fn pay(&mut self, points: u16) {
        self.points = self.points.saturating_sub(points.into());
    }

    pub fn funding(&self, upgrade: UpgradeKey) -> Funding {
        self.funding.get(&upgrade).copied().unwrap_or_default()
    }

    /// Whether the upgrade with that effect is complete, if it takes one.
    pub fn has(&self, effect: Effect, catalog: &Catalog) -> bool {
        catalog.upgrade_with(effect).is_none_or(|(upgrade, _)| self.funding(upgrade).complete)
    }

    pub fn loadout<'a>(&'a self, catalog: &'a Catalog) -> Loadout<'a> {
        Loadout { catalog, hero: &self.hero, enhancement: &self.enhancement, haven: &self.haven }
    }
}
