//! Expressions as text. A bracket is written only if the parser would read another tree without it.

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

/// ASCII, gathered so that it is written at once: each small write would grow the caller's string.
type Text = SmallVec<[u8; 64]>;

fn spell(expr: &Expr) -> Text {
    let mut text = Text::new();
    // A stack of our own, so that depth costs no call frames.
    let mut pending: SmallVec<[Piece<'_>; 16]> = SmallVec::new();
    let mut piece = Piece::Bare(expr);
    loop {
        piece = match piece {
            Piece::Bare(Expr::Neg(operand)) => {
                text.push(b'-');
                Piece::operand(
                    operand,
                    matches!(**operand, Expr::Number(0..) | Expr::Binary(..)),
                )
            }
            Piece::Bare(Expr::Binary(op, left, right)) => {
                let left_is_looser = matches!(**left, Expr::Binary(inner, ..) if inner.precedence() < op.precedence());
                pending.push(Piece::Operation(*op, right));
                Piece::operand(left, left_is_looser)
            }
            Piece::Operation(op, right) => {
                text.extend([b' ', op.symbol() as u8, b' ']);
                let is_no_tighter = matches!(*right, Expr::Binary(inner, ..) if inner.precedence() <= op.precedence());
                Piece::operand(right, is_no_tighter)
            }
            Piece::Bracketed(inner) => {
                text.push(b'(');
                pending.push(Piece::Close);
                Piece::Bare(inner)
            }
            Piece::Bare(Expr::Number(_)) | Piece::Close => {
                match piece {
                    Piece::Bare(&Expr::Number(number)) => spell_number(number, &mut text),
                    _ => text.push(b')'),
                }
                let Some(next) = pending.pop() else {
                    return text;
                };
                next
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

/// Something still to be written.
#[derive(Clone, Copy)]
enum Piece<'a> {
    Bare(&'a Expr),
    Bracketed(&'a Expr),
    /// An operator and its right operand.
    Operation(Op, &'a Expr),
    Close,
}

impl<'a> Piece<'a> {
    fn operand(expr: &'a Expr, bracketed: bool) -> Self {
        if bracketed {
            Piece::Bracketed(expr)
        } else {
            Piece::Bare(expr)
        }
    }
}
