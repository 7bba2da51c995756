//! Problems without repeats. Where all that could be drawn are few enough, they are numbered, and a
//! seeded permutation of those numbers visits each once. Otherwise deals are made and remembered.

use super::{Dealer, Source};
use crate::arithmetic::Problem;
use crate::interrupt::uninterrupted;
use crate::random::Stream;
use alloc::{collections::BTreeSet, vec, vec::Vec};
use core::iter::FusedIterator;

/// The most hands times targets that are numbered. Countdown has 11.9 million.
const MOST_NUMBERED: u64 = 1 << 26;
/// The most different numbers that they are drawn from.
const MOST_VALUES: u64 = 1 << 16;
/// So many repeats in a row end the deals.
const MOST_REPEATS: u32 = 1000;

/// Problems of which no two have the same numbers and target. Made by [`Dealer::distinct`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Distinct {
    dealer: Dealer,
    /// The next index, or `None` at the end.
    index: Option<u64>,
    numbering: Option<Numbering>,
    /// Without a numbering, the sorted numbers and the target of each problem so far.
    seen: BTreeSet<(Vec<i64>, i64)>,
}

impl Dealer {
    /// Each problem that it can deal, once, in an order that depends on the settings and the seed alone.
    /// If the settings are wrong there is none, and [`deal`](Dealer::deal) says why.
    ///
    /// Above 2^26 hands times targets it gives the new ones among `deal(0)`, `deal(1)` and so on. It
    /// then keeps them all in memory, and ends at an error or after a thousand repeats in a row.
    pub fn distinct(&self) -> Distinct {
        let index = self.check_settings().ok().map(|()| 0);
        Distinct {
            dealer: self.clone(),
            numbering: index.and_then(|_| Numbering::of(self)),
            index,
            seen: BTreeSet::new(),
        }
    }
}

impl Iterator for Distinct {
    type Item = Problem;

    fn next(&mut self) -> Option<Problem> {
        let (dealer, index) = (&self.dealer, self.index.as_mut()?);
        let indices = core::iter::repeat_with(|| core::mem::replace(index, *index + 1));
        let found = match &self.numbering {
            Some(numbering) => {
                let indices = indices.take_while(|index| index >> (2 * numbering.half_bits) == 0);
                let mut problems = indices.filter_map(|index| numbering.problem(dealer, index));
                problems.find(|problem| {
                    dealer.wanted.has_numbers(problem)
                        && uninterrupted(|stop| dealer.wanted.has_solutions(problem, stop))
                })
            }
            None => {
                let mut deals = indices
                    .take(MOST_REPEATS as usize)
                    .map_while(|index| dealer.deal(index).ok());
                deals.find(|problem| {
                    self.seen
                        .insert((problem.sorted().numbers().into(), problem.target()))
                })
            }
        };
        self.index = self.index.filter(|_| found.is_some());
        found
    }
}

impl FusedIterator for Distinct {}

#[derive(Clone, Debug)]
struct Numbering {
    /// Each different number, and how often a hand can hold it.
    values: Vec<(i64, usize)>,
    /// By place in `values` and then by size, the hands that hold no earlier value.
    hands: Vec<[u64; Problem::MAX_NUMBERS + 1]>,
    targets: u64,
    /// The permutation is of all numbers of twice so many bits.
    half_bits: u32,
}

impl Numbering {
    /// `None` if the problems are too many.
    fn of(dealer: &Dealer) -> Option<Numbering> {
        let values: Vec<_> = match &dealer.source {
            Source::Range(values) if values.end().abs_diff(*values.start()) >= MOST_VALUES => {
                return None;
            }
            Source::Range(values) => values.clone().map(|value| (value, dealer.count)).collect(),
            Source::Pool(pool) => pool
                .chunk_by(|a, b| a == b)
                .map(|equal| (equal[0], equal.len()))
                .collect(),
        };
        let mut hands = vec![[0_u64; Problem::MAX_NUMBERS + 1]; values.len() + 1];
        hands[values.len()][0] = 1;
        for (place, &(_, most)) in values.iter().enumerate().rev() {
            let later = hands[place + 1];
            hands[place] = core::array::from_fn(|size| {
                later[size.saturating_sub(most)..=size]
                    .iter()
                    .fold(0, |all, &some| some.saturating_add(all))
            });
        }
        let targets = dealer
            .targets
            .end()
            .abs_diff(*dealer.targets.start())
            .checked_add(1)?;
        let total = hands[0][dealer.count]
            .checked_mul(targets)
            .filter(|&total| total <= MOST_NUMBERED)?;
        Some(Numbering {
            values,
            hands,
            targets,
            half_bits: total.next_power_of_two().ilog2().div_ceil(2),
        })
    }

    /// `None` if the index is permuted beyond the last problem.
    fn problem(&self, dealer: &Dealer, index: u64) -> Option<Problem> {
        // A Feistel network: each round can be undone, so no two indices meet.
        let (bits, mask) = (self.half_bits, (1 << self.half_bits) - 1);
        let round = |[high, low]: [u64; 2], turn: u64| {
            [
                low,
                high ^ Stream::new(dealer.seed, turn << 32 | low).up_to(mask),
            ]
        };
        let [high, low] = (1..=4).fold([index >> bits, index & mask], round);
        let number = high << bits | low;
        let (mut rank, target) = (number / self.targets, number % self.targets);
        if rank >= self.hands[0][dealer.count] {
            return None;
        }
        // Hands without a value rank before those with it once, and those before those with it twice.
        let mut numbers = Vec::with_capacity(dealer.count);
        while numbers.len() < dealer.count {
            let size = dealer.count - numbers.len();
            let place = self.hands.partition_point(|hands| hands[size] > rank) - 1;
            for later in self.hands[place + 1][..=size].iter().rev() {
                let Some(rest) = rank.checked_sub(*later) else {
                    break;
                };
                rank = rest;
                numbers.push(self.values[place].0);
            }
        }
        Stream::new(dealer.seed, index).shuffle(&mut numbers);
        let problem = Problem::new(
            &numbers,
            dealer.targets.start().wrapping_add_unsigned(target),
        );
        Some(problem.ok()?.with_rules(dealer.rules))
    }
}
