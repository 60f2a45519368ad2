//! SO2's fireballs, rocks and lava, its pits, and the clock that its moving platforms keep step by.

use std::collections::BTreeMap;

use crate::protocol::Peril;
use crate::rules::chance::Chance;
use crate::rules::classic::Hazards;
use crate::rules::clock::TICK;
use crate::rules::ids::RoomId;
use crate::rules::transfer::Town;
use crate::server::engine::clock::Started;
use crate::server::prelude::*;
use crate::server::town::presence::relay;

/// SO2 fixes these: degrees, and the steps of a volley in a second.
const FIREBALL_ANGLES: (u32, u32) = (70, 110);
const VOLLEY_STEPS: f64 = 120.0;

pub(super) fn plugin(app: &mut App) {
    relay(app, |pid, &request::Hurt { knock }| reply::Hurt { pid, knock });
    app.add_dice::<Hazards>(12)
        .add_observer(set_clocks)
        .add_observer(fall_in_pit)
        .add_systems(Tick, erupt.in_set(TickSystems::Play));
}

fn set_clocks(
    entered: On<Entered<arrival::Sights>>,
    (content, clock, started): (Res<ActiveContent>, Res<Clock>, Res<Started>),
    mut outbox: ResMut<Outbox>,
) {
    let (player, room) = (entered.player, entered.room);
    outbox.to(player, reply::Uptime { milliseconds: started.milliseconds_ago(&clock) });
    if let Some(every) = content.classic.hazards.get(&room).and_then(|hazards| hazards.volleys) {
        let age = (clock.seconds % every * VOLLEY_STEPS) as u16;
        outbox.to(player, reply::Erupted { peril: Peril::Volley { room, age } });
    }
}

fn fall_in_pit(
    asked: On<Asked<request::FellInPit>>,
    mut transfers: Transfers,
    (content, mut outbox): (Res<ActiveContent>, ResMut<Outbox>),
) {
    let toll = content.classic.pit_points.min(transfers.wallet(asked.player).points());
    if asked.case == 1 && transfers.pay(asked.player, &mut Town, toll).is_ok() {
        transfers.show_points(asked.player, &mut outbox);
    }
}

/// For a room with a plain client in it: the seconds until its next fireball and rock, and the number of its last volley.
struct Timers([f64; 2], Option<u64>);

fn erupt(
    (content, clock): (Res<ActiveContent>, Res<Clock>),
    (mut dice, mut outbox): (ResMut<Dice<Hazards>>, ResMut<Outbox>),
    mut timers: Local<BTreeMap<RoomId, Timers>>,
) {
    let (rules, rng) = (&content.classic, &mut dice.rng);
    for (&room, hazards) in &rules.hazards {
        let plain: Vec<_> = outbox.occupants(room).iter().copied().filter(|it| !outbox.is_extended(*it)).collect();
        if plain.is_empty() {
            timers.remove(&room);
            continue;
        }
        let (waits, volley) =
            ([hazards.fireballs, hazards.rocks], hazards.volleys.map(|it| (clock.seconds / it) as u64));
        let fresh = || Timers(waits.map(|wait| wait.map_or(0.0, |wait| rng.between(wait))), volley);
        let Timers(left, last_volley) = timers.entry(room).or_insert_with(fresh);
        let [is_fireball, is_rock] = [0, 1].map(|index| {
            left[index] -= TICK;
            waits[index].filter(|_| left[index] <= 0.0).map(|wait| left[index] = rng.between(wait)).is_some()
        });
        let mut at = |y| (rng.between(rules.hazard_x) as u16, y);
        let (low, high) = (at(rules.hazard_y.0), at(rules.hazard_y.1));
        let perils = [
            is_fireball.then(|| Peril::Fireball { room, at: low, angle: rng.count(FIREBALL_ANGLES) as u8 }),
            is_rock.then_some(Peril::Rock { room, at: high }),
            (std::mem::replace(last_volley, volley) != volley).then_some(Peril::Volley { room, age: 0 }),
        ];
        perils.into_iter().flatten().for_each(|peril| outbox.to_each(plain.iter().copied(), reply::Erupted { peril }));
    }
}
