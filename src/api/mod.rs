//! The public endpoints, from both ends.

pub mod browser;
#[cfg(feature = "ssr")]
pub mod server;

use crate::protocol::{ChatRequest, Rejection};
use leptos::server_fn::{
    Bytes, ContentType, Http,
    codec::{ByteStream, Encoding, JsonEncoding, Streaming},
    error::{FromServerFnError, ServerFnErrorErr},
};

/// Answers the last message. The bytes are events if the caller accepts them, else Markdown.
#[leptos::server(prefix = "/api", endpoint = "chat", protocol = Http<StrictJson, Streaming>)]
pub async fn chat(
    request: ChatRequest,
    session: Option<String>,
) -> Result<ByteStream<Rejection>, Rejection> {
    server::chat::answer(request, session).await
}

/// The request as a JSON body and the session as a bearer token. Unlike the stock codec, it
/// answers 400 to a wrong content type, an unknown field or an oversize body.
pub struct StrictJson;

impl ContentType for StrictJson {
    const CONTENT_TYPE: &'static str = "application/json";
}

impl Encoding for StrictJson {
    const METHOD: http::Method = http::Method::POST;
}

impl FromServerFnError for Rejection {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(_: ServerFnErrorErr) -> Self {
        Self::unreachable()
    }

    // The page never sends one, and is smaller without the encoder.
    #[cfg(not(feature = "ssr"))]
    fn ser(&self) -> Bytes {
        Bytes::new()
    }

    fn de(body: Bytes) -> Self {
        let json = str::from_utf8(&body).ok();
        json.and_then(crate::protocol::from_json)
            .unwrap_or_else(Self::unreachable)
    }
}

// Leptos asks the browser's build for a decoder too, though it never runs there.
#[cfg(not(feature = "ssr"))]
impl<Request: Send> leptos::server_fn::codec::FromReq<StrictJson, Request, Rejection> for Chat {
    async fn from_req(_: Request) -> Result<Self, Rejection> {
        Err(Rejection::unreachable())
    }
}
