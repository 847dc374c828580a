//! How much text fits in a prompt.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub chars: usize,
    pub tokens: usize,
}

/// More tokens than common tokenizers need for ordinary text, in any script.
///
/// Two texts joined never cost more than the two apart, so a budget can be spent piece by piece.
pub fn estimate_tokens(text: &str) -> usize {
    let twelfths: usize = text
        .chars()
        .map(|character| match character {
            ' ' => 2,
            'a'..='z' => 4,
            'A'..='Z' => 8,
            // Digits and punctuation often stand alone.
            '\0'..='\x7f' => 12,
            // Latin with accents, Greek, Cyrillic.
            '\u{80}'..='\u{52f}' => 15,
            // Chinese, Japanese.
            '\u{3000}'..='\u{9fff}' => 24,
            // A tokenizer that does not know a script spends a token on each byte.
            _ => 12 * character.len_utf8(),
        })
        .sum();
    twelfths.div_ceil(12)
}

impl Budget {
    /// Takes the cost of `text` out of the budget, unless it does not fit.
    pub(super) fn spend(&mut self, text: &str) -> bool {
        let chars = self.chars.checked_sub(text.chars().count());
        let tokens = self.tokens.checked_sub(estimate_tokens(text));
        let Some((chars, tokens)) = chars.zip(tokens) else {
            return false;
        };
        *self = Self { chars, tokens };
        true
    }

    pub(super) fn holds(mut self, text: &str) -> bool {
        self.spend(text)
    }

    pub(super) fn divided_by(self, parts: usize) -> Self {
        Self {
            chars: self.chars / parts,
            tokens: self.tokens / parts,
        }
    }
}
