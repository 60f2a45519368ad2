//! Hosting from the game, and moving a solo world to a server.

use super::*;

fn home() -> Destination {
    Destination::World("home".into())
}

#[test]
fn an_invitation_from_the_game_lets_a_friend_in_where_the_address_alone_does_not() {
    let (mut served, [hosts, friends]) = (Served::new(), [(); 2].map(|()| tempdir().unwrap()));
    served.world.moderate(HostAction::SetPrivate(true));
    let mut host = served.start(home(), "Hana", hosts.path());
    let hosting = host.app().world().resource::<Hosting>();
    assert_eq!((hosting.is_private, hosting.address, hosting.invitation()), (true, None, None));
    host.app().world_mut().trigger(InviteFriends);
    host.app().world_mut().flush();
    served.until(&mut host, |it| it.resource::<Hosting>().invitation().is_some());
    let hosting = host.app().world().resource::<Hosting>();
    let (address, line) = (hosting.address.unwrap().to_string(), hosting.invitation().unwrap());

    assert_trouble(&mut served.join(&address, "Ann", friends.path()), "That world is private");
    assert_plays_as(&mut served.join(&line, "Ann", friends.path()), "Ann");
    served.world.moderate(HostAction::CancelInvitations);
    assert_trouble(&mut served.join(&line, "Bob", friends.path()), "no longer good");
    assert_plays_as(&mut served.join(&address, "Ann", friends.path()), "Ann");
}

#[test]
fn a_solo_owner_keeps_their_slime_when_the_world_moves_to_a_server() {
    let (mut served, [owners, strangers]) = (Served::new(), [(); 2].map(|()| tempdir().unwrap()));
    drop(served.start(home(), "Hana", owners.path()));
    let mut served = served.move_to_another_port();
    let address = served.address.clone();
    assert_trouble(&mut served.join(&address, "Hana", strangers.path()), "Someone else is called Hana");
    assert_plays_as(&mut served.join(&address, "Hana", owners.path()), "Hana");
}

#[test]
fn holding_the_worlds_files_is_enough_for_an_owner_who_has_no_key_on_file() {
    let (mut served, saves) = (Served::new(), tempdir().unwrap());
    drop(served.world.join("Hana"));
    let mut hana = Client::start(Launch {
        saves: Some(saves.path().into()),
        host: served.world.host_with_its_files(),
        destination: Some(Destination::server(&served.address, None)),
        ..served.world.launch("Hana")
    });
    served.settle(&mut hana);
    assert_plays_as(&mut hana, "Hana");
    assert_eq!(keys_in(saves.path()).len(), 1);
}
