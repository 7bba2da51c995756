//! Fish: a digit that some parallel lines keep within as many crossing lines leaves the rest of those.
//!
//! If rows 2 and 6 have their 4 only in columns 3 and 8, then one has it in column 3 and the other
//! in column 8. No other row has a 4 in either column: an X-wing. Three lines make a swordfish, and
//! four a jellyfish.

use crate::bits::ones;
use crate::sort::SharedSort;
use crate::sudoku::board::{Candidate, Digit, HouseId, HouseKind, Places};
use crate::sudoku::logic::cell_view::CellView;
use crate::sudoku::logic::scan::CellScan;
use crate::sudoku::logic::subsets::{Masks, Subset, Subsets};
use crate::sudoku::logic::{Evidence, Step, Technique};
use alloc::vec::Vec;

/// The rows or the columns of one grid.
#[derive(Clone, Copy)]
pub(super) struct Lines {
    pub grid: usize,
    pub kind: HouseKind,
}

/// Each choice of a fish's own lines, its *base*, and of those that cross them, its *cover*.
pub(super) fn orientations(grids: impl Iterator<Item = usize>) -> impl Iterator<Item = [Lines; 2]> {
    grids.flat_map(|grid| {
        let [columns, rows] = [HouseKind::Column, HouseKind::Row].map(|kind| Lines { grid, kind });
        [[columns, rows], [rows, columns]]
    })
}

#[derive(Clone, Copy)]
pub(super) struct Fish {
    pub digit: Digit,
    pub kinds: [Lines; 2],
    /// The base is chosen, and the cover is their union.
    pub lines: Subset,
}

impl CellScan<'_> {
    #[inline(never)]
    pub fn fish(&self, technique: Technique, size: usize) -> Option<Step> {
        let mut orientations = orientations(self.geometry.grids());
        orientations.find_map(|kinds| self.fish_in(technique, size, kinds))
    }

    fn fish_in(&self, technique: Technique, size: usize, kinds: [Lines; 2]) -> Option<Step> {
        let mut best = self.best();
        for digit in self.fresh.digits {
            let masks = self.places_by_line(kinds[0], digit);
            // With fewer lines open, the other lines make a smaller fish with the same effect.
            if self.skips_complements && masks.iter().filter(|&&mask| mask != 0).count() < 2 * size
            {
                continue;
            }
            Subsets::locked(&masks, size).find_map(self.stop, |lines| {
                best.offer(lines.chosen, || {
                    let victims = self.in_lines(kinds[1], lines.union, !lines.chosen, digit);
                    (!victims.is_empty()).then_some((
                        Fish {
                            digit,
                            kinds,
                            lines,
                        },
                        victims,
                    ))
                });
                None::<()>
            });
        }
        best.find_map(|(fish, victims)| {
            self.explained(Step::removing(technique, victims.clone()), || {
                self.fish_evidence(*fish)
            })
        })
    }
}

impl CellView {
    pub(super) fn fish_evidence(&self, fish: Fish) -> Evidence {
        let (digit, kinds, lines) = (fish.digit, fish.kinds, fish.lines);
        let houses = |kind, mask| self.houses(&Vec::from_iter(self.line_ids(kind, mask)));
        let mut candidates = self.in_lines(kinds[0], lines.chosen, Places::MAX, digit);
        candidates.sort_shared();
        Evidence {
            houses: houses(kinds[0], lines.chosen),
            cover: houses(kinds[1], lines.union),
            digits: digit.into(),
            candidates,
            ..Evidence::default()
        }
    }

    /// A digit's candidates at the same places in each of some rows or columns.
    fn in_lines(&self, kind: Lines, mask: u32, places: Places, digit: Digit) -> Vec<Candidate> {
        let mut found = Vec::new();
        for line in self.line_ids(kind, mask) {
            found.append(&mut self.candidates_at(line, places, digit.into()));
        }
        found
    }

    pub(super) fn line_ids(
        &self,
        Lines { grid, kind }: Lines,
        mask: u32,
    ) -> impl Iterator<Item = HouseId> + use<> {
        let first = self.geometry.lines_of(grid, kind).start;
        ones(mask).map(move |line| first + line)
    }

    /// For each row the columns in which a digit may stand, or the reverse.
    pub(super) fn places_by_line(&self, Lines { grid, kind }: Lines, digit: Digit) -> Masks {
        let mut masks = Masks::default();
        for (mask, line) in masks.iter_mut().zip(self.geometry.lines_of(grid, kind)) {
            *mask = self.places_of(line, digit);
        }
        masks
    }
}
