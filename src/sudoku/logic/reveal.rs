//! A step told in stages. The first two name no digit, and no single cell.

use super::Step;
use super::wording::houses;
use crate::sort::SharedSort;
use crate::sudoku::board::{Cell, House};
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};

/// How much of a [`Step`] to give away, in [words](Step::told) or in a
/// [picture](crate::sudoku::Picture::with_reveal).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Reveal {
    /// Only the technique.
    Technique,
    /// Also where to look: some houses, a cage or a constraint.
    Area,
    /// The reason and the effect.
    All,
}

/// Where to look.
pub(crate) enum Area<'a> {
    Houses(Vec<House>),
    /// A cage or a constraint: its name, and its cells.
    Clue(String, &'a [Cell]),
}

impl Step {
    /// The step in words, up to some stage. All of it is what it prints as.
    ///
    /// ```
    /// use puzzlery::sudoku::{Grid, Reveal};
    ///
    /// let puzzle: Grid = format!("{:.<81}", "1234.6789").parse()?;
    /// let step = puzzle.solve_by_elimination().next().unwrap();
    /// assert_eq!(step.told(Reveal::Technique), "Technique: hidden single.");
    /// assert_eq!(step.told(Reveal::Area), "Technique: hidden single. Look at row 1.");
    /// assert_eq!(step.told(Reveal::All), "In row 1, 5 fits only in r1c5: place 5 in r1c5.");
    /// # Ok::<(), puzzlery::sudoku::ParseError>(())
    /// ```
    pub fn told(&self, reveal: Reveal) -> String {
        let technique = format!("Technique: {}.", self.technique());
        match (reveal, self.area()) {
            (Reveal::Technique, _) => technique,
            (Reveal::Area, Area::Houses(area)) => {
                format!("{technique} Look at {}.", houses(self, &area))
            }
            (Reveal::Area, Area::Clue(name, _)) => format!("{technique} Look at {name}."),
            (Reveal::All, _) => self.to_string(),
        }
    }

    /// The step's own houses or clue. Failing those, the row in which its pattern starts.
    pub(crate) fn area(&self) -> Area<'_> {
        let evidence = self.evidence();
        let cage = evidence
            .cage
            .as_ref()
            .map(|cage| (cage.to_string(), cage.cells()));
        // A rule for the whole grid says nothing of where to look.
        let constraint = evidence
            .constraint
            .as_ref()
            .filter(|clue| !clue.cells().is_empty());
        let constraint = constraint
            .zip(evidence.groups.first())
            .map(|(clue, cells)| (clue.to_string(), &cells[..]));
        // A clue's name has a cell in it, which must not be the only one that changes.
        let is_spread = self
            .eliminations()
            .windows(2)
            .any(|pair| pair[0].cell != pair[1].cell);
        if let Some((name, cells @ [_, _, ..])) = cage.or(constraint).filter(|_| is_spread) {
            return Area::Clue(name, cells);
        }
        let mut houses = match &evidence.houses[..] {
            [] if !evidence.colours.is_empty() => evidence.cover.iter().copied().take(2).collect(),
            [] => evidence.sets.iter().map(|set| set.house).collect(),
            // They would single out the cell in which they cross.
            &[row @ House::Row(_), House::Column(_)] => [row].into(),
            own => own.to_vec(),
        };
        if houses.is_empty() {
            let node = evidence
                .path
                .first()
                .and_then(|node| node.cells.first().copied());
            let assumed = evidence
                .chains
                .first()
                .map(|chain| chain.assumption.candidate);
            let grouped = evidence
                .groups
                .first()
                .and_then(|cells| cells.first().copied());
            let effect = self.placement().or(self.eliminations().first().copied());
            let start = node
                .or(assumed.map(|held| held.cell))
                .or(grouped)
                .or(effect.map(|held| held.cell));
            houses.extend(start.map(|cell| House::Row(cell.row())));
        }
        houses.sort_shared();
        houses.dedup();
        Area::Houses(houses)
    }
}
