//! Bots that each wait for a reply and then ask again at once.

use std::io;
use std::time::{Duration, Instant};

use tokio::task::JoinSet;

use super::{Bot, MOD, process, wire};

const BOTS: u16 = 64;

pub async fn run(seconds: u16) -> io::Result<()> {
    let home = process::Home::new();
    home.write_mod("swarm", MOD);
    let server = home.serve(&["--mod", "swarm", "--starting-points", "10000000", "--no-rate-limits"]);
    let mut bots = Vec::new();
    for number in 0..BOTS {
        bots.push(Bot::log_in(server.address, number).await?);
    }
    let page = ("Page reads", wire::frame(108, &[42, 0, 0, 0]), 108);
    for (phase, request, last_reply) in [page, ("Durable investments", wire::invest(42, 0, 99, 1), wire::INVEST)] {
        let (began, mut asking) = (Instant::now(), JoinSet::new());
        for mut bot in bots.drain(..) {
            let request = [request.clone()];
            asking.spawn(async move {
                let mut waits = Vec::new();
                while began.elapsed().as_secs() < seconds.into() {
                    let (asked, mut is_charged) = (Instant::now(), false);
                    bot.send(&request).await?;
                    loop {
                        match bot.next().await? {
                            id if id == last_reply => break,
                            id => is_charged |= id == wire::CHARGED,
                        }
                    }
                    if last_reply == wire::INVEST && !is_charged {
                        return Err(io::Error::other("the bots have funded the upgrade; give fewer seconds"));
                    }
                    waits.push(asked.elapsed());
                }
                Ok((bot, waits))
            });
        }
        let finished: Vec<(Bot, Vec<Duration>)> = asking.join_all().await.into_iter().collect::<io::Result<_>>()?;
        let (elapsed, mut waits) = (began.elapsed().as_secs_f64(), Vec::new());
        for (bot, its_waits) in finished {
            bots.push(bot);
            waits.extend(its_waits);
        }
        waits.sort();
        println!("{phase} a second: {:.0}, p99 {:.1?}", waits.len() as f64 / elapsed, waits[waits.len() * 99 / 100]);
    }
    Ok(())
}
