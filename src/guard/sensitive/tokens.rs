//! Private keys and the API tokens of well-known services.

use regex::bytes::Regex;
use std::sync::LazyLock;

/// Prefixes that mean nothing else, so that they count even when a token is broken up by spaces.
const DISTINCT: &str = r"
    sk-(ant|proj|or)-[\w-]{20,}   # Anthropic, OpenAI, OpenRouter
    | gh[pousr]_\w{30,} | github_pat_\w{22,} | glpat-[\w-]{20,}
    | [sr]k_(live|test)_\w{16,}   # Stripe
    | xox[abeprs]-[\w-]{20,}      # Slack
    | AIza[\w-]{35}               # Google
    | AKIA[A-Z0-9]{16}            # Amazon
";
const WHOLE: &str = r"
    sk-[[:alnum:]]{32,} | (hf|npm|gsk)_[[:alnum:]]{30,} | ASIA[A-Z0-9]{16}\b | SG\.[\w-]{20,}\.[\w-]{30,}
    | pypi-AgE[\w-]{30,} | eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{20,}
";
const PRIVATE_KEY: &str =
    r"-\s*(?i:BEGIN[\s[:alnum:]]{1,20}PRIVATE\s*KEY(\s*BLOCK)?)\s*- | PuTTY-User-Key-File-\d";

static AS_TYPED: LazyLock<Regex> =
    LazyLock::new(|| compile(&format!(r"\b({DISTINCT} | {WHOLE}) | {PRIVATE_KEY}")));
static WITHOUT_SPACES: LazyLock<Regex> = LazyLock::new(|| compile(DISTINCT));

pub fn has_key(text: &str) -> bool {
    let squeezed: Vec<_> = text
        .bytes()
        .filter(|byte| !byte.is_ascii_whitespace())
        .collect();
    AS_TYPED.is_match(text.as_bytes())
        || WITHOUT_SPACES
            .find_iter(&squeezed)
            .any(|found| looks_random(found.as_bytes()))
}

/// Words that follow a mention of a prefix are mostly small letters.
fn looks_random(token: &[u8]) -> bool {
    let start = &token[..token.len().min(40)];
    start
        .iter()
        .filter(|byte| byte.is_ascii_digit() || byte.is_ascii_uppercase())
        .count()
        * 3
        >= start.len()
}

#[expect(clippy::unwrap_used, reason = "the patterns are fixed, and tested")]
fn compile(pattern: &str) -> Regex {
    Regex::new(&format!("(?x-u){pattern}")).unwrap()
}
