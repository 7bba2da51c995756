//! The search under rules with powers, factorials, roots, concatenation or a fixed order.
//!
//! The plain search rests on algebra: signs can be dropped, and terms moved. That fails here, so this one
//! keeps every sign and builds trees as they are written. Each tree is found once.
//!
//! | Module | Job |
//! |---|---|
//! | `small`, `value` | exact values, and what each operator makes of them |
//! | `needs` | each operator backwards: the operands that give a wanted result |
//! | `selections` | the numbers that a tree can have, once some are left out or joined |
//! | `groups` | the parts of a selection, and a table of values for each that is small enough |
//! | `walk` | the resumable walk down from a goal through every tree that makes it |
//! | `reach` | the value nearest to a target, and all the targets in a range |
//! | `essence` | which solutions a player would call the same |

mod essence;
mod groups;
mod needs;
mod reach;
mod selections;
mod small;
mod value;
mod walk;

pub(super) use groups::Groups;
pub(super) use reach::{closest, sweep};

use super::{Expr, Rational, Rules};
use crate::interrupt::{Interrupted, Stop};
use alloc::{collections::BTreeSet, vec::Vec};
use core::task::Poll;
use essence::Essence;
use groups::Flow;
use selections::{Selection, Selections};
use value::{SMALL_NANOS, Value};
use walk::{Then, Walk};

/// Walks each selection in turn. It can be stopped anywhere, and goes on from there.
#[derive(Clone, Debug)]
pub(super) struct Search {
    goal: Value,
    groups: Groups,
    selections: Selections,
    /// The selection at hand, and the way to the place at which its walk stopped.
    selection: Option<Selection>,
    trail: Vec<usize>,
    /// Only trees of less effort are sought.
    budget: u32,
}

/// A solution of the least effort.
pub(super) struct Simplest {
    pub expr: Expr,
    pub effort: u32,
    /// Two numbers that it joins, if it joins any.
    pub join: Option<[i64; 2]>,
}

impl Search {
    /// If there are `stand_ins`, the number -1 stands for the first, -2 for the second, and so on. That is
    /// how a game half played gives its fractions, and its results, which are not to be joined.
    pub(super) fn new(
        numbers: &[i64],
        stand_ins: &[Rational],
        target: i64,
        rules: Rules,
    ) -> Search {
        Search {
            goal: Value::of(target),
            groups: Groups::new(rules, stand_ins),
            selections: Selections::new(numbers, rules),
            selection: None,
            trail: Vec::new(),
            budget: u32::MAX,
        }
    }

    pub(super) fn next_within(&mut self, work: u64) -> Poll<Option<Expr>> {
        let stop = Stop::after(work.saturating_mul(SMALL_NANOS));
        (stop.check().and_then(|()| self.next_until(&stop))).map_or(Poll::Pending, Poll::Ready)
    }

    pub(super) fn next_until(&mut self, stop: &Stop<'_>) -> Result<Option<Expr>, Interrupted> {
        let mut found = None;
        while found.is_none() {
            let progress = self.walk_next(stop, &mut |walk, tree| {
                walk.pause(|| found = Some(tree.write()))
            });
            if found.is_none() && progress?.is_none() {
                break;
            }
        }
        Ok(found)
    }

    pub(super) fn simplest(&mut self, stop: &Stop<'_>) -> Result<Option<Simplest>, Interrupted> {
        let (mut found, mut simplest) = (None, None);
        while let Some(Selection { join, .. }) = self.walk_next(stop, &mut |walk, tree| {
            (walk.budget, found) = (tree.effort, Some(tree.write()));
            Ok(())
        })? {
            simplest = found
                .take()
                .map(|expr| Simplest {
                    expr,
                    effort: self.budget,
                    join,
                })
                .or(simplest);
        }
        Ok(simplest)
    }

    /// The first solution of each class that a player would tell apart.
    pub(super) fn essential(&mut self, stop: &Stop<'_>) -> Result<Vec<Expr>, Interrupted> {
        let (mut seen, mut firsts) = (BTreeSet::new(), Vec::new());
        let mut keep_if_new = |_: &mut Walk<'_>, tree: &walk::Tree<'_>| -> Flow {
            firsts.extend(seen.insert(Essence::of(tree)).then(|| tree.write()));
            stop.spend(50 * SMALL_NANOS)
        };
        while self.walk_next(stop, &mut keep_if_new)?.is_some() {}
        Ok(firsts)
    }

    /// Shows `then` the remaining solutions of one selection, and gives that selection. `None` is the end.
    fn walk_next(
        &mut self,
        stop: &Stop<'_>,
        then: Then<'_>,
    ) -> Result<Option<Selection>, Interrupted> {
        if self.selection.is_none() {
            self.selection = self.selections.next(stop)?;
        }
        if let Some(selection) = &self.selection {
            let mut walk = Walk::new(&mut self.groups, &selection.numbers, &mut self.trail, stop);
            walk.budget = self.budget;
            walk.run(&self.goal, then)?;
            self.budget = walk.budget;
            self.groups.trim();
        }
        Ok(self.selection.take())
    }
}
