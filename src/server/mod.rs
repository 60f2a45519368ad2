//! The one authority: a headless Bevy app that decides everything that lasts.
//!
//! `engine` carries requests in and replies out, `hosting` is what a host can do, `town` is what SO2 has, and `adventure` is what our extension adds.

mod adventure;
mod engine;
mod hosting;
mod runner;
mod town;

use std::sync::Arc;

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

pub(crate) use self::adventure::blacksmith::stored_enhancement;
#[cfg(test)]
pub(crate) use self::engine::clock_watch::{PROBATION, Reading};
#[cfg(test)]
pub(crate) use self::engine::facts::Witness;
pub(crate) use self::engine::identity::{stored_owner, stored_owner_key};
pub(crate) use self::engine::loading::check_save;
pub(crate) use self::engine::passwords::hash_password;
pub(crate) use self::engine::used_mods::stored_mods;
pub(crate) use self::hosting::orders::{Answer, OnlinePlayer, stored_answer};
pub(crate) use self::runner::{Server, ServerError, Setup};
use crate::content::Content;
use crate::net::Limits;

/// The order of one update.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
enum ServerSystems {
    Receive,
    /// Runs [`Tick`] once for every 100 ms that has passed.
    Simulate,
    Report,
    /// Commits, and then sends.
    Persist,
}

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
struct Tick;

/// The order of one tick.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
enum TickSystems {
    Prepare,
    Play,
    Tidy,
}

#[derive(Resource, Clone, Deref)]
struct ActiveContent(Arc<Content>);

/// How this server was started.
#[derive(Resource, Debug, Clone)]
pub(crate) struct Policy {
    pub world_name: String,
    /// Whether a new account needs an allowed name or an invitation.
    pub private: bool,
    pub sandbox: bool,
    pub starting_points: u32,
    pub rate_limits: bool,
    pub max_connections: u16,
    pub seed: Option<u64>,
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            world_name: String::new(),
            private: false,
            sandbox: false,
            starting_points: 0,
            rate_limits: true,
            max_connections: Limits::default().connections,
            seed: None,
        }
    }
}

fn plugin(app: &mut App) {
    for label in [Update.intern(), Tick.intern()] {
        // An update is a few microseconds of work, far less than handing it to other threads would cost.
        app.init_schedule(label).edit_schedule(label, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });
    }
    use {ServerSystems::*, TickSystems::*};
    app.configure_sets(Update, (Receive, Simulate, Report, Persist).chain())
        .configure_sets(Tick, (Prepare, Play, Tidy).chain())
        .add_plugins((engine::plugin, hosting::plugin, town::plugin, adventure::plugin));
}

/// What nearly every feature needs.
mod prelude {
    pub(super) use bevy::prelude::*;

    pub(super) use super::engine::accounts::{Accounts, Player};
    pub(super) use super::engine::clock::Clock;
    pub(super) use super::engine::dice::Dice;
    pub(super) use super::engine::facts::{Announce, Fact};
    pub(super) use super::engine::inbox::Asked;
    pub(super) use super::engine::machines::{Machine, MachineRequest, Machines, Received};
    pub(super) use super::engine::mods::ContentLoaded;
    pub(super) use super::engine::outbox::Outbox;
    pub(super) use super::engine::parts::{Own, Part, Purse};
    pub(super) use super::engine::persist::{Restored, Saves};
    pub(super) use super::engine::registry::ServerApp;
    pub(super) use super::engine::transfer::Transfers;
    pub(super) use super::engine::world_parts::{Saved, WorldPart};
    pub(super) use super::town::presence::{Entered, Presence, arrival};
    pub(super) use super::{ActiveContent, Policy, ServerSystems, Tick, TickSystems};
    pub(super) use crate::protocol::{reply, request};
    pub(super) use crate::rules::refusal::Refusal;
    pub(super) use crate::store::Record;
}
