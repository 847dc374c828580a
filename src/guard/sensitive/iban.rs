//! International bank account numbers.

/// Each length, with the countries that use it.
const LENGTHS: [(usize, &str); 18] = [
    (15, "NO"),
    (16, "BE"),
    (18, "DK FI FK FO GL NL SD"),
    (19, "MK SI"),
    (20, "AT BA EE KZ LT LU MN XK"),
    (21, "CH HR LI LV"),
    (22, "BG BH CR DE GB GE IE ME RS VA"),
    (23, "AE GI IL IQ OM SO TL"),
    (24, "AD CZ ES MD PK RO SA SE SK TN VG"),
    (25, "LY PT ST"),
    (26, "IR IS TR"),
    (27, "BI DJ FR GR IT MC MR SM"),
    (28, "AL AZ BY CY DO GT HN HU LB NI PL SV"),
    (29, "BR EG PS QA UA"),
    (30, "JO KW MU YE"),
    (31, "MT SC"),
    (32, "LC"),
    (33, "RU"),
];

pub fn has_iban(text: &str) -> bool {
    let symbols: Vec<_> = text
        .bytes()
        .filter(u8::is_ascii_alphanumeric)
        .map(|byte| byte.to_ascii_uppercase())
        .collect();
    symbols.windows(4).enumerate().any(|(start, head)| {
        let candidate = length_for(head).and_then(|length| symbols.get(start..start + length));
        candidate.is_some_and(|iban| {
            is_mostly_digits(iban) && checks_out(iban) && stands_alone(text, start, iban.len())
        })
    })
}

fn length_for(head: &[u8]) -> Option<usize> {
    let (country, check) = head.split_at(2);
    if !check.iter().all(u8::is_ascii_digit) {
        return None;
    }
    let uses = |countries: &str| countries.split(' ').any(|it| it.as_bytes() == country);
    LENGTHS
        .iter()
        .find(|(_, countries)| uses(countries))
        .map(|&(length, _)| length)
}

fn is_mostly_digits(iban: &[u8]) -> bool {
    iban.iter().filter(|symbol| symbol.is_ascii_digit()).count() * 2 >= iban.len()
}

fn checks_out(iban: &[u8]) -> bool {
    let (head, account) = iban.split_at(4);
    let values = account
        .iter()
        .chain(head)
        .filter_map(|&symbol| char::from(symbol).to_digit(36));
    values.fold(0, |rest, value| {
        (rest * if value < 10 { 10 } else { 100 } + value) % 97
    }) == 1
}

/// One stretch in 97 of a long hash checks out by chance, so a number must begin and end with a word.
fn stands_alone(text: &str, start: usize, length: usize) -> bool {
    let (mut begins, mut ends, mut seen) = (false, false, 0);
    for word in text.split(|character: char| !character.is_ascii_alphanumeric()) {
        let labelled = word
            .get(..4)
            .is_some_and(|label| label.eq_ignore_ascii_case("iban"));
        begins |= seen == start || labelled && seen + 4 == start;
        seen += word.len();
        ends |= seen == start + length;
    }
    begins && ends
}
