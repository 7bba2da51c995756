//! The targets made so far: bits for a short range, a list for a long one.

use alloc::{vec, vec::Vec};

/// The most targets that are kept as bits.
const MOST_BITS: u64 = 1 << 18;

pub(super) struct Found {
    pub(super) first: i64,
    pub(super) last: i64,
    /// Bit `i` is target `first + i`, and those past `last` mean nothing. Empty for a long range.
    bits: Vec<u64>,
    list: Vec<i64>,
}

impl Found {
    /// The range must not be empty.
    pub(super) fn new(first: i64, last: i64) -> Found {
        let span = last.abs_diff(first);
        let words = if span < MOST_BITS { span / 64 + 1 } else { 0 };
        Found {
            first,
            last,
            bits: vec![0; words as usize],
            list: Vec::new(),
        }
    }

    /// Records `value` if it is a target.
    #[inline]
    pub(super) fn insert(&mut self, value: i64) {
        if value < self.first || value > self.last {
            return;
        }
        if self.bits.is_empty() {
            self.push(value);
        } else {
            let at = value.abs_diff(self.first) as usize;
            self.bits[at / 64] |= 1 << (at % 64);
        }
    }

    /// Records `i + shift` for each set bit `i` of `source`. Returns false, having done nothing,
    /// if the last target lies beyond what `source` covers. Targets must be positive, and
    /// `shift` below the last.
    #[inline]
    pub(super) fn insert_shifted(&mut self, source: &[u64], shift: i64) -> bool {
        let covered = 64 * (source.len() as i64 - 2);
        if self.bits.is_empty() || self.last.saturating_sub(shift) >= covered {
            return false;
        }
        let start = self.first - shift;
        let (word, offset) = (start >> 6, start & 63);
        let (skipped, source) = if word < 0 {
            let skipped = word.unsigned_abs() as usize;
            self.bits[skipped - 1] |= source[0] << 1 << (63 - offset);
            (skipped, source)
        } else {
            (0, &source[word as usize..])
        };
        for ((bits, low), high) in self.bits[skipped..]
            .iter_mut()
            .zip(source)
            .zip(&source[1..])
        {
            *bits |= low >> offset | high << 1 << (63 - offset);
        }
        true
    }

    /// Drops repeats before growing, so the list stays within half again the answer's size.
    #[inline(never)]
    fn push(&mut self, value: i64) {
        if self.list.len() == self.list.capacity() {
            self.list.sort_unstable();
            self.list.dedup();
            self.list.reserve_exact(self.list.len() / 2 + 1024);
        }
        self.list.push(value);
    }

    pub(super) fn into_sorted(mut self) -> Vec<i64> {
        self.list.sort_unstable();
        self.list.dedup();
        let span = self.last.abs_diff(self.first);
        self.list.reserve(64 * self.bits.len());
        for_each_one(&self.bits, |at| {
            if at <= span {
                self.list.push(self.first + at as i64);
            }
        });
        self.list.shrink_to_fit();
        self.list
    }
}

/// Visits the positions of the set bits, in ascending order.
pub(super) fn for_each_one(words: &[u64], mut visit: impl FnMut(u64)) {
    for (at, mut word) in (0..).zip(words.iter().copied()) {
        while word != 0 {
            visit(64 * at + u64::from(word.trailing_zeros()));
            word &= word - 1;
        }
    }
}
