//! The tables that solvers read: which cells make each house, and which cells see each other.
//!
//! A cell is its index in reading order. Houses stand in the order in which techniques scan them:
//! regions, columns, rows, then any others.

use super::{Cell, CellSet, House, LARGE, SMALL};
use alloc::{vec, vec::Vec};
use core::ops::Range;
use smallvec::SmallVec;

/// A house's place in the tables of a [`Geometry`].
pub(crate) type HouseId = usize;

#[derive(Debug)]
pub(crate) struct Geometry {
    size: u8,
    houses: Vec<House>,
    /// The cells of each house in turn, in reading order.
    members: Vec<u16>,
    houses_of_cell: Vec<SmallVec<[u8; 8]>>,
    /// The width of each set in the two tables below: [`SMALL`] or [`LARGE`].
    words: usize,
    house_sets: Vec<u64>,
    peer_sets: Vec<u64>,
}

impl Geometry {
    pub(super) fn new(size: u8, region_of_cell: &[u8]) -> Geometry {
        let (side, area) = (usize::from(size), region_of_cell.len());
        let words = if area <= 64 * SMALL { SMALL } else { LARGE };
        let mut geometry = Geometry {
            size,
            houses: Vec::with_capacity(3 * side),
            members: Vec::with_capacity(3 * area),
            houses_of_cell: vec![SmallVec::new(); area],
            words,
            house_sets: Vec::with_capacity(3 * side * words),
            peer_sets: vec![0; area * words],
        };
        for region in 0..size {
            let cells = (0..area).filter(|&cell| region_of_cell[cell] == region);
            geometry.add_house(House::Region(region), cells);
        }
        for column in 0..size {
            geometry.add_house(House::Column(column), (column.into()..area).step_by(side));
        }
        for row in 0..size {
            let start = usize::from(row) * side;
            geometry.add_house(House::Row(row), start..start + side);
        }
        geometry
    }

    fn add_house(&mut self, house: House, cells: impl Iterator<Item = usize>) {
        let mut set = CellSet::<LARGE>::EMPTY;
        for cell in cells {
            set.insert(cell);
            self.members.push(cell as u16);
            self.houses_of_cell[cell].push(self.houses.len() as u8);
        }
        self.houses.push(house);
        self.house_sets.extend_from_slice(&set.0[..self.words]);
        self.make_peers(set);
    }

    fn make_peers(&mut self, cells: CellSet<LARGE>) {
        for cell in cells {
            let mut others = cells;
            others.remove(cell);
            let peers = &mut self.peer_sets[cell * self.words..][..self.words];
            for (word, other) in peers.iter_mut().zip(others.0) {
                *word |= other;
            }
        }
    }

    pub fn size(&self) -> usize {
        self.size.into()
    }

    pub fn cell(&self, index: usize) -> Cell {
        Cell::at(index, self.size)
    }

    /// Whether sets of cells are [`SMALL`] rather than [`LARGE`].
    pub fn is_small(&self) -> bool {
        self.words == SMALL
    }

    pub fn house_ids(&self) -> Range<HouseId> {
        0..self.houses.len()
    }

    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    pub fn members(&self, house: HouseId) -> &[u16] {
        &self.members[house * self.size()..][..self.size()]
    }

    /// A cell's region, column and row, then any other houses.
    pub fn houses_of(&self, cell: usize) -> impl Iterator<Item = HouseId> + Clone {
        self.houses_of_cell[cell].iter().map(|&house| house.into())
    }

    /// The cells of a house. `W` must be the width that [`Geometry::is_small`] names.
    #[inline]
    pub fn house_set<const W: usize>(&self, house: HouseId) -> CellSet<W> {
        debug_assert_eq!(W, self.words);
        CellSet(self.house_sets.as_chunks().0[house])
    }

    /// The other cells that cannot hold the same digit.
    pub fn peers(&self, cell: usize) -> CellSet<LARGE> {
        let mut peers = CellSet::EMPTY;
        peers.0[..self.words].copy_from_slice(&self.peer_sets[cell * self.words..][..self.words]);
        peers
    }
}
