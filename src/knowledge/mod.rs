//! The site's published text: read from its sources, kept fresh, searched and cited.
//!
//! `folder` and `web` each turn a source into a `reading`, with the help of `text`. An `edition`
//! joins the readings into pages, and `live` swaps editions as the sources change.

mod address;
mod citations;
mod edition;
mod error;
mod exclusions;
mod folder;
mod limits;
mod linking;
mod live;
mod page;
mod reading;
pub mod search;
mod settings;
mod source;
#[cfg(test)]
mod tests;
mod text;
mod web;

pub use edition::Edition;
pub use error::KnowledgeError;
pub use live::Knowledge;
pub use page::Page;
pub use reading::{Reason, Skipped};
pub use settings::{Settings, Setup};
pub use web::{discover, unresolved};
