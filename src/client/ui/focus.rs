//! Moving among a panel's widgets with the arrows or a gamepad.

use bevy_egui::egui::{Id, Rect, Vec2};

use super::canvas::{Canvas, Hit};
use crate::client::prelude::*;

/// How much worse a widget is for lying off to the side of the way pressed.
const SIDEWAYS_COST: f32 = 3.0;

#[derive(Resource, Default)]
pub(super) struct Focus {
    /// The panel that has the focus, and when it got it.
    pub owner: Option<(Id, f32)>,
    pub is_listing: bool,
    /// The text field that last had it.
    pub editing: Option<Id>,
    /// None on a panel's first frame, until a widget claims it.
    index: Option<usize>,
    stops: Vec<Stop>,
    /// Whether the keys moved it at the end of the last frame.
    has_moved: bool,
    was_claimed: bool,
}

struct Stop {
    area: Rect,
    /// False for a row that is not the chosen one: coming back to a list must not change the choice.
    from_the_side: bool,
}

impl Canvas<'_, '_> {
    /// Gives the keys to what is being drawn.
    pub fn claim_focus(&mut self) {
        let (id, now) = (self.pass.ids.0, self.time.elapsed_secs());
        if self.focus.owner.is_none_or(|(owner, _)| owner != id) {
            *self.focus = Focus { owner: Some((id, now)), ..default() };
        }
        (self.focus.is_listing, self.focus.was_claimed) = (true, true);
        self.focus.stops.clear();
    }

    /// For how long the panel that has the keys has had them.
    pub fn seconds_open(&self) -> f32 {
        self.focus.owner.map_or(0.0, |(_, since)| self.time.elapsed_secs() - since)
    }

    /// Makes the next widget the one that a panel opens on, rather than its first.
    pub fn start_here(&mut self) {
        let next = self.focus.stops.len();
        self.focus.index.get_or_insert(next);
    }

    /// Moves the focus to the next widget.
    pub fn focus_here(&mut self) {
        self.focus_ahead(0);
    }

    /// Something to click, or to move to and confirm.
    pub fn stop(&mut self, area: Rect) -> Hit {
        let hit = self.list_stop(area, true);
        Hit { clicked: hit.clicked || (hit.focused && self.controls.take_nav(Nav::Confirm)), ..hit }
    }

    /// A row that is chosen by clicking it or by moving on to it, either of which counts as `clicked`.
    pub fn choice(&mut self, area: Rect, is_chosen: bool) -> Hit {
        let hit = self.list_stop(area, is_chosen);
        Hit { clicked: hit.clicked || (hit.focused && self.focus.has_moved), ..hit }
    }

    /// Like [`Self::choice`], in a grid or on a map, where the neighbours lie to the sides too.
    pub fn cell(&mut self, area: Rect) -> Hit {
        self.choice(area, true)
    }

    /// Moves the focus past the next `skipped` widgets.
    pub fn focus_ahead(&mut self, skipped: usize) {
        self.focus.index = Some(self.focus.stops.len() + skipped);
    }

    pub(super) fn list_stop(&mut self, area: Rect, from_the_side: bool) -> Hit {
        let (hit, index) = (self.hit(area), self.focus.stops.len());
        if !self.focus.is_listing {
            return hit;
        }
        self.focus.stops.push(Stop { area, from_the_side });
        if hit.pressed || hit.clicked {
            self.focus.index = Some(index);
        }
        Hit { focused: self.focus.index == Some(index), ..hit }
    }
}

pub(super) fn navigate(focus: ResMut<Focus>, mut controls: ResMut<Controls>, mut cues: MessageWriter<Cue>) {
    let focus = focus.into_inner();
    if !std::mem::take(&mut focus.was_claimed) {
        return *focus = Focus::default();
    }
    let mut index = focus.index.unwrap_or(0).min(focus.stops.len().saturating_sub(1));
    let before = index;
    for (nav, way) in [(Nav::Up, Vec2::UP), (Nav::Down, Vec2::DOWN), (Nav::Left, Vec2::LEFT), (Nav::Right, Vec2::RIGHT)]
    {
        while controls.take_nav(nav) {
            index = nearest(&focus.stops, index, way).unwrap_or(index);
        }
    }
    (focus.index, focus.has_moved) = (Some(index).filter(|_| !focus.stops.is_empty()), index != before);
    cues.write_batch(focus.has_moved.then_some(Cue("click")));
}

fn nearest(stops: &[Stop], from: usize, way: Vec2) -> Option<usize> {
    let (start, is_sideways) = (stops.get(from)?.area, way.x != 0.0);
    let costs =
        stops.iter().enumerate().filter(|(_, stop)| stop.from_the_side || !is_sideways).filter_map(|(index, stop)| {
            let between = stop.area.center() - start.center();
            let gap = between.abs() - (stop.area.size() + start.size()) / 2.0;
            let (along, across) = if is_sideways { (gap.x, gap.y) } else { (gap.y, gap.x) };
            // Anything in line comes before anything that is not.
            let detour = if across < 0.0 { 0.0 } else { 1000.0 + SIDEWAYS_COST * across };
            (between.dot(way) > 0.0 && along > -4.0)
                .then(|| (index, along + detour + between.dot(way.rot90()).abs() / 20.0))
        });
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}
