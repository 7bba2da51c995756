//! Where each step of some working starts and ends.

use super::answer::{EQUALS, trim};
use crate::arithmetic::expr::{Notation, Token, is_thousands};
use alloc::vec::Vec;
use core::ops::Range;

const SEPARATORS: [char; 7] = [',', ';', '，', '；', '。', '\n', '\r'];

/// The text of each step, with any numbering. A comma within brackets, or after a backslash, parts none.
/// With `has_thousands`, nor does one as in `23,850`, unless a whole step stands on each side of it.
pub(super) fn steps(text: &str, has_thousands: bool) -> Vec<Range<usize>> {
    let (mut steps, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, symbol) in text.char_indices().chain([(text.len(), '\n')]) {
        let is_in_number = || {
            is_thousands(&text[start..at], &text[at..])
                && !parts_steps(&text[start..at], &text[at + 1..])
        };
        match symbol {
            '(' | '（' => depth += 1,
            ')' | '）' => depth = depth.saturating_sub(1),
            ',' | ';' | '，' | '；' if depth > 0 || text[..at].ends_with('\\') => {}
            ',' if has_thousands && is_in_number() => {}
            _ if SEPARATORS.contains(&symbol) => {
                let step = trim(text, start..at);
                steps.extend((numbering(&text[step.clone()]) < step.len()).then_some(step));
                (start, depth) = (at + symbol.len_utf8(), 0);
            }
            _ => {}
        }
    }
    steps
}

/// Whether a step has had its result, and what comes next has an operator of its own.
fn parts_steps(before: &str, after: &str) -> bool {
    let next = after.split(SEPARATORS).next().unwrap_or(after);
    let next = next.split("(left").next().unwrap_or(next);
    let is_operator =
        |(token, _)| matches!(token, Token::Operator(_) | Token::Root) || Token::is_postfix(token);
    EQUALS.iter().any(|sign| before.contains(sign))
        && Notation::Written.tokens(next).any(is_operator)
}

/// The length of a leading bullet, `1.`, `1)`, `Step 1:` or `第一步：`. After a bare number, `:` would be a division.
pub(super) fn numbering(step: &str) -> usize {
    let after_count = |text: &'_ str| -> Option<usize> {
        let rest = text
            .trim_start_matches(|it: char| it.is_numeric() || "一二三四五六七八九十".contains(it));
        (rest.len() < text.len()).then_some(step.len() - rest.len())
    };
    let ended = |at: usize, ends: &[&str]| {
        ends.iter()
            .find(|end| step[at..].starts_with(*end))
            .map(|end| at + end.len())
    };
    let named = ["Step", "step", "步骤", "第"]
        .iter()
        .find_map(|name| step.strip_prefix(name));
    let length = match named {
        Some(rest) => after_count(rest.trim_start())
            .and_then(|at| ended(at, &["步：", "步:", "步", ":", "：", ".", ")"])),
        None => {
            ended(0, &["- ", "* ", "• "]).or_else(|| ended(after_count(step)?, &[". ", ") ", "、"]))
        }
    };
    length.unwrap_or(0)
}

/// The text of each value in a list such as `: 8, 2.5 1/3)`.
pub(super) fn items(text: &str, list: Range<usize>, has_thousands: bool) -> Vec<Range<usize>> {
    let (mut items, mut start) = (Vec::new(), list.start);
    for (at, symbol) in text[list.clone()].char_indices().chain([(list.len(), ' ')]) {
        let at = list.start + at;
        let is_gap = symbol.is_whitespace() || ",，:：()。".contains(symbol);
        if is_gap
            && !(has_thousands && at < list.end && is_thousands(&text[start..at], &text[at..]))
        {
            let length = text[start..at].trim_end_matches('.').len();
            items.extend((length > 0).then_some(start..start + length));
            start = at + symbol.len_utf8();
        }
    }
    items
}
