//! A bulletin board: `reading` its posts, `writing` one, and for the host, the `reports`.

mod reading;
mod reports;
mod writing;

use std::collections::BTreeSet;

use self::writing::Draft;
use super::forms::to_wire;
use super::waiting::Awaited;
use crate::client::model::per_session;
use crate::client::session::Hosting;
use crate::client::settings::Tip;
use crate::client::ui::prelude::*;
use crate::protocol::{LongText, PostRow};
use crate::rules::catalog::Use;
use crate::rules::hosting::HostAction;
use crate::rules::site::Service;

/// More tabs than this would not fit.
const MOST_CATEGORIES: usize = 8;
/// How often it asks whether the cooldown on posting is over.
const ASK_SECONDS: f32 = 2.0;

impl Panel {
    pub(crate) const BOARD: Self = Self::new("board", plugin)
        .also_at(|thing| *thing == Use::Counter(Service::Board), "use-board")
        .teaching(Tip::Board)
        .keeping_keys();
}

fn plugin(app: &mut App) {
    per_session::<Board>(app)
        .add_systems(OnEnter(Panel::BOARD), open)
        .add_observer(count_pages)
        .add_observer(|told: On<Told<reply::Categories>>, mut board: ResMut<Board>| {
            board.categories = told.names.0.iter().take(MOST_CATEGORIES).cloned().collect();
        })
        .add_observer(|told: On<Told<reply::PostAuthors>>, mut board: ResMut<Board>| {
            board.authors.clone_from(&told.authors)
        })
        .add_observer(|told: On<Told<reply::PostsListed>>, mut board: ResMut<Board>| {
            board.rows.receive(told.rows.0.clone())
        })
        .add_observer(|told: On<Told<reply::PostRead>>, mut board: ResMut<Board>| board.post.receive(told.0.clone()))
        .add_observer(note_cooldown);
    Panel::BOARD.draw_with(app, run);
}

#[derive(Resource, Default)]
struct Board {
    categories: Vec<String>,
    /// A category, or for the host one past the last.
    tab: usize,
    /// From 0.
    page: usize,
    pages: Awaited<u16>,
    rows: Awaited<Vec<PostRow>>,
    /// Of those rows. A plain server names none.
    authors: Vec<String>,
    open: Option<u16>,
    post: Awaited<reply::PostRead>,
    reported: BTreeSet<u16>,
    /// Whether removing the open post has been asked for once.
    is_doomed: bool,
    is_writing: bool,
    /// It is kept until the cooldown shows that it went up.
    draft: Draft,
    is_posting: bool,
    may_post: bool,
    since_asking: f32,
}

#[derive(Debug, PartialEq)]
enum BoardAction {
    Turn { tab: usize, page: usize },
    Read(u16),
    Report(u16),
    Post,
    Host(HostAction),
}

impl Board {
    fn turn_to(&mut self, tab: usize, page: usize, requests: &Requests) {
        (self.tab, self.page, self.open, self.is_doomed) = (tab, page, None, false);
        self.rows.value = None;
        self.pages.expect_other();
        requests.ask(request::AskPostPages { category: tab as u8 });
    }
}

fn open(mut board: ResMut<Board>, requests: Requests) {
    *board = Board { draft: std::mem::take(&mut board.draft), since_asking: ASK_SECONDS, ..default() };
    requests.ask(request::OpenBoard {});
    requests.ask(request::AskCategories {});
    board.turn_to(0, 0, &requests);
}

/// SO2's list cannot be empty, so it is asked for only when there is a page.
fn count_pages(told: On<Told<reply::PostPages>>, mut board: ResMut<Board>, requests: Requests) {
    board.pages.receive(told.pages);
    match board.pages.value.map(usize::from) {
        None => {}
        Some(0) => (board.page, board.rows.value) = (0, Some(Vec::new())),
        Some(pages) => {
            board.page = board.page.min(pages - 1);
            board.rows.expect_other();
            requests.ask(request::ListPosts { category: board.tab as u8, page: board.page as u16 + 1 });
        }
    }
}

/// Our server answers a refused post like any other, and the community server not at all. But only one that went up
/// starts the cooldown.
fn note_cooldown(told: On<Told<reply::MayPost>>, mut board: ResMut<Board>, mut cues: MessageWriter<Cue>) {
    board.may_post = told.may;
    if std::mem::take(&mut board.is_posting) && !told.may {
        board.draft = default();
        cues.write(Cue("pin_post"));
    }
}

fn run(
    mut gui: Gui,
    board: ResMut<Board>,
    (settings, hosting, locale): (Res<Settings>, Option<Res<Hosting>>, Res<Locale>),
    requests: Requests,
    mut commands: Commands,
) {
    let (board, seconds) = (board.into_inner(), gui.delta_seconds());
    board.pages.wait(seconds);
    board.rows.wait(seconds);
    board.post.wait(seconds);
    board.since_asking += seconds;
    if !board.may_post && board.since_asking >= ASK_SECONDS {
        board.since_asking = 0.0;
        requests.ask(request::AskMayPost {});
    }
    let category = board.tab as u8;
    match gui.show(|ui| show(ui, board, &settings.hidden_chat, hosting.as_deref())) {
        Some(BoardAction::Turn { tab, page }) if tab < board.categories.len().max(1) => {
            board.turn_to(tab, page, &requests)
        }
        Some(BoardAction::Turn { tab, .. }) => board.tab = tab,
        Some(BoardAction::Read(post)) => {
            (board.open, board.is_writing, board.is_doomed) = (Some(post), false, false);
            board.post.expect_other();
            requests.ask(request::ReadPost { category, post });
            commands.write_message(Cue("paper"));
        }
        Some(BoardAction::Report(post)) => {
            board.reported.insert(post);
            requests.ask(request::ReportPost { category, post });
            commands.trigger(Toast::new("icon_flag", locale.get("board-reported"), locale.get("board-reported-about")));
        }
        Some(BoardAction::Post) => {
            let (title, text) = (board.draft.title.trim().to_owned(), LongText(to_wire(&board.draft.text)));
            requests.ask(request::Post { category, title, text });
            requests.ask(request::AskMayPost {});
            (board.is_posting, board.is_writing) = (true, false);
            board.turn_to(board.tab, 0, &requests);
        }
        Some(BoardAction::Host(action)) => {
            requests.ask(request::Moderate { action });
            if board.tab < board.categories.len() {
                board.turn_to(board.tab, board.page, &requests);
            }
        }
        None => {}
    }
}

fn show(ui: &mut Ui, board: &mut Board, hidden: &BTreeSet<String>, hosting: Option<&Hosting>) -> Option<BoardAction> {
    let (words, content) = (ui.words(), ui.content());
    let dialog = Dialog::new(words.get("board-title"), "bulletin_board", 1160.0).height(570.0);
    dialog.usual_hints(ui, Some("hero-hint-tabs")).show(ui, |ui| {
        let sprite = |index: usize| content.boards.categories.get(index).map_or("star", |it| it.sprite.as_str());
        let names = board.categories.iter().enumerate().map(|(index, name)| (sprite(index), words.translate(name)));
        let reports = hosting.map(|it| ("icon_flag", say!(words, "board-reports", count = it.reports.len())));
        let tabs: Vec<_> = names.chain(reports.filter(|_| !board.categories.is_empty())).collect();
        let turned = (!tabs.is_empty()).then(|| Tabs::worded(tabs, board.tab).show(ui)).flatten();
        let shown = match hosting.filter(|_| board.tab >= board.categories.len().max(1)) {
            Some(hosting) => reports::show(ui, &hosting.reports),
            None => {
                let [mut list, mut page] = ui.split([Width::Fixed(430.0), Width::Rest]);
                let listed = reading::show_list(&mut list, board, hidden);
                listed.or(match board.is_writing {
                    true => writing::show(&mut page, &mut board.draft, board.may_post),
                    false => reading::show_post(&mut page, board, hidden, hosting.is_some()),
                })
            }
        };
        turned.map(|tab| BoardAction::Turn { tab, page: 0 }).or(shown)
    })
}
