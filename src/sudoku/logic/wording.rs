//! A step as a sentence.

use super::Step;
use crate::sudoku::board::Candidate;
use core::fmt;

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(Candidate { cell, digit }) = self.placement() else {
            return Ok(());
        };
        match self.houses() {
            [house, ..] => write!(f, "In {house}, {digit} fits only in {cell}: place it."),
            [] => write!(f, "The only candidate left in {cell} is {digit}: place it."),
        }
    }
}
