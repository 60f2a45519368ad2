//! The cards over what is yet to be built, and the name on the richest-player sign.

use super::{in_view, standing};
use crate::client::scene::{Avatar, Bounds, Fixture, Ghost, View};
use crate::client::ui::prelude::*;
use crate::rules::catalog::Use;

/// A ghost shows its card to a slime this near, or to anyone once it has some points.
const GHOST_NOTICE: f32 = 260.0;

pub(super) fn paint(
    mut gui: Gui,
    fixtures: Query<(&Fixture, Option<&Bounds>, Option<&Ghost>)>,
    avatar: Single<&Transform, With<Avatar>>,
    (view, here): (Res<View>, Res<Here>),
) {
    gui.show(|ui| {
        for (thing, bounds, ghost) in fixtures.iter().filter(|(thing, ..)| in_view(Vec2::X * thing.x, &view)) {
            let top = Vec2::new(thing.x, thing.y + bounds.map_or(-100.0, |bounds| bounds.min.y) * thing.scale - 8.0);
            let is_near = (avatar.translation.x - thing.x).abs() < GHOST_NOTICE;
            match (ghost, &here.richest) {
                (Some(Ghost { percent }), _) if is_near || *percent > Some(0) => {
                    paint_promise(ui, &view, top, *percent)
                }
                (None, Some(richest)) if thing.does == Some(Use::RichSign) => paint_richest(ui, &view, top, richest),
                _ => {}
            }
        }
    });
}

fn paint_promise(ui: &Ui, view: &View, foot: Vec2, percent: Option<u8>) {
    let (easel, p, words) = (Easel::over_room(ui, view), ui.palette(), ui.words());
    let title = Text::small(words.get("sign-coming"), p.ink).bold().center();
    let area = standing(
        foot,
        ((easel.measure(&title).x + 24.0).max(120.0), if percent.is_some() { 48.0 } else { 30.0 }),
        view,
    );
    easel.card(area, 12);
    easel.text(area.center().x, area.top() + 15.0, title);
    if let Some(fraction) = percent.map(|percent| f32::from(percent) / 100.0) {
        Meter::new(fraction, p.bar, 12.0).paint(
            &easel,
            rect(area.left() + 10.0, area.top() + 27.0, area.width() - 56.0, 12),
            &p,
        );
        easel.text(
            area.right() - 9.0,
            area.top() + 33.0,
            Text::small(words.percent(fraction, 0), p.title).bold().right(),
        );
    }
}

fn paint_richest(ui: &Ui, view: &View, top: Vec2, (name, points): &(String, u32)) {
    let (easel, p, words) = (Easel::over_room(ui, view), ui.palette(), ui.words());
    let lines = [
        Text::caption(words.get("sign-richest"), p.warning).bold(),
        Text::small(name, p.ink).bold(),
        Text::caption(words.number(*points), p.ink),
    ];
    let width = lines.iter().map(|line| easel.measure(line).x + 14.0).fold(96.0, f32::max);
    let area = standing(top + Vec2::Y * 108.0, (width, 54.0), view);
    easel.plate(area, 8, p.cream, p.ink);
    for (line, y) in lines.into_iter().zip([12.0, 27.0, 42.0]) {
        easel.text(area.center().x, area.top() + y, line.center());
    }
}
