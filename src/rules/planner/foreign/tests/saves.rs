//! Reading Cookie Clicker's saves.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use proptest::prelude::*;

use super::{damage, damaged};
use crate::rules::bakery::State;
use crate::rules::bakery::testing::{DAY, assert_close, economy};
use crate::rules::planner::Goal;
use crate::rules::planner::foreign::testing::{Game, SAVED_AT, export, wrap};
use crate::rules::planner::foreign::{LeftOut, MAX_SAVE_BYTES, Save, SaveError, is_router_file, is_save};

fn read(text: &str) -> Result<Save, SaveError> {
    Save::read(economy(), text)
}

fn state(save: &Save) -> State<'static> {
    let mut goal = Goal::new(0.0);
    save.start(&mut goal);
    goal.state(economy()).unwrap()
}

fn level(state: &State, name: &str) -> u32 {
    state.production.level(economy().building(name).unwrap())
}

fn ascended() -> Game {
    let game = Game { buildings: vec![(10, 3), (0, 0), (0, 2)], buffs: "9,1980,250,12.6;", ..Game::young() };
    let game = game.with(0, "1.39e+28").with(1, "24591215150026286000000000000").with(8, 5.4e22).with(25, 3769);
    game.with(24, 3).with(37, 5).with(42, 4).with(43, 13).with(44, SAVED_AT - 7_200_000.0)
}

#[test]
fn a_save_gives_its_bank_total_buildings_and_upgrades() {
    let save = read(&Game::young().export()).unwrap();
    let mut goal = Goal::new(1e6);
    save.start(&mut goal);
    let written = serde_json::to_value(&goal).unwrap();
    assert_eq!(written["startingBuildings"], json(r#"{"Cursor": 10, "Grandma": 5, "Farm": 4}"#));
    let start = r#"{"timeElapsed": 0.0, "totalCookies": 50000.0, "bank": 1234.5,
        "upgrades": ["Cursor tier 1", "Grandma tier 1"]}"#;
    assert_eq!(written["start"], json(start));
    assert_close(save.our_rate, 44.0, 1e-12);
    assert_close(save.ratio().unwrap(), 1.25, 1e-12);
    assert_eq!(
        save.notes(),
        [
            "Left out of the save: kittens; 1 upgrade that our tables lack; golden cookies, selling and ascending. \
             Real times will differ, as a rule by being shorter.",
            "The game's best rate was 55 a second, which is 1.250 times the 44 that was read."
        ]
    );
}

fn json(text: &str) -> serde_json::Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn no_ratio_is_offered_if_nothing_is_missing_or_known() {
    for game in [Game::young().with(51, 44), Game::young().with(51, ""), Game { buildings: vec![], ..Game::young() }] {
        assert_eq!(read(&game.export()).unwrap().ratio(), None);
    }
}

#[test]
fn lumps_and_levels_outlast_an_ascension_and_the_sale_of_their_buildings() {
    let save = read(&ascended().export()).unwrap();
    let start = state(&save);
    assert_eq!((start.clock, start.unlock_time, start.lumps_available()), (4.0 * DAY + 7200.0, Some(0.0), 4));
    assert_eq!((start.bank, level(&start, "Cursor"), level(&start, "Farm")), (1.39e28, 3, 2));
    use LeftOut::*;
    let all = [Prestige(3769.0), Kittens, Upgrades(1), Dragon, Wrinklers, Buffs, Minigames, ActivePlay];
    assert_eq!(save.left_out, all);

    let born_again = read(&ascended().with(29, 1).export()).unwrap();
    assert_eq!(level(&state(&born_again), "Cursor"), 0);
    assert_eq!(born_again.left_out, [Kittens, Upgrades(1), Dragon, Wrinklers, Buffs, ActivePlay]);
}

#[test]
fn lumps_unlock_by_all_ascensions_together_and_never_have_a_negative_age() {
    let lumps = |game: Game| {
        let start = state(&read(&game.export()).unwrap());
        start.unlock_time.map(|_| start.clock)
    };
    assert_eq!(lumps(Game::young().with(44, 1)), None);
    assert_eq!(lumps(Game::young().with(42, "").with(43, "")), None);
    assert_eq!(lumps(Game::young().with(8, 999_950_000).with(44, 1)), Some(0.0));
    assert_eq!(lumps(ascended().with(44, SAVED_AT + 5000.0)), Some(4.0 * DAY));
}

#[test]
fn a_save_reads_the_same_however_it_was_copied() {
    let (export, bare) = (Game::young().export(), BASE64_STANDARD.encode(Game::young().text()));
    assert!(bare.contains('+') && bare.contains('/'));
    let lines: Vec<_> = export.as_bytes().chunks(61).map(String::from_utf8_lossy).collect();
    for copied in [
        format!("\u{feff}{export}\r\n"),
        lines.join("\r\n\t "),
        lines.join("\u{200B}\u{A0}"),
        format!("```\n{export}\n```"),
        format!("\"{bare}\""),
        format!("{bare}!END!"),
        format!("{export} and what follows it"),
        export.replace('+', "%2B").replace('/', "%2f"),
        bare.trim_end_matches('=').to_owned(),
    ] {
        assert_eq!(read(&copied), read(&export), "{copied}");
        assert!(is_save(&copied) && !is_router_file(&copied));
    }
}

#[test]
fn a_save_that_is_cut_anywhere_is_refused_or_has_lost_nothing() {
    let export = Game::young().export();
    let (whole, end) = (read(&export), export.find('%').unwrap());
    for length in 2..export.len() {
        let cut = read(&export[..length]);
        assert!(cut == Err(SaveError::CutShort) || cut == whole, "{length}: {cut:?}");
        assert!(length + 8 > end || cut.is_err(), "{length}");
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let refusal = |text: &str| read(text).unwrap_err();
    let with_version = |version| Game { version, ..Game::young() }.export();
    assert_eq!(refusal(&with_version("1.0466")), SaveError::TooOld(1.0466));
    assert_eq!(refusal(&with_version("2.0045")), SaveError::TooOld(2.0045));
    assert!(["2.0046", "2.04", "2.1"].iter().all(|&version| read(&with_version(version)).is_ok()));
    assert_eq!(refusal(&wrap(r#"{"time": 1, "cookies": 5}"#)), SaveError::Mobile);
    assert_eq!(refusal(&export("savedRoute", &json("{}"))), SaveError::RouterFile);
    assert_eq!(refusal(&" ".repeat(MAX_SAVE_BYTES as usize + 1)), SaveError::TooLarge);
    for text in ["", "hello there", r#"{"goal": {}}"#, "Привет", &wrap("NaN|||||||||")] {
        assert!(refusal(text) == SaveError::NotASave && !is_save(text), "{text}");
    }
    for (game, what) in [
        (Game::young().with(0, "NaN"), "its bank"),
        (Game::young().with(1, "Infinity"), "its total"),
        (Game::young().with(1, -5), "its total"),
        (ascended().with(42, 1e9), "sugar lumps"),
        (Game { buildings: vec![(1, 0), (10_001, 0)], ..Game::young() }, "Grandma count"),
    ] {
        assert!(refusal(&game.export()).to_string().contains(what), "{what}");
    }
}

proptest! {
    #![proptest_config(crate::rules::seeded_cases())]

    #[test]
    fn whatever_is_written_is_read(
        bank in 0.0..1e60,
        buildings in prop::collection::vec((0..800_u32, 0..30_u32), 0..24),
        upgrades in prop::collection::btree_set(0..875_usize, 0..200),
    ) {
        let game = Game { buildings: buildings.clone(), upgrades: upgrades.iter().copied().collect(), ..ascended() };
        let save = read(&game.with(0, format!("{bank:e}")).export()).unwrap();
        let start = state(&save);
        prop_assert_eq!(start.bank, bank);
        for (index, id) in economy().buildings().enumerate() {
            let holding = (start.production.count(id), start.production.level(id));
            prop_assert_eq!(holding, buildings.get(index).copied().unwrap_or_default());
        }
        let others = save.left_out.iter().map(|it| if let LeftOut::Upgrades(count) = it { *count } else { 0 });
        prop_assert_eq!(start.production.upgrades_owned() as usize + others.sum::<usize>(), upgrades.len());
    }

    #[test]
    fn a_damaged_save_is_refused_or_gives_a_sound_start(edits in damage(), noise in any::<String>()) {
        let inside = wrap(&damaged(&ascended().text(), 400, &edits));
        for text in [inside, damaged(&ascended().export(), usize::MAX, &edits), wrap(&noise), noise] {
            if let Ok(save) = read(&text) {
                prop_assert!(state(&save).production.rates().passive.is_finite() && save.notes().len() == 2);
            }
        }
    }
}
