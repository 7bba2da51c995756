//! Small wings: a pivot that sees two pincers of two candidates each.
//!
//! If the pivot r1c1 holds 1 and 2, and sees r1c5 with 1 and 9 and r2c2 with 2 and 9, then one of
//! those pincers is 9 whichever the pivot is. So r2c5, which sees both, is not 9: an XY-wing. In an
//! XYZ-wing the pivot may be 9 too, and a victim must see all three.

use crate::sudoku::board::CellSet;
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::{Evidence, Step, Technique};
use alloc::vec;

impl<const W: usize> Scan<'_, W> {
    #[inline(never)]
    pub fn wing(&self, technique: Technique, size: usize) -> Option<Step> {
        let bivalue = self.holding(2..=2);
        let pivots = self.holding(size..=size);
        pivots.into_iter().find_map(|pivot| {
            let mut pincers = (bivalue & self.peers(pivot)).into_iter();
            while let Some(first) = pincers.next().filter(|_| self.stop.allows(100)) {
                let with = |second| self.wing_of(technique, pivot, [first, second]);
                if let Some(step) = pincers.clone().find_map(with) {
                    return Some(step);
                }
            }
            None
        })
    }

    fn wing_of(&self, technique: Technique, pivot: usize, pincers: [usize; 2]) -> Option<Step> {
        let [first, second] = pincers.map(|cell| self.candidates[cell]);
        let digit = (first & second).single()?;
        let forms_wing = match technique {
            Technique::XyWing => self.candidates[pivot] == first ^ second,
            _ => self.candidates[pivot] == first | second,
        };
        let cells = forms_wing.then(|| CellSet::from_iter(pincers) | CellSet::of(pivot))?;
        let victims = self.seeing_all(cells & self.places(digit));
        let step = Step::removing(technique, self.candidates_of(victims, digit.into()));
        self.explained(step, || Evidence {
            digits: digit.into(),
            groups: vec![self.listed(&[pivot]), self.listed(&pincers)],
            candidates: self.all_candidates(cells),
            ..Evidence::default()
        })
    }
}
