//! The blacksmith's anvil. An attempt is paid for and rolled at once, so no way of leaving in mid-swing can undo it.

use rand::rngs::StdRng;
use serde::Serialize;

use super::fight::Defeated;
use crate::rules::blacksmith::{EnhanceRefusal, Enhancement, Favour, Forge, Outcome};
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
        .add_player_part::<Forge>()
        .report_part(|forge: &Forge| reply::ForgeState { forge: forge.clone() }.into())
        .add_machine::<Anvil>()
        .add_machine_request(strike)
        .add_machine_request(strike_surely)
        .add_observer(recover_nails)
        .add_systems(Tick, review_favours.in_set(TickSystems::Tidy));
}

impl Part for Enhancement {
    const NAME: &str = "enhancement";
}

impl Part for Forge {
    const NAME: &str = "forge";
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

impl MachineRequest for request::SureStrike {
    type Machine = Anvil;

    fn room(&self, _: RoomId) -> RoomId {
        SMITHY
    }
}

type Customer<'a> = (&'a mut Own<Hero>, &'a mut Own<Enhancement>, &'a mut Own<Forge>);

fn strike(
    asked: On<Received<request::Enhance>>,
    mut anvils: Query<&mut Anvil>,
    mut customers: Query<Customer>,
    content: Res<ActiveContent>,
    (mut saves, mut outbox): (ResMut<Saves>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let Ok(mut anvil) = anvils.get_mut(asked.machine) else { return };
    let Ok((mut hero, mut enhancement, mut forge)) = customers.get_mut(asked.player) else { return };
    let struck = forge.strike(&mut enhancement, &content.blacksmith, asked.slot, hero.balance(), &mut anvil.luck);
    answer(asked.player, struck, &mut saves, &mut outbox, &mut commands);
}

fn strike_surely(
    asked: On<Received<request::SureStrike>>,
    mut customers: Query<Customer>,
    content: Res<ActiveContent>,
    (mut saves, mut outbox): (ResMut<Saves>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let Ok((mut hero, mut enhancement, mut forge)) = customers.get_mut(asked.player) else { return };
    let struck = forge.sure_strike(&mut enhancement, &content.blacksmith, asked.slot, hero.balance());
    answer(asked.player, struck, &mut saves, &mut outbox, &mut commands);
}

/// The level, the price and the heat are committed together.
fn answer(
    player: Entity,
    struck: Result<Outcome, EnhanceRefusal>,
    saves: &mut Saves,
    outbox: &mut Outbox,
    commands: &mut Commands,
) {
    match struck {
        Ok(outcome) => {
            saves.player(player);
            outbox.to(player, reply::Enhanced { outcome });
            commands.announce(player, Enhanced(outcome));
        }
        Err(refusal) => outbox.refuse(player, refusal),
    }
}

fn review_favours(mut heroes: Query<(&Own<Hero>, &Own<Enhancement>, &mut Own<Forge>)>, content: Res<ActiveContent>) {
    for (hero, enhancement, mut forge) in &mut heroes {
        let favour = forge.favour.reviewed(content.blacksmith.favour, hero.level, enhancement);
        // Every write is sent and saved.
        if favour != forge.favour {
            forge.favour = favour;
        }
    }
}

fn recover_nails(victory: On<Fact<Defeated>>, mut forges: Query<&mut Own<Forge>>, mut saves: ResMut<Saves>) {
    let Ok(mut forge) = forges.get_mut(victory.player) else { return };
    let favour = forge.favour.after_victory();
    if favour != forge.favour {
        forge.favour = favour;
        if favour == Favour::Owed {
            saves.player(victory.player);
        }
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
