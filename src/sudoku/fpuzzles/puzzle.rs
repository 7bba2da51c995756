//! A grid with what a link says about it.

use super::Error;
use crate::sudoku::board::Grid;
use alloc::{string::String, string::ToString, vec::Vec};
use core::hash::{Hash, Hasher};

/// A puzzle as f-puzzles has it. `FromStr` reads JSON, a bare payload, or a link to f-puzzles or SudokuPad.
///
/// One with no `ruleset` equals one whose `ruleset` is what would be written for it.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(super) grid: Grid,
    pub(super) title: Option<String>,
    pub(super) author: Option<String>,
    pub(super) ruleset: Option<String>,
    pub(super) ignored: Vec<String>,
}

impl Puzzle {
    /// The grid's rules, with its digits as the givens.
    pub fn new(grid: &Grid) -> Puzzle {
        Puzzle {
            grid: grid.clone(),
            title: None,
            author: None,
            ruleset: None,
            ignored: Vec::new(),
        }
    }

    /// Sets the title.
    #[must_use]
    pub fn with_title(mut self, title: &str) -> Puzzle {
        self.title = Some(title.into());
        self
    }

    /// Sets the setter's name.
    #[must_use]
    pub fn with_author(mut self, author: &str) -> Puzzle {
        self.author = Some(author.into());
        self
    }

    /// Sets the rules in prose, which SudokuPad shows to the player. They replace those of
    /// [`Rules::describe`](crate::sudoku::Rules::describe), so they should leave none out.
    #[must_use]
    pub fn with_ruleset(mut self, ruleset: &str) -> Puzzle {
        self.ruleset = Some(ruleset.into());
        self
    }

    /// The rules and the givens. A player's entries and any stored solution are left out.
    ///
    /// # Errors
    ///
    /// If anything was [`ignored`](Puzzle::ignored), since the grid may then be only half the puzzle.
    pub fn grid(&self) -> Result<&Grid, Error> {
        match self.ignored.is_empty() {
            true => Ok(&self.grid),
            false => Err(Error::Unread(self.ignored.clone())),
        }
    }

    /// What the keys state, whatever was ignored. It is for a caller who has looked at the puzzle.
    pub fn stated_grid(&self) -> &Grid {
        &self.grid
    }

    /// The title.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The setter's name.
    pub fn author(&self) -> Option<&str> {
        self.author.as_deref()
    }

    /// The rules in prose. They may say more than the clues do.
    pub fn ruleset(&self) -> Option<&str> {
        self.ruleset.as_deref()
    }

    /// The signs of a rule that only the prose gives: drawings, colours, odd values, and a stored
    /// solution that does not fit. Each starts with its key, as in `line: 3 drawings`. They are not written back.
    pub fn ignored(&self) -> &[String] {
        &self.ignored
    }

    pub(super) fn written_ruleset(&self) -> String {
        let described = || self.grid.rules().describe().to_string();
        self.ruleset.clone().unwrap_or_else(described)
    }

    fn identity(&self) -> impl Eq + Hash {
        let words = (&self.title, &self.author, self.written_ruleset());
        (&self.grid, words, &self.ignored)
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Puzzle) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Puzzle {}

impl Hash for Puzzle {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}
