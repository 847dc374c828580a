//! Finds the passages of a site that answer a question, by keywords and by meaning together.
//!
//! Pages are cut into `passages`, which `keywords` and `meaning` both score. `ranking` merges the
//! scores, and `briefing` and `quote` turn the best passages into text.

mod blocks;
mod briefing;
mod budget;
mod index;
mod keywords;
mod meaning;
mod model;
mod passages;
mod prose;
mod query;
mod quote;
mod ranking;
mod searcher;
mod settings;

pub use budget::{Budget, estimate_tokens};
pub use index::{Index, Mode};
pub use meaning::Progress;
pub use query::Query;
pub use quote::Quote;
pub use searcher::Searcher;
pub use settings::Settings;
