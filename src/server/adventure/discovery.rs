//! Finding the blacksmith and the Haven.

use rand::RngExt;
use serde::Serialize;

use super::activity::Busy;
use crate::protocol::Secret;
use crate::rules::blacksmith::Enhancement;
use crate::rules::haven::Haven;
use crate::rules::hero::Hero;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_dice::<Secret>(4).add_observer(discover).add_systems(Tick, roll.in_set(TickSystems::Play));
}

#[derive(Serialize)]
pub(super) struct Discovered(pub Secret);

type Seeker<'a> = (Entity, &'a Own<Hero>, Has<Busy>, &'a Own<Enhancement>, &'a Own<Haven>);

fn roll(heroes: Query<Seeker>, content: Res<ActiveContent>, mut dice: ResMut<Dice<Secret>>, mut commands: Commands) {
    for (player, hero, is_busy, enhancement, haven) in &heroes {
        for (secret, discovered, discovery) in [
            (Secret::Blacksmith, enhancement.discovered, content.blacksmith.discovery),
            (Secret::Haven, haven.discovered, content.haven.discovery),
        ] {
            let chance = discovery.chance_at(hero.best(), is_busy);
            if !discovered && chance > 0.0 && dice.rng.random_bool(chance) {
                commands.announce(player, Discovered(secret));
            }
        }
    }
}

fn discover(
    found: On<Fact<Discovered>>,
    mut heroes: Query<(&mut Own<Enhancement>, &mut Own<Haven>)>,
    mut saves: ResMut<Saves>,
    mut outbox: ResMut<Outbox>,
) {
    let Ok((mut enhancement, mut haven)) = heroes.get_mut(found.player) else { return };
    match found.what.0 {
        Secret::Blacksmith => enhancement.discovered = true,
        Secret::Haven => haven.discovered = true,
    }
    saves.player(found.player);
    outbox.to(found.player, reply::Discovered { secret: found.what.0 });
}
