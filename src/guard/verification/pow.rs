//! The self-hosted proof of work: ALTCHA, version 2.

use super::{Verifier, could_not_run, failed};
use crate::{denial::Denial, protocol::SessionRequest, store::Increment};
use altcha::{CreateChallengeOptions, Payload, VerifySolutionOptions};
use jiff::SignedDuration;
use std::ops::Range;

/// PBKDF2 rounds in one try. The server makes one try, and the visitor a few hundred.
const COST: u32 = 500;
const TRIES: Range<u32> = 100..300;
const LIFE: SignedDuration = SignedDuration::from_mins(10);

impl Verifier {
    pub fn challenge(&self) -> Result<altcha::Challenge, Denial> {
        let options = CreateChallengeOptions {
            cost: COST,
            counter: Some(rand::random_range(TRIES)),
            expires_at: Some((self.clock.now() + LIFE).as_second()),
            hmac_signature_secret: Some(self.secret.sign("altcha", "challenge")),
            hmac_key_signature_secret: Some(self.secret.sign("altcha", "key")),
            ..Default::default()
        };
        altcha::create_challenge(options).map_err(could_not_run)
    }

    pub(super) async fn verify_work(&self, proof: SessionRequest) -> Result<(), Denial> {
        let payload = serde_json::to_value(proof).and_then(serde_json::from_value);
        let Payload {
            challenge,
            solution,
        } = payload.map_err(|_| failed())?;
        let result = altcha::verify_solution(VerifySolutionOptions {
            hmac_key_signature_secret: Some(self.secret.sign("altcha", "key")),
            ..VerifySolutionOptions::new(
                &challenge,
                &solution,
                self.secret.sign("altcha", "challenge"),
            )
        });
        let now = self.clock.now();
        let live = challenge.parameters.expires_at > Some(now.as_second());
        if !live || !result.is_ok_and(|result| result.verified) {
            return Err(failed());
        }
        let key = format!("proof:{}", challenge.parameters.nonce);
        let once = Increment::unlimited(key, 1, now + LIFE * 2).up_to(1);
        match self.store.increment(&[once], now).await?.granted {
            true => Ok(()),
            false => Err(failed()),
        }
    }
}
