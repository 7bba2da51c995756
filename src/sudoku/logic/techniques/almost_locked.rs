//! Almost locked sets (ALSs): some cells of a house with one digit more than they are many. Such a
//! set can lack only one of its digits.
//!
//! A digit is *restricted* between two sets if each of its places in one sees all in the other, so
//! that one set lacks it and holds all its others. Any other digit that they share is then in one of
//! them, and leaves the cells that see all its places in both: *ALS-XZ*. With two restricted digits
//! each set lacks one, and holds all the rest.
//!
//! In an *ALS-XY-wing* two sets have different restricted digits with a third. That cannot lack both,
//! so again one of the two is locked.

use crate::bits::ones;
use crate::interrupt::Nanos;
use crate::sort::SharedSort;
use crate::sudoku::board::{Candidate, CellSet, Digit, DigitSet, HouseId};
use crate::sudoku::logic::scan::Scan;
use crate::sudoku::logic::{Evidence, HouseCells, Step, Technique};
use alloc::{vec, vec::Vec};
use core::{cmp::Reverse, iter};
use smallvec::{SmallVec, smallvec};

/// The most cells in a set, up to 11x11 and beyond. A large grid has too many larger sets to pair up.
const LARGEST: [usize; 2] = [8, 3];
/// The most sets that are paired up, the smallest first. No 9x9 puzzle comes near it.
const MOST_SETS: usize = 2_000;

struct Als<const W: usize> {
    house: HouseId,
    cells: CellSet<W>,
    size: usize,
    digits: DigitSet,
    /// For each digit, its places that see all those in the set.
    seen_by: SmallVec<[CellSet<W>; 9]>,
    /// The digits that have such a place.
    exposed: DigitSet,
}

/// A bit for each set, in a row for each cell that it may hold, and then one for each exposed digit.
struct Holders {
    words: usize,
    rows: Vec<u64>,
}

impl Holders {
    fn of<const W: usize>(sets: &[Als<W>], scan: &Scan<'_, W>) -> Holders {
        let (words, area) = (sets.len().div_ceil(64), scan.placed.len());
        let mut rows = vec![0; words * (area + scan.geometry.size())];
        for (index, set) in sets.iter().enumerate() {
            let digits = set.exposed.iter().map(|digit| area + digit.index());
            for row in set.cells.into_iter().chain(digits) {
                rows[row * words + index / 64] |= 1 << (index % 64);
            }
        }
        Holders { words, rows }
    }

    /// Lists in order the sets that lie apart from this one and have restricted digits with it.
    fn partners<const W: usize>(
        &self,
        set: &Als<W>,
        scan: &Scan<'_, W>,
        partners: &mut Vec<(usize, DigitSet)>,
    ) {
        let row = |row: usize| &self.rows[row * self.words..][..self.words];
        let mut by_digit = SmallVec::<[(Digit, SmallVec<[u64; 8]>); 9]>::new();
        for digit in set.exposed {
            let mut bits = SmallVec::from_slice(row(scan.placed.len() + digit.index()));
            let words = &mut bits[..];
            for cell in set.cells | (scan.places(digit) - set.seen_by[digit.index()]) {
                iter::zip(&mut *words, row(cell)).for_each(|(word, holders)| *word &= !holders);
            }
            by_digit.push((digit, bits));
        }
        partners.clear();
        for word in 0..self.words {
            let mut restricted = [DigitSet::EMPTY; 64];
            let any = by_digit.iter().fold(0, |any, (digit, bits)| {
                ones(bits[word]).for_each(|bit| restricted[bit] |= (*digit).into());
                any | bits[word]
            });
            partners.extend(ones(any).map(|bit| (64 * word + bit, restricted[bit])));
        }
    }
}

impl<const W: usize> Scan<'_, W> {
    #[inline(never)]
    pub fn als_xz(&self) -> Option<Step> {
        let (sets, mut best) = (self.almost_locked_sets(), self.best());
        let (holders, mut partners) = (Holders::of(&sets, self), Vec::new());
        // Two single cells would be a naked pair.
        for (index, b) in sets.iter().enumerate().filter(|(_, set)| set.size > 1) {
            self.stop.spend((5 * W * index) as Nanos).ok()?;
            holders.partners(b, self, &mut partners);
            for &(other, restricted) in partners.iter().take_while(|&&(other, _)| other < index) {
                let (a, size) = (&sets[other], sets[other].size + b.size);
                if best.key().is_some_and(|&(least, _)| least < size) {
                    break;
                } else if matches!(restricted.len(), 1 | 2) {
                    let victims = self.xz_victims(a, b, restricted);
                    best.offer((size, Reverse(victims.len())), || {
                        (!victims.is_empty()).then_some(([a, b], restricted, victims))
                    });
                }
            }
        }
        best.find_map(|&(sets, restricted, ref victims)| {
            let step = Step::removing(Technique::AlsXz, victims.clone());
            self.explained(step, || {
                self.als_evidence(&sets, restricted.iter().collect())
            })
        })
    }

    fn xz_victims(&self, a: &Als<W>, b: &Als<W>, restricted: DigitSet) -> Vec<Candidate> {
        if !restricted.has_several() {
            return self.seeing_both(a, b, self.rules.digits() - restricted);
        }
        let mut victims = self.seeing_both(a, b, restricted);
        for set in [a, b] {
            victims.extend(self.seeing_both(set, set, set.digits - restricted));
        }
        victims
    }

    #[inline(never)]
    pub fn als_xy_wing(&self) -> Option<Step> {
        let (sets, mut best, mut wings) = (self.almost_locked_sets(), self.best(), Vec::new());
        let (holders, mut partners) = (Holders::of(&sets, self), Vec::new());
        let size = self.geometry.size();
        // For each restricted digit and each other, the cells that see that in one of the wings so far.
        let mut seeing = vec![CellSet::<W>::EMPTY; size * size];
        for pivot in sets.iter().filter(|set| set.exposed.has_several()) {
            self.stop.spend((10 * W * sets.len()) as Nanos).ok()?;
            holders.partners(pivot, self, &mut partners);
            wings.clear();
            for &(wing, restricted) in &partners {
                wings.extend(restricted.iter().map(|digit| (&sets[wing], digit)));
            }
            seeing.fill(CellSet::EMPTY);
            for (index, &(b, second)) in wings.iter().enumerate() {
                let mut has_mate = false;
                for digit in b.exposed - second.into() {
                    let own = b.seen_by[digit.index()];
                    let seeing = &mut seeing[digit.index() * size..];
                    let mut firsts = (pivot.exposed - second.into() - digit.into()).iter();
                    has_mate |= firsts.any(|first| seeing[first.index()].meets(own));
                    seeing[second.index()] |= own;
                }
                if !has_mate {
                    continue;
                }
                self.stop.spend((5 * W * index) as Nanos).ok()?;
                for &(a, first) in &wings[..index] {
                    let size = a.size + b.size + pivot.size;
                    let shared = (a.exposed & b.exposed) - first.into() - second.into();
                    let has_victim =
                        |digit: Digit| a.seen_by[digit.index()].meets(b.seen_by[digit.index()]);
                    if best.key().is_some_and(|&(least, _)| least < size) {
                        break;
                    } else if first != second
                        && shared.iter().any(has_victim)
                        && !a.cells.meets(b.cells)
                    {
                        let victims = self.seeing_both(a, b, shared);
                        best.offer((size, Reverse(victims.len())), || {
                            Some(([a, b, pivot], [first, second], victims))
                        });
                    }
                }
            }
        }
        best.find_map(|&(sets, restricted, ref victims)| {
            let step = Step::removing(Technique::AlsXyWing, victims.clone());
            self.explained(step, || self.als_evidence(&sets, restricted.into()))
        })
    }

    /// Each set once, the smallest first.
    fn almost_locked_sets(&self) -> Vec<Als<W>> {
        let largest = LARGEST[usize::from(!self.geometry.is_small())];
        let mut found = Vec::new();
        for house in self.geometry.house_ids() {
            let fits = |digits: DigitSet| digits.len() <= largest + 1;
            self.each_subset(self.house(house), largest, &fits, &mut |cells, digits| {
                let is_first = || self.geometry.houses_holding(cells).next() == Some(house);
                if digits.len() == cells.len() + 1 && is_first() {
                    found.push((house, cells, digits));
                }
            });
        }
        found.sort_shared_by_key(|(_, _, digits)| digits.len());
        found.truncate(MOST_SETS);
        let found = found
            .into_iter()
            .take_while(|_| self.stop.allows(100 * W as Nanos));
        found
            .map(|(house, cells, digits)| {
                let mut seen_by: SmallVec<[CellSet<W>; 9]> =
                    smallvec![CellSet::EMPTY; self.geometry.size()];
                for digit in digits {
                    let places = self.places(digit);
                    seen_by[digit.index()] = self.seeing_all(cells & places) & places;
                }
                let exposed = digits
                    .iter()
                    .filter(|digit| !seen_by[digit.index()].is_empty());
                Als {
                    house,
                    cells,
                    size: cells.len(),
                    digits,
                    exposed: exposed.collect(),
                    seen_by,
                }
            })
            .collect()
    }

    /// The candidates of these digits that see all their places in two sets.
    fn seeing_both(&self, a: &Als<W>, b: &Als<W>, digits: DigitSet) -> Vec<Candidate> {
        let mut victims = Vec::new();
        for digit in digits & a.exposed & b.exposed {
            let cells = a.seen_by[digit.index()] & b.seen_by[digit.index()];
            cells
                .into_iter()
                .for_each(|cell| victims.push(self.candidate(cell, digit)));
        }
        victims
    }

    fn als_evidence(&self, sets: &[&Als<W>], restricted: Vec<Digit>) -> Evidence {
        Evidence {
            restricted,
            ..self.sets_evidence(&Vec::from_iter(
                sets.iter().map(|set| (set.house, set.cells)),
            ))
        }
    }

    pub(super) fn sets_evidence(&self, sets: &[(HouseId, CellSet<W>)]) -> Evidence {
        let mut all = CellSet::EMPTY;
        let sets = Vec::from_iter(sets.iter().map(|&(house, cells)| {
            all |= cells;
            HouseCells {
                house: self.geometry.houses()[house],
                cells: self.cells(cells),
                digits: self.digits_in(cells),
            }
        }));
        Evidence {
            sets,
            candidates: self.all_candidates(all),
            ..Evidence::default()
        }
    }

    /// Visits each choice of up to `most` of these cells, with their digits, as long as those `fit`.
    /// A cell with fewer than two candidates is left out.
    pub(super) fn each_subset(
        &self,
        cells: CellSet<W>,
        most: usize,
        fit: &dyn Fn(DigitSet) -> bool,
        visit: &mut dyn FnMut(CellSet<W>, DigitSet),
    ) {
        let open = (cells & self.open).into_iter();
        let rest = open.filter(|&cell| self.candidates[cell].has_several());
        let mut pending = vec![(
            CellSet::EMPTY,
            DigitSet::EMPTY,
            CellSet::<W>::from_iter(rest),
        )];
        while let Some((chosen, held, mut rest)) = pending.pop() {
            for cell in rest
                .into_iter()
                .take_while(|_| self.stop.allows(10 * W as Nanos))
            {
                rest.remove(cell);
                let (cells, digits) = (chosen | CellSet::of(cell), held | self.candidates[cell]);
                if fit(digits) {
                    visit(cells, digits);
                    pending.extend((cells.len() < most).then_some((cells, digits, rest)));
                }
            }
        }
    }
}
