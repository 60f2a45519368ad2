//! Addresses as people type them, and reaching whichever of a name's addresses answers.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use tokio::net::{TcpStream, lookup_host};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::stream::runtime;
use crate::protocol::DEFAULT_PORT;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(8);
/// How long an address has to itself before the next is tried beside it, as RFC 8305 advises.
const HEAD_START: Duration = Duration::from_millis(250);

/// An address without a port gets SO2's.
pub(super) fn with_port(address: &str) -> String {
    let before_zone = address.split('%').next().unwrap_or_default();
    if before_zone.parse::<Ipv6Addr>().is_ok() {
        format!("[{address}]:{DEFAULT_PORT}")
    } else if address.contains(':') && !address.ends_with(']') {
        address.to_owned()
    } else {
        format!("{address}:{DEFAULT_PORT}")
    }
}

/// Where others on this network can reach a server that listens at `listening`, or would on the usual port.
pub(crate) fn reachable_at(listening: Option<SocketAddr>) -> SocketAddr {
    let mut address = listening.unwrap_or((Ipv4Addr::UNSPECIFIED, DEFAULT_PORT).into());
    if address.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let on_network = interfaces.iter().filter(|it| !it.is_loopback() && !it.is_link_local()).map(|it| it.ip());
        address.set_ip(on_network.into_iter().find(IpAddr::is_ipv4).unwrap_or(Ipv4Addr::LOCALHOST.into()));
    }
    address
}

/// Waits to see whether anything listens there.
pub(crate) fn try_connecting(address: &str) -> io::Result<()> {
    runtime()?.block_on(connect(address)).map(drop)
}

pub(super) async fn connect(address: &str) -> io::Result<TcpStream> {
    let connecting = async { connect_to_any(lookup_host(address).await?.collect()).await };
    let stream = timeout(CONNECT_TIMEOUT, connecting).await.map_err(|_| io::ErrorKind::TimedOut)??;
    stream.set_nodelay(true).ok();
    Ok(stream)
}

async fn connect_to_any(addresses: Vec<SocketAddr>) -> io::Result<TcpStream> {
    let (mut waiting, mut attempts) = (addresses.into_iter(), JoinSet::new());
    let mut failure = io::ErrorKind::AddrNotAvailable.into();
    loop {
        attempts.extend(waiting.next().map(TcpStream::connect));
        tokio::select! {
            finished = attempts.join_next() => match finished.transpose()? {
                Some(Ok(stream)) => return Ok(stream),
                Some(Err(error)) => failure = error,
                None => return Err(failure),
            },
            () = sleep(HEAD_START), if waiting.len() > 0 => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::TcpListener;

    use super::*;

    #[test]
    fn a_port_is_added_where_there_is_none() {
        for (typed, whole) in [
            ("example.org", "example.org:5555"),
            ("192.0.2.7:80", "192.0.2.7:80"),
            ("::1", "[::1]:5555"),
            ("2001:db8::7:80", "[2001:db8::7:80]:5555"),
            ("fe80::1%2", "[fe80::1%2]:5555"),
            ("[::1]", "[::1]:5555"),
            ("[::1]:80", "[::1]:80"),
        ] {
            assert_eq!(with_port(typed), whole);
        }
    }

    #[test]
    fn addresses_that_refuse_or_never_answer_do_not_hide_one_that_does() {
        runtime().unwrap().block_on(async {
            let [closed, open] = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
            let (refusing, answering) = (closed.local_addr().unwrap(), open.local_addr().unwrap());
            // A listener whose queue is full leaves further connections unanswered.
            let full = tokio::net::TcpSocket::new_v4().unwrap();
            full.bind((Ipv4Addr::LOCALHOST, 0).into()).unwrap();
            let (silent, _listening) = (full.local_addr().unwrap(), full.listen(1).unwrap());
            let mut queued = Vec::new();
            while let Ok(Ok(stream)) = timeout(HEAD_START, TcpStream::connect(silent)).await {
                queued.push(stream);
            }
            drop(closed);
            let stream = connect_to_any(vec![silent, refusing, answering]).await.unwrap();
            assert_eq!(stream.peer_addr().unwrap(), answering);
            assert_eq!(connect_to_any(vec![refusing]).await.unwrap_err().kind(), io::ErrorKind::ConnectionRefused);
        });
    }
}
