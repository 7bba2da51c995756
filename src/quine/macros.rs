//! The `quine!` macro: a literal used twice, once for its value and once for its spelling.
//!
//! This file depends on `core` alone, so the tests can compile it as a crate by itself.

/// The whole source of the calling file, as a `&'static str`, without reading that file.
///
/// The argument is one string literal that holds all of the file before that literal;
/// [`seal`](crate::quine::seal) writes it. The result is the literal's value, then the literal as
/// it is spelled, then ` };` and a line feed.
///
/// So the call comes last in the file and uses braces, whose contents rustfmt leaves alone. Lines
/// must end in LF, since the compiler drops the CR of a CRLF.
///
/// ```
/// const S: &str = puzzlery::quine! { "const S: &str = puzzlery::quine! { " };
///
/// let line = r#"const S: &str = puzzlery::quine! { "const S: &str = puzzlery::quine! { " };"#;
/// assert_eq!(S, format!("{line}\n"));
/// ```
///
/// Any other kind of literal is refused:
///
/// ```compile_fail,E0308
/// const S: &str = puzzlery::quine! { 24 };
/// ```
#[macro_export]
macro_rules! quine {
    ($head:literal) => {{
        // `concat!` alone would take a number or a character too.
        const _: &::core::primitive::str = $head;
        ::core::concat!($head, ::core::stringify!($head), " };\n")
    }};
}
