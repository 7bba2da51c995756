//! The legal member of a class that takes the least effort.
//!
//! The members differ in how each chain is bracketed, and in the signs of its parts: `a - b + c` is
//! also `a - (b - c)`, and `a * c / b` is also `a / (b / c)`. Effort adds up over the steps, so a chain
//! is solved for each subset of its operands in turn, with each sign, and in a product either way up.

use super::bloom::Natural;
use super::chain::Chain;
use super::form::{Code, Shape};
use super::hand::{Hand, MAX_NUMBERS};
use super::signs::Sign;
use crate::arithmetic::effort::{ValueProfile, least_effort, negation_effort, step_effort};
use crate::arithmetic::expr::Precedence;
use crate::arithmetic::fraction::Fraction;
use crate::arithmetic::{Expr, Op, Rules};
use alloc::vec::Vec;
use smallvec::SmallVec;

const SIGNS: [Sign; 2] = [Sign::Plus, Sign::Minus];

/// The top of an expression. Its operands are earlier ones.
#[derive(Clone, Copy, Debug)]
enum Top {
    Number(i64),
    Neg(u16),
    Binary(Op, u16, u16),
}

/// The best way to write something.
#[derive(Clone, Copy, Debug)]
pub(super) struct Way {
    pub(super) effort: u32,
    top: u16,
}

/// Some operands of a chain, as they are added or multiplied there, or the inverse of such a product.
#[derive(Clone)]
struct Part<N> {
    magnitude: Fraction<N>,
    sign: Sign,
    /// Of the magnitude. `None` if the rules forbid that, or it is infinite.
    profile: Option<ValueProfile>,
    /// For the part itself, and for its negation.
    ways: [Option<Way>; 2],
}

impl<N: Natural> Part<N> {
    fn new(magnitude: Fraction<N>, sign: Sign, rules: Rules) -> Self {
        if magnitude.denom.is_zero() {
            return Part {
                magnitude,
                sign,
                profile: None,
                ways: [None; 2],
            };
        }
        let magnitude = magnitude.reduced();
        let size = (&magnitude.numer)
            .max(&magnitude.denom)
            .to_u64()
            .unwrap_or(u64::MAX);
        let profile = ValueProfile {
            size,
            is_fraction: !magnitude.denom.is_one(),
            is_negative: false,
        };
        Part {
            profile: rules.admit(&magnitude).then_some(profile),
            magnitude,
            sign,
            ways: [None; 2],
        }
    }

    /// `None` if the rules forbid the part with this sign.
    fn profile(&self, sign: Sign, rules: Rules) -> Option<ValueProfile> {
        let is_negative = sign != self.sign && !self.magnitude.is_zero();
        self.profile
            .filter(|_| !(is_negative && rules.are_integral()))
            .map(|profile| ValueProfile {
                is_negative,
                ..profile
            })
    }

    fn plus(&self, other: &Self, rules: Rules) -> Self {
        let [greater, lesser] = if self.magnitude.compare(&other.magnitude).is_ge() {
            [self, other]
        } else {
            [other, self]
        };
        let op = if self.sign == other.sign {
            Op::Add
        } else {
            Op::Sub
        };
        let magnitude = greater.magnitude.apply(op, &lesser.magnitude);
        Part::new(
            magnitude.expect("the greater comes first"),
            greater.sign,
            rules,
        )
    }

    fn times(&self, other: &Self, rules: Rules) -> Self {
        let magnitude = self.magnitude.apply(Op::Mul, &other.magnitude);
        Part::new(magnitude.expect("a product has a value"), Sign::Plus, rules)
    }

    fn inverse(&self, rules: Rules) -> Self {
        let Fraction { numer, denom } = self.magnitude.clone();
        Part::new(
            Fraction {
                numer: denom,
                denom: numer,
            },
            Sign::Plus,
            rules,
        )
    }
}

#[derive(Clone, Debug)]
pub(super) struct Bracketing {
    hand: Hand,
    rules: Rules,
    tops: Vec<Top>,
    /// The work that has yet to be charged, in values tried.
    pub(super) work: u64,
}

impl Bracketing {
    pub(super) fn new(hand: Hand, rules: Rules) -> Bracketing {
        Bracketing {
            hand,
            rules,
            tops: Vec::new(),
            work: 0,
        }
    }

    /// The best way to write `sign` times a form, which holds until the next call.
    pub(super) fn best<N: Natural>(&mut self, code: Code, sign: Sign) -> Option<Way> {
        self.tops.clear();
        self.whole::<N>(code).ways[sign as usize]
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

    fn whole<N: Natural>(&mut self, code: Code) -> Part<N> {
        if let Some(chain) = Chain::of(code) {
            return self.bracket(&chain);
        }
        let Shape::Leaf { position } = code.shape() else {
            unreachable!("any other form is a chain")
        };
        let number = self.hand.number(position);
        let mut part = Part::new(Fraction::of(number), Sign::Plus, self.rules);
        part.ways[Sign::of(number) as usize] = Some(self.way(0, Top::Number(number)));
        self.negate(&mut part);
        part
    }

    /// Lets each sign be written as a unary minus on the other, where that is easier.
    fn negate<N: Natural>(&mut self, part: &mut Part<N>) {
        for sign in SIGNS {
            if self.rules.unary_minus
                && let (Some(other), Some(profile)) =
                    (part.ways[-sign as usize], part.profile(sign, self.rules))
            {
                let effort = other.effort + negation_effort(profile);
                if part.ways[sign as usize].is_none_or(|way| effort < way.effort) {
                    part.ways[sign as usize] = Some(self.way(effort, Top::Neg(other.top)));
                }
            }
        }
    }

    fn bracket<N: Natural>(&mut self, chain: &Chain) -> Part<N> {
        let (rules, all) = (self.rules, (1_usize << chain.operands.len()) - 1);
        let sides = if chain.precedence == Precedence::Product {
            2
        } else {
            1
        };
        // A subset's parts come after those of its own subsets, with a product's inverse beside it.
        let mut parts = SmallVec::<[Part<N>; 2 * MAX_NUMBERS]>::new();
        let place = |set: usize, is_inverse: bool| sides * (set - 1) + usize::from(is_inverse);
        for set in 1..=all {
            let (last, rest) = (1 << set.ilog2(), set & !(1 << set.ilog2()));
            if rest == 0 {
                let operand = chain.operands[set.ilog2() as usize];
                let mut own = self.whole::<N>(operand.code);
                match chain.precedence {
                    Precedence::Sum if operand.inverted => {
                        own.ways.reverse();
                        parts.push(Part {
                            sign: -own.sign,
                            ..own
                        });
                    }
                    Precedence::Sum => parts.push(own),
                    Precedence::Product if operand.inverted => {
                        parts.extend([own.inverse(rules), own])
                    }
                    Precedence::Product => parts.extend([own.clone(), own.inverse(rules)]),
                }
                continue;
            }
            let [others, latest] = [rest, last].map(|set| &parts[place(set, false)]);
            let own = if sides == 2 {
                others.times(latest, rules)
            } else {
                others.plus(latest, rules)
            };
            let inverse = (sides == 2 && set != all).then(|| own.inverse(rules));
            for (is_inverse, mut part) in [false, true]
                .into_iter()
                .zip([Some(own), inverse].into_iter().flatten())
            {
                for sign in SIGNS {
                    let best = self.split(&part, sign, set, chain.precedence, |set, turns| {
                        &parts[place(set, is_inverse ^ turns)]
                    });
                    part.ways[sign as usize] = best.map(|(effort, top)| self.way(effort, top));
                }
                self.negate(&mut part);
                parts.push(part);
            }
            self.work += 2 << set.count_ones();
        }
        parts.swap_remove(place(all, false))
    }

    /// The best last step for a part. `parts` gives that of a subset, turned upside down or not.
    fn split<'a, N: Natural + 'a>(
        &self,
        whole: &Part<N>,
        sign: Sign,
        set: usize,
        precedence: Precedence,
        parts: impl Fn(usize, bool) -> &'a Part<N>,
    ) -> Option<(u32, Top)> {
        let (result, mut best) = (whole.profile(sign, self.rules)?, None::<(u32, Top)>);
        let steps = match precedence {
            Precedence::Sum => &[(Op::Add, sign, sign), (Op::Sub, sign, -sign)][..],
            Precedence::Product => &[
                (Op::Mul, sign, Sign::Plus),
                (Op::Div, sign, Sign::Plus),
                (Op::Mul, -sign, Sign::Minus),
                (Op::Div, -sign, Sign::Minus),
            ],
        };
        // Of equal ways, one without brackets on its right is kept.
        let rights = core::iter::successors(Some(set), |right| {
            Some((right - 1) & set).filter(|&right| right > 0)
        });
        for right_set in rights.skip(1) {
            for &(op, left_sign, right_sign) in steps
                .iter()
                .filter(|step| self.rules.operators.contains(step.0))
            {
                let (left, right) = (
                    parts(set ^ right_set, false),
                    parts(right_set, op == Op::Div),
                );
                let (Some(left_way), Some(right_way)) = (
                    left.ways[left_sign as usize],
                    right.ways[right_sign as usize],
                ) else {
                    continue;
                };
                let (Some(left_profile), Some(right_profile)) = (left.profile, right.profile)
                else {
                    continue;
                };
                let effort = left_way.effort
                    + right_way.effort
                    + step_effort(op, [left_profile, right_profile, result]);
                let brackets = |top: Top| matches!(top, Top::Binary(_, _, right) if self.precedence_of(right) == Some(precedence));
                let top = Top::Binary(op, left_way.top, right_way.top);
                if !(op == Op::Div && right.magnitude.is_zero())
                    && best.is_none_or(|(least, known)| {
                        (effort, brackets(top)) < (least, brackets(known))
                    })
                {
                    best = Some((effort, top));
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

/// No member of a form's class takes less. One that divides has some division, but may not subtract.
pub(super) fn least_effort_of(code: Code) -> u32 {
    let Some(chain) = Chain::of(code) else {
        return 0;
    };
    let steps = chain.operands.len() as u32 - 1;
    let own = match chain.precedence {
        Precedence::Sum => steps * least_effort(Op::Add),
        Precedence::Product if chain.operands.iter().any(|operand| operand.inverted) => {
            (steps - 1) * least_effort(Op::Mul) + least_effort(Op::Div)
        }
        Precedence::Product => steps * least_effort(Op::Mul),
    };
    own + chain
        .operands
        .iter()
        .map(|operand| least_effort_of(operand.code))
        .sum::<u32>()
}
