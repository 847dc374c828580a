//! The time, passed in so that tests can cross an hour, a day or a month without waiting.

use jiff::{SignedDuration, Timestamp};
use std::sync::{
    Arc,
    atomic::{AtomicI64, Ordering},
};

#[derive(Clone, Debug, Default)]
pub struct Clock {
    ahead_ms: Arc<AtomicI64>,
}

impl Clock {
    pub fn now(&self) -> Timestamp {
        Timestamp::now() + SignedDuration::from_millis(self.ahead_ms.load(Ordering::Relaxed))
    }

    /// Moves this clock and its clones, which run on from there.
    pub fn set(&self, time: Timestamp) {
        let ahead = time.as_millisecond() - Timestamp::now().as_millisecond();
        self.ahead_ms.store(ahead + 1, Ordering::Relaxed);
    }
}
