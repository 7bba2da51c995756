//! Grids and pencil marks as text, pictures and serde data. What is printed reads back exactly, and what cannot be read
//! for certain is refused.

mod error;
mod parse;
mod picture;
mod print;
#[cfg(feature = "files")]
mod read;
mod record;
mod scan;
#[cfg(feature = "serde")]
mod stored;

pub use error::{ParseError, ParseErrorKind};
pub use picture::{Page, Paper, Picture};
pub use print::Numbered;
#[cfg(feature = "files")]
pub use {
    read::{ReadError, Records, read},
    record::Record,
};
