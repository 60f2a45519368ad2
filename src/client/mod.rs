//! The game as a player meets it. It draws what the server tells it and sends requests; it decides nothing that lasts.

mod art;
mod audio;
mod canvas;
mod effects;
mod hud;
mod input;
mod launch;
mod locale;
mod model;
mod panels;
mod scene;
mod session;
mod settings;
mod ui;
mod window;

use std::sync::Arc;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

pub(crate) use self::launch::{Destination, Host, Hosted, Launch, OpenFailure};
pub(crate) use self::model::{Here, Me};
pub(crate) use self::panels::Panel;
#[cfg(test)]
pub(crate) use self::scene::pictures_of;
pub(crate) use self::ui::{draw_with, prepare_for};
pub(crate) use self::window::{Fault, run};
use crate::content::Content;

/// Everything but the window, the pictures and the sound, so that it also runs headless. It needs a [`Launch`].
pub(crate) fn plugin(app: &mut App) {
    use ClientSystems::*;
    let content = app.world().resource::<Launch>().content.clone();
    app.insert_resource(ActiveContent(content))
        .init_state::<Screen>()
        .configure_sets(Update, (Decide, Arrange, Animate, Paint).chain())
        .add_plugins((crate::net::plugin, settings::plugin, locale::plugin, input::plugin, session::plugin))
        .add_plugins((model::plugin, scene::plugin, effects::plugin, ui::plugin, hud::plugin, panels::plugin));
    // Each system is a few microseconds of work, far less than handing it to another thread would cost.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// The order of one frame. Messages arrive before it, and the UI is drawn after it.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
enum ClientSystems {
    /// Input, timers and requests.
    Decide,
    /// The scene's entities are brought into line with the model.
    Arrange,
    Animate,
    /// Pictures become sprites.
    Paint,
}

#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    #[default]
    Title,
    Connecting,
    Playing,
}

/// The content in use: the server's while playing, and this computer's otherwise.
#[derive(Resource, Clone, Deref)]
struct ActiveContent(Arc<Content>);

/// What nearly every part of the client needs.
mod prelude {
    pub(super) use bevy::prelude::*;

    pub(super) use super::effects::{Burst, Cue};
    pub(super) use super::hud::Toast;
    pub(super) use super::input::{Action, Controls, Nav};
    pub(super) use super::locale::Locale;
    pub(super) use super::model::{Adventure, Here, Me, Roster, TownClock, Towns};
    pub(super) use super::panels::Panel;
    pub(super) use super::session::{Requests, Session};
    pub(super) use super::settings::Settings;
    pub(super) use super::{ActiveContent, ClientSystems, Screen};
    pub(super) use crate::content::say;
    pub(super) use crate::net::Told;
    pub(super) use crate::protocol::{reply, request};
}
