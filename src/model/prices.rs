//! What tokens cost.

use crate::money::{Money, Usage};
use serde::Deserialize;

/// For a million tokens of each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prices {
    pub input: Money,
    pub output: Money,
    /// As much as input, unless given.
    pub cache_read: Option<Money>,
    /// A quarter more than input, unless given.
    pub cache_write: Option<Money>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tariff {
    pub prices: Prices,
    /// Above a prompt size, other prices hold for the whole call.
    pub long_prompts: Option<(u32, Prices)>,
}

impl From<Prices> for Tariff {
    fn from(prices: Prices) -> Self {
        Self {
            prices,
            long_prompts: None,
        }
    }
}

impl Tariff {
    /// Rounds up.
    pub fn cost(&self, usage: Usage) -> Money {
        let long = self
            .long_prompts
            .filter(|(above, _)| usage.prompt() > *above);
        let prices = long.map_or(self.prices, |(_, prices)| prices);
        let kinds = [
            (usage.input, prices.input),
            (usage.output, prices.output),
            (usage.cache_read, prices.cache_read.unwrap_or(prices.input)),
            (
                usage.cache_write,
                prices.cache_write.unwrap_or(Money(prices.input.0 / 4 * 5)),
            ),
        ];
        let exact =
            kinds.map(|(tokens, price)| u128::from(tokens) * u128::from(price.0.unsigned_abs()));
        // The cap keeps a provider's absurd figure from overflowing a counter.
        Money(exact.iter().sum::<u128>().div_ceil(1_000_000).min(1 << 52) as i64)
    }

    /// The cost if every prompt token turns out to be of the dearest kind.
    pub fn worst(&self, prompt: u32, output: u32) -> Money {
        let usage = Usage {
            output,
            ..Usage::default()
        };
        let extremes = [
            Usage {
                input: prompt,
                ..usage
            },
            Usage {
                cache_read: prompt,
                ..usage
            },
            Usage {
                cache_write: prompt,
                ..usage
            },
        ];
        extremes
            .into_iter()
            .map(|usage| self.cost(usage))
            .fold(Money::ZERO, Money::max)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::catalogue::{CATALOGUE, look_up};
    use proptest::{prelude::*, test_runner::RngSeed};

    #[test]
    fn each_kind_of_token_has_its_own_price() {
        let haiku = look_up("claude-haiku-5-5").unwrap().tariff();
        let usage = Usage {
            input: 10,
            cache_read: 9_000,
            output: 80,
            cache_write: 8,
        };
        assert_eq!(haiku.cost(usage), Money(1_000 + 90_000 + 40_000 + 1_000));
        let input = |input| {
            haiku.cost(Usage {
                input,
                ..Usage::default()
            })
        };
        assert_eq!(
            (input(100_000), input(100_001)),
            (Money(10_000_000), Money(50_000_500))
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn no_usage_costs_more_than_its_worst_case(
            model in 0..CATALOGUE.len(),
            [input, cache_read, cache_write, slack] in prop::array::uniform4(0..60_000u32),
            output in 0..=2_000u32,
        ) {
            let (tariff, usage) = (CATALOGUE[model].tariff(), Usage { input, output, cache_read, cache_write });
            prop_assert!(tariff.cost(usage) <= tariff.worst(usage.prompt() + slack, 2_000));
        }
    }
}
