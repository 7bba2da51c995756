//! Expressions as text. A bracket is written only if the parser would read another tree without it.

use super::{Expr, Op};
use alloc::string::ToString;
use core::fmt::{self, Display, Formatter, Write};
use smallvec::{SmallVec, smallvec};

impl Display for Op {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if f.width().is_some() {
            return pad(self, f);
        }
        // A stack of our own, so that depth costs no call frames.
        let mut pending: SmallVec<[Piece<'_>; 16]> = smallvec![Piece::Bare(self)];
        while let Some(piece) = pending.pop() {
            match piece {
                Piece::Bare(Expr::Number(number)) => write!(f, "{number}")?,
                Piece::Bare(Expr::Neg(operand)) => {
                    f.write_char('-')?;
                    let bracketed = matches!(**operand, Expr::Number(0..) | Expr::Binary(..));
                    pending.push(Piece::operand(operand, bracketed));
                }
                Piece::Bare(Expr::Binary(op, left, right)) => {
                    let left_is_looser =
                        matches!(**left, Expr::Binary(inner, ..) if inner.level() < op.level());
                    let right_is_no_tighter =
                        matches!(**right, Expr::Binary(inner, ..) if inner.level() <= op.level());
                    pending.push(Piece::operand(right, right_is_no_tighter));
                    pending.push(Piece::Operator(*op));
                    pending.push(Piece::operand(left, left_is_looser));
                }
                Piece::Bracketed(inner) => {
                    f.write_char('(')?;
                    pending.push(Piece::Close);
                    pending.push(Piece::Bare(inner));
                }
                Piece::Operator(op) => {
                    [' ', op.symbol(), ' ']
                        .into_iter()
                        .try_for_each(|c| f.write_char(c))?;
                }
                Piece::Close => f.write_char(')')?,
            }
        }
        Ok(())
    }
}

/// Pads to the width asked for. `Formatter::pad` would also cut the text to a precision.
fn pad(expr: &Expr, f: &mut Formatter<'_>) -> fmt::Result {
    let text = expr.to_string();
    let room = f.width().unwrap_or(0).saturating_sub(text.len());
    let before = match f.align() {
        Some(fmt::Alignment::Right) => room,
        Some(fmt::Alignment::Center) => room / 2,
        Some(fmt::Alignment::Left) | None => 0,
    };
    let fill = f.fill();
    (0..before).try_for_each(|_| f.write_char(fill))?;
    f.write_str(&text)?;
    (before..room).try_for_each(|_| f.write_char(fill))
}

/// Something still to be written.
enum Piece<'a> {
    Bare(&'a Expr),
    Bracketed(&'a Expr),
    Operator(Op),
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
