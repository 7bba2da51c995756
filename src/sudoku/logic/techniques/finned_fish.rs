//! Finned fish: a fish but for some further places in its lines, the *fins*.
//!
//! Say rows 2 and 6 have their 4 in columns 3 and 8, but for a fin in r2c9. Either the fin is 4 or the
//! X-wing holds, and r1c8 loses its 4 both ways. So the search starts from each victim, and looks for
//! a fish among the places that it does not see.

use super::fish::{Fish, Lines, orientations};
use crate::interrupt::Nanos;
use crate::sudoku::board::{CellSet, Digit, HouseKind};
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::subsets::Subsets;
use crate::sudoku::logic::{Evidence, Step, Technique};
use core::cmp::Reverse;

impl<const W: usize> Scan<'_, W> {
    #[inline(never)]
    pub fn finned_fish(&self, technique: Technique, size: usize) -> Option<Step> {
        let mut best = self.best();
        for digit in self.fresh.digits {
            for victim in self.places(digit) {
                for kinds in
                    orientations(self.geometry.canvas().grids_of(self.geometry.cell(victim)))
                {
                    self.stop
                        .spend((10 * W * self.geometry.size()) as Nanos)
                        .ok()?;
                    self.fish_against(victim, digit, kinds, size, |fish| {
                        let (fins, victims) = self.fins_and_victims(fish);
                        let key = (fins.len(), Reverse(victims.len()));
                        let is_finned = !fins.is_empty() && victims.contains(victim);
                        best.offer(key, || is_finned.then_some(fish));
                    });
                }
            }
        }
        best.find_map(|&fish| {
            let (fins, victims) = self.fins_and_victims(fish);
            let step = Step::removing(technique, self.candidates_of(victims, fish.digit.into()));
            self.explained(step, || Evidence {
                fins: self.cells(fins),
                ..self.fish_evidence(fish)
            })
        })
    }

    /// Visits the fish that there would be if the victim's crossing line were all that it saw.
    fn fish_against(
        &self,
        victim: usize,
        digit: Digit,
        kinds: [Lines; 2],
        size: usize,
        mut visit: impl FnMut(Fish),
    ) {
        let line_and_crossing = |cell| {
            let own = self
                .geometry
                .canvas()
                .within(kinds[0].grid, self.geometry.cell(cell))?;
            Some(kinds.map(|lines| match lines.kind {
                HouseKind::Row => usize::from(own.row()),
                _ => usize::from(own.column()),
            }))
        };
        let [line, crossing] = line_and_crossing(victim).expect("it is in that grid");
        let mut masks = self.places_by_line(kinds[0], digit);
        let seen = self.places(digit) & self.peers(victim);
        for [line, crossing] in seen.into_iter().filter_map(line_and_crossing) {
            masks[line] &= !(1 << crossing);
        }
        masks[line] = 0;
        let seed = 1 << crossing;
        masks
            .iter_mut()
            .filter(|mask| **mask != 0)
            .for_each(|mask| *mask |= seed);
        let first = self.geometry.lines_of(kinds[1].grid, kinds[1].kind).start;
        let in_crossing = self.places_of(first + crossing, digit);
        Subsets::locked(&masks, size).find_map(self.stop, |lines| {
            if lines.chosen & in_crossing != 0 {
                visit(Fish {
                    digit,
                    kinds,
                    lines,
                });
            }
            None::<()>
        });
    }

    fn fins_and_victims(&self, fish: Fish) -> (CellSet<W>, CellSet<W>) {
        let places = |kind, mask| {
            let lines = self.line_ids(kind, mask);
            lines.fold(CellSet::EMPTY, |all, line| all | self.house(line)) & self.places(fish.digit)
        };
        let (base, cover) = (
            places(fish.kinds[0], fish.lines.chosen),
            places(fish.kinds[1], fish.lines.union),
        );
        (base - cover, (cover - base) & self.seeing_all(base - cover))
    }
}
