//! The upgrader's panel. It works by SO2's three requests alone; the extension only adds detail.

mod detail;
mod list;

use super::waiting::Awaited;
use crate::client::ui::prelude::*;
use crate::protocol::{LOCKED_ROW, Standing};
use crate::rules::catalog::{Effect, Upgrade};
use crate::rules::ids::{Category, RoomId};
use crate::rules::upgrader::{Funding, ROWS_PER_PAGE, UpgradeKey};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Upgrader>()
        .add_systems(OnEnter(Panel::Upgrader), open_at_the_goal)
        .add_observer(|page: On<Told<reply::Page>>, mut view: ResMut<Upgrader>| view.rows.receive(page.0.clone()))
        .add_observer(|told: On<Told<reply::Remaining>>, mut view: ResMut<Upgrader>| {
            view.remaining.receive(10 * u32::from(told.tens.0.unwrap_or(0)));
        })
        .add_observer(|told: On<Told<reply::Contributors>>, mut view: ResMut<Upgrader>| {
            if view.chosen_key() == Some(told.upgrade) {
                view.contributors.clone_from(&told.top);
            }
        })
        .add_observer(|_: On<Told<reply::Charged>>, mut view: ResMut<Upgrader>| view.was_charged = true)
        .add_observer(finish_investing.run_if(in_state(Panel::Upgrader)))
        .add_observer(follow_others.run_if(in_state(Panel::Upgrader)))
        .add_observer(make_way_for_the_ceremony.run_if(in_state(Panel::Upgrader)));
    Panel::Upgrader.draw_with(app, (list::draw, detail::draw).chain());
}

#[derive(Resource, Default)]
struct Upgrader {
    town: RoomId,
    category: usize,
    page: usize,
    rows: Awaited<reply::Page>,
    chosen: Option<usize>,
    /// The row to choose once the page comes, if not its first open one.
    preferred: Option<usize>,
    remaining: Awaited<u32>,
    contributors: Vec<Standing>,
    investing: Awaited<()>,
    was_charged: bool,
    /// The amount under the pointer or the focus, shown on the bar.
    preview: u32,
}

/// One row, from the page and from whatever else is known.
struct Entry<'a> {
    key: UpgradeKey,
    name: String,
    percent: u8,
    is_locked: bool,
    /// None on a plain server, whose tree may be nothing like ours.
    detail: Option<(&'a Upgrade, Funding)>,
}

impl Entry<'_> {
    fn is_open(&self) -> bool {
        !self.is_locked && self.percent < 100
    }
}

impl Upgrader {
    fn key(&self, row: usize) -> Option<UpgradeKey> {
        let slot = u8::try_from(self.page * ROWS_PER_PAGE + row + 1).ok()?;
        Some(UpgradeKey { town: self.town, category: Category::ALL[self.category], slot })
    }

    fn chosen_key(&self) -> Option<UpgradeKey> {
        self.key(self.chosen?)
    }

    fn entry<'a>(&self, row: usize, towns: &Towns, content: &'a ActiveContent) -> Option<Entry<'a>> {
        let (key, (name, percent)) = (self.key(row)?, self.rows.value.as_ref()?.rows.get(row)?);
        let (detail, is_locked) = (content.upgrade(key).zip(towns.funding(key)), *percent == LOCKED_ROW);
        let percent = detail.map_or(*percent, |(upgrade, funding)| funding.percent(upgrade.need));
        (is_locked || !name.is_empty()).then(|| Entry { key, name: name.clone(), percent, is_locked, detail })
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

fn open_at_the_goal(
    mut view: ResMut<Upgrader>,
    (here, towns, mine, content): (Res<Here>, Res<Towns>, Res<Adventure>, Res<ActiveContent>),
    requests: Requests,
) {
    let goal = towns
        .goal(mine.journal.pinned, here.room(), &content)
        .map(|(key, ..)| key)
        .filter(|key| key.town == here.room());
    let index = goal.map_or(0, |key| usize::from(key.slot).saturating_sub(1));
    view.town = here.room();
    (view.category, view.page) = (goal.map_or(0, |key| key.category as usize), index / ROWS_PER_PAGE);
    (view.preferred, view.investing) = (goal.map(|_| index % ROWS_PER_PAGE), default());
    view.turn_page(&requests);
}

fn finish_investing(
    _: On<Told<reply::InvestDone>>,
    mut view: ResMut<Upgrader>,
    requests: Requests,
    mut commands: Commands,
) {
    view.investing.receive(());
    if !std::mem::take(&mut view.was_charged) {
        commands.trigger(Toast::warning("Nothing was taken. It may have just been finished."));
    }
    view.refresh(&requests);
}

fn follow_others(funded: On<Told<reply::Funded>>, mut view: ResMut<Upgrader>, requests: Requests) {
    let is_shown = |key: UpgradeKey| (0..=ROWS_PER_PAGE).any(|row| view.key(row) == Some(key));
    if funded.upgrades.iter().any(|progress| is_shown(progress.upgrade)) && !view.rows.is_owed() {
        view.refresh(&requests);
    }
}

/// The panel would hide the very thing that the player has just paid for.
fn make_way_for_the_ceremony(
    completed: On<Told<reply::Completed>>,
    view: Res<Upgrader>,
    content: Res<ActiveContent>,
    mut commands: Commands,
) {
    let appears_here = content
        .upgrade(completed.upgrade)
        .is_some_and(|it| matches!(it.effect, Effect::Reveal { room, .. } if room == view.town));
    match (view.chosen_key() == Some(completed.upgrade), appears_here) {
        (true, true) => commands.trigger(Panel::Closed.open()),
        (true, false) => commands.trigger(Burst::on_screen("confetti", 970.0, 210.0)),
        (false, _) => {}
    }
}
