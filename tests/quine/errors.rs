//! What `seal` refuses, and where it says the fault is.

use puzzlery::quine::{Position, QuineError, QuineError::*, seal};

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
fn the_call_takes_a_string_in_braces() {
    refuses(
        &["quine!(\"\");", "quine![\"\"];", "\u{feff}quine!("],
        ExpectedBrace(at(1, 7)),
        "expected `{` after `quine!` at line 1, column 7",
    );
    for argument in ["", "};", "24", "'a'", "b\"\"", "cr\"\"", "\"\"x", "r#x"] {
        refuses(
            &[&format!("quine! {{ {argument}")],
            ExpectedLiteral(at(1, 10)),
            "expected a string literal, such as \"\", at line 1, column 10",
        );
    }
}

#[test]
fn the_call_comes_last() {
    for tail in ["\n", "}\n", "\n, };", "\n/**/ };", "};\n// x", "};\nmod m;"] {
        refuses(
            &[&format!("quine! {{ \"\" {tail}")],
            ExpectedEnding(at(2, 1)),
            "expected only `};` between the literal and the end of the file at line 2, column 1",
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
        &["x '", "x '\\", "x '\\'", "x '\\n;", "x '+;"],
        UnterminatedCharacter(at(1, 3)),
        "unterminated character literal at line 1, column 3",
    );
}

#[test]
fn the_text_must_fit_a_raw_literal() {
    refuses(
        &["// é\r\nquine! { \"\" };\r\n"],
        CarriageReturn(at(1, 5)),
        "carriage return at line 1, column 5; a quine needs LF line endings",
    );
    refuses(
        &[&format!("// \"{}\nquine! {{ \"\" }};", "#".repeat(255))],
        TooManyHashes(at(1, 4)),
        "quote followed by 255 or more `#` at line 1, column 4; no raw literal can hold it",
    );
}
