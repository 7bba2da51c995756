//! The tables that solvers read: which cells make each house, and which cells see each other.
//!
//! A cell is its index in reading order. Houses stand in the order in which techniques scan them:
//! any regions, columns, rows, then any others. An extra cell is in no house.

use super::constraint::{Diagonal, DisjointGroups, ExtraRegion};
use super::layout::Layout;
use super::part::{Condition, Part};
use super::{Cage, Canvas, Cell, CellSet, Constraint, House, LARGE, PlaceTable, SMALL};
use crate::bits::ones;
use crate::sort::SharedSort;
use alloc::{sync::Arc, vec, vec::Vec};
use core::ops::Range;
use smallvec::{SmallVec, smallvec};

/// A house's place in the tables of a [`Geometry`].
pub(crate) type HouseId = usize;

/// A bit for each [`HouseId`]. Where grids overlap there may be more houses, and then every 128th shares a bit.
pub(crate) type HouseBits = u128;

const BITS: usize = HouseBits::BITS as usize;

/// With these, the houses of the largest grid still have [`HouseBits`] of their own.
pub(super) const MOST_EXTRA_HOUSES: usize = 50;

/// The sorts of house, in the order of their tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HouseKind {
    Region,
    Column,
    Row,
    Other,
}

#[derive(Clone, Debug)]
pub(crate) struct Geometry {
    canvas: Canvas,
    /// Where the houses of each [`HouseKind`] start.
    starts: [HouseId; 4],
    /// The first column and the first row of each grid.
    first_lines: SmallVec<[[u16; 2]; 1]>,
    houses: Vec<House>,
    /// The cells of each house in turn, in reading order.
    members: Vec<u16>,
    houses_of_cell: Vec<SmallVec<[u16; 8]>>,
    house_bits: Vec<HouseBits>,
    /// The extra houses that are not some constraint's.
    pub(super) full_regions: Vec<Vec<Cell>>,
    /// Sorted by their cells.
    pub(super) cages: Vec<Cage>,
    cage_cells: Vec<Vec<usize>>,
    /// Those that are none of the above, sorted.
    pub(super) constraints: Vec<Constraint>,
    /// The cells that some constraint is about, other than through a house.
    constrained: CellSet<LARGE>,
    /// The width of each set in the two tables below: [`SMALL`] or [`LARGE`].
    words: usize,
    house_sets: Vec<u64>,
    peer_sets: Vec<u64>,
    /// Not made on demand, since that would turn every `Grid` into a mutable key for its users' lints.
    place_table: Arc<PlaceTable>,
}

impl Geometry {
    pub(super) fn new(layout: &Layout) -> Geometry {
        let mut geometry = Geometry::plain(layout);
        geometry.recognise(layout);
        geometry.finished()
    }

    /// The regions, columns and rows alone.
    pub(super) fn plain(layout: &Layout) -> Geometry {
        let canvas = &layout.canvas;
        let (side, area) = (usize::from(canvas.size), canvas.area());
        let is_small = area.max(layout.most_houses()) <= 64 * SMALL;
        let words = if is_small { SMALL } else { LARGE };
        let mut geometry = Geometry {
            canvas: canvas.clone(),
            starts: [0; 4],
            first_lines: smallvec![[0; 2]; canvas.corners.len()],
            houses: Vec::with_capacity(3 * side),
            members: Vec::with_capacity(3 * area),
            houses_of_cell: vec![SmallVec::new(); area],
            house_bits: vec![0; area],
            full_regions: Vec::new(),
            cages: Vec::new(),
            cage_cells: Vec::new(),
            constraints: Vec::new(),
            constrained: (canvas.grid_area()..area).collect(),
            words,
            house_sets: Vec::with_capacity(3 * side * words),
            peer_sets: vec![0; area * words],
            place_table: Arc::default(),
        };
        let named = |alone, overlapping| {
            if canvas.overlaps() {
                overlapping
            } else {
                alone
            }
        };
        let mut members = vec![0; layout.regions.len()];
        let mut ends = Vec::from_iter((0..members.len()).step_by(side));
        for (cell, &region) in layout.regions.iter().enumerate() {
            members[ends[usize::from(region)]] = cell;
            ends[usize::from(region)] += 1;
        }
        for (region, cells) in members.chunks(side).enumerate() {
            let house = named(
                House::Region(region as u8),
                House::RegionAt(canvas.cell(cells[0])),
            );
            geometry.add_house(house, cells.iter().copied());
        }
        for (axis, are_rows) in [false, true].into_iter().enumerate() {
            geometry.starts[axis + 1] = geometry.houses.len();
            for start in layout.lines(are_rows) {
                if let Ok(grid) = canvas.corners.binary_search(&start) {
                    geometry.first_lines[grid][axis] = geometry.houses.len() as u16;
                }
                let (house, [down, right]) = match are_rows {
                    true => (
                        named(House::Row(start.row()), House::RowFrom(start)),
                        [0, 1],
                    ),
                    false => (
                        named(House::Column(start.column()), House::ColumnFrom(start)),
                        [1, 0],
                    ),
                };
                let cells = (0..canvas.size)
                    .map(|along| Cell::new(down * along, right * along).beyond(start));
                geometry.add_house(house, cells.map(|cell| canvas.place(cell)));
            }
        }
        geometry.starts[3] = geometry.houses.len();
        geometry
    }

    /// Once it has all its houses.
    pub(super) fn finished(mut self) -> Geometry {
        self.place_table = Arc::new(PlaceTable::new(&self));
        self
    }

    /// Finds both diagonals, full regions and cages among the constraints, since logic has techniques
    /// for houses and cages that it lacks for the rest.
    fn recognise(&mut self, layout: &Layout) {
        let (side, site) = (self.size(), layout.bare_site());
        let diagonals = [Diagonal::Falling, Diagonal::Rising].map(Constraint::from);
        let has_diagonals = diagonals.iter().all(|own| layout.has(own));
        for own in diagonals.iter().filter(|_| has_diagonals) {
            own.kind()
                .parts(&site)
                .iter()
                .for_each(|part| self.add_part(part));
        }
        let room = MOST_EXTRA_HOUSES - side * usize::from(layout.has(&DisjointGroups.into()));
        let mut rest = Vec::from_iter(&layout.unrecognised);
        for constraint in &layout.constraints {
            match constraint {
                Constraint::Diagonal(_) if has_diagonals => {}
                Constraint::ExtraRegion(ExtraRegion { cells })
                    if cells.len() == side && self.full_regions.len() < room =>
                {
                    self.add_house(
                        House::Extra(self.full_regions.len() as u8),
                        cells.iter().map(|&cell| layout.canvas.place(cell)),
                    );
                    self.full_regions.push(cells.clone());
                }
                Constraint::Cage(cage) => self.add_cage(cage.clone()),
                _ => rest.push(constraint),
            }
        }
        rest.sort_shared();
        for constraint in rest {
            self.add_constraint(constraint.clone(), &constraint.kind().parts(&site));
        }
    }

    /// Houses are numbered as they come. Apart from those, the order of constraints does not matter.
    pub(super) fn add_constraint(&mut self, constraint: Constraint, parts: &[Part]) {
        self.constrained |= self.set_of(&constraint.cells());
        parts.iter().for_each(|part| self.add_part(part));
        let place = self
            .constraints
            .partition_point(|other| *other < constraint);
        self.constraints.insert(place, constraint);
    }

    fn add_part(&mut self, part: &Part) {
        let cells = self.set_of(&part.cells);
        match part.condition {
            Condition::House(house) => self.add_house(
                house.unwrap_or(House::Extra(self.extra_houses() as u8)),
                cells.into_iter(),
            ),
            Condition::Distinct => {
                self.constrained |= cells;
                self.make_peers(cells);
            }
            _ => self.constrained |= cells,
        }
    }

    fn set_of(&self, cells: &[Cell]) -> CellSet<LARGE> {
        cells.iter().map(|&cell| self.place(cell)).collect()
    }

    /// Whether an extra region of these sorted cells would be a house. Past the limit, only the first are.
    pub(super) fn would_be_house(&self, cells: &Vec<Cell>) -> bool {
        let has_room = self.extra_houses() < MOST_EXTRA_HOUSES;
        cells.len() == self.size() && (has_room || Some(cells) < self.full_regions.last())
    }

    pub fn extra_houses(&self) -> usize {
        self.houses
            .iter()
            .filter(|house| matches!(house, House::Extra(_)))
            .count()
    }

    pub(super) fn add_cage(&mut self, cage: Cage) {
        let cells = Vec::from_iter(cage.cells().iter().map(|&cell| self.place(cell)));
        self.make_peers(cells.iter().copied().collect());
        let place = self
            .cages
            .partition_point(|other| (other.cells(), other.sum()) < (cage.cells(), cage.sum()));
        self.cages.insert(place, cage);
        self.cage_cells.insert(place, cells);
    }

    fn add_house(&mut self, house: House, cells: impl Iterator<Item = usize>) {
        let mut set = CellSet::<LARGE>::EMPTY;
        for cell in cells {
            set.insert(cell);
            self.members.push(cell as u16);
            self.houses_of_cell[cell].push(self.houses.len() as u16);
            self.house_bits[cell] |= 1 << (self.houses.len() % BITS);
        }
        self.houses.push(house);
        self.house_sets.extend_from_slice(&set.0[..self.words]);
        self.make_peers(set);
    }

    fn make_peers(&mut self, cells: CellSet<LARGE>) {
        for cell in cells {
            let peers = &mut self.peer_sets[cell * self.words..][..self.words];
            for (word, other) in peers.iter_mut().zip(&cells.0) {
                *word |= other;
            }
            peers[cell / 64] &= !(1 << (cell % 64));
        }
    }

    pub fn size(&self) -> usize {
        self.canvas.size.into()
    }

    pub fn area(&self) -> usize {
        self.house_bits.len()
    }

    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    /// The index of a cell that is on the board.
    #[inline]
    pub fn place(&self, cell: Cell) -> usize {
        self.canvas.place(cell)
    }

    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        self.canvas.cell(index)
    }

    /// Whether its sets of cells are [`SMALL`].
    pub fn is_small(&self) -> bool {
        self.words == SMALL
    }

    pub fn house_ids(&self) -> Range<HouseId> {
        0..self.houses.len()
    }

    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    #[inline]
    pub fn kind(&self, house: HouseId) -> HouseKind {
        match self.houses[house] {
            House::Region(_) | House::RegionAt(_) => HouseKind::Region,
            House::Column(_) | House::ColumnFrom(_) => HouseKind::Column,
            House::Row(_) | House::RowFrom(_) => HouseKind::Row,
            House::Diagonal(_) | House::DiagonalOf(..) | House::Extra(_) => HouseKind::Other,
        }
    }

    #[inline]
    pub fn houses_of_kind(&self, kind: HouseKind) -> Range<HouseId> {
        let end = self.starts.get(kind as usize + 1);
        self.starts[kind as usize]..end.map_or(self.houses.len(), |&end| end)
    }

    pub fn grids(&self) -> Range<usize> {
        0..self.first_lines.len()
    }

    /// The columns or the rows of one grid.
    #[inline]
    pub fn lines_of(&self, grid: usize, kind: HouseKind) -> Range<HouseId> {
        let first = usize::from(self.first_lines[grid][usize::from(kind == HouseKind::Row)]);
        first..first + self.size()
    }

    /// Each run of columns or rows that follow each other in a grid.
    pub fn runs_of_lines(&self) -> impl Iterator<Item = Range<HouseId>> {
        let lines_of =
            |grid| [HouseKind::Column, HouseKind::Row].map(|kind| self.lines_of(grid, kind));
        self.grids().flat_map(lines_of).flat_map(|lines| {
            lines
                .clone()
                .flat_map(move |first| (first + 1..=lines.end).map(move |end| first..end))
        })
    }

    /// The houses of each cell.
    pub fn house_bits(&self) -> &[HouseBits] {
        &self.house_bits
    }

    pub fn all_house_bits(&self) -> HouseBits {
        HouseBits::MAX >> BITS.saturating_sub(self.houses.len())
    }

    /// Whether no houses share a bit.
    #[inline]
    pub fn has_own_bits(&self) -> bool {
        self.houses.len() <= BITS
    }

    /// The houses that share a bit.
    #[inline]
    pub fn houses_of_bit(&self, bit: usize) -> impl Iterator<Item = HouseId> + use<> {
        let count = self.houses.len();
        core::iter::successors(Some(bit), move |house| {
            Some(house + BITS).filter(|&next| next < count)
        })
    }

    /// The houses of a cell, as a set like one of cells. `W` is as for [`Geometry::house_set`].
    #[inline]
    pub fn houses_at<const W: usize>(&self, cell: usize) -> CellSet<W> {
        match W {
            SMALL => CellSet(core::array::from_fn(|word| {
                (self.house_bits[cell] >> (64 * word)) as u64
            })),
            _ => self.houses_of(cell).collect(),
        }
    }

    /// The houses that hold every one of these cells. For no cells there are none.
    #[inline]
    pub fn houses_holding<const W: usize>(
        &self,
        cells: CellSet<W>,
    ) -> impl Iterator<Item = HouseId> {
        let bits = cells
            .into_iter()
            .map(|cell| self.house_bits[cell])
            .reduce(|all, own| all & own);
        let holds =
            move |&house: &HouseId| self.has_own_bits() || cells.is_within(self.house_set(house));
        ones(bits.unwrap_or(0))
            .flat_map(|bit| self.houses_of_bit(bit))
            .filter(holds)
    }

    #[inline]
    pub fn is_in(&self, house: HouseId, cell: usize) -> bool {
        self.house_sets[house * self.words + cell / 64] >> (cell % 64) & 1 != 0
    }

    pub fn members(&self, house: HouseId) -> &[u16] {
        &self.members[house * self.size()..][..self.size()]
    }

    pub fn place_table(&self) -> Arc<PlaceTable> {
        self.place_table.clone()
    }

    /// The cells of each of [`Rules::cages`](super::Rules::cages).
    pub fn cages(&self) -> &[Vec<usize>] {
        &self.cage_cells
    }

    /// Whether there is any rule beyond the houses.
    pub fn has_clues(&self) -> bool {
        !self.cages.is_empty() || self.has_constraints()
    }

    /// Whether there is any rule beyond the houses and the cages.
    pub fn has_constraints(&self) -> bool {
        !self.constrained.is_empty()
    }

    /// Whether a constraint could object to another digit in this cell.
    pub fn is_constrained(&self, cell: usize) -> bool {
        self.constrained.contains(cell)
    }

    /// Whether two cells cannot hold the same digit.
    #[inline]
    pub fn are_peers(&self, cell: usize, other: usize) -> bool {
        self.peer_sets[cell * self.words + other / 64] >> (other % 64) & 1 != 0
    }

    /// The peers with which a cell shares no house.
    pub fn mates(&self, cell: usize) -> CellSet<LARGE> {
        let mut mates = self.peers(cell);
        for house in self.houses_of(cell) {
            let members = &self.house_sets[house * self.words..][..self.words];
            mates
                .0
                .iter_mut()
                .zip(members)
                .for_each(|(word, members)| *word &= !members);
        }
        mates
    }

    /// A cell's region, column and row, then any other houses.
    #[inline]
    pub fn houses_of(&self, cell: usize) -> impl Iterator<Item = HouseId> + Clone {
        self.houses_of_cell[cell].iter().map(|&house| house.into())
    }

    /// The region, or the first column or row, of a cell that is in a grid. In a Latin square its column stands
    /// in for its region.
    #[inline]
    pub fn house_of(&self, cell: usize, kind: HouseKind) -> HouseId {
        let houses = &self.houses_of_cell[cell];
        // Regions and columns are one each, unless grids overlap.
        let earlier = match (self.starts[kind as usize], self.first_lines.len()) {
            (_, 1) => (kind as usize).saturating_sub(usize::from(self.starts[1] == 0)),
            (start, _) => houses.partition_point(|&house| usize::from(house) < start),
        };
        houses[earlier].into()
    }

    /// The cells of a house. `W` must be the width of this geometry's sets.
    #[inline]
    pub fn house_set<const W: usize>(&self, house: HouseId) -> CellSet<W> {
        debug_assert_eq!(W, self.words);
        CellSet(self.house_sets.as_chunks().0[house])
    }

    /// The other cells that cannot hold the same digit. `W` is as for [`Geometry::house_set`].
    #[inline]
    pub fn peer_set<const W: usize>(&self, cell: usize) -> CellSet<W> {
        debug_assert_eq!(W, self.words);
        CellSet(self.peer_sets.as_chunks().0[cell])
    }

    /// Quicker than going through [`Geometry::peers`].
    #[inline]
    pub fn each_peer(&self, cell: usize, mut visit: impl FnMut(usize)) {
        for (index, &word) in self.peer_sets[cell * self.words..][..self.words]
            .iter()
            .enumerate()
        {
            ones(word).for_each(|bit| visit(64 * index + bit));
        }
    }

    /// [`Geometry::peer_set`] at any width, for code that is not generic.
    pub fn peers(&self, cell: usize) -> CellSet<LARGE> {
        let mut peers = CellSet::EMPTY;
        peers.0[..self.words].copy_from_slice(&self.peer_sets[cell * self.words..][..self.words]);
        peers
    }
}
