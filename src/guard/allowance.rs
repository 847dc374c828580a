//! How many requests fit in a window.

use super::{Limits, Visitor, Window};
use crate::{
    clock::Clock,
    denial::Denial,
    protocol::Code,
    store::{Increment, Store, StoreError},
};

const QUESTIONS: &str = "questions";
const LOGINS_PER_MINUTE: u32 = 5;
const LOGINS_PER_HOUR: u32 = 20;
const ERRANDS_PER_MINUTE: u32 = 30;
const ERRANDS_PER_DAY: u32 = 300;

#[derive(Clone)]
pub struct Allowances {
    pub store: Store,
    pub clock: Clock,
    pub limits: Limits,
}

/// A request that is not a question. Each kind has an allowance of its own.
#[derive(Clone, Copy, Debug)]
pub enum Errand {
    Challenge,
    Session,
    Feedback,
    Erase,
    Reload,
    Login,
}

impl Allowances {
    pub async fn count_question(&self, visitor: &Visitor) -> Result<(), Denial> {
        let now = self.clock.now();
        let allowances = [
            (Window::minute(now), self.limits.visitor_per_minute),
            (Window::hour(now), self.limits.visitor_per_hour),
            (Window::day(now), self.limits.visitor_per_day),
        ];
        self.count_for(visitor, QUESTIONS, &allowances).await
    }

    pub async fn count_globally(&self) -> Result<(), Denial> {
        let day = Window::day(self.clock.now());
        let one = day
            .add_to_total(QUESTIONS, 1)
            .up_to(self.limits.global_per_day.into());
        self.count(
            &[one],
            &[day],
            Denial::new(Code::GlobalLimit, "global_allowance"),
        )
        .await
    }

    pub async fn count_errand(&self, errand: Errand, visitor: &Visitor) -> Result<(), Denial> {
        let now = self.clock.now();
        let allowances = match errand {
            Errand::Login => [
                (Window::minute(now), LOGINS_PER_MINUTE),
                (Window::hour(now), LOGINS_PER_HOUR),
            ],
            // An owner who lets one address ask a lot, such as a school's, lets it do these too.
            _ => [
                (
                    Window::minute(now),
                    ERRANDS_PER_MINUTE.max(self.limits.visitor_per_minute),
                ),
                (
                    Window::day(now),
                    ERRANDS_PER_DAY.max(self.limits.visitor_per_day),
                ),
            ],
        };
        self.count_for(visitor, errand.name(), &allowances).await
    }

    /// How many questions the whole site took on each day.
    pub async fn questions_on(&self, days: &[Window]) -> Result<Vec<i64>, StoreError> {
        self.store
            .counters(days.iter().map(|day| day.key(QUESTIONS)).collect())
            .await
    }

    async fn count_for(
        &self,
        visitor: &Visitor,
        name: &str,
        allowances: &[(Window, u32)],
    ) -> Result<(), Denial> {
        let (mut increments, mut windows) = (Vec::new(), Vec::new());
        for share in &visitor.shares {
            let name = format!("{name}:{}", share.digest);
            for &(window, limit) in allowances {
                increments.push(
                    window
                        .add(&name, 1)
                        .up_to(i64::from(limit) * share.visitors),
                );
                windows.push(window);
            }
        }
        let denial = Denial::new(Code::VisitorLimit, "visitor_allowance");
        self.count(&increments, &windows, denial).await
    }

    async fn count(
        &self,
        increments: &[Increment],
        windows: &[Window],
        denial: Denial,
    ) -> Result<(), Denial> {
        let now = self.clock.now();
        let tally = self.store.increment(increments, now).await?;
        match tally.refused(increments).map(|at| windows[at].end).max() {
            Some(end) => Err(denial.until(end, now)),
            None => Ok(()),
        }
    }
}

impl Errand {
    fn name(self) -> &'static str {
        match self {
            Self::Challenge => "challenges",
            Self::Session => "sessions",
            Self::Feedback => "thumbs",
            Self::Erase => "erasures",
            Self::Reload => "reloads",
            Self::Login => "logins",
        }
    }
}
