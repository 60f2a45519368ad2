//! Keys, layouts, the mouse and gamepads.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy_egui::egui;

use super::*;

#[test]
fn typing_in_chat_moves_nothing_and_opens_nothing_and_paste_works() {
    let mut seat = Seat::sandbox(None, None);
    seat.wait(2.0);
    let before = tag_of("Pip", &seat.pip);
    seat.press(&["Enter"]);
    for key in ["b", "a", "d", "Space", "w", "a", "s", "h"] {
        seat.pip.hold(key);
        seat.wait(0.2);
        seat.pip.release(key);
        assert_eq!((seat.panel(), tag_of("Pip", &seat.pip)), (Panel::CLOSED, before), "at {key}");
    }
    seat.pip.events.push(egui::Event::Paste(", café!".into()));
    seat.wait(TICK);
    seat.press(&["Enter"]);
    seat.assert_sees(&["bad wash, café!"]);
}

#[test]
fn typing_replaces_the_name_that_a_form_suggests() {
    let mut seat = Seat::at(World::builder(), |launch| launch.destination = None);
    seat.click("New world");
    assert!(seat.pip.texts().contains(&"Pip"));
    seat.press(&["M", "o"]);
    assert!(seat.pip.texts().contains(&"Mo"), "{:?}", seat.pip.texts());
}

#[test]
fn a_closed_panel_fades_and_then_is_gone() {
    let mut seat = Seat::sandbox(None, Some(Panel::PAUSE));
    seat.pip.press("Esc");
    seat.wait(2.0 * TICK);
    assert_eq!((seat.panel(), seat.pip.sees("Resume")), (Panel::CLOSED, true));
    seat.wait(TICK);
    assert!(!seat.pip.sees("Resume"));
}

#[test]
fn a_click_on_a_panel_never_reaches_the_world() {
    let mut seat = Seat::sandbox(None, None);
    let prompt = seat.pip.drawn.iter().find(|label| label.text == "Invest").unwrap().area.center();
    seat.press(&["C"]);
    seat.pip.click_at(prompt);
    seat.wait(MOMENT);
    assert_eq!(seat.panel(), Panel::HERO);
    seat.press(&["Esc"]);
    seat.pip.click_at(prompt);
    seat.wait(MOMENT);
    assert_eq!(seat.panel(), Panel::UPGRADER);
}

#[test]
fn a_rebound_key_works_is_hinted_and_lasts() {
    let saves = tempfile::tempdir().unwrap();
    let start = || Seat::at(World::builder(), |launch| launch.saves = Some(saves.path().into()));
    let mut seat = start();
    seat.press(&["Esc"]);
    seat.click("Settings");
    seat.click("A");
    seat.press(&["J"]);
    seat.click("E");
    seat.press(&["C"]);

    let mut seat = start();
    seat.assert_sees(&["Move with J and D"]);
    seat.press(&["C"]);
    assert_eq!(seat.panel(), Panel::UPGRADER);
    seat.press(&["E"]);
    assert_eq!(seat.panel(), Panel::HERO, "the action that lost its key was given the other");
}

#[test]
fn damaged_settings_cost_only_the_settings() {
    let saves = tempfile::tempdir().unwrap();
    std::fs::write(saves.path().join("settings.ron"), "(volume: lou").unwrap();
    let seat = Seat::at(World::builder().starting_points(7), |launch| launch.saves = Some(saves.path().into()));
    seat.assert_sees(&["settings could not be read"]);
    assert_eq!(seat.pip.points(), 7);
    assert_eq!(std::fs::read_to_string(saves.path().join("settings.damaged")).unwrap(), "(volume: lou");
}

#[test]
fn a_hint_names_the_key_that_bears_it_on_any_layout() {
    let mut seat = Seat::sandbox(None, None);
    // AZERTY has M where QWERTY has a semicolon, and a Russian keyboard has both K and Л on one key.
    for (key_code, typed, panel) in [
        (KeyCode::KeyM, ",", Panel::CLOSED),
        (KeyCode::Semicolon, "m", Panel::MAP),
        (KeyCode::KeyK, "л", Panel::BAKERY),
    ] {
        let (logical_key, state) = (Key::Character(typed.into()), ButtonState::Pressed);
        let press =
            KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window: Entity::PLACEHOLDER };
        seat.pip.app().world_mut().write_message(press);
        seat.wait(MOMENT);
        assert_eq!(seat.panel(), panel, "{typed}");
    }
}

impl Seat {
    pub(super) fn tap(&mut self, buttons: &[GamepadButton]) {
        use bevy::input::gamepad::{RawGamepadButtonChangedEvent, RawGamepadEvent};
        let world = self.pip.app().world_mut();
        let known = world.query_filtered::<Entity, With<Gamepad>>().single(world);
        let pad = known.unwrap_or_else(|_| world.spawn(Gamepad::default()).id());
        for (button, value) in buttons.iter().flat_map(|button| [(*button, 1.0), (*button, 0.0)]) {
            self.pip
                .app()
                .world_mut()
                .write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value)));
            self.wait(0.2);
        }
    }
}

#[test]
fn a_gamepad_invests_and_reaches_the_anvil_through_the_menu() {
    use GamepadButton::*;
    let mut seat = Seat::sandbox(None, None);
    seat.tap(&[West, DPadDown, South, South]);
    seat.assert_sees(&["100 / 1,500", "RB"]);
    seat.tap(&[East, Start, DPadRight, DPadDown, DPadDown, DPadDown, DPadRight, South]);
    assert_eq!(seat.panel(), Panel::BLACKSMITH);
    seat.tap(&[South, South]);
    seat.wait_for("SUCCESS!");
    seat.tap(&[South, East]);
    assert_eq!(seat.panel(), Panel::CLOSED);
    let before = tag_of("Pip", &seat.pip).y;
    seat.tap(&[South]);
    assert!(tag_of("Pip", &seat.pip).y < before - 50.0, "the same button hops in the street");
}

#[test]
fn a_gamepad_does_nothing_to_a_window_without_the_focus() {
    let mut seat = Seat::sandbox(None, Some(Panel::BLACKSMITH));
    for (focused, expected) in [(false, "Prestige: 60 PR"), (true, "Prestige: 59 PR")] {
        let world = seat.pip.app().world_mut();
        world.query::<&mut Window>().single_mut(world).unwrap().focused = focused;
        seat.tap(&[GamepadButton::South; 2]);
        seat.assert_sees(&[expected]);
    }
}

#[test]
fn an_input_method_composes_in_chat() {
    let mut seat = Seat::sandbox(None, None);
    seat.press(&["Enter"]);
    let preedit = egui::ImeEvent::Preedit { text: "こんにち".into(), active_range_chars: None };
    for event in [preedit, egui::ImeEvent::Commit("今日は".into())] {
        seat.pip.events.push(egui::Event::Ime(event));
        seat.wait(TICK);
    }
    seat.press(&["Enter"]);
    assert!(seat.pip.texts().contains(&"今日は") && !seat.pip.sees("こんにち"), "{:?}", seat.pip.texts());
}
