//! The reasons for singles.

use crate::sudoku::logic::Step;
use alloc::{format, string::String};

pub(super) fn hidden(step: &Step) -> Option<String> {
    let (house, placed) = (step.evidence().houses.first()?, step.placement()?);
    Some(format!(
        "In {house}, {} fits only in {}",
        placed.digit, placed.cell
    ))
}

pub(super) fn naked(step: &Step) -> Option<String> {
    let placed = step.placement()?;
    Some(format!(
        "The only candidate left in {} is {}",
        placed.cell, placed.digit
    ))
}
