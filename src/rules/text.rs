//! Text from a player or a file, made safe to show, log or print.

use unicode_properties::{GeneralCategory as Category, UnicodeGeneralCategory};

/// More than any script stacks on one letter, and too few to spill over the lines around it.
const MAX_MARKS: usize = 4;

/// One line that shows all that it holds and changes nothing around it. Empty if nothing in `text` is visible.
pub(crate) fn plain(text: &str) -> String {
    clean(text).trim().to_owned()
}

/// The same for text of several lines, whose breaks and indentation stay.
pub(crate) fn plain_lines(text: &str) -> String {
    text.split('\n').map(|line| clean(line.trim_end_matches('\r'))).collect::<Vec<_>>().join("\n")
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Visible,
    Space,
    /// Drawn on the letter before it.
    Mark,
    /// Invisible, but Persian, the Indic scripts and emoji are misspelt without it.
    Joiner,
    Hidden,
}

fn role(letter: char) -> Role {
    match letter {
        // The usual case needs no search of Unicode's tables.
        '!'..='~' => Role::Visible,
        '\u{200C}' | '\u{200D}' => Role::Joiner,
        // Hangul's fillers and the empty Braille cell are letters and a symbol to Unicode, but draw nothing.
        '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}' | '\u{2800}' => Role::Space,
        _ if letter.is_whitespace() => Role::Space,
        _ => match letter.general_category() {
            Category::Control | Category::Format => Role::Hidden,
            // Unicode reserves these to be invisible. Any other unassigned letter may be a new emoji.
            Category::Unassigned if matches!(letter, '\u{2065}' | '\u{FFF0}'..='\u{FFF8}' | '\u{E0000}'..='\u{E0FFF}') => {
                Role::Hidden
            }
            Category::NonspacingMark | Category::EnclosingMark => Role::Mark,
            _ => Role::Visible,
        },
    }
}

fn clean(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len());
    // How many marks the last letter carries, or None after a space.
    let mut marks = None;
    let mut joiner = None;
    for letter in text.chars() {
        match (role(letter), &mut marks) {
            (Role::Visible, _) => {
                cleaned.extend(joiner.take().into_iter().chain([letter]));
                marks = Some(0);
            }
            (Role::Space, _) => {
                // Some languages group digits with a no-break space.
                cleaned.push(if matches!(letter, '\u{A0}' | '\u{202F}') { letter } else { ' ' });
                (marks, joiner) = (None, None);
            }
            (Role::Mark, Some(count)) if *count < MAX_MARKS => {
                cleaned.extend(joiner.take().into_iter().chain([letter]));
                *count += 1;
            }
            (Role::Joiner, Some(_)) => joiner = Some(letter),
            (Role::Mark | Role::Joiner | Role::Hidden, _) => {}
        }
    }
    cleaned
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn ordinary_writing_is_left_as_it_is() {
        for text in [
            "Hello, <b>{you}</b>!",
            "Grüße",
            "1\u{A0}284\u{202F}310",
            "e\u{301}",
            "こんにちは",
            "น้ำแข็ง",
            "שלום",
            "می\u{200C}خواهم",
            "👩\u{200D}🍳 ❤\u{FE0F}",
        ] {
            assert_eq!(plain(text), text);
        }
    }

    #[test]
    fn nothing_can_turn_break_or_recolour_the_text_around_it() {
        assert_eq!(plain("a\u{202E}b\u{2066}c\u{200F}d\u{61C}"), "abcd");
        assert_eq!(plain(" one\u{2028}two\u{2029}three\nfour\u{85}five\t"), "one two three four five");
        assert_eq!(plain("\u{1B}[31mred\u{7}\u{9B}"), "[31mred");
        assert_eq!(plain(&format!("z{}", "\u{301}".repeat(50))).chars().count(), 1 + MAX_MARKS);
        assert_eq!(plain_lines("error\r\n  |\u{1B} here\u{2028}too\n"), "error\n  | here too\n");
    }

    #[test]
    fn a_line_with_nothing_to_see_is_empty() {
        for text in [
            "\u{200B}\u{A0}\u{202F}",
            "\u{3164}\u{2800}",
            "\u{200D}\u{FE0F}",
            "\u{FEFF} \u{AD}\u{2060}",
            "\u{E0041}\u{34F}",
        ] {
            assert_eq!(plain(text), "", "{text:?}");
        }
    }

    proptest! {
        #![proptest_config(crate::rules::seeded_cases())]

        #[test]
        fn plain_text_has_no_controls_and_stays_as_it_is(text in "(?s)(.|[a \n\u{301}\u{200B}-\u{200F}\u{2028}-\u{202E}]){0,40}") {
            let once = plain(&text);
            let is_unsafe = |letter: char| letter.is_control() || ('\u{2028}'..='\u{202E}').contains(&letter);
            prop_assert!(!once.contains(is_unsafe));
            prop_assert_eq!(plain(&once), once);
        }
    }
}
