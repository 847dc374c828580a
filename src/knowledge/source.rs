//! The entries of `knowledge.source`.

use std::path::PathBuf;

use url::Url;

use super::error::printable;
use super::exclusions::Exclusions;
use super::web::Remote;
use super::{KnowledgeError, Setup, address};

pub enum Source {
    Local(PathBuf),
    Remote(Box<Remote>),
}

impl Source {
    pub fn new(name: &str, setup: &Setup, exclusions: &Exclusions) -> Result<Self, KnowledgeError> {
        let name = name.trim();
        if name.is_empty() {
            return Err(KnowledgeError::NoSource);
        }
        if !name.contains("://") {
            return Ok(Self::Local(name.into()));
        }
        let bad = |why| {
            // Credentials come before an `@` or after a `?`.
            let public = name.rsplit('@').next().and_then(|it| it.split('?').next());
            let name = printable(public.unwrap_or_default());
            KnowledgeError::BadSource { name, why }
        };
        let url = Url::parse(name).map_err(|_| bad("is not a valid URL"))?;
        if !address::is_public(&url) {
            return Err(bad("has a password or another scheme"));
        }
        Remote::new(url, setup, exclusions.clone()).map(|it| Self::Remote(Box::new(it)))
    }

    pub fn remote(&self) -> Option<&Remote> {
        match self {
            Self::Remote(remote) => Some(remote),
            Self::Local(_) => None,
        }
    }
}
