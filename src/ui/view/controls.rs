//! Pieces that several views share.

use super::live::{Live, each, live};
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

/// A sentence that follows the language switch.
pub fn say(chat: Chat, phrase: Phrase) -> Live<String> {
    live(move || phrase(chat.text()).into())
}

pub struct Button {
    /// Gives the icon. With `icon`, the label is for screen readers alone.
    class: &'static str,
    label: Phrase,
    press: Box<dyn FnMut(MouseEvent)>,
    hidden: Live<bool>,
    disabled: Live<bool>,
    pressed: Live<Option<&'static str>>,
}

impl Button {
    pub fn new(
        class: &'static str,
        label: Phrase,
        press: impl FnMut(MouseEvent) + 'static,
    ) -> Self {
        Self {
            class,
            label,
            press: Box::new(press),
            hidden: live(|| false),
            disabled: live(|| false),
            pressed: live(|| None),
        }
    }

    pub fn hidden(mut self, when: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.hidden = live(when);
        self
    }

    pub fn disabled(mut self, when: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.disabled = live(when);
        self
    }

    pub fn pressed(mut self, when: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.pressed = live(move || Some(if when() { "true" } else { "false" }));
        self
    }

    pub fn view(self, chat: Chat) -> impl IntoView {
        view! {
            <button
                class=self.class
                title=say(chat, self.label)
                hidden=self.hidden
                disabled=self.disabled
                aria-pressed=self.pressed
                on:click=self.press
            >
                <span>{say(chat, self.label)}</span>
            </button>
        }
    }
}

/// A line of text that is there only while it has words.
pub fn line(class: &'static str, text: Live<String>) -> impl IntoView {
    let text = StoredValue::new(text);
    let text = move || text.with_value(|text| text());
    view! { <p class=class hidden=live(move || text().is_empty())>{live(text)}</p> }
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
pub fn page_cards(chat: Chat, heading: Phrase, pages: Live<Vec<Source>>) -> impl IntoView {
    view! {
        <div class="pages">
            <p>{say(chat, heading)}</p>
            <div node_ref=each(pages, card)></div>
        </div>
    }
}

fn card(Source { title, url }: Source) -> impl IntoView {
    let url = url.filter(|url| is_safe_link(url));
    let place = url.as_deref().and_then(|url| url.split_once(':'));
    let place = place.unwrap_or_default().1.trim_matches('/').to_owned();
    view! {
        <a href=url target="_blank" rel="noopener">
            <span dir="auto">{title}</span>
            <span dir="ltr">{place}</span>
        </a>
    }
}
