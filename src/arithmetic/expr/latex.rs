//! Expressions as LaTeX. The answer check reads the same tree back.

use super::tree::Binding;
use super::{Expr, Op};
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
        let before_postfix = |expr| operand(expr, Expr::binding(expr) < Binding::Factorial);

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
                        let bracketed =
                            matches!(**inner, Expr::Number(_)) || binding(inner) <= Binding::Sign;
                        pending.extend([operand(inner, bracketed), Text("-")]);
                    }
                    Expr::SquareRoot(inner) => {
                        pending.extend([Text("}"), bare(inner), Text(r"\sqrt{")])
                    }
                    Expr::Factorial(inner) => pending.extend([Text("!"), before_postfix(inner)]),
                    Expr::Binary(Op::Pow, base, exponent) => {
                        pending.extend([
                            Text("}"),
                            bare(exponent),
                            Text("^{"),
                            before_postfix(base),
                        ]);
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
                        let [for_left, for_right] = op.loosest_operands();
                        let is_signed = right.binding() == Binding::Sign;
                        pending.push(operand(right, is_signed || binding(right) < for_right));
                        pending.extend([Text(symbol), operand(left, binding(left) < for_left)]);
                    }
                },
            }
        }
        latex
    }
}

/// Beside a sign or another operator, a fraction cannot come apart.
fn binding(expr: &Expr) -> Binding {
    match expr {
        Expr::Binary(Op::Div, ..) => Binding::Atom,
        _ => expr.binding(),
    }
}
