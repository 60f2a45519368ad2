//! Moving goods between the bag and the storage chest.

use super::*;

fn page(goods: [u16; 9]) -> Said {
    (56, goods.into_iter().flat_map(u16::to_le_bytes).collect())
}

#[test]
fn any_two_slots_of_a_page_and_the_bag_swap() {
    let (mut game, [ann]) = town(["Ann"]);
    assert_eq!(game.say(ann, 57, body![2]), [(57, vec![0; 21]), page([0; 9])]);
    let swaps = [(11, 5, 1), (12, 5, 1), (5, 9, 3), (10, 18, 3), (1, 2, 3), (1, 17, 1)];
    for (first, second, state) in swaps {
        assert_eq!(game.say(ann, 58, body![2, 20, first, second]), [(58, body![state, second])]);
    }
    assert_eq!(game.bag_after_crash("Ann").items, [0, 0, 4, 51, 52, 24, 0, 0, 1]);
    let ann = game.join_plain("Bob");
    assert_eq!(game.say(ann, 56, body![2, 20]), [page([0; 9])], "a store is private");
    game.crash(0.0);
    let ann = game.join_plain("Ann");
    assert_eq!(game.say(ann, 57, body![2])[0], (57, body![vec![0u8; 20], 1]));
    assert_eq!(game.say(ann, 57, body![1])[0], (57, vec![0; 21]));
    assert_eq!(game.say(ann, 56, body![2, 20]), [page([0, 0, 0, 0, 0, 0, 0, 0, 9])]);
    assert_eq!(game.say(ann, 58, body![2, 20, 9, 17]), [(58, body![0, 17])]);
    assert_eq!(game.bag_after_crash("Ann").items[7], 9);
}

#[test]
fn what_is_out_of_range_is_ignored_and_destroys_nothing() {
    let (mut game, [ann]) = town(["Ann"]);
    for [kind, page, first, second] in [[2, 21, 10, 1], [2, 0, 10, 1], [2, 1, 10, 19], [2, 1, 0, 10], [5, 1, 10, 1]] {
        assert_eq!(game.say(ann, 58, body![kind, page, first, second]), NOTHING);
    }
    assert_eq!([game.say(ann, 56, body![2, 21]), game.say(ann, 57, body![0])], [NOTHING; 2]);
    assert_eq!(game.bag_after_crash("Ann").items, ITEMS);
}

#[test]
fn tools_in_any_slot_are_neither_copied_nor_lost() {
    let (mut game, []) = town([]);
    let ann = game.holding("Ann", ITEMS);
    assert_eq!([game.say(ann, 81, body![4]), game.say(ann, 82, body![])], [NOTHING; 2]);
    [(13, 1), (10, 18)].into_iter().for_each(|(first, second)| _ = game.say(ann, 58, body![4, 1, first, second]));
    assert_eq!(game.say(ann, 56, body![4, 1]), [page([2, 0, 0, 0, 0, 0, 0, 0, 0])]);
    assert_eq!(game.say(ann, 54, body![4]), [(54, body![167u16])]);
    assert_eq!(game.bag_after_crash("Ann").tools, [0, 0, 0, 0, 0, 0, 0, 0, 1]);
}
