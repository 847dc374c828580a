//! Payment cards and US social security numbers, told from other numbers by their check digit,
//! their issuer and the way they are grouped.

use regex::Regex;
use std::{ops::RangeInclusive, sync::LazyLock};

/// First four digits, and lengths.
const ISSUERS: [(RangeInclusive<u32>, &[usize]); 14] = [
    (2200..=2204, &[16]),         // Mir
    (2221..=2720, &[16]),         // Mastercard
    (3000..=3059, &[14, 16]),     // Diners Club
    (3400..=3499, &[15]),         // American Express
    (3528..=3589, &[16]),         // JCB
    (3600..=3699, &[14, 16]),     // Diners Club
    (3700..=3799, &[15]),         // American Express
    (3800..=3999, &[14, 16]),     // Diners Club
    (4000..=4999, &[13, 16, 19]), // Visa
    (5000..=5899, &[16]),         // Mastercard, Maestro
    (6000..=6999, &[16, 19]),     // Discover, UnionPay, RuPay, Maestro
    (8100..=8171, &[16]),         // UnionPay
    (8200..=8299, &[16]),         // RuPay
    (9792..=9792, &[16]),         // Troy
];
const PRINTED_LAYOUTS: [&[usize]; 7] = [
    &[4, 4, 4, 4],
    &[4, 4, 4, 4, 3],
    &[4, 6, 5],
    &[4, 6, 4],
    &[4, 4, 4, 3],
    &[4, 4, 4, 2],
    &[8, 8],
];
/// An expiry date and a security code.
const DIGITS_AFTER_A_CARD: usize = 10;
const MAX_CARD_DIGITS: usize = 19;
const MAX_SEPARATOR_MARKS: usize = 3;

#[expect(clippy::unwrap_used, reason = "the pattern is fixed, and tested")]
static UUID: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?-u)[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}").unwrap()
});

/// Digits, and the punctuation before them without its whitespace.
struct Group {
    separator: String,
    digits: String,
}

pub fn has_card_or_ssn(text: &str) -> bool {
    if text.bytes().filter(u8::is_ascii_digit).count() < 9 {
        return false;
    }
    let lower = text.to_ascii_lowercase();
    let mut words = lower.split(|character: char| !character.is_alphabetic());
    let names_ssn = lower.contains("social security") || words.any(|word| word == "ssn");
    let runs = runs(&UUID.replace_all(text, "id"));
    let mut unexplained = runs.iter().filter(|run| !is_ordinary(run));
    unexplained.any(|run| has_card(run) || has_ssn(run, names_ssn))
}

/// Groups of digits with no letter between them.
fn runs(text: &str) -> Vec<Vec<Group>> {
    let mut runs: Vec<Vec<Group>> = Vec::new();
    let (mut separator, mut in_run, mut in_group) = (String::new(), false, false);
    for character in text.chars() {
        if !character.is_ascii_digit() {
            in_group = false;
            if character.is_alphanumeric()
                || separator.chars().count() >= MAX_SEPARATOR_MARKS && !character.is_whitespace()
            {
                in_run = false;
                separator.clear();
            } else if !character.is_whitespace() {
                separator.push(character);
            }
            continue;
        }
        if !in_run {
            runs.push(Vec::new());
        }
        let Some(run) = runs.last_mut() else { continue };
        match run.last_mut().filter(|_| in_group) {
            Some(group) => group.digits.push(character),
            None => run.push(Group {
                separator: std::mem::take(&mut separator),
                digits: character.into(),
            }),
        }
        (in_run, in_group) = (true, true);
    }
    runs
}

/// A telephone number, a decimal fraction, or a number written in thousands.
fn is_ordinary(run: &[Group]) -> bool {
    let Some((first, rest)) = run.split_first() else {
        return true;
    };
    let marked = |group: &Group| matches!(&*group.separator, "." | ",");
    let short_start = first.digits.len() <= 3;
    let telephone = first.separator.ends_with('+') && digits(run).len() <= 15;
    let fraction = short_start && matches!(rest, [decimals] if decimals.separator == ".");
    let thousands = short_start
        && run.len() > 3
        && rest
            .iter()
            .all(|group| marked(group) && group.digits.len() == 3);
    telephone || fraction || thousands
}

fn has_card(run: &[Group]) -> bool {
    let total = digits(run).len();
    (0..run.len()).any(|start| {
        (start + 1..=run.len().min(start + MAX_CARD_DIGITS)).any(|end| {
            let groups = &run[start..end];
            let (number, sizes) = (digits(groups), sizes(groups));
            let printed = groups.len() == 1 || PRINTED_LAYOUTS.contains(&&*sizes);
            let regular = sizes[..sizes.len() - 1]
                .iter()
                .all(|&size| size == sizes[0]);
            let leads = start == 0 && total - number.len() <= DIGITS_AFTER_A_CARD;
            let whole = groups.len() == run.len();
            (printed || leads && regular || whole && has_one_separator(groups)) && is_card(&number)
        })
    })
}

fn is_card(number: &str) -> bool {
    let issuer = number
        .get(..4)
        .and_then(|digits| digits.parse().ok())
        .unwrap_or(0);
    let issued = ISSUERS
        .iter()
        .any(|(range, lengths)| range.contains(&issuer) && lengths.contains(&number.len()));
    let luhn = number.bytes().rev().enumerate().map(|(place, digit)| {
        let weighted = usize::from(digit - b'0') << (place % 2);
        weighted / 10 + weighted % 10
    });
    issued && luhn.sum::<usize>().is_multiple_of(10)
}

/// Nine digits in other groupings are too common to refuse, unless the text says what they are.
fn has_ssn(run: &[Group], named: bool) -> bool {
    let printed = run.windows(3).enumerate().filter(|&(start, groups)| {
        let joins = |at: usize| {
            at > 0
                && run
                    .get(at)
                    .is_some_and(|next| next.separator == groups[1].separator)
        };
        sizes(groups) == [3, 2, 4] && !joins(start) && !joins(start + 3)
    });
    let mut candidates = printed
        .map(|(_, groups)| groups)
        .chain(named.then_some(run));
    candidates.any(|groups| {
        let number = digits(groups);
        let unassigned = ["000", "666", "9"]
            .iter()
            .any(|area| number.starts_with(area));
        number.len() == 9
            && (named || !unassigned && &number[3..5] != "00" && &number[5..] != "0000")
    })
}

fn has_one_separator(groups: &[Group]) -> bool {
    groups[1..]
        .iter()
        .all(|group| group.separator == groups[1].separator)
}

fn digits(groups: &[Group]) -> String {
    groups.iter().map(|group| &*group.digits).collect()
}

fn sizes(groups: &[Group]) -> Vec<usize> {
    groups.iter().map(|group| group.digits.len()).collect()
}
