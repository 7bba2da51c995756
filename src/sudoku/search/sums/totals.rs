//! Sums whose digits may repeat, or whose combinations are too many to list.

use crate::sudoku::board::{Digit, DigitSet};
use smallvec::SmallVec;

/// Keeps the digits with which the first `added` cells, less the others, can come to `total`.
///
/// The cells times `size` must be below 128: a bit stands for each partial sum.
pub(crate) fn narrow_by_totals(sets: &mut [DigitSet], added: usize, total: i32, size: u8) {
    // Subtracting a digit is adding its distance from the largest, which keeps sums positive.
    let worth = |cell: usize, digit: Digit| match cell < added {
        true => digit.get(),
        false => size - digit.get(),
    };
    let total = total + (sets.len() - added) as i32 * i32::from(size);
    let (mut before, mut sums) = (SmallVec::<[u128; 8]>::new(), 1);
    for (cell, set) in sets.iter().enumerate() {
        before.push(sums);
        sums = set
            .iter()
            .fold(0, |all, digit| all | sums << worth(cell, digit));
    }
    let mut wanted: u128 = if (0..128).contains(&total) {
        1 << total
    } else {
        0
    };
    for (cell, set) in sets.iter_mut().enumerate().rev() {
        let needs = |digit| wanted >> worth(cell, digit) & before[cell];
        *set = set.iter().filter(|&digit| needs(digit) != 0).collect();
        wanted = set.iter().fold(0, |all, digit| all | needs(digit));
    }
}

/// Keeps the digits that leave the other cells a sum which different digits of theirs could make.
pub(crate) fn narrow_by_bounds(sets: &mut [DigitSet], sum: u16) {
    for cell in 0..sets.len() {
        let (mut solved, mut open, mut count) = (DigitSet::EMPTY, DigitSet::EMPTY, 0);
        let (mut least, mut most) = (0, 0);
        for (_, &set) in sets.iter().enumerate().filter(|&(other, _)| other != cell) {
            if set.has_several() {
                let (lowest, highest) = set.sums_of(1).into_inner();
                (open, count, least, most) =
                    (open | set, count + 1, least + lowest, most + highest);
            } else {
                solved |= set;
            }
        }
        let (lowest, highest) = (open - solved).sums_of(count).into_inner();
        let others = solved.sum() + lowest.max(least)..=solved.sum() + highest.min(most);
        let fits = |digit: &Digit| {
            sum.checked_sub(digit.get().into())
                .is_some_and(|rest| others.contains(&rest))
        };
        sets[cell] = (sets[cell] - solved).iter().filter(fits).collect();
    }
}
