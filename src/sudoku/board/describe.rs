//! Rules as prose, from which a player could draw the puzzle.

use super::{Cell, Constraint, House, Rules};
use crate::message::{Argument, Message, message};
use alloc::{vec, vec::Vec};

impl Rules {
    /// Every rule, with every cell that it is about, in a line each.
    ///
    /// ```
    /// use puzzlery::sudoku::{Cell, Rules};
    ///
    /// let rules = Rules::boxes(2, 2)?.with_cage(3, &[Cell::new(0, 0), Cell::new(0, 1)])?;
    /// assert!(rules.describe().to_string().ends_with("add up to 3. Its cells are r1c1, r1c2."));
    /// # Ok::<(), puzzlery::sudoku::RulesError>(())
    /// ```
    pub fn describe(&self) -> Message {
        let size = self.size();
        let mut lines = vec![match self.box_size() {
            Some((height, width)) => message!(
                "rules-boxes",
                "Put a digit from 1 to {size} in each cell, so that none repeats in a row, a column or a box. A box is {height} cells high and {width} wide.",
                size = size,
                height = height,
                width = width,
            ),
            None => message!(
                "rules-regions",
                "Put a digit from 1 to {size} in each cell, so that none repeats in a row, a column or a region.",
                size = size,
            ),
        }];
        let region = |region: u8| {
            let cells = Vec::from_iter(self.cells_of(House::Region(region)));
            message!(
                "rules-region",
                "Region {number} is {cells}.",
                number = region + 1,
                cells = &cells[..]
            )
        };
        lines.extend((0..size).filter(|_| self.box_size().is_none()).map(region));
        lines.extend(
            self.all_constraints()
                .iter()
                .map(|clue| clue.describe(size)),
        );
        message!("rules", "{lines}", lines = Argument::Lines(lines))
    }
}

impl Constraint {
    fn describe(&self, size: u8) -> Message {
        let law = Argument::Text(self.law());
        match self.kind().whereabouts(size) {
            Some(cells) => {
                let cells = Argument::Sentences(vec![cells]);
                message!(
                    "rule-with-cells",
                    "{law}. {cells}",
                    law = law,
                    cells = cells
                )
            }
            None => message!("rule", "{law}.", law = law),
        }
    }
}

impl From<Cell> for Argument {
    fn from(cell: Cell) -> Argument {
        Argument::Cell(cell.row(), cell.column())
    }
}
