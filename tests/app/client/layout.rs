//! Every panel, at every size.

use bevy_egui::egui::FontId;

use super::*;

const WINDOWS: [(f32, f32); 4] = [(960.0, 540.0), (1024.0, 768.0), (1920.0, 1080.0), (3440.0, 1440.0)];

impl Seat {
    fn resize(&mut self, (width, height): (f32, f32)) {
        let world = self.pip.app().world_mut();
        world.query::<&mut Window>().single_mut(world).unwrap().resolution.set(width, height);
        self.wait(0.2);
    }

    fn show(&mut self, panel: Panel) {
        self.pip.app().world_mut().resource_mut::<Launch>().panel = Some(panel);
        self.wait(0.9);
        assert_eq!(self.panel(), panel);
    }

    #[track_caller]
    fn assert_legible(&self, what: &str) {
        let clipped: Vec<_> = self.pip.drawn.iter().filter(|label| label.is_clipped).map(|label| &label.text).collect();
        assert!(clipped.is_empty() && self.pip.drawn.len() > 3, "{what}: {clipped:?}");
        let letters = self.pip.texts().concat().replace('\n', "");
        let is_missing = |letter: &char| {
            let glyph = |letter: char| {
                self.pip.egui.fonts_mut(|fonts| fonts.layout_no_wrap(letter.into(), FontId::default(), default()))
            };
            !letter.is_ascii()
                && glyph(*letter).rows[0].glyphs[0].uv_rect == glyph('\u{10FFFF}').rows[0].glyphs[0].uv_rect
        };
        assert_eq!(letters.chars().find(is_missing), None, "{what}");
    }
}

fn at_scale(scale: f32) -> Seat {
    let saves = tempfile::tempdir().unwrap();
    std::fs::write(saves.path().join("settings.ron"), format!("(ui_scale: {scale:?})")).unwrap();
    let mut seat = Seat::at(World::builder().sandbox(), |launch| launch.saves = Some(saves.path().into()));
    seat.pip.app().world_mut().resource_mut::<Launch>().saves = None;
    seat
}

#[test]
fn no_panel_clips_its_text_or_lacks_a_glyph() {
    for scale in [1.0, 2.0] {
        let mut seat = at_scale(scale);
        for panel in Panel::NAMED {
            seat.show(panel);
            for window in WINDOWS {
                seat.resize(window);
                seat.assert_legible(&format!("{panel:?} at {scale} in {window:?}"));
            }
        }
    }
}

#[test]
fn clicks_land_where_they_look_and_the_hud_fits_at_every_scale() {
    for scale in [1.0, 1.25, 1.5, 2.0] {
        let mut seat = at_scale(scale);
        for (invested, window) in (1..).zip(WINDOWS) {
            seat.resize(window);
            seat.assert_legible(&format!("the HUD at {scale} in {window:?}"));
            seat.click("Invest");
            seat.pip.click_at(seat.pip.drawn.iter().find(|label| label.text == "100").unwrap().area.center());
            seat.wait(MOMENT);
            assert_eq!(seat.pip.points(), 1_000_000 - 100 * invested, "at {scale} in {window:?}");
            seat.press(&["Esc"]);
            seat.wait(1.0);
        }
    }
}

#[test]
fn a_larger_scale_makes_larger_text_where_there_is_room() {
    let heights = [1.0, 1.25, 1.5].map(|scale| {
        let mut seat = at_scale(scale);
        seat.resize((1920.0, 1080.0));
        seat.pip.drawn.iter().find(|label| label.text == "Level 1").unwrap().area.height()
    });
    assert!(heights[0] < heights[1] && heights[1] < heights[2], "{heights:?}");
}

#[test]
fn every_upgrade_fits_its_row() {
    for town in [42, 121] {
        let mut seat = Seat::sandbox(Some(town), Some(Panel::UPGRADER));
        for category in 0..5 {
            for page in 0..3 {
                seat.assert_legible(&format!("page {page} of category {category} in {town}"));
                seat.pip.click_at((564.0, 607.0).into());
                seat.wait(MOMENT);
            }
            seat.press(&["Tab"]);
        }
    }
}

#[test]
fn the_title_screen_is_drawn_without_any_input_and_leads_into_a_world() {
    let mut seat = Seat::at(World::builder(), |launch| launch.destination = None);
    seat.assert_sees(&["Continue", "New world", "Sandbox", "Host", "Join", "Settings", "Quit"]);
    for form in ["Join", "New world"] {
        seat.click(form);
        seat.assert_legible(form);
        seat.press(&["Esc"]);
    }
    seat.press(&["Enter"]);
    seat.wait_for("TOWN GOAL");
}
