//! Runs the small language: `situation` answers conditions, `perform` runs effects, and `review` keeps each player up
//! to date with what its conditions come to.
//!
//! Any of them may touch any part of a player, so they work on the whole `World`, from queued commands.

mod perform;
mod review;
mod situation;

use serde::{Deserialize, Serialize};

pub(super) use self::perform::{Perform, perform, settle};
pub(super) use self::review::{Reviewed, Stale, review, tell_if_new};
pub(super) use self::situation::{holds, situation};
use super::fight::Defeated;
use crate::rules::catalog::Use;
use crate::rules::ids::RoomId;
use crate::rules::quest::Deed;
use crate::rules::script::Memory;
use crate::server::prelude::*;
use crate::server::town::items::Used;
use crate::server::town::reach::Judge;
use crate::server::town::unlockable;

pub(super) fn plugin(app: &mut App) {
    app.add_player_part::<Memory>()
        .add_world_part::<TownFlag>()
        .add_dice::<Memory>(14)
        .init_resource::<FestivalOn>()
        .add_plugins(review::plugin)
        .add_observer(run_item)
        .add_observer(run_drops)
        .add_observer(|asked: On<Asked<request::UseThing>>, mut commands: Commands| {
            let (player, thing) = (asked.player, asked.thing.clone());
            commands.queue(move |world: &mut World| _ = run_thing(world, player, thing));
        });
}

impl Part for Memory {
    const NAME: &str = "memory";
}

/// A flag is set if it has a row.
#[derive(Serialize, Deserialize)]
struct TownFlag {}

impl WorldPart for TownFlag {
    const NAME: &str = "flags";
    type Key = String;
}

/// The id of the festival that is on, for conditions to ask about.
#[derive(Resource, Default)]
pub(super) struct FestivalOn(pub Option<String>);

pub(super) fn content(world: &World) -> ActiveContent {
    world.resource::<ActiveContent>().clone()
}

/// A player's room, if it may earn there.
pub(super) fn earning_room(world: &mut World, player: Entity) -> Option<RoomId> {
    let may_earn = world.run_system_cached_with(|In(player), judge: Judge| judge.may_earn(player), player).ok()?;
    world.get::<Presence>(player).filter(|_| may_earn).map(|presence| presence.room)
}

fn run_item(used: On<Fact<Used>>, content: Res<ActiveContent>, mut commands: Commands) {
    if let Some(goods) = content.items.get(&used.item).filter(|goods| !goods.effects.is_empty()) {
        let (player, item, effects) = (used.player, used.item, goods.effects.clone());
        commands.queue(move |world: &mut World| perform::perform_for_item(world, player, &effects, item));
    }
}

fn run_drops(defeated: On<Fact<Defeated>>, content: Res<ActiveContent>, mut commands: Commands) {
    if let Some(monster) = content.monsters.get(&defeated.monster).filter(|monster| !monster.drops.is_empty()) {
        commands.perform(defeated.player, monster.drops.clone());
    }
}

fn run_thing(world: &mut World, player: Entity, id: String) -> Option<()> {
    let (room, content) = (earning_room(world, player)?, content(world));
    let thing = content.rooms.get(&room)?.things.get(&id)?;
    let is_plaything = matches!(thing.does, None | Some(Use::Admire { .. })) && !thing.effects.is_empty();
    let is_built = thing.object.is_none_or(|object| unlockable::is_revealed(world, room, object));
    (is_plaything && is_built && holds(world, player, &thing.when)).then(|| {
        perform(world, player, &thing.effects);
        world.commands().announce(player, Deed::Played(id));
    })
}
