//! One address on loopback behind which a test can put any server, as a router or a failing line would.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use crate::protocol::{FrameReader, Request};

pub(super) struct Relay {
    pub address: String,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    target: String,
    hides_encryption: bool,
    /// The client's socket and the server's. The second stays open, so that a server never learns of a cut.
    sockets: Vec<[TcpStream; 2]>,
    /// All that each client has sent.
    sent: Vec<Vec<u8>>,
}

impl Relay {
    pub fn to(target: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Self { address: listener.local_addr().unwrap().to_string(), state: Arc::default() };
        relay.switch_to(target);
        let state = relay.state.clone();
        thread::spawn(move || listener.incoming().flatten().for_each(|client| drop(pass_on(client, &state))));
        relay
    }

    pub fn switch_to(&self, target: &str) {
        self.state().target = target.into();
    }

    /// Makes the server seem one that does not know the offer of encryption.
    pub fn hide_encryption(&self, is_hidden: bool) {
        self.state().hides_encryption = is_hidden;
    }

    pub fn cut(&self) {
        self.state().sockets.iter().for_each(|[client, _]| drop(client.shutdown(Shutdown::Both)));
    }

    /// The passwords that anyone on the line could have read.
    pub fn overheard_passwords(&self) -> Vec<String> {
        let mut passwords = Vec::new();
        for sent in &self.state().sent {
            let (mut reader, mut stream) = (FrameReader::default(), sent[..].into());
            while let Ok(Some(request)) = reader.next(&mut stream) {
                match request {
                    Some(Request::LogIn(it)) => passwords.push(it.password),
                    Some(Request::Register(it)) => passwords.push(it.password),
                    _ => {}
                }
            }
        }
        passwords
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }
}

fn pass_on(mut client: TcpStream, shared: &Arc<Mutex<State>>) -> io::Result<()> {
    let mut state = shared.lock().unwrap();
    let (mut server, number) = (TcpStream::connect(&state.target)?, state.sent.len());
    let (mut replies, mut to_client) = (server.try_clone()?, client.try_clone()?);
    state.sockets.push([client.try_clone()?, server.try_clone()?]);
    state.sent.push(Vec::new());
    thread::spawn(move || io::copy(&mut replies, &mut to_client).and_then(|_| to_client.shutdown(Shutdown::Both)));
    if state.hides_encryption {
        // An offer counts only as a connection's first frame, and an empty frame is passed over.
        server.write_all(&[0, 0])?;
    }
    let shared = shared.clone();
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let count @ 1.. = client.read(&mut buffer)? {
            shared.lock().unwrap().sent[number].extend(&buffer[..count]);
            server.write_all(&buffer[..count])?;
        }
        io::Result::Ok(())
    });
    Ok(())
}
