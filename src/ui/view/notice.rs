//! Why a question was not answered, and when to ask it again.

use super::controls::{button, page_cards};
use crate::{
    protocol::{Code, Source},
    ui::{
        chat::{Chat, Notice, Phrase},
        window,
    },
};
use leptos::{prelude::*, task::spawn_local};

/// The last part of a wait is counted down by the second.
const COUNTDOWN_SECONDS: u32 = 60;

pub fn notice(chat: Chat, notice: Notice) -> AnyView {
    let (class, phrase): (_, Phrase) = match notice {
        Notice::Rejected { code, until, pages } => return rejection(chat, code, until, pages),
        Notice::Erased => ("notice done", |text| text.erased),
        Notice::NotErased => ("notice", |text| text.not_erased),
    };
    view! { <div class=class><p role="alert">{chat.say(phrase)}</p></div> }.into_any()
}

fn rejection(chat: Chat, code: Code, until: Option<u64>, pages: Vec<Source>) -> AnyView {
    let sentence = move || match code {
        Code::Unreachable => chat.text().offline,
        _ => (chat.language.get().server().rejection)(code),
    };
    let seconds_left = count_down(until.unwrap_or_default());
    let wait = move || match seconds_left.get() {
        _ if until.is_none() => String::new(),
        0 => chat.text().try_again_now.into(),
        seconds @ ..=COUNTDOWN_SECONDS => (chat.text().try_again_in_seconds)(seconds),
        seconds => (chat.language.get().server().try_again_in)(seconds),
    };
    let needs_other_words = matches!(
        code,
        Code::MessageTooLong | Code::SensitiveData | Code::Moderated
    );
    let retry = move |_| {
        chat.send();
        chat.focus();
    };
    view! {
        <div class="notice">
            <div>
                <p role="alert">{sentence}</p>
                <p role="timer" hidden=until.is_none()>{wait}</p>
            </div>
            <span hidden=move || { needs_other_words || seconds_left.get() > 0 }>
                {button(chat, "retry", |text| text.retry, Box::new(retry))}
            </span>
            {page_cards(chat, |text| text.pages_may_help, pages)}
        </div>
    }
    .into_any()
}

/// Ticks until the time has come or the notice is gone.
fn count_down(until: u64) -> RwSignal<u32> {
    let left = move || until.saturating_sub(window::now()).div_ceil(1000) as u32;
    let seconds = RwSignal::new(left());
    spawn_local(async move {
        while seconds
            .try_get_untracked()
            .is_some_and(|seconds| seconds > 0)
        {
            window::sleep(1000).await;
            seconds.try_set(left());
        }
    });
    seconds
}
