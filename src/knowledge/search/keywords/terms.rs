//! Reads a question as terms to look up, mending its spelling on the way.

use super::language::Language;
use super::vocabulary::{Vocabulary, WordId};
use super::words;

/// Filler words still count a little: `For` and `if` can be what is asked about.
const FILLER_WEIGHT: f32 = 0.15;
const CORRECTION_WEIGHT: f32 = 0.8;
const PART_WEIGHT: f32 = 0.4;

#[derive(Default)]
pub struct Question {
    /// The question with misspelt words replaced by the site's.
    pub mended: String,
    pub terms: Vec<Term>,
}

pub struct Term {
    pub folded: String,
    /// The word as it was asked, if the site has it.
    pub exact: Option<WordId>,
    /// Every word of the site that counts as this one; empty if the site has none.
    pub family: Vec<WordId>,
    pub weight: f32,
    pub is_filler: bool,
}

impl Question {
    pub fn read(text: &str, vocabulary: &Vocabulary) -> Self {
        let language = Language::of(text);
        let mut question = Self::default();
        let mut rest = text;
        for written in words::split(text) {
            let folded = words::fold(written);
            let is_filler = language.is_filler(&folded);
            let is_known = is_filler || !vocabulary.family(written).is_empty();
            let correction = (!is_known && !written.starts_with(words::is_unspaced))
                .then(|| vocabulary.correction(&folded))
                .flatten();
            let word = correction.unwrap_or(written);

            let (gap, after) = rest.split_once(written).unwrap_or_default();
            question.mended.extend([gap, word]);
            rest = after;

            let certainty = correction.map_or(1.0, |_| CORRECTION_WEIGHT);
            words::forms(word, |form| {
                let share = if form == word { 1.0 } else { PART_WEIGHT };
                question.add(form, certainty * share, language, vocabulary);
            });
        }
        question.mended.push_str(rest);
        question
    }

    /// The terms that say what the question is about.
    pub fn subject(&self) -> impl Iterator<Item = &Term> {
        self.terms.iter().filter(|term| !term.is_filler)
    }

    fn add(&mut self, written: &str, weight: f32, language: Language, vocabulary: &Vocabulary) {
        let folded = words::fold(written);
        if self.terms.iter().any(|term| term.folded == folded) {
            return;
        }
        let is_filler = language.is_filler(&folded);
        self.terms.push(Term {
            exact: vocabulary.id(&folded),
            family: vocabulary.family(written),
            weight: if is_filler { FILLER_WEIGHT } else { weight },
            is_filler,
            folded,
        });
    }
}
