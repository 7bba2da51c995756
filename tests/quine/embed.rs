//! Templates that print `__SOURCE__` must, once embedded, print themselves.

use crate::toolchains::{output_of, output_with};
use puzzlery::quine::Language::{self, *};
use puzzlery::quine::{Position, QuineError, embed};

/// Fit for a line comment in any language. It includes the names and marks of the constructions.
const AWKWARD: &str = concat!(
    r#"'' """ ` \ \\ \n \u0041 \x4 ??= ???! %s %a %% {} {0} ${x} $& ", " ) }][0] "#,
    "$head $tail_ own_source OWN_SOURCE_ 数独 e\u{301} é1 🦀 \t\u{1}7\u{7f}.",
);

/// The template as it is, and then in a file that is awkward in every way.
fn variants(language: Language, template: &str) -> [String; 2] {
    let comment = if language == Python { "#" } else { "//" };
    let awkward = format!("\u{feff}{comment} {AWKWARD}\n{template}\n{comment} {AWKWARD}");
    [template.into(), awkward.replace('\n', "\r\n")]
}

fn prints_itself(language: Language, templates: &[&str]) {
    for template in templates.iter().flat_map(|plain| variants(language, plain)) {
        let program = embed(language, &template).unwrap();
        assert_eq!(output_of(language, &program), program);

        let (before, after) = template.split_once("__SOURCE__").unwrap();
        assert!(program.contains(before.trim_start_matches('\u{feff}')));
        assert!(program.ends_with(after));
    }
}

#[test]
fn rust_in_any_position() {
    prints_itself(
        Rust,
        &[
            r#"fn main() { print!("{}", __SOURCE__); }"#,
            r#"fn bytes() -> &'static [u8] { if false { return &[] } __SOURCE__.as_bytes() }
               fn main() { print!("{}", std::str::from_utf8(bytes()).unwrap()); }"#,
            r#"macro_rules! show { ($head:expr, $tail:expr) => { print!($head, __SOURCE__, $tail) } }
               fn main() { show!("{}{}", ""); }"#,
        ],
    );
}

#[test]
fn rust_as_a_constant_with_names_shadowed_in_every_edition() {
    let template = "#![no_implicit_prelude]
        #![allow(unused, text_direction_codepoint_in_comment)] // \u{202e} \0 \r \u{2028}
        extern crate std as real;
        mod core {} mod q {} struct str;
        macro_rules! concat { () => {} } macro_rules! stringify { () => {} }
        macro_rules! own_source { () => {} }
        macro_rules! constant { ($e:expr) => { const SOURCE: &real::primitive::str = $e; } }
        constant!(__SOURCE__);
        fn main() { real::print!(\"{}\", SOURCE); }";
    let program = embed(Rust, template).unwrap();
    for edition in [2015, 2018, 2021, 2024] {
        let options = format!("--edition={edition}");
        assert_eq!(output_with(Rust, &options, &program), program);
    }
}

#[test]
#[ignore = "needs python3, cc and node"]
fn python_in_any_position() {
    prints_itself(
        Python,
        &[
            "import sys\nsys.stdout.buffer.write(__SOURCE__.encode())\n",
            "from __future__ import annotations
import os
repr = ascii = str = bytes = chr = format = h = t = None
class Shadowed:
    def source(self, text=[__SOURCE__[:] for _ in [0]]):
        return text[0]
os.write(1, Shadowed().source().encode())",
            "import os\nbytes = repr = None\nos.write(1, f'{__SOURCE__}'.encode())",
            "import os\nos.write(1, Rf'''{\nF\"{__SOURCE__!s:1}\"}'''.encode())",
        ],
    );
}

#[test]
#[ignore = "needs python3, cc and node"]
fn c_in_any_position() {
    for body in [
        "int main(void) { printf(\"%s\", __SOURCE__); }",
        "/* \0 */ static const char s[] = __SOURCE__;
         int main(void) { fwrite(s, 1, sizeof s - 1, stdout); }",
        "#define OWN_SOURCE 1\n#define h t\n#define SHOW(t) fputs(__SOURCE__, t)
         int main(void) { SHOW(stdout); }",
        "#define SHOW(text) fputs(text, stdout)\nint main(void) { SHOW(&__SOURCE__[0]); }",
    ] {
        prints_itself(C, &[&format!("#include <stdio.h>\n{body}")]);
    }
}

#[test]
#[ignore = "needs python3, cc and node"]
fn javascript_in_any_position() {
    prints_itself(
        JavaScript,
        &[
            "process.stdout.write(__SOURCE__);\n",
            "'use strict'; /* \u{2028} \u{202e} \0 */
             { const JSON = 0, String = 0, RegExp = 0, h = 0, q = 0
               __SOURCE__.split('\\n').forEach((s, i) => process.stdout.write(i ? '\\n' + s : s)) }",
            "class A { static s = () => `${__SOURCE__}` }\nprocess.stdout.write(A.s())",
        ],
    );
}

/// These two spell their literals when they run, and must do so just as `repr` did.
#[test]
#[ignore = "needs python3, cc and node"]
fn python_and_javascript_respell_every_kind_of_character() {
    let sweep = ('\u{1}'..'\u{300}').chain(('\u{300}'..=char::MAX).step_by(997));
    let sweep: String = sweep.filter(|&c| c != '\\').collect();
    for (language, template) in [
        (
            Python,
            format!("import os; os.write(1, __SOURCE__.encode()); '''{sweep}'''"),
        ),
        (
            JavaScript,
            format!("process.stdout.write(__SOURCE__) /* {sweep} */"),
        ),
    ] {
        let program = embed(language, &template).unwrap();
        assert_eq!(output_of(language, &program), program);
    }
}

#[test]
fn there_must_be_one_placeholder() {
    for language in [Rust, Python, C, JavaScript] {
        for template in ["", "__source__", "MY__SOURCE__ __SOURCE__2 ___SOURCE__"] {
            assert_eq!(embed(language, template), Err(QuineError::NoPlaceholder));
        }
        for (template, line, column) in [
            ("\u{feff}__SOURCE__+__SOURCE__ __SOURCE__", 1, 12),
            ("// __SOURCE__\r\né \"__SOURCE__\"", 2, 4),
        ] {
            let error = QuineError::SecondPlaceholder(Position { line, column });
            assert_eq!(embed(language, template), Err(error));
        }
    }
    let message = |template| embed(C, template).unwrap_err().to_string();
    assert_eq!(message(""), "no `__SOURCE__` in the template");
    assert_eq!(
        message("__SOURCE__\n__SOURCE__"),
        "second `__SOURCE__` at line 2, column 1; only one is allowed, comments and strings included"
    );
}
