//! What the chat looks like. `style/` has the rest.

mod answer;
mod composer;
mod controls;
mod header;
mod live;
mod notice;
mod transcript;
mod turn;

use super::chat::Chat;
use leptos::prelude::*;
use live::{effect, live};

pub fn page(chat: Chat) -> impl IntoView {
    effect(move || untrack(|| chat.wake()));
    view! {
        {header::header(chat)}
        <main>
            {transcript::transcript(chat)}
            {composer::composer(chat)}
            <p class="unseen" role="status">{live(move || chat.announcement.get())}</p>
        </main>
    }
}
