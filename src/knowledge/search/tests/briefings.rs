//! What the model is given, and how much.

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tokio::runtime::Builder;

use super::{BAKERY, by_keywords, chars, query};
use crate::knowledge::search::{Budget, estimate_tokens};

#[tokio::test]
async fn the_list_of_pages_comes_first_and_then_the_best_page() {
    let index = by_keywords(&BAKERY);
    let text = index.briefing(&query("allergies"), chars(10_000)).await;
    let (list, passages) = text.split_once("\n\n").unwrap();
    assert!(list.starts_with("The site's pages (5):\n"), "{list}");
    assert!(
        list.ends_with("- Classes: https://site.example/4"),
        "{list}"
    );
    assert!(passages.starts_with("# Menu\nSource: https://site.example/2\n"));
    assert!(passages.contains("## Allergies\n\nOur kitchen handles"));
}

#[tokio::test]
async fn one_passage_is_found_among_thousands() {
    let page = |number| {
        let text =
            format!("Valve {number} is checked weekly.\n\n## Parts\n\nSeal s{number}x fits.");
        (format!("Pump {number}"), text)
    };
    let index = by_keywords(&(0..3000).map(page).collect::<Vec<_>>());
    let text = index
        .briefing(&query("Which pump takes s2718x?"), chars(600))
        .await;
    assert!(text.contains("# Pump 2718\n") && text.contains("Seal s2718x fits."));
}

#[tokio::test]
async fn code_leaves_room_for_prose() {
    let code = "let total = total + 1;\n".repeat(40);
    let section = |number| format!("## Step {number}\n\nCount to {number}.\n\n```\n{code}```\n\n");
    let index = by_keywords(&[("Counting", (0..30).map(section).collect::<String>())]);
    let text = index.briefing(&query("count to 17"), chars(10_000)).await;
    assert!(text.contains(&format!("Count to 17.\n\n```\n{code}```")));
    assert_eq!(text.matches("Count to ").count(), 30);
}

#[test]
fn no_search_runs_on_an_async_worker() {
    let mut runtime = Builder::new_current_thread();
    let runtime = runtime.enable_time().max_blocking_threads(1).build();
    runtime.unwrap().block_on(async {
        let (index, query) = (by_keywords(&BAKERY), query("parking"));
        // While the one blocking thread is taken, a search can only wait.
        let (release, held) = std::sync::mpsc::channel::<()>();
        tokio::task::spawn_blocking(move || held.recv());
        let mut search = std::pin::pin!(index.briefing(&query, chars(1000)));
        let early = tokio::time::timeout(Duration::from_millis(50), &mut search);
        assert!(early.await.is_err());
        drop(release);
        assert!(search.await.contains("free parking"));
    });
}

fn markdown() -> impl Strategy<Value = String> {
    let piece = "\n|\n\n|# |## |```|~~~|> |- |    |\\||---|\\[a\\]\\(b\\)|!|`|\\. |[a-c]{1,9} |ğİ|語。|🦀|\r\n|x{800}";
    prop::collection::vec(piece, 0..60).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::with_cases(200) })]

    #[test]
    fn any_site_and_question_stay_within_any_budget(
        site in prop::collection::vec(("[a-c語 ]{0,20}", markdown()), 1..4),
        question in markdown(),
        chars in 0..3000_usize,
        tokens in 0..1500_usize,
    ) {
        // Called directly, since the index turns a panic into an empty result.
        let index = by_keywords(&site);
        let ranking = index.rank(&query(&question));
        let text = index.write(&ranking, Budget { chars, tokens });
        prop_assert!(text.chars().count() <= chars && estimate_tokens(&text) <= tokens, "{text}");
        let quote = index.choose(&ranking);
        prop_assert!(quote.is_none_or(|it| it.page < site.len() && !it.text.is_empty()));
    }
}
