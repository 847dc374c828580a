//! Quoting and declining on a small site, with no model.

use pulldown_cmark::{Event, Parser, Tag};

use super::{BAKERY, assert_declines, assert_quotes, by_keywords, query};

#[tokio::test]
async fn what_the_site_says_is_quoted() {
    let cases = [
        ("When are you open?", "Tuesday to Saturday"),
        ("What's your address?", "12 Quay Street"),
        ("Can I bring my dog?", "Dogs are welcome"),
        ("How much is a croissant?", "Croissant | €2.20"),
        ("Can I get my deposit back if I cancel?", "refund"),
        ("Can children join the class?", "age of ten"),
    ];
    assert_quotes(&by_keywords(&BAKERY), &cases).await;
}

#[tokio::test]
async fn a_chance_word_or_an_unknown_name_is_no_answer() {
    let questions = [
        "What is the phone number of the sales team?",
        "Do you deliver wedding cakes to Canada?",
        "Who won the World Cup?",
        "Good morning, how are you today?",
        "My landlord keeps raising the rent each month and won't mend the heating. Any advice?",
        "?!",
    ];
    assert_declines(&by_keywords(&BAKERY), &questions).await;
}

#[tokio::test]
async fn a_quote_is_a_few_whole_sentences() {
    let padding = "Nothing much is said in this sentence. ".repeat(60);
    let text = format!("{padding}The kiln is fired on Fridays. {padding}");
    let index = by_keywords(&[("Pottery", text)]);
    let quote = index.quote(&query("When is the kiln fired?")).await;
    let text = quote.unwrap().text;
    assert!(text.contains("The kiln is fired on Fridays."), "{text}");
    assert!(text.len() <= 500 && text.ends_with('.'), "{text}");
    assert!(text.starts_with(char::is_uppercase), "{text}");
}

#[tokio::test]
async fn a_quote_holds_no_link_image_or_html() {
    let text = "The [kiln](https://a.example) is <b>hot</b> ![photo](https://a.example/b.png), \
                \\[really\\](https://a.example) &lt;img src=x&gt; and `<hot>`.";
    let quote = by_keywords(&[("Pottery", text)])
        .quote(&query("kiln"))
        .await;
    let text = quote.unwrap().text;
    assert!(text.starts_with("The kiln is hot"), "{text}");
    for event in Parser::new(&text) {
        let is_plain = matches!(
            event,
            Event::Text(_) | Event::Code(_) | Event::Start(Tag::Paragraph) | Event::End(_)
        );
        assert!(is_plain, "{event:?} in {text}");
    }
}

#[tokio::test]
async fn only_pages_that_may_help_are_related() {
    let index = by_keywords(&BAKERY);
    assert_eq!(index.related(&query("wedding cakes"), 3).await, [3]);
    assert!(index.related(&query("quantum physics"), 3).await.is_empty());
}
