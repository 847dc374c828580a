//! Groups a page's blocks into passages, the unit that is searched.

use std::ops::Range;
use std::sync::Arc;

use super::blocks::{self, Block, MAX_CODE_BYTES, MAX_PROSE_BYTES};
use super::prose;
use crate::knowledge::Page;

/// A few paragraphs under one heading, with the code examples among them.
#[derive(Debug)]
pub struct Passage {
    pub page: usize,
    /// The headings above it, outermost first, as in `Routing > Nested routes`.
    pub section: Arc<str>,
    pub parts: Vec<Part>,
}

#[derive(Debug)]
pub struct Part {
    range: Range<usize>,
    pub is_code: bool,
    margin: usize,
}

pub fn split(pages: &[Page]) -> Vec<Passage> {
    let pages = pages.iter().enumerate();
    pages
        .flat_map(|(number, page)| split_page(number, &page.text))
        .collect()
}

fn split_page(page: usize, text: &str) -> Vec<Passage> {
    let mut passages: Vec<Passage> = Vec::new();
    let mut headings = Vec::new();
    let mut section: Arc<str> = Arc::from("");
    for block in blocks::split(text) {
        let (range, is_code, margin) = match block {
            Block::Prose(range) => (range, false, 0),
            Block::Code(range, margin) => (range, true, margin),
            Block::Heading(level, range) => {
                let is_childless = passages.last().is_none_or(|last| last.section != section);
                // A heading with nothing under it, such as a phone number, is itself the content.
                if is_childless && headings.last().is_some_and(|(last, _)| *last >= level) {
                    passages.push(Passage::empty(page, &section));
                }
                headings.retain(|(outer, _)| *outer < level);
                headings.push((level, prose::plain(&text[range])));
                let path: Vec<&str> = headings.iter().map(|(_, text)| text.as_str()).collect();
                section = path.join(" > ").into();
                continue;
            }
        };
        let part = Part {
            range,
            is_code,
            margin,
        };
        match passages.last_mut() {
            Some(last) if Arc::ptr_eq(&last.section, &section) && last.has_room(&part) => {
                last.parts.push(part)
            }
            _ => passages.push(Passage {
                parts: vec![part],
                ..Passage::empty(page, &section)
            }),
        }
    }
    // So that a closing heading, or the title of an empty page, can be found too.
    if passages.last().is_none_or(|last| last.section != section) {
        passages.push(Passage::empty(page, &section));
    }
    passages
}

impl Passage {
    /// The paragraphs, without markup.
    pub fn prose(&self, page: &Page) -> String {
        let paragraphs = self.parts.iter().filter(|part| !part.is_code);
        let paragraphs = paragraphs.map(|part| prose::plain(part.text(page)));
        paragraphs.collect::<Vec<_>>().join("\n")
    }

    pub fn code<'a>(&self, page: &'a Page) -> impl Iterator<Item = &'a str> {
        let examples = self.parts.iter().filter(|part| part.is_code);
        examples.map(|part| part.text(page))
    }

    pub fn prose_bytes(&self) -> usize {
        let paragraphs = self.parts.iter().filter(|part| !part.is_code);
        paragraphs.map(|part| part.range.len()).sum()
    }

    /// Whether both stand under the very same heading, not just one with the same words.
    pub fn shares_section(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.section, &other.section)
    }

    fn empty(page: usize, section: &Arc<str>) -> Self {
        Self {
            page,
            section: Arc::clone(section),
            parts: Vec::new(),
        }
    }

    fn has_room(&self, next: &Part) -> bool {
        let alike = self
            .parts
            .iter()
            .filter(|part| part.is_code == next.is_code);
        let bytes: usize = alike.chain([next]).map(|part| part.range.len()).sum();
        bytes
            <= if next.is_code {
                MAX_CODE_BYTES
            } else {
                MAX_PROSE_BYTES
            }
    }
}

impl Part {
    pub fn text<'a>(&self, page: &'a Page) -> &'a str {
        &page.text[self.range.clone()]
    }

    /// At most `most` bytes of a code example, between fences that it cannot close.
    pub fn fenced(&self, page: &Page, most: usize) -> String {
        let lines = blocks::first_piece(self.text(page), most)
            .trim_end()
            .lines();
        let lines = lines.map(|line| {
            let margin = line
                .bytes()
                .take(self.margin)
                .take_while(|it| b"> ".contains(it));
            &line[margin.count()..]
        });
        let code = lines.collect::<Vec<_>>().join("\n");
        let longest_run = code.split(|mark| mark != '`').map(str::len).max();
        let fence = "`".repeat(longest_run.unwrap_or(0).max(2) + 1);
        format!("{fence}\n{code}\n{fence}")
    }
}
