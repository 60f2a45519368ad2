//! What a feature's plugin registers with the engine.

use bevy::ecs::system::IntoObserverSystem;

use super::login::Greeted;
use super::{dice, machines, parts, world_parts};
use crate::protocol::Reply;
use crate::server::prelude::*;

pub(in crate::server) trait ServerApp {
    /// Gives each player who says hello the component [`Own<T>`], as it was saved or else fresh.
    fn add_player_part<T: Part + Default>(&mut self) -> &mut Self;

    /// Sends a player's part to its owner after any update that changes it.
    fn report_part<T: Part>(&mut self, message: fn(&T) -> Reply) -> &mut Self;

    /// Adds the resource [`Saved<T>`], which holds the save's rows once [`Restored`] has been observed.
    fn add_world_part<T: WorldPart>(&mut self) -> &mut Self;

    /// Adds the resource [`Dice<T>`]. No two features may name the same stream.
    fn add_dice<T: Send + Sync + 'static>(&mut self, stream: u8) -> &mut Self;

    /// Spawns a machine wherever the content calls for one.
    fn add_machine<M: Machine>(&mut self) -> &mut Self;

    /// Routes a request to its machine, where `observer` handles it.
    fn add_machine_request<R: MachineRequest, Marker>(
        &mut self,
        observer: impl IntoObserverSystem<Received<R>, (), Marker>,
    ) -> &mut Self;
}

impl ServerApp for App {
    fn add_player_part<T: Part + Default>(&mut self) -> &mut Self {
        parts::register::<T>(self);
        self.add_observer(
            |greeted: On<Greeted>, players: Query<&Player>, accounts: Res<Accounts>, mut commands: Commands| {
                if let Ok(player) = players.get(greeted.player) {
                    let part = accounts[player.account].part::<T>().unwrap_or_default();
                    commands.entity(greeted.player).insert(Own(part));
                }
            },
        )
    }

    fn report_part<T: Part>(&mut self, message: fn(&T) -> Reply) -> &mut Self {
        let send = move |changed: Query<(Entity, &Own<T>), Changed<Own<T>>>, mut outbox: ResMut<Outbox>| {
            changed.iter().for_each(|(player, part)| outbox.to(player, message(part)));
        };
        self.add_systems(Update, send.in_set(ServerSystems::Report))
    }

    fn add_world_part<T: WorldPart>(&mut self) -> &mut Self {
        world_parts::register::<T>(self);
        self
    }

    fn add_dice<T: Send + Sync + 'static>(&mut self, stream: u8) -> &mut Self {
        dice::register::<T>(self, stream);
        self
    }

    fn add_machine<M: Machine>(&mut self) -> &mut Self {
        machines::register::<M>(self);
        self
    }

    fn add_machine_request<R: MachineRequest, Marker>(
        &mut self,
        observer: impl IntoObserverSystem<Received<R>, (), Marker>,
    ) -> &mut Self {
        machines::route::<R>(self);
        self.add_observer(observer)
    }
}
