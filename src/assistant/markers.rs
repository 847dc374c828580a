//! The model marks a reply that is no answer. The marks set the outcome, and are never shown.

use crate::protocol::Outcome;
use std::mem;

pub const NOT_KNOWN: &str = "[[not-known]]";
pub const DECLINED: &str = "[[declined]]";
/// Some local servers leave a model's thinking at the start of its text.
const THINKING: (&str, &str) = ("<think>", "</think>");
const ADMISSIONS: [&str; 4] = [
    "i don't know",
    "i don’t know",
    "i do not know",
    "bilmiyorum",
];

#[derive(Default)]
pub struct Markers {
    pub outcome: Option<Outcome>,
    /// Text that may turn out to be the start of a mark.
    held: String,
    thinking: bool,
    has_spoken: bool,
}

impl Markers {
    /// What can be shown, now that `piece` has come.
    pub fn strip(&mut self, piece: String) -> String {
        if self.has_spoken && self.held.is_empty() && !piece.contains('[') {
            return piece;
        }
        let text = mem::take(&mut self.held) + &piece;
        let (mut shown, mut rest) = (String::new(), &*text);
        while let Some(next) = rest.chars().next() {
            let marks: &[&str] = match (self.thinking, self.has_spoken) {
                (true, _) => &[THINKING.1],
                (false, false) => &[NOT_KNOWN, DECLINED, THINKING.0],
                (false, true) => &[NOT_KNOWN, DECLINED],
            };
            let agrees = |mark: &&str| {
                rest.bytes()
                    .zip(mark.bytes())
                    .all(|(a, b)| a.eq_ignore_ascii_case(&b))
            };
            match marks.iter().copied().find(agrees) {
                Some(mark) if rest.len() < mark.len() => break,
                Some(mark) => {
                    match mark {
                        NOT_KNOWN => self.outcome = Some(Outcome::NotKnown),
                        DECLINED => self.outcome = Some(Outcome::Declined),
                        _ => self.thinking = !self.thinking,
                    }
                    rest = &rest[mark.len()..];
                }
                None => {
                    if !self.thinking && (self.has_spoken || !next.is_whitespace()) {
                        shown.push(next);
                        self.has_spoken = true;
                    }
                    rest = &rest[next.len_utf8()..];
                }
            }
        }
        self.held = rest.into();
        shown
    }

    /// What was held back and is no mark after all.
    pub fn finish(&mut self) -> String {
        Some(mem::take(&mut self.held))
            .filter(|_| !self.thinking)
            .unwrap_or_default()
    }

    /// Small models forget the mark, but still open with the words.
    pub fn unmarked_outcome(answer: &str) -> Option<Outcome> {
        let opens_with = |words: &&str| {
            answer
                .get(..words.len())
                .is_some_and(|start| start.eq_ignore_ascii_case(words))
        };
        ADMISSIONS
            .iter()
            .any(opens_with)
            .then_some(Outcome::NotKnown)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{prelude::*, test_runner::RngSeed};

    fn check(text: &str, expected: &str, outcome: Option<Outcome>) {
        for (cut, _) in text.char_indices() {
            let (mut markers, (head, tail)) = (Markers::default(), text.split_at(cut));
            let shown =
                markers.strip(head.into()) + &markers.strip(tail.into()) + &markers.finish();
            assert_eq!(
                (&*shown, markers.outcome),
                (expected, outcome),
                "{head:?} {tail:?}"
            );
        }
    }

    #[test]
    fn marks_and_thinking_vanish_wherever_the_stream_is_cut() {
        check(
            "\n[[not-known]] Bilmiyorum ğ",
            "Bilmiyorum ğ",
            Some(Outcome::NotKnown),
        );
        check("No. [[[Declined]]", "No. [", Some(Outcome::Declined));
        check(
            "<think>[[declined]]?</think>\n\nYes <think>",
            "Yes <think>",
            None,
        );
        check("<think>never closed <", "", None);
        check("[a](b) [[wiki]] [[not", "[a](b) [[wiki]] [[not", None);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn pieces_give_what_the_whole_gives(
            pieces in prop::collection::vec(r"(\[|\]|not-known|declined|</?|think>|\s|\PC){0,4}", 0..12),
        ) {
            let show = |pieces: Vec<String>| {
                let mut markers = Markers::default();
                let shown: String = pieces.into_iter().map(|piece| markers.strip(piece)).collect();
                (shown + &markers.finish(), markers.outcome)
            };
            prop_assert_eq!(show(vec![pieces.concat()]), show(pieces));
        }
    }
}
