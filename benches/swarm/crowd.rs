//! Bots that play at a person's rate, spread over the rooms.
//!
//! Nine tenths join first. The rest register and log in all at once while those play, and then everyone plays for the
//! time given. The server reports on its last 30 s, so give it at least that long.

use std::net::SocketAddr;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{fs, io};

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use tokio::task::JoinSet;
use tokio::time::{MissedTickBehavior, interval_at, sleep};

use crate::bot::{Bot, RECEIVED, SENT};
use crate::process::Home;
use crate::{accounts, memory, wire};

pub const MAX_PLAYERS: u16 = 15_000;
/// The most who log in at once, at two real password hashes each.
const MAX_LATECOMERS: u16 = 200;
/// Between one early bot's arrival and the next, so that none times out in a queue.
const STAGGER: Duration = Duration::from_millis(3);
/// Both towns with their interiors, and every field.
const ROOMS: [u8; 19] = [42, 44, 45, 46, 51, 84, 121, 123, 124, 125, 127, 128, 32, 56, 64, 114, 146, 43, 91];
/// Lets new heroes walk to any room and fight there, and gives a funded town something to go on investing in.
const MOD: &str = r#"(
    rooms: {42: (things: {
        "to_121": (x: 300, does: Door(room: 121, x: 320)), "to_56": (x: 350, does: Door(room: 56, x: 320)),
        "to_64": (x: 400, does: Door(room: 64, x: 320)), "to_114": (x: 450, does: Door(room: 114, x: 320)),
        "to_146": (x: 500, does: Door(room: 146, x: 320)), "to_43": (x: 550, does: Door(room: 43, x: 320)),
        "to_91": (x: 600, does: Door(room: 91, x: 320)),
    })},
    zones: {"woods": (rank: 0), "wastes": (rank: 0), "swamp": (rank: 0), "peak": (rank: 0)},
    towns: {42: (upgrades: {"moon": (category: Other, slot: 99, name: "The Moon", need: 4000000000)})},
)"#;
/// A bot changes its keys this often, and does everything else on some of those beats.
const BEAT: Duration = Duration::from_millis(500);

/// Makes the giant last, and spares the bots.
const FESTIVAL_MOD: &str = r#"(
    festivals: (giant_seconds: 3600),
    monsters: {"lantern_moth": (mettle: (health: 100, damage: 0.01))},
)"#;
/// Where a player arrives in New City, in SO2's units. A crowd that keeps to one room fills the screen around it.
const SQUARE: u16 = 775;

#[derive(Clone, Copy, PartialEq)]
pub enum Gathering {
    EveryRoom,
    OneRoom(u8),
    /// In New City, against the festival's giant.
    Giant,
}

impl Gathering {
    fn rooms(self) -> Vec<u8> {
        match self {
            Self::EveryRoom => ROOMS.to_vec(),
            Self::OneRoom(room) => vec![room],
            Self::Giant => vec![42],
        }
    }

    /// Where the bots stand.
    fn stretch(self) -> Range<u16> {
        if self.rooms() == [42] { SQUARE - 300..SQUARE + 300 } else { 256..512 }
    }
}

static PLAYING: AtomicUsize = AtomicUsize::new(0);
static ECHOES: Mutex<Vec<Duration>> = Mutex::new(Vec::new());

impl Bot {
    async fn join(server: SocketAddr, number: u16, is_encrypted: bool) -> io::Result<Self> {
        let mut bot = Self::log_in(server, number, is_encrypted).await?;
        bot.send(&[wire::hello(2)]).await.map(|()| bot)
    }

    /// Offers 5,000 points, and returns whether any were taken.
    async fn invest(&mut self, town: u8, category: u8, slot: u8) -> io::Result<bool> {
        self.send(&[wire::invest(town, category, slot, 4)]).await?;
        let mut is_charged = false;
        loop {
            match self.next().await? {
                wire::INVEST => return Ok(is_charged),
                id => is_charged |= id == wire::CHARGED,
            }
        }
    }

    /// Invests in every slot until it is refused, and again for as long as that opens others.
    async fn fund_the_towns(mut self) -> io::Result<()> {
        let mut has_paid = true;
        while std::mem::take(&mut has_paid) {
            for (category, slot) in (0..5).flat_map(|category| (1..=12).map(move |slot| (category, slot))) {
                while self.invest(42, category, slot).await? || self.invest(121, category, slot).await? {
                    has_paid = true;
                }
            }
        }
        Ok(())
    }

    /// Ends only with an error.
    async fn play(mut self, number: u16, gathering: Gathering) -> io::Result<()> {
        let (mut rng, rooms) = (SmallRng::seed_from_u64(number.into()), gathering.rooms());
        let x = rng.random_range(gathering.stretch());
        self.send(&[wire::enter(rooms[usize::from(number) % rooms.len()])]).await?;
        PLAYING.fetch_add(1, Relaxed);
        let mut beats = interval_at((Instant::now() + BEAT.mul_f64(rng.random())).into(), BEAT);
        beats.set_missed_tick_behavior(MissedTickBehavior::Skip);
        let mut echo_sent = None::<Instant>;
        loop {
            tokio::select! {
                id = self.next() => if id? == wire::ECHO {
                    ECHOES.lock().unwrap().extend(echo_sent.take().map(|sent| sent.elapsed()));
                },
                _ = beats.tick() => {
                    let mut frames = whims(&mut rng, &rooms, x);
                    if echo_sent.is_none() && rng.random_bool(0.25) {
                        echo_sent = Some(Instant::now());
                        frames.push(wire::frame(wire::ECHO, &[]));
                    }
                    self.send(&frames).await?;
                }
            }
        }
    }
}

/// What a bot does on one beat. Its hero fights by hand after a skill, and by itself about half of the time.
fn whims(rng: &mut SmallRng, rooms: &[u8], x: u16) -> Vec<Vec<u8>> {
    let [low, high] = (x + rng.random_range(0..40)).to_le_bytes();
    let mut frames = vec![wire::frame(2, &[[1, 2, 5, 6][rng.random_range(0..4)], low, high, 44, 1])];
    let mut every = |seconds: f64| rng.random_bool(BEAT.as_secs_f64() / seconds);
    frames.extend(every(2.0).then(|| wire::extension(&json!({ "Bake": { "clicks": 5 } }))));
    frames.extend(every(20.0).then(|| wire::extension(&json!({ "BuyBuildings": { "name": "Cursor", "count": 1 } }))));
    frames.extend(every(30.0).then(|| wire::invest(42, 0, 99, 1)));
    frames.extend(every(120.0).then(|| wire::frame(17, b"Lovely day for it!\0")));
    frames.extend(every(8.0).then(|| wire::extension(&json!({ "UseSkill": { "slot": 1, "at": [x, 300] } }))));
    frames.extend(every(8.0).then(|| wire::extension(&json!({ "Hands": { "are_on": false } }))));
    let (takes_coin, moves_on) = (every(10.0), every(60.0));
    frames.extend(takes_coin.then(|| wire::frame(18, &[rng.random_range(1..20)])));
    frames.extend(moves_on.then(|| wire::enter(rooms[rng.random_range(0..rooms.len())])));
    frames
}

/// The counters at one instant. Taking them starts a new collection of echo times.
struct Reading {
    at: Instant,
    sent: usize,
    received: usize,
    cpu_seconds: Option<f64>,
    echoes: Vec<Duration>,
}

impl Reading {
    fn take(process: u32) -> Self {
        let cpu_seconds = fs::read_to_string(format!("/proc/{process}/stat")).ok().and_then(|stat| {
            let hundredths = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
            Some(hundredths.filter_map(|field| field.parse::<f64>().ok()).sum::<f64>() / 100.0)
        });
        let mut echoes = std::mem::take(&mut *ECHOES.lock().unwrap());
        echoes.sort();
        Self { at: Instant::now(), sent: SENT.load(Relaxed), received: RECEIVED.load(Relaxed), cpu_seconds, echoes }
    }

    fn report(&self, phase: &str, since: &Self) {
        let seconds = (self.at - since.at).as_secs_f64();
        let (sent, received) = ((self.sent - since.sent) as f64, (self.received - since.received) as f64);
        println!("{phase}, for {seconds:.1} s");
        println!("  Messages a second: {:.0} to the server, {:.0} from it", sent / seconds, received / seconds);
        if let Some((now, then)) = self.cpu_seconds.zip(since.cpu_seconds) {
            println!("  Server CPU: {:.1}% of a core", 100.0 * (now - then) / seconds);
        }
        if let Some(worst) = self.echoes.last() {
            let [median, p99] = [50, 99].map(|percent| self.echoes[self.echoes.len() * percent / 100]);
            println!("  Echo: median {median:.1?}, p99 {p99:.1?}, worst {worst:.1?}, of {}", self.echoes.len());
        }
    }
}

/// Lets the bots play until `done`, unless one of them fails.
async fn play_until(bots: &mut JoinSet<io::Result<()>>, done: impl Fn() -> bool) -> io::Result<()> {
    while !done() {
        bots.try_join_next().transpose()?.transpose()?;
        sleep(Duration::from_millis(20)).await;
    }
    Ok(())
}

/// Funds a festival, and fills its meter in the save.
async fn call_giant(home: &Home) -> io::Result<()> {
    let server = home.serve(&["--starting-points", "20000"]);
    let mut bot = Bot::join(server.address, MAX_PLAYERS + 1, true).await?;
    bot.invest(42, 0, 1).await?;
    // The pool opens with the tick after the first upgrade is complete.
    sleep(Duration::from_millis(500)).await;
    let invest = wire::extension(&json!({ "Festive": { "order": { "Invest": { "number": 0, "code": 4 } } } }));
    bot.send(&[invest.clone(), invest]).await?;
    sleep(Duration::from_secs(1)).await;
    server.stop("TERM");
    let fill = "UPDATE world_parts SET json = json_set(json, '$.on.gathered', json -> '$.on.goal') WHERE part = 'festivals' AND json ->> '$.on.goal'";
    match rusqlite::Connection::open(home.path(accounts::SAVE)).and_then(|save| save.execute(fill, [])) {
        Ok(1) => Ok(()),
        other => Err(io::Error::other(format!("no festival began: {other:?}"))),
    }
}

pub async fn run(players: u16, seconds: u16, gathering: Gathering, is_encrypted: bool) -> io::Result<()> {
    let (home, early) = (Home::new(), players - players.div_ceil(10).min(MAX_LATECOMERS));
    home.write_mod("swarm", MOD);
    home.write_mod("giant", FESTIVAL_MOD);
    accounts::register(&home, early).map_err(io::Error::other)?;
    if gathering == Gathering::Giant {
        call_giant(&home).await?;
    }
    let (points, room) = (accounts::POINTS.to_string(), (players + 1).to_string());
    // Only past the usual limit, so that releases from before this flag can be measured too.
    let more_room = ["--max-connections", &room].into_iter().filter(|_| players > 4000);
    let server = home.serve(&Vec::from_iter(
        ["--mod", "swarm", "--mod", "giant", "--starting-points", &points].into_iter().chain(more_room),
    ));
    let (address, process) = (server.address, server.process.id());
    Bot::join(address, MAX_PLAYERS, is_encrypted).await?.fund_the_towns().await?;

    eprintln!("The bots are joining {address}");
    let (mut bots, mut readings) = (JoinSet::new(), Vec::new());
    for wave in [0..early, early..players] {
        for number in wave.clone() {
            bots.spawn(async move {
                sleep(if number < early { STAGGER * number.into() } else { Duration::ZERO }).await;
                Bot::join(address, number, is_encrypted).await?.play(number, gathering).await
            });
        }
        let joined = play_until(&mut bots, || PLAYING.load(Relaxed) == usize::from(wave.end)).await;
        joined.inspect_err(|_| eprintln!("{} bots had joined", PLAYING.load(Relaxed)))?;
        readings.push(Reading::take(process));
    }
    readings[1].report(&format!("{} logins at once while {early} play", players - early), &readings[0]);
    play_until(&mut bots, || readings[1].at.elapsed().as_secs() >= seconds.into()).await?;
    Reading::take(process).report(&format!("{players} playing"), &readings[1]);

    println!("Peak memory: {:.0} MB", memory(process, "VmHWM"));
    let (_, log) = server.stop("TERM");
    log.lines().filter_map(|line| line.get(line.find("Work per tick")?..)).for_each(|pace| println!("{pace}"));
    Ok(())
}
