//! Cuts text into words, in any script.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Runs of letters and digits. An identifier is one word, and so is a run of Chinese.
pub fn split(text: &str) -> impl Iterator<Item = &str> {
    let is_inside = |c: char| c.is_alphanumeric() || c == '_' || is_combining_mark(c);
    text.split(move |character| !is_inside(character))
        .flat_map(|run| cut_between(run, |a, b, _| is_unspaced(a) != is_unspaced(b)))
        .map(|word| word.trim_matches('_'))
        .filter(|word| !word.is_empty())
}

/// Calls `found` with each form under which a word is looked up: the word and, for an identifier,
/// its parts; for a script without spaces, each character and each pair.
pub fn forms<'a>(word: &'a str, mut found: impl FnMut(&'a str)) {
    if word.starts_with(is_unspaced) {
        let mut previous = None;
        for (at, character) in word.char_indices() {
            let end = at + character.len_utf8();
            found(&word[at..end]);
            if let Some(start) = previous.replace(at) {
                found(&word[start..end]);
            }
        }
        return;
    }
    found(word);
    parts(word).for_each(found);
}

/// The parts of an identifier, such as `use` and `Query`. A plain word has none.
pub fn parts(word: &str) -> impl Iterator<Item = &str> {
    cut_between(word, starts_identifier_part)
        .map(|part| part.trim_matches('_'))
        .filter(|part| part.len() > 1 && part.len() < word.len())
}

/// One spelling for a word, whatever its case and accents. Turkish `I`, `İ` and `ı` all become
/// `i`, since visitors type them either way; `use_query` and `useQuery` meet as well.
pub fn fold(word: &str) -> String {
    if word.is_ascii() && !word.contains('_') {
        return word.to_ascii_lowercase();
    }
    word.nfkd()
        .filter(|character| !matches!(character, '_' | '\u{300}'..='\u{36f}'))
        .flat_map(char::to_lowercase)
        .map(|character| if character == 'ı' { 'i' } else { character })
        .collect()
}

/// Chinese, Japanese, Korean and Thai, where spaces do not mark off the words.
pub fn is_unspaced(character: char) -> bool {
    matches!(character,
        '\u{e00}'..='\u{e7f}'
        | '\u{3040}'..='\u{9fff}'
        | '\u{ac00}'..='\u{d7af}'
        | '\u{f900}'..='\u{faff}'
        | '\u{20000}'..='\u{323af}')
}

fn starts_identifier_part(before: char, here: char, after: Option<char>) -> bool {
    let ends_acronym = before.is_uppercase() && after.is_some_and(|c| c.is_lowercase() && c != 's');
    before == '_' || here.is_uppercase() && (before.is_lowercase() || ends_acronym)
}

/// Cuts wherever `is_cut` holds for the characters before, at and after a position.
fn cut_between(
    mut rest: &str,
    is_cut: impl Fn(char, char, Option<char>) -> bool,
) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut characters = rest.char_indices().peekable();
        let (_, mut before) = characters.next()?;
        let mut end = rest.len();
        while let Some((at, here)) = characters.next() {
            if is_cut(before, here, characters.peek().map(|&(_, after)| after)) {
                end = at;
                break;
            }
            before = here;
        }
        let piece;
        (piece, rest) = rest.split_at(end);
        Some(piece)
    })
}
