//! The marks that bob over whoever wants a word, and over a notice board with something to hand in.

use super::in_view;
use crate::client::model::Stories;
use crate::client::scene::{Bounds, Fixture, InReach, Mover, NameTag, Resident, Speech, View};
use crate::client::ui::prelude::*;
use crate::rules::catalog::Use;
use crate::rules::script::Mark;
use crate::rules::site::Service;

/// Above a hat, and how much higher above a prompt.
const OVER_HEAD: f32 = 88.0;
const OVER_PROMPT: f32 = 48.0;
const NOTICES: Use = Use::Counter(Service::Notices);

pub(super) fn paint(
    mut gui: Gui,
    residents: Query<(&Resident, &NameTag, &Mover), Without<Speech>>,
    fixtures: Query<(&Fixture, &Bounds)>,
    (view, in_reach, stories): (Res<View>, Res<InReach>, Res<Stories>),
) {
    let residents = residents.iter().filter_map(|(resident, tag, mover)| {
        Some((resident.mark?, Use::Resident(tag.name.clone()), mover.feet() - Vec2::Y * OVER_HEAD))
    });
    let boards = fixtures.iter().filter(|(thing, _)| thing.does == Some(NOTICES) && !stories.board.ready.is_empty());
    let boards =
        boards.map(|(thing, bounds)| (Mark::Ready, NOTICES, Vec2::new(thing.x, thing.y + bounds.min.y - 26.0)));
    gui.show(|ui| {
        let easel = Easel::over_room(ui, &view);
        for (mark, does, at) in residents.chain(boards).filter(|(.., at)| in_view(*at, &view)) {
            let (sprite, size) = match mark {
                Mark::Chat => ("mark_chat", 30.0),
                Mark::Quest => ("mark_quest", 44.0),
                Mark::Ready => ("mark_ready", 38.0),
            };
            let is_prompted = in_reach.0.as_ref().is_some_and(|thing| thing.does == does);
            let bob = 4.0 * (3.2 * ui.sway_seconds() + at.x).sin();
            let y = at.y + bob - if is_prompted { OVER_PROMPT } else { 0.0 };
            easel.icon(sprite, Rect::from_center_size(pos2(at.x, y), vec2(size, size)));
        }
    });
}
