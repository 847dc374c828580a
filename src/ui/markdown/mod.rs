//! An answer's Markdown as safe HTML, a block at a time. Nothing here touches the browser.

mod emphasis;
mod html;
#[cfg(test)]
mod tests;
mod unfinished;

pub use html::Block;

use crate::protocol::Link;
use pulldown_cmark::{Event, OffsetIter, Options, Parser};

/// A whole answer. Only `links` become clickable.
pub fn render(answer: &str, links: &[Link]) -> Vec<Block> {
    html::blocks(&emphasis::prepare(answer), links)
}

/// An answer that breaks off, shown without the marks that were never closed.
pub fn render_unfinished(answer: &str) -> Vec<Block> {
    render(&unfinished::mend(answer), &[])
}

/// Renders a growing answer without going over its finished blocks again.
#[derive(Default)]
pub struct Stream {
    finished_bytes: usize,
    finished_blocks: usize,
}

/// The blocks from position `first` on. Those before it stay as they are.
pub struct Frame {
    pub first: usize,
    pub blocks: Vec<Block>,
}

impl Stream {
    /// `answer` is all of the text so far.
    pub fn advance(&mut self, answer: &str) -> Frame {
        let rest = answer.get(self.finished_bytes..).unwrap_or_default();
        let (finished, open) = rest.split_at(last_block_start(rest));
        let first = self.finished_blocks;
        let mut blocks = render(finished, &[]);
        self.finished_bytes += finished.len();
        self.finished_blocks += blocks.len();
        blocks.extend(render_unfinished(open));
        Frame { first, blocks }
    }
}

/// Judged on whole lines only, since half a line can still join the block before it.
fn last_block_start(text: &str) -> usize {
    let (mut depth, mut start) = (0, 0);
    for (event, range) in parse(&text[..line_start(text, text.len())]) {
        if depth == 0 {
            start = range.start;
        }
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
    }
    line_start(text, start)
}

fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |end| end + 1)
}

fn parse(text: &str) -> OffsetIter<'_> {
    Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH).into_offset_iter()
}
