//! Some rules as plain data, in a normal form: the order in which they were built does not show.

use super::constraint::Site;
use super::{Cage, Cell, Constraint};
use crate::sort::SharedSort;
use alloc::vec::Vec;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Layout {
    pub size: u8,
    /// The region of each cell, numbered by first cells.
    pub regions: Vec<u8>,
    pub diagonals: bool,
    /// Sorted, as are the cells of each.
    pub extras: Vec<Vec<Cell>>,
    /// Sorted by their cells.
    pub cages: Vec<Cage>,
    /// Sorted, with none twice.
    pub constraints: Vec<Constraint>,
}

impl Layout {
    pub fn new(size: u8, regions: Vec<u8>) -> Layout {
        Layout {
            size,
            regions,
            diagonals: false,
            extras: Vec::new(),
            cages: Vec::new(),
            constraints: Vec::new(),
        }
    }

    /// The height and width of the boxes, or `None` for a jigsaw.
    pub fn box_size(&self) -> Option<(u8, u8)> {
        let width = self
            .regions
            .iter()
            .take_while(|&&region| region == 0)
            .count() as u8;
        let height = self.size / width;
        Layout::box_regions(height, width)
            .eq(self.regions.iter().copied())
            .then_some((height, width))
    }

    /// The grid as its clues see it, but without their markers.
    pub fn bare_site(&self) -> Site<'_> {
        Site {
            size: self.size,
            regions: &self.regions,
            boxes: self.box_size(),
            markers: Vec::new(),
        }
    }

    pub fn site(&self) -> Site<'_> {
        let markers = self
            .constraints
            .iter()
            .filter_map(|constraint| constraint.kind().marker());
        let mut markers = Vec::from_iter(markers);
        markers.sort_shared();
        Site {
            markers,
            ..self.bare_site()
        }
    }

    pub fn box_regions(height: u8, width: u8) -> impl Iterator<Item = u8> {
        let size = height * width;
        (0..size).flat_map(move |row| {
            (0..size).map(move |column| row / height * height + column / width)
        })
    }
}
