//! Runs fights. Monsters are entities that live in a room, and fields and expeditions decide which there are.
//!
//! A monster's health is a share from 0 to 1. Each hero who sees it has a `Foe` for it, at that hero's own stage, and
//! a blow takes the share that it would take from that foe.

mod attacks;
mod blows;
mod fighter;
mod footing;
mod monster;
mod outcome;
mod sight;
mod skills;

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;

pub(super) use self::fighter::Fighter;
pub(super) use self::footing::Footing;
pub(super) use self::monster::{Arena, Summons, Yardstick};
use self::monster::{Herds, Monster};
pub(super) use self::outcome::{Defeated, FightEnded};
use super::activity::Busy;
use super::expedition::InParty;
use super::hero::Sheet;
use crate::rules::hero::Hero;
use crate::server::engine::clock::Ticker;
use crate::server::prelude::*;
use crate::server::town::reach::Judge;

pub(super) fn plugin(app: &mut App) {
    use FightSystems::*;
    app.register_required_components::<Own<Hero>, Fighter>()
        .register_required_components::<Own<Hero>, Footing>()
        .init_resource::<Herds>()
        .add_dice::<Fighter>(1)
        .add_plugins((blows::plugin, fighter::plugin, footing::plugin, outcome::plugin, skills::plugin))
        .configure_sets(Tick, (Summon, Seek).chain().in_set(TickSystems::Tidy))
        .add_systems(Tick, (footing::step, play).chain().in_set(TickSystems::Play))
        .add_systems(Tick, fighter::seek.in_set(Seek));
}

/// After the blows of a tick.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum FightSystems {
    Summon,
    /// Heroes choose what to fight next.
    Seek,
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Combatant {
    pub entity: Entity,
    pub player: &'static Player,
    pub presence: &'static Presence,
    pub hero: &'static Own<Hero>,
    pub sheet: &'static Sheet,
    pub fighter: &'static mut Fighter,
    pub footing: &'static mut Footing,
    pub party: Option<&'static InParty>,
    pub is_busy: Has<Busy>,
}

impl CombatantReadOnlyItem<'_, '_> {
    pub fn arena(&self) -> Arena {
        Arena { room: self.presence.room, party: self.party.map(|party| party.0) }
    }

    /// An expedition is the one activity that is fought in.
    fn can_fight(&self) -> bool {
        self.fighter.is_up() && (!self.is_busy || self.party.is_some())
    }
}

/// Every monster and hero, and all that passes between them. Each file of this module adds its own methods.
#[derive(SystemParam)]
pub(super) struct Battle<'w, 's> {
    pub heroes: Query<'w, 's, Combatant>,
    monsters: Query<'w, 's, &'static mut Monster>,
    herds: ResMut<'w, Herds>,
    pub judge: Judge<'w, 's>,
    pub content: Res<'w, ActiveContent>,
    pub dice: ResMut<'w, Dice<Fighter>>,
    pub outbox: ResMut<'w, Outbox>,
    pub commands: Commands<'w, 's>,
}

impl Battle<'_, '_> {
    /// Fills `list` with every hero, so that each can be visited while the battle changes.
    pub fn list_heroes(&self, list: &mut Vec<Entity>) {
        list.clear();
        list.extend(self.heroes.iter().map(|it| it.entity));
    }
}

fn play(mut battle: Battle, ticker: Res<Ticker>, mut list: Local<Vec<Entity>>) {
    battle.list_heroes(&mut list);
    for &player in &list {
        battle.look_in_turn(player, &ticker);
        battle.recover(player);
        battle.swing(player);
        battle.tend_skills(player);
    }
    battle.herds.list(&mut list);
    for &monster in &list {
        battle.act(monster);
    }
}
