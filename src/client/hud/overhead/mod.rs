//! What hangs in the room itself, and so is painted in the room's own coordinates.

mod bubbles;
mod cannon;
mod fight;
mod fishing;
mod marks;
mod own_mark;
mod prompt;
mod signs;
mod tags;

use crate::client::model::Festivals;
use crate::client::scene::{BossFight, View};
use crate::client::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let back_to_front = (
        signs::paint.run_if(is_street_calm),
        tags::paint,
        fight::paint_bars,
        marks::paint.run_if(is_street_calm),
        fishing::paint,
        prompt::run.run_if(is_street_calm),
        cannon::paint,
        own_mark::paint,
        bubbles::paint,
        fight::paint_floaters,
        fight::paint_cues,
    );
    app.init_resource::<own_mark::OwnMark>().add_systems(DrawUi, back_to_front.chain().in_set(UiSystems::Room));
}

/// The street's signs and prompts would hide a giant and its warnings.
fn is_street_calm(fight: Res<BossFight>, festivals: Res<Festivals>, here: Res<Here>, locale: Res<Locale>) -> bool {
    fight.bosses.is_empty() || festivals.held_in(here.room(), &locale.content).is_none()
}

/// A box of `size` standing on `foot`, moved sideways if need be to stay in view.
fn standing(foot: Vec2, size: impl Into<(f32, f32)>, view: &View) -> Rect {
    let (width, height) = size.into();
    let x = foot.x.min(view.area.max.x - width / 2.0 - 6.0).max(view.area.min.x + width / 2.0 + 6.0);
    rect(x - width / 2.0, foot.y - height, width, height)
}

fn in_view(at: Vec2, view: &View) -> bool {
    (view.area.min.x..view.area.max.x).contains(&at.x)
}
