//! The search for every algebraically distinct way to make a target from up to eight numbers.
//!
//! It works on magnitudes. Negating an operand only negates a result or swaps `+` with `-`, so
//! the search drops every sign, keeps each value on the way non-negative, and puts the signs
//! back once it has a solution.
//!
//! | Module | Job |
//! |---|---|
//! | `magnitude` | exact non-negative fractions, over machine or big integers |
//! | `hand` | the numbers, and their sub-multisets as bit sets |
//! | `few` | whether up to four numbers make a value, without allocating |
//! | `tables` | the values of each small sub-multiset |
//! | `sketch` | a quick filter in place of a table that is only looked up |
//! | `form` | the normal form, which each class of solutions has exactly once |
//! | `descent` | the resumable walk down from the target through normal forms |
//! | `signs` | from a normal form to an expression of the right sign |
//! | `essence` | which solutions a player would call the same |
//! | `fraction`, `nearest` | signed fractions, and the value nearest to a target out of reach |
//!
//! Solutions already given are not remembered, so memory does not grow with their number.

mod descent;
mod essence;
mod few;
mod form;
mod fraction;
mod hand;
mod magnitude;
mod nearest;
mod signs;
mod sketch;
mod tables;

use super::Expr;
use super::rules::Rules;
use alloc::vec::Vec;
use core::task::{Poll, ready};
use descent::Descent;
use essence::Classes;
use form::Code;
use hand::{Hand, Subset};
use magnitude::{Magnitude, Natural};
use num_bigint::BigUint;
use signs::Sign;

pub(super) use nearest::nearest;

/// Whether there is a solution, if that can be told without setting up a search.
pub(super) fn decide_quickly(numbers: &[i64], target: i64, rules: Rules) -> Option<bool> {
    // Small enough that the weights of four numbers and a target fit 64 bits.
    let is_small = |number: &i64| (0..1 << 12).contains(number);
    if rules.any_subset || !is_small(&target) || !numbers.iter().all(is_small) {
        return None;
    }
    let hand = Hand::new(numbers);
    let reached = few::reaches::<u64>(&hand, hand.all(), &Magnitude::of(target))?;
    (!reached || !rules.positive_integers).then_some(reached)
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

    /// The first solution of each class that a player would tell apart.
    pub(super) fn essential(&mut self) -> Vec<Expr> {
        match self {
            Search::Narrow(engine) => engine.essential(),
            Search::Wide(engine) => engine.essential(),
            Search::Big(engine) => engine.essential(),
        }
    }
}

/// Runs a descent on each subset that the rules allow, fewest numbers first, and signs its finds.
#[derive(Clone, Debug)]
pub(super) struct Engine<N> {
    hand: Hand,
    target: i64,
    rules: Rules,
    descent: Descent<N>,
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
        let hopeless = rules.positive_integers && target <= 0;
        Engine {
            hand,
            target,
            rules,
            descent: Descent::new(hand, target, rules),
            stage: if hopeless {
                Stage::Done
            } else {
                Stage::Start(first)
            },
        }
    }

    fn next_within(&mut self, work: u64) -> Poll<Option<Expr>> {
        self.descent.allow_work(work);
        let found = ready!(self.advance());
        Poll::Ready(found.map(|(code, sign)| signs::express(code, sign, &self.hand)))
    }

    fn essential(&mut self) -> Vec<Expr> {
        let hand = self.hand;
        let mut classes = Classes::new(hand, !self.rules.any_subset);
        loop {
            self.descent.allow_work(u64::MAX);
            match self.advance() {
                Poll::Ready(Some((code, sign))) => {
                    classes.add::<N>(code, sign, || signs::express(code, sign, &hand));
                }
                Poll::Ready(None) => return classes.into_firsts(),
                Poll::Pending => {}
            }
        }
    }

    /// The next tree, and a sign with which the rules let it be written.
    fn advance(&mut self) -> Poll<Option<(Code, Sign)>> {
        loop {
            let sign = match self.stage {
                Stage::Done => return Poll::Ready(None),
                Stage::Start(set) => {
                    let begun = self.descent.start(set, Magnitude::of(self.target));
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
            if self.rules.unary_minus || signs::can_write(code, sign, &self.hand) {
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
