//! The name of what a friend has caught. The player's own is on its card.

use super::{in_view, standing};
use crate::client::model::{Anglers, Phase};
use crate::client::scene::{Angler, Avatar, NameTag, View, spot};
use crate::client::ui::prelude::*;

/// From the feet to above a fish that is held up.
const OVER_CATCH: f32 = 114.0;

pub(super) fn paint(
    mut gui: Gui,
    friends: Query<(&NameTag, &Transform), (With<Angler>, Without<Avatar>)>,
    (view, anglers): (Res<View>, Res<Anglers>),
) {
    let catches = friends.iter().filter_map(|(tag, transform)| match &anglers.line(tag.pid?)?.phase {
        Phase::Caught(catch) => Some((catch, spot(transform.translation))),
        _ => None,
    });
    gui.show(|ui| {
        let (easel, p, mut placed) = (Easel::over_room(ui, &view), ui.palette(), Vec::<Rect>::new());
        for (catch, feet) in catches.filter(|(_, feet)| in_view(*feet, &view)) {
            let news = Text::small(ui.words().catch(&ui.content(), catch), p.ink).bold().center();
            let area = standing(feet - Vec2::Y * OVER_CATCH, easel.measure(&news) + vec2(20.0, 8.0), &view);
            if !placed.iter().any(|other| other.intersects(area)) {
                placed.push(area);
                easel.plate(area, 12, p.cream, p.ink);
                easel.text(area.center().x, area.center().y, news);
            }
        }
    });
}
