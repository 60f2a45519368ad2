//! The codec against captured frames, later versions and noise.

use std::collections::BTreeMap;
use std::fmt::Debug;

use bytes::BytesMut;
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::json;

use super::frame::{FrameError, MAX_PAYLOAD};
use super::testing::random_requests;
use super::*;
use crate::rules::bag::{Bag, Look};
use crate::rules::ids::RoomId;
use crate::rules::place::Place;

fn written(message: &impl Message) -> Vec<u8> {
    let mut frames = Vec::new();
    write_frames(message, &mut frames);
    frames
}

/// Reads a stream that arrives `piece` bytes at a time.
fn read_in_pieces<M: Message>(stream: &[u8], piece: usize) -> Result<Vec<M>, FrameError> {
    let (mut reader, mut unread, mut messages) = (FrameReader::default(), BytesMut::new(), Vec::new());
    for piece in stream.chunks(piece) {
        unread.extend_from_slice(piece);
        while let Some(message) = reader.next(&mut unread)? {
            messages.extend(message);
        }
    }
    Ok(messages)
}

fn read<M: Message>(stream: &[u8]) -> Result<Vec<M>, FrameError> {
    read_in_pieces(stream, usize::MAX)
}

fn frame<M: Message>(id: u16, body: &[u8]) -> Vec<u8> {
    let mut payload = [&id.to_le_bytes(), body].concat();
    M::cipher().apply(&mut payload);
    [&(payload.len() as u16).to_le_bytes(), &payload[..]].concat()
}

fn extension(message: &serde_json::Value) -> Vec<u8> {
    let mut body = vec![0];
    ciborium::into_writer(message, &mut body).unwrap();
    frame::<Request>(1001, &body)
}

fn captured_frames() -> BTreeMap<&'static str, Vec<u8>> {
    let bytes =
        |hex: &str| (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..][..2], 16).unwrap()).collect();
    let lines = include_str!("../../tests/fixtures/so2/frames.txt").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split_once(' ').unwrap()).map(|(name, hex)| (name, bytes(hex))).collect()
}

fn captured_requests() -> Vec<(&'static str, Request)> {
    use request::*;
    let (name, password, mac) = (|| "ann".into(), || "secret12".into(), || "02-00-00-00-00-01".into());
    let town = RoomId(42);
    vec![
        ("register", Register { name: name(), password: password(), mac: mac() }.into()),
        ("login", LogIn { version: SO2_VERSION.into(), name: name(), password: password(), mac: mac() }.into()),
        ("new_player_answer", Greet { newcomer: 2, at: (385, 71) }.into()),
        ("echo_request", Echo {}.into()),
        ("ping_answer", Pong {}.into()),
        ("warp", Enter { place: Place { room: town, x: 300, y: 200 } }.into()),
        ("move_right_on_ground", Steer { motion: Motion::Right { at: (300, 200) } }.into()),
        ("move_jump_negative_x", Steer { motion: Motion::Jump { x: -3 } }.into()),
        ("move_left_in_air", Steer { motion: Motion::AirLeft }.into()),
        ("stop", Stop { at: (310, 200) }.into()),
        ("typing", StartTyping {}.into()),
        ("chat_utf8", Say { text: "Café at 5?".into() }.into()),
        ("emote", Emote { slot: 1 }.into()),
        ("point_pickup", TakeCoin { index: 7 }.into()),
        ("upgrader_get", AskPage { town, category: 0, page: 0 }.into()),
        ("upgrader_points", AskRemaining { town, category: 4, slot: 5 }.into()),
        ("upgrader_invest", Invest { town, category: 0, slot: 3, code: 2 }.into()),
        ("buy_gum", BuyGum {}.into()),
        ("buy_soda", BuySoda {}.into()),
        ("use_item_at", UseItem { slot: 5, at: Some((310, 200)), direction: None }.into()),
        ("shop_buy", Buy { slot: 2 }.into()),
        ("use_item_bubbles", UseItem { slot: 5, at: Some((160, 120)), direction: Some(1) }.into()),
        ("sell_prices_request", AskSellPrices { kind: 2 }.into()),
        ("sell", Sell { kind: 2, slots: Counted(vec![3, 4]) }.into()),
        ("change_outfit", WearOutfit { slot: 1 }.into()),
        ("change_accessory_1", WearAccessory1 { slot: 0 }.into()),
        ("logout", LogOut {}.into()),
        ("save", SaveSpot {}.into()),
        ("music_list_request", AskTracks {}.into()),
        ("music_set", ChooseTrack { track: 2 }.into()),
    ]
}

fn captured_replies() -> Vec<(&'static str, Reply)> {
    use reply::*;
    let (room, at, look) = (RoomId(32), (385, 71), Look { outfit: 1, acs1: 0, acs2: 0 });
    let profile = Box::new(Profile {
        pid: 1,
        server_time: 1_798_166_981,
        greeting: "Hello".into(),
        dial: [6, 2, 49],
        name: "ann".into(),
        at,
        room,
        look,
        points: 1_000_000,
        emotes: [5, 4, 6, 8, 7],
        bag: Bag { items: [1, 1, 1, 24, 0, 0, 0, 0, 0], ..Bag::default() },
        ..Profile::default()
    });
    let met = |pid, name: &str, at, whereabouts| {
        Reply::from(Met { who: Introduction { pid, name: name.into(), at, look, whereabouts } })
    };
    let page = |names: [&str; 4], percents: [u8; 4], has_more| {
        Reply::from(Page { rows: std::array::from_fn(|row| (names[row].into(), percents[row])), has_more })
    };
    let offer = |kind, price, goods| Offer { kind, price, in_stock: true, goods };
    let used = |item, spectacle| Reply::from(ItemUsed { item, spectacle });
    let three = vec![offer(2, 10, 1), offer(2, 15, 4), offer(2, 10, 8)];
    let machines = ["Gum machine", "Soda machine", "Town ornament", "Music changer"];
    vec![
        ("register_ok", Registered { result: Registration::Done }.into()),
        ("register_taken", Registered { result: Registration::NameRefused }.into()),
        ("login_wrong_password", LoggedIn { result: LoginResult::WrongPassword }.into()),
        ("login_ok", LoggedIn { result: LoginResult::Accepted { profile } }.into()),
        ("new_player_case_1", met(2, "bobby", at, Whereabouts::LoggedIn(room))),
        ("new_player_case_2", met(1, "ann", at, Whereabouts::Present(room, [false; 5]))),
        ("new_player_caseless", met(1, "ann", (300, 200), Whereabouts::InYourRoom)),
        ("echo_reply", Echoed {}.into()),
        ("ping", Ping {}.into()),
        ("warp_left", Passed { pid: 1, passage: Passage::Left }.into()),
        ("warp_entered", Passed { pid: 2, passage: Passage::Entered { at: (320, 200) } }.into()),
        ("top_points", Richest { name: "ann".into(), points: 1_000_000 }.into()),
        ("moved_right_on_ground", Steered { pid: 1, motion: Motion::Right { at: (300, 200) } }.into()),
        ("moved_jump_negative_x", Steered { pid: 1, motion: Motion::Jump { x: -3 } }.into()),
        ("moved_left_in_air", Steered { pid: 1, motion: Motion::AirLeft }.into()),
        ("stopped", Stopped { pid: 1, at: (310, 200) }.into()),
        ("typing_seen", Typing { pid: 1 }.into()),
        ("chat_heard_utf8", Said { pid: 1, text: "Café at 5?".into() }.into()),
        ("emote_seen", Emoted { pid: 1, emote: 1, roll: None }.into()),
        ("upgrader_page_untouched", page(machines, [0; 4], false)),
        ("upgrader_page_locked_and_missing", page([""; 4], [LOCKED_ROW, LOCKED_ROW, 0, 0], false)),
        ("upgrader_page_in_progress", page(["Shelf 1", "Shelf 2", "Shelf 3", "Shelf 4"], [0, 7, 99, 100], true)),
        ("upgrader_points_1230_left", Remaining { tens: Tens(Some(123)) }.into()),
        ("upgrader_points_no_such_slot", Remaining { tens: Tens(None) }.into()),
        ("points_dec", Charged { points: 500 }.into()),
        ("upgrader_invest_done", InvestDone {}.into()),
        ("unlockable_exists", Revealed { object: 3 }.into()),
        ("gum_bought", GumBought { slot: 5, item: 32 }.into()),
        ("soda_bought", SodaBought { slot: 6, item: 34 }.into()),
        ("item_effect_at", used(32, Spectacle::At((310, 200)))),
        ("item_effect_bubbles", used(4, Spectacle::Bubbles { at: (160, 120), direction: 1, amount: 5 })),
        ("item_effect_wing_own", used(1, Spectacle::WingTo(Place { room, x: 385, y: 71 }))),
        ("item_effect_wing_seen", used(1, Spectacle::WingSeen((160, 120)))),
        ("shop_info_three", Offered { offers: Offers::List(three) }.into()),
        ("shop_info_single", Offered { offers: Offers::Single(2, offer(3, 1000, 13)) }.into()),
        ("shop_restocked", StockChanged { change: StockChange::Restocked }.into()),
        ("shop_sold_out", StockChanged { change: StockChange::SoldOut { slot: 3 } }.into()),
        ("shop_bought", Bought { kind: 2, slot: 5, goods: 4, price: 15 }.into()),
        ("shop_buy_fail_no_stock", BuyFailed { failure: BuyFailure::SoldOut { slot: 3 } }.into()),
        ("shop_buy_fail_no_points", BuyFailed { failure: BuyFailure::TooDear { slot: None } }.into()),
        ("sell_prices", SellPrices { prices: vec![3, 3, 3, 50] }.into()),
        ("sold", Sold { earned: 53 }.into()),
        ("outfit_changed", OutfitWorn { pid: 2, goods: 11 }.into()),
        ("accessory_1_changed", Accessory1Worn { pid: 2, goods: 0 }.into()),
        ("player_left", LoggedOut { pid: 2 }.into()),
        ("saved", SpotSaved {}.into()),
        ("music_list", TracksListed { tracks: Tracks::Ready { songs: [1, 2, 3, 4, 5, 0] } }.into()),
        ("music_list_cooling_down", TracksListed { tracks: Tracks::CoolingDown }.into()),
        ("music_set_ok", TrackChosen { done: true }.into()),
        ("music_set_cooling_down", TrackChosen { done: false }.into()),
    ]
}

#[test]
fn every_captured_frame_is_read_and_written_back_byte_for_byte() {
    fn check<M: Message + Debug + PartialEq>(cases: Vec<(&str, M)>, frames: &mut BTreeMap<&str, Vec<u8>>) {
        for (name, message) in cases {
            let frame = frames.remove(name).expect(name);
            assert_eq!(written(&message), frame, "{name}");
            assert_eq!(read(&frame), Ok(vec![message]), "{name}");
        }
    }
    let mut frames = captured_frames();
    check(captured_requests(), &mut frames);
    check(captured_replies(), &mut frames);
    assert!(frames.is_empty(), "not checked: {:?}", frames.keys());
}

#[test]
fn a_large_message_travels_in_chunks_of_any_total() {
    for size in (8120..8200).chain([0, MOD_PART_BYTES]) {
        let part = Reply::from(reply::ModPart { digest: "d".into(), offset: 7, bytes: vec![0xAB; size].into() });
        assert_eq!(read_in_pieces(&written(&part), 1500), Ok(vec![part]), "{size}");
    }
}

#[test]
fn a_binary_message_may_come_between_two_chunks() {
    let race = Request::from(request::FinishRace { tape: vec![1; 10_000].into() });
    let mut stream = written(&race);
    stream.splice(2 + MAX_PAYLOAD..2 + MAX_PAYLOAD, frame::<Request>(117, &[]));
    assert_eq!(read(&stream), Ok(vec![request::Echo {}.into(), race]));
}

#[test]
fn oversized_frames_and_messages_end_the_stream() {
    assert_eq!(read::<Request>(&8193u16.to_le_bytes()), Err(FrameError::Oversized(8193)));
    assert_eq!(read::<Request>(&frame::<Request>(117, &[0; MAX_PAYLOAD - 2])).unwrap().len(), 1);
    let endless = frame::<Request>(1001, &[1; 8000]).repeat(Request::MAX_EXTENSION / 7999 + 1);
    assert_eq!(read::<Request>(&endless), Err(FrameError::Overlong(Request::MAX_EXTENSION)));
}

#[test]
fn what_cannot_be_understood_is_passed_over() {
    let deep = (0..100).fold(json!(1), |inner, _| json!([inner]));
    let stream = [
        vec![0, 0, 1, 0, 99],
        frame::<Request>(65_000, b"anything"),
        frame::<Request>(110, &[42, 0]),
        frame::<Request>(17, b"no end"),
        frame::<Request>(1001, &[]),
        // An array that claims to have 2^64 - 1 elements.
        frame::<Request>(1001, b"\0\xa1\x68Prestige\xa1\x64keep\x9b\xff\xff\xff\xff\xff\xff\xff\xff"),
        extension(&json!({ "Juggle": { "balls": 3 } })),
        extension(&json!({ "Bake": { "clicks": -1 } })),
        extension(&json!({ "Bake": { "clicks": 1, "extra": deep } })),
        extension(&json!({ "Buy": { "slot": 1 } })),
        frame::<Request>(28, &[2, 9, 9]),
    ];
    assert_eq!(read(&stream.concat()), Ok(vec![Request::from(request::Buy { slot: 2 })]));
}

#[test]
fn fields_from_a_later_version_are_ignored() {
    let later = extension(&json!({ "Bake": { "oven": { "hot": [true] }, "clicks": 3 } }));
    assert_eq!(read(&later), Ok(vec![Request::from(request::Bake { clicks: 3 })]));
}

#[test]
fn the_community_servers_one_byte_points_message_is_ignored() {
    assert_eq!(read::<Reply>(&[frame::<Reply>(18, &[1]), frame::<Reply>(18, &[7])].concat()), Ok(vec![]));
}

#[test]
fn text_is_latin_1_when_it_is_not_utf_8_and_is_cut_between_letters() {
    let say = |text: &str| Request::from(request::Say { text: text.into() });
    assert_eq!(read(&frame::<Request>(17, b"Caf\xe9\0")), Ok(vec![say("Café")]));
    assert_eq!(read(&written(&say(&"é".repeat(200)))), Ok(vec![say(&"é".repeat(127))]));
    assert_eq!(read(&written(&say("a\0b"))), Ok(vec![say("ab")]));
}

/// Reads `stream`, and checks that whatever it held can be passed on.
fn survives<M: Message>(stream: &[u8]) {
    for message in read::<M>(stream).unwrap_or_default() {
        assert!(read::<M>(&written(&message)).is_ok());
    }
}

proptest! {
    #![proptest_config(crate::rules::seeded_cases())]

    #[test]
    fn requests_survive_the_wire_however_it_is_cut(seed: u64, piece in 1..9000usize) {
        let requests: Vec<Request> = random_requests(seed).take(6).collect();
        let arrived = read_in_pieces::<Request>(&requests.iter().flat_map(written).collect::<Vec<_>>(), piece);
        // As text, since NaN is unequal to itself.
        prop_assert_eq!(format!("{:?}", arrived.unwrap()), format!("{requests:?}"));
    }

    #[test]
    fn random_bodies_never_panic(body in vec(any::<u8>(), 0..140)) {
        for id in (0..142).chain([1000, 1001, 1002]) {
            survives::<Request>(&frame::<Request>(id, &body));
            survives::<Reply>(&frame::<Reply>(id, &body));
        }
        survives::<Request>(&body);
    }

    #[test]
    fn mutated_streams_never_panic(seed: u64, flips in vec(any::<(prop::sample::Index, u8)>(), 1..12)) {
        let requests: Vec<u8> = random_requests(seed).take(6).flat_map(|request| written(&request)).collect();
        let replies: Vec<u8> = captured_replies().iter().flat_map(|(_, reply)| written(reply)).collect();
        for mut stream in [requests, replies] {
            flips.iter().for_each(|(at, bits)| *at.get_mut(&mut stream) ^= bits);
            survives::<Request>(&stream);
            survives::<Reply>(&stream);
        }
    }
}
