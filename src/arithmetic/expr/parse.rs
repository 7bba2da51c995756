//! Text to expressions, by recursive descent.
//!
//! ```text
//! sum     = product (("+" | "-") product)*
//! product = factor (("*" | "/") factor)*
//! factor  = number | "-" factor | "(" sum ")"
//! number  = digits, with a "-" only if it touches them
//! ```
//!
//! [`Notation::Written`] has more spellings and kinds of bracket, lets a sign stand apart from its
//! digits, and adds:
//!
//! ```text
//! product  = … | product "(" sum ")"        unless it follows a division
//! factor   = … | "\frac" argument argument
//! argument = digit | "{" sum "}"
//! ```
//!
//! Only brackets recurse, and both their nesting and the tree's depth are bounded.

use super::token::{Bracket, Notation, Token};
use super::tree::Level;
use super::{Expr, Op};
use core::str::FromStr;

/// Why text is not an expression. Every `offset` counts bytes from the start of the text.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// A character that cannot stand where it does.
    #[error("unexpected {found:?} at byte {offset}")]
    UnexpectedCharacter {
        /// The character.
        found: char,
        /// Where it is.
        offset: usize,
    },
    /// The text ends where a number should follow.
    #[error("expected a number at byte {offset}, where the text ends")]
    UnexpectedEnd {
        /// The length of the text.
        offset: usize,
    },
    /// A bracket is opened and never closed.
    #[error("the bracket at byte {offset} is never closed")]
    UnclosedBracket {
        /// Where it opens.
        offset: usize,
    },
    /// A number does not fit an `i64`.
    #[error("the number at byte {offset} does not fit 64 bits")]
    NumberTooLarge {
        /// Where it starts.
        offset: usize,
    },
    /// The tree, or the nesting of brackets, is deeper than [`Expr::MAX_DEPTH`].
    #[error("more than {} levels deep at byte {offset}", Expr::MAX_DEPTH)]
    TooDeep {
        /// The operator or bracket that passes the limit.
        offset: usize,
    },
    /// An answer is too long to be checked. Parsing an [`Expr`] has no such limit.
    #[error("the answer is longer than {limit} bytes")]
    TooLong {
        /// The most bytes allowed for this hand.
        limit: usize,
    },
}

impl Expr {
    /// The deepest tree that the parser makes. A lone number has depth 1, and `1 + 2 + 3` depth 3.
    pub const MAX_DEPTH: usize = 256;
}

impl FromStr for Expr {
    type Err = ParseError;

    /// Reads integers, `+ - * /`, unary minus and round brackets, with any white space between.
    fn from_str(text: &str) -> Result<Expr, ParseError> {
        Notation::Plain.parse(text, 0)
    }
}

impl Notation {
    /// Reads `text` from byte `offset` to its end.
    pub(in crate::arithmetic) fn parse(
        self,
        text: &str,
        offset: usize,
    ) -> Result<Expr, ParseError> {
        let mut parser = Parser {
            notation: self,
            text,
            offset,
            open_brackets: 0,
        };
        let tree = parser.chain(Level::Sum)?;
        match parser.peek() {
            Token::End => Ok(tree.expr),
            _ => Err(parser.unexpected()),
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

    fn join(self, op: Op, right: Tree, offset: usize) -> Result<Tree, ParseError> {
        Ok(Tree {
            depth: check_depth(self.depth.max(right.depth) + 1, offset)?,
            expr: op.join(self.expr, right.expr),
        })
    }
}

const MINUS: Token = Token::Operator(Op::Sub);

#[derive(Clone, Copy)]
struct Parser<'a> {
    notation: Notation,
    text: &'a str,
    offset: usize,
    open_brackets: usize,
}

impl Parser<'_> {
    /// A sum or a product.
    fn chain(&mut self, level: Level) -> Result<Tree, ParseError> {
        let mut left = self.operand(level)?;
        // People disagree on what `8 / 2(1 + 3)` means.
        let mut after_division = false;
        let implies_products = self.notation == Notation::Written && level == Level::Product;
        loop {
            let (op, offset) = match self.peek() {
                Token::Operator(op) if op.level() == level => (op, self.take()),
                // LaTeX shows `2{4}` as 24.
                Token::Open(Bracket::Curly) => return Ok(left),
                Token::Open(_) if implies_products && !after_division => (Op::Mul, self.offset),
                _ => return Ok(left),
            };
            after_division = op == Op::Div;
            left = left.join(op, self.operand(level)?, offset)?;
        }
    }

    fn operand(&mut self, level: Level) -> Result<Tree, ParseError> {
        match level {
            Level::Sum => self.chain(Level::Product),
            Level::Product => self.factor(),
        }
    }

    fn factor(&mut self) -> Result<Tree, ParseError> {
        self.peek();
        let start = self.offset;
        let mut negations = 0;
        while self.peek() == MINUS && !self.at_sign() {
            negations = check_depth(negations + 1, self.take())?;
        }
        let tree = match self.peek() {
            Token::Open(bracket) => self.bracketed(bracket)?,
            Token::Digit(_) | MINUS => self.number()?,
            Token::Fraction => {
                let offset = self.take();
                self.argument()?.join(Op::Div, self.argument()?, offset)?
            }
            _ => return Err(self.unexpected()),
        };
        Ok(Tree {
            depth: check_depth(tree.depth + negations, start)?,
            expr: (0..negations).fold(tree.expr, |expr, _| -expr),
        })
    }

    /// Half of a `\frac`. Without braces it is one digit: `\frac83` is eight thirds.
    fn argument(&mut self) -> Result<Tree, ParseError> {
        match self.peek() {
            Token::Open(Bracket::Curly) => self.bracketed(Bracket::Curly),
            Token::Digit(digit) => {
                self.take();
                Ok(Tree::number(digit.into()))
            }
            _ => Err(self.unexpected()),
        }
    }

    fn bracketed(&mut self, bracket: Bracket) -> Result<Tree, ParseError> {
        let offset = self.take();
        self.open_brackets = check_depth(self.open_brackets + 1, offset)?;
        let tree = self.chain(Level::Sum)?;
        match self.peek() {
            Token::Close(closing) if closing == bracket => self.take(),
            Token::End => return Err(ParseError::UnclosedBracket { offset }),
            _ => return Err(self.unexpected()),
        };
        self.open_brackets -= 1;
        Ok(tree)
    }

    fn number(&mut self) -> Result<Tree, ParseError> {
        let offset = self.offset;
        let negative = self.token().0 == MINUS;
        if negative {
            self.take();
            self.peek();
        }
        let sign = if negative { -1 } else { 1 };
        let mut number = 0_i64;
        while let (Token::Digit(digit), _) = self.token() {
            self.take();
            number = number
                .checked_mul(10)
                .and_then(|tens| tens.checked_add(sign * i64::from(digit)))
                .ok_or(ParseError::NumberTooLarge { offset })?;
        }
        // No hand holds a negative zero, so in an answer that sign is a unary minus.
        if negative && number == 0 && self.notation == Notation::Written {
            return Ok(Tree {
                expr: -Expr::Number(0),
                depth: 2,
            });
        }
        Ok(Tree::number(number))
    }

    /// Whether the minus just peeked at belongs to a number.
    fn at_sign(&self) -> bool {
        let mut ahead = *self;
        ahead.take();
        if self.notation == Notation::Written {
            ahead.peek();
        }
        matches!(ahead.token().0, Token::Digit(_))
    }

    /// Skips spacing, and shows the token after it.
    fn peek(&mut self) -> Token {
        loop {
            match self.token() {
                (Token::Space, length) => self.offset += length,
                (token, _) => return token,
            }
        }
    }

    /// Steps over the token just peeked at, and gives its offset.
    fn take(&mut self) -> usize {
        let offset = self.offset;
        self.offset += self.token().1;
        offset
    }

    fn token(&self) -> (Token, usize) {
        self.notation.token(self.rest())
    }

    fn rest(&self) -> &str {
        &self.text[self.offset..]
    }

    fn unexpected(&self) -> ParseError {
        let offset = self.offset;
        match self.rest().chars().next() {
            Some(found) => ParseError::UnexpectedCharacter { found, offset },
            None => ParseError::UnexpectedEnd { offset },
        }
    }
}
