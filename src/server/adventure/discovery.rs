//! Finding the blacksmith and the Haven.

use rand::RngExt;

use super::activity::Activity;
use crate::protocol::Secret;
use crate::rules::blacksmith::Enhancement;
use crate::rules::haven::Haven;
use crate::rules::hero::Hero;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(discover).add_systems(Tick, roll.in_set(TickSystems::Play));
}

#[derive(EntityEvent)]
pub(super) struct Found {
    #[event_target]
    pub player: Entity,
    pub secret: Secret,
}

type Seeker<'a> = (Entity, &'a Own<Hero>, &'a Activity, &'a Own<Enhancement>, &'a Own<Haven>);

fn roll(heroes: Query<Seeker>, content: Res<ActiveContent>, mut dice: ResMut<Dice>, mut commands: Commands) {
    for (player, hero, activity, enhancement, haven) in &heroes {
        for (secret, discovered, discovery) in [
            (Secret::Blacksmith, enhancement.discovered, content.blacksmith.discovery),
            (Secret::Haven, haven.discovered, content.haven.discovery),
        ] {
            let chance = discovery.chance_at(hero.rank, activity.is_busy());
            if !discovered && chance > 0.0 && dice.discovery.random_bool(chance) {
                commands.trigger(Found { player, secret });
            }
        }
    }
}

fn discover(
    found: On<Found>,
    mut heroes: Query<(&mut Own<Enhancement>, &mut Own<Haven>)>,
    mut saves: ResMut<Saves>,
    mut outbox: ResMut<Outbox>,
) {
    let Ok((mut enhancement, mut haven)) = heroes.get_mut(found.player) else { return };
    match found.secret {
        Secret::Blacksmith => enhancement.discovered = true,
        Secret::Haven => haven.discovered = true,
    }
    saves.player(found.player);
    outbox.to(found.player, reply::Discovered { secret: found.secret });
}
