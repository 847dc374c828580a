//! Finds what a visitor should never have typed into a public chat.

mod iban;
mod numbers;
mod tokens;

use std::borrow::Cow;
use unicode_normalization::UnicodeNormalization;

/// The zero of each script whose digits compatibility normalization leaves alone.
const ZEROS: [u32; 6] = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0x1040];

pub fn holds_sensitive_data(text: &str) -> bool {
    let text = plain(text);
    numbers::has_card_or_ssn(&text) || iban::has_iban(&text) || tokens::has_key(&text)
}

/// The text as a reader sees it: ASCII digits and dashes, and nothing invisible.
fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let plain = |character: char| match character {
        '\u{ad}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}'
        | '\u{feff}' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        _ => {
            let digit = |zero: &u32| char::from_digit(u32::from(character).checked_sub(*zero)?, 10);
            ZEROS.iter().find_map(digit).or(Some(character))
        }
    };
    text.nfkc().filter_map(plain).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{prelude::*, test_runner::RngSeed};

    #[test]
    fn cards_accounts_and_keys_are_found() {
        let token = |prefix: &str| format!("my key is {prefix}{}", "aB3dE9fG2h".repeat(4));
        let texts = [
            "2223 0000 4840 0011",
            "card4111111111111111",
            "4111-1111 1111.1111, 12/29, 123",
            "order 77, 4111 1111 1111 1111",
            "4 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 12/29",
            "4111 11 1111 111 111",
            "4111\n1111\n1111\n1111",
            "4111   -   1111   -   1111   -   1111",
            "４１１１ １１１１ １１１１ １１１１",
            "٤١١١١١١١١١١١١١١١",
            "41111\u{200b}11111111111",
            "3782 822463 10005",
            "GB82 WEST 1234 5698 7654 32",
            "iban:de89370400440532013000, thanks",
            "IBANDE89370400440532013000",
            "TR33-0006-1005-1978-6457-8413-26 please",
            "123-45-6789",
            "mine is 123 45 6789, 42 years old",
            "SSN 123456789",
            "social security no. 1 2 3 4 5 6 7 8 9",
            "-----BEGIN OPENSSH PRIVATE KEY-----",
            "—BEGIN RSA\nPRIVATE KEY—",
            "AKIAIOSFODNN7EXAMPLE",
            "AKIA IOSF ODNN 7EXA MPLE",
            "ghp_ aB3dE9fG2h aB3dE9fG2h aB3dE9fG2h aB3dE9",
        ];
        let prefixes = [
            "sk-",
            "sk-ant-api03-",
            "ghp_",
            "github_pat_",
            "glpat-",
            "xoxb-",
            "sk_live_",
            "AIza",
            "hf_",
        ];
        for text in texts
            .map(String::from)
            .into_iter()
            .chain(prefixes.map(token))
        {
            assert!(holds_sensitive_data(&text), "{text}");
        }
    }

    #[test]
    fn ordinary_numbers_and_talk_of_keys_pass() {
        for text in [
            "1790000000005",
            "20261103091504",
            "4111 1111 1111 1112",
            "call +49 151 1234 5675 or 555-123-4567",
            "4.111111111111111 and 0.4111111111111111",
            "4,111,111,111,111,111 grains",
            "41.111111, 11.111111",
            "ISBN 978-0-306-40615-7, order 123456789",
            "550e8400-e29b-41d4-4111-111111111111",
            "2021 2022 2023 2024 2025 2026 2027",
            "Where do I put the sk-ant- key that I got from the console?",
            "the task-list-with-a-very-long-name-2026-11-03",
            "How do I begin private key rotation?",
            "-----BEGIN PUBLIC KEY-----",
        ] {
            assert!(!holds_sensitive_data(text), "{text}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_card_is_found_however_it_is_punctuated(
            size in 1..=8usize,
            separators in prop::collection::vec("[ \t\n./_*|–·-]{1,3}", 16),
        ) {
            let digits: Vec<_> = "5555555555554444".chars().collect();
            let groups = digits.chunks(size).map(String::from_iter);
            let text: String = groups.zip(separators).map(|(group, gap)| group + &gap).collect();
            prop_assert!(holds_sensitive_data(&format!("pay with {text} please")), "{text}");
        }

        #[test]
        fn no_noise_hides_a_card_that_stands_apart(noise in r"([0-9]{1,5}|[ .,+/\n-]|[A-Z]{2}|sk-|ssn|\PC){0,40}") {
            holds_sensitive_data(&noise);
            let text = format!("{noise} card 4111 1111 1111 1111 ok {noise}");
            prop_assert!(holds_sensitive_data(&text), "{}", text);
        }

        #[test]
        fn dates_and_times_pass(day in 1..32, month in 1..13, hour in 0..24, minute in 0..60) {
            let text = format!("{day:02}.{month:02}.2026 {hour:02}:{minute:02}:00");
            prop_assert!(!holds_sensitive_data(&text), "{text}");
        }

        #[test]
        fn text_without_digits_or_dashes_passes(text in "[\\p{L}\\p{Zs}.,?]{0,200}") {
            prop_assert!(!holds_sensitive_data(&text));
        }
    }
}
