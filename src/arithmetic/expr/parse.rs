//! Text to expressions, by operator precedence.
//!
//! ```text
//! sum     = product (("+" | "-") product)*
//! product = factor (("*" | "/") factor)*
//! factor  = "-" factor | postfix ("^" factor)?
//! postfix = atom ("!" | raised digits)*
//! atom    = number | "(" sum ")" | "√" atom
//! number  = digits, with a "-" only if it touches them, and no "^", "!" or raised digit follows
//! ```
//!
//! After `^` and `√`, brackets may be curly. [`Notation::Written`] has more spellings and kinds of
//! bracket, lets a sign stand apart from its digits, and adds:
//!
//! ```text
//! product  = … | product factor        if that starts with "(" or "√", and follows no division
//! atom     = … | "\frac" argument argument
//! argument = digit | "{" sum "}"
//! ```
//!
//! Nothing recurses: whatever is begun and not yet finished waits on a stack. Both the nesting of
//! brackets and the tree's depth are bounded.

use super::cursor::Cursor;
use super::token::{Bracket, MINUS, Notation, Token};
use super::{Expr, Op, ParseError, Unary};
use alloc::vec::Vec;
use core::str::FromStr;
use smallvec::SmallVec;

impl Expr {
    /// The deepest tree that the parser makes. A lone number has depth 1, and `1 + 2 + 3` depth 3.
    pub const MAX_DEPTH: usize = 256;
}

impl FromStr for Expr {
    type Err = ParseError;

    /// Reads integers, `+ - * /`, unary minus and round brackets, with any white space between. Also powers as
    /// `2^3`, `2**3`, `2^{3}` or `2³`, factorials as `3!`, and roots as `√4`, `sqrt(4)` or `\sqrt{4}`.
    ///
    /// A power binds to the right, and more tightly than a minus: `-2^2` is -4. A root takes only the number or
    /// bracket after it, so `√9!` is 6.
    fn from_str(text: &str) -> Result<Expr, ParseError> {
        Notation::Plain.parse(text, 0, None)
    }
}

impl Notation {
    /// Reads `text` from byte `offset` to its end.
    ///
    /// If there is a list for them, numbers may have separators of thousands and decimal places. The tree
    /// then has each without its point, and the list gets the places of each, in order.
    pub(in crate::arithmetic) fn parse(
        self,
        text: &str,
        offset: usize,
        places: Option<&mut Vec<u32>>,
    ) -> Result<Expr, ParseError> {
        let mut parser = Parser {
            cursor: Cursor {
                notation: self,
                text,
                offset,
            },
            waiting: SmallVec::new(),
            open_brackets: 0,
            places,
        };
        loop {
            let (number, places) = parser.read_to_number()?;
            parser.places.iter_mut().for_each(|all| all.push(places));
            if let Some(whole) = parser.read_after(number)? {
                return Ok(whole);
            }
        }
    }
}

/// An expression and its depth, which is within the limit.
struct Tree {
    expr: Expr,
    depth: usize,
}

fn check_depth(depth: usize, offset: usize) -> Result<usize, ParseError> {
    if depth > Expr::MAX_DEPTH {
        return Err(ParseError::TooDeep { offset });
    }
    Ok(depth)
}

impl Tree {
    fn number(number: i64) -> Tree {
        Tree {
            expr: Expr::Number(number),
            depth: 1,
        }
    }

    fn under(self, op: Unary, offset: usize) -> Result<Tree, ParseError> {
        Ok(Tree {
            depth: check_depth(self.depth + 1, offset)?,
            expr: op.of(self.expr),
        })
    }

    fn join(self, op: Op, right: Tree, offset: usize) -> Result<Tree, ParseError> {
        Ok(Tree {
            depth: check_depth(self.depth.max(right.depth) + 1, offset)?,
            expr: op.join(self.expr, right.expr),
        })
    }
}

/// Something begun, which waits for the tree being read. Each `offset` is where it is written.
enum Waiting {
    Operator {
        left: Tree,
        op: Op,
        offset: usize,
    },
    Negations {
        count: usize,
        offset: usize,
    },
    Root {
        offset: usize,
    },
    Bracket {
        bracket: Bracket,
        offset: usize,
    },
    /// A `\frac` that has neither half yet.
    Numerator {
        offset: usize,
    },
    Denominator {
        numerator: Tree,
        offset: usize,
    },
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    /// The innermost is last.
    waiting: SmallVec<[Waiting; 8]>,
    open_brackets: usize,
    places: Option<&'a mut Vec<u32>>,
}

impl Parser<'_> {
    /// Reads the next number and its decimal places, and notes all that opens before it.
    fn read_to_number(&mut self) -> Result<(Tree, u32), ParseError> {
        loop {
            if let Some(Waiting::Numerator { .. } | Waiting::Denominator { .. }) =
                self.waiting.last()
            {
                match self.cursor.peek() {
                    Token::Open(Bracket::Curly) => self.open(Bracket::Curly)?,
                    // Without braces each half is one digit: `\frac83` is eight thirds.
                    Token::Digit(digit) => {
                        self.cursor.take();
                        return Ok((Tree::number(digit.into()), 0));
                    }
                    _ => return Err(self.cursor.unexpected()),
                }
            }
            let token = match self.waiting.last() {
                Some(Waiting::Root { .. }) if self.cursor.peek() == MINUS => Token::Unknown,
                _ => self.read_negations()?,
            };
            match token {
                Token::Open(Bracket::Curly) if !self.takes_curly() => {
                    return Err(self.cursor.unexpected());
                }
                Token::Open(bracket) => self.open(bracket)?,
                Token::Digit(_) | MINUS => return self.read_number(),
                Token::Root => {
                    let offset = self.cursor.take();
                    self.wait(Waiting::Root { offset }, offset)?;
                }
                Token::Card(value) => {
                    self.cursor.take();
                    return Ok((Tree::number(value.into()), 0));
                }
                Token::Fraction => {
                    let offset = self.cursor.take();
                    self.waiting.push(Waiting::Numerator { offset });
                }
                _ => return Err(self.cursor.unexpected()),
            }
        }
    }

    fn read_number(&mut self) -> Result<(Tree, u32), ParseError> {
        let has_sign = self.cursor.peek() == MINUS;
        let (number, places) = self.cursor.number(self.places.is_some())?;
        // No hand holds a negative zero, so in an answer that sign is a unary minus.
        if has_sign && number == 0 && self.cursor.notation != Notation::Plain {
            return Ok((Tree::number(0).under(Unary::Neg, self.cursor.offset)?, 0));
        }
        Ok((Tree::number(number), places))
    }

    fn takes_curly(&self) -> bool {
        self.cursor.notation != Notation::Plain
            || matches!(
                self.waiting.last(),
                Some(Waiting::Root { .. } | Waiting::Operator { op: Op::Pow, .. })
            )
    }

    /// Each that waits, but for a bracket, adds a level. So a tower is refused before all of it is read.
    fn wait(&mut self, waiting: Waiting, offset: usize) -> Result<(), ParseError> {
        check_depth(self.waiting.len() - self.open_brackets, offset)?;
        self.waiting.push(waiting);
        Ok(())
    }

    /// Notes any unary minus signs, and shows the token after them.
    fn read_negations(&mut self) -> Result<Token, ParseError> {
        let mut token = self.cursor.peek();
        let (mut count, offset) = (0, self.cursor.offset);
        while token == MINUS && !self.cursor.at_sign(self.places.is_some()) {
            count = check_depth(count + 1, self.cursor.take())?;
            token = self.cursor.peek();
        }
        if count > 0 {
            self.waiting.push(Waiting::Negations { count, offset });
        }
        Ok(token)
    }

    fn open(&mut self, bracket: Bracket) -> Result<(), ParseError> {
        let offset = self.cursor.take();
        self.open_brackets = check_depth(self.open_brackets + 1, offset)?;
        self.waiting.push(Waiting::Bracket { bracket, offset });
        Ok(())
    }

    /// Finishes all that ends with `tree`. Gives the whole expression, or `None` if another
    /// operand must follow.
    fn read_after(&mut self, mut tree: Tree) -> Result<Option<Expr>, ParseError> {
        let mut after_division = false;
        loop {
            let next = self.cursor.peek();
            let ends_atom = matches!(
                self.waiting.last(),
                Some(
                    Waiting::Root { .. } | Waiting::Numerator { .. } | Waiting::Denominator { .. }
                )
            );
            if next.is_postfix() && !ends_atom {
                tree = self.read_postfix(tree, next)?;
                continue;
            }
            let operator = self.operator(next, after_division);
            let takes_tree = |inner: &Waiting| match (inner, operator) {
                (_, None) => true,
                (_, Some(Op::Pow)) => ends_atom,
                (Waiting::Operator { op, .. }, Some(next)) => op.binding() >= next.binding(),
                (inner, Some(_)) => !matches!(inner, Waiting::Bracket { .. }),
            };
            if let Some(op) = operator
                && !self.waiting.last().is_some_and(takes_tree)
            {
                let offset = match next {
                    Token::Operator(_) => self.cursor.take(),
                    _ => self.cursor.offset,
                };
                self.wait(
                    Waiting::Operator {
                        left: tree,
                        op,
                        offset,
                    },
                    offset,
                )?;
                return Ok(None);
            }
            tree = match self.waiting.pop() {
                Some(Waiting::Operator { left, op, offset }) => {
                    after_division |= op == Op::Div;
                    left.join(op, tree, offset)?
                }
                Some(Waiting::Negations { count, offset }) => Tree {
                    depth: check_depth(tree.depth + count, offset)?,
                    expr: (0..count).fold(tree.expr, |expr, _| -expr),
                },
                Some(Waiting::Root { offset }) => tree.under(Unary::SquareRoot, offset)?,
                Some(Waiting::Bracket { bracket, offset }) => {
                    self.close(bracket, offset, next)?;
                    after_division = false;
                    tree
                }
                Some(Waiting::Numerator { offset }) => {
                    self.waiting.push(Waiting::Denominator {
                        numerator: tree,
                        offset,
                    });
                    return Ok(None);
                }
                Some(Waiting::Denominator { numerator, offset }) => {
                    numerator.join(Op::Div, tree, offset)?
                }
                None if next == Token::End => return Ok(Some(tree.expr)),
                None => return Err(self.cursor.unexpected()),
            };
        }
    }

    fn read_postfix(&mut self, tree: Tree, next: Token) -> Result<Tree, ParseError> {
        let offset = self.cursor.offset;
        if next == Token::Factorial {
            return tree.under(Unary::Factorial, self.cursor.take());
        }
        let exponent = self.cursor.raised_number()?;
        self.places.iter_mut().for_each(|all| all.push(0));
        tree.join(Op::Pow, Tree::number(exponent), offset)
    }

    /// The operator that a token after an operand is, or implies.
    fn operator(&self, token: Token, after_division: bool) -> Option<Op> {
        match token {
            Token::Operator(op) => Some(op),
            // LaTeX shows `2{4}` as 24, so it is no product.
            Token::Open(Bracket::Curly) => None,
            // People disagree on what `8 / 2(1 + 3)` means.
            Token::Open(_) | Token::Root if after_division => None,
            Token::Open(_) | Token::Root if self.cursor.notation != Notation::Plain => {
                Some(Op::Mul)
            }
            _ => None,
        }
    }

    /// Steps over `next`, which must close the bracket opened at `offset`.
    fn close(&mut self, bracket: Bracket, offset: usize, next: Token) -> Result<(), ParseError> {
        match next {
            Token::Close(closing) if closing == bracket => self.cursor.take(),
            Token::End => return Err(ParseError::UnclosedBracket { offset }),
            _ => return Err(self.cursor.unexpected()),
        };
        self.open_brackets -= 1;
        Ok(())
    }
}
