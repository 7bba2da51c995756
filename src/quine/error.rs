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
    /// The place of byte `offset` of `file`. A byte order mark has no column.
    pub(super) const fn of(file: &str, offset: usize) -> Position {
        let ([0xef, 0xbb, 0xbf, before @ ..] | before) = file.as_bytes().split_at(offset).0;
        let (mut before, mut line, mut column) = (before, 1, 1);
        while let [byte, rest @ ..] = before {
            match byte {
                b'\n' => (line, column) = (line + 1, 1),
                0x80..0xc0 => {}
                _ => column += 1,
            }
            before = rest;
        }
        Position { line, column }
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
    /// The program calls `quine!` again here.
    SecondCall(Position),
    /// The call opens with `(` or `[`, but the macro's result closes it with a brace.
    ExpectedBrace(Position),
    /// The call does not start with the program in braces. A file for version 0.1 has this fault.
    ExpectedProgram(Position),
    /// Code stands before the call, where the macro could not see an edit of it.
    CodeBeforeCall(Position),
    /// The program is not followed by `const NAME: &str =` and a plain or raw string literal.
    ExpectedLiteral(Position),
    /// The literal is not followed by `; }` and the end of the file. Even a comment would be lost.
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
        const CONSTANT: &str = r#"const SOURCE: &str = "";"#;
        match self {
            NoCall => write!(f, "no call of `quine!` in the program"),
            SecondCall(at) => write!(f, "second call of `quine!` at {at}"),
            ExpectedBrace(at) => write!(f, "expected `{{` after `quine!` at {at}"),
            ExpectedProgram(at) => write!(
                f,
                "expected the program at {at}; write `quine! {{ {{ PROGRAM }} {CONSTANT} }}`"
            ),
            CodeBeforeCall(at) => write!(f, "code before `quine!` at {at}; move it into the call"),
            ExpectedLiteral(at) => write!(f, "expected `{CONSTANT}` after the program at {at}"),
            ExpectedEnding(at) => write!(f, "expected only `; }}` after the literal at {at}"),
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
