//! Turns a program into a quine by writing the literal of its `quine!` call.
//!
//! The result depends only on the head, the text before that literal, and keeps it byte for byte.
//! That is why sealing twice changes nothing.

use super::check::first_item;
use super::error::{Position, QuineError};
use super::lexer::{Kind, Token, hashes};
use alloc::{collections::BTreeSet, format, string::String};
use core::iter::successors;

/// The most `#` that the compiler allows on each side of a raw literal.
const MAX_HASHES: usize = 255;

/// Rewrites the literal of the file's [`quine!`](crate::quine!) call and what follows it, so that
/// the call compiles and its constant is the returned text. Sealing that again changes nothing.
///
/// # Errors
///
/// A [`QuineError`] says what is wrong and where: the call is missing, repeated, of another shape
/// or not alone; a comment or literal is left open; or no raw literal can hold the text. The call is
/// found by the name `quine`, and the program is not checked to compile.
pub fn seal(program: &str) -> Result<String, QuineError> {
    let head = &program[..find_literal(program)?];
    let fence = "#".repeat(hashes_to_quote(head)?);
    // Normalising can change a name with a character from U+0300 on, so the check needs both forms.
    let names: BTreeSet<_> = tokens(head)
        .filter(|token| matches!(token.kind, Kind::Word))
        .map(|token| String::from_utf8_lossy(token.text))
        .filter(|name| name.contains(|c| c >= '\u{300}'))
        .collect();
    let names: String = names.iter().map(|n| format!(", \"{n}\" {n}")).collect();
    Ok(format!(
        "{head}r{fence}\"{head}\"{fence};\n    line!(){names}\n}}\n"
    ))
}

fn tokens(file: &str) -> impl Iterator<Item = Token<'_>> {
    successors(Some(Token::first(file.as_bytes())), |t| Some(t.next()))
        .take_while(|token| !matches!(token.kind, Kind::End))
}

/// The offset of the literal in the one call of `quine!`, which must be the file's only item.
fn find_literal(file: &str) -> Result<usize, QuineError> {
    use QuineError::*;
    let at = |token: Token| Position::of(file, token.offset(file.as_bytes()));
    if let Some((Kind::Open(error), last)) = tokens(file).last().map(|t| (t.kind, t)) {
        return Err(error(at(last)));
    }
    let mut calls = tokens(file).filter(is_call);
    let call = calls.next().ok_or(NoCall)?;
    if let Some(second) = calls.next() {
        return Err(SecondCall(at(second)));
    }
    let brace = expect(call, "! {", Token::next).map_err(|t| ExpectedBrace(at(t)))?;
    let mut token = expect(brace, "{", Token::next).map_err(|t| ExpectedProgram(at(t)))?;

    let first = first_item(file.as_bytes());
    let mut path = tokens(file).skip_while(|token| token.rest.len() > first.rest.len());
    let is_in_path = |t: &Token| t.text == b"::" || t.next().text == b"::";
    if !path.find(|t| !is_in_path(t)).is_some_and(|t| is_call(&t)) {
        return Err(CodeBeforeCall(at(first)));
    }

    let mut depth = 1;
    while depth > 0 && !token.text.is_empty() {
        token = token.next();
        depth += isize::from(token.text == b"{") - isize::from(token.text == b"}");
    }
    let literal = expect(token, "const <name> : & str = <text>", Token::next);
    let literal = literal.map_err(|t| ExpectedLiteral(at(t)))?;
    pass_ending(literal).map_err(|t| ExpectedEnding(at(t)))?;
    Ok(literal.offset(file.as_bytes()))
}

fn is_call(name: &Token) -> bool {
    matches!(name.text, b"quine" | b"r#quine")
        && name.next().text == b"!"
        && matches!(name.next().next().text, b"{" | b"(" | b"[")
}

/// Only what `seal` writes may follow the literal, since anything else would be lost.
fn pass_ending<'a>(literal: Token<'a>) -> Result<Token<'a>, Token<'a>> {
    let step = |token: Token<'a>| Token::any(token.rest);
    let mut token = expect(literal, ";", step)?;
    token = expect(token, "line ! ( )", step).unwrap_or(token);
    while let Ok(name) = expect(token, ", <text> <name>", step) {
        token = name;
    }
    expect(token, "} <end>", step)
}

/// The last of the tokens after `token` if they fit `pattern`, or else the first that does not.
fn expect<'a>(
    token: Token<'a>,
    pattern: &str,
    step: fn(Token<'a>) -> Token<'a>,
) -> Result<Token<'a>, Token<'a>> {
    pattern.split(' ').try_fold(token, |token, wanted| {
        let token = step(token);
        match (wanted, token.kind, token.text) {
            ("<name>", Kind::Word, _) | ("<end>", Kind::End, _) => Ok(token),
            ("<text>", Kind::Quoted, [b'"' | b'r', .., b'"' | b'#']) => Ok(token),
            _ if token.text == wanted.as_bytes() => Ok(token),
            _ => Err(token),
        }
    })
}

/// How many `#` a raw literal needs to hold `text`: one more than follow any quote in it.
fn hashes_to_quote(text: &str) -> Result<usize, QuineError> {
    if let Some(offset) = text.find('\r') {
        return Err(QuineError::CarriageReturn(Position::of(text, offset)));
    }
    let mut quotes = text.match_indices('"');
    quotes.try_fold(1, |most, (quote, _)| {
        match hashes(&text.as_bytes()[quote + 1..]) {
            MAX_HASHES.. => Err(QuineError::TooManyHashes(Position::of(text, quote))),
            run => Ok(most.max(run + 1)),
        }
    })
}
