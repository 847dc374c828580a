//! Cuts a Markdown page into headings, and pieces of prose and code of bounded size.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Parser, Tag};

use super::prose;

pub const MAX_PROSE_BYTES: usize = 700;
pub const MAX_CODE_BYTES: usize = 1500;

/// Each range is a part of the page's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    Heading(HeadingLevel, Range<usize>),
    Prose(Range<usize>),
    /// Some or all of the lines between two fences, and the width of the margin that a list or
    /// quotation around them adds to each.
    Code(Range<usize>, usize),
}

pub fn split(text: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut prose_start = 0;
    for (event, range) in Parser::new(text).into_offset_iter() {
        let found = match event {
            Event::Start(Tag::Heading { level, .. }) if range.len() <= MAX_PROSE_BYTES => {
                vec![Block::Heading(level, range.clone())]
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) => {
                let code = pieces(text, between_fences(text, &range), MAX_CODE_BYTES);
                let line_start = text[..range.start].rfind('\n').map_or(0, |at| at + 1);
                let margin = range.start - line_start;
                code.into_iter()
                    .map(|piece| Block::Code(piece, margin))
                    .collect()
            }
            _ => continue,
        };
        blocks.extend(paragraphs(text, prose_start..range.start));
        blocks.extend(found);
        prose_start = range.end;
    }
    blocks.extend(paragraphs(text, prose_start..text.len()));
    blocks
}

fn between_fences(text: &str, block: &Range<usize>) -> Range<usize> {
    let (opening, rest) = text[block.clone()].split_once('\n').unwrap_or_default();
    let start = block.start + opening.len() + 1;
    let rest = rest.trim_end();
    let last_line = rest.rfind('\n').unwrap_or(0);
    let is_closed = rest[last_line..].ends_with("```") || rest[last_line..].ends_with("~~~");
    start..start + if is_closed { last_line } else { rest.len() }
}

fn paragraphs(text: &str, range: Range<usize>) -> Vec<Block> {
    let mut blocks = Vec::new();
    let (mut start, mut end) = (range.start, range.start);
    for line in text[range.clone()].split_inclusive('\n') {
        end += line.len();
        if line.trim().is_empty() || end == range.end {
            let paragraph = pieces(text, start..end, MAX_PROSE_BYTES);
            blocks.extend(paragraph.into_iter().map(Block::Prose));
            start = end;
        }
    }
    blocks
}

/// Parts of at most `most` bytes, leaving out those with nothing to read.
fn pieces(text: &str, range: Range<usize>, most: usize) -> Vec<Range<usize>> {
    let mut pieces = Vec::new();
    let mut start = range.start;
    while start < range.end {
        let piece = first_piece(&text[start..range.end], most);
        if piece.contains(char::is_alphanumeric) {
            pieces.push(start..start + piece.trim_end().len());
        }
        start += piece.len();
    }
    pieces
}

/// Ends at the most natural break within `most` bytes.
pub fn first_piece(text: &str, most: usize) -> &str {
    if text.len() <= most {
        return text;
    }
    let window = &text[..text.floor_char_boundary(most)];
    let after = |mark: &str| window.rfind(mark).map(|at| at + 1);
    let last_sentence = prose::sentences(window).pop().unwrap_or_default();
    let breaks = [
        after("\n\n"),
        after("\n- "),
        after("\n|"),
        Some(window.len() - last_sentence.len()),
        after("\n"),
        after(" "),
    ];
    let end = breaks.into_iter().flatten().find(|&end| end > most / 4);
    &window[..end.unwrap_or(window.len())]
}
