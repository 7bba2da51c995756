//! The reasons for wings and aligned exclusion.

use super::phrases::{and, both_or_all, digits_of, joined, or, with_digits};
use crate::sudoku::board::Cell;
use crate::sudoku::logic::Step;
use alloc::{format, string::String};

pub(super) fn small(step: &Step) -> Option<String> {
    let evidence = step.evidence();
    let (&pivot, pincers) = (evidence.groups.first()?.first()?, evidence.groups.get(1)?);
    let digit = evidence.digits.single()?;
    let case = |&pincer: &Cell| {
        format!(
            "if it is {}, {} is {digit}",
            digits_of(step, pincer) - digit.into(),
            with_digits(step, pincer)
        )
    };
    let holders = if digits_of(step, pivot).contains(digit) {
        "all three"
    } else {
        "both"
    };
    Some(format!(
        "In this {}, {pivot} is {}; {}. So a cell that sees {holders} is not {digit}",
        step.technique(),
        or(digits_of(step, pivot)),
        joined(pincers.iter().map(case), ", and "),
    ))
}

pub(super) fn large(step: &Step) -> Option<String> {
    let evidence = step.evidence();
    let (house, cells) = (evidence.houses.first()?, evidence.groups.first()?);
    let (&partner, &linked) = (
        evidence.groups.get(1)?.first()?,
        evidence.combinations.first()?,
    );
    let set = format!(
        "In {house}, {} hold only {}, so they lack just one of those. {} sees every {} among them",
        and(cells),
        and(evidence.digits),
        with_digits(step, partner),
        and(linked)
    );
    let name = step.technique();
    Some(match (digits_of(step, partner) - linked).single() {
        Some(digit) => format!(
            "{set}, so either it is {digit} or one of them is. No cell that sees every {digit} of this {name} is {digit}"
        ),
        None => format!(
            "{set}, so it takes the digit that they lack. This {name} holds each digit once, and no cell that sees all of a digit's places can have it"
        ),
    })
}

pub(super) fn aligned(step: &Step) -> Option<String> {
    let [cells, excluders] = &step.evidence().groups[..] else {
        return None;
    };
    let listed = |cells: &[Cell]| and(cells.iter().map(|&cell| with_digits(step, cell)));
    Some(format!(
        "{} {} see {}. By {}, every way to fill them with {} repeats a digit or leaves such a cell empty",
        listed(cells),
        both_or_all(cells.len()),
        listed(excluders),
        step.technique(),
        or(step.eliminations())
    ))
}
