//! An answer's blocks in the page. A block that has not changed is never touched.

use super::{controls::copy, live::effect};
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

pub fn answer(chat: Chat, id: u64) -> impl IntoView {
    let container = NodeRef::<html::Div>::new();
    let mut painter = Painter::default();
    effect(move || {
        if let Some(container) = container.get() {
            chat.with_turn(id, |turn| painter.show(chat, turn, &container));
        }
    });
    let clicked: Box<dyn FnMut(_)> = Box::new(move |event| _ = copy_block(chat, &event));
    view! { <div class="answer" node_ref=container on:click=clicked></div> }
}

#[derive(Default)]
struct Painter {
    blocks: Vec<Block>,
    /// Present while this tab writes the answer.
    stream: Option<Stream>,
    ending: Option<Ending>,
}

impl Painter {
    fn show(&mut self, chat: Chat, turn: &Turn, container: &HtmlElement) {
        let Some(ending) = turn.ending else {
            let frame = self
                .stream
                .get_or_insert_default()
                .advance(&chat.streamed.read());
            return paint(container, &mut self.blocks, frame);
        };
        if self.ending.replace(ending) == Some(ending) {
            return;
        }
        let blocks = match turn.is_cut_short() {
            true => markdown::render_unfinished(&turn.answer),
            false => markdown::render(&turn.answer, &turn.sources.links),
        };
        paint(container, &mut self.blocks, Frame { first: 0, blocks });
        if self.stream.take().is_some() {
            match ending {
                Ending::Stopped => chat.announce(|text| text.stopped),
                Ending::Failed => chat.announce(|text| text.interrupted),
                _ => chat.announcement.set(container.inner_text()),
            }
        }
    }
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
