//! The search for every algebraically distinct way to make a target from up to eight numbers.
//!
//! It works on magnitudes. Negating an operand only negates a result or swaps `+` with `-`, so
//! the search drops every sign, keeps each value on the way non-negative, and puts the signs
//! back once it has a solution.
//!
//! | Module | Job |
//! |---|---|
//! | `hand` | the numbers, and their sub-multisets as bit sets |
//! | `up_to_four` | whether up to four numbers make a value, without allocating |
//! | `tables` | the values of each small sub-multiset |
//! | `bloom` | a Bloom filter, in place of a table that is only looked up |
//! | `form` | the normal form, which each class of solutions has exactly once |
//! | `descent` | the resumable walk down from the target through normal forms |
//! | `signs` | from a normal form to an expression of the right sign |
//! | `chain`, `bracketing` | the other ways to write a form, and the easiest that the rules allow |
//! | `equivalence`, `class_map` | which solutions a player would call the same |
//! | `closest` | the value nearest to a target out of reach |
//!
//! Solutions already given are not remembered, so memory does not grow with their number.

mod bloom;
mod bracketing;
mod chain;
mod class_map;
mod closest;
mod descent;
mod equivalence;
mod form;
mod hand;
mod signs;
mod tables;
mod up_to_four;

use super::effort::least_effort;
use super::fraction::Fraction;
use super::operators::Operators;
use super::rules::Rules;
use super::{Expr, Op};
use crate::interrupt::{Interrupted, Nanos, Stop};
use alloc::vec::Vec;
use bloom::Natural;
use bracketing::{Bracketing, least_effort_of};
use core::mem;
use core::task::{Poll, ready};
use descent::Descent;
use equivalence::Classes;
use form::Code;
use hand::{Hand, Subset};
use num_bigint::BigUint;
use signs::Sign;

pub(super) use closest::closest;

/// The time that a search runs between two reports of its work.
const SLICE: Nanos = 100_000;

/// Whether there is a solution, if that can be told without setting up a search.
pub(super) fn decide_quickly(numbers: &[i64], target: i64, rules: Rules) -> Option<bool> {
    // Small enough that the weights of four numbers and a target fit 64 bits.
    let is_small = |number: &i64| (0..1 << 12).contains(number);
    if rules.any_subset || !is_small(&target) || !numbers.iter().all(is_small) {
        return None;
    }
    let hand = Hand::new(numbers);
    let reached = up_to_four::reaches::<u64>(&hand, hand.all(), &Fraction::of(target))?;
    (!reached || !rules.are_integral() && rules.operators == Operators::ALL).then_some(reached)
}

/// A search in the narrowest integers that provably hold all its values.
#[derive(Clone, Debug)]
pub(super) enum Search {
    Narrow(Engine<u64>),
    Wide(Engine<u128>),
    Big(Engine<BigUint>),
}

impl Search {
    /// `numbers` must hold one to eight numbers.
    pub(super) fn new(numbers: &[i64], target: i64, rules: Rules) -> Search {
        let hand = Hand::new(numbers);
        match tables::integer_bound(&hand, target).map(u64::try_from) {
            Some(Ok(_)) => Search::Narrow(Engine::new(hand, target, rules)),
            Some(Err(_)) => Search::Wide(Engine::new(hand, target, rules)),
            None => Search::Big(Engine::new(hand, target, rules)),
        }
    }

    pub(super) fn next_within(&mut self, work: u64) -> Poll<Option<Expr>> {
        match self {
            Search::Narrow(engine) => engine.next_within(work),
            Search::Wide(engine) => engine.next_within(work),
            Search::Big(engine) => engine.next_within(work),
        }
    }

    pub(super) fn next_until(&mut self, stop: &Stop<'_>) -> Result<Option<Expr>, Interrupted> {
        match self {
            Search::Narrow(engine) => engine.next_until(stop),
            Search::Wide(engine) => engine.next_until(stop),
            Search::Big(engine) => engine.next_until(stop),
        }
    }

    pub(super) fn simplest(&mut self, stop: &Stop<'_>) -> Result<Option<Expr>, Interrupted> {
        match self {
            Search::Narrow(engine) => engine.simplest(stop),
            Search::Wide(engine) => engine.simplest(stop),
            Search::Big(engine) => engine.simplest(stop),
        }
    }

    /// The first solution of each class that a player would tell apart.
    pub(super) fn essential(&mut self, stop: &Stop<'_>) -> Result<Vec<Expr>, Interrupted> {
        match self {
            Search::Narrow(engine) => engine.essential(stop),
            Search::Wide(engine) => engine.essential(stop),
            Search::Big(engine) => engine.essential(stop),
        }
    }
}

/// Runs a descent on each subset that the rules allow, fewest numbers first, and gives each form
/// found its sign.
#[derive(Clone, Debug)]
pub(super) struct Engine<N> {
    hand: Hand,
    target: i64,
    rules: Rules,
    descent: Descent<N>,
    bracketing: Bracketing,
    stage: Stage,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    /// The descent has yet to be started on this subset.
    Start(Subset),
    Descend(Subset),
    /// The descent stands on a form worth zero, whose negation is another solution.
    Negate(Subset),
    Done,
}

impl<N: Natural> Engine<N> {
    fn new(hand: Hand, target: i64, rules: Rules) -> Self {
        let first = if rules.any_subset {
            Subset::FIRST
        } else {
            hand.all()
        };
        let impossible = !rules.admit_number(target);
        Engine {
            hand,
            target,
            rules,
            descent: Descent::new(hand, rules),
            bracketing: Bracketing::new(hand, rules),
            stage: if impossible {
                Stage::Done
            } else {
                Stage::Start(first)
            },
        }
    }

    fn next_within(&mut self, work: u64) -> Poll<Option<Expr>> {
        self.descent.allow_work(work);
        let found = ready!(self.advance());
        Poll::Ready(found.map(|(code, sign)| self.express(code, sign)))
    }

    fn next_until(&mut self, stop: &Stop<'_>) -> Result<Option<Expr>, Interrupted> {
        let found = self.advance_until(stop)?;
        Ok(found.map(|(code, sign)| self.express(code, sign)))
    }

    fn essential(&mut self, stop: &Stop<'_>) -> Result<Vec<Expr>, Interrupted> {
        let mut classes = Classes::new(self.hand, !self.rules.any_subset);
        while let Some((code, sign)) = self.advance_until(stop)? {
            classes.add::<N>(code, sign, stop)?;
        }
        classes.into_firsts(|code, sign| self.express(code, sign), stop)
    }

    fn simplest(&mut self, stop: &Stop<'_>) -> Result<Option<Expr>, Interrupted> {
        let (mut least, mut simplest) = (u32::MAX, None);
        // Subsets come by size, and each further number takes a step.
        let may_win =
            |engine: &Self, least| engine.size().saturating_sub(1) * least_effort(Op::Add) < least;
        while let Some((code, sign)) = self.advance_while(|engine| may_win(engine, least), stop)? {
            if least_effort_of(code) < least
                && let Some(way) = self
                    .bracketing
                    .best::<N>(code, sign)
                    .filter(|way| way.effort < least)
            {
                (least, simplest) = (way.effort, Some(self.bracketing.write(way)));
            }
            stop.spend((20 + mem::take(&mut self.bracketing.work)) * N::NANOS)?;
        }
        Ok(simplest)
    }

    /// How many numbers the subset at hand has.
    fn size(&self) -> u32 {
        match self.stage {
            Stage::Start(set) | Stage::Descend(set) | Stage::Negate(set) => set.len() as u32,
            Stage::Done => 0,
        }
    }

    /// Whether a form's own order of steps may break the rules where another keeps them.
    #[inline]
    fn needs_bracketing(&self, sign: Sign) -> bool {
        self.rules.operators != Operators::ALL || self.rules.whole_numbers && sign == Sign::Minus
    }

    fn can_write(&mut self, code: Code, sign: Sign) -> bool {
        if !self.needs_bracketing(sign) {
            return self.rules.unary_minus || signs::can_write(code, sign, &self.hand);
        }
        let way = self.bracketing.best::<N>(code, sign);
        self.descent.allow_work(
            self.descent
                .work_left()
                .saturating_sub(mem::take(&mut self.bracketing.work)),
        );
        way.is_some()
    }

    fn express(&mut self, code: Code, sign: Sign) -> Expr {
        let way = self
            .needs_bracketing(sign)
            .then(|| self.bracketing.best::<N>(code, sign));
        self.bracketing.work = 0;
        way.flatten().map_or_else(
            || signs::express(code, sign, &self.hand),
            |way| self.bracketing.write(way),
        )
    }

    fn advance_until(&mut self, stop: &Stop<'_>) -> Result<Option<(Code, Sign)>, Interrupted> {
        self.advance_while(|_| true, stop)
    }

    /// Advances in slices while there is any point, and reports the work of each.
    fn advance_while(
        &mut self,
        has_point: impl Fn(&Self) -> bool,
        stop: &Stop<'_>,
    ) -> Result<Option<(Code, Sign)>, Interrupted> {
        // Trying a value takes a few operations and a look-up.
        let nanos_each = 5 * N::NANOS;
        let work = SLICE.div_ceil(nanos_each);
        while has_point(self) {
            self.descent.allow_work(work);
            let progress = self.advance();
            stop.spend((work - self.descent.work_left()) * nanos_each)?;
            if let Poll::Ready(found) = progress {
                return Ok(found);
            }
        }
        Ok(None)
    }

    /// The next tree, and a sign with which the rules let it be written.
    fn advance(&mut self) -> Poll<Option<(Code, Sign)>> {
        loop {
            let sign = match self.stage {
                Stage::Done => return Poll::Ready(None),
                Stage::Start(set) => {
                    let begun = ready!(self.descent.start(set, Fraction::of(self.target)));
                    self.stage = if begun {
                        Stage::Descend(set)
                    } else {
                        self.after(set)
                    };
                    continue;
                }
                Stage::Descend(set) => {
                    if !ready!(self.descent.next_form()) {
                        self.stage = self.after(set);
                        continue;
                    }
                    if self.target == 0 && !self.descent.form().is_own_negation() {
                        self.stage = Stage::Negate(set);
                    }
                    Sign::of(self.target)
                }
                Stage::Negate(set) => {
                    self.stage = Stage::Descend(set);
                    Sign::Minus
                }
            };
            let code = self.descent.form().code();
            if self.can_write(code, sign) {
                return Poll::Ready(Some((code, sign)));
            }
        }
    }

    fn after(&self, set: Subset) -> Stage {
        self.hand
            .next_by_size(set)
            .map_or(Stage::Done, Stage::Start)
    }
}
