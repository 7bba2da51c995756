//! The least of all grids that are equivalent to a classic one, written cell by cell.
//!
//! The search picks a row for each row of the result, and drops an arrangement as soon as it writes
//! more than the best so far. Digits are labelled as they first appear. A column or stack stays
//! *loose* while it has been blank in every row so far: loose ones come first, and their order is
//! settled only when a row tells them apart. So a sparse grid tries few of the 1,296 column orders.

use crate::sudoku::board::{ClassicCells, Grid};
use core::array;

impl Grid {
    /// The least equivalent grid by [`cells`](Grid::cells), or `None` unless the rules are classic.
    ///
    /// Grids are equivalent if relabelling digits, transposing, and permuting bands, stacks and the
    /// lines within them take one to the other. Any grid has a canonical form, proper or not.
    ///
    /// ```
    /// use puzzlery::Grid;
    ///
    /// let one: Grid = format!("{:.<81}", "7..3").parse()?;
    /// let other: Grid = format!("{:.<81}", "..5..........................9").parse()?;
    /// assert_eq!(one.canonical(), other.canonical());
    /// assert!(one.canonical().unwrap().to_string().ends_with(".....1..2"));
    /// # Ok::<(), puzzlery::sudoku::ParseError>(())
    /// ```
    pub fn canonical(&self) -> Option<Grid> {
        let cells = self.as_classic()?;
        let views = [
            View::new(|row, column| cells[row * 9 + column]),
            View::new(|row, column| cells[column * 9 + row]),
        ];
        let mut least = Least {
            cells: [0; 81],
            known: 0,
        };
        let blanks = views
            .each_ref()
            .map(|view| Arrangement::START.next_rows(view, 0).1);
        for (view, _) in views
            .iter()
            .zip(blanks)
            .filter(|&(_, own)| own >= blanks[0].max(blanks[1]))
        {
            least.choose_row(view, Arrangement::START, 0);
        }
        Some(Grid::classic(least.cells))
    }
}

/// The grid, or its transpose.
struct View {
    rows: [[u8; 9]; 9],
    /// For each row, a bit for each column that has a digit.
    filled: [u16; 9],
}

impl View {
    fn new(value: impl Fn(usize, usize) -> u8) -> View {
        let rows: [[u8; 9]; 9] = array::from_fn(|row| array::from_fn(|column| value(row, column)));
        let filled = rows.map(|row| {
            row.iter()
                .rev()
                .fold(0, |bits, &value| bits << 1 | u16::from(value != 0))
        });
        View { rows, filled }
    }
}

/// How the result so far is taken from a view.
#[derive(Clone, Copy)]
struct Arrangement {
    /// The view's column for each column of the result.
    columns: [u8; 9],
    /// A bit for each of the view's columns that is not loose.
    settled: u16,
    /// A bit for each of the view's rows that is taken, and the latest of them.
    taken: u16,
    row: u8,
    /// The label of each digit, or 0 if it has not yet appeared.
    labels: [u8; 10],
    labels_used: u8,
}

impl Arrangement {
    const START: Arrangement = Arrangement {
        columns: [0, 1, 2, 3, 4, 5, 6, 7, 8],
        settled: 0,
        taken: 0,
        row: 0,
        labels: [0; 10],
        labels_used: 0,
    };

    /// The view's columns in the stack that starts at a column of the result.
    fn stack_at(&self, column: usize) -> u16 {
        0b111 << (self.columns[column] / 3 * 3)
    }

    /// Of the rows that may come next, those that can start with the most blanks, and how many.
    fn next_rows(&self, view: &View, row: usize) -> (u16, u32) {
        let band = if row.is_multiple_of(3) {
            0x1ff
        } else {
            0b111 << (self.row / 3 * 3)
        };
        let (mut best, mut most) = (0, 0);
        for next in (0..9).filter(|next| (band & !self.taken) >> next & 1 != 0) {
            let blanks = self.leading_blanks(view.filled[next]);
            if blanks > most {
                (best, most) = (0, blanks);
            }
            best |= u16::from(blanks == most) << next;
        }
        (best, most)
    }

    fn leading_blanks(&self, filled: u16) -> u32 {
        let (mut blanks, mut in_loose_stack) = (0, None);
        for start in [0, 3, 6] {
            let stack = self.stack_at(start);
            let loose_blanks = (stack & !self.settled & !filled).count_ones();
            if stack & self.settled == 0 && stack & filled != 0 {
                in_loose_stack = in_loose_stack.max(Some(loose_blanks));
            } else if stack & self.settled != 0 && in_loose_stack.is_some() {
                break;
            } else if stack & filled == 0 {
                blanks += 3;
            } else if stack & filled & !self.settled != 0 {
                return blanks + loose_blanks;
            } else {
                let columns = self.columns[start..].iter();
                return blanks
                    + columns
                        .take_while(|&&column| filled >> column & 1 == 0)
                        .count() as u32;
            }
        }
        blanks + in_loose_stack.unwrap_or(0)
    }

    fn with_stacks_swapped(mut self, a: usize, b: usize) -> Arrangement {
        (0..3).for_each(|offset| self.columns.swap(a + offset, b + offset));
        self
    }
}

/// The least result so far, of which the first `known` cells count.
struct Least {
    cells: ClassicCells,
    known: usize,
}

impl Least {
    fn choose_row(&mut self, view: &View, arrangement: Arrangement, row: usize) {
        if row == 9 {
            return;
        }
        let (rows, _) = arrangement.next_rows(view, row);
        for next in (0..9).filter(|next| rows >> next & 1 != 0) {
            // An equal row of the same band leads to the same results.
            if !(next - next % 3..next)
                .any(|twin| rows >> twin & 1 != 0 && view.rows[twin] == view.rows[next])
            {
                let taken = arrangement.taken | 1 << next;
                self.choose_stack(
                    view,
                    Arrangement {
                        taken,
                        row: next as u8,
                        ..arrangement
                    },
                    row,
                    0,
                );
            }
        }
    }

    fn choose_stack(&mut self, view: &View, arrangement: Arrangement, row: usize, column: usize) {
        if column == 9 {
            return self.choose_row(view, arrangement, row + 1);
        }
        let is_loose = |&start: &usize| arrangement.stack_at(start) & arrangement.settled == 0;
        if !is_loose(&column) {
            return self.choose_column(view, arrangement, row, column);
        }
        let loose = (column..9).step_by(3).take_while(is_loose);
        let filled = view.filled[usize::from(arrangement.row)];
        let digits = |start: usize| (arrangement.stack_at(start) & filled).count_ones();
        let fewest = loose.clone().map(digits).min();
        for start in loose.filter(|&start| Some(digits(start)) == fewest) {
            self.choose_column(
                view,
                arrangement.with_stacks_swapped(column, start),
                row,
                column,
            );
            if fewest == Some(0) {
                break;
            }
        }
    }

    /// Writes the rest of a stack.
    fn choose_column(
        &mut self,
        view: &View,
        mut arrangement: Arrangement,
        row: usize,
        from: usize,
    ) {
        let values = &view.rows[usize::from(arrangement.row)];
        let end = from - from % 3 + 3;
        for column in from..end {
            let source = |place: usize| usize::from(arrangement.columns[place]);
            let loose =
                (column..end).take_while(|&place| arrangement.settled >> source(place) & 1 == 0);
            if let Some(blank) = loose.clone().find(|&place| values[source(place)] == 0) {
                arrangement.columns.swap(column, blank);
            } else {
                for place in loose.skip(1) {
                    let mut other = arrangement;
                    other.columns.swap(column, place);
                    other.settled |= 1 << other.columns[column];
                    self.choose_column(view, other, row, column);
                }
            }
            if !self.write(&mut arrangement, values, row, column) {
                return;
            }
        }
        self.choose_stack(view, arrangement, row, end);
    }

    /// Writes one cell, unless that would make the result greater.
    fn write(
        &mut self,
        arrangement: &mut Arrangement,
        values: &[u8; 9],
        row: usize,
        column: usize,
    ) -> bool {
        let source = arrangement.columns[column];
        let value = usize::from(values[usize::from(source)]);
        if value != 0 {
            arrangement.settled |= 1 << source;
            if arrangement.labels[value] == 0 {
                arrangement.labels_used += 1;
                arrangement.labels[value] = arrangement.labels_used;
            }
        }
        let (at, label) = (row * 9 + column, arrangement.labels[value]);
        if at >= self.known || label < self.cells[at] {
            (self.cells[at], self.known) = (label, at + 1);
        }
        label == self.cells[at]
    }
}
