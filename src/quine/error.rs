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
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum QuineError {
    /// The program does not call `quine!`. Mentions in comments and strings do not count.
    #[error("no call of `quine!` in the program")]
    NoCall,
    /// The program calls `quine!` again here, and only one call can come last.
    #[error("second call of `quine!` at {0}")]
    SecondCall(Position),
    /// The call opens with `(` or `[`, but the macro's result closes it with a brace.
    #[error("expected `{{` after `quine!` at {0}")]
    ExpectedBrace(Position),
    /// The call's argument is missing, or is not a plain or raw string literal.
    #[error("expected a string literal, such as \"\", at {0}")]
    ExpectedLiteral(Position),
    /// The literal is not followed by `};` and the end of the file. Even a comment would be lost.
    #[error("expected only `}};` between the literal and the end of the file at {0}")]
    ExpectedEnding(Position),
    /// The block comment that opens here never closes.
    #[error("unterminated block comment at {0}")]
    UnterminatedComment(Position),
    /// The string literal that opens here never closes.
    #[error("unterminated string literal at {0}")]
    UnterminatedString(Position),
    /// The single quote here starts neither a character literal nor a lifetime.
    #[error("unterminated character literal at {0}")]
    UnterminatedCharacter(Position),
    /// A carriage return, which the compiler drops from a raw literal or refuses there.
    #[error("carriage return at {0}; a quine needs LF line endings")]
    CarriageReturn(Position),
    /// The quote here is followed by so many `#` that no raw literal can hold it.
    #[error("quote followed by 255 or more `#` at {0}; no raw literal can hold it")]
    TooManyHashes(Position),
    /// The template does not hold `__SOURCE__` as a whole word.
    #[error("no `__SOURCE__` in the template")]
    NoPlaceholder,
    /// The template holds `__SOURCE__` again here. Mentions in comments and strings count.
    #[error("second `__SOURCE__` at {0}; only one is allowed, comments and strings included")]
    SecondPlaceholder(Position),
    /// A relay was asked for through no language.
    #[error("a relay needs at least one language")]
    EmptyRelay,
}
