//! A question, its answer and what can be done with it.

use super::{
    answer::answer,
    controls::{button, copy, page_cards},
};
use crate::{
    protocol::{Ending, Outcome, Thumb},
    ui::{
        Contact,
        chat::{Chat, Phrase},
        turn::{Handover, Turn},
    },
};
use leptos::{ev::MouseEvent, prelude::*};

pub fn turn(chat: Chat, id: u64) -> impl IntoView {
    let turn = Memo::new(move |_| {
        let turns = chat.turns.read();
        turns
            .iter()
            .find(|turn| turn.id == id)
            .cloned()
            .unwrap_or_default()
    });
    let handover = move || match turn.read().handover {
        Some(Handover::Full) => chat.text().conversation_was_full,
        Some(Handover::Lost) => chat.text().conversation_was_lost,
        None => "",
    };
    // Apart from the turn, so that a thumb does not rebuild the button that has the focus.
    let ending = Memo::new(move |_| turn.read().ending);
    view! {
        <article>
            <p class="handover" hidden=move || turn.read().handover.is_none()>{handover}</p>
            <h2>
                <span class="unseen">{chat.say(|text| text.you_asked)}</span>
                <span class="question" dir="auto">{turn.read_untracked().question.clone()}</span>
            </h2>
            {answer(chat, turn)}
            {move || ending.get().map(|ending| match ending {
                Ending::Stopped => cut_short(chat, id, |text| text.stopped),
                Ending::Failed => cut_short(chat, id, |text| text.interrupted),
                Ending::Complete | Ending::Cut | Ending::Refused => finished(chat, turn),
            })}
        </article>
    }
}

fn cut_short(chat: Chat, id: u64, reason: Phrase) -> AnyView {
    let retry = move |_| {
        chat.retry();
        chat.focus();
    };
    view! {
        <p class="cut-short">
            <span>{chat.say(reason)}</span>
            <span hidden=move || chat.turns.read().last().is_none_or(|last| last.id != id)>
                {button(chat, "retry", |text| text.retry, Box::new(retry))}
            </span>
        </p>
    }
    .into_any()
}

fn finished(chat: Chat, turn: Memo<Turn>) -> AnyView {
    let Turn {
        answer,
        sources,
        outcome,
        block,
        ..
    } = turn.get_untracked();
    let contact = chat.fixed.get_value().setup.contact.clone();
    let contact = contact.filter(|_| outcome == Some(Outcome::NotKnown));
    let contact = contact.map(|Contact { label, href }| {
        view! {
            <p class="contact">
                <span>{chat.say(|text| text.ask_a_person)}</span>
                <a href=href target="_blank" rel="noopener" dir="auto">{label}</a>
            </p>
        }
        .into_any()
    });
    let copy_answer = move |event: MouseEvent| copy(chat, event_target(&event), answer.clone());
    let thumb = |thumb, class: &'static str, label| {
        let pressed = move || {
            if turn.read().thumb == Some(thumb) {
                "true"
            } else {
                "false"
            }
        };
        view! {
            <button
                type="button"
                class=class
                hidden=block.is_none()
                title=chat.say(label)
                aria-pressed=pressed
                on:click=move |_| chat.rate(turn.get_untracked(), thumb)
            >
                <span>{chat.say(label)}</span>
            </button>
        }
    };
    view! {
        {contact}
        {page_cards(chat, |text| text.sources, sources.pages)}
        <div class="actions">
            {button(chat, "icon copy", |text| text.copy_answer, Box::new(copy_answer))}
            {thumb(Thumb::Up, "icon good", |text| text.helpful)}
            {thumb(Thumb::Down, "icon bad", |text| text.not_helpful)}
        </div>
    }
    .into_any()
}
