//! Problems from a seed.
//!
//! A deal depends only on the random stream and on facts about a problem, never on how the
//! solver finds out. Users store seeds: the draws and limits here must never change.

mod distinct;
mod wanted;

pub use distinct::Distinct;
pub(super) use wanted::Wanted;

use super::problem::check_count;
use super::{Op, Problem, ProblemError, Rules};
use crate::Edition;
use crate::display::displayed_as;
use crate::interrupt::{Interrupted, Nanos, Stop};
use crate::random::Stream;
use crate::sort::SharedSort;
use crate::split::Split;
use alloc::{sync::Arc, vec::Vec};
use core::ops::{Range, RangeInclusive};

/// The most hands drawn in each of the two ways to deal.
const DRAWS: u32 = 100_000;
/// The most hands put to the solver, by their size from 1 to 8. Large ones are slow to refute.
const SEARCHES: [u32; Problem::MAX_NUMBERS] = [DRAWS, DRAWS, DRAWS, DRAWS, 5_000, 300, 16, 2];
/// The time to draw a hand.
const DRAW_NANOS: Nanos = 150;

/// The values of a deck of cards, in order.
fn deck() -> impl Iterator<Item = i64> {
    (1..=13).flat_map(|card| [card; 4])
}

/// Deals problems, which are solvable unless it is told otherwise. The same [`Edition`], settings,
/// seed and index give the same problem on every platform and in every release.
///
/// ```
/// use puzzlery::arithmetic::Dealer;
///
/// let dealer = Dealer::new(2024).with_numbers(5, 1..=50).with_targets(10..=100);
/// let problem = dealer.deal(0)?;
/// assert!(problem.is_solvable());
/// assert_eq!(dealer.deal(0)?, problem);
/// # Ok::<(), puzzlery::arithmetic::DealError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Dealer {
    pub(super) edition: Edition,
    pub(super) seed: u64,
    pub(super) count: usize,
    pub(super) source: Source,
    pub(super) targets: RangeInclusive<i64>,
    pub(super) rules: Rules,
    pub(super) wanted: Wanted,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Source {
    Range(RangeInclusive<i64>),
    /// Sorted, so that the order in which it was given does not count.
    Pool(Arc<[i64]>),
}

/// Why a [`Dealer`] has no problem to give.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DealError {
    /// No problem has that many numbers.
    Count(ProblemError),
    /// The range of numbers is empty.
    NoValues,
    /// The range of targets is empty.
    NoTargets,
    /// The pool is smaller than a hand.
    PoolTooSmall {
        /// The size of a hand.
        count: usize,
        /// The size of the pool.
        pool: usize,
    },
    /// A fixed number of tries found nothing solvable that meets the settings.
    NothingSolvable,
    /// The caller stopped [`Dealer::deal_until`].
    Interrupted,
    /// The parts of a split are none, or not all among those that there are.
    BadSplit,
    /// A fixed number of tries found nothing unsolvable that meets the settings.
    NothingUnsolvable,
    /// The rules let numbers be left out, so a split goes by target, and the targets are too few for it.
    TooFewTargets,
    /// [`Dealer::with_seconds`] is set, and the problems are not four numbers for 24.
    NoHumanTime,
}

impl core::error::Error for DealError {}

displayed_as! { DealError:
    Self::Count(error) => ("{error}"),
    Self::NoValues => ("the range of numbers is empty"),
    Self::NoTargets => ("the range of targets is empty"),
    Self::PoolTooSmall { count, pool } => ("cannot draw {count} numbers from a pool of {pool}"),
    Self::NothingSolvable => ("found no solvable problem: with these settings they are rare or impossible"),
    Self::Interrupted => ("{Interrupted}"),
    Self::BadSplit => ("{}", Split::FLAW),
    Self::NothingUnsolvable => ("found no unsolvable problem: with these settings they are rare or impossible"),
    Self::TooFewTargets => (
        "too few targets for this split: where numbers may be left out, one answer solves many hands, so each target belongs to one part"
    ),
    Self::NoHumanTime => ("times are known only for four numbers and the target 24"),
}

impl From<Interrupted> for DealError {
    fn from(_: Interrupted) -> DealError {
        DealError::Interrupted
    }
}

impl From<ProblemError> for DealError {
    fn from(error: ProblemError) -> DealError {
        match error {
            ProblemError::Interrupted => DealError::Interrupted,
            count => DealError::Count(count),
        }
    }
}

impl Dealer {
    /// Four cards of a deck, which holds 1 to 13 four times, and the target 24.
    ///
    /// Whatever their other rules, problems from the deck accept [A, J, Q and K](Rules::face_cards),
    /// except in the first edition.
    pub fn new(seed: u64) -> Dealer {
        Dealer {
            edition: Edition::NEWEST,
            seed,
            count: 4,
            source: Source::Pool(deck().collect()),
            targets: 24..=24,
            rules: Rules::TWENTY_FOUR,
            wanted: Wanted::default(),
        }
    }

    /// Six of the show's tiles, which are 1 to 10 twice, 25, 50, 75 and 100, and a target from 101
    /// to 999, under [`Rules::COUNTDOWN`].
    pub fn countdown(seed: u64) -> Dealer {
        let tiles: Vec<i64> = (1..=10).chain(1..=10).chain([25, 50, 75, 100]).collect();
        Dealer::new(seed)
            .with_pool(6, &tiles)
            .with_targets(101..=999)
            .with_rules(Rules::COUNTDOWN)
    }

    /// Deals as an earlier [`Edition`] did, for a seed that was stored then.
    pub fn with_edition(self, edition: Edition) -> Dealer {
        Dealer { edition, ..self }
    }

    /// Draws `count` numbers from a range. They may repeat.
    pub fn with_numbers(self, count: usize, values: RangeInclusive<i64>) -> Dealer {
        let source = Source::Range(values);
        Dealer {
            count,
            source,
            ..self
        }
    }

    /// Draws `count` numbers from a pool, without replacement.
    pub fn with_pool(self, count: usize, pool: &[i64]) -> Dealer {
        let mut pool = pool.to_vec();
        pool.sort_shared();
        let source = Source::Pool(pool.into());
        Dealer {
            count,
            source,
            ..self
        }
    }

    /// Draws the target from a range.
    pub fn with_targets(self, targets: RangeInclusive<i64>) -> Dealer {
        Dealer { targets, ..self }
    }

    /// Sets the rules under which problems are solvable.
    pub fn with_rules(self, rules: Rules) -> Dealer {
        Dealer { rules, ..self }
    }

    /// Deals only from some `parts` of all problems, which are cut into `of` equal ones by a fixed hash
    /// of their sorted numbers and their target. Other parts never share a problem with these, whatever
    /// the seeds.
    ///
    /// Where digits may be joined, the hash is of the sorted digits, since one answer can solve hands that share them.
    /// Where numbers may be left out, one answer solves many problems. So under such rules the hash is of
    /// the target alone, and no answer is shared either. That takes several targets: see
    /// [`DealError::TooFewTargets`]. The first edition splits all rules alike, and does share answers.
    ///
    /// ```
    /// use puzzlery::arithmetic::Dealer;
    /// use std::collections::HashSet;
    ///
    /// let train = HashSet::<_>::from_iter(Dealer::new(0).with_split(0..9, 10).distinct().map(|one| one.sorted()));
    /// let test = Vec::from_iter(Dealer::new(1).with_split(9..10, 10).distinct());
    /// assert_eq!(train.len() + test.len(), 1_362);
    /// assert!(test.iter().all(|one| !train.contains(&one.sorted())));
    /// ```
    pub fn with_split(mut self, parts: Range<u32>, of: u32) -> Dealer {
        self.wanted.split = Some(Split { parts, of });
        self
    }

    /// Deals only problems whose [`simplest`](Problem::simplest) solution takes an effort in this range.
    pub fn with_effort(mut self, effort: RangeInclusive<u32>) -> Dealer {
        self.wanted.effort = Some(effort);
        self
    }

    /// Deals only hands that take people so many whole seconds, by [`human_time_24`](super::human_time_24). That
    /// follows their times far better than effort does. It is the time of the plain game, whatever the rules,
    /// and needs four numbers and the target 24.
    ///
    /// ```
    /// use puzzlery::arithmetic::{Dealer, human_time_24};
    ///
    /// let hard = Dealer::new(1).with_seconds(15..=60).deal(0)?;
    /// assert!(human_time_24(hard.numbers().try_into()?).unwrap().as_secs() >= 15);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_seconds(mut self, seconds: RangeInclusive<u32>) -> Dealer {
        self.wanted.seconds = Some(seconds);
        self
    }

    /// Deals only hands with exactly so many large numbers, which are those from 25.
    pub fn with_large_tiles(mut self, count: usize) -> Dealer {
        self.wanted.large_tiles = Some(count);
        self
    }

    /// Deals only problems that have no solution. Those have no effort or time, so ranges for them are ignored.
    pub fn with_unsolvable(mut self, unsolvable: bool) -> Dealer {
        self.wanted.unsolvable = unsolvable;
        self
    }

    /// The problem at an index. Indices are independent, so threads or machines can share a range.
    ///
    /// It draws numbers and a target until they are solvable. Where that is too rare, it combines
    /// drawn numbers at random until the result is one of the targets.
    pub fn deal(&self, index: u64) -> Result<Problem, DealError> {
        self.find_wanted(index, &Stop::never())
    }

    /// [`deal`](Dealer::deal), or [`DealError::Interrupted`] if `stop` returns `true` first. That
    /// is asked at the start, and then about every millisecond or sooner.
    pub fn deal_until(&self, index: u64, stop: impl FnMut() -> bool) -> Result<Problem, DealError> {
        Stop::when(stop, |stop| self.find_wanted(index, stop))
    }

    fn find_wanted(&self, index: u64, stop: &Stop<'_>) -> Result<Problem, DealError> {
        self.check_settings()?;
        let (mut stream, rules) = (Stream::new(self.seed, index), self.dealt_rules());
        for combines in [false, true] {
            if combines && self.wanted.unsolvable {
                break;
            }
            let mut searches = SEARCHES[self.search_size() - 1];
            for _ in 0..DRAWS {
                stop.spend(if combines { 3 * DRAW_NANOS } else { DRAW_NANOS })?;
                let numbers = self.draw(&mut stream);
                let target = match combines {
                    true => self.combine(numbers.clone(), &mut stream),
                    false => Some(pick(&self.targets, &mut stream)),
                };
                let Some(target) = target.filter(|target| self.targets.contains(target)) else {
                    continue;
                };
                let problem = Problem::new(&numbers, target)?.with_rules(rules);
                let needs_no_search = combines && self.wanted.takes_any_solution();
                if !self.wanted.has_numbers(&problem, self.splits_by_target()) {
                    continue;
                } else if needs_no_search || self.wanted.has_solutions(&problem, stop)? {
                    return Ok(problem);
                }
                searches -= 1;
                if searches == 0 {
                    break;
                }
            }
        }
        Err(self.wanted.failure())
    }

    /// The size of a plain hand that is about as slow to refute as its hands are.
    fn search_size(&self) -> usize {
        let has_more_operators = self.rules.are_bounded() || self.rules.square_roots;
        (self.count + usize::from(has_more_operators)).min(Problem::MAX_NUMBERS)
    }

    fn splits_by_target(&self) -> bool {
        self.rules.any_subset && self.edition > Edition::First
    }

    fn dealt_rules(&self) -> Rules {
        let is_deck = matches!(&self.source, Source::Pool(pool) if deck().eq(pool.iter().copied()));
        let has_faces = self.rules.face_cards || is_deck && self.edition > Edition::First;
        self.rules.with_face_cards(has_faces)
    }

    fn check_settings(&self) -> Result<(), DealError> {
        check_count(self.count)?;
        match &self.source {
            Source::Range(values) if values.is_empty() => Err(DealError::NoValues),
            Source::Pool(pool) if pool.len() < self.count => Err(DealError::PoolTooSmall {
                count: self.count,
                pool: pool.len(),
            }),
            _ if self.targets.is_empty() => Err(DealError::NoTargets),
            _ if self.wanted.seconds.is_some()
                && !self.wanted.unsolvable
                && (self.count, &self.targets) != (4, &(24..=24)) =>
            {
                Err(DealError::NoHumanTime)
            }
            _ if self.wanted.split.as_ref().is_some_and(Split::is_bad) => Err(DealError::BadSplit),
            _ if self.splits_by_target() && self.wanted.has_too_few(&self.targets) => {
                Err(DealError::TooFewTargets)
            }
            Source::Pool(pool) if !self.wanted.can_draw(pool, self.count) => {
                Err(self.wanted.failure())
            }
            _ => Ok(()),
        }
    }

    fn draw(&self, stream: &mut Stream) -> Vec<i64> {
        match &self.source {
            Source::Range(values) => (0..self.count).map(|_| pick(values, stream)).collect(),
            Source::Pool(pool) => {
                let mut drawn = Vec::with_capacity(self.count);
                while drawn.len() < self.count {
                    let place = stream.index(pool.len());
                    if !drawn.contains(&place) {
                        drawn.push(place);
                    }
                }
                drawn.into_iter().map(|place| pool[place]).collect()
            }
        }
    }

    /// The value of a random expression in all the numbers, if each step is a legal integer.
    fn combine(&self, mut values: Vec<i64>, stream: &mut Stream) -> Option<i64> {
        let is_legal = |value: &i64| self.rules.admit_number(*value);
        if !values.iter().all(is_legal) {
            return None;
        }
        while values.len() > 1 {
            let (left, right, place) = if self.rules.fixed_order {
                let place = stream.index(values.len() - 1);
                (values.remove(place), values.remove(place), place)
            } else {
                let left = values.swap_remove(stream.index(values.len()));
                (
                    left,
                    values.swap_remove(stream.index(values.len())),
                    values.len(),
                )
            };
            let results = [
                left.checked_add(right),
                left.checked_sub(right),
                left.checked_mul(right),
                left.checked_div(right)
                    .filter(|quotient| quotient * right == left),
                u32::try_from(right)
                    .ok()
                    .filter(|_| (left, right) != (0, 0))
                    .and_then(|times| left.checked_pow(times)),
            ];
            let allowed = results
                .into_iter()
                .zip(Op::ALL)
                .filter(|&(_, op)| self.rules.have(op));
            let legal: Vec<i64> = allowed
                .filter_map(|(result, _)| result)
                .filter(is_legal)
                .collect();
            values.insert(place, *legal.get(stream.index(legal.len().max(1)))?);
        }
        values.pop()
    }
}

fn pick(range: &RangeInclusive<i64>, stream: &mut Stream) -> i64 {
    let start = *range.start();
    start.wrapping_add_unsigned(stream.up_to(range.end().abs_diff(start)))
}
