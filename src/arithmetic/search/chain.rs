//! A sum or a product with its brackets taken out.

use super::form::{Code, Shape};
use crate::arithmetic::hand::MAX_NUMBERS;
use crate::arithmetic::operators::{BasicOp, Precedence};
use crate::sort::SharedSort;
use smallvec::SmallVec;

/// An operand of a chain. Those that are added or multiplied sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Operand {
    pub(super) inverted: bool,
    pub(super) code: Code,
}

/// A flattened sum or product.
#[derive(Clone)]
pub(super) struct Chain {
    pub(super) precedence: Precedence,
    pub(super) operands: SmallVec<[Operand; MAX_NUMBERS]>,
}

impl Chain {
    /// A hot loop fills this in place, since to move a chain that was just built stalls the processor.
    pub(super) fn empty(precedence: Precedence) -> Chain {
        Chain {
            precedence,
            operands: SmallVec::new_const(),
        }
    }

    /// `None` for a leaf.
    pub(super) fn of(code: Code) -> Option<Chain> {
        let mut chain = Chain::empty(code.op()?.precedence());
        chain.push(false, code);
        Some(chain)
    }

    /// Adds an operand, or all the operands of a chain of the same precedence.
    pub(super) fn push(&mut self, inverted: bool, code: Code) {
        match code.shape() {
            Shape::Branch(op, left, right) if op.precedence() == self.precedence => {
                self.push(inverted, left);
                self.push(inverted ^ !op.commutes(), right);
            }
            _ => self.operands.push(Operand { inverted, code }),
        }
    }

    /// The [`code`](Chain::code) that is left without some operands, and perhaps with another.
    pub(super) fn changed(&self, gone: &[usize], added: Option<Operand>) -> Option<Code> {
        let mut chain = Chain::empty(self.precedence);
        for at in (0..self.operands.len()).filter(|at| !gone.contains(at)) {
            chain.operands.push(self.operands[at]);
        }
        if let Some(Operand { inverted, code }) = added {
            chain.push(inverted, code);
        }
        chain.code()
    }

    /// The tree with its operands in order, unless all of them are subtracted or divisors.
    pub(super) fn code(&mut self) -> Option<Code> {
        self.operands.sort_shared();
        let (first, rest) = self.operands.split_first()?;
        let [op, inverse] = match self.precedence {
            Precedence::Sum => [BasicOp::Add, BasicOp::Sub],
            Precedence::Product => [BasicOp::Mul, BasicOp::Div],
        };
        let join = |left: Code, right: &Operand| {
            left.join(if right.inverted { inverse } else { op }, right.code)
        };
        (!first.inverted).then(|| rest.iter().fold(first.code, join))
    }
}
