//! The `extract` provider, which answers in the site's own words and needs no model.

use super::Question;
use crate::protocol::Outcome;

pub async fn answer(question: &Question, contact: Option<&str>) -> (String, Outcome) {
    let words = question.language.server();
    let Some(quote) = question.edition.index.quote(&question.query()).await else {
        let contact = contact.map(|contact| format!("\n\n{}", escaped(contact)));
        return (
            words.nothing_fits.to_owned() + &contact.unwrap_or_default(),
            Outcome::NotKnown,
        );
    };
    let page = &question.edition.pages[quote.page];
    let link = page
        .link
        .replace('(', "\\(")
        .replace(')', "\\)")
        .replace(' ', "%20");
    let quoted: String = quote
        .text
        .lines()
        .map(|line| format!("\n> {line}"))
        .collect();
    (
        format!(
            "{} [{}]({link}):\n{quoted}",
            words.quoting,
            escaped(&page.title)
        ),
        Outcome::Answered,
    )
}

fn escaped(text: &str) -> String {
    let backslash = |character| "\\`*_[]<>&!~|".contains(character).then_some('\\');
    text.chars()
        .flat_map(|character| backslash(character).into_iter().chain([character]))
        .collect()
}
