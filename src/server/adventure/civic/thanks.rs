//! Naming those who paid: as an upgrade or a town is completed, and on a town's monument.

use serde::{Deserialize, Serialize};

use crate::protocol::Standing;
use crate::rules::civic::{CivicNews, CivicOrder, Names, Roll, Thanks};
use crate::rules::ids::RoomId;
use crate::rules::upgrader::UpgradeKey;
use crate::server::prelude::*;
use crate::server::town::upgrader::{JustFunded, backers_of_town, backers_of_upgrade, is_funded, paid_by};

/// How many backers a sentence names, and how many a monument has room for.
const NAMED: usize = 3;
const ENGRAVED: usize = crate::store::Ranking::HEAD;

pub(super) fn plugin(app: &mut App) {
    app.add_world_part::<FundedAt>().add_observer(proclaim).add_observer(read_roll);
}

/// The world time at which an upgrade was completed. Those from before this was kept have none.
#[derive(Serialize, Deserialize)]
pub(super) struct FundedAt(pub f64);

impl WorldPart for FundedAt {
    const NAME: &str = "funded_at";
    type Key = UpgradeKey;
}

fn names((top, others): (Vec<Standing>, u32)) -> Names {
    Names { top: top.into_iter().map(|backer| backer.name).collect(), others }
}

pub(super) fn thanks_for(world: &World, upgrade: UpgradeKey) -> Thanks {
    Thanks { upgrade, backers: names(backers_of_upgrade(world, upgrade, NAMED)) }
}

pub(super) fn is_complete(world: &World, town: RoomId) -> bool {
    let tree = world.resource::<ActiveContent>().towns.get(&town);
    tree.is_some_and(|tree| tree.upgrades.values().all(|upgrade| is_funded(world, UpgradeKey::of(town, upgrade))))
}

fn proclaim(funded: On<JustFunded>, clock: Res<Clock>, mut history: ResMut<Saved<FundedAt>>, mut commands: Commands) {
    let (upgrade, town) = (funded.0, funded.0.town);
    history.insert(upgrade, FundedAt(clock.seconds));
    commands.queue(move |world: &mut World| {
        let finale = is_complete(world, town)
            .then(|| CivicNews::TownComplete { town, backers: names(backers_of_town(world, town, NAMED)) });
        for news in [CivicNews::Funded(thanks_for(world, upgrade))].into_iter().chain(finale) {
            world.resource_mut::<Outbox>().to_everyone(None, reply::Civic { news });
        }
    });
}

fn read_roll(asked: On<Asked<request::Civic>>, players: Query<&Player>, mut commands: Commands) {
    let player = asked.player;
    let (&CivicOrder::AskRoll { town }, Ok(&Player { account, .. })) = (&asked.order, players.get(player)) else {
        return;
    };
    commands.queue(move |world: &mut World| {
        if !world.resource::<ActiveContent>().towns.contains_key(&town) {
            let refusal = Refusal::new("no-such-town", "There is no such town.");
            return world.resource_mut::<Outbox>().refuse(player, refusal);
        }
        let (top, others) = backers_of_town(world, town, ENGRAVED);
        let top = top.into_iter().map(|backer| (backer.name, backer.tint, backer.score as u64)).collect();
        let roll = Roll { town, top, others, own: paid_by(world, town, account) };
        world.resource_mut::<Outbox>().to(player, reply::Civic { news: CivicNews::Roll(roll) });
    });
}
