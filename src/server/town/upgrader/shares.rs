//! What each loaded account has paid towards each upgrade, and the rankings that follow from it.

use std::collections::{BTreeMap, HashMap};

use crate::rules::ids::RoomId;
use crate::rules::upgrader::UpgradeKey;
use crate::server::engine::holdings::{AccountLoaded, AccountUnloaded};
use crate::server::prelude::*;
use crate::store::{AccountId, Ranking, Rankings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shares>()
        .add_observer(load)
        .add_observer(|unloaded: On<AccountUnloaded>, mut shares: ResMut<Shares>| _ = shares.0.remove(&unloaded.0));
}

#[derive(Resource, Default)]
pub(super) struct Shares(HashMap<AccountId, Paid>);

#[derive(Default)]
struct Paid {
    upgrades: BTreeMap<UpgradeKey, u32>,
    towns: BTreeMap<RoomId, u64>,
}

impl Shares {
    pub fn has_backed(&self, account: AccountId, upgrade: UpgradeKey) -> bool {
        self.0.get(&account).is_some_and(|paid| paid.upgrades.contains_key(&upgrade))
    }

    pub fn backed_by(&self, account: AccountId) -> impl Iterator<Item = UpgradeKey> {
        self.0.get(&account).into_iter().flat_map(|paid| paid.upgrades.keys().copied())
    }

    pub fn in_town(&self, account: AccountId, town: RoomId) -> u64 {
        self.0.get(&account).and_then(|paid| paid.towns.get(&town)).copied().unwrap_or(0)
    }

    /// Returns what the account has now paid towards that upgrade.
    pub fn add(&mut self, account: AccountId, upgrade: UpgradeKey, points: u32, rankings: &mut Rankings) -> u32 {
        let Paid { upgrades, towns } = self.0.entry(account).or_default();
        let in_all: u64 = towns.values().sum();
        let (share, in_town) = (upgrades.entry(upgrade).or_default(), towns.entry(upgrade.town).or_default());
        let points = points.min(u32::MAX - *share);
        let rank = |ranking: &mut Ranking, before: u64| match (before, (before + u64::from(points)) as f64) {
            (0, score) => ranking.enter(account, score),
            (_, score) => ranking.raise(account, score),
        };
        rank(rankings.upgrades.entry(upgrade).or_default(), (*share).into());
        rank(rankings.towns.entry(upgrade.town).or_default(), *in_town);
        rank(&mut rankings.all_towns, in_all);
        (*share, *in_town) = (*share + points, *in_town + u64::from(points));
        *share
    }
}

fn load(loaded: On<AccountLoaded>, mut shares: ResMut<Shares>) {
    let mut paid = Paid::default();
    for record in &loaded.records {
        if let Record::Contribution(upgrade, _, points) = *record {
            paid.upgrades.insert(upgrade, points);
            *paid.towns.entry(upgrade.town).or_default() += u64::from(points);
        }
    }
    shares.0.insert(loaded.account, paid);
}
