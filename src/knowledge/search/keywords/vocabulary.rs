//! The site's words, and which of them a visitor's word may stand for.

use std::collections::HashMap;

use super::language::Language;
use super::words;

/// Anything longer is data, not a word.
const MAX_WORD_BYTES: usize = 64;

pub type WordId = usize;

#[derive(Default)]
pub struct Vocabulary {
    ids: HashMap<String, WordId>,
    words: Vec<Word>,
    families: HashMap<(Language, String), Vec<WordId>>,
}

struct Word {
    folded: String,
    letters: Letters,
    uses: u32,
    /// The languages of the pages that use it.
    languages: [bool; Language::ALL.len()],
}

impl Vocabulary {
    /// Counts one use of a word. Ids are given out in order, from zero.
    pub fn add(&mut self, written: &str, language: Language) -> Option<WordId> {
        if written.len() > MAX_WORD_BYTES {
            return None;
        }
        let id = *self
            .ids
            .entry(words::fold(written))
            .or_insert_with_key(|folded| {
                self.words.push(Word {
                    folded: folded.clone(),
                    letters: Letters::of(folded),
                    uses: 0,
                    languages: Default::default(),
                });
                self.words.len() - 1
            });
        let word = &mut self.words[id];
        word.uses += 1;
        let is_stemmed = std::mem::replace(&mut word.languages[language as usize], true);
        if !is_stemmed && !written.starts_with(words::is_unspaced) {
            for stem in language.stems(written) {
                self.families.entry((language, stem)).or_default().push(id);
            }
        }
        Some(id)
    }

    pub fn id(&self, folded: &str) -> Option<WordId> {
        self.ids.get(folded).copied()
    }

    /// The word itself and its other forms, as far as the site uses them.
    pub fn family(&self, written: &str) -> Vec<WordId> {
        let mut family = Vec::from_iter(self.id(&words::fold(written)));
        for language in Language::ALL {
            for stem in language.stems(written) {
                family.extend(self.families.get(&(language, stem)).into_iter().flatten());
            }
        }
        family.sort_unstable();
        family.dedup();
        family
    }

    /// The site's word that `folded` is most likely a misspelling of.
    pub fn correction(&self, folded: &str) -> Option<&str> {
        let most_edits = match folded.chars().count() {
            _ if !folded.chars().all(char::is_alphabetic) => return None,
            4..=6 => 1,
            7..=MAX_WORD_BYTES => 2,
            _ => return None,
        };
        let letters = Letters::of(folded);
        let candidates = self.words.iter().filter(|word| {
            word.folded.len().abs_diff(folded.len()) <= most_edits
                && word.letters.may_be_within(most_edits, letters)
                // People rarely get the first letter wrong.
                && word.folded.chars().next() == folded.chars().next()
        });
        candidates
            .map(|word| (strsim::osa_distance(folded, &word.folded), word))
            .filter(|(edits, _)| *edits <= most_edits)
            // Swapped, doubled and undoubled letters leave the set as it was, and are commonest.
            .min_by_key(|(edits, word)| (*edits, word.letters != letters, u32::MAX - word.uses))
            .map(|(_, word)| word.folded.as_str())
    }
}

/// The set of a word's letters, which rules out most words before an edit distance is computed.
#[derive(Clone, Copy, PartialEq)]
struct Letters(u32);

impl Letters {
    fn of(word: &str) -> Self {
        Self(
            word.chars()
                .fold(0, |set, letter| set | 1 << (u32::from(letter) % 32)),
        )
    }

    fn may_be_within(self, edits: usize, other: Self) -> bool {
        (self.0 ^ other.0).count_ones() as usize <= 2 * edits
    }
}
