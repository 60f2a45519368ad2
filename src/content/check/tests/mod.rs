//! Each check's severity, message and position, from a small mistake laid over the base.

mod playable;

use proptest::prelude::*;

use super::*;
use crate::content::files::ModFiles;
use crate::content::manifest::Mod;
use crate::content::place::Place;
use crate::content::problem::Severity::{self, Error, Warning};
use crate::content::tests::{mutated, patch, problems_of};
use crate::content::tree::Node;
use crate::rules::seeded_cases;

/// `text` marks with `^` where its one problem is. `expected` is the start of "message; hint".
#[track_caller]
fn expect(severity: Severity, text: &str, expected: &str) {
    let problems = problems_of([patch("m", &text.replace('^', ""))]);
    let [problem] = problems.iter().collect::<Vec<_>>()[..] else { panic!("{problems}") };
    let said = format!("{}; {}", problem.message(), problem.hint().unwrap_or_default());
    assert!(said.starts_with(expected), "{problem}");
    let location = format!("<m>/content/a.ron:1:{}", text.find('^').unwrap() + 1);
    assert_eq!((problem.severity(), problem.location()), (severity, location), "{problem}");
}

/// A town of its own, so that the base's tree can change freely. `@` stands for an upgrade's usual fields.
fn town(upgrades: &str) -> String {
    let upgrades = upgrades.replace('@', r#"name: "N", category: Other, effect: Stock(room: 46, by: 1)"#);
    let room = r#"900: (name: "R", things: {u: (x: 1, does: Upgrader)})"#;
    format!("(rooms: {{191: (right: 900), {room}}}, towns: {{900: (upgrades: {{{upgrades}}})}})")
}

#[test]
fn every_pattern_matches_something() {
    let unused_by_the_base = r#"(theme: (font: "f"), sounds: {s: (file: "f", volume: 1)},
        towns: {42: (upgrades: {gum_machine: (sprite: "coin")})}, fishing: (fish: {f: (rooms: [42])}),
        scenery: {s: (layers: [(every: 32)])}, attacks: {a: (power: 1)}, mail: (welcome: (item: 1)),
        monsters: {m: (mettle: (health: 1))}, requests: (weekly: {w: (room: 42)}), scripts: {s: [
            GoTo(room: 42, x: 1), Run("s"), Weekday(1), Perk("p"), Chance(1, []), TownComplete(42), Festival("f"),
        ]})"#;
    let mut layers = Layers { root: Node::empty(Place::path("", None)), unparsed: Vec::new(), is_mixed: false };
    for (layer, files) in [ModFiles::embedded(), patch("m", unused_by_the_base)].into_iter().enumerate() {
        let mut problems = Problems::default();
        for (_, file) in layers.parse(&Mod::open(files).unwrap(), layer, &mut problems) {
            crate::content::tree::merge(&mut layers.root, file, &|_| false, &mut problems);
        }
    }
    let report = Report::new(&layers, Problems::default());
    let patterns = SECTIONS.iter().flat_map(|section| {
        let limits = section.limits.iter().map(|it| it.0);
        limits.chain(section.references.iter().map(|it| it.0)).chain(section.texts.iter().map(|it| it.0))
    });
    let idle: Vec<_> = patterns.filter(|pattern| report.root().matching(pattern).is_empty()).collect();
    assert_eq!(idle, [""; 0]);
}

#[test]
fn figures_are_held_to_their_ranges() {
    expect(Error, "(blacksmith: (levels: {5: (chance: ^120)}))", "`chance` cannot be 120; it must be from 0 to 100");
    expect(Error, "(blacksmith: (levels: {5: (chance: ^-1)}))", "`chance` cannot be -1; it must be from 0 to 100");
    expect(Error, "(game: (day_minutes: ^0))", "`day_minutes` cannot be 0");
    expect(Error, "(movement: (gravity: ^1e-60))", "`gravity` cannot be 1e-60; it must be above 0");
    expect(Error, "(hero: (damage: (each: ^1e300)))", "`each` cannot be 1e300");
    expect(Error, "(hero: (kill_xp: ^(9, 1)))", "`kill_xp` is out of order");
    expect(Error, "(game: (tints: ^[]))", "`tints` is empty");
    expect(Error, "(rooms: {42: (name: ^\"\")})", "`name` is empty");
    expect(Error, "(shops: {46: (slots: {^0: (goods: 1)})})", "`slots` cannot have a number 0");
    expect(Error, "(gear: (slots: {Ring: ^Remove}))", "`slots` has 6 entries; it must have all 7");
    expect(Error, "(bakery: (price_growth: ^0))", "");
}

#[test]
fn references_must_lead_somewhere() {
    let thing = |fields: &str| format!("(rooms: {{42: (things: {{t: (x: 1, {fields})}})}})");
    expect(Error, &thing(r#"sprite: ^"anvl""#), "there is no sprite `anvl`; did you mean `anvil`?");
    expect(Error, &thing(r#"sprite: ^"art/anvil.svg""#), "there is no sprite `art/anvil.svg`; write `anvil`");
    expect(Error, &thing("does: Door(room: ^999, x: 1)"), "there is no room `999`");
    expect(Warning, &thing("does: Door(room: 44, x: ^99999)"), "99999 is outside room 44");
    expect(Error, &thing("does: ^Shop"), "there is no entry in `shops` for room `42`");
    expect(Error, &thing("object: ^1"), "room 42 has two things with `object: 1`");
    expect(Error, "(shops: {46: (slots: {1: (goods: ^999)})})", "there is no item `999`");
    expect(Error, r#"(songs: {1: (file: ^"tune")})"#, "there is no sound file `tune`; add audio/tune.ogg");
    expect(Warning, r#"(rooms: {^900: (name: "R", scenery: "stand_in")})"#, "the room `R` cannot be reached");
    expect(Warning, "(sprites: {anvil: (parts: {^wing: (motion: Lit)})})", "the sprite `anvil` has no group `wing`");
}

#[test]
fn a_removal_is_shown_beside_what_it_breaks() {
    let problems = problems_of([patch("m", "(items: {1: Remove})")]);
    assert!(problems.iter().all(|problem| problem.message() == "there is no item `1`"), "{problems}");
    assert!(problems.to_string().contains("mod `m` removes it here"), "{problems}");
}

#[test]
fn upgrade_slots_and_needs_suit_the_wire() {
    expect(Error, &town("a: (@, slot: 1, need: ^0)"), "`need` cannot be 0");
    expect(Warning, &town("a: (@, slot: 1, need: ^1230)"), "the original client's buttons cannot finish");
    expect(Warning, &town("a: (@, slot: 1, need: ^700000)"), "a `need` of 700000 is more than SO2's messages");
    let twins = town("a: (@, slot: 1, need: 100), b: (@, slot: ^1, need: 100)");
    expect(Error, &twins, "`a` and `b` are both in Other slot 1; slot 2 is free");
    let gap = town("a: (@, slot: ^6, need: 100)");
    expect(Warning, &gap, "`a` is hidden from the original client while Other slot 5 is empty");
    let gate = town(r#"a: (@, slot: 5, need: 100, locked: true), b: (@, slot: ^6, need: 100, opens: ["a"])"#);
    expect(Warning, &gate, "`b` is hidden from the original client while Other slot 5 is locked");
}

#[test]
fn chains_must_open() {
    expect(Warning, &town("a: (@, slot: 1, need: 100, locked: ^true)"), "`a` is locked and can never open");
    let link = |slot, opens| format!("(@, slot: {slot}, need: 100, locked: true, opens: {opens})");
    let ring = town(&format!("a: {}, b: {}", link(1, r#"["b"]"#), link(2, r#"^["a"]"#)));
    expect(Warning, &ring, "this chain loops, so it can never open: a -> b -> a");
    let slip = town(&format!(r#"a: (@, slot: 1, need: 100, opens: [^"sogn"]), song: {}"#, link(2, "[]")));
    expect(Error, &slip, "there is no upgrade `sogn`; did you mean `song`?");
}

#[test]
fn an_effect_without_a_target_is_a_warning_and_so_is_the_reverse() {
    for (effect, expected) in [
        ("Reveal(room: 42, object: ^99)", "room 42 has no object 99 to reveal"),
        ("Stock(room: ^42, by: 1)", "there is no shop in room `42`"),
        ("ShopSlot(room: 46, slot: ^9)", "there is no shop slot `9`"),
        ("Warp(room: 51, list: City, slot: ^7)", "there is no warp in slot `7`"),
        ("DaySong(room: 84, slot: ^4)", "a music changer has no song 4"),
        ("^Nothing", "`a` does nothing"),
    ] {
        expect(
            Warning,
            &town(&format!(r#"a: (name: "N", category: Other, slot: 1, need: 100, effect: {effect})"#)),
            expected,
        );
    }
    let warp = "(warp_centers: {51: (city: {^7: (to: (room: 42, x: 1), fare: 1)})})";
    expect(Warning, warp, "no upgrade opens this warp, so it is open from the start");
    expect(Warning, "(shops: {46: (slots: {1: (hidden: ^true)})})", "no upgrade opens this shop slot");
}

#[test]
fn figures_that_depend_on_each_other_agree() {
    expect(Error, "(blacksmith: (levels: {^30: (chance: 1, price: 1, bonus: 1)}))", "level 30 has no level before it");
    expect(Error, "(game: (soda: (items: ^[(1, 0)])))", "the soda machine has nothing to give");
    let size = "(dungeons: {91: (sizes: [(grid: 3, rooms: ^(5, 10), treasure: 1, rarity: 0, xp: (1, 2))])})";
    expect(Error, size, "this dungeon cannot have that many rooms");
    let medals = "gold: (seconds: ^99), silver: (seconds: 50), bronze: (seconds: 100)";
    expect(Error, &format!("(races: {{meadow_dash: ({medals})}})"), "gold is easier to win than silver");
    expect(Warning, "(blacksmith: (levels: {5: (chance: ^0)}))", "level 5 can never be reached");
    let room = r#"r: (name: "R", sprite: "coin", at: (1, 1), parents: ^["r"], bonus: Xp, tiers: [(1, 1)])"#;
    expect(Error, &format!("(haven: (rooms: {{{room}}}))"), "these rooms wait for each other: r -> r");
}

#[test]
fn one_mistake_makes_one_problem() {
    expect(Error, &town(r#"a: (@, slot: 1, need: 100), b: (@, slot: ^"2", need: 100)"#), "expected a whole number");
    expect(Error, "(rooms: {42: (width: ^10)})", "`width` cannot be 10");
    expect(Error, "(rooms: {42: ^5})", "expected a struct");
    expect(Error, "(rooms: ^[])", "expected a map");
    expect(Error, "(sky: (day: (world: ^\"blue\")))", "\"blue\" is not a colour");
    expect(Error, "(towns: {42: (upgrades: {^gum_machin: (need: 500)})})", "`gum_machin` is missing the fields");
    expect(Error, "(^twons: {})", "unknown field `twons`; did you mean `towns`?");
}

const BUSY_PATCH: &str = r##"(towns: {42: (upgrades: {a: (name: "A", category: Other, slot: 10, need: 100, opens: ["a"],
    effect: Warp(room: 51, list: City, slot: 1))})}, rooms: {44: Remove, 42: (left: 32, coins: [(1, 2, 3)])},
    game: (tints: ["#000000"], gum: Replace((price: 1, items: [(1, 1)]))), blacksmith: (levels: {1: (lost: 255)}))"##;

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..seeded_cases() })]

    #[test]
    fn a_damaged_mod_is_never_refused_without_a_reason(text in mutated(BUSY_PATCH)) {
        if let Err(problems) = crate::content::tests::over_base([patch("m", &text)]) {
            prop_assert!(problems.to_string().starts_with("error"));
        }
    }
}

/// A quest of Basil's, with those fields.
fn quest(fields: &str) -> String {
    format!(r#"(quests: {{^q: (name: "Q", giver: "Basil", {fields})}})"#)
}

#[test]
fn a_quest_that_cannot_be_started_or_finished_is_an_error() {
    let (start, end) = ("the quest `q` can never be started: ", "the quest `q` can never be finished: in step 1, ");
    let step = |task: &str| format!(r#"steps: [(text: "T", task: {task})]"#);
    for when in [r#"QuestDone("q")"#, "Any([])", "All([Rank(1), Not(Rank(1))])", "Hours(3, 3)"] {
        expect(Error, &quest(&format!("when: {when}, {}", step("Warp"))), start);
    }
    expect(Error, &quest(&format!(r#"when: Flag("f"), reward: [Set("f")], {}"#, step("Warp"))), start);
    expect(Error, &quest(&step("Warp")).replace("Basil", "Bazil"), &format!("{start}nobody is called `Bazil`"));
    let tasks = [
        r#"Talk("Nobody")"#,
        "Enter",
        "Bring([Item(1, 10)])",
        r#"Until(QuestDone("q"))"#,
        r#"Defeat(["pebblit"]), room: 32"#,
        r#"Catch(["candy_koi"]), room: 146"#,
    ];
    tasks.into_iter().for_each(|task| expect(Error, &quest(&step(task)), end));
}

#[test]
fn the_words_of_the_language_are_checked_wherever_they_stand() {
    expect(Error, r#"(scripts: {s: ^[If(when: Not(Flag("f")))]})"#, "nothing sets the flag `f`");
    expect(Error, r#"(scripts: {s: ^[If(when: TownFlag("f"), then: [Set("f")])]})"#, "nothing sets the town flag `f`");
    expect(Error, r#"(scripts: {s: ^[If(when: Funded(42, "moat"))]})"#, "town 42 has no upgrade `moat`");
    expect(
        Error,
        r#"(scripts: {a: ^[Run("b")], b: [Chance(1, [Run("a")])]})"#,
        "these scripts run each other in a loop: a -> b -> a",
    );
    expect(Error, "(scripts: {s: ^[Give(Cookies(5))]})", "`Cookies` and `AnyFish` cannot be given");
    expect(Error, "(items: {1: (effects: [Everyone([Give(Item(^999, 1))])])})", "there is no item `999`");
    expect(Error, r#"(monsters: {grumpling: (drops: [Say(^"hm")])})"#, "there is no saying `hm`");
    expect(Error, "(shops: {46: (slots: {1: (when: Hours(1, ^25))})})", "`when` cannot be 25");
}

#[test]
fn the_base_games_stories_lie_dormant_where_a_mod_takes_away_what_they_need() {
    let text = r#"(rooms: {42: (residents: Replace({}))}, fishing: (fish: {minnow: Remove}))"#;
    let problems = problems_of([patch("m", text)]);
    assert!(!problems.has_errors(), "{problems}");
}
