//! Gathers what conditions can ask about.

use super::{FestivalOn, TownFlag};
use crate::rules::bakery::Bakery;
use crate::rules::fishing::FishingLog;
use crate::rules::hero::Hero;
use crate::rules::journal::Journal;
use crate::rules::quest::Chronicle;
use crate::rules::script::{Condition, Holdings, Memory, Situation, TownFacts};
use crate::rules::slime::Slime;
use crate::rules::upgrader::UpgradeKey;
use crate::server::prelude::*;
use crate::server::town::upgrader;
use crate::store::AccountId;

/// None for a player without the extension, who has no story.
pub(in crate::server::adventure) fn situation(world: &World, player: Entity) -> Option<Situation<'_>> {
    let (it, catalog) = (world.get_entity(player).ok()?, &***world.resource::<ActiveContent>());
    let hero = it.get::<Own<Hero>>()?;
    Some(Situation {
        catalog,
        time: world.resource::<Clock>().town,
        town: Box::new(Townscape { world, account: it.get::<Player>()?.account }),
        hero,
        journal: it.get::<Own<Journal>>()?,
        chronicle: it.get::<Own<Chronicle>>()?,
        memory: it.get::<Own<Memory>>()?,
        holdings: Holdings {
            catalog,
            points: it.get::<Purse>()?.points(),
            bounty: hero.bounty(catalog),
            bag: &it.get::<Own<Slime>>()?.bag,
            fish: it.get::<Own<FishingLog>>()?,
            cookies: it.get::<Own<Bakery>>()?.bank(),
        },
    })
}

pub(in crate::server::adventure) fn holds(world: &World, player: Entity, condition: &Condition) -> bool {
    condition.is_always() || situation(world, player).is_some_and(|situation| situation.meets(condition))
}

struct Townscape<'w> {
    world: &'w World,
    account: AccountId,
}

impl TownFacts for Townscape<'_> {
    fn is_funded(&self, upgrade: UpgradeKey) -> bool {
        upgrader::is_funded(self.world, upgrade)
    }

    fn was_backed(&self, upgrade: UpgradeKey) -> bool {
        upgrader::has_backed(self.world, upgrade, self.account)
    }

    fn has_flag(&self, flag: &str) -> bool {
        self.world.resource::<Saved<TownFlag>>().contains_key(flag)
    }

    fn festival(&self) -> Option<&str> {
        self.world.resource::<FestivalOn>().0.as_deref()
    }

    fn has_mod(&self, id: &str) -> bool {
        self.world.resource::<ActiveContent>().has_mod(id)
    }
}
