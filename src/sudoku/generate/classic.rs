//! Whether a given of a classic puzzle can go. Most cases are settled by a look at the givens, and
//! the rest by the kernel. The answer is a fact, so the short cuts change no puzzle.

use crate::sudoku::board::{CellSet, ClassicCells, Geometry, Grid, SMALL};
use crate::sudoku::search::has_solution_without;

type ClassicSet = CellSet<SMALL>;

pub(super) struct ClassicGivens<'a> {
    geometry: &'a Geometry,
    solution: &'a ClassicCells,
    givens: ClassicSet,
    /// Where the solution has each digit.
    places: [ClassicSet; 9],
}

impl<'a> ClassicGivens<'a> {
    /// `None` unless the solution is classic.
    pub fn new(solution: &'a Grid) -> Option<Self> {
        let (geometry, solution) = (solution.rules().geometry(), solution.as_classic()?);
        let mut places = [ClassicSet::EMPTY; 9];
        for (cell, &value) in solution.iter().enumerate() {
            places[usize::from(value - 1)].insert(cell);
        }
        let givens = places
            .iter()
            .fold(ClassicSet::EMPTY, |all, &cells| all | cells);
        Some(ClassicGivens {
            geometry,
            solution,
            givens,
            places,
        })
    }

    pub fn restore(&mut self, cell: usize) {
        self.givens |= ClassicSet::of(cell);
    }

    /// Notes that `puzzle` has lost a given, and says whether it still has one solution.
    pub fn remove(&mut self, cell: usize, puzzle: &ClassicCells) -> bool {
        self.givens -= ClassicSet::of(cell);
        self.is_single(cell)
            || !(self.can_swap_digits(cell)
                || has_solution_without(puzzle, cell, self.solution[cell]))
    }

    fn own_places(&self, cell: usize) -> ClassicSet {
        self.places[usize::from(self.solution[cell] - 1)]
    }

    fn is_single(&self, cell: usize) -> bool {
        let seen = self.givens & self.geometry.peer_set(cell);
        if self
            .places
            .iter()
            .filter(|places| !places.meets(seen))
            .count()
            == 1
        {
            return true;
        }
        let barred =
            self.givens | self.peers_of(self.own_places(cell) & self.givens) | ClassicSet::of(cell);
        self.geometry
            .houses_of(cell)
            .any(|house| self.geometry.house_set(house).is_within(barred))
    }

    /// Whether the cell's digit and another can trade places in cells that are all blank.
    fn can_swap_digits(&self, cell: usize) -> bool {
        let own = self.own_places(cell);
        self.places
            .iter()
            .filter(|&&other| other != own)
            .any(|&other| {
                let mut swapped = ClassicSet::of(cell);
                let mut newest = self.geometry.peer_set(cell) & other;
                while !newest.is_empty() && !newest.meets(self.givens) {
                    swapped |= newest;
                    newest = (self.peers_of(newest) & (own | other)) - swapped;
                }
                newest.is_empty()
            })
    }

    fn peers_of(&self, cells: ClassicSet) -> ClassicSet {
        cells.into_iter().fold(ClassicSet::EMPTY, |peers, cell| {
            peers | self.geometry.peer_set(cell)
        })
    }
}
