//! Hard money ceilings. A call's worst case counts as spent before the call is made, and settling
//! gives back what was not used. So whatever goes wrong in between errs on the owner's side.

use super::{Limits, Visitor, Window};
use crate::{
    clock::Clock,
    denial::Denial,
    money::Money,
    protocol::Code,
    store::{Increment, Store, StoreError},
};
use jiff::{SignedDuration, Timestamp};
use std::{io, mem};
use tokio_util::task::TaskTracker;

const SPEND: &str = "spend";
/// No call outlasts this, counted from just before its reservation.
const LONGEST_CALL: SignedDuration = SignedDuration::from_secs(60);
const BUSY_SECONDS: u32 = 3;

#[derive(Clone)]
pub struct Purse {
    pub store: Store,
    pub clock: Clock,
    pub limits: Limits,
    pub tasks: TaskTracker,
}

/// Money set aside for one call. Dropped unsettled, it is given back, since no call was made.
pub struct Reservation {
    purse: Purse,
    ceilings: Vec<Ceiling>,
    /// Counts what is reserved and not yet settled, to tell a busy site from a spent one.
    held: Vec<Increment>,
}

struct Ceiling {
    spend: Increment,
    window: Window,
    /// Whose spend it is: the site's, or a share of a visitor's.
    name: String,
}

impl Purse {
    /// The owner's own commands have no visitor.
    pub async fn reserve(
        &self,
        worst_case: Money,
        visitor: Option<&Visitor>,
    ) -> Result<Reservation, Denial> {
        let now = self.clock.now();
        let ceilings = self.ceilings(worst_case, visitor, now);
        // In a task, so that a visitor who leaves at this moment strands no reservation.
        let reserving = self.tasks.spawn(self.clone().take(ceilings, now));
        reserving
            .await
            .map_err(|error| StoreError::from(io::Error::other(error)))?
    }

    /// The site's spend in each window, open reservations included.
    pub async fn spent_in(&self, windows: &[Window]) -> Result<Vec<Money>, StoreError> {
        let keys = windows.iter().map(|window| window.key(SPEND)).collect();
        Ok(self
            .store
            .counters(keys)
            .await?
            .into_iter()
            .map(Money)
            .collect())
    }

    fn ceilings(
        &self,
        worst_case: Money,
        visitor: Option<&Visitor>,
        now: Timestamp,
    ) -> Vec<Ceiling> {
        let mut ceilings = Vec::<Ceiling>::new();
        // The provider may bill a call that spans midnight to either day, so both must have room.
        for time in [now, now + LONGEST_CALL] {
            let site = [
                (Window::day(time), self.limits.daily_usd),
                (Window::month(time), self.limits.monthly()),
            ];
            for (window, limit) in site {
                if ceilings.iter().all(|ceiling| ceiling.window != window) {
                    let spend = window.add_to_total(SPEND, worst_case.0).up_to(limit.0);
                    ceilings.push(Ceiling {
                        spend,
                        window,
                        name: SPEND.into(),
                    });
                }
            }
        }
        for share in visitor.iter().flat_map(|visitor| &visitor.shares) {
            let (window, name) = (Window::day(now), format!("{SPEND}:{}", share.digest));
            let limit = self.limits.visitor_daily().0 * share.visitors;
            let mut spend = window.add(&name, worst_case.0).up_to(limit);
            spend.spare_first = true;
            ceilings.push(Ceiling {
                spend,
                window,
                name,
            });
        }
        ceilings
    }

    async fn take(self, ceilings: Vec<Ceiling>, now: Timestamp) -> Result<Reservation, Denial> {
        let mut held: Vec<_> = ceilings.iter().map(|ceiling| ceiling.held(now)).collect();
        held.dedup_by(|next, previous| next.key == previous.key);
        let spends = ceilings.iter().map(|ceiling| &ceiling.spend);
        // Adding nothing reads the earlier minute in the same atomic step.
        let earlier = held_earlier(&ceilings, now);
        let increments: Vec<_> = spends.chain(&held).cloned().chain(earlier).collect();
        let tally = self.store.increment(&increments, now).await?;
        if tally.granted {
            return Ok(Reservation {
                purse: self,
                ceilings,
                held,
            });
        }
        let spent = tally.refused(&increments).filter_map(|at| {
            let ceiling = ceilings.get(at)?;
            let keys = [now, now - LONGEST_CALL].map(|time| ceiling.held(time).key);
            let values = increments.iter().zip(&tally.before);
            let open: i64 = values
                .filter(|(it, _)| keys.contains(&it.key))
                .map(|(_, value)| value)
                .sum();
            (!ceiling.spend.fits((tally.before[at] - open).max(0))).then_some(ceiling)
        });
        Err(
            match spent.max_by_key(|ceiling| (ceiling.window.end, ceiling.name == SPEND)) {
                None => Denial::new(Code::Busy, "reservations").for_seconds(BUSY_SECONDS),
                Some(ceiling) if ceiling.name == SPEND => {
                    Denial::new(Code::SpendLimit, "spend_ceiling").until(ceiling.window.end, now)
                }
                Some(share) => {
                    Denial::new(Code::VisitorLimit, "visitor_share").until(share.window.end, now)
                }
            },
        )
    }
}

fn held_earlier(ceilings: &[Ceiling], now: Timestamp) -> Vec<Increment> {
    let read = |ceiling: &Ceiling| Increment {
        amount: 0,
        ..ceiling.held(now - LONGEST_CALL)
    };
    let mut reads: Vec<_> = ceilings.iter().map(read).collect();
    reads.dedup_by(|next, previous| next.key == previous.key);
    reads
}

impl Ceiling {
    /// By the minute, so that what a crash leaves behind soon stops counting as open.
    fn held(&self, time: Timestamp) -> Increment {
        Window::minute(time).add(&format!("held:{}", self.name), self.spend.amount)
    }
}

impl Reservation {
    /// If the store fails here, the whole reservation stays spent.
    pub async fn settle(mut self, cost: Money) -> Result<(), StoreError> {
        let now = self.purse.clock.now();
        let changes = self.changes(cost, now);
        self.purse.store.increment(&changes, now).await.map(drop)
    }

    fn changes(&mut self, cost: Money, now: Timestamp) -> Vec<Increment> {
        let settle = |reserved: Increment, used: i64| {
            Increment::unlimited(reserved.key, used - reserved.amount, reserved.expires)
        };
        let spends = mem::take(&mut self.ceilings).into_iter().map(|ceiling| {
            let reached = ceiling.window.start <= now || ceiling.name != SPEND;
            settle(ceiling.spend, if reached { cost.0 } else { 0 })
        });
        let held = mem::take(&mut self.held).into_iter();
        spends.chain(held.map(|held| settle(held, 0))).collect()
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        let now = self.purse.clock.now();
        let changes = self.changes(Money::ZERO, now);
        if !changes.is_empty() {
            let store = self.purse.store.clone();
            self.purse
                .tasks
                .spawn(async move { store.increment(&changes, now).await });
        }
    }
}
