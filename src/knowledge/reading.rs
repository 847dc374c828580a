//! What one source gave: its documents, and what was left out and why.

use serde::{Deserialize, Serialize};
use url::Url;

use super::KnowledgeError;
use super::error::printable;
use super::exclusions::Exclusions;
use super::limits::{
    HTML_DEPTH, INCLUDE_DEPTH, INCLUDES_PER_PAGE, LIST_DEPTH, MEGABYTE, PAGE_BYTES, PAGES,
    TAG_ATTRIBUTES, TOTAL_BYTES, URL_BYTES,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub documents: Vec<Document>,
    pub skipped: Vec<Skipped>,
    bytes: usize,
}

/// A page whose links are still as its author wrote them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Document {
    pub title: String,
    /// On the placeholder host when only the path is known.
    pub url: Option<Url>,
    /// Other pages may link to this one by its file.
    pub file: Option<Url>,
    pub origin: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skipped {
    pub origin: String,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Reason {
    #[error("not published: {0}")]
    Unpublished(String),
    #[error("matches knowledge.exclude")]
    Excluded,
    #[error("not a page of the site")]
    NotAPage,
    #[error("has no text")]
    NoText,
    #[error("repeats {0}")]
    Repeats(String),
    #[error("is a link that leaves the folder or leads to a file that is left out")]
    LinkLeaves,
    #[error("leads to another host")]
    OtherHost,
    #[error("has front matter that cannot be read ({0}), so it may be a draft")]
    BadFrontMatter(String),
    #[error("is not UTF-8 text; save it as UTF-8")]
    NotText,
    #[error("is larger than {} MB", .0 / MEGABYTE)]
    TooLarge(usize),
    #[error("has more than {PAGES} pages")]
    TooManyPages,
    #[error("is reached through more than {LIST_DEPTH} lists")]
    TooFar,
    #[error(
        "includes more than {INCLUDES_PER_PAGE} files or {} MB, or nests them more than \
         {INCLUDE_DEPTH} deep",
        PAGE_BYTES / MEGABYTE
    )]
    IncludesTooMuch,
    #[error("has a URL of more than {URL_BYTES} bytes")]
    UrlTooLong,
    #[error("nests HTML more than {HTML_DEPTH} deep")]
    TooDeep,
    #[error("has a tag with more than {TAG_ATTRIBUTES} attributes")]
    TooManyAttributes,
    #[error("has too many tags or backticks that are never closed")]
    Unclosed,
    /// The server says that it is not there, or not for the public.
    #[error("answers with status {0}")]
    Gone(u16),
    /// A failure that may pass.
    #[error("{0}")]
    Unavailable(String),
}

impl Reason {
    pub(super) fn unpublished(mark: impl Into<String>) -> Self {
        Self::Unpublished(mark.into())
    }

    /// Whether the owner probably meant the page to be read.
    pub fn is_fault(&self) -> bool {
        !matches!(
            self,
            Self::Unpublished(_)
                | Self::Excluded
                | Self::NotAPage
                | Self::NoText
                | Self::Repeats(_)
                | Self::LinkLeaves
                | Self::OtherHost
        )
    }
}

impl From<std::io::Error> for Reason {
    fn from(error: std::io::Error) -> Self {
        Self::Unavailable(error.kind().to_string())
    }
}

impl Reading {
    pub fn add(&mut self, document: Document) -> Result<(), KnowledgeError> {
        if document.text.is_empty() {
            self.skip(document.origin, Reason::NoText);
            return Ok(());
        }
        if document
            .url
            .as_ref()
            .is_some_and(|it| it.as_str().len() > URL_BYTES)
        {
            self.skip(document.origin, Reason::UrlTooLong);
            return Ok(());
        }
        self.bytes += document.text.len();
        self.documents.push(document);
        if self.documents.len() > PAGES {
            Err(KnowledgeError::TooManyPages)
        } else if self.bytes > TOTAL_BYTES {
            Err(KnowledgeError::TooMuchText)
        } else {
            Ok(())
        }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn skip(&mut self, origin: impl std::fmt::Display, reason: Reason) {
        let origin = printable(origin);
        self.skipped.push(Skipped { origin, reason });
    }

    pub fn append(&mut self, other: Self) -> Result<(), KnowledgeError> {
        self.skipped.extend(other.skipped);
        other.documents.into_iter().try_for_each(|it| self.add(it))
    }

    pub fn without(self, exclusions: &Exclusions) -> Result<Self, KnowledgeError> {
        let mut kept = Self {
            skipped: self.skipped,
            ..Self::default()
        };
        for document in self.documents {
            if document
                .url
                .as_ref()
                .is_some_and(|it| exclusions.cover_url(it))
            {
                kept.skip(document.origin, Reason::Excluded);
            } else {
                kept.add(document)?;
            }
        }
        Ok(kept)
    }

    /// Fails for a source that looks broken. One whose pages were all withdrawn is not: keeping
    /// its last good text would go on serving them.
    pub fn unless_blank(self, name: &str) -> Result<Self, KnowledgeError> {
        let withdrawn = |it: &Skipped| matches!(it.reason, Reason::Unpublished(_));
        if self.documents.is_empty() && !self.skipped.iter().any(withdrawn) {
            return Err(no_pages(name, &self.skipped));
        }
        Ok(self)
    }
}

pub fn no_pages(name: &str, skipped: &[Skipped]) -> KnowledgeError {
    let telling = skipped.iter().find(|it| it.reason.is_fault());
    let why = match telling.or(skipped.first()) {
        Some(Skipped { origin, reason }) => {
            format!("{} skipped, such as {origin}: {reason}", skipped.len())
        }
        None => "found no Markdown, MDX, text or HTML".to_owned(),
    };
    let name = printable(name);
    KnowledgeError::Empty { name, why }
}
