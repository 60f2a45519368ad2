//! Coming back after the link has dropped.

use super::*;

fn attempt(world: &bevy::prelude::World) -> Option<u32> {
    world.get_resource::<Reconnecting>().map(|reconnecting| reconnecting.attempt)
}

fn behind_a_relay() -> (Served, Relay, Client, TempDir) {
    let (mut served, saves) = (Served::new(), tempdir().unwrap());
    let relay = Relay::to(&served.address);
    let alpha = served.join(&relay.address, "Alpha", saves.path());
    (served, relay, alpha, saves)
}

#[test]
fn a_dropped_link_comes_back_at_the_first_attempt_though_the_server_never_noticed() {
    let (mut served, relay, mut alpha, _saves) = behind_a_relay();
    relay.cut();
    served.until(&mut alpha, |it| attempt(it) == Some(1));
    served.until(&mut alpha, |it| attempt(it) != Some(1));
    assert_plays_as(&mut alpha, "Alpha");
    assert_eq!((attempt(alpha.app().world()), alpha.points()), (None, 300));
}

#[test]
fn a_server_that_stays_away_is_tried_again_and_at_last_given_up() {
    let (mut served, relay, mut alpha, _saves) = behind_a_relay();
    // Nothing can listen on port 0.
    relay.switch_to("127.0.0.1:0");
    relay.cut();
    served.until(&mut alpha, |it| attempt(it) == Some(3));
    alpha.app().world_mut().resource_mut::<Reconnecting>().attempt = 35;
    served.await_trouble(&mut alpha, "No server answered");
    relay.switch_to(&served.address);
    served.proceed(&mut alpha);
    assert_plays_as(&mut alpha, "Alpha");
}

#[test]
fn a_reconnection_asks_if_another_world_answers_even_with_the_list_of_servers_gone() {
    let (_first, relay, mut alpha, saves) = behind_a_relay();
    std::fs::remove_file(saves.path().join("servers.ron")).unwrap();
    let mut second = Served::new();
    relay.switch_to(&second.address);
    relay.cut();
    second.await_trouble(&mut alpha, "Another world now answers");
}

#[test]
fn a_kicked_player_is_told_and_does_not_come_back_unasked() {
    let (mut served, _relay, mut alpha, _saves) = behind_a_relay();
    served.world.moderate(HostAction::Kick("Alpha".into()));
    served.await_trouble(&mut alpha, "The host has sent you out");
    assert!(!alpha.app().world().contains_resource::<Session>());
}
