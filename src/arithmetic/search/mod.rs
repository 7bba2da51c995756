//! The search for every algebraically distinct way to make a target from up to eight numbers.
//!
//! It works on magnitudes. Negating an operand only negates a result or swaps `+` with `-`, so
//! the search drops every sign, keeps each value on the way non-negative, and puts the signs
//! back once it has a solution.
//!
//! | Module | Job |
//! |---|---|
//! | `leaves` | what the numbers are worth, which may be fractions |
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
mod leaves;
mod signs;
mod tables;
mod up_to_four;

use super::effort::least_effort;
use super::fraction::{Fraction, integer_bound};
use super::hand::{Hand, Subset};
use super::operators::{BasicOp, Operators};
use super::rules::Rules;
use super::{Expr, Rational};
use crate::interrupt::{Interrupted, Nanos, Stop};
use crate::sort::SharedSort;
use alloc::vec::Vec;
use bracketing::{Bracketing, Way, least_effort_of};
use core::mem;
use core::task::{Poll, ready};
use descent::Descent;
use equivalence::Classes;
use form::{Code, Form};
use leaves::{Leaves, stand_ins};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use signs::Sign;
use tables::largest_tabled;

pub(super) use closest::closest;
pub(super) use leaves::stood_for;

/// The time that a search runs between two reports of its work.
const SLICE: Nanos = 100_000;

/// Whether there is a solution, if that can be told without setting up a search.
pub(super) fn decide_quickly(numbers: &[i64], target: i64, rules: Rules) -> Option<bool> {
    // Small enough that the weights of four numbers and a target fit 64 bits.
    let is_small = |number: &i64| (0..1 << 12).contains(number);
    if rules.any_subset || !rules.are_plain() || !is_small(&target) || !numbers.iter().all(is_small)
    {
        return None;
    }
    let hand = Hand::new(numbers);
    let reached = up_to_four::reaches::<u64>(&Leaves::of(hand), hand.all(), &Fraction::of(target))?;
    (!reached || !rules.are_integral() && rules.operators == Operators::ALL).then_some(reached)
}

/// A descent in the narrowest integers that provably hold all its values.
#[derive(Clone, Debug)]
enum AnyDescent {
    Narrow(Descent<u64>),
    Wide(Descent<u128>),
    Big(Descent<BigUint>),
}

/// Works with a descent of whichever width. Only what is inside is compiled once for each.
macro_rules! with_descent {
    ($any:expr, |$descent:ident| $body:expr) => {
        match $any {
            AnyDescent::Narrow($descent) => $body,
            AnyDescent::Wide($descent) => $body,
            AnyDescent::Big($descent) => $body,
        }
    };
}

/// Runs a descent on each subset that the rules allow, fewest numbers first, and gives each form
/// found its sign.
#[derive(Clone, Debug)]
pub(super) struct Search {
    hand: Hand,
    target: i64,
    rules: Rules,
    descent: AnyDescent,
    bracketing: Bracketing,
    /// The subset at hand, or `None` at the end.
    set: Option<Subset>,
    stage: Stage,
    /// The values that may yet be tried before it pauses.
    work_left: u64,
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    /// The descent has yet to be started on the subset.
    Start,
    Descend,
    /// The descent stands on a form worth zero, whose negation is another solution.
    Negate,
}

impl Search {
    /// `numbers` must hold one to eight numbers.
    pub(super) fn new(numbers: &[i64], target: i64, rules: Rules) -> Search {
        let hand = Hand::new(numbers);
        let bound = integer_bound(hand.weights(), largest_tabled(&hand), target);
        let descent = match bound.map(u64::try_from) {
            Some(Ok(_)) => AnyDescent::Narrow(Descent::new(Leaves::of(hand), rules)),
            Some(Err(_)) => AnyDescent::Wide(Descent::new(Leaves::of(hand), rules)),
            None => AnyDescent::Big(Descent::new(Leaves::of(hand), rules)),
        };
        Search::with(descent, hand, target, rules)
    }

    /// A search on one to eight values of any kind. The numbers in its solutions are stand-ins,
    /// which [`stood_for`] turns back.
    pub(super) fn of_values(values: &[Rational], target: i64, rules: Rules) -> Search {
        let hand = Hand::new(&stand_ins(values));
        let narrow = |integer: &BigUint| integer.to_u128().unwrap_or(u128::MAX);
        let weight =
            |value: &Rational| narrow(&(value.numer().magnitude() + value.denom().magnitude()));
        let mut weights = Vec::from_iter(values.iter().map(weight));
        weights.sort_shared_by(|a, b| b.cmp(a));
        let bound = integer_bound(weights.iter().copied(), largest_tabled(&hand), target);
        let descent = if bound.is_some() {
            let leaves = Leaves::standing_for(hand, values, narrow);
            AnyDescent::Wide(Descent::new(leaves, rules))
        } else {
            let leaves = Leaves::standing_for(hand, values, BigUint::clone);
            AnyDescent::Big(Descent::new(leaves, rules))
        };
        Search::with(descent, hand, target, rules)
    }

    #[inline]
    fn with(descent: AnyDescent, hand: Hand, target: i64, rules: Rules) -> Search {
        let first = hand.first_usable(rules.any_subset);
        Search {
            hand,
            target,
            rules,
            descent,
            bracketing: Bracketing::new(rules),
            work_left: 0,
            set: rules.admit_number(target).then_some(first),
            stage: Stage::Start,
        }
    }

    pub(super) fn next_within(&mut self, work: u64) -> Poll<Option<Expr>> {
        self.work_left = work;
        let found = ready!(self.advance());
        Poll::Ready(found.map(|(code, sign)| self.express(code, sign)))
    }

    pub(super) fn next_until(&mut self, stop: &Stop<'_>) -> Result<Option<Expr>, Interrupted> {
        let found = self.advance_until(stop)?;
        Ok(found.map(|(code, sign)| self.express(code, sign)))
    }

    /// The first solution of each class that a player would tell apart.
    pub(super) fn essential(&mut self, stop: &Stop<'_>) -> Result<Vec<Expr>, Interrupted> {
        let rules = self.rules;
        let mut classes = with_descent!(&self.descent, |it| Classes::new(it.leaves(), rules));
        while let Some((code, sign)) = self.advance_until(stop)? {
            classes.add(code, sign, stop)?;
        }
        classes.into_firsts(|code, sign| self.express(code, sign), stop)
    }

    pub(super) fn simplest(&mut self, stop: &Stop<'_>) -> Result<Option<Expr>, Interrupted> {
        let (mut least, mut simplest) = (u32::MAX, None);
        // Subsets come by size, and each further number takes a step.
        let floor = |set: Subset| (set.len() as u32 - 1) * least_effort(BasicOp::Add.into());
        while let Some((code, sign)) = self.advance_while(&|set| floor(set) < least, stop)? {
            if least_effort_of(code) < least
                && let Some(way) = self.best_way(code, sign).filter(|way| way.effort < least)
            {
                (least, simplest) = (way.effort, Some(self.bracketing.write(way)));
            }
            stop.spend((20 + mem::take(&mut self.bracketing.work)) * self.nanos())?;
        }
        Ok(simplest)
    }

    /// The time of one operation on its fractions.
    fn nanos(&self) -> Nanos {
        with_descent!(&self.descent, |it| it.nanos())
    }

    fn form(&self) -> Form {
        with_descent!(&self.descent, |it| it.form())
    }

    fn best_way(&mut self, code: Code, sign: Sign) -> Option<Way> {
        with_descent!(&self.descent, |it| self.bracketing.best(code, it.leaves()))[sign as usize]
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
        let way = self.best_way(code, sign);
        let work = mem::take(&mut self.bracketing.work);
        self.work_left = self.work_left.saturating_sub(work);
        way.is_some()
    }

    fn express(&mut self, code: Code, sign: Sign) -> Expr {
        let way = self
            .needs_bracketing(sign)
            .then(|| self.best_way(code, sign));
        self.bracketing.work = 0;
        way.flatten().map_or_else(
            || signs::express(code, sign, &self.hand),
            |way| self.bracketing.write(way),
        )
    }

    fn advance_until(&mut self, stop: &Stop<'_>) -> Result<Option<(Code, Sign)>, Interrupted> {
        self.advance_while(&|_| true, stop)
    }

    /// Advances in slices while the subset at hand has any point, and reports the work of each.
    fn advance_while(
        &mut self,
        has_point: &dyn Fn(Subset) -> bool,
        stop: &Stop<'_>,
    ) -> Result<Option<(Code, Sign)>, Interrupted> {
        // Trying a value takes a few operations and a look-up.
        let nanos_each = 5 * self.nanos();
        let work = SLICE.div_ceil(nanos_each);
        while self.set.is_some_and(has_point) {
            self.work_left = work;
            let progress = self.advance();
            stop.spend((work - self.work_left) * nanos_each)?;
            if let Poll::Ready(found) = progress {
                return Ok(found);
            }
        }
        Ok(None)
    }

    /// The next tree, and a sign with which the rules let it be written.
    fn advance(&mut self) -> Poll<Option<(Code, Sign)>> {
        while let Some(set) = self.set {
            let (target, work) = (self.target, &mut self.work_left);
            let goes_on = ready!(with_descent!(&mut self.descent, |it| match self.stage {
                Stage::Start => it.start(set, target, work),
                Stage::Descend => it.next_form(work),
                Stage::Negate => Poll::Ready(true),
            }));
            if !goes_on {
                (self.set, self.stage) = (self.hand.next_by_size(set), Stage::Start);
                continue;
            }
            let sign = match mem::replace(&mut self.stage, Stage::Descend) {
                Stage::Start => continue,
                Stage::Descend => {
                    if target == 0 && !self.form().is_own_negation() {
                        self.stage = Stage::Negate;
                    }
                    Sign::of(target)
                }
                Stage::Negate => Sign::Minus,
            };
            let code = self.form().code();
            if self.can_write(code, sign) {
                return Poll::Ready(Some((code, sign)));
            }
        }
        Poll::Ready(None)
    }
}
