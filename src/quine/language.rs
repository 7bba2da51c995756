//! The languages that quines are written in.

use core::fmt;

/// A language that [`repr`](super::repr), [`embed`](super::embed) and [`relay`](super::relay)
/// can write.
///
/// ```
/// use puzzlery::quine::Language;
///
/// assert_eq!(Language::JavaScript.to_string(), "JavaScript");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// Rust, in any edition.
    Rust,
    /// Python 3.
    Python,
    /// C99 or later, with or without trigraphs.
    C,
    /// JavaScript from ES2017, as a script or a module. A relay's stages need Node.js.
    JavaScript,
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Language::Rust => "Rust",
            Language::Python => "Python",
            Language::C => "C",
            Language::JavaScript => "JavaScript",
        })
    }
}
