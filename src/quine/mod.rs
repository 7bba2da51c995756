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
//!
//! The rest write code in any [`Language`], and what they write does not depend on this crate:
//! [`repr`] spells text as a literal, [`embed`] gives a program its own source, and [`relay`]
//! builds a ring of programs that print each other.

mod embed;
mod error;
mod language;
mod lexer;
mod macros;
mod relay;
mod repr;
mod seal;

pub use embed::embed;
pub use error::{Position, QuineError};
pub use language::Language;
pub use relay::relay;
pub use repr::repr;
pub use seal::seal;
