//! The owner's dashboard.

use secrecy::SecretString;
use serde::Deserialize;

/// The `[admin]` section.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Settings {
    pub password: Option<SecretString>,
}
