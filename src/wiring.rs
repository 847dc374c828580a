//! Builds the parts from the settings, for the server and the commands alike.

use crate::{
    assistant::{Assistant, Prompter, whole_limit},
    clock::Clock,
    config::Config,
    guard::{Allowances, Guard, Moderator, Purse, Verifier},
    knowledge::{Knowledge, Setup},
    ledger::{Ledger, Sealer},
    model::Model,
    secret::{Secret, create_private_folder, read_or_generate},
    store::{DATABASE_FILE, Redis, Sqlite, Store},
};
use anyhow::{Context, Result};
use secrecy::{ExposeSecret, SecretString};
use std::{path::PathBuf, sync::Arc};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

/// Below this many bytes, keywords find a quote well enough to spare the model's download.
const QUOTE_BY_MEANING_FROM: usize = 20_000;

pub async fn assistant(config: &Config, clock: Clock) -> Result<Arc<Assistant>> {
    let model = Model::new(&config.model)?;
    let moderator = Moderator::new(&config.moderation)?;
    let ledger = ledger(config, clock.clone())?;
    let (store, limits, tasks) = (ledger.store.clone(), config.limits, TaskTracker::new());
    let guard = Guard {
        verifier: Verifier::new(
            &config.verification,
            config.server.public_url.as_ref(),
            ledger.sealer.secret.clone(),
            store.clone(),
            clock.clone(),
        )?,
        allowances: Allowances {
            store: store.clone(),
            clock: clock.clone(),
            limits,
        },
        purse: Purse {
            store,
            clock,
            limits,
            tasks: tasks.clone(),
        },
        moderator,
    };
    Ok(Arc::new(Assistant {
        knowledge: Knowledge::open(knowledge_setup(config, model.as_ref())?).await?,
        prompter: Prompter::new(&config.site, config.knowledge.whole_below),
        stopping: CancellationToken::new(),
        guard,
        ledger,
        model,
        tasks,
    }))
}

pub fn ledger(config: &Config, clock: Clock) -> Result<Ledger> {
    let store = match &config.server.redis_url {
        Some(url) => {
            Store::Redis(Redis::new(url.expose_secret()).context("server.redis_url is not valid")?)
        }
        None => {
            let path = data_dir(config)?.join(DATABASE_FILE);
            Store::Sqlite(
                Sqlite::open(&path).with_context(|| format!("cannot open {}", path.display()))?,
            )
        }
    };
    let sealer = Sealer::new(Secret::new(&secret(config)?));
    Ok(Ledger {
        store,
        clock,
        sealer,
        settings: config.records,
    })
}

pub fn secret(config: &Config) -> Result<SecretString> {
    if let Some(secret) = &config.server.secret {
        return Ok(secret.clone());
    }
    let folder = data_dir(config)?;
    read_or_generate(&folder).with_context(|| {
        format!(
            "cannot keep the secret in server.data_dir, {}",
            folder.display()
        )
    })
}

fn data_dir(config: &Config) -> Result<PathBuf> {
    let folder = config.data_dir();
    create_private_folder(&folder)
        .with_context(|| format!("cannot create server.data_dir, {}", folder.display()))?;
    Ok(folder)
}

fn knowledge_setup(config: &Config, model: Option<&Model>) -> Result<Setup> {
    let (whole_below, mut search) = (config.knowledge.whole_below, config.search.clone());
    let model_folder = config.folder().join(&search.embedding_model);
    if model_folder.is_dir() {
        search.embedding_model = model_folder.to_string_lossy().into_owned();
    }
    Ok(Setup {
        settings: config.knowledge.clone(),
        search,
        site_name: config.site.name().into(),
        site_url: config.site.url.clone(),
        base_dir: config.folder().into(),
        data_dir: data_dir(config)?,
        by_meaning_from: match model {
            Some(model) => whole_limit(whole_below, model.context_tokens),
            None => whole_below.min(QUOTE_BY_MEANING_FROM),
        },
    })
}
