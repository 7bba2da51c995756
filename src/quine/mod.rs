//! Programs that print their own source.
//!
//! A quine here is one call of [`quine!`](crate::quine!), which holds a program and then a string
//! literal with a copy of all the text before it. [`seal`] writes that literal. The macro rebuilds
//! the file from it, and does not compile if the program has changed since.
//!
//! ```
//! let draft = r#"puzzlery::quine! {
//!     { fn main() { print!("{SOURCE}"); } }
//!     const SOURCE: &str = "";
//! }"#;
//! let program = puzzlery::quine::seal(draft)?; // compiled and run, it prints itself
//! assert_eq!(program.matches("fn main()").count(), 2);
//! # Ok::<(), puzzlery::quine::QuineError>(())
//! ```
//!
//! The rest write code in any [`Language`], and what they write does not depend on this crate:
//! [`repr`] spells text as a literal, [`embed`] gives a program its own source, and [`relay`]
//! builds a ring of programs that print each other.

mod check;
mod embed;
mod error;
mod language;
mod lexer;
mod macros;
mod relay;
mod repr;
mod seal;

#[doc(hidden)]
pub use check::is_fresh;
pub use embed::embed;
pub use error::{Position, QuineError};
pub use language::Language;
pub use relay::relay;
pub use repr::repr;
pub use seal::seal;
