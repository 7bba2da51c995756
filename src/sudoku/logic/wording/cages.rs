//! The reasons for steps about sums.

use super::phrases::{and, joined, or};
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
    Some(match evidence.digits {
        digits if digits.is_empty() => format!("{start}{fits}"),
        digits => format!(
            "{start}{fits}, so the cage holds {}, and a cell that sees all its places for such a digit cannot",
            and(digits)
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
        and(&evidence.houses)
    ))
}
