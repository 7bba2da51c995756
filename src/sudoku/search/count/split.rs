//! Splitting a grid that is too open to join. The parts share out its solutions.

use crate::sudoku::board::ClassicCells;
use alloc::vec::Vec;
use core::iter;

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
    let mut best: Option<Vec<Part>> = None;
    for chute in 0..6 {
        let (across, along) = if chute < 3 { (9, 1) } else { (1, 9) };
        let cell = |line: usize, at: usize| (chute % 3 * 3 + line) * across + at * along;
        let is_empty = |&line: &usize| (0..9).all(|at| cells[cell(line, at)] == 0);
        let (empty, given): (Vec<usize>, Vec<usize>) = (0..3).partition(is_empty);
        // Each digit in each box of the chute.
        for guess in (0..27).filter(|_| empty.len() > 1) {
            let (start, digit, mut parts) = (guess / 9 * 3, guess as u8 % 9 + 1, Vec::new());
            for (&line, copies) in iter::once((&empty[0], empty.len())).chain(given.iter().zip([1]))
            {
                for cell in (start..start + 3).map(|at| cell(line, at)) {
                    if cells[cell] == 0 && candidates(cells, cell).any(|fits| fits == digit) {
                        parts.push(Part::new(cells, cell, digit, copies));
                    }
                }
            }
            // A digit that the box already has gives no parts.
            if !parts.is_empty() && best.as_ref().is_none_or(|best| parts.len() < best.len()) {
                best = Some(parts);
            }
        }
    }
    best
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
