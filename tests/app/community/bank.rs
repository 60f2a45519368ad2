//! Paying in, drawing out and transfers at the bank.

use super::*;
use crate::rules::wallet::MAX_POINTS;

fn balance(game: &mut Game, who: Who) -> Vec<Said> {
    game.say(who, 44, body![1])
}

#[test]
fn points_are_paid_in_and_drawn_out_as_often_as_a_player_likes() {
    let (mut game, [ann]) = town(["Ann"]);
    assert_eq!(balance(&mut game, ann), [(44, body![1, 0u32])]);
    for saved in (1..=30).map(|times| 100 * times) {
        assert_eq!(game.say(ann, 45, body![1, 100u32]), [(45, body![1, POINTS - saved, saved])]);
    }
    assert_eq!(game.say(ann, 45, body![2, 1000u32]), [(45, body![2, POINTS - 2000, 2000u32])]);
    game.crash(0.0);
    let ann = game.join_plain("Ann");
    assert_eq!((game.profile(ann).points, balance(&mut game, ann)), (POINTS - 2000, vec![(44, body![1, 2000u32])]));
}

#[test]
fn a_refusal_is_the_usual_reply_with_nothing_changed() {
    let mut game = Game::modded("(bank: (most_points: 600))");
    let [ann, bob] = ["Ann", "Bob"].map(|name| game.join_plain(name));
    [ann, bob].into_iter().for_each(|who| _ = game.say(who, 45, body![1, 500u32]));
    for (case, amount) in [(1, 0), (1, 101), (1, u32::MAX), (2, 0), (2, 501)] {
        assert_eq!(game.say(ann, 45, body![case, amount]), [(45, body![case, POINTS - 500, 500u32])]);
    }
    for (name, amount) in [("Bob", 0u32), ("Bob", 101), ("Bob", 501), ("ANN", 1)] {
        assert_eq!(game.say(ann, 45, body![3, name, amount]), [(45, body![3, 500u32])]);
    }
    assert_eq!(game.say(ann, 45, body![3, "Nobody", 1u32]), [(45, body![4])]);
}

#[test]
fn simultaneous_transfers_all_reach_an_offline_account_by_any_case_of_its_name() {
    let (mut game, [ann, bob, cat]) = town(["Ann", "Bob", "Cat"]);
    game.send(cat, request::LogOut {});
    for who in [ann, bob] {
        game.say(who, 45, body![1, 500u32]);
        let order = crate::protocol::BankOrder::Transfer { name: "cAT".into(), amount: 10 };
        (0..20).for_each(|_| game.queue(who, request::UseBank { order: order.clone() }));
    }
    assert_eq!(balance(&mut game, bob).pop(), Some((44, body![1, 300u32])));
    game.crash(0.0);
    let cat = game.join_plain("Cat");
    assert_eq!(balance(&mut game, cat), [(44, body![1, 400u32])]);
}

#[test]
fn a_withdrawal_stops_at_a_full_wallet_and_further_income_goes_to_the_bank() {
    let mut game = Game::built(CHECKER, |world| world.starting_points(MAX_POINTS));
    let ann = game.join_plain("Ann");
    game.say(ann, 45, body![1, 40u32]);
    assert_eq!(game.say(ann, 47, body![6, 1]), [(47, body![6, 50u16]), (18, body![2, MAX_POINTS])]);
    assert_eq!(game.say(ann, 55, body![2, 1, 3]), [(55, body![33u32]), (18, body![2, MAX_POINTS])]);
    game.say(ann, 53, body![1]);
    assert_eq!(game.say(ann, 45, body![2, 83u32]), [(45, body![2, MAX_POINTS, 73u32])]);
}
