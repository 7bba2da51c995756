//! Sentences for a player to read, as an id and typed arguments.
//!
//! A sentence's English is written once, where it is made, with a named gap for each argument. Printing
//! only fills the gaps.

use alloc::{string::String, vec::Vec};
use core::fmt::{self, Display, Formatter};

/// Some text for a player. It prints in English.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    id: &'static str,
    english: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Argument {
    Number(i64),
    /// A row and a column, counted from 0.
    Cell(u8, u8),
    /// Words that are put in as they stand.
    Text(String),
    /// Items with commas between them.
    List(Vec<Argument>),
    /// Whole sentences, on one line or each on its own.
    Sentences(Vec<Message>),
    Lines(Vec<Message>),
}

/// `message!("id", "English with a {gap}", gap = value)`.
macro_rules! message {
    ($id:literal, $english:literal $(, $name:ident = $value:expr)* $(,)?) => {
        crate::message::Message::new($id, $english, alloc::vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use message;

impl Message {
    pub(crate) fn new(
        id: &'static str,
        english: &'static str,
        arguments: Vec<(&'static str, Argument)>,
    ) -> Message {
        Message {
            id,
            english,
            arguments,
        }
    }

    /// Which sentence it is, whatever its arguments.
    pub fn id(&self) -> &'static str {
        self.id
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut pieces = self.english.split(['{', '}']);
        while let Some(text) = pieces.next() {
            f.write_str(text)?;
            let gap = pieces.next();
            let mut filling = self.arguments.iter().filter(|(name, _)| Some(*name) == gap);
            filling.try_for_each(|(_, argument)| argument.fmt(f))?;
        }
        Ok(())
    }
}

impl Display for Argument {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Argument::Number(number) => write!(f, "{number}"),
            &Argument::Cell(row, column) => {
                write!(f, "r{}c{}", u16::from(row) + 1, u16::from(column) + 1)
            }
            Argument::Text(text) => f.write_str(text),
            Argument::List(items) => write_joined(f, items, ", "),
            Argument::Sentences(sentences) => write_joined(f, sentences, " "),
            Argument::Lines(lines) => write_joined(f, lines, "\n"),
        }
    }
}

fn write_joined(f: &mut Formatter<'_>, items: &[impl Display], joint: &str) -> fmt::Result {
    let mut items = items.iter().enumerate();
    items.try_for_each(|(index, item)| write!(f, "{}{item}", if index > 0 { joint } else { "" }))
}

impl From<u8> for Argument {
    fn from(number: u8) -> Argument {
        Argument::Number(number.into())
    }
}

impl<T: Copy + Into<Argument>> From<&[T]> for Argument {
    fn from(items: &[T]) -> Argument {
        Argument::List(items.iter().map(|&item| item.into()).collect())
    }
}
