//! Innies and outies: what the total of some houses says about the cells that their cages leave over.
//!
//! A row adds up to 45. If cages worth 38 fill all of it but one cell, that cell is a 7. If cages
//! worth 49 fill it and one cell more, the cell outside is a 4. Those are *house sum singles*. Where
//! several open cells are left over, they lose the digits that cannot add up.

use crate::interrupt::Nanos;
use crate::sudoku::board::part::Sets;
use crate::sudoku::board::{CellSet, DigitSet, HouseId, LARGE};
use crate::sudoku::logic::scan::CellScan;
use crate::sudoku::logic::{Evidence, Premise, Step, Technique};
use crate::sudoku::search::sums::{self, ImpliedSum};
use alloc::{vec, vec::Vec};
use smallvec::SmallVec;

impl CellScan<'_> {
    #[inline(never)]
    pub fn house_sum_single(&self) -> Option<Step> {
        let cost = 2 * self.placed.len() as Nanos;
        let houses = self
            .geometry
            .house_ids()
            .take_while(|_| self.stop.allows(cost));
        let sums = houses.filter_map(|house| self.sum_with_one_open_cell(house));
        let effort = |sum: &ImpliedSum| (sum.inside.len() + sum.outside.len(), sum.taken.len());
        self.first_or_easiest(sums, effort, |sum| {
            let cells = [&sum.inside[..], &sum.outside].concat();
            let placed = |cells: &[usize]| {
                cells
                    .iter()
                    .map(|&cell| i32::from(self.placed[cell]))
                    .sum::<i32>()
            };
            let rest = sum.total - placed(&sum.inside) + placed(&sum.outside);
            let value = if self.open_among(&sum.inside) == 1 {
                rest
            } else {
                -rest
            };
            let kept = vec![DigitSet::within(value, value); cells.len()];
            self.explained(
                self.narrowing(Technique::HouseSumSingle, &cells, &kept),
                || {
                    let filled = cells.iter().filter(|&&cell| self.placed[cell] != 0);
                    let premise =
                        |&cell: &usize| Premise::OneOf(self.geometry.cell(cell), self.held(cell));
                    self.evidence_of(&sum, filled.map(premise).collect())
                },
            )
        })
    }

    /// A house's total, less each cage that has more open cells in it than out of it, if that leaves one
    /// open cell. Of cages that overlap, only the first is taken.
    fn sum_with_one_open_cell(&self, house: HouseId) -> Option<ImpliedSum> {
        let is_inside = |cell: usize| self.geometry.is_in(house, cell);
        let (mut open, mut caged) = (self.vacancies(house) as i32, CellSet::<LARGE>::EMPTY);
        let mut taken = SmallVec::<[usize; 16]>::new();
        for (place, cells) in self.geometry.cages().iter().enumerate() {
            // How many fewer open cells, and cells in all, would be left over.
            let gain = cells.iter().fold((0, 0), |(open, all), &cell| {
                let sign = if is_inside(cell) { 1 } else { -1 };
                (open + sign * i32::from(self.placed[cell] == 0), all + sign)
            });
            if gain > (0, 0) && !cells.iter().any(|&cell| caged.contains(cell)) {
                cells.iter().for_each(|&cell| caged.insert(cell));
                taken.push(place);
                open -= gain.0;
            }
        }
        (open == 1 && !taken.is_empty()).then(|| {
            let members = self
                .geometry
                .members(house)
                .iter()
                .map(|&cell| usize::from(cell));
            let stated = taken
                .iter()
                .map(|&place| i32::from(self.rules.cages()[place].sum()));
            ImpliedSum {
                houses: vec![house],
                inside: members.filter(|&cell| !caged.contains(cell)).collect(),
                outside: caged.into_iter().filter(|&cell| !is_inside(cell)).collect(),
                total: i32::from(self.rules.digits().sum()) - stated.sum::<i32>(),
                taken: taken.to_vec(),
            }
        })
    }

    #[inline(never)]
    pub fn innies_and_outies(&self, technique: Technique) -> Option<Step> {
        let sums = self.implied_sums(self.stop).ok()?.iter();
        let sums = sums.filter(|sum| sum.houses.len() == 1 || technique != Technique::HouseSum);
        let sums = sums.filter(|sum| self.is_fresh(&sum.inside) || self.is_fresh(&sum.outside));
        let open = |sum: &ImpliedSum| self.open_among(&sum.inside) + self.open_among(&sum.outside);
        let effort = |sum: &&ImpliedSum| (open(sum), sum.taken.len());
        self.first_or_easiest(sums, effort, |sum| self.narrow_leftover(technique, sum))
    }

    fn narrow_leftover(&self, technique: Technique, sum: &ImpliedSum) -> Option<Step> {
        self.stop.spend(500).ok()?;
        let cells = [&sum.inside[..], &sum.outside].concat();
        let narrowed = |sets: &[DigitSet]| {
            let mut sets = Sets::from_slice(sets);
            sums::narrow_by_totals(&mut sets, sum.inside.len(), sum.total, self.rules.size());
            sets
        };
        let kept = narrowed(&self.sets_of(&cells));
        let step = self.narrowing(technique, &cells, &kept);
        let placed = step.placement();
        let still_follows =
            |wider: &[DigitSet]| self.loses_as_much(placed, &cells, &narrowed(wider), &kept);
        self.explained(step, || {
            self.evidence_of(sum, self.premises(&cells, &still_follows))
        })
    }

    fn evidence_of(&self, sum: &ImpliedSum, premises: Vec<Premise>) -> Evidence {
        let cages = sum.taken.iter().map(|&place| &self.rules.cages()[place]);
        Evidence {
            houses: self.houses(&sum.houses),
            groups: vec![self.listed(&sum.inside), self.listed(&sum.outside)],
            sum: Some(sum.total),
            cages: cages.cloned().collect(),
            premises,
            ..Evidence::default()
        }
    }
}
