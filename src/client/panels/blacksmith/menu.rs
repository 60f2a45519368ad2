//! The seven slots, and the bars above and below the forge.

use bevy_egui::egui::Align;

use super::{Phase, Smithy};
use crate::client::panels::waiting::shortfall;
use crate::client::ui::prelude::*;
use crate::rules::ids::Slot;
use crate::rules::numbers::counted;

pub(super) fn draw(mut c: Canvas, mut smithy: ResMut<Smithy>, (mine, content): (Res<Adventure>, Res<ActiveContent>)) {
    let (p, anvil, is_choosing) = (c.palette(), &mine.enhancement, smithy.phase == Phase::Menu);
    for y in [65.0, 668.0] {
        c.line(&[pos2(0.0, y), pos2(1280.0, y)], 3, p.wood);
    }
    c.sprite("hammer", pos2(30.0, 52.0), 0.95, 0.55, Color32::WHITE);
    c.text(74, 33, bold(27, p.cream), "THE BLACKSMITH");
    let balance = format!("Prestige: {} PR", grouped(mine.hero.rank.into()));
    let width = c.measure(bold(19, p.ink), &balance).x + 62.0;
    c.plate(rect(1206.0 - width, 12, width, 41), 20, p.cream, p.ink);
    c.amount(1190, 33, "prestige_gem", bold(19, p.ink), &balance);
    c.close_button(rect(1220, 14, 38, 38));
    let [attempts, successes, failures] =
        [(anvil.total_attempts, "attempt"), (anvil.total_successes, "success"), (anvil.total_failures, "failure")]
            .map(|(count, noun)| counted(count.into(), noun));
    c.text(24, 694, body(14, p.night_muted).fit(440), format!("Lifetime: {attempts}, {successes}, {failures}"));
    let hints = match smithy.phase {
        Phase::Menu => vec![
            c.nav_hint(&[Nav::Up, Nav::Down], "Select"),
            c.nav_hint(&[Nav::Left, Nav::Right], "Odds"),
            c.nav_hint(&[Nav::Cancel], "Close"),
            c.nav_hint(&[Nav::Confirm], "Enhance"),
        ],
        Phase::Result(_) => vec![(vec!["Any key".into()], "Continue")],
        Phase::Confirming | Phase::Hammering => Vec::new(),
    };
    c.hints(1070.0, 695.0, Align::Max, &hints);

    c.wooden_frame(rect(724, 94, 524, 556), 6.0, p.night);
    for (x, title) in [(750, "SLOT"), (952, "LEVEL"), (1062, "CHANCE"), (1186, "COST")] {
        c.text(x, 114, bold(12, p.night_muted), title);
    }
    for (index, slot) in Slot::ALL.into_iter().enumerate() {
        let row = rect(737, 128 + 51 * index as i32, 498, 47);
        if c.hit(row).clicked && is_choosing {
            smithy.chosen = index;
        }
        draw_row(&mut c, row, slot, index == smithy.chosen, &mine, &content);
    }
    let (action, step) = (rect(1078, 674, 178, 41), content.blacksmith.step_from(anvil.level(smithy.slot())));
    let button = match step {
        Some(step) => Button::new(format!("Enhance for {}", step.price))
            .icon("prestige_gem")
            .unless(shortfall(step.price, mine.hero.rank)),
        None => Button::new("Enhance").unless(Some("Already at its best")),
    };
    let hit = c.hit(action);
    if is_choosing && c.button_with(action, button, hit) {
        c.controls.press(Nav::Confirm);
    }
}

fn draw_row(c: &mut Canvas, row: Rect, slot: Slot, is_chosen: bool, mine: &Adventure, content: &ActiveContent) {
    let (p, y, level, table) = (c.palette(), row.center().y, mine.enhancement.level(slot), &content.blacksmith);
    let (fill, tile) =
        (if is_chosen { p.night_selected } else { p.night_row }, rect(row.left() + 6.0, row.top() + 4.0, 40, 39));
    c.plate(row, 12, fill, if is_chosen { p.button } else { fill });
    if is_chosen {
        c.chevron(pos2(row.left() - 6.0, y), vec2(1.0, 0.0), 5.0, p.button);
    }
    c.fill(tile, 9, p.epic.lerp_to_gamma(fill, 0.68));
    c.icon(&content.gear.slots[&slot].sprite, tile.shrink(3.0));
    let width = c.text(792, y - 8.0, bold(15.5, p.cream), slot.name());
    if let Some(gear) = &mine.hero.gear[slot as usize] {
        c.text(798.0 + width, y - 7.0, body(11.5, p.rarity(gear.rarity)).fit(140.0 - width), &gear.name);
    }
    let pitch = 116.0 / f32::from(table.max_level().max(1));
    for pip in 0..table.max_level() {
        c.fill(
            rect(792.0 + pitch * f32::from(pip), y + 7.0, pitch - 2.0, 7),
            3,
            if pip < level { p.level(level) } else { p.night },
        );
    }
    let Some(step) = table.step_from(level) else {
        c.text(990, y, bold(18, p.level_max).center(), format!("+{level}"));
        c.fill(rect(1144, y - 13.0, 80, 26), 13, p.level_max);
        c.text(1184, y, bold(15, p.ink).center(), "MAX");
        return;
    };
    c.text(972, y, bold(18, p.level(level)).right(), format!("+{level}"));
    c.line(&[pos2(980.0, y), pos2(994.0, y)], 2, p.night_muted);
    c.chevron(pos2(993.0, y), vec2(1.0, 0.0), 4.5, p.night_muted);
    c.text(1003, y, bold(18, p.level(level + 1)), format!("+{}", level + 1));
    let ink = if step.chance >= 70.0 {
        p.mint
    } else if step.chance >= 50.0 {
        p.button
    } else {
        p.night_warning
    };
    c.text(1062, y - 8.0, bold(15.5, ink).fit(48), format!("{}%", short(step.chance)));
    c.text(
        1152,
        y - 7.0,
        body(12, p.night_muted).right(),
        if step.chance >= 100.0 { "safe".into() } else { format!("fail -{}", step.lost.min(level)) },
    );
    c.fill(rect(1062, y + 7.0, 90, 7), 4, p.night);
    c.fill(rect(1062, y + 7.0, 0.9 * step.chance as f32, 7), 4, ink);
    c.text(
        1224,
        y,
        bold(16, if step.price > mine.hero.rank { p.close } else { p.cream }).right().fit(62),
        format!("{} PR", step.price),
    );
}
