//! What `parse` reads with any features: all that is printed, and plain rows.

use crate::cases::{EASY, grid};
use fastrand::Rng;
use puzzlery::sudoku::{Alphabet, Grid, PencilMarks, Rules};

#[test]
fn whatever_is_printed_parses_back() {
    let rng = &mut Rng::with_seed(1);
    let boxes = [(2, 2), (1, 5), (2, 3), (3, 3), (3, 4), (4, 4), (5, 5)]
        .map(|(height, width)| Rules::boxes(height, width));
    for rules in boxes
        .into_iter()
        .chain([Rules::jigsaw(b"aaabcabbccdbcddd")])
        .flatten()
    {
        for filled in [0, 10, 50, 100] {
            let value = |_| rng.u8(1..=rules.size()) * u8::from(rng.u8(..100) < filled);
            let grid = Grid::from_cells(&rules, &Vec::from_iter(rules.cells().map(value))).unwrap();
            let (numbered, marks) = (grid.numbered(), PencilMarks::from(&grid));
            for text in [
                format!("{grid}"),
                format!("{grid:#}\n"),
                format!("{numbered}"),
                format!("{numbered:#}"),
            ] {
                assert_eq!(Grid::parse(&rules, &text).as_ref(), Ok(&grid), "{text}");
            }
            for text in [format!("{marks}"), format!("{marks:#}"), format!("{grid}")] {
                assert_eq!(
                    PencilMarks::parse(&rules, &text).as_ref(),
                    Ok(&marks),
                    "{text}"
                );
            }
            for &alphabet in Alphabet::ALL {
                let written = grid.written_in(alphabet);
                for text in [format!("{written}"), format!("{written:#}")] {
                    assert_eq!(
                        Grid::parse_in(&rules, alphabet, &text).as_ref(),
                        Ok(&grid),
                        "{text}"
                    );
                }
            }
        }
    }
}

#[test]
fn plain_rows_are_read() {
    let rows = Vec::from_iter((0..9).map(|row| &EASY[9 * row..][..9]));
    let spaced = |row: &&str| Vec::from_iter(row.chars().map(String::from)).join(" ");
    let spaced = Vec::from_iter(rows.iter().map(spaced));
    for text in [
        rows.join("\n"),
        rows.join("\r\n") + "\r\n",
        rows.join(" "),
        spaced.join("\n"),
        format!("  {EASY}\n"),
    ] {
        assert_eq!(text.parse(), Ok(grid(EASY)), "{text}");
    }
}

#[test]
fn what_is_not_one_grid_is_refused() {
    let (short, large) = (&EASY[1..], Rules::boxes(4, 4).unwrap());
    for text in [
        String::new(),
        short.into(),
        format!("7 {short}"),
        EASY.repeat(2),
        format!("{EASY}\n{EASY}"),
        format!("é{short}"),
        "1".repeat(2 << 20),
    ] {
        assert!(
            text.parse::<Grid>().is_err() && text.parse::<PencilMarks>().is_err(),
            "{text:.200}"
        );
    }
    assert!(Grid::parse(&large, &format!("{:.<256}", "0123456789ABCDEF")).is_err());
}

#[cfg(not(feature = "text"))]
#[test]
fn an_error_says_what_and_where() {
    let rules = Rules::boxes(2, 2).unwrap();
    for (text, error) in [
        (
            "1.....2..3..k..4",
            "line 1, column 13: unexpected character 'k'",
        ),
        (
            "1...\n..2.\n.3.\n...4",
            "line 3, column 1: expected 4 cells in this row, found 3",
        ),
        (
            "1...\n..2.\n.3..\n",
            "line 3, column 5: expected 16 cells, found 12",
        ),
        (
            "1...\n..2.\n.3_.\n...4",
            "line 3, column 3: unexpected character '_'",
        ),
    ] {
        assert_eq!(Grid::parse(&rules, text).unwrap_err().to_string(), error);
    }
}
