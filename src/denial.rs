//! Why a request goes no further: one part for the visitor, one for the log.

use crate::{
    language::Language,
    protocol::{Code, Rejection, Source},
    store::StoreError,
};
use jiff::Timestamp;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Denial {
    pub code: Code,
    pub retry_after: Option<u32>,
    /// Pages that may help meanwhile.
    pub pages: Vec<Source>,
    /// The log's error kind.
    pub kind: &'static str,
    /// For the owner. It never holds a message, an address or a credential.
    pub detail: Option<String>,
}

impl Denial {
    pub fn new(code: Code, kind: &'static str) -> Self {
        Self {
            code,
            retry_after: None,
            pages: Vec::new(),
            kind,
            detail: None,
        }
    }

    pub fn because(self, detail: impl ToString) -> Self {
        let detail = Some(detail.to_string());
        Self { detail, ..self }
    }

    pub fn for_seconds(self, seconds: u32) -> Self {
        let retry_after = Some(seconds.max(1));
        Self {
            retry_after,
            ..self
        }
    }

    pub fn until(self, time: Timestamp, now: Timestamp) -> Self {
        // `as_second` rounds down, so the wait is never too short.
        self.for_seconds(u32::try_from(time.as_second() - now.as_second()).unwrap_or(1))
    }

    pub fn into_rejection(self, language: Language) -> Rejection {
        let text = language.server();
        let mut message = (text.rejection)(self.code).to_owned();
        if let Some(seconds) = self.retry_after {
            message = format!("{message} {}", (text.try_again_in)(seconds));
        }
        Rejection {
            code: self.code,
            message,
            retry_after: self.retry_after,
            pages: self.pages,
        }
    }
}

impl From<StoreError> for Denial {
    fn from(error: StoreError) -> Self {
        Self::new(Code::Unavailable, "store").because(error)
    }
}

/// The owner's version.
impl fmt::Display for Denial {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.detail {
            Some(detail) => write!(formatter, "{}: {detail}", self.kind.replace('_', " ")),
            None => formatter.write_str((Language::En.server().rejection)(self.code)),
        }
    }
}

impl std::error::Error for Denial {}
