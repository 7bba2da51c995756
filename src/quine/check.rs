//! Tells, as a quine compiles, whether its literal still holds its program.
//!
//! A macro sees no text, only tokens and where it was called. So the literal must have the tokens
//! that `stringify!` writes for the program, and must put the call's two ends where they are.

use super::error::Position;
use super::lexer::{Kind, Token, hashes};

/// Whether `head` is the text before the literal, as far as the compiler can tell.
///
/// The compiler gives `tokens`, the call's line and column and the line after the literal, and
/// `names`: pairs of a name as it is written and in Unicode's normal form, which `tokens` has.
pub const fn is_fresh(head: &str, tokens: &str, place: [u32; 3], names: &[[&str; 2]]) -> bool {
    let mut sealed = first_item(head.as_bytes());
    let start = Position::of(head, sealed.offset(head.as_bytes()));
    let is_in_place = start.line == place[0] as usize
        && start.column == place[1] as usize
        && 2 * Position::of(head, head.len()).line == place[2] as usize;
    while !matches!(sealed.text, b"{" | b"") {
        sealed = sealed.next();
    }
    let mut seen = Token::code(tokens.as_bytes());
    loop {
        sealed = sealed.next();
        if matches!(sealed.kind, Kind::End) {
            return is_in_place && matches!(seen.kind, Kind::End);
        }
        if !same(sealed.text, seen.text, names) && !passes_doc(sealed, &mut seen) {
            return false;
        }
        seen = seen.next();
    }
}

/// The first token of a file that is in no attribute or comment.
pub(super) const fn first_item(file: &[u8]) -> Token<'_> {
    let (mut token, mut depth) = (Token::first(file), 0_usize);
    loop {
        match token.text {
            b"[" => depth += 1,
            b"]" if depth > 0 => depth -= 1,
            b"#" | b"!" => {}
            [_, ..] if depth > 0 || token.doc().is_some() => {}
            _ => return token,
        }
        token = token.next();
    }
}

/// A macro gets `/// text` as `#[doc = r" text"]`. Moves `seen` to the `]` if it starts that.
const fn passes_doc(comment: Token, seen: &mut Token) -> bool {
    let (Some((mark, body)), b"#") = (comment.doc(), seen.text) else {
        return false;
    };
    let is_inner = matches!(seen.next().text, b"!");
    let key = if is_inner { seen.next() } else { *seen }.next().next();
    let literal = key.next().next();
    *seen = literal.next();
    let (b"doc", [b'r', raw @ ..], Kind::Quoted) = (key.text, literal.text, literal.kind) else {
        return false;
    };
    let fence = hashes(raw) + 1;
    let value = raw.split_at(raw.len() - fence).0.split_at(fence).1;
    is_inner == (mark == b'!') && equal(value, body) && matches!(seen.text, b"]")
}

const fn same(sealed: &[u8], seen: &[u8], mut names: &[[&str; 2]]) -> bool {
    let mut found = equal(sealed, seen);
    while let (false, [[written, normal], rest @ ..]) = (found, names) {
        found = equal(sealed, written.as_bytes()) && equal(seen, normal.as_bytes());
        names = rest;
    }
    found
}

const fn equal(mut left: &[u8], mut right: &[u8]) -> bool {
    loop {
        (left, right) = match (left, right) {
            ([a, left @ ..], [b, right @ ..]) if *a == *b => (left, right),
            rests => return matches!(rests, ([], [])),
        }
    }
}
