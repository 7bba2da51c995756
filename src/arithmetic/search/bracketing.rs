//! The legal member of a class that takes the least effort.
//!
//! The members differ in how each chain is bracketed, and in the signs of its parts: `a - b + c` is
//! also `a - (b - c)`, and `a * c / b` is also `a / (b / c)`. Effort adds up over the steps, so a chain
//! is solved for each subset of its operands in turn, with each sign, and in a product either way up.

use super::bloom::Natural;
use super::chain::Chain;
use super::form::{Code, Shape};
use super::leaves::Leaves;
use super::signs::Sign;
use crate::arithmetic::effort::{ValueProfile, least_effort, step_effort, unary_effort};
use crate::arithmetic::expr::Unary;
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::operators::{BasicOp, Precedence};
use crate::arithmetic::{Expr, Rules};
use alloc::vec::Vec;

const SIGNS: [Sign; 2] = [Sign::Plus, Sign::Minus];

/// The top of an expression. Its operands are earlier ones.
#[derive(Clone, Copy, Debug)]
enum Top {
    Number(i64),
    Neg(u16),
    Binary(BasicOp, u16, u16),
}

/// The best way to write something.
#[derive(Clone, Copy, Debug)]
pub(super) struct Way {
    pub(super) effort: u32,
    top: u16,
}

/// Some operands of a chain, as they are added or multiplied there, or the inverse of such a product.
#[derive(Clone, Copy)]
struct Part {
    /// In lowest terms, each as far as it fits. Effort and the rules need no more.
    magnitude: Fraction<u64>,
    sign: Sign,
    /// For the part itself, and for its negation.
    ways: [Option<Way>; 2],
}

impl Part {
    fn new<N: Natural>(reduced: &Fraction<N>, sign: Sign) -> Part {
        let fit = |integer: &N| integer.to_u64().unwrap_or(u64::MAX);
        let (numer, denom) = (fit(&reduced.numer), fit(&reduced.denom));
        Part {
            magnitude: Fraction { numer, denom },
            sign,
            ways: [None; 2],
        }
    }

    fn inverse(self) -> Part {
        Part::new(&self.magnitude.inverse(), Sign::Plus)
    }

    fn negated(mut self) -> Part {
        self.sign = -self.sign;
        self.ways.reverse();
        self
    }

    fn profile(&self, sign: Sign) -> ValueProfile {
        let Fraction { numer, denom } = self.magnitude;
        ValueProfile {
            size: numer.max(denom),
            is_fraction: denom != 1,
            is_negative: sign != self.sign && numer != 0,
        }
    }

    /// Whether it is finite, and the rules allow it with this sign.
    fn is_legal(&self, sign: Sign, rules: Rules) -> bool {
        let profile = self.profile(sign);
        self.magnitude.denom != 0
            && !(rules.are_integral() && (profile.is_fraction || profile.is_negative))
            && !(rules.positive_integers && self.magnitude.is_zero())
    }
}

#[derive(Clone, Debug)]
pub(super) struct Bracketing {
    rules: Rules,
    tops: Vec<Top>,
    /// The work that has yet to be charged, in values tried.
    pub(super) work: u64,
}

impl Bracketing {
    pub(super) fn new(rules: Rules) -> Bracketing {
        Bracketing {
            rules,
            tops: Vec::new(),
            work: 0,
        }
    }

    /// The best ways to write a form, by sign, which hold until the next call.
    pub(super) fn best<N: Natural>(&mut self, code: Code, leaves: &Leaves<N>) -> [Option<Way>; 2] {
        self.tops.clear();
        self.whole(code, leaves).1.ways
    }

    pub(super) fn write(&self, way: Way) -> Expr {
        self.write_top(way.top)
    }

    fn write_top(&self, top: u16) -> Expr {
        match self.tops[usize::from(top)] {
            Top::Number(number) => Expr::Number(number),
            Top::Neg(operand) => -self.write_top(operand),
            Top::Binary(op, left, right) => op.join(self.write_top(left), self.write_top(right)),
        }
    }

    fn way(&mut self, effort: u32, top: Top) -> Way {
        self.tops.push(top);
        Way {
            effort,
            top: self.tops.len() as u16 - 1,
        }
    }

    /// A form's exact magnitude, and the best ways to write it.
    fn whole<N: Natural>(&mut self, code: Code, leaves: &Leaves<N>) -> (Fraction<N>, Part) {
        let Some(chain) = Chain::of(code) else {
            let Shape::Leaf { position } = code.shape() else {
                unreachable!("any other form is a chain")
            };
            let (number, magnitude) = (leaves.hand.number(position), leaves.at(position));
            let mut part = Part::new(&magnitude, Sign::Plus);
            part.ways[Sign::of(number) as usize] = Some(self.way(0, Top::Number(number)));
            self.negate(&mut part);
            return (magnitude, part);
        };
        let all = (1_usize << chain.operands.len()) - 1;
        // By subset, less one. Beside each part lies its inverse, which only a product uses.
        let mut parts = Vec::<[Part; 2]>::with_capacity(all);
        let mut magnitudes = Vec::<Fraction<N>>::with_capacity(all);
        for set in 1..=all {
            let (last, rest) = (1 << set.ilog2(), set & !(1 << set.ilog2()));
            let (magnitude, sides) = if rest == 0 {
                let operand = chain.operands[set.ilog2() as usize];
                let (magnitude, own) = self.whole(operand.code, leaves);
                match (chain.precedence, operand.inverted) {
                    (_, false) => (magnitude, [own, own.inverse()]),
                    (Precedence::Sum, true) => (magnitude, [own.negated(); 2]),
                    (Precedence::Product, true) => (magnitude.inverse(), [own.inverse(), own]),
                }
            } else {
                let signed = |set: usize| (&magnitudes[set - 1], parts[set - 1][0].sign);
                let (magnitude, sign) = combine(chain.precedence, signed(rest), signed(last));
                let own = Part::new(&magnitude, sign);
                (magnitude, self.find_ways(own, &chain, &parts))
            };
            magnitudes.push(magnitude);
            parts.push(sides);
        }
        (magnitudes.swap_remove(all - 1), parts[all - 1][0])
    }

    /// Lets each sign be written as a unary minus on the other, where that is easier.
    fn negate(&mut self, part: &mut Part) {
        for sign in SIGNS {
            if self.rules.unary_minus
                && let Some(other) = part.ways[-sign as usize]
                && part.is_legal(sign, self.rules)
            {
                let effort = other.effort + unary_effort(Unary::Neg, part.profile(sign));
                if part.ways[sign as usize].is_none_or(|way| effort < way.effort) {
                    part.ways[sign as usize] = Some(self.way(effort, Top::Neg(other.top)));
                }
            }
        }
    }

    /// The part that follows the `earlier` ones of a chain, and its inverse, with their best ways.
    fn find_ways(&mut self, own: Part, chain: &Chain, earlier: &[[Part; 2]]) -> [Part; 2] {
        let (mut sides, operands) = ([own, own.inverse()], (earlier.len() + 1).count_ones());
        let may_divide =
            chain.precedence == Precedence::Product && operands < chain.operands.len() as u32;
        for (side, part) in sides[..=usize::from(may_divide)].iter_mut().enumerate() {
            for sign in SIGNS {
                if part.is_legal(sign, self.rules) {
                    let best = self.last_step(part, sign, side, chain.precedence, earlier);
                    part.ways[sign as usize] = best.map(|(effort, top)| self.way(effort, top));
                }
            }
            self.negate(part);
        }
        self.work += 2 << operands;
        sides
    }

    /// The best last step for the part that follows the `earlier` ones. `side` is 1 for its inverse.
    fn last_step(
        &self,
        whole: &Part,
        sign: Sign,
        side: usize,
        precedence: Precedence,
        earlier: &[[Part; 2]],
    ) -> Option<(u32, Top)> {
        let (set, mut best) = (earlier.len() + 1, None::<(u32, Top)>);
        let steps = match precedence {
            Precedence::Sum => &[(BasicOp::Add, sign, sign), (BasicOp::Sub, sign, -sign)][..],
            Precedence::Product => &[
                (BasicOp::Mul, sign, Sign::Plus),
                (BasicOp::Div, sign, Sign::Plus),
                (BasicOp::Mul, -sign, Sign::Minus),
                (BasicOp::Div, -sign, Sign::Minus),
            ],
        };
        // Of equal ways, one without brackets on its right is kept.
        let rank = |(effort, top)| match top {
            Top::Binary(_, _, right) => (effort, self.precedence_of(right) == Some(precedence)),
            _ => (effort, false),
        };
        let rights = core::iter::successors(Some(set), |right| {
            Some((right - 1) & set).filter(|&right| right > 0)
        });
        for right_set in rights.skip(1) {
            for &(op, left_sign, right_sign) in steps {
                let left = &earlier[(set ^ right_set) - 1][side];
                let right = &earlier[right_set - 1][side ^ usize::from(op == BasicOp::Div)];
                if let Some(left_way) = left.ways[left_sign as usize]
                    && let Some(right_way) = right.ways[right_sign as usize]
                    && self.rules.operators.contains(op)
                    && !(op == BasicOp::Div && right.magnitude.is_zero())
                {
                    let parts = [(left, left_sign), (right, right_sign), (whole, sign)];
                    let own = step_effort(op.into(), parts.map(|(part, sign)| part.profile(sign)));
                    let top = Top::Binary(op, left_way.top, right_way.top);
                    let step = (left_way.effort + right_way.effort + own, top);
                    if best.is_none_or(|best| rank(step) < rank(best)) {
                        best = Some(step);
                    }
                }
            }
        }
        best
    }

    fn precedence_of(&self, top: u16) -> Option<Precedence> {
        match self.tops[usize::from(top)] {
            Top::Binary(op, ..) => Some(op.precedence()),
            _ => None,
        }
    }
}

/// The sum or the product of two signed magnitudes, in lowest terms. Factors are positive.
fn combine<N: Natural>(
    precedence: Precedence,
    one: (&Fraction<N>, Sign),
    other: (&Fraction<N>, Sign),
) -> (Fraction<N>, Sign) {
    let (op, (left, sign), (right, _)) = match precedence {
        Precedence::Product => (BasicOp::Mul, (one.0, Sign::Plus), other),
        Precedence::Sum if one.1 == other.1 => (BasicOp::Add, one, other),
        Precedence::Sum if one.0.compare(other.0).is_ge() => (BasicOp::Sub, one, other),
        Precedence::Sum => (BasicOp::Sub, other, one),
    };
    let magnitude = left.apply(op, right).expect("the greater comes first");
    (magnitude.reduced(), sign)
}

/// No member of a form's class takes less. One that divides has some division, but may not subtract.
pub(super) fn least_effort_of(code: Code) -> u32 {
    let Some(chain) = Chain::of(code) else {
        return 0;
    };
    let steps = chain.operands.len() as u32 - 1;
    let own = match chain.precedence {
        Precedence::Sum => steps * least_effort(BasicOp::Add.into()),
        Precedence::Product if chain.operands.iter().any(|operand| operand.inverted) => {
            (steps - 1) * least_effort(BasicOp::Mul.into()) + least_effort(BasicOp::Div.into())
        }
        Precedence::Product => steps * least_effort(BasicOp::Mul.into()),
    };
    own + chain
        .operands
        .iter()
        .map(|operand| least_effort_of(operand.code))
        .sum::<u32>()
}
