//! The walk down from a goal through every normal form that is worth it.
//!
//! Each node of the tree is a small generator. It picks a split of its numbers and an operator,
//! then a value from the smaller part's table, and inverts the operator to get the larger part's
//! goal. Its forms are the pairs of its two children's forms. All state lies in the nodes, so the
//! walk can stop at any step and go on later.
//!
//! The nodes lie in prefix order: one over `n` numbers owns `2n - 1` slots.

use super::form::{Form, Place};
use super::hand::{Hand, Split, Subset};
use super::magnitude::{Magnitude, Natural};
use super::tables::Tables;
use crate::arithmetic::Op;
use crate::arithmetic::rules::Rules;
use alloc::vec::Vec;
use core::iter;
use core::ops::Range;
use core::task::{Poll, ready};

/// What a subtree must be worth.
#[derive(Clone, Debug)]
enum Goal<N> {
    Exactly(Magnitude<N>),
    /// It is a factor of a product that is zero anyway.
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
    op: Op,
    /// The values of the smaller part still to be tried with `split` and `op`.
    untried: Range<usize>,
    /// The latest find, and its value.
    form: Form,
    value: Magnitude<N>,
}

impl<N: Natural> Node<N> {
    fn new(set: Subset, place: Place, goal: Goal<N>) -> Self {
        Node {
            set,
            place,
            goal,
            phase: Phase::Choose,
            // As if at the last operator of the split before the first.
            split: Split::default(),
            op: Op::Div,
            untried: 0..0,
            form: Form::default(),
            value: Magnitude::of(0),
        }
    }

    fn rewind(&mut self) {
        *self = Node::new(self.set, self.place, self.goal.clone());
    }

    fn left_is_smaller(&self) -> bool {
        self.split.left.len() < self.split.right.len()
    }

    /// Two things in the order left and right become smaller and larger, or the reverse.
    fn by_size<T>(&self, (first, second): (T, T)) -> (T, T) {
        if self.left_is_smaller() {
            (first, second)
        } else {
            (second, first)
        }
    }

    /// Moves to the next split and operator that the normal form admits.
    fn next_operation(&mut self, hand: &Hand) -> Option<()> {
        loop {
            if self.op == Op::Div {
                self.split = hand.next_split(self.set, self.split.right)?;
            }
            self.op = Op::ALL[(self.op as usize + 1) % Op::ALL.len()];
            if self.place.admits(hand, self.set, self.op, self.split) {
                return Some(());
            }
        }
    }

    /// What the larger part must be worth for `goal`, if the smaller is worth `known`.
    fn need(&self, goal: &Magnitude<N>, known: &Magnitude<N>) -> Option<Goal<N>> {
        let known_is_left = self.left_is_smaller();
        let need = match self.op {
            Op::Add => goal.apply(Op::Sub, known),
            Op::Sub if known_is_left => known.apply(Op::Sub, goal),
            Op::Sub => goal.apply(Op::Add, known),
            Op::Mul | Op::Div if known.is_zero() => {
                let defined = self.op == Op::Mul || known_is_left;
                return (defined && goal.is_zero()).then_some(Goal::Anything);
            }
            Op::Mul => goal.apply(Op::Div, known),
            Op::Div if known_is_left => known.apply(Op::Div, goal),
            Op::Div => goal.apply(Op::Mul, known),
        };
        need.map(Goal::Exactly)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Descent<N> {
    hand: Hand,
    rules: Rules,
    tables: Tables<N>,
    nodes: Vec<Node<N>>,
    work_left: u64,
}

impl<N: Natural> Descent<N> {
    pub(super) fn new(hand: Hand, rules: Rules) -> Self {
        let tables = Tables::new(hand, rules);
        Descent {
            hand,
            rules,
            tables,
            nodes: Vec::new(),
            work_left: 0,
        }
    }

    pub(super) fn allow_work(&mut self, work: u64) {
        self.work_left = work;
    }

    /// Begins the forms over `set` that are worth `goal`. False if there plainly are none.
    pub(super) fn start(&mut self, set: Subset, goal: Magnitude<N>) -> bool {
        let barred = self.rules.positive_integers && self.hand.number(set.first()) <= 0;
        if barred || !self.tables.may_reach(set, &goal) {
            return false;
        }
        self.nodes.clear();
        self.nodes.resize(
            2 * set.len() - 1,
            Node::new(set, Place::Root, Goal::Exactly(goal)),
        );
        true
    }

    /// Moves to the next form. False if there is no more.
    pub(super) fn next_form(&mut self) -> Poll<bool> {
        self.advance(0)
    }

    /// The form last found.
    pub(super) fn form(&self) -> Form {
        self.nodes[0].form
    }

    fn advance(&mut self, at: usize) -> Poll<bool> {
        if self.nodes[at].set.len() == 1 {
            return Poll::Ready(self.advance_leaf(at));
        }
        loop {
            let node = &self.nodes[at];
            let (smaller, larger) = node.by_size(self.children(at));
            let phase = node.phase;
            self.nodes[at].phase = match phase {
                Phase::Choose if ready!(self.choose(at)) => Phase::Larger,
                Phase::Choose => return Poll::Ready(false),
                Phase::Larger if ready!(self.advance(larger)) => {
                    self.nodes[smaller].rewind();
                    Phase::SmallerFirst
                }
                Phase::Larger => Phase::Choose,
                Phase::SmallerFirst | Phase::Smaller => {
                    if ready!(self.advance(smaller)) {
                        self.nodes[at].phase = Phase::Smaller;
                        self.spend(1);
                        if self.join(at).is_some() {
                            return Poll::Ready(true);
                        }
                        Phase::Smaller
                    } else if phase == Phase::SmallerFirst {
                        // It has no form at all, so the larger child's others are of no use.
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
        node.form = Form::leaf(node.set);
        node.value = Magnitude::of(self.hand.number(node.set.first()));
        core::mem::replace(&mut node.phase, Phase::Larger) == Phase::Choose
    }

    /// Gives the children the next pair of goals that they may reach. False if there is no more.
    fn choose(&mut self, at: usize) -> Poll<bool> {
        let goals = loop {
            if self.work_left == 0 {
                return Poll::Pending;
            }
            let tabled = self.tables.size();
            let node = &mut self.nodes[at];
            let mut goals = None;
            if let (Some(index), Goal::Exactly(goal)) = (node.untried.next(), &node.goal) {
                let (_, larger) = node.by_size((node.split.left, node.split.right));
                goals = match node.need(goal, self.tables.value(index)) {
                    Some(Goal::Exactly(need)) if !self.tables.may_reach(larger, &need) => None,
                    need => {
                        need.map(|need| (Goal::Exactly(self.tables.value(index).clone()), need))
                    }
                };
            } else if node.next_operation(&self.hand).is_none() {
                return Poll::Ready(false);
            } else if let Goal::Anything = node.goal {
                goals = Some((Goal::Anything, Goal::Anything));
            } else {
                let (smaller, _) = node.by_size((node.split.left, node.split.right));
                node.untried = self.tables.span(smaller);
            }
            self.spend(1 + self.tables.size() - tabled);
            if let Some(goals) = goals {
                break goals;
            }
        };
        let (left, right) = self.children(at);
        let node = &self.nodes[at];
        let (left_goal, right_goal) = node.by_size(goals);
        let (op, split) = (node.op, node.split);
        self.nodes[left] = Node::new(
            split.left,
            Place::Left {
                op,
                right: split.right,
            },
            left_goal,
        );
        self.nodes[right] = Node::new(split.right, Place::Right { op }, right_goal);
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
        let is_zero_sum =
            value.is_zero() && form.sum_operator().is_some() && !node.place.continues_sum();
        (self.nodes[at].form, self.nodes[at].value) = (form, value);
        if is_zero_sum {
            self.nodes[at].form = form.orient(self.terms(at))?;
        }
        Some(())
    }

    /// The terms of the sum at a node, from right to left, each with the operator before it.
    fn terms(&self, at: usize) -> impl Iterator<Item = (Op, Form)> {
        let operator = |at: usize| self.nodes[at].form.sum_operator();
        let chain = iter::successors(Some(at), move |&at| operator(at).map(|_| at + 1));
        chain.map(move |at| match operator(at) {
            Some(op) => (op, self.nodes[self.children(at).1].form),
            None => (Op::Add, self.nodes[at].form),
        })
    }

    /// The slots of the left and right child. Without a split, the right one is the node itself.
    fn children(&self, at: usize) -> (usize, usize) {
        (at + 1, at + 2 * self.nodes[at].split.left.len())
    }

    fn spend(&mut self, work: usize) {
        self.work_left = self.work_left.saturating_sub(work as u64);
    }
}
