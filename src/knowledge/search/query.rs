//! What a visitor is asking, and where.

use super::keywords::Question;

/// Beginnings of the words that follow "this" when a visitor means the page in front of them.
const PAGE_WORDS: [&str; 17] = [
    "page", "article", "post", "chapter", "guide", "doc", "section", "tutorial", "sayfa", "yazi",
    "makale", "bolum", "belge", "seite", "artikel", "pagina", "articulo",
];
const THIS_WORDS: [&str; 9] = [
    "this", "current", "bu", "su", "diese", "dieser", "esta", "este", "cette",
];
const CHINESE_PHRASES: [&str; 5] = ["这个页面", "本页", "此页", "这页", "这篇"];
/// Beginnings of the words that ask for a summary without saying of what.
const SUMMARY_WORDS: [&str; 14] = [
    "summar", "explain", "tl", "dr", "here", "read", "mean", "say", "give", "short", "ozet",
    "acikla", "anlat", "burada",
];

#[derive(Clone, Debug, Default)]
pub struct Query {
    /// The visitor's turns, oldest first. The last is being asked.
    pub questions: Vec<String>,
    /// The page being read, as a position in the indexed pages.
    pub page: Option<usize>,
}

/// Whether the question names the page being read, as in "Does this page cover forms?".
pub fn mentions_this_page(question: &Question) -> bool {
    let mut pairs = question.terms.windows(2);
    pairs.any(|pair| THIS_WORDS.contains(&&*pair[0].folded) && begins(&pair[1].folded, &PAGE_WORDS))
        || CHINESE_PHRASES
            .iter()
            .any(|phrase| question.mended.contains(phrase))
}

/// Whether the question has no subject of its own, as in "What is this about?" or "Özetle".
pub fn asks_for_summary(question: &Question) -> bool {
    let mut terms = question.terms.iter().map(|term| &*term.folded);
    let mut subject = question.subject().map(|term| &*term.folded);
    terms.any(|word| THIS_WORDS.contains(&word) || begins(word, &SUMMARY_WORDS))
        && subject.all(|word| begins(word, &SUMMARY_WORDS) || begins(word, &PAGE_WORDS))
}

fn begins(word: &str, beginnings: &[&str]) -> bool {
    beginnings.iter().any(|it| word.starts_with(it))
}
