//! Which solutions a player would call the same.
//!
//! From any chain one may delete a factor worth 1, a term worth 0, or two equal numbers that
//! cancel, so long as an added term or a numerator remains. A *core* is a tree from which nothing
//! more can go. Solutions that share a core are one, transitively. Only cores are remembered.

use super::form::{Code, Shape};
use super::hand::{Hand, MAX_NUMBERS};
use super::magnitude::{Magnitude, Natural};
use super::signs::{self, Sign};
use crate::arithmetic::expr::Level;
use crate::arithmetic::{Expr, Op};
use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use smallvec::{SmallVec, smallvec};

/// An operand of a chain. Those that are added or multiplied sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Operand {
    inverted: bool,
    code: Code,
}

/// A flattened sum or product.
#[derive(Clone)]
struct Chain {
    level: Level,
    operands: SmallVec<[Operand; MAX_NUMBERS]>,
}

impl Chain {
    /// `None` for a leaf.
    fn of(code: Code) -> Option<Chain> {
        let mut chain = Chain {
            level: code.op()?.level(),
            operands: SmallVec::new(),
        };
        chain.push(false, code);
        Some(chain)
    }

    /// Adds an operand, or all the operands of a chain of the same level.
    fn push(&mut self, inverted: bool, code: Code) {
        match code.shape() {
            Shape::Branch(op, left, right) if op.level() == self.level => {
                self.push(inverted, left);
                self.push(inverted ^ !op.commutes(), right);
            }
            _ => self.operands.push(Operand { inverted, code }),
        }
    }

    fn without(&self, places: &[usize]) -> Chain {
        let kept = (0..self.operands.len()).filter(|at| !places.contains(at));
        Chain {
            level: self.level,
            operands: kept.map(|at| self.operands[at]).collect(),
        }
    }

    /// The tree with its operands in order, if one of them can lead.
    fn code(mut self) -> Option<Code> {
        self.operands.sort_unstable();
        let (first, rest) = self.operands.split_first()?;
        let [op, inverse] = match self.level {
            Level::Sum => [Op::Add, Op::Sub],
            Level::Product => [Op::Mul, Op::Div],
        };
        let join = |left: Code, right: &Operand| {
            left.join(if right.inverted { inverse } else { op }, right.code)
        };
        (!first.inverted).then(|| rest.iter().fold(first.code, join))
    }
}

/// Solutions that are known to be one. A class that was merged points to an earlier one.
enum Class {
    Shown(Expr),
    MergedInto(usize),
}

/// The classes of the solutions seen so far.
pub(super) struct Classes {
    hand: Hand,
    /// Whether every solution uses every number.
    all_used: bool,
    classes: Vec<Class>,
    by_core: BTreeMap<(Code, Option<Sign>), usize>,
}

impl Classes {
    pub(super) fn new(hand: Hand, all_used: bool) -> Classes {
        Classes {
            hand,
            all_used,
            classes: Vec::new(),
            by_core: BTreeMap::new(),
        }
    }

    /// Takes in a solution, which is written out only if it opens a class.
    pub(super) fn add<N: Natural>(&mut self, code: Code, sign: Sign, write: impl FnOnce() -> Expr) {
        let reduced = self.cores::<N>(code);
        if self.all_used && reduced[..] == [code] {
            // Any other solution's core is either that solution or has fewer numbers.
            return self.classes.push(Class::Shown(write()));
        }
        let fresh = self.classes.len();
        let mut own = fresh;
        let mut cores = SmallVec::<[_; 4]>::new();
        for core in reduced {
            let (core, turn) = self.canonical::<N>(core);
            cores.push((core, turn.map(|turn| turn * sign)));
        }
        for &known in cores.iter().filter_map(|core| self.by_core.get(core)) {
            let known = self.root(known);
            let later = own.max(known);
            own = own.min(known);
            if later != own && later != fresh {
                self.classes[later] = Class::MergedInto(own);
            }
        }
        if own == fresh {
            self.classes.push(Class::Shown(write()));
        }
        self.by_core
            .extend(cores.into_iter().map(|core| (core, own)));
    }

    /// The first solution of each class.
    pub(super) fn into_firsts(self) -> Vec<Expr> {
        let shown = |class| match class {
            Class::Shown(expr) => Some(expr),
            Class::MergedInto(_) => None,
        };
        self.classes.into_iter().filter_map(shown).collect()
    }

    fn root(&self, mut class: usize) -> usize {
        while let Class::MergedInto(earlier) = self.classes[class] {
            class = earlier;
        }
        class
    }

    fn cores<N: Natural>(&self, code: Code) -> SmallVec<[Code; 4]> {
        let mut reached: SmallVec<[Code; 16]> = smallvec![code];
        let (mut cores, mut next) = (SmallVec::new(), 0);
        while let Some(&code) = reached.get(next) {
            let mut is_core = true;
            self.delete_once::<N>(code, &mut |smaller| {
                is_core = false;
                if !reached.contains(&smaller) {
                    reached.push(smaller);
                }
            });
            cores.extend(is_core.then_some(code));
            next += 1;
        }
        cores
    }

    /// Reports each tree that one deletion makes of `code`.
    fn delete_once<N: Natural>(&self, code: Code, report: &mut dyn FnMut(Code)) {
        let Some(chain) = Chain::of(code) else { return };
        let mut offer = |chain: Chain| chain.code().into_iter().for_each(&mut *report);
        for (at, &Operand { inverted, code }) in chain.operands.iter().enumerate() {
            if self.is_neutral::<N>(code, chain.level) {
                offer(chain.without(&[at]));
            }
            if code.op().is_some() {
                self.delete_once::<N>(code, &mut |smaller| {
                    let mut chain = chain.without(&[at]);
                    chain.push(inverted, smaller);
                    offer(chain);
                });
            } else if inverted {
                let opposite = Operand {
                    inverted: false,
                    code,
                };
                if let Some(other) = chain.operands.iter().position(|&o| o == opposite) {
                    offer(chain.without(&[at, other]));
                }
            }
        }
    }

    fn is_neutral<N: Natural>(&self, code: Code, level: Level) -> bool {
        self.value::<N>(code).is_some_and(|value| match level {
            Level::Sum => value.is_zero(),
            Level::Product => value.is_one() && signs::can_write(code, Sign::Plus, &self.hand),
        })
    }

    fn value<N: Natural>(&self, code: Code) -> Option<Magnitude<N>> {
        match code.shape() {
            Shape::Leaf { position } => Some(Magnitude::of(self.hand.number(position))),
            Shape::Branch(op, left, right) => self.value(left)?.apply(op, &self.value(right)?),
        }
    }

    /// The one tree for this function up to sign, and the sign that gives the function back.
    /// That is `None` if a swap of equal numbers negates it.
    fn canonical<N: Natural>(&self, code: Code) -> (Code, Option<Sign>) {
        let mut sign = Some(Sign::Plus);
        let Some(mut chain) = Chain::of(code) else {
            return (code, sign);
        };
        let mut sides = [const { SmallVec::<[Code; MAX_NUMBERS]>::new_const() }; 2];
        let mut signless = SmallVec::<[Code; MAX_NUMBERS]>::new();
        for operand in &mut chain.operands {
            let turn;
            (operand.code, turn) = self.canonical::<N>(operand.code);
            match (chain.level, turn) {
                (Level::Product, _) => sign = sign.zip(turn).map(|(a, b)| a * b),
                (Level::Sum, Some(turn)) => {
                    operand.inverted ^= turn == Sign::Minus;
                    sides[usize::from(operand.inverted)].push(operand.code);
                }
                (Level::Sum, None) => {
                    operand.inverted = false;
                    signless.push(operand.code);
                }
            }
        }
        // Only a sum worth zero could as well be turned round.
        if chain.level == Level::Sum && self.is_neutral::<N>(code, Level::Sum) {
            sides.iter_mut().for_each(|side| side.sort_unstable());
            if sides[0] == sides[1] {
                sign = None;
            } else if sides[0] < sides[1] {
                sign = Some(Sign::Minus);
                for operand in &mut chain.operands {
                    operand.inverted ^= !signless.contains(&operand.code);
                }
            }
        }
        (chain.code().unwrap_or(code), sign)
    }
}
