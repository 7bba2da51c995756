//! The reasons for wings and aligned exclusion.

use super::phrases::{and, both_or_all, by_cell, digits_of, first_house, joined, or, with_digits};
use crate::sudoku::board::Cell;
use crate::sudoku::logic::Step;
use alloc::{format, string::String};

pub(super) fn small(step: &Step) -> Option<String> {
    let evidence = step.evidence();
    let (&pivot, pincers) = (evidence.groups.first()?.first()?, evidence.groups.get(1)?);
    let digit = evidence.digits.single()?;
    let case = |&pincer: &Cell| {
        format!(
            "it is {}, then {} is {digit}",
            digits_of(step, pincer) - digit.into(),
            with_digits(step, pincer)
        )
    };
    let holders = match digits_of(step, pivot).contains(digit) {
        true => String::from("all three"),
        false => format!("both {}", and(pincers)),
    };
    Some(format!(
        "In this {}, {pivot} is {}. If {}. So no cell that sees {holders} can be {digit}",
        step.technique(),
        or(digits_of(step, pivot)),
        joined(pincers.iter().map(case), "; if "),
    ))
}

pub(super) fn large(step: &Step) -> Option<String> {
    let evidence = step.evidence();
    let (house, cells) = (first_house(step)?, evidence.groups.first()?);
    let &partner = evidence.groups.get(1)?.first()?;
    let &linked = evidence.combinations.first()?;
    let set = format!(
        "In this {}, {} in {house} must hold all but one of {}, and {} sees every {} among them",
        step.technique(),
        and(cells),
        and(evidence.digits),
        with_digits(step, partner),
        joined(linked, " and every ")
    );
    Some(match (digits_of(step, partner) - linked).single() {
        Some(digit) => format!(
            "{set}. If it is {linked}, one of them is {digit}. So no cell that sees every {digit} of the wing can be {digit}"
        ),
        None => format!(
            "{set}, so it takes the digit that they lack. No cell that sees all of one digit's places in the wing can have that digit"
        ),
    })
}

pub(super) fn aligned(step: &Step) -> Option<String> {
    let [cells, excluders] = &step.evidence().groups[..] else {
        return None;
    };
    let listed = |cells: &[Cell]| and(cells.iter().map(|&cell| with_digits(step, cell)));
    let lost =
        by_cell(step.eliminations()).map(|(cell, digits)| format!("{cell} is {}", or(digits)));
    Some(format!(
        "In this {}, {} {} see {}. If {}, every way to fill the {} breaks a rule or leaves {} without a candidate",
        step.technique(),
        listed(cells),
        both_or_all(cells.len()),
        listed(excluders),
        joined(lost, ", or if "),
        if cells.len() == 2 { "pair" } else { "triple" },
        or(excluders)
    ))
}
