//! A step told in stages. The first two name no digit, and no single cell.

use super::wording::houses;
use super::{Family, Step};
use crate::sort::SharedSort;
use crate::sudoku::board::{Cell, Constraint, House};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};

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

/// Where to look: some houses, or the cells of a cage or a constraint.
pub(crate) struct Area<'a> {
    name: String,
    pub houses: Vec<House>,
    pub clue: &'a [Cell],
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
        match reveal {
            Reveal::Technique => technique,
            Reveal::Area => format!("{technique} Look at {}.", self.area().name),
            Reveal::All => self.to_string(),
        }
    }

    /// The step's own clue or houses. Failing those, the rows in which its pattern starts.
    pub(crate) fn area(&self) -> Area<'_> {
        self.clue_area().unwrap_or_else(|| {
            let mut own = self.pattern_houses();
            if own.is_empty() {
                own.extend(
                    self.pattern_start()
                        .into_iter()
                        .map(|cell| House::Row(cell.row())),
                );
            }
            own.sort_shared();
            own.dedup();
            Area {
                name: houses(self, &own),
                houses: own,
                clue: &[],
            }
        })
    }

    fn clue_area(&self) -> Option<Area<'_>> {
        let (evidence, changed) = (self.evidence(), self.changed_cells().next()?);
        let row = House::Row(changed.row());
        let (mut name, clue) = match (&evidence.cage, &evidence.constraint) {
            (Some(cage), _) => (cage.to_string(), cage.cells()),
            (None, clue) => (clue.as_ref()?.to_string(), &evidence.groups.first()?[..]),
        };
        let gives_cell_away =
            self.changed_cells().all(|cell| cell == changed) && name.contains(&changed.to_string());
        if evidence.cage.is_some() && clue.len() == 1 {
            // Its sum is the digit.
            name = format!("the cages in {row}");
        } else if gives_cell_away
            || evidence
                .constraint
                .as_ref()
                .is_some_and(Constraint::is_global)
        {
            name = format!("{} in {row}", without_place(&name));
        }
        Some(match clue {
            [_] => Area {
                name,
                houses: vec![row],
                clue: &[],
            },
            _ => Area {
                name,
                houses: Vec::new(),
                clue,
            },
        })
    }

    fn pattern_houses(&self) -> Vec<House> {
        let evidence = self.evidence();
        match &evidence.houses[..] {
            [] if !evidence.colours.is_empty() => evidence.cover.iter().copied().take(2).collect(),
            [] => evidence.sets.iter().map(|set| set.house).collect(),
            // They would single out the cell in which they cross.
            &[row @ House::Row(_), House::Column(_)] => vec![row],
            own => own.to_vec(),
        }
    }

    /// The cells at which a player would start on a pattern that lies in no houses of its own.
    fn pattern_start(&self) -> Vec<Cell> {
        let evidence = self.evidence();
        let cells = match self.technique().family() {
            // A grave is every open cell. What stands out is the cells with extras.
            Family::Bug => evidence.groups.get(1),
            _ => evidence
                .path
                .first()
                .map(|node| &node.cells)
                .or(evidence.groups.first()),
        };
        match (evidence.chains.first(), cells) {
            (Some(chain), _) => vec![chain.assumption.candidate.cell],
            (None, Some(cells)) => cells.clone(),
            (None, None) => self.changed_cells().take(1).collect(),
        }
    }

    fn changed_cells(&self) -> impl Iterator<Item = Cell> {
        let changed = self.placement.iter().chain(&self.eliminations);
        changed.map(|candidate| candidate.cell)
    }
}

/// `the white dot`, of `the white dot between r1c1 and r1c2`.
fn without_place(name: &str) -> String {
    let mut words = Vec::from_iter(
        name.split(' ')
            .take_while(|word| word.parse::<Cell>().is_err()),
    );
    words.pop_if(|word| ["at", "between", "from", "in", "of"].contains(word));
    words.join(" ")
}
