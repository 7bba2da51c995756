//! The shape of a set of cells.
//!
//! An outline follows the cells' outer edges with the cells on its right, so moving it inwards is
//! always a move to the right, around a hole too.

use super::cell::CELL;
use super::svg::{Point, around};
use crate::sudoku::board::Cell;
use alloc::{string::String, vec, vec::Vec};

/// A column and a row, which may be off the grid.
type Square = (i16, i16);

/// Right, down, left and up: each is a right turn from the one before.
const HEADINGS: [Square; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

fn square(cell: &Cell) -> Square {
    (cell.column().into(), cell.row().into())
}

fn next(square: Square, heading: usize) -> Square {
    let (across, down) = HEADINGS[heading % 4];
    (square.0 + across, square.1 + down)
}

/// The parts that hang together by their edges. If the cells are in reading order, each part
/// starts with its first.
pub fn pieces(cells: &[Cell]) -> Vec<Vec<Cell>> {
    let (mut rest, mut pieces) = (cells.to_vec(), Vec::new());
    while !rest.is_empty() {
        let (mut piece, mut done) = (vec![rest.remove(0)], 0);
        while let Some(from) = piece.get(done).map(square) {
            let touches = |cell: &mut Cell| (0..4).any(|way| next(from, way) == square(cell));
            piece.extend(rest.extract_if(.., touches));
            done += 1;
        }
        pieces.push(piece);
    }
    pieces
}

/// The corners of each loop of the outline, `inset` inside the cells' edges.
///
/// If the first cell is the first in reading order, the first loop ends at its top left corner.
pub fn loops(cells: &[Cell], inset: f64) -> Vec<Vec<Point>> {
    let inside = Vec::from_iter(cells.iter().map(square));
    let (mut walked, mut loops) = (Vec::new(), Vec::new());
    // Every loop runs along the top of some cell.
    for &start in inside
        .iter()
        .filter(|&&start| !inside.contains(&next(start, 3)))
    {
        let (mut at, mut heading, mut corners) = (start, 0, Vec::new());
        while !walked.contains(&(at, heading)) {
            walked.push((at, heading));
            let (ahead, left) = (next(at, heading), (heading + 3) % 4);
            let middle = Point(f64::from(at.0) + 0.5, f64::from(at.1) + 0.5) * CELL;
            let forwards = Point(HEADINGS[heading].0.into(), HEADINGS[heading].1.into());
            let end = middle + forwards * (CELL / 2.0) - forwards.turned() * (CELL / 2.0 - inset);
            if !inside.contains(&ahead) {
                corners.push(end - forwards * inset);
                heading = (heading + 1) % 4;
            } else if inside.contains(&next(ahead, left)) {
                corners.push(end + forwards * inset);
                (at, heading) = (next(ahead, left), left);
            } else {
                at = ahead;
            }
        }
        if !corners.is_empty() {
            loops.push(corners);
        }
    }
    loops
}

/// The path data of the whole outline.
pub fn outline(cells: &[Cell], inset: f64) -> String {
    loops(cells, inset)
        .iter()
        .map(|corners| around(corners))
        .collect()
}
