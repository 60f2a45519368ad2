//! The card of an expedition: the dungeon's map or the Spire's floor, the boons held, and the way out.

use crate::client::ui::prelude::*;
use crate::protocol::HallView;
use crate::rules::catalog::Rgb;
use crate::rules::dungeon::{Chamber, Run};
use crate::rules::expedition::{Sign, Venture};
use crate::rules::ids::RoomId;

const BOONS_IN_A_ROW: usize = 7;

#[derive(Debug, PartialEq)]
pub(super) enum HallAction {
    ExploreByItself(bool),
    Leave,
    SeeBoons,
}

pub(super) fn show_hall(ui: &mut Ui, room: RoomId, hall: &HallView, run: Option<&Run>) -> Option<HallAction> {
    let (p, words, mut action) = (ui.palette(), ui.words(), None);
    Surface::card(ui).show(ui, |ui| {
        ui.gaps(6.0);
        match (hall.venture, run) {
            (Venture::Spire, _) => show_floor(ui, hall.level),
            (Venture::Dungeon, Some(run)) => show_run(ui, room, run),
            (Venture::Dungeon, None) => {}
        }
        show_boons(ui, &hall.boons);
        let choose = Button::new(words.get("boon-waiting")).icon("sign_elite").height(34.0).for_pointer_only();
        if !hall.offer.is_empty() && choose.pressed(ui) {
            action = Some(HallAction::SeeBoons);
        }
        if hall.stake > 0 {
            let line = if hall.doors.contains(&Sign::Deeper) { "hall-stake-deeper" } else { "hall-stake" };
            ui.add(Amount::new("coin", Text::small(say!(words, line, amount = hall.stake), p.warning).bold()));
        }
        if Toggle::new(words.get("hall-by-itself"), hall.by_itself).flipped(ui) {
            action = Some(HallAction::ExploreByItself(!hall.by_itself));
        }
        let (sprite, level) = match hall.venture {
            Venture::Dungeon => ("sign_deeper", say!(words, "hall-depth", level = hall.level)),
            Venture::Spire => ("sign_up", say!(words, "spire-floor", floor = hall.level)),
        };
        ui.line(28.0, |ui| {
            ui.line_end(|ui| {
                if Button::new(words.get("hall-leave")).face(p.parchment).height(28.0).for_pointer_only().pressed(ui) {
                    action = Some(HallAction::Leave);
                }
                ui.column(|ui| ui.add(Amount::new(sprite, Text::strong(level, p.title))));
            });
        });
    });
    action
}

fn show_floor(ui: &mut Ui, floor: u32) {
    let (p, content) = (ui.palette(), ui.content());
    ui.add(Text::body(&content.spire.name, p.ink).bold());
    if let Some(twist) = content.spire.twist(floor) {
        Surface::plain(ui, p.night).rounded(10.0).padding(9.0, 6.0).show(ui, |ui| {
            ui.gaps(2.0);
            ui.add(Amount::new("sign_boss", Text::body(&twist.name, p.button).bold()));
            ui.add(Text::small(&twist.about, p.cream));
        });
    }
}

fn show_boons(ui: &mut Ui, held: &[String]) {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    // Each is shown once however often it was taken, so that a long run cannot push the card off the screen.
    let boons = content.delving.boons.iter().map(|(id, boon)| (boon, held.iter().filter(|it| *it == id).count()));
    ui.grid(BOONS_IN_A_ROW, boons.filter(|(_, count)| *count > 0), |ui, (boon, count)| {
        let about = say!(words, "boon-held", name = boon.name.as_str(), effect = words.talent(boon));
        let area =
            Button::picture(&boon.sprite, about, 31.0).face(p.parchment).for_pointer_only().show(ui).response.rect;
        if count > 1 {
            let count = Text::caption(count.to_string(), p.cream).bold().center().halo(2, p.ink);
            Easel::new(ui).text(area.right() - 4.0, area.bottom() - 6.0, count);
        }
    });
}

pub(super) fn show_run(ui: &mut Ui, room: RoomId, run: &Run) {
    let (p, words) = (ui.palette(), ui.words());
    let (sprite, line) = if run.has_key() { ("key", "dungeon-key") } else { ("padlock", "dungeon-no-key") };
    let key = Amount::new(sprite, Text::small(words.get(line), p.muted).bold());
    ui.pair(Text::body(words.room(&ui.content(), room), p.ink).bold(), key);
    let board = rect(0, 0, ui.available_width(), 124);
    paint_map(&Easel::picture(ui, board.size(), &words.get("dungeon-map")), board, run, ui);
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
        match cell.sign() {
            _ if index == run.here => {
                easel.slime(
                    area.center_bottom() - vec2(0.0, pitch / 9.0),
                    pitch / 76.0,
                    Rgb::WHITE,
                    default(),
                    default(),
                );
            }
            Sign::Boss => easel.icon("icon_skull", area.shrink(1.5)),
            Sign::Elite if !cell.cleared => {
                easel.icon(if cell.chamber == Chamber::Elite { "key" } else { "sign_elite" }, area.shrink(1.5));
            }
            Sign::Rest if !cell.cleared => easel.icon("sign_rest", area.shrink(1.5)),
            Sign::Treasure => easel.icon(if cell.cleared { "chest_open" } else { "chest" }, area.shrink(1.5)),
            _ if !cell.cleared => {
                easel.text(area.center().x, area.center().y, Text::lettering(pitch * 0.5, "?", p.night_muted).center());
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::ui::testing::Bench;

    #[test]
    fn a_floor_of_the_spire_shows_its_twist_its_boons_and_its_controls() {
        let hall = HallView {
            venture: Venture::Spire,
            number: 4,
            level: 5,
            sign: None,
            doors: Vec::new(),
            by_itself: false,
            boons: vec!["chilli".into()],
            offer: vec!["espresso".into()],
            stake: 0,
        };
        let mut bench = Bench::new("en", |ui| show_hall(ui, RoomId(0), &hall, None));
        assert!(bench.has("Floor 5") && bench.has("Retinue") && bench.has("Chilli Heart: +25% damage"));
        assert_eq!(bench.click("Choose a boon"), Some(HallAction::SeeBoons));
        assert_eq!(bench.click("Explore by itself"), Some(HallAction::ExploreByItself(true)));
        assert_eq!(bench.click("Leave"), Some(HallAction::Leave));
    }
}
