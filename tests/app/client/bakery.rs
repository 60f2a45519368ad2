//! The bakery's panel and its planner.

use bevy_egui::egui;
use serde_json::json;

use super::layout::{LANGUAGES, speaking};
use super::*;
use crate::net::Told;
use crate::protocol::reply;
use crate::rules::bakery::BakeryEvent;
use crate::rules::planner::Goal;
use crate::rules::planner::foreign::testing::{Game, body, export, greedy, wrap};

const HOUR: f64 = 3600.0;

impl Seat {
    /// As the window does it.
    fn paste(&mut self, text: &str) {
        self.pip.events.push(egui::Event::Text(text.into()));
        self.wait(MOMENT);
    }

    fn fill_in(&mut self, label: &str, text: &str) {
        // A field lies under its label.
        let label = self.pip.drawn.iter().find(|drawn| drawn.text == label).expect(label).area;
        self.pip.click_at(label.left_bottom() + egui::vec2(30.0, 18.0));
        self.wait(MOMENT);
        self.paste(text);
    }

    /// The figure under a card's caption.
    #[track_caller]
    fn card(&self, caption: &str) -> String {
        let texts = self.pip.texts();
        let at = texts.iter().position(|text| *text == caption);
        texts[at.unwrap_or_else(|| panic!("no {caption:?} in {texts:?}")) + 1].to_owned()
    }

    /// The time that the route promises, and the unit that it is rounded to.
    fn promise(&self) -> (f64, f64) {
        let figure = self.card("On this route");
        let words: Vec<_> = figure.split_whitespace().collect();
        words.chunks(2).fold((0.0, 0.0), |(sum, _), pair| {
            let units = [("s", 1.0), ("m", 60.0), ("h", HOUR), ("d", 24.0 * HOUR)];
            let (_, unit) = units.into_iter().find(|(name, _)| *name == pair[1]).expect(&figure);
            (sum + pair[0].parse::<f64>().expect(&figure) * unit, unit)
        })
    }

    /// Lets nearly all of the promised time pass, and then the rest.
    #[track_caller]
    fn assert_promise_is_kept(&mut self) {
        let (seconds, unit) = self.promise();
        self.pip.app().add_observer(|told: On<Told<reply::BakeryState>>, mut commands: Commands| {
            if told.events.iter().any(|event| matches!(event, BakeryEvent::RouteFinished { .. })) {
                commands.insert_resource(Finished);
            }
        });
        for (jump, is_due) in [(seconds - unit - 2.5, false), (2.0 * unit + 1.0, true)] {
            self.world.jump(jump);
            self.wait(1.5);
            assert_eq!(self.pip.app().world().contains_resource::<Finished>(), is_due, "{seconds} s were promised");
        }
    }
}

#[derive(Resource)]
struct Finished;

fn grown() -> Seat {
    Seat::sandbox(None, Some(Panel::BAKERY))
}

fn router_file() -> String {
    let route = greedy(&Goal { clicks_per_second: 8.0, purchase_delay: 1.0, ..Goal::new(1000.0) });
    export("calculatedRoute", &body(&route))
}

#[test]
fn a_newcomer_sees_the_cookie_two_buys_and_plain_goals() {
    let mut seat = Seat::with_points(0);
    seat.press(&["K"]);
    seat.assert_sees(&["bake more", "The next prize", "My first lump", "Advanced"]);
    let paybacks: Vec<_> = seat.pip.texts().into_iter().filter(|text| text.starts_with("Pays back")).collect();
    assert_eq!(paybacks, ["Pays back in 1 m 40 s", "Pays back in 2 m 30 s"]);
    assert!(!["On this route", "Clicks a second", "Farm", "Levels"].iter().any(|text| seat.pip.sees(text)));
    seat.press(&["Space"; 15]);
    seat.click("Buy");
    seat.assert_sees(&["1 owned", "0.1 per second", "in 16 m 40 s", "Double my rate"]);
}

#[test]
fn a_first_route_waits_for_the_first_clicks_and_then_needs_none() {
    let mut seat = Seat::with_points(0);
    seat.press(&["K"]);
    seat.click("The next prize");
    seat.assert_sees(&["Nothing bakes by itself yet"]);
    seat.click("Follow route");
    seat.press(&["Space"; 15]);
    seat.wait_for("0.1 per second");
    seat.assert_sees(&["Your bakery buys by itself"]);
    let (before, _) = seat.promise();

    // These pay for a Cursor that the route had not counted on so soon.
    seat.press(&["Space"; 20]);
    seat.wait(3.0);
    assert!(seat.promise().0 < before - 100.0, "{:?} after {before}", seat.promise());
    seat.assert_promise_is_kept();
}

#[test]
fn a_plan_with_clicks_is_followed_without_them() {
    let mut seat = Seat::with_points(0);
    seat.press(&["K"]);
    seat.press(&["Space"; 15]);
    seat.click("Advanced");
    seat.fill_in("Cookies baked in all", "2k");
    seat.fill_in("Clicks a second", "10");
    seat.click("Plan");
    seat.assert_sees(&["counts on 10 clicks a second"]);
    let (clicking, _) = seat.promise();
    seat.click("Follow route");
    seat.wait_for("Your bakery buys by itself");
    assert!(seat.promise().0 > 3.0 * clicking);
    seat.assert_promise_is_kept();
}

#[test]
fn a_level_says_what_it_adds_and_the_route_goes_on_without_its_lump() {
    let mut seat = grown();
    seat.click("Advanced");
    seat.fill_in("Its level", "3");
    seat.click("Plan");
    seat.assert_sees(&["It spends 6 sugar lumps, for +"]);
    seat.click("Follow route");
    seat.click("Shelves");
    seat.world.jump(24.0 * HOUR);
    seat.wait(1.5);
    seat.click("Levels");
    seat.assert_sees(&["1 sugar lump", "Adds ", "Level 1: your whole rate +"]);
    let (before, _) = seat.promise();
    seat.pip.click_at(seat.pip.drawn.iter().find(|label| label.text == "Level 0 → 1").unwrap().area.center());
    seat.wait(1.5);
    seat.assert_sees(&["0 sugar lumps", "Your bakery buys by itself"]);
    assert_eq!(seat.promise().0, before + 24.0 * HOUR);
    seat.assert_promise_is_kept();
}

#[test]
fn a_plan_shows_its_lump_steps_and_the_server_follows_it() {
    let mut seat = grown();
    seat.click("The next milestone");
    seat.assert_sees(&["1 trillion", "Cookies baked (log scale)", "3 sugar lumps"]);
    seat.click("Follow route");
    seat.click("Advanced");
    seat.click("Lumps only");
    seat.assert_sees(&["Sugar lump harvest #4", "Lumps: "]);
    seat.press(&["F1"]);
    seat.click("Skip a real day");
    seat.wait_for("Welcome back!");
    seat.assert_sees(&["Sugar lumps ripened: 1", "trillion cookies baked"]);
}

#[test]
fn a_followed_route_is_there_with_its_goal_and_time_after_a_login() {
    let mut seat = Seat::with_points(0);
    seat.press(&["K"]);
    seat.press(&["Space"; 15]);
    seat.click("Buy");
    seat.click("A new building");
    seat.click("Follow route");
    let (before, _) = seat.promise();
    let Seat { mut world, pip } = seat;
    drop(pip);
    world.advance(1.0);
    world.jump(30.0);
    let mut seat = Seat { pip: Client::start(world.launch("Pip")), world };
    seat.wait(1.2);
    seat.show(Panel::BAKERY);
    seat.assert_sees(&["1 × Grandma", "Your bakery buys by itself", "NEXT"]);
    assert!((before - 40.0..before - 30.0).contains(&seat.promise().0), "{:?} after {before}", seat.promise());
    seat.assert_promise_is_kept();
}

#[test]
fn goals_mix_and_chain_and_are_kept_as_categories() {
    let saves = tempfile::tempdir().unwrap();
    let mut seat = Seat::at(World::builder().sandbox(), |launch| {
        (launch.saves, launch.panel) = (Some(saves.path().into()), Some(Panel::BAKERY))
    });
    seat.click("Advanced");
    seat.click("Plan");
    seat.assert_sees(&["Fill in at least one field"]);
    seat.fill_in("Upgrades owned", "1.5");
    seat.click("Plan");
    seat.assert_sees(&["has to be a whole number"]);
    seat.click("Clear");
    seat.fill_in("Upgrades owned", "999");
    seat.click("Plan");
    seat.assert_sees(&["there are only 237 upgrades"]);
    seat.click("Clear");
    seat.fill_in("How many of it", "60");
    seat.fill_in("Its level", "1");
    seat.click("Plan");
    seat.assert_sees(&["60 × Cursor + Cursor at level 1.", "Cursor level 0 → 1"]);

    seat.click("Categories");
    seat.click_described("A name, to keep your own goal as a category");
    seat.press(&["m", "y", "Enter"]);
    assert!(std::fs::read_to_string(saves.path().join("bakery.categories/my.json")).unwrap().contains("levels"));
    for name in ["short", "fledgling"] {
        let row = seat.pip.drawn.iter().find(|label| label.text == name).unwrap().area;
        let buttons = seat.pip.drawn.iter().filter(|label| label.text == "Add to chain");
        let button = buttons.map(|label| label.area.center()).find(|at| at.y > row.top()).unwrap();
        seat.pip.click_at(button);
        seat.wait(MOMENT);
    }
    seat.click("Chain (2)");
    seat.click("Plan the chain");
    let (first, _) = seat.promise();
    seat.click_described("Next page");
    assert!(first < 97.0 && (900.0..1400.0).contains(&seat.promise().0), "{first} and {:?}", seat.promise());
    seat.click("Routes");
    seat.press(&["c", "Enter"]);
    seat.click("Load");
    assert_eq!(seat.promise().0, first);
    seat.assert_sees(&["Page 1 of 2"]);
}

#[test]
fn a_pasted_save_starts_a_plan_and_leaves_the_bakery_alone() {
    let mut seat = Seat::with_points(0);
    seat.press(&["K"]);
    let save = Game::young().export();
    for (text, cause) in [
        (&save[..500], "is cut short"),
        (&wrap(r#"{"time": 1700000000000, "cookies": 1234.5}"#), "mobile game"),
        (&Game { version: "1.0466", ..Game::young() }.export(), "from version 1.0466"),
        (&"Dear diary, ".repeat(9), "neither a route nor"),
    ] {
        seat.paste(text);
        seat.assert_sees(&[cause]);
    }
    seat.paste(&save);
    seat.assert_sees(&["50,000", "Left out: kittens; 1 upgrade that we lack", "88 per second", "From the save"]);
    assert!(!seat.pip.sees("Follow route"));
    seat.click("Make up for it: multiply the rate by 1.250");
    seat.assert_sees(&["110 per second"]);
    seat.click("Shelves");
    assert!(seat.pip.texts().contains(&"0 per second") && !seat.pip.sees("10 owned"));
}

#[test]
fn a_route_of_cookierouters_is_timed_raced_and_corrected() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("route.txt");
    std::fs::write(&file, router_file()).unwrap();
    let mut seat = Seat::sandbox(None, Some(Panel::ROUTES));
    seat.click_described("The path of a route or a save, anywhere");
    seat.paste(file.to_str().unwrap());
    seat.click("Import");
    seat.wait_for("Ours finishes ");
    let theirs = seat.card("Its file says");
    assert_eq!([seat.card("Timed again here"), seat.card("CookieRouter")], [&*theirs; 2]);
    assert!(seat.pip.sees("sooner (") && seat.card("Our route") == seat.card("On this route"));
    seat.fill_in("Clicks a second", "2");
    seat.click("Time it again");
    assert!(seat.card("Its file says") == theirs && seat.card("Timed again here") != theirs);
}

#[test]
fn a_route_is_saved_by_name_and_a_broken_one_is_refused_by_step() {
    let saves = tempfile::tempdir().unwrap();
    let folder = saves.path().join("bakery.routes");
    let route = |second: &str| {
        let goal = r#"{"target": 1000, "clicksPerSecond": 8, "purchaseDelay": 1, "upgrades": true}"#;
        let steps = format!(
            r#"[{{"type": "buildingPurchase", "buildingName": "Cursor"}}, {{"type": "upgradePurchase", "upgradeName": "{second}"}}]"#
        );
        format!(r#"{{"goal": {goal}, "completionTime": 70.83796296296296, "steps": {steps}}}"#)
    };
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("old.json"), route("Farm tier 1")).unwrap();
    let mut seat = Seat::at(World::builder(), |launch| {
        (launch.saves, launch.panel) = (Some(saves.path().into()), Some(Panel::ROUTES))
    });
    seat.click("Load");
    seat.assert_sees(&["refused", "tep 2"]);
    std::fs::write(folder.join("old.json"), route("Cursor tier 1")).unwrap();
    seat.click("Load");
    seat.assert_sees(&["2 steps", "Buy Cursor tier 1", "1 m 11 s"]);
    seat.click("Routes");
    seat.press(&[".", ".", "/", "x", "Enter"]);
    seat.assert_sees(&["Name the route with letters"]);
    seat.press(&["Esc"]);
    seat.click("Routes");
    seat.press(&["m", "y", "Enter"]);
    assert!(std::fs::read_to_string(folder.join("my.json")).unwrap().contains("cookiesPerSecond"));

    // Without the clicks, 100 cookies take 1,000 s and the other 885 take 4,425.
    seat.press(&["Esc"]);
    seat.click("Follow route");
    seat.press(&["Space"; 15]);
    assert_eq!(seat.card("On this route"), "1 h 30 m");
    seat.assert_promise_is_kept();
}

#[test]
fn every_page_of_the_planner_is_legible_in_every_language() {
    let legs = [1e3, 1e4].map(|total| body(&greedy(&Goal { clicks_per_second: 8.0, ..Goal::new(total) })));
    let chain = export("routeChain", &json!({ "routes": legs.map(|body| json!({ "calculatedRoute": body })) }));
    let mut blemishes = Vec::new();
    for language in LANGUAGES {
        let mut seat = speaking(language);
        let words = seat.world.launch("Pip").content.words(&[language]);
        seat.show(Panel::BAKERY);
        let mut look = |seat: &mut Seat, what: &str| {
            for tab in 0..4 {
                blemishes.extend(seat.blemishes().into_iter().map(|it| format!("{what} {tab} in {language}: {it}")));
                seat.press(&["Tab"]);
            }
        };
        for line in ["wish-milestone", "route-other-goal", "wish-double", "route-follow", "advanced-open"] {
            seat.click(&words.get(line));
            look(&mut seat, line);
        }
        for text in [Game::young().export(), chain.clone()] {
            seat.paste(&text);
            look(&mut seat, "an import");
        }
    }
    assert!(blemishes.is_empty(), "{}", blemishes.join("\n"));
}
