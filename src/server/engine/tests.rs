//! What the engine offers features and no feature yet uses in full: rows of the world, and transfers between accounts.

use std::sync::{Arc, mpsc};

use bevy::ecs::system::RunSystemOnce;
use serde::{Deserialize, Serialize};

use super::accounts::AccountDeleted;
use super::world_parts::{self, stored_rows};
use crate::content::Sources;
use crate::net::Link;
use crate::protocol::SO2_VERSION;
use crate::rules::ids::Kind;
use crate::rules::transfer::{Article, Parcel, TransferRefusal};
use crate::rules::wallet::MAX_POINTS;
use crate::server::prelude::*;
use crate::server::{Server, Setup};
use crate::store::{AccountId, Writer};

const ANN: AccountId = AccountId(1);
const BOB: AccountId = AccountId(2);

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Letter(String);

impl WorldPart for Letter {
    const NAME: &str = "letters";
    type Key = (AccountId, u8);

    fn owner(key: &Self::Key) -> Option<AccountId> {
        Some(key.0)
    }
}

#[test]
fn rows_of_the_world_are_written_and_deleted_one_at_a_time() {
    let saves = tempfile::tempdir().unwrap();
    let folder = Server::folder(saves.path(), "home").unwrap();
    // Opens the world, makes a change, and returns how many records that took.
    let visit = |change: &dyn Fn(&mut World)| {
        let ((database, records), mut app) = (folder.open().unwrap(), App::empty());
        let world = app.add_world_part::<Letter>().world_mut();
        world.trigger(Restored(records));
        change(world);
        let touched = world_parts::take_touched(world);
        let count = touched.len();
        Writer::start(database, |_| {}).unwrap().submit(touched, || {});
        count
    };
    fn letters(world: &mut World) -> Mut<'_, Saved<Letter>> {
        world.resource_mut()
    }
    let keys = || (0..50).flat_map(|place| [(ANN, place), (BOB, place)]);
    assert_eq!(visit(&|world| keys().for_each(|key| letters(world).insert(key, Letter("Hi".into())))), 100);
    assert_eq!(visit(&|world| letters(world).insert((ANN, 7), Letter("Hi!".into()))), 1);
    assert_eq!(visit(&|world| _ = letters(world).remove(&(ANN, 8))), 1);
    assert_eq!(visit(&|world| world.trigger(AccountDeleted(BOB))), 50);
    assert_eq!(visit(&|_| {}), 0);
    let left = stored_rows::<Letter>(&folder.read().unwrap()).unwrap();
    assert_eq!((left.len(), &left[&(ANN, 7)]), (49, &Letter("Hi!".into())));
}

fn with_transfers<T: Send + 'static>(
    server: &mut Server,
    work: impl Fn(&mut Transfers) -> T + Send + Sync + 'static,
) -> T {
    let (sender, result) = mpsc::channel();
    server.handle().run(move |world| {
        [ANN, BOB].into_iter().for_each(|id| super::holdings::load(world, id).unwrap());
        _ = sender.send(world.run_system_once(move |mut transfers: Transfers| Some(work(&mut transfers))).unwrap());
    });
    server.step(0.0);
    result.try_recv().unwrap().unwrap()
}

#[test]
fn a_transfer_between_an_online_and_an_offline_account_is_stored_whole_or_not_at_all() {
    let saves = tempfile::tempdir().unwrap();
    let setup = Setup {
        content: Arc::new(Sources::default().load().unwrap()),
        folder: Some(Server::folder(saves.path(), "home").unwrap()),
        policy: Policy { starting_points: MAX_POINTS - 100, ..default() },
    };
    let mut server = Server::open_at(setup.clone(), 0.0).unwrap();
    let [_ann, bob] = ["Ann", "Bob"].map(|name| {
        let link = Link::in_process(&server.handle());
        link.send(request::LogIn {
            version: SO2_VERSION.into(),
            name: name.into(),
            password: default(),
            mac: default(),
        });
        link
    });
    bob.send(request::LogOut {});
    server.step(0.0);

    let gift = |points| Parcel { points, ..Parcel::of([Article { kind: Kind::Item, goods: 24, slot: 4 }]) };
    let mut give = |from, to, points| {
        with_transfers(&mut server, move |transfers| {
            transfers.exchange(from, to, gift(points), Parcel::default()).err()
        })
    };
    assert_eq!(give(ANN, BOB, 101), Some(TransferRefusal::WalletFull { room: 100 }));
    assert_eq!(give(BOB, ANN, MAX_POINTS), Some(TransferRefusal::TooFewPoints { missing: 100 }));
    assert_eq!([give(ANN, ANN, 1), give(ANN, AccountId(3), 1)], [Some(TransferRefusal::Unwanted); 2]);
    assert_eq!([give(ANN, BOB, 100), give(ANN, BOB, 0)], [None, Some(TransferRefusal::NotHeld)]);

    drop(server);
    let mut server = Server::open_at(setup, 0.0).unwrap();
    let held = with_transfers(&mut server, |transfers| {
        [ANN, BOB].map(|id| {
            let held = super::transfer::Party::holder(&id, transfers).unwrap();
            (held.wallet.points(), held.bag.items[3], held.bag.items[4])
        })
    });
    assert_eq!(held, [(MAX_POINTS - 200, 0, 0), (MAX_POINTS, 24, 24)]);
}
