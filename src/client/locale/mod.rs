//! The player's language: the words of the interface, and the content with its names translated.

mod bakery;
mod civic;
mod hero;
mod names;
mod planner;
mod script;

use std::sync::Arc;

pub(super) use self::civic::shown_name;
pub(super) use self::hero::StatLine;
pub(super) use self::script::{Gift, is_shared};
use super::Launch;
use super::prelude::*;
use crate::content::{Content, Words};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SystemLanguages>().init_resource::<Locale>().add_systems(
        Update,
        follow_choice
            .after(ClientSystems::Decide)
            .before(ClientSystems::Arrange)
            .run_if(resource_changed::<ActiveContent>.or_else(resource_changed::<Settings>)),
    );
}

/// In order of preference. Only the real window asks the system, so that a headless client is the same everywhere.
#[derive(Resource, Default)]
pub(super) struct SystemLanguages(pub Vec<String>);

#[derive(Resource, Deref)]
pub(super) struct Locale {
    #[deref]
    words: Words,
    /// For showing. What is sent to a server goes by [`ActiveContent`].
    pub content: Arc<Content>,
    /// What the above were made from.
    source: (Arc<Content>, Vec<String>),
}

impl FromWorld for Locale {
    fn from_world(world: &mut World) -> Self {
        Self::new(
            world.resource::<ActiveContent>().0.clone(),
            wanted(world.resource(), world.resource(), world.resource()),
        )
    }
}

impl Locale {
    pub(super) fn new(content: Arc<Content>, wanted: Vec<String>) -> Self {
        let words = content.words(&wanted);
        Self { content: Arc::new(content.translated(&words)), words, source: (content, wanted) }
    }
}

/// A line of a report on mods, for the window, whose font draws a backtick as an accent on the next letter.
pub(super) fn reported(line: &str) -> String {
    crate::rules::text::plain(line).replace('`', "'")
}

fn wanted(launch: &Launch, settings: &Settings, system: &SystemLanguages) -> Vec<String> {
    launch.language.iter().chain(&settings.language).chain(&system.0).cloned().collect()
}

fn follow_choice(
    (launch, settings, system): (Res<Launch>, Res<Settings>, Res<SystemLanguages>),
    content: Res<ActiveContent>,
    mut locale: ResMut<Locale>,
) {
    let wanted = wanted(&launch, &settings, &system);
    if !Arc::ptr_eq(&locale.source.0, &content) || locale.source.1 != wanted {
        *locale = Locale::new(content.0.clone(), wanted);
    }
}
