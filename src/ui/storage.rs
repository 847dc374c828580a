//! What this browser remembers. Where storage is denied or full, nothing is, and the chat goes on.

use super::turn::Turn;
use crate::protocol::from_json;
use leptos::prelude::window;
use web_sys::Storage;

/// Each key names the version of its format.
#[derive(Clone, Copy)]
pub struct Key(&'static str);

const TURNS: Key = Key("docent.v1.turns");
const CONVERSATIONS: Key = Key("docent.v1.conversations");
pub const LANGUAGE: Key = Key("docent.v1.language");
pub const SESSION: Key = Key("docent.v1.session");

const MOST_TURNS: usize = 60;

pub fn turns() -> Vec<Turn> {
    from_json(&TURNS.read()).unwrap_or_default()
}

/// Changes this turn alone, since another tab may have added its own.
pub fn save_turn(turn: &Turn) {
    let mut turns = turns();
    match turns.iter_mut().find(|stored| stored.id == turn.id) {
        Some(stored) => *stored = turn.clone(),
        None => turns.push(turn.clone()),
    }
    write_turns(&turns[turns.len().saturating_sub(MOST_TURNS)..]);
}

pub fn remove_turn(id: u64) {
    let mut turns = turns();
    turns.retain(|turn| turn.id != id);
    write_turns(&turns);
}

pub fn clear_turns() {
    TURNS.write("");
}

fn write_turns(turns: &[Turn]) {
    TURNS.write(&serde_json::to_string(turns).unwrap_or_default());
}

/// Every conversation that this browser was given and has not erased.
pub fn conversations() -> Vec<String> {
    CONVERSATIONS
        .read()
        .split_terminator(' ')
        .map(String::from)
        .collect()
}

pub fn save_conversations(conversations: &[String]) {
    CONVERSATIONS.write(&conversations.join(" "));
}

impl Key {
    /// Empty when absent.
    pub fn read(self) -> String {
        let value = local().and_then(|storage| storage.get_item(self.0).ok()?);
        value.unwrap_or_default()
    }

    pub fn write(self, value: &str) {
        let Some(storage) = local() else { return };
        _ = match value {
            "" => storage.remove_item(self.0),
            _ => storage.set_item(self.0, value),
        };
    }
}

fn local() -> Option<Storage> {
    window().local_storage().ok()?
}
