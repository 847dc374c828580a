//! The endpoints as the page calls them.

use super::{Chat, StrictJson};
use crate::protocol::Rejection;
use leptos::server_fn::{
    ContentType,
    codec::IntoReq,
    request::{ClientReq, browser::BrowserRequest},
};

impl IntoReq<StrictJson, BrowserRequest, Rejection> for Chat {
    fn into_req(self, path: &str, _: &str) -> Result<BrowserRequest, Rejection> {
        let body = serde_json::to_string(&self.request).map_err(|_| Rejection::unreachable())?;
        let request = <BrowserRequest as ClientReq<Rejection>>::try_new_post(
            path,
            StrictJson::CONTENT_TYPE,
            "text/event-stream",
            body,
        )?;
        if let Some(session) = self.session {
            let bearer = format!("Bearer {session}");
            request.headers().set("Authorization", &bearer);
        }
        Ok(request)
    }
}
