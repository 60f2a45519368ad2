//! What the server holds, copied out under a modder's names. Changing a copy changes nothing.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};

use super::{World, names};
use crate::rules::ids::Kind;
use crate::rules::quest::Deed;

/// A player's slime.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Slime {
    /// Its wallet.
    pub points: u32,
    /// The room that it is in.
    pub room: String,
    /// What it carries.
    pub bag: Bag,
    /// How strong it has grown.
    pub hero: Hero,
    /// The quests that it is offered, has under way or has done.
    pub quests: BTreeMap<String, Quest>,
    /// The quest that its screen follows.
    pub pinned_quest: Option<String>,
    /// Its own flags that are set.
    pub flags: BTreeSet<String>,
}

/// Each kind of goods in the order of its slots, without the empty ones.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Bag {
    /// From the section `items`.
    pub items: Vec<String>,
    /// From the section `outfits`.
    pub outfits: Vec<String>,
    /// From the section `accessories`.
    pub accessories: Vec<String>,
}

/// A slime as a fighter.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Hero {
    /// From 1.
    pub level: u32,
    /// Towards the next level.
    pub xp: u64,
    /// The best that it has held, which is what the condition `Rank` asks about.
    pub rank: u32,
    /// The `bonus` of each boost that is running, such as `"Xp"`.
    pub boosts: Vec<String>,
    /// The entries of `lasting_perks` that it has now.
    pub lasting_perks: Vec<String>,
}

/// How far a slime is with a quest.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Quest {
    /// Its giver would offer it.
    Offered,
    /// It has been accepted, and has a step left.
    UnderWay {
        /// From 1.
        step: usize,
        /// Towards the step's `times`.
        count: u32,
    },
    /// Only handing it in is left.
    Ready,
    /// It has been handed in.
    Done,
}

/// How far a town is with an upgrade.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Upgrade {
    /// The points that everyone has put in.
    pub paid: u32,
    /// The points that it takes in all.
    pub need: u32,
    /// Whether it waits for another to open it.
    pub is_locked: bool,
    /// Whether it has had its effect.
    pub is_complete: bool,
}

/// Something that a player did, as quests and requests count it. It displays as `Pip in 32: Defeat grumpling`, with
/// ` x3` at the end for a count other than 1.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Fact {
    /// Who did it.
    pub player: String,
    /// Where.
    pub room: String,
    /// The task that counts it, such as `"Defeat"` or `"Enter"`.
    pub task: &'static str,
    /// What that task could name: the monster, fish, race, recipe, item, ride or thing.
    pub subject: Option<String>,
    /// The fish caught or the points invested, and otherwise 1.
    pub count: u32,
}

impl Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}: {}", self.player, self.room, self.task)?;
        self.subject.iter().try_for_each(|subject| write!(f, " {subject}"))?;
        if self.count == 1 { Ok(()) } else { write!(f, " x{}", self.count) }
    }
}

impl World {
    /// The slime of a player or a client, as it is now.
    ///
    /// # Panics
    ///
    /// If nobody of that name is online.
    #[track_caller]
    pub fn slime(&self, name: &str) -> Slime {
        let Some((room, now)) = self.server.inspect().player(name) else { panic!("nobody called {name:?} is online") };
        let (content, log, hero) = (self.content(), now.quest_log(), now.hero);
        let carried =
            |kind| now.holdings.bag.contents(kind).map(|(_, goods)| names::of_goods(content, kind, goods)).collect();
        let active = log.active.iter().map(|(id, at)| match at.step < content.quests[id].steps.len() {
            true => (id, Quest::UnderWay { step: at.step + 1, count: at.count }),
            false => (id, Quest::Ready),
        });
        let offered = log.offered.iter().map(|id| (id, Quest::Offered));
        let quests = active.chain(offered).chain(log.done.iter().map(|id| (id, Quest::Done)));
        Slime {
            points: now.holdings.points,
            room: names::of_room(content, room),
            bag: Bag {
                items: carried(Kind::Item),
                outfits: carried(Kind::Outfit),
                accessories: carried(Kind::Accessory),
            },
            hero: Hero {
                level: hero.level,
                xp: hero.xp,
                rank: hero.best(),
                boosts: hero.boosts.iter().map(|boost| format!("{:?}", boost.bonus)).collect(),
                lasting_perks: hero.lasting.clone(),
            },
            quests: quests.map(|(id, quest)| (content.full_name_of("quests", id), quest)).collect(),
            pinned_quest: log.pinned.as_ref().map(|id| content.full_name_of("quests", id)),
            flags: now.memory.flags.iter().map(|flag| content.full_name_of("flags", flag)).collect(),
        }
    }

    /// An upgrade of the town in that room, as it is now.
    ///
    /// # Panics
    ///
    /// If there is no such upgrade.
    #[track_caller]
    pub fn upgrade(&self, town: impl Display, upgrade: &str) -> Upgrade {
        let (key, need) = names::upgrade(self.content(), town, upgrade);
        let funding = self.server.inspect().funding(key);
        Upgrade { paid: funding.paid, need, is_locked: !funding.unlocked, is_complete: funding.complete }
    }

    /// All that players have done since the server last started, oldest first.
    pub fn facts(&self) -> Vec<Fact> {
        let content = self.content();
        let named = |section: &str, key: &String| Some(content.full_name_of(section, key));
        let item = |item: &u16| (*item != 0).then(|| names::of_goods(content, Kind::Item, *item));
        let facts = self.server.inspect().deeds().iter().map(|(player, room, deed)| {
            let (task, subject, count) = match deed {
                Deed::Defeated(monster) => ("Defeat", named("monsters", monster), 1),
                Deed::Caught(fish, count) => ("Catch", named("fishing.fish", fish), *count),
                Deed::Raced(race) => ("Race", named("races", race), 1),
                Deed::Cooked(recipe) => ("Cook", named("recipes", recipe), 1),
                Deed::Played(thing) => ("Play", Some(thing.clone()), 1),
                Deed::Found(goods) => ("Find", item(goods), 1),
                Deed::Picked(goods) => ("Pick", item(goods), 1),
                Deed::Bought(goods) => ("Buy", item(goods), 1),
                Deed::Used(goods) => ("UseItem", item(goods), 1),
                Deed::Invested(points) => ("Invest", None, *points),
                Deed::Entered => ("Enter", None, 1),
                Deed::TookCoin => ("TakeCoin", None, 1),
                Deed::Warped => ("Warp", None, 1),
                Deed::Planted => ("Plant", None, 1),
                Deed::ClearedDungeon => ("ClearDungeon", None, 1),
                Deed::FilledRequest => ("FillRequest", None, 1),
                Deed::GatheredToken => ("GatherToken", None, 1),
            };
            Fact { player: player.clone(), room: names::of_room(content, *room), task, subject, count }
        });
        facts.collect()
    }
}
