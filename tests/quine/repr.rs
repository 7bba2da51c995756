//! Each language reads `repr`'s literals back, and prints their bytes.

use crate::toolchains::output_of;
use puzzlery::quine::Language::{self, *};
use puzzlery::quine::repr;

const AWKWARD: &[&str] = &[
    "",
    "it's",
    "\"",
    "'\"''' \"\"\" `${x}` \"#",
    r"\ \\ \n \u0041 \u{41} \N{DASH} \x4 \",
    "??= ??/ ??' ??( ??) ??! ??< ??> ??- ???/ ????",
    "%s %% %n {} {{ {0} /* // */ </script>",
    "\r\n\r\\\n\t",
    "\u{0}0\u{0}8\u{1}7\u{7f}f\u{80}0éa\u{ff}F\u{100}0\u{ffff}1\u{10000}2",
    "\u{85}\u{2028}\u{2029}\u{feff}\u{202e}\u{2066}\u{200b}",
    "\u{301}数独 e\u{301} 🦀 \u{d7ff}\u{e000}\u{10ffff}",
];

fn reads_back(language: Language) {
    let sweep = ('\0'..'\u{300}').chain(('\u{300}'..=char::MAX).step_by(997));
    let sweep: String = sweep.collect();
    let texts = [AWKWARD, &[&sweep]].concat();

    let mut statements = String::new();
    for text in &texts {
        let literal = repr(language, text);
        assert!(literal.bytes().all(|b| matches!(b, b' '..=b'~')));
        statements += &match language {
            Rust => format!("print!(\"{{}}|\", {literal});\n"),
            Python => format!("sys.stdout.buffer.write({literal}.encode() + b'|')\n"),
            C => format!("fwrite({literal}, 1, sizeof {literal} - 1, stdout); putchar('|');\n"),
            _ => format!("process.stdout.write({literal} + '|');\n"),
        };
    }
    let program = match language {
        Rust => format!("fn main() {{\n{statements}}}\n"),
        Python => format!("import sys\n{statements}"),
        C => format!("#include <stdio.h>\nint main(void) {{\n{statements}}}\n"),
        _ => statements,
    };
    assert_eq!(output_of(language, &program), texts.join("|") + "|");
}

#[test]
fn rust_reads_its_literals_back() {
    reads_back(Rust);
}

#[test]
#[ignore = "needs python3, cc and node"]
fn the_other_languages_read_their_literals_back() {
    [Python, C, JavaScript].into_iter().for_each(reads_back);
}
