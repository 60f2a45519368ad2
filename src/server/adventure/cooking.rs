//! Turns a recipe's ingredients into its dish, at a stove.

use super::script::{content, earning_room, settle, situation};
use crate::rules::cooking::Cookbook;
use crate::rules::ids::Kind;
use crate::rules::quest::Deed;
use crate::rules::site::Service;
use crate::rules::transfer::Parcel;
use crate::server::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_player_part::<Cookbook>().add_observer(|asked: On<Asked<request::Cook>>, mut commands: Commands| {
        let (player, recipe) = (asked.player, asked.recipe.clone());
        commands.queue(move |world: &mut World| {
            if let Err(refusal) = cook(world, player, recipe) {
                world.resource_mut::<Outbox>().refuse(player, refusal);
            }
        });
    });
}

impl Part for Cookbook {
    const NAME: &str = "cookbook";
}

fn cook(world: &mut World, player: Entity, id: String) -> Result<(), Refusal> {
    let content = content(world);
    if !earning_room(world, player).is_some_and(|room| content.has_counter(room, Service::Stove)) {
        return Err(Refusal::new("no-stove", "There is no stove here."));
    }
    let now = situation(world, player).filter(|now| now.known_recipes().contains(&id));
    let holdings = now.ok_or_else(|| Refusal::new("recipe-unknown", "You do not know that recipe."))?.holdings;
    let recipe = &content.recipes[&id];
    let bill = holdings.bill(&recipe.takes);
    if settle(world, player, bill, Parcel::goods(Kind::Item, recipe.makes)) {
        let is_first = world.get_mut::<Own<Cookbook>>(player).is_some_and(|mut book| book.cooked.insert(id.clone()));
        world.resource_mut::<Outbox>().to(player, reply::Cooked { recipe: id.clone(), is_first });
        world.commands().announce(player, Deed::Cooked(id));
    }
    Ok(())
}
