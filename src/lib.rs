//! Docent: a public chat assistant for one website. `docs/architecture.md` is the map.
#![recursion_limit = "256"]

pub mod api;
pub mod language;
pub mod protocol;
pub mod ui;
