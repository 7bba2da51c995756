//! What a picture shows, apart from how it looks.
//!
//! Everything here lies on the grid, and no candidate is in a cell that shows a digit.

use super::{Highlight, Picture};
use crate::sudoku::board::{Candidate, Cell, Digit, DigitSet, Grid};
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{string::String, vec::Vec};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Given,
    Entry,
    Step,
}

/// The part that a candidate plays. Where it plays several, the last in this order shows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Mark,
    Pattern,
    False,
    True,
    TrueAndFalse,
    Eliminated,
    Placed,
}

/// A line between two different candidates.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Connection {
    pub from: Candidate,
    pub to: Candidate,
    /// Whether one end is true because the other is false, rather than the reverse.
    pub is_strong: bool,
    pub is_arrow: bool,
}

#[derive(Default)]
pub struct Scene {
    pub digits: BTreeMap<Cell, (Digit, Origin)>,
    pub candidates: BTreeMap<Candidate, Role>,
    pub assumptions: BTreeSet<Candidate>,
    pub connections: BTreeSet<Connection>,
    pub placement: Option<Candidate>,
    /// The cells of each house or cage in which the step lies. No area here or below is empty.
    pub houses: Vec<Vec<Cell>>,
    pub cover: Vec<Vec<Cell>>,
    pub groups: Vec<Vec<Cell>>,
    /// The letters of the almost locked sets that each cell is in.
    pub set_names: BTreeMap<Cell, String>,
    /// The digits that block a hidden single's other cells, and the lines along which they do.
    pub blockers: Vec<Cell>,
    pub rays: Vec<[Cell; 2]>,
    /// The selection as one area, and each mistake as its own.
    pub selection: Vec<Vec<Cell>>,
    pub mistakes: Vec<Vec<Cell>>,
    pub size: u8,
}

impl Scene {
    /// The digits and marks, without the step.
    pub fn new(picture: &Picture) -> Scene {
        let (rules, marks) = (picture.givens.rules(), picture.marks.as_ref());
        let [selection, mistakes] = [Highlight::Selection, Highlight::Mistake].map(|highlight| {
            Vec::from_iter(
                rules
                    .cells()
                    .filter(|&cell| picture.highlights.contains(&(cell, highlight))),
            )
        });
        let mut scene = Scene {
            mistakes: mistakes.into_iter().map(|cell| [cell].into()).collect(),
            selection: Vec::from_iter((!selection.is_empty()).then_some(selection)),
            size: rules.size(),
            ..Scene::default()
        };
        let grids = [
            (Some(&picture.givens), Origin::Given),
            (picture.entries.as_ref(), Origin::Entry),
            (marks.map(|marks| marks.placed()), Origin::Entry),
        ];
        for (index, cell) in rules.cells().enumerate() {
            let written = |&(grid, origin): &(Option<&Grid>, _)| Some((grid?.get(cell)?, origin));
            if let Some(written) = grids.iter().find_map(written) {
                scene.digits.insert(cell, written);
            }
            let noted = picture.notes.as_ref().map(|notes| notes[index]);
            for digit in noted
                .or(marks.map(|marks| marks.candidates(cell)))
                .unwrap_or(DigitSet::EMPTY)
            {
                scene.cast(Candidate { cell, digit }, Role::Mark);
            }
        }
        scene
    }

    pub fn playing(&self, role: Role) -> impl Iterator<Item = Candidate> {
        let candidates = self.candidates.iter();
        candidates.filter_map(move |(&candidate, &held)| (held == role).then_some(candidate))
    }

    /// The candidates that a cell shows.
    pub fn candidates_in(&self, cell: Cell) -> impl Iterator<Item = (Candidate, Role)> {
        let [first, last] = [0, self.size - 1].map(|index| Candidate {
            cell,
            digit: Digit::at(index.into()),
        });
        let found = self.candidates.range(first..=last);
        found.map(|(&candidate, &role)| (candidate, role))
    }

    pub fn admits(&self, Candidate { cell, digit }: Candidate) -> bool {
        cell.index(self.size).is_some()
            && digit.get() <= self.size
            && !self.digits.contains_key(&cell)
    }

    pub fn cast(&mut self, candidate: Candidate, role: Role) {
        if self.admits(candidate) {
            let held = self.candidates.entry(candidate).or_insert(role);
            *held = match (role.min(*held), role.max(*held)) {
                (Role::False, Role::True) => Role::TrueAndFalse,
                (_, greater) => greater,
            };
        }
    }

    pub fn cast_all(&mut self, candidates: &[Candidate], role: Role) {
        for &candidate in candidates {
            self.cast(candidate, role);
        }
    }

    pub fn connect(&mut self, connection: Connection) {
        let Connection { from, to, .. } = connection;
        if from != to && self.admits(from) && self.admits(to) {
            self.connections.insert(connection);
        }
    }
}
