//! The guesses of every search, and the way back from them.
//!
//! No board is copied. Each placed digit has an *age*: the number of guesses on the pile that were made after it
//! was placed. To go back is to reopen every place for the digits of age 0, and the next pass narrows them again.

use super::board::{Board, Places};
use super::slice::{Slice, boxed};
use alloc::boxed::Box;

const AGE_BITS: usize = 5;
const DEEPEST: usize = (1 << AGE_BITS) - 1;

/// A cell, and the digits that are still to be tried there. It is an array, so that a pile can move all its parts alike.
pub(super) type Guess<V> = [[V; 3]; 7];

// The parts of a guess. Each of the first four has one slice set. The row and the column are within the box.
pub(super) const BAND: usize = 0;
pub(super) const STACK: usize = 1;
pub(super) const ROW: usize = 2;
pub(super) const COLUMN: usize = 3;
/// The last three parts have a slice for each digit.
pub(super) const DIGITS: usize = 4;

pub(super) struct Pile<V> {
    /// The latest first.
    guesses: Box<[Guess<V>; DEEPEST + 1]>,
    /// For each depth, the searches that have a guess there.
    deeper: [V; DEEPEST + 1],
    /// By box and digit.
    ages: Box<[[[V; AGE_BITS]; 9]; 9]>,
}

impl<V: Slice> Pile<V> {
    pub fn new(none: V) -> Self {
        Pile {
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
    /// A guess stays on the pile only while it has a further one.
    #[inline(always)]
    pub fn step(&mut self, board: &mut Board<V>, mut guess: Guess<V>, guessing: V, back: V) {
        blend_each(back, &self.guesses[0], &mut guess);
        let (next, has_more) = take_first(&mut guess[DIGITS..], guessing | back, board.none());
        blend_each(back, &guess[DIGITS..], &mut self.guesses[0][DIGITS..]);
        let (push, pop) = (guessing & has_more, back & !has_more);
        self.shift(&guess, push, pop);

        let (rows, columns, none) = (guess[ROW], guess[COLUMN], board.none());
        for (index, (block, ages)) in board.blocks.iter_mut().zip(&mut *self.ages).enumerate() {
            let is_here = guess[BAND][index / 3] & guess[STACK][index % 3];
            for digit in 0..9 {
                let is_old = grow_older(&mut ages[digit], push & block.placed[digit], pop, none);
                block.placed[digit] &= !back | is_old;
                let places = block.places[digit].reopened(back & !is_old);
                block.places[digit] =
                    places.held_to(Places { rows, columns }, is_here & next[digit]);
            }
        }
    }

    /// Moves the guesses down under the `latest` in the searches that `push`, and up in those that `pop`.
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

/// Copies some slices, for these searches only.
#[inline(always)]
fn blend_each<V: Slice>(searches: V, from: &[[V; 3]], to: &mut [[V; 3]]) {
    for (to, &from) in to.as_flattened_mut().iter_mut().zip(from.as_flattened()) {
        *to = searches.blend(from, *to);
    }
}

/// Takes the first digit out of a set in these searches. Gives it, and the searches whose set has another.
#[inline(always)]
fn take_first<V: Slice>(digits: &mut [[V; 3]], searches: V, none: V) -> ([V; 9], V) {
    let (mut first, mut seeking, mut has_more) = ([none; 9], searches, none);
    for (first, digit) in first.iter_mut().zip(digits.as_flattened_mut()) {
        (*first, seeking, *digit) = (*digit & seeking, seeking & !*digit, *digit & !seeking);
        has_more |= *digit;
    }
    (first, has_more)
}

/// Counts an age `up` in some searches and `down` in others, but not below 0. Gives those in which it was above 0.
#[inline(always)]
fn grow_older<V: Slice>(age: &mut [V; AGE_BITS], up: V, down: V, none: V) -> V {
    let mut is_old = none;
    for &bit in &*age {
        is_old |= bit;
    }
    let mut carry = up | down & is_old;
    for bit in age {
        (*bit, carry) = (*bit ^ carry, carry & (*bit ^ down));
    }
    is_old
}
