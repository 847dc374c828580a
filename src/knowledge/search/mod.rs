//! Finds the passages of a site that answer a question, by keywords and by meaning together.
//!
//! Pages are cut into `passages`. `scoring` merges what `keywords` and `meaning` make of them,
//! `ranking` adds the conversation and the page being read, and `briefing` and `quote` turn the
//! best passages into text.

mod blocks;
mod briefing;
mod budget;
mod front_page;
mod index;
mod intent;
mod keywords;
mod meaning;
mod model;
mod passages;
mod prose;
mod query;
mod quote;
mod ranking;
mod scoring;
mod searcher;
mod settings;
#[cfg(test)]
mod tests;

pub use budget::{Budget, estimate_tokens};
pub use index::{Index, Mode};
pub use keywords::subject_stems;
pub use meaning::Progress;
pub use query::Query;
pub use quote::Quote;
pub use searcher::Searcher;
pub use settings::Settings;
