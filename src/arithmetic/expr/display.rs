//! Expressions as text. A bracket is written only if the parser would read another tree without it.

use super::tree::Binding;
use super::{Expr, Op};
use crate::pad::pad;
use core::fmt::{self, Display, Formatter};
use smallvec::SmallVec;

impl Display for Op {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        pad(f, self.symbol())
    }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let text = spell(self);
        let text = str::from_utf8(&text).map_err(|_| fmt::Error)?;
        match f.width() {
            Some(_) => pad(f, text),
            // This spares a second pass through the formatting machinery.
            None => f.write_str(text),
        }
    }
}

/// UTF-8, gathered so that it is written at once: each small write would grow the caller's string.
type Text = SmallVec<[u8; 64]>;

fn spell(mut expr: &Expr) -> Text {
    let (mut text, mut loosest) = (Text::new(), Binding::Sum);
    // A stack of our own, so that depth costs no call frames.
    let mut pending: SmallVec<[Ending<'_>; 16]> = SmallVec::new();
    loop {
        if expr.binding() < loosest {
            text.push(b'(');
            pending.push(Ending::Symbol(b')'));
        }
        (expr, loosest) = match expr {
            Expr::Binary(op, left, right) => {
                pending.push(Ending::Operation(*op, right));
                (&**left, op.loosest_operands()[0])
            }
            Expr::Neg(operand) => {
                text.push(b'-');
                if let Expr::Number(0..) = **operand {
                    text.push(b'(');
                    pending.push(Ending::Symbol(b')'));
                }
                (&**operand, Binding::Sign)
            }
            Expr::SquareRoot(operand) => {
                text.extend_from_slice("√".as_bytes());
                (&**operand, Binding::Atom)
            }
            Expr::Factorial(operand) => {
                pending.push(Ending::Symbol(b'!'));
                (&**operand, Binding::Factorial)
            }
            Expr::Number(number) => {
                spell_number(*number, &mut text);
                let (op, right) = loop {
                    match pending.pop() {
                        Some(Ending::Symbol(symbol)) => text.push(symbol),
                        Some(Ending::Operation(op, right)) => break (op, right),
                        None => return text,
                    }
                };
                match op {
                    Op::Pow => text.push(op.symbol() as u8),
                    _ => text.extend([b' ', op.symbol() as u8, b' ']),
                }
                (right, op.loosest_operands()[1])
            }
        };
    }
}

fn spell_number(number: i64, text: &mut Text) {
    if number < 0 {
        text.push(b'-');
    }
    let (start, mut rest) = (text.len(), number.unsigned_abs());
    while rest > 0 || text.len() == start {
        text.push(b'0' + (rest % 10) as u8);
        rest /= 10;
    }
    text[start..].reverse();
}

/// What is still to be written after an operand.
enum Ending<'a> {
    /// A bracket, or the sign of a factorial.
    Symbol(u8),
    /// An operator and its right operand.
    Operation(Op, &'a Expr),
}
