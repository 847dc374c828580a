//! Measures search on any site: `docs/search.md` says how to run it, and what the figures mean.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use clap::Parser;
use docent::knowledge::search::{self, Budget, Index, Progress, Query};
use docent::knowledge::{Knowledge, Settings, Setup};
use serde::Deserialize;

#[derive(Parser)]
struct Arguments {
    /// A folder, file or URL, as in `knowledge.source`.
    site: String,
    /// JSON Lines files of `{"kind", "turns", "evidence"}`.
    #[arg(required = true)]
    questions: Vec<PathBuf>,
    /// As in `search.embedding_model`.
    #[arg(long, default_value_t = search::Settings::default().embedding_model)]
    model: String,
    /// Where the model and the vectors are kept.
    #[arg(long, default_value = "data")]
    data_dir: PathBuf,
    /// Room for the site's text. The default is what the rules leave of a prompt.
    #[arg(long, default_value_t = 32_500)]
    chars: usize,
    /// Print each question that is missed, or wrongly quoted or declined.
    #[arg(long)]
    misses: bool,
}

#[derive(Deserialize)]
struct Case {
    kind: String,
    turns: Vec<String>,
    /// Phrases of the site, any of which answers. None, if the site has no answer.
    #[serde(default)]
    evidence: Vec<String>,
}

#[tokio::main]
async fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let start = Instant::now();
    let edition = Knowledge::open(setup(&arguments)).await?.current();
    let (pages, bytes) = (edition.pages.len(), edition.llms_full.len());
    println!(
        "{pages} pages, {bytes} bytes, by keywords after {:.2?}",
        start.elapsed()
    );
    loop {
        match edition.index.progress() {
            Progress::Working { .. } => tokio::time::sleep(Duration::from_millis(20)).await,
            Progress::Failed(reason) => bail!(reason),
            Progress::Finished => break,
        }
    }
    println!("{:?} after {:.2?}", edition.index.mode(), start.elapsed());
    let texts: Vec<String> = edition.pages.iter().map(|it| spaced(&it.text)).collect();
    for file in &arguments.questions {
        let mut tally = Tally::default();
        for case in read(file).with_context(|| file.display().to_string())? {
            tally.ask(&edition.index, &texts, &case, &arguments).await;
        }
        println!("{}", file.display());
        tally.print();
    }
    Ok(())
}

fn setup(arguments: &Arguments) -> Setup {
    Setup {
        settings: Settings {
            source: vec![arguments.site.clone()],
            ..Settings::default()
        },
        search: search::Settings {
            embedding_model: arguments.model.clone(),
            ..search::Settings::default()
        },
        site_name: String::new(),
        // Links of a usual length, since they take room too.
        site_url: "https://docs.example.org/".parse().ok(),
        base_dir: PathBuf::new(),
        data_dir: arguments.data_dir.clone(),
        by_meaning_from: 0,
    }
}

fn read(file: &Path) -> Result<Vec<Case>> {
    let text = std::fs::read_to_string(file)?;
    let cases = serde_json::Deserializer::from_str(&text).into_iter();
    Ok(cases.collect::<Result<_, _>>()?)
}

#[derive(Default)]
struct Tally {
    /// For each measure, how many questions met it and how many were asked.
    counts: BTreeMap<String, (usize, usize)>,
    times: Vec<Duration>,
}

impl Tally {
    async fn ask(&mut self, index: &Arc<Index>, texts: &[String], case: &Case, run: &Arguments) {
        let query = Query {
            questions: case.turns.clone(),
            page: None,
        };
        let budget = Budget {
            chars: run.chars,
            tokens: usize::MAX,
        };
        let start = Instant::now();
        let briefing = index.briefing(&query, budget).await;
        self.times.push(start.elapsed());
        let quote = index.quote(&query).await;

        let answers = |text: &str| case.evidence.iter().any(|it| text.contains(&spaced(it)));
        let outcomes = match case.evidence.is_empty() {
            true => vec![("declined", quote.is_none())],
            false => vec![
                ("found", answers(&spaced(&briefing))),
                ("quoted", quote.is_some()),
                (
                    "quoted from a right page",
                    quote.is_some_and(|it| answers(&texts[it.page])),
                ),
            ],
        };
        for (measure, is_met) in &outcomes {
            self.count(measure.to_string(), *is_met);
            if run.misses && !is_met {
                println!("not {measure}: {:?}", case.turns);
            }
        }
        let (measure, is_met) = outcomes[0];
        self.count(format!("{measure}, {}", case.kind), is_met);
    }

    fn count(&mut self, measure: String, is_met: bool) {
        let (met, asked) = self.counts.entry(measure).or_default();
        *met += usize::from(is_met);
        *asked += 1;
    }

    fn print(mut self) {
        for (measure, (met, asked)) in self.counts {
            let percent = 100.0 * met as f64 / asked as f64;
            println!("  {measure}: {met} of {asked} ({percent:.1}%)");
        }
        self.times.sort();
        if let Some(longest) = self.times.last() {
            let median = self.times[self.times.len() / 2];
            println!("  time: median {median:.1?}, longest {longest:.1?}");
        }
    }
}

/// Where a line breaks does not matter.
fn spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
