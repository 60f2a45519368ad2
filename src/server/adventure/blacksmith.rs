//! The blacksmith's anvil. An attempt is paid for and rolled at once, so no way of leaving in mid-swing can undo it.

use rand::rngs::StdRng;
use serde::Serialize;

use crate::rules::blacksmith::{Enhancement, Outcome};
use crate::rules::catalog::Catalog;
use crate::rules::hero::Hero;
use crate::rules::ids::RoomId;
use crate::server::engine::dice::take_stream;
use crate::server::prelude::*;
use crate::store::AccountId;

/// There is one anvil, which every forge and the blacksmith's key lead to, so it has a place apart from the rooms.
const SMITHY: RoomId = RoomId(0);

pub(super) fn plugin(app: &mut App) {
    app.add_player_part::<Enhancement>()
        .report_part(|enhancement: &Enhancement| reply::EnhancementState { enhancement: enhancement.clone() }.into())
        .add_machine::<Anvil>()
        .add_machine_request(strike);
}

impl Part for Enhancement {
    const NAME: &str = "enhancement";
}

#[derive(Serialize)]
struct Enhanced(Outcome);

#[derive(Component)]
pub(in crate::server) struct Anvil {
    luck: StdRng,
}

impl FromWorld for Anvil {
    fn from_world(world: &mut World) -> Self {
        Self { luck: take_stream(world, 5) }
    }
}

impl Machine for Anvil {
    fn rooms(_: &Catalog) -> impl Iterator<Item = RoomId> {
        std::iter::once(SMITHY)
    }
}

impl MachineRequest for request::Enhance {
    type Machine = Anvil;

    fn room(&self, _: RoomId) -> RoomId {
        SMITHY
    }
}

fn strike(
    asked: On<Received<request::Enhance>>,
    mut anvils: Query<&mut Anvil>,
    mut heroes: Query<(&mut Own<Hero>, &mut Own<Enhancement>)>,
    content: Res<ActiveContent>,
    (mut saves, mut outbox): (ResMut<Saves>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let player = asked.player;
    let (Ok(mut anvil), Ok((mut hero, mut enhancement))) = (anvils.get_mut(asked.machine), heroes.get_mut(player))
    else {
        return;
    };
    match enhancement.attempt(&content.blacksmith, asked.slot, &mut hero.rank, &mut anvil.luck) {
        Ok(outcome) => {
            saves.player(player);
            outbox.to(player, reply::Enhanced { outcome });
            commands.announce(player, Enhanced(outcome));
        }
        Err(refusal) => outbox.refuse(player, refusal),
    }
}

/// An account's progress at the blacksmith, from a world's records.
pub(crate) fn stored_enhancement(records: &[Record], id: AccountId) -> serde_json::Result<Enhancement> {
    let stored = records.iter().find_map(|record| match record {
        Record::Part { account, part, json } if *account == id && part == Enhancement::NAME => Some(json),
        _ => None,
    });
    stored.map_or_else(|| Ok(Enhancement::default()), |json| serde_json::from_str(json))
}
