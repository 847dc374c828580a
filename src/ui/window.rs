//! The few things that the chat asks of the browser's window.

use js_sys::{Date, Promise};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, EventTarget};

/// Milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

pub async fn sleep(milliseconds: i32) {
    let timer = Promise::new(&mut |wake, _| {
        _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&wake, milliseconds);
    });
    _ = JsFuture::from(timer).await;
}

/// Listens for as long as the page lives.
pub fn listen(target: &EventTarget, name: &str, handler: Box<dyn FnMut(Event)>) {
    let handler = Closure::wrap(handler).into_js_value();
    _ = target.add_event_listener_with_callback(name, handler.unchecked_ref());
}

/// Whether the text reached the clipboard, which a page on plain HTTP does not have.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// Whether focus in a text field would cover half of the screen with a keyboard.
pub fn is_touch_screen() -> bool {
    matches!(window().match_media("(pointer: coarse)"), Ok(Some(query)) if query.matches())
}

/// The page that the visitor is reading, which the launcher keeps in the frame's fragment.
pub fn host_page() -> Option<String> {
    let fragment = window().location().hash().ok()?;
    let page = fragment
        .strip_prefix('#')
        .filter(|page| page.starts_with("http"));
    page.map(String::from)
}

/// Asks the launcher, if there is one, to hide the chat.
pub fn close_frame() {
    if let Ok(Some(parent)) = window().parent() {
        _ = parent.post_message(&"docent:close".into(), "*");
    }
}
