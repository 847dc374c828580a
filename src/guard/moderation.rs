//! A second opinion on questions and answers, from OpenAI's endpoint or from Llama Guard.

use crate::{
    denial::Denial,
    protocol::Code,
    remote::{Remote, ask_for_json},
};
use anyhow::{Context, Result, ensure};
use secrecy::{ExposeSecret, SecretString};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use std::{collections::BTreeMap, time::Duration};
use url::Url;

const PATIENCE: Duration = Duration::from_secs(10);
/// Llama Guard's codes S1 to S14.
const HAZARDS: [&str; 14] = [
    "violent crime",
    "non-violent crime",
    "sex crime",
    "child exploitation",
    "defamation",
    "specialised advice",
    "privacy",
    "intellectual property",
    "mass weapons",
    "hate",
    "self-harm",
    "sexual content",
    "elections",
    "code-interpreter abuse",
];

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct ModerationSettings {
    pub method: Method,
    pub base_url: Option<Url>,
    pub api_key: Option<SecretString>,
    pub model: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    #[default]
    None,
    Openai,
    LlamaGuard,
}

#[derive(Clone)]
pub struct Moderator {
    settings: ModerationSettings,
    pub remote: Remote,
    client: reqwest::Client,
}

impl Moderator {
    pub fn new(settings: &ModerationSettings) -> Result<Option<Self>> {
        let has_key = settings.api_key.is_some();
        let url = match (settings.method, settings.base_url.clone()) {
            (Method::None, url) => {
                ensure!(
                    url.is_none() && !has_key,
                    "moderation is half set up; set moderation.method to openai or llama-guard"
                );
                return Ok(None);
            }
            (Method::Openai, None) => {
                ensure!(has_key, "moderation.method openai needs moderation.api_key");
                "https://api.openai.com/v1".parse()?
            }
            (_, url) => url.context("moderation.method llama-guard needs moderation.base_url")?,
        };
        let remote = Remote::new("moderation.base_url", url, has_key)?;
        Ok(Some(Self {
            settings: settings.clone(),
            client: remote.client()?,
            remote,
        }))
    }

    pub async fn admit(&self, question: &str) -> Result<(), Denial> {
        match self.judge(question, None).await? {
            Some(categories) => Err(Denial::new(Code::Moderated, "moderated").because(categories)),
            None => Ok(()),
        }
    }

    /// The categories that the answer, or else the question, is flagged for.
    pub async fn judge(
        &self,
        question: &str,
        answer: Option<&str>,
    ) -> Result<Option<String>, Denial> {
        let verdict = match self.settings.method {
            Method::LlamaGuard => self.ask_llama_guard(question, answer).await,
            _ => self.ask_openai(answer.unwrap_or(question)).await,
        };
        let categories =
            verdict.map_err(|why| Denial::new(Code::Unavailable, "moderator").because(why))?;
        Ok(categories.map(|names| match names.is_empty() {
            true => "flagged".into(),
            false => names.join(", "),
        }))
    }

    async fn ask_openai(&self, text: &str) -> Result<Option<Vec<String>>, String> {
        #[derive(Deserialize)]
        struct Reply {
            results: [Verdict; 1],
        }
        #[derive(Deserialize)]
        struct Verdict {
            flagged: bool,
            #[serde(default)]
            categories: BTreeMap<String, Option<bool>>,
        }
        let model = self
            .settings
            .model
            .as_deref()
            .unwrap_or("omni-moderation-latest");
        let Reply { results: [verdict] } = self
            .post("moderations", json!({ "model": model, "input": text }))
            .await?;
        let raised = verdict
            .categories
            .into_iter()
            .filter(|(_, raised)| *raised == Some(true));
        Ok(verdict
            .flagged
            .then(|| raised.map(|(name, _)| name).collect()))
    }

    async fn ask_llama_guard(
        &self,
        question: &str,
        answer: Option<&str>,
    ) -> Result<Option<Vec<String>>, String> {
        let mut messages = vec![json!({ "role": "user", "content": question })];
        messages.extend(answer.map(|answer| json!({ "role": "assistant", "content": answer })));
        let model = self.settings.model.as_deref().unwrap_or("llama-guard3");
        let body =
            json!({ "model": model, "messages": messages, "max_tokens": 40, "temperature": 0 });
        let reply: Value = self.post("chat/completions", body).await?;
        let text = reply["choices"][0]["message"]["content"].as_str();
        let mut lines = text.unwrap_or_default().trim().lines().map(str::trim);
        let hazard = |code: &str| {
            let number: usize = code.trim().strip_prefix('S')?.parse().ok()?;
            Some(HAZARDS.get(number.checked_sub(1)?)?.to_string())
        };
        match (lines.next(), lines.next()) {
            (Some("safe"), None) => Ok(None),
            (Some("unsafe"), codes) => Ok(Some(
                codes
                    .unwrap_or_default()
                    .split(',')
                    .filter_map(hazard)
                    .collect(),
            )),
            _ => Err("the reply was neither safe nor unsafe".into()),
        }
    }

    async fn post<T: DeserializeOwned>(&self, path: &str, body: Value) -> Result<T, String> {
        let mut request = self.client.post(self.remote.endpoint(path));
        if let Some(key) = &self.settings.api_key {
            request = request.bearer_auth(key.expose_secret());
        }
        ask_for_json(request.timeout(PATIENCE).json(&body)).await
    }
}
