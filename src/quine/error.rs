//! Why a program cannot be made a quine, and where.

use core::fmt;

/// A place in a program's text, counted as the compiler counts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
}

impl Position {
    /// The place of the character that starts at byte `offset` of `text`.
    pub(super) fn of(text: &str, offset: usize) -> Position {
        let before = &text[..offset];
        let line_start = before.rfind('\n').map_or(0, |line_feed| line_feed + 1);
        Position {
            line: before.matches('\n').count() + 1,
            column: before[line_start..].chars().count() + 1,
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// Why a program cannot be made a quine.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum QuineError {
    /// The program does not call `quine!`. Mentions in comments and strings do not count.
    NoCall,
    /// The program calls `quine!` again here, and only one call can come last.
    SecondCall(Position),
    /// The call opens with `(` or `[`, but the macro's result closes it with a brace.
    ExpectedBrace(Position),
    /// The call's argument is missing, or is not a plain or raw string literal.
    ExpectedLiteral(Position),
    /// The literal is not followed by `};` and the end of the file. Even a comment would be lost.
    ExpectedEnding(Position),
    /// The block comment that opens here never closes.
    UnterminatedComment(Position),
    /// The string literal that opens here never closes.
    UnterminatedString(Position),
    /// The single quote here starts neither a character literal nor a lifetime.
    UnterminatedCharacter(Position),
    /// A carriage return, which the compiler drops from a raw literal or refuses there.
    CarriageReturn(Position),
    /// The quote here is followed by so many `#` that no raw literal can hold it.
    TooManyHashes(Position),
    /// The template does not hold `__SOURCE__` as a whole word.
    NoPlaceholder,
    /// The template holds `__SOURCE__` again here. Mentions in comments and strings count.
    SecondPlaceholder(Position),
    /// A relay was asked for through no language.
    EmptyRelay,
}

// Written out, since a derive macro would take longer to build than all of this feature.
impl fmt::Display for QuineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use QuineError::*;
        match self {
            NoCall => write!(f, "no call of `quine!` in the program"),
            SecondCall(at) => write!(f, "second call of `quine!` at {at}"),
            ExpectedBrace(at) => write!(f, "expected `{{` after `quine!` at {at}"),
            ExpectedLiteral(at) => write!(f, "expected a string literal, such as \"\", at {at}"),
            ExpectedEnding(at) => write!(
                f,
                "expected only `}};` between the literal and the end of the file at {at}"
            ),
            UnterminatedComment(at) => write!(f, "unterminated block comment at {at}"),
            UnterminatedString(at) => write!(f, "unterminated string literal at {at}"),
            UnterminatedCharacter(at) => write!(f, "unterminated character literal at {at}"),
            CarriageReturn(at) => {
                write!(f, "carriage return at {at}; a quine needs LF line endings")
            }
            TooManyHashes(at) => write!(
                f,
                "quote followed by 255 or more `#` at {at}; no raw literal can hold it"
            ),
            NoPlaceholder => write!(f, "no `__SOURCE__` in the template"),
            SecondPlaceholder(at) => write!(
                f,
                "second `__SOURCE__` at {at}; only one is allowed, comments and strings included"
            ),
            EmptyRelay => write!(f, "a relay needs at least one language"),
        }
    }
}

impl core::error::Error for QuineError {}
