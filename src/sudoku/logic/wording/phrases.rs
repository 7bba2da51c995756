//! Lists and instructions in English.

use crate::sudoku::board::{Cell, DigitSet};
use crate::sudoku::logic::Step;
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};

/// `a, b and c`.
pub(super) fn and(items: impl IntoIterator<Item: ToString>) -> String {
    list(items, "and")
}

/// `a, b or c`.
pub(super) fn or(items: impl IntoIterator<Item: ToString>) -> String {
    list(items, "or")
}

/// `a + b + c`.
pub(super) fn joined(items: impl IntoIterator<Item: ToString>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

fn list(items: impl IntoIterator<Item: ToString>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// `place 7 in r1c2`, or `remove 7 from r1c1 and r1c3; 2 and 7 from r2c1`.
pub(super) fn action(step: &Step) -> String {
    if let Some(placement) = step.placement() {
        return format!("place {placement}");
    }
    let mut losses: Vec<(DigitSet, Vec<Cell>)> = Vec::new();
    for of_cell in step.eliminations().chunk_by(|a, b| a.cell == b.cell) {
        let digits = of_cell.iter().map(|lost| lost.digit).collect();
        match losses.iter_mut().find(|(same, _)| *same == digits) {
            Some((_, cells)) => cells.push(of_cell[0].cell),
            None => losses.push((digits, alloc::vec![of_cell[0].cell])),
        }
    }
    let parts = losses
        .iter()
        .map(|(digits, cells)| format!("{} from {}", and(*digits), and(cells)));
    format!("remove {}", joined(parts, "; "))
}

/// The digits that the evidence gives a cell.
pub(super) fn digits_of(step: &Step, cell: Cell) -> DigitSet {
    let candidates = step.evidence().candidates.iter();
    candidates
        .filter(|held| held.cell == cell)
        .map(|held| held.digit)
        .collect()
}

/// `r1c1 (1 or 2)`.
pub(super) fn with_digits(step: &Step, cell: Cell) -> String {
    format!("{cell} ({})", or(digits_of(step, cell)))
}

/// The one word for two things, and the other for more.
pub(super) fn both_or_all(count: usize) -> &'static str {
    if count == 2 { "both" } else { "all" }
}
