//! Answers without a model, in the site's own sentences.

use super::keywords::Keywords;
use super::passages::Passage;
use super::prose;
use super::ranking::{Hit, Ranking};
use crate::knowledge::Page;

/// How many of the best passages may be quoted.
const CANDIDATES: usize = 3;
/// A quote grows by whole sentences up to this length.
const MAX_CHARS: usize = 500;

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
    let readable = ranking
        .hits
        .iter()
        .filter(|hit| passages[hit.passage].has_prose());
    let mut fitting = readable.take(CANDIDATES).filter(|hit| {
        ranking.this_page == Some(passages[hit.passage].page) || answers(hit, ranking)
    });
    fitting.find_map(|hit| {
        let passage = &passages[hit.passage];
        let overlap = |text: &str| keywords.overlap(&ranking.question, text);
        Some(Quote {
            page: passage.page,
            text: excerpt(passage, &pages[passage.page], overlap)?,
        })
    })
}

fn answers(hit: &Hit, ranking: &Ranking) -> bool {
    match hit.closeness {
        Some(closeness) => closeness + 0.3 * (hit.coverage - ranking.unknown) >= 0.45,
        None => hit.coverage - ranking.unknown >= 0.3,
    }
}

/// The run of sentences that mentions most of the question, and the earliest among equals.
fn excerpt(passage: &Passage, page: &Page, overlap: impl Fn(&str) -> f32) -> Option<String> {
    let mut pieces: Vec<String> = Vec::new();
    for part in &passage.parts {
        if part.is_code {
            pieces.push(part.markdown(page) + "\n\n");
            continue;
        }
        for line in prose::quotable(part.text(page).trim_start()).lines() {
            let paragraph = format!("{}\n\n", line.trim());
            pieces.extend(prose::sentences(&paragraph).into_iter().map(str::to_owned));
        }
    }
    let starts = (0..pieces.len()).filter(|&at| !pieces[at].starts_with("```"));
    let runs = starts.map(|at| run(&pieces[at..]));
    let runs = runs
        .filter(|run| !run.is_empty())
        .map(|run| (overlap(&run), run));
    runs.rev()
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, run)| run)
}

fn run(pieces: &[String]) -> String {
    let mut chars = 0;
    let fitting = pieces.iter().take_while(|piece| {
        chars += piece.chars().count();
        chars <= MAX_CHARS
    });
    let mut count = fitting.count().max(1);
    // A sentence that ends in a colon promises what did not fit.
    while count > 1 && pieces[count - 1].trim_end().ends_with(':') {
        count -= 1;
    }
    pieces[..count].concat().trim().to_owned()
}
