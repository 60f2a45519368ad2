//! The game that our extension adds: the hero and all that it does, and the bakery.

mod activity;
mod away;
mod bakery;
pub(super) mod blacksmith;
mod calling;
mod civic;
mod cooking;
mod deeds;
mod discovery;
mod expedition;
mod festival;
mod field;
mod fight;
mod fishing;
mod harvest;
mod haven;
mod hero;
pub(super) mod inspection;
mod journal;
mod loot;
mod quests;
mod race;
mod requests;
mod sandbox;
mod script;
mod talk;
mod travel;
mod whereabouts;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        activity::plugin,
        away::plugin,
        bakery::plugin,
        blacksmith::plugin,
        fight::plugin,
        discovery::plugin,
        expedition::plugin,
        field::plugin,
        fishing::plugin,
        hero::plugin,
        haven::plugin,
        journal::plugin,
        race::plugin,
        sandbox::plugin,
    ))
    .add_plugins((
        calling::plugin,
        loot::plugin,
        script::plugin,
        deeds::plugin,
        quests::plugin,
        talk::plugin,
        requests::plugin,
        cooking::plugin,
        festival::plugin,
        civic::plugin,
        harvest::plugin,
        travel::plugin,
        whereabouts::plugin,
    ));
}
