//! What travels between browser and server. It imports nothing from the rest of the crate.

mod conversation;
mod event;
mod rejection;
mod requests;
mod verification;

pub use conversation::*;
pub use event::*;
pub use rejection::*;
pub use requests::*;
pub use verification::*;
