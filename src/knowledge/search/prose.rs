//! Reads Markdown as a person sees it: paragraphs and sentences, without markup.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// The words alone, with a line for each paragraph, list item or table row.
pub fn plain(markdown: &str) -> String {
    flatten(markdown, |line, event| {
        if let Event::Text(text) | Event::Code(text) = event {
            line.push_str(text);
        }
    })
}

/// Each sentence with the space that follows it, as Markdown that can hold nothing but text,
/// inline code and bullets.
pub fn quotable_sentences(markdown: &str) -> Vec<String> {
    // Here a backtick is always the edge of inline code, and a line end always ends a paragraph.
    let tame = |text: &str| text.replace('`', "'").replace(char::is_control, " ");
    let text = flatten(markdown, |line, event| match event {
        Event::Start(Tag::Item) => line.push_str("- "),
        Event::Code(code) => line.extend(["`", &tame(code), "`"]),
        Event::Text(text) => line.push_str(&tame(text)),
        _ => {}
    });
    let lines = text
        .lines()
        .filter(|line| line.contains(char::is_alphanumeric));
    let mut quotable = Vec::new();
    for line in lines {
        let paragraph = line.trim().replace("``", "") + "\n\n";
        quotable.extend(sentences(&paragraph).into_iter().map(escape));
    }
    quotable
}

/// Leaves inline code as it is, and takes the meaning out of every other mark.
fn escape(sentence: &str) -> String {
    let mut escaped = String::with_capacity(sentence.len());
    let (mut in_code, mut previous) = (false, ' ');
    let mut characters = sentence.chars().peekable();
    while let Some(character) = characters.next() {
        in_code ^= character == '`';
        let before_word = characters.peek().is_some_and(|it| it.is_alphanumeric());
        let is_mark = match character {
            '\\' | '*' | '[' | '<' | '~' => true,
            '#' | '>' => !previous.is_alphanumeric(),
            '_' => !(previous.is_alphanumeric() && before_word),
            '&' => before_word,
            _ => false,
        };
        if is_mark && !in_code {
            escaped.push('\\');
        }
        escaped.push(character);
        previous = character;
    }
    escaped
}

/// Markdown in which images, and the links whose address `is_dropped`, are reduced to their text.
pub fn without_links(markdown: &str, is_dropped: impl Fn(&str) -> bool) -> String {
    let mut text = String::with_capacity(markdown.len());
    let mut copied = 0;
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        let is_reduced = match &event {
            Event::Start(Tag::Link { dest_url, .. }) => is_dropped(dest_url),
            Event::Start(Tag::Image { .. }) => true,
            _ => false,
        };
        if is_reduced
            && range.start >= copied
            && let Some((label, _)) = markdown[range.clone()].rsplit_once("](")
        {
            text.push_str(&markdown[copied..range.start]);
            text.push_str(label.split_once('[').unwrap_or_default().1);
            copied = range.end;
        }
    }
    text + &markdown[copied..]
}

fn flatten(markdown: &str, write: impl Fn(&mut String, &Event)) -> String {
    let mut text = String::with_capacity(markdown.len());
    let mut open_images = 0_usize;
    let options = Options::ENABLE_TABLES | Options::ENABLE_HEADING_ATTRIBUTES;
    for event in Parser::new_ext(markdown.trim_start(), options) {
        match event {
            Event::Start(Tag::Image { .. }) => open_images += 1,
            Event::End(TagEnd::Image) => open_images -= 1,
            _ if open_images > 0 => {}
            Event::SoftBreak | Event::HardBreak => text.push(' '),
            Event::Start(Tag::TableCell) if !at_line_start(&text) => text.push_str(" | "),
            Event::Start(Tag::List(_))
            | Event::End(
                TagEnd::Paragraph
                | TagEnd::Heading(_)
                | TagEnd::Item
                | TagEnd::TableHead
                | TagEnd::TableRow,
            ) if !at_line_start(&text) => text.push('\n'),
            event => write(&mut text, &event),
        }
    }
    text.truncate(text.trim_end().len());
    text
}

fn at_line_start(text: &str) -> bool {
    text.is_empty() || text.ends_with('\n')
}

/// Cuts after each sentence and the space that follows it, so that the pieces add up to `text`.
pub fn sentences(text: &str) -> Vec<&str> {
    let mut sentences = Vec::new();
    let (mut start, mut in_code, mut previous) = (0, false, ' ');
    let mut ended = false;
    for (at, character) in text.char_indices() {
        let begins_another = match previous {
            '。' | '！' | '？' => character.is_alphanumeric(),
            _ => previous.is_whitespace() && !character.is_whitespace(),
        };
        // A small letter after a full stop means an abbreviation.
        if ended && begins_another && !character.is_lowercase() {
            sentences.push(&text[start..at]);
            start = at;
        }
        match character {
            '`' => (in_code, ended) = (!in_code, false),
            '.' | '!' | '?' | '。' | '！' | '？' => ended = !in_code,
            '"' | '”' | ')' | '*' | '_' => {}
            _ => ended &= character.is_whitespace(),
        }
        previous = character;
    }
    sentences.extend(Some(&text[start..]).filter(|rest| !rest.is_empty()));
    sentences
}
