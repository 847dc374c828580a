//! Fills every module's settings from `docent.toml` and the environment.

mod environment;
mod server;
#[cfg(test)]
mod tests;

pub use server::ServerSettings;

use crate::{
    admin,
    guard::{Limits, ModerationSettings, VerificationSettings},
    knowledge, ledger, model, site,
    terminal::one_line,
};
use anyhow::{Context, Result, anyhow, bail};
use config::ConfigError;
use serde::{Deserialize, de::DeserializeOwned};
use std::{
    fs, io,
    path::{Path, PathBuf},
};
use toml::{Table, Value};

pub const SETTINGS_FILE: &str = "docent.toml";

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Config {
    pub server: ServerSettings,
    pub site: site::Settings,
    pub knowledge: knowledge::Settings,
    pub search: knowledge::search::Settings,
    pub model: model::Settings,
    pub limits: Limits,
    pub verification: VerificationSettings,
    pub moderation: ModerationSettings,
    pub records: ledger::Settings,
    pub admin: admin::Settings,
    /// The settings file, if there is one.
    #[serde(skip)]
    pub file: Option<PathBuf>,
}

impl Config {
    /// Without `named`, reads `docent.toml` in the working folder if it is there.
    pub fn load(
        named: Option<&Path>,
        variables: impl Iterator<Item = (String, String)>,
    ) -> Result<Self> {
        let usual = Some(Path::new(SETTINGS_FILE)).filter(|path| path.symlink_metadata().is_ok());
        let file = named.or(usual);
        let mut table = file.map(read_toml).transpose()?.unwrap_or_default();
        environment::apply(&mut table, variables)?;
        let config = Self {
            file: file.map(Path::to_owned),
            ..from_table(table)?
        };
        config.server.check()?;
        config.site.check()?;
        Ok(config)
    }

    /// Where relative paths start.
    pub fn folder(&self) -> &Path {
        self.file
            .as_deref()
            .and_then(Path::parent)
            .unwrap_or(Path::new(""))
    }

    pub fn data_dir(&self) -> PathBuf {
        self.folder().join(&self.server.data_dir)
    }
}

/// An error gives the line's number and never its text, which may be a key.
pub fn read_toml(path: &Path) -> Result<Table> {
    let name = path.display();
    let text = match fs::read_to_string(path) {
        Err(error) if error.kind() == io::ErrorKind::InvalidData => {
            bail!("{name} is not UTF-8 text; save it as UTF-8")
        }
        read => read.with_context(|| format!("cannot read {name}"))?,
    };
    text.parse().map_err(|error: toml::de::Error| {
        let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start).min(text.len())];
        let line = before.iter().filter(|&&byte| byte == b'\n').count() + 1;
        anyhow!(
            "{name}, line {line}, is not valid TOML: {}",
            one_line(error.message())
        )
    })
}

/// Reads numbers from text too, as the environment gives them. An error names its key.
pub fn from_table<T: DeserializeOwned>(table: Table) -> Result<T> {
    let value = config::Value::deserialize(Value::Table(table))?;
    value
        .try_deserialize()
        .map_err(|error| anyhow!(explain(error)))
}

fn explain(error: ConfigError) -> String {
    match error {
        ConfigError::Type {
            key: Some(key),
            expected,
            ..
        } => format!("{key} must be {expected}"),
        ConfigError::At {
            key: Some(key),
            error,
            ..
        } => match unknown_key(&error.to_string()) {
            Some((unknown, known)) => format!("{key}.{unknown} is not a setting; {known}"),
            None if error.to_string().starts_with("relative URL") => {
                format!("{key} must be a whole URL, such as https://example.org")
            }
            None => format!("{key}: {error}"),
        },
        error => match unknown_key(&error.to_string()) {
            Some((unknown, known)) => format!("{unknown} is not a section; {known}"),
            None => error.to_string(),
        },
    }
}

fn unknown_key(message: &str) -> Option<(String, String)> {
    let (unknown, known) = message.strip_prefix("unknown field `")?.split_once("`, ")?;
    Some((unknown.into(), known.replace('`', "")))
}
