//! The blacksmith's phases.

use super::super::harness::{Game, json};
use super::*;
use crate::net::Told;
use crate::protocol::reply;
use crate::rules::refusal::Refusal;

const DOOMED: &str = "(blacksmith: (levels: {2: (chance: 0.000001, lost: 1)}))";

fn at_the_anvil(ron: &str) -> Seat {
    Seat::modded(ron, None, Some(Panel::BLACKSMITH))
}

/// Seats a player who has these saved parts. The game holds the world's files, so it must outlive the seat.
fn veteran(parts: serde_json::Value) -> (Game, Seat) {
    let mut game = Game::new();
    game.veteran("Pip", parts);
    game.restart(0.0);
    let world = std::mem::replace(game.world(), World::builder().open().unwrap());
    let mut seat = Seat { pip: Client::start(world.launch("Pip")), world };
    seat.wait(1.2);
    (game, seat)
}

impl Seat {
    /// Confirms an attempt, and returns each caption of the swing with the tick at which it first showed.
    fn swing(&mut self) -> Vec<(u32, &'static str)> {
        self.press(&["Enter"]);
        self.pip.press("Enter");
        self.wait(TICK);
        let mut seen: Vec<(u32, &str)> = Vec::new();
        for tick in 1..=30 {
            self.wait(TICK);
            let captions = ["Steady...", "Clink!", "Clang!", "CLANG!", "SUCCESS!", "FAILED!"];
            seen.extend(captions.into_iter().find(|caption| self.pip.sees(caption)).map(|caption| (tick, caption)));
        }
        seen.dedup_by_key(|(_, caption)| *caption);
        seen
    }
}

#[test]
fn the_hammer_lands_on_its_ticks_and_any_key_returns_to_the_menu() {
    let mut seat = at_the_anvil("()");
    assert_eq!(seat.swing(), [(1, "Steady..."), (7, "Clink!"), (15, "Clang!"), (23, "CLANG!"), (25, "SUCCESS!")]);
    seat.press(&["X"]);
    seat.assert_sees(&["Choose equipment", "Lifetime: 1 attempt, 1 success, 0 failures", "Prestige: 59 PR"]);
}

#[test]
fn the_confirmation_shows_gain_and_cost_and_esc_is_free() {
    let mut seat = at_the_anvil("()");
    seat.press(&["Down", "Enter"]);
    seat.assert_sees(&["Enhance Armor +0 → +1? (100% success, 1 PR)", "+0% → +1%", "never weakens", "60 → 59"]);
    assert!(!seat.pip.sees("Sure strike"));
    seat.press(&["Esc"]);
    seat.assert_sees(&["Choose equipment", "Prestige: 60 PR"]);
}

#[test]
fn nothing_gives_the_result_away_and_no_key_cuts_the_swing_short() {
    let mut seat = at_the_anvil("()");
    seat.press(&["Enter", "Enter"]);
    for key in ["Esc", "Enter", "B", "C", "Down"] {
        seat.press(&[key]);
        seat.assert_sees(&["Lifetime: 0 attempts", "Prestige: 59 PR"]);
        assert!(!seat.pip.sees("Apprentice Smith") && !seat.pip.sees("+2"), "{:?}", seat.pip.texts());
    }
    seat.wait(0.6);
    seat.assert_sees(&["SUCCESS!", "Apprentice Smith", "Lifetime: 1 attempt,"]);
}

#[test]
fn a_failure_shows_the_level_that_was_lost() {
    let mut seat = at_the_anvil(DOOMED);
    seat.swing();
    seat.press(&["X"]);
    assert_eq!(seat.swing().last(), Some(&(25, "FAILED!")));
    seat.assert_sees(&["+1 →", "1 success, 1 failure"]);
    seat.press(&["X", "C", "Tab", "Tab", "Tab", "Tab"]);
    assert_eq!(seat.pip.texts().iter().filter(|text| **text == "ENHANCEMENT").count(), 1);
}

#[test]
fn only_a_refusal_of_the_strike_itself_stays_the_hammer() {
    for (request, is_swinging) in [("Buy", true), ("Enhance", false), ("SureStrike", false)] {
        let mut seat = at_the_anvil("()");
        seat.press(&["Enter"]);
        // The server stands still, so that the refusal comes before its answer.
        seat.pip.press("Enter");
        seat.pip.frame();
        let refused = reply::Refused::new(Refusal::new("unheard-of", "No."), Some(request));
        seat.pip.app().world_mut().trigger(Told(refused));
        seat.pip.frame();
        assert_eq!(seat.pip.sees("Steady..."), is_swinging, "{request}");
    }
}

#[test]
fn the_quick_setting_shortens_the_swing() {
    let mut seat = Seat::sandbox(None, Some(Panel::SETTINGS));
    seat.click("Quick anvil");
    seat.press(&["Esc", "B"]);
    assert_eq!(seat.swing().last(), Some(&(9, "SUCCESS!")));
}

#[test]
fn enter_does_nothing_when_the_price_is_too_high() {
    let mut seat = at_the_anvil("(blacksmith: (levels: {1: (price: 61)}))");
    seat.press(&["Enter"]);
    seat.assert_sees(&["Choose equipment", "1 short"]);
}

#[test]
fn the_odds_follow_the_target_and_count_on_heat() {
    let mut seat = at_the_anvil("()");
    seat.press(&["Right"; 6]);
    seat.wait_for("47 PR");
    seat.assert_sees(&["Weapon +0 to +7, saving heat", "25 PR", "% with your 60 PR"]);
}

#[test]
fn a_failure_leaves_heat_that_buys_a_sure_strike() {
    let mut seat = at_the_anvil("(blacksmith: (levels: {1: (chance: 0, price: 4)}, heat: {1: 3}))");
    seat.wait_for("8 PR");
    seat.press(&["Enter"]);
    seat.assert_sees(&["0 → 4"]);
    seat.press(&["Enter"]);
    seat.assert_sees(&["8 PR"]);
    seat.wait_for("FAILED!");
    seat.press(&["X"]);
    seat.assert_sees(&["Heat 4. A sure strike to +1 takes 3."]);
    assert!(!seat.pip.sees("8 PR"), "the odds start from the slot's heat");
    seat.press(&["Enter"]);
    seat.assert_sees(&["Best saved for the top levels"]);
    seat.click("Sure strike (3 heat)");
    seat.wait_for("SUCCESS!");
    seat.press(&["X"]);
    seat.assert_sees(&["Heat 1.", "Prestige: 52 PR", "1 success, 1 failure"]);
}

#[test]
fn a_favour_that_is_owed_opens_the_anvil_for_one_free_strike() {
    let (_game, mut seat) = veteran(json!({ "forge": { "favour": "Owed" } }));
    seat.wait_for("You found every nail!");
    seat.press(&["B"]);
    seat.assert_sees(&["Enhance for free"]);
    assert_eq!(seat.swing().last(), Some(&(25, "SUCCESS!")));
    assert_eq!(seat.panel(), Panel::BLACKSMITH);
    seat.press(&["X", "B"]);
    assert_eq!(seat.panel(), Panel::CLOSED);
    seat.wait_for("The blacksmith is out");
}

#[test]
fn the_smithy_tells_the_wait_that_the_best_rank_gives() {
    let (_game, mut seat) = veteran(json!({ "hero": { "rank": 1, "best_rank": 15 } }));
    seat.press(&["B"]);
    seat.wait_for("of play on average");
}

#[test]
fn the_key_hints_at_the_smith_until_a_modal_announces_him() {
    let mut seat = Seat::with_points(0);
    seat.press(&["B"]);
    seat.assert_sees(&["rank 15: 15 to go"]);
    let mut seat = Seat::sandbox(None, Some(Panel::DEBUG));
    seat.click("Trigger Blacksmith Discovery");
    seat.wait_for("You found the blacksmith!");
    seat.assert_sees(&["Press B at any time"]);
}
