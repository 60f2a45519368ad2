//! Bulletin boards. Each room has its own, and a report only flags a post for the host.

use std::collections::{BTreeMap, BTreeSet};

use bevy::ecs::system::SystemParam;
use serde::{Deserialize, Serialize};

use super::chat::Censor;
use crate::protocol::{Counted, LongText, PostRow, ReportedPost};
use crate::rules::board::{LONGEST_TITLE, POSTS_PER_PAGE};
use crate::rules::ids::RoomId;
use crate::rules::mail::date;
use crate::server::engine::accounts::{AccountDeleted, NamesChanged};
use crate::server::prelude::*;
use crate::store::AccountId;

/// How many reporters a post names, and how many reported posts the host is shown at once.
const MOST_REPORTERS: usize = 10;
const REPORTS_SHOWN: usize = 50;

pub(super) fn plugin(app: &mut App) {
    app.add_world_part::<Post>()
        .add_world_part::<LastSerial>()
        .add_world_part::<LastPosted>()
        .init_resource::<Index>()
        .add_observer(|_: On<Restored>, mut commands: Commands| {
            commands.run_system_cached(|mut it: Boards| it.reindex())
        })
        .add_observer(|_: On<NamesChanged>, mut boards: Boards| boards.reindex())
        .add_observer(|deleted: On<AccountDeleted>, mut boards: Boards| {
            boards.posts.retain(|_, post| post.author != deleted.0);
            boards.reindex();
        })
        .add_observer(|asked: On<Asked<request::OpenBoard>>, mut outbox: ResMut<Outbox>| {
            outbox.to(asked.player, reply::BoardOpened {});
        })
        .add_observer(list_categories)
        .add_observer(count_pages)
        .add_observer(list)
        .add_observer(read)
        .add_observer(report)
        .add_observer(may_post)
        .add_observer(post);
}

/// Counts the posts of the whole world, from 1.
type Serial = u32;
/// A room and a category.
type Column = (RoomId, u8);

#[derive(Serialize, Deserialize)]
struct Post {
    column: Column,
    author: AccountId,
    /// A Unix time.
    posted: i64,
    title: String,
    text: String,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    reporters: BTreeSet<AccountId>,
}

impl WorldPart for Post {
    const NAME: &str = "posts";
    type Key = Serial;
}

#[derive(Serialize, Deserialize)]
struct LastSerial(Serial);

impl WorldPart for LastSerial {
    const NAME: &str = "last_post";
    type Key = ();
}

/// The world time of an account's last post. It is saved, or logging in again would end the cooldown.
#[derive(Serialize, Deserialize)]
struct LastPosted(f64);

impl WorldPart for LastPosted {
    const NAME: &str = "last_posted";
    type Key = AccountId;

    fn owner(account: &AccountId) -> Option<AccountId> {
        Some(*account)
    }
}

/// The posts that players see, oldest first, so that a page takes no search. Those of the banned are left out.
#[derive(Resource, Default)]
struct Index {
    columns: BTreeMap<Column, Vec<Serial>>,
    reported: BTreeSet<Serial>,
}

/// The wire's number for a post. Those go round, but no two that are kept share one.
fn number(serial: Serial) -> u16 {
    ((serial - 1) % Serial::from(u16::MAX) + 1) as u16
}

#[derive(SystemParam)]
struct Boards<'w, 's> {
    players: Query<'w, 's, (&'static Player, &'static Presence)>,
    posts: ResMut<'w, Saved<Post>>,
    last: ResMut<'w, Saved<LastSerial>>,
    last_posted: ResMut<'w, Saved<LastPosted>>,
    index: ResMut<'w, Index>,
    accounts: Res<'w, Accounts>,
    content: Res<'w, ActiveContent>,
    clock: Res<'w, Clock>,
}

impl Boards<'_, '_> {
    fn reindex(&mut self) {
        let mut index = Index::default();
        for (&serial, post) in self.posts.iter().filter(|(_, post)| self.accounts.welcome_name(post.author).is_some()) {
            index.columns.entry(post.column).or_default().push(serial);
            index.reported.extend((!post.reporters.is_empty()).then_some(serial));
        }
        *self.index = index;
    }

    fn column(&self, player: Entity, category: u8) -> &[Serial] {
        let column = self.players.get(player).ok().and_then(|(_, it)| self.index.columns.get(&(it.room, category)));
        column.map_or(&[], Vec::as_slice)
    }

    fn last_serial(&self) -> Serial {
        self.last.get(&()).map_or(0, |last| last.0)
    }

    fn serial(&self, wanted: u16) -> Option<Serial> {
        let (last, round) = (self.last_serial(), Serial::from(u16::MAX));
        let serial = last.checked_sub((last + round - Serial::from(wanted)) % round)?;
        Some(serial).filter(|serial| wanted != 0 && self.posts.contains_key(serial))
    }

    /// A post of that number on the board that a player stands at.
    fn seen_by(&self, player: Entity, category: u8, post: u16) -> Option<Serial> {
        self.serial(post).filter(|serial| self.column(player, category).binary_search(serial).is_ok())
    }

    fn name(&self, account: AccountId) -> String {
        self.accounts.welcome_name(account).unwrap_or_default().to_owned()
    }

    fn is_cooling_down(&self, account: AccountId) -> bool {
        self.last_posted
            .get(&account)
            .is_some_and(|it| self.clock.seconds < it.0 + self.content.boards.cooldown_seconds)
    }

    fn pin_up(&mut self, asked: &Asked<request::Post>, censor: &Censor) -> Result<(), Refusal> {
        let unfit = || Refusal::new("bad-post", "A post needs a title and a text.");
        let (player, presence) = self.players.get(asked.player).map_err(|_| unfit())?;
        let (author, column, rules) = (player.account, (presence.room, asked.category), &self.content.boards);
        let title = censor.pass(author, &asked.title, LONGEST_TITLE)?;
        let text = censor.pass(author, &asked.text.0, rules.longest_text)?;
        if title.is_empty() || text.is_empty() || usize::from(asked.category) >= rules.categories.len() {
            return Err(unfit());
        } else if self.is_cooling_down(author) {
            return Err(Refusal::new("post-too-soon", "Let the ink dry before you post again."));
        }
        let (serial, most) = (self.last_serial() + 1, Serial::from(rules.most_posts));
        while let Some(oldest) = self.posts.keys().next().copied().filter(|oldest| oldest + most <= serial) {
            self.take_down(oldest);
        }
        let posted = self.clock.wall as i64;
        self.posts.insert(serial, Post { column, author, posted, title, text, reporters: default() });
        self.index.columns.entry(column).or_default().push(serial);
        self.last.insert((), LastSerial(serial));
        self.last_posted.insert(author, LastPosted(self.clock.seconds));
        Ok(())
    }

    fn take_down(&mut self, serial: Serial) {
        let column = self.posts.remove(&serial).and_then(|post| self.index.columns.get_mut(&post.column));
        column.into_iter().for_each(|column| column.retain(|other| *other != serial));
        self.index.reported.remove(&serial);
    }
}

fn list_categories(asked: On<Asked<request::AskCategories>>, content: Res<ActiveContent>, mut outbox: ResMut<Outbox>) {
    let names = content.boards.categories.iter().map(|category| category.name.clone());
    outbox.to(asked.player, reply::Categories { names: Counted(names.collect()) });
}

fn count_pages(asked: On<Asked<request::AskPostPages>>, boards: Boards, mut outbox: ResMut<Outbox>) {
    let pages = boards.column(asked.player, asked.category).len().div_ceil(POSTS_PER_PAGE) as u16;
    outbox.to(asked.player, reply::PostPages { pages });
}

fn list(asked: On<Asked<request::ListPosts>>, boards: Boards, mut outbox: ResMut<Outbox>) {
    let mut pages = boards.column(asked.player, asked.category).rchunks(POSTS_PER_PAGE);
    let page = usize::from(asked.page).checked_sub(1).and_then(|index| pages.nth(index)).unwrap_or_default();
    let (rows, authors) = (page.iter().rev().filter_map(|serial| Some((*serial, boards.posts.get(serial)?))))
        .map(|(serial, it)| {
            (PostRow { title: it.title.clone(), date: date(it.posted), post: number(serial) }, boards.name(it.author))
        })
        .unzip();
    outbox.to(asked.player, reply::PostAuthors { authors });
    outbox.to(asked.player, reply::PostsListed { rows: Counted(rows) });
}

fn read(asked: On<Asked<request::ReadPost>>, boards: Boards, mut outbox: ResMut<Outbox>) {
    let post = boards.seen_by(asked.player, asked.category, asked.post).and_then(|serial| boards.posts.get(&serial));
    let (title, text, author) =
        post.map(|post| (post.title.clone(), post.text.clone(), boards.name(post.author))).unwrap_or_default();
    outbox.to(asked.player, reply::PostRead { title, text: LongText(text), author });
}

fn report(asked: On<Asked<request::ReportPost>>, mut boards: Boards, mut outbox: ResMut<Outbox>) {
    outbox.to(asked.player, reply::PostReported {});
    let Ok(reporter) = boards.players.get(asked.player).map(|(player, _)| player.account) else { return };
    let Some(serial) = boards.seen_by(asked.player, asked.category, asked.post) else { return };
    if let Some(post) = boards.posts.edit(&serial).filter(|post| post.reporters.len() < MOST_REPORTERS)
        && post.reporters.insert(reporter)
        && boards.index.reported.insert(serial)
    {
        info!("{} reported post {}", boards.name(reporter), asked.post);
    }
}

fn may_post(asked: On<Asked<request::AskMayPost>>, boards: Boards, mut outbox: ResMut<Outbox>) {
    if let Ok((player, _)) = boards.players.get(asked.player) {
        outbox.to(asked.player, reply::MayPost { may: !boards.is_cooling_down(player.account) });
    }
}

fn post(asked: On<Asked<request::Post>>, mut boards: Boards, censor: Censor, mut outbox: ResMut<Outbox>) {
    boards.pin_up(&asked, &censor).unwrap_or_else(|refusal| outbox.refuse(asked.player, refusal));
    outbox.to(asked.player, reply::Posted {});
}

/// The oldest of the posts that wait for the host.
pub(in crate::server) fn reported_posts(world: &mut World) -> Vec<ReportedPost> {
    let list = |boards: Boards| {
        let posts = boards.index.reported.iter().filter_map(|serial| Some((*serial, boards.posts.get(serial)?)));
        let rows = posts.take(REPORTS_SHOWN).map(|(serial, post)| ReportedPost {
            post: number(serial),
            room: post.column.0,
            author: boards.name(post.author),
            title: post.title.clone(),
            text: post.text.clone(),
            reporters: post
                .reporters
                .iter()
                .filter_map(|id| boards.accounts.welcome_name(*id))
                .map(Into::into)
                .collect(),
        });
        rows.collect::<Vec<_>>()
    };
    world.run_system_cached(list).expect("a server has these resources")
}

/// Takes a post down, or else keeps it and forgets its reports.
pub(in crate::server) fn judge_post(world: &mut World, post: u16, is_removed: bool) -> Result<(), Refusal> {
    let judge = |In((post, is_removed)): In<(u16, bool)>, mut boards: Boards| {
        let serial = boards.serial(post)?;
        boards.posts.edit(&serial)?.reporters.clear();
        boards.index.reported.remove(&serial);
        is_removed.then(|| boards.take_down(serial));
        info!("Post {post} was {}", if is_removed { "removed" } else { "kept" });
        Some(())
    };
    let judged: Option<()> =
        world.run_system_cached_with(judge, (post, is_removed)).expect("a server has these resources");
    judged.ok_or_else(|| Refusal::new("no-such-post", format!("There is no post {post}.")).with_number("post", post))
}
