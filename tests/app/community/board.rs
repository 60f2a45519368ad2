//! Posts and reports on the bulletin boards.

use super::*;

fn post(game: &mut Game, who: Who, title: &str) {
    assert_eq!(game.say(who, 137, body![2, title, "For sale#cheap"]), [(137, body![])]);
    game.jump(60.0);
}

fn pages(game: &mut Game, who: Who) -> Vec<Said> {
    game.say(who, 140, body![2])
}

#[test]
fn titles_come_four_to_a_page_with_the_newest_first_and_counts_one_less() {
    let (mut game, [ann]) = town(["Ann"]);
    let date = crate::rules::mail::date(game.world().wall as i64);
    assert_eq!(game.say(ann, 139, body![]), [(139, body![])]);
    assert_eq!(
        game.say(ann, 138, body![]),
        [(138, body![5, "Hints", "Events", "Trade", "Adventures", "Jokes", "Other"])]
    );
    assert_eq!(
        (pages(&mut game, ann), game.say(ann, 134, body![2, 1u16])),
        (vec![(140, body![0u16])], vec![(134, body![255])])
    );
    ["a", "b", "c", "d", "e"].into_iter().for_each(|title| post(&mut game, ann, title));
    game.crash(0.0);
    let bob = game.join_plain("Bob");
    assert_eq!(pages(&mut game, bob), [(140, body![2u16])]);
    let first = body![3, "e", date, 5u16, "d", date, 4u16, "c", date, 3u16, "b", date, 2u16];
    let listed = [1u16, 2, 3, 0].map(|page| game.say(bob, 134, body![2, page]).remove(0).1);
    assert_eq!(listed, [first, body![0, "a", date, 1u16], body![255], body![255]]);
    assert_eq!(game.say(bob, 141, body![2, 4u16]), [(141, body!["d", "For sale#cheap", "Ann"])]);
    for (category, number) in [(1, 4u16), (2, 6), (2, 0), (2, u16::MAX)] {
        assert_eq!(game.say(bob, 141, body![category, number]), [(141, body!["", "", ""])]);
    }
    game.enter(bob, ITEM_SHOP);
    assert_eq!(pages(&mut game, bob), [(140, body![0u16])], "each room's board is its own");
}

#[test]
fn a_refused_post_is_answered_and_a_cooldown_outlasts_a_restart() {
    let (mut game, [ann]) = town(["Ann"]);
    let (title, text) = ("t".repeat(50), "x".repeat(5000));
    for refused in [
        body![2, "", "x"],
        body![2, "t", " "],
        body![6, "t", "x"],
        body![2, title.clone() + "t", "x"],
        body![2, "t", text.clone() + "x"],
    ] {
        assert_eq!(game.say(ann, 137, refused), [(137, body![])]);
    }
    assert_eq!(game.say(ann, 136, body![]), [(136, body![1])]);
    game.say(ann, 137, body![2, title, text]);
    game.crash(59.0);
    let ann = game.join_plain("Ann");
    assert_eq!(game.say(ann, 136, body![]), [(136, body![0])]);
    post(&mut game, ann, "too soon");
    assert_eq!(game.say(ann, 136, body![]), [(136, body![1])]);
    assert_eq!(game.say(ann, 134, body![2, 1u16])[0].1[0], 0);
    assert_eq!(game.say(ann, 141, body![2, 1u16]), [(141, body![title, text, "Ann"])]);
}

#[test]
fn a_report_hides_nothing_and_the_host_judges_it() {
    let (mut game, [ann, bob]) = town(["Ann", "Bob"]);
    ["rude", "fine"].into_iter().for_each(|title| post(&mut game, ann, title));
    assert!([1u16, 2, 9].into_iter().all(|number| game.say(bob, 135, body![2, number]) == [(135, body![])]));
    assert_eq!(game.say(bob, 134, body![2, 1u16])[0].1[0], 1);
    let host = game.join("Cat");
    let reports = game.ask::<reply::Hosting>(host, request::WatchHosting {}).reports;
    assert_eq!((reports.len(), &reports[0].title[..], &reports[0].reporters[..]), (2, "rude", &["Bob".to_owned()][..]));
    for action in [HostAction::RemovePost(1), HostAction::KeepPost(2)] {
        game.send(host, request::Moderate { action });
    }
    assert_eq!(game.refusal_code(host, request::Moderate { action: HostAction::RemovePost(1) }), "no-such-post");
    assert_eq!((game.latest::<reply::Hosting>(host).reports, game.say(bob, 134, body![2, 1u16])[0].1[0]), (vec![], 0));
}

#[test]
fn posts_follow_mute_rename_ban_and_deletion() {
    let (mut game, [ann, bob]) = town(["Ann", "Bob"]);
    post(&mut game, ann, "hello\u{202e}");
    game.moderate(HostAction::Mute("Ann".into()));
    post(&mut game, ann, "unheard");
    game.moderate(HostAction::Rename { name: "Ann".into(), to: "Anna".into() });
    let shown = [(141, body!["hello", "For sale#cheap", "Anna"])];
    assert_eq!((game.say(bob, 141, body![2, 1u16]), game.say(bob, 134, body![2, 1u16])[0].1[0]), (shown.to_vec(), 0));
    game.moderate(HostAction::Ban("Anna".into()));
    assert_eq!(pages(&mut game, bob), [(140, body![0u16])]);
    game.moderate(HostAction::Unban("Anna".into()));
    assert_eq!(game.say(bob, 141, body![2, 1u16]), shown);
    game.moderate(HostAction::Delete("Anna".into()));
    assert_eq!(pages(&mut game, bob), [(140, body![0u16])]);
    assert!(!format!("{:?}", game.folder().read().unwrap()).contains("For sale"));
}

#[test]
fn the_oldest_post_makes_way_once_the_world_has_its_fill() {
    let mut game = Game::modded("(boards: (most_posts: 2))");
    let ann = game.join_plain("Ann");
    ["a", "b", "c"].into_iter().for_each(|title| post(&mut game, ann, title));
    assert_eq!([1u16, 2, 3].map(|number| game.say(ann, 141, body![2, number])[0].1[0]), [0, b'b', b'c']);
}
