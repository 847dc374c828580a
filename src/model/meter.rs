//! What a provider has said about a call so far, and what the call costs at most.

use super::{Model, Priced, catalogue::undated};
use crate::money::{Money, Usage};
use std::ops::Add;

#[derive(Debug, Default)]
pub struct Meter {
    /// Of the attempt that is being streamed.
    pub(super) current: Attempt,
    /// Every attempt, if the provider lists them at the end.
    pub(super) attempts: Vec<Attempt>,
    /// The model changed in mid-call.
    pub(super) handed_over: bool,
    pub(super) is_final: bool,
    pub stop_reason: Option<String>,
}

#[derive(Debug, Default)]
pub(super) struct Attempt {
    pub model: Option<String>,
    pub is_fallback: bool,
    pub usage: Usage,
}

impl Meter {
    pub fn usage(&self) -> Usage {
        self.billed()
            .iter()
            .map(|attempt| attempt.usage)
            .fold(Usage::default(), Add::add)
    }

    pub fn reached_length_limit(&self) -> bool {
        matches!(
            self.stop_reason.as_deref(),
            Some("max_tokens" | "length" | "model_context_window_exceeded")
        )
    }

    pub fn was_refused(&self) -> bool {
        matches!(
            self.stop_reason.as_deref(),
            Some("refusal" | "content_filter")
        )
    }

    /// The provider's word goes into the log, so it is kept to one word.
    pub(super) fn stop(&mut self, reason: &str) {
        self.stop_reason = Some(super::failure::wire_word(reason));
    }

    fn billed(&self) -> &[Attempt] {
        match self.attempts.is_empty() {
            true => std::slice::from_ref(&self.current),
            false => &self.attempts,
        }
    }
}

impl Model {
    /// Never less than the provider could bill. `None` if it has reported nothing to go by.
    pub fn cost(&self, meter: &Meter, max_tokens: u32) -> Option<Money> {
        let prompt = meter.current.usage.prompt();
        if meter.usage().prompt() == 0 {
            return None;
        }
        let unaccounted = meter.handed_over && meter.attempts.is_empty();
        if meter.is_final && !unaccounted {
            let cost = |attempt: &Attempt| self.served(attempt).tariff.cost(attempt.usage);
            return Some(meter.billed().iter().map(cost).sum());
        }
        let usage = Usage {
            output: max_tokens.max(meter.current.usage.output),
            ..meter.current.usage
        };
        let served = self.served(&meter.current);
        let other_attempt = match served.name == self.main.name {
            true => self.fallback_worst(prompt, max_tokens),
            false => self.main.tariff.worst(prompt, max_tokens),
        };
        Some(served.tariff.cost(usage) + other_attempt)
    }

    /// The model that wrote the end of the answer.
    pub fn author(&self, meter: &Meter) -> &str {
        match (&self.fallback, meter.billed().last()) {
            (Some(fallback), _) if meter.handed_over => &fallback.name,
            (_, Some(last)) => &self.served(last).name,
            _ => &self.main.name,
        }
    }

    /// What an ordinary call with this usage costs.
    pub fn price(&self, usage: Usage) -> Money {
        self.main.tariff.cost(usage)
    }

    fn served(&self, attempt: &Attempt) -> &Priced {
        let named = attempt.model.as_deref().map(undated);
        let fallback = self.fallback.as_ref();
        fallback
            .filter(|it| attempt.is_fallback || named == Some(undated(&it.name)))
            .unwrap_or(&self.main)
    }
}
