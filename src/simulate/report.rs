//! What a simulation measures, noted from the messages that the bot is sent.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::SECONDS_PER_HOUR;
use super::view::View;
use crate::protocol::{FightResult, Reply, Secret, reply};
use crate::rules::bakery::BakeryEvent;
use crate::rules::catalog::{Catalog, Stat, Tier};
use crate::rules::festival::FestivalNews;
use crate::rules::fight::Blow;
use crate::rules::fishing::FishingNews;
use crate::rules::ids::RoomId;
use crate::rules::quest::QuestNews;
use crate::rules::upgrader::UpgradeKey;

/// The two stretches in which something new must keep coming.
const OPENING_SECONDS: f64 = 2.0 * SECONDS_PER_HOUR;
const STORY_SECONDS: f64 = 20.0 * SECONDS_PER_HOUR;
/// How many of the first fights with ordinary monsters are looked at closely.
const FIRST_FIGHTS: usize = 20;
const NEW_CITY: RoomId = RoomId(42);
const OLD_CITY: RoomId = RoomId(121);

/// The milestones of a game, in the order in which they usually come.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "&str")]
pub(crate) enum Landmark {
    FirstInvestment,
    FirstUpgrade,
    FirstQuest,
    FirstEnhancement,
    FirstWarp,
    Prestige1,
    FirstFestival,
    SugarLumps,
    Haven,
    Prestige15,
    Blacksmith,
    NewCityComplete,
    OldCityComplete,
    Stormbreaker,
    LastBoss,
    FirstPlus10,
    AllPlus10,
}

impl Landmark {
    pub const NAMES: [(Self, &str); 17] = [
        (Self::FirstInvestment, "first_investment"),
        (Self::FirstUpgrade, "first_upgrade"),
        (Self::FirstQuest, "first_quest"),
        (Self::FirstEnhancement, "first_enhancement"),
        (Self::FirstWarp, "first_warp"),
        (Self::Prestige1, "prestige_1"),
        (Self::FirstFestival, "first_festival"),
        (Self::SugarLumps, "sugar_lumps"),
        (Self::Haven, "haven"),
        (Self::Prestige15, "prestige_15"),
        (Self::Blacksmith, "blacksmith"),
        (Self::NewCityComplete, "new_city_complete"),
        (Self::OldCityComplete, "old_city_complete"),
        (Self::Stormbreaker, "stormbreaker"),
        (Self::LastBoss, "last_boss"),
        (Self::FirstPlus10, "first_plus_10"),
        (Self::AllPlus10, "all_plus_10"),
    ];
}

impl From<Landmark> for &str {
    fn from(landmark: Landmark) -> Self {
        Landmark::NAMES[landmark as usize].1
    }
}

/// All times are whole seconds of play.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub(crate) struct Report {
    pub seconds: u64,
    /// Only those that were reached.
    pub milestones: BTreeMap<Landmark, u64>,
    /// The longest wait for one of `novelties` within the first two hours.
    pub longest_dull_seconds: u64,
    pub longest_dull_seconds_in_20_hours: u64,
    pub longest_fight_seconds: u64,
    pub first_fights: Vec<FightSummary>,
    pub end: Standing,
    /// Each upgrade, zone, boss, rank, quest, kind of festival, recipe, species of fish and perk, the first time only.
    pub novelties: Vec<(u64, String)>,
    /// What the stint paid, less its fares and seeds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pastime_points_an_hour: Option<i64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub(crate) struct FightSummary {
    /// The hero's.
    pub blows: u32,
    pub won: bool,
}

/// Where the bot had got to.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub(crate) struct Standing {
    pub points: u32,
    pub level: u32,
    pub rank: u32,
    pub best_rank: u32,
    pub spire_floor: u32,
    pub enhancement: [u8; 7],
    pub haven: BTreeMap<String, u8>,
    pub stats: BTreeMap<Stat, u64>,
}

#[derive(Default)]
pub(super) struct Scribe {
    report: Report,
    known: BTreeSet<String>,
    fight_began: u64,
    blows: u32,
    /// Whether the foe was hurt already, so that `blows` says nothing of it.
    is_resumed: bool,
}

impl Scribe {
    /// `view` is as it was before `reply`.
    pub fn note(&mut self, reply: &Reply, view: &View, catalog: &Catalog, now: f64) {
        let now = now.ceil() as u64;
        match reply {
            Reply::Charged(_) => self.reach(Landmark::FirstInvestment, now),
            Reply::Completed(completed) => self.note_upgrade(completed.upgrade, view, catalog, now),
            Reply::Warped(_) => self.reach(Landmark::FirstWarp, now),
            Reply::Prestiged(prestiged) => {
                self.meet(format!("Rank {}", prestiged.rank), now);
                self.reach(Landmark::Prestige1, now);
                if prestiged.rank >= 15 {
                    self.reach(Landmark::Prestige15, now);
                }
            }
            Reply::BakeryState(it) if it.events.iter().any(|it| matches!(it, BakeryEvent::LumpsUnlocked { .. })) => {
                self.reach(Landmark::SugarLumps, now);
            }
            Reply::Discovered(found) if found.secret == Secret::Haven => self.reach(Landmark::Haven, now),
            Reply::Discovered(_) => self.reach(Landmark::Blacksmith, now),
            Reply::Enhanced(enhanced) if enhanced.outcome.succeeded() => {
                let mut levels = view.enhancement.levels;
                levels[enhanced.outcome.slot as usize] = enhanced.outcome.to;
                self.reach(Landmark::FirstEnhancement, now);
                (enhanced.outcome.to >= 10).then(|| self.reach(Landmark::FirstPlus10, now));
                levels.iter().all(|level| *level >= 10).then(|| self.reach(Landmark::AllPlus10, now));
            }
            Reply::SpireRecord(record) => self.report.end.spire_floor = record.floor,
            Reply::StormbreakerForged(_) => self.reach(Landmark::Stormbreaker, now),
            Reply::Ending(_) => self.reach(Landmark::LastBoss, now),
            Reply::DuelStarted(started) => {
                (self.fight_began, self.blows) = (now, 0);
                self.is_resumed = started.duel.foe_health < started.duel.foe.health;
            }
            Reply::Struck(struck) => self.blows += u32::from(matches!(struck.blow, Blow::Dealt { .. })),
            Reply::DuelEnded(ended) => self.note_fight(ended.result, view, catalog, now),
            _ => self.note_town_life(reply, view, now),
        }
    }

    pub fn note_pay(&mut self, points_an_hour: i64) {
        self.report.pastime_points_an_hour = Some(points_an_hour);
    }

    pub fn finish(self, view: &View, now: f64) -> Report {
        let longest_dull = |stretch: f64| longest_wait(&self.report.novelties, now.min(stretch) as u64);
        let end = Standing {
            points: view.points,
            level: view.hero.level,
            rank: view.hero.rank,
            best_rank: view.hero.best(),
            spire_floor: self.report.end.spire_floor,
            enhancement: view.enhancement.levels,
            haven: view.haven.tiers.clone(),
            stats: view.journal.stats.clone(),
        };
        Report {
            seconds: now as u64,
            longest_dull_seconds: longest_dull(OPENING_SECONDS),
            longest_dull_seconds_in_20_hours: longest_dull(STORY_SECONDS),
            end,
            ..self.report
        }
    }

    fn note_town_life(&mut self, reply: &Reply, view: &View, now: u64) {
        match reply {
            Reply::QuestNews(told) if told.news == QuestNews::Finished => {
                self.reach(Landmark::FirstQuest, now);
                self.meet(format!("Quest: {}", told.quest), now);
            }
            Reply::Festival(reply::Festival { news: FestivalNews::Began { kind, .. } }) => {
                self.reach(Landmark::FirstFestival, now);
                self.meet(format!("Festival: {kind}"), now);
            }
            Reply::Cooked(cooked) => self.meet(format!("Recipe: {}", cooked.recipe), now),
            Reply::Fishing(reply::Fishing { news: FishingNews::Caught(catch) }) => {
                self.meet(format!("Fish: {}", catch.fish), now);
            }
            Reply::HeroState(state) if state.hero.perks != view.hero.perks => {
                state.hero.perks.iter().flatten().for_each(|perk| self.meet(format!("Perk: {perk}"), now));
            }
            _ => {}
        }
    }

    fn note_upgrade(&mut self, done: UpgradeKey, view: &View, catalog: &Catalog, now: u64) {
        let town = || catalog.upgrades().filter(|(key, _)| key.town == done.town);
        self.reach(Landmark::FirstUpgrade, now);
        if let Some((_, upgrade)) = town().find(|(key, _)| *key == done) {
            self.meet(format!("{}: {}", catalog.room_name(done.town), upgrade.name), now);
        }
        match done.town {
            _ if town().any(|(key, _)| !view.funding(key).complete) => {}
            NEW_CITY => self.reach(Landmark::NewCityComplete, now),
            OLD_CITY => self.reach(Landmark::OldCityComplete, now),
            _ => {}
        }
    }

    fn note_fight(&mut self, result: FightResult, view: &View, catalog: &Catalog, now: u64) {
        let (report, won) = (&mut self.report, matches!(result, FightResult::Won { .. }));
        report.longest_fight_seconds = report.longest_fight_seconds.max(now - self.fight_began);
        let is_early = view.foe == Some(Tier::Ordinary) && report.first_fights.len() < FIRST_FIGHTS;
        if is_early && !self.is_resumed && result != FightResult::Abandoned {
            report.first_fights.push(FightSummary { blows: self.blows, won });
        }
        let place = catalog.room_name(view.room);
        match (view.foe.filter(|_| won), catalog.zone_in(view.room)) {
            (Some(Tier::Ordinary), _) => self.meet(format!("{place}: first victory"), now),
            (Some(Tier::ZoneBoss | Tier::DungeonBoss), _) => self.meet(format!("{place}: boss"), now),
            (Some(Tier::AreaBoss), Some((id, zone))) => {
                self.meet(format!("{place}: boss of area {}", view.hero.progress(id, zone).area + 1), now);
            }
            _ => {}
        }
    }

    fn reach(&mut self, landmark: Landmark, now: u64) {
        self.report.milestones.entry(landmark).or_insert(now);
    }

    fn meet(&mut self, novelty: String, now: u64) {
        if self.known.insert(novelty.clone()) {
            self.report.novelties.push((now, novelty));
        }
    }
}

/// Of the time up to `end`, counting from the start and to the end as well.
pub(super) fn longest_wait(novelties: &[(u64, String)], end: u64) -> u64 {
    let times = novelties.iter().map(|(at, _)| *at).take_while(|at| *at < end);
    [0].into_iter().chain(times.clone()).zip(times.chain([end])).map(|(from, to)| to - from).max().unwrap_or(0)
}
