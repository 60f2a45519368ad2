//! What a funded town gives back: perks, wishes, the carousel, thanks, monuments, and the news on coming back.

use super::super::harness::*;
use crate::rules::catalog::Effect;
use crate::rules::civic::{Absence, CivicNews, CivicOrder, Names, Roll};
use crate::rules::hosting::HostAction;
use crate::rules::ids::RoomId;
use crate::rules::script::{Condition, Show};
use crate::rules::upgrader::UpgradeKey;
use crate::store::Order;

/// New City with only its fountain and its carousel to fund.
const SMALL_TOWN: &str = r#"towns: {42: (upgrades: Replace({
    "fountain": (category: Other, slot: 4, name: "Wishing Fountain", need: 1000, effect: Reveal(room: 42, object: 4)),
    "carousel": (category: Other, slot: 9, name: "Carousel", need: 500, effect: Reveal(room: 42, object: 6)),
}))}"#;
/// A ride of 10 s for two, which pays 1 point, and 10 more with a friend.
const PLAIN_RIDE: &str = r#"civic: (rides: {"carousel": (seats: ["carousel_seat", "carousel_seat"], seconds: 10,
    effects: [Give(Points(1))], with_friend: [Give(Points(10))])})"#;
/// Long enough to have walked anywhere in the street.
const A_WALK: f64 = 20.0;

fn small_town<const N: usize>(more: &str, names: [&str; N]) -> (Game, [Who; N]) {
    let mut game = Game::modded(&format!("({SMALL_TOWN}, {more})"));
    let players = names.map(|name| game.join(name));
    (game, players)
}

fn fair<const N: usize>(more: &str, names: [&str; N]) -> (Game, [Who; N]) {
    let (mut game, players) = small_town(more, names);
    game.send(players[0], invest(game.upgrade("carousel"), 2));
    game.advance(A_WALK);
    (game, players)
}

fn board(ride: &str) -> request::Civic {
    request::Civic { order: CivicOrder::Board { ride: ride.into() } }
}

fn news(game: &mut Game, who: Who) -> Vec<CivicNews> {
    game.heard::<reply::Civic>(who).into_iter().map(|it| it.news).collect()
}

/// How many are riding, each time that is told.
fn riders(game: &mut Game, who: Who) -> Vec<usize> {
    let count = |news| if let CivicNews::Riders { seats, .. } = news { Some(seats.len()) } else { None };
    news(game, who).into_iter().filter_map(count).collect()
}

fn sayings(game: &mut Game, who: Who) -> Vec<String> {
    let said = |it: reply::Shown| if let Show::Said(id) = it.show { Some(id) } else { None };
    game.heard::<reply::Shown>(who).into_iter().filter_map(said).collect()
}

fn roll(game: &mut Game, who: Who) -> Roll {
    game.send(who, request::Civic { order: CivicOrder::AskRoll { town: TOWN } });
    let Some(CivicNews::Roll(roll)) = news(game, who).pop() else { panic!("no roll") };
    roll
}

fn come_back(game: &mut Game, name: &str) -> (Who, Option<Absence>) {
    let who = game.join(name);
    game.advance(0.2);
    (who, news(game, who).into_iter().find_map(|it| if let CivicNews::Away(it) = it { Some(it) } else { None }))
}

fn moderate(game: &mut Game, action: HostAction) {
    game.world().server.order(Order::Moderate(action));
    game.advance(0.1);
}

fn names(top: &[&str], others: u32) -> Names {
    Names { top: top.iter().map(|name| (*name).to_owned()).collect(), others }
}

#[test]
fn every_decoration_has_a_perk_and_a_line_that_gives_its_figure() {
    let content = Game::new().content();
    let mut decorations = 0;
    for (town, id, upgrade) in
        content.towns.iter().flat_map(|(town, tree)| tree.upgrades.iter().map(move |(id, it)| (*town, id, it)))
    {
        let Effect::Reveal { room, object } = upgrade.effect else { continue };
        let thing = content.rooms[&room].things.values().find(|thing| thing.object == Some(object)).unwrap();
        if matches!(thing.does, Some(crate::rules::catalog::Use::Admire { .. })) {
            let perk = content.lasting_perks.values().find(|it| it.when == Condition::Funded(town, id.clone()));
            assert!(content.civic.about[&town][id].contains(&format!("{}%", perk.expect(id).percent)), "{id}");
            decorations += 1;
        }
    }
    assert_eq!(decorations, 9);
}

#[test]
fn the_fountain_gives_everyone_its_perk_and_one_wish_a_day() {
    let (mut game, [ann, bob]) = small_town("", ["Ann", "Bob"]);
    let wish = |game: &mut Game| {
        game.send(bob, request::UseThing { thing: "fountain".into() });
        sayings(game, bob)
    };
    game.advance(A_WALK);
    assert_eq!((wish(&mut game).len(), game.hero(bob).lasting.len()), (0, 0));
    game.send(ann, invest(game.upgrade("fountain"), 3));
    game.advance(3.0);
    assert_eq!(game.hero(bob).lasting, ["fountain"]);
    assert_ne!(wish(&mut game)[0], "wish_made");
    game.advance(3.0);
    assert_eq!(wish(&mut game), ["wish_made"]);
    game.jump(game.town_day());
    assert_ne!(wish(&mut game)[0], "wish_made");
}

#[test]
fn a_ride_pays_at_its_end_and_better_with_a_friend() {
    let (mut game, [ann, bob, cy]) = fair(PLAIN_RIDE, ["Ann", "Bob", "Cyd"]);
    let gains = |game: &mut Game| [game.points(ann) + 500 - POINTS, game.points(bob) - POINTS];
    (0..2).for_each(|_| game.send(ann, board("carousel")));
    game.advance(9.0);
    assert_eq!((riders(&mut game, bob), gains(&mut game)), (vec![1], [0, 0]));
    game.advance(2.0);
    assert_eq!((riders(&mut game, bob), gains(&mut game)), (vec![0], [1, 0]));

    [ann, bob].into_iter().for_each(|who| game.send(who, board("carousel")));
    assert_eq!(game.refusal_code(cy, board("carousel")), "ride-full");
    let dee = game.join("Dee");
    assert_eq!(riders(&mut game, dee), [2]);
    game.advance(11.0);
    assert_eq!(gains(&mut game), [12, 11]);
}

#[test]
fn getting_off_leaving_the_room_or_logging_out_frees_the_seat_and_pays_nothing() {
    let (mut game, [ann, bob, cy, dee]) = fair(PLAIN_RIDE, ["Ann", "Bob", "Cyd", "Dee"]);
    game.send(bob, board("carousel"));
    game.send(bob, request::GiveUp {});
    game.send(cy, board("carousel"));
    game.enter(cy, ITEM_SHOP);
    game.send(dee, board("carousel"));
    game.send(dee, request::LogOut {});
    game.advance(11.0);
    assert_eq!(riders(&mut game, ann), [1, 0, 1, 0, 1, 0]);
    assert_eq!([game.points(bob), game.points(cy)], [POINTS; 2]);
}

#[test]
fn a_ride_must_be_built_here_and_within_reach() {
    let (mut game, [ann]) = small_town("", ["Ann"]);
    assert_eq!(game.refusal_code(ann, board("carousel")), "ride-closed");
    game.send(ann, invest(game.upgrade("carousel"), 2));
    assert_eq!(game.refusal_code(ann, board("carousel")), "ride-far");
    assert_eq!(game.refusal_code(ann, board("ferris_wheel")), "ride-closed");
    game.enter(ann, ITEM_SHOP);
    assert_eq!(game.refusal_code(ann, board("carousel")), "ride-closed");
}

#[test]
fn the_carousel_gives_its_gifts_once_a_day() {
    let (mut game, [ann, bob]) = fair("", ["Ann", "Bob"]);
    let mut ride = || {
        [ann, bob].into_iter().for_each(|who| game.send(who, board("carousel")));
        game.advance(16.0);
        sayings(&mut game, bob)
    };
    assert_eq!([ride(), ride()], [vec!["carousel", "carousel_together"], vec![]]);
}

#[test]
fn everyone_hears_who_paid_for_an_upgrade_and_then_for_the_town_but_only_once() {
    let (mut game, [ann, bob, cy, dee, eve]) = small_town("", ["Ann", "Bob", "Cyd", "Dee", "Eve"]);
    let (fountain, carousel) = (game.upgrade("fountain"), game.upgrade("carousel"));
    game.enter(eve, MEADOW);
    [(ann, 1), (cy, 1), (dee, 1), (bob, 3)].into_iter().for_each(|(who, code)| game.send(who, invest(fountain, code)));
    let [CivicNews::Funded(thanks)] = &news(&mut game, eve)[..] else { panic!("one piece of news") };
    assert_eq!((thanks.upgrade, &thanks.backers), (fountain, &names(&["Bob", "Ann", "Cyd"], 1)));
    game.send(dee, invest(carousel, 2));
    let finale = CivicNews::TownComplete { town: TOWN, backers: names(&["Bob", "Dee", "Ann"], 1) };
    assert_eq!(news(&mut game, eve).pop(), Some(finale));
    game.restart(0.0);
    let eve = game.join("Eve");
    assert_eq!(news(&mut game, eve), []);
}

#[test]
fn the_roll_follows_renames_bans_and_deletions() {
    let (mut game, [ann, bob, cy]) = small_town("", ["Ann", "Bob", "Cyd"]);
    let (fountain, carousel) = (game.upgrade("fountain"), game.upgrade("carousel"));
    for (who, upgrade, code) in [(ann, fountain, 1), (ann, carousel, 1), (bob, fountain, 2), (cy, carousel, 2)] {
        game.send(who, invest(upgrade, code));
    }
    let lines =
        |game: &mut Game| -> Vec<_> { roll(game, ann).top.iter().map(|it| format!("{} {}", it.0, it.2)).collect() };
    assert_eq!(lines(&mut game), ["Bob 500", "Cyd 400", "Ann 200"]);
    moderate(&mut game, HostAction::Rename { name: "Bob".into(), to: "Robin".into() });
    moderate(&mut game, HostAction::Ban("Cyd".into()));
    assert_eq!(lines(&mut game), ["Robin 500", "Ann 200"]);
    moderate(&mut game, HostAction::Delete("Robin".into()));
    game.join("Robin");
    assert_eq!((lines(&mut game), roll(&mut game, ann).own), (vec!["Ann 200".to_owned()], 200));
    let elsewhere = request::Civic { order: CivicOrder::AskRoll { town: RoomId(9999) } };
    assert_eq!(game.refusal_code(ann, elsewhere), "no-such-town");
}

#[test]
fn time_away_earns_points_once_and_up_to_its_cap() {
    let (mut game, _) = small_town("civic: (away: (bounties_a_minute: 0.5, most_hours: 2))", ["Ann"]);
    let hourly = (30.0 * game.content().zones["meadow"].bounty.base) as u32;
    game.restart(HOUR);
    let (ann, absence) = come_back(&mut game, "Ann");
    assert_eq!((absence.unwrap().wages, game.one::<reply::WelcomeBack>(ann).points), (hourly, hourly));
    game.crash(1.0);
    let (ann, absence) = come_back(&mut game, "Ann");
    assert_eq!((absence, game.points(ann)), (None, POINTS + hourly));
    game.restart(30.0 * DAY);
    let ann = game.join_plain("Ann");
    game.send(ann, request::Hello { version: 1 });
    game.advance(0.2);
    assert_eq!((game.one::<reply::WelcomeBack>(ann).points, news(&mut game, ann)), (2 * hourly, vec![]));
    assert_eq!(game.points(ann), POINTS + 3 * hourly);
}

#[test]
fn coming_back_tells_only_what_was_funded_meanwhile_and_what_is_ripe() {
    let more = "game: (items: [231]), gardens: (seeds: {231: (chance: 100)})";
    let (mut game, [ann, bob]) = small_town(more, ["Ann", "Bob"]);
    game.send(ann, invest(game.upgrade("carousel"), 2));
    game.enter(ann, MEADOW);
    game.advance(A_WALK);
    game.send(ann, request::Plant { slot: 1, spot: 1 });
    game.send(ann, request::LogOut {});
    game.advance(1.0);
    game.send(bob, invest(game.upgrade("fountain"), 3));
    moderate(&mut game, HostAction::Rename { name: "Bob".into(), to: "Robin".into() });
    game.restart(HOUR);
    let absence = come_back(&mut game, "Ann").1.unwrap();
    let funded: Vec<(UpgradeKey, Names)> = absence.funded.into_iter().map(|it| (it.upgrade, it.backers)).collect();
    assert_eq!(funded, [(game.upgrade("fountain"), names(&["Robin"], 0))]);
    assert_eq!((absence.towns, absence.fruit), (vec![TOWN], vec![(MEADOW, 3)]));
    game.restart(HOUR);
    assert_eq!(come_back(&mut game, "Ann").1.unwrap().funded, []);
}
