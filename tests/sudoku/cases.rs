//! Puzzles to test on, fixed and random, and their translation for the oracle.

use crate::oracle::Layout;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::subsequence;
use puzzlery::sudoku::{Candidate, Cell, Digit, DigitSet, Grid, PencilMarks, Rules};

/// Naked singles alone solve it.
pub const EASY: &str =
    "200000690050003000170009405003025018000040000720380500502600041000500070067000003";
/// It has one solution, which naked singles do not reach.
pub const HARDER: &str =
    "000000208920004000000208071036000000000709000000000640860401000000900027209000000";
/// Its givens repeat.
pub const CLASHING: &str =
    ".99..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6..";

/// Found by climbing toward hard puzzles. They need the first two levels of nesting.
pub const DEEP: [&str; 3] = [
    "5..8...6..7......3.....92..6..5......1..8...7..8..3.9.....4...12..6..4...34..5...",
    "2..39........5..6...4..6..3.....8..4.5..3..9...37..1..37..8..2....1.......6...8..",
    "..8.......3......14..5..82...62..4.......3..7....1....6.5...2...7...9...8..6...4.",
];

pub fn classic() -> Layout {
    Layout::boxes(3, 3)
}

pub fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

/// A grid that starts with these cells, and is blank from there on.
pub fn starting(cells: &str) -> Grid {
    grid(&format!("{cells:.<81}"))
}

pub fn from_cells(cells: &[u8]) -> Grid {
    Grid::from_cells(&Rules::CLASSIC, cells).unwrap()
}

pub fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

pub fn digits(values: &[u8]) -> DigitSet {
    values.iter().copied().map(digit).collect()
}

pub fn index(cell: Cell) -> usize {
    usize::from(cell.row() * 9 + cell.column())
}

pub fn solutions_of_grid(grid: &Grid) -> Vec<Vec<u8>> {
    classic().solutions(&classic().candidates(grid.cells()), usize::MAX)
}

pub fn solutions_of_marks(marks: &PencilMarks) -> Vec<Vec<u8>> {
    let set = |cell| marks.candidates(cell).iter().map(Digit::get).collect();
    let sets: Vec<_> = marks.rules().cells().map(set).collect();
    classic().solutions(&sets, usize::MAX)
}

/// Full grids, which the oracle completes from three shuffled boxes that share no line.
fn full_grids() -> impl Strategy<Value = Vec<u8>> {
    vec(Just(Vec::from_iter(1..=9)).prop_shuffle(), 3).prop_map(|boxes| {
        let (layout, mut cells) = (classic(), [0; 81]);
        for (house, values) in layout.houses[18..].iter().step_by(4).zip(boxes) {
            for (&cell, value) in house.iter().zip(values) {
                cells[cell] = value;
            }
        }
        layout.solutions(&layout.candidates(&cells), 1).remove(0)
    })
}

/// Puzzles with no solution, one or many. One in four has a cell overwritten.
pub fn puzzles() -> impl Strategy<Value = Grid> {
    let blanks = subsequence(Vec::from_iter(0..81), 38..=53);
    let damage = proptest::option::weighted(0.25, (0..81usize, 1..=9u8));
    (full_grids(), blanks, damage).prop_map(|(mut cells, blanks, damage)| {
        blanks.into_iter().for_each(|cell| cells[cell] = 0);
        if let Some((cell, value)) = damage {
            cells[cell] = value;
        }
        from_cells(&cells)
    })
}

/// Marks around a full grid, with few digits placed and stale notes kept. Some lose the solution.
pub fn marked_puzzles() -> impl Strategy<Value = PencilMarks> {
    let cell = (prop::bool::weighted(0.2), vec(1..=9u8, 0..7));
    (full_grids(), vec(cell, 81), strikes(4)).prop_map(|(full, cells, strikes)| {
        let (mut board, mut notes) = (Vec::new(), Vec::new());
        for (value, (is_placed, decoys)) in full.into_iter().zip(cells) {
            board.push(if is_placed { value } else { 0 });
            notes.push(digits(&decoys) | digits(&[value]));
        }
        noted(&from_cells(&board), &notes, strikes)
    })
}

/// Any digits anywhere, from nearly blank to full.
pub fn any_grids() -> impl Strategy<Value = Grid> {
    (vec(1..=9u8, 81), vec(0..81usize, 0..300)).prop_map(|(mut cells, blanks)| {
        blanks.into_iter().for_each(|cell| cells[cell] = 0);
        from_cells(&cells)
    })
}

/// Any marks, with lone candidates and emptied cells among them.
pub fn any_marks() -> impl Strategy<Value = PencilMarks> {
    let notes = vec(vec(1..=9u8, 0..9).prop_map(|values| digits(&values)), 81);
    (any_grids(), notes, strikes(300))
        .prop_map(|(board, notes, strikes)| noted(&board, &notes, strikes))
}

fn strikes(most: usize) -> impl Strategy<Value = Vec<Candidate>> {
    let candidate = (0..9u8, 0..9u8, 1..=9u8).prop_map(|(row, column, value)| Candidate {
        cell: Cell::new(row, column),
        digit: digit(value),
    });
    vec(candidate, 0..=most)
}

fn noted(board: &Grid, notes: &[DigitSet], strikes: Vec<Candidate>) -> PencilMarks {
    let mut marks = PencilMarks::from_notes(board, notes).unwrap();
    strikes.into_iter().for_each(|strike| marks.remove(strike));
    marks
}
