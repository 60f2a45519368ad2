//! Letters and their gifts.

use super::*;

const SENT: u8 = 1;

fn letter(to: &str, (kind, slot): (u8, u16), points: u16, text: &str) -> Vec<u8> {
    body![1, 3, to, kind, slot, points, text]
}

fn note(game: &mut Game, from: Who, to: &str, text: &str) -> u8 {
    game.say(from, 78, letter(to, (0, 0), 0, text))[0].1[0]
}

fn today(game: &mut Game) -> String {
    crate::rules::mail::date(game.world().wall as i64)
}

fn read(game: &mut Game, who: Who, number: u8) -> (String, String) {
    game.say(who, 47, body![5, number]);
    game.send(who, request::UseMailbox { order: crate::protocol::MailOrder::Read { letter: number } });
    let crate::protocol::MailAnswer::Read { letter } = game.one::<reply::Mailbox>(who).answer else { panic!() };
    (letter.sender, letter.text.0)
}

#[test]
fn a_date_is_written_as_the_original_wrote_it() {
    assert_eq!([1_246_406_400, 1_709_251_199].map(crate::rules::mail::date), ["01.07.2009", "29.02.2024"]);
}

#[test]
fn a_new_account_has_a_welcome_with_50_points_which_is_news_until_it_is_read() {
    let (mut game, [ann]) = town(["Ann"]);
    let listed = body![3, 1, 1, "Mayor Custard", today(&mut game)];
    assert_eq!(game.say(ann, 47, body![1]), [(47, body![1, 1])]);
    assert_eq!(game.say(ann, 47, body![2]), [(47, body![2])]);
    assert_eq!(game.say(ann, 47, body![3, 0]), [(47, listed)]);
    assert!(game.say(ann, 47, body![5, 1])[0].1.ends_with(&body![50u16, 0, 0u16, 0, 1]));
    assert_eq!(game.say(ann, 47, body![1]), [(47, body![1, 0])]);
    assert_eq!(game.say(ann, 47, body![7, 1]), [(47, body![7])]);
    assert_eq!(game.say(ann, 44, body![1]), [(44, body![1, 50u32])]);
    assert_eq!(game.say(ann, 47, body![4, 1]), NOTHING);
    game.crash(0.0);
    let ann = game.join_plain("Ann");
    assert_eq!(game.say(ann, 47, body![3, 0]), [(47, body![3, 0])]);
}

#[test]
fn a_letter_costs_its_paper_and_points_and_each_of_its_gifts_is_taken_once() {
    let (mut game, [ann, bob]) = town(["Ann", "Bob"]);
    assert_eq!(game.say(ann, 79, body![]), [(79, body![25, 40, 100, 0])]);
    assert_eq!(game.say(ann, 80, body!["bOB"]), [(80, body![1, 1])]);
    assert_eq!(game.say(ann, 80, body!["Nobody"]), [(80, body![0, 0])]);
    let (text, left, date) = ("é".repeat(499) + "#!", POINTS - 40 - 60_000, today(&mut game));
    game.said(bob);
    assert_eq!(game.say(ann, 78, letter("bob", (2, 2), 60_000, &text)), [(78, body![1, left]), (18, body![2, left])]);
    assert_eq!(game.said(bob), [(47, body![1, 1])]);
    assert_eq!(game.say(bob, 47, body![5, 2]), [(47, body![5, "Ann", date, text, 60_000u16, 2, 4u16, 1, 3])]);
    assert_eq!(game.say(bob, 47, body![6, 2]), [(47, body![6, 60_000u16])]);
    assert_eq!(game.say(bob, 47, body![8, 2]), [(41, body![7, 4u16]), (47, body![8])]);
    for (case, number) in [(6, 2), (7, 2), (8, 2), (5, 3), (5, 0), (8, 255)] {
        assert_eq!(game.say(bob, 47, body![case, number]), NOTHING);
    }
    assert!(game.say(bob, 47, body![5, 2])[0].1.ends_with(&body![0u16, 0, 0u16, 1, 3]));
    assert_eq!([game.bag_after_crash("Ann").items[1], game.bag_after_crash("Bob").items[6]], [0, 4]);
}

#[test]
fn a_present_of_any_kind_waits_for_an_offline_player_and_lands_in_its_own_bag() {
    let (mut game, _) = town(["Bob"]);
    let ann = game.holding("Ann", ITEMS);
    assert_eq!(game.say(ann, 78, letter("Bob", (4, 4), 0, ""))[0].1[0], SENT);
    game.crash(0.0);
    let [ann, bob] = ["Ann", "Bob"].map(|name| game.join_plain(name));
    assert_eq!(game.say(bob, 47, body![8, 2]), [(75, body![4, 1, 2u16]), (47, body![8])]);
    game.say(bob, 78, letter("Ann", (1, 1), 0, ""));
    assert_eq!(game.said_as(ann, 13), [body![game.pid(bob), 0u16]], "what was worn is taken off");
    assert_eq!(game.say(ann, 47, body![8, 2]), [(75, body![1, 1, 1u16]), (47, body![8])]);
}

#[test]
fn a_refused_letter_is_answered_and_keeps_its_present() {
    let mut game = Game::built(CHECKER, |world| world.starting_points(100));
    let [ann, _] = ["Ann", "Bob"].map(|name| game.join_plain(name));
    let refused = [
        letter("Nobody", (2, 1), 0, "hi"),
        letter("ann", (2, 1), 0, "hi"),
        letter("Bob", (2, 9), 0, "hi"),
        letter("Bob", (2, 257), 0, "hi"),
        letter("Bob", (5, 1), 0, "hi"),
        letter("Bob", (2, 1), 61, "hi"),
        letter("Bob", (2, 1), 0, &"x".repeat(1001)),
        body![3, 1, "Bob", 2, 1u16, 0u16, "a paper not owned"],
        body![0, 11, "Bob", 2, 1u16, 0u16, "an ink that there is not"],
    ];
    for letter in refused {
        assert_eq!(game.say(ann, 78, letter), [(78, body![0])]);
    }
    assert_eq!((game.points(ann), game.bag_after_crash("Ann").items), (100, ITEMS));
}

#[test]
fn a_mailbox_has_50_fixed_places() {
    let (mut game, [ann, bob]) = town(["Ann", "Bob"]);
    assert_eq!(game.say(ann, 78, letter("Bob", (0, 0), 60_001, "")), [(78, body![0])]);
    assert!((2..=50).all(|number| note(&mut game, ann, "Bob", &number.to_string()) == SENT));
    assert_eq!((note(&mut game, ann, "Bob", "51"), game.say(ann, 80, body!["Bob"])), (0, vec![(80, body![1, 0])]));
    [9, 7].into_iter().for_each(|number| _ = game.say(bob, 47, body![4, number]));
    let date = today(&mut game);
    assert_eq!(game.say(bob, 47, body![3, 1]), [(47, body![3, 3, 1, "Ann", date, 3, "Ann", date, 5, "Ann", date])]);
    assert_eq!(game.say(bob, 47, body![3, 255]), [(47, body![3, 0])]);
    note(&mut game, ann, "Bob", "new");
    assert_eq!([7, 8, 50].map(|number| read(&mut game, bob, number).1), ["new", "8", "50"]);
}

#[test]
fn a_full_bag_leaves_a_present_in_its_letter() {
    let (mut game, _) = town(["Ann"]);
    let (bob, ann) = (game.holding("Bob", [1; 9]), game.join_plain("Ann"));
    game.say(ann, 78, letter("Bob", (2, 2), 0, ""));
    assert_eq!(game.say(bob, 47, body![8, 2]), NOTHING);
    game.say(bob, 55, body![2, 1, 5]);
    assert_eq!(game.say(bob, 47, body![8, 2])[0], (41, body![5, 4u16]));
}

#[test]
fn letters_stay_plain_and_follow_mute_rename_ban_and_deletion() {
    let (mut game, [ann, bob]) = town(["Ann", "Bob"]);
    game.say(ann, 78, letter("Bob", (2, 2), 0, "\u{1b}[2J\u{202e}hi\n'; --"));
    game.moderate(HostAction::Mute("Ann".into()));
    assert_eq!([note(&mut game, ann, "Bob", "words"), note(&mut game, ann, "Bob", "")], [0, SENT]);
    game.moderate(HostAction::Rename { name: "Ann".into(), to: "Anna".into() });
    assert_eq!(read(&mut game, bob, 2), ("Anna".into(), "[2Jhi '; --".into()));
    game.moderate(HostAction::Ban("Anna".into()));
    assert_eq!((read(&mut game, bob, 2).1, note(&mut game, bob, "Anna", "")), (String::new(), 0));
    game.moderate(HostAction::Unban("Anna".into()));
    assert_eq!(read(&mut game, bob, 2).1, "[2Jhi '; --");
    game.moderate(HostAction::Delete("Anna".into()));
    assert_eq!(read(&mut game, bob, 2), ("?".into(), String::new()));
    assert_eq!(game.say(bob, 47, body![8, 2])[0], (41, body![7, 4u16]));
    assert!(!format!("{:?}", game.folder().read().unwrap()).contains("[2Jhi"));
}

#[test]
fn beating_a_zones_boss_earns_one_proof_by_post() {
    let mut game = Game::modded(
        r#"(hero: (damage: (base: 1e6), attack_seconds: 0.1, heal_seconds: 0.1, kills_per_boss: 1), zones: {"meadow": (areas: 1)})"#,
    );
    let ann = game.join("Ann");
    game.enter(ann, MEADOW);
    while game.journal(ann).stat(crate::rules::catalog::Stat::Bosses) < 3 {
        game.wait_for::<reply::DuelEnded>(ann);
    }
    assert_eq!(game.latest::<reply::Envelopes>(ann).envelopes.len(), 2);
    assert_eq!(game.say(ann, 47, body![8, 2])[0], (41, body![5, 51u16]));
}
