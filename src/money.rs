//! Integer money, and the tokens that cost it.

use serde::{Deserialize, Deserializer, de::Error};
use std::{fmt, iter::Sum, ops::Add};

const NANOS_PER_USD: f64 = 1e9;
/// Leaves room for a month of such days in an `i64`.
const MAX_USD: f64 = 1e8;

/// Billionths of a US dollar. Settings give it in dollars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Money(pub i64);

/// Each token is counted once, under the kind that it is priced as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub input: u32,
    pub output: u32,
    pub cache_read: u32,
    pub cache_write: u32,
}

impl Usage {
    pub fn prompt(&self) -> u32 {
        self.input
            .saturating_add(self.cache_read)
            .saturating_add(self.cache_write)
    }
}

impl Add for Usage {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            input: self.input.saturating_add(other.input),
            output: self.output.saturating_add(other.output),
            cache_read: self.cache_read.saturating_add(other.cache_read),
            cache_write: self.cache_write.saturating_add(other.cache_write),
        }
    }
}

impl Money {
    pub const ZERO: Self = Self(0);

    /// For display alone; no decision rests on a float.
    pub fn usd(self) -> f64 {
        self.0 as f64 / NANOS_PER_USD
    }
}

impl Add for Money {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Money {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let places = match self.0 {
            1..100_000 => 6,
            100_000..100_000_000 => 4,
            _ => 2,
        };
        write!(formatter, "${:.places$}", self.usd())
    }
}

impl<'de> Deserialize<'de> for Money {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let usd = f64::deserialize(deserializer)?;
        if !(0.0..=MAX_USD).contains(&usd) {
            return Err(D::Error::custom("expected dollars, from 0 to 100000000"));
        }
        Ok(Self((usd * NANOS_PER_USD).round() as i64))
    }
}
