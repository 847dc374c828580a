//! A question, its answer and what can be done with it.

use super::{
    answer::answer,
    controls::{Button, copy, line, page_cards, say},
    live::live,
};
use crate::{
    protocol::{Ending, Outcome, Thumb},
    ui::{
        chat::Chat,
        turn::{Handover, Turn},
    },
};
use leptos::{ev::MouseEvent, prelude::*};

pub fn turn(chat: Chat, id: u64) -> impl IntoView {
    let handover = move || match chat.with_turn(id, |turn| turn.handover) {
        Some(Handover::Full) => chat.text().conversation_was_full.into(),
        Some(Handover::Lost) => chat.text().conversation_was_lost.into(),
        None => String::new(),
    };
    let sources = move || chat.with_turn(id, |turn| turn.sources.pages.clone());
    view! {
        <article>
            {line("handover", live(handover))}
            <h2>
                <span class="unseen">{say(chat, |text| text.you_asked)}</span>
                <span class="question" dir="auto">{chat.with_turn(id, |turn| turn.question.clone())}</span>
            </h2>
            {answer(chat, id)}
            {contact(chat, id)}
            {page_cards(chat, |text| text.sources, live(sources))}
            {actions(chat, id)}
        </article>
    }
}

/// Whom to ask, when the site has no answer.
fn contact(chat: Chat, id: u64) -> impl IntoView {
    let contact = chat
        .fixed
        .get_value()
        .setup
        .contact
        .clone()
        .unwrap_or_default();
    let has_contact = !contact.label.is_empty();
    let is_not_known = move || chat.with_turn(id, |turn| turn.outcome == Some(Outcome::NotKnown));
    view! {
        <p class="contact" hidden=live(move || !(has_contact && is_not_known()))>
            <span>{say(chat, |text| text.ask_a_person)}</span>
            <a href=contact.href target="_blank" rel="noopener" dir="auto">{contact.label}</a>
        </p>
    }
}

fn actions(chat: Chat, id: u64) -> impl IntoView {
    let ending = move || chat.with_turn(id, |turn| turn.ending);
    let is_cut_short = move || chat.with_turn(id, Turn::is_cut_short);
    let reason = move || match ending() {
        Some(Ending::Stopped) => chat.text().stopped.into(),
        Some(Ending::Failed) => chat.text().interrupted.into(),
        _ => String::new(),
    };
    let retry = move |_| {
        chat.retry();
        chat.focus();
    };
    let is_last = move || chat.turns.read().last().is_some_and(|last| last.id == id);
    let copy_answer = move |event: MouseEvent| {
        let answer = untrack(|| chat.with_turn(id, |turn| turn.answer.clone()));
        copy(chat, event_target(&event), answer);
    };
    let thumb = |thumb, class, label| {
        Button::new(class, label, move |_| chat.rate(id, thumb))
            .hidden(move || is_cut_short() || chat.with_turn(id, |turn| turn.block.is_none()))
            .pressed(move || chat.with_turn(id, |turn| turn.thumb == Some(thumb)))
    };
    let buttons = [
        Button::new("retry", |text| text.retry, retry)
            .hidden(move || !(is_cut_short() && is_last())),
        Button::new("icon copy", |text| text.copy_answer, copy_answer).hidden(is_cut_short),
        thumb(Thumb::Up, "icon good", |text| text.helpful),
        thumb(Thumb::Down, "icon bad", |text| text.not_helpful),
    ];
    view! {
        <div class="actions" hidden=live(move || ending().is_none())>
            {line("cut-short", live(reason))}
            {buttons.into_iter().map(|button| button.view(chat)).collect_view()}
        </div>
    }
}
