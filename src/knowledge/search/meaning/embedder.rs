//! Gives each passage its vector: from the store if it is there, and from the model if not.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::store::{Key, Store};
use super::vectors::{QuestionModel, Vectors};
use crate::knowledge::search::Settings;
use crate::knowledge::search::model::{Hub, Model};

/// Passages between two writes to the store, and between two chances to stop.
const BATCH: usize = 16;

pub struct Embedder {
    settings: Settings,
    hub: Hub,
    store: PathBuf,
    threads: usize,
    /// Locked throughout a run, so that a newer index finds what an older one stored.
    loaded: Mutex<Option<Arc<QuestionModel>>>,
}

impl Embedder {
    pub fn new(settings: Settings, data_dir: &Path, threads: usize) -> Self {
        Self {
            settings,
            hub: Hub::new(data_dir),
            store: data_dir.join("vectors.db"),
            threads,
            loaded: Mutex::default(),
        }
    }

    /// Blocks. `report` hears how many texts are done, and may stop the run, which gives `None`.
    pub fn embed(
        &self,
        texts: &[String],
        report: impl Fn(usize) -> ControlFlow<()>,
    ) -> Result<Option<Vectors>> {
        let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        let asker = match loaded.take() {
            Some(asker) => asker,
            None => Arc::new(self.load().with_context(|| {
                format!(
                    "cannot use `search.embedding_model` {}",
                    self.settings.embedding_model
                )
            })?),
        };
        let asker = loaded.insert(asker);
        let (model, pool) = (&asker.model, self.pool()?);
        Store::with(&self.store, |store| {
            let mut rows = Vec::with_capacity(texts.len() * model.dimensions());
            let mut in_use = HashSet::new();
            for (number, batch) in texts.chunks(BATCH).enumerate() {
                if report(number * BATCH).is_break() {
                    return Ok(None);
                }
                let keys: Vec<Key> = batch.iter().map(|text| model.passage_key(text)).collect();
                rows.extend(embed_batch(model, &pool, store, batch, &keys)?);
                in_use.extend(keys);
            }
            store.prune(&in_use)?;
            Ok(Some(Vectors::new(Arc::clone(asker), rows)))
        })
        .with_context(|| format!("cannot fill {}", self.store.display()))
    }

    fn load(&self) -> Result<QuestionModel> {
        let folder = self.hub.folder(&self.settings.embedding_model)?;
        QuestionModel::new(Model::load(&folder, &self.settings)?, self.pool()?)
    }

    /// Outside a pool of ours, the kernels would spread over every core.
    fn pool(&self) -> Result<ThreadPool> {
        let builder = ThreadPoolBuilder::new().num_threads(self.threads);
        Ok(builder.thread_name(|_| "embedding".to_owned()).build()?)
    }
}

/// The vectors of `texts`, one after another.
fn embed_batch(
    model: &Model,
    pool: &ThreadPool,
    store: &mut Store,
    texts: &[String],
    keys: &[Key],
) -> Result<Vec<f32>> {
    let mut vectors = Vec::new();
    for key in keys {
        vectors.push(store.get(key)?.unwrap_or_default());
    }
    let made: Vec<(Key, Vec<f32>)> = pool.install(|| {
        (&mut vectors, texts, keys)
            .into_par_iter()
            .filter(|(vector, ..)| vector.len() != model.dimensions())
            .map(|(vector, text, key)| {
                *vector = model.embed_passage(text)?;
                Ok((*key, vector.clone()))
            })
            .collect::<Result<_>>()
    })?;
    store.put(&made)?;
    Ok(vectors.concat())
}
