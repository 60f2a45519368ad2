//! The Haven: a great tree that fills with rooms.

use super::waiting::shortfall;
use crate::client::ui::prelude::*;
use crate::rules::catalog::Bonus;
use crate::rules::haven::BuildRefusal;
use crate::rules::haven::HavenRoom;

const TREE: Rect = Rect { min: pos2(96.0, 108.0), max: pos2(856.0, 628.0) };
const SIDE: Rect = Rect { min: pos2(874.0, 142.0), max: pos2(1186.0, 631.0) };

pub(super) fn plugin(app: &mut App) {
    Panel::Haven.draw_with(app, draw);
}

fn draw(mut c: Canvas, (mine, content): (Res<Adventure>, Res<ActiveContent>), mut chosen: Local<usize>) {
    let (p, area, rooms) = (c.palette(), rect(78, 76, 1124, 570), &content.haven.rooms);
    c.begin_panel("The Haven", "haven_hearthstone", area);
    c.usual_hints(None);
    c.purse(area.translate(vec2(12.0, 12.0)), "prestige_gem", mine.hero.rank);
    c.icon("haven_backdrop", TREE);
    c.outline(TREE.expand(3.0), 8, 5, p.ink);
    let feet = |room: &HavenRoom| TREE.min + vec2(room.at.0, room.at.1);
    for (id, room) in rooms {
        for parent in room.parents.iter().filter_map(|parent| rooms.get(parent)) {
            let rope = if mine.haven.tier(id) > 0 { p.button } else { p.cream.gamma_multiply(0.3) };
            c.line(&[feet(parent) - vec2(0.0, 30.0), feet(room) - vec2(0.0, 8.0)], 3, rope);
        }
    }
    for (index, (id, room)) in rooms.iter().enumerate() {
        let (at, tier) = (feet(room), mine.haven.tier(id));
        if index == *chosen {
            c.start_here();
        }
        let hit = c.cell(rect(at.x - 46.0, at.y - 76.0, 92, 78));
        *chosen = if hit.clicked { index } else { *chosen };
        if hit.focused && c.controls.take_nav(Nav::Confirm) {
            c.focus_ahead(rooms.len() - index - 1);
        }
        let is_next = tier == 0 && mine.haven.price(&content.haven, id).is_ok();
        if index == *chosen {
            c.plate(rect(at.x - 50.0, at.y - 80.0, 100, 88), 16, p.cream.gamma_multiply(0.45), p.button);
        } else if tier > 0 {
            c.sprite("fx_glow", at - vec2(0.0, 34.0), 1.2, 0.0, p.button.gamma_multiply(0.5));
        }
        let tint = if tier > 0 {
            Color32::WHITE
        } else if is_next {
            p.magic.gamma_multiply(0.72)
        } else {
            p.night.gamma_multiply(0.5)
        };
        c.sprite(
            &room.sprite,
            at,
            if tier > 0 { 0.84 + 0.16 * tier as f32 / room.tiers.len() as f32 } else { 0.8 },
            0.0,
            tint,
        );
        if tier == 0 {
            c.icon(
                if is_next { "hammer" } else { "padlock" },
                Rect::from_center_size(at - vec2(0.0, 26.0), vec2(24.0, 26.0)),
            );
        }
        for pip in (0..room.tiers.len()).filter(|_| tier > 0) {
            c.dot(
                at + vec2(13.0 * (pip as f32 - (room.tiers.len() - 1) as f32 / 2.0), -1.0),
                5.5,
                if pip < tier { p.button } else { p.night_row },
                p.ink,
            );
        }
    }
    c.inset(SIDE);
    if let Some((id, room)) = rooms.get_index(*chosen) {
        draw_room(&mut c, id, room, &mine, &content);
    }
}

fn draw_room(c: &mut Canvas, id: &str, room: &HavenRoom, mine: &Adventure, content: &ActiveContent) {
    let (p, tier, x, action) = (c.palette(), mine.haven.tier(id), SIDE.center().x, rect(892, 562, 276, 54));
    c.icon(&room.sprite, rect(x - 80.0, 156, 160, 134));
    c.text(x, 312, bold(23, p.ink).center().fit(280), &room.name);
    for (index, (price, amount)) in room.tiers.iter().enumerate().skip(tier.saturating_sub(2)).take(3) {
        let row = rect(890, 340.0 + 50.0 * (index - tier.saturating_sub(2)) as f32, 280, 44);
        c.row(row, if index < tier { Row::Complete } else { Row::Plain }, false);
        c.text(row.left() + 12.0, row.center().y, bold(14.5, p.ink).fit(200), room.bonus.describe(*amount));
        if index < tier {
            c.icon("tick", rect(row.right() - 36.0, row.top() + 9.0, 26, 26));
        } else {
            c.amount(row.right() - 12.0, row.center().y, "prestige_gem", bold(16, p.ink), &price.to_string());
        }
    }
    c.text(
        x,
        524,
        body(13, p.muted).center().wrap(276, 3),
        "Rooms last for good. Spending ranks lowers your rank, but low ranks come back quickly.",
    );
    let (blade, rank) = (&content.haven.stormbreaker, mine.hero.rank);
    let button = match mine.haven.price(&content.haven, id) {
        Err(BuildRefusal::Finished) if room.bonus == Bonus::Forge => {
            c.icon(&blade.sprite, rect(x - 44.0, 394, 88, 88));
            let forge = Button::new(format!("Forge it for {}", blade.price)).icon("prestige_gem");
            if c.button(
                action,
                forge
                    .unless(mine.hero.stormbreaker.then_some("The Stormbreaker is yours"))
                    .unless(shortfall(blade.price, rank)),
            ) {
                c.requests.ask(request::ForgeStormbreaker {});
            }
            return;
        }
        Ok(price) => Button::new(format!("{} for {price}", if tier == 0 { "Build" } else { "Improve" }))
            .icon("prestige_gem")
            .unless(shortfall(price, rank)),
        Err(refusal) => Button::new("Build").unless(Some(refusal.to_string())),
    };
    if c.button(action, button) {
        c.requests.ask(request::BuildHaven { room: id.to_owned() });
        c.commands.trigger(Burst::on_screen("confetti", TREE.left() + room.at.0, TREE.top() + room.at.1 - 30.0));
        c.cue("complete");
    }
}
