//! What must be read.

use super::*;
use puzzlery::sudoku::{Cell, PencilMarks, Rules};

/// The samples in every format, each as the text of a file.
fn files() -> Vec<String> {
    let each = |write: &dyn Fn(&Grid) -> String| samples().map(|grid| write(&grid)).concat();
    let list = |grid: &Grid, blank, between, joint: &str| {
        format!("[[{}]]", rows(grid, blank, between).join(joint))
    };
    let banded = |rows: Vec<String>, rule: &str| {
        Vec::from_iter(rows.chunks(3).map(|band| band.join("\n"))).join(rule) + "\n\n"
    };
    let mut files = vec![
        each(&|grid| format!("00a1f2 {} 4.2\n", line(grid, "0"))),
        each(&|grid| format!("{grid}:1:{}\n", solution(grid))),
        each(&|grid| format!("{} {grid} # solution first\n", solution(grid))),
        each(&|grid| rows(grid, ".", "").join(" ") + "\n"),
        each(&|grid| rows(grid, "0", ",").join(",") + "\n"),
        each(&|grid| rows(grid, "", ";").join(";") + "\n"),
        each(&|grid| format!("Grid 01\n{}", block(grid, "0", ""))),
        each(&|grid| format!("2024-03-08\n{}", block(grid, "0", " "))),
        each(&|grid| format!("#AAnon\n#B03-08-2006\n{grid:#}\n")),
        each(&|grid| format!("[code]{grid:#}[/code]\n")),
        each(&|grid| {
            format!("{grid:#}\n")
                .replace('-', "─")
                .replace('|', "│")
                .replace('+', "┼")
                .replace('.', "·")
        }),
        each(&|grid| format!("{grid:#}\nSolution:\n{:#}\n", solution(grid))),
        each(&|grid| banded(rows(grid, ".", " "), "\n\n")),
        each(&|grid| banded(rows(grid, ".", ""), "\n---------\n")),
        each(&|grid| banded(rows(grid, "-", " "), "\n------+-----+------\n")),
        each(&|grid| format!("{:#}\n", PencilMarks::from(grid))),
        each(&|grid| format!("{}\n", PencilMarks::from(grid))),
        each(&|grid| format!("| {} |\n\n", rows(grid, " ", " | ").join(" |\n| "))),
        each(&|grid| format!("board = {}\n", list(grid, "0", ", ", "],  # a row\n    ["))),
        each(&|grid| {
            format!(
                "array({}, dtype=int8)\n",
                list(grid, "0", ", ", "],\n       [")
            )
        }),
        each(&|grid| list(grid, "0", " ", "]\n [") + "\n"),
        each(&|grid| list(grid, "None", ", ", "], [") + "\n"),
        each(&|grid| format!("[{}]\n", rows(grid, "0", ", ").join("]\n["))),
        each(&|grid| format!("{:?}\n", grid.cells())),
        each(&|grid| format!("{:?}\n", rows(grid, ".", ""))),
        each(&|grid| {
            format!(
                "{{\"id\": 7, \"solution\": \"{}\", \"puzzle\": \"{grid}\", \"tags\": [1, 2]}}\n",
                solution(grid)
            )
        }),
        format!(
            "{:#?}\n",
            samples().map(|grid| Vec::from_iter(grid.cells().chunks(9).map(<[u8]>::to_vec)))
        ),
        format!(
            "<?xml version=\"1.0\"?>\n<opensudoku>\n{}</opensudoku>\n",
            each(&|grid| format!("<game\n data='{}'/>\n", line(grid, "0")))
        ),
        format!(
            "id,Puzzle\n{}",
            each(&|grid| format!("\"a, \"\"b\"\"\",\"{}\"\n", block(grid, ".", " ")))
        ),
        each(&|grid| banded(rows(grid, ".", " "), "\n---+---\n").replace("\n\n", "\n")),
        each(&|grid| format!("1999-12-31\n{}", block(grid, ".", ""))),
        each(&|grid| format!("05.01.24\n{}", block(grid, ".", ""))),
        each(&|grid| format!("20240308\n{}", block(grid, "0", ""))),
        each(&|grid| format!("--- 12 ---\n{}", block(grid, ".", ""))),
        each(&|grid| format!("No. 123456\n{}", block(grid, ".", ""))),
        each(&|grid| format!("Puzzle (1 of 3,,,,,,,,\n{}", block(grid, "", ","))),
        each(&|grid| format!("7,,,,,,,,\n{}\n", block(grid, "0", ","))),
        each(&|grid| block(grid, "", ",") + &",,,,,,,,\n".repeat(40)),
        each(&|grid| format!("#12 {grid}\n")),
        each(&|grid| format!("{grid}#easy\n")),
        each(&|grid| format!("> {}\n\n", rows(grid, "", ",").join("\n> "))),
        each(&|grid| rows(grid, "0", ".00,").join(".00\n") + ".00\n"),
        each(&|grid| block(grid, "0", ".000000000000000000e+00 ")),
        each(&|grid| block(grid, "0", "E+00,").replace("\n", "E+00\n")),
        each(&|grid| format!("0,1,2,3,4,5,6,7,8\n{}\n", block(grid, "0", ","))),
        each(&|grid| {
            let rows = rows(grid, "", ",").into_iter().enumerate();
            let body = String::from_iter(rows.map(|(index, row)| format!("{index},{row}\n")));
            format!(",0,1,2,3,4,5,6,7,8\n{body}\n")
        }),
        each(&|grid| format!("[array([{}])]\n", rows(grid, "0", ", ").join("]), array(["))),
        each(&|grid| list(grid, "' '", ", ", "], [") + "\n"),
        each(&|grid| format!("{{'grid': '9x9', 'cells': {:?}}}\n", grid.cells())),
        each(&|grid| format!("{{'grids': [{{'value': '{grid}', 'level': 'Easy'}}]}}\n")),
        each(&|grid| {
            format!(
                "{{'puzzle': {{'a': '{grid}'}}, 'solution': {{'a': '{}'}}}}\n",
                solution(grid)
            )
        }),
        each(&|grid| {
            format!(
                "{{'puzzles': ['{grid}'], 'solutions': ['{}']}}\n",
                solution(grid)
            )
        }),
        format!("Puzzle #,Grid\n{}", each(&|grid| format!("7,{grid}\n"))),
        each(&|grid| {
            format!(
                ",2024-01-05,,,,,,,,\n,{}\n",
                rows(grid, "", ",").join("\n,")
            )
        }),
        each(&|grid| format!("05/01/24\t\t\t\t\t\t\t\t\n{}", block(grid, "", "\t"))),
        each(&|grid| {
            format!(
                "Puzzle: {}Answer: {}",
                block(grid, "_", " "),
                block(&solution(grid), "", " ")
            )
        }),
        each(&|grid| format!("Seed: 123456789\n{}", block(grid, ".", ""))),
        each(&|grid| {
            (1..)
                .zip(rows(grid, "0", " "))
                .map(|(row, cells)| format!("Row {row}: {cells}\n"))
                .collect()
        }),
        each(&|grid| format!("% 7\n{}", block(grid, ".", " "))),
        each(&|grid| {
            format!(
                "x = array2d(1..9, 1..9, [\n% 7\n{}]);\n",
                block(grid, "_", ", ").replace('\n', ",\n")
            )
        }),
        each(&|grid| format!("{grid}\n3a9d336b7b6137d46ace356b15ae78c1\n")),
        each(&|grid| format!("<opensudoku/>\n{grid}\n")),
    ];
    for blank in [".", "0", "_", "-", "*", "x", "X", "·", "?", "□"] {
        files.push(each(&|grid| line(grid, blank) + "\n"));
        files.push(each(&|grid| block(grid, blank, "")));
        files.push(each(&|grid| block(grid, blank, " ") + "\n"));
    }
    for between in [",", ";", "\t"] {
        let spacer = between.repeat(8) + "\n";
        files.push(each(&|grid| block(grid, "", between) + "\n"));
        files.push(each(&|grid| block(grid, "", between) + &spacer));
        files.push(each(&|grid| {
            format!("My puzzle{spacer}{spacer}{}", block(grid, "0", between))
        }));
        files.push(each(&|grid| {
            format!(
                "{between}{}\n\n",
                rows(grid, "", between).join(&format!("\n{between}"))
            )
        }));
        let table = each(&|grid| format!("{},25,\"{}\"\n,,\n", solution(grid), line(grid, "0")));
        files.push(format!("SOLUTIONS,clues,QUIZZES\n{table}").replace(',', between));
    }
    files
}

#[test]
fn every_format_reads_the_same_however_it_is_saved() {
    let expected = samples().map(|grid| grid.to_string());
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| Vec::from_iter(text.encode_utf16().flat_map(bytes));
    let wide = |symbol: char| {
        char::from_u32(symbol as u32 + if symbol.is_ascii_digit() { 0xfee0 } else { 0 }).unwrap()
    };
    for text in files() {
        let marked = format!("\u{feff}{text}");
        let mut dressed = vec![
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            format!("Café – no. 12\n\n{text}").into_bytes(),
        ];
        let texts = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', " \n"),
            text.trim_end_matches('\n').into(),
            format!("Here is one:\n```text\n{text}```\nThanks!\n"),
            text.chars().map(wide).collect(),
            marked,
            text.clone(),
        ];
        dressed.extend(texts.map(String::into_bytes));
        for (index, bytes) in dressed.iter().enumerate() {
            assert_eq!(outcome(bytes), expected, "dress {index} of\n{text}");
        }
    }
}

#[test]
fn a_record_keeps_what_stood_beside_it() {
    let [_, grid, _] = samples();
    let full = solution(&grid);
    for (text, line, title, solved) in [
        (format!("\n{grid}"), 2, None, false),
        (
            format!(
                r#"{{"name": "Caff\u00e8", "grid": "{}"}}"#,
                line(&grid, r"\u00b7")
            ),
            1,
            Some("Caffè"),
            false,
        ),
        (format!("a17 {grid} 4.2 {full}"), 1, Some("a17 4.2"), true),
        (
            format!("#AAnon\n#DMonday\n#LEasy\n{grid:#}"),
            5,
            Some("Monday"),
            false,
        ),
        (
            format!("Caffè\n{grid:#}\n\nSolution\n{full:#}"),
            3,
            Some("Caffè"),
            true,
        ),
        (
            format!("Puzzle;Name;Solution\n{grid};\"a; b\";{full}"),
            2,
            Some("a; b"),
            true,
        ),
        (
            format!(
                "{{\n\"name\": \"x1\",\n\"board\": {:?},\n\"solution\": {:?}}}",
                grid.cells(),
                full.cells()
            ),
            3,
            Some("x1"),
            true,
        ),
        (
            format!("<opensudoku><name>A &amp; B</name>\n<game data=\"{grid}\"/></opensudoku>"),
            2,
            Some("A & B"),
            false,
        ),
    ] {
        let [record] = &records(&text)[..] else {
            panic!("{text}")
        };
        assert_eq!(
            (record.grid(), record.line(), record.title()),
            (&grid, line, title),
            "{text}"
        );
        assert_eq!(
            (record.solution(), record.marks()),
            (solved.then_some(&full), None),
            "{text}"
        );
    }
    assert_eq!(
        read(&[b"\x93Caf\xe9\x94\n", grid.to_string().as_bytes()].concat()[..])
            .with_encoding("windows-1252")
            .unwrap()
            .next()
            .unwrap()
            .unwrap()
            .title(),
        Some("“Café”")
    );
}

#[test]
fn pencil_marks_are_kept() {
    let marks: PencilMarks = format!("5 7 {}", "1289 ".repeat(79)).parse().unwrap();
    let sdx = format!(
        "5 u7{}\n{}",
        " *1289".repeat(7),
        format!("#1289{}\n", " 1289".repeat(8)).repeat(8)
    );
    let sukaku = format!("....5..........7..{}", "12.....89".repeat(79));
    let cells = Vec::from_iter((0..81).map(|cell| &sukaku[9 * cell..][..9]));
    let spaced = String::from_iter(cells.chunks(9).map(|row| row.join(" ") + "\n"));
    for (text, is_given) in [(sdx, false), (sukaku, true), (spaced, true)] {
        let record = records(&text).remove(0);
        assert_eq!(
            (record.marks(), text.parse()),
            (Some(&marks), Ok(marks.clone()))
        );
        assert_eq!(record.grid().get(Cell::new(0, 1)).is_some(), is_given);
    }
}

#[cfg(feature = "generate")]
#[test]
fn other_sizes_are_read_under_their_rules() {
    for (height, width) in [(2, 2), (2, 3), (3, 4), (4, 4)] {
        let rules = Rules::boxes(height, width).unwrap();
        let grid = puzzlery::sudoku::Generator::new(1)
            .with_rules(&rules)
            .generate(0)
            .unwrap();
        let texts = [
            format!("{grid} 4.2\n"),
            format!("{grid:#}\n"),
            format!("Puzzle 12\n{:#}\n", grid.numbered()),
            format!("{}\n", grid.numbered()),
            format!("{:#}\n", PencilMarks::from(&grid)),
            block(&grid, "", ",") + "\n",
            block(&grid, "0", " "),
            format!("[[{}]]\n", rows(&grid, "0", ",").join("],[")),
        ];
        for text in texts {
            let grids: Vec<_> = read(text.repeat(2).as_bytes())
                .with_rules(&rules)
                .map(|record| {
                    record
                        .map(Record::into_grid)
                        .map_err(|error| error.to_string())
                })
                .collect();
            assert_eq!(grids, [Ok(grid.clone()), Ok(grid.clone())], "{text}");
        }
    }
}

#[test]
fn a_range_with_an_empty_edge_lies_where_its_boxes_fit() {
    let [_, grid, _] = samples();
    let mut cells = solution(&grid).cells().to_vec();
    (0..9).for_each(|at| (cells[72 + at], cells[9 * at + 8]) = (0, 0));
    let grid = Grid::from_cells(grid.rules(), &cells).unwrap();
    let text = format!(
        "Title,,,,,,,,,\n,,,,,,,,,\n,{}\n",
        rows(&grid, "", ",").join("\n,")
    );
    assert_eq!(outcome(text), [grid.to_string()]);
}

#[test]
fn empty_rows_of_touching_ranges_are_not_taken_for_spacers() {
    // Nine empty rows in all, so the other rows would also make whole grids.
    let grids = samples().map(|grid| {
        let mut cells = solution(&grid).cells().to_vec();
        [1, 4, 6]
            .into_iter()
            .for_each(|row| cells[9 * row..][..9].fill(0));
        Grid::from_cells(grid.rules(), &cells).unwrap()
    });
    let text = String::from_iter(grids.iter().map(|grid| block(grid, "", ",")));
    assert_eq!(outcome(text), grids.map(|grid| grid.to_string()));
}
