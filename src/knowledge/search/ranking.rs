//! Puts the passages in order for one turn of a conversation.

use super::intent::{self, Intent};
use super::keywords::Question;
use super::passages::Passage;
use super::scoring::{Hit, Scorer};
use super::{Query, front_page};
use crate::knowledge::Page;

/// What a turn counts for beside the one after it, unless that one leans back on it.
const EARLIER_TURN: f32 = 0.45;
/// An answer often stands next to the passage that names its subject, or on the same page.
const NEIGHBOUR: f32 = 0.3;
const SAME_PAGE: f32 = 0.4;
const WHOLE_PAGE: f32 = 0.2;
/// Pages and sections begin with what matters most.
const PAGE_OPENING: f32 = 0.1;
const SECTION_OPENING: f32 = 0.05;
/// "What is X?" is answered by the opening of the page called X.
const ASKED_BY_TITLE: f32 = 1.0;
/// The page being read settles a close call, and more so for "how do I install it?".
const BEING_READ: f32 = 0.1;
const BEING_POINTED_AT: f32 = 0.6;
/// How many of its passages go first when the question names a page.
const FROM_NAMED_PAGE: usize = 24;

pub struct Ranking {
    /// Every passage, best first.
    pub hits: Vec<Hit>,
    pub question: Question,
    /// The page being read.
    pub this_page: Option<usize>,
    /// The page whose opening is the answer, when the question asks what a page or the site is.
    pub summarised: Option<usize>,
}

pub fn rank(pages: &[Page], passages: &[Passage], scorer: &Scorer, query: &Query) -> Ranking {
    let (question, earlier) = query.read(scorer.keywords);
    let mut hits = score_turns(scorer, &question, &earlier);
    add_surroundings(&mut hits, passages);
    if earlier.is_empty() || !intent::leans_back(&question) {
        add_titles(&mut hits, passages, |page| {
            scorer.keywords.title_share(&question, page)
        });
    }

    let this_page = query.page.filter(|&page| page < pages.len());
    let is_on = |page, hit: &Hit| page == Some(passages[hit.passage].page);
    let is_pointed_at = earlier.is_empty() && intent::leans_back(&question);
    for hit in hits.iter_mut().filter(|hit| is_on(this_page, hit)) {
        hit.score += if is_pointed_at {
            BEING_POINTED_AT
        } else {
            BEING_READ
        };
    }

    let intent = intent::of(&question, earlier.is_empty());
    let summarised = match intent {
        Intent::Topic | Intent::TopicOnThisPage => None,
        Intent::SummaryOfThisPage if this_page.is_some() => this_page,
        _ => front_page::find(pages, passages, intent == Intent::Owner),
    };
    let named = summarised.or(this_page.filter(|_| intent == Intent::TopicOnThisPage));
    let best_first = |a: &Hit, b: &Hit| b.score.total_cmp(&a.score);
    let (mut first, mut rest): (Vec<_>, Vec<_>) = hits.iter().partition(|hit| is_on(named, hit));
    if summarised.is_none() {
        first.sort_by(best_first);
    }
    rest.extend(first.drain(first.len().min(FROM_NAMED_PAGE)..));
    rest.sort_by(best_first);
    Ranking {
        hits: [first, rest].concat(),
        question,
        this_page,
        summarised,
    }
}

/// A hit for every passage, in reading order. `earlier` is newest first.
fn score_turns(scorer: &Scorer, question: &Question, earlier: &[Question]) -> Vec<Hit> {
    let mut hits = scorer.score(question);
    let Some((previous, before)) = earlier.split_first() else {
        return hits;
    };
    let (share_of_score, share_of_fit) = match intent::leans_back(question) {
        true if intent::is_empty(question) => (1.0, 1.0),
        true => (0.5, 0.5),
        false => (EARLIER_TURN / (1.0 + EARLIER_TURN), 0.0),
    };
    for (hit, earlier) in hits.iter_mut().zip(score_turns(scorer, previous, before)) {
        hit.score += share_of_score * (earlier.score - hit.score);
        hit.fit += share_of_fit * (earlier.fit - hit.fit);
    }
    hits
}

fn add_surroundings(hits: &mut [Hit], passages: &[Passage]) {
    let best = |scores: &[f32]| scores.iter().copied().fold(0.0, f32::max);
    for page in by_page(hits, passages) {
        let own: Vec<f32> = page.iter().map(|hit| hit.score).collect();
        let best_on_page = best(&own);
        let average = own.iter().sum::<f32>() / own.len() as f32;
        for (at, hit) in page.iter_mut().enumerate() {
            let nearby = &own[at.saturating_sub(1)..own.len().min(at + 2)];
            hit.score += NEIGHBOUR * best(nearby) + SAME_PAGE * best_on_page + WHOLE_PAGE * average;
            hit.score += PAGE_OPENING / (1 + at) as f32;
            if at == 0 || !passages[hit.passage].shares_section(&passages[hit.passage - 1]) {
                hit.score += SECTION_OPENING;
            }
        }
    }
}

fn add_titles(hits: &mut [Hit], passages: &[Passage], share: impl Fn(usize) -> f32) {
    for page in by_page(hits, passages) {
        let has_prose = |hit: &&mut Hit| passages[hit.passage].prose_bytes() > 0;
        if let Some(opening) = page.iter_mut().find(has_prose) {
            opening.score += ASKED_BY_TITLE * share(passages[opening.passage].page);
        }
    }
}

fn by_page<'a>(hits: &'a mut [Hit], passages: &[Passage]) -> impl Iterator<Item = &'a mut [Hit]> {
    hits.chunk_by_mut(|a, b| passages[a.passage].page == passages[b.passage].page)
}
