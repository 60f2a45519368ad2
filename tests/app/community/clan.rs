//! Clans and their members.

use super::*;

fn found(game: &mut Game, who: Who, name: &str) -> Vec<Said> {
    game.say(who, 126, body![name])
}

/// Returns what the guest is told of its answer.
fn admit(game: &mut Game, leader: Who, guest: Who) -> Vec<Said> {
    game.say(leader, 131, body![2, game.pid(guest)]);
    game.say(guest, 128, body![1])
}

#[test]
fn founding_takes_the_points_and_both_proofs_and_is_remembered() {
    let (mut game, [ann, bob]) = town(["Ann", "Bob"]);
    let joined = (130, body![1, 1u16, 1, 0]);
    assert_eq!(found(&mut game, ann, "Jellies"), [joined.clone(), (18, body![2, POINTS - 10_000])]);
    assert_eq!(game.said_as(bob, 130), [body![2, game.pid(ann), 1u16]]);
    assert_eq!(game.say(bob, 130, body![1, 1u16]), [(130, body![3, 1u16, "Jellies", 0, 255, 0, 0, 0, 0])]);
    assert_eq!(game.say(ann, 130, body![3, 1]), [(130, body![5, 0u32])]);
    assert_eq!(game.say(ann, 130, body![3, 2]), [(130, body![5, 0u32, 1, 0])]);
    assert_eq!(game.say(ann, 79, body![]), [(79, body![25, 40, 100, 50])]);
    game.crash(0.0);
    let [bob, ann, cat] = ["Bob", "Ann", "Cat"].map(|name| game.join_plain(name));
    assert_eq!((game.profile(ann).bag.items, game.said_as(ann, 130)), ([1, 4, 9, 0, 0, 24, 0, 0, 0], vec![joined.1]));
    assert_eq!([bob, cat].map(|who| game.said_as(who, 130)), [(); 2].map(|()| [body![2, game.pid(ann), 1u16]]));
}

#[test]
fn an_unfit_or_taken_name_is_refused_and_one_who_cannot_found_is_ignored() {
    let (mut game, [ann, bob, cat]) = town(["Ann", "Bob", "Cat"]);
    found(&mut game, ann, "Gelées");
    for name in ["GELÉES", "ab", "sixteen letters!", " padded", "tab\there"] {
        assert_eq!(found(&mut game, bob, name), [(126, body![1])], "{name}");
    }
    game.say(bob, 55, body![2, 1, 5]);
    game.say(cat, 45, body![1, POINTS - 9999]);
    assert_eq!([ann, bob, cat].map(|who| found(&mut game, who, "Others")), [NOTHING; 3]);
    assert_eq!(game.bag_after_crash("Cat").items, ITEMS);
}

#[test]
fn three_can_join_besides_the_leader_and_are_listed_as_they_joined() {
    let (mut game, [eve, dan, cat, bob, ann]) = town(["Eve", "Dan", "Cat", "Bob", "Ann"]);
    found(&mut game, ann, "Jellies");
    game.say(ann, 131, body![2, game.pid(eve)]);
    assert_eq!(game.said_as(eve, 128), [body![game.pid(ann), "Jellies"]]);
    for guest in [bob, dan, cat] {
        assert_eq!(admit(&mut game, ann, guest), [(130, body![1, 1u16, 0, 0])]);
    }
    assert_eq!(game.say(eve, 128, body![1]), NOTHING);
    game.jump(15.0);
    game.say(ann, 131, body![2, game.pid(eve)]);
    assert!(game.said_as(eve, 128).is_empty());
    let listed = body![4, 3, 4, 5u32, 5u32, "Ann", 4u32, "Bob", 2u32, "Dan", 3u32, "Cat"];
    assert_eq!(game.say(cat, 130, body![2]), [(130, listed)]);
    assert!([body![2], body![3, 1], body![4], body![5]].into_iter().all(|it| game.say(eve, 130, it).is_empty()));
}

#[test]
fn an_invitation_is_good_for_one_answer_and_is_not_repeated_within_15_seconds() {
    let (mut game, [ann, bob]) = town(["Ann", "Bob"]);
    found(&mut game, ann, "Jellies");
    assert_eq!(game.say(bob, 128, body![1]), NOTHING);
    game.say(ann, 131, body![2, game.pid(bob)]);
    assert_eq!([2, 1].map(|answer| game.say(bob, 128, body![answer])), [NOTHING; 2]);
    game.jump(14.9);
    assert_eq!(admit(&mut game, ann, bob), NOTHING);
    game.jump(0.2);
    assert_eq!(admit(&mut game, ann, bob).len(), 1);
}

#[test]
fn only_the_leader_leads_and_it_cannot_leave_or_expel_itself() {
    let (mut game, [ann, bob, cat, dan]) = town(["Ann", "Bob", "Cat", "Dan"]);
    found(&mut game, ann, "Jellies");
    [bob, cat, dan].into_iter().for_each(|guest| _ = admit(&mut game, ann, guest));
    let orders = [body![3, 1, 2, 3, 4, 5, 6], body![4, 0, "About us"], body![5, "News#today"]];
    assert!(orders.into_iter().all(|order| game.say(ann, 131, order).is_empty()));
    let vain = [
        (bob, 131, body![5, "mine"]),
        (bob, 131, body![1, 2]),
        (bob, 127, body![]),
        (ann, 129, body![]),
        (ann, 131, body![1, 0]),
        (ann, 131, body![1, 4]),
    ];
    assert!(vain.into_iter().all(|(who, id, body)| game.say(who, id, body).is_empty()));
    assert_eq!(game.say(bob, 130, body![1, 1u16]), [(130, body![3, 1u16, "Jellies", 1, 2, 3, 4, 5, 6])]);
    assert_eq!(game.say(ann, 130, body![4]), [(130, body![7, 0, "About us"])]);
    assert_eq!(game.say(bob, 130, body![5]), [(130, body![8, "News#today"])]);

    assert_eq!(game.say(bob, 129, body![]), [(130, body![6])]);
    game.said(cat);
    assert_eq!(game.say(ann, 131, body![1, 1]), [(130, body![2, game.pid(cat), 0u16])]);
    assert_eq!(game.said(cat), [(130, body![6])]);
    assert_eq!(game.say(ann, 127, body![]), [(130, body![6]), (130, body![2, game.pid(dan), 0u16])]);
    assert_eq!((game.said_as(dan, 130).pop(), game.points(ann)), (Some(body![6]), POINTS - 10_000));
}

#[test]
fn a_clans_words_follow_mute_and_ban_and_a_deleted_leader_has_an_heir() {
    let (mut game, [ann, bob]) = town(["Ann", "Bob"]);
    found(&mut game, ann, "Jellies");
    admit(&mut game, ann, bob);
    [body![5, "old"], body![5, "x".repeat(1001)]].into_iter().for_each(|order| _ = game.say(ann, 131, order));
    game.moderate(HostAction::Mute("Ann".into()));
    game.say(ann, 131, body![5, "new"]);
    assert_eq!(game.say(bob, 130, body![5]), [(130, body![8, "old"])]);
    game.moderate(HostAction::Ban("Ann".into()));
    assert_eq!(game.say(bob, 130, body![5]), [(130, body![8, ""])]);
    game.moderate(HostAction::Delete("Ann".into()));
    assert_eq!(game.said_as(bob, 130), [body![1, 1u16, 1, 0]]);
    assert_eq!(game.say(bob, 130, body![2]), [(130, body![4, 3, 1, 2u32, 2u32, "Bob"])]);
}
