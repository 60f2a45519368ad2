//! The name under each slime, and its clan's under that.

use super::{in_view, standing};
use crate::client::model::{Banner, Clans};
use crate::client::scene::{Avatar, Mover, NameTag, Perch, View, spot};
use crate::client::ui::prelude::*;

pub(super) fn paint(
    mut gui: Gui,
    slimes: Query<(&NameTag, &Transform, &Mover, Has<Perch>, Has<Avatar>)>,
    (view, clans): (Res<View>, Res<Clans>),
) {
    let slimes = slimes.iter().map(|(tag, transform, mover, is_perched, is_avatar)| {
        // An angler's stays in the street, clear of the water.
        let at = spot(transform.translation);
        (tag, if is_perched { at.with_y(mover.feet().y) } else { at }, is_avatar)
    });
    // Where two tags would overlap, the player's own wins, and then other players'.
    let mut slimes: Vec<_> = slimes.collect();
    slimes.retain(|(_, at, _)| in_view(*at, &view));
    slimes.sort_by_key(|(tag, _, is_avatar)| (!is_avatar, tag.pid.is_none()));
    gui.show(|ui| {
        let (easel, p, words, mut placed) = (Easel::over_room(ui, &view), ui.palette(), ui.words(), Vec::<Rect>::new());
        for (tag, at, is_avatar) in slimes {
            let name = if tag.pid.is_some() { tag.name.clone() } else { words.resident(&tag.name) };
            let name = Text::small(name, if is_avatar { p.ink } else { p.cream }).bold().center();
            let area = standing(at + Vec2::Y * 27.0, (easel.measure(&name).x + 16.0, 20.0), &view);
            if placed.iter().any(|other| other.intersects(area)) {
                continue;
            }
            placed.push(area);
            match (is_avatar, tag.pid) {
                (true, _) => easel.plate(area, 10, p.button, p.ink),
                (_, Some(_)) => easel.fill(area, 10, p.title),
                (_, None) => easel.fill(area, 10, p.ink.gamma_multiply(0.8)),
            }
            easel.text(area.center().x, area.center().y, name);
            if let Some(Banner { name, inner, outer }) = tag.pid.and_then(|pid| clans.banner_of(pid)) {
                // Any two colours must be readable, so they go on the shield and the rim, and not on the letters.
                let name = Text::caption(name, p.cream).bold();
                let band = standing(at + Vec2::Y * 47.0, (easel.measure(&name).x + 32.0, 19.0), &view);
                let shield = Rect::from_center_size(band.left_center() + vec2(10.0, 0.0), vec2(24.0, 24.0));
                easel.plate(band, 9, p.night, color(*inner));
                easel.tinted_icon("clan_shield", shield, color(*inner));
                easel.tinted_icon("clan_shield_rim", shield, color(*outer));
                easel.text(band.left() + 24.0, band.center().y, name);
            }
        }
    });
}
