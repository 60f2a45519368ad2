//! Asking a server how it is, without logging in.

use std::thread;
use std::time::{Duration, Instant};

use super::{Link, Peer};
use crate::protocol::{Reply, WorldKey, reply, request};

/// More than connecting and the handshake may take together.
const PATIENCE: Duration = Duration::from_secs(20);

/// Waits for the answer. The error is a clause for the command line.
pub(crate) fn ask_status(address: &str) -> Result<(WorldKey, reply::Status), String> {
    let (mut link, began) = (Link::encrypted(address), Instant::now());
    let unanswered =
        |cause: &str| format!("no server answered at {address} ({cause}); check the address and that it is running");
    link.send(request::AskStatus {});
    while began.elapsed() < PATIENCE {
        match (link.receive().map_err(|cause| unanswered(&cause))?, link.peer()) {
            (Some(Reply::Status(status)), Some(Peer::World(key))) => return Ok((key, status)),
            (_, Some(Peer::Plain)) => {
                return Err(format!("{address} is a plain SO2 server or an older Slimeforge, which give no status"));
            }
            (_, Some(Peer::Silent)) => break,
            _ => thread::sleep(Duration::from_millis(5)),
        }
    }
    Err(unanswered("it accepted the connection and then said nothing"))
}
