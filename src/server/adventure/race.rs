//! Races: the server runs the player's keys through the movement rules, and keeps the best times.

use std::collections::BTreeMap;

use super::activity::{Activity, Switched, Venues};
use super::growth::Sheet;
use super::journal::Counted;
use crate::rules::catalog::{Bonus, Stat, Use};
use crate::rules::journal::Journal;
use crate::server::prelude::*;
use crate::store::AccountId;

/// How much sooner than its own time a run may arrive, since its start may have been delayed on the way.
const SLACK_SECONDS: f64 = 0.5;
const BOARD_LINES: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BestTimes>()
        .add_observer(restore)
        .add_observer(show_boards)
        .add_observer(start)
        .add_observer(finish);
}

pub(super) struct Lap {
    race: String,
    started: f64,
}

#[derive(Resource, Default)]
struct BestTimes(BTreeMap<String, BTreeMap<AccountId, f64>>);

impl BestTimes {
    fn board(&self, race: &str, accounts: &Accounts) -> reply::RaceBoard {
        let mut times: Vec<_> = self.0.get(race).into_iter().flatten().collect();
        times.sort_by(|a, b| a.1.total_cmp(b.1));
        let best = times.into_iter().filter_map(|(id, seconds)| accounts.standing(*id, *seconds)).take(BOARD_LINES);
        reply::RaceBoard { race: race.to_owned(), best: best.collect() }
    }
}

fn restore(restored: On<Restored>, mut times: ResMut<BestTimes>) {
    for record in &restored.0 {
        if let Record::RaceTime { race, account, seconds } = record {
            times.0.entry(race.clone()).or_default().insert(*account, *seconds);
        }
    }
}

fn show_boards(
    entered: On<Entered<arrival::Extension>>,
    (content, times, accounts): (Res<ActiveContent>, Res<BestTimes>, Res<Accounts>),
    mut outbox: ResMut<Outbox>,
) {
    for (id, _) in content.races.iter().filter(|(_, race)| race.room == entered.room) {
        outbox.to(entered.player, times.board(id, &accounts));
    }
}

fn start(asked: On<Asked<request::StartRace>>, venues: Venues, clock: Res<Clock>, mut commands: Commands) {
    if venues.room_with(asked.player, &Use::Race(asked.race.clone())).is_some() {
        let lap = Lap { race: asked.race.clone(), started: clock.seconds };
        commands.trigger(Switched { player: asked.player, to: Activity::Racing(lap) });
    }
}

fn finish(
    asked: On<Asked<request::FinishRace>>,
    mut runners: Query<(&Player, &Activity, &Sheet, &mut Own<Journal>, &mut Purse)>,
    (content, clock, accounts): (Res<ActiveContent>, Res<Clock>, Res<Accounts>),
    (mut times, mut saves, mut outbox): (ResMut<BestTimes>, ResMut<Saves>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let runner = asked.player;
    let Ok((player, Activity::Racing(lap), sheet, mut journal, mut purse)) = runners.get_mut(runner) else { return };
    commands.trigger(Switched::to_roaming(runner));
    let Some(race) = content.races.get(&lap.race) else { return };
    let run = content.rooms.get(&race.room).and_then(|room| race.replay(&asked.tape, &content.movement, room));
    let Some(seconds) = run.filter(|seconds| *seconds <= clock.seconds - lap.started + SLACK_SECONDS) else {
        return outbox.refuse(runner, Refusal::new("race-void", "The judges could not accept that time."));
    };
    let won = journal.races.entry(lap.race.clone()).or_default().finish(race, seconds, clock.town.day());
    let prize = purse.pay(runner, (f64::from(won) * sheet.bonuses.more(Bonus::RacePrize)) as u32, &mut outbox);
    saves.player(runner);
    outbox.to(runner, reply::RaceFinished { race: lap.race.clone(), seconds, prize });
    let best = times.0.entry(lap.race.clone()).or_default().entry(player.account).or_insert(f64::INFINITY);
    if seconds < *best {
        *best = seconds;
        saves.record(Record::RaceTime { race: lap.race.clone(), account: player.account, seconds });
        outbox.to_room(race.room, None, times.board(&lap.race, &accounts));
    }
    let golds = journal.races.values().filter(|record| usize::from(record.medals) == race.medals().len()).count();
    commands.trigger(Counted::add(runner, Stat::Races, 1));
    commands.trigger(Counted::at_least(runner, Stat::GoldMedals, golds as u64));
}
