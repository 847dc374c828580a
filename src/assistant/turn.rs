//! The one value that settles, records and logs a turn, on every way out.

use super::{Assistant, Question, Report};
use crate::{
    denial::Denial,
    guard::Reservation,
    ledger::{self, Place},
    model::{Meter, Reach},
    money::Money,
    protocol::{End, Ending, Outcome},
    store::{BlockId, Mark},
};
use std::{mem, sync::Arc};

pub struct Turn {
    assistant: Arc<Assistant>,
    question: Arc<Question>,
    /// Taken by whatever closes the turn.
    report: Option<Report>,
    pub progress: Progress,
}

#[derive(Default)]
pub struct Progress {
    reservation: Option<Reservation>,
    reserved: Money,
    /// How far the call got, once it was made.
    pub reach: Option<Reach>,
    /// Where the block goes; the owner's turns have none.
    pub place: Option<Place>,
    pub max_tokens: u32,
    pub meter: Meter,
    /// All that the visitor was sent.
    pub answer: String,
    pub outcome: Option<Outcome>,
}

impl Turn {
    pub fn new(assistant: Arc<Assistant>, question: Arc<Question>, report: Report) -> Self {
        Self {
            assistant,
            question,
            report: Some(report),
            progress: Progress::default(),
        }
    }

    pub fn question(&self) -> Arc<Question> {
        self.question.clone()
    }

    pub fn hold(&mut self, reservation: Reservation, amount: Money) {
        (self.progress.reservation, self.progress.reserved) = (Some(reservation), amount);
    }

    pub fn report(&mut self, note: impl FnOnce(&mut Report)) {
        self.report.iter_mut().next().map(note);
    }

    /// Ends a turn that has sent no text.
    pub async fn fail(mut self, denial: Denial) -> Denial {
        self.report(|report| drop(report.deny(denial.clone())));
        self.end(Ending::Failed).await;
        denial
    }

    /// Returns once the block is stored.
    pub async fn end(&mut self, ending: Ending) -> End {
        let failed = End {
            ending: Ending::Failed,
            outcome: Outcome::None,
            turn: None,
        };
        match self.close(ending) {
            Some(closing) => closing.await.unwrap_or(failed),
            None => failed,
        }
    }

    /// In a task, so that a visitor who leaves cannot cut it short.
    fn close(&mut self, ending: Ending) -> Option<tokio::task::JoinHandle<End>> {
        let (report, progress) = (self.report.take()?, mem::take(&mut self.progress));
        progress.reach?;
        let closing = progress.close(self.assistant.clone(), self.question(), report, ending);
        Some(self.assistant.tasks.spawn(closing))
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        self.close(Ending::Stopped);
    }
}

impl Progress {
    pub fn outcome(&self) -> Outcome {
        self.outcome.unwrap_or(if self.answer.is_empty() {
            Outcome::None
        } else {
            Outcome::Answered
        })
    }

    async fn close(
        mut self,
        assistant: Arc<Assistant>,
        question: Arc<Question>,
        mut report: Report,
        ending: Ending,
    ) -> End {
        let (model, outcome, usage) =
            (assistant.model.as_ref(), self.outcome(), self.meter.usage());
        let billed = model.filter(|_| self.reach == Some(Reach::Model));
        let cost = billed.map_or(Money::ZERO, |model| {
            model
                .cost(&self.meter, self.max_tokens)
                .unwrap_or(self.reserved)
        });
        let turn = ledger::Turn {
            conversation: &question.conversation,
            answer: &self.answer,
            page: question.page.map(|at| &*question.edition.pages[at].link),
            model: model.map_or(assistant.model_name(), |model| model.author(&self.meter)),
            knowledge: &question.edition.version,
            usage,
            cost,
            ending,
            outcome,
        };
        let place = self
            .place
            .as_ref()
            .filter(|_| self.reach != Some(Reach::Nowhere));
        let recording = futures::future::OptionFuture::from(
            place.map(|place| assistant.ledger.record(place, turn)),
        );
        let settling = futures::future::OptionFuture::from(
            self.reservation.take().map(|held| held.settle(cost)),
        );
        let (recorded, settled) = tokio::join!(recording, settling);

        report.account(usage, cost, self.meter.stop_reason.take(), ending, outcome);
        if let Some(Err(error)) = settled {
            report.fault(error.into());
        }
        match recorded.transpose() {
            Ok(block) => {
                let turn = block.as_ref().map(|block| block.hash.clone());
                if let Some(block) =
                    block.filter(|_| assistant.guard.moderator.is_some() && !self.answer.is_empty())
                {
                    assistant
                        .tasks
                        .spawn(flag(assistant.clone(), question, self.answer, block));
                }
                End {
                    ending,
                    outcome,
                    turn,
                }
            }
            Err(error) => {
                report.fault(error.into());
                End {
                    ending: Ending::Failed,
                    outcome,
                    turn: None,
                }
            }
        }
    }
}

/// Shows the moderator the answer, for the owner's sake: the visitor has it already.
async fn flag(assistant: Arc<Assistant>, question: Arc<Question>, answer: String, block: BlockId) {
    let Some(moderator) = &assistant.guard.moderator else {
        return;
    };
    let flagging = async {
        if let Some(categories) = moderator
            .judge(question.conversation.question(), Some(&answer))
            .await?
        {
            assistant.ledger.mark(block, Mark::Flag(categories)).await?;
        }
        Ok::<_, Denial>(())
    };
    if let Err(why) = flagging.await {
        tracing::warn!("an answer went unmoderated: {why}");
    }
}
