//! Other words for what visitors ask of every site. A small site has no model to know them.

const GROUPS: [&str; 9] = [
    "price prices pricing cost costs fee fees charge expensive cheap",
    "contact reach touch email phone",
    "hours open opening close closed closing",
    "address located location based directions",
    "install setup installation",
    "buy order purchase",
    "refund refunds return returns",
    "ship shipping deliver delivery",
    "job jobs hiring career careers vacancies",
];

pub fn of(folded: &str) -> impl Iterator<Item = &'static str> + use<> {
    let mut groups = GROUPS.into_iter();
    let group = groups.find(|group| group.split(' ').any(|word| word == folded));
    group.unwrap_or_default().split_whitespace()
}
