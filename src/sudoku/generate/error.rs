//! Why there is no puzzle to give.

use crate::Interrupted;
use crate::display::displayed_as;
use crate::split::Split;
use crate::sudoku::board::Cell;
use crate::sudoku::logic::{Level, Rating, Technique};
use alloc::string::ToString;

/// Why a [`Generator`](super::Generator) has no puzzle to give.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GenerateError {
    /// No grid obeys the rules.
    NoSolution,
    /// No attempt within the work limit had the grade, level, givens, technique or part of a split asked for.
    TooRare {
        /// About how many puzzles, or drafts of them, were tried.
        attempts: u64,
    },
    /// The work limit ran out in a search. The rules are very hard to satisfy, or impossible.
    TooHard,
    /// [`generate_until`](super::Generator::generate_until) was stopped.
    Interrupted,
    /// No puzzle can meet the settings, however long the search.
    Impossible(Obstacle),
}

impl core::error::Error for GenerateError {}

displayed_as! { GenerateError:
    Self::NoSolution => ("the rules have no solution"),
    Self::TooRare { attempts } => (
        "none of {attempts} puzzles was as asked for: that is rare or impossible under these rules"
    ),
    Self::TooHard => ("the work limit ran out before the rules were solved"),
    Self::Interrupted => ("{Interrupted}"),
    Self::Impossible(obstacle) => ("{obstacle}"),
}

impl From<Obstacle> for GenerateError {
    fn from(obstacle: Obstacle) -> GenerateError {
        GenerateError::Impossible(obstacle)
    }
}

/// What keeps any puzzle from meeting a [`Generator`](super::Generator)'s settings.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Obstacle {
    /// The number of givens asked for lies outside these bounds.
    Givens {
        /// No puzzle has fewer.
        least: usize,
        /// No puzzle has more.
        most: usize,
    },
    /// No number of givens asked for can have the symmetry.
    Symmetry,
    /// The lengths of the cages cannot add up to an area that they must cover.
    Cages {
        /// The size of that area.
        cells: usize,
        /// Its first cell.
        first: Cell,
    },
    /// Random regions drift away from boxes. But the rules have no solution with those, or have
    /// disjoint groups or a region sum line, which the regions define.
    Regions,
    /// The range of ratings, of givens or of cages' lengths ends before it starts.
    EmptyRange,
    /// The ratings or the technique do not fit the level.
    Grade(Level),
    /// The technique is above the level, or works on clues that the puzzles lack.
    Technique(Technique),
    /// The technique is not one of [`Strategy::player`](crate::sudoku::Strategy::player).
    NoLesson(Technique),
    /// In the first edition, the technique is not one by which puzzles are graded.
    NotGraded(Technique),
    /// No step under these rules has a rating in the range.
    #[non_exhaustive]
    Ratings {
        /// The start of the range.
        least: Rating,
        /// Its end.
        most: Rating,
        /// The technique that the step must be of, if one was asked for.
        technique: Option<Technique>,
    },
    /// The parts of a split are none, or not all among those that there are.
    BadSplit,
    /// The board's own shape lacks the symmetry.
    Lopsided,
    /// Random regions need a board that is one square, and clues outside the grid a board of one grid.
    Shape,
}

impl core::error::Error for Obstacle {}

displayed_as! { Obstacle:
    Self::Givens { least, most } => ("with these rules and this level, a puzzle has {least} to {most} givens"),
    Self::Symmetry => ("no number of givens in the range can have this symmetry"),
    Self::Cages { cells, first } => ("cages of these lengths cannot cover the area of size {cells} at {first}"),
    Self::Regions => ("these constraints need fixed regions"),
    Self::EmptyRange => ("the range of ratings, givens or cage lengths is empty"),
    Self::Grade(level) => ("no {level} puzzle has this rating or technique"),
    Self::Technique(technique) => ("no puzzle with these rules and this level needs the technique `{technique}`"),
    Self::NoLesson(technique) => (
        "`{technique}` is not among the player's techniques, so there is no lesson on it: ask for practice of it"
    ),
    Self::NotGraded(technique) => ("grades never use the technique `{technique}`"),
    Self::Ratings { least, most, technique } => (
        "no {} under these rules is rated from {least} to {most}", technique.map_or("step".into(), |own| own.to_string())
    ),
    Self::BadSplit => ("{}", Split::FLAW),
    Self::Lopsided => ("the board itself lacks this symmetry"),
    Self::Shape => ("a board of this shape cannot have random regions, or clues outside the grid"),
}

impl From<Interrupted> for GenerateError {
    fn from(_: Interrupted) -> GenerateError {
        GenerateError::Interrupted
    }
}
