//! Digits from zero, and letters.

use super::*;
use puzzlery::sudoku::{Alphabet, ParseErrorKind, Rules};

/// A 16x16 in the default alphabet, and then in each of the others.
fn spellings(is_full: bool) -> (Grid, [(Alphabet, String, &'static str); 2]) {
    let rules = Rules::boxes(4, 4).unwrap();
    let value = |cell: u8| (cell % 16 + cell / 16 * 4 % 16 + cell / 64) % 16;
    let values = (0..=255).map(|cell| (is_full || cell % 3 != 1).then(|| value(cell)));
    let cells = Vec::from_iter(values.clone().map(|value| value.map_or(0, |at| at + 1)));
    let spelt = |symbols: &[u8; 16]| {
        let symbol = |value: Option<u8>| value.map_or('.', |at| symbols[usize::from(at)].into());
        String::from_iter(values.clone().map(symbol))
    };
    let texts = [
        (Alphabet::FromZero, spelt(b"0123456789ABCDEF"), "0-F"),
        (Alphabet::Letters, spelt(b"ABCDEFGHIJKLMNOP"), "A-P"),
    ];
    (Grid::from_cells(&rules, &cells).unwrap(), texts)
}

/// A row with bars between its boxes, and spaces for its blanks.
fn walled(row: &str) -> String {
    let cells = Vec::from_iter(
        row.chars()
            .map(|cell| format!(" {cell} ").replace('.', " ")),
    );
    Vec::from_iter(cells.chunks(4).map(|cells| cells.join(" "))).join("|")
}

/// A line of 256 symbols in some other layouts too.
fn layouts(line: &str) -> [String; 6] {
    let symbols = Vec::from_iter(line.chars().map(String::from));
    let rows = |between| Vec::from_iter(symbols.chunks(16).map(|row| row.join(between)));
    [
        line.into(),
        rows("").join("\n"),
        rows(" ").join("\n"),
        rows(",").join("\n"),
        format!("{:?}", rows("")),
        format!(
            "|{}|",
            rows("")
                .iter()
                .map(|row| walled(row))
                .collect::<Vec<_>>()
                .join("|\n+---+\n|")
        ),
    ]
}

#[test]
fn a_named_alphabet_reads_and_prints() {
    for (grid, texts) in [false, true].map(spellings) {
        for (alphabet, line, _) in texts {
            assert_eq!(grid.written_in(alphabet).to_string(), line);
            let own = [format!("{:#}", grid.written_in(alphabet))];
            for text in layouts(&line).iter().chain(&own) {
                for text in [text.clone(), text.to_lowercase()] {
                    let parsed = Grid::parse_in(grid.rules(), alphabet, &text);
                    assert_eq!(parsed.as_ref(), Ok(&grid), "{text}");
                    let records = read(text.as_bytes()).with_alphabet(alphabet);
                    let found = records.with_rules(grid.rules()).map(Result::unwrap);
                    assert!(found.map(Record::into_grid).eq([grid.clone()]), "{text}");
                }
            }
        }
    }
}

#[test]
fn an_alphabet_that_is_not_named_is_named_by_the_error() {
    for (grid, texts) in [false, true].map(spellings) {
        for (expected, line, range) in texts {
            for text in layouts(&line) {
                let error = Grid::parse(grid.rules(), &text).unwrap_err();
                assert!(error.to_string().contains(range), "{error} in\n{text}");
                assert!(matches!(
                    *error.kind(),
                    ParseErrorKind::OtherAlphabet { alphabet, .. } if alphabet == expected
                ));
            }
        }
    }
}

#[test]
fn zeros_are_still_blanks_in_the_default_alphabet() {
    let (grid, _) = spellings(false);
    let text = grid.to_string().replace('.', "0");
    assert_eq!(Grid::parse(grid.rules(), &text), Ok(grid));
}

#[test]
fn every_alphabet_reads_back_at_every_size() {
    let rng = &mut fastrand::Rng::with_seed(3);
    for (height, width) in [(2, 2), (2, 3), (3, 3), (3, 4), (4, 4), (4, 6), (5, 5)] {
        let rules = Rules::boxes(height, width).unwrap();
        for &alphabet in Alphabet::ALL.iter().cycle().take(60) {
            let filled = rng.u8(..=10);
            let value = |_| rng.u8(1..=rules.size()) * u8::from(rng.u8(..10) < filled);
            let grid = Grid::from_cells(&rules, &Vec::from_iter(rules.cells().map(value))).unwrap();
            let written = grid.written_in(alphabet);
            for text in [format!("{written}"), format!("{written:#}")] {
                let parsed = Grid::parse_in(&rules, alphabet, &text);
                assert_eq!(parsed.as_ref(), Ok(&grid), "{alphabet}\n{text}");
            }
        }
    }
}
