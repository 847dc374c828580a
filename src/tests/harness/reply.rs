//! Chat requests and their replies, as a client sees them.

use docent::protocol::{End, Event, EventReader, Sources};
use reqwest::{RequestBuilder, Response, header::HeaderMap};
use serde_json::{Value, json};

pub fn question(text: &str) -> Value {
    json!({ "messages": [{ "role": "user", "content": text }] })
}

/// Questions and replies in turn.
pub fn history(conversation: &str, texts: &[&str]) -> Value {
    let roles = ["user", "assistant"].iter().cycle();
    let messages: Vec<_> = roles
        .zip(texts)
        .map(|(role, text)| json!({ "role": role, "content": text }))
        .collect();
    json!({ "conversation": conversation, "messages": messages })
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
    /// The body did not reach its proper end.
    pub broke: bool,
    rest: Option<Response>,
}

impl Reply {
    pub async fn to(request: RequestBuilder) -> Self {
        Self::begin(request).await.finish().await
    }

    /// Returns with the headers. Dropping it is closing the tab.
    pub async fn begin(request: RequestBuilder) -> Self {
        let response = request.send().await.unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        assert_eq!(headers["x-content-type-options"], "nosniff");
        Self {
            status,
            headers,
            body: Vec::new(),
            broke: false,
            rest: Some(response),
        }
    }

    pub async fn until(mut self, text: &str) -> Self {
        while !self.text().contains(text) {
            assert!(self.read().await, "{text:?} never came: {}", self.text());
        }
        self
    }

    pub async fn finish(mut self) -> Self {
        while self.read().await {}
        self
    }

    /// The answer in either encoding, or else the body.
    pub fn text(&self) -> String {
        let piece = |event| {
            if let Event::Text(piece) = event {
                Some(piece.text)
            } else {
                None
            }
        };
        match self.header("content-type") {
            "text/event-stream" => self.events().filter_map(piece).collect(),
            _ => String::from_utf8_lossy(&self.body).into_owned(),
        }
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    #[track_caller]
    pub fn end(&self) -> End {
        let Some(Event::End(end)) = self.events().last() else {
            panic!("no end: {} {}", self.status, self.text())
        };
        end
    }

    pub fn sources(&self) -> Sources {
        self.events()
            .find_map(|event| {
                if let Event::Sources(sources) = event {
                    Some(sources)
                } else {
                    None
                }
            })
            .unwrap_or_default()
    }

    pub fn conversation(&self) -> &str {
        self.header("x-conversation-id")
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers
            .get(name)
            .map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn assert_rejected(&self, status: u16, code: &str) {
        assert_eq!(self.status, status, "{}", self.text());
        let body = self.json();
        assert_eq!(body["code"], code);
        assert!(body["message"].as_str().unwrap().ends_with('.'), "{body}");
        if status == 429 {
            assert_eq!(body["retry_after"].to_string(), self.header("retry-after"));
        }
    }

    fn events(&self) -> impl Iterator<Item = Event> {
        EventReader::default().read(&self.body).into_iter()
    }

    async fn read(&mut self) -> bool {
        let Some(response) = &mut self.rest else {
            return false;
        };
        match response.chunk().await {
            Ok(Some(chunk)) => self.body.extend(chunk),
            ended => (self.broke, self.rest) = (ended.is_err(), None),
        }
        self.rest.is_some()
    }
}
