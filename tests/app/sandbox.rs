//! The sandbox's head start and debug menu, which no other world has.

use super::harness::*;
use crate::protocol::{DebugCommand, Secret};

#[test]
fn a_sandbox_player_starts_rich_in_an_unfunded_town_and_can_ask_for_more() {
    let mut game = Game::built("()", |world| world.sandbox());
    let (ann, content) = (game.join("Ann"), game.content());
    assert_eq!((game.points(ann), game.hero(ann).rank), (content.game.sandbox.points, content.game.sandbox.ranks));
    assert!(game.hero(ann).gear.iter().all(Option::is_some));
    assert!(game.latest::<reply::BakeryState>(ann).bakery.state(content.economy()).lumps_available() > 0);
    assert!(game.latest::<reply::Funded>(ann).upgrades.iter().all(|upgrade| upgrade.funding.paid == 0));

    game.ask::<reply::Discovered>(ann, request::Cheat { favour: DebugCommand::Discover(Secret::Blacksmith) });
    assert_eq!(game.ask::<reply::LevelledUp>(ann, request::Cheat { favour: DebugCommand::Levels(9) }).level, 10);
    assert_eq!(game.ask::<reply::Time>(ann, request::Cheat { favour: DebugCommand::SkipSeconds(5) }).seconds, 5.0);
    game.send(ann, request::Cheat { favour: DebugCommand::FundTowns });
    assert_eq!(game.heard::<reply::Completed>(ann).len(), content.upgrades().count());
}

#[test]
fn a_real_world_grants_no_favours() {
    let mut game = Game::new();
    let ann = game.join("Ann");
    for favour in [
        DebugCommand::Points(1),
        DebugCommand::Ranks(1),
        DebugCommand::Discover(Secret::Haven),
        DebugCommand::FundTowns,
    ] {
        assert_eq!(game.answers(ann, request::Cheat { favour }), []);
    }
}
