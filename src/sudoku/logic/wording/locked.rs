//! The reasons for intersections, sets and fish.

use super::phrases::{and, both_or_all, first_house, house, houses, or};
use crate::sudoku::logic::Step;
use alloc::{format, string::String};

pub(super) fn intersection(step: &Step) -> Option<String> {
    let evidence = step.evidence();
    let source = first_house(step)?;
    let crossing = house(step, *evidence.cover.first()?);
    let digit = evidence.digits.single()?;
    let places = and(evidence.candidates.iter().map(|place| place.cell));
    let all = both_or_all(evidence.candidates.len());
    let locked = format!(
        "In {source}, {digit} fits only in {places}, {all} in {crossing}, so {digit} can go nowhere else in {crossing}"
    );
    Some(match step.placement() {
        Some(placed) => format!(
            "{locked}. In {}, that leaves only {}",
            house(step, *evidence.houses.get(1)?),
            placed.cell
        ),
        None => locked,
    })
}

pub(super) fn naked_set(step: &Step) -> Option<String> {
    let evidence = step.evidence();
    let house = first_house(step).map(|_| houses(step, &evidence.houses))?;
    let cells = and(evidence.groups.first()?);
    let digits = and(evidence.digits);
    Some(format!(
        "In {house}, {cells} hold only {digits} between them, a {}, so those digits can go nowhere else in {house}",
        step.technique()
    ))
}

pub(super) fn hidden_set(step: &Step) -> Option<String> {
    let evidence = step.evidence();
    let house = first_house(step)?;
    let cells = evidence.groups.first()?;
    let digits = and(evidence.digits);
    let name = match cells.len() {
        2 => "pair",
        3 => "triple",
        _ => "quad",
    };
    let locked = format!(
        "In {house}, the digits {digits} fit only in {}, a hidden {name}, so those cells can hold nothing else",
        and(cells)
    );
    Some(match step.placement() {
        Some(placed) => format!(
            "{locked}. That leaves only {} for {}",
            placed.cell, placed.digit
        ),
        None => locked,
    })
}

pub(super) fn fish(step: &Step) -> Option<String> {
    let evidence = step.evidence();
    let base = houses(step, &evidence.houses);
    let cover = houses(step, &evidence.cover);
    let digit = evidence.digits.single()?;
    Some(format!(
        "In this {}, {base} have their {digit}s only in {cover}, so {digit} can go nowhere else in {cover}",
        step.technique()
    ))
}

pub(super) fn finned_fish(step: &Step) -> Option<String> {
    let evidence = step.evidence();
    let base = houses(step, &evidence.houses);
    let cover = houses(step, &evidence.cover);
    let (digit, fins) = (evidence.digits.single()?, &evidence.fins);
    let (noun, seen) = if fins.len() == 1 {
        ("fin", "the fin")
    } else {
        ("fins", "every fin")
    };
    Some(format!(
        "In this {}, {base} have their {digit}s only in {cover}, but for the {noun} {}. Either {} is {digit}, or {digit} can go nowhere else in {cover}. So no other cell there that sees {seen} can be {digit}",
        step.technique(),
        and(fins),
        or(fins)
    ))
}
