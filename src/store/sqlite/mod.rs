//! The default store: one file, with a thread for writing and a thread for long reads.

mod blocks;
mod counters;
mod rows;

use super::{FORMAT, Result, StoreError};
use jiff::Timestamp;
use rusqlite::{Connection, Transaction, TransactionBehavior};
use std::{
    fs::OpenOptions, io, os::unix::fs::OpenOptionsExt, path::Path, sync::mpsc, thread,
    time::Duration,
};
use tokio::sync::oneshot;

pub const DATABASE_FILE: &str = "docent.db";
/// How long to wait for another process's write: just under the five seconds of a store call.
const LOCK_WAIT: Duration = Duration::from_secs(4);
/// How long emptying the log may keep visitors waiting on a long reader, such as a backup.
const CHECKPOINT_WAIT: Duration = Duration::from_millis(250);

#[derive(Clone)]
pub struct Sqlite {
    writer: Worker,
    /// Serves the dashboard and the commands, so that they never hold up a visitor.
    reader: Worker,
}

impl Sqlite {
    pub fn open(path: &Path) -> Result<Self> {
        create_private(path)?;
        let mut writer = connect(path)?;
        migrate(&mut writer)?;
        Ok(Self {
            writer: Worker::start(writer)?,
            reader: Worker::start(connect(path)?)?,
        })
    }

    /// Writes a consistent copy to an empty file, while others go on writing.
    pub async fn copy_to(&self, path: &Path) -> Result<()> {
        let path = path.to_string_lossy().into_owned();
        let copy = |db: &mut Connection| db.execute("VACUUM INTO ?", [path]).map(drop);
        self.reader.run(copy).await
    }

    pub(super) async fn tidy(&self, now: Timestamp) -> Result<()> {
        let tidy = move |db: &mut Connection| {
            let expired = "DELETE FROM counters WHERE expires_ms <= ?";
            db.execute(expired, [now.as_millisecond()])?;
            // The log holds earlier versions of pages, erased text among them.
            db.busy_timeout(CHECKPOINT_WAIT)?;
            let emptied = db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()));
            db.busy_timeout(LOCK_WAIT).and(emptied)
        };
        self.writer.run(tidy).await
    }

    async fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Transaction) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let atomically = |db: &mut Connection| {
            let transaction = db.transaction()?;
            let result = change(&transaction)?;
            transaction.commit().map(|()| result)
        };
        self.writer.run(atomically).await
    }
}

/// SQLite gives its log the permissions of the database.
fn create_private(path: &Path) -> io::Result<()> {
    let mut options = OpenOptions::new();
    match options.write(true).create_new(true).mode(0o600).open(path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let mut db = Connection::open(path)?;
    db.busy_timeout(LOCK_WAIT)?;
    db.set_transaction_behavior(TransactionBehavior::Immediate);
    db.set_prepared_statement_cache_capacity(32);
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;",
    )?;
    Ok(db)
}

fn migrate(db: &mut Connection) -> Result<()> {
    let transaction = db.transaction()?;
    match transaction.pragma_query_value(None, "user_version", |row| row.get(0))? {
        0 => {
            transaction.execute_batch(include_str!("schema.sql"))?;
            transaction.pragma_update(None, "user_version", FORMAT)?;
        }
        FORMAT => {}
        newer => return Err(StoreError::Format(newer)),
    }
    Ok(transaction.commit()?)
}

type Job = Box<dyn FnOnce(&mut Connection) + Send>;

/// A connection on a thread of its own, which ends with the last clone.
#[derive(Clone)]
struct Worker(mpsc::Sender<Job>);

impl Worker {
    fn start(mut db: Connection) -> io::Result<Self> {
        let (sender, jobs) = mpsc::channel::<Job>();
        let work = move || jobs.into_iter().for_each(|job| job(&mut db));
        thread::Builder::new().name("sqlite".into()).spawn(work)?;
        Ok(Self(sender))
    }

    async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let (sender, result) = oneshot::channel();
        // Work that nobody waits for any more is skipped, so that a stall leaves no backlog.
        let job = move |db: &mut Connection| {
            if !sender.is_closed() {
                drop(sender.send(job(db)));
            }
        };
        drop(self.0.send(Box::new(job)));
        Ok(result.await.map_err(io::Error::other)??)
    }
}
