//! A race's medals, its best times, and the start.

use std::collections::BTreeMap;

use super::notice::{Notice, announce};
use crate::client::model::{Adventure, per_session};
use crate::client::scene::{InReach, StartLap};
use crate::client::ui::prelude::*;
use crate::protocol::Standing;
use crate::rules::catalog::Use;
use crate::rules::pastime::PayRate;
use crate::rules::race::{Race, RaceRecord, RaceRecords};

/// In the order of `Race::medals`.
const MEDALS: [(&str, &str); 3] =
    [("icon_medal_bronze", "race-bronze"), ("icon_medal_silver", "race-silver"), ("icon_medal_gold", "race-gold")];

impl Panel {
    pub(crate) const RACE: Self =
        Self::new("race", plugin).only_at(|thing| matches!(thing, Use::Race(_)), "use-race").for_heroes();
}

fn plugin(app: &mut App) {
    per_session::<Results>(app)
        .add_observer(|told: On<Told<reply::RaceBoard>>, mut results: ResMut<Results>| {
            results.boards.insert(told.race.clone(), told.best.clone());
        })
        .add_observer(|told: On<Told<reply::JournalState>>, mut results: ResMut<Results>| {
            results.own.clone_from(&told.journal.races)
        });
    announce(app, finish);
    Panel::RACE.draw_with(app, run);
}

#[derive(Resource, Default)]
struct Results {
    boards: BTreeMap<String, Vec<Standing>>,
    own: RaceRecords,
}

struct RaceView<'a> {
    race: &'a Race,
    record: RaceRecord,
    has_todays_prize: bool,
    rate: PayRate,
    board: &'a [Standing],
    name: &'a str,
}

struct Start;

fn finish(told: &reply::RaceFinished, locale: &Locale) -> Notice {
    let medals = locale.content.races.get(&told.race).map_or(0, |race| race.medals_for(told.seconds));
    let (sprite, medal) =
        usize::from(medals).checked_sub(1).map_or(("race_flag", "race-finished"), |medal| MEDALS[medal]);
    let title = say!(locale, "race-result", medal = locale.get(medal));
    Notice::new(sprite, title, say!(locale, "race-your-time", seconds = locale.decimal(told.seconds, 2)))
        .with_figures((told.prize > 0).then(|| ("coin", say!(locale, "points", points = told.prize))))
}

fn run(
    mut gui: Gui,
    (results, in_reach, here): (Res<Results>, Res<InReach>, Res<Here>),
    (me, adventure, clock, locale): (Res<Me>, Res<Adventure>, Res<TownClock>, Res<Locale>),
    mut commands: Commands,
) {
    let is_near =
        |id: &String| in_reach.0.as_ref().is_some_and(|thing| matches!(&thing.does, Use::Race(near) if near == id));
    let races = locale.content.races.iter().filter(|(_, race)| race.room == here.room());
    let Some((id, race)) = races.max_by_key(|(id, _)| is_near(id)) else {
        return commands.trigger(Panel::CLOSED.open());
    };
    let (record, board) =
        (results.own.get(id).copied().unwrap_or_default(), results.boards.get(id).map_or(&[][..], Vec::as_slice));
    let (has_todays_prize, rate) =
        (record.prize_day == Some(clock.town.day()), PayRate::of(&adventure.hero, &locale.content));
    let view = RaceView { race, record, has_todays_prize, rate, board, name: &me.name };
    if let Some(Start) = gui.show(|ui| show(ui, &view)) {
        commands.trigger(Panel::CLOSED.open());
        commands.trigger(StartLap(id.clone()));
    }
}

fn show(ui: &mut Ui, view: &RaceView) -> Option<Start> {
    let (p, words, race) = (ui.palette(), ui.words(), view.race);
    let time = |seconds: f64| say!(words, "unit-seconds", number = words.decimal(seconds, 2));
    Dialog::new(&race.name, "race_flag", 760.0).height(490.0).usual_hints(ui, None).show(ui, |ui| {
        ui.gaps(ui.space().inset);
        ui.add(Text::body(say!(words, "race-rules", hoops = race.checkpoints.len()), p.muted).center());
        let (start, mut is_started) =
            (Button::new(words.get("race-start")).icon("race_flag").width(240.0).height(56.0), false);
        let mut above = ui.footer(|ui| is_started = ui.centered_line(56.0, |ui| start.start(true).pressed(ui)));
        let [mut medals, mut side] = above.split([Width::Rest; 2]);
        for (rank, medal) in race.medals().into_iter().enumerate().rev() {
            let (is_won, (sprite, name)) = (rank < view.record.medals.into(), MEDALS[rank]);
            let (mark, prize) =
                if is_won { ("tick", words.get("race-won")) } else { ("coin", words.number(medal.prize)) };
            Row::new(if is_won { RowKind::Complete } else { RowKind::Plain }, 64.0).show(&mut medals, |ui| {
                let goal = say!(words, "race-medal", medal = words.get(name), seconds = medal.seconds);
                ui.add(Icon::new(sprite, 44.0));
                ui.column(|ui| ui.pair(Text::strong(goal, p.ink), Amount::new(mark, Text::strong(prize, p.ink))));
            });
        }
        let daily = if view.has_todays_prize {
            words.get("race-daily-won")
        } else {
            say!(words, "race-daily", points = view.rate.pay(race.daily_prize))
        };
        let [least, most] = [0, 3].map(|won| race.lap_prize(won, &medals.content().pastimes, view.rate));
        medals.add(Text::body(say!(words, "race-lap", least = least, most = most), p.muted));
        medals.add(Text::body(daily, p.muted));
        Surface::inset(&side).fill(&mut side, |ui| {
            let own = view.record.best.map(|best| say!(words, "race-own-best", time = time(best))).unwrap_or_default();
            ui.pair(Text::strong(words.get("race-best"), p.ink), Text::small(own, p.muted));
            Standings { standings: view.board, own: view.name, if_empty: words.get("race-nobody") }.show(ui, time);
        });
        is_started.then_some(Start)
    })
}
