//! A question with its answer, and the history that a list of them gives.

use crate::protocol::{Ending, Message, Outcome, Role, Sources, Thumb, check_messages, clip_reply};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub id: u64,
    /// The turn that this one follows. Two tabs may follow the same one.
    pub parent: Option<u64>,
    pub handover: Option<Handover>,
    pub question: String,
    pub answer: String,
    pub sources: Sources,
    /// Known once the server has accepted the question.
    pub conversation: Option<String>,
    /// Absent while the answer is being written.
    pub ending: Option<Ending>,
    pub outcome: Option<Outcome>,
    /// The turn's name in the server's record.
    pub block: Option<String>,
    pub thumb: Option<Thumb>,
}

/// Why a turn began a new conversation by itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Handover {
    Full,
    Lost,
}

impl Turn {
    /// The turn that comes after `earlier`, in a new conversation if it would not fit in theirs.
    pub fn after(earlier: &[Self], id: u64, question: String) -> Self {
        let parent = earlier.last().and_then(|last| match last.can_continue() {
            true => Some(last.id),
            false => last.parent,
        });
        let mut turn = Self {
            id,
            parent,
            question,
            ..Self::default()
        };
        if parent.is_some() && check_messages(&turn.messages(earlier)).is_err() {
            turn.hand_over(Handover::Full);
        }
        turn
    }

    pub fn hand_over(&mut self, reason: Handover) {
        self.parent = None;
        self.handover = Some(reason);
    }

    /// The history that leads to this turn, and its question.
    pub fn messages(&self, turns: &[Self]) -> Vec<Message> {
        let message = |role, content: &str| Message {
            role,
            content: content.to_owned(),
        };
        let mut messages = vec![message(Role::User, &self.question)];
        for earlier in self.ancestors(turns) {
            messages.push(message(Role::Assistant, clip_reply(&earlier.answer)));
            messages.push(message(Role::User, &earlier.question));
        }
        messages.reverse();
        messages
    }

    /// The conversation that this turn's history belongs to.
    pub fn continues(&self, turns: &[Self]) -> Option<String> {
        self.ancestors(turns).next()?.conversation.clone()
    }

    pub fn is_cut_short(&self) -> bool {
        matches!(self.ending, Some(Ending::Stopped | Ending::Failed))
    }

    fn can_continue(&self) -> bool {
        self.ending.is_some_and(Ending::can_continue) && !clip_reply(&self.answer).trim().is_empty()
    }

    /// Nearest first.
    fn ancestors<'a>(&self, turns: &'a [Self]) -> impl Iterator<Item = &'a Self> {
        let mut wanted = self.parent;
        turns.iter().rev().filter(move |turn| {
            let found = wanted == Some(turn.id);
            if found {
                wanted = turn.parent;
            }
            found
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn push(turns: &mut Vec<Turn>, question: &str, answer: &str, ending: Ending) {
        let turn = Turn::after(turns, turns.len() as u64, question.into());
        let conversation = turn.continues(turns).or(Some(format!("from {question}")));
        turns.push(Turn {
            answer: answer.into(),
            ending: Some(ending),
            conversation,
            ..turn
        });
    }

    fn next(turns: &[Turn]) -> (Vec<String>, Option<String>) {
        let turn = Turn::after(turns, 99, "next".into());
        let texts = turn
            .messages(turns)
            .into_iter()
            .map(|message| message.content);
        (texts.collect(), turn.continues(turns))
    }

    #[test]
    fn only_turns_that_can_be_continued_are_history() {
        let mut turns = Vec::new();
        push(&mut turns, "a", "stopped", Ending::Stopped);
        assert_eq!(next(&turns), (vec!["next".into()], None));
        push(&mut turns, "b", "B", Ending::Complete);
        push(&mut turns, "c", "failed", Ending::Failed);
        push(&mut turns, "d", "D", Ending::Cut);
        push(&mut turns, "e", "refused", Ending::Refused);
        push(&mut turns, "f", " \n", Ending::Complete);
        let (texts, conversation) = next(&turns);
        assert_eq!(texts, ["b", "B", "d", "D", "next"]);
        assert_eq!(conversation.as_deref(), Some("from b"));
    }

    #[test]
    fn a_branch_from_another_tab_is_left_out() {
        let mut turns = Vec::new();
        for question in ["root", "there", "here"] {
            push(&mut turns, question, "answer", Ending::Complete);
        }
        turns[2].parent = Some(turns[0].id);
        assert_eq!(next(&turns).0, ["root", "answer", "here", "answer", "next"]);
    }

    #[test]
    fn a_conversation_is_handed_over_when_either_limit_is_passed() {
        for (answer, fitting) in [("short".to_owned(), 6), ("語".repeat(3000), 5)] {
            let mut turns = Vec::new();
            for _ in 0..=fitting {
                push(&mut turns, "q", &answer, Ending::Complete);
            }
            let handed_over = turns
                .iter()
                .position(|turn| turn.handover == Some(Handover::Full));
            assert_eq!(handed_over, Some(fitting));
            assert_eq!(next(&turns).0, ["q", clip_reply(&answer), "next"]);
        }
    }
}
