//! From the bytes of a file or response to a title and published Markdown. No I/O happens here.

pub mod bundle;
mod elements;
pub mod fences;
pub mod fields;
pub mod front_matter;
pub mod html;
pub mod links;
pub mod listing;
pub mod markdown;
pub mod nesting;
mod patience;
pub mod publication;
mod tags;
pub mod templates;
pub mod title;

use encoding_rs::Encoding;

pub use self::tags::braced_len;
use super::Reason;

/// Text with `\n` line ends. A byte-order mark outranks `encoding`.
pub fn decode(bytes: &[u8], encoding: &'static Encoding) -> Result<String, Reason> {
    let (text, _, malformed) = encoding.decode(bytes);
    if malformed || text.contains('\0') {
        return Err(Reason::NotText);
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// A regular expression that is compiled on first use.
macro_rules! pattern {
    ($source:expr) => {{
        #[allow(clippy::expect_used, reason = "a literal, which the tests compile")]
        static PATTERN: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($source).expect("a valid pattern"));
        &*PATTERN
    }};
}
pub(super) use pattern;
