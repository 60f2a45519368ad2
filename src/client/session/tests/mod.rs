//! The real client against the real server on loopback, judged by what its menus would be given to show.

mod hosting;
mod keys;
mod reconnecting;
mod relay;

use std::collections::BTreeMap;
use std::path::Path;
use std::time::{Duration, Instant};

use bevy::time::TimeUpdateStrategy;
use tempfile::{TempDir, tempdir};

use self::relay::Relay;
use super::*;
use crate::client::Launch;
use crate::headless::{Client, World};
use crate::protocol::WorldKey;
use crate::rules::hosting::HostAction;

/// How long another thread may take before a test gives up on it.
const PATIENCE: Duration = Duration::from_secs(60);

/// A world on disk that listens on a free port.
struct Served {
    world: World,
    address: String,
    saves: TempDir,
}

impl Served {
    fn new() -> Self {
        let saves = tempdir().unwrap();
        Self::listen(World::builder().saves(saves.path()).starting_points(300).open().unwrap(), saves)
    }

    fn listen(mut world: World, saves: TempDir) -> Self {
        Self { address: world.server.listen("127.0.0.1:0").unwrap().to_string(), world, saves }
    }

    fn move_to_another_port(self) -> Self {
        let world = self.world.restart(1.0).unwrap();
        let _taken = std::net::TcpListener::bind(&self.address);
        Self::listen(world, self.saves)
    }

    fn key(&self) -> WorldKey {
        let link = Link::encrypted(&self.address);
        loop {
            match link.peer() {
                Some(Peer::World(key)) => return key,
                other => assert_eq!(other, None),
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// Makes an account that this password opens.
    fn register(&mut self, name: &str, password: &str) {
        let mut link = Link::in_process(&self.world.server.handle());
        link.send(request::Register { name: name.into(), password: password.into(), mac: String::new() });
        while link.receive().unwrap().is_none() {
            self.world.jump(0.0);
        }
    }

    fn start(&mut self, destination: Destination, name: &str, saves: &Path) -> Client {
        let launch = Launch { saves: Some(saves.into()), destination: Some(destination), ..self.world.launch(name) };
        let mut client = Client::start(launch);
        self.settle(&mut client);
        client
    }

    fn join(&mut self, line: &str, name: &str, saves: &Path) -> Client {
        self.start(Destination::server(line, None), name, saves)
    }

    /// Runs both until `done`. Time passes only in the pauses before reconnecting, so no timeout runs out.
    fn until(&mut self, client: &mut Client, mut done: impl FnMut(&bevy::prelude::World) -> bool) {
        let (began, app) = (Instant::now(), client.app());
        loop {
            let is_waiting = app.world().get_resource::<Session>().is_some_and(|it| it.stage == Stage::Waiting);
            app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(250) * is_waiting.into()));
            self.world.jump(0.0);
            app.update();
            if done(app.world()) {
                return;
            }
            assert!(began.elapsed() < PATIENCE, "it never happened");
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// Runs until the client plays, or is in trouble.
    fn settle(&mut self, client: &mut Client) {
        self.until(client, |it| it.contains_resource::<Trouble>() || is_playing(it));
    }

    fn proceed(&mut self, client: &mut Client) {
        client.app().world_mut().trigger(Proceed);
        client.app().world_mut().flush();
        self.settle(client);
    }

    #[track_caller]
    fn await_trouble(&mut self, client: &mut Client, message: &str) {
        self.until(client, |it| it.contains_resource::<Trouble>());
        assert_trouble(client, message);
    }
}

fn is_playing(world: &bevy::prelude::World) -> bool {
    world.get_resource::<Session>().is_some_and(|session| session.stage == Stage::Playing)
}

#[track_caller]
fn assert_plays_as(client: &mut Client, name: &str) {
    let world = client.app().world();
    assert_eq!(world.get_resource::<Trouble>().map(|trouble| &trouble.message), None);
    assert_eq!(world.resource::<Me>().name, name);
}

/// Returns whether it is a question.
#[track_caller]
fn assert_trouble(client: &mut Client, message: &str) -> bool {
    let trouble = client.app().world().get_resource::<Trouble>().expect("trouble");
    assert!(trouble.message.contains(message), "{}", trouble.message);
    trouble.is_question()
}

fn keys_in(saves: &Path) -> BTreeMap<String, String> {
    crate::client::settings::read_ron(&saves.join("keys.ron")).unwrap()
}
