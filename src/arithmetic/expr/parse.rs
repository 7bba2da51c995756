//! Text to expressions, by recursive descent.
//!
//! ```text
//! sum     = product (("+" | "-") product)*
//! product = factor (("*" | "/") factor)*
//! factor  = number | "-" factor | "(" sum ")"
//! number  = digits, with a "-" only if it touches them
//! ```
//!
//! Only brackets recurse, and both their nesting and the tree's depth are bounded.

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
}

impl Expr {
    /// The deepest tree that the parser makes. A lone number has depth 1, and `1 + 2 + 3` depth 3.
    pub const MAX_DEPTH: usize = 256;
}

impl FromStr for Expr {
    type Err = ParseError;

    /// Reads integers, `+ - * /`, unary minus and round brackets, with any white space between.
    fn from_str(text: &str) -> Result<Expr, ParseError> {
        let mut parser = Parser {
            text,
            offset: 0,
            open_brackets: 0,
        };
        let tree = parser.chain(Level::Sum)?;
        match parser.peek() {
            None => Ok(tree.expr),
            Some(_) => Err(parser.unexpected()),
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

struct Parser<'a> {
    text: &'a str,
    offset: usize,
    open_brackets: usize,
}

impl Parser<'_> {
    /// A sum or a product.
    fn chain(&mut self, level: Level) -> Result<Tree, ParseError> {
        let mut left = self.operand(level)?;
        while let Some(op) = self.peek_operator(level) {
            let offset = self.take();
            let right = self.operand(level)?;
            left = Tree {
                depth: check_depth(left.depth.max(right.depth) + 1, offset)?,
                expr: op.join(left.expr, right.expr),
            };
        }
        Ok(left)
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
        while self.peek() == Some('-') && !self.at_number() {
            negations = check_depth(negations + 1, self.take())?;
        }
        let tree = match self.peek() {
            Some('(') => self.bracketed()?,
            _ if self.at_number() => self.number()?,
            _ => return Err(self.unexpected()),
        };
        Ok(Tree {
            depth: check_depth(tree.depth + negations, start)?,
            expr: (0..negations).fold(tree.expr, |expr, _| -expr),
        })
    }

    fn bracketed(&mut self) -> Result<Tree, ParseError> {
        let offset = self.take();
        self.open_brackets = check_depth(self.open_brackets + 1, offset)?;
        let tree = self.chain(Level::Sum)?;
        match self.peek() {
            Some(')') => self.take(),
            Some(_) => return Err(self.unexpected()),
            None => return Err(ParseError::UnclosedBracket { offset }),
        };
        self.open_brackets -= 1;
        Ok(tree)
    }

    fn number(&mut self) -> Result<Tree, ParseError> {
        let offset = self.take();
        self.offset += self.rest().bytes().take_while(u8::is_ascii_digit).count();
        match self.text[offset..self.offset].parse() {
            Ok(number) => Ok(Tree {
                expr: Expr::Number(number),
                depth: 1,
            }),
            Err(_) => Err(ParseError::NumberTooLarge { offset }),
        }
    }

    fn at_number(&self) -> bool {
        matches!(
            self.rest().as_bytes(),
            [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..]
        )
    }

    fn peek_operator(&mut self, level: Level) -> Option<Op> {
        let symbol = self.peek()?;
        Op::ALL
            .into_iter()
            .find(|op| op.symbol() == symbol && op.level() == level)
    }

    /// Skips white space, and shows the character after it.
    fn peek(&mut self) -> Option<char> {
        self.offset = self.text.len() - self.rest().trim_start().len();
        self.rest().chars().next()
    }

    /// Steps over the ASCII character just peeked at, and gives its offset.
    fn take(&mut self) -> usize {
        self.offset += 1;
        self.offset - 1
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
