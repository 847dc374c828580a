//! Embeds an index's passages in the background, while keywords serve.

mod embedder;
mod store;
mod vectors;

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};
use std::thread;
use std::time::Duration;

pub use embedder::Embedder;
pub use vectors::Vectors;

use super::passages::Passage;
use crate::knowledge::Page;

const FIRST_RETRY: Duration = Duration::from_secs(5);
const LONGEST_RETRY: Duration = Duration::from_secs(15 * 60);
/// With less prose than this, a passage's code has to say what it is about.
const MIN_EMBEDDED_CHARS: usize = 200;

/// Dropping it stops the work.
pub struct Meaning(Arc<State>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Counted in passages. `done` stays at zero while the model downloads.
    Working {
        done: usize,
        total: usize,
    },
    Finished,
    /// Why keywords serve alone for now. The work is tried again later.
    Failed(String),
}

struct State {
    progress: Mutex<Progress>,
    vectors: OnceLock<Vectors>,
}

impl Meaning {
    pub fn start(embedder: &Arc<Embedder>, pages: &Arc<[Page]>, passages: &Arc<[Passage]>) -> Self {
        let total = passages.len();
        let state = Arc::new(State {
            progress: Mutex::new(Progress::Working { done: 0, total }),
            vectors: OnceLock::new(),
        });
        let (embedder, weak) = (Arc::clone(embedder), Arc::downgrade(&state));
        let (pages, passages) = (Arc::downgrade(pages), Arc::downgrade(passages));
        let texts = move || Some(texts(&pages.upgrade()?, &passages.upgrade()?));
        let work = move || embed_until_done(&embedder, texts, &weak);
        if let Err(error) = thread::Builder::new().name("embedding".into()).spawn(work) {
            state.set(Progress::Failed(format!("cannot start a thread: {error}")));
        }
        Self(state)
    }

    pub fn vectors(&self) -> Option<&Vectors> {
        self.0.vectors.get()
    }

    pub fn progress(&self) -> Progress {
        self.0
            .progress
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }
}

impl State {
    fn set(&self, progress: Progress) {
        *self.progress.lock().unwrap_or_else(PoisonError::into_inner) = progress;
    }
}

/// Holds the index only weakly, and ends when it is gone.
fn embed_until_done(
    embedder: &Embedder,
    texts: impl Fn() -> Option<Vec<String>>,
    state: &Weak<State>,
) {
    let report = |progress| match state.upgrade() {
        Some(state) => {
            state.set(progress);
            ControlFlow::Continue(())
        }
        None => ControlFlow::Break(()),
    };
    let mut pause = FIRST_RETRY;
    while let Some(texts) = texts() {
        let total = texts.len();
        match embedder.embed(&texts, |done| report(Progress::Working { done, total })) {
            Ok(vectors) => {
                if let Some((vectors, state)) = vectors.zip(state.upgrade()) {
                    state.vectors.get_or_init(|| vectors);
                    state.set(Progress::Finished);
                }
                return;
            }
            Err(error) => {
                tracing::warn!("searching by keywords alone for now: {error:#}");
                if report(Progress::Failed(format!("{error:#}"))).is_break() {
                    return;
                }
            }
        }
        drop(texts);
        thread::sleep(pause);
        pause = LONGEST_RETRY.min(pause * 3);
    }
}

/// What the model reads of each passage: where it stands, then what it says.
fn texts(pages: &[Page], passages: &[Passage]) -> Vec<String> {
    let text = |passage: &Passage| {
        let page = &pages[passage.page];
        let prose = passage.prose(page);
        let room = MIN_EMBEDDED_CHARS.saturating_sub(prose.chars().count());
        let code: String = passage.code(page).flat_map(str::chars).take(room).collect();
        format!("{}: {}\n{prose}\n{code}", page.title, passage.section)
    };
    passages.iter().map(text).collect()
}
