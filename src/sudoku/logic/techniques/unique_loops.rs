//! Unique rectangles and loops: cells in which two digits could be swapped.
//!
//! Say r1c1, r1c2 and r4c1 hold only 3 and 8, and r4c2 holds 3, 5 and 8. With a 3 or an 8 there,
//! swapping the two digits in all four cells would give a second solution. So r4c2 is 5.
//!
//! A swap keeps every rule only if each house and each cage has none of the cells, or one of each
//! colour, and no constraint is about any of them. The cells with further digits are the *roof*.

use super::deadly::Deadly;

use crate::sudoku::board::{CellSet, DigitSet, HouseId};
use crate::sudoku::logic::best::Best;
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::subsets::Subsets;
use crate::sudoku::logic::{Escape, Rating, Step, Technique};

const LARGEST_SET: usize = 4;
/// Cells tried from one start. Only a large grid that lacks whole digits comes near it.
const MOST_TRIES: u32 = 20_000;

/// A loop in the making, in two colours.
#[derive(Clone, Copy)]
struct Partial<const W: usize> {
    cells: [CellSet<W>; 2],
    houses: [CellSet<W>; 2],
    roof_cells: usize,
    extras: DigitSet,
}

/// The search from one cell: where the rest of a loop may lie, and how many more cells to try.
struct LoopSearch<const W: usize> {
    digits: DigitSet,
    eligible: CellSet<W>,
    tries_left: u32,
}

/// The scale's preference: the rating, then its floating-point error, then the type. The reference
/// adds tenths as floats, so some ratings of six-cell loops fall just below equal ones, and win.
type Rank = (Rating, bool, Escape);

impl<const W: usize> Scan<'_, W> {
    #[inline(never)]
    pub fn unique_loop(&self) -> Option<Step> {
        let (mut best, mut tried) = (self.best(), CellSet::EMPTY);
        for start in self.holding(2..=2) {
            let digits = self.candidates[start];
            let eligible = digits
                .iter()
                .fold(self.open - tried, |cells, digit| cells & self.places(digit));
            tried.insert(start);
            let first = Partial {
                cells: [CellSet::of(start), CellSet::EMPTY],
                houses: [self.geometry.houses_at(start), CellSet::EMPTY],
                roof_cells: 0,
                extras: DigitSet::EMPTY,
            };
            let mut search = LoopSearch {
                digits,
                eligible,
                tries_left: MOST_TRIES,
            };
            self.close_loop(first, &mut search, &mut |cells| {
                let technique = if cells.len() == 4 {
                    Technique::UniqueRectangle
                } else {
                    Technique::UniqueLoop
                };
                if self.allowed.contains(technique) && self.stop.allows(2_000) {
                    let extras = cells
                        .into_iter()
                        .map(|cell| (cell, self.candidates[cell] - digits));
                    let extras = extras.filter(|(_, set)| !set.is_empty()).collect();
                    self.offer_escapes(
                        &Deadly {
                            technique,
                            cells,
                            digits,
                            extras,
                        },
                        &mut best,
                    );
                }
            });
        }
        best.find_map(|step| Some(step.clone()))
    }

    /// Whether every rule is kept if the digit in the cells of one colour is swapped with the other's.
    pub(super) fn can_swap(&self, colours: [CellSet<W>; 2]) -> bool {
        let [first, second] = colours.map(|colour| {
            let mut masks = colour.into_iter().map(|cell| self.geometry.houses_at(cell));
            masks.try_fold(CellSet::<W>::EMPTY, |all, mask| {
                (!all.meets(mask)).then_some(all | mask)
            })
        });
        let is_balanced = |cage: &[usize]| {
            let count =
                |colour: CellSet<W>| cage.iter().filter(|&&cell| colour.contains(cell)).count();
            matches!(colours.map(count), [0, 0] | [1, 1])
        };
        let mut cells = (colours[0] | colours[1]).into_iter();
        first.is_some()
            && first == second
            && cells.all(|cell| !self.geometry.is_constrained(cell))
            && self.geometry.cages().iter().all(|cage| is_balanced(cage))
    }

    /// Gives the first house that has only one colour a cell of the other, in every possible way.
    fn close_loop(
        &self,
        partial: Partial<W>,
        search: &mut LoopSearch<W>,
        visit: &mut dyn FnMut(CellSet<W>),
    ) {
        let cells = partial.cells[0] | partial.cells[1];
        let [first, second] = partial.houses;
        let Some(house) = ((first - second) | (second - first)).into_iter().next() else {
            if self.can_swap(partial.cells) {
                visit(cells);
            }
            return;
        };
        let colour = usize::from(first.contains(house));
        for cell in (search.eligible & self.house(house)) - cells {
            let houses = self.geometry.houses_at(cell);
            let extras = self.candidates[cell] - search.digits;
            let mut longer = partial;
            longer.cells[colour].insert(cell);
            longer.houses[colour] |= houses;
            longer.roof_cells += usize::from(!extras.is_empty());
            longer.extras |= extras;
            let is_usable = longer.roof_cells <= 2 || !longer.extras.has_several();
            if is_usable
                && !partial.houses[colour].meets(houses)
                && search.tries_left > 0
                && self.stop.allows(50)
            {
                search.tries_left -= 1;
                self.close_loop(longer, search, visit);
            }
        }
    }

    fn offer_escapes(&self, deadly: &Deadly<W>, best: &mut Best<Rank, Step>) {
        let length = deadly.cells.len();
        let for_length = if length >= 10 { 5 } else { length / 2 - 2 };
        let mut offer = |escape, above: usize, find: &dyn Fn(Rating) -> Option<Step>| {
            let rating = Technique::UniqueRectangle.rating().plus(for_length + above);
            let is_rounded_down = length == 6 && above % 2 == 1;
            best.offer((rating, !is_rounded_down, escape), || find(rating));
        };
        offer(Escape::OneCell, 0, &|rating| {
            self.escape_in_one_cell(deadly, rating)
        });
        offer(Escape::OneDigit, 0, &|rating| {
            self.escape_by_one_digit(deadly, rating)
        });
        let &[(_, first), (_, second)] = &deadly.extras[..] else {
            return;
        };
        for house in self.geometry.houses_holding(deadly.roof()) {
            offer(Escape::LockedDigit, 0, &|rating| {
                self.loop_locked_digit(deadly, rating, house)
            });
            let largest = LARGEST_SET.min(self.vacancies(house) / 2);
            for size in (2..=largest).filter(|_| (first | second).has_several()) {
                offer(Escape::NakedSet, size - 1, &|rating| {
                    self.escape_by_naked_set(deadly, rating, house, size, first & second)
                });
                offer(Escape::HiddenSet, size - 2, &|rating| {
                    self.loop_hidden_set(deadly, rating, house, size)
                });
            }
        }
    }

    /// Type 4: one roof cell is the digit that has no other place, so neither is the loop's other.
    fn loop_locked_digit(
        &self,
        deadly: &Deadly<W>,
        rating: Rating,
        house: HouseId,
    ) -> Option<Step> {
        let roof = deadly.roof();
        let digits = deadly
            .digits
            .iter()
            .find(|&digit| self.places_in(house, digit) == roof)?
            .into();
        let lost = [(roof, deadly.digits - digits)];
        let helpers = (house, CellSet::EMPTY, digits);
        self.escape(deadly, Escape::LockedDigit, rating, &lost, Some(helpers))
    }

    /// Type 3: the roof takes at most one of the loop's digits, so it acts as one cell of a hidden
    /// set of `size`.
    fn loop_hidden_set(
        &self,
        deadly: &Deadly<W>,
        rating: Rating,
        house: HouseId,
        size: usize,
    ) -> Option<Step> {
        if self.vacancies(house) <= 2 * size {
            return None;
        }
        let mut masks = self.house_places[house];
        let seed = deadly
            .digits
            .iter()
            .fold(0, |all, digit| all | masks[digit.index()]);
        (deadly.digits | deadly.extra_digits())
            .iter()
            .for_each(|digit| masks[digit.index()] = 0);
        let with_digits = |further: u32, places: u32| {
            let digits = deadly.digits | DigitSet::from_bits(further);
            let cells = self.cells_at(house, places) - deadly.roof();
            let lost = [(cells, self.rules.digits() - digits)];
            let helpers = Some((house, cells, digits));
            self.escape(deadly, Escape::HiddenSet, rating, &lost, helpers)
        };
        match size {
            2 => (seed.count_ones() == 3).then(|| with_digits(0, seed))?,
            _ => Subsets {
                masks: &masks,
                size: size - 2,
                span: size + 1,
                seed,
            }
            .find_map(self.stop, |set| with_digits(set.chosen, set.union)),
        }
    }
}
