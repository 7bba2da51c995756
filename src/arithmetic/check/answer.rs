//! Finding the expressions in an answer: inside its wrapping, and between its equals signs.
//!
//! The text is only ever narrowed to a range, so an error's offset is one in the whole answer.

use crate::arithmetic::expr::{Notation, STYLES};
use crate::arithmetic::{Expr, ParseError, Rules};
use crate::response::{bold_marks, narrow, offset};
use alloc::{string::ToString, vec::Vec};
use core::ops::Range;

/// The limit on length bounds the work: the values on the way can have as many digits as the text.
const BASE_BYTES: usize = 4096;
const BYTES_PER_NUMBER: usize = 128;

pub(super) const EQUALS: [&str; 4] = ["=", "＝", "等于", "等於"];
const WRAPPERS: [(&str, &str); 5] = [
    ("$", "$"),
    (r"\(", r"\)"),
    (r"\[", r"\]"),
    ("`", "`"),
    ("**", "**"),
];

/// The sides of the equals signs in an answer. There is at least one.
pub(super) fn sides(
    text: &str,
    range: Range<usize>,
    rules: Rules,
    target: i64,
) -> Vec<Range<usize>> {
    let without_ending = |range| without_ending(text, range, rules, target);
    let whole = without_ending(unwrap(text, without_ending(trim(text, range))));
    let (mut sides, mut start) = (Vec::new(), whole.start);
    for (at, _) in text[whole.clone()].match_indices(['=', '＝', '等']) {
        let at = whole.start + at;
        let sign = EQUALS
            .iter()
            .find(|sign| text[at..whole.end].starts_with(*sign));
        // `4 != 24` denies what `4!=24` says.
        if let Some(sign) = sign.filter(|_| !text[..at].ends_with(" !")) {
            // A formula may start with the sign, as in a spreadsheet.
            sides.extend((at > whole.start).then(|| unwrap(text, start..at)));
            start = at + sign.len();
        }
    }
    // It may also end with it, as on a calculator.
    let is_worked = |side: &Range<usize>| text[side.clone()].parse::<i64>().is_err();
    let last = Some(unwrap(text, start..whole.end));
    sides.extend(last.filter(|last| !last.is_empty() || !sides.iter().any(is_worked)));
    sides
}

/// Reads one expression, which may be followed by more of the text. See [`Notation::parse`] for `places`.
pub(super) fn parse(
    text: &str,
    range: Range<usize>,
    rules: Rules,
    places: Option<&mut Vec<u32>>,
) -> Result<Expr, ParseError> {
    let parsed = Notation::of(rules).parse(&text[..range.end], range.start, places);
    parsed.map_err(|error| {
        let rest = text[range.end..].trim_start();
        let (offset, is_sign) = (
            text.len() - rest.len(),
            EQUALS.iter().any(|sign| rest.starts_with(sign)),
        );
        match (error, rest.chars().next()) {
            (ParseError::UnexpectedEnd { .. }, Some(found)) if is_sign => {
                ParseError::UnexpectedCharacter { found, offset }
            }
            (error, _) => error,
        }
    })
}

pub(super) fn check_length(bytes: usize, numbers_dealt: usize) -> Result<(), ParseError> {
    let limit = numbers_dealt
        .saturating_mul(BYTES_PER_NUMBER)
        .saturating_add(BASE_BYTES);
    if bytes > limit {
        Err(ParseError::TooLong { limit })
    } else {
        Ok(())
    }
}

/// Leaves out a full stop, or the flourish in `= 24点！`. Elsewhere a `！` is a factorial, and so it is in `6 = 3!`,
/// if the rules have those.
fn without_ending(text: &str, range: Range<usize>, rules: Rules, target: i64) -> Range<usize> {
    let whole = &text[range.clone()];
    let body = whole.strip_suffix(['.', '。']).unwrap_or(whole);
    let plain = body.trim_end_matches(['!', '！', '点', '點']).trim_end();
    let before_value = plain.trim_end_matches(char::is_numeric).trim_end();
    let is_target = || {
        plain[before_value.len()..]
            .trim()
            .chars()
            .map(narrow)
            .eq(target.to_string().chars())
    };
    let is_claim = EQUALS.iter().any(|sign| before_value.ends_with(sign))
        && (!rules.factorials || is_target());
    range.start..range.start + if is_claim { plain.len() } else { body.len() }
}

pub(super) fn trim(text: &str, range: Range<usize>) -> Range<usize> {
    let is_padding = |symbol: char| symbol.is_whitespace() || symbol == '\u{feff}';
    let rest = text[range.clone()].trim_start_matches(is_padding);
    let start = range.end - rest.len();
    start..start + rest.trim_end_matches(is_padding).len()
}

fn unwrap(text: &str, range: Range<usize>) -> Range<usize> {
    let inner = unwrapped(&text[range]);
    offset(text, inner)..offset(text, inner) + inner.len()
}

/// Some text without white space round it, or any wrapper that encloses all of it.
pub(super) fn unwrapped(mut text: &str) -> &str {
    loop {
        text = &text[trim(text, 0..text.len())];
        let style = text
            .strip_prefix('\\')
            .and_then(|rest| rest.split_once('{'));
        let style = style.filter(|(name, _)| STYLES.contains(name));
        let style = style.map(|(_, rest)| (&text[..offset(text, rest)], "}"));
        let inner = WRAPPERS.into_iter().chain(style).find_map(|(open, close)| {
            let inner = text.strip_prefix(open)?.strip_suffix(close)?;
            stays_open(inner, open, close).then_some(inner)
        });
        match inner {
            Some(inner) => text = inner,
            None => return text,
        }
    }
}

/// Whether a wrapper encloses all of `inner`. In `$4 * 6$ = $24$` the first `$` closes too early.
fn stays_open(inner: &str, open: &str, close: &str) -> bool {
    if close != "}" {
        let inner = inner.trim_start_matches(open).trim_end_matches(close);
        return if close == "**" {
            bold_marks(inner) == 0
        } else {
            !inner.contains(close)
        };
    }
    let depth = inner.bytes().try_fold(0_usize, |depth, byte| match byte {
        b'{' => Some(depth + 1),
        b'}' => depth.checked_sub(1),
        _ => Some(depth),
    });
    depth.is_some()
}
