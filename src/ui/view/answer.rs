//! An answer's blocks in the page. A block that has not changed is never touched.

use super::controls::copy;
use crate::{
    protocol::Ending,
    ui::{
        chat::Chat,
        markdown::{self, Block, Frame, Stream},
        turn::Turn,
    },
};
use leptos::{ev::MouseEvent, html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

pub fn answer(chat: Chat, turn: Memo<Turn>) -> impl IntoView {
    let container = NodeRef::<html::Div>::new();
    let mut shown = Vec::new();
    // Present while this tab writes the answer.
    let mut stream: Option<Stream> = None;
    Effect::new(move || {
        let Some(container) = container.get() else {
            return;
        };
        let turn = turn.read();
        let blocks = match turn.ending {
            None => {
                let frame = stream
                    .get_or_insert_default()
                    .advance(&chat.streamed.read());
                return paint(&container, &mut shown, frame);
            }
            Some(_) if turn.is_cut_short() => markdown::render_unfinished(&turn.answer),
            Some(_) => markdown::render(&turn.answer, &turn.sources.links),
        };
        paint(&container, &mut shown, Frame { first: 0, blocks });
        match (stream.take(), turn.ending) {
            (None, _) => {}
            (_, Some(Ending::Stopped)) => chat.announce(|text| text.stopped),
            (_, Some(Ending::Failed)) => chat.announce(|text| text.interrupted),
            _ => chat.announcement.set(container.inner_text()),
        }
    });
    view! { <div class="answer" node_ref=container on:click=move |event| _ = copy_block(chat, &event)></div> }
}

fn paint(container: &Element, shown: &mut Vec<Block>, Frame { first, blocks }: Frame) {
    let children = container.children();
    let end = first + blocks.len();
    for (position, block) in (first..).zip(blocks) {
        match (shown.get_mut(position), children.item(position as u32)) {
            (Some(old), _) if *old == block => {}
            (Some(old), Some(element)) => {
                element.set_outer_html(block.html());
                *old = block;
            }
            _ => {
                _ = container.insert_adjacent_html("beforeend", block.html());
                shown.push(block);
            }
        }
    }
    shown.truncate(end);
    while let Some(surplus) = children.item(end as u32) {
        surplus.remove();
    }
}

/// A table is copied with tabs between its cells, as a spreadsheet takes it.
fn copy_block(chat: Chat, event: &MouseEvent) -> Option<()> {
    let button = event_target::<Element>(event).closest("button").ok()??;
    let block = button.closest(".code, .table").ok()??;
    let content: HtmlElement = block.query_selector("pre, table").ok()??.unchecked_into();
    copy(chat, button, content.inner_text().trim_end().into());
    Some(())
}
