//! Building the Haven, and forging the Stormbreaker in it.

use serde::Serialize;

use crate::rules::catalog::Bonus;
use crate::rules::haven::{BuildRefusal, Haven};
use crate::rules::hero::Hero;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_player_part::<Haven>()
        .report_part(|haven: &Haven| reply::HavenState { haven: haven.clone() }.into())
        .add_observer(build)
        .add_observer(forge);
}

impl Part for Haven {
    const NAME: &str = "haven";
}

#[derive(Serialize)]
struct Built {
    room: String,
    tier: usize,
}

#[derive(Serialize)]
pub(super) struct StormbreakerForged;

fn build(
    asked: On<Asked<request::BuildHaven>>,
    mut heroes: Query<(&mut Own<Hero>, &mut Own<Haven>)>,
    content: Res<ActiveContent>,
    (mut saves, mut outbox): (ResMut<Saves>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let Ok((mut hero, mut haven)) = heroes.get_mut(asked.player) else { return };
    match haven.build(&content.haven, &asked.room, hero.balance()) {
        Ok(()) => {
            saves.player(asked.player);
            commands.announce(asked.player, Built { room: asked.room.clone(), tier: haven.tier(&asked.room) });
        }
        Err(refusal) => outbox.refuse(asked.player, refusal),
    }
}

fn forge(
    asked: On<Asked<request::ForgeStormbreaker>>,
    mut heroes: Query<(&mut Own<Hero>, &Own<Haven>)>,
    content: Res<ActiveContent>,
    (mut saves, mut outbox): (ResMut<Saves>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let (player, price) = (asked.player, content.haven.stormbreaker.price);
    let Ok((mut hero, haven)) = heroes.get_mut(player) else { return };
    if hero.stormbreaker || haven.bonuses(&content.haven).get(Bonus::Forge) <= 0.0 {
        return outbox.refuse(
            player,
            Refusal::new("stormbreaker", "The Stormbreaker is forged once, and only in the Storm Forge."),
        );
    }
    let Some(left) = hero.rank.checked_sub(price) else { return outbox.refuse(player, BuildRefusal::TooDear(price)) };
    (*hero.balance(), hero.stormbreaker) = (left, true);
    saves.player(player);
    outbox.to(player, reply::StormbreakerForged {});
    commands.announce(player, StormbreakerForged);
}
