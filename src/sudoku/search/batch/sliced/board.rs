//! The boards, and the pass that narrows them. No place that is part of a solution is removed.

use super::slice::{Slice, boxed, several};
use alloc::boxed::Box;

/// The passes between two guesses. With fewer, too much time goes to the pile, and with more, to boards that are dead.
const PASSES: u32 = 3;

/// Where a digit may stand in a box: in any cell of these rows and columns, unless another digit has taken it.
#[derive(Clone, Copy)]
pub(super) struct Places<V> {
    pub rows: [V; 3],
    pub columns: [V; 3],
}

/// One box.
#[derive(Clone, Copy)]
pub(super) struct Block<V> {
    /// By digit.
    pub places: [Places<V>; 9],
    /// By digit, whether it had at most one row and one column left when the last pass looked.
    pub placed: [V; 9],
    /// By cell, whether no digit was placed there then.
    pub open: [V; 9],
    /// By cell, a number: 3 for up to two candidates, 2 for three, 1 for more, and 0 if it is not open.
    pub urgency: [[V; 2]; 9],
}

pub(super) struct Board<V> {
    pub blocks: Box<[Block<V>; 9]>,
}

/// The boards of which each of these is true.
#[derive(Clone, Copy)]
pub(super) struct Findings<V> {
    /// Every cell has a candidate, and every digit a place.
    pub alive: V,
    /// Every cell is taken, so a board that is alive is solved.
    pub full: V,
    /// The last pass saw some digit newly placed.
    pub advanced: V,
}

impl<V: Slice> Board<V> {
    pub fn new(none: V) -> Self {
        let places = [Places {
            rows: [none; 3],
            columns: [none; 3],
        }; 9];
        Board {
            blocks: boxed(Block {
                places,
                placed: [none; 9],
                open: [none; 9],
                urgency: [[none; 2]; 9],
            }),
        }
    }

    #[inline(always)]
    pub fn none(&self) -> V {
        V::none(self.blocks[0].open[0].token())
    }

    /// Runs some passes, and gives what the last one found. A pass takes the boxes in turn, so that each gains from
    /// those before it.
    #[inline(always)]
    pub fn narrow(&mut self) -> Findings<V> {
        let none = self.none();
        let mut found = Findings {
            alive: !none,
            full: !none,
            advanced: none,
        };
        for pass in 1..=PASSES {
            (found.full, found.advanced) = (!none, none);
            for block in 0..9 {
                self.match_triads(block, &mut found);
                let block = &mut self.blocks[block];
                // Only a guess needs to know more than which cells have one candidate.
                let singles = match pass {
                    PASSES => block.count_candidates::<4>(&mut found),
                    _ => block.count_candidates::<2>(&mut found),
                };
                block.place_singles(&singles, &mut found);
            }
        }
        found
    }

    /// A digit keeps a line of a box only if the other two boxes of that band or stack can hold it in the other two.
    /// One that was placed before stays put, since going back does not restore it. Of two that clash, the later
    /// still loses its place.
    #[inline(always)]
    fn match_triads(&mut self, block: usize, found: &mut Findings<V>) {
        let (band, stack) = (band_mates(block), stack_mates(block));
        let blocks = &mut *self.blocks;
        for digit in 0..9 {
            let (own, was_placed) = (blocks[block].places[digit], blocks[block].placed[digit]);
            let rows = matched(
                own.rows,
                was_placed,
                blocks[band[0]].places[digit].rows,
                blocks[band[1]].places[digit].rows,
            );
            let columns = matched(
                own.columns,
                was_placed,
                blocks[stack[0]].places[digit].columns,
                blocks[stack[1]].places[digit].columns,
            );
            let placed = !(several(rows) | several(columns));
            found.advanced |= placed & !was_placed;

            (blocks[block].places[digit], blocks[block].placed[digit]) =
                (Places { rows, columns }, placed);
        }
    }
}

#[inline(always)]
fn matched<V: Slice>(mut own: [V; 3], was_placed: V, one: [V; 3], other: [V; 3]) -> [V; 3] {
    for (line, [a, b]) in OTHERS.into_iter().enumerate() {
        own[line] &= one[a] & other[b] | one[b] & other[a] | was_placed;
    }
    own
}

/// The other two boxes of a band.
#[inline(always)]
pub(super) fn band_mates(block: usize) -> [usize; 2] {
    [
        block / 3 * 3 + (block + 1) % 3,
        block / 3 * 3 + (block + 2) % 3,
    ]
}

/// The other two boxes of a stack.
#[inline(always)]
pub(super) fn stack_mates(block: usize) -> [usize; 2] {
    [(block + 3) % 9, (block + 6) % 9]
}

/// The other two of three lines.
pub(super) const OTHERS: [[usize; 2]; 3] = [[1, 2], [2, 0], [0, 1]];

impl<V: Slice> Block<V> {
    /// Notes which cells are open, and gives those that have at most one candidate. It counts up to `MOST`.
    #[inline(always)]
    fn count_candidates<const MOST: usize>(&mut self, found: &mut Findings<V>) -> [V; 9] {
        let none = V::none(found.alive.token());
        let mut singles = [none; 9];
        for row in 0..3 {
            let (mut more_than, mut taken) = ([[none; 4]; 3], [none; 3]);
            for (places, &placed) in self.places.iter().zip(&self.placed) {
                for column in 0..3 {
                    let candidate = places.rows[row] & places.columns[column];
                    for count in (1..MOST).rev() {
                        more_than[column][count] |= more_than[column][count - 1] & candidate;
                    }
                    more_than[column][0] |= candidate;
                    taken[column] |= candidate & placed;
                }
            }
            for column in 0..3 {
                let (cell, more_than, open) = (3 * row + column, more_than[column], !taken[column]);
                found.alive &= more_than[0];
                found.full &= !open;
                (singles[cell], self.open[cell]) = (!more_than[1], open);
                if MOST == 4 {
                    self.urgency[cell] =
                        [open & (more_than[3] | !more_than[2]), open & !more_than[3]];
                }
            }
        }
        // Placed digits and open cells add up to nine, unless two digits share a cell. Parity shows one such
        // clash cheaply. Two in a box may pass for now, but that box can never be full.
        let mut is_odd = none;
        for (&placed, &open) in self.placed.iter().zip(&self.open) {
            is_odd ^= placed ^ open;
        }
        found.alive &= is_odd;
        singles
    }

    /// A digit keeps the lines in which it has an open cell. If it is alone in a cell, it loses all others.
    #[inline(always)]
    fn place_singles(&mut self, singles: &[V; 9], found: &mut Findings<V>) {
        let none = V::none(singles[0].token());
        for (places, &placed) in self.places.iter_mut().zip(&self.placed) {
            let empty = Places {
                rows: [none; 3],
                columns: [none; 3],
            };
            let (mut free, mut alone) = (empty, empty);
            for row in 0..3 {
                for column in 0..3 {
                    let candidate = places.rows[row] & places.columns[column];
                    free.add(
                        row,
                        column,
                        candidate & (self.open[3 * row + column] | placed),
                    );
                    alone.add(row, column, candidate & singles[3 * row + column]);
                }
            }
            *places = free.only_in(alone);
            found.alive &= places.rows[0] | places.rows[1] | places.rows[2];
        }
    }
}

impl<V: Slice> Places<V> {
    #[inline(always)]
    pub fn add(&mut self, row: usize, column: usize, boards: V) {
        self.rows[row] |= boards;
        self.columns[column] |= boards;
    }

    /// Without the lines that would miss a cell which the digit must take. Two such cells leave none.
    #[inline(always)]
    pub fn only_in(mut self, cells: Places<V>) -> Places<V> {
        for (line, [a, b]) in OTHERS.into_iter().enumerate() {
            self.rows[line] &= !(cells.rows[a] | cells.rows[b]);
            self.columns[line] &= !(cells.columns[a] | cells.columns[b]);
        }
        self
    }

    /// With only the lines of `other`, in some boards.
    #[inline(always)]
    pub fn held_to(mut self, other: Places<V>, boards: V) -> Places<V> {
        for line in 0..3 {
            self.rows[line] &= !(boards & !other.rows[line]);
            self.columns[line] &= !(boards & !other.columns[line]);
        }
        self
    }

    /// With every line, in some boards.
    #[inline(always)]
    pub fn reopened(mut self, boards: V) -> Places<V> {
        for line in 0..3 {
            self.add(line, line, boards);
        }
        self
    }
}
