//! What the server does between requests.

use crate::{assistant::Assistant, store::StoreError};
use std::time::Duration;

const TIDY_EVERY: Duration = Duration::from_secs(60);
const EXPIRE_EVERY: Duration = Duration::from_secs(3_600);

/// Never returns.
pub async fn run(assistant: &Assistant) {
    let ledger = &assistant.ledger;
    tokio::join!(
        assistant.knowledge.clone().keep_fresh(),
        repeat(TIDY_EVERY, "tidy the store", || ledger
            .store
            .tidy(ledger.clock.now())),
        repeat(EXPIRE_EVERY, "expire old conversations", || ledger.expire()),
    );
}

async fn repeat<T, Done: Future<Output = Result<T, StoreError>>>(
    period: Duration,
    name: &str,
    chore: impl Fn() -> Done,
) {
    loop {
        if let Err(error) = chore().await {
            tracing::warn!("could not {name}: {error}");
        }
        tokio::time::sleep(period).await;
    }
}
