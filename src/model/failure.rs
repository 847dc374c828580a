//! What a provider's or gateway's error means for the visitor and for the bill.

use crate::{denial::Denial, protocol::Code};
use serde_json::Value;

const PROVIDER_LIMIT_SECONDS: u32 = 3_600;
const GATEWAY_BUSY_SECONDS: u32 = 60;

#[derive(Debug)]
pub struct Failure {
    pub denial: Denial,
    pub reach: Reach,
}

/// How far a failed call got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// No model saw it.
    Nowhere,
    /// The provider answered with an error of its own, which it does not bill.
    Provider,
    /// The model may have run.
    Model,
}

impl Failure {
    /// `class` must hold nothing that the provider wrote freely, since that may repeat the prompt.
    pub fn new(class: impl ToString, reach: Reach) -> Self {
        let denial = Denial::new(Code::ModelFailed, "provider").because(class);
        Self { denial, reach }
    }

    pub fn broken(class: &str) -> Self {
        Self::new(class, Reach::Model)
    }

    pub(super) fn connection(never_connected: bool) -> Self {
        match never_connected {
            true => Self::new("could not connect; check model.base_url", Reach::Nowhere),
            false => Self::broken("connection broke"),
        }
    }

    /// An error event inside a 200.
    pub(super) fn from_event(body: &Value) -> Self {
        Self::broken(&error_type(body))
    }

    pub(super) fn from_status(status: u16, retry_after: Option<&str>, body: &[u8]) -> Self {
        let body: Value = serde_json::from_slice(body).unwrap_or_default();
        let gateway_code = body["internalCode"]
            .as_u64()
            .or(body["error"][0]["code"].as_u64());
        let class = match gateway_code {
            Some(code) => format!("status {status}, gateway code {code}"),
            None => format!("status {status}, {}", error_type(&body)),
        };
        let wait = |otherwise| {
            retry_after
                .and_then(|seconds| seconds.parse().ok())
                .unwrap_or(otherwise)
        };
        let spent = Denial::new(Code::SpendLimit, "provider_spend_limit")
            .for_seconds(wait(PROVIDER_LIMIT_SECONDS));
        let gateway = |code| Denial::new(code, "gateway");
        let (denial, reach) = match (gateway_code, status) {
            (Some(2016), _) => (gateway(Code::Moderated), Reach::Nowhere),
            (Some(2029), _) => (gateway(Code::SensitiveData), Reach::Nowhere),
            // These two block the answer, which was written and billed.
            (Some(2017 | 2030), _) => (gateway(Code::Moderated), Reach::Model),
            (Some(2021 | 7013), _) => (gateway(Code::Unavailable), Reach::Model),
            (Some(2003), _) => (
                gateway(Code::Busy).for_seconds(wait(GATEWAY_BUSY_SECONDS)),
                Reach::Nowhere,
            ),
            (Some(2041), _) | (_, 402) => (spent, Reach::Nowhere),
            (_, 400 | 429) if is_spend_limit(&body) => (spent, Reach::Nowhere),
            (_, 300..=399 | 401 | 403 | 404) => {
                let class = format!("{class}; check model.api_key, model.name and model.base_url");
                let denial = Denial::new(Code::ModelFailed, "configuration").because(class);
                return Self {
                    denial,
                    reach: Reach::Nowhere,
                };
            }
            (_, 400..=407 | 409..=498 | 500 | 503 | 529) => {
                return Self::new(class, Reach::Provider);
            }
            // A timeout, or something in between, tells nothing of what the model did.
            _ => return Self::new(class, Reach::Model),
        };
        Self {
            denial: denial.because(class),
            reach,
        }
    }
}

/// A limit that the owner set has no code of its own, so its wording is matched loosely.
fn is_spend_limit(body: &Value) -> bool {
    let error = &body["error"];
    let said = [
        &error["details"]["error_code"],
        &error["code"],
        &error["message"],
    ];
    let signs = [
        "spend_limit",
        "spend limit",
        "usage limit",
        "credit balance",
        "insufficient_quota",
    ];
    let has_sign = |text: &str| signs.iter().any(|sign| text.to_lowercase().contains(sign));
    said.into_iter().filter_map(Value::as_str).any(has_sign)
}

fn error_type(body: &Value) -> String {
    wire_word(body["error"]["type"].as_str().unwrap_or("error"))
}

pub(super) fn wire_word(text: &str) -> String {
    let is_word = text.len() <= 40
        && text
            .bytes()
            .all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    if is_word { text } else { "unknown" }.into()
}
