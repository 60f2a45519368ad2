//! Joining over TCP: keys, mods, and losing the connection.

use std::path::Path;
use std::sync::Arc;

use super::*;
use crate::client::Destination;
use crate::content::Sources;

/// A client with only the base game, which joins `address`.
pub(super) fn guest(world: &World, address: &str, saves: &Path) -> Client {
    Client::start(Launch {
        content: Arc::new(Sources::default().load().unwrap()),
        saves: Some(saves.into()),
        destination: Some(Destination::server(address, None)),
        ..world.launch("Pip")
    })
}

#[test]
fn a_guest_fetches_the_servers_mod_and_comes_back_with_its_key_after_a_drop() {
    let (folder, saves, home) =
        (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    write_mod(folder.path(), r#"(towns: {42: (upgrades: {"gum_machine": (name: "Taffy Puller")})})"#);
    let mut world = World::builder().with_mod(folder.path()).saves(home.path()).starting_points(300).open().unwrap();
    let address = world.server.listen("127.0.0.1:0").unwrap().to_string();
    let mut seat = Seat { pip: guest(&world, &address, saves.path()), world };
    seat.wait_online_for("Taffy Puller");
    assert_eq!(std::fs::read_dir(saves.path().join("mod.cache")).unwrap().count(), 2);
    seat.press(&["E"]);
    seat.wait_online_for("Still needed");
    seat.press(&["1"]);
    seat.wait_online_for("100 / 1,000");

    seat.world = seat.world.restart(1.0).unwrap();
    seat.wait_online_for("The server has shut down.");
    seat.world.server.listen(&address).unwrap();
    seat.wait(MOMENT);
    seat.click("Reconnect");
    seat.wait_online_for("TOWN GOAL");
    assert_eq!(seat.pip.points(), 200);
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(std::fs::metadata(saves.path().join("keys.ron")).unwrap().permissions().mode() & 0o777, 0o600);
    }

    let stranger = tempfile::tempdir().unwrap();
    seat.pip = guest(&seat.world, &address, stranger.path());
    seat.wait_online_for("Someone else is called Pip");
}

#[test]
fn an_edit_reaches_a_guest_and_a_broken_one_is_shown_and_not_loaded() {
    let (folder, saves) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    write_mod(folder.path(), "()");
    let mut world = World::builder().with_mod(folder.path()).open().unwrap();
    world.server.watch(Sources { extra: vec![folder.path().into()], ..default() });
    let address = world.server.listen("127.0.0.1:0").unwrap().to_string();
    let mut seat = Seat { pip: guest(&world, &address, saves.path()), world };
    seat.wait_online_for("Bubblegum Machine");
    write_mod(folder.path(), r#"(towns: {42: (upgrades: {"gum_machine": (name: "Taffy Puller")})})"#);
    seat.wait_online_for("Taffy Puller");
    write_mod(folder.path(), r#"(towns: {42: (upgrades: {"gum_machine": (nme: "Oops")})})"#);
    seat.wait_online_for("test.ron:1:");
    seat.assert_sees(&["Taffy Puller"]);
}

#[test]
fn a_server_that_is_not_there_gets_a_sentence() {
    let (saves, world) = (tempfile::tempdir().unwrap(), World::builder().open().unwrap());
    let address = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let mut seat = Seat { pip: guest(&world, &address, saves.path()), world };
    seat.wait_online_for(&format!("No server answered at {address}"));
}
