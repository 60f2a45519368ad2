//! Health plates, and the numbers that rise from a hit or a find.

use super::standing;
use crate::client::effects::Floater;
use crate::client::scene::{Arena, Avatar, Bounds, Opponent, View, spot};
use crate::client::ui::prelude::*;
use crate::rules::catalog::Tier;

pub(super) fn paint_plates(
    mut gui: Gui,
    avatar: Single<&Transform, With<Avatar>>,
    opponents: Query<(&Opponent, &Transform, Option<&Bounds>)>,
    (arena, view, me): (Res<Arena>, Res<View>, Res<Me>),
) {
    let Some(fight) = &arena.fight else { return };
    gui.show(|ui| {
        let (easel, p, words, content) = (Easel::over_room(ui, &view), ui.palette(), ui.words(), ui.content());
        let hero = spot(avatar.translation) - Vec2::Y * 130.0;
        let mut plates = vec![(hero, me.name.clone(), p.button, p.mint, (fight.hero_health, fight.hero_full_health))];
        for (opponent, transform, bounds) in opponents.iter().filter(|(opponent, ..)| opponent.leaving.is_none()) {
            let name = content.monsters.get(&fight.foe.monster).map(|monster| monster.name.clone()).unwrap_or_default();
            let name = if fight.foe.tier == Tier::AreaBoss { say!(words, "fight-big", monster = name) } else { name };
            let foot = Vec2::new(transform.translation.x, opponent.overhead(bounds));
            plates.push((foot, name, p.cream, p.foe, (fight.foe_health, fight.foe.health)));
        }
        for ((foot, name, ink, fill, (health, full)), trail) in plates.into_iter().zip(arena.trails) {
            let figures = format!("{} / {}", words.short(health as f64), words.short(full as f64));
            let figures = Text::caption(figures, p.cream).bold().right();
            let name = Text::caption(name, ink).bold().wrap_at((150.0 - easel.measure(&figures).x).max(80.0));
            let size = vec2(easel.measure(&name).x + easel.measure(&figures).x + 20.0, easel.measure(&name).y + 24.0);
            let area = standing(foot, size.max(vec2(160.0, 0.0)), &view);
            let bar = rect(area.left() + 7.0, area.bottom() - 18.0, area.width() - 14.0, 12);
            let y = (area.top() + bar.top()) / 2.0 + 1.0;
            easel.fill(area, 11, p.night.gamma_multiply(0.88));
            easel.text(bar.right(), y, figures);
            easel.text(bar.left(), y, name);
            Meter::new(health as f32 / full as f32, fill, 12.0)
                .ahead(trail, p.foe_trail)
                .on_dark(p.night_selected)
                .paint(&easel, bar, &p);
        }
    });
}

pub(super) fn paint_floaters(mut gui: Gui, floaters: Query<&Floater>, view: Res<View>) {
    gui.show(|ui| {
        let (easel, p) = (Easel::over_room(ui, &view), ui.palette());
        for floater in &floaters {
            let at = pos2(floater.at.x, floater.at.y - 28.0 * (1.0 - (1.0 - floater.age).powi(3)));
            let easel = easel.faded(4.0 * (1.0 - floater.age));
            if floater.crit {
                easel.sprite("fx_crit", at, 1.1, 0.0, Color32::WHITE);
                easel.text(
                    at.x,
                    at.y - 21.0,
                    Text::lettering(15, ui.words().get("fight-crit"), p.white).center().halo(2, p.ink),
                );
            }
            let text = Text::lettering(if floater.crit { 30 } else { 21 }, &floater.text, color(floater.color));
            easel.text(at.x, at.y + if floater.crit { 6.0 } else { 0.0 }, text.center().halo(2.5, p.ink));
        }
    });
}
