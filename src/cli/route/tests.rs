//! The command from its flags to what it prints.

use std::fs;

use clap::Parser;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;
use crate::rules::bakery::testing::{DAY, assert_close, economy};
use crate::rules::planner;
use crate::rules::planner::foreign::testing::{Game, body, export, greedy};

#[derive(Parser)]
struct Command {
    #[command(flatten)]
    route: Route,
}

struct Printed {
    /// With single spaces between all words.
    out: String,
    aside: String,
    error: Option<String>,
}

/// A saves folder, which also holds the one file that `FILE` stands for.
struct Desk(TempDir);

impl Desk {
    fn with(file: impl ToString) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("file"), file.to_string()).unwrap();
        Self(folder)
    }

    /// A `~` is a space inside an argument.
    fn run(&self, arguments: &str) -> Printed {
        let file = self.0.path().join("file").display().to_string();
        let arguments =
            arguments.split(' ').map(|word| if word == "FILE" { file.clone() } else { word.replace('~', " ") });
        let context = Context { economy: economy(), categories: Categories::new(economy(), self.0.path()), seed: 1 };
        let (mut out, mut aside) = (Vec::new(), Vec::new());
        let outcome = Command::try_parse_from(std::iter::once("route".to_owned()).chain(arguments))
            .map_err(Into::into)
            .and_then(|command| answer(&command.route, &context, &mut out, &mut aside));
        Printed {
            out: String::from_utf8(out).unwrap().split_whitespace().collect::<Vec<_>>().join(" "),
            aside: String::from_utf8(aside).unwrap(),
            error: outcome.err().map(|error| error.to_string()),
        }
    }

    #[track_caller]
    fn table(&self, arguments: &str) -> String {
        let printed = self.run(arguments);
        assert_eq!((printed.error, printed.aside.as_str()), (None, ""));
        printed.out
    }

    #[track_caller]
    fn json(&self, arguments: &str) -> Value {
        let printed = self.run(&format!("{arguments} --json"));
        assert_eq!(printed.error, None);
        serde_json::from_str(&printed.out).unwrap()
    }

    #[track_caller]
    fn fails(&self, arguments: &str, cause: &str) {
        let printed = self.run(arguments);
        assert_has(&printed.error.expect(arguments), cause);
        assert_eq!(printed.out, "");
    }
}

fn desk() -> Desk {
    Desk::with("")
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in {text:?}");
}

#[test]
fn the_table_shows_runs_harvests_and_level_ups() {
    let table = desk().table("--target 1e12 --no-upgrades --lookahead 1");
    assert_has(&table, "Buy Grandma #1 to #");
    assert_has(&table, "1 d 5 h Sugar lump harvest #1 1 in hand");
    assert_has(&table, "level 0 → 1 1 lump");
    assert_has(&table, "1 trillion cookies in 2 d 10 h (209134.190 seconds). Moves: 394.");
    assert_has(&table, "Sugar lumps at the end: 0 in hand, 2 spent");
}

#[test]
fn a_short_route_never_mentions_lumps() {
    assert!(!desk().table("--target 1,000,000 --lookahead 1").contains("lump"));
}

#[test]
fn every_flag_goes_into_the_goal_of_a_sound_route_file() {
    let file = desk().json(
        "--target 1M --rate 2.5~thousand --passive-rate 1k --buildings Wizard~tower=1 --buildings Farm=2 \
         --all-buildings 30 --each-building 0 --upgrades-owned 3 --level Farm=1 --clicks 3 --delay 0.5 \
         --own Cursor=2 --own reinforced~index~finger --bank 1.5k --factor 2 --think 0",
    );
    let goal = json!({
        "target": 1e6, "rate": 2500.0, "passiveRate": 1000.0, "buildings": {"Wizard tower": 1, "Farm": 2},
        "allBuildings": 30, "eachBuilding": 0, "upgradesOwned": 3, "levels": {"Farm": 1}, "clicksPerSecond": 3.0,
        "purchaseDelay": 0.5, "upgrades": true, "rateFactor": 2.0, "startingBuildings": {"Cursor": 2},
        "start": {"timeElapsed": 0.0, "totalCookies": 0.0, "bank": 1500.0, "upgrades": ["Cursor tier 1"]},
    });
    assert_eq!((&file["goal"], file["planningSeconds"].is_f64()), (&goal, true));
    planner::Route::from_json(economy(), &file.to_string()).unwrap();
}

#[test]
fn clicks_beyond_our_bakerys_limit_get_a_note() {
    assert_has(&desk().table("--target 100 --clicks 16 --think 0"), "at most 15 clicks a second");
    assert_has(&desk().run("--target 100 --clicks 16 --think 0 --json").aside, "at most 15 clicks a second");
    assert!(!desk().table("--target 100 --clicks 15 --think 0").contains("at most"));
}

#[test]
fn a_category_is_stored_listed_changed_by_flags_and_never_overwritten() {
    let desk = desk();
    assert_has(&desk.table("--category hardcore --target 500 --clicks 2 --save-category My~run"), "My run.json");
    assert_has(&desk.table("--categories"), "My run: 500 cookies; 2 clicks a second, a delay of 1 s, no upgrades");
    let goal = json!({
        "target": 500.0, "rate": 5.0, "clicksPerSecond": 2.0, "purchaseDelay": 0.0, "upgrades": false, "startingBuildings": {},
    });
    assert_eq!(desk.json("--category my~run --rate 5 --delay 0 --think 0")["goal"], goal);
    desk.fails("--target 1 --save-category my~RUN", "already such a category");
    desk.fails("--target 1 --save-category short", "already has a category");
    desk.fails("--target 1 --save-category ../up", "letters and digits");
    desk.fails("--buildings Moon=1 --save-category moon", "no building called");
    desk.fails("--category forty", "longhaul and My run");
}

#[test]
fn a_category_that_begins_with_cookies_is_listed_with_a_start_of_its_own() {
    let desk = desk();
    desk.table("--target 500 --bank 100 --save-category Rich");
    assert_has(&desk.table("--categories"), "Rich: 500 cookies; 8 clicks a second, a delay of 1 s, with a start");
}

#[test]
fn a_chain_keeps_one_clock_and_reads_back() {
    let chain = "--category short --clicks 4 --then --rate~1~thousand~--buildings~Farm=3 --then fledgling~--clicks~0";
    let file = desk().json(&format!("{chain} --lookahead 1"));
    let legs = file["legs"].as_array().unwrap();
    let goals: Vec<_> = legs.iter().map(|leg| &leg["goal"]).collect();
    assert_eq!(goals.iter().map(|goal| goal["clicksPerSecond"].as_f64().unwrap()).collect::<Vec<_>>(), [4.0, 4.0, 0.0]);
    assert_eq!((&goals[1]["rate"], &goals[1]["buildings"]), (&json!(1e3), &json!({"Farm": 3})));
    assert_eq!(goals[2]["start"]["timeElapsed"], legs[1]["completionTime"]);
    let whole = format!("The chain so far takes {}", report::exactly(file["completionTime"].as_f64().unwrap()));
    assert_has(&Desk::with(file).table("--check FILE"), &whole);
}

#[test]
fn the_legs_before_a_failing_one_stand() {
    let printed = desk().run("--category short --then --upgrades-owned~999 --then hardcore --think 0");
    assert_has(&printed.error.unwrap(), "Leg 2: That goal is impossible");
    assert_has(&printed.out, "1,000 cookies in");
}

#[test]
fn an_edited_route_is_refused_until_it_is_retimed() {
    let mut file = desk().json("--category short --lookahead 1");
    file["steps"] = json!([
        {"type": "buildingPurchase", "buildingName": "Cursor"},
        {"type": "upgradePurchase", "upgradeName": "Reinforced index finger"},
        {"type": "buildingPurchase", "buildingName": "Farm"},
    ]);
    let desk = Desk::with(file);
    desk.fails("--check FILE", "add --retime");
    let table = desk.table("--check FILE --retime");
    assert_has(&table, "(70.838 seconds)");
    assert_has(&table, "since the target comes first: 1 move.");
    desk.fails("--check FILE --retime --clicks 1", "has its own goal");
}

#[test]
fn a_save_starts_the_plan_and_its_ratio_is_offered() {
    let desk = Desk::with(Game::young().export());
    let printed = desk.run("--from-save FILE --target 1M --think 0 --json");
    assert_has(&printed.aside, "kittens");
    assert_has(&printed.aside, "add --factor save");
    let goal = desk.json("--from-save FILE --target 1M --factor save --own Farm=9 --think 0")["goal"].take();
    assert_eq!((&goal["start"]["bank"], &goal["startingBuildings"]["Farm"]), (&json!(1234.5), &json!(9)));
    assert_close(goal["rateFactor"].as_f64().unwrap(), 1.25, 1e-9);
    assert_has(&desk.table("--from-save FILE --target 1k"), "The start already meets this goal.");
    desk.fails("--check FILE", "use --from-save");
}

#[test]
fn times_count_from_the_save_and_not_from_its_lump_clock() {
    let desk = Desk::with(Game::young().with(42, 3).with(43, 3).export());
    let arguments = "--from-save FILE --level Farm=2 --think 0";
    assert_eq!(desk.json(arguments)["completionTime"], 3.0 * DAY);
    assert_has(&desk.table(arguments), "1 0 s Farm level 0 → 2 3 lumps");
}

#[test]
fn their_route_is_timed_again_and_set_against_ours() {
    let theirs = greedy(&Goal { clicks_per_second: 8.0, purchase_delay: 1.0, ..Goal::new(1e3) });
    let desk = Desk::with(export("calculatedRoute", &body(&theirs)));
    let table = desk.table("--check FILE --lookahead 2");
    assert_has(&table, "1,000 cookies in 1 m 37 s (96.925 seconds)");
    assert_has(
        &table,
        "Its file gives the same time. Our route takes 1 m 6 s (65.829 seconds), which is 31 s or 32.1%",
    );
    assert_has(&desk.table("--check FILE --clicks 4 --think 0"), "Its file gives 1 m 37 s");
    let file = desk.json("--check FILE --buildings Cursor=1 --think 0");
    assert_eq!((file["goal"].get("target"), &file["ourCompletionTime"]), (None, &json!(2.875)));
}

#[test]
fn bad_arguments_name_their_cause() {
    for (arguments, cause) in [
        ("--json", "give a goal"),
        ("--target -1e9", "cannot be negative"),
        ("--target lots", "not a number"),
        ("--target 1e6 --clicks -1", "cannot be negative"),
        ("--target 1e6 --delay 1m", "not a number"),
        ("--target 1e6 --think -1", "from 0 to 3600"),
        ("--target 1e6 --lookahead -1", "not in 1..=8"),
        ("--target 1e6 --own Cursor=-1", "whole number"),
        ("--target 1e6 --own Cursor", "add a count"),
        ("--target 1e6 --own Ambidextrous=2", "without a count"),
        ("--target 1e6 --own Cursr=1", "Did you mean \"Cursor\"?"),
        ("--target 1e6 --clicks 0", "unreachable"),
        ("--target 1e6 --lookahead 1 --think 1", "cannot be used with"),
        ("--target 1e6 --factor save", "needs --from-save"),
        ("--target 1e6 --from-save FILE", "not a Cookie Clicker save"),
        ("--target 1e6 --then --speed~1", "unexpected argument '--speed'"),
        ("--all-buildings 1.5", "whole number"),
        ("--buildings Farm", "such as Cursor=10"),
        (&format!("--target 1{}", " --then short".repeat(MAX_LEGS)), "at most 50 legs"),
    ] {
        desk().fails(arguments, cause);
    }
}
