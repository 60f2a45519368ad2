//! The one card for coming back: what the time earned, what happened in town, and what is worth doing now.

use bevy::ecs::system::SystemParam;

use super::notice::{GRACE_SECONDS, is_stage_free};
use crate::client::model::{Festivals, Mail, Stories, per_session};
use crate::client::ui::prelude::*;
use crate::rules::civic::{Absence, CivicNews};
use crate::rules::festival::{FestivalNews, Pool, Underway};
use crate::rules::ids::RoomId;
use crate::rules::quest::{QuestLog, Task};
use crate::rules::requests::Board;

/// The card waits this long for the rest of the news, so that it opens whole.
const GATHERING_SECONDS: f64 = 0.3;
/// A festival's parcel that came longer than this before the welcome belongs to another absence.
const PARCEL_SECONDS: f64 = 10.0;
const MOST_QUESTS: usize = 3;
/// However many a server sends.
const MOST_LINES: usize = 24;
const LINE_HEIGHT: f32 = 52.0;

impl Panel {
    pub(crate) const HOMECOMING: Self = Self::new("homecoming", plugin).unlisted().keeping_keys();
}

fn plugin(app: &mut App) {
    per_session::<Homecoming>(app)
        .add_observer(|told: On<Told<reply::WelcomeBack>>, mut it: ResMut<Homecoming>, time: Res<Time<Real>>| {
            let now = time.elapsed_secs_f64();
            it.missed.retain(|(_, when)| now - when < PARCEL_SECONDS);
            (it.earned, it.absence, it.due) = (Some(told.0.clone()), default(), now + GATHERING_SECONDS);
        })
        .add_observer(|told: On<Told<reply::Civic>>, mut it: ResMut<Homecoming>| {
            if let CivicNews::Away(absence) = &told.news {
                it.absence = absence.clone();
            }
        })
        .add_observer(|told: On<Told<reply::Festival>>, mut it: ResMut<Homecoming>, time: Res<Time<Real>>| {
            if let FestivalNews::Parcel { kind } = &told.news {
                it.missed.push((kind.clone(), time.elapsed_secs_f64()));
            }
        })
        .add_systems(Update, open.run_if(is_stage_free))
        .add_systems(OnExit(Panel::HOMECOMING), |mut it: ResMut<Homecoming>| *it = default());
    Panel::HOMECOMING.draw_with(app, run);
}

#[derive(Resource, Default)]
struct Homecoming {
    /// None while there is no card to show.
    earned: Option<reply::WelcomeBack>,
    /// Empty on a first-release server.
    absence: Absence,
    /// Each kind of festival, and when that was told.
    missed: Vec<(String, f64)>,
    due: f64,
    seconds_shown: f32,
}

#[derive(SystemParam)]
struct Models<'w> {
    stories: Res<'w, Stories>,
    festivals: Res<'w, Festivals>,
    mail: Res<'w, Mail>,
    settings: Res<'w, Settings>,
}

struct HomecomingView<'a> {
    earned: &'a reply::WelcomeBack,
    absence: &'a Absence,
    missed: Vec<&'a str>,
    letters: usize,
    quests: &'a QuestLog,
    board: &'a Board,
    festival: Option<&'a Underway>,
    pool: Option<&'a Pool>,
}

/// A sprite, what it is about, and perhaps more on that.
struct Line<'a>(&'a str, String, Option<String>);

struct Dismiss;

fn open(homecoming: Res<Homecoming>, time: Res<Time<Real>>, mut commands: Commands) {
    if homecoming.earned.is_some() && time.elapsed_secs_f64() >= homecoming.due {
        commands.trigger(Panel::HOMECOMING.open());
        commands.write_message(Cue("discover"));
    }
}

fn run(mut gui: Gui, mut homecoming: ResMut<Homecoming>, models: Models, mut commands: Commands) {
    homecoming.seconds_shown += gui.delta_seconds();
    let Some(earned) = &homecoming.earned else { return commands.trigger(Panel::CLOSED.open()) };
    let view = HomecomingView {
        earned,
        absence: &homecoming.absence,
        missed: homecoming.missed.iter().map(|(kind, _)| kind.as_str()).collect(),
        letters: models.mail.unread(&models.settings),
        quests: &models.stories.quests,
        board: &models.stories.board,
        festival: models.festivals.on.as_ref(),
        pool: models.festivals.pool.as_ref(),
    };
    if gui.show(|ui| show(ui, &view)).is_some() && homecoming.seconds_shown > GRACE_SECONDS {
        commands.trigger(Panel::CLOSED.open());
    }
}

impl HomecomingView<'_> {
    fn earnings(&self, words: &Words) -> Vec<(&'static str, String)> {
        let (&reply::WelcomeBack { xp, levels, cookies, lumps, points, .. }, wages) = (self.earned, self.absence.wages);
        let prizes = points.saturating_sub(wages);
        let figures = [
            (xp > 0, "star", say!(words, "away-xp", amount = words.number(xp))),
            (levels > 0, "gear_weapon", say!(words, "away-levels", count = levels)),
            (wages > 0, "coin", say!(words, "away-wages", points = wages)),
            (cookies >= 1.0, "cookie_small", say!(words, "cookies-baked", amount = words.spoken(cookies.floor()))),
            (lumps > 0, "sugar_lump", say!(words, "away-lumps", count = lumps)),
            (prizes > 0, "icon_trophy", say!(words, "away-points", points = prizes)),
        ];
        figures.into_iter().filter(|(happened, ..)| *happened).map(|(_, sprite, line)| (sprite, line)).collect()
    }

    fn news<'c>(&self, words: &Words, catalog: &'c Catalog) -> Vec<Line<'c>> {
        let (absence, mut lines) = (self.absence, Vec::new());
        for town in &absence.towns {
            let monument = catalog.civic.monuments.get(town);
            let title = say!(words, "civic-town-complete", town = words.room(catalog, *town));
            let sprite = monument.map_or("icon_trophy", |it| &it.sprite);
            lines.push(Line(sprite, title, monument.map(|_| words.get("away-monument"))));
        }
        if self.letters > 0 {
            let title = say!(words, "away-letters", count = self.letters);
            lines.push(Line("icon_letter", title, Some(words.get("away-letters-where"))));
        }
        for kind in self.missed.iter().filter_map(|kind| catalog.festivals.kinds.get(*kind)) {
            let title = say!(words, "away-missed", festival = &kind.name);
            lines.push(Line(&kind.sprite, title, Some(words.get("away-parcel"))));
        }
        for (thanks, upgrade) in absence.funded.iter().filter_map(|it| Some((it, catalog.upgrade(it.upgrade)?))) {
            let title = say!(words, "upgrader-news-funded", upgrade = &upgrade.name);
            lines.push(Line(words.gift(catalog, upgrade).0, title, words.thanks(&thanks.backers)));
        }
        if absence.more_funded > 0 {
            lines.push(Line("upgrader", say!(words, "away-more-funded", count = absence.more_funded), None));
        }
        lines
    }

    /// What will not wait comes first.
    fn plans<'c>(&self, words: &Words, catalog: &'c Catalog) -> Vec<Line<'c>> {
        let (rules, mut lines) = (&catalog.festivals, Vec::new());
        if let Some(kind) = self.festival.and_then(|on| rules.kinds.get(&on.kind)) {
            let title = say!(words, "away-festival-on", festival = &kind.name);
            lines.push(Line(&kind.sprite, title, Some(words.room(catalog, rules.room))));
        }
        let fruit = self.absence.fruit.iter().fold(0u32, |sum, (_, count)| sum.saturating_add(*count));
        if fruit > 0 {
            let rooms: Vec<_> = self.absence.fruit.iter().take(3).map(|(room, _)| words.room(catalog, *room)).collect();
            lines.push(Line("item_sunberry", say!(words, "away-fruit", count = fruit), Some(rooms.join(", "))));
        }
        if !self.board.notes.is_empty() {
            let ready = Some(self.board.ready.len()).filter(|count| *count > 0);
            let title = say!(words, "away-requests", count = self.board.notes.len());
            lines.push(Line(
                "notice_board",
                title,
                ready.map(|count| say!(words, "away-requests-ready", count = count)),
            ));
        }
        lines.extend(self.stories(words, catalog));
        if let Some(pool) = self.pool.filter(|_| self.festival.is_none())
            && let Some((_, kind)) = rules.kind_of(pool.number)
        {
            let share = (f64::from(pool.paid) / f64::from(rules.need(pool.number))).min(0.99);
            let funded = say!(words, "away-festival-funded", percent = words.percent(share, 0));
            lines.push(Line(&kind.sprite, say!(words, "away-festival-next", festival = &kind.name), Some(funded)));
        }
        lines
    }

    fn stories<'c>(&self, words: &Words, catalog: &'c Catalog) -> Vec<Line<'c>> {
        let ids = self.quests.ready.iter().chain(&self.quests.offered);
        let quests = ids.filter_map(|id| Some((catalog.quests.get(id)?, self.quests.active.get(id))));
        let lines = quests.map(|(quest, progress)| {
            let name = match progress.and_then(|at| quest.steps.get(at.step)).map(|step| &step.task) {
                Some(Task::Talk(resident)) => resident,
                _ => &quest.giver,
            };
            let whereabouts = |(room, _): (RoomId, _)| {
                say!(words, "away-resident", name = words.resident(name), room = words.room(catalog, room))
            };
            let (sprite, title) = match progress {
                Some(_) => ("mark_ready", say!(words, "away-quest-ready", quest = &quest.name)),
                None => ("mark_quest", say!(words, "away-quest-offered", quest = &quest.name)),
            };
            Line(sprite, title, catalog.resident(name).map(whereabouts))
        });
        let mut lines: Vec<_> = lines.collect();
        if lines.len() > MOST_QUESTS {
            let more = lines.split_off(MOST_QUESTS - 1).len();
            lines.push(Line("icon_quests", say!(words, "away-more-quests", count = more), None));
        }
        lines
    }
}

fn show(ui: &mut Ui, view: &HomecomingView) -> Option<Dismiss> {
    let (p, words, content) = (ui.palette(), ui.words(), ui.content());
    let (earnings, news, plans) = (view.earnings(&words), view.news(&words, &content), view.plans(&words, &content));
    let (rows, lines) = (earnings.len().div_ceil(3), news.len().max(plans.len()).max(2));
    let height = (236.0 + 50.0 * rows as f32 + (LINE_HEIGHT + ui.space().tight) * lines as f32).min(590.0);
    Dialog::new(words.get("away-title"), "star", 900.0).height(height).show(ui, |ui| {
        let time = Text::strong(say!(words, "away-time", time = words.duration(view.earned.seconds)), p.ink).regular();
        ui.centered_line(28.0, |ui| ui.add(Amount::new("icon_clock", time)));
        ui.grid(earnings.len().clamp(1, 3), earnings, |ui, (sprite, line)| {
            Row::new(RowKind::Complete, 42.0).show(ui, |ui| {
                ui.add(Icon::new(sprite, 26.0));
                ui.column(|ui| ui.add(Text::body(line, p.complete_text).bold()));
            });
        });
        let (button, mut is_dismissed) = (Button::new(words.get("notice-dismiss")).width(200.0).height(50.0), false);
        let mut above = ui.footer(|ui| is_dismissed = ui.centered_line(50.0, |ui| button.start(true).pressed(ui)));
        let [mut left, mut right] = above.split([Width::Rest; 2]);
        show_list(&mut left, words.get("away-news"), &news, words.get("away-no-news"));
        show_list(&mut right, words.get("away-plans"), &plans, words.get("away-no-plans"));
        is_dismissed.then_some(Dismiss)
    })
}

fn show_list(ui: &mut Ui, heading: String, lines: &[Line], if_empty: String) {
    let p = ui.palette();
    Surface::inset(ui).fill(ui, |ui| {
        ui.add(Text::strong(&heading, p.title));
        if lines.is_empty() {
            ui.middle(|ui| ui.add(Text::body(if_empty, p.muted).center()));
            return;
        }
        Scroll::new(heading).show(ui, |ui| {
            ui.gaps(ui.space().tight);
            for Line(sprite, title, detail) in lines.iter().take(MOST_LINES) {
                Row::new(RowKind::Flat(p.cream), LINE_HEIGHT).show(ui, |ui| {
                    ui.add(Icon::new(sprite, 40.0));
                    ui.add_space(ui.space().tight);
                    ui.column(|ui| {
                        ui.add(Text::body(title, p.ink).bold());
                        detail.iter().for_each(|detail| _ = ui.add(Text::small(detail, p.muted)));
                    });
                });
            }
        });
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::ui::testing::Bench;
    use crate::rules::civic::{Names, Thanks};
    use crate::rules::requests::Note;
    use crate::rules::upgrader::UpgradeKey;

    const TOWN: RoomId = RoomId(42);

    fn card(is_busy: bool) -> Bench<'static, ()> {
        Bench::new("en", move |ui| {
            let content = ui.content();
            let earned = reply::WelcomeBack { seconds: 7200.0, xp: 50, levels: 0, cookies: 0.0, lumps: 0, points: 700 };
            let (mut absence, mut quests, mut board) = <(Absence, QuestLog, Board)>::default();
            let on = Underway { kind: content.festivals.kinds.keys()[0].clone(), ..default() };
            if is_busy {
                let backers = Names { top: vec!["Ann\u{202E}".into(), "Bob".into()], others: 4 };
                let upgrade = UpgradeKey::of(TOWN, &content.towns[&TOWN].upgrades["fountain"]);
                (absence.wages, absence.fruit) = (600, vec![(RoomId(191), 2)]);
                absence.funded.push(Thanks { upgrade, backers });
                quests.offered.extend(content.quests.keys().take(5).cloned());
                (board.notes, board.ready) = (vec![Note::default(); 3], vec![0]);
            }
            let view = HomecomingView {
                earned: &earned,
                absence: &absence,
                missed: Vec::new(),
                letters: 2 * usize::from(is_busy),
                quests: &quests,
                board: &board,
                festival: is_busy.then_some(&on),
                pool: None,
            };
            show(ui, &view).map(drop)
        })
    }

    #[test]
    fn it_tells_the_news_and_what_waits_and_the_keys_dismiss_it() {
        let mut bench = card(true);
        let festival = format!("On now: {}", bench.content().festivals.kinds[0].name);
        let earnings = ["600 points from odd jobs", "100 points in prizes"];
        let news = ["Wishing Fountain is funded!", "Thanks to Ann, Bob and 4 more", "2 unread letters"];
        let plans = [&festival, "2 ripe fruits on your trees", "Ready to hand in: 1", "And 3 more stories"];
        for label in earnings.into_iter().chain(news).chain(plans) {
            assert!(bench.has(label), "{label}");
        }
        assert_eq!(bench.press(Nav::Confirm), Some(()));
    }

    #[test]
    fn a_quiet_absence_says_so() {
        let bench = card(false);
        assert!(bench.has("All was quiet in town.") && bench.has("700 points in prizes"));
    }
}
