//! Meters and bar charts, as inline SVG. Lengths are percentages, so text keeps its size.

use super::{Tone, words};
use jiff::Timestamp;
use leptos::prelude::*;

/// From here on, a ceiling is near.
const NEARLY_SPENT: f64 = 0.8;
/// Under a ceiling this many times the tallest bar, the bars would be too small to read.
const FAR_CEILING: i64 = 5;

/// Something that is counted against a ceiling.
#[derive(Clone, Copy)]
pub struct Gauge {
    pub name: &'static str,
    pub ceiling: i64,
    pub format: fn(i64) -> String,
}

impl Gauge {
    pub fn meter(self, period: &str, used: i64) -> AnyView {
        let (tone, ceiling) = (self.tone(used), (self.format)(self.ceiling));
        let share = match used >= self.ceiling {
            true => "Ceiling reached".into(),
            false => format!(
                "{} of the ceiling",
                words::percent(used as f64, self.ceiling as f64)
            ),
        };
        view! {
            <section class="card meter">
                <h2>{format!("{} {period}", self.name)}</h2>
                <p><strong>{(self.format)(used)}</strong>{format!(" of {ceiling}")}</p>
                {stacked_bar([(used, tone)], self.ceiling.max(used))}
                <p class="quiet">{share}</p>
            </section>
        }
        .into_any()
    }

    /// One bar a day, oldest first, with the same figures in a table beneath.
    pub fn chart(self, days: &[(Timestamp, i64)]) -> AnyView {
        let values = || days.iter().map(|(_, value)| *value);
        let peak = values().max().unwrap_or(0);
        let top = top_of_scale(peak, self.ceiling);
        let width = 100.0 / days.len() as f64;
        let bar = |(at, &(day, value)): (usize, &(Timestamp, i64))| {
            let (x, height) = (at as f64 * width, length(value, top));
            view! {
                <g>
                    <title>{format!("{}: {}", words::day(day), (self.format)(value))}</title>
                    <rect class="slot" x=percentage(x) width=percentage(width) height="100%" />
                    <rect class=self.tone(value).class("fill") rx="2"
                        x=percentage(x + 0.15 * width) width=percentage(0.7 * width)
                        y=percentage(100.0 - height) height=percentage(height) />
                </g>
            }
        };
        let row = |&(day, value): &(Timestamp, i64)| {
            view! { <tr><th scope="row">{words::date(day)}</th><td>{(self.format)(value)}</td></tr> }
        };
        let [total, highest, ceiling] = [values().sum(), peak, self.ceiling].map(self.format);
        let description = format!(
            "{} on each of the last {} days: at most {highest}, against a ceiling of {ceiling}",
            self.name,
            days.len()
        );
        let (line, y, label) = match top < self.ceiling {
            true => (
                "grid",
                0.0,
                format!("Highest {highest}, well under the ceiling of {ceiling}"),
            ),
            false => (
                "ceiling",
                100.0 - length(self.ceiling, top),
                format!("Ceiling {ceiling}"),
            ),
        };
        let ticks = [0, days.len() / 2].map(|at| days.get(at).map(|(day, _)| words::day(*day)));
        view! {
            <section class="card chart">
                <header>
                    <h2>{format!("{} by day", self.name)}</h2>
                    <p class="quiet">{format!("{total} in {} days", days.len())}</p>
                </header>
                <svg role="img" aria-label=description>
                    <line class="grid" x2="100%" y1="100%" y2="100%" />
                    {days.iter().enumerate().map(bar).collect_view()}
                    <line class=line x2="100%" y1=percentage(y) y2=percentage(y) />
                    <text y=percentage(y) dy="-7">{label}</text>
                </svg>
                <p class="ticks" aria-hidden="true">
                    {ticks.map(|tick| view! { <span>{tick}</span> })} <span>"Today"</span>
                </p>
                <details>
                    <summary>"As a table"</summary>
                    <table>
                        <thead><tr><th scope="col">"Day"</th><th scope="col">{self.name}</th></tr></thead>
                        <tbody>{days.iter().rev().map(row).collect_view()}</tbody>
                    </table>
                </details>
            </section>
        }
        .into_any()
    }

    fn tone(self, used: i64) -> Tone {
        match used {
            _ if used >= self.ceiling => Tone::Bad,
            _ if used as f64 >= NEARLY_SPENT * self.ceiling as f64 => Tone::Warning,
            _ => Tone::Good,
        }
    }
}

/// Screen readers pass over it, so its figures must stand beside it in words.
pub fn stacked_bar(parts: impl IntoIterator<Item = (i64, Tone)>, whole: i64) -> AnyView {
    let mut end = 0.0;
    let part = |(value, tone): (i64, Tone)| {
        let (x, width) = (end, length(value, whole));
        end += width;
        view! { <rect class=tone.class("fill") x=percentage(x) width=percentage(width) height="100%" /> }
    };
    let parts = parts.into_iter().map(part).collect_view();
    view! { <svg class="track" aria-hidden="true">{parts}</svg> }.into_any()
}

fn top_of_scale(peak: i64, ceiling: i64) -> i64 {
    match peak > 0 && peak < ceiling / FAR_CEILING {
        true => peak,
        false => peak.max(ceiling),
    }
}

/// As a percentage. Anything above zero is long enough to see.
fn length(value: i64, whole: i64) -> f64 {
    match value {
        ..=0 => 0.0,
        _ => (100.0 * value as f64 / whole as f64).clamp(1.0, 100.0),
    }
}

fn percentage(length: f64) -> String {
    format!("{length:.2}%")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_holds_every_bar_and_any_ceiling_that_is_near() {
        let tops = [0, 10, 500, 1_500].map(|peak| top_of_scale(peak, 1_000));
        assert_eq!(tops, [1_000, 10, 1_000, 1_500]);
    }

    #[test]
    fn lengths_stay_visible_and_within_the_chart() {
        let cases = [(0, 0), (1, 0), (1, 1_000_000), (1, 4), (9, 4)];
        assert_eq!(
            cases.map(|(value, whole)| length(value, whole)),
            [0.0, 100.0, 1.0, 25.0, 100.0]
        );
    }
}
