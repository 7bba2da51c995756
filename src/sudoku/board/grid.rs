//! A grid of digits and blanks. No cell ever holds a value above the grid's size.

use super::{Cell, Digit, DigitSet, Rules};
use crate::display::displayed_as;
use alloc::{boxed::Box, vec, vec::Vec};
use core::array;

/// The cells of a classic grid in reading order: 1 to 9, or 0 for a blank.
pub(crate) type ClassicCells = [u8; 81];

/// A puzzle, a game in progress or a solution, together with its [`Rules`].
///
/// A grid may hold digits that break the rules, as a player's does. It then has no solutions, and
/// [`conflicts`](Grid::conflicts) says why. `{}` prints one line and `{:#}` a ruled block.
///
/// ```
/// use puzzlery::sudoku::{Cell, Digit, Grid, Rules};
///
/// let mut grid = Grid::empty(&Rules::CLASSIC);
/// grid.set(Cell::new(0, 2), Digit::new(7))?;
/// assert!(grid.to_string().starts_with("..7......"));
/// # Ok::<(), puzzlery::sudoku::GridError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid(Storage);

/// Classic cells lie inline, which makes them three times as fast to clone.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Storage {
    Classic(ClassicCells),
    Other(Rules, Box<[u8]>),
}

/// Why some values do not make a grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GridError {
    /// There is not one value for each cell.
    WrongLength {
        /// The number of cells in the grid.
        expected: usize,
        /// The number of values given.
        found: usize,
    },
    /// A value is too large for the grid.
    DigitTooLarge {
        /// Where the value was to go.
        cell: Cell,
        /// The value.
        value: u8,
        /// The size of the grid.
        size: u8,
    },
    /// A cell is not on the grid.
    OffGrid {
        /// The cell.
        cell: Cell,
        /// The size of the grid.
        size: u8,
    },
    /// A transform was applied to a grid with other rules than it was made for.
    OtherRules,
    /// A board that is not one square has no such cell.
    NoSuchCell(Cell),
}

impl core::error::Error for GridError {}

displayed_as! { GridError:
    Self::WrongLength { expected, found } => ("expected {expected} cells, found {found}"),
    Self::DigitTooLarge { cell, value, size } => ("{cell} holds {value}, but the largest digit is {size}"),
    Self::OffGrid { cell, size } => ("{cell} is off the {size}x{size} grid"),
    Self::OtherRules => ("the grid has other rules than the transform was made for"),
    Self::NoSuchCell(cell) => ("{cell} is not on the board"),
}

impl Grid {
    /// A grid of blanks.
    pub fn empty(rules: &Rules) -> Grid {
        Grid(match rules.is_classic() {
            true => Storage::Classic([0; 81]),
            false => Storage::Other(rules.clone(), vec![0; rules.area()].into()),
        })
    }

    /// A classic grid from its rows, with 0 for a blank.
    ///
    /// ```
    /// let mut rows = [[0; 9]; 9];
    /// rows[0][1] = 7;
    /// assert!(puzzlery::Grid::from_rows(rows)?.to_string().starts_with(".7."));
    /// # Ok::<(), puzzlery::sudoku::GridError>(())
    /// ```
    pub fn from_rows(rows: [[u8; 9]; 9]) -> Result<Grid, GridError> {
        Grid::from_cells(&Rules::CLASSIC, rows.as_flattened())
    }

    /// A grid from its cells in reading order, with 0 for a blank.
    ///
    /// ```
    /// # use puzzlery::sudoku::{Grid, Rules};
    /// let cells = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
    /// assert!(Grid::from_cells(&Rules::boxes(2, 2)?, &cells)?.is_solved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_cells(rules: &Rules, cells: &[u8]) -> Result<Grid, GridError> {
        let (size, expected, found) = (rules.size(), rules.area(), cells.len());
        if found != expected {
            return Err(GridError::WrongLength { expected, found });
        }
        // The maximum is found in vector code; the culprit is sought only if there is one.
        if cells.iter().fold(0, |most, &value| value.max(most)) > size
            && let Some(index) = cells.iter().position(|&value| value > size)
        {
            let (cell, value) = (rules.cell(index), cells[index]);
            return Err(GridError::DigitTooLarge { cell, value, size });
        }
        let mut grid = Grid::empty(rules);
        grid.cells_mut().copy_from_slice(cells);
        Ok(grid)
    }

    /// The rules that the grid is played under.
    #[inline]
    pub fn rules(&self) -> &Rules {
        static CLASSIC: Rules = Rules::CLASSIC;
        match &self.0 {
            Storage::Classic(_) => &CLASSIC,
            Storage::Other(rules, _) => rules,
        }
    }

    /// The cells in reading order, with 0 for a blank.
    #[inline]
    pub fn cells(&self) -> &[u8] {
        match &self.0 {
            Storage::Classic(cells) => cells,
            Storage::Other(_, cells) => cells,
        }
    }

    /// The rows of a 9x9 grid, as [`from_rows`](Grid::from_rows) takes them. For any other size this
    /// is `None`, and the rows are the chunks of [`cells`](Grid::cells).
    pub fn to_rows(&self) -> Option<[[u8; 9]; 9]> {
        let rows = self.cells().as_chunks().0;
        (self.rules().size() == 9 && self.cells().len() == 81)
            .then(|| array::from_fn(|row| rows[row]))
    }

    /// The digit in a cell, or `None` for a blank or a cell off the grid.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.cells()[self.rules().index_of(cell)?])
    }

    /// Writes or erases a digit. It may conflict with others, but it must fit the grid.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) -> Result<(), GridError> {
        let index = self.index_for(cell, digit)?;
        self.cells_mut()[index] = digit.map_or(0, Digit::get);
        Ok(())
    }

    /// The index of a cell, if both it and the digit fit the grid.
    pub(super) fn index_for(&self, cell: Cell, digit: Option<Digit>) -> Result<usize, GridError> {
        let (size, value) = (self.rules().size(), digit.map_or(0, Digit::get));
        let index = self
            .rules()
            .index_of(cell)
            .ok_or_else(|| match self.rules().is_square() {
                true => GridError::OffGrid { cell, size },
                false => GridError::NoSuchCell(cell),
            })?;
        match value <= size {
            true => Ok(index),
            false => Err(GridError::DigitTooLarge { cell, value, size }),
        }
    }

    /// A set for each cell: its digit, or every digit if it is blank.
    pub(crate) fn to_sets(&self) -> Vec<DigitSet> {
        let all = self.rules().digits();
        let set = |&value| Digit::new(value).map_or(all, DigitSet::from);
        self.cells().iter().map(set).collect()
    }

    /// The grid of a search that has left one digit in each set.
    pub(crate) fn from_solved_sets(rules: &Rules, sets: &[DigitSet]) -> Grid {
        let mut grid = Grid::empty(rules);
        for (value, set) in grid.cells_mut().iter_mut().zip(sets) {
            *value = set.first().map_or(0, Digit::get);
        }
        grid
    }

    pub(crate) fn givens(&self) -> usize {
        self.cells().iter().filter(|&&value| value != 0).count()
    }

    /// The same digits under other rules of the same size.
    pub(crate) fn under(&self, rules: &Rules) -> Grid {
        let mut grid = Grid::empty(rules);
        grid.cells_mut().copy_from_slice(self.cells());
        grid
    }

    /// The caller writes no value above the size.
    #[inline]
    pub(crate) fn cells_mut(&mut self) -> &mut [u8] {
        match &mut self.0 {
            Storage::Classic(cells) => cells,
            Storage::Other(_, cells) => cells,
        }
    }

    /// The caller passes no value above 9.
    #[inline]
    pub(crate) fn classic(cells: ClassicCells) -> Grid {
        Grid(Storage::Classic(cells))
    }

    #[inline]
    pub(crate) fn as_classic(&self) -> Option<&ClassicCells> {
        match &self.0 {
            Storage::Classic(cells) => Some(cells),
            Storage::Other(..) => None,
        }
    }
}
