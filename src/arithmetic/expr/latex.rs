//! Expressions as LaTeX. The answer check reads the same tree back.

use super::{Expr, Op, Precedence};
use alloc::string::{String, ToString};
use alloc::vec;

/// Something still to be written.
enum Piece<'a> {
    Text(&'static str),
    Operand { expr: &'a Expr, bracketed: bool },
}

impl Expr {
    /// The expression as LaTeX for math mode, with no `$` around it. Every division is a `\frac`.
    ///
    /// ```
    /// use puzzlery::Expr;
    ///
    /// let expr: Expr = "(1 + 8 / 4) * 8".parse()?;
    /// assert_eq!(expr.to_latex(), r"\left(1 + \frac{8}{4}\right) \times 8");
    /// # Ok::<(), puzzlery::arithmetic::ParseError>(())
    /// ```
    pub fn to_latex(&self) -> String {
        use Piece::Text;
        let operand = |expr, bracketed| Piece::Operand { expr, bracketed };
        let bare = |expr| operand(expr, false);

        let mut latex = String::new();
        // Pieces are pushed last first. A stack of our own, so that depth costs no call frames.
        let mut pending = vec![bare(self)];
        while let Some(piece) = pending.pop() {
            match piece {
                Text(text) => latex.push_str(text),
                Piece::Operand {
                    expr,
                    bracketed: true,
                } => {
                    pending.extend([Text(r"\right)"), bare(expr), Text(r"\left(")]);
                }
                Piece::Operand { expr, .. } => match expr {
                    Expr::Number(number) => latex.push_str(&number.to_string()),
                    Expr::Neg(inner) => {
                        let is_fraction = matches!(**inner, Expr::Binary(Op::Div, ..));
                        pending.extend([operand(inner, !is_fraction), Text("-")]);
                    }
                    Expr::Binary(Op::Div, above, below) => {
                        latex.push_str(r"\frac{");
                        pending.extend([Text("}"), bare(below), Text("}{"), bare(above)]);
                    }
                    Expr::Binary(op, left, right) => {
                        let symbol = match op {
                            Op::Add => " + ",
                            Op::Sub => " - ",
                            _ => r" \times ",
                        };
                        let signed = matches!(**right, Expr::Number(..0) | Expr::Neg(_));
                        let no_tighter =
                            precedence(right).is_some_and(|inner| inner <= op.precedence());
                        let looser = precedence(left).is_some_and(|inner| inner < op.precedence());
                        pending.push(operand(right, signed || no_tighter));
                        pending.extend([Text(symbol), operand(left, looser)]);
                    }
                },
            }
        }
        latex
    }
}

/// How tightly an expression holds together, if it can come apart. A fraction cannot.
fn precedence(expr: &Expr) -> Option<Precedence> {
    match expr {
        Expr::Binary(op, ..) if *op != Op::Div => Some(op.precedence()),
        _ => None,
    }
}
