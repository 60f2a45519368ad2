//! The fastest that any server could be under the load: one thread, with no game, that answers with constants.
//!
//! Investments that arrive together share one small write, which is on disk before they are confirmed.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::net::SocketAddr;
use std::path::Path;
use std::thread::{self, JoinHandle};

use bytes::BytesMut;
use mio::net::{TcpListener, TcpStream};
use mio::{Events, Interest, Poll, Token};

use crate::load::PAGE;
use crate::wire;

const DOOR: Token = Token(usize::MAX);
/// About that of a page of upgrades.
const ANSWER_BYTES: usize = 58;

/// Serves until its first client leaves.
pub fn start(journal: &Path) -> io::Result<(SocketAddr, JoinHandle<io::Result<()>>)> {
    let (door, journal) = (TcpListener::bind(([127, 0, 0, 1], 0).into())?, File::create(journal)?);
    Ok((door.local_addr()?, thread::spawn(|| serve(door, journal))))
}

fn serve(mut door: TcpListener, mut journal: File) -> io::Result<()> {
    let (mut poll, mut events, mut clients) = (Poll::new()?, Events::with_capacity(256), Vec::<TcpStream>::new());
    poll.registry().register(&mut door, DOOR, Interest::READABLE)?;
    // A frame's id is enciphered alike wherever it stands, so these bytes are enough to tell requests apart.
    let id_bytes = |id| wire::frame(id, &[])[2..].to_vec();
    let answers = [wire::LOG_IN, PAGE].map(|id| (id_bytes(id), answer(id, &[1; ANSWER_BYTES])));
    let (invest, confirmation, mut request) = (id_bytes(wire::INVEST), answer(wire::INVEST, &[]), [0; 512]);
    loop {
        poll.poll(&mut events, None)?;
        let mut investors = Vec::new();
        for Token(client) in events.iter().map(|event| event.token()) {
            if Token(client) == DOOR {
                while let Ok((mut stream, _)) = door.accept() {
                    stream.set_nodelay(true)?;
                    poll.registry().register(&mut stream, Token(clients.len()), Interest::READABLE)?;
                    clients.push(stream);
                }
                continue;
            }
            // A client sends one small frame and then waits, so one read takes all that there is.
            match clients[client].read(&mut request) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                Ok(0) | Err(_) => return Ok(()),
                Ok(_) if request[2..4] == invest => investors.push(client),
                Ok(_) => {
                    let mut fitting = answers.iter().filter(|(id, _)| request[2..4] == *id);
                    fitting.try_for_each(|(_, answer)| clients[client].write_all(answer))?;
                }
            }
        }
        if !investors.is_empty() {
            journal.rewind().and_then(|()| journal.write_all(&request)).and_then(|()| journal.sync_data())?;
            investors.into_iter().try_for_each(|client| clients[client].write_all(&confirmation))?;
        }
    }
}

/// The cipher is its own inverse, so reading a clear frame as a client would enciphers it as a server would.
fn answer(id: u16, body: &[u8]) -> Vec<u8> {
    let length = (body.len() as u16 + 2).to_le_bytes();
    let mut clear = BytesMut::from(&[&length, &id.to_le_bytes(), body].concat()[..]);
    let (id, body) = wire::take_frame(&mut clear).expect("the frame is whole");
    [&length, &id.to_le_bytes(), &body[..]].concat()
}
