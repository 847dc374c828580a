//! Merges keyword and meaning scores into one order of passages.

use super::keywords::{Keywords, Question};
use super::meaning::Vectors;
use super::passages::Passage;
use super::query::{self, Query};

/// Meaning's share of a score; keywords have the rest.
const MEANING: f32 = 0.6;
/// The share of a follow-up's score that comes from reading it with the turns before it.
const CONTEXT: f32 = 0.6;
const EARLIER_TURNS: usize = 2;
/// An answer often stands next to the passage that names its subject, or on the same page.
const NEIGHBOUR: f32 = 0.2;
const SAME_PAGE: f32 = 0.3;
/// How many passages of the page being read go first, when the question is about it.
const FROM_THIS_PAGE: usize = 16;

pub struct Ranking {
    /// Best first.
    pub hits: Vec<Hit>,
    pub question: Question,
    /// The page being read, if the question is about it.
    pub this_page: Option<usize>,
    /// The share of the question's subject that the site never mentions.
    pub unknown: f32,
}

#[derive(Clone, Copy)]
pub struct Hit {
    pub passage: usize,
    pub score: f32,
    /// The share of the question's subject that the passage mentions.
    pub coverage: f32,
    /// Its closeness in meaning, from about 0 for unrelated text to 1, when a model is ready.
    pub closeness: Option<f32>,
}

pub fn rank(
    passages: &[Passage],
    keywords: &Keywords,
    vectors: Option<&Vectors>,
    query: &Query,
) -> Ranking {
    let recent = query.questions.len().saturating_sub(EARLIER_TURNS + 1);
    let turns = &query.questions[recent..];
    let question = keywords.read(turns.last().map_or("", String::as_str));
    let (mut hits, unknown) = score(keywords, vectors, &question);
    if turns.len() > 1 {
        let (in_context, _) = score(keywords, vectors, &keywords.read(&turns.join(" ")));
        for (hit, other) in hits.iter_mut().zip(in_context) {
            hit.score += CONTEXT * (other.score - hit.score);
        }
    }
    add_surroundings(&mut hits, passages);
    hits.sort_by(|a, b| b.score.total_cmp(&a.score));

    // After an answer, a bare "explain" is about that answer.
    let wants_summary = query::asks_for_summary(&question);
    let this_page = query
        .page
        .filter(|_| query::mentions_this_page(&question) || wants_summary && turns.len() == 1);
    if let Some(page) = this_page {
        put_first(
            &mut hits,
            |hit| passages[hit.passage].page == page,
            wants_summary,
        );
    }
    Ranking {
        hits,
        question,
        this_page,
        unknown,
    }
}

impl Ranking {
    pub fn related_pages(&self, passages: &[Passage], most: usize) -> Vec<usize> {
        let best = self.hits.first().map_or(0.0, |hit| hit.score);
        let matching = self.hits.iter().filter(|hit| {
            hit.score >= best / 2.0 && hit.closeness.map_or(hit.coverage >= 0.3, |it| it >= 0.25)
        });
        let mut pages = Vec::new();
        let matching = matching.map(|hit| passages[hit.passage].page);
        for page in self.this_page.into_iter().chain(matching) {
            if pages.len() < most && !pages.contains(&page) {
                pages.push(page);
            }
        }
        pages
    }
}

/// A hit for every passage, in reading order, and the unknown share of the question.
fn score(keywords: &Keywords, vectors: Option<&Vectors>, question: &Question) -> (Vec<Hit>, f32) {
    let matches = keywords.matches(question);
    let closeness = vectors.and_then(|vectors| vectors.closeness(&question.mended));
    let by_keywords = scaled(&matches.scores);
    let by_meaning = closeness.as_deref().map(scaled);
    let hits = (0..by_keywords.len()).map(|passage| Hit {
        passage,
        score: match &by_meaning {
            Some(scores) => MEANING * scores[passage] + (1.0 - MEANING) * by_keywords[passage],
            None => by_keywords[passage],
        },
        coverage: matches.coverage[passage],
        closeness: closeness.as_ref().map(|all| all[passage]),
    });
    (hits.collect(), matches.unknown)
}

/// Puts scores on one scale, where the average is 0 and the best is 1.
fn scaled(scores: &[f32]) -> Vec<f32> {
    let average = scores.iter().sum::<f32>() / scores.len() as f32;
    let best = scores.iter().copied().fold(average, f32::max);
    let spread = (best - average).max(f32::EPSILON);
    scores.iter().map(|it| (it - average) / spread).collect()
}

fn add_surroundings(hits: &mut [Hit], passages: &[Passage]) {
    for page in hits.chunk_by_mut(|a, b| passages[a.passage].page == passages[b.passage].page) {
        let own: Vec<f32> = page.iter().map(|hit| hit.score).collect();
        let best = |scores: &[f32]| scores.iter().copied().fold(0.0, f32::max);
        let best_on_page = best(&own);
        for (at, hit) in page.iter_mut().enumerate() {
            let nearby = &own[at.saturating_sub(1)..own.len().min(at + 2)];
            hit.score += NEIGHBOUR * best(nearby) + SAME_PAGE * best_on_page;
        }
    }
}

fn put_first(hits: &mut Vec<Hit>, is_on_page: impl Fn(&Hit) -> bool, from_the_top: bool) {
    let mut first: Vec<Hit> = hits.iter().copied().filter(is_on_page).collect();
    if from_the_top {
        first.sort_by_key(|hit| hit.passage);
    }
    first.truncate(FROM_THIS_PAGE);
    hits.retain(|hit| first.iter().all(|other| other.passage != hit.passage));
    hits.splice(0..0, first);
}
