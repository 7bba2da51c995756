//! A puzzle as it was found in some text.

use crate::sudoku::board::{Grid, PencilMarks};
use alloc::{boxed::Box, string::String};

/// A puzzle from a file, with whatever stood beside it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Record {
    pub(super) grid: Grid,
    pub(super) line: usize,
    /// Most records have none, and are then quick to move.
    extras: Option<Box<Extras>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Extras {
    pub title: Option<String>,
    pub solution: Option<Grid>,
    pub marks: Option<PencilMarks>,
}

impl Record {
    /// The puzzle, without a player's entries. Of pencil marks, it is the cells with one digit.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The puzzle, without the rest.
    pub fn into_grid(self) -> Grid {
        self.grid
    }

    /// The line on which the puzzle starts, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Its title or id: from a field of such a name, the rest of its line, or the text above it.
    pub fn title(&self) -> Option<&str> {
        self.extras.as_ref()?.title.as_deref()
    }

    /// The solution that the file states. It has not been checked.
    pub fn solution(&self) -> Option<&Grid> {
        self.extras.as_ref()?.solution.as_ref()
    }

    /// The pencil marks and a player's entries, if the file has any.
    pub fn marks(&self) -> Option<&PencilMarks> {
        self.extras.as_ref()?.marks.as_ref()
    }

    #[inline]
    pub(super) fn new(grid: Grid, line: usize) -> Record {
        Record {
            grid,
            line,
            extras: None,
        }
    }

    pub(super) fn extras(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }

    pub(super) fn with_marks(mut self, marks: Option<PencilMarks>) -> Record {
        if marks.is_some() {
            self.extras().marks = marks;
        }
        self
    }

    /// With this title, unless it is empty or there is one already.
    pub(super) fn titled(mut self, title: Option<&str>) -> Record {
        if let Some(title) = title.map(str::trim).filter(|title| !title.is_empty()) {
            self.extras().title.get_or_insert_with(|| title.into());
        }
        self
    }

    pub(super) fn is_full(&self) -> bool {
        !self.grid.cells().contains(&0)
    }
}
