//! The thread that commits. Batches that queue up share one transaction, and so one wait for the disk.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::{Connection, ffi};

use super::database::Tables;
use super::orders::orders_after;
use super::write::write;
use super::{AccountId, Database, Order, Rankings, Record, StoreError, read};

/// With this many batches waiting, the server waits for the disk too.
const MAX_QUEUED: usize = 4096;
/// How often the writer looks for orders, for a backup that is due, and for files that have gone.
const CHORES: Duration = Duration::from_millis(500);
/// How long the tables may lag behind the recent figures.
const MAX_LAG: Duration = Duration::from_secs(2);

pub(crate) enum Notice {
    Ordered(i64, Order),
    /// Nothing from here on is committed or confirmed.
    Failed(StoreError),
    BackupFailed(StoreError),
}

struct Batch {
    records: Vec<Record>,
    tables: Tables,
    committed: Box<dyn FnOnce(&Connection) + Send>,
}

/// Dropping it commits what is queued, and closes the world.
pub(crate) struct Writer {
    running: Option<(mpsc::SyncSender<Batch>, thread::JoinHandle<()>)>,
    unconfirmed: Arc<AtomicUsize>,
}

impl Writer {
    pub fn start(database: Database, notify: impl Fn(Notice) + Send + Sync + 'static) -> Result<Self, StoreError> {
        let (batches, queue) = mpsc::sync_channel(MAX_QUEUED);
        let unconfirmed = Arc::new(AtomicUsize::new(0));
        let path = database.path();
        let mut writer_thread =
            WriterThread { database, unconfirmed: unconfirmed.clone(), last_order: 0, notify: Box::new(notify) };
        // Orders that were waiting are in the inbox before the server's first update.
        writer_thread.pass_on_orders()?;
        let thread = thread::Builder::new().name("writer".into()).spawn(move || writer_thread.work(&queue));
        Ok(Self { running: Some((batches, thread.map_err(StoreError::at(path))?)), unconfirmed })
    }

    /// Calls `committed` once these records and all before them are on disk, and never if they are not.
    pub fn submit(&self, records: Vec<Record>, committed: impl FnOnce() + Send + 'static) {
        self.send(Batch { records, tables: Tables::MayLag, committed: Box::new(|_| committed()) });
    }

    fn send(&self, batch: Batch) {
        self.unconfirmed.fetch_add(1, Ordering::AcqRel);
        if let Some((batches, _)) = &self.running {
            batches.send(batch).ok();
        }
    }

    /// An account's parts, its personal rows of the world and its contributions.
    pub fn holdings(&self, account: AccountId) -> Result<Vec<Record>, String> {
        self.ask(move |connection| read::holdings(connection, account))
    }

    /// The accounts whose row of that personal part is wanted, going by its JSON.
    pub fn holders(
        &self,
        part: &'static str,
        is_wanted: impl Fn(&str) -> bool + Send + 'static,
    ) -> Result<Vec<AccountId>, String> {
        self.ask(move |connection| read::holders(connection, part, is_wanted))
    }

    /// The rankings as they will be once `unsubmitted` are committed too.
    pub fn rankings(&self, unsubmitted: Vec<Record>) -> Result<Rankings, String> {
        self.ask(move |connection| {
            let undone = connection.unchecked_transaction()?;
            unsubmitted.iter().try_for_each(|record| write(&undone, record))?;
            Rankings::read(&undone)
        })
    }

    /// Waits until everything submitted is committed, and then for the answer.
    fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, String> {
        let (answer, wait) = mpsc::channel();
        let committed = Box::new(move |connection: &Connection| drop(answer.send(question(connection))));
        self.send(Batch { records: Vec::new(), tables: Tables::UpToDate, committed });
        wait.recv().map_err(|_| "the world can no longer be saved")?.map_err(|error| error.to_string())
    }

    /// Whether everything submitted has been committed and confirmed.
    pub fn is_idle(&self) -> bool {
        self.unconfirmed.load(Ordering::Acquire) == 0
    }

    /// Waits until everything submitted is confirmed, or has failed.
    pub fn flush(&self) {
        if !self.is_idle() {
            let (done, wait) = mpsc::channel::<()>();
            self.submit(Vec::new(), move || drop(done));
            wait.recv().ok();
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((batches, thread)) = self.running.take() {
            drop(batches);
            thread.join().ok();
        }
    }
}

struct WriterThread {
    database: Database,
    unconfirmed: Arc<AtomicUsize>,
    last_order: i64,
    notify: Box<dyn Fn(Notice) + Send + Sync>,
}

impl WriterThread {
    fn work(mut self, queue: &mpsc::Receiver<Batch>) {
        // Whoever waits for one of these batches wakes when it is dropped, and must by then have been told why.
        let mut batches = Vec::new();
        if let Err(error) = self.commit_all(queue, &mut batches) {
            (self.notify)(Notice::Failed(error));
        }
    }

    fn commit_all(&mut self, queue: &mpsc::Receiver<Batch>, batches: &mut Vec<Batch>) -> Result<(), StoreError> {
        let (mut last_chores, mut last_settled) = (Instant::now(), Instant::now());
        loop {
            match queue.recv_timeout(CHORES) {
                Ok(first) => {
                    batches.extend([first].into_iter().chain(queue.try_iter().take(MAX_QUEUED)));
                    let is_asked = batches.iter().any(|batch| batch.tables == Tables::UpToDate);
                    self.commit(batches, if is_asked { Tables::UpToDate } else { Tables::MayLag })?;
                    for batch in batches.drain(..) {
                        (batch.committed)(&self.database.connection);
                        self.unconfirmed.fetch_sub(1, Ordering::AcqRel);
                    }
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return self.commit(&[], Tables::UpToDate),
            }
            if last_settled.elapsed() >= MAX_LAG {
                last_settled = Instant::now();
                self.commit(&[], Tables::UpToDate)?;
            }
            if last_chores.elapsed() >= CHORES {
                last_chores = Instant::now();
                self.database.ensure_in_place()?;
                self.pass_on_orders()?;
                if let Err(error) = self.database.keep_backed_up() {
                    (self.notify)(Notice::BackupFailed(error));
                }
            }
        }
    }

    fn commit(&mut self, batches: &[Batch], tables: Tables) -> Result<(), StoreError> {
        let records = || batches.iter().flat_map(|batch| &batch.records);
        if records().next().is_none() && (tables == Tables::MayLag || self.database.is_up_to_date()) {
            return Ok(());
        }
        let mut committed = self.database.commit(records(), tables);
        if committed.as_ref().is_err_and(may_lack_room) {
            // A backup that fills the disk gives the room back as it fails.
            let _alone = self.database.exclude_backups();
            committed = self.database.commit(records(), tables);
        }
        // On Unix, a commit to a deleted file succeeds.
        self.database.ensure_in_place()?;
        committed.map_err(|error| StoreError::at(self.database.path())(error))
    }

    fn pass_on_orders(&mut self) -> Result<(), StoreError> {
        let orders = orders_after(&self.database.connection, self.last_order);
        for (id, order) in orders.map_err(StoreError::at(self.database.path()))? {
            self.last_order = id;
            (self.notify)(Notice::Ordered(id, order));
        }
        Ok(())
    }
}

/// A quota shows as a failed write. A failed sync is never tried again, since the second may succeed with data lost.
fn may_lack_room(error: &rusqlite::Error) -> bool {
    matches!(
        error.sqlite_extended_error_code(),
        Some(ffi::SQLITE_FULL | ffi::SQLITE_IOERR_WRITE | ffi::SQLITE_IOERR_SHMSIZE)
    )
}
