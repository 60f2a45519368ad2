//! Festivals: pooling for them, their turns, the game, the giant, and parcels for those who were away.

use super::super::harness::*;
use crate::protocol::{Motion, Sighting};
use crate::rules::catalog::Stat;
use crate::rules::clock::TICK;
use crate::rules::festival::{FestivalNews, FestivalOrder, FestivalRules, Flight, Pool, Token, Underway};
use crate::rules::fight::Role;
use crate::rules::movement::{ART_SCALE, Body, GROUND, Keys, STEPS_PER_SECOND};
use crate::rules::script::{Show, Stuff};

/// The real seconds of a festival in [`town`].
const LENGTH: f64 = 120.0;

/// Short, cheap festivals, whose first kind pays 7 points for a token and has a frail, harmless giant.
fn rules(festivals: &str, kinds: &str) -> String {
    format!(
        r#"(festivals: (need: (first: 1000, growth: 1.5, most: 2000), hours: 1, meter: 3, meter_per_friend: 0,
                giant_seconds: 20, {festivals} kinds: {{"lantern": (game: (effects: [Give(Points(7))])), {kinds}}}),
            fights: (builds: (giant: (fewest_blows: 8))),
            monsters: {{"lantern_moth": (mettle: (health: 0.01, damage: 0))}})"#
    )
}

fn town() -> (Game, Who) {
    town_with(&rules("", ""))
}

/// Ann has completed an upgrade, so there is a festival to pool for.
fn town_with(ron: &str) -> (Game, Who) {
    let mut game = Game::modded(ron);
    let ann = game.join("Ann");
    game.send(ann, invest(game.upgrade("gum_machine"), 3));
    game.advance(TICK);
    (game, ann)
}

fn order(order: FestivalOrder) -> request::Festive {
    request::Festive { order }
}

fn pay(number: u32, code: u8) -> request::Festive {
    order(FestivalOrder::Invest { number, code })
}

fn news(game: &mut Game, who: Who) -> Vec<FestivalNews> {
    game.heard::<reply::Festival>(who).into_iter().map(|told| told.news).collect()
}

fn pool_in(news: &[FestivalNews]) -> Option<Pool> {
    news.iter().rev().find_map(|news| if let FestivalNews::Pool(pool) = news { Some(pool.clone()) } else { None })
}

fn begun_in(news: &[FestivalNews]) -> Vec<&str> {
    let kinds = news.iter().filter_map(|it| if let FestivalNews::Began { kind, .. } = it { Some(kind) } else { None });
    kinds.map(String::as_str).collect()
}

fn fund(game: &mut Game, who: Who, number: u32) {
    game.send(who, pay(number, 4));
    game.advance(TICK);
}

/// The festival as it stands, which is told to whoever comes into the street.
fn on(game: &mut Game) -> Option<Underway> {
    let scout = game.join("Scout");
    let told = news(game, scout).into_iter().find_map(|it| if let FestivalNews::On(on) = it { on } else { None });
    game.send(scout, request::LogOut {});
    told
}

fn take(token: u32, seconds: f64) -> request::Festive {
    order(FestivalOrder::Take { token, seconds })
}

/// Waits long enough for any walk, and returns a token that can be taken, with the festival's time.
fn ripe_token(game: &mut Game) -> (Token, f64) {
    game.advance(7.0);
    let (on, content) = (on(game).expect("a festival"), game.content());
    (content.festivals.tokens(&on, on.seconds).filter(|token| token.is_ripe).last().expect("a token"), on.seconds)
}

fn gather(game: &mut Game, who: Who) {
    let (token, seconds) = ripe_token(game);
    game.send(who, take(token.index, seconds));
    game.advance(TICK);
}

fn call_giant(game: &mut Game, who: Who) -> Sighting {
    (0..3).for_each(|_| gather(game, who));
    game.wait_for::<reply::MonsterSeen>(who).monster
}

/// Stomps on it once, and leaves the rest to the hero.
fn join_in(game: &mut Game, who: Who, giant: &Sighting) {
    let moves = game.heard::<reply::MonsterMoved>(who);
    let x = (moves.last().map_or(giant.stride.x, |moved| moved.stride.to) / ART_SCALE) as u16;
    game.send(who, request::Steer { motion: Motion::Jump { x: x as i16 } });
    game.send(who, request::Stomp { monster: giant.id, at: (x, 270) });
    game.send(who, request::Hands { are_on: false });
}

fn keepsakes(game: &mut Game, who: Who) -> usize {
    let shown = game.heard::<reply::Shown>(who);
    shown.iter().filter(|it| matches!(it.show, Show::Given { stuff: Stuff::Accessory(239..=241), .. })).count()
}

fn parcels(game: &mut Game, name: &str) -> Vec<String> {
    let who = game.join(name);
    let news = news(game, who).into_iter();
    let kinds = news.filter_map(|it| if let FestivalNews::Parcel { kind } = it { Some(kind) } else { None }).collect();
    game.send(who, request::LogOut {});
    kinds
}

#[test]
fn the_pool_opens_with_the_first_upgrade_and_takes_no_more_than_is_needed() {
    let mut game = Game::modded(&rules("", ""));
    let (ann, bob) = (game.join("Ann"), game.join("Bob"));
    game.advance(1.0);
    assert_eq!(game.refusal_code(ann, pay(0, 1)), "festival-closed");
    game.send(ann, invest(game.upgrade("gum_machine"), 3));
    game.advance(TICK);
    assert_eq!(pool_in(&news(&mut game, bob)), Some(Pool::default()));

    let before = [game.points(ann), game.points(bob)];
    assert_eq!(game.refusal_code(ann, pay(0, 5)), "festival-amount");
    game.send(ann, pay(0, 1));
    game.send(bob, pay(0, 4));
    assert_eq!(game.refusal_code(ann, pay(0, 1)), "festival-funded");
    assert_eq!([before[0] - game.points(ann), before[1] - game.points(bob)], [100, 900]);
    game.advance(1.0);
    let began = FestivalNews::Began { kind: "lantern".into(), backers: vec!["Bob".into(), "Ann".into()], others: 0 };
    assert!(news(&mut game, ann).contains(&began));
    assert_eq!(game.refusal_code(ann, pay(0, 1)), "festival-funded");
    assert_eq!(game.journal(bob).stat(Stat::Invested), 900);
}

#[test]
fn festivals_that_are_funded_meanwhile_wait_and_the_kinds_take_turns() {
    let (mut game, ann) = town();
    let before = game.points(ann);
    (0..4).for_each(|number| fund(&mut game, ann, number));
    assert_eq!(before - game.points(ann), 1000 + 1500 + 2000 + 2000);
    let early = news(&mut game, ann);
    assert_eq!((begun_in(&early), pool_in(&early).unwrap().waiting), (vec!["lantern"], 3));
    game.advance(4.0 * LENGTH + 5.0);
    assert_eq!(begun_in(&news(&mut game, ann)), ["harvest", "snow", "lantern"]);
    assert_eq!(on(&mut game), None);
}

#[test]
fn a_festival_waits_for_its_players_and_outlives_a_crash_with_its_pool() {
    let (mut game, ann) = town();
    fund(&mut game, ann, 0);
    game.advance(30.0);
    game.send(ann, pay(1, 2));
    game.crash(DAY);
    game.join_plain("Old");
    game.advance(2.0 * LENGTH);
    let ann = game.join("Ann");
    let pool = pool_in(&news(&mut game, ann)).unwrap();
    assert_eq!((pool.number, pool.paid, pool.top[0].name.as_str()), (1, 500, "Ann"));
    assert_eq!(on(&mut game).unwrap().seconds.round(), 30.0);
}

#[test]
fn a_plain_client_sees_only_the_permanent_upgrades() {
    let (mut game, ann) = town();
    let old = game.join_plain("Old");
    let pages = |game: &mut Game| -> Vec<reply::Page> {
        let asks = (0..7).flat_map(|category| (0..4).map(move |page| request::AskPage { town: TOWN, category, page }));
        asks.map(|ask| game.ask(old, ask)).collect()
    };
    let before = pages(&mut game);
    fund(&mut game, ann, 0);
    game.send(ann, pay(1, 2));
    game.advance(1.0);
    assert_eq!(pages(&mut game), before);
    assert_eq!(news(&mut game, old), []);
}

#[test]
fn two_players_are_each_paid_once_for_the_same_token_also_across_a_crash() {
    let (mut game, ann) = town();
    let bob = game.join("Bob");
    fund(&mut game, ann, 0);
    let (token, seconds) = ripe_token(&mut game);
    let before = [game.points(ann), game.points(bob)];
    [ann, bob, ann].into_iter().for_each(|who| game.send(who, take(token.index, seconds)));
    assert_eq!([game.points(ann) - before[0], game.points(bob) - before[1]], [7, 7]);
    game.crash(0.0);
    let ann = game.join("Ann");
    game.send(ann, take(token.index, seconds));
    assert_eq!(game.heard::<reply::Refused>(ann), []);
    assert_eq!((game.points(ann) - before[0], on(&mut game).unwrap().gathered), (7, 2));
}

#[test]
fn a_token_that_nobody_could_have_touched_pays_nothing() {
    let (mut game, ann) = town_with(&rules("stretch: (0, 3600),", ""));
    fund(&mut game, ann, 0);
    game.advance(10.0);
    let ((token, now), before) = (ripe_token(&mut game), game.points(ann));
    let (index, unborn) = (token.index, now as u32);
    let impossible =
        [(index, f64::NAN), (index + 5, now + 5.0), (index - 5, now - 5.0), (unborn, now), (0, now), (u32::MAX, now)];
    for (token, seconds) in impossible {
        assert_eq!(game.refusal_code(ann, take(token, seconds)), "festival-missed", "{token} at {seconds}");
    }
    game.send(ann, take(index, now));
    // The one before it is at least a third of the street away.
    assert_eq!(game.refusal_code(ann, take(index - 1, now)), "festival-missed");
    game.enter(ann, ITEM_SHOP);
    let (token, now) = ripe_token(&mut game);
    assert_eq!(game.refusal_code(ann, take(token.index, now)), "festival-missed");
    assert_eq!(game.points(ann) - before, 7);
    for cheat in [FestivalOrder::CallGiant, FestivalOrder::Begin { kind: None }] {
        assert_eq!(game.refusal_code(ann, order(cheat)), "festival-sandbox");
    }
}

#[test]
fn the_giant_leaves_bystanders_alone_and_the_next_token_calls_it_back() {
    let (mut game, ann) = town();
    fund(&mut game, ann, 0);
    let giant = call_giant(&mut game, ann);
    assert_eq!((giant.role, giant.is_quarry), (Role::Giant, false));
    game.send(ann, request::Hands { are_on: true });
    game.send(ann, request::Stop { at: ((giant.stride.x / ART_SCALE) as u16, 300) });
    assert!(!game.wait_for::<reply::MonsterGone>(ann).is_beaten);
    assert_eq!((game.heard::<reply::DuelStarted>(ann), game.heard::<reply::MonsterAttacks>(ann)), (vec![], vec![]));
    game.advance(5.0);
    assert_eq!(game.heard::<reply::MonsterSeen>(ann), []);
    gather(&mut game, ann);
    assert_eq!(game.one::<reply::MonsterSeen>(ann).monster.role, Role::Giant);
}

#[test]
fn all_who_fight_the_giant_are_paid_and_get_its_keepsake_once() {
    let (mut game, ann) = town_with(&rules("stretch: (1400, 1500),", ""));
    let (bob, shopper) = (game.join("Bob"), game.join("Cyd"));
    fund(&mut game, ann, 0);
    for round in 0..2 {
        let giant = call_giant(&mut game, ann);
        [ann, bob].into_iter().for_each(|who| join_in(&mut game, who, &giant));
        assert!(game.wait_for::<reply::MonsterGone>(ann).is_beaten);
        game.advance(TICK);
        assert_eq!([ann, bob, shopper].map(|who| game.heard::<reply::Paid>(who).len()), [1, 1, 0]);
        assert_eq!([ann, bob, shopper].map(|who| keepsakes(&mut game, who)), [1 - round, 1 - round, 0]);
        assert_eq!(on(&mut game).map(|on| (on.gathered, on.has_giant)), Some((0, false)));
    }
    game.advance(LENGTH);
    game.crash(0.0);
    assert_eq!(["Ann", "Bob", "Cyd"].map(|name| parcels(&mut game, name).len()), [0, 0, 1]);
}

#[test]
fn whoever_was_away_gets_one_parcel_for_each_of_the_latest_festivals_and_a_newcomer_none() {
    let (mut game, ann) = town_with(&rules("parcels_kept: 2,", ""));
    assert!(parcels(&mut game, "Bob").is_empty());
    (0..3).for_each(|number| fund(&mut game, ann, number));
    game.advance(3.0 * LENGTH + 5.0);
    assert!(parcels(&mut game, "Newcomer").is_empty());
    let bob = game.join("Bob");
    assert_eq!(keepsakes(&mut game, bob), 2);
    let paid = game.points(bob);
    game.crash(0.0);
    assert!(parcels(&mut game, "Bob").is_empty());
    let bob = game.join("Bob");
    assert!(paid > POINTS && game.points(bob) == paid);
}

#[test]
fn a_removed_mods_festival_gives_way_and_its_parcel_lies_dormant() {
    let kites = r#""kites": (name: "Kites", about: "Up!", sprite: "star", song: 1, particles: "sparkle",
        giant: "baron_gourd", away: [Give(Points(5))],
        game: (hint: "Hop", sprite: "star", flight: Rise, speed: 30, every: 1, seconds: 9, effects: []))"#;
    let (mut game, ann) = town_with(&rules("", kites));
    (0..8).for_each(|number| fund(&mut game, ann, number));
    game.advance(7.0 * LENGTH + 10.0);
    assert_eq!(on(&mut game).unwrap().kind, "kites");
    game.restart_with_mod(&rules("", ""));
    assert_eq!(parcels(&mut game, "Ann"), ["harvest", "snow", "lantern", "harvest", "snow"]);
    game.join("Bob");
    game.advance(1.0);
    assert_eq!(on(&mut game).unwrap().kind, "harvest");
    game.restart_with_mod(&rules("", kites));
    assert_eq!(parcels(&mut game, "Ann"), ["kites"]);
}

#[test]
fn conditions_know_which_festival_is_on() {
    let ron = rules("", "").replace("Give(Points(7))", r#"If(when: Festival("lantern"), then: [Give(Points(9))])"#);
    let (mut game, ann) = town_with(&ron);
    fund(&mut game, ann, 0);
    let before = game.points(ann);
    gather(&mut game, ann);
    assert_eq!(game.points(ann) - before, 9);
}

/// The keys of a player who goes for the token that it can get to soonest.
fn chase(rules: &FestivalRules, on: &Underway, body: &Body, taken: &[u32]) -> Keys {
    const PACE: f32 = 230.0;
    let x = body.feet().0;
    let is_low = |token: &Token| token.is_ripe && GROUND - token.at.1 < 130.0 && !taken.contains(&token.index);
    let soonest = (0..30u8).map(|step| 0.1 * f32::from(step)).find_map(|wait| {
        let mut tokens = rules.tokens(on, on.seconds + f64::from(wait)).filter(is_low);
        Some((wait, tokens.find(|token| (token.at.0 - x).abs() <= 30.0 + PACE * wait)?.at.0 - x))
    });
    let (wait, gap) = soonest.unwrap_or((9.0, 0.0));
    let (gap, rises) = (gap - 14.0 * body.vx, rules.kinds[&on.kind].game.flight == Flight::Rise);
    Keys { left: gap < -15.0, right: gap > 15.0, down: false, jump: rises && wait < 0.15 }
}

#[test]
fn in_each_game_a_keen_player_takes_a_token_about_every_two_seconds() {
    let content = Game::new().content();
    let (rules, room) = (&content.festivals, &content.rooms[&TOWN]);
    let paces = rules.kinds.keys().map(|kind| {
        let mut on = Underway { kind: kind.clone(), ..Underway::default() };
        let (mut body, mut taken) = (Body::standing(1550.0), Vec::new());
        while on.seconds < 180.0 {
            body.step(chase(rules, &on, &body, &taken), &content.movement, room);
            on.seconds += 1.0 / STEPS_PER_SECOND;
            let touched =
                rules.tokens(&on, on.seconds).find(|it| it.is_touched_by(&body) && !taken.contains(&it.index));
            taken.extend(touched.map(|token| token.index));
        }
        on.seconds / taken.len() as f64
    });
    let paces: Vec<_> = paces.collect();
    assert!(paces.iter().all(|seconds| (1.6..2.4).contains(seconds)), "{paces:?}");
}

#[cfg(feature = "client")]
#[test]
fn a_player_funds_a_festival_with_the_keys_and_plays_it_with_a_friend() {
    let folder = tempfile::tempdir().unwrap();
    write_mod(folder.path(), &rules("stretch: (1540, 1560),", ""));
    let builder = crate::headless::World::builder().with_mod(folder.path()).starting_points(2000);
    let mut world = builder.open().unwrap();
    let (mut pip, mut fern) = (world.join("Pip"), world.join("Fern"));
    world.play(&mut [&mut pip, &mut fern], 1.0);
    for key in ["E", "3", "E", "Tab", "Tab", "Tab", "Tab", "Tab"] {
        if !pip.sees("KEEPSAKE") {
            pip.press(key);
        }
        world.play(&mut [&mut pip, &mut fern], 0.6);
    }
    assert!(pip.sees("Lantern Festival") && pip.sees("0 / 1,000"), "{:?}", pip.texts());
    pip.press("3");
    world.play(&mut [&mut pip, &mut fern], 1.0);
    assert!(fern.sees("With thanks to Pip!") && pip.sees("Hop at the rising lanterns"), "{:?}", fern.texts());
    let before = [pip.points(), fern.points()];
    for _ in 0..5 {
        [&mut pip, &mut fern].into_iter().for_each(|player| player.press("Space"));
        world.play(&mut [&mut pip, &mut fern], 0.8);
    }
    assert!(pip.points() >= before[0] + 7 && fern.points() >= before[1] + 7);
    assert!(!pip.sees("That one got away."));
}
