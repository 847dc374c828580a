//! The text field, and the small print under it.

use super::{
    controls::{Button, say},
    live::{effect, live},
};
use crate::{
    protocol::{Ending, MAX_QUESTION_CHARS},
    ui::{
        chat::{Chat, Phrase},
        window::{self as browser_window, listen},
    },
};
use leptos::{
    ev::{KeyboardEvent, MouseEvent},
    prelude::*,
};
use wasm_bindgen::JsCast;

/// The counter appears this many characters before the limit.
const WARNING_CHARS: usize = 200;
/// What Safari reports for the Enter that confirms an input method's text.
const INPUT_METHOD_KEY: u32 = 229;

pub fn composer(chat: Chat) -> impl IntoView {
    let length = move || chat.draft.read().trim().chars().count();
    let counter = move || match MAX_QUESTION_CHARS.checked_sub(length()) {
        Some(left) if left > WARNING_CHARS => String::new(),
        Some(left) => (chat.text().characters_left)(left),
        None => (chat.text().characters_over)(length() - MAX_QUESTION_CHARS),
    };
    // For a browser that cannot size a field by its content.
    let rows = move || chat.draft.read().split('\n').count().to_string();
    let key_pressed = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.shift_key() && !is_composing(&event) {
            event.prevent_default();
            chat.send();
        }
    };
    // One button sends and stops, so that it keeps the focus. A double click does not do both.
    let send_or_stop: Box<dyn FnMut(_)> = Box::new(move |event: MouseEvent| {
        event.prevent_default();
        match untrack(|| chat.is_busy()) {
            _ if event.detail() > 1 => {}
            true => chat.finish(Ending::Stopped),
            false => chat.send(),
        }
    });
    let action = move || {
        if chat.is_busy() {
            chat.text().stop
        } else {
            chat.text().send
        }
    };
    effect(move || listen_as_frame(chat));

    view! {
        <div class="composer">
            <div id="human-check"></div>
            <form data-over=live(move || length() > MAX_QUESTION_CHARS)>
                <textarea
                    node_ref=chat.field
                    rows=live(rows)
                    dir="auto"
                    autocomplete="off"
                    enterkeyhint="send"
                    aria-describedby="counter"
                    aria-label=say(chat, |text| text.question)
                    placeholder=say(chat, |text| text.placeholder)
                    on:input=move |_| chat.notice_typing()
                    on:keydown=key_pressed
                ></textarea>
                <button
                    class="icon send"
                    data-stop=live(move || chat.is_busy())
                    on:click=send_or_stop
                >
                    <span>{live(move || action().to_owned())}</span>
                </button>
                <p id="counter">{live(counter)}</p>
            </form>
            {small_print(chat)}
        </div>
    }
}

fn small_print(chat: Chat) -> impl IntoView {
    let caveat: Phrase = match chat.fixed.get_value().setup.quotes_only {
        true => |text| text.only_quotes,
        false => |text| text.may_be_wrong,
    };
    // The server records a running turn when it ends, which would be after the erasure.
    let erase = Button::new("link", |text| text.erase, move |_| chat.erase())
        .hidden(move || chat.conversations.read().is_empty())
        .disabled(move || chat.is_busy());
    view! {
        <p class="small-print">
            <span>{live(move || [caveat(chat.text()), chat.text().recorded].join(" "))}</span>
            <span>
                <a href=live(move || format!("/privacy?lang={}", chat.text().tag)) target="_blank">
                    {say(chat, |text| text.privacy)}
                </a>
                {erase.view(chat)}
            </span>
        </p>
    }
}

/// The launcher focuses the frame when it opens, and hides it on Escape.
fn listen_as_frame(chat: Chat) {
    let focused = move |_| {
        if document().active_element() == document().body().map(Into::into) {
            chat.focus();
        }
    };
    let key_pressed = |event: web_sys::Event| {
        let event: KeyboardEvent = event.unchecked_into();
        if event.key() == "Escape" && !is_composing(&event) {
            browser_window::close_frame();
        }
    };
    listen(&window(), "focus", Box::new(focused));
    listen(&window(), "keydown", Box::new(key_pressed));
}

fn is_composing(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == INPUT_METHOD_KEY
}
