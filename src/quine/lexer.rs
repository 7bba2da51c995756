//! Just enough of Rust's lexical grammar to find where tokens end, for `seal` and for `quine!`.
//!
//! Tokens end where the compiler ends them, but for a number, which is cut at each dot or sign.
//! The compiler interprets this code, where a call is slow, so loops over bytes use patterns.

use super::error::{Position, QuineError, QuineError::*};

#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// A name, keyword, lifetime or run of digits.
    Word,
    /// A string or character literal.
    Quoted,
    Comment,
    Punctuation,
    /// The rest of the file from a comment or literal that is left open, with the error for it.
    Open(fn(Position) -> QuineError),
    End,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a [u8],
    /// All that follows the token.
    pub rest: &'a [u8],
}

impl<'a> Token<'a> {
    /// The first token of a file, past any byte order mark, shebang and plain comments.
    pub const fn first(file: &'a [u8]) -> Token<'a> {
        let ([0xef, 0xbb, 0xbf, code @ ..] | code) = file;
        match code {
            [b'#', b'!', rest @ ..] if !matches!(Token::code(rest).text, b"[") => {
                Token::code(line(rest))
            }
            _ => Token::code(code),
        }
    }

    /// The next token that is no plain comment.
    pub const fn next(self) -> Token<'a> {
        match (self.text, self.rest) {
            // `stringify!` writes `1. .abs()` as `1..abs()`, so the two must be cut alike.
            ([.., b'0'..=b'9' | b'_'], [b'.', b'.', ..]) => {
                Token::cut(Kind::Punctuation, self.rest, self.rest.split_at(1).1)
            }
            _ => Token::code(self.rest),
        }
    }

    /// The first token of `text` that is no plain comment.
    pub const fn code(text: &'a [u8]) -> Token<'a> {
        let mut token = Token::any(text);
        while matches!(token.kind, Kind::Comment) && token.doc().is_none() {
            token = Token::any(token.rest);
        }
        token
    }

    /// The first token of `text`, which may be a comment.
    pub const fn any(text: &'a [u8]) -> Token<'a> {
        let text = blank(text);
        let (kind, rest) = match text {
            [] => (Kind::End, text),
            [b'/', b'/', rest @ ..] => (Kind::Comment, line(rest)),
            [b'/', b'*', rest @ ..] => block_comment(rest),
            [b'"', rest @ ..] | [b'b' | b'c', b'"', rest @ ..] => quoted(rest, b'"'),
            [b'\'', rest @ ..] | [b'b', b'\'', rest @ ..] => character_or_lifetime(rest),
            [b'r', rest @ ..] | [b'b' | b'c', b'r', rest @ ..] if opens_raw(rest) => raw(rest),
            [b'r', b'#', rest @ ..] | rest if word(rest).len() < rest.len() => {
                (Kind::Word, word(rest))
            }
            _ => (Kind::Punctuation, operator(text)),
        };
        Token::cut(kind, text, rest)
    }

    const fn cut(kind: Kind, from: &'a [u8], rest: &'a [u8]) -> Token<'a> {
        let (text, rest) = from.split_at(from.len() - rest.len());
        Token { kind, text, rest }
    }

    /// The mark and the text of a doc comment. The mark of an inner one is `!`.
    pub const fn doc(self) -> Option<(u8, &'a [u8])> {
        match self.text {
            [b'/', b'/', b'/', b'/', ..] | [b'/', b'*', b'*', b'*', ..] => None,
            [b'/', b'/', mark @ (b'/' | b'!'), body @ ..]
            | [b'/', b'*', mark @ (b'*' | b'!'), body @ .., b'*', b'/'] => Some((*mark, body)),
            _ => None,
        }
    }

    /// Where the token starts in the file that it came from.
    pub const fn offset(self, file: &[u8]) -> usize {
        file.len() - self.rest.len() - self.text.len()
    }
}

// Each of these passes over what it is named for, and returns the rest.

/// Unicode's `Pattern_White_Space`.
const fn blank(mut text: &[u8]) -> &[u8] {
    while let [b'\t'..=b'\r' | b' ', rest @ ..]
    | [0xc2, 0x85, rest @ ..]
    | [0xe2, 0x80, 0x8e | 0x8f | 0xa8 | 0xa9, rest @ ..] = text
    {
        text = rest;
    }
    text
}

/// Beyond ASCII, valid code has only white space and names, so no Unicode table is needed.
const fn word(mut text: &[u8]) -> &[u8] {
    loop {
        text = match text {
            [b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_', rest @ ..] => rest,
            [0x80..=0xff, rest @ ..] if blank(text).len() == text.len() => rest,
            _ => return text,
        }
    }
}

const fn line(mut text: &[u8]) -> &[u8] {
    while let [..=0x09 | 0x0b.., rest @ ..] = text {
        text = rest;
    }
    text
}

const fn operator(text: &[u8]) -> &[u8] {
    let length = match text {
        [b'<', b'<', b'=', ..] | [b'>', b'>', b'=', ..] | [b'.', b'.', b'.' | b'=', ..] => 3,
        [one @ (b'&' | b'|' | b'<' | b'>' | b':' | b'.'), two, ..] if *one == *two => 2,
        [b'-' | b'=', b'>', ..] | [b'<', b'-', ..] => 2,
        [b'+' | b'-' | b'*' | b'/' | b'%' | b'^' | b'&', b'=', ..] => 2,
        [b'|' | b'<' | b'>' | b'=' | b'!' | b'.', b'=', ..] => 2,
        _ => 1,
    };
    text.split_at(length).1
}

const fn block_comment(mut text: &[u8]) -> (Kind, &[u8]) {
    let mut depth = 1_usize;
    while depth > 0 {
        (depth, text) = match text {
            [b'/', b'*', rest @ ..] => (depth + 1, rest),
            [b'*', b'/', rest @ ..] => (depth - 1, rest),
            [_, rest @ ..] => (depth, rest),
            [] => return (Kind::Open(UnterminatedComment), text),
        }
    }
    (Kind::Comment, text)
}

/// A word that touches the closing quote is the literal's suffix.
const fn quoted(mut text: &[u8], quote: u8) -> (Kind, &[u8]) {
    loop {
        text = match text {
            [byte, rest @ ..] if *byte == quote => return (Kind::Quoted, word(rest)),
            [] | [b'\n', ..] if quote == b'\'' => return (Kind::Open(UnterminatedCharacter), &[]),
            [b'\\', _, rest @ ..] | [_, rest @ ..] => rest,
            [] => return (Kind::Open(UnterminatedString), text),
        }
    }
}

const fn character_or_lifetime(text: &[u8]) -> (Kind, &[u8]) {
    let ([b'r', b'#', name @ ..] | name) = text;
    match word(name) {
        rest if rest.len() == name.len() || matches!(rest, [b'\'', ..]) => quoted(text, b'\''),
        rest => (Kind::Word, rest),
    }
}

/// How many `#` start `text`.
pub(super) const fn hashes(text: &[u8]) -> usize {
    let mut count = 0;
    while count < text.len() && text[count] == b'#' {
        count += 1;
    }
    count
}

const fn opens_raw(text: &[u8]) -> bool {
    matches!(text.split_at(hashes(text)).1, [b'"', ..])
}

const fn raw(text: &[u8]) -> (Kind, &[u8]) {
    let count = hashes(text);
    let mut text = text.split_at(count + 1).1;
    while let [byte, rest @ ..] = text {
        if *byte == b'"' && hashes(rest) >= count {
            return (Kind::Quoted, word(rest.split_at(count).1));
        }
        text = rest;
    }
    (Kind::Open(UnterminatedString), text)
}
