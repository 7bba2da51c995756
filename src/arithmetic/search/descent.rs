//! The walk down from a goal through every normal form whose value is that goal.
//!
//! Each node of the tree is a small generator. It picks a split of its numbers and an operator,
//! then a value from the smaller part's table, and inverts the operator to get the larger part's
//! goal. Its forms are the pairs of its two children's forms. All state lies in the nodes, so the
//! walk can stop at any step and go on later.
//!
//! The nodes lie in prefix order: one over `n` numbers owns `2n - 1` slots.

use super::bloom::Natural;
use super::form::{Form, Place};
use super::leaves::Leaves;
use super::tables::Tables;
use super::up_to_four;
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::hand::{Split, Subset};
use crate::arithmetic::operators::BasicOp;
use crate::arithmetic::rules::Rules;
use crate::bits::pop_lowest;
use crate::interrupt::Nanos;
use alloc::vec::Vec;
use core::iter;
use core::ops::Range;
use core::task::{Poll, ready};

/// What a subtree must be worth.
#[derive(Clone, Debug)]
enum Goal<N> {
    Exactly(Fraction<N>),
    /// Any value will do, since the subtree multiplies or divides a zero.
    Anything,
}

/// What a node does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// Pick goals for the children.
    Choose,
    /// Get the next form of the larger child.
    Larger,
    /// Get the first form of the smaller child.
    SmallerFirst,
    /// Get a further form of the smaller child.
    Smaller,
}

#[derive(Clone, Debug)]
struct Node<N> {
    set: Subset,
    place: Place,
    goal: Goal<N>,
    phase: Phase,
    split: Split,
    left_is_smaller: bool,
    op: BasicOp,
    /// The operators still to be tried with `split`, a bit for each.
    later_ops: u8,
    /// The values of the smaller part still to be tried with `split` and `op`.
    untried: Range<usize>,
    /// The latest find, and its value.
    form: Form,
    value: Fraction<N>,
}

impl<N: Natural> Node<N> {
    fn new(set: Subset, place: Place, goal: Goal<N>) -> Self {
        Node {
            set,
            place,
            goal,
            phase: Phase::Choose,
            split: Split::default(),
            left_is_smaller: false,
            op: BasicOp::Add,
            later_ops: 0,
            untried: 0..0,
            form: Form::default(),
            value: Fraction::of(0),
        }
    }

    fn rewind(&mut self) {
        (self.phase, self.split) = (Phase::Choose, Split::default());
        (self.later_ops, self.untried) = (0, 0..0);
    }

    /// Gives the node a new task in place, which is much cheaper than replacing it.
    #[inline]
    fn assign(&mut self, set: Subset, place: Place, goal: Goal<N>) {
        (self.set, self.place, self.goal) = (set, place, goal);
        self.rewind();
    }

    /// Reorders a pair from (left, right) to (smaller part, larger part). It also undoes that.
    fn by_size<T>(&self, (first, second): (T, T)) -> (T, T) {
        if self.left_is_smaller {
            (first, second)
        } else {
            (second, first)
        }
    }

    /// Moves to the next split and operator that the normal form admits.
    #[inline]
    fn next_operation(&mut self, tables: &Tables<N>) -> Option<()> {
        let (hand, operators) = (&tables.leaves.hand, tables.operators);
        while self.later_ops == 0 {
            self.split = hand.next_split(self.set, self.split.right)?;
            self.later_ops = self.place.admitted(hand, self.set, self.split) & operators.bits();
            if let (1.., Goal::Exactly(goal)) = (self.later_ops, &self.goal) {
                self.later_ops &=
                    up_to_four::operators_to(&tables.leaves, self.split, self.later_ops, goal);
            }
            self.left_is_smaller = self.split.left.len() < self.split.right.len();
        }
        self.op = BasicOp::ALL[pop_lowest(&mut self.later_ops)? % BasicOp::ALL.len()];
        Some(())
    }

    /// The next goals that the smaller and the larger part may reach.
    fn next_goals(
        &mut self,
        tables: &mut Tables<N>,
        work_left: &mut u64,
    ) -> Poll<Option<(Goal<N>, Goal<N>)>> {
        if *work_left == 0 {
            return Poll::Pending;
        }
        let Goal::Exactly(goal) = self.goal.clone() else {
            *work_left -= 1;
            let more = self.next_operation(tables);
            return Poll::Ready(more.map(|()| (Goal::Anything, Goal::Anything)));
        };
        while *work_left > 0 {
            if self.untried.is_empty() && self.next_operation(tables).is_none() {
                return Poll::Ready(None);
            }
            let (smaller, larger) = self.by_size((self.split.left, self.split.right));
            if self.untried.is_empty() {
                self.untried = tables.span(smaller);
            }
            let goals = self.untried.next().and_then(|index| {
                let known = tables.value(index).clone();
                match self.need(&goal, &known)? {
                    Goal::Exactly(need) if !tables.may_reach(larger, &need) => None,
                    need => Some((Goal::Exactly(known), need)),
                }
            });
            *work_left = work_left.saturating_sub(1 + tables.take_work());
            if goals.is_some() {
                return Poll::Ready(goals);
            }
        }
        Poll::Pending
    }

    /// What the larger part must be worth for `goal`, if the smaller is worth `known`.
    fn need(&self, goal: &Fraction<N>, known: &Fraction<N>) -> Option<Goal<N>> {
        let known_is_left = self.left_is_smaller;
        let need = match self.op {
            BasicOp::Add => goal.apply(BasicOp::Sub, known),
            BasicOp::Sub if known_is_left => known.apply(BasicOp::Sub, goal),
            BasicOp::Sub => goal.apply(BasicOp::Add, known),
            BasicOp::Mul | BasicOp::Div if known.is_zero() => {
                let defined = self.op == BasicOp::Mul || known_is_left;
                return (defined && goal.is_zero()).then_some(Goal::Anything);
            }
            BasicOp::Mul => goal.apply(BasicOp::Div, known),
            BasicOp::Div if known_is_left => known.apply(BasicOp::Div, goal),
            BasicOp::Div => goal.apply(BasicOp::Mul, known),
        };
        need.map(Goal::Exactly)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Descent<N> {
    tables: Tables<N>,
    nodes: Vec<Node<N>>,
}

impl<N: Natural> Descent<N> {
    pub(super) fn new(leaves: Leaves<N>, rules: Rules) -> Self {
        Descent {
            tables: Tables::new(leaves, rules),
            nodes: Vec::new(),
        }
    }

    pub(super) fn leaves(&self) -> &Leaves<N> {
        &self.tables.leaves
    }

    pub(super) fn nanos(&self) -> Nanos {
        N::NANOS
    }

    /// Begins the forms over `set` that are worth `target`. False if there plainly are none.
    pub(super) fn start(&mut self, set: Subset, target: i64, work_left: &mut u64) -> Poll<bool> {
        if *work_left == 0 {
            return Poll::Pending;
        }
        let goal = Fraction::of(target);
        let barred = !self
            .tables
            .rules
            .admit_number(self.leaves().hand.number(set.first()));
        // For a hand of four, to ask would cost as much as the descent takes to find out.
        let is_four = set.len() == 4 && set == self.leaves().hand.all();
        let may_reach = !barred && (is_four || self.tables.may_reach(set, &goal));
        *work_left = work_left.saturating_sub(1 + self.tables.take_work());
        if !may_reach {
            return Poll::Ready(false);
        }
        self.nodes.clear();
        self.nodes.resize(
            2 * set.len() - 1,
            Node::new(set, Place::Root, Goal::Exactly(goal)),
        );
        Poll::Ready(true)
    }

    /// Moves to the next form. False if there is no more.
    pub(super) fn next_form(&mut self, work_left: &mut u64) -> Poll<bool> {
        self.advance(0, work_left)
    }

    /// The form last found.
    pub(super) fn form(&self) -> Form {
        self.nodes[0].form
    }

    #[inline]
    fn advance(&mut self, at: usize, work_left: &mut u64) -> Poll<bool> {
        if self.nodes[at].set.len() == 1 {
            Poll::Ready(self.advance_leaf(at))
        } else if self.nodes[at].set.len() == 2 {
            Poll::Ready(self.advance_pair(at))
        } else {
            self.advance_branch(at, work_left)
        }
    }

    /// The operators left for two numbers meet the goal, or give `0 / 0`, which `join` refuses.
    fn advance_pair(&mut self, at: usize) -> bool {
        while self.nodes[at].next_operation(&self.tables).is_some() {
            let node = &self.nodes[at];
            let Split { left, right } = node.split;
            for (slot, set) in [(at + 1, left), (at + 2, right)] {
                self.nodes[slot].assign(set, Place::Root, Goal::Anything);
                self.advance_leaf(slot);
            }
            if self.join(at).is_some() {
                return true;
            }
        }
        false
    }

    fn advance_branch(&mut self, at: usize, work_left: &mut u64) -> Poll<bool> {
        loop {
            let node = &self.nodes[at];
            let (smaller, larger) = node.by_size(self.children(at));
            let phase = node.phase;
            self.nodes[at].phase = match phase {
                Phase::Choose if ready!(self.choose(at, work_left)) => Phase::Larger,
                Phase::Choose => return Poll::Ready(false),
                Phase::Larger if ready!(self.advance(larger, work_left)) => {
                    self.nodes[smaller].rewind();
                    Phase::SmallerFirst
                }
                Phase::Larger => Phase::Choose,
                Phase::SmallerFirst | Phase::Smaller => {
                    if ready!(self.advance(smaller, work_left)) {
                        self.nodes[at].phase = Phase::Smaller;
                        *work_left = work_left.saturating_sub(1);
                        if self.join(at).is_some() {
                            return Poll::Ready(true);
                        }
                        Phase::Smaller
                    } else if phase == Phase::SmallerFirst {
                        // The smaller child has no form at all, so no other form of the larger
                        // child would find a partner either.
                        Phase::Choose
                    } else {
                        Phase::Larger
                    }
                }
            };
        }
    }

    /// A leaf has one form. Its goal was checked before it was set.
    fn advance_leaf(&mut self, at: usize) -> bool {
        let node = &mut self.nodes[at];
        if core::mem::replace(&mut node.phase, Phase::Larger) != Phase::Choose {
            return false;
        }
        node.form = Form::leaf(node.set);
        node.value = self.tables.leaves.at(node.set.first());
        true
    }

    /// Gives the children the next pair of goals that they may reach. False if there is no more.
    fn choose(&mut self, at: usize, work_left: &mut u64) -> Poll<bool> {
        let node = &mut self.nodes[at];
        let found = node.next_goals(&mut self.tables, work_left);
        let Some(goals) = ready!(found) else {
            return Poll::Ready(false);
        };
        let (left, right) = self.children(at);
        let node = &self.nodes[at];
        let (left_goal, right_goal) = node.by_size(goals);
        let (op, split) = (node.op, node.split);
        self.nodes[left].assign(
            split.left,
            Place::Left {
                op,
                right: split.right,
            },
            left_goal,
        );
        self.nodes[right].assign(split.right, Place::Right { op }, right_goal);
        Poll::Ready(true)
    }

    /// Makes the children's forms the node's own, if the result has a value and is normal.
    fn join(&mut self, at: usize) -> Option<()> {
        let node = &self.nodes[at];
        let (left, right) = self.children(at);
        let previous = self.nodes[self.children(left).1].form;
        let (left, right) = (&self.nodes[left], &self.nodes[right]);
        let form = Form::join(node.set, node.op, left.form, previous, right.form)?;
        let value = left.value.apply(node.op, &right.value)?;
        // Goals are legal, but what multiplies a zero has none.
        if matches!(node.goal, Goal::Anything) && !self.tables.rules.admit(&value) {
            return None;
        }
        let is_zero_sum =
            value.is_zero() && form.sum_operator().is_some() && !node.place.continues_sum();
        (self.nodes[at].form, self.nodes[at].value) = (form, value);
        if is_zero_sum {
            let oriented = form.orient(&mut self.terms(at))?;
            self.nodes[at].form = oriented;
        }
        Some(())
    }

    /// The terms of the sum at a node, from right to left, each with the operator before it.
    fn terms(&self, at: usize) -> impl Iterator<Item = (BasicOp, Form)> {
        let operator = |at: usize| self.nodes[at].form.sum_operator();
        let chain = iter::successors(Some(at), move |&at| operator(at).map(|_| at + 1));
        chain.map(move |at| match operator(at) {
            Some(op) => (op, self.nodes[self.children(at).1].form),
            None => (BasicOp::Add, self.nodes[at].form),
        })
    }

    /// The slots of the left and right child. Without a split, the right one is the node itself.
    fn children(&self, at: usize) -> (usize, usize) {
        (at + 1, at + 2 * self.nodes[at].split.left.len())
    }
}
