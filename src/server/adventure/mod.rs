//! The game that our extension adds: the hero and all that it does, and the bakery.

mod activity;
mod away;
mod bakery;
mod blacksmith;
mod discovery;
mod dungeon;
mod field;
mod fight;
mod fishing;
mod growth;
mod haven;
pub(super) mod journal;
mod race;
mod sandbox;

use super::engine::login::Greeted;
use super::engine::parts::{self, Part};
use super::prelude::*;
use crate::protocol::Reply;
use crate::rules::blacksmith::Enhancement;
use crate::rules::haven::Haven;
use crate::rules::hero::Hero;
use crate::rules::journal::Journal;
use crate::store::AccountId;

pub(super) fn plugin(app: &mut App) {
    mirror::<Hero>(app, |hero| reply::HeroState { hero: hero.clone().into() }.into());
    mirror::<Enhancement>(app, |enhancement| reply::EnhancementState { enhancement: enhancement.clone() }.into());
    mirror::<Haven>(app, |haven| reply::HavenState { haven: haven.clone() }.into());
    mirror::<Journal>(app, |journal| reply::JournalState { journal: journal.clone().into() }.into());
    app.add_plugins((
        activity::plugin,
        away::plugin,
        bakery::plugin,
        blacksmith::plugin,
        fight::plugin,
        discovery::plugin,
        dungeon::plugin,
        field::plugin,
        fishing::plugin,
        growth::plugin,
        haven::plugin,
        journal::plugin,
        race::plugin,
        sandbox::plugin,
    ));
}

impl Part for Hero {
    const NAME: &str = "hero";
}

impl Part for Enhancement {
    const NAME: &str = "enhancement";
}

impl Part for Haven {
    const NAME: &str = "haven";
}

impl Part for Journal {
    const NAME: &str = "journal";
}

/// Gives each extended player this part, as it was saved or else fresh.
fn load_on_hello<T: Part + Default>(app: &mut App) {
    parts::register::<T>(app);
    app.add_observer(
        |greeted: On<Greeted>, players: Query<&Player>, accounts: Res<Accounts>, mut commands: Commands| {
            if let Ok(player) = players.get(greeted.player) {
                commands.entity(greeted.player).insert(Own(accounts[player.account].part::<T>().unwrap_or_default()));
            }
        },
    );
}

/// Loads a part, and sends it whole to its owner after any update that changes it.
fn mirror<T: Part + Default>(app: &mut App, message: fn(&T) -> Reply) {
    load_on_hello::<T>(app);
    let send = move |changed: Query<(Entity, &Own<T>), Changed<Own<T>>>, mut outbox: ResMut<Outbox>| {
        changed.iter().for_each(|(player, part)| outbox.to(player, message(part)));
    };
    app.add_systems(Update, send.in_set(ServerSystems::Report));
}

/// An account's progress at the blacksmith, from a world's records.
pub(crate) fn stored_enhancement(records: &[Record], id: AccountId) -> serde_json::Result<Enhancement> {
    let stored = records.iter().find_map(|record| match record {
        Record::Part { account, part, json } if *account == id && part == Enhancement::NAME => Some(json),
        _ => None,
    });
    stored.map_or_else(|| Ok(Enhancement::default()), |json| serde_json::from_str(json))
}
