//! The reasons for steps about sums.

use super::phrases::{and, equation, houses, joined, or, with_premises};
use crate::sudoku::logic::{Step, Technique};
use alloc::{format, string::String};

/// More would be a wall of digits.
const MOST_LISTED: usize = 12;

pub(super) fn last(step: &Step) -> Option<String> {
    let (cage, placed) = (step.evidence().cage.as_ref()?, step.placement()?);
    Some(match cage.sum().checked_sub(placed.digit.get().into())? {
        0 => format!("The only cell of {cage} takes its whole sum"),
        others => format!(
            "The rest of {cage} comes to {others}, which leaves {} for {}",
            placed.digit, placed.cell
        ),
    })
}

pub(super) fn combination(step: &Step) -> Option<String> {
    let evidence = step.evidence();
    let cage = evidence.cage.as_ref()?;
    let cells = evidence.groups.first()?;
    let sum = evidence.sum?;
    let start = format!("In {cage}, {} must be {sum}", joined(cells, " + "));
    let ways = or(evidence
        .combinations
        .iter()
        .map(|&digits| joined(digits, "+")));
    let known = match (evidence.combinations.len(), evidence.premises.len()) {
        _ if cells.len() == 1 => start,
        (1..=MOST_LISTED, 0) => format!("{start}, which fits only as {ways}"),
        (1..=MOST_LISTED, _) => format!("{}. That fits only as {ways}", with_premises(step, start)),
        _ => with_premises(step, start + ", with no digit twice"),
    };
    let needed = and(evidence.digits);
    Some(match evidence.digits.len() {
        0 => known,
        1 => format!(
            "{known}. The cage needs {needed}, so no cell that sees all its places there can have it"
        ),
        _ => format!(
            "{known}. The cage needs {needed}, so no cell that sees all of one digit's places there can have that digit"
        ),
    })
}

pub(super) fn innies_and_outies(step: &Step) -> Option<String> {
    let evidence = step.evidence();
    let ([inside, outside], sum) = (&evidence.groups[..], evidence.sum?) else {
        return None;
    };
    let area = houses(step, &evidence.houses);
    let known = with_premises(step, equation(inside, outside, sum));
    let sums = || evidence.cages.iter().map(|cage| i64::from(cage.sum()));
    let corners = and(evidence
        .cages
        .iter()
        .filter_map(|cage| cage.cells().first()));
    let (caged, cages) = (sums().sum::<i64>(), joined(sums(), " + "));
    let total = format!("The total of {area} is {}", caged + i64::from(sum));
    Some(match evidence.cages.len() {
        0 if step.technique() == Technique::HouseSum => format!("{total}. So {known}"),
        // A stored step may not list them.
        0 => format!("By the total of {area}, less the cages there, {known}"),
        1 => format!("{total}, and that of the cage at {corners} is {caged}. So {known}"),
        _ => {
            format!("{total}, and that of the cages at {corners} is {cages} = {caged}. So {known}")
        }
    })
}
