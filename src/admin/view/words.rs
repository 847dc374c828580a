//! Numbers and times, as the owner reads them.

use jiff::Timestamp;
use leptos::prelude::*;

/// With commas between the thousands.
pub fn number(count: impl ToString) -> String {
    let digits = count.to_string();
    let groups = digits
        .as_bytes()
        .rchunks(3)
        .rev()
        .map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = number(count);
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// Says 0% and 100% only of none and all.
pub fn percent(part: f64, whole: f64) -> String {
    match 100.0 * part / whole {
        _ if part == 0.0 => "0%".into(),
        _ if part >= whole => "100%".into(),
        ..1.0 => "<1%".into(),
        share => format!("{:.0}%", share.min(99.0)),
    }
}

pub fn day(time: Timestamp) -> String {
    time.strftime("%-d %b").to_string()
}

pub fn date(time: Timestamp) -> String {
    time.strftime("%-d %b %Y").to_string()
}

pub fn moment(time: Timestamp) -> AnyView {
    let text = time.strftime("%-d %b %Y, %H:%M").to_string();
    view! { <time datetime=format!("{time:.0}")>{text}</time> }.into_any()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_have_commas_and_plurals() {
        assert_eq!(
            [0, 999, 1_000, 1_234_567].map(number),
            ["0", "999", "1,000", "1,234,567"]
        );
        assert_eq!(
            [0, 1, 1_001].map(|n| counted(n, "turn")),
            ["0 turns", "1 turn", "1,001 turns"]
        );
    }

    #[test]
    fn a_share_is_never_rounded_to_none_or_all() {
        let shares = [0.0, 1.0, 500.0, 999.0, 1_000.0].map(|part| percent(part, 1_000.0));
        assert_eq!(shares, ["0%", "<1%", "50%", "99%", "100%"]);
        assert_eq!(percent(0.0, 0.0), "0%");
    }
}
