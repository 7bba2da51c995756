//! The reasons for steps about sums.

use super::phrases::{and, houses, joined, or};
use crate::sudoku::logic::Step;
use alloc::{format, string::String};

/// More would be a wall of digits.
const MOST_LISTED: usize = 12;

pub(super) fn combination(step: &Step) -> Option<String> {
    let evidence = step.evidence();
    let (cage, cells, sum) = (
        evidence.cage.as_ref()?,
        evidence.groups.first()?,
        evidence.sum?,
    );
    let start = format!("In {cage}, {} must be {sum}", joined(cells, " + "));
    let ways = or(evidence
        .combinations
        .iter()
        .map(|&digits| joined(digits, "+")));
    let fits = match evidence.combinations.len() {
        _ if cells.len() == 1 => String::new(),
        1..=MOST_LISTED => format!(", which fits only as {ways}"),
        _ => String::from(", with no digit twice"),
    };
    let needed = and(evidence.digits);
    Some(match evidence.digits.len() {
        0 => format!("{start}{fits}"),
        1 => format!(
            "{start}{fits}. The cage needs {needed}, so no cell that sees all its places there can have it"
        ),
        _ => format!(
            "{start}{fits}. The cage needs {needed}, so no cell that sees all of one digit's places there can have that digit"
        ),
    })
}

pub(super) fn innies_and_outies(step: &Step) -> Option<String> {
    let evidence = step.evidence();
    let ([inside, outside], sum) = (&evidence.groups[..], evidence.sum?) else {
        return None;
    };
    let equation = match (joined(inside, " + "), joined(outside, " + ")) {
        (inside, outside) if outside.is_empty() => format!("{inside} must be {sum}"),
        (inside, outside) if inside.is_empty() => format!("{outside} must be {}", -i64::from(sum)),
        (inside, _) => format!("{inside} - {} must be {sum}", joined(outside, " - ")),
    };
    Some(format!(
        "By the total of {}, less the cages there, {equation}",
        houses(&evidence.houses)
    ))
}
