//! Digits, rules, grids and pencil marks.

use crate::cases::*;
use crate::common::seeded;
use proptest::prelude::*;
use puzzlery::sudoku::{
    Candidate, Cell, Digit, DigitSet, Grid, GridError, House, PencilMarks, Rules,
};
use std::collections::BTreeSet;

#[test]
fn digits_run_from_1_to_25() {
    let all: DigitSet = (0..=u8::MAX).filter_map(Digit::new).collect();
    assert_eq!(all.to_string(), "123456789ABCDEFGHIJKLMNOP");
    let (a, b) = (digits(&[1, 3, 25]), digits(&[3, 4]));
    let results = [a & b, a | b, a ^ b, a - b].map(|set| set.to_string());
    assert_eq!(results, ["3", "134P", "14P", "1P"]);
}

#[test]
fn houses_and_peers_are_the_oracles() {
    let (rules, layout) = (Rules::CLASSIC, classic());
    let kinds = [House::Row, House::Column, House::Region];
    let houses = kinds.into_iter().flat_map(|kind| (0..9).map(kind));
    assert_eq!(
        BTreeSet::from_iter(rules.houses()),
        houses.clone().collect()
    );
    for (house, cells) in houses.zip(&layout.houses) {
        assert_eq!(&Vec::from_iter(rules.cells_of(house).map(index)), cells);
    }
    assert!(rules.cells().map(index).eq(0..81));
    for cell in rules.cells() {
        assert!(rules.peers(cell).map(index).eq(layout.peers(index(cell))));
    }
    assert_eq!(rules.cells_of(House::Row(9)).count(), 0);
    assert_eq!(rules.peers(Cell::new(0, 9)).count(), 0);
}

#[test]
fn values_that_do_not_fit_are_refused() {
    let (expected, found) = (81, 80);
    let short = Grid::from_cells(&Rules::CLASSIC, &[0; 80]);
    assert_eq!(short, Err(GridError::WrongLength { expected, found }));
    let mut board = starting("");
    assert_eq!(
        PencilMarks::from_notes(&board, &[DigitSet::EMPTY; 80]).err(),
        short.err()
    );

    let (cell, mut rows, mut notes) = (Cell::new(1, 2), [[0; 9]; 9], [DigitSet::EMPTY; 81]);
    (rows[1][2], notes[11]) = (10, digits(&[1, 10]));
    for error in [
        Grid::from_rows(rows).unwrap_err(),
        PencilMarks::from_notes(&board, &notes).unwrap_err(),
        board.set(cell, Digit::new(10)).unwrap_err(),
    ] {
        assert_eq!(
            error.to_string(),
            "r2c3 holds 10, but the largest digit is 9"
        );
    }
    let error = board.set(Cell::new(255, 0), None).unwrap_err();
    assert_eq!(error.to_string(), "r256c1 is off the 9x9 grid");
    assert_eq!(board, Grid::empty(&Rules::CLASSIC));
}

#[test]
fn a_cell_is_written_and_erased() {
    let (mut board, cell) = (starting(""), Cell::new(1, 0));
    board.set(cell, Digit::new(7)).unwrap();
    assert_eq!(board, starting(".........7"));
    assert_eq!(board.get(cell), Digit::new(7));
    assert_eq!(board.get(Cell::new(0, 9)), None);
    board.set(cell, None).unwrap();
    assert_eq!(board, starting(""));
}

#[test]
fn conflicts_name_the_cells() {
    let described = |grid: Grid| Vec::from_iter(grid.conflicts().iter().map(ToString::to_string));
    assert_eq!(
        described(starting("11")),
        [
            "1 repeats in box 1: r1c1 r1c2",
            "1 repeats in row 1: r1c1 r1c2"
        ]
    );
    assert_eq!(
        described(grid(CLASHING)),
        [
            "9 repeats in box 1: r1c2 r1c3",
            "9 repeats in column 2: r1c2 r5c2",
            "9 repeats in row 1: r1c2 r1c3",
        ]
    );
}

#[test]
fn only_a_full_grid_without_conflicts_is_solved() {
    assert!(from_cells(&solutions_of_grid(&grid(EASY))[0]).is_solved());
    assert!(!grid(EASY).is_solved());
    assert!(!grid(&"123456789".repeat(9)).is_solved());
}

#[test]
fn notes_are_kept_as_written_except_under_a_placed_digit() {
    let mut notes = [DigitSet::EMPTY; 81];
    notes[..2].fill(digits(&[1, 2, 3]));
    let mut marks = PencilMarks::from_notes(&starting("1"), &notes).unwrap();
    assert!(marks.to_string().starts_with("1 123 23456789 "));
    for (column, value) in [(0, 1), (1, 2), (9, 2)] {
        marks.remove(Candidate {
            cell: Cell::new(0, column),
            digit: digit(value),
        });
    }
    assert!(marks.to_string().starts_with("1 13 23456789 "));
    assert_eq!(marks.candidates(Cell::new(1, 0)).len(), 8);
    assert_eq!(marks.candidates(Cell::new(0, 9)), DigitSet::EMPTY);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn conflicts_blame_exactly_the_cells_equal_to_a_peer(grid in any_grids()) {
        let (layout, cells) = (classic(), grid.cells());
        let clashes = |at: usize| layout.peers(at).iter().any(|&peer| cells[peer] == cells[at]);
        let expected = BTreeSet::from_iter((0..81).filter(|&at| cells[at] != 0 && clashes(at)));
        let conflicts = grid.conflicts();
        let blamed = conflicts.iter().flat_map(|conflict| conflict.cells());
        prop_assert_eq!(BTreeSet::from_iter(blamed.copied().map(index)), expected);
    }

    #[test]
    fn a_blank_is_marked_with_the_digits_that_no_peer_holds(grid in any_grids()) {
        let (layout, cells, marks) = (classic(), grid.cells(), PencilMarks::from(&grid));
        for (cell, mut expected) in grid.rules().cells().zip(layout.candidates(cells)) {
            if grid.get(cell).is_none() {
                let peers = layout.peers(index(cell));
                expected.retain(|&value| peers.iter().all(|&peer| cells[peer] != value));
            }
            prop_assert_eq!(marks.candidates(cell), digits(&expected));
        }
        prop_assert_eq!(marks.grid(), grid);
    }
}

/// The compiler checks that public types can be shared between threads.
#[cfg(all(feature = "generate", feature = "picture", feature = "arithmetic"))]
const _: fn() = || {
    use puzzlery::sudoku::*;
    fn shareable<T: Clone + std::fmt::Debug + Send + Sync + 'static>() {}
    fn value<T: Clone + std::fmt::Debug + Send + Sync + Eq + std::hash::Hash>() {}
    shareable::<(
        Solutions,
        Elimination,
        puzzlery::arithmetic::Solutions,
        puzzlery::arithmetic::Sweep,
    )>();
    value::<(
        Grid,
        Rules,
        PencilMarks,
        Outcome,
        Hint,
        Grade,
        Generator,
        Picture,
        Page,
    )>();
    value::<(ParseError, RulesError, GridError, HintError, GenerateError)>();
};
