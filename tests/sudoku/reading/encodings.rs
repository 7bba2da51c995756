//! Bytes to text: an encoding is named or it is UTF-8, and bad bytes cost no puzzle.

use super::*;
use puzzlery::sudoku::ReadError;

/// 数独 in GBK.
const GBK: &[u8] = b"\xca\xfd\xb6\xc0";

/// Each record's title, or each error up to its advice.
fn titles(records: Records<&[u8]>) -> Vec<String> {
    let title = |record: Record| record.title().unwrap_or("untitled").into();
    let cause = |error: ReadError| error.to_string().split(';').next().unwrap().into();
    records
        .map(|record| record.map_or_else(cause, title))
        .collect()
}

/// The text with these bytes for each `@`.
fn with(text: &str, bytes: &[u8]) -> Vec<u8> {
    Vec::from_iter(text.split('@').map(str::as_bytes)).join(bytes)
}

#[test]
fn a_bad_line_is_an_error_and_costs_only_its_title() {
    let ([a, b, c], [x, y, z]) = (
        samples().map(|grid| line(&grid, ".")),
        samples().map(|grid| block(&grid, ".", "")),
    );
    for (text, place) in [
        (
            format!("One\n{a}\n@\n{b}\nThree\n{c}\n"),
            "line 3, column 1",
        ),
        (format!("{a} One\n{b} @\n{c} Three\n"), "line 2, column 83"),
        (
            format!("name,puzzle\nOne,{a}\n@,{b}\nThree,{c}\n"),
            "line 3, column 1",
        ),
        (format!("One\n{x}@\n{y}Three\n{z}"), "line 11, column 1"),
    ] {
        let (bytes, error) = (
            with(&text, GBK),
            format!("{place}: the text is not valid UTF-8"),
        );
        assert_eq!(
            titles(read(&bytes[..])),
            ["One", &error, "untitled", "Three"],
            "{text}"
        );
        assert!(
            read(&bytes[..])
                .flatten()
                .map(Record::into_grid)
                .eq(samples())
        );
        assert_eq!(
            titles(read(&bytes[..]).with_encoding("GBK").unwrap()),
            ["One", "数独", "Three"]
        );
    }
}

#[test]
fn bad_bytes_may_touch_a_puzzle() {
    let puzzle = line(&samples()[0], ".");
    // 第1题： in GBK, which ends in bytes that are valid UTF-8; a no-break space in Windows-1252; padding.
    for bytes in [&b"\xb5\xda1\xcc\xe2\xa3\xba"[..], GBK, b"\xa0", b"\0\0"] {
        for text in [format!("@{puzzle}\n"), format!("{puzzle}@\n")] {
            let told = titles(read(&with(&text, bytes)[..]));
            assert!(told[0].ends_with("not valid UTF-8"), "{told:?}");
            assert_eq!(told[1..], ["untitled"]);
        }
    }
}

#[test]
fn a_puzzle_with_bad_bytes_among_its_cells_has_an_error_of_its_own() {
    for count in [3, 81] {
        let bytes = with(&line(&samples()[0], ".").replacen('.', "@", count), b"\xb7");
        let told = titles(read(&bytes[..]));
        assert!(told[0].ends_with("not valid UTF-8"), "{told:?}");
        assert!(told.len() == 2 && told[1].contains('\u{fffd}'), "{told:?}");
    }
}

#[test]
fn a_puzzle_with_an_unknown_blank_is_no_title() {
    let text = format!(
        "{}\n{}\n",
        line(&samples()[0], "■"),
        line(&samples()[1], ".")
    );
    let told = titles(read(text.as_bytes()));
    assert!(told[0].ends_with("unexpected character '■'"), "{told:?}");
    assert_eq!(told[1..], ["untitled"]);
}

#[test]
fn the_error_says_how_to_name_an_encoding() {
    let told = outcome(GBK);
    assert!(told[0].contains("`with_encoding`"), "{told:?}");
    let unknown = read(GBK).with_encoding("klingon").unwrap_err();
    assert!(
        unknown
            .to_string()
            .starts_with(r#""klingon" is no known encoding"#)
    );
    let mut begun = read(GBK);
    begun.next();
    assert!(matches!(
        begun.with_encoding("gbk"),
        Err(ReadError::LateEncoding)
    ));
}

#[test]
fn a_mark_comes_before_the_caller_and_the_caller_before_a_declaration() {
    let game = line(&samples()[0], "0");
    let xml = |encoding: &str| {
        format!(
            r#"<?xml version="1.0" encoding="{encoding}"?><opensudoku><name>@</name><game data="{game}"/></opensudoku>"#
        )
    };
    assert_eq!(titles(read(&with(&xml("GB2312"), GBK)[..])), ["数独"]);
    assert_eq!(
        titles(read(&with(&xml("ISO-8859-1"), b"Caf\xe9")[..])),
        ["Café"]
    );
    assert_eq!(
        titles(read(&with(&xml("UTF-16"), "数独".as_bytes())[..])),
        ["数独"]
    );
    let wrong = with(&xml("UTF-8"), GBK);
    assert_eq!(
        titles(read(&wrong[..])),
        ["line 1, column 57: the text is not valid UTF-8", "untitled"]
    );
    assert_eq!(
        titles(read(&wrong[..]).with_encoding("gbk").unwrap()),
        ["数独"]
    );
    let marked = format!("\u{feff}{}", xml("GBK").replace('@', "数独"));
    for bytes in [
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into_bytes(),
    ] {
        assert_eq!(
            titles(read(&bytes[..]).with_encoding("latin1").unwrap()),
            ["数独"]
        );
    }
}

#[test]
fn utf16_needs_a_mark_or_a_name() {
    let text = format!("Monday\r\n{}\r\n", line(&samples()[0], "."));
    let bytes = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(
        titles(read(&bytes[..]).with_encoding("utf-16le").unwrap()),
        ["Monday"]
    );
    let told = titles(read(&bytes[..]));
    assert!(
        told.iter().all(|told| told.ends_with("not valid UTF-8")) && !told.is_empty(),
        "{told:?}"
    );
}

#[test]
fn other_encodings_have_bad_lines_too() {
    let text = format!("@\n{}\n", line(&samples()[0], "."));
    let told = titles(
        read(&with(&text, b"\xff")[..])
            .with_encoding("gbk")
            .unwrap(),
    );
    assert_eq!(
        told,
        ["line 1, column 1: the text is not valid GBK", "untitled"]
    );
    assert_eq!(
        titles(read(&with(&text, "A\u{fffd}".as_bytes())[..])),
        ["A\u{fffd}"]
    );
}

#[test]
fn no_bad_line_goes_untold() {
    let bytes = with(&"@\n".repeat(5000), GBK);
    let told = titles(read(&bytes[..]));
    assert_eq!((told.len(), &told[4999][..9]), (5000, "line 5000"));
}
