//! What the chat looks like. `style/` has the rest.

mod answer;
mod composer;
mod controls;
mod header;
mod notice;
mod transcript;
mod turn;

use super::chat::Chat;
use leptos::prelude::*;

pub fn page(chat: Chat) -> impl IntoView {
    view! {
        {header::header(chat)}
        <main>
            {transcript::transcript(chat)}
            {composer::composer(chat)}
            <p class="unseen" role="status">{move || chat.announcement.get()}</p>
        </main>
    }
}
