//! Turns a program into a quine by writing the literal of its `quine!` call.
//!
//! The result depends only on the head, the text before that literal, and keeps it byte for byte.
//! That is why sealing twice changes nothing.

use super::error::{Position, QuineError};
use super::lexer::{Kind, Token, tokenize};
use alloc::{format, string::String, vec::Vec};

/// What `quine!` puts after the literal.
const ENDING: &str = " };\n";

/// The most `#` that the compiler allows on each side of a raw literal.
const MAX_HASHES: usize = 255;

/// Rewrites the literal of the program's [`quine!`](crate::quine!) call, so that the call
/// evaluates to the returned text.
///
/// The program ends with its one call, `quine! { "" };`, where any string literal may stand. Text
/// before the literal is kept as it is, and whitespace after it is set to what the macro expects.
/// Sealing a sealed program changes nothing. Seal again after each edit, and after rustfmt.
///
/// ```
/// use puzzlery::quine::seal;
///
/// let sealed = seal(r#"const S: &str = quine! { "" };"#)?;
/// assert_eq!(sealed, "const S: &str = quine! { r#\"const S: &str = quine! { \"# };\n");
/// assert_eq!(seal(&sealed)?, sealed);
/// # Ok::<(), puzzlery::quine::QuineError>(())
/// ```
///
/// # Errors
///
/// A [`QuineError`] says what is wrong and where: the call is missing, repeated, of another shape
/// or not last; a comment or literal is left open; or no raw literal can hold the text. The call is
/// found by the name `quine`, and the rest of the program is not checked to compile.
pub fn seal(program: &str) -> Result<String, QuineError> {
    // A byte order mark is part of the file, but has no column and is no token.
    let code = program.strip_prefix('\u{feff}').unwrap_or(program);
    let mark = &program[..program.len() - code.len()];

    let head = &code[..find_literal(code)?];
    let hashes = "#".repeat(hashes_to_quote(head)?);
    Ok(format!(
        "{mark}{head}r{hashes}\"{mark}{head}\"{hashes}{ENDING}"
    ))
}

/// The offset of the literal in the one call of `quine!`, which must end the file.
fn find_literal(code: &str) -> Result<usize, QuineError> {
    let tokens = tokenize(code)?;
    let at = |token: Token| Position::of(code, token.start);

    let mut uncommented: Vec<Token> = tokens.clone();
    uncommented.retain(|token| token.kind != Kind::Comment);
    let mut calls = uncommented.windows(4).filter_map(as_call);
    let call = calls.next().ok_or(QuineError::NoCall)?;
    if let Some(second) = calls.next() {
        return Err(QuineError::SecondCall(at(second.name)));
    }
    if call.bracket.kind != Kind::Punctuation('{') {
        return Err(QuineError::ExpectedBrace(at(call.bracket)));
    }
    if call.argument.kind != Kind::Str {
        return Err(QuineError::ExpectedLiteral(at(call.argument)));
    }

    let literal = call.argument.start;
    let tail = tokens.into_iter().filter(|token| token.start > literal);
    let ending = [Kind::Punctuation('}'), Kind::Punctuation(';'), Kind::End];
    match tail.zip(ending).find(|(token, kind)| token.kind != *kind) {
        Some((stray, _)) => Err(QuineError::ExpectedEnding(at(stray))),
        None => Ok(literal),
    }
}

struct Call<'a> {
    name: Token<'a>,
    bracket: Token<'a>,
    argument: Token<'a>,
}

fn as_call<'a>(tokens: &[Token<'a>]) -> Option<Call<'a>> {
    let &[name, bang, bracket, argument] = tokens else {
        return None;
    };
    // The bracket tells a call from `quine != other`.
    let is_call = name.kind == Kind::Word("quine")
        && bang.kind == Kind::Punctuation('!')
        && matches!(bracket.kind, Kind::Punctuation('{' | '(' | '['));
    is_call.then_some(Call {
        name,
        bracket,
        argument,
    })
}

/// How many `#` a raw literal needs to hold `text`: one more than follow any quote in it.
fn hashes_to_quote(text: &str) -> Result<usize, QuineError> {
    if let Some(offset) = text.find('\r') {
        return Err(QuineError::CarriageReturn(Position::of(text, offset)));
    }
    let mut longest_run = 0;
    for (quote, _) in text.match_indices('"') {
        let run = text[quote + 1..].bytes().take_while(|&b| b == b'#').count();
        if run >= MAX_HASHES {
            return Err(QuineError::TooManyHashes(Position::of(text, quote)));
        }
        longest_run = longest_run.max(run);
    }
    Ok(longest_run + 1)
}
