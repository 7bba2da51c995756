//! What each kind of constraint says about itself. No engine knows a kind by name.

#[cfg(feature = "picture")]
use super::shape::Shape;
use crate::sudoku::board::Cell;
use crate::sudoku::board::part::Part;
use alloc::{format, string::String, vec::Vec};

/// Why a clue is ill-formed, as in `it has no cells`.
pub(crate) type Flaw = String;

pub(crate) trait Kind {
    /// As in `the thermometer from r1c1`. An ill-formed clue has one too.
    fn name(&self) -> String;

    /// The rule in words, with the name in it.
    fn law(&self) -> String;

    /// The cells that it names. They are checked to be on the grid before [`Kind::check`] is asked.
    fn cells(&self) -> Vec<Cell> {
        Vec::new()
    }

    fn check(&self, _: &Site<'_>) -> Result<(), Flaw> {
        Ok(())
    }

    /// What it demands. This and the methods below are asked only of a clue that passed its check.
    fn parts(&self, site: &Site<'_>) -> Vec<Part>;

    #[cfg(feature = "picture")]
    fn shapes(&self, site: &Site<'_>) -> Vec<Shape>;

    fn marker(&self) -> Option<Marker> {
        None
    }
}

/// A clue that exempts some cells from another's rule. A pair is in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Marker {
    Dot([Cell; 2]),
    Xv([Cell; 2]),
    Maximum(Cell),
    Minimum(Cell),
}

/// The grid that a clue stands on.
pub(crate) struct Site<'a> {
    pub size: u8,
    /// The region of each cell.
    pub regions: &'a [u8],
    /// The height and width of the boxes, unless it is a jigsaw.
    pub boxes: Option<(u8, u8)>,
    /// Those of all its clues, sorted.
    pub markers: Vec<Marker>,
}

impl Site<'_> {
    pub fn has(&self, marker: Marker) -> bool {
        self.markers.binary_search(&marker).is_ok()
    }

    /// Every two cells of which the second is one of these steps from the first.
    pub fn pairs_at(&self, steps: &[(i8, i8)]) -> impl Iterator<Item = [Cell; 2]> {
        let cells = (0..self.regions.len()).map(|index| Cell::at(index, self.size));
        cells.flat_map(move |cell| {
            let others = steps
                .iter()
                .filter_map(move |&step| cell.moved(step, self.size));
            others.map(move |other| [cell, other])
        })
    }
}

/// Each cell of a line with the next.
pub(super) fn steps(line: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    line.windows(2).map(|step| [step[0], step[1]])
}

/// `the arrow` and `from` make `the arrow from r1c1`, if there is a first cell.
pub(super) fn named(noun: &str, preposition: &str, cells: &[Cell]) -> String {
    match cells.first() {
        Some(first) => format!("{noun} {preposition} {first}"),
        None => noun.into(),
    }
}

/// Gives the type of a kind the traits of a value, and a stored form.
macro_rules! clue {
    ($($item:item)+) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(
            feature = "serde",
            derive(serde::Serialize, serde::Deserialize),
            serde(deny_unknown_fields)
        )]
        $item
    )+};
}

pub(super) use clue;
