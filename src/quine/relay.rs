//! A ring of programs, each of which prints the next.
//!
//! A stage is a head, a table and a tail. The table holds the head and tail of every stage, the
//! next stage's first. A stage prints that head, the table turned by one stage, and that tail. No
//! literal is ever quoted inside another, so escapes do not pile up.
//!
//! Heads and tails hold only line feeds and printable ASCII, with no `??`. On such text the four
//! languages agree on a literal: double quotes, and the escapes `\\`, `\"` and `\n`.

use super::error::QuineError;
use super::language::Language;
use super::repr::repr;
use alloc::{format, string::String, vec::Vec};

/// The first program of a ring that goes through `languages` in order.
///
/// The program is in the first language and prints one in the second, and so on; the last prints
/// the first again. Languages may repeat, and one alone gives a plain quine. Every stage is ASCII,
/// differs from the others, and grows by under 1 KB for each stage in the ring.
///
/// ```
/// use puzzlery::quine::{Language, relay};
///
/// // Python that prints C, that prints Rust, that prints this Python.
/// let program = relay(&[Language::Python, Language::C, Language::Rust])?;
/// assert!(program.starts_with("# Stage 1 of 3: Python that prints C.\n"));
/// # Ok::<(), puzzlery::quine::QuineError>(())
/// ```
///
/// # Errors
///
/// [`QuineError::EmptyRelay`] if there is no language.
pub fn relay(languages: &[Language]) -> Result<String, QuineError> {
    let count = languages.len();
    let mut stages = Vec::new();
    for (number, &language) in (1..).zip(languages) {
        let (comment, head, tail) = stage(language);
        // The number keeps a ring such as C, C from closing early.
        let next = languages[number % count];
        let title = format!("Stage {number} of {count}: {language} that prints {next}.");
        stages.push([format!("{comment} {title}\n{head}"), tail.into()]);
    }

    let ([head, tail], rest) = stages.split_first().ok_or(QuineError::EmptyRelay)?;
    let rows = rest.iter().flatten().chain([head, tail]);
    let table: String = rows
        .map(|row| format!("    {},\n", repr(Language::C, row)))
        .collect();
    Ok(format!("{head}{table}{tail}"))
}

/// What opens a comment, and the code before and after the table's rows.
fn stage(language: Language) -> (&'static str, &'static str, &'static str) {
    match language {
        Language::Rust => ("//", "const TABLE: &[&str] = &[\n", RUST_TAIL),
        Language::Python => ("#", "import sys\n\ntable = [\n", PYTHON_TAIL),
        Language::C => ("//", C_HEAD, C_TAIL),
        Language::JavaScript => ("//", "const table = [\n", JAVASCRIPT_TAIL),
    }
}

const RUST_TAIL: &str = r#"];

fn main() {
    print!("{}", TABLE[0]);
    for row in TABLE[2..].iter().chain(&TABLE[..2]) {
        let row = row.replace('\\', "\\\\").replace('"', "\\\"");
        println!("    \"{}\",", row.replace('\n', "\\n"));
    }
    print!("{}", TABLE[1]);
}
"#;

/// Writes bytes, since Python's text layer has an encoding and line endings of its own.
const PYTHON_TAIL: &str = r#"]

text = table[0]
for row in table[2:] + table[:2]:
    row = row.replace('\\', '\\\\').replace('"', '\\"')
    text += '    "' + row.replace('\n', '\\n') + '",\n'
sys.stdout.buffer.write((text + table[1]).encode())
"#;

const C_HEAD: &str = "#include <stdio.h>

static const char *const table[] = {
";

const C_TAIL: &str = r#"};

int main(void) {
    size_t rows = sizeof table / sizeof *table;
    fputs(table[0], stdout);
    for (size_t i = 0; i < rows; i++) {
        fputs("    \"", stdout);
        for (const char *c = table[(i + 2) % rows]; *c; c++) {
            if (*c == '\\' || *c == '"' || *c == '\n') putchar('\\');
            putchar(*c == '\n' ? 'n' : *c);
        }
        fputs("\",\n", stdout);
    }
    fputs(table[1], stdout);
    return 0;
}
"#;

const JAVASCRIPT_TAIL: &str = r#"];

const turned = [...table.slice(2), ...table.slice(0, 2)];
const rows = turned.map(row => `    ${JSON.stringify(row)},\n`);
process.stdout.write(table[0] + rows.join('') + table[1]);
"#;
