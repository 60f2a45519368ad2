//! Installs the zips and folders that are dropped on the window.

use std::path::{Path, PathBuf};

use bevy::window::FileDragAndDrop;

use super::{ModList, own_world};
use crate::client::Launch;
use crate::client::locale::reported;
use crate::client::prelude::*;
use crate::content::{Added, Welcome};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileDragAndDrop>().add_systems(Update, install.in_set(ClientSystems::Decide));
}

fn install(
    mut drops: MessageReader<FileDragAndDrop>,
    (launch, session, locale): (Res<Launch>, Option<Res<Session>>, Res<Locale>),
    (panel, screen): (Res<State<Panel>>, Res<State<Screen>>),
    mut list: ResMut<ModList>,
    mut commands: Commands,
) {
    // In play, another panel may have a use for other files.
    let takes_any = **panel == Panel::MODS || **screen == Screen::Title;
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } if takes_any || looks_like_a_mod(path_buf) => {
            Some(path_buf.clone())
        }
        _ => None,
    });
    let paths: Vec<PathBuf> = dropped.collect();
    if paths.is_empty() {
        return;
    }
    let Some(sources) = launch.sources_of(own_world(session.as_deref())) else { return };
    list.is_stale = true;
    let added = match sources.add(&paths) {
        Ok(added) => added,
        Err(cause) => {
            return commands.trigger(Toast::warning(say!(locale, "mods-not-added", cause = reported(&cause))));
        }
    };
    for Added { manifest, welcome } in added {
        let detail = match welcome {
            Welcome::Loads => locale.get("mods-added"),
            Welcome::AlreadyThere => locale.get("mods-added-before"),
            Welcome::Superseded => locale.get("mods-added-superseded"),
            Welcome::Off => locale.get("mods-added-off"),
            Welcome::Broken(cause) => say!(locale, "mods-added-broken", cause = reported(&cause)),
        };
        commands.trigger(Toast::new("icon_puzzle", format!("{:.60} {:.20}", manifest.name, manifest.version), detail));
    }
}

fn looks_like_a_mod(path: &Path) -> bool {
    path.is_dir() || path.ends_with("mod.ron") || path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"))
}
