//! The player's language, and other people's scripts.

use bevy_egui::egui;

use super::layout::speaking;
use super::*;

#[test]
fn in_russian_no_panel_has_a_word_of_english() {
    let mut seat = speaking("ru");
    let names = ["Pip", "home", "Slimeforge", "slimeforge", "mod", "new", "NAME", "json", "Enter", "Esc", "Tab"];
    let mut english = Vec::new();
    for panel in Panel::listed().chain([Panel::CLOSED]) {
        seat.show(panel);
        let texts = seat.pip.texts().join(" ");
        let words = texts.split(|letter: char| !letter.is_ascii_alphabetic()).filter(|word| word.len() > 2);
        english.extend(words.filter(|word| !names.contains(word)).map(|word| format!("{panel:?}: {word}")));
    }
    assert!(english.is_empty(), "{english:?}");
}

#[test]
fn a_language_is_chosen_in_the_settings_and_lasts_and_the_flag_overrides_it() {
    let saves = tempfile::tempdir().unwrap();
    let start = |language: Option<&str>| {
        Seat::at(World::builder().starting_points(1234), |launch| {
            (launch.saves, launch.language) = (Some(saves.path().into()), language.map(String::from));
        })
    };
    let mut seat = start(None);
    seat.assert_sees(&["1,234"]);
    seat.show(Panel::SETTINGS);
    seat.click_described("Next language");
    seat.assert_sees(&["Deutsch", "Sprache"]);

    start(None).assert_sees(&["1.234", "Sammle 5 Münzen"]);
    start(Some("en")).assert_sees(&["1,234", "Collect 5 coins"]);
    start(None).assert_sees(&["1.234"]);
}

#[test]
fn chat_in_japanese_chinese_korean_and_thai_borrows_the_systems_fonts() {
    let mut seat = Seat::sandbox(None, Some(Panel::CLOSED));
    let line = "こんにちは 你好 안녕하세요 สวัสดี";
    seat.press(&["Enter"]);
    seat.pip.events.push(egui::Event::Paste(line.into()));
    seat.wait(TICK);
    seat.press(&["Enter"]);
    seat.assert_sees(&[line]);
    let boxes: Vec<_> = seat.blemishes().into_iter().filter(|blemish| blemish.contains("lacks")).collect();
    assert!(boxes.is_empty(), "{boxes:?}; `scripts/prepare test` installs fonts for these");
}

#[test]
fn a_name_that_is_refused_for_its_letters_is_told_which_are_allowed() {
    let mut seat = Seat::at(World::builder(), |launch| launch.destination = None);
    seat.click("New world");
    assert!(!seat.pip.sees("A to Z"));
    seat.press(&["す", "ら", "い", "む", "Enter"]);
    seat.assert_sees(&["the letters A to Z without accents, digits or _", "New World"]);
}
