//! Moving through the text of an expression, a token or a number at a time.

use super::token::{MINUS, Notation, Token, is_thousands};
use super::{Op, ParseError};

/// A place in the text.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub notation: Notation,
    pub text: &'a str,
    pub offset: usize,
}

impl Cursor<'_> {
    /// Reads a number without its point, and counts its decimal places.
    pub fn number(&mut self, may_have_marks: bool) -> Result<(i64, u32), ParseError> {
        let offset = self.offset;
        let negative = self.token().0 == MINUS;
        if negative {
            self.take();
            self.peek();
        }
        let sign = if negative { -1 } else { 1 };
        let (mut number, mut places) = (0_i64, None);
        while let (Token::Digit(digit), _) = self.token() {
            self.take();
            places = places.map(|places| places + 1);
            number = with_digit(number, sign, digit)
                .filter(|_| places <= Some(i64::MAX.ilog10()))
                .ok_or(ParseError::NumberTooLarge { offset })?;
            if may_have_marks && places.is_none() {
                let is_point = matches!(self.rest().as_bytes(), [b'.', b'0'..=b'9', ..]);
                places = is_point.then_some(0);
                self.offset +=
                    usize::from(is_point || is_thousands(&self.text[..self.offset], self.rest()));
            }
        }
        Ok((number, places.unwrap_or(0)))
    }

    /// Reads an exponent such as `¹⁰` or `⁻¹`.
    pub fn raised_number(&mut self) -> Result<i64, ParseError> {
        let (offset, mut sign, mut number) = (self.offset, 1, None);
        if self.token().0 == Token::SuperscriptMinus {
            self.take();
            sign = -1;
        }
        while let (Token::Superscript(digit), _) = self.token() {
            self.take();
            let longer = with_digit(number.unwrap_or(0), sign, digit);
            number = Some(longer.ok_or(ParseError::NumberTooLarge { offset })?);
        }
        number.ok_or_else(|| self.unexpected())
    }

    /// Whether the minus just peeked at belongs to a number. In `-2^2` and `-3!` it does not.
    pub fn at_sign(&self, may_have_marks: bool) -> bool {
        let mut ahead = *self;
        ahead.take();
        if self.notation != Notation::Plain {
            ahead.peek();
        }
        matches!(ahead.token().0, Token::Digit(_)) && {
            let next = ahead.number(may_have_marks).map(|_| ahead.peek());
            !next.is_ok_and(|next| next.is_postfix() || next == Token::Operator(Op::Pow))
        }
    }

    /// Skips spacing, and shows the token after it.
    pub fn peek(&mut self) -> Token {
        loop {
            match self.token() {
                (Token::Space, length) => self.offset += length,
                (token, _) => return token,
            }
        }
    }

    /// Steps over the token just peeked at, and gives its offset.
    pub fn take(&mut self) -> usize {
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

    pub fn unexpected(&self) -> ParseError {
        let offset = self.offset;
        match self.rest().chars().next() {
            Some(found) => ParseError::UnexpectedCharacter { found, offset },
            None => ParseError::UnexpectedEnd { offset },
        }
    }
}

fn with_digit(number: i64, sign: i64, digit: u8) -> Option<i64> {
    number.checked_mul(10)?.checked_add(sign * i64::from(digit))
}
