//! Fenced code, at any indentation, as MDX and its components allow it.

use super::pattern;
use super::templates::comment_len;

pub struct Fence<'a> {
    pub info: &'a str,
    /// Where the code starts, where it ends, and where the closing line ends.
    pub body_start: usize,
    pub body_end: usize,
    pub end: usize,
}

/// The fenced block that `text` starts with.
pub fn leading(text: &str) -> Option<Fence<'_>> {
    let first = text.split_inclusive('\n').next()?;
    if !first.contains("```") && !first.contains("~~~") {
        return None;
    }
    let opening =
        pattern!(r"^((?:[ \t>]|[-*+] |[0-9]+[.)] )*)(?:(`{3,})([^`]*)|(~{3,})((?s:.*)))$")
            .captures(first)?;
    let margin = &opening[1];
    let marker = opening.get(2).or(opening.get(4))?.as_str();
    let info = opening.get(3).or(opening.get(5))?.as_str().trim();
    let mut fence = Fence {
        info,
        body_start: first.len(),
        body_end: first.len(),
        end: first.len(),
    };
    for line in text[first.len()..].split_inclusive('\n') {
        let content = if margin.contains('>') {
            line.trim_start_matches([' ', '\t', '>'])
        } else {
            line.trim_start_matches([' ', '\t'])
        };
        let indent = line.len() - content.len();
        let closes = indent <= margin.len() + 3
            && content.starts_with(marker)
            && content
                .trim_end()
                .trim_start_matches(&marker[..1])
                .is_empty();
        let leaves_its_container = margin.len() >= 2 && indent == 0 && !line.trim().is_empty();
        if closes {
            fence.end += line.len();
        }
        if closes || leaves_its_container {
            break;
        }
        fence.body_end += line.len();
        fence.end = fence.body_end;
    }
    Some(fence)
}

/// The lines outside fenced code, each with its offset and without its line end.
pub fn prose_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        while let Some(fence) = leading(&text[at..]) {
            at += fence.end;
        }
        let line = text[at..].split_inclusive('\n').next()?;
        at += line.len();
        Some((at - line.len(), line.trim_end()))
    })
}

/// Like [`prose_lines`], without the lines that start inside a comment.
pub fn uncommented_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut hidden_until = 0;
    prose_lines(text).filter(move |(at, line)| {
        let is_shown = *at >= hidden_until;
        for found in pattern!(r"`[^`]*`|<!--|\{/\*").find_iter(line) {
            let start = at + found.start();
            if start >= hidden_until {
                hidden_until = start + comment_len(&text[start..]).unwrap_or(0);
            }
        }
        is_shown
    })
}
