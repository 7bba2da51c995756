//! Problems without repeats. Where all that could be drawn are few enough, they are numbered, and a
//! seeded permutation of those numbers visits each once. Otherwise deals are made and remembered.

use super::{DRAW_NANOS, DealError, Dealer, Source};
use crate::Edition;
use crate::arithmetic::Problem;
use crate::interrupt::Stop;
use crate::random::Stream;
use alloc::{collections::BTreeSet, vec, vec::Vec};
use core::iter::FusedIterator;

/// The most hands times targets that are numbered. Countdown has 11.9 million.
const MOST_NUMBERED: u64 = 1 << 26;
/// The most different numbers that they are drawn from.
const MOST_VALUES: u64 = 1 << 16;
/// So many repeats in a row end the deals.
const MOST_REPEATS: u32 = 1000;
/// The most indices that are tried for a first problem, and the most hands put to the solver, by their size.
const FIRST_DRAWS: u64 = 4_000_000;
const FIRST_SEARCHES: [u32; Problem::MAX_NUMBERS] =
    [400_000, 400_000, 400_000, 200_000, 20_000, 2_000, 100, 8];

/// Problems of which no two have the same numbers and target. Made by [`Dealer::distinct`].
/// Where the rules fix the order, each order is a problem of its own.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Distinct {
    dealer: Dealer,
    index: u64,
    /// Why it has ended, once it has.
    end: Option<Result<(), DealError>>,
    has_dealt: bool,
    /// Since the last problem, how many were put to the solver in vain, or were repeats.
    misses: u32,
    numbering: Option<Numbering>,
    /// Without a numbering, the sorted numbers and the target of each problem so far.
    seen: BTreeSet<(Vec<i64>, i64)>,
}

impl Dealer {
    /// Each problem that it can deal, once, in an order that depends on the settings and the seed alone.
    /// If there is none, [`Distinct::next_until`] says why.
    ///
    /// If a bounded search finds no first problem, it gives up, as `deal` does. The first edition goes
    /// through all that could be drawn instead, which can take minutes.
    ///
    /// Above 2^26 hands times targets it gives the new ones among `deal(0)`, `deal(1)` and so on. It
    /// then keeps them all in memory, and ends at an error or after a thousand repeats in a row.
    pub fn distinct(&self) -> Distinct {
        let flaw = self.check_settings().err();
        let dealer = self.clone().with_rules(self.dealt_rules());
        Distinct {
            numbering: flaw.is_none().then(|| Numbering::of(self)).flatten(),
            end: flaw.map(Err),
            dealer,
            index: 0,
            has_dealt: false,
            misses: 0,
            seen: BTreeSet::new(),
        }
    }
}

impl Distinct {
    /// The next problem, or `None` once all have been given. `stop` is asked as for [`Dealer::deal_until`].
    ///
    /// ```
    /// use puzzlery::arithmetic::{DealError, Dealer};
    ///
    /// let mut problems = Dealer::new(0).with_effort(0..=5).distinct();
    /// assert_eq!(problems.next_until(|| false), Err(DealError::NothingSolvable));
    /// ```
    ///
    /// # Errors
    ///
    /// Why the settings give no problem, or no more. That is said again at each later call, also after
    /// `next` has ended. After [`DealError::Interrupted`] it goes on as if it had not been stopped.
    pub fn next_until(&mut self, stop: impl FnMut() -> bool) -> Result<Option<Problem>, DealError> {
        Stop::when(stop, |stop| self.advance(stop))
    }

    fn advance(&mut self, stop: &Stop<'_>) -> Result<Option<Problem>, DealError> {
        loop {
            if let Some(end) = &self.end {
                return end.clone().map(|()| None);
            } else if self.is_spent() {
                self.end = Some(
                    self.has_dealt
                        .then_some(())
                        .ok_or(self.dealer.wanted.failure()),
                );
                continue;
            }
            match self.try_index(stop) {
                Err(DealError::Interrupted) => return Err(DealError::Interrupted),
                Err(error) => self.end = Some(Err(error)),
                Ok(None) => self.index += 1,
                Ok(found) => {
                    (self.index, self.has_dealt, self.misses) = (self.index + 1, true, 0);
                    return Ok(found);
                }
            }
        }
    }

    fn is_spent(&self) -> bool {
        let Some(numbering) = &self.numbering else {
            return self.misses >= MOST_REPEATS;
        };
        let may_give_up = !self.has_dealt && self.dealer.edition > Edition::First;
        let is_hopeless = self.index >= FIRST_DRAWS
            || self.misses >= FIRST_SEARCHES[self.dealer.search_size() - 1];
        self.index >> (2 * numbering.half_bits) > 0 || may_give_up && is_hopeless
    }

    /// The problem at the index, if it is wanted and new.
    fn try_index(&mut self, stop: &Stop<'_>) -> Result<Option<Problem>, DealError> {
        let (dealer, wanted) = (&self.dealer, &self.dealer.wanted);
        stop.spend(2 * DRAW_NANOS)?;
        let found = match &self.numbering {
            Some(numbering) => {
                let drawn = numbering.problem(dealer, self.index);
                let Some(problem) =
                    drawn.filter(|one| wanted.has_numbers(one, dealer.splits_by_target()))
                else {
                    return Ok(None);
                };
                wanted.has_solutions(&problem, stop)?.then_some(problem)
            }
            None => {
                let is_new = |one: &Problem| {
                    self.seen
                        .insert((one.sorted().numbers().into(), one.target()))
                };
                Some(dealer.find_wanted(self.index, stop)?).filter(is_new)
            }
        };
        self.misses += u32::from(found.is_none());
        Ok(found)
    }
}

impl Iterator for Distinct {
    type Item = Problem;

    fn next(&mut self) -> Option<Problem> {
        self.advance(&Stop::never()).ok()?
    }
}

impl FusedIterator for Distinct {}

#[derive(Clone, Debug)]
struct Numbering {
    /// Each different number, and how often a hand can hold it.
    values: Vec<(i64, usize)>,
    /// By place in `values` and then by size, the hands that hold no earlier value.
    hands: Vec<[u64; Problem::MAX_NUMBERS + 1]>,
    /// How many hands are numbered.
    count: u64,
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
        let count = match dealer.rules.fixed_order {
            true => (values.len() as u64).saturating_pow(dealer.count as u32),
            false => hands[0][dealer.count],
        };
        let total = count
            .checked_mul(targets)
            .filter(|&total| total <= MOST_NUMBERED)?;
        Some(Numbering {
            values,
            hands,
            count,
            targets,
            half_bits: total.next_power_of_two().ilog2().div_ceil(2),
        })
    }

    /// `None` if the index is permuted to a number that is no problem's.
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
        let (rank, target) = (number / self.targets, number % self.targets);
        let numbers = match dealer.rules.fixed_order {
            _ if rank >= self.count => return None,
            true => self.sequence(rank, dealer.count)?,
            false => {
                let mut numbers = self.hand(rank, dealer.count);
                Stream::new(dealer.seed, index).shuffle(&mut numbers);
                numbers
            }
        };
        let problem = Problem::new(
            &numbers,
            dealer.targets.start().wrapping_add_unsigned(target),
        );
        Some(problem.ok()?.with_rules(dealer.rules))
    }

    /// The values whose places are the digits of a rank, unless one of them comes too often.
    fn sequence(&self, rank: u64, count: usize) -> Option<Vec<i64>> {
        let (mut numbers, base) = (Vec::with_capacity(count), self.values.len() as u64);
        for digit in 0..count as u32 {
            let (value, most) = self.values[(rank / base.pow(digit) % base) as usize];
            let is_left = numbers.iter().filter(|&&own| own == value).count() < most;
            numbers.push(is_left.then_some(value)?);
        }
        Some(numbers)
    }

    fn hand(&self, mut rank: u64, count: usize) -> Vec<i64> {
        // Hands without a value rank before those with it once, and those before those with it twice.
        let mut numbers = Vec::with_capacity(count);
        while numbers.len() < count {
            let size = count - numbers.len();
            let place = self.hands.partition_point(|hands| hands[size] > rank) - 1;
            for later in self.hands[place + 1][..=size].iter().rev() {
                let Some(rest) = rank.checked_sub(*later) else {
                    break;
                };
                rank = rest;
                numbers.push(self.values[place].0);
            }
        }
        numbers
    }
}
