//! One version of the site, ready to be asked.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::keywords::Keywords;
use super::meaning::{Embedder, Meaning};
use super::passages::{self, Passage};
use super::ranking::{self, Ranking};
use super::scoring::Scorer;
use super::{Budget, Progress, Query, Quote, briefing, quote};
use crate::knowledge::Page;

pub struct Index {
    pages: Arc<[Page]>,
    /// In reading order, page after page.
    passages: Arc<[Passage]>,
    keywords: Keywords,
    meaning: Option<Meaning>,
    turns: Arc<Semaphore>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Keywords,
    Hybrid,
}

impl Index {
    /// What the model is given of a large site: a list of pages, then the best passages.
    pub async fn briefing(self: &Arc<Self>, query: &Query, budget: Budget) -> String {
        self.search(query, move |index, ranking| index.write(ranking, budget))
            .await
    }

    /// A few sentences that answer the question, if the site seems to have them.
    pub async fn quote(self: &Arc<Self>, query: &Query) -> Option<Quote> {
        self.search(query, Self::choose).await
    }

    /// The pages that match best, as positions in the indexed pages.
    pub async fn related(self: &Arc<Self>, query: &Query, most: usize) -> Vec<usize> {
        self.search(query, move |index, ranking| {
            quote::related_pages(&index.passages, ranking, most)
        })
        .await
    }

    pub fn mode(&self) -> Mode {
        match self.meaning.as_ref().and_then(Meaning::vectors) {
            Some(_) => Mode::Hybrid,
            None => Mode::Keywords,
        }
    }

    pub fn progress(&self) -> Progress {
        self.meaning
            .as_ref()
            .map_or(Progress::Finished, Meaning::progress)
    }

    pub(super) fn new(
        pages: Arc<[Page]>,
        embedder: Option<&Arc<Embedder>>,
        turns: Arc<Semaphore>,
    ) -> Self {
        let passages: Arc<[Passage]> = passages::split(&pages).into();
        Self {
            keywords: Keywords::new(&pages, &passages),
            meaning: embedder.map(|embedder| Meaning::start(embedder, &pages, &passages)),
            pages,
            passages,
            turns,
        }
    }

    pub(super) fn rank(&self, query: &Query) -> Ranking {
        let scorer = Scorer {
            keywords: &self.keywords,
            vectors: self.meaning.as_ref().and_then(Meaning::vectors),
        };
        ranking::rank(&self.pages, &self.passages, &scorer, query)
    }

    pub(super) fn write(&self, ranking: &Ranking, budget: Budget) -> String {
        briefing::write(&self.pages, &self.passages, ranking, budget)
    }

    pub(super) fn choose(&self, ranking: &Ranking) -> Option<Quote> {
        quote::choose(&self.pages, &self.passages, &self.keywords, ranking)
    }

    /// Ranks the passages and presents them, off the async workers.
    async fn search<T: Default + Send + 'static>(
        self: &Arc<Self>,
        query: &Query,
        present: impl FnOnce(&Self, &Ranking) -> T + Send + 'static,
    ) -> T {
        let turn = Arc::clone(&self.turns).acquire_owned().await;
        let (index, query) = (Arc::clone(self), query.clone());
        let search = tokio::task::spawn_blocking(move || {
            // Held here, because the work goes on even if the visitor leaves.
            let _turn = turn;
            present(&index, &index.rank(&query))
        });
        search.await.unwrap_or_else(|_| {
            tracing::error!("a search ended without a result");
            T::default()
        })
    }
}
