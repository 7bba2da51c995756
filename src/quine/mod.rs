//! Programs that print their own source.
//!
//! A quine here is a file in three parts: any Rust at all, a string literal that holds a copy of
//! that first part, and a fixed ending. The [`quine!`](crate::quine!) macro rebuilds the file from
//! the literal, and [`seal`] writes the literal for you.
//!
//! ```
//! let draft = r#"fn main() {
//!     print!("{SOURCE}");
//! }
//!
//! const SOURCE: &str = puzzlery::quine! { "" };
//! "#;
//!
//! // Compiled and run, `program` prints `program`.
//! let program = puzzlery::quine::seal(draft)?;
//! assert_eq!(program.matches("fn main()").count(), 2);
//! # Ok::<(), puzzlery::quine::QuineError>(())
//! ```

mod error;
mod lexer;
mod macros;
mod seal;

pub use error::{Position, QuineError};
pub use seal::seal;
