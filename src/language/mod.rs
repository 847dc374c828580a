//! Every sentence that a visitor reads. A language is one file, and a missing sentence in it is
//! a compile error.

mod en;
mod tr;

use crate::protocol::Code;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    En,
    Tr,
}

impl Language {
    /// The first known language of an `Accept-Language` value, or of a single tag.
    pub fn negotiate(tags: &str) -> Option<Self> {
        tags.split(',').find_map(|tag| {
            let primary = tag.trim().split(['-', '_', ';']).next()?;
            match primary.to_ascii_lowercase().as_str() {
                "en" => Some(Self::En),
                "tr" => Some(Self::Tr),
                _ => None,
            }
        })
    }

    pub fn server(self) -> &'static ServerText {
        match self {
            Self::En => &en::SERVER,
            Self::Tr => &tr::SERVER,
        }
    }
}

/// What the server says in its own words.
pub struct ServerText {
    pub rejection: fn(Code) -> &'static str,
    /// Follows a rejection that passes after so many seconds.
    pub try_again_in: fn(u32) -> String,
    /// Follows an answer that reached its length limit.
    pub cut: &'static str,
    /// Stands in for an answer that reached its length limit before any text.
    pub narrower_question: &'static str,
    pub refused: &'static str,
    /// Introduces a quote from a page, whose link follows.
    pub quoting: &'static str,
    pub nothing_fits: &'static str,
}
