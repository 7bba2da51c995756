//! Large wings: an almost locked set, and a cell of two candidates that can lock it.
//!
//! Say r1c1, r1c2 and r1c7 hold 1, 2, 3 and 4 between them, and r2c3 holds 1 and 4 and sees every 1
//! of theirs. Either r2c3 is 4, or it is 1 and the three must be 2, 3 and 4. So a cell that sees
//! every 4 of the four cells is not 4. If r2c3 sees every 4 of theirs too, the wing is *doubly
//! linked*: the four cells hold all four digits, and the same goes for each.

use crate::interrupt::Nanos;
use crate::sudoku::board::{CellSet, Digit, DigitSet, HouseId};
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::subsets::Subsets;
use crate::sudoku::logic::{Evidence, Rating, Step, Technique};
use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

#[derive(Clone, Copy)]
struct Wing<const W: usize> {
    house: HouseId,
    set: CellSet<W>,
    digits: DigitSet,
    partner: usize,
    /// The partner's digits of which it sees every place in the set.
    linked: DigitSet,
}

impl<const W: usize> Scan<'_, W> {
    #[inline(never)]
    pub fn large_wing(&self, technique: Technique, span: usize) -> Option<Step> {
        let (bivalue, mut best) = (self.holding(2..=2), self.best());
        for house in self.geometry.house_ids() {
            // A wing can only be new if its set or its partner has changed.
            let bivalue = if self.fresh.may_touch(house) {
                bivalue
            } else {
                bivalue & self.fresh.cells
            };
            if bivalue.is_empty() {
                continue;
            }
            let masks = self.digits_by_place(house);
            Subsets {
                masks: &masks,
                size: span - 1,
                span,
                seed: 0,
            }
            .find_map(self.stop, |subset| {
                let set = self.cells_at(house, subset.chosen);
                let digits = DigitSet::from_bits(subset.union);
                self.stop.spend(50 * W as Nanos).ok()?;
                let wings = self.wings_on(house, set, digits, bivalue);
                for wing in wings.take_while(|_| self.stop.allows(30 * W as Nanos)) {
                    if let Some(key) = self.rank_wing(technique, wing) {
                        best.offer(key, || Some(wing));
                    }
                }
                None::<()>
            });
        }
        best.find_map(|&wing| self.wing_step(technique, wing))
    }

    fn wing_step(&self, technique: Technique, wing: Wing<W>) -> Option<Step> {
        let mut victims = Vec::new();
        for (digit, cells) in self.wing_victims(wing) {
            victims.append(&mut self.candidates_of(cells, digit.into()));
        }
        let step = Step::removing(technique, victims).rated(rating(
            technique,
            wing.digits.len(),
            self.fullest(wing.set),
        ));
        self.explained(step, || Evidence {
            houses: self.houses(&[wing.house]),
            digits: wing.digits,
            groups: vec![self.cells(wing.set), self.listed(&[wing.partner])],
            combinations: vec![wing.linked],
            candidates: self.all_candidates(wing.set | CellSet::of(wing.partner)),
            ..Evidence::default()
        })
    }

    fn wings_on(
        &self,
        house: HouseId,
        set: CellSet<W>,
        digits: DigitSet,
        bivalue: CellSet<W>,
    ) -> impl Iterator<Item = Wing<W>> {
        let foreign = (self.rules.digits() - digits).iter();
        let partners = foreign.fold(bivalue - set, |cells, digit| cells - self.places(digit));
        partners.into_iter().filter_map(move |partner| {
            let is_linked =
                |&digit: &Digit| (set & self.places(digit)).is_within(self.peers(partner));
            let linked: DigitSet = self.candidates[partner].iter().filter(is_linked).collect();
            (!linked.is_empty()).then_some(Wing {
                house,
                set,
                digits,
                partner,
                linked,
            })
        })
    }

    fn wing_victims(&self, wing: Wing<W>) -> impl Iterator<Item = (Digit, CellSet<W>)> {
        let cells = wing.set | CellSet::of(wing.partner);
        let held = match wing.linked.has_several() {
            true => wing.digits,
            false => self.candidates[wing.partner] - wing.linked,
        };
        held.iter().filter_map(move |digit| {
            let victims = self.seeing_all(cells & self.places(digit)) & self.places(digit);
            (!victims.is_empty()).then_some((digit, victims))
        })
    }

    /// The scale's preference among wings, or `None` for one that removes nothing.
    fn rank_wing(&self, technique: Technique, wing: Wing<W>) -> Option<impl Ord + use<W>> {
        let (mut removed, mut digits) = (0, DigitSet::EMPTY);
        for (digit, victims) in self.wing_victims(wing) {
            removed += victims.len();
            digits.insert(digit);
        }
        if removed == 0 {
            return None;
        }
        let uses_both_links =
            digits.has_several() || !(digits - self.candidates[wing.partner]).is_empty();
        let fullest = self.fullest(wing.set);
        let total: usize = wing
            .set
            .into_iter()
            .map(|cell| self.candidates[cell].len())
            .sum();
        // The scale compares the totals as text, so that 9 beats 10.
        let total_as_text = if total < 10 {
            (total, None)
        } else {
            (total / 10, Some(total % 10))
        };
        let mut cells = [0; 6];
        cells
            .iter_mut()
            .zip(wing.set)
            .for_each(|(slot, cell)| *slot = cell);
        let fitness = Reverse((removed, uses_both_links, fullest, total_as_text));
        Some((
            rating(technique, wing.digits.len(), fullest),
            fitness,
            cells,
            wing.partner,
        ))
    }

    /// The most candidates in one of these cells.
    fn fullest(&self, cells: CellSet<W>) -> usize {
        cells
            .into_iter()
            .map(|cell| self.candidates[cell].len())
            .max()
            .unwrap_or(0)
    }
}

/// The scale rates the two smaller wings by the most candidates in one cell of the set.
fn rating(technique: Technique, digits: usize, fullest: usize) -> Rating {
    technique.rating().plus(match (digits, fullest) {
        (5, 3) => 2,
        (4, 3) | (5, 2 | 4) => 1,
        _ => 0,
    })
}
