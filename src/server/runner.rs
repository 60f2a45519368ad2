//! Opens a world, runs it until told to stop, and closes it.

use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::adventure::inspection::{self, Inspection};
use super::engine::clock_watch::Reading;
use super::engine::mods::Published;
use super::engine::{self, Stop, inbox::Arrivals, outbox::Outbox, persist::Restored, persist::Saves};
use super::{ActiveContent, Policy, check_save};
use crate::content::{Content, InPlay, Problems, Sources, Watcher};
use crate::net::{Arrival, Inbox, InboxHandle, Limits, ListenError, Listener};
use crate::rules::clock::TICK;
use crate::rules::refusal::Refusal;
use crate::store::{Database, Notice, Order, Record, StoreError, WorldFolder, Writer};

/// Arrivals handled in one update, so that a flood cannot put off the tick or a commit.
const ARRIVALS_PER_UPDATE: usize = 1024;
/// The same without a crowd, when an update is cheap: the writer starts on these while the game goes on to the next.
const ARRIVALS_PER_QUICK_UPDATE: usize = 24;
/// With nobody connected there is nothing to simulate, and any arrival wakes the server.
const DOZE: Duration = Duration::from_secs(5);
/// Every update looks over every player, so a crowded server lets requests gather: this long per unit of crowding.
const GATHER: Duration = Duration::from_micros(5);
const LONGEST_GATHER: Duration = Duration::from_millis(25);

#[derive(Debug, thiserror::Error)]
pub(crate) enum ServerError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Listen(#[from] ListenError),
    #[error("the mods do not fit this world:\n{0}")]
    Mods(#[from] Problems),
}

impl ServerError {
    /// The error in a form that the game's window can translate.
    pub fn refusal(&self) -> Refusal {
        match self {
            Self::Store(error) => error.refusal(),
            Self::Listen(error) => error.refusal(),
            Self::Mods(problems) => Refusal::new("mods-do-not-fit", self)
                .with_text("problem", problems.iter().next().map_or("", |problem| problem.message())),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Setup {
    pub content: Arc<Content>,
    /// None keeps the world in memory.
    pub folder: Option<WorldFolder>,
    pub policy: Policy,
}

pub(crate) struct Server {
    app: App,
    inbox: Inbox,
    listener: Option<Listener>,
    watcher: Option<Watcher>,
}

impl Server {
    /// The folder of the world called `name`, which need not exist yet.
    pub fn folder(saves: &Path, name: &str) -> Result<WorldFolder, StoreError> {
        WorldFolder::new(saves, name, check_save)
    }

    /// Opens a world on the system's clock.
    pub fn open(setup: Setup) -> Result<Self, ServerError> {
        Self::open_at(setup, Reading::now())
    }

    pub fn open_at(setup: Setup, now: impl Into<Reading>) -> Result<Self, ServerError> {
        let opened =
            setup.folder.as_ref().map_or_else(|| Ok((Database::in_memory(), Vec::new())), WorldFolder::open)?;
        Self::start(setup, opened, now)
    }

    pub fn start(setup: Setup, opened: (Database, Vec<Record>), now: impl Into<Reading>) -> Result<Self, ServerError> {
        let (now, content) = (now.into(), setup.content.clone());
        let mut server = Self::restore(setup, opened, now)?;
        engine::mods::announce(server.app.world_mut(), content)?;
        server.step(now);
        Ok(server)
    }

    /// Opens a stopped world just to carry out its waiting orders. No time passes and no content is laid over it, since
    /// it may be played with mods that `content` lacks.
    pub fn carry_out_orders(folder: &WorldFolder, content: Arc<Content>) -> Result<(), ServerError> {
        let setup = Setup { content, folder: Some(folder.clone()), policy: Policy::default() };
        let mut server = Self::restore(setup, folder.open()?, Reading::now())?;
        engine::run_errands(server.app.world_mut(), &server.inbox);
        server.close()
    }

    fn restore(setup: Setup, (database, records): (Database, Vec<Record>), now: Reading) -> Result<Self, ServerError> {
        let (inbox, handle) = Inbox::new();
        let mut app = App::empty();
        app.insert_resource(Published(InPlay::new(setup.content.clone())))
            .insert_resource(ActiveContent(setup.content))
            .insert_resource(setup.policy)
            .insert_resource(engine::used_mods::Home(setup.folder))
            .insert_resource(now)
            .insert_resource(database.rankings()?)
            .insert_resource(handle.clone())
            .add_plugins(super::plugin);
        let writer = Writer::start(database, move |notice| handle.run(|world| heed(notice, world)))?;
        let world = app.insert_resource(Saves::new(writer)).world_mut();
        world.trigger(Restored(records));
        world.flush();
        Ok(Self { app, inbox, listener: None, watcher: None })
    }

    pub fn handle(&self) -> InboxHandle {
        self.app.world().resource::<InboxHandle>().clone()
    }

    /// The content as this world has numbered it. It follows reloads.
    pub fn content(&self) -> InPlay {
        self.app.world().resource::<Published>().0.clone()
    }

    pub fn listen(&mut self, address: &str) -> Result<SocketAddr, ServerError> {
        let policy = self.app.world().resource::<Policy>();
        let limits = Limits { on_rates: policy.rate_limits, connections: policy.max_connections };
        Ok(self.listener.insert(Listener::bind(address, self.handle(), limits)?).address())
    }

    /// Reloads the content whenever its files change.
    pub fn watch(&mut self, sources: Sources) {
        let (handle, digest) = (self.handle(), self.app.world().resource::<ActiveContent>().digest());
        let watcher =
            Watcher::start(sources, digest, move |loaded| handle.run(|world| _ = engine::mods::reload(world, loaded)));
        self.watcher = watcher.inspect_err(|error| warn!("{error}")).ok();
    }

    /// Takes up an edit, as if [`Self::watch`] had noticed it. Players hear of it with the next update.
    pub fn reload(&mut self, loaded: Result<Arc<Content>, Arc<Problems>>) -> Result<(), Arc<Problems>> {
        engine::mods::reload(self.app.world_mut(), loaded)
    }

    pub fn inspect(&self) -> Inspection<'_> {
        Inspection(self.app.world())
    }

    /// From now on, keeps each deed for [`Inspection::deeds`].
    pub fn log_deeds(&mut self) {
        inspection::log_deeds(self.app.world_mut());
    }

    /// Carries out `order` in its turn. This is the way for a world in memory, which has no folder to place it in.
    pub fn order(&self, order: Order) {
        self.handle().run(|world| drop(super::hosting::orders::apply(world, order)));
    }

    /// One update at that time. When it returns, all that it did is committed and sent.
    pub fn step(&mut self, now: impl Into<Reading>) {
        gather(&mut self.app, self.inbox.wait(Duration::ZERO).take(ARRIVALS_PER_UPDATE));
        self.update(now.into());
        self.app.world().resource::<Saves>().flush();
    }

    /// Serves in real time until [`Self::stop`], or until a commit fails.
    pub fn run(mut self) -> Result<(), ServerError> {
        let mut pace = Pace::default();
        while !self.app.world().contains_resource::<Stop>() {
            self.wait_for_work();
            let began = Instant::now();
            self.update(Reading::now());
            pace.note(began.elapsed(), engine::clock::ticks(self.app.world()));
        }
        pace.report();
        self.close()
    }

    /// Asks the server behind `handle` to stop.
    pub fn stop(handle: &InboxHandle) {
        handle.run(|world| {
            world.init_resource::<Stop>();
        });
    }

    /// Tells the players, saves, and releases the world.
    pub fn close(mut self) -> Result<(), ServerError> {
        let closed = engine::shut_down(self.app.world_mut(), &self.inbox);
        drop(self.listener.take());
        Ok(closed?)
    }

    fn outbox(&self) -> &Outbox {
        self.app.world().resource()
    }

    /// For a few players this thread works the sockets itself, which is quicker than being woken by another.
    fn wait_for_work(&mut self) {
        let crowding = self.outbox().crowding();
        thread::sleep(LONGEST_GATHER.min(GATHER * crowding));
        let patience = engine::clock::until_work(self.app.world(), Reading::now());
        let patience = patience.filter(|_| !self.outbox().is_empty()).unwrap_or(DOZE);
        let most = if crowding > 0 { ARRIVALS_PER_UPDATE } else { ARRIVALS_PER_QUICK_UPDATE };
        let are_sockets_apart = crowding > 0 && self.listener.as_mut().is_some_and(|it| it.work_apart().is_ok());
        match self.listener.as_mut().filter(|_| !are_sockets_apart) {
            Some(listener) => gather(&mut self.app, self.inbox.wait_at(listener, patience).take(most)),
            None => gather(&mut self.app, self.inbox.wait(patience).take(most)),
        }
    }

    fn update(&mut self, now: Reading) {
        let world = self.app.world_mut();
        *world.resource_mut::<Reading>() = now;
        world.run_schedule(Update);
        world.clear_trackers();
    }
}

fn gather(app: &mut App, arrivals: impl Iterator<Item = Arrival>) {
    app.world_mut().resource_mut::<Arrivals>().0.extend(arrivals);
}

fn heed(notice: Notice, world: &mut World) {
    match notice {
        Notice::Ordered(id, order) => super::hosting::orders::carry_out(world, id, order),
        Notice::Failed(error) => world.insert_resource(Stop { failure: Some(error) }),
        Notice::BackupFailed(error) => warn!("No backup was made. {error}"),
    }
}

/// How much work each recent tick took, the requests handled during it included.
#[derive(Default)]
struct Pace {
    tick: u64,
    current: Duration,
    recent: std::collections::VecDeque<Duration>,
}

impl Pace {
    const REMEMBERED: usize = (30.0 / TICK) as usize;

    fn note(&mut self, work: Duration, tick: u64) {
        self.current += work;
        if std::mem::replace(&mut self.tick, tick) != tick {
            self.recent.push_front(std::mem::take(&mut self.current));
            self.recent.truncate(Self::REMEMBERED);
        }
    }

    fn report(mut self) {
        let ticks = self.recent.make_contiguous();
        ticks.sort();
        let millis = |percent: usize| ticks.get(ticks.len() * percent / 100).map(|work| work.as_secs_f64() * 1e3);
        if let (Some(median), Some(slow)) = (millis(50), millis(99)) {
            info!("Work per tick over the last {} ticks: median {median:.2} ms, p99 {slow:.2} ms", ticks.len());
        }
    }
}
