//! Scores every passage against one question, by keywords and by meaning together.

use super::keywords::{Keywords, Question};
use super::meaning::Vectors;

/// Meaning's share of a score. Keywords have the rest.
const MEANING: f32 = 0.63;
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
        let knows_only_english = self.vectors.is_some_and(Vectors::knows_only_english);
        let closeness = self
            .vectors
            .and_then(|it| it.closeness(&question.spellings(knows_only_english)));
        let by_meaning = closeness.as_deref().map(scaled);
        let length = (question.subject_words().count() as f32).sqrt();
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
                fit: fit(
                    closeness,
                    length * matches.coverage[passage],
                    matches.unknown,
                ),
            }
        };
        scaled(&matches.scores)
            .into_iter()
            .enumerate()
            .map(hit)
            .collect()
    }
}

/// The log-odds that a passage answers, by a logistic regression on questions that sites of all
/// sizes do and do not answer.
///
/// `covered` grows with the question's length, since no passage mentions all of a long one.
/// `unknown` is the share of the question that the whole site lacks.
fn fit(closeness: Option<f32>, covered: f32, unknown: f32) -> f32 {
    match closeness {
        Some(closeness) => 13.0 * closeness + 2.0 * covered - 4.2 * unknown - 3.3,
        None => 2.9 * covered - 3.9 * unknown - 0.3,
    }
}

/// Puts scores on one scale, where the average is 0 and the best is 1.
fn scaled(scores: &[f32]) -> Vec<f32> {
    let average = scores.iter().sum::<f32>() / scores.len() as f32;
    let best = scores.iter().copied().fold(average, f32::max);
    let spread = (best - average).max(f32::EPSILON);
    scores.iter().map(|it| (it - average) / spread).collect()
}
