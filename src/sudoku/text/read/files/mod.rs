//! Reading bytes, and the two formats that only files can be in.

mod formats;
mod import;
mod lines;
mod opensudoku;
mod records;
mod table;

pub use super::record::Record;
pub use import::import;
pub use records::{ReadError, Records, read};
