//! Plain SO2 clients, each on a thread, that wait for a reply and then ask again at once: for pages, and then to invest.
//!
//! The server and the ceiling take turns, so that a share is of what the machine could do just then.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use bytes::{Buf, BytesMut};

use crate::process::Home;
use crate::{Spread, accounts, bot, ceiling, wire};

/// In longer, the upgrades might be funded.
pub const MAX_SECONDS: u16 = 15;
const CLIENTS: u16 = 64;
const ROUNDS: usize = 5;
const SLOTS: u8 = 250;
/// The most whose remainder SO2 can tell.
const NEED: u64 = 655_000;
const ITEM_SHOP: u8 = 4;
pub const PAGE: u16 = 108;
const REMAINING: u16 = 109;

/// A name, the id of the last reply, and the request for a client's nth turn.
type Phase = (&'static str, u16, fn(usize) -> Vec<u8>);

const PHASES: [Phase; 2] = [
    ("Page reads", PAGE, |turn| wire::frame(PAGE, &[42, 0, ITEM_SHOP, (turn % 60) as u8])),
    ("Durable investments", wire::INVEST, |turn| wire::invest(42, ITEM_SHOP, 1 + (turn % SLOTS as usize) as u8, 1)),
];

struct Client {
    socket: TcpStream,
    unread: BytesMut,
    charged: u64,
}

impl Client {
    /// Returns the body of the first reply that has that id.
    fn ask(&mut self, request: &[u8], reply: u16) -> io::Result<BytesMut> {
        self.socket.write_all(request)?;
        let mut buffer = [0; 1024];
        loop {
            match wire::take_frame(&mut self.unread) {
                Some((id, body)) if id == reply => return Ok(body),
                Some((wire::CHARGED, mut body)) => self.charged += u64::from(body.get_u16_le()),
                Some(_) => {}
                None => match self.socket.read(&mut buffer)? {
                    0 => return Err(io::Error::other("the server hung up on a client")),
                    count => self.unread.extend_from_slice(&buffer[..count]),
                },
            }
        }
    }

    /// Returns how long each answer took.
    fn keep_asking(
        &mut self,
        first_turn: usize,
        (_, reply, request): Phase,
        until: Instant,
    ) -> io::Result<Vec<Duration>> {
        let mut waits = Vec::new();
        while Instant::now() < until {
            let (request, asked) = (request(first_turn + waits.len()), Instant::now());
            self.ask(&request, reply)?;
            waits.push(asked.elapsed());
        }
        Ok(waits)
    }
}

async fn log_in(server: SocketAddr) -> io::Result<Vec<Client>> {
    let mut clients = Vec::new();
    for number in 0..CLIENTS {
        let socket = bot::connect(server, number).await?.into_std()?;
        socket.set_nonblocking(false)?;
        let mut client = Client { socket, unread: BytesMut::new(), charged: 0 };
        client.ask(&wire::log_in(&accounts::name(number), wire::PASSWORD), wire::LOG_IN)?;
        clients.push(client);
    }
    Ok(clients)
}

/// Answers a second, and their 99th percentile in milliseconds.
fn measure(clients: &mut [Client], phase: Phase, time: Duration) -> io::Result<[f64; 2]> {
    let began = Instant::now();
    let waits = thread::scope(|scope| {
        let clients = clients.iter_mut().enumerate();
        let threads =
            Vec::from_iter(clients.map(|(at, it)| scope.spawn(move || it.keep_asking(at, phase, began + time))));
        threads.into_iter().map(|thread| thread.join().expect("no client panics")).collect::<io::Result<Vec<_>>>()
    });
    let (seconds, mut waits) = (began.elapsed().as_secs_f64(), waits?.concat());
    waits.sort();
    Ok([waits.len() as f64 / seconds, waits[waits.len() * 99 / 100].as_secs_f64() * 1e3])
}

/// The town must have received just what the clients were charged.
fn audit(clients: &mut [Client]) -> io::Result<()> {
    let (charged, mut received) = (clients.iter().map(|client| client.charged).sum::<u64>(), 0);
    for slot in 1..=SLOTS {
        let mut tens_left = clients[0].ask(&wire::frame(REMAINING, &[42, 0, ITEM_SHOP, slot]), REMAINING)?;
        received += NEED - 10 * u64::from(tens_left.get_u16_le());
    }
    let fault = || io::Error::other(format!("clients were charged {charged}, and the town received {received}"));
    (charged > 0 && charged == received).then_some(()).ok_or_else(fault)
}

fn tree() -> String {
    let upgrade =
        |slot| format!(r#""u{slot}": (name: "More stock {slot}", category: ItemShop, slot: {slot}, need: {NEED}),"#);
    format!("(towns: {{42: (upgrades: Replace({{ {} }}))}})", String::from_iter((1..=SLOTS).map(upgrade)))
}

pub async fn run(seconds: u16) -> io::Result<()> {
    let (time, mut rounds) = (Duration::from_secs(seconds.into()), [Vec::new(), Vec::new()]);
    for _ in 0..ROUNDS {
        let home = Home::new();
        home.write_mod("tree", &tree());
        accounts::register(&home, CLIENTS).map_err(io::Error::other)?;
        let server = home.serve(&["--mod", "tree", "--no-rate-limits"]);
        let (address, ceiling) = ceiling::start(&home.path("journal"))?;
        let (mut ours, mut theirs) = (log_in(server.address).await?, log_in(address).await?);
        for (phase, rounds) in PHASES.into_iter().zip(&mut rounds) {
            let ([best, _], [rate, slow]) = (measure(&mut theirs, phase, time)?, measure(&mut ours, phase, time)?);
            rounds.push([rate, best, 100.0 * rate / best, slow]);
        }
        audit(&mut ours)?;
        drop(theirs);
        ceiling.join().expect("the ceiling does not panic")?;
    }
    for ((phase, ..), rounds) in PHASES.into_iter().zip(rounds) {
        let [rate, best, share, slow] = std::array::from_fn(|at| Spread::of(rounds.iter().map(|round| round[at])));
        println!(
            "{phase} a second: {rate}\n  The ceiling's: {best}\n  Share: {share}%\n  99th percentile: {slow:.1} ms"
        );
    }
    Ok(())
}
