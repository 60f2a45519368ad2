//! Messages as a later version might send them.

use bytes::BytesMut;
use proptest::prelude::*;
use serde_json::{Value as Json, json};

use crate::protocol::{FrameReader, Message, Reply, Request};

/// What a connection makes of a message, if anything.
fn received<M: Message>(message: &Json) -> Option<Json> {
    let mut payload = vec![0xE9, 0x03, 0];
    ciborium::into_writer(message, &mut payload).unwrap();
    M::cipher().apply(&mut payload);
    let mut frame = BytesMut::from(&[&(payload.len() as u16).to_le_bytes()[..], &payload].concat()[..]);
    let read = FrameReader::<M>::default().next(&mut frame).unwrap().unwrap();
    read.map(|message| serde_json::to_value(message).unwrap())
}

fn ring(rarity: &str, affixes: Json) -> Json {
    json!({"slot": "Ring", "name": "Band", "rarity": rarity, "attributes": [1, 0, 0, 0, 0, 0], "affixes": affixes})
}

#[test]
fn an_unknown_stat_costs_only_its_own_count() {
    let journal = json!({"stats": {"Coins": 7, "Letters": 3, "Kills": 2}, "quests": [{"Fetch": 1}]});
    let read = received::<Reply>(&json!({"JournalState": {"journal": journal}})).unwrap();
    assert_eq!(read["JournalState"]["journal"]["stats"], json!({"Coins": 7, "Kills": 2}));
}

#[test]
fn an_unknown_variant_takes_along_only_what_cannot_do_without_it() {
    let looted = |gear| json!({"Looted": {"gear": gear, "equipped": true}});
    let lucky = ring("Rare", json!([["Luck", 1.5], ["Xp", 2.5], [{"Charm": {"of": 3}}, 1.5]]));
    assert_eq!(received::<Reply>(&looted(lucky)), Some(looted(ring("Rare", json!([["Xp", 2.5]])))));
    assert_eq!(received::<Reply>(&looted(ring("Mythic", json!([])))), None);

    let journal = json!({"stats": {"Coins": 7}, "pinned": {"town": 42, "category": "PostOffice", "slot": 1}});
    let read = &received::<Reply>(&json!({"JournalState": {"journal": journal}})).unwrap()["JournalState"]["journal"];
    assert_eq!((&read["pinned"], &read["stats"]["Coins"]), (&Json::Null, &json!(7)));
}

#[test]
fn an_unknown_field_is_passed_over_even_by_a_type_that_content_shares() {
    let mut cbor = Vec::new();
    ciborium::into_writer(&json!({"room": 42, "facing": "Left", "x": 1.5}), &mut cbor).unwrap();
    assert!(ciborium::from_reader::<crate::rules::catalog::Spot, _>(&cbor[..]).is_err());
    assert_eq!(super::read::<crate::rules::catalog::Spot>(&cbor, 8).map(|spot| (spot.room.0, spot.x)), Some((42, 1.5)));
}

#[test]
fn an_unknown_or_malformed_message_is_dropped_and_a_request_is_never_trimmed() {
    assert_eq!(received::<Reply>(&json!({"Letter": {"from": "Ann"}})), None);
    assert_eq!(received::<Reply>(&json!({"Tints": {"tints": [[1, "#FFFFFF"], ["two", "#FFFFFF"]]}})), None);
    assert!(received::<Request>(&json!({"Prestige": {"keep": ["Ring"]}})).is_some());
    assert_eq!(received::<Request>(&json!({"Prestige": {"keep": ["Ring", "Cape"]}})), None);
}

proptest! {
    #![proptest_config(crate::rules::seeded_cases())]

    #[test]
    fn the_known_items_of_any_list_survive_in_order(items in prop::collection::vec((any::<bool>(), 0..99_u8), 0..20)) {
        let affix = |(is_known, value): &(bool, u8)| json!([if *is_known { "Xp" } else { "Luck" }, f64::from(*value)]);
        let looted = |affixes| json!({"Looted": {"gear": ring("Rare", affixes), "equipped": false}});
        let known = items.iter().filter(|(is_known, _)| *is_known).map(affix).collect();
        prop_assert_eq!(received::<Reply>(&looted(items.iter().map(affix).collect())), Some(looted(known)));
    }
}
