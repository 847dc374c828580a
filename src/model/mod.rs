//! A prompt in, a stream of text and usage out.

mod catalogue;
mod claude;
mod failure;
mod meter;
mod openai;
mod prices;
mod settings;

pub use failure::{Failure, Reach};
pub use meter::Meter;
pub use prices::Prices;
pub use settings::{Provider, Settings};

use crate::{money::Money, remote::Remote};
use prices::Tariff;
use std::{
    sync::Arc,
    time::{Duration, Instant},
};
use tokio::sync::Mutex;
use unicode_normalization::UnicodeNormalization;

/// Thinking included.
pub const MAX_TOKENS: u32 = 2_000;
/// Roles and separators that a provider adds around a prompt.
pub const FRAMING_TOKENS: u32 = 64;
const COUNT_AGAIN_AFTER: Duration = Duration::from_secs(60);

pub struct Model {
    pub main: Priced,
    /// Takes over, on the provider's side, when the main model refuses.
    pub fallback: Option<Priced>,
    pub context_tokens: u32,
    pub deadline: Duration,
    pub remote: Remote,
    wire: Wire,
}

pub struct Priced {
    pub name: String,
    tariff: Tariff,
}

enum Wire {
    Claude(claude::Claude),
    Openai(openai::Openai),
}

pub struct Prompt {
    pub preamble: Arc<Preamble>,
    /// What was looked up for this question. It follows the preamble in the system text.
    pub briefing: String,
    /// The whole conversation, as one user message.
    pub turns: String,
    pub max_tokens: u32,
}

/// The start of the system text, which many prompts share and the provider caches.
pub struct Preamble {
    pub text: String,
    /// The provider's count of it, or the time at which it would not give one.
    count: Mutex<Option<Result<u32, Instant>>>,
}

/// A call under way. Dropping it closes the connection.
pub enum Reply {
    Claude(claude::Reply),
    Openai(openai::Reply),
}

impl Preamble {
    pub fn new(text: String) -> Arc<Self> {
        let count = Mutex::default();
        Arc::new(Self { text, count })
    }
}

impl Model {
    pub async fn start(&self, prompt: Prompt) -> Result<Reply, Failure> {
        match &self.wire {
            Wire::Claude(claude) => claude.start(self, prompt).await.map(Reply::Claude),
            Wire::Openai(openai) => openai
                .start(&self.main.name, prompt)
                .await
                .map(Reply::Openai),
        }
    }

    /// The most that the provider could bill for a prompt. The provider is asked to count its
    /// tokens only when a token for each byte would come to more than `small_enough`.
    pub async fn worst_case(&self, prompt: &Prompt, small_enough: Money) -> Money {
        let turns = most_tokens(&prompt.turns).saturating_add(FRAMING_TOKENS);
        let worst = |system: u32| {
            let input = system.saturating_add(turns);
            self.main.tariff.worst(input, prompt.max_tokens)
                + self.fallback_worst(input, prompt.max_tokens)
        };
        let bytes = byte_count(prompt.preamble.text.len() + prompt.briefing.len());
        if worst(bytes) <= small_enough {
            return worst(bytes);
        }
        // The provider calls its count an estimate.
        let counted = Box::pin(self.count(prompt))
            .await
            .map(|count| count.saturating_add(count / 50));
        worst(counted.unwrap_or(bytes))
    }

    /// A fallback reads what the main model wrote before it refused.
    fn fallback_worst(&self, input: u32, max_tokens: u32) -> Money {
        let worst = |fallback: &Priced| {
            fallback
                .tariff
                .worst(input.saturating_add(max_tokens), max_tokens)
        };
        self.fallback.as_ref().map_or(Money::ZERO, worst)
    }

    /// Counts the system text alone, so that no visitor's words are sent twice.
    async fn count(&self, prompt: &Prompt) -> Option<u32> {
        /// A briefing this short is cheaper to overestimate than to wait for.
        const SHORT_BYTES: usize = 1_000;
        let Wire::Claude(claude) = &self.wire else {
            return None;
        };
        let Prompt {
            preamble, briefing, ..
        } = prompt;
        // Held while the preamble is counted, so that a burst asks once.
        let mut known = preamble.count.lock().await;
        if matches!(*known, Some(Err(refused)) if refused.elapsed() < COUNT_AGAIN_AFTER) {
            return None;
        }
        if !matches!(*known, Some(Ok(_))) {
            *known = Some(
                claude
                    .count(&self.main.name, &preamble.text)
                    .await
                    .ok_or_else(Instant::now),
            );
        }
        let fixed = (*known)?.ok()?;
        drop(known);
        let counted = match briefing.len() > SHORT_BYTES {
            true => claude.count(&self.main.name, briefing).await,
            false => None,
        };
        Some(fixed.saturating_add(counted.unwrap_or(most_tokens(briefing))))
    }
}

impl Reply {
    /// The next piece of the answer, or `None` at its proper end.
    pub async fn next(&mut self, meter: &mut Meter) -> Result<Option<String>, Failure> {
        match self {
            Self::Claude(reply) => reply.next(meter).await,
            Self::Openai(reply) => reply.next(meter).await,
        }
    }
}

/// No token is shorter than a byte, though a tokenizer may first spell out a ligature such as `ﷺ`.
fn most_tokens(text: &str) -> u32 {
    match text.is_ascii() {
        true => byte_count(text.len()),
        false => byte_count(text.len().max(text.nfkc().map(char::len_utf8).sum())),
    }
}

fn byte_count(length: usize) -> u32 {
    u32::try_from(length).unwrap_or(u32::MAX)
}
