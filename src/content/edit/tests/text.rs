//! The text editing, on files that are laid out in every way, with comments wherever one can stand.

use indexmap::IndexMap;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use serde::Deserialize;

use crate::content::tree::Document;

#[derive(Debug, Deserialize)]
struct Model {
    things: IndexMap<String, u32>,
    coins: Vec<(u32, u32)>,
}

/// Each `#` becomes a number of its own.
const GAPS: [&str; 9] =
    ["", " ", "\n", "\n\t", "\n\n      ", " /* c#é, ) */ ", " // c#, ]\n", "\n  // c# \"}\n  ", "/* c#\n /* , */ */"];

/// The model as RON, with one of `gaps` between each two tokens, and trailing commas or not.
fn lay_out(model: &Model, gaps: &[Index], has_last_commas: bool) -> String {
    let listed = |parts: Vec<String>| parts.join("|,|") + if has_last_commas && !parts.is_empty() { "|," } else { "" };
    let things = listed(model.things.iter().map(|(key, value)| format!("{key:?}|:|0x{value:x}")).collect());
    let coins = listed(model.coins.iter().map(|(x, y)| format!("({x},  {y})")).collect());
    let tokens = format!("|(|things|:|{{|{things}|}}|,|coins|:|[|{coins}|]|)|");
    let spaced = tokens.split('|').zip(gaps.iter().cycle()).enumerate();
    spaced
        .map(|(number, (token, gap))| format!("{token}{}", gap.get(&GAPS).replace('#', &format!("{number}_"))))
        .collect()
}

fn comments(text: &str) -> Vec<&str> {
    let marks = text.split(" c").skip(1).filter(|rest| rest.starts_with(|first: char| first.is_ascii_digit()));
    marks.filter_map(|rest| Some(rest.split_once('_')?.0)).collect()
}

proptest! {
    #![proptest_config(crate::rules::seeded_cases())]

    #[test]
    fn an_edit_changes_its_own_value_and_keeps_the_rest_as_written(
        (things, coins) in (0..4_u32, 0..4_u32),
        (gaps, has_last_commas) in (vec(any::<Index>(), 1..40), any::<bool>()),
        edits in vec((0..6_u8, any::<Index>()), 1..12),
    ) {
        let things = (0..things).map(|key| (format!("old {key}"), 0xa0 + key)).collect();
        let mut model = Model { things, coins: (0..coins).map(|x| (x, x)).collect() };
        let mut document = Document::parse("a.ron", lay_out(&model, &gaps, has_last_commas)).unwrap();
        for (step, (kind, index)) in (1000_u32..).zip(edits) {
            let (before, value, coin) = (document.text().to_owned(), step.to_string(), format!("({step}, 1)"));
            let key = model.things.get_index(index.index(model.things.len().max(1))).map(|(key, _)| key.clone());
            let place = Some(index.index(model.coins.len().max(1))).filter(|_| !model.coins.is_empty());
            match (kind, key.as_deref(), place) {
                (0, Some(key), _) => {
                    document.set(&["things", key], &value).unwrap();
                    model.things[key] = step;
                }
                (1, Some(key), _) => {
                    document.remove(&["things", key]).unwrap();
                    model.things.shift_remove(key);
                }
                (2, _, Some(place)) => {
                    document.set_item(&["coins"], place, Some(&coin)).unwrap();
                    model.coins[place] = (step, 1);
                }
                (3, _, Some(place)) => {
                    document.set_item(&["coins"], place, None).unwrap();
                    model.coins.remove(place);
                }
                (4, ..) => {
                    document.push(&["coins"], &coin).unwrap();
                    model.coins.push((step, 1));
                }
                _ => {
                    let key = format!("new \"{step}\"");
                    document.set(&["things", &key], &value).unwrap();
                    model.things.insert(key, step);
                }
            }
            // The `ron` crate reads it, since our own parser is part of what is being tested.
            let after = document.text();
            let read: Model = ron::from_str(after).unwrap_or_else(|error| panic!("{error}\n{after}"));
            prop_assert!(read.things.iter().eq(&model.things) && read.coins == model.coins, "{}\n{}", before, after);
            for (key, value) in model.things.iter().filter(|(_, value)| **value < 1000) {
                let as_written = format!("0x{value:x}");
                prop_assert!(after.contains(&as_written), "{} in\n{}", key, after);
            }
            // Only a comment between the key and the value of a removed entry goes with it.
            let (mut kept, left) = (comments(&before), comments(after));
            let lost = kept.len() - left.len();
            kept.retain(|comment| left.contains(comment));
            prop_assert!(kept == left && lost <= if kind == 1 { 2 } else { 0 }, "{}\n{}", before, after);
        }
    }
}
