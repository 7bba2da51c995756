//! Splitting a grid that is too open to join. The parts share out its solutions.

use crate::sudoku::board::ClassicCells;
use alloc::vec::Vec;

/// A grid with one more given, which stands for `copies` grids with equally many solutions.
pub(super) struct Part {
    pub cells: ClassicCells,
    pub copies: u64,
}

/// The digits that no given has. Swapping them turns one solution into another.
pub(super) fn unused_digits(cells: &ClassicCells) -> impl Iterator<Item = u8> {
    (1..=9).filter(|digit| !cells.contains(digit))
}

/// The givens in each band, and in each stack.
pub(super) fn givens_by_chute(cells: &ClassicCells) -> [[u32; 3]; 2] {
    let (mut bands, mut stacks) = ([0; 3], [0; 3]);
    for cell in (0..81).filter(|&cell| cells[cell] != 0) {
        bands[cell / 27] += 1;
        stacks[cell % 9 / 3] += 1;
    }
    [bands, stacks]
}

impl Part {
    fn new(cells: &ClassicCells, cell: usize, digit: u8, copies: usize) -> Part {
        let mut cells = *cells;
        cells[cell] = digit;
        Part {
            cells,
            copies: copies as u64,
        }
    }
}

/// Guesses a digit's place in a box of a band or stack that has two or three empty lines, if any
/// does. Swapping those lines turns one solution into another, so the first stands for them all.
pub(super) fn split_empty_lines(cells: &ClassicCells) -> Option<Vec<Part>> {
    let chutes = [(9, 1), (1, 9)]
        .into_iter()
        .flat_map(|steps| [0, 3, 6].map(|first| (steps, first)));
    let splits = chutes.filter_map(|((across, along), first)| {
        let cell = |line: usize, at: usize| (first + line) * across + at * along;
        let is_empty = |&line: &usize| (0..9).all(|at| cells[cell(line, at)] == 0);
        let (empty, given): (Vec<usize>, Vec<usize>) = (0..3).partition(is_empty);
        if empty.len() < 2 {
            return None;
        }
        let parts = |start: usize, digit: u8| {
            let lines = given.iter().map(|&line| (line, 1));
            let lines = [(empty[0], empty.len())].into_iter().chain(lines);
            let places = lines.flat_map(|(line, copies)| {
                (start..start + 3).map(move |at| (cell(line, at), copies))
            });
            let open = places.filter(|&(cell, _)| {
                cells[cell] == 0 && candidates(cells, cell).any(|fits| fits == digit)
            });
            open.map(|(cell, copies)| Part::new(cells, cell, digit, copies))
                .collect::<Vec<_>>()
        };
        let guesses = [0, 3, 6]
            .into_iter()
            .flat_map(|start| (1..=9).map(move |digit| (start, digit)));
        // A digit that the box already has gives no parts.
        let splits = guesses
            .map(|(start, digit)| parts(start, digit))
            .filter(|parts| !parts.is_empty());
        splits.min_by_key(Vec::len)
    });
    splits.min_by_key(Vec::len)
}

/// Guesses where the band and the stack are emptiest, for those make a join large. The grid must
/// have a blank.
pub(super) fn split(cells: &ClassicCells) -> Vec<Part> {
    let [bands, stacks] = givens_by_chute(cells);
    let blanks = (0..81).filter(|&cell| cells[cell] == 0);
    let crowding = |cell: usize| bands[cell / 27] + stacks[cell % 9 / 3];
    let best = blanks.min_by_key(|&cell| (crowding(cell), candidates(cells, cell).count()));
    let cell = best.expect("a grid with many solutions has a blank");

    let part = |digit, copies| Part::new(cells, cell, digit, copies);
    let unused: Vec<u8> = unused_digits(cells).collect();
    let any_unused = unused.first().map(|&digit| part(digit, unused.len()));
    let used = candidates(cells, cell).filter(|digit| !unused.contains(digit));
    any_unused
        .into_iter()
        .chain(used.map(|digit| part(digit, 1)))
        .collect()
}

/// The digits that no given in this cell's row, column or box has.
fn candidates(cells: &ClassicCells, cell: usize) -> impl Iterator<Item = u8> {
    let (row, column) = (cell / 9, cell % 9);
    let corner = row / 3 * 27 + column / 3 * 3;
    let peers = (0..9).flat_map(|at| [9 * row + at, 9 * at + column, corner + at / 3 * 9 + at % 3]);
    let seen = peers.fold(0u16, |seen, peer| seen | 1 << cells[peer]);
    (1..=9).filter(move |digit| seen >> digit & 1 == 0)
}
