//! The map alone, worked by its labels and by the keys.

use super::*;
use crate::client::ui::testing::Bench;
use crate::content::Sources;
use crate::rules::wallet::Wallet;
use crate::rules::warp::MOST_SOUGHT;

const TOWN: RoomId = RoomId(42);
const OLD_CITY: RoomId = RoomId(121);
const OLD_CITY_SHOP: RoomId = RoomId(123);

/// Shows the map to a player in New City, with every warp open.
fn bench(points: u32, roster: Roster, adjust: fn(&mut MapView)) -> Bench<'static, MapAction> {
    let me = Me { wallet: Wallet::new(points), ..default() };
    let (mine, towns, mut reading) = (Adventure::default(), Towns::default(), Reading::default());
    Bench::new("en", move |ui| {
        let content = ui.content();
        let (friends, unlisted) = friends::find(&roster, &reading.sought, &content);
        let mut view = MapView {
            room: TOWN,
            me: &me,
            tint: Rgb::WHITE,
            hero: &mine.hero,
            towns: &towns,
            open: content.reachable(|_| true),
            marks: content.marks(),
            trips: Some(content.trips_from(TOWN, |_| true)),
            is_in_a_hall: false,
            friends,
            online: roster.others.len(),
            unlisted,
            crowds: &[],
        };
        adjust(&mut view);
        show(ui, &view, &mut reading)
    })
}

fn roster(names: impl IntoIterator<Item = String>, room: RoomId) -> Roster {
    let mut roster = Roster::default();
    for (pid, name) in (2..).zip(names) {
        let other = roster.others.entry(pid).or_default();
        (other.name, other.room) = (name, Some(room));
    }
    roster
}

#[test]
fn a_trip_through_two_warps_costs_both_fares_and_needs_them_in_hand() {
    for (points, expected) in [(350, Some(MapAction::Travel { room: RoomId(114), fare: 350 })), (349, None)] {
        let mut bench = bench(points, default(), |_| {});
        assert_eq!([bench.click("Go there"), bench.click("Wastelands")], [None, None]);
        assert_eq!(bench.click("Warp for 350"), expected);
    }
}

#[test]
fn the_keys_choose_a_place_and_then_pay() {
    let mut bench = bench(900, default(), |_| {});
    assert_eq!([bench.press(Nav::Left), bench.press(Nav::Confirm)], [None, None]);
    assert_eq!(bench.press(Nav::Confirm), Some(MapAction::Travel { room: RoomId(32), fare: 0 }));
}

#[test]
fn from_a_hall_or_on_a_plain_server_only_home_can_be_reached() {
    let mut in_a_hall = bench(900, default(), |view| view.is_in_a_hall = true);
    assert_eq!([in_a_hall.click("Old City"), in_a_hall.click("Go there")], [None, None]);
    let mut plain = bench(900, default(), |view| view.trips = None);
    assert!(!plain.has("Go there"));
    assert_eq!(plain.click("Go home, free"), Some(MapAction::GoHome));
}

#[test]
fn a_friend_in_a_shop_is_found_in_its_town() {
    let mut bench = bench(900, roster(["Fern".into()], OLD_CITY_SHOP), |_| {});
    assert_eq!([bench.click("Friends"), bench.click("Fern")], [None, None]);
    assert_eq!(bench.click("Warp for 200"), Some(MapAction::Travel { room: OLD_CITY, fare: 200 }));
}

#[test]
fn a_crowd_is_cut_short_and_a_name_finds_the_rest() {
    let (content, roster) = (Sources::default().load().unwrap(), roster((10..50).map(|n| format!("Slime{n}")), TOWN));
    let (listed, unlisted) = friends::find(&roster, "", &content);
    assert_eq!((listed.len(), unlisted), (MOST_SOUGHT, 40 - MOST_SOUGHT));
    let (listed, unlisted) = friends::find(&roster, " ME49", &content);
    assert_eq!((Vec::from_iter(listed.iter().map(|friend| friend.name)), unlisted), (vec!["Slime49"], 0));
}
