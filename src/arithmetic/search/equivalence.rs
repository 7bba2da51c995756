//! Which solutions a player would call the same.
//!
//! From any chain one may delete a factor worth 1, a term worth 0, or two equal numbers that
//! cancel, so long as an added term or a numerator remains. A *core* is a tree from which nothing
//! more can go. Solutions that share a core are one, transitively. Only cores are remembered.

use super::bloom::Natural;
use super::chain::{Chain, Operand};
use super::class_map::ClassMap;
use super::form::Code;
use super::leaves::Leaves;
use super::signs::{self, Sign};
use crate::arithmetic::hand::Hand;
use crate::arithmetic::operators::Precedence;
use crate::arithmetic::{Expr, Rules, growth};
use crate::interrupt::{Interrupted, Nanos, Stop};
use crate::sort::SharedSort;
use alloc::{boxed::Box, vec::Vec};
use core::num::NonZeroU64;
use smallvec::{SmallVec, smallvec};

/// The time to write one solution as an expression.
const WRITING_NANOS: Nanos = 1000;

type Codes = SmallVec<[Code; 16]>;

/// Solutions that are known to be one. A class that was merged points to an earlier one.
enum Class {
    /// Its first solution. An expression would take thirty times the memory, and be slow to drop.
    Shown(Code, Sign),
    MergedInto(usize),
}

/// The classes of the solutions seen so far.
pub(super) struct Classes {
    hand: Hand,
    /// [`Leaves::is_identity`], which is all here that depends on the width of the integers.
    is_identity: Box<dyn Fn(Code, Precedence) -> bool>,
    /// The time of one operation on them.
    nanos: Nanos,
    /// Whether every solution uses every number.
    all_used: bool,
    classes: Vec<Class>,
    by_core: ClassMap,
}

impl Classes {
    pub(super) fn new<N: Natural + 'static>(leaves: &Leaves<N>, rules: Rules) -> Classes {
        let leaves = leaves.clone();
        Classes {
            hand: leaves.hand,
            is_identity: Box::new(move |code, precedence| leaves.is_identity(code, precedence)),
            nanos: N::NANOS,
            all_used: !rules.any_subset,
            classes: Vec::new(),
            by_core: ClassMap::default(),
        }
    }

    /// Takes in a solution.
    pub(super) fn add(
        &mut self,
        code: Code,
        sign: Sign,
        stop: &Stop<'_>,
    ) -> Result<(), Interrupted> {
        growth::reserve(&mut self.classes, 1);
        let reduced = self.cores(code, stop)?;
        if self.all_used && reduced[..] == [code] {
            // Nothing can be deleted from this solution, and no other reduces to it: deleting
            // leaves fewer numbers. So it is a class of its own, and its core need not be kept.
            self.classes.push(Class::Shown(code, sign));
            return Ok(());
        }
        let fresh = self.classes.len();
        let mut own = fresh;
        let mut cores = SmallVec::<[_; 4]>::new();
        for core in reduced {
            let (core, turn) = self.canonical(core);
            cores.push(key(core, turn.map(|turn| turn * sign)));
        }
        for known in cores.iter().filter_map(|&core| self.by_core.get(core)) {
            let known = self.root(known);
            let later = own.max(known);
            own = own.min(known);
            if later != own && later != fresh {
                self.classes[later] = Class::MergedInto(own);
            }
        }
        if own == fresh {
            self.classes.push(Class::Shown(code, sign));
        }
        cores
            .into_iter()
            .try_for_each(|core| self.by_core.insert(core, own, stop))
    }

    /// The first solution of each class.
    pub(super) fn into_firsts(
        self,
        mut write: impl FnMut(Code, Sign) -> Expr,
        stop: &Stop<'_>,
    ) -> Result<Vec<Expr>, Interrupted> {
        drop(self.by_core);
        let mut firsts = Vec::with_capacity(self.classes.len());
        for class in self.classes {
            stop.spend(WRITING_NANOS)?;
            if let Class::Shown(code, sign) = class {
                firsts.push(write(code, sign));
            }
        }
        Ok(firsts)
    }

    fn root(&self, mut class: usize) -> usize {
        while let Class::MergedInto(earlier) = self.classes[class] {
            class = earlier;
        }
        class
    }

    fn cores(&self, code: Code, stop: &Stop<'_>) -> Result<Codes, Interrupted> {
        let mut reached: Codes = smallvec![code];
        let (mut cores, mut next) = (SmallVec::new(), 0);
        while let Some(&code) = reached.get(next) {
            stop.spend(1000 + 20 * self.nanos)?;
            let mut is_core = true;
            self.delete_once(code, &mut |smaller| {
                is_core = false;
                if !reached.contains(&smaller) {
                    reached.push(smaller);
                }
            });
            cores.extend(is_core.then_some(code));
            next += 1;
        }
        Ok(cores)
    }

    /// Reports each tree that one deletion makes of `code`.
    fn delete_once(&self, code: Code, report: &mut dyn FnMut(Code)) {
        let Some(op) = code.op() else { return };
        let mut chain = Chain::empty(op.precedence());
        chain.push(false, code);
        let mut offer = |gone: &[usize], added| {
            chain
                .changed(gone, added)
                .into_iter()
                .for_each(&mut *report)
        };
        for (at, &Operand { inverted, code }) in chain.operands.iter().enumerate() {
            if self.is_neutral(code, chain.precedence) {
                offer(&[at], None);
            }
            if code.op().is_some() {
                self.delete_once(code, &mut |code| {
                    offer(&[at], Some(Operand { inverted, code }))
                });
            } else if inverted {
                let opposite = Operand {
                    inverted: false,
                    code,
                };
                if let Some(other) = chain.operands.iter().position(|&o| o == opposite) {
                    offer(&[at, other], None);
                }
            }
        }
    }

    fn is_neutral(&self, code: Code, precedence: Precedence) -> bool {
        (self.is_identity)(code, precedence)
            && (precedence == Precedence::Sum || signs::can_write(code, Sign::Plus, &self.hand))
    }

    /// The one tree for this function up to sign, and the sign that gives the function back.
    /// That is `None` if a swap of equal numbers negates it.
    fn canonical(&self, code: Code) -> (Code, Option<Sign>) {
        let mut sign = Some(Sign::Plus);
        let Some(op) = code.op() else {
            return (code, sign);
        };
        let mut chain = Chain::empty(op.precedence());
        chain.push(false, code);
        let mut sides = [const { Codes::new_const() }; 2];
        let mut signless = Codes::new();
        for operand in &mut chain.operands {
            let turn;
            (operand.code, turn) = self.canonical(operand.code);
            match (chain.precedence, turn) {
                (Precedence::Product, _) => sign = sign.zip(turn).map(|(a, b)| a * b),
                (Precedence::Sum, Some(turn)) => {
                    operand.inverted ^= turn == Sign::Minus;
                    sides[usize::from(operand.inverted)].push(operand.code);
                }
                (Precedence::Sum, None) => {
                    operand.inverted = false;
                    signless.push(operand.code);
                }
            }
        }
        // A sum's sign is fixed by its value being positive, unless it is worth zero. Then the
        // side with the greater terms is the one added.
        if chain.precedence == Precedence::Sum && self.is_neutral(code, Precedence::Sum) {
            sides.iter_mut().for_each(|side| side.sort_shared());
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

/// A canonical core and its sign, as one integer.
fn key(core: Code, sign: Option<Sign>) -> NonZeroU64 {
    let sign = sign.map_or(2, |sign| sign as u64);
    NonZeroU64::MIN.saturating_add(core.bits() << 2 | sign)
}
