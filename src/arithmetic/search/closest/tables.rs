//! The distinct signed values of each small subset, in their exact order.
//!
//! Eight numbers have nearly two million, and a search that is stopped must drop them at once. So
//! an entry keeps only an estimate and a recipe, from which its value is worked out when needed.

use crate::arithmetic::fraction::{Fraction, are_close, integer_bound};
use crate::arithmetic::hand::{Hand, Subset};
use crate::arithmetic::integer::Int;
use crate::arithmetic::operation::Operation;
use crate::arithmetic::operators::BasicOp;
use crate::arithmetic::search::tables::largest_tabled;
use crate::arithmetic::sort::distinct_values;
use crate::arithmetic::{Expr, Rules, growth};
use crate::interrupt::{Interrupted, Stop};
use alloc::{vec, vec::Vec};
use core::ops::Range;
use num_bigint::BigInt;
use num_traits::Signed;

/// A value's place in the tables.
pub(super) type Entry = u32;

/// An operation, and its known operand.
pub(super) type Link = (Operation, Entry);

/// How a tabled value is made.
#[derive(Clone, Copy)]
enum Recipe {
    /// The number at this position in the hand.
    Number(u8),
    Negated(u8),
    After(Entry, Link),
}

/// All tables, end to end.
pub(super) struct SignedTables {
    pub hand: Hand,
    pub rules: Rules,
    recipes: Vec<Recipe>,
    estimates: Vec<f64>,
    spans: Vec<Range<Entry>>,
}

impl SignedTables {
    pub fn new(hand: Hand, rules: Rules, stop: &Stop<'_>) -> Result<SignedTables, Interrupted> {
        let mut tables = SignedTables {
            hand,
            rules,
            recipes: Vec::new(),
            estimates: Vec::new(),
            spans: vec![0..0; hand.all().index() + 1],
        };
        let bound = integer_bound(hand.weights(), largest_tabled(&hand), 0);
        let fits_words = bound.is_some_and(|bound| i128::try_from(bound).is_ok());
        for set in hand.subsets() {
            match set.len() <= largest_tabled(&hand) {
                true if fits_words => tables.build::<i128>(set, stop)?,
                true => tables.build::<BigInt>(set, stop)?,
                false => break,
            }
        }
        Ok(tables)
    }

    pub fn entries(&self, set: Subset) -> Range<Entry> {
        self.spans[set.index()].clone()
    }

    pub fn estimates(&self, set: Subset) -> &[f64] {
        let Range { start, end } = self.entries(set);
        &self.estimates[start as usize..end as usize]
    }

    pub fn estimate(&self, entry: Entry) -> f64 {
        self.estimates[entry as usize]
    }

    pub fn value<N: Int + Signed>(&self, entry: Entry) -> Fraction<N> {
        self.follow(self.recipes[entry as usize])
    }

    /// The first entry of a table that is not below `value`, or else its end.
    pub fn first_not_below<N: Int + Signed>(&self, set: Subset, value: &Fraction<N>) -> Entry {
        let estimate = value.estimate();
        let Range { mut start, mut end } = self.entries(set);
        while start < end {
            let middle = start.midpoint(end);
            let is_below = match self.estimate(middle) {
                own if are_close(own, estimate) => self.value(middle).compare(value).is_lt(),
                own => own < estimate,
            };
            match is_below {
                true => start = middle + 1,
                false => end = middle,
            }
        }
        start
    }

    pub fn is_legal<N: Int + Signed>(&self, value: &Fraction<N>) -> bool {
        value.is_finite() && self.rules.admit(value)
    }

    pub fn write(&self, entry: Entry) -> Expr {
        let number = |position: u8| Expr::Number(self.hand.number(position.into()));
        match self.recipes[entry as usize] {
            Recipe::Number(position) => number(position),
            Recipe::Negated(position) => -number(position),
            Recipe::After(from, link) => self.write_link(self.write(from), link),
        }
    }

    pub fn write_link(&self, expr: Expr, (operation, known): Link) -> Expr {
        let (left, right) = operation.left_and_right(self.write(known), expr);
        operation.op.join(left, right)
    }

    fn follow<N: Int + Signed>(&self, recipe: Recipe) -> Fraction<N> {
        let number = |position: u8| Fraction::of(self.hand.number(position.into()));
        match recipe {
            Recipe::Number(position) => number(position),
            Recipe::Negated(position) => {
                Fraction::of(0).apply_or_infinite(BasicOp::Sub, &number(position))
            }
            Recipe::After(from, (operation, known)) => {
                operation.apply(&self.value(known), &self.value(from))
            }
        }
    }

    fn build<N: Int + Signed>(&mut self, set: Subset, stop: &Stop<'_>) -> Result<(), Interrupted> {
        let mut made = Vec::new();
        let mut offer = |recipe, value: Fraction<N>| {
            if self.is_legal(&value) {
                made.push((recipe, value));
            }
        };
        if set.len() == 1 {
            let [number, negated] =
                [Recipe::Number, Recipe::Negated].map(|of| of(set.first() as u8));
            offer(number, self.follow(number));
            // Any other minus can be pushed down to the numbers.
            if self.rules.negate_freely() {
                offer(negated, self.follow(negated));
            }
        }
        for (larger, smaller) in self.hand.parts(set) {
            let knowns = Vec::from_iter(self.entries(smaller).map(|known| self.value(known)));
            for from in self.entries(larger) {
                let value = self.value(from);
                for (entry, known) in self.entries(smaller).zip(&knowns) {
                    for operation in Operation::all(self.rules) {
                        let recipe = Recipe::After(from, (operation, entry));
                        offer(recipe, operation.apply(known, &value));
                    }
                    stop.spend(15 * N::NANOS)?;
                }
            }
        }
        let distinct = distinct_values(&made, stop)?;
        let start = self.recipes.len() as Entry;
        growth::reserve(&mut self.recipes, distinct.len());
        growth::reserve(&mut self.estimates, distinct.len());
        for (estimate, at) in distinct {
            self.recipes.push(made[at].0);
            self.estimates.push(estimate);
        }
        self.spans[set.index()] = start..self.recipes.len() as Entry;
        Ok(())
    }
}
