//! Forgetting: on request, which leaves markers, and by age, which leaves nothing.

use super::Ledger;
use crate::{
    secret::is_random_id,
    store::{Found, Increment, StoreError, place_of, position_at},
};
use futures::TryStreamExt;
use jiff::{SignedDuration, Timestamp};
use std::{collections::BTreeSet, pin::pin};

/// Longer than any turn takes from its admission to its block.
const TURN_IN_FLIGHT: SignedDuration = SignedDuration::from_mins(5);

impl Ledger {
    /// Returns how many turns were erased.
    pub async fn erase(&self, conversations: &[String]) -> Result<usize, StoreError> {
        let now = self.clock.now();
        let ids: BTreeSet<_> = conversations.iter().filter(|id| is_random_id(id)).collect();
        let tombstone =
            |id: &&String| Increment::unlimited(tombstone_key(id), 1, now + TURN_IN_FLIGHT);
        self.store
            .increment(&ids.iter().map(tombstone).collect::<Vec<_>>(), now)
            .await?;
        let mut erased = 0;
        for id in ids {
            erased += self
                .replace_with_markers(self.store.conversation(id).await?)
                .await?;
        }
        self.clear_files(erased).await
    }

    pub async fn erase_before(
        &self,
        time: Timestamp,
        progress: impl Fn(usize),
    ) -> Result<usize, StoreError> {
        let mut batches = pin!(self.scan(i64::MIN..position_at(time)));
        let mut erased = 0;
        while let Some(batch) = batches.try_next().await? {
            progress(batch.len());
            erased += self.replace_with_markers(batch).await?;
        }
        self.clear_files(erased).await
    }

    /// Removes each conversation whose last turn is past the retention period.
    pub async fn expire(&self) -> Result<usize, StoreError> {
        let cutoff = position_at(self.oldest_kept() - TURN_IN_FLIGHT);
        let mut batches = pin!(self.scan(i64::MIN..cutoff));
        let mut expired = 0;
        while let Some(batch) = batches.try_next().await? {
            let ids: BTreeSet<_> = batch
                .iter()
                .map(|found| place_of(found).1.conversation)
                .collect();
            for id in ids {
                let places: Vec<_> = self
                    .store
                    .conversation(&id)
                    .await?
                    .iter()
                    .map(place_of)
                    .collect();
                if places.iter().all(|(position, _)| *position < cutoff) {
                    expired += places.len();
                    self.store
                        .erase(Vec::new(), places.into_iter().map(|(_, id)| id).collect())
                        .await?;
                }
            }
        }
        self.clear_files(expired).await
    }

    /// A turn that was still being answered when its conversation was erased goes the same way.
    pub(super) async fn erase_if_too_late(&self, conversation: &str) -> Result<(), StoreError> {
        if self
            .store
            .counters(vec![tombstone_key(conversation)])
            .await?
            != [0]
        {
            self.erase(&[conversation.into()]).await?;
        }
        Ok(())
    }

    async fn replace_with_markers(&self, turns: Vec<Found>) -> Result<usize, StoreError> {
        let now = self.clock.now();
        let (mut markers, mut unreadable) = (Vec::new(), Vec::new());
        for found in turns {
            match found {
                Ok(entry) if entry.block.is_bare_marker() => {}
                Ok(entry) => markers.push(self.sealer.marker(&entry.block, now)),
                Err(place) => unreadable.push(place.id),
            }
        }
        let count = markers.len() + unreadable.len();
        self.store.erase(markers, unreadable).await?;
        Ok(count)
    }

    async fn clear_files(&self, forgotten: usize) -> Result<usize, StoreError> {
        if forgotten > 0 {
            self.store.tidy(self.clock.now()).await?;
        }
        Ok(forgotten)
    }
}

fn tombstone_key(conversation: &str) -> String {
    format!("erased:{conversation}")
}
