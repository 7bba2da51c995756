//! The simplest way to a target from values of any kind. A step has been played, so there are at most seven.
//!
//! A subset of up to half of them gets a table of its values. A larger one is split, and each value of
//! its smaller part tells what the larger must make. Only a way's effort and its first step are kept.

use crate::arithmetic::effort::{ValueProfile, negation_effort, step_effort};
use crate::arithmetic::expr::Node;
use crate::arithmetic::{Op, Rational, Rules, Step};
use alloc::{collections::BTreeMap, rc::Rc, vec, vec::Vec};
use num_traits::Zero;

/// How a way starts, by the indices of some values.
#[derive(Clone, Copy)]
enum Start {
    /// It has no step.
    Value(usize),
    Negation(usize),
    Binary(usize, Op, usize),
}

#[derive(Clone, Copy)]
pub(super) struct Way {
    effort: u32,
    start: Start,
}

impl Way {
    pub fn first_step(self, values: &[Rational]) -> Option<Step> {
        match self.start {
            Start::Value(_) => None,
            Start::Negation(index) => Some(Step::Negation {
                operand: values[index].clone(),
                result: -&values[index],
            }),
            Start::Binary(left, op, right) => {
                let [left, right] = [left, right].map(|index| values[index].clone());
                Some(Step::Binary {
                    result: op.apply(&left, &right)?,
                    left,
                    op,
                    right,
                })
            }
        }
    }

    fn negated(self, result: &Rational) -> Way {
        let start = if let Start::Value(index) = self.start {
            Start::Negation(index)
        } else {
            self.start
        };
        Way {
            effort: self.effort + negation_effort(ValueProfile::of(result)),
            start,
        }
    }
}

type Made<'a> = (&'a Rational, Way);
type Table = BTreeMap<Rational, Way>;

pub(super) fn simplest(values: &[Rational], target: i64, rules: Rules) -> Option<Way> {
    let (all, target) = (
        (1_usize << values.len()) - 1,
        Rational::from_integer(target.into()),
    );
    let mut search = Search {
        values,
        rules,
        tables: vec![None; all + 1],
    };
    let sets = if rules.any_subset { 1 } else { all }..=all;
    sets.filter_map(|set| search.way_to(set, &target))
        .min_by_key(|way| way.effort)
}

struct Search<'a> {
    values: &'a [Rational],
    rules: Rules,
    /// By subset.
    tables: Vec<Option<Rc<Table>>>,
}

/// Each way to cut a set in two, the smaller part first.
fn splits(set: usize) -> impl Iterator<Item = [usize; 2]> {
    let parts = (1..set)
        .filter(move |part| part & set == *part)
        .map(move |part| [part, set ^ part]);
    parts.filter(|[small, large]| (small.count_ones(), small) < (large.count_ones(), large))
}

fn keep(best: &mut Option<Way>, way: Way) {
    best.take_if(|best| way.effort < best.effort);
    best.get_or_insert(way);
}

impl Search<'_> {
    /// A step on two made values, either way round, if it is legal.
    fn join(
        &self,
        op: Op,
        [first, second]: [Made<'_>; 2],
        is_swapped: bool,
    ) -> Option<(Rational, Way)> {
        let [(left, left_way), (right, right_way)] = if is_swapped {
            [second, first]
        } else {
            [first, second]
        };
        let value = self
            .rules
            .legal_value(Node::Binary(op, left.clone(), right.clone()))
            .ok()?;
        let start = match (left_way.start, right_way.start) {
            (Start::Value(left), Start::Value(right)) => Start::Binary(left, op, right),
            (Start::Value(_), start) | (start, _) => start,
        };
        let effort = left_way.effort
            + right_way.effort
            + step_effort(op, [left, right, &value].map(ValueProfile::of));
        Some((value, Way { effort, start }))
    }

    fn operations(&self) -> impl Iterator<Item = (Op, bool)> + use<> {
        let both_ways = self
            .rules
            .operators()
            .iter()
            .flat_map(|&op| [(op, false), (op, true)]);
        both_ways.filter(|&(op, is_swapped)| !(is_swapped && op.commutes()))
    }

    fn table(&mut self, set: usize) -> Rc<Table> {
        if let Some(table) = &self.tables[set] {
            return table.clone();
        }
        let mut table = Table::new();
        let offer = |table: &mut Table, (value, way): (Rational, Way)| {
            let known = table.entry(value).or_insert(way);
            *known = if way.effort < known.effort {
                way
            } else {
                *known
            };
        };
        let lone = set.is_power_of_two().then(|| set.ilog2() as usize);
        let lone = lone.filter(|&index| self.rules.check_value(&self.values[index]).is_ok());
        table.extend(lone.map(|index| {
            (
                self.values[index].clone(),
                Way {
                    effort: 0,
                    start: Start::Value(index),
                },
            )
        }));
        for [small, large] in splits(set)
            .map(|parts| parts.map(|part| self.table(part)))
            .collect::<Vec<_>>()
        {
            for (first, second) in small
                .iter()
                .flat_map(|first| large.iter().map(move |second| (first, second)))
            {
                let made = self.operations().filter_map(|(op, is_swapped)| {
                    self.join(op, [(first.0, *first.1), (second.0, *second.1)], is_swapped)
                });
                made.for_each(|made| offer(&mut table, made));
            }
        }
        if self.rules.negate_freely() {
            let negations = Vec::from_iter(
                table
                    .iter()
                    .map(|(value, way)| (-value, way.negated(&-value))),
            );
            negations
                .into_iter()
                .for_each(|made| offer(&mut table, made));
        }
        self.tables[set].insert(Rc::new(table)).clone()
    }

    fn way_to(&mut self, set: usize, goal: &Rational) -> Option<Way> {
        if set.count_ones() as usize <= self.values.len().div_ceil(2) {
            return self.table(set).get(goal).copied();
        }
        self.rules.check_value(goal).ok()?;
        let mut best = self.last_step_to(set, goal);
        if self.rules.negate_freely()
            && let Some(way) = self.last_step_to(set, &-goal)
        {
            keep(&mut best, way.negated(goal));
        }
        best
    }

    /// The best way whose last step has two operands.
    fn last_step_to(&mut self, set: usize, goal: &Rational) -> Option<Way> {
        let mut best = None;
        for [small, large] in splits(set) {
            for (known, &way) in &*self.table(small) {
                for (op, is_swapped) in self.operations() {
                    let others = match op {
                        // Nothing is known of what multiplies or divides a zero.
                        Op::Mul | Op::Div if known.is_zero() && goal.is_zero() => {
                            Vec::from_iter((*self.table(large)).clone())
                        }
                        _ => Vec::from_iter(
                            needed(op, known, goal, is_swapped)
                                .and_then(|need| self.way_to(large, &need).map(|way| (need, way))),
                        ),
                    };
                    let made = others.iter().filter_map(|(other, own)| {
                        self.join(op, [(known, way), (other, *own)], is_swapped)
                    });
                    made.filter(|(value, _)| value == goal)
                        .for_each(|(_, way)| keep(&mut best, way));
                }
            }
        }
        best
    }
}

/// The other operand with which `known op other`, or `other op known` if swapped, can be the goal.
fn needed(op: Op, known: &Rational, goal: &Rational, is_swapped: bool) -> Option<Rational> {
    match (op, is_swapped) {
        (Op::Add, _) => Op::Sub.apply(goal, known),
        (Op::Mul, _) => Op::Div.apply(goal, known),
        (Op::Sub | Op::Div, false) => op.apply(known, goal),
        (Op::Sub, true) => Op::Add.apply(goal, known),
        (Op::Div, true) => Op::Mul.apply(goal, known),
    }
}
