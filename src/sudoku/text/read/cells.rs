//! What a word means as a cell, and a grid from a word for each cell.
//!
//! A puzzle has one mark for a blank. Any other is more likely a slip than a blank, and is refused.

use super::context::{BLANKS, Context, Found};
use super::record::Record;
use super::span::Span;
use crate::sudoku::board::{Digit, DigitSet, Grid, PencilMarks};
use crate::sudoku::text::error::{Spot, side_of};
use crate::sudoku::text::{Alphabet, ParseError, ParseErrorKind};
use alloc::{boxed::Box, string::ToString, vec::Vec};

/// These stand for the blanks that are not one character: an empty field, `-1`, and `None` or `null`.
pub const EMPTY_FIELD: char = ' ';
const MINUS_ONE: char = '1';
pub const NULL: char = 'n';
/// The decimal places of C's `%f`. A longer run of zeros could be a row.
const MOST_PLACES: usize = 6;
/// What forums put beside the pencil marks that a post is about.
const FLAGS: &str = "*#@+^~%$&";

#[derive(Clone, Debug)]
pub struct Word {
    pub at: Spot,
    pub meaning: Meaning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meaning {
    Blank(char),
    Given(Digit),
    /// A player's digit.
    Entry(Digit),
    /// Candidates. On a large grid the same word may be a number.
    Marks(DigitSet, Option<Digit>),
    Stray(char),
    Junk(Box<str>),
}

impl Meaning {
    pub fn at(self, at: Spot) -> Word {
        Word { at, meaning: self }
    }
}

impl Word {
    pub fn blank(&self) -> Option<char> {
        match self.meaning {
            Meaning::Blank(mark) => Some(mark),
            _ => None,
        }
    }

    /// Its digit, unless a player entered it.
    pub fn number(&self) -> Option<u8> {
        match self.meaning {
            Meaning::Given(digit) | Meaning::Marks(_, Some(digit)) => Some(digit.get()),
            _ => None,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.blank() == Some(EMPTY_FIELD)
    }

    pub fn is_bad(&self) -> bool {
        matches!(self.meaning, Meaning::Stray(_) | Meaning::Junk(_))
    }

    /// Whether it is a cell of this grid, or a number that a larger one has.
    pub fn is_of_any_size(&self) -> bool {
        match &self.meaning {
            Meaning::Junk(text) => text.parse().ok().and_then(Digit::new).is_some(),
            Meaning::Stray(symbol) => symbol.is_ascii_digit(),
            _ => true,
        }
    }

    /// The error for a word that cannot stand where it does.
    pub fn fault(&self) -> ParseError {
        self.at.error(match &self.meaning {
            Meaning::Blank(MINUS_ONE) => ParseErrorKind::BadNumber("-1".into()),
            Meaning::Blank(NULL) => ParseErrorKind::BadNumber("null".into()),
            Meaning::Blank(EMPTY_FIELD) => ParseErrorKind::BadNumber("".into()),
            &(Meaning::Blank(symbol) | Meaning::Stray(symbol)) => {
                ParseErrorKind::StrayCharacter(symbol)
            }
            Meaning::Given(digit) | Meaning::Entry(digit) => {
                ParseErrorKind::BadNumber(digit.to_string())
            }
            Meaning::Marks(set, _) => ParseErrorKind::BadNumber(set.to_string()),
            Meaning::Junk(text) => ParseErrorKind::BadNumber(text.to_string()),
        })
    }
}

/// How many of these words are cells.
pub fn good(words: &[Word]) -> usize {
    words.iter().filter(|word| !word.is_bad()).count()
}

impl Context {
    fn symbol(&self, symbol: char) -> Meaning {
        match self.digit(symbol) {
            Some(digit) => Meaning::Given(digit),
            None if BLANKS.contains(&symbol) => Meaning::Blank(symbol.to_ascii_lowercase()),
            None => Meaning::Stray(symbol),
        }
    }

    /// A cell for each character. A `+` before a digit makes it a player's entry.
    pub fn characters(&self, word: Span<'_>) -> impl Iterator<Item = Word> {
        let mut symbols = word.symbols.iter().copied().enumerate().peekable();
        core::iter::from_fn(move || {
            let (index, symbol) = symbols.next()?;
            let entry = symbols.next_if(|&(_, next)| symbol == '+' && self.is_digit(next));
            let entry = entry.and_then(|(_, next)| self.digit(next));
            Some(
                entry
                    .map_or_else(|| self.symbol(symbol), Meaning::Entry)
                    .at(word.at.plus(index)),
            )
        })
    }

    /// A word that holds one value: nothing, a character, an entry, or a number such as `12` or `5.0`.
    pub fn value(&self, word: Span<'_>) -> Option<Word> {
        let meaning = match *word.symbols {
            [] => Meaning::Blank(EMPTY_FIELD),
            [symbol] => self.symbol(symbol),
            ['+' | 'u', symbol] => Meaning::Entry(self.digit(symbol)?),
            _ => match (self.whole_number(word)?, self.alphabet.unwrap_or_default()) {
                (-1, _) => Meaning::Blank(MINUS_ONE),
                (0, _) => self.symbol('0'),
                (_, Alphabet::Letters) => return None,
                (number, _) => Meaning::Given(self.digit(char::from_digit(number as u32, 36)?)?),
            },
        };
        Some(meaning.at(word.at))
    }

    /// A small whole number, perhaps written as `5.`, `5.00`, `5.000e+00` or `5E+00`.
    fn whole_number(&self, word: Span<'_>) -> Option<i8> {
        let has_exponent = matches!(word.symbols, [_, .., 'e' | 'E', '+', '0', '0' | '1']);
        let end = word.len() - if has_exponent { "e+00".len() } else { 0 };
        let unsigned = word.part(usize::from(word.starts_with("-1"))..end);
        let mut parts = unsigned.fields(|symbol| symbol == '.');
        let (whole, fraction) = (parts.next()?, parts.next());
        let is_zeros = |fraction: Span<'_>| {
            has_exponent || (fraction.len() <= MOST_PLACES && fraction.all(|symbol| symbol == '0'))
        };
        let is_short = (1..=1 + usize::from(self.size() > 9)).contains(&whole.len());
        let is_number = is_short
            && whole.all(|symbol| symbol.is_ascii_digit())
            && fraction.is_none_or(is_zeros);
        let number: f64 = is_number.then(|| word.text().parse().ok())??;
        Some(number as i8).filter(|&whole| f64::from(whole) == number)
    }

    /// A word that stands for one cell: a value, or its pencil marks.
    pub fn cell(&self, word: Span<'_>) -> Word {
        let Some(mut value) = self.value(word) else {
            return self.marks(word);
        };
        if let (Meaning::Given(number), 2) = (&value.meaning, word.len())
            && let Meaning::Marks(set, _) = self.marks(word).meaning
        {
            value.meaning = Meaning::Marks(set, Some(*number));
        }
        value
    }

    /// `125`, or `[5]` and `[]` for fewer candidates, with any [`FLAGS`].
    fn marks(&self, flagged: Span<'_>) -> Word {
        let word = flagged.trimmed_of(FLAGS);
        let digits = match word.symbols {
            ['[', .., ']'] => word.part(1..word.len() - 1),
            [] => return Meaning::Junk(flagged.text().into()).at(flagged.at),
            &['u', symbol] | &[symbol] if self.is_digit(symbol) => {
                return self
                    .value(word)
                    .unwrap_or(Meaning::Stray(symbol).at(word.at));
            }
            _ => word,
        };
        let mut set = DigitSet::EMPTY;
        for (index, &symbol) in digits.symbols.iter().enumerate() {
            if !self.digit(symbol).is_some_and(|digit| set.insert(digit)) {
                return Meaning::Stray(symbol).at(digits.at.plus(index));
            }
        }
        Meaning::Marks(set, None).at(flagged.at)
    }

    /// The puzzle of these words, which should be one for each cell. The text ends at `end`.
    pub fn assemble(&self, words: &[Word], end: Spot) -> Found {
        let miscount = || {
            words
                .get(self.area())
                .map_or(end, |extra| extra.at)
                .error(self.wrong_length(words.len()))
        };
        if words.len() != self.area() && side_of(words.len()).is_some() {
            return Err(miscount());
        } else if let Some(error) = self.other_alphabet(words) {
            return Err(error);
        } else if let Some(word) = words
            .iter()
            .find(|word| word.is_bad())
            .or_else(|| self.odd_blank(words))
        {
            return Err(word.fault());
        } else if words.len() != self.area() {
            return Err(miscount());
        }
        let has_blanks = words.iter().any(|word| word.blank().is_some());
        let has_marks = words.iter().any(|word| match word.meaning {
            Meaning::Marks(_, number) => number.is_none() || (self.prefers_marks && !has_blanks),
            _ => false,
        });
        let (mut givens, mut placed) = (Grid::empty(&self.rules), Grid::empty(&self.rules));
        let mut sets = Vec::new();
        for (cell, word) in words.iter().enumerate() {
            let (given, entry, set) = match word.meaning {
                // Among blanks, several digits together have more likely lost a space.
                Meaning::Marks(_, None) if has_blanks => return Err(word.fault()),
                Meaning::Marks(set, _) if has_marks => (0, 0, set),
                Meaning::Given(digit) | Meaning::Marks(_, Some(digit)) => {
                    (digit.get(), 0, DigitSet::EMPTY)
                }
                Meaning::Entry(digit) => (0, digit.get(), DigitSet::EMPTY),
                _ => (0, 0, DigitSet::EMPTY),
            };
            (givens.cells_mut()[cell], placed.cells_mut()[cell]) = (given, given + entry);
            sets.extend(has_marks.then_some(set));
        }
        let marks = match has_marks {
            true => Some(PencilMarks::from_parts(placed, sets)),
            false => (placed != givens).then(|| PencilMarks::from(&placed)),
        };
        Ok(Record::new(givens, words[0].at.line).with_marks(marks))
    }

    /// The error for most of a grid that seems to be in another alphabet, unless one was named.
    pub fn other_alphabet(&self, words: &[Word]) -> Option<ParseError> {
        let (size, is_readable) = (self.size(), good(words) == words.len());
        if self.alphabet.is_some() || 2 * words.len() < self.area() || (size <= 9 && is_readable) {
            return None;
        }
        let is_letter = |word: &Word| match word.meaning {
            Meaning::Stray(symbol) => Alphabet::Letters.digit(symbol, size).is_some(),
            _ => word.blank().is_some() || word.number() > Some(9),
        };
        let blanks = words.iter().filter_map(Word::blank);
        let zeros = blanks.clone().filter(|&mark| mark == '0').count();
        // Zeros are digits if something else marks the blanks, or if there are too few to be those.
        let has_zero_digit = zeros > 0 && (zeros < blanks.count() || zeros <= size);
        let size = self.rules.size();
        let alphabet = match is_readable {
            true if has_zero_digit && words.iter().all(|word| word.number() != Some(size)) => {
                Alphabet::FromZero
            }
            false if words.iter().all(is_letter) => Alphabet::Letters,
            _ => return None,
        };
        Some(
            words[0]
                .at
                .error(ParseErrorKind::OtherAlphabet { alphabet, size }),
        )
    }

    /// The first blank that is not marked as most are.
    fn odd_blank<'a>(&self, words: &'a [Word]) -> Option<&'a Word> {
        // Up to 9x9 a zero can only be a blank, so it mixes with dots.
        let kind = |word: &Word| match word.blank()? {
            '0' | NULL if self.size() <= 9 => Some('.'),
            NULL => Some('0'),
            mark => Some(mark),
        };
        let mut kinds = words.iter().filter_map(kind);
        let first = kinds.next()?;
        kinds.find(|&other| other != first)?;
        let uses = |mark: &char| {
            words
                .iter()
                .filter(|word| kind(word) == Some(*mark))
                .count()
        };
        let usual = BLANKS
            .into_iter()
            .rev()
            .chain([MINUS_ONE, EMPTY_FIELD])
            .max_by_key(uses)?;
        // Among empty fields a zero can mean nothing else, but among zeros a field has lost its digit.
        let is_odd = |mark| mark != usual && (usual, mark) != (EMPTY_FIELD, '.');
        words.iter().find(|word| kind(word).is_some_and(is_odd))
    }
}
