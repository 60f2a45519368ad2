//! Our client on a server that answers with what was recorded from the first release.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use bytes::BytesMut;

use super::super::first_release::{recorded_base, recorded_visit};
use super::super::harness::MEADOW;
use super::*;
use crate::client::Destination;
use crate::content::Bundle;
use crate::protocol::{FrameReader, MOD_PART_BYTES, Message, ModStamp, Reply, Request, reply, write_frames};

/// Each request gets the replies that the first of its kind got. Only the download is live, since its art is not kept.
fn serve(mut stream: TcpStream, asked: &Mutex<Vec<Request>>) -> std::io::Result<()> {
    let (visit, base) = (recorded_visit(), Bundle::pack(&recorded_base()));
    let (mut unread, mut reader, mut buffer) = (BytesMut::new(), FrameReader::<Request>::default(), [0; 4096]);
    while let count @ 1.. = stream.read(&mut buffer)? {
        unread.extend_from_slice(&buffer[..count]);
        let mut frames = Vec::new();
        for request in std::iter::from_fn(|| reader.next(&mut unread).unwrap()).flatten() {
            let exchange = visit.iter().find(|it| it.request.name == request.name() && request.name() != "Enter");
            for recorded in exchange.into_iter().flat_map(|exchange| &exchange.replies) {
                if recorded.name == "Mods" {
                    let mods = vec![ModStamp { digest: base.digest.clone(), bytes: base.bytes.len() as u64 }];
                    write_frames(&Reply::from(reply::Mods { mods }), &mut frames);
                } else {
                    frames.extend(&recorded.bytes);
                }
            }
            match &request {
                Request::Echo(_) => write_frames(&Reply::from(reply::Echoed {}), &mut frames),
                Request::FetchMod(part) => {
                    let bytes: Vec<u8> =
                        base.bytes[part.offset as usize..].iter().take(MOD_PART_BYTES).copied().collect();
                    let part = reply::ModPart { digest: base.digest.clone(), offset: part.offset, bytes: bytes.into() };
                    write_frames(&Reply::from(part), &mut frames);
                }
                _ => {}
            }
            asked.lock().unwrap().push(request);
        }
        stream.write_all(&frames)?;
    }
    Ok(())
}

fn visit(language: &str) -> (Seat, Arc<Mutex<Vec<Request>>>, tempfile::TempDir) {
    let (listener, asked) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::<Mutex<_>>::default());
    let (address, heard) = (listener.local_addr().unwrap().to_string(), asked.clone());
    std::thread::spawn(move || listener.incoming().flatten().for_each(|stream| _ = serve(stream, &heard)));
    let (saves, world) = (tempfile::tempdir().unwrap(), World::builder().open().unwrap());
    let pip = Client::start(Launch {
        saves: Some(saves.path().into()),
        destination: Some(Destination::server(&address, None)),
        language: Some(language.into()),
        ..world.launch("Pip")
    });
    (Seat { pip, world }, asked, saves)
}

#[test]
fn it_fetches_the_old_content_says_what_is_missing_and_plays() {
    let (mut seat, asked, saves) = visit("en");
    seat.wait_online_for("An older Slimeforge server");
    assert_eq!(std::fs::read_dir(saves.path().join("mod.cache")).unwrap().count(), 1);
    seat.wait(1.2);
    seat.press(&["E"]);
    seat.wait_online_for("Still needed");
    seat.press(&["3"]);
    seat.wait_online_for("Good Neighbour");
    assert_eq!(seat.pip.points(), 5000 - 1000);

    let asked = asked.lock().unwrap();
    assert!(asked.iter().all(|request| request.since() <= 1), "{asked:?}");
}

#[test]
fn it_speaks_the_players_language_although_that_server_has_no_words() {
    let (mut seat, _, _saves) = visit("de");
    seat.wait_online_for("Sammle 5 Münzen");
    seat.assert_sees(&["Neustadt"]);
}

#[test]
fn it_fishes_although_that_servers_pond_has_no_seats() {
    let (mut seat, asked, _saves) = visit("en");
    seat.pip.app().world_mut().resource_mut::<Launch>().room = Some(MEADOW);
    seat.wait_online_for("An older Slimeforge server");
    seat.wait_online_for("Fish");
    seat.press(&["E"]);
    seat.wait_online_for("Waiting for a bite");
    seat.wait(1.0);
    let (bobbers, ponds) = (seat.pip.pictures("bobber"), seat.pip.pictures("pond"));
    assert!(bobbers.len() == 1 && bobbers[0].distance(ponds[0]) < 100.0, "{bobbers:?} and {ponds:?}");
    seat.walk("A", 0.2);
    assert!(seat.pip.pictures("fishing_rod").is_empty());
    assert!(asked.lock().unwrap().iter().all(|request| request.since() <= 1));
}
