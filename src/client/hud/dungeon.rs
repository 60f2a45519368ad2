//! The card that maps a dungeon run.

use crate::client::ui::prelude::*;
use crate::rules::catalog::Rgb;
use crate::rules::dungeon::{Chamber, Run};
use crate::rules::ids::RoomId;

pub(super) fn show(ui: &mut Ui, room: RoomId, run: &Run) {
    let (p, words) = (ui.palette(), ui.words());
    let (sprite, line) = if run.has_key() { ("key", "dungeon-key") } else { ("padlock", "dungeon-no-key") };
    Surface::card(ui).show(ui, |ui| {
        let key = Amount::new(sprite, Text::small(words.get(line), p.muted).bold());
        ui.pair(Text::body(words.room(&ui.content(), room), p.ink).bold(), key);
        let board = rect(0, 0, ui.available_width(), 152);
        paint_map(&Easel::picture(ui, board.size(), &words.get("dungeon-map")), board, run, ui);
    });
}

fn paint_map(easel: &Easel, board: Rect, run: &Run, ui: &Ui) {
    let p = ui.palette();
    easel.fill(board, 10, p.night);
    let known: Vec<_> = run.cells.iter().enumerate().filter(|(_, cell)| run.is_revealed(cell)).collect();
    let grid = |at: (u8, u8)| pos2(at.0.into(), at.1.into());
    let extent = Rect::from_points(&known.iter().map(|(_, cell)| grid(cell.at)).collect::<Vec<_>>());
    let pitch = ((board.size() - vec2(8.0, 8.0)) / (extent.size() + vec2(1.0, 1.0))).min_elem().min(36.0);
    let centre = |at| board.center() + (grid(at) - extent.center()) * pitch;
    for (_, cell) in known.iter().filter(|(_, cell)| cell.cleared) {
        for (_, other) in known.iter().filter(|(_, other)| other.adjoins(cell.at)) {
            easel.line(&[centre(cell.at), centre(other.at)], pitch / 7.0, p.wood);
        }
    }
    for (index, cell) in known {
        let area = Rect::from_center_size(centre(cell.at), vec2(pitch, pitch) * 0.78);
        let floor = if cell.cleared { p.wood } else { p.night_selected };
        easel.fill(area, pitch / 6.0, if index == run.here { p.button } else { floor });
        match cell.chamber {
            _ if index == run.here => {
                easel.slime(
                    area.center_bottom() - vec2(0.0, pitch / 9.0),
                    pitch / 76.0,
                    Rgb::WHITE,
                    default(),
                    default(),
                );
            }
            Chamber::Boss => easel.icon("icon_skull", area.shrink(1.5)),
            Chamber::Elite if !cell.cleared => easel.icon("key", area.shrink(1.5)),
            Chamber::Treasure => easel.icon(if cell.cleared { "chest_open" } else { "chest" }, area.shrink(1.5)),
            _ if !cell.cleared => {
                easel.text(area.center().x, area.center().y, Text::lettering(pitch * 0.5, "?", p.night_muted).center());
            }
            _ => {}
        }
    }
}
