//! The heads of the lists of backers and racers. The whole lists stay in the database.
//!
//! A backer's points only grow and a racer's time only shrinks, so a head is kept right without the rest of its list.
//! A ban or a deletion is the exception, and then they are read again.

use std::collections::BTreeMap;

use bevy::ecs::resource::Resource;
use bevy::platform::collections::{HashMap, HashSet};
use rusqlite::{Connection, Result, params};

use super::AccountId;
use super::read::upgrade;
use crate::rules::ids::RoomId;
use crate::rules::upgrader::UpgradeKey;

#[derive(Resource, Default)]
pub(crate) struct Rankings {
    pub upgrades: BTreeMap<UpgradeKey, Ranking>,
    pub towns: BTreeMap<RoomId, Ranking>,
    pub all_towns: Ranking,
    /// By the negative of their seconds, so that here too more is better.
    pub races: BTreeMap<String, Ranking>,
}

#[derive(Default)]
pub(crate) struct Ranking {
    /// The best first, and the older of two equals. Nobody here is banned.
    head: Vec<(AccountId, f64)>,
    /// How many are on the whole list.
    pub welcome: u32,
    pub banned: u32,
}

impl Ranking {
    /// The longest list that anyone is shown.
    pub const HEAD: usize = 99;

    pub fn head(&self) -> impl Iterator<Item = (AccountId, f64)> {
        self.head.iter().copied()
    }

    /// Puts an account on the list.
    pub fn enter(&mut self, id: AccountId, score: f64) {
        self.welcome += 1;
        self.raise(id, score);
    }

    /// For an account that is on the list. A score that is no better than its last changes nothing.
    pub fn raise(&mut self, id: AccountId, score: f64) {
        let is_ahead = |(other, theirs): &(AccountId, f64)| *theirs > score || *theirs == score && *other <= id;
        if self.head.get(Self::HEAD - 1).is_some_and(is_ahead) {
            return;
        }
        let (place, before) =
            (self.head.partition_point(is_ahead), self.head.iter().position(|(other, _)| *other == id));
        match before {
            Some(before) if before < place => {}
            Some(before) => {
                self.head[before].1 = score;
                self.head[place..=before].rotate_right(1);
            }
            None => {
                self.head.insert(place, (id, score));
                self.head.truncate(Self::HEAD);
            }
        }
    }
}

impl Rankings {
    /// The tables must be up to date.
    pub(super) fn read(connection: &Connection) -> Result<Self> {
        let mut banned = connection.prepare("SELECT id FROM accounts WHERE banned")?;
        let banned: HashSet<AccountId> = banned.query_map([], |row| row.get(0))?.collect::<Result<_>>()?;
        let enter = |ranking: &mut Ranking, id, score| match banned.contains(&id) {
            true => ranking.banned += 1,
            false => ranking.enter(id, score),
        };
        let (mut rankings, mut by_town) = (Self::default(), BTreeMap::<RoomId, HashMap<AccountId, f64>>::new());
        let mut upgrades = connection.prepare("SELECT town_id, category, slot_id FROM upgrader_state")?;
        let mut query = connection
            .prepare("SELECT account_id, points FROM contributions WHERE (town_id, category, slot_id) = (?, ?, ?)")?;
        for key in upgrades.query_map([], upgrade)? {
            let key = key?;
            let (ranking, in_town) = (rankings.upgrades.entry(key).or_default(), by_town.entry(key.town).or_default());
            for row in query.query_map(params![key.town.0, key.category.so2_name(), key.slot], |row| row.try_into())? {
                let (id, points): (AccountId, u32) = row?;
                enter(ranking, id, points.into());
                *in_town.entry(id).or_default() += f64::from(points);
            }
        }
        let mut in_all = HashMap::<AccountId, f64>::new();
        for (town, id, points) in by_town.iter().flat_map(|(town, all)| all.iter().map(|(id, sum)| (*town, *id, *sum)))
        {
            enter(rankings.towns.entry(town).or_default(), id, points);
            *in_all.entry(id).or_default() += points;
        }
        in_all.into_iter().for_each(|(id, points)| enter(&mut rankings.all_towns, id, points));
        let mut query = connection.prepare("SELECT race, account_id, seconds FROM race_times")?;
        for row in query.query_map([], |row| Ok((row.get(0)?, row.get(1)?, row.get::<_, f64>(2)?)))? {
            let (race, id, seconds) = row?;
            enter(rankings.races.entry(race).or_default(), id, -seconds);
        }
        Ok(rankings)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_head_is_that_of_the_whole_list_sorted(offers in prop::collection::vec((0..300_i64, 0..40_u8), 0..900)) {
            let (mut ranking, mut best) = (Ranking::default(), BTreeMap::new());
            for (id, score) in offers.into_iter().map(|(id, score)| (AccountId(id), f64::from(score))) {
                if best.contains_key(&id) { ranking.raise(id, score) } else { ranking.enter(id, score) }
                best.entry(id).and_modify(|best| *best = score.max(*best)).or_insert(score);
            }
            let mut sorted = Vec::from_iter(best);
            sorted.sort_by(|a, b| b.1.total_cmp(&a.1));
            prop_assert_eq!(ranking.welcome as usize, sorted.len());
            sorted.truncate(Ranking::HEAD);
            prop_assert_eq!(ranking.head, sorted);
        }
    }
}
