//! The upgrader's panel. It works by SO2's three requests alone; the extension only adds detail.

mod detail;
mod festival;
mod list;
mod view;

use self::festival::FestivalView;
use self::view::{Entry, FESTIVAL_TAB, UpgraderAction, UpgraderView};
use super::waiting::{Awaited, Unanswered};
use crate::client::model::Festivals;
use crate::client::ui::prelude::*;
use crate::protocol::{LOCKED_ROW, Standing};
use crate::rules::catalog::{Effect, Use};
use crate::rules::festival::{FestivalNews, FestivalOrder};
use crate::rules::ids::{Category, RoomId};
use crate::rules::text::plain;
use crate::rules::upgrader::{ROWS_PER_PAGE, UpgradeKey};

impl Panel {
    pub(crate) const UPGRADER: Self =
        Self::new("upgrader", plugin).only_at(|thing| *thing == Use::Upgrader, "upgrader-invest");
    /// The same panel, opened at its festival tab.
    pub(crate) const FESTIVAL: Self = Self::new("festival", |app| Self::FESTIVAL.draw_with(app, run)).for_heroes();
}

fn is_open(panel: Res<State<Panel>>) -> bool {
    [Panel::UPGRADER, Panel::FESTIVAL].contains(&**panel)
}

fn plugin(app: &mut App) {
    app.init_resource::<Upgrader>()
        .add_systems(OnEnter(Panel::UPGRADER), open_at_the_goal)
        .add_systems(OnEnter(Panel::FESTIVAL), open_at_the_goal)
        .add_observer(|page: On<Told<reply::Page>>, mut upgrader: ResMut<Upgrader>| {
            upgrader.rows.receive(page.0.clone())
        })
        .add_observer(|told: On<Told<reply::Remaining>>, mut upgrader: ResMut<Upgrader>| {
            upgrader.remaining.receive(10 * u32::from(told.tens.0.unwrap_or(0)));
        })
        .add_observer(|told: On<Told<reply::Contributors>>, mut upgrader: ResMut<Upgrader>| {
            if upgrader.chosen_key() == Some(told.upgrade) {
                upgrader.contributors.clone_from(&told.top);
            }
        })
        .add_observer(|_: On<Told<reply::Charged>>, mut upgrader: ResMut<Upgrader>| upgrader.was_charged = true)
        .add_observer(finish_investing.run_if(is_open))
        .add_observer(follow_others.run_if(is_open))
        .add_observer(make_way_for_the_festival.run_if(is_open))
        .add_observer(make_way_for_the_ceremony.run_if(is_open));
    Panel::UPGRADER.draw_with(app, run);
}

#[derive(Resource, Default)]
struct Upgrader {
    town: RoomId,
    category: usize,
    is_on_festival: bool,
    page: usize,
    rows: Awaited<reply::Page>,
    chosen: Option<usize>,
    /// The row to choose once the page comes, if not its first open one.
    preferred: Option<usize>,
    remaining: Awaited<u32>,
    contributors: Vec<Standing>,
    investing: Awaited<()>,
    was_charged: bool,
}

impl Upgrader {
    fn key(&self, row: usize) -> Option<UpgradeKey> {
        let slot = u8::try_from(self.page * ROWS_PER_PAGE + row + 1).ok()?;
        Some(UpgradeKey { town: self.town, category: Category::ALL[self.category], slot })
    }

    fn chosen_key(&self) -> Option<UpgradeKey> {
        self.key(self.chosen?)
    }

    /// One row, from the page and from whatever else is known.
    fn entry<'a>(&self, row: usize, towns: &Towns, content: &'a Catalog) -> Option<Entry<'a>> {
        let (key, (name, percent)) = (self.key(row)?, self.rows.value.as_ref()?.rows.get(row)?);
        let (detail, is_locked) = (content.upgrade(key).zip(towns.funding(key)), *percent == LOCKED_ROW);
        (is_locked || !name.is_empty()).then(|| Entry {
            row,
            key,
            name: detail.map_or_else(|| plain(name), |(upgrade, _)| upgrade.name.clone()),
            percent: detail.map_or(*percent, |(upgrade, funding)| funding.percent(upgrade.need)),
            is_locked,
            detail,
            backers: towns.backers(key),
        })
    }

    fn turn_page(&mut self, requests: &Requests) {
        (self.rows.value, self.chosen) = (None, None);
        self.refresh(requests);
    }

    fn choose(&mut self, row: usize, requests: &Requests) {
        (self.chosen, self.remaining.value, self.contributors) = (Some(row), None, Vec::new());
        self.ask_about_chosen(requests);
    }

    fn refresh(&mut self, requests: &Requests) {
        self.rows.expect_newer();
        requests.ask(request::AskPage {
            town: self.town,
            category: self.category as u8,
            page: self.page.min(255) as u8,
        });
        self.ask_about_chosen(requests);
    }

    fn ask_about_chosen(&mut self, requests: &Requests) {
        if let Some(upgrade) = self.chosen_key() {
            self.remaining.expect_newer();
            requests.ask(request::AskRemaining { town: self.town, category: self.category as u8, slot: upgrade.slot });
            requests.ask(request::AskContributors { upgrade });
        }
    }
}

fn run(
    mut gui: Gui,
    mut upgrader: ResMut<Upgrader>,
    (me, mine, towns, locale): (Res<Me>, Res<Adventure>, Res<Towns>, Res<Locale>),
    (session, festivals): (If<Res<Session>>, Res<Festivals>),
    requests: Requests,
    mut commands: Commands,
) {
    let (content, seconds) = (&locale.content, gui.delta_seconds());
    upgrader.rows.wait(seconds);
    upgrader.remaining.wait(seconds);
    upgrader.investing.wait(seconds);
    let entries: Vec<_> = (0..ROWS_PER_PAGE).filter_map(|row| upgrader.entry(row, &towns, content)).collect();
    let first_open = entries.iter().min_by_key(|entry| !entry.is_open()).map(|entry| entry.row);
    let fresh_choice =
        first_open.filter(|_| upgrader.chosen.is_none()).map(|row| upgrader.preferred.take().unwrap_or(row));
    if let Some(row) = fresh_choice {
        upgrader.choose(row, &requests);
    }
    // With the whole tree known, locked rows on later pages can be shown too.
    let (town, category, page) = (upgrader.town, upgrader.category, upgrader.page);
    let slots = content.upgrades().filter(|(key, _)| (key.town, key.category) == (town, Category::ALL[category]));
    let pages = slots.map(|(key, _)| usize::from(key.slot).div_ceil(ROWS_PER_PAGE)).max().filter(|_| session.extended);
    let has_more =
        pages.map_or_else(|| upgrader.rows.value.as_ref().is_some_and(|it| it.has_more), |pages| page + 1 < pages);
    let view = UpgraderView {
        town,
        category,
        festival: session.is_newer_world().then(|| FestivalView {
            pool: festivals.pool.as_ref(),
            on: festivals.on.as_ref(),
            me: &me,
        }),
        is_on_festival: upgrader.is_on_festival,
        pager: Pager { page, pages, has_more },
        entries: upgrader.rows.answer().map(|_| entries),
        chosen: upgrader.chosen,
        is_freshly_chosen: fresh_choice.is_some(),
        remaining: if upgrader.investing.is_overdue() {
            Err(Unanswered::Overdue)
        } else {
            upgrader.remaining.answer().copied()
        },
        contributors: &upgrader.contributors,
        pinned: mine.journal.pinned,
        me: &me,
    };
    match gui.show(|ui| view::show(ui, &view)) {
        Some(UpgraderAction::Turn { category: FESTIVAL_TAB, .. }) => upgrader.is_on_festival = true,
        Some(UpgraderAction::Turn { category, page }) => {
            (upgrader.category, upgrader.page, upgrader.is_on_festival) = (category, page, false);
            upgrader.turn_page(&requests);
        }
        Some(UpgraderAction::Choose(row)) => upgrader.choose(row, &requests),
        Some(UpgraderAction::Retry) => {
            upgrader.investing = default();
            upgrader.refresh(&requests);
        }
        Some(UpgraderAction::Pin(upgrade)) => requests.ask(request::Pin { upgrade }),
        // The community server would take a second amount in full before the first shows in what remains.
        Some(UpgraderAction::Invest { .. })
            if !session.extended && (upgrader.investing.is_owed() || upgrader.remaining.is_owed()) => {}
        Some(UpgraderAction::Invest { slot, code, at }) => {
            upgrader.investing.expect_newer();
            requests.ask(request::Invest { town, category: category as u8, slot, code });
            commands.trigger(Burst::on_screen("bounty", at.x, at.y));
        }
        Some(UpgraderAction::InvestInFestival { number, code, at }) => {
            requests.ask(request::Festive { order: FestivalOrder::Invest { number, code } });
            commands.trigger(Burst::on_screen("bounty", at.x, at.y));
            commands.write_message(Cue("invest"));
        }
        None => {}
    }
}

fn open_at_the_goal(
    mut upgrader: ResMut<Upgrader>,
    (here, towns, mine, content): (Res<Here>, Res<Towns>, Res<Adventure>, Res<ActiveContent>),
    (panel, festivals): (Res<State<Panel>>, Res<Festivals>),
    requests: Requests,
) {
    let goal = towns.goal_in(mine.journal.pinned, here.room(), &content).map(|(key, ..)| key);
    let index = goal.map_or(0, |key| usize::from(key.slot).saturating_sub(1));
    upgrader.town = here.room();
    upgrader.is_on_festival = **panel == Panel::FESTIVAL || (goal.is_none() && festivals.pool.is_some());
    (upgrader.category, upgrader.page) = (goal.map_or(0, |key| key.category as usize), index / ROWS_PER_PAGE);
    (upgrader.preferred, upgrader.investing) = (goal.map(|_| index % ROWS_PER_PAGE), default());
    upgrader.turn_page(&requests);
}

fn finish_investing(
    _: On<Told<reply::InvestDone>>,
    mut upgrader: ResMut<Upgrader>,
    locale: Res<Locale>,
    requests: Requests,
    mut commands: Commands,
) {
    upgrader.investing.receive(());
    if !std::mem::take(&mut upgrader.was_charged) {
        commands.trigger(Toast::warning(locale.get("upgrader-nothing-taken")));
    }
    upgrader.refresh(&requests);
}

fn follow_others(funded: On<Told<reply::Funded>>, mut upgrader: ResMut<Upgrader>, requests: Requests) {
    let is_shown = |key: UpgradeKey| (0..=ROWS_PER_PAGE).any(|row| upgrader.key(row) == Some(key));
    if funded.upgrades.iter().any(|progress| is_shown(progress.upgrade)) && !upgrader.rows.is_owed() {
        upgrader.refresh(&requests);
    }
}

fn make_way_for_the_festival(told: On<Told<reply::Festival>>, upgrader: Res<Upgrader>, mut commands: Commands) {
    if upgrader.is_on_festival && matches!(told.news, FestivalNews::Began { .. }) {
        commands.trigger(Panel::CLOSED.open());
    }
}

/// The panel would hide the very thing that the player has just paid for.
fn make_way_for_the_ceremony(
    completed: On<Told<reply::Completed>>,
    upgrader: Res<Upgrader>,
    content: Res<ActiveContent>,
    mut commands: Commands,
) {
    let appears_here = content
        .upgrade(completed.upgrade)
        .is_some_and(|it| matches!(it.effect, Effect::Reveal { room, .. } if room == upgrader.town));
    match (!upgrader.is_on_festival && upgrader.chosen_key() == Some(completed.upgrade), appears_here) {
        (true, true) => commands.trigger(Panel::CLOSED.open()),
        (true, false) => commands.trigger(Burst::on_screen("confetti", 970.0, 210.0)),
        (false, _) => {}
    }
}
