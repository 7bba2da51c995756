//! The normal form: one tree for each class of algebraically equal expressions, up to sign.
//!
//! An expression that uses each variable once flattens into alternating sums and products. The
//! function fixes that flattening, except for the order of operands and the sign of each sum.
//! A form settles both:
//!
//! - A sum is a left-leaning chain `a + b - c - d`, and a product a chain `a * b / c / d`. Each of
//!   the two runs of a chain ascends. Equal numbers are the same leaf, so swapping them is no change.
//! - No sum is negative. That leaves the sign of one worth zero, which is turned so that its added
//!   terms are greater than its subtracted ones.
//! - A term that a swap of equal numbers negates, such as `(5 - 5) * 3`, is always added.
//!
//! If any member of a class avoids division by zero, or stays within the positive or whole numbers, then so
//! does its form, since a chain grows before it shrinks.

use crate::arithmetic::hand::{Hand, MAX_NUMBERS, Split, Subset};
use crate::arithmetic::operators::{BasicOp, Precedence};
use core::cmp::Ordering;
use smallvec::SmallVec;

/// A tree in normal form, or the start of a chain in one. Forms order by their numbers first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Form {
    set: Subset,
    code: Code,
    own_negation: bool,
}

/// A tree in postfix order, four bits a node, its root lowest. A leaf is a position in the hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Code(u64);

pub(super) enum Shape {
    Leaf { position: usize },
    Branch(BasicOp, Code, Code),
}

impl Code {
    /// The bit that tells an operator from a leaf.
    const OPERATOR: u64 = 8;
    /// The lowest bit of every node.
    const ONES: u64 = u64::MAX / 15;

    /// `self op right`. The first leaf of `right` may be position zero, so its length is counted.
    pub(super) fn join(self, op: BasicOp, right: Code) -> Code {
        let operators = (right.0 & (Code::ONES * Code::OPERATOR)).count_ones();
        let operands = self.0 << (4 * (2 * operators + 1)) | right.0;
        Code(operands << 4 | Code::OPERATOR | op as u64)
    }

    /// The tree as an integer below `2^60`, since it has at most fifteen nodes.
    pub(super) fn bits(self) -> u64 {
        self.0
    }

    pub(super) fn op(self) -> Option<BasicOp> {
        (self.0 & Code::OPERATOR != 0).then_some(BasicOp::ALL[self.0 as usize & 3])
    }

    #[inline]
    pub(super) fn shape(self) -> Shape {
        let Some(op) = self.op() else {
            return Shape::Leaf {
                position: self.0 as usize,
            };
        };
        let operands = self.0 >> 4;
        // The right operand ends at the first node whose place is twice the operators up to it.
        let doubled_counts = (operands >> 3 & Code::ONES).wrapping_mul(2 * Code::ONES);
        let gaps = doubled_counts ^ 0xFEDC_BA98_7654_3210;
        let ends = gaps.wrapping_sub(Code::ONES) & !gaps & Code::ONES << 3;
        let right_bits = ends.trailing_zeros() + 1;
        Shape::Branch(
            op,
            Code(operands >> right_bits),
            Code(operands & ((1 << right_bits) - 1)),
        )
    }
}

/// Where a subtree stands, which limits what it may be.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Place {
    #[default]
    Root,
    /// To the left of `op`, whose right operand is made of `right`.
    Left {
        op: BasicOp,
        right: Subset,
    },
    Right {
        op: BasicOp,
    },
}

impl Place {
    /// The operators that a form in this place can apply to the parts of `set`, going by numbers
    /// alone. Each has the bit of its position in [`BasicOp::ALL`].
    #[inline]
    pub(super) fn admitted(self, hand: &Hand, set: Subset, split: Split) -> u8 {
        let bit = |op: BasicOp| 1 << op as u8;
        let when = |condition: bool, ops: u8| u8::from(condition) * ops;
        let (sums, products) = (
            bit(BasicOp::Add) | bit(BasicOp::Sub),
            bit(BasicOp::Mul) | bit(BasicOp::Div),
        );
        let other_precedence = |op: BasicOp| {
            if op.precedence() == Precedence::Sum {
                products
            } else {
                sums
            }
        };
        let fitting = match self {
            Place::Root => sums | products,
            Place::Right { op } => other_precedence(op),
            Place::Left { op, right } => {
                let others = if op.commutes() {
                    when(set <= right, other_precedence(op))
                } else {
                    (sums | products) ^ bit(op)
                };
                others | when(split.right <= right, bit(op))
            }
        };
        let in_order = hand.has_largest(split.right, set);
        fitting & !when(!in_order, bit(BasicOp::Add) | bit(BasicOp::Mul))
    }

    /// Whether a sum in this place is only the start of a longer one.
    pub(super) fn continues_sum(self) -> bool {
        matches!(self, Place::Left { op, .. } if op.precedence() == Precedence::Sum)
    }
}

impl Form {
    pub(super) fn leaf(set: Subset) -> Form {
        Form {
            set,
            code: Code(set.first() as u64),
            own_negation: false,
        }
    }

    /// `left op right`, which make up `set`, if that keeps the chain in order. `previous` is the
    /// right operand of `left`, if it has one.
    pub(super) fn join(
        set: Subset,
        op: BasicOp,
        left: Form,
        previous: Form,
        right: Form,
    ) -> Option<Form> {
        let ascends = match left.code.op() {
            Some(inner) if inner == op => previous <= right,
            _ => !op.commutes() || left <= right,
        };
        if !ascends || (op == BasicOp::Sub && right.own_negation) {
            return None;
        }
        Some(Form {
            set,
            code: left.code.join(op, right.code),
            own_negation: op.precedence() == Precedence::Product
                && (left.own_negation || right.own_negation),
        })
    }

    /// Of a whole sum worth zero and its negation, only one is normal. Gives this sum if it is that
    /// one. `terms` runs from right to left, each with the operator before it.
    pub(super) fn orient(self, terms: &mut dyn Iterator<Item = (BasicOp, Form)>) -> Option<Form> {
        let [mut added, mut subtracted] =
            [const { SmallVec::<[Form; MAX_NUMBERS]>::new_const() }; 2];
        for (op, term) in terms.filter(|(_, term)| !term.own_negation) {
            match op {
                BasicOp::Add => added.push(term),
                _ => subtracted.push(term),
            }
        }
        match added.cmp(&subtracted) {
            Ordering::Less => None,
            order => Some(Form {
                own_negation: order.is_eq(),
                ..self
            }),
        }
    }

    /// The operator at the root, if that is `+` or `-`.
    pub(super) fn sum_operator(self) -> Option<BasicOp> {
        self.code
            .op()
            .filter(|op| op.precedence() == Precedence::Sum)
    }

    /// Whether some swap of equal numbers negates the function.
    pub(super) fn is_own_negation(self) -> bool {
        self.own_negation
    }

    pub(super) fn code(self) -> Code {
        self.code
    }
}
