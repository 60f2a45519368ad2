//! SO2's races, which the server times from room to room.

use serde::{Deserialize, Serialize};

use crate::protocol::{RECORD_LINES, TrialNews, TrialQuestion};
use crate::rules::ids::{Kind, RoomId};
use crate::rules::transfer::Town;
use crate::server::prelude::*;
use crate::server::town::clan::Clan;
use crate::store::AccountId;

pub(super) fn plugin(app: &mut App) {
    app.add_world_part::<BestRun>()
        .add_observer(|asked: On<Asked<request::StartTrial>>, clock: Res<Clock>, mut commands: Commands| {
            commands.entity(asked.player).insert(Running { race: asked.race, began: clock.seconds, rooms: Vec::new() });
        })
        .add_observer(|asked: On<Asked<request::PassCheckpoint>>, mut runners: Query<(&Presence, &mut Running)>| {
            // One more than any race has is enough to spoil a run.
            if let Some((presence, mut run)) = runners.get_mut(asked.player).ok().filter(|it| it.1.rooms.len() <= 255) {
                run.rooms.push(presence.room);
            }
        })
        .add_observer(finish)
        .add_observer(answer);
}

#[derive(Component)]
struct Running {
    race: u8,
    began: f64,
    rooms: Vec<RoomId>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct BestRun {
    milliseconds: u32,
    has_prize: bool,
}

impl WorldPart for BestRun {
    const NAME: &str = "classic_races";
    type Key = (u8, AccountId);

    fn owner((_, account): &Self::Key) -> Option<AccountId> {
        Some(*account)
    }
}

fn milliseconds(seconds: f64) -> u32 {
    (1000.0 * seconds).round() as u32
}

fn finish(
    asked: On<Asked<request::FinishTrial>>,
    (runners, mut transfers, mut best): (Query<(&Player, &Running)>, Transfers, ResMut<Saved<BestRun>>),
    (content, clock, mut outbox): (Res<ActiveContent>, Res<Clock>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let Ok((player, run)) = runners.get(asked.player) else { return };
    commands.entity(asked.player).remove::<Running>();
    let race = content.classic.races.get(&asked.race);
    let Some(race) = race.filter(|race| run.race == asked.race && race.checkpoints == run.rooms) else { return };
    // A time of 0 stands for no record.
    let (time, key) = (milliseconds(clock.seconds - run.began).max(1), (run.race, player.account));
    outbox.to(asked.player, reply::Trial { news: TrialNews::Finished { time } });
    let mut record = best.get(&key).copied().unwrap_or(BestRun { milliseconds: time, has_prize: false });
    if !record.has_prize
        && time < milliseconds(race.seconds)
        && let Ok(slot) = transfers.hand(&mut Town, asked.player, Kind::Outfit, race.outfit)
    {
        record.has_prize = true;
        outbox.to(asked.player, reply::GoodsGiven { kind: Kind::Outfit as u8, slot, goods: race.outfit });
    }
    best.insert(key, BestRun { milliseconds: record.milliseconds.min(time), ..record });
}

fn top(lines: impl Iterator<Item = (String, u32)>) -> Box<[(String, u32); RECORD_LINES]> {
    let mut lines: Vec<_> = lines.collect();
    lines.sort_by_key(|(_, time)| *time);
    Box::new(std::array::from_fn(|place| lines.get(place).cloned().unwrap_or_default()))
}

/// A clan's time is that of its quickest member.
fn answer(
    asked: On<Asked<request::AskTrial>>,
    (best, clans, accounts): (Res<Saved<BestRun>>, Res<Saved<Clan>>, Res<Accounts>),
    (content, mut outbox): (Res<ActiveContent>, ResMut<Outbox>),
) {
    let news = match asked.question {
        TrialQuestion::TimeToBeat { race } => {
            TrialNews::TimeToBeat { time: content.classic.races.get(&race).map_or(0, |it| milliseconds(it.seconds)) }
        }
        TrialQuestion::Records { race } => {
            let line = |id: &AccountId| Some((accounts.welcome_name(*id)?, best.get(&(race, *id))?.milliseconds));
            let players = best.keys().filter(|key| key.0 == race).filter_map(|(_, id)| line(id));
            let quickest = |clan: &Clan| clan.members.iter().filter_map(line).map(|(_, time)| time).min();
            TrialNews::Records {
                players: top(players.map(|(name, time)| (name.to_owned(), time))),
                clans: top(clans.values().filter_map(|clan| Some((clan.name.clone(), quickest(clan)?)))),
            }
        }
    };
    outbox.to(asked.player, reply::Trial { news });
}
