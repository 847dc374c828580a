//! `docent backup`. The copy is a data folder, so restoring is pointing `server.data_dir` at it.

use super::{progress, records::existing_ledger, say};
use crate::{
    config::Config,
    secret::{SECRET_FILE, create_private_folder, write_private},
    store::{DATABASE_FILE, Store},
    wiring,
};
use anyhow::{Context, Result, bail, ensure};
use secrecy::ExposeSecret;
use std::path::Path;
use tempfile::NamedTempFile;

pub async fn run(config: &Config, folder: &Path) -> Result<()> {
    let Store::Sqlite(database) = existing_ledger(config)?.store else {
        bail!(
            "the record is in Redis; back it up with `redis-cli --rdb`, and keep server.secret with it"
        );
    };
    let (copy, secret) = (folder.join(DATABASE_FILE), folder.join(SECRET_FILE));
    ensure!(
        !copy.exists() && !secret.exists(),
        "{} already holds a backup; name a new folder",
        folder.display()
    );
    let write = async {
        create_private_folder(folder)?;
        // Under another name until it is whole, so that half a backup never passes for one.
        let partial = NamedTempFile::new_in(folder)?;
        database.copy_to(partial.path()).await?;
        partial.as_file().sync_all()?;
        write_private(&secret, wiring::secret(config)?.expose_secret())?;
        anyhow::Ok(partial.persist_noclobber(&copy)?)
    };
    progress::spin("Copying", write)
        .await
        .with_context(|| format!("cannot write to {}", folder.display()))?;
    Ok(say!(
        "Copied the database and the secret to {}.",
        folder.display()
    )?)
}
