//! Pieces that several views share. Each is compiled once, which keeps the download small.

use crate::{
    protocol::Source,
    ui::{
        chat::{Chat, Phrase},
        setup::is_safe_link,
        window,
    },
};
use leptos::{ev::MouseEvent, prelude::*, task::spawn_local};
use web_sys::Element;

/// How long a copy button shows that it worked.
const COPIED_MS: i32 = 1500;

/// A button whose class gives it an icon, and hides its label if the class has `icon`.
pub fn button(
    chat: Chat,
    class: &'static str,
    label: Phrase,
    press: Box<dyn FnMut(MouseEvent)>,
) -> impl IntoView {
    view! {
        <button type="button" class=class title=chat.say(label) on:click=press>
            <span>{chat.say(label)}</span>
        </button>
    }
}

pub fn copy(chat: Chat, button: Element, text: String) {
    spawn_local(async move {
        if window::copy(&text).await {
            chat.announce(|text| text.copied);
            _ = button.set_attribute("data-copied", "");
            window::sleep(COPIED_MS).await;
            _ = button.remove_attribute("data-copied");
        }
    });
}

/// Cards for pages of the site, under a heading.
pub fn page_cards(chat: Chat, heading: Phrase, pages: Vec<Source>) -> Option<AnyView> {
    let card = |Source { title, url }| {
        let url = url.filter(|url| is_safe_link(url));
        let place = url
            .as_deref()
            .and_then(|url| url.split_once("//"))
            .unwrap_or_default()
            .1;
        let place = place.trim_end_matches('/').to_owned();
        view! {
            <li>
                <a href=url target="_blank" rel="noopener">
                    <span dir="auto">{title}</span>
                    <span dir="ltr">{place}</span>
                </a>
            </li>
        }
    };
    (!pages.is_empty()).then(|| {
        view! {
            <div class="pages">
                <p>{chat.say(heading)}</p>
                <ul>{pages.into_iter().map(card).collect_view()}</ul>
            </div>
        }
        .into_any()
    })
}
