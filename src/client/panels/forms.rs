//! What the bank, the post, the board and clans share: choosing a sum, a name or a colour, and text with line breaks.

use crate::client::ui::prelude::*;
use crate::rules::account::MAX_NAME;
use crate::rules::catalog::Rgb;

const STEPS: [u32; 3] = [100, 1000, 10_000];
const NAMES_OFFERED: usize = 3;
const LOW: f32 = 36.0;

/// SO2 breaks a line with `#`, and writes that sign itself as `\#`.
pub(super) fn to_wire(text: &str) -> String {
    text.trim().replace('#', "\\#").replace("\\\n", "\\ \n").replace('\n', "#")
}

pub(super) fn from_wire(text: &str) -> String {
    text.split("\\#").map(|part| part.replace('#', "\n")).collect::<Vec<_>>().join("#")
}

/// Why the server would refuse a text for its length.
pub(super) fn too_long(ui: &Ui, wire_text: &str, longest: usize) -> Option<String> {
    (wire_text.len() > longest).then(|| ui.words().get("form-too-long"))
}

/// A field for a sum, and buttons that make one up without a keyboard.
pub(super) fn pick_amount(ui: &mut Ui, amount: &mut u32, most: u32) {
    let (p, words) = (ui.palette(), ui.words());
    ui.line(LOW, |ui| {
        ui.gaps(ui.space().tight + 2.0);
        ui.line_end(|ui| {
            let button = |label| Button::new(label).face(p.parchment).height(LOW);
            if button(words.get("form-clear")).pressed(ui) {
                *amount = 0;
            }
            for step in STEPS.into_iter().rev() {
                if button(format!("+{}", words.number(step))).pressed(ui) {
                    *amount = amount.saturating_add(step);
                }
            }
            let mut digits = if *amount == 0 { String::new() } else { amount.to_string() };
            Field::new(&mut digits, words.get("form-points"), 9).height(LOW).entered(ui);
            digits.retain(|letter| letter.is_ascii_digit());
            *amount = digits.parse().unwrap_or(0).min(most);
        });
    });
}

/// A field for a player's name, and buttons for a few that the player knows.
pub(super) fn pick_name(ui: &mut Ui, name: &mut String, known: &[&str]) {
    let (p, words) = (ui.palette(), ui.words());
    ui.line(LOW, |ui| {
        ui.gaps(ui.space().tight + 2.0);
        ui.line_end(|ui| {
            for known in known.iter().take(NAMES_OFFERED).rev() {
                let is_wide_enough = ui.available_width() > 380.0;
                if is_wide_enough && Button::new(*known).face(p.parchment).height(LOW).pressed(ui) {
                    (*known).clone_into(name);
                }
            }
            Field::new(name, words.get("form-to"), MAX_NAME).height(LOW).entered(ui);
        });
    });
}

/// A row of colours. Returns the place of the one that was picked.
pub(super) fn pick_color(ui: &mut Ui, about: &str, colors: &[Rgb], current: Option<usize>) -> Option<usize> {
    let (p, size, mut picked) = (ui.palette(), vec2(ui.available_width(), 32.0), None);
    let (easel, pitch) = (Easel::picture(ui, size, about), size.x / colors.len() as f32);
    for (index, &tint) in colors.iter().enumerate() {
        let swatch =
            Rect::from_center_size(pos2(pitch * (index as f32 + 0.5), 16.0), vec2(pitch.min(34.0) - 4.0, 26.0));
        let spot = easel.hotspot(ui, swatch, &format!("{about} {}", index + 1), false);
        if spot.is_lit {
            easel.ring(swatch, 9);
        }
        easel.plate(swatch, 9, color(tint), p.ink);
        if current == Some(index) {
            easel.dot(swatch.center(), 5, p.white, p.ink);
        }
        picked = picked.or(spot.is_pressed.then_some(index));
    }
    picked
}

/// A button for what cannot be undone, which must be pressed twice. `is_armed` is true in between.
pub(super) fn confirmed(ui: &mut Ui, label: String, is_armed: &mut bool) -> bool {
    let (p, words) = (ui.palette(), ui.words());
    let (label, face) = if *is_armed { (words.get("form-sure"), p.close) } else { (label, p.lump_row) };
    Button::new(label).face(face).height(LOW + 4.0).pressed(ui) && std::mem::replace(is_armed, !*is_armed)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::rules::seeded_cases())]

        #[test]
        fn line_breaks_and_number_signs_survive_the_wire(text in "a[a#\\\\\n ]{0,12}a") {
            prop_assert!(!to_wire(&text).contains('\n'));
            prop_assert_eq!(from_wire(&to_wire(&text)), text.replace("\\\n", "\\ \n"));
        }
    }
}
