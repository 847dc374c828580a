//! The human check: an ALTCHA (version 2) challenge, and the session that a proof buys.

use serde::{Deserialize, Serialize};

/// The `action` of the Turnstile widget, which the server compares.
pub const TURNSTILE_ACTION: &str = "docent";

/// The reply to `GET /api/challenge`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Challenge {
    pub parameters: Parameters,
    pub signature: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Parameters {
    pub algorithm: String,
    pub cost: u32,
    pub expires_at: i64,
    pub key_length: usize,
    pub key_prefix: String,
    pub key_signature: String,
    pub nonce: String,
    pub salt: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Solution {
    pub counter: u32,
    pub derived_key: String,
}

impl Challenge {
    /// One try, short enough to run between two keystrokes. Count up from zero.
    pub fn attempt(&self, counter: u32) -> Option<Solution> {
        let parameters = &self.parameters;
        let mut password = hex::decode(&parameters.nonce).ok()?;
        password.extend(counter.to_be_bytes());
        let salt = hex::decode(&parameters.salt).ok()?;
        let mut key = [0; 32];
        pbkdf2::pbkdf2_hmac::<sha2::Sha256>(&password, &salt, parameters.cost, &mut key);
        let derived_key = hex::encode(key);
        let solved = derived_key.starts_with(&parameters.key_prefix);
        solved.then_some(Solution {
            counter,
            derived_key,
        })
    }
}

/// `POST /api/session`: a challenge with its solution, or a Turnstile token.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SessionRequest {
    pub challenge: Option<Challenge>,
    pub solution: Option<Solution>,
    pub token: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Session {
    pub session: String,
    /// Seconds from now.
    pub expires_in: u32,
}
