//! Conditions and effects, as things, items, monsters, shops and perks use them.

use super::*;
use crate::protocol::BuyFailure;
use crate::rules::catalog::{Bonus, Effect};
use crate::rules::place::Place;
use crate::rules::script::{Show, Stuff};

/// A world whose street has a "lever" with those effects.
fn with_lever(effects: &str, more: &str) -> (Game, Who) {
    let mut game =
        Game::modded(&format!(r#"(rooms: {{42: (things: {{"lever": (x: 500, effects: {effects})}})}}, {more})"#));
    let ann = game.join("Ann");
    (game, ann)
}

#[test]
fn a_daily_gift_is_given_once_a_day_even_across_a_crash() {
    let (mut game, ann) = with_lever(
        r#"[Daily(key: "k", then: [Give(Points(7))], otherwise: [Say("no")])]"#,
        r#"sayings: {"no": "No."}"#,
    );
    game.use_thing(ann, "lever");
    game.crash(0.0);
    let ann = game.join("Ann");
    game.use_thing(ann, "lever");
    assert_eq!((game.latest::<reply::Shown>(ann).show, game.points(ann)), (Show::Said("no".into()), POINTS + 7));
    game.jump(game.town_day());
    game.advance(2.0);
    let before = game.points(ann);
    game.use_thing(ann, "lever");
    assert_eq!(game.points(ann), before + 7);
}

#[test]
fn nothing_after_a_take_runs_unless_it_was_all_there() {
    let (mut game, ann) = with_lever("[Take(Item(1, 2)), Give(Points(5))]", "");
    game.use_thing(ann, "lever");
    assert_eq!(game.refusal_code(ann, request::UseThing { thing: "lever".into() }), "not-all-there");
    assert_eq!((game.points(ann), game.whole_bag(ann).items), (POINTS + 5, [0, 0, 1, 24, 0, 0, 0, 0, 0]));
}

#[test]
fn a_gift_that_does_not_fit_waits_for_room_across_a_restart() {
    let (mut game, ann) = with_lever("[Give(Item(2, 6))]", "");
    game.use_thing(ann, "lever");
    assert_eq!(game.one::<reply::Shown>(ann).show, Show::Given { stuff: Stuff::Item(2, 6), is_kept: true });
    game.restart(0.0);
    let ann = game.join("Ann");
    for slot in [1, 2] {
        game.send(ann, request::UseItem { slot, at: None, direction: None });
        game.advance(2.0);
    }
    assert_eq!(game.whole_bag(ann).items, [2, 0, 1, 24, 2, 2, 2, 2, 2]);
}

#[test]
fn a_list_that_multiplies_itself_is_cut_short() {
    let tenfold = |inner: &str| format!("[{}]", [inner; 10].join(", "));
    let scripts = format!(r#"scripts: {{"a": {}, "b": {}}}"#, tenfold(r#"Run("b")"#), tenfold("Give(Points(1))"));
    let (mut game, ann) = with_lever(&tenfold(r#"Run("a")"#), &scripts);
    game.use_thing(ann, "lever");
    // Of 200 effects, two are the outer runs and 18 the inner ones.
    assert_eq!(game.points(ann), POINTS + 180);
}

#[test]
fn own_flags_are_one_players_and_town_flags_are_everyones() {
    let mut game = Game::modded(
        r#"(rooms: {42: (things: {
            "lever": (x: 500, effects: [Set("own"), SetTown("all")]),
            "mine": (x: 600, when: Flag("own"), effects: [Give(Points(1))]),
            "ours": (x: 700, when: All([TownFlag("all"), Mod("test"), Not(Mod("other"))])),
        })})"#,
    );
    let ann = game.join("Ann");
    game.use_thing(ann, "lever");
    game.crash(0.0);
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    game.use_thing(bob, "mine");
    assert_eq!(game.latest::<reply::RoomState>(ann).state.things, ["mine", "ours"]);
    assert_eq!((game.latest::<reply::RoomState>(bob).state.things, game.points(bob)), (vec!["ours".into()], POINTS));
}

#[test]
fn a_thing_does_nothing_until_it_is_built() {
    let mut game = Game::modded(r#"(rooms: {42: (things: {"flower_cart": (effects: [Give(Points(9))])})})"#);
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    game.use_thing(ann, "flower_cart");
    assert_eq!(game.points(ann), POINTS);
    game.fund(bob, Effect::Reveal { room: TOWN, object: 3 });
    game.use_thing(ann, "flower_cart");
    assert_eq!(game.points(ann), POINTS + 9);
}

#[test]
fn a_lasting_perk_comes_and_goes_with_its_condition() {
    let perk = r#"lasting_perks: {"p": (name: "P", when: Flag("on"), bonus: Damage, percent: 50)}"#;
    let (mut game, ann) = with_lever(r#"[If(when: Flag("on"), then: [Clear("on")], otherwise: [Set("on")])]"#, perk);
    game.use_thing(ann, "lever");
    assert_eq!(game.hero(ann).lasting, ["p"]);
    game.use_thing(ann, "lever");
    assert_eq!(game.hero(ann).lasting, [""; 0]);
}

#[test]
fn a_shop_sells_a_conditional_slot_only_to_those_it_holds_for() {
    let (mut game, ann) = with_lever(r#"[Set("member")]"#, r#"shops: {46: (slots: {2: (when: Flag("member"))})}"#);
    let plain = game.join_plain("Old");
    game.use_thing(ann, "lever");
    let bob = game.join("Bob");
    [ann, bob, plain].into_iter().for_each(|who| game.enter(who, ITEM_SHOP));
    game.advance(0.2);
    assert_eq!(game.ask::<reply::Bought>(ann, request::Buy { slot: 2 }).goods, 2);
    for who in [bob, plain] {
        assert_eq!(
            game.ask::<reply::BuyFailed>(who, request::Buy { slot: 2 }).failure,
            BuyFailure::SoldOut { slot: 2 }
        );
    }
}

#[test]
fn a_player_who_is_sent_somewhere_may_earn_there() {
    let (mut game, ann) = with_lever("[GoTo(room: 56, x: 300)]", "");
    game.use_thing(ann, "lever");
    let Show::Sent(spot) = game.one::<reply::Shown>(ann).show else { panic!("it was not sent") };
    game.send(ann, request::Enter { place: Place::on_ground(spot.room, spot.x) });
    game.wait_for::<reply::MonsterSeen>(ann);
    assert_eq!(game.heard::<reply::Refused>(ann), []);
}

#[test]
fn an_item_runs_its_effects_after_its_effect() {
    let mut game =
        Game::modded("(items: {24: (effects: [Boost(bonus: Crit, percent: 3, seconds: 9), Give(Points(2))])})");
    let ann = game.join("Ann");
    game.send(ann, request::UseItem { slot: 4, at: None, direction: None });
    let mut bonuses: Vec<_> = game.hero(ann).boosts.iter().map(|boost| boost.bonus).collect();
    bonuses.sort();
    assert_eq!((bonuses, game.points(ann)), (vec![Bonus::Crit, Bonus::Xp], POINTS + 2));
}

#[test]
fn a_monster_has_its_own_figures_and_drops() {
    let mut game = Game::modded(
        r#"(zones: {"meadow": (monsters: ["grumpling"], bounty: (base: 10))},
            monsters: {"grumpling": (mettle: (reward: 3), drops: [Give(Accessory(12))])})"#,
    );
    let ann = game.join("Ann");
    game.enter(ann, MEADOW);
    assert_eq!(game.wait_for::<reply::Paid>(ann).points, 30);
    assert_eq!(game.whole_bag(ann).accessories[1], 12);
}
