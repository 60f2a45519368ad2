//! Callings and perks.

use super::harness::*;

fn perk(offer: u32, perk: &str) -> request::ChoosePerk {
    request::ChoosePerk { offer, perk: perk.into() }
}

#[test]
fn a_calling_is_changed_freely_but_only_in_town() {
    let mut game = Game::new();
    let ann = game.join("Ann");
    let calling = |calling: &str| request::ChooseCalling { calling: calling.into() };
    assert_eq!(game.refusal_code(ann, calling("juggler")), "no-such-calling");
    game.send(ann, calling("slinger"));
    game.enter(ann, MEADOW);
    assert_eq!(game.refusal_code(ann, calling("cheerer")), "not-in-town");
    game.crash(0.0);
    let ann = game.join("Ann");
    assert_eq!((game.hero(ann).calling.as_deref(), game.points(ann)), (Some("slinger"), POINTS));
}

#[test]
fn every_third_best_rank_offers_a_perk_which_costs_points_to_change() {
    let mut game = Game::new();
    let ann = game.veteran("Ann", json!({ "hero": { "rank": 0, "best_rank": 5 } }));
    for unoffered in [perk(1, "zippy"), perk(0, "zippy"), perk(u32::MAX, "wallop")] {
        assert_eq!(game.refusal_code(ann, unoffered), "perk-not-offered");
    }
    game.enter(ann, MEADOW);
    game.send(ann, perk(0, "plump"));
    assert_eq!(game.refusal_code(ann, perk(0, "wallop")), "not-in-town");
    game.enter(ann, TOWN);
    game.send(ann, perk(0, "wallop"));
    game.crash(0.0);
    let ann = game.join("Ann");
    assert_eq!((game.hero(ann).perks, game.points(ann)), (vec![Some("wallop".into())], POINTS - 500));
}
