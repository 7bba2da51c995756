//! Just enough of Rust's lexical grammar to tell code from comments and literals.
//!
//! In text that the compiler accepts, every comment, string, character literal and lifetime ends
//! here where it ends there. Escapes, numbers and operators are passed over unchecked.

use super::error::{Position, QuineError};
use alloc::vec::Vec;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind<'a> {
    /// An identifier without its `r#`, a keyword, or a run of digits.
    Word(&'a str),
    /// A plain or raw literal of type `&str`.
    Str,
    Comment,
    Punctuation(char),
    /// A lifetime, or a literal of another type.
    Other,
    /// The end of the text.
    End,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind<'a>,
    /// The offset in bytes.
    pub start: usize,
}

/// The tokens of a source file, comments included. The last is always [`Kind::End`].
pub(super) fn tokenize(text: &str) -> Result<Vec<Token<'_>>, QuineError> {
    let mut lexer = Lexer { text, rest: text };
    if lexer.at_shebang() {
        lexer.take_while(|c| c != '\n');
    }
    let mut tokens = Vec::new();
    loop {
        let token = lexer.token()?;
        tokens.push(token);
        if token.kind == Kind::End {
            return Ok(tokens);
        }
    }
}

#[derive(Clone)]
struct Lexer<'a> {
    text: &'a str,
    /// The end of `text` that is still unread.
    rest: &'a str,
}

impl<'a> Lexer<'a> {
    /// Whether the first line is for the shell: a `#!` that does not open an inner attribute.
    fn at_shebang(&self) -> bool {
        let mut ahead = self.clone();
        if !ahead.eat("#!") {
            return false;
        }
        loop {
            match ahead.token().map(|token| token.kind) {
                Ok(Kind::Comment) => {}
                next => return next != Ok(Kind::Punctuation('[')),
            }
        }
    }

    fn token(&mut self) -> Result<Token<'a>, QuineError> {
        self.take_while(is_whitespace);
        let (text, start) = (self.text, self.text.len() - self.rest.len());
        let here = || Position::of(text, start);
        let bad_string = || QuineError::UnterminatedString(here());
        let bad_comment = || QuineError::UnterminatedComment(here());
        let bad_character = || QuineError::UnterminatedCharacter(here());

        let kind = if self.eat("//") {
            self.take_while(|c| c != '\n');
            Kind::Comment
        } else if self.eat("/*") {
            self.block_comment().ok_or_else(bad_comment)?
        } else if self.eat("\"") {
            self.string().ok_or_else(bad_string)?
        } else if self.eat("'") {
            self.character_or_lifetime().ok_or_else(bad_character)?
        } else if self.rest.starts_with(is_word_part) {
            self.word_or_prefixed_string().ok_or_else(bad_string)?
        } else {
            self.bump().map_or(Kind::End, Kind::Punctuation)
        };
        Ok(Token { kind, start })
    }

    // The next four methods start after the opening delimiter, and give `None` if it is not closed.

    fn block_comment(&mut self) -> Option<Kind<'a>> {
        let mut depth = 1_usize;
        while depth > 0 {
            if self.eat("/*") {
                depth += 1;
            } else if self.eat("*/") {
                depth -= 1;
            } else {
                self.bump()?;
            }
        }
        Some(Kind::Comment)
    }

    fn string(&mut self) -> Option<Kind<'a>> {
        while !self.eat("\"") {
            self.eat("\\");
            self.bump()?;
        }
        Some(self.string_suffix())
    }

    fn raw_string(&mut self, hashes: &str) -> Option<Kind<'a>> {
        loop {
            if self.bump()? == '"' && self.eat(hashes) {
                return Some(self.string_suffix());
            }
        }
    }

    fn character_or_lifetime(&mut self) -> Option<Kind<'a>> {
        if self.eat("\\") {
            self.bump()?;
            // The digits of `\x7f` or `\u{7f}`.
            self.take_while(|c| c.is_ascii_hexdigit() || matches!(c, '{' | '}' | '_'));
            self.eat("'").then_some(())?;
        } else if self.rest.chars().nth(1) == Some('\'') {
            self.bump();
            self.bump();
        } else {
            self.eat("r#");
            let name = self.take_while(is_word_part);
            return (!name.is_empty()).then_some(Kind::Other);
        }
        self.take_while(is_word_part);
        Some(Kind::Other)
    }

    fn word_or_prefixed_string(&mut self) -> Option<Kind<'a>> {
        let word = self.take_while(is_word_part);
        if matches!(word, "b" | "c") && self.eat("\"") {
            return self.string().and(Some(Kind::Other));
        }
        if !matches!(word, "r" | "br" | "cr") {
            return Some(Kind::Word(word));
        }
        let hashes = self.take_while(|c| c == '#');
        if self.eat("\"") {
            let kind = self.raw_string(hashes)?;
            Some(if word == "r" { kind } else { Kind::Other })
        } else if hashes.is_empty() {
            Some(Kind::Word(word))
        } else {
            Some(Kind::Word(self.take_while(is_word_part)))
        }
    }

    /// A word that touches a closing quote belongs to the literal, which is then no `&str`.
    fn string_suffix(&mut self) -> Kind<'a> {
        match self.take_while(is_word_part) {
            "" => Kind::Str,
            _ => Kind::Other,
        }
    }

    fn bump(&mut self) -> Option<char> {
        let mut chars = self.rest.chars();
        let next = chars.next();
        self.rest = chars.as_str();
        next
    }

    fn eat(&mut self, prefix: &str) -> bool {
        let rest = self.rest.strip_prefix(prefix);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let length = self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }
}

/// Unicode's `Pattern_White_Space`, which Rust's grammar uses and `char::is_whitespace` does not.
fn is_whitespace(c: char) -> bool {
    matches!(
        c,
        '\t'..='\r' | ' ' | '\u{85}' | '\u{200e}' | '\u{200f}' | '\u{2028}' | '\u{2029}'
    )
}

/// Beyond ASCII, valid code has only whitespace and identifiers, so no Unicode table is needed.
fn is_word_part(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || !(c.is_ascii() || is_whitespace(c))
}
