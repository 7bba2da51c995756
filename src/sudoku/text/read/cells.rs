//! What a word means as a cell.

use super::{context::BLANKS, line::FOREIGN, line::Line, prelude::*};

/// These stand for the blanks that are not one character: an empty field, and `-1`.
pub const EMPTY_FIELD: char = ' ';
pub const MINUS_ONE: char = '1';
/// What forums put beside the pencil marks that a post is about.
const FLAGS: [char; 9] = ['*', '#', '@', '+', '^', '~', '%', '$', '&'];

#[derive(Clone)]
pub struct Word {
    pub at: Spot,
    pub meaning: Meaning,
}

#[derive(Clone, PartialEq)]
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

impl Word {
    pub fn blank(&self) -> Option<char> {
        match self.meaning {
            Meaning::Blank(mark) => Some(mark),
            _ => None,
        }
    }

    pub fn is_blank(&self) -> bool {
        self.blank().is_some()
    }

    /// Its digit, unless a player entered it.
    pub fn number(&self) -> Option<u8> {
        match self.meaning {
            Meaning::Given(digit) | Meaning::Marks(_, Some(digit)) => Some(digit.get()),
            _ => None,
        }
    }

    pub fn is_marks(&self) -> bool {
        matches!(self.meaning, Meaning::Marks(_, None))
    }

    pub fn is_empty(&self) -> bool {
        self.blank() == Some(EMPTY_FIELD)
    }

    pub fn is_good(&self) -> bool {
        !matches!(self.meaning, Meaning::Stray(_) | Meaning::Junk(_))
    }

    /// Whether it could be a cell of some grid, in some alphabet, or a label on a map.
    pub fn is_any_cell(&self) -> bool {
        match &self.meaning {
            Meaning::Junk(text) => text.parse::<u8>().is_ok(),
            Meaning::Stray(symbol) => symbol.is_ascii_alphanumeric() || !symbol.is_ascii(),
            _ => true,
        }
    }

    /// The error for a word that cannot stand where it does.
    pub fn fault(&self) -> ParseError {
        self.at.error(match &self.meaning {
            Meaning::Blank(MINUS_ONE) => Cause::BadNumber("-1".into()),
            Meaning::Blank(EMPTY_FIELD) => Cause::BadNumber("".into()),
            &(Meaning::Blank(symbol) | Meaning::Stray(symbol)) => Cause::StrayCharacter(symbol),
            Meaning::Given(digit) | Meaning::Entry(digit) => Cause::BadNumber(format!("{digit}")),
            Meaning::Marks(set, _) => Cause::BadNumber(format!("{set}")),
            Meaning::Junk(text) => Cause::BadNumber((**text).into()),
        })
    }
}

/// How many of some words are so.
pub fn tally(words: &[Word], is_counted: impl Fn(&Word) -> bool) -> usize {
    words.iter().filter(|word| is_counted(word)).count()
}

impl Line<'_> {
    pub fn word(&self, text: &str, meaning: Meaning) -> Word {
        let at = self.start(text);
        Word { at, meaning }
    }

    /// The first character of some text, as one that is out of place.
    pub fn stray(&self, text: &str) -> Word {
        let (folded, written) = (text.as_bytes()[0].into(), self.as_written(text));
        let symbol = match (folded, written.chars().next()) {
            (FOREIGN, Some('\0')) => char::REPLACEMENT_CHARACTER,
            (FOREIGN, Some(symbol)) | (symbol, _) => symbol,
        };
        self.word(text, Meaning::Stray(symbol))
    }

    pub fn junk(&self, text: &str) -> Word {
        let start = format!("{:.20}", self.as_written(text));
        self.word(text, Meaning::Junk(start.into()))
    }

    /// A cell for each character. A `+` before a digit makes it a player's entry.
    pub fn characters(&self, mut text: &str) -> impl Iterator<Item = Word> {
        core::iter::from_fn(move || {
            let is_entry = |pair: &str| pair.starts_with('+') && self.value(pair).is_some();
            let cell = text.get(..1 + usize::from(text.get(..2).is_some_and(is_entry)))?;
            text = &text[cell.len()..];
            self.value(cell)
        })
    }

    /// A word that holds one value: nothing, a character, an entry, or a number such as `12` or `5.0`.
    pub fn value(&self, text: &str) -> Option<Word> {
        let (context, digit) = (self.context, |byte: u8| self.context.digit(byte.into()));
        let meaning = match *text.as_bytes() {
            [] => Meaning::Blank(EMPTY_FIELD),
            [byte] => match (digit(byte), char::from(byte)) {
                (Some(digit), _) => Meaning::Given(digit),
                (_, mark) if BLANKS.contains(&mark) => Meaning::Blank(mark.to_ascii_lowercase()),
                _ => return Some(self.stray(text)),
            },
            [b'+' | b'u', byte] => Meaning::Entry(digit(byte)?),
            _ => match (whole_number(text, context.size())?, context.alphabet) {
                (-1, _) => Meaning::Blank(MINUS_ONE),
                (0, _) => digit(b'0').map_or(Meaning::Blank('0'), Meaning::Given),
                (_, Some(Alphabet::Letters)) => return None,
                (value, _) => Meaning::Given(context.digit(char::from_digit(value as u32, 36)?)?),
            },
        };
        Some(self.word(text, meaning))
    }

    /// A value, or pencil marks with any [`FLAGS`]: `125`, or `[5]` and `[]` for fewer candidates.
    pub fn cell(&self, flagged: &str) -> Word {
        let bare = Some(flagged.trim_matches(FLAGS)).filter(|bare| !bare.is_empty());
        let value = self.value(flagged).or_else(|| self.value(bare?));
        let (text, mut set) = (bare.unwrap_or(flagged), DigitSet::EMPTY);
        let (digits, context) = (enclosed(text, '[', ']').unwrap_or(text), self.context);
        let is_new = |symbol| context.digit(symbol).is_some_and(|digit| set.insert(digit));
        match (value, digits.trim_start_matches(is_new)) {
            (Some(value), rest) if set.len() < 2 || !rest.is_empty() => value,
            (value, "") => {
                let number = value.and_then(|value| Digit::new(value.number()?));
                self.word(flagged, Meaning::Marks(set, number))
            }
            (_, rest) => self.stray(rest),
        }
    }
}

/// A number no longer than the size, perhaps written as `5.`, `5.00`, `5.000e+00` or `5E+00`.
fn whole_number(word: &str, size: usize) -> Option<i8> {
    let unsigned = &word[usize::from(word.starts_with("-1"))..];
    let rest = unsigned.trim_start_matches(char::is_numeric);
    let is_short = (1..=1 + usize::from(size > 9)).contains(&(unsigned.len() - rest.len()));
    let has_exponent = matches!(rest.as_bytes(), [.., b'e' | b'E', b'+', b'0', b'0' | b'1']);
    // These are the places of C's `%f`. A longer run of zeros could be a row.
    let is_number = is_short && (has_exponent || ".000000".starts_with(rest));
    let number: f64 = is_number.then(|| word.parse().ok())??;
    Some(number as i8).filter(|&whole| f64::from(whole) == number)
}
