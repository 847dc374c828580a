//! Answers without a model: in the site's own sentences, or with pages that may help.

use super::keywords::Keywords;
use super::passages::Passage;
use super::prose;
use super::ranking::Ranking;
use crate::knowledge::Page;

/// How many of the best passages may be quoted.
const CANDIDATES: usize = 3;
/// A quote grows by whole sentences up to this length.
const MAX_CHARS: usize = 500;
/// A page may help if it scores this share of the best, even when it falls just short of a quote.
const RELATED_SCORE: f32 = 0.6;
const RELATED_FIT: f32 = -0.7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    /// A position in the indexed pages.
    pub page: usize,
    /// Markdown without links, images or HTML.
    pub text: String,
}

pub fn choose(
    pages: &[Page],
    passages: &[Passage],
    keywords: &Keywords,
    ranking: &Ranking,
) -> Option<Quote> {
    let is_summary = ranking.summarised.is_some();
    // However well the rest fits, "Keycloak in Docker" has no answer on a site without Docker.
    if !is_summary && ranking.question.has_unknown_name {
        return None;
    }
    let overlap = |text: &str| match is_summary {
        true => 0.0,
        false => keywords.overlap(&ranking.question, text),
    };
    let quotes = ranking.hits.iter().filter_map(|hit| {
        let passage = &passages[hit.passage];
        let text = excerpt(passage, &pages[passage.page], overlap)?;
        Some((
            hit.fit,
            Quote {
                page: passage.page,
                text,
            },
        ))
    });
    let mut candidates = quotes.take(CANDIDATES);
    let fitting = candidates.find(|(fit, quote)| match ranking.summarised {
        Some(page) => quote.page == page,
        None => *fit > 0.0,
    });
    fitting.map(|(_, quote)| quote)
}

pub fn related_pages(passages: &[Passage], ranking: &Ranking, most: usize) -> Vec<usize> {
    let best = ranking.hits.first().map_or(0.0, |hit| hit.score);
    let hits = ranking.hits.iter();
    let matching = hits.filter(|hit| hit.score >= RELATED_SCORE * best && hit.fit > RELATED_FIT);
    let matching = matching.map(|hit| passages[hit.passage].page);
    let mut pages = Vec::new();
    for page in ranking.summarised.into_iter().chain(matching) {
        if pages.len() < most && !pages.contains(&page) {
            pages.push(page);
        }
    }
    pages
}

/// A sentence or a code example, as Markdown, with the space that follows it.
struct Piece {
    markdown: String,
    is_code: bool,
}

/// The run of sentences that mentions most of the question, and the earliest among equals.
fn excerpt(passage: &Passage, page: &Page, overlap: impl Fn(&str) -> f32) -> Option<String> {
    let pieces = pieces(passage, page);
    let starts = (0..pieces.len()).filter(|&at| at == 0 || !pieces[at].is_code);
    let runs = starts.map(|at| run(&pieces[at..]));
    let best = runs
        .map(|run| (overlap(&run), run))
        .rev()
        .max_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, run)| run)
}

fn pieces(passage: &Passage, page: &Page) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for part in &passage.parts {
        let text = part.text(page);
        if !part.is_code {
            let sentences = prose::quotable_sentences(text).into_iter();
            pieces.extend(sentences.map(|markdown| Piece {
                markdown,
                is_code: false,
            }));
        } else if !pieces.is_empty() || passage.prose_bytes() == 0 {
            // An example that follows a sentence is quoted whole or not at all.
            let most = if pieces.is_empty() {
                MAX_CHARS
            } else {
                text.len()
            };
            let markdown = part.fenced(page, most) + "\n\n";
            pieces.push(Piece {
                markdown,
                is_code: true,
            });
        }
    }
    pieces
}

fn run(pieces: &[Piece]) -> String {
    let mut chars = 0;
    let fitting = pieces.iter().take_while(|piece| {
        chars += piece.markdown.chars().count();
        chars <= MAX_CHARS
    });
    let mut count = fitting.count().max(1);
    // A sentence that ends in a colon promises what did not fit.
    while count > 1 && pieces[count - 1].markdown.trim_end().ends_with(':') {
        count -= 1;
    }
    let run: String = pieces[..count]
        .iter()
        .map(|piece| &*piece.markdown)
        .collect();
    run.trim().to_owned()
}
