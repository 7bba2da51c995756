//! What `seal` refuses, and where it says the fault is.

use puzzlery::quine::{Position, QuineError, QuineError::*, seal};

const CALL: &str = "quine! { {} const S: &str = ";

fn at(line: usize, column: usize) -> Position {
    Position { line, column }
}

#[track_caller]
fn refuses(programs: &[&str], error: QuineError, message: &str) {
    for program in programs {
        assert_eq!(seal(program), Err(error.clone()), "{program:?}");
    }
    assert_eq!(error.to_string(), message);
}

#[test]
fn there_must_be_one_call() {
    refuses(
        &["", "quine!", "// quine! { \"\" };", "a_quine! { \"\" };"],
        NoCall,
        "no call of `quine!` in the program",
    );
    refuses(
        &["quine! { \"\" };\n  quine! { \"\" };"],
        SecondCall(at(2, 3)),
        "second call of `quine!` at line 2, column 3",
    );
}

#[test]
fn the_call_takes_a_program_and_a_constant_in_braces() {
    refuses(
        &["quine!(\"\");", "quine![\"\"];", "\u{feff}quine!("],
        ExpectedBrace(at(1, 7)),
        "expected `{` after `quine!` at line 1, column 7",
    );
    for rest in ["", "}", "static", "\"\""] {
        refuses(
            &[&format!("quine! {{ {{ {{}} }}\n{rest}")],
            ExpectedLiteral(at(2, 1)),
            "expected `const SOURCE: &str = \"\";` after the program at line 2, column 1",
        );
    }
    for literal in ["", "; }", "24", "'a'", "b\"\"", "cr\"\"", "\"\"x", "r#x"] {
        let program = format!("quine! {{ {{}} const S: &str =\n{literal}");
        assert_eq!(seal(&program), Err(ExpectedLiteral(at(2, 1))), "{literal}");
    }
    assert_eq!(seal("quine! { { {\n"), Err(ExpectedLiteral(at(2, 1))));
}

#[test]
fn a_call_with_only_a_literal_is_told_what_to_write() {
    refuses(
        &["fn main() {}\nconst S: &str = puzzlery::quine! { \"\" };\n"],
        ExpectedProgram(at(2, 36)),
        "expected the program at line 2, column 36; \
         write `quine! { { PROGRAM } const SOURCE: &str = \"\"; }`",
    );
}

#[test]
fn the_call_is_the_only_item() {
    for code in ["use a::b; ", "fn f() {} ", "mod m { ", "const S: &str = "] {
        refuses(
            &[&format!("#![a] //! b\n{code}{CALL}\"\"; }}")],
            CodeBeforeCall(at(2, 1)),
            "code before `quine!` at line 2, column 1; move it into the call",
        );
    }
    for tail in [
        "\n}",
        ";\n",
        ";\n/**/ }",
        ";\nfn f() {} }",
        "; line!()\n, f() }",
        "; }\n;",
        "; }\n// x",
        "; line!() }\nmod m;",
    ] {
        refuses(
            &[&format!("{CALL}\"\"{tail}")],
            ExpectedEnding(at(2, 1)),
            "expected only `; }` after the literal at line 2, column 1",
        );
    }
}

#[test]
fn what_is_left_open_is_reported_where_it_opens() {
    refuses(
        &["\né /* /* */", "\n  /*/"],
        UnterminatedComment(at(2, 3)),
        "unterminated block comment at line 2, column 3",
    );
    refuses(
        &["x \"", "x \"\\\"", "x \"\\", "x b\"", "x r##\"\"#"],
        UnterminatedString(at(1, 3)),
        "unterminated string literal at line 1, column 3",
    );
    refuses(
        &["x '", "x '\\", "x '\\'", "x '\\n;", "x '+;\n'a'"],
        UnterminatedCharacter(at(1, 3)),
        "unterminated character literal at line 1, column 3",
    );
}

#[test]
fn the_text_must_fit_a_raw_literal() {
    refuses(
        &[&format!("// é\r\n{CALL}\"\"; }}\r\n")],
        CarriageReturn(at(1, 5)),
        "carriage return at line 1, column 5; a quine needs LF line endings",
    );
    refuses(
        &[&format!("// \"{}\n{CALL}\"\"; }}", "#".repeat(255))],
        TooManyHashes(at(1, 4)),
        "quote followed by 255 or more `#` at line 1, column 4; no raw literal can hold it",
    );
}
