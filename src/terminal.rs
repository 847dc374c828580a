//! Keeps other people's text from steering the owner's terminal.

/// Replaces control characters, line breaks and tabs aside.
pub fn printable(text: &str) -> String {
    let shown = |character| match character {
        '\r' => None,
        '\n' | '\t' => Some(character),
        _ if steers(character) => Some('\u{fffd}'),
        _ => Some(character),
    };
    text.chars().filter_map(shown).collect()
}

pub fn one_line(text: &str) -> String {
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// The same JSON value, with the controls that JSON allows in strings escaped too.
pub fn printable_json(json: String) -> String {
    if !json.contains(steers) {
        return json;
    }
    let escape = |character: char| match steers(character) {
        true => format!("\\u{:04x}", u32::from(character)),
        false => character.into(),
    };
    json.chars().map(escape).collect()
}

fn steers(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_sequences_lose_their_power() {
        let text = "a\u{1b}[2J\u{9b}\u{202e}\r\nğ";
        assert_eq!(printable(text), "a\u{fffd}[2J\u{fffd}\u{fffd}\nğ");
        let json = printable_json(serde_json::to_string(text).unwrap());
        assert!(!json.contains(steers));
        assert_eq!(serde_json::from_str::<String>(&json).unwrap(), text);
    }
}
