//! Every panel, in every language and at every size.

use bevy_egui::egui::accesskit::{Action, Role};
use bevy_egui::egui::{FontId, Rect};

use super::*;
use crate::headless::Label;

const WINDOWS: [(f32, f32); 5] = [(960.0, 540.0), (1280.0, 720.0), (1280.0, 800.0), (1920.0, 1080.0), (3440.0, 1440.0)];
pub(super) const LANGUAGES: [&str; 3] = ["en", "de", "ru"];
/// Lines of text are taller than their letters, so boxes may touch by this much.
const SLACK: f32 = 4.0;

impl Label {
    /// A list may end part of the way through a line, but the window may not.
    fn is_clipped(&self, window: Rect) -> bool {
        let area = self.area.shrink(1.0);
        let is_cut_sideways = area.left() < self.clip.left() || area.right() > self.clip.right();
        self.galley.elided || is_cut_sideways || !window.contains_rect(area.intersect(self.clip))
    }

    fn breaks_a_word(&self) -> bool {
        self.galley.rows.windows(2).any(|rows| {
            let sides = [rows[0].glyphs.last(), rows[1].glyphs.first()];
            !rows[0].ends_with_newline && sides.iter().all(|glyph| glyph.is_some_and(|it| it.chr.is_alphanumeric()))
        })
    }

    /// A halo repeats its text, and a title is lettered one by one.
    fn overlaps(&self, other: &Self) -> bool {
        let shared = self.area.intersect(self.clip).intersect(other.area.intersect(other.clip));
        let is_lettering = self.text.chars().count() == 1 && other.text.chars().count() == 1;
        self.text != other.text && !is_lettering && shared.size().min_elem() > SLACK
    }
}

impl Seat {
    pub(super) fn resize(&mut self, (width, height): (f32, f32)) {
        let world = self.pip.app().world_mut();
        world.query::<&mut Window>().single_mut(world).unwrap().resolution.set(width, height);
        self.wait(0.2);
    }

    /// What is wrong with the text on screen.
    pub(super) fn blemishes(&self) -> Vec<String> {
        let (drawn, window) = (&self.pip.drawn, self.pip.egui.viewport_rect());
        assert!(drawn.len() > 3, "{:?}", self.pip.texts());
        let mut found = Vec::new();
        for (index, label) in drawn.iter().enumerate() {
            let text = &label.text;
            found.extend(label.is_clipped(window).then(|| format!("{text:?} is clipped")));
            found.extend(label.breaks_a_word().then(|| format!("{text:?} breaks a word")));
            found.extend(text.contains('{').then(|| format!("{text:?} is not filled in")));
            let under = drawn[..index].iter().find(|other| label.overlaps(other));
            found.extend(under.map(|other| format!("{text:?} lies on {:?}", other.text)));
            found.extend(text.chars().find(|it| !self.has_glyph(*it)).map(|it| format!("{text:?} lacks {it:?}")));
        }
        found.dedup();
        found
    }

    fn has_glyph(&self, letter: char) -> bool {
        let glyph = |letter: char| {
            let galley = self.pip.egui.fonts_mut(|it| it.layout_no_wrap(letter.into(), FontId::default(), default()));
            galley.rows[0].glyphs[0].uv_rect
        };
        letter.is_ascii() || glyph(letter) != glyph('\u{10FFFF}')
    }
}

/// Gathers blemishes, so that one run reports them all.
#[derive(Default)]
struct Review(Vec<String>);

impl Review {
    fn look(&mut self, seat: &Seat, what: &str) {
        self.0.extend(seat.blemishes().into_iter().map(|blemish| format!("{what}: {blemish}")));
    }

    #[track_caller]
    fn assert_clean(self) {
        assert!(self.0.is_empty(), "{}", self.0.join("\n"));
    }
}

fn with_settings(settings: &str) -> Seat {
    let saves = tempfile::tempdir().unwrap();
    std::fs::write(saves.path().join("settings.ron"), settings).unwrap();
    let mut seat = Seat::at(World::builder().sandbox(), |launch| launch.saves = Some(saves.path().into()));
    seat.pip.app().world_mut().resource_mut::<Launch>().saves = None;
    seat
}

fn at_scale(scale: f32) -> Seat {
    with_settings(&format!("(ui_scale: {scale:?})"))
}

pub(super) fn speaking(language: &str) -> Seat {
    with_settings(&format!("(language: Some({language:?}))"))
}

#[test]
fn every_panel_and_tab_is_legible_in_every_language() {
    let mut review = Review::default();
    for language in LANGUAGES {
        let mut seat = speaking(language);
        for panel in Panel::listed() {
            seat.show(panel);
            for tab in 0..3 {
                review.look(&seat, &format!("{panel:?} tab {tab} in {language}"));
                seat.press(&["Tab"]);
            }
        }
    }
    review.assert_clean();
}

#[test]
fn every_panel_is_legible_at_every_size() {
    let mut review = Review::default();
    for scale in [0.75, 1.5] {
        let mut seat = at_scale(scale);
        for panel in Panel::listed() {
            seat.show(panel);
            for window in WINDOWS {
                seat.resize(window);
                review.look(&seat, &format!("{panel:?} at {scale} in {window:?}"));
            }
        }
    }
    review.assert_clean();
}

#[test]
fn every_control_has_a_name_for_a_screen_reader() {
    let mut seat = speaking("en");
    seat.pip.egui.enable_accesskit();
    for panel in Panel::listed() {
        seat.show(panel);
        // The scrim and the scroll bars are egui's own, and have no role of a control.
        let is_control = |role| !matches!(role, Role::Unknown | Role::GenericContainer | Role::ScrollBar);
        let controls =
            seat.pip.described.iter().filter(|it| it.supports_action(Action::Click) && is_control(it.role()));
        let names: Vec<_> = controls.map(|node| node.label().unwrap_or_default()).collect();
        assert!(!names.is_empty() && !names.contains(&""), "{panel:?}: {names:?}");
    }
}

#[test]
fn clicks_land_where_they_look_and_the_hud_fits_at_every_scale() {
    let mut review = Review::default();
    for scale in [0.75, 1.0, 1.25, 1.5, 2.0] {
        let mut seat = at_scale(scale);
        for (invested, window) in (1..).zip(WINDOWS) {
            seat.resize(window);
            let viewport = seat.pip.egui.viewport_rect();
            let clipped = seat.pip.drawn.iter().filter(|label| label.is_clipped(viewport));
            review.0.extend(clipped.map(|label| format!("at {scale} in {window:?}: {:?} is clipped", label.text)));
            seat.click("Invest");
            seat.pip.click_at(seat.pip.drawn.iter().find(|label| label.text == "100").unwrap().area.center());
            seat.wait(MOMENT);
            assert_eq!(seat.pip.points(), 1_000_000 - 100 * invested, "at {scale} in {window:?}");
            seat.press(&["Esc"]);
            seat.wait(1.0);
        }
    }
    review.assert_clean();
}

#[test]
fn a_larger_scale_makes_larger_text_where_there_is_room() {
    let heights = [0.75, 1.0, 1.25, 1.5].map(|scale| {
        let mut seat = at_scale(scale);
        seat.resize((1920.0, 1080.0));
        seat.pip.drawn.iter().find(|label| label.text == "Level 1").unwrap().area.height() * seat.pip.egui.zoom_factor()
    });
    assert!(heights.is_sorted_by(|a, b| a < b), "{heights:?}");
}

#[test]
fn every_upgrade_fits_its_row() {
    let mut review = Review::default();
    for (language, town) in LANGUAGES.into_iter().flat_map(|language| [(language, 42), (language, 121)]) {
        let mut seat = Seat::at(World::builder().sandbox(), |launch| {
            (launch.room, launch.panel) = (Some(RoomId(town)), Some(Panel::UPGRADER));
            launch.language = Some(language.into());
        });
        let next = seat.world.launch("Pip").content.words(&[language]).get("page-next");
        for category in 0..5 {
            for page in 0..3 {
                review.look(&seat, &format!("page {page} of category {category} of {town} in {language}"));
                seat.click_described(&next);
            }
            seat.press(&["Tab"]);
        }
    }
    review.assert_clean();
}

#[test]
fn the_title_screen_and_its_forms_are_legible_and_lead_into_a_world() {
    let mut review = Review::default();
    for language in LANGUAGES {
        let mut seat = Seat::at(World::builder(), |launch| {
            (launch.destination, launch.language) = (None, Some(language.into()));
        });
        let words = seat.world.launch("Pip").content.words(&[language]);
        review.look(&seat, &format!("the title screen in {language}"));
        for button in ["join-submit", "title-new-world", "title-host", "title-worlds"] {
            seat.click(&words.get(button));
            review.look(&seat, &format!("{button} in {language}"));
            seat.press(&["Esc"]);
        }
        seat.press(&["Enter"]);
        seat.wait_for(&words.get("goal-town"));
    }
    review.assert_clean();
}

#[test]
fn every_neighbour_and_offer_in_the_log_is_legible() {
    for language in LANGUAGES {
        let mut seat = speaking(language);
        seat.show(Panel::QUESTS);
        for key in [["Down"; 6].as_slice(), &["Tab"], &["Down"; 10]].concat() {
            seat.press(&[key]);
            assert_eq!(seat.blemishes(), [""; 0], "{language}");
        }
    }
}
