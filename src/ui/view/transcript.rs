//! The scrolling part: the welcome, the turns and any notice.

use super::{
    controls::{Button, say},
    live::{each, effect, live},
    notice::notice,
    turn::turn,
};
use crate::ui::{
    chat::{Chat, Notice, Phrase},
    window::listen,
};
use leptos::{html, prelude::*};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, ResizeObserver};

/// A reader who scrolls down to within this many pixels of the end is following again.
const NEAR_END: i32 = 40;

pub fn transcript(chat: Chat) -> impl IntoView {
    let scroller = NodeRef::<html::Div>::new();
    effect(move || {
        _ = scroller
            .get()
            .map(|scroller| keep_end_in_view(chat, scroller.into()))
    });
    effect(move || {
        if let Some(scroller) = scroller.get().filter(|_| chat.following.get()) {
            scroll_to_end(chat, &scroller);
        }
    });
    let catch_up = move |_| {
        chat.following.set(true);
        chat.focus();
    };
    let latest =
        Button::new("icon down", |text| text.latest, catch_up).hidden(move || chat.following.get());
    let ids = move || {
        chat.turns
            .read()
            .iter()
            .map(|turn| turn.id)
            .collect::<Vec<_>>()
    };

    // A live log would be read out at every delta. The page's status line speaks for it.
    view! {
        <div
            class="transcript"
            node_ref=scroller
            role="log"
            tabindex="0"
            aria-live="off"
            aria-label=say(chat, |text| text.transcript)
            aria-busy=live(move || chat.is_busy().to_string())
        >
            <div>
                {welcome(chat)}
                <div class="turns" node_ref=each(live(ids), move |id| turn(chat, id))></div>
                {notice(chat)}
            </div>
        </div>
        <div class="latest">{latest.view(chat)}</div>
        <span id="copy-code" hidden>{say(chat, |text| text.copy_code)}</span>
        <span id="copy-table" hidden>{say(chat, |text| text.copy_table)}</span>
    }
}

fn welcome(chat: Chat) -> impl IntoView {
    let fixed = chat.fixed.get_value();
    let own_greeting = fixed.setup.greeting.clone();
    let greeting = move || {
        own_greeting
            .clone()
            .unwrap_or_else(|| chat.text().greeting.into())
    };
    let about: Phrase = match fixed.setup.quotes_only {
        true => |text| text.about_quotes,
        false => |text| text.about_answers,
    };
    let starter = |question: &String| {
        let asked = question.clone();
        let ask: Box<dyn FnMut(_)> = Box::new(move |_| {
            chat.ask(asked.clone());
            chat.focus();
        });
        view! { <button dir="auto" on:click=ask>{question.clone()}</button> }
    };
    let prepare: Box<dyn FnMut(_)> = Box::new(move |_| chat.prepare());
    view! {
        <div class="welcome" hidden=live(move || !chat.turns.read().is_empty())>
            <h2 dir="auto">{live(greeting)}</h2>
            <p>{say(chat, about)}</p>
            <div class="starters" on:mouseenter=prepare>
                {fixed.setup.starters.iter().map(starter).collect_view()}
            </div>
        </div>
    }
}

/// Follows the end as the text grows or the window shrinks, until the reader scrolls up.
fn keep_end_in_view(chat: Chat, scroller: Element) -> Option<()> {
    let (scrolled, mut last_top) = (scroller.clone(), 0);
    let on_scroll = move |_| {
        let top = scrolled.scroll_top();
        let below = scrolled.scroll_height() - scrolled.client_height() - top;
        let was_following = chat.following.get_untracked();
        let following = match top < last_top {
            true => below <= 1,
            false => was_following || below <= NEAR_END,
        };
        last_top = top;
        if following != was_following {
            chat.following.set(following);
        }
    };
    listen(&scroller, "scroll", Box::new(on_scroll));

    let resized = scroller.clone();
    let on_resize = Closure::<dyn FnMut()>::new(move || {
        if chat.following.get_untracked() {
            scroll_to_end(chat, &resized);
        }
    });
    let observer = ResizeObserver::new(on_resize.into_js_value().unchecked_ref()).ok()?;
    observer.observe(&scroller);
    observer.observe(&scroller.first_element_child()?);
    Some(())
}

/// The welcome alone is read from its top.
fn scroll_to_end(chat: Chat, scroller: &Element) {
    if !chat.turns.read_untracked().is_empty()
        || !matches!(*chat.notice.read_untracked(), Notice::None)
    {
        scroller.set_scroll_top(scroller.scroll_height());
    }
}
