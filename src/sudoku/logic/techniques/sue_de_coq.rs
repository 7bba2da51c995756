//! Sue de Coq: cells where a region meets a line, which make up a locked set with some more in each.
//!
//! Say r1c1 and r1c2 hold 1, 2, 3 and 4, r1c5 holds 1 and 2, and r2c3 holds 3 and 4. No digit can
//! stand twice in these four cells, so they take all four. Row 1 has its 1 and 2 among them, and
//! box 1 its 3 and 4.

use crate::interrupt::Nanos;
use crate::sudoku::board::{Candidate, CellSet, DigitSet, HouseId, HouseKind};
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::{Evidence, Step, Technique};
use alloc::vec::Vec;
use core::cmp::Reverse;

/// The most cells in the core, and in each wing up to 11x11 and beyond.
const LARGEST_CORE: usize = 3;
const LARGEST_WING: [usize; 2] = [5, 2];

/// Some cells, and all their digits.
type Cells<const W: usize> = (CellSet<W>, DigitSet);

impl<const W: usize> Scan<'_, W> {
    #[inline(never)]
    pub fn sue_de_coq(&self) -> Option<Step> {
        let (regions, mut best) = (self.geometry.houses_of_kind(HouseKind::Region), self.best());
        for region in regions.clone() {
            let cells = (self.house(region) & self.open).into_iter();
            let crossing = cells.fold(CellSet::<W>::EMPTY, |all, cell| {
                all | self.geometry.houses_at(cell)
            });
            for line in crossing.into_iter().filter(|line| !regions.contains(line)) {
                let shared = self.house(region) & self.house(line);
                self.each_subset(shared, LARGEST_CORE, &|_| true, &mut |cells, digits| {
                    if cells.has_several() && digits.len() >= cells.len() + 2 {
                        let (core, houses) = ((cells, digits), [line, region]);
                        self.with_wings(core, houses, |wings| {
                            let victims = self.coq_victims(core, houses, wings);
                            let key = (
                                (cells | wings[0].0 | wings[1].0).len(),
                                Reverse(victims.len()),
                            );
                            best.offer(key, || {
                                (!victims.is_empty()).then_some((cells, houses, wings, victims))
                            });
                        });
                    }
                });
            }
        }
        best.find_map(|&(core, [line, region], wings, ref victims)| {
            self.explained(Step::removing(Technique::SueDeCoq, victims.clone()), || {
                Evidence {
                    houses: self.houses(&[line, region]),
                    ..self.sets_evidence(&[(line, core), (line, wings[0].0), (region, wings[1].0)])
                }
            })
        })
    }

    /// Visits the wings, one in each house, that leave no digit to spare.
    fn with_wings(
        &self,
        (core, digits): Cells<W>,
        houses: [HouseId; 2],
        mut visit: impl FnMut([Cells<W>; 2]),
    ) {
        let largest = LARGEST_WING[usize::from(!self.geometry.is_small())];
        // Each wing comes with how many of the core's digits it is sure to take.
        let wings_in = |house| {
            let mut wings = Vec::new();
            let leaves_two = |held: DigitSet| (digits - held).has_several();
            self.each_subset(
                self.house(house) - core,
                largest,
                &leaves_two,
                &mut |cells, held| {
                    let taken = cells.len().saturating_sub((held - digits).len());
                    wings.extend((taken > 0).then_some(((cells, held), taken)));
                },
            );
            wings
        };
        let firsts = wings_in(houses[0]);
        let seconds = if firsts.is_empty() {
            Vec::new()
        } else {
            wings_in(houses[1])
        };
        for &(a, taken) in firsts
            .iter()
            .take_while(|_| self.stop.allows((W * seconds.len()) as Nanos))
        {
            for &(b, also_taken) in &seconds {
                let are_apart = !a.0.meets(b.0) && (a.1 & b.1 & digits).is_empty();
                if are_apart && core.len() + taken + also_taken == digits.len() {
                    visit([a, b]);
                }
            }
        }
    }

    /// Each house loses its wing's digits, and those of the core that the other wing lacks.
    fn coq_victims(
        &self,
        (core, digits): Cells<W>,
        houses: [HouseId; 2],
        wings: [Cells<W>; 2],
    ) -> Vec<Candidate> {
        let lost = |side: usize| {
            let (cells, held) = wings[side];
            let rest = self.house(houses[side]) - core - cells;
            self.candidates_of(rest, held | (digits - wings[1 - side].1))
        };
        [lost(0), lost(1)].concat()
    }
}
