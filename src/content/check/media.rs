//! Songs and sounds can be played, and moving parts belong to a sprite, and sprites stand on their anchors.

use super::cursor::Cursor;
use super::relay;
use crate::content::assets::Assets;
use crate::content::files::{AssetKind, Format};
use crate::content::problem::Problem;
use crate::content::suggest;
use crate::rules::catalog::{Catalog, Rig};
use crate::rules::music::Score;

pub(super) fn check(root: Cursor, catalog: &Catalog, assets: &Assets) {
    for (id, song) in &catalog.songs {
        check_tune(root.at("songs").at(id), song.file.is_some(), song.score.as_ref());
    }
    for (id, sound) in &catalog.sounds {
        check_tune(root.at("sounds").at(id), sound.file.is_some(), sound.score.as_ref());
    }
    for (sprite, rig) in catalog.sprites.iter().take_while(|_| !root.is_flooded()) {
        check_rig(root.at("sprites").at(sprite), sprite, rig, assets);
    }
    check_corners(root, catalog, assets);
}

/// Scenery is often laid out from its corner on purpose.
fn check_corners(root: Cursor, catalog: &Catalog, assets: &Assets) {
    let layers = || catalog.scenery.values().flat_map(|scenery| &scenery.layers);
    let is_scenery = |name: &str| layers().any(|layer| layer.sprite == name || layer.by_day.as_deref() == Some(name));
    for (name, sprite) in assets.all(AssetKind::Sprite) {
        if let Some(corner) = sprite.corner.as_ref().filter(|_| !is_scenery(name)) {
            let message = format!("the sprite `{name}` hangs below its anchor, which is its top left corner");
            let hint = "format 2 stands it on its anchor; in format 1, draw it around (0, 0), as in `-30 -60 60 60`";
            root.push(Problem::warning(corner, message).with_hint(hint));
        }
    }
}

fn check_tune(at: Cursor, has_file: bool, score: Option<&Score>) {
    match score {
        _ if !at.node.is_intact() => {}
        Some(score) => score.flaws().into_iter().for_each(|it| relay(at.at("score"), &it.path, it.message, it.hint)),
        None if has_file => {}
        None => at.at("score").warn(format!("`{}` is silent", at.field), "give it a `file` or a `score`"),
    }
}

fn check_rig(at: Cursor, name: &str, rig: &Rig, assets: &Assets) {
    let Some(sprite) = assets.get(AssetKind::Sprite, name) else {
        return at.warn(format!("there is no sprite `{name}`"), suggest::hint(name, assets.names(AssetKind::Sprite)));
    };
    // A faulty SVG is empty here, and a PNG that replaces an SVG simply stands still.
    if sprite.format != Format::Svg || sprite.bytes.is_empty() {
        return;
    }
    let svg = String::from_utf8_lossy(&sprite.bytes);
    let ids = || svg.split("id=").skip(1).filter_map(|rest| rest.split(['"', '\'']).nth(1));
    for part in rig.parts.keys().filter(|part| ids().all(|id| id != *part)) {
        at.at("parts").at(part).warn(format!("the sprite `{name}` has no group `{part}`"), suggest::hint(part, ids()));
    }
}
