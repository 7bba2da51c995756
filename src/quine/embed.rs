//! Gives a program its own source, as an expression.
//!
//! The result is `head + spelling(head) + ", " + spelling(tail) + tail`. The head ends by opening
//! a call, whose two arguments are those literals, and the callee computes that same sum. It
//! searches the text for no marker and uses it as no format, so the text may hold anything.

use super::error::{Position, QuineError};
use super::language::Language;
use super::repr::repr;
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};

const PLACEHOLDER: &str = "__SOURCE__";

/// Replaces the template's one `__SOURCE__` with an expression whose value is the returned text.
///
/// ```
/// use puzzlery::quine::{Language, embed};
///
/// // Run by Python, `program` prints `program`.
/// let program = embed(Language::Python, "print(__SOURCE__, end='')\n")?;
/// assert!(program.starts_with("print((lambda h, t: "));
/// # Ok::<(), puzzlery::quine::QuineError>(())
/// ```
///
/// | Language | The expression is |
/// |---|---|
/// | Rust | a constant `&'static str` |
/// | Python | a `str` |
/// | C | a string literal, so a `char` array of UTF-8 |
/// | JavaScript | a primitive string |
///
/// The expression is one line of ASCII, and needs no import and no name that the program could
/// shadow. The rest of the template is kept byte for byte; C also gains a `#define` as its first
/// line.
///
/// The template is not parsed. `__SOURCE__` counts wherever it is a whole word, in a comment or a
/// string too, and it is for you to put it where an expression can stand.
///
/// # Errors
///
/// [`QuineError::NoPlaceholder`] or [`QuineError::SecondPlaceholder`], unless there is exactly
/// one. To use the source twice, give it a name.
pub fn embed(language: Language, template: &str) -> Result<String, QuineError> {
    // A byte order mark must stay first.
    let code = template.strip_prefix('\u{feff}').unwrap_or(template);
    let mark = &template[..template.len() - code.len()];
    let (before, after) = split_at_placeholder(code)?;

    let call = match language {
        Language::Rust => rust(code),
        Language::Python if may_be_in_f_string(before) => python_without_quotes(),
        Language::Python => python(),
        Language::C => c(code),
        Language::JavaScript => javascript(),
    };
    let head = [mark, &call.prelude, before, &call.opening].concat();
    let tail = [call.closing, after].concat();
    let (head_literal, tail_literal) = ((call.spell)(&head), (call.spell)(&tail));
    Ok(format!("{head}{head_literal}, {tail_literal}{tail}"))
}

fn split_at_placeholder(code: &str) -> Result<(&str, &str), QuineError> {
    let mut words = code
        .match_indices(PLACEHOLDER)
        .map(|(start, _)| (&code[..start], &code[start + PLACEHOLDER.len()..]))
        .filter(|(before, after)| !before.ends_with(is_in_name) && !after.starts_with(is_in_name));
    let halves = words.next().ok_or(QuineError::NoPlaceholder)?;
    if let Some((before, _)) = words.next() {
        let second = Position::of(code, before.len());
        return Err(QuineError::SecondPlaceholder(second));
    }
    Ok(halves)
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '$')
}

/// `stem`, with enough underscores after it to occur nowhere in `code`.
fn unused_name(stem: &str, code: &str) -> String {
    let underscores = |rest: &str| rest.bytes().take_while(|&b| b == b'_').count();
    let longest = code.split(stem).skip(1).map(underscores).max();
    format!("{stem}{}", "_".repeat(longest.map_or(0, |run| run + 1)))
}

/// The code around the two literals.
struct Call {
    /// Goes at the top of the file.
    prelude: String,
    opening: String,
    closing: &'static str,
    /// Writes a literal just as the callee will.
    spell: fn(&str) -> String,
}

/// A local macro, so that the value is a constant.
///
/// `extern crate` reaches the real `concat!` in every edition, whatever is shadowed. The array
/// makes the block an operand, as parentheses would, but draws no lint. The parameters must differ
/// from those of any macro whose body holds the placeholder.
fn rust(code: &str) -> Call {
    let (h, t) = (unused_name("$head", code), unused_name("$tail", code));
    let sum = format!(r#"q::concat!({h}, q::stringify!({h}), ", ", q::stringify!({t}), {t})"#);
    let rule = format!("({h}:tt, {t}:tt) => {{ {sum} }}");
    let name = unused_name("own_source", code);
    Call {
        prelude: String::new(),
        opening: format!("[{{ extern crate core as q; macro_rules! {name} {{ {rule} }} {name}!("),
        closing: ") }][0]",
        spell: |text| repr(Language::Rust, text),
    }
}

/// `%a` is the builtin `ascii` under a name that cannot be shadowed.
fn python() -> Call {
    Call {
        prelude: String::new(),
        opening: "(lambda h, t: h + '%a, %a' % (h, t) + t)(".into(),
        closing: ")",
        spell: |text| repr(Language::Python, text),
    }
}

/// Before Python 3.12, an f-string's field can hold no backslash, `#` or enclosing quote. So the
/// literals are lists of bytes, and the type `bytes` is reached from a tuple, not by its name.
fn python_without_quotes() -> Call {
    let decode = "lambda b: ().__class__.__name__.encode().__class__(b).decode()";
    Call {
        prelude: String::new(),
        opening: format!("(lambda h, t, s=({decode}): s(h) + [h, t].__repr__()[1:-1] + s(t))("),
        closing: ")",
        spell: |text| {
            let bytes: Vec<String> = text.bytes().map(|byte| byte.to_string()).collect();
            format!("[{}]", bytes.join(", "))
        },
    }
}

/// Whether anything in `before` looks like the start of an f-string. A false alarm costs only
/// legibility, since the form without quotes works everywhere.
fn may_be_in_f_string(before: &str) -> bool {
    before.split(['"', '\'']).rev().skip(1).any(|up_to_quote| {
        let prefix = &up_to_quote[up_to_quote.trim_end_matches(is_in_name).len()..];
        matches!(&*prefix.to_ascii_lowercase(), "f" | "fr" | "rf")
    })
}

/// The preprocessor's `#` spells the literals, and the compiler joins the five into one. The
/// definition goes first, since the placeholder may be within a directive or a macro's argument.
fn c(code: &str) -> Call {
    let name = unused_name("OWN_SOURCE", code);
    Call {
        prelude: format!("#define {name}(h, t) h #h \", \" #t t\n"),
        opening: format!("{name}("),
        closing: ")",
        spell: |text| repr(Language::C, text),
    }
}

/// Starts with a string, because a `(` would continue a line above that has no semicolon. `JSON`
/// could be shadowed, so the escapes are written out.
fn javascript() -> Call {
    let named = r#"'nrt"\\'['\n\r\t"\\'.indexOf(c)]"#;
    let numeric = "'u' + c.charCodeAt(0).toString(16).padStart(4, '0')";
    let escaped = format!(r#"s.replace(/[^ -~]|["\\]/g, c => '\\' + ({named} || {numeric}))"#);
    let spell = format!(r#"s => '"' + {escaped} + '"'"#);
    Call {
        prelude: String::new(),
        opening: format!("''.concat(((h, t, q = {spell}) => h + q(h) + ', ' + q(t) + t)("),
        closing: "))",
        spell: |text| repr(Language::JavaScript, text),
    }
}
