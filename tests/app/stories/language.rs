//! Conditions and effects, as things, items, monsters and perks use them.

use super::*;

const LEVER: &str = "test:lever";

/// A world whose street has a lever with those effects.
fn with_lever(effects: &str, more: &str) -> World {
    modded(&format!(r#"(rooms: {{42: (things: {{"lever": (x: 500, effects: {effects})}})}}, {more})"#))
}

#[test]
fn a_daily_gift_is_given_once_a_day_even_across_a_crash() {
    let mut world = with_lever(
        r#"[Daily(key: "k", then: [Give(Points(7))], otherwise: [Say("no")])]"#,
        r#"sayings: {"no": "No."}, game: (day_minutes: 24)"#,
    );
    world.player("Ann").use_thing(LEVER).unwrap();
    world = world.crash(0.0).unwrap();
    let mut ann = world.player("Ann");
    ann.use_thing(LEVER).unwrap();
    assert_eq!((ann.sayings(), ann.slime().points), (vec!["test:no".into()], POINTS + 7));
    world.jump(24.0 * 60.0);
    world.advance(2.0);
    let mut ann = world.player("Ann");
    let before = ann.slime().points;
    ann.use_thing(LEVER).unwrap();
    assert_eq!((ann.sayings(), ann.slime().points), (vec![], before + 7));
}

#[test]
fn nothing_after_a_take_runs_unless_it_was_all_there() {
    let mut world = with_lever("[Take(Item(1, 2)), Give(Points(5))]", "");
    let mut ann = world.player("Ann");
    ann.use_thing(LEVER).unwrap();
    assert_eq!(refused(ann.use_thing(LEVER)), "not-all-there");
    assert_eq!(ann.slime().points, POINTS + 5);
    assert_eq!(ann.slime().bag.items, ["1", "24"]);
}

#[test]
fn a_gift_that_does_not_fit_waits_for_room_across_a_restart() {
    let mut world = with_lever("[Give(Item(2, 6))]", "");
    let mut ann = world.player("Ann");
    ann.use_thing(LEVER).unwrap();
    assert!(ann.told("Shown").unwrap().contains(r#"{"Given":{"stuff":{"Item":[2,6]},"is_kept":true}}"#));
    world = world.restart(0.0).unwrap();
    let mut ann = world.player("Ann");
    for _ in 0..2 {
        ann.use_item(1).unwrap();
        ann.wait(2.0);
    }
    assert_eq!(ann.slime().bag.items, ["2", "1", "24", "2", "2", "2", "2", "2"]);
}

#[test]
fn a_list_that_multiplies_itself_is_cut_short() {
    let tenfold = |inner: &str| format!("[{}]", [inner; 10].join(", "));
    let scripts = format!(r#"scripts: {{"a": {}, "b": {}}}"#, tenfold(r#"Run("b")"#), tenfold("Give(Points(1))"));
    let mut world = with_lever(&tenfold(r#"Run("a")"#), &scripts);
    world.player("Ann").use_thing(LEVER).unwrap();
    // Of 200 effects, two are the outer runs and 18 the inner ones.
    assert_eq!(world.slime("Ann").points, POINTS + 180);
}

#[test]
fn own_flags_are_one_players_and_town_flags_are_everyones() {
    let mut world = modded(
        r#"(rooms: {42: (things: {
            "lever": (x: 500, effects: [Set("own"), SetTown("all")]),
            "mine": (x: 600, when: Flag("own"), effects: [Give(Points(1))]),
            "ours": (x: 700, when: All([TownFlag("all"), Mod("test"), Not(Mod("other"))])),
        })})"#,
    );
    world.player("Ann").use_thing(LEVER).unwrap();
    world = world.crash(0.0).unwrap();
    assert_eq!(refused(world.player("Bob").use_thing("test:mine")), "not-there");
    let sights = ["Ann", "Bob"].map(|name| ["test:mine", "test:ours"].map(|thing| world.player(name).sees(thing)));
    assert_eq!(sights, [[true, true], [false, true]]);
    assert_eq!(
        (world.slime("Bob").points, Vec::from_iter(world.slime("Ann").flags)),
        (POINTS, vec!["test:own".into()])
    );
}

#[test]
fn a_thing_does_nothing_until_it_is_built() {
    let mut world = modded(r#"(rooms: {42: (things: {"flower_cart": (effects: [Give(Points(9))])})})"#);
    assert_eq!(refused(world.player("Ann").use_thing("flower_cart")), "not-there");
    assert_eq!(world.slime("Ann").points, POINTS);
    fund(&mut world, "flower_cart");
    world.player("Ann").use_thing("flower_cart").unwrap();
    assert_eq!(world.slime("Ann").points, POINTS + 9);
}

#[test]
fn a_lasting_perk_comes_and_goes_with_its_condition() {
    let perk = r#"lasting_perks: {"p": (name: "P", when: Flag("on"), bonus: Damage, percent: 50)}"#;
    let mut world = with_lever(r#"[If(when: Flag("on"), then: [Clear("on")], otherwise: [Set("on")])]"#, perk);
    let mut ann = world.player("Ann");
    ann.use_thing(LEVER).unwrap();
    assert_eq!(ann.slime().hero.lasting_perks, ["test:p"]);
    ann.use_thing(LEVER).unwrap();
    assert_eq!(ann.slime().hero.lasting_perks, [""; 0]);
}

#[test]
fn a_player_who_is_sent_somewhere_may_earn_there() {
    let mut world = with_lever("[GoTo(room: 56, x: 300)]", "");
    let mut ann = world.player("Ann");
    ann.use_thing(LEVER).unwrap();
    ann.wait(5.0);
    assert_eq!((ann.slime().room.as_str(), ann.told("MonsterSeen").is_some(), ann.told("Refused")), ("56", true, None));
}

#[test]
fn an_item_runs_its_effects_after_its_effect() {
    let mut world = modded("(items: {24: (effects: [Boost(bonus: Crit, percent: 3, seconds: 9), Give(Points(2))])})");
    world.player("Ann").use_item(24).unwrap();
    let mut slime = world.slime("Ann");
    slime.hero.boosts.sort();
    assert_eq!((slime.hero.boosts, slime.points), (vec!["Crit".into(), "Xp".into()], POINTS + 2));
}

#[test]
fn a_monster_has_its_own_figures_and_drops() {
    let mut world = modded(
        r#"(zones: {"meadow": (monsters: ["grumpling"], bounty: (base: 10))},
            monsters: {"grumpling": (mettle: (reward: 3), drops: [Give(Accessory(12))])})"#,
    );
    let mut ann = world.player("Ann");
    ann.go_to(32).unwrap();
    let slime = ann.wait_until(|slime| slime.points != POINTS);
    assert_eq!((slime.points, slime.bag.accessories[1].as_str()), (POINTS + 30, "12"));
}
