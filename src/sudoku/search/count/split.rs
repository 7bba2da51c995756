//! Splitting a grid that is too open to join. The parts share out its solutions.

use crate::sudoku::board::ClassicCells;
use alloc::vec::Vec;

/// A grid with one more clue, which stands for `copies` grids with equally many solutions.
pub(super) struct Part {
    pub cells: ClassicCells,
    pub copies: u64,
}

/// The digits that no clue has. Swapping them turns one solution into another.
pub(super) fn unused_digits(cells: &ClassicCells) -> impl Iterator<Item = u8> {
    (1..=9).filter(|digit| !cells.contains(digit))
}

/// The clues in each band, and in each stack.
pub(super) fn clues_by_chute(cells: &ClassicCells) -> [[u32; 3]; 2] {
    let (mut bands, mut stacks) = ([0; 3], [0; 3]);
    for cell in (0..81).filter(|&cell| cells[cell] != 0) {
        bands[cell / 27] += 1;
        stacks[cell % 9 / 3] += 1;
    }
    [bands, stacks]
}

/// Guesses where the band and the stack are emptiest, for those make a join large. The grid must
/// have a blank.
pub(super) fn split(cells: &ClassicCells) -> Vec<Part> {
    let [bands, stacks] = clues_by_chute(cells);
    let blanks = (0..81).filter(|&cell| cells[cell] == 0);
    let crowding = |cell: usize| bands[cell / 27] + stacks[cell % 9 / 3];
    let best = blanks.min_by_key(|&cell| (crowding(cell), candidates(cells, cell).count()));
    let cell = best.expect("a grid with many solutions has a blank");

    let part = |digit, copies| {
        let mut cells = *cells;
        cells[cell] = digit;
        Part { cells, copies }
    };
    let unused: Vec<u8> = unused_digits(cells).collect();
    let any_unused = unused
        .first()
        .map(|&digit| part(digit, unused.len() as u64));
    let used = candidates(cells, cell).filter(|digit| !unused.contains(digit));
    any_unused
        .into_iter()
        .chain(used.map(|digit| part(digit, 1)))
        .collect()
}

/// The digits that no clue in this cell's row, column or box has.
fn candidates(cells: &ClassicCells, cell: usize) -> impl Iterator<Item = u8> {
    let (row, column) = (cell / 9, cell % 9);
    let corner = row / 3 * 27 + column / 3 * 3;
    let peers = (0..9).flat_map(|at| [9 * row + at, 9 * at + column, corner + at / 3 * 9 + at % 3]);
    let seen = peers.fold(0u16, |seen, peer| seen | 1 << cells[peer]);
    (1..=9).filter(move |digit| seen >> digit & 1 == 0)
}
