//! The walk down from a goal through every tree whose value is that goal.
//!
//! A node picks a split, a value of the smaller part and an operator, and so knows what the larger part must
//! make. A table mostly says at once that it cannot. Each tree that is found goes to a callback, `then`, which
//! goes on with the rest of the whole tree. So trees lie on the stack, and cost nothing to drop.
//!
//! Every choice is a turn of [`Walk::each`], and a turn enters at most one further loop. A walk that is stopped
//! leaves a *trail* of its turns, and the next walk follows that to the same place.
//!
//! `outside` is the least effort that the rest of the whole tree takes.

use super::groups::{Flow, GroupId, Groups, Split};
use super::needs::{Need, Operation, operand_for};
use super::selections::Numbers;
use super::value::{Value, effort_of};
use crate::arithmetic::effort::{STEP, unary_effort};
use crate::arithmetic::expr::Unary;
use crate::arithmetic::{Expr, Op};
use crate::interrupt::{Interrupted, Nanos, Stop};
use alloc::vec::Vec;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tree<'a> {
    pub value: &'a Value,
    pub effort: u32,
    pub top: Top<'a>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Top<'a> {
    Number(i64),
    Unary(Unary, &'a Tree<'a>),
    Binary(Op, &'a Tree<'a>, &'a Tree<'a>),
}

impl Tree<'_> {
    pub fn write(&self) -> Expr {
        match self.top {
            Top::Number(number) => Expr::Number(number),
            Top::Unary(op, operand) => op.of(operand.write()),
            Top::Binary(op, left, right) => op.join(left.write(), right.write()),
        }
    }
}

pub(super) type Then<'a> = &'a mut dyn FnMut(&mut Walk<'_>, &Tree<'_>) -> Flow;

pub(super) struct Walk<'a> {
    groups: &'a mut Groups,
    /// All the numbers. They get no table: it is cheaper to seek one value than to list them all.
    whole: GroupId,
    /// The outermost turn is last.
    trail: &'a mut Vec<usize>,
    stop: &'a Stop<'a>,
    /// The time of a turn.
    nanos: Nanos,
    /// Only trees of less effort are sought. It must not change in a walk that is to be resumed.
    pub budget: u32,
}

impl<'a> Walk<'a> {
    pub fn new(
        groups: &'a mut Groups,
        numbers: &Numbers,
        trail: &'a mut Vec<usize>,
        stop: &'a Stop<'a>,
    ) -> Self {
        let whole = groups.id(numbers);
        let nanos = groups.nanos(whole);
        Walk {
            groups,
            whole,
            trail,
            stop,
            nanos,
            budget: u32::MAX,
        }
    }

    /// Shows `then` each tree of all the numbers that is worth `goal`.
    pub fn run(&mut self, goal: &Value, then: Then<'_>) -> Flow {
        let goal = goal.clone().admitted(self.groups.rules);
        // As a turn, so that even a walk with no other reports its work.
        self.each(1, |walk, _| {
            goal.as_ref()
                .map_or(Ok(()), |goal| walk.making(walk.whole, goal, 0, None, then))
        })
    }

    /// Calls `act` and leaves the walk. When that is resumed, it just goes on.
    pub fn pause(&mut self, act: impl FnOnce()) -> Flow {
        if self.trail.pop().is_some() {
            return Ok(());
        }
        act();
        self.trail.push(0);
        Err(Interrupted)
    }

    /// Work is reported after a turn, so a walk makes progress however soon it is stopped.
    #[inline]
    fn each(&mut self, turns: usize, mut turn: impl FnMut(&mut Self, usize) -> Flow) -> Flow {
        for at in self.trail.pop().unwrap_or(0)..turns {
            turn(self, at).inspect_err(|_| self.trail.push(at))?;
            self.stop
                .spend(self.nanos)
                .inspect_err(|_| self.trail.push(at + 1))?;
        }
        Ok(())
    }

    /// The trees of a group that are worth `goal`, and can stand under the operator `above`.
    fn making(
        &mut self,
        group: GroupId,
        goal: &Value,
        outside: u32,
        above: Option<Unary>,
        then: Then<'_>,
    ) -> Flow {
        if !self.may_make(group, goal, outside)? {
            return Ok(());
        }
        let splits = self.groups.splits(group).len();
        self.each(1 + splits + Unary::ALL.len(), |walk, at| {
            match at.checked_sub(1) {
                None => match walk.groups.lone_number(group) {
                    Some((number, value)) if value == *goal => then(
                        walk,
                        &Tree {
                            value: goal,
                            effort: 0,
                            top: Top::Number(number),
                        },
                    ),
                    _ => Ok(()),
                },
                Some(at) if at < splits => {
                    let split = walk.groups.splits(group)[at];
                    walk.splitting(split, goal, outside, then)
                }
                Some(at) => {
                    let op = Unary::ALL[at - splits];
                    let operand =
                        operand_for(op, goal, walk.groups.rules).filter(|_| !op.undoes(above));
                    let outside_operand = outside + unary_effort(op, goal.profile());
                    operand.map_or(Ok(()), |operand| {
                        walk.making(
                            group,
                            &operand,
                            outside_operand,
                            Some(op),
                            &mut |walk, tree| walk.under(op, tree, outside, then),
                        )
                    })
                }
            }
        })
    }

    /// False only if no tree of the group that is within the budget is worth `goal`.
    #[inline]
    fn may_make(
        &mut self,
        group: GroupId,
        goal: &Value,
        outside: u32,
    ) -> Result<bool, Interrupted> {
        let allowed = self.budget.saturating_sub(outside);
        if self.groups.least_effort(group) >= allowed || !self.groups.may_reach(group, goal) {
            return Ok(false);
        } else if group == self.whole {
            return Ok(true);
        }
        Ok(self.groups.table(group, self.stop)?.is_none_or(|table| {
            let place = table.binary_search_by(|entry| entry.value.cmp(goal));
            place.is_ok_and(|at| table[at].effort < allowed)
        }))
    }

    /// The trees that are worth `goal`, and have this split at their top.
    fn splitting(&mut self, split: Split, goal: &Value, outside: u32, then: Then<'_>) -> Flow {
        let mut finish = |walk: &mut Walk<'_>, operation, known: &Tree<'_>, other: &Tree<'_>| {
            walk.join(
                split,
                operation,
                [known, other],
                outside,
                &mut |walk, tree| match tree.value == goal {
                    true => then(walk, tree),
                    false => Ok(()),
                },
            )
        };
        let Some(length) = self.groups.table(split.smaller, self.stop)?.map(<[_]>::len) else {
            let outside_known = outside + STEP + self.groups.least_effort(split.larger);
            return self.any(split.smaller, outside_known, &mut |walk, known| {
                walk.partners(
                    split,
                    known.value,
                    goal,
                    outside + known.effort,
                    &mut |walk, operation, other| finish(walk, operation, known, other),
                )
            });
        };
        self.each(length, |walk, at| {
            let entry = walk.groups.entry(split.smaller, at);
            walk.partners(
                split,
                &entry.value,
                goal,
                outside + entry.effort,
                &mut |walk, operation, other| {
                    walk.making(
                        split.smaller,
                        &entry.value,
                        outside + STEP + other.effort,
                        None,
                        &mut |walk, known| finish(walk, operation, known, other),
                    )
                },
            )
        })
    }

    /// Each operation, with the trees of the larger part that it may take to `goal`.
    fn partners(
        &mut self,
        split: Split,
        known: &Value,
        goal: &Value,
        outside: u32,
        then: &mut dyn FnMut(&mut Walk<'_>, Operation, &Tree<'_>) -> Flow,
    ) -> Flow {
        if outside + STEP + self.groups.least_effort(split.larger) >= self.budget {
            return Ok(());
        }
        self.each(self.groups.operations(split).len(), |walk, at| {
            let operation = walk.groups.operations(split)[at];
            let then: Then<'_> = &mut |walk, other| then(walk, operation, other);
            let mut seek = |walk: &mut Self, need: &Value| {
                if !walk.may_make(split.larger, need, outside + STEP)? {
                    return Ok(());
                }
                let (left, right) = operation.left_and_right(known, need);
                walk.making(
                    split.larger,
                    need,
                    outside + effort_of(operation.op, left, right, goal),
                    None,
                    then,
                )
            };
            match operation.need(known, goal, walk.groups.rules) {
                Need::Nothing => Ok(()),
                Need::Exactly(need) => seek(walk, &need),
                Need::EitherSign(size) => walk.each(2, |walk, at| {
                    seek(walk, &Value::Small([size, size.negated()][at]))
                }),
                Need::Any => walk.any(split.larger, outside + STEP, then),
            }
        })
    }

    /// The trees of a group, whatever they are worth.
    fn any(&mut self, group: GroupId, outside: u32, then: Then<'_>) -> Flow {
        if outside + self.groups.least_effort(group) >= self.budget {
            return Ok(());
        } else if let Some((number, value)) = self.groups.lone_number(group) {
            return self.with_unaries(
                &Tree {
                    value: &value,
                    effort: 0,
                    top: Top::Number(number),
                },
                outside,
                then,
            );
        }
        let splits = self.groups.splits(group).len();
        self.each(splits, |walk, at| {
            let split = walk.groups.splits(group)[at];
            let outside_known = outside + STEP + walk.groups.least_effort(split.larger);
            walk.any(split.smaller, outside_known, &mut |walk, known| {
                walk.any(
                    split.larger,
                    outside + STEP + known.effort,
                    &mut |walk, other| {
                        walk.each(walk.groups.operations(split).len(), |walk, at| {
                            let operation = walk.groups.operations(split)[at];
                            walk.join(
                                split,
                                operation,
                                [known, other],
                                outside,
                                &mut |walk, tree| walk.with_unaries(tree, outside, then),
                            )
                        })
                    },
                )
            })
        })
    }

    /// A tree, and all that unary operators make of it.
    fn with_unaries(&mut self, tree: &Tree<'_>, outside: u32, then: Then<'_>) -> Flow {
        self.each(1 + Unary::ALL.len(), |walk, at| match at.checked_sub(1) {
            None => then(walk, tree),
            Some(at) => walk.under(Unary::ALL[at], tree, outside, &mut |walk, tree| {
                walk.with_unaries(tree, outside, then)
            }),
        })
    }

    /// A tree under a unary operator, if that is legal and of any use.
    fn under(&mut self, op: Unary, operand: &Tree<'_>, outside: u32, then: Then<'_>) -> Flow {
        let is_undone = matches!(operand.top, Top::Unary(last, _) if op.undoes(Some(last)));
        let Some(value) = operand
            .value
            .changed_by(op, self.groups.rules)
            .filter(|_| !is_undone)
        else {
            return Ok(());
        };
        let effort = operand.effort + unary_effort(op, value.profile());
        self.offer(
            &Tree {
                value: &value,
                effort,
                top: Top::Unary(op, operand),
            },
            outside,
            then,
        )
    }

    /// Two trees under an operator, if that is legal. Of `a + b` and `b + a`, which equal parts both give, one is dropped.
    fn join(
        &mut self,
        split: Split,
        operation: Operation,
        [known, other]: [&Tree<'_>; 2],
        outside: u32,
        then: Then<'_>,
    ) -> Flow {
        let (op, rules) = (operation.op, self.groups.rules);
        let (left, right) = operation.left_and_right(known, other);
        let is_mirrored =
            op.commutes() && !rules.fixed_order && split.smaller == split.larger && left > right;
        let Some(value) = left
            .value
            .apply(op, right.value, rules)
            .filter(|_| !is_mirrored)
        else {
            return Ok(());
        };
        let effort = left.effort + right.effort + effort_of(op, left.value, right.value, &value);
        self.offer(
            &Tree {
                value: &value,
                effort,
                top: Top::Binary(op, left, right),
            },
            outside,
            then,
        )
    }

    fn offer(&mut self, tree: &Tree<'_>, outside: u32, then: Then<'_>) -> Flow {
        match outside + tree.effort < self.budget {
            true => then(self, tree),
            false => Ok(()),
        }
    }
}
