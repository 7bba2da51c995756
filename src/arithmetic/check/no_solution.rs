//! The answer that a problem cannot be solved. It must say that and no more, so that an expression with
//! "or no solution" after it is no claim, and nor is "maybe no solution".

use super::CheckError;
use crate::arithmetic::{Problem, Rules};
use crate::interrupt::Stop;
use alloc::{string::String, vec::Vec};

/// No claim has more bytes.
const LONGEST: usize = 128;
const CLAIMS: [&str; 8] = [
    "no solution",
    "no solutions",
    "impossible",
    "not possible",
    "unsolvable",
    "无解",
    "無解",
    "没有解",
];
/// Words that add nothing to a claim. The last are LaTeX's.
#[rustfmt::skip]
const FILLERS: [&str; 25] = [
    "so", "thus", "therefore", "hence", "there", "it", "this", "that", "the", "puzzle", "problem", "is",
    "are", "has", "exist", "exists", "valid", "for", "with", "these", "numbers",
    "boxed", "text", "textbf", "mathrm",
];
const CHINESE_FILLERS: [&str; 7] = ["所以", "因此", "故", "此题", "本题", "该题", "这道题"];

pub(super) fn is_claim(text: &str) -> bool {
    if text.len() > LONGEST || text.contains(['?', '？']) || text.contains(char::is_numeric) {
        return false;
    }
    let text = (CHINESE_FILLERS.iter()).fold(text.to_ascii_lowercase(), |text, word| {
        text.replace(word, "")
    });
    let words = text.split(|symbol: char| !symbol.is_alphanumeric());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty() && !FILLERS.contains(word)));
    let said: String = words.join(" ");
    CLAIMS.contains(&&said[..])
}

/// The verdict on some text that is such a claim, about a hand that is small enough to solve.
pub(super) fn verdict(
    rules: Rules,
    numbers: &[i64],
    target: i64,
    text: &str,
    stop: &Stop<'_>,
) -> Option<CheckError> {
    let problem = is_claim(text).then(|| Problem::new(numbers, target).ok())??;
    Some(match problem.with_rules(rules).decide(stop) {
        Ok(is_solvable) => CheckError::NoSolutionClaimed {
            rightly: !is_solvable,
        },
        Err(interrupted) => interrupted.into(),
    })
}
