//! The guesses of every search, and the way back from them.
//!
//! No board is copied. Each placed digit has an *age*: the number of guesses on the stack that were made after it
//! was placed. To go back is to reopen every place for the digits of age 0, and the next pass narrows them again.

use super::board::{Board, Places};
use super::slice::{Slice, boxed};
use alloc::boxed::Box;

const AGE_BITS: usize = 5;
const DEEPEST: usize = (1 << AGE_BITS) - 1;

/// A cell, and the digits that are still to be tried there. In each of the first four threes one slice is set: for
/// the cell's band, its stack, and its row and its column in its box. The other nine are the digits.
pub(super) type Guess<V> = [[V; 3]; 7];

pub(super) struct Stack<V> {
    /// The latest first.
    guesses: Box<[Guess<V>; DEEPEST + 1]>,
    /// For each depth, the searches that have a guess there.
    deeper: [V; DEEPEST + 1],
    /// By box and digit.
    ages: Box<[[[V; AGE_BITS]; 9]; 9]>,
}

impl<V: Slice> Stack<V> {
    pub fn new(none: V) -> Self {
        Stack {
            guesses: boxed([[none; 3]; 7]),
            deeper: [none; DEEPEST + 1],
            ages: boxed([[none; AGE_BITS]; 9]),
        }
    }

    /// The searches that have a guess to go back to.
    #[inline(always)]
    pub fn has_guess(&self) -> V {
        self.deeper[0]
    }

    #[inline(always)]
    pub fn is_full(&self) -> V {
        self.deeper[DEEPEST - 1]
    }

    #[inline(always)]
    pub fn clear(&mut self, searches: V) {
        // Without a guess, every age is 0 already.
        if !(searches & self.has_guess()).is_none() {
            for slice in self
                .ages
                .as_flattened_mut()
                .as_flattened_mut()
                .iter_mut()
                .chain(&mut self.deeper)
            {
                *slice &= !searches;
            }
        }
    }

    /// Some searches make a new guess, and others go `back` to their latest. Each then places that guess's next digit.
    /// A guess stays on the stack only while it has a further one.
    #[inline(always)]
    pub fn step(&mut self, board: &mut Board<V>, mut guess: Guess<V>, guessing: V, back: V) {
        let none = board.none();
        for (new, &latest) in guess
            .as_flattened_mut()
            .iter_mut()
            .zip(self.guesses[0].as_flattened())
        {
            *new = back.choose(latest, *new);
        }
        let (mut next, mut is_before, mut has_more) = ([none; 9], guessing | back, none);
        for (next, digit) in next.iter_mut().zip(guess[4..].as_flattened_mut()) {
            (*next, is_before, *digit) =
                (*digit & is_before, is_before & !*digit, *digit & !is_before);
            has_more |= *digit;
        }
        let (push, pop) = (guessing & has_more, back & !has_more);
        for (latest, &left) in self.guesses[0][4..]
            .as_flattened_mut()
            .iter_mut()
            .zip(guess[4..].as_flattened())
        {
            *latest = back.choose(left, *latest);
        }
        self.shift(&guess, push, pop);

        let [bands, stacks, rows, columns, ..] = guess;
        for (index, (block, ages)) in board.blocks.iter_mut().zip(&mut *self.ages).enumerate() {
            let is_here = bands[index / 3] & stacks[index % 3];
            let lines = Places { rows, columns };
            for digit in 0..9 {
                let (age, mut is_old) = (&mut ages[digit], none);
                for &bit in &*age {
                    is_old |= bit;
                }
                let mut carry = push & block.placed[digit] | pop & is_old;
                for bit in age {
                    (*bit, carry) = (*bit ^ carry, carry & (*bit ^ pop));
                }
                block.placed[digit] &= !back | is_old;
                let (places, is_guessed) = (
                    block.places[digit].reopened(back & !is_old),
                    is_here & next[digit],
                );
                for line in 0..3 {
                    block.places[digit].rows[line] =
                        places.rows[line] & !(is_guessed & !lines.rows[line]);
                    block.places[digit].columns[line] =
                        places.columns[line] & !(is_guessed & !lines.columns[line]);
                }
            }
        }
    }

    #[inline(always)]
    fn shift(&mut self, latest: &Guess<V>, push: V, pop: V) {
        let (mut above, mut depth, stay) = (push, 0, !(push | pop));
        while depth < DEEPEST && !((push | pop) & (above | self.deeper[depth])).is_none() {
            (above, self.deeper[depth]) = (
                self.deeper[depth],
                push & above | pop & self.deeper[depth + 1] | stay & self.deeper[depth],
            );
            depth += 1;
        }
        for (part, &(mut above)) in latest.iter().enumerate() {
            for at in 0..depth {
                let (own, below) = (self.guesses[at][part], self.guesses[at + 1][part]);
                for bit in 0..3 {
                    self.guesses[at][part][bit] =
                        push & above[bit] | pop & below[bit] | stay & own[bit];
                }
                above = own;
            }
        }
    }
}
