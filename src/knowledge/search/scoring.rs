//! Scores every passage against one question, by keywords and by meaning together.

use super::keywords::{Keywords, Question};
use super::meaning::Vectors;

/// Meaning's share of a score. Keywords have the rest.
const MEANING: f32 = 0.6;
/// Its share on a page in a language that the model does not know.
const FOREIGN_MEANING: f32 = 0.15;

pub struct Scorer<'a> {
    pub keywords: &'a Keywords,
    pub vectors: Option<&'a Vectors>,
}

#[derive(Clone, Copy)]
pub struct Hit {
    pub passage: usize,
    /// How the passage compares with the others: about 1 for the best, however poor that is.
    pub score: f32,
    /// Whether it has to do with the question at all: above zero if it seems to.
    pub fit: f32,
}

impl Scorer<'_> {
    /// A hit for every passage, in reading order.
    pub fn score(&self, question: &Question) -> Vec<Hit> {
        let matches = self.keywords.matches(question);
        let closeness = self
            .vectors
            .and_then(|it| it.closeness(&question.spellings()));
        let by_meaning = closeness.as_deref().map(scaled);
        let knows_only_english = self.vectors.is_some_and(Vectors::knows_only_english);
        let hit = |(passage, by_keywords): (usize, f32)| {
            let is_understood = !knows_only_english || self.keywords.is_english(passage);
            let share = if is_understood {
                MEANING
            } else {
                FOREIGN_MEANING
            };
            let closeness = closeness.as_ref().filter(|_| is_understood);
            let closeness = closeness.map(|all| all[passage]);
            Hit {
                passage,
                score: by_meaning.as_ref().map_or(by_keywords, |all| {
                    share * all[passage] + (1.0 - share) * by_keywords
                }),
                fit: fit(closeness, matches.coverage[passage], matches.unknown),
            }
        };
        scaled(&matches.scores)
            .into_iter()
            .enumerate()
            .map(hit)
            .collect()
    }
}

/// `coverage` and `unknown` are the shares of the question that the passage mentions, and that
/// the whole site does not.
fn fit(closeness: Option<f32>, coverage: f32, unknown: f32) -> f32 {
    match closeness {
        Some(closeness) => closeness + 0.2 * coverage - 0.15 * unknown - 0.27,
        None => 0.5 * (coverage - 0.3 * unknown - 0.2),
    }
}

/// Puts scores on one scale, where the average is 0 and the best is 1.
fn scaled(scores: &[f32]) -> Vec<f32> {
    let average = scores.iter().sum::<f32>() / scores.len() as f32;
    let best = scores.iter().copied().fold(average, f32::max);
    let spread = (best - average).max(f32::EPSILON);
    scores.iter().map(|it| (it - average) / spread).collect()
}
