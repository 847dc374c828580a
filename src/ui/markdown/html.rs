//! The parser's events as HTML. Every tag is written here; the answer supplies only text.

use super::{emphasis, parse};
use crate::{protocol::Link, ui::setup::is_safe_link};
use pulldown_cmark::{Alignment, CodeBlockKind, Event, HeadingLevel, Tag};

/// The HTML of one element, safe to put in the page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block(String);

impl Block {
    /// A block takes its direction from its first letter. Its parts must not take their own,
    /// or a list would find no letter and put its bullets on the wrong side.
    fn new(html: &str) -> Self {
        Self(html.replacen('>', " dir=auto>", 1))
    }

    pub fn html(&self) -> &str {
        &self.0
    }
}

pub fn blocks(text: &str, links: &[Link]) -> Vec<Block> {
    let mut writer = Writer {
        links,
        ..Writer::default()
    };
    let mut blocks = Vec::new();
    for (event, range) in parse(text) {
        match event {
            Event::Start(tag) => {
                let is_span = matches!(tag, Tag::Emphasis | Tag::Strong | Tag::Strikethrough);
                let marks = is_span
                    .then(|| emphasis::accidental_marks(text, range))
                    .flatten();
                let (open, close) = marks.map_or_else(|| writer.tags(tag), |marks| (marks, marks));
                writer.html.push_str(open);
                writer.closers.push(close);
            }
            Event::End(_) => writer
                .html
                .push_str(writer.closers.pop().unwrap_or_default()),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => writer.text(&text),
            Event::Code(code) => writer.text_between("<code dir=ltr>", &code, "</code>"),
            Event::SoftBreak => writer.html.push('\n'),
            Event::HardBreak => writer.html.push_str("<br>"),
            Event::Rule => writer.html.push_str("<hr>"),
            _ => {}
        }
        if writer.closers.is_empty() {
            blocks.push(Block::new(&std::mem::take(&mut writer.html)));
        }
    }
    blocks
}

#[derive(Default)]
struct Writer<'a> {
    links: &'a [Link],
    html: String,
    closers: Vec<&'static str>,
    columns: Vec<Alignment>,
    column: usize,
    in_table_head: bool,
}

impl Writer<'_> {
    /// What opens and closes the element. An opening that holds text is written here instead.
    /// Buttons take their names from labels in the page, which follow the language switch.
    fn tags(&mut self, tag: Tag) -> (&'static str, &'static str) {
        match tag {
            Tag::Paragraph => ("<p>", "</p>"),
            Tag::HtmlBlock => ("<p class=raw>", "</p>"),
            // The page has the first level of heading, and each question the second.
            Tag::Heading {
                level: HeadingLevel::H1 | HeadingLevel::H2,
                ..
            } => ("<h3>", "</h3>"),
            Tag::Heading { .. } => ("<h3 class=minor>", "</h3>"),
            Tag::BlockQuote(_) => ("<blockquote>", "</blockquote>"),
            Tag::List(None) => ("<ul>", "</ul>"),
            Tag::List(Some(first)) => {
                self.text_between("<ol start=", &first.to_string(), ">");
                ("", "</ol>")
            }
            Tag::Item => ("<li>", "</li>"),
            Tag::CodeBlock(kind) => {
                let language = match &kind {
                    CodeBlockKind::Fenced(info) => {
                        info.split([' ', ',']).next().unwrap_or_default()
                    }
                    CodeBlockKind::Indented => "",
                };
                self.text_between("<div class=code><div class=bar><span>", language, "</span>");
                (
                    "<button class='icon copy' aria-labelledby=copy-code></button></div><pre tabindex=0><code>",
                    "</code></pre></div>",
                )
            }
            Tag::Table(columns) => {
                self.columns = columns;
                (
                    "<div class=table><div tabindex=0><table>",
                    "</table></div><button class='icon copy' aria-labelledby=copy-table></button></div>",
                )
            }
            Tag::TableHead | Tag::TableRow => {
                self.in_table_head = matches!(tag, Tag::TableHead);
                self.column = 0;
                ("<tr>", "</tr>")
            }
            Tag::TableCell => self.cell(),
            Tag::Emphasis => ("<em>", "</em>"),
            Tag::Strong => ("<strong>", "</strong>"),
            Tag::Strikethrough => ("<del>", "</del>"),
            Tag::Link { dest_url, .. } => self.link(&dest_url),
            // An image leaves its description.
            _ => ("", ""),
        }
    }

    fn cell(&mut self) -> (&'static str, &'static str) {
        let (open, close) = if self.in_table_head {
            ("<th", "</th>")
        } else {
            ("<td", "</td>")
        };
        self.html.push_str(open);
        self.column += 1;
        match self.columns.get(self.column - 1) {
            Some(Alignment::Center) => (" class=center>", close),
            Some(Alignment::Right) => (" class=end>", close),
            _ => (">", close),
        }
    }

    fn link(&mut self, written: &str) -> (&'static str, &'static str) {
        let allowed = self.links.iter().find(|link| link.written == written);
        let Some(link) = allowed.filter(|link| is_safe_link(&link.url)) else {
            return ("", "");
        };
        self.text_between("<a href=\"", &link.url, "\" target=_blank rel=noopener>");
        ("", "</a>")
    }

    fn text_between(&mut self, open: &str, text: &str, close: &str) {
        self.html.push_str(open);
        self.text(text);
        self.html.push_str(close);
    }

    fn text(&mut self, text: &str) {
        for c in text.chars() {
            match c {
                '&' => self.html.push_str("&amp;"),
                '<' => self.html.push_str("&lt;"),
                '"' => self.html.push_str("&quot;"),
                emphasis::FILLER => {}
                _ => self.html.push(c),
            }
        }
    }
}
