//! A race's medals, its best times, and the start.

use std::collections::BTreeMap;

use crate::client::model::per_session;
use crate::client::scene::{InReach, StartLap};
use crate::client::ui::prelude::*;
use crate::protocol::Standing;
use crate::rules::catalog::Use;

/// In the order of `Race::medals`.
pub(super) const MEDALS: [(&str, &str); 3] =
    [("icon_medal_bronze", "Bronze"), ("icon_medal_silver", "Silver"), ("icon_medal_gold", "Gold")];

pub(super) fn plugin(app: &mut App) {
    per_session::<Boards>(app).add_observer(|told: On<Told<reply::RaceBoard>>, mut boards: ResMut<Boards>| {
        boards.0.insert(told.race.clone(), told.best.clone());
    });
    per_session::<Records>(app).add_observer(|told: On<Told<reply::JournalState>>, mut records: ResMut<Records>| {
        records.0.clone_from(&told.journal.races);
    });
    Panel::Race.draw_with(app, draw);
}

#[derive(Resource, Default)]
struct Boards(BTreeMap<String, Vec<Standing>>);

#[derive(Resource, Default)]
struct Records(crate::rules::race::RaceRecords);

fn draw(
    mut c: Canvas,
    (boards, in_reach, here): (Res<Boards>, Res<InReach>, Res<Here>),
    (me, records, clock, content): (Res<Me>, Res<Records>, Res<TownClock>, Res<ActiveContent>),
) {
    let is_near =
        |id: &String| in_reach.0.as_ref().is_some_and(|thing| matches!(&thing.does, Use::Race(near) if near == id));
    let Some((id, race)) =
        content.races.iter().filter(|(_, race)| race.room == here.room()).max_by_key(|(id, _)| is_near(id))
    else {
        return c.commands.trigger(Panel::Closed.open());
    };
    let (p, record) = (c.palette(), records.0.get(id).copied().unwrap_or_default());
    c.begin_panel(&race.name, "race_flag", rect(280, 140, 720, 430));
    c.usual_hints(None);
    c.text(
        640,
        190,
        body(15, p.muted).center(),
        format!("Hop through all {} hoops in order. No gum allowed!", race.checkpoints.len()),
    );
    for (place, (rank, medal)) in race.medals().into_iter().enumerate().rev().enumerate() {
        let (row, is_won) = (rect(300, 216 + 72 * place as i32, 350, 64), rank < record.medals.into());
        c.row(row, if is_won { Row::Complete } else { Row::Plain }, false);
        c.icon(MEDALS[rank].0, rect(row.left() + 10.0, row.top() + 10.0, 44, 44));
        c.text(
            row.left() + 64.0,
            row.center().y,
            bold(18, p.ink).fit(170),
            format!("{}: {} s", MEDALS[rank].1, medal.seconds),
        );
        c.amount(
            row.right() - 14.0,
            row.center().y,
            if is_won { "tick" } else { "coin" },
            bold(17, p.ink),
            &if is_won { "Won".into() } else { grouped(medal.prize.into()) },
        );
    }
    let daily = if record.prize_day == Some(clock.town.day()) {
        "Today's prize is won.".into()
    } else {
        format!("Any medal today wins {} points.", grouped(race.daily_prize.into()))
    };
    c.text(304, 448, body(14.5, p.muted).fit(344), daily);
    c.inset(rect(666, 216, 314, 244));
    c.text(682, 240, bold(17, p.ink), "Best times");
    c.text(
        966,
        241,
        body(13, p.muted).right(),
        record.best.map(|best| format!("Yours: {best:.2} s")).unwrap_or_default(),
    );
    c.standings(
        rect(678, 264, 290, 184),
        boards.0.get(id).map_or(&[], Vec::as_slice),
        &me.name,
        |seconds| format!("{seconds:.2} s"),
        "Nobody has finished yet.",
    );
    if c.button(rect(520, 490, 240, 56), Button::new("Start the race").icon("race_flag")) {
        c.commands.trigger(Panel::Closed.open());
        c.commands.trigger(StartLap(id.clone()));
    }
}
