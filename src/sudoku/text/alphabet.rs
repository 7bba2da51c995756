//! The characters that stand for digits. An alphabet changes only text: digits always count from 1.

use crate::sudoku::board::Digit;
use crate::sudoku::value::parsed_by_name;
use core::fmt;

/// How digits are written. Prints and parses as `from-one`, `from-zero` and `letters`.
// Each is numbered with its first symbol, as a digit in base 36.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Alphabet {
    /// `1` to `9`, then `A`: a 16x16 ends at `G`.
    #[default]
    FromOne = 1,
    /// `0` to `9`, then `A`: a 16x16 ends at `F`. A zero is a digit, and never a blank.
    FromZero = 0,
    /// `A`, `B`, `C` and so on: a 16x16 ends at `P`.
    Letters = 10,
}

impl Alphabet {
    /// Every alphabet.
    pub const ALL: &'static [Alphabet] =
        &[Alphabet::FromOne, Alphabet::FromZero, Alphabet::Letters];

    pub(crate) fn symbol(self, digit: Digit) -> char {
        let symbol = char::from_digit(self as u32 + digit.index() as u32, 36);
        symbol.unwrap_or_default().to_ascii_uppercase()
    }

    /// The digit of a symbol in either case, on a grid of this size.
    pub(crate) fn digit(self, symbol: char, size: usize) -> Option<Digit> {
        let index = symbol.to_digit(36)?.checked_sub(self as u32)? as usize;
        (index < size).then(|| Digit::at(index))
    }
}

parsed_by_name!(Alphabet, "an alphabet");

impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Alphabet::FromOne => "from-one",
            Alphabet::FromZero => "from-zero",
            Alphabet::Letters => "letters",
        })
    }
}
