//! Any text as a string literal.
//!
//! A literal is one line of printable ASCII, so no source encoding, line ending or lint on
//! invisible characters can touch it. The Python and JavaScript that `embed` writes spell their
//! literals again when they run, and must agree with this file to the byte.

use super::language::Language;
use alloc::{format, string::String};

/// A string literal that evaluates to `text`, as one line of printable ASCII.
///
/// ```
/// use puzzlery::quine::{Language, repr};
///
/// let text = "\"é\"??!\n";
/// assert_eq!(repr(Language::Rust, text), r#""\"\u{e9}\"??!\n""#);
/// assert_eq!(repr(Language::Python, text), r#"'"\xe9"??!\n'"#);
/// assert_eq!(repr(Language::C, text), r#""\"\303\251\"?\?!\n""#);
/// assert_eq!(repr(Language::JavaScript, text), r#""\"\u00e9\"??!\n""#);
/// ```
///
/// C forces the one exception. Its literal is an array of the text's UTF-8 bytes, any NUL among
/// them, but C's string functions stop at the first NUL. The full length is `sizeof` less one.
pub fn repr(language: Language, text: &str) -> String {
    // Python's own `ascii` chooses its quotes this way.
    let single = language == Language::Python && (text.contains('"') || !text.contains('\''));
    let quote = if single { '\'' } else { '"' };

    let mut literal = String::from(quote);
    for c in text.chars() {
        let may_open_trigraph = language == Language::C && c == '?' && literal.ends_with('?');
        match c {
            '\n' => literal.push_str(r"\n"),
            '\r' => literal.push_str(r"\r"),
            '\t' => literal.push_str(r"\t"),
            _ if c == quote || c == '\\' || may_open_trigraph => literal.extend(['\\', c]),
            ' '..='~' => literal.push(c),
            _ => literal.push_str(&numeric_escape(language, c)),
        }
    }
    literal.push(quote);
    literal
}

/// An escape of fixed width or with a closing brace, so that a digit after it is not drawn in.
fn numeric_escape(language: Language, c: char) -> String {
    let code = u32::from(c);
    match language {
        Language::Rust => format!(r"\u{{{code:x}}}"),
        Language::Python => match code {
            ..=0xff => format!(r"\x{code:02x}"),
            0x100..=0xffff => format!(r"\u{code:04x}"),
            _ => format!(r"\U{code:08x}"),
        },
        // Octal, because C's `\x` takes every hex digit that follows.
        Language::C => {
            let escape = |byte| format!(r"\{byte:03o}");
            c.encode_utf8(&mut [0; 4]).bytes().map(escape).collect()
        }
        Language::JavaScript => {
            let escape = |unit| format!(r"\u{unit:04x}");
            c.encode_utf16(&mut [0; 2]).iter().map(escape).collect()
        }
    }
}
