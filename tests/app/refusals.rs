//! Refusals: their codes and arguments, and the English lines that word them.

use super::harness::*;
use crate::rules::bakery::BakeryRefusal;
use crate::rules::blacksmith::EnhanceRefusal;
use crate::rules::haven::BuildRefusal;
use crate::rules::hero::PrestigeRefusal;
use crate::rules::ids::Slot;
use crate::rules::refusal::{Argument, Refusal};
use crate::rules::transfer::TransferRefusal;

#[test]
fn a_refusal_names_its_request_and_carries_its_figures() {
    let mut game = Game::new();
    let ann = game.join("Ann");
    let refused: reply::Refused = game.ask(ann, request::BuyBuildings { name: "Cursor".into(), count: 1 });
    let expected = Refusal::new("too-few-cookies", "That takes 15 more cookies.").with_number("missing", 15);
    assert_eq!(refused, reply::Refused::new(expected, Some("BuyBuildings")));
    let refused: reply::Refused = game.ask(ann, request::Enhance { slot: Slot::Ring });
    assert_eq!(
        (refused.code.as_deref(), refused.request.as_deref()),
        (Some("blacksmith-undiscovered"), Some("Enhance"))
    );
}

#[test]
fn a_name_that_a_client_made_up_comes_back_short_and_plain() {
    let mut game = Game::new();
    let (ann, name) = (game.join("Ann"), format!("\u{202E}{}", "a".repeat(1000)));
    let refused: reply::Refused = game.ask(ann, request::LevelBuilding { name });
    assert_eq!(refused.arguments.unwrap()["thing"], Argument::Text("a".repeat(59)));
}

#[test]
fn each_english_line_says_what_older_clients_are_told() {
    use BakeryRefusal::*;
    let name = || "Farm".to_owned();
    let bakery = [
        UnknownBuilding(name()),
        UnknownUpgrade(name()),
        TooFewCookies { missing: 1.0 },
        TooFewCookies { missing: 1500.0 },
        NoRoom(name()),
        AlreadyOwned(name()),
        NeedsBuildings { upgrade: "Cheap hoes".into(), building: name(), needed: 5 },
        LumpsLocked { unlock_at: 5000.0 },
        NoneOwned(name()),
        TooFewLumps { cost: 1, available: 0 },
        TooFewLumps { cost: 3, available: 2 },
        OrderAlreadyFilled,
        RouteTooLong,
        ImpossibleGoal,
        LumpsPromised(name()),
    ];
    let haven = [
        BuildRefusal::Undiscovered,
        BuildRefusal::NoSuchRoom,
        BuildRefusal::NeedsParent("Vault".into()),
        BuildRefusal::Finished,
        BuildRefusal::TooDear(3),
    ];
    let transfers = [
        TransferRefusal::TooFewPoints { missing: 1200 },
        TransferRefusal::WalletFull { room: 1200 },
        TransferRefusal::BagFull,
        TransferRefusal::NotHeld,
        TransferRefusal::Unwanted,
    ];
    let refusals = (bakery.map(Refusal::from).into_iter())
        .chain(haven.map(Refusal::from))
        .chain(transfers.map(Refusal::from))
        .chain([EnhanceRefusal::Undiscovered, EnhanceRefusal::AtMax, EnhanceRefusal::TooDear(2)].map(Refusal::from))
        .chain([PrestigeRefusal::TooLow(25), PrestigeRefusal::VaultFull(1)].map(Refusal::from));
    let english = Game::new().content().words(&["en"]);
    for mut refusal in refusals {
        // Without its reason to fall back on, only the line can say this.
        let reason = std::mem::take(&mut refusal.reason);
        assert_eq!(english.refusal(&refusal), reason, "{}", refusal.code);
    }
}

#[test]
fn the_names_in_a_refusal_are_translated() {
    let (upgrade, building) = ("Farm tier 2".into(), "Farm".into());
    let refusal = BakeryRefusal::NeedsBuildings { upgrade, building, needed: 5 }.into();
    let german = Game::new().content().words(&["de"]).refusal(&refusal);
    assert!(german.contains("Bauernhof, Stufe 2") && !german.contains("Farm"), "{german}");
}
