//! Why there is no knowledge to serve, in one line with the mend.

use super::limits::{FOLDER_ENTRIES, MEGABYTE, PAGES, TOTAL_BYTES};

const START: &str = "set knowledge.source to your content, or run `docent init`";
const NARROW: &str = "narrow knowledge.source or add to knowledge.exclude";

#[derive(Debug, thiserror::Error)]
pub enum KnowledgeError {
    #[error("knowledge.source is empty: {START}")]
    NoSource,
    #[error("knowledge.source {name} {why}: give a folder, a file or a public http(s) URL")]
    BadSource { name: String, why: &'static str },
    #[error("knowledge.exclude has a bad glob {glob:?} ({why}): correct or remove it")]
    BadGlob { glob: String, why: String },
    #[error("cannot read the knowledge at {name} ({why}): {START}")]
    Unreadable { name: String, why: String },
    #[error("the knowledge at {name} has no published page ({why}): {START}")]
    Empty { name: String, why: String },
    #[error("cannot tell what the site publishes, because {name} {why}: correct that file")]
    BadSiteFile { name: String, why: String },
    #[error("the knowledge has more than {PAGES} pages: {NARROW}")]
    TooManyPages,
    #[error("the knowledge has more than {} MB of text: {NARROW}", TOTAL_BYTES / MEGABYTE)]
    TooMuchText,
    #[error("{name} holds more than {FOLDER_ENTRIES} files and folders: {NARROW}")]
    TooManyFiles { name: String },
    #[error(
        "found no llms-full.txt, llms.txt or sitemap at {name} ({why}): check the URL, or run \
         `docent init` without one and fill the knowledge folder"
    )]
    NothingDiscovered { name: String, why: String },
    #[error("reading the knowledge was interrupted: try again")]
    Interrupted,
}

impl From<tokio::task::JoinError> for KnowledgeError {
    fn from(_: tokio::task::JoinError) -> Self {
        Self::Interrupted
    }
}

/// A file name or URL that is safe on one line of a terminal.
pub fn printable(name: impl std::fmt::Display) -> String {
    name.to_string().replace(char::is_control, "\u{fffd}")
}
