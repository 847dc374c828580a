//! Erasing a conversation, or everything before a day, once the owner has confirmed it.

use super::{
    access::Visit,
    conversation,
    problem::{Problem, Reply},
    view::{
        Section, Tone,
        turn::conversation_address,
        words::{counted, date},
    },
};
use crate::store::{List, Selection, Store, position_at};
use axum::{
    Extension,
    extract::{Path, Query, State, rejection::QueryRejection},
    response::{IntoResponse, Redirect},
};
use jiff::{Timestamp, civil::Date, tz::Offset};
use leptos::prelude::*;
use serde::Deserialize;
use std::time::Duration;
use tokio::sync::watch;

/// Counting them all would read the whole record.
const TURNS_COUNTED: usize = 1_000;
/// An erasure that takes longer goes on without the page.
const WAIT: Duration = Duration::from_secs(2);

#[derive(Deserialize)]
pub struct Wanted {
    before: Date,
}

/// This instance's latest erasure by date.
#[derive(Clone, Default)]
pub struct Latest(watch::Sender<Option<(Timestamp, Progress)>>);

#[derive(Clone, Copy)]
enum Progress {
    Read(usize),
    Erased(usize),
    Failed,
}

pub async fn confirm_conversation(
    Extension(visit): Extension<Visit>,
    Path(id): Path<String>,
) -> Reply {
    let turns = counted(conversation::read(&visit.admin, &id).await?.len(), "turn");
    let address = conversation_address(&id);
    let body = confirmation(&visit, format!("{address}/erase"), address);
    let summary = format!("Conversation {id} has {turns}.");
    Ok(visit.page(
        Section::Conversations,
        "Erase this conversation?",
        summary,
        body,
    ))
}

pub async fn conversation(Extension(visit): Extension<Visit>, Path(id): Path<String>) -> Reply {
    let erased = visit.admin.ledger().erase(&[id]).await?;
    Ok(Redirect::to(&format!("/admin/conversations?erased={erased}")).into_response())
}

pub async fn confirm_before(
    Extension(visit): Extension<Visit>,
    query: Result<Query<Wanted>, QueryRejection>,
) -> Reply {
    let Query(wanted) = query?;
    let time = wanted.midnight()?;
    let selection = Selection {
        list: List::All,
        positions: i64::MIN..position_at(time),
        newest_first: true,
        most: TURNS_COUNTED + 1,
    };
    let older = visit.admin.ledger().store.list(selection).await?.len();
    let turns = match older {
        0..=TURNS_COUNTED => counted(older, "turn"),
        _ => format!("more than {}", counted(TURNS_COUNTED, "turn")),
    };
    let is_everything = time > visit.admin.ledger().clock.now();
    let warning = is_everything
        .then(|| Tone::Bad.notice("That day has not begun, so this erases every conversation."));
    let form = confirmation(
        &visit,
        format!("/admin/erase?before={}", wanted.before),
        "/admin/records".into(),
    );
    let title = format!("Erase everything before {}?", date(time));
    let summary =
        format!("The record holds {turns} from before that day, counting any already erased.");
    Ok(visit.page(
        Section::Records,
        &title,
        summary,
        (warning, form).into_any(),
    ))
}

pub async fn before(
    Extension(visit): Extension<Visit>,
    State(Latest(latest)): State<Latest>,
    query: Result<Query<Wanted>, QueryRejection>,
) -> Reply {
    let (time, ledger) = (query?.midnight()?, visit.admin.ledger().clone());
    let started = latest.send_if_modified(|erasure| {
        let is_free = !matches!(erasure, Some((_, Progress::Read(_))));
        if is_free {
            *erasure = Some((time, Progress::Read(0)));
        }
        is_free
    });
    if !started {
        return Err(Problem::invalid(
            "Another erasure is under way. Try again when it has ended.",
        ));
    }
    let erasing = tokio::spawn(async move {
        let advance = |turns| {
            latest.send_modify(|erasure| {
                if let Some((_, Progress::Read(read))) = erasure {
                    *read += turns;
                }
            });
        };
        let erased = ledger.erase_before(time, advance).await;
        let erased = erased.inspect_err(|error| tracing::warn!("an erasure broke off: {error}"));
        latest.send_replace(Some((
            time,
            erased.map_or(Progress::Failed, Progress::Erased),
        )));
    });
    drop(tokio::time::timeout(WAIT, erasing).await);
    Ok(Redirect::to("/admin/records").into_response())
}

fn confirmation(visit: &Visit, action: String, back: String) -> AnyView {
    let on_redis = matches!(visit.admin.ledger().store, Store::Redis(_));
    view! {
        <div class="card task">
            <p>"The questions and answers go for good, and nobody can continue from them. Each turn leaves a sealed marker with its time, cost and flags."</p>
            <p>"Exports and backups keep their copies." {on_redis.then_some(" So do Redis’s files, until it next rewrites them.")}</p>
            <div class="actions">
                {visit.post_button(action, "Erase for good", "button danger")}
                <a class="button" href=back>"Cancel"</a>
            </div>
        </div>
    }
    .into_any()
}

impl Wanted {
    fn midnight(&self) -> Result<Timestamp, Problem> {
        Offset::UTC
            .to_timestamp(self.before.into())
            .map_err(|_| Problem::invalid("That date is out of range."))
    }
}

impl Latest {
    pub fn notice(&self) -> Option<AnyView> {
        let (time, progress) = (*self.0.borrow())?;
        let (day, turns) = (date(time), |count| counted(count, "turn"));
        Some(match progress {
            Progress::Read(read) => Tone::Warning.notice(format!(
                "Erasing everything before {day}: {} so far. Reload this page to follow it.",
                turns(read)
            )),
            Progress::Erased(erased) => {
                Tone::Good.notice(format!("Erased {} from before {day}.", turns(erased)))
            }
            Progress::Failed => Tone::Bad.notice(format!(
                "The store failed while erasing everything before {day}. Erase again to finish."
            )),
        })
    }
}
