//! One constraint at a time, with a technique for each sort of part and none for any kind.
//!
//! Digits rise along a thermometer. If its second cell is at least 4, its third loses 1 to 4. The
//! step removes whatever the part has no use for.
//!
//! The rating scale has no constraints, so these are rated as a cage's combinations are.

use crate::sudoku::board::part::Sets;
use crate::sudoku::board::{Digit, DigitSet};
use crate::sudoku::logic::cell_view::Clue;
use crate::sudoku::logic::scan::CellScan;
use crate::sudoku::logic::{Evidence, Step, Technique};
use alloc::vec;

impl CellScan<'_> {
    #[inline(never)]
    pub fn one_constraint(&self, technique: Technique) -> Option<Step> {
        let clues = self.clues.iter().take_while(|_| self.stop.allows(10));
        let due = clues.filter(|clue| clue.technique == technique);
        let effort = |clue: &&Clue| self.open_among(&clue.filter.cells);
        self.first_or_easiest(due, effort, |clue| self.narrow_clue(clue))
    }

    fn narrow_clue(&self, clue: &Clue) -> Option<Step> {
        let cells = &clue.filter.cells;
        if !self.is_fresh(cells) || !self.stop.allows(clue.filter.cost) {
            return None;
        }
        let (kept, needed) = narrowed(clue, &self.sets_of(cells));
        let step = self.narrowing(clue.technique, cells, &kept);
        let filled = cells
            .iter()
            .filter_map(|&cell| Digit::new(self.placed[cell]));
        self.narrow_or_point(step, cells, needed - filled.collect(), &|placed, digits| {
            let still_follows = |wider: &[DigitSet]| {
                let (left, needed) = narrowed(clue, wider);
                let follows =
                    self.loses_as_much(placed, cells, &left, &kept) && (digits - needed).is_empty();
                self.stop.allows(clue.filter.cost) && follows
            };
            Evidence {
                constraint: Some(self.rules.constraints()[clue.constraint].clone()),
                premises: self.premises(cells, &still_follows),
                groups: vec![self.cells_of_filter(&clue.filter)],
                digits,
                ..Evidence::default()
            }
        })
    }
}

/// What a clue leaves of some sets, and the digits that it needs. If it cannot be met, it leaves nothing.
fn narrowed(clue: &Clue, sets: &[DigitSet]) -> (Sets, DigitSet) {
    let mut kept = Sets::from_slice(sets);
    match (!sets.contains(&DigitSet::EMPTY))
        .then(|| clue.filter.narrow(&mut kept))
        .flatten()
    {
        Some(needed) => (kept, needed),
        None => (
            Sets::from_elem(DigitSet::EMPTY, sets.len()),
            DigitSet::EMPTY,
        ),
    }
}
