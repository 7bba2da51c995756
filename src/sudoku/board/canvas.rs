//! Where a board's cells are: one square grid or several that overlap, and any groups of extra cells.
//!
//! Each group stands below all else, after an empty row. So reading order has the grids first, and no
//! cell has a neighbour in another group.

use super::Cell;
use alloc::{vec, vec::Vec};
use core::{fmt, ops::Range};
use smallvec::{SmallVec, smallvec};

/// The most cells on a board.
pub(crate) const MOST_CELLS: usize = 1024;

/// Some extra cells, in rows of one width, of which the last may be short.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Group {
    pub places: Range<usize>,
    pub width: u8,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Canvas {
    /// The side of each grid.
    pub size: u8,
    pub height: u8,
    pub width: u8,
    /// The top left cell of each grid, sorted.
    pub corners: SmallVec<[Cell; 1]>,
    pub groups: Vec<Group>,
    /// In reading order. A lone square needs neither this table nor the next.
    cells: Vec<Cell>,
    /// For each row and column, the place of any cell there among those.
    places: Vec<Option<u16>>,
}

impl Canvas {
    pub fn square(size: u8) -> Canvas {
        Canvas {
            size,
            height: size,
            width: size,
            corners: smallvec![Cell::new(0, 0)],
            groups: Vec::new(),
            cells: Vec::new(),
            places: Vec::new(),
        }
    }

    /// `corners` are sorted, and all differ. `None` if the board would be too large.
    pub fn of_grids(size: u8, corners: &[Cell]) -> Option<Canvas> {
        let mut canvas = Canvas::square(size);
        if corners == &canvas.corners[..] {
            return Some(canvas);
        }
        let extent = |of: fn(Cell) -> u8| corners.iter().copied().map(of).max()?.checked_add(size);
        (canvas.height, canvas.width) = (extent(Cell::row)?, extent(Cell::column)?);
        canvas.corners = corners.into();
        let all = (0..canvas.height)
            .flat_map(|row| (0..canvas.width).map(move |column| Cell::new(row, column)));
        let cells = all
            .filter(|&cell| canvas.grids_of(cell).next().is_some())
            .collect();
        canvas.listing(cells)
    }

    /// `None` if the group is empty, or the board would be too large.
    pub fn with_group(&self, count: usize, width: u8) -> Option<Canvas> {
        let (mut canvas, area) = (self.clone(), self.area());
        let width = u8::try_from(count).map_or(width, |count| count.min(width));
        let rows = (width > 0 && count <= MOST_CELLS).then(|| count.div_ceil(width.into()))?;
        let top = self.height.checked_add(1)?;
        (canvas.height, canvas.width) = (
            top.checked_add(rows.try_into().ok()?)?,
            self.width.max(width),
        );
        canvas.groups.push(Group {
            places: area..area + count,
            width,
        });
        let own = (0..count).map(|index| Cell::at(index, width));
        let own = own.map(|cell| Cell::new(top + cell.row(), cell.column()));
        canvas.listing(self.cells().chain(own).collect())
    }

    fn listing(mut self, cells: Vec<Cell>) -> Option<Canvas> {
        self.places = vec![None; usize::from(self.height) * usize::from(self.width)];
        for (place, cell) in cells.iter().enumerate() {
            self.places[cell.place(self.width)] = Some(place as u16);
        }
        self.cells = cells;
        (self.cells.len() <= MOST_CELLS).then_some(self)
    }

    /// Whether it is one grid, and nothing else.
    #[inline]
    pub fn is_square(&self) -> bool {
        self.cells.is_empty()
    }

    /// Whether it is other than one grid in the top left corner, whatever its extra cells.
    pub fn overlaps(&self) -> bool {
        self.corners[..] != [Cell::new(0, 0)]
    }

    #[inline]
    pub fn area(&self) -> usize {
        match self.is_square() {
            true => usize::from(self.size).pow(2),
            false => self.cells.len(),
        }
    }

    /// The number of cells that are in some grid. They come first.
    pub fn grid_area(&self) -> usize {
        self.groups
            .first()
            .map_or(self.area(), |group| group.places.start)
    }

    /// The number of cells in a row.
    pub fn row_length(&self, row: u8) -> usize {
        let columns = 0..self.width;
        columns
            .filter_map(|column| self.index(Cell::new(row, column)))
            .count()
    }

    /// The cell at a place in reading order, which must be less than the area.
    #[inline]
    pub fn cell(&self, place: usize) -> Cell {
        match self.is_square() {
            true => Cell::at(place, self.size),
            false => self.cells[place],
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.area()).map(|place| self.cell(place))
    }

    /// The inverse of [`Canvas::cell`], or `None` off the board.
    #[inline]
    pub fn index(&self, cell: Cell) -> Option<usize> {
        let spot = (cell.row() < self.height && cell.column() < self.width)
            .then(|| cell.place(self.width))?;
        self.places
            .get(spot)
            .map_or(Some(spot), |place| place.map(usize::from))
    }

    /// [`Canvas::index`] of a cell that is known to be on the board.
    #[inline]
    pub fn place(&self, cell: Cell) -> usize {
        let spot = cell.place(self.width);
        self.places
            .get(spot)
            .map_or(spot, |place| place.unwrap_or(0).into())
    }

    /// The cell so many steps downwards and rightwards, if there is one.
    pub fn moved(&self, cell: Cell, step: (i8, i8)) -> Option<Cell> {
        cell.moved(step, u8::MAX)
            .filter(|&other| self.index(other).is_some())
    }

    /// The cells that share an edge with one, in reading order.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        [(-1, 0), (0, -1), (0, 1), (1, 0)]
            .into_iter()
            .filter_map(move |step| self.moved(cell, step))
    }

    /// Where a cell stands within one of the grids, if it does.
    #[inline]
    pub fn within(&self, grid: usize, cell: Cell) -> Option<Cell> {
        let corner = self.corners[grid];
        let own = Cell::new(
            cell.row().wrapping_sub(corner.row()),
            cell.column().wrapping_sub(corner.column()),
        );
        own.index(self.size).and(Some(own))
    }

    pub fn grids_of(&self, cell: Cell) -> impl Iterator<Item = usize> {
        (0..self.corners.len()).filter(move |&grid| self.within(grid, cell).is_some())
    }

    /// The cells of the grid at a corner, in reading order.
    pub fn cells_from(&self, corner: Cell) -> impl Iterator<Item = Cell> {
        (0..usize::from(self.size).pow(2))
            .map(move |index| Cell::at(index, self.size).beyond(corner))
    }
}

impl fmt::Debug for Canvas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Canvas")
            .field(&self.size)
            .field(&self.corners)
            .field(&self.groups)
            .finish()
    }
}
