//! Races: the server runs the player's keys through the movement rules, and keeps the best times.

use serde::Serialize;

use super::activity::{self, Activity, Interrupted, Venues};
use super::hero::Sheet;
use crate::rules::catalog::{Bonus, Use};
use crate::rules::hero::Hero;
use crate::rules::pastime::PayRate;
use crate::rules::race::RaceRecords;
use crate::rules::wallet;
use crate::server::engine::accounts::NamesChanged;
use crate::server::prelude::*;
use crate::store::{Ranking, Rankings};

/// How much sooner than its own time a run may arrive, since its start may have been delayed on the way.
const SLACK_SECONDS: f64 = 0.5;
const BOARD_LINES: usize = 5;

pub(super) fn plugin(app: &mut App) {
    activity::register::<Lap>(app);
    app.add_player_part::<RaceRecords>()
        .add_observer(show_boards)
        .add_observer(refresh_boards)
        .add_observer(start)
        .add_observer(finish);
}

impl Part for RaceRecords {
    const NAME: &str = "races";
    const FORMERLY: Option<(&str, &str)> = Some(("journal", "races"));
}

#[derive(Serialize)]
pub(in crate::server) struct Raced {
    pub race: String,
    pub seconds: f64,
    /// How many the player holds after it.
    pub gold_medals: u64,
}

#[derive(Component)]
struct Lap {
    race: String,
    started: f64,
}

impl Activity for Lap {}

fn board(race: &str, rankings: &Rankings, accounts: &Accounts) -> reply::RaceBoard {
    let head = rankings.races.get(race).into_iter().flat_map(Ranking::head);
    let best = head.filter_map(|(id, score)| accounts.standing(id, -score)).take(BOARD_LINES);
    reply::RaceBoard { race: race.to_owned(), best: best.collect() }
}

fn show_boards(
    entered: On<Entered<arrival::Extension>>,
    (content, rankings, accounts): (Res<ActiveContent>, Res<Rankings>, Res<Accounts>),
    mut outbox: ResMut<Outbox>,
) {
    for (id, _) in content.races.iter().filter(|(_, race)| race.room == entered.room) {
        outbox.to(entered.player, board(id, &rankings, &accounts));
    }
}

fn refresh_boards(
    _: On<NamesChanged>,
    (content, rankings, accounts): (Res<ActiveContent>, Res<Rankings>, Res<Accounts>),
    mut outbox: ResMut<Outbox>,
) {
    content.races.iter().for_each(|(id, race)| outbox.to_room(race.room, None, board(id, &rankings, &accounts)));
}

fn start(
    asked: On<Asked<request::StartRace>>,
    mut venues: Venues,
    (content, clock): (Res<ActiveContent>, Res<Clock>),
    mut commands: Commands,
) {
    if venues.room_with(asked.player, &Use::Race(asked.race.clone())).is_some()
        && let Some(race) = content.races.get(&asked.race)
    {
        venues.judge.put_at(asked.player, race.start);
        activity::take_up(asked.player, Lap { race: asked.race.clone(), started: clock.seconds }, &mut commands);
    }
}

fn finish(
    asked: On<Asked<request::FinishRace>>,
    mut runners: Query<(&Player, &Lap, &Sheet, &Own<Hero>, &mut Own<RaceRecords>)>,
    (content, clock, mut transfers): (Res<ActiveContent>, Res<Clock>, Transfers),
    (mut rankings, mut saves, mut outbox): (ResMut<Rankings>, ResMut<Saves>, ResMut<Outbox>),
    mut commands: Commands,
) {
    let runner = asked.player;
    let Ok((player, lap, sheet, hero, mut records)) = runners.get_mut(runner) else { return };
    commands.trigger(Interrupted { player: runner });
    let Some(race) = content.races.get(&lap.race) else { return };
    let run = content.rooms.get(&race.room).and_then(|room| race.replay(&asked.tape, &content.movement, room));
    let Some(seconds) = run.filter(|seconds| *seconds <= clock.seconds - lap.started + SLACK_SECONDS) else {
        return outbox.refuse(runner, Refusal::new("race-void", "The judges could not accept that time."));
    };
    let record = records.entry(lap.race.clone()).or_default();
    let best = record.best;
    let won = record.finish(race, seconds, clock.town.day(), &content.pastimes, PayRate::of(hero, &content));
    let prize = wallet::prize(f64::from(won) * sheet.bonuses.more(Bonus::RacePrize));
    transfers.earn(runner, prize, &mut outbox);
    saves.player(runner);
    outbox.to(runner, reply::RaceFinished { race: lap.race.clone(), seconds, prize });
    if best.is_none_or(|best| seconds < best) {
        let ranking = rankings.races.entry(lap.race.clone()).or_default();
        if best.is_some() {
            ranking.raise(player.account, -seconds)
        } else {
            ranking.enter(player.account, -seconds)
        }
        saves.record(Record::RaceTime { race: lap.race.clone(), account: player.account, seconds });
        outbox.to_room(race.room, None, board(&lap.race, &rankings, transfers.accounts()));
    }
    let gold_medals =
        records.values().filter(|record| usize::from(record.medals) == race.medals().len()).count() as u64;
    commands.announce(runner, Raced { race: lap.race.clone(), seconds, gold_medals });
}
