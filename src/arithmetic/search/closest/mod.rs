//! The expression whose value is nearest to a target.
//!
//! Small subsets get a sorted table of their signed values. A larger one is split, and each value
//! of its smaller part gives *links*: operations that the larger part's value must yet go through.
//! Links compose to a map `(ax + b) / (cx + d)`. Take a table as a circle, whose ends meet at
//! infinity: then the error only grows on the way from the value that would hit the target to the
//! one that would divide by zero. So the values that beat the best so far lie in one *window*.
//!
//! Nearly every window is empty, which floats can tell. Only a table that meets its window is
//! scanned exactly, both ways from the ideal value.

mod tables;

use super::tables::largest_tabled;
use crate::arithmetic::fraction::{Fraction, joint_weight, weight};
use crate::arithmetic::hand::{Hand, Subset};
use crate::arithmetic::integer::Int;
use crate::arithmetic::operation::Operation;
use crate::arithmetic::operators::BasicOp;
use crate::arithmetic::window::Window;
use crate::arithmetic::{Expr, Rules};
use crate::interrupt::{Interrupted, Nanos, Stop};
use alloc::vec::Vec;
use num_bigint::BigInt;
use num_traits::Signed;
use tables::{Entry, Link, SignedTables};

/// The time to move a window through each of the six operations, and look it up in a table.
const WINDOWS_COST: Nanos = 120;

/// Of the nearest expressions, one with the fewest numbers.
pub(in crate::arithmetic) fn closest(
    numbers: &[i64],
    target: i64,
    rules: Rules,
    stop: &Stop<'_>,
) -> Result<Option<Expr>, Interrupted> {
    // Comparing two errors involves the target once and each number twice.
    let bound = joint_weight(numbers.iter().map(|&number| weight(number)))
        .and_then(|all| all.checked_pow(2)?.checked_mul(weight(target)));
    let tables = SignedTables::new(Hand::new(numbers), rules, stop)?;
    match bound.map(i128::try_from) {
        Some(Ok(_)) => BranchAndBound::<i128>::run(&tables, target, stop),
        _ => BranchAndBound::<BigInt>::run(&tables, target, stop),
    }
}

struct BranchAndBound<'a, N> {
    tables: &'a SignedTables,
    target: Fraction<N>,
    stop: &'a Stop<'a>,
    /// The results that could beat `best`.
    goal: Window,
    /// The links still to come, the last one first, each with the values that it takes to the goal.
    links: Vec<(Link, Window)>,
    /// The least error so far, and how it came about.
    best: Option<(Fraction<N>, Expr)>,
}

impl<'a, N: Int + Signed> BranchAndBound<'a, N> {
    fn run(
        tables: &'a SignedTables,
        target: i64,
        stop: &'a Stop<'a>,
    ) -> Result<Option<Expr>, Interrupted> {
        let mut search = BranchAndBound::<N> {
            tables,
            target: Fraction::of(target),
            stop,
            goal: Window::EVERYTHING,
            links: Vec::new(),
            best: None,
        };
        for set in tables.hand.usable(tables.rules.any_subset) {
            search.descend(set)?;
        }
        Ok(search.best.map(|(_, expr)| expr))
    }

    /// Tries the values of `set` as the start of the links.
    fn descend(&mut self, set: Subset) -> Result<(), Interrupted> {
        let (tables, largest) = (self.tables, largest_tabled(&self.tables.hand));
        if set.len() <= largest {
            return self.search_table(set);
        }
        for (larger, smaller) in tables.hand.parts(set) {
            let table = (larger.len() <= largest).then(|| tables.estimates(larger));
            for known in tables.entries(smaller) {
                self.stop.spend(WINDOWS_COST)?;
                for operation in Operation::all(tables.rules) {
                    let after = self.links.last().map_or(self.goal, |&(_, window)| window);
                    if let Some(window) = after.before(operation, tables.estimate(known))
                        && table.is_none_or(|estimates| window.meets(estimates))
                    {
                        self.links.push(((operation, known), window));
                        self.descend(larger)?;
                        self.links.pop();
                    }
                }
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn search_table(&mut self, set: Subset) -> Result<(), Interrupted> {
        self.stop.spend(30 * N::NANOS)?;
        let known =
            |&((operation, known), _): &(Link, Window)| (operation, self.tables.value(known));
        let links = Vec::from_iter(self.links.iter().map(known));
        let ideal = links
            .iter()
            .fold(self.target.clone(), |ideal, (operation, known)| {
                operation.inverse().apply(known, &ideal)
            });
        let entries = self.tables.entries(set);
        let middle = self.tables.first_not_below(set, &ideal);
        let round = (middle..entries.end).chain(entries.start..middle);
        self.scan(&mut round.clone(), &links)?;
        self.scan(&mut round.rev(), &links)
    }

    /// Goes through entries whose error grows, up to the first that is legal or no better.
    fn scan(
        &mut self,
        entries: &mut dyn Iterator<Item = Entry>,
        links: &[(Operation, Fraction<N>)],
    ) -> Result<(), Interrupted> {
        for entry in entries {
            self.stop.spend(10 * N::NANOS)?;
            let Some((error, legal)) = self.outcome(entry, links) else {
                continue;
            };
            let best = self.best.as_ref();
            if best.is_some_and(|(least, _)| error.compare(least).is_ge()) {
                break;
            } else if legal {
                self.improve(entry, error);
                break;
            }
        }
        Ok(())
    }

    /// The error after all links and whether each was legal, unless one divides by zero.
    fn outcome(
        &self,
        entry: Entry,
        links: &[(Operation, Fraction<N>)],
    ) -> Option<(Fraction<N>, bool)> {
        let (mut value, mut legal) = (self.tables.value(entry), true);
        for (operation, known) in links.iter().rev() {
            value = Some(operation.apply(known, &value)).filter(Fraction::is_finite)?;
            legal = legal && self.tables.is_legal(&value);
        }
        Some((value.apply(BasicOp::Sub, &self.target)?.abs(), legal))
    }

    /// Records a new best, and narrows the windows to it.
    fn improve(&mut self, entry: Entry, error: Fraction<N>) {
        self.goal = Window::around(self.target.estimate(), error.estimate());
        let mut after = self.goal;
        for ((operation, known), window) in &mut self.links {
            let narrower = after.before(*operation, self.tables.estimate(*known));
            *window = narrower.unwrap_or(*window);
            after = *window;
        }
        let links = self.links.iter().rev();
        let expr = links.fold(self.tables.write(entry), |expr, &(link, _)| {
            self.tables.write_link(expr, link)
        });
        self.best = Some((error, expr));
    }
}
