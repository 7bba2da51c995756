//! What must be refused, with its place and cause, and without harm to the records around it.

use super::*;
use crate::cases::EASY;
use crate::common::seeded;
use proptest::prelude::*;

fn easy() -> Grid {
    EASY.parse().unwrap()
}

/// The easy puzzle as a block, after an edit to its rows.
fn edited(blank: &str, between: &str, edit: impl Fn(&mut Vec<String>)) -> String {
    let mut rows = rows(&easy(), blank, between);
    edit(&mut rows);
    rows.join("\n")
}

#[test]
fn a_bad_record_is_one_error_and_reading_goes_on() {
    let spoilt =
        edited("", ",", |rows| rows[0].replace_range(0..1, "#N/A")).replacen("#N/A,", "2,#N/A", 1);
    let short_list = format!(
        "[[{}]]",
        edited("0", ",", |rows| rows[2].truncate(15)).replace('\n', "],\n[")
    );
    for (bad, error) in [
        (
            EASY[..80].into(),
            "line 3, column 81: expected 81 cells, found 80",
        ),
        (
            format!("id7 {} 4.2", &EASY[..40]),
            "line 3, column 45: expected 81 cells, found 40",
        ),
        (
            format!("{} 5", &EASY[..80]),
            "line 3, column 81: expected 81 cells, found 80",
        ),
        (
            EASY.replacen('6', "k", 1),
            "line 3, column 7: unexpected character 'k'",
        ),
        (
            EASY.replacen('2', "x", 1),
            "line 3, column 1: unexpected character 'x'",
        ),
        (
            format!("{EASY},{}", &EASY[1..]),
            "line 3, column 163: expected 81 cells, found 80",
        ),
        ("2E+80".into(), "line 3, column 1: a spreadsheet turned"),
        (
            "7;2,00001E+80".into(),
            "line 3, column 5: a spreadsheet turned",
        ),
        (
            format!("7,{:0<81}", &EASY[..15]),
            "line 3, column 3: a spreadsheet turned",
        ),
        (
            format!("7,{}", &EASY[6..]),
            "line 3, column 3: expected 81 cells, found 75: a spreadsheet",
        ),
        (
            edited(".", "", |rows| rows.truncate(8)),
            "line 3, column 1: expected 9 rows, found 8 rows",
        ),
        (
            edited(".", "", |rows| rows.push(rows[0].clone())),
            "line 3, column 1: expected 9 rows, found 10 rows",
        ),
        (
            edited(".", "", |rows| rows[0].truncate(8)),
            "line 3, column 9: expected 9 cells in this row, found 8",
        ),
        (
            edited(".", "", |rows| rows[4].truncate(3)),
            "line 7, column 4: expected 9 cells in this row, found 3",
        ),
        (
            edited(".", " ", |rows| rows[8] += " 1"),
            "line 11, column 19: expected 9 cells in this row, found 10",
        ),
        (
            edited("", ",", |rows| rows[1].replace_range(1..2, "S")),
            "line 4, column 2: unexpected character 'S'",
        ),
        (
            edited(".", " ", |rows| rows[2].replace_range(0..1, "12")),
            "line 5, column 1: \"12\" is not a digit",
        ),
        (
            short_list,
            "line 5, column 17: expected 9 cells in this row, found 8",
        ),
        (
            format!("{:?}", &easy().cells()[1..]),
            "line 3, column 240: expected 81 cells, found 80",
        ),
        (
            format!(
                "{{\"puzzle\": \"n/a\", \"solution\": \"{}\"}}",
                easy().solve().unwrap()
            ),
            "line 3, column 13: unexpected",
        ),
        (
            "2........".repeat(81),
            "line 3, column 1: unexpected character '2'",
        ),
        (
            ",5,,,,,,,,\n".repeat(9),
            "line 3, column 1: cannot tell which empty rows or columns",
        ),
        (
            edited(".", "", |rows| rows[8] += "1").replace('\n', "/"),
            "line 3, column 90: expected 81 cells, found 82",
        ),
        (
            format!("{{'solution': '{}'}}", easy().solve().unwrap()),
            "line 3, column 1: found no puzzle",
        ),
        (spoilt, "line 3, column 3: \"#N/A\" is not a digit"),
    ] {
        for good in [EASY.into(), edited(".", "", |_| ())] {
            let lines = good.lines().count() - 1;
            let told = outcome(format!("{good}\n\n{bad}\n\n{good}\n"));
            let (line, rest) = error[5..].split_once(',').unwrap();
            let error = format!("line {},{rest}", line.parse::<usize>().unwrap() + lines);
            assert!(
                told.len() == 3 && told[1].starts_with(&error),
                "{error}\n{told:#?}"
            );
            assert_eq!([&told[0], &told[2]], [&easy().to_string(); 2]);
        }
    }
}

#[test]
fn a_row_of_a_table_needs_its_puzzle() {
    let told = outcome(format!(
        "id,puzzle,level\n1,,easy\n2,\"{EASY},hard\n3,{EASY},easy\n"
    ));
    assert_eq!(
        told,
        [
            "line 2, column 3: expected 81 cells, found 0".into(),
            easy().to_string(),
            easy().to_string()
        ]
    );
}

#[test]
fn a_bad_record_takes_nothing_from_its_neighbours() {
    let [_, first, last] = samples();
    let (short, full) = (&EASY[..80], easy().solve().unwrap());
    let ruled = format!("{:#}", easy());
    let two_bands = Vec::from_iter(ruled.lines().take(8)).join("\n");
    for (text, error) in [
        (
            format!("{{'a': '{first}', 'b': '{short}', 'c': '{last}'}}"),
            "found 80",
        ),
        (
            format!("{{'grid': '{first}'}}\n{{'solution': [[1, 2\n{{'grid': '{last}'}}"),
            "never closed",
        ),
        (
            format!("{first:#}\n\n{two_bands}\n\n{last:#}"),
            "found 6 rows",
        ),
        (
            format!("puzzle,solution\n{first},\n,{full}\n{last},"),
            "found 0",
        ),
        (
            format!("id,puzzle,level\n1,{first},a\n2,1004\n3,{last},c"),
            "found 4",
        ),
    ] {
        let told = outcome(&text);
        assert!(
            told.len() == 3 && told[1].contains(error),
            "{text}\n{told:#?}"
        );
        assert_eq!(
            [&told[0], &told[2]],
            [&first.to_string(), &last.to_string()]
        );
    }
}

#[test]
fn text_without_a_puzzle_is_an_error_and_an_empty_file_is_not() {
    assert_eq!(
        outcome("\n\nDear diary,\nno luck."),
        ["line 3, column 1: found no puzzle"]
    );
    assert_eq!(
        outcome("<?xml version='1.0'?><other/>"),
        ["line 1, column 22: this is another program's XML; only OpenSudoku's is read"]
    );
    assert_eq!(outcome("\u{feff} \r\n\n"), [""; 0]);
}

#[test]
fn a_file_that_is_cut_short_says_so() {
    let told = outcome(format!("<opensudoku>\n<game data='{EASY}'/>\n<game/>\n"));
    assert_eq!(
        told[1..],
        [
            "line 3, column 1: this game has no data",
            "line 4, column 1: malformed XML: the file ends inside an element"
        ]
    );
    assert_eq!(
        outcome(format!("[\"{EASY}\",\n[1, 2"))[1],
        "line 2, column 1: this bracket is never closed"
    );
}

proptest! {
    #![proptest_config(seeded(2000))]

    /// Losing or gaining a cell or a row must never give some other puzzle.
    #[test]
    fn damage_is_never_misread(format in 0..7usize, at: prop::sample::Index, damage in 0..5u8) {
        let [_, grid, next] = samples();
        let write = |grid: &Grid| match format {
            0 => line(grid, "0") + "\n",
            1 => block(grid, ".", ""),
            2 => block(grid, "0", " ") + "\n",
            3 => format!("{grid:#}\n"),
            4 => format!("Grid 07\n{}", block(grid, "0", ",")),
            5 => format!("[[{}]]\n", rows(grid, "0", ", ").join("],\n [")),
            _ => block(grid, "_", " ").replace('\n', " |\n") + "\n",
        };
        let mut text = write(&grid);
        let digits: Vec<usize> = text.match_indices(|symbol| ('1'..='9').contains(&symbol)).map(|(at, _)| at).skip(1).collect();
        let at = *at.get(&digits);
        let line = text[..at].rfind('\n').map_or(0, |end| end + 1)..at + text[at..].find('\n').unwrap() + 1;
        match damage {
            0 => drop(text.remove(at)),
            1 => text.insert(at, '7'),
            2 => text.replace_range(at..=at, "l"),
            3 if format > 0 => text.replace_range(line, ""),
            _ if format > 0 => text.insert_str(line.start, &text.clone()[line]),
            _ => text.replace_range(at..=at, "x"),
        }
        let told = outcome(text.clone() + &write(&next));
        let is_error = |told: &String| told.starts_with("line");
        prop_assert!(told.iter().any(is_error), "{text}{told:?}");
        prop_assert!(told.iter().all(|told| is_error(told) || [&grid, &next].iter().any(|grid| *told == grid.to_string())), "{text}{told:?}");
    }
}

#[test]
fn an_empty_header_does_not_stand_in_for_a_lost_row() {
    let table = edited(" ", " | ", |rows| rows.truncate(8)).replace('\n', " |\n| ");
    let header = format!("|{}\n|{}\n", "   |".repeat(9), "---|".repeat(9));
    let told = outcome(format!("{header}| {table} |\n"));
    assert!(
        told.len() == 1 && told[0].contains("cannot tell"),
        "{told:?}"
    );
}

#[test]
fn a_fault_in_a_game_is_placed_in_its_data_though_a_note_repeats_it() {
    let data = format!("{0}!{0}", "0".repeat(40));
    let game = format!("<game note='{data}' data='{data}'/>");
    let told = outcome(format!("<opensudoku>\n{game}\n</opensudoku>"));
    let place = format!("line 2, column {}:", game.rfind('!').unwrap() + 1);
    assert!(told[0].starts_with(&place), "{told:?}");
}
