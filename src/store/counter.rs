//! Counters, which hold allowances, money and one-time proofs.

use jiff::Timestamp;

/// A change to a counter. Counters start at zero and never go below it.
#[derive(Clone, Debug)]
pub struct Increment {
    pub key: String,
    pub amount: i64,
    pub limit: i64,
    /// Lets the increment pass its limit while the counter is still zero.
    pub spare_first: bool,
    /// When the counter may be forgotten. Keys name their window, so lateness does no harm.
    pub expires: Timestamp,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Tally {
    pub granted: bool,
    /// Each counter's value beforehand.
    pub before: Vec<i64>,
}

impl Tally {
    /// The places of the increments that stood in the way; none if all were made.
    pub fn refused(&self, increments: &[Increment]) -> impl Iterator<Item = usize> {
        let fits = |at: usize| {
            self.before
                .get(at)
                .is_some_and(|&value| increments[at].fits(value))
        };
        (0..increments.len()).filter(move |&at| !self.granted && !fits(at))
    }
}

impl Increment {
    pub fn unlimited(key: String, amount: i64, expires: Timestamp) -> Self {
        Self {
            key,
            amount,
            limit: i64::MAX,
            spare_first: false,
            expires,
        }
    }

    pub fn up_to(self, limit: i64) -> Self {
        Self { limit, ..self }
    }

    /// The Redis script `increment.lua` makes the same test.
    pub fn fits(&self, value: i64) -> bool {
        value.saturating_add(self.amount) <= self.limit || (self.spare_first && value == 0)
    }
}
