//! Arranges a conversation's turns by which follows which.

use std::collections::HashMap;

/// Turns that follow one another, and the ways that the conversation went on from the last.
#[derive(Debug, PartialEq, Eq)]
pub struct Branch {
    pub turns: Vec<usize>,
    pub forks: Vec<Branch>,
}

/// Takes each turn's hash and its parent's, oldest first. Every turn appears once whatever was done
/// to the store: one whose parent is lost, or that would be its own ancestor, starts a tree.
pub fn grow<'a>(links: impl Iterator<Item = (&'a str, Option<&'a str>)>) -> Vec<Branch> {
    let links: Vec<_> = links.collect();
    // Instances' clocks differ, so a parent can stand after its child.
    let places: HashMap<_, _> = links
        .iter()
        .enumerate()
        .map(|(at, (hash, _))| (*hash, at))
        .collect();
    let mut parents = vec![None; links.len()];
    for (at, (_, parent)) in links.iter().enumerate() {
        let parent = parent.and_then(|hash| places.get(hash).copied());
        let is_circle =
            std::iter::successors(parent, |&above| parents[above]).any(|above| above == at);
        parents[at] = parent.filter(|_| !is_circle);
    }
    under(None, &parents)
}

fn under(parent: Option<usize>, parents: &[Option<usize>]) -> Vec<Branch> {
    let branch = |first| match <[Branch; 1]>::try_from(under(Some(first), parents)) {
        Ok([rest]) => Branch {
            turns: [vec![first], rest.turns].concat(),
            ..rest
        },
        Err(forks) => Branch {
            turns: vec![first],
            forks,
        },
    };
    (0..parents.len())
        .filter(|&at| parents[at] == parent)
        .map(branch)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{prelude::*, test_runner::RngSeed};

    /// Each word is a turn's name and then its parent's.
    fn grown(links: &str) -> Vec<Branch> {
        let links = links.split_whitespace().map(|link| link.split_at(1));
        grow(links.map(|(hash, parent)| (hash, Some(parent).filter(|it| !it.is_empty()))))
    }

    fn drawn(branches: &[Branch]) -> String {
        let draw = |branch: &Branch| {
            let turns: String = branch.turns.iter().map(usize::to_string).collect();
            format!("({turns}{})", drawn(&branch.forks))
        };
        branches.iter().map(draw).collect()
    }

    #[test]
    fn only_a_fork_nests() {
        assert_eq!(drawn(&grown("a ba cb")), "(012)");
        assert_eq!(drawn(&grown("a ba ca db ed fd")), "(0(13(4)(5))(2))");
    }

    #[test]
    fn late_and_lost_parents_and_circles_are_drawn() {
        assert_eq!(drawn(&grown("ba a")), "(10)");
        assert_eq!(drawn(&grown("a cb dc")), "(0)(12)");
        assert_eq!(drawn(&grown("ab ba cc")), "(10)(2)");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn every_turn_appears_once(links in "([a-e][a-f]? ){0,10}") {
            let mut turns: Vec<_> = drawn(&grown(&links)).chars().filter_map(|c| c.to_digit(10)).collect();
            turns.sort_unstable();
            prop_assert_eq!(turns, Vec::from_iter(0..links.split_whitespace().count() as u32));
        }
    }
}
