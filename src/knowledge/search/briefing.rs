//! Writes what the model is given of a large site, within a budget.

use std::collections::{BTreeMap, HashSet};

use super::passages::Passage;
use super::ranking::Ranking;
use super::{Budget, blocks, prose};
use crate::knowledge::Page;

/// The list of pages takes at most one part in this many.
const LIST_PARTS: usize = 20;
/// So do code examples. They go to the best passages, since prose says more for its length.
const CODE_PARTS: usize = 8;
/// This many of the best passages keep the addresses of their links to other sites.
const LINKED_PASSAGES: usize = 16;
/// Passages in a row that do not fit, after which the budget counts as spent.
const MAX_MISFITS: usize = 20;

const OMITTED_CODE: &str = "(code omitted)\n\n";
const GAP: &str = "…\n\n";

pub fn write(pages: &[Page], passages: &[Passage], ranking: &Ranking, budget: Budget) -> String {
    let mut text = page_list(pages, budget.divided_by(LIST_PARTS));
    let mut selection = Selection {
        pages,
        passages,
        links: pages
            .iter()
            .map(|page| without_fragment(&page.link))
            .collect(),
        this_page: ranking.this_page,
        left: budget,
        left_for_code: budget.divided_by(CODE_PARTS),
        excerpts: Vec::new(),
    };
    selection.left.spend(&text);
    let mut misfits = 0;
    for hit in &ranking.hits {
        misfits = if selection.add(hit.passage) {
            0
        } else {
            misfits + 1
        };
        if misfits == MAX_MISFITS {
            break;
        }
    }
    for excerpt in &selection.excerpts {
        excerpt.write(passages, &mut text);
    }
    text.truncate(text.trim_end().len());
    text
}

/// Titles with links if all of them fit, and otherwise as many bare titles as do.
fn page_list(pages: &[Page], budget: Budget) -> String {
    let mut left = budget;
    let heading = format!("The site's pages ({}):\n", pages.len());
    if pages.is_empty() || !left.spend(&heading) || !left.spend(GAP) {
        return String::new();
    }
    let lines = |line: fn(&Page) -> String| {
        let mut left = left;
        let fitting = pages.iter().map(line).take_while(|line| left.spend(line));
        fitting.collect::<Vec<_>>()
    };
    let mut list = lines(|page| format!("- {}: {}\n", page.title, page.link));
    if list.len() < pages.len() {
        list = lines(|page| format!("- {}\n", page.title));
    }
    let ending = if list.len() < pages.len() { GAP } else { "\n" };
    heading + &list.concat() + ending
}

struct Selection<'a> {
    pages: &'a [Page],
    passages: &'a [Passage],
    /// Links from one page to another take much room, and say little that their text does not.
    links: HashSet<&'a str>,
    this_page: Option<usize>,
    left: Budget,
    left_for_code: Budget,
    /// Best page first.
    excerpts: Vec<Excerpt>,
}

/// What was chosen from one page.
struct Excerpt {
    page: usize,
    header: String,
    /// By passage, and so in reading order.
    bodies: BTreeMap<usize, String>,
}

impl Selection<'_> {
    /// Whether there was room for the passage.
    fn add(&mut self, number: usize) -> bool {
        let passage = &self.passages[number];
        let known = self.excerpts.iter().position(|it| it.page == passage.page);
        let header = known.map_or_else(|| self.header(passage.page), |_| String::new());
        let mut chosen = known.iter().flat_map(|&at| self.excerpts[at].bodies.keys());
        let has_heading = chosen.any(|&other| self.passages[other].shares_section(passage));
        let lead = if has_heading {
            GAP.to_owned()
        } else {
            heading(passage)
        };

        let (mut left, mut left_for_code) = (self.left, self.left_for_code);
        if !left.spend(&header) || !left.spend(&lead) {
            return false;
        }
        let Some(mut body) = self.body(passage, &mut left_for_code) else {
            return true;
        };
        // In a tiny context, the start of the best passage beats all of a worse one.
        if self.excerpts.is_empty() && !left.holds(&body) {
            body = beginning(&passage.prose(&self.pages[passage.page]), left);
        }
        if !left.spend(&body) {
            return false;
        }
        (self.left, self.left_for_code) = (left, left_for_code);
        match known {
            Some(at) => drop(self.excerpts[at].bodies.insert(number, body)),
            None => self.excerpts.push(Excerpt {
                page: passage.page,
                header,
                bodies: BTreeMap::from([(number, body)]),
            }),
        }
        true
    }

    fn header(&self, page: usize) -> String {
        let Page { title, link, .. } = &self.pages[page];
        let note = match self.this_page == Some(page) {
            true => "The visitor is reading this page.\n",
            false => "",
        };
        format!("# {title}\nSource: {link}\n{note}\n")
    }

    /// `None` for a passage that is all code, once there is no more room for code.
    fn body(&self, passage: &Passage, left_for_code: &mut Budget) -> Option<String> {
        let chosen: usize = self.excerpts.iter().map(|it| it.bodies.len()).sum();
        let is_dropped =
            |link: &str| chosen >= LINKED_PASSAGES || self.links.contains(without_fragment(link));
        let mut body = String::new();
        for part in &passage.parts {
            let page = &self.pages[passage.page];
            let text = part.text(page);
            let markdown = match part.is_code {
                true => part.fenced(page, text.len()),
                false => prose::without_links(text, is_dropped),
            } + "\n\n";
            if !part.is_code || left_for_code.spend(&markdown) {
                body.push_str(&markdown);
            } else if !body.ends_with(OMITTED_CODE) {
                body.push_str(OMITTED_CODE);
            }
        }
        (body != OMITTED_CODE).then_some(body)
    }
}

impl Excerpt {
    fn write(&self, passages: &[Passage], text: &mut String) {
        text.push_str(&self.header);
        let mut previous: Option<usize> = None;
        for (&number, body) in &self.bodies {
            match previous.replace(number) {
                Some(previous) if passages[previous].shares_section(&passages[number]) => {
                    text.push_str(if previous + 1 == number { "" } else { GAP });
                }
                _ => text.push_str(&heading(&passages[number])),
            }
            text.push_str(body);
        }
    }
}

/// The innermost heading: the outer ones would repeat all over the briefing.
fn heading(passage: &Passage) -> String {
    match passage.section.rsplit(" > ").next() {
        None | Some("") => String::new(),
        Some(heading) => format!("## {heading}\n\n"),
    }
}

/// As much of the text as fits, up to a natural break.
fn beginning(text: &str, budget: Budget) -> String {
    let lengths = (0..=text.len() / 32).rev().map(|steps| 32 * steps);
    let mut pieces = lengths.map(|most| format!("{}\n\n", blocks::first_piece(text, most)));
    pieces.find(|piece| budget.holds(piece)).unwrap_or_default()
}

fn without_fragment(link: &str) -> &str {
    link.split_once('#').map_or(link, |(page, _)| page)
}
