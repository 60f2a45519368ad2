//! Which key a server is offered, and what the player is asked first.

use std::fs;

use super::*;

const FIRST_RELEASE: &str = include_str!("../../../../tests/fixtures/keys/first-release.ron");
const BY_WORLD: &str = include_str!("../../../../tests/fixtures/keys/by-world.ron");
const SERVERS: &str = include_str!("../../../../tests/fixtures/keys/servers.ron");

/// A player's folder as the first release left it, with the server that was on port 5555 at `address`.
fn first_release_saves(address: &str) -> (TempDir, BTreeMap<String, String>) {
    let saves = tempdir().unwrap();
    fs::write(saves.path().join("keys.ron"), FIRST_RELEASE.replace("127.0.0.1:5555", address)).unwrap();
    let keys = keys_in(saves.path());
    (saves, keys)
}

fn only_key(saves: &Path) -> String {
    let keys = keys_in(saves);
    assert_eq!(keys.len(), 1, "{keys:?}");
    keys.into_values().next().unwrap()
}

fn tried_keys(client: &mut Client) -> Vec<String> {
    client.app().world().resource::<Session>().remote.as_ref().unwrap().tried.clone()
}

#[test]
fn a_slime_is_found_again_when_its_world_moves_and_no_key_is_overheard() {
    let (mut served, saves) = (Served::new(), tempdir().unwrap());
    let relay = Relay::to(&served.address);
    assert_plays_as(&mut served.join(&relay.address, "Alpha", saves.path()), "Alpha");
    assert_eq!(relay.overheard_passwords(), [""; 0]);

    let mut served = served.move_to_another_port();
    let address = served.address.clone();
    let mut alpha = served.join(&address, "Alpha", saves.path());
    assert_plays_as(&mut alpha, "Alpha");
    only_key(saves.path());
    let recent: Vec<_> = alpha.app().world().resource::<KnownWorlds>().recent().collect();
    assert_eq!(
        recent.iter().map(|it| [&it.name, &it.address, &it.slime]).collect::<Vec<_>>(),
        [["home", &address, "Alpha"]]
    );
    assert_eq!(recent[0].connect().destination, Destination::server(&address, None));
}

#[test]
fn another_world_at_a_known_address_is_asked_about_and_never_gets_the_first_ones_key() {
    let (mut first, mut second, saves) = (Served::new(), Served::new(), tempdir().unwrap());
    let relay = Relay::to(&first.address);
    first.join(&relay.address, "Alpha", saves.path());
    // If that key ever reached the second world, it would work there.
    second.register("Alpha", &only_key(saves.path()));
    relay.switch_to(&second.address);
    let mut alpha = second.join(&relay.address, "Alpha", saves.path());
    assert!(assert_trouble(&mut alpha, "Another world now answers"));
    second.proceed(&mut alpha);
    assert!(!assert_trouble(&mut alpha, "Someone else is called Alpha"));

    let mut beta = second.join(&relay.address, "Beta", saves.path());
    second.proceed(&mut beta);
    assert_plays_as(&mut beta, "Beta");
    assert_plays_as(&mut second.join(&relay.address, "Beta", saves.path()), "Beta");
    let address = first.address.clone();
    assert_plays_as(&mut first.join(&address, "Alpha", saves.path()), "Alpha");
}

#[test]
fn a_known_address_without_encryption_gets_nothing_until_the_player_agrees_and_then_not_the_worlds_key() {
    let (mut served, saves) = (Served::new(), tempdir().unwrap());
    let relay = Relay::to(&served.address);
    served.join(&relay.address, "Alpha", saves.path());
    let key = only_key(saves.path());
    relay.hide_encryption(true);
    let typed = Destination::server(&relay.address, Some("secret12".into()));
    assert!(assert_trouble(&mut served.start(typed, "Alpha", saves.path()), "without encryption"));
    let mut alpha = served.join(&relay.address, "Alpha", saves.path());
    assert!(assert_trouble(&mut alpha, "without encryption"));
    assert_eq!(relay.overheard_passwords(), [""; 0]);
    served.proceed(&mut alpha);
    assert!(relay.overheard_passwords().len() == 1 && !relay.overheard_passwords().contains(&key));
}

#[test]
fn a_server_that_gains_encryption_keeps_its_players() {
    let (mut served, saves) = (Served::new(), tempdir().unwrap());
    let relay = Relay::to(&served.address);
    for is_encrypted in [false, true] {
        relay.hide_encryption(!is_encrypted);
        let mut alpha = served.join(&relay.address, "Alpha", saves.path());
        assert_plays_as(&mut alpha, "Alpha");
        assert_eq!(alpha.app().world().resource::<Session>().is_encrypted(), is_encrypted);
    }
}

#[test]
fn the_first_releases_keys_all_stay_and_follow_their_world() {
    let mut served = Served::new();
    let address = served.address.clone();
    let (saves, old) = first_release_saves(&address);
    for name in ["alpha", "beta"] {
        served.register(name, &old[&format!("{name}@{address}")]);
    }
    assert_plays_as(&mut served.join(&address.replace("127.0.0.1", "localhost"), "Alpha", saves.path()), "alpha");

    let mut served = served.move_to_another_port();
    let address = served.address.clone();
    assert_plays_as(&mut served.join(&address, "Beta", saves.path()), "beta");
    let now = keys_in(saves.path());
    assert!(old.iter().all(|(entry, key)| now.get(entry) == Some(key)));
    assert_eq!((old.len(), now.len()), (3, 6), "two are the world's, and Beta's was unproven before");
}

#[test]
fn an_old_key_goes_to_no_world_that_lacks_its_name() {
    let mut served = Served::new();
    let address = served.address.clone();
    let (saves, old) = first_release_saves(&address);
    let mut alpha = served.join(&address, "Alpha", saves.path());
    assert_plays_as(&mut alpha, "Alpha");
    let sent = tried_keys(&mut alpha);
    assert!(sent.len() == 1 && !old.values().any(|key| *key == sent[0]));
    let mut now = keys_in(saves.path());
    assert!(old.iter().all(|(entry, key)| now.remove(entry).as_ref() == Some(key)));
    assert!(now.len() == 1 && !old.values().any(|key| now.values().any(|new| new == key)));
}

#[test]
fn keys_and_servers_that_were_filed_by_world_still_open() {
    let (mut served, saves) = (Served::new(), tempdir().unwrap());
    let (address, world) = (served.address.clone(), served.key());
    let recorded_world = BY_WORLD.split("@world/").nth(1).and_then(|rest| rest.split('"').next()).unwrap();
    for (file, text) in [("keys.ron", BY_WORLD), ("servers.ron", SERVERS)] {
        fs::write(saves.path().join(file), text.replace(recorded_world, &world.to_string())).unwrap();
    }
    let before = keys_in(saves.path());
    served.register("Alpha", &before[&format!("alpha@world/{world}")]);
    let mut alpha = served.join(&address, "Alpha", saves.path());
    assert_plays_as(&mut alpha, "Alpha");
    assert_eq!(keys_in(saves.path()), before);
    let recent = alpha.app().world().resource::<KnownWorlds>().recent();
    let recent: Vec<_> = recent.map(|known| [&known.address[..], &known.slime[..]]).collect();
    assert_eq!(recent, [[&address[..], "Alpha"], ["127.0.0.1:5557", "Gamma"]]);
}

#[test]
fn a_key_that_another_displaces_still_opens_its_slime() {
    let (mut served, [ours, theirs]) = (Served::new(), [(); 2].map(|()| tempdir().unwrap()));
    let address = served.address.clone();
    served.join(&address, "Alpha", ours.path());
    served.world.moderate(HostAction::Rename { name: "Alpha".into(), to: "Omega".into() });
    let mut namesake = served.join(&address, "Alpha", theirs.path());
    let line = namesake.app().world().resource::<Session>().key_line().unwrap();
    assert_plays_as(&mut served.join(&line, "Pip", ours.path()), "Alpha");
    assert_plays_as(&mut served.join(&address, "Omega", ours.path()), "Omega");
}

#[test]
fn two_worlds_that_shared_an_address_and_its_key_are_both_kept_by_asking() {
    let (mut first, mut second) = (Served::new(), Served::new());
    let relay = Relay::to(&first.address);
    let (saves, old) = first_release_saves(&relay.address);
    for served in [&mut first, &mut second] {
        served.register("Alpha", &old[&format!("alpha@{}", relay.address)]);
    }
    assert_plays_as(&mut first.join(&relay.address, "Alpha", saves.path()), "Alpha");
    relay.switch_to(&second.address);
    let mut alpha = second.join(&relay.address, "Alpha", saves.path());
    second.proceed(&mut alpha);
    assert!(assert_trouble(&mut alpha, "it may belong to another world"));
    second.proceed(&mut alpha);
    assert_plays_as(&mut alpha, "Alpha");
}

#[test]
fn an_unreadable_file_is_named_and_left_as_it_is() {
    let mut served = Served::new();
    for file in ["keys.ron", "servers.ron"] {
        let (saves, address) = (tempdir().unwrap(), served.address.clone());
        fs::write(saves.path().join(file), "{\"torn").unwrap();
        assert_trouble(&mut served.join(&address, "Alpha", saves.path()), file);
        assert_eq!(fs::read_to_string(saves.path().join(file)).unwrap(), "{\"torn");
    }
}

#[test]
fn a_key_line_carries_a_slime_to_another_computer_and_to_no_other_world() {
    let (mut served, [desk, laptop]) = (Served::new(), [(); 2].map(|()| tempdir().unwrap()));
    let address = served.address.clone();
    let mut at_desk = served.join(&address, "Alpha", desk.path());
    let line = at_desk.app().world().resource::<Session>().key_line().unwrap();

    let mut other = Served::new();
    let mut misled = other.join(&line.replace(&address, &other.address), "Pip", laptop.path());
    assert!(!assert_trouble(&mut misled, "is not the world that this line is for"));
    assert_trouble(&mut served.join(&format!("{line}x"), "Pip", laptop.path()), "no longer opens Alpha");
    assert_trouble(&mut served.join(&line[..40], "Pip", laptop.path()), "nor a whole invitation");

    let mut on_laptop = served.join(&line, "Pip", laptop.path());
    assert_plays_as(&mut on_laptop, "Alpha");
    assert_eq!(on_laptop.app().world().resource::<Settings>().last_server, address);
    served.await_trouble(&mut at_desk, "joined from somewhere else");
    assert_eq!(keys_in(laptop.path()), keys_in(desk.path()));
}

#[test]
fn a_renamed_slime_keeps_its_key_and_tries_no_wrong_one() {
    let (mut served, saves) = (Served::new(), tempdir().unwrap());
    let address = served.address.clone();
    drop(served.join(&address, "Beta", saves.path()));
    served.world.moderate(HostAction::Rename { name: "Beta".into(), to: "Gamma".into() });
    let mut gamma = served.join(&address, "Gamma", saves.path());
    assert_plays_as(&mut gamma, "Gamma");
    assert_eq!(tried_keys(&mut gamma).len(), 1);

    let mut zeta = served.join(&address, "Zeta", saves.path());
    served.world.moderate(HostAction::Rename { name: "Zeta".into(), to: "Omega".into() });
    served.await_trouble(&mut zeta, "renamed you to Omega");
    assert_eq!(zeta.app().world().resource::<KnownWorlds>().recent().next().unwrap().slime, "Omega");
    served.proceed(&mut zeta);
    assert_plays_as(&mut zeta, "Omega");
    assert_eq!(tried_keys(&mut zeta).len(), 1);
}

#[test]
fn a_world_never_gets_the_key_of_another_that_had_its_address() {
    let (mut first, mut second) = (Served::new(), Served::new());
    let relay = Relay::to(&first.address);
    let (saves, old) = first_release_saves(&relay.address);
    let [alphas, betas] = ["alpha", "beta"].map(|name| old[&format!("{name}@{}", relay.address)].clone());
    first.register("Alpha", &alphas);
    second.register("Beta", &betas);
    first.register("Stranger", "secret12");
    assert_plays_as(&mut first.join(&relay.address, "Alpha", saves.path()), "Alpha");
    assert!(assert_trouble(&mut first.join(&relay.address, "Stranger", saves.path()), "may belong to another world"));
    let mut beta = first.join(&relay.address, "Beta", saves.path());
    assert_plays_as(&mut beta, "Beta");
    assert!(!tried_keys(&mut beta).contains(&betas));
    assert_ne!(keys_in(saves.path())[&format!("beta@world/{}", first.key())], betas);

    relay.switch_to(&second.address);
    let mut beta = second.join(&relay.address, "Beta", saves.path());
    (0..2).for_each(|_| second.proceed(&mut beta));
    assert_plays_as(&mut beta, "Beta");
    assert!(!tried_keys(&mut beta).contains(&alphas));
}

#[test]
fn a_slime_that_was_renamed_while_it_had_only_an_old_key_is_opened_after_a_question() {
    let mut served = Served::new();
    let address = served.address.clone();
    let (saves, old) = first_release_saves(&address);
    served.register("Omega", &old[&format!("alpha@{address}")]);
    let mut omega = served.join(&address, "Omega", saves.path());
    assert!(assert_trouble(&mut omega, "may belong to another world"));
    served.proceed(&mut omega);
    assert_plays_as(&mut omega, "Omega");
    assert_plays_as(&mut served.join(&address, "Omega", saves.path()), "Omega");
}
