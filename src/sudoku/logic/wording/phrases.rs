//! Lists and instructions in English.

use crate::sudoku::board::{Candidate, Cell, DigitSet, House, RegionNoun};
use crate::sudoku::logic::{Premise, Step};
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};

/// `a, b and c`.
pub(super) fn and(items: impl IntoIterator<Item: ToString>) -> String {
    list(texts(items), "and")
}

/// `a, b or c`.
pub(super) fn or(items: impl IntoIterator<Item: ToString>) -> String {
    list(texts(items), "or")
}

/// `a + b + c`.
pub(super) fn joined(items: impl IntoIterator<Item: ToString>, separator: &str) -> String {
    texts(items).join(separator)
}

fn texts(items: impl IntoIterator<Item: ToString>) -> Vec<String> {
    let mut texts = Vec::new();
    for item in items {
        texts.push(item.to_string());
    }
    texts
}

fn list(mut items: Vec<String>, conjunction: &str) -> String {
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// `row 2`, `box 5`, or on a jigsaw `region 5`.
pub(super) fn house(step: &Step, house: House) -> String {
    let is_box = !step.evidence().is_jigsaw;
    house.named(RegionNoun { is_box })
}

/// `rows 2 and 6`, `columns 1 to 3`, or `row 1 and box 2`.
pub(in crate::sudoku::logic) fn houses(step: &Step, houses: &[House]) -> String {
    let regions = if step.evidence().is_jigsaw {
        "regions"
    } else {
        "boxes"
    };
    let numbered = grouped(houses.iter().map(|house| match *house {
        House::Row(index) => ("rows", u16::from(index) + 1),
        House::Column(index) => ("columns", u16::from(index) + 1),
        House::Region(index) => (regions, u16::from(index) + 1),
        _ => ("", 0),
    }));
    match &numbered[..] {
        [(kind, numbers)] if !kind.is_empty() && numbers.len() > 1 => match numbers[..] {
            [first, _, .., last] if numbers.iter().copied().eq(first..=last) => {
                format!("{kind} {first} to {last}")
            }
            _ => format!("{kind} {}", and(numbers)),
        },
        _ => and(houses.iter().map(|&own| house(step, own))),
    }
}

/// The first of a step's houses.
pub(super) fn first_house(step: &Step) -> Option<String> {
    Some(house(step, *step.evidence().houses.first()?))
}

/// A clause and the step's premises, as in `…. Here r1c2 is at least 4`.
pub(super) fn with_premises(step: &Step, clause: String) -> String {
    let told = step
        .evidence()
        .premises
        .iter()
        .map(|premise| match *premise {
            Premise::AtLeast(cell, digit) => format!("{cell} is at least {digit}"),
            Premise::AtMost(cell, digit) => format!("{cell} is at most {digit}"),
            Premise::OneOf(cell, digits) => format!("{cell} is {}", or(runs(digits))),
        });
    match &Vec::from_iter(told)[..] {
        [] => clause,
        // A list of digits has commas of its own.
        [others @ .., last] if others.iter().any(|premise| premise.contains(',')) => {
            format!("{clause}. Here {}; and {last}", others.join("; "))
        }
        premises => format!("{clause}. Here {}", and(premises)),
    }
}

/// Each digit, but `4 to 9` for four or more in a row.
fn runs(digits: DigitSet) -> Vec<String> {
    let digits = Vec::from_iter(digits);
    let runs = digits.chunk_by(|a, b| a.get() + 1 == b.get());
    let told = runs.flat_map(|run| match run {
        [first, _, _, .., last] => alloc::vec![format!("{first} to {last}")],
        _ => run.iter().map(ToString::to_string).collect(),
    });
    told.collect()
}

/// `r1c1 + r1c2 - r2c1 must be 7`.
pub(super) fn equation(added: &[Cell], subtracted: &[Cell], total: i32) -> String {
    let (added, subtracted, total) = match added.is_empty() || total < 0 && !subtracted.is_empty() {
        true => (subtracted, added, -i64::from(total)),
        false => (added, subtracted, total.into()),
    };
    let subtracted = String::from_iter(subtracted.iter().map(|cell| format!(" - {cell}")));
    format!("{}{subtracted} must be {total}", joined(added, " + "))
}

/// The values of each key, in order of first appearance.
pub(super) fn grouped<K: PartialEq, V>(
    pairs: impl IntoIterator<Item = (K, V)>,
) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|(same, _)| *same == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, alloc::vec![value])),
        }
    }
    groups
}

/// The digits of each cell, among candidates in reading order.
pub(super) fn by_cell(candidates: &[Candidate]) -> impl Iterator<Item = (Cell, DigitSet)> {
    let runs = candidates.chunk_by(|a, b| a.cell == b.cell);
    runs.map(|run| (run[0].cell, run.iter().map(|held| held.digit).collect()))
}

/// `place 7 in r1c2`, or `remove 7 from r1c1 and r1c3; 2 and 7 from r2c1`.
pub(super) fn action(step: &Step) -> String {
    if let Some(placement) = step.placement() {
        return format!("place {placement}");
    }
    let losses = grouped(by_cell(step.eliminations()).map(|(cell, digits)| (digits, cell)));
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

/// `both` of two things, or `all` of more.
pub(super) fn both_or_all(count: usize) -> &'static str {
    if count == 2 { "both" } else { "all" }
}

/// The same, as the object of a verb.
pub(super) fn both_or_them_all(count: usize) -> &'static str {
    if count == 2 { "both" } else { "them all" }
}
