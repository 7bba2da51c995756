//! Small values from text, as a command line or a settings file gives them. Whatever one of them
//! prints parses back.

use crate::display::displayed_as;
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use core::fmt::Display;

/// The most characters of the text that an error repeats.
const MOST_QUOTED: usize = 40;

/// Why text is not a small value, such as a [`Cell`](super::Cell), an [`Alphabet`](super::Alphabet), a rating, a level
/// or a technique.
///
/// Parsing ignores case and surrounding white space, and in a name any spaces, hyphens and
/// underscores.
///
/// ```
/// use puzzlery::sudoku::Alphabet;
///
/// assert_eq!("From_Zero".parse(), Ok(Alphabet::FromZero));
/// let error = "greek".parse::<Alphabet>().unwrap_err();
/// assert_eq!(error.to_string(), r#"expected an alphabet (from-one, from-zero, letters), found "greek""#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ParseValueError {
    expected: String,
    found: String,
}

impl core::error::Error for ParseValueError {}

displayed_as! { ParseValueError:
    Self { expected, found } => ("expected {expected}, found {found:?}"),
}

impl ParseValueError {
    pub(super) fn new(expected: impl Into<String>, text: &str) -> ParseValueError {
        let found = match text.char_indices().nth(MOST_QUOTED) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text.into(),
        };
        let expected = expected.into();
        ParseValueError { expected, found }
    }
}

/// Digits alone: `str::parse` would also take a sign.
pub(super) fn number(digits: &str) -> Option<u16> {
    digits.parse().ok().filter(|_| !digits.starts_with('+'))
}

/// Parses one of `$Type::ALL` from the name that it prints as.
macro_rules! parsed_by_name {
    ($Type:ty, $kind:literal) => {
        impl core::str::FromStr for $Type {
            type Err = crate::sudoku::value::ParseValueError;

            fn from_str(text: &str) -> Result<$Type, Self::Err> {
                crate::sudoku::value::by_name(text, $kind, <$Type>::ALL)
            }
        }
    };
}

pub(super) use parsed_by_name;

pub(super) fn by_name<T: Copy + Display>(
    text: &str,
    kind: &str,
    all: &[T],
) -> Result<T, ParseValueError> {
    let names = Vec::from_iter(all.iter().map(T::to_string));
    match names
        .iter()
        .position(|name| letters(name).eq(letters(text.trim())))
    {
        Some(place) => Ok(all[place]),
        None => Err(ParseValueError::new(
            format!("{kind} ({})", names.join(", ")),
            text,
        )),
    }
}

fn letters(name: &str) -> impl Iterator<Item = u8> {
    let letters = name.bytes().filter(|byte| !b" -_".contains(byte));
    letters.map(|letter| letter.to_ascii_lowercase())
}
