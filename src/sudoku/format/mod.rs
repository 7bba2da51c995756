//! Text in and out. Whatever is printed reads back as an equal value.

mod parse;
mod print;

pub use parse::{ParseError, ParseErrorKind};
pub use print::Numbered;
