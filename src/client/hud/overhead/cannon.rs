//! The powder in a cannon, and its keys for the slime inside.

use super::standing;
use crate::client::scene::{Avatar, Cannon, InCannon, View};
use crate::client::ui::prelude::*;

pub(super) fn paint(mut gui: Gui, cannons: Query<&Cannon>, inside: Query<&InCannon, With<Avatar>>, view: Res<View>) {
    gui.show(|ui| {
        let (easel, p) = (Easel::over_room(ui, &view), ui.palette());
        for cannon in cannons.iter().filter(|cannon| cannon.power > 0.0) {
            let area = standing(cannon.pivot - Vec2::Y * 130.0, (110.0, 16.0), &view);
            Meter::new(cannon.power / 100.0, p.close, 16.0).paint(&easel, area, &p);
        }
        if let Some(cannon) = cannons.iter_many(inside.iter().map(|it| it.0)).next() {
            let (words, kit) = (ui.words(), ui.kit());
            let [left, right, hop, action] =
                [Action::Left, Action::Right, Action::Hop, Action::Use].map(|it| words.key(kit.key_for(it)));
            let keys =
                Text::body(say!(words, "cannon-keys", left = left, right = right, hop = hop, action = action), p.ink)
                    .bold()
                    .center()
                    .wrap_at(260);
            let area = standing(cannon.pivot - Vec2::Y * 160.0, easel.measure(&keys) + vec2(28.0, 18.0), &view);
            easel.card(area, 16);
            easel.text(area.center().x, area.center().y, keys);
        }
    });
}
