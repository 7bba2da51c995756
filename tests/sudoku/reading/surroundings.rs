//! Puzzles among other text: ids, titles, sentences, links and code.

use super::*;
use puzzlery::sudoku::Rules;

#[test]
fn a_puzzle_is_found_in_a_link_a_sentence_or_a_program() {
    let [_, grid, _] = samples();
    let list = |blank| format!("[[{}]]", rows(&grid, blank, ", ").join("],\n    ["));
    let zeros = line(&grid, "0");
    let headings = |name: fn(usize) -> String| Vec::from_iter((0..81).map(name)).join(",");
    for text in [
        format!("https://example.com/play/?s={zeros}&d=3"),
        format!("See <https://example.com/?lang=en&p={grid}#top>"),
        format!("Today I could not solve {zeros}."),
        format!("Today I could not solve {grid}."),
        format!("Try {grid}."),
        format!("https://example.com/daily/{grid}.html"),
        format!(
            "{}\n{}\n",
            headings(|cell| cell.to_string()),
            rows(&grid, "0", ",").join(",")
        ),
        format!(
            "{}\n{}\n",
            headings(|cell| format!("C{cell}")),
            rows(&grid, "0", ",").join(",")
        ),
        format!(
            "boxes = [[r // 3 for r in row] for row in rows]\n{grid:#}\nI am stuck\n....\nAny hints?"
        ),
        format!("puzzles = {{\n'easy': \"\"\"\n{grid:#}\n\"\"\",\n}}\n"),
        format!("Can you do {zeros}? I cannot!"),
        format!("board = {}\n", list("-1")),
        format!(
            "import sys\nDIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9]\n\nboard = {}\n\n\
             def show(board):\n    for row in range(0, 9):\n        print(board[row][0:3], '|')\n",
            list("0")
        ),
        format!(
            "int main() {{\n  int grid[9][9] = {};\n  return solve(grid, 0, 0);\n}}\n",
            list("0").replace('[', "{").replace(']', "}")
        ),
    ] {
        assert_eq!(outcome(&text), [grid.to_string()], "{text}");
    }
}

#[test]
fn a_space_is_a_blank_between_walls() {
    for grid in samples() {
        let ruled = format!("{grid:#}\n").replace('.', " ");
        let bare = Vec::from_iter(rows(&grid, " ", "").into_iter().map(|row| {
            let row = format!("{}|{}|{}", &row[..3], &row[3..6], &row[6..]);
            row.trim_end().to_owned()
        }));
        let bands = Vec::from_iter(bare.chunks(3).map(|band| band.join("\n")));
        for text in [ruled, bands.join("\n---+---+---\n")] {
            assert_eq!(outcome(&text), [grid.to_string()], "{text}");
        }
    }
}

#[test]
fn a_title_keeps_its_punctuation() {
    let [_, grid, _] = samples();
    for title in [
        "Monday (hard!)",
        "Anna's no. 7, part 2: why?",
        "“Easy” – 3/5",
    ] {
        for text in [
            format!("{title}\n{grid:#}"),
            format!("# {title}\n{grid}"),
            format!("{grid} {title}"),
            format!("{title} {grid}"),
            format!("name,puzzle\n\"{title}\",{grid}"),
            format!("{{\"name\": \"{title}\", \"puzzle\": \"{grid}\"}}"),
        ] {
            assert_eq!(records(&text)[0].title(), Some(title), "{text}");
        }
    }
    let text = format!(r#"{{"title": "\ud83e\udde9 caf\u00e9", "puzzle": "{grid}"}}"#);
    assert_eq!(records(&text)[0].title(), Some("🧩 café"));
}

#[test]
fn an_id_may_start_with_a_hash() {
    let [_, grid, _] = samples();
    for head in ["", "id,puzzle\n"] {
        let text = format!("{head}#1,{grid}\n# a remark, no more\n# b7,{grid}\n");
        let found = records(&text);
        let titles = Vec::from_iter(found.iter().map(Record::title));
        assert_eq!(titles, [Some("#1"), Some("# b7")], "{text}");
    }
}

#[test]
fn a_grid_that_is_cut_off_anywhere_is_an_error() {
    let [_, whole, cut] = samples();
    let writers: [fn(&Grid) -> String; 6] = [
        |grid| line(grid, ".") + "\n",
        |grid| line(grid, "0") + "\n",
        |grid| block(grid, ".", " ") + "\n",
        |grid| block(grid, "0", ",") + "\n",
        |grid| format!("Grid A\n{}", block(grid, "0", "")),
        |grid| format!("{grid:#}\n"),
    ];
    for write in writers {
        let text = write(&cut);
        let is_cell = |symbol: char| symbol.is_ascii_digit() || symbol == '.';
        for (cells, (end, _)) in text.match_indices(is_cell).enumerate().skip(1) {
            let told = outcome(write(&whole) + &text[..end]);
            assert!(
                told.len() == 2 && told[0] == whole.to_string() && told[1].starts_with("line"),
                "{cells} cells of\n{text}{told:?}"
            );
        }
    }
}

#[cfg(feature = "generate")]
#[test]
fn a_grid_of_another_size_is_named() {
    let shapes = [(2, 2), (2, 3), (3, 4), (4, 4)].into_iter().cycle();
    for (seed, (height, width)) in (0..24).zip(shapes) {
        let rules = Rules::boxes(height, width).unwrap();
        let grid = puzzlery::sudoku::Generator::new(seed)
            .with_rules(&rules)
            .generate(0)
            .unwrap();
        for text in [
            format!("{grid}"),
            format!("{grid:#}"),
            block(&grid, "", ","),
            block(&grid, "0", ","),
            block(&grid, "0", " "),
            format!("[[{}]]", rows(&grid, "0", ",").join("],[")),
            format!("{{'puzzle': '{grid}'}}"),
        ] {
            let (told, size) = (outcome(&text), format!("{0}x{0}", rules.size()));
            assert!(told.len() == 1 && told[0].contains(&size), "{text}{told:?}");
        }
    }
}

#[cfg(feature = "generate")]
#[test]
fn a_number_above_each_range_makes_no_false_grid() {
    let generator = puzzlery::sudoku::Generator::new(3);
    for count in [1, 2, 9, 10, 25] {
        let grids = Vec::from_iter((0..count).map(|index| generator.generate(index).unwrap()));
        let numbered = |(number, grid)| format!("{number},,,,,,,,\n{}", block(grid, "", ","));
        let told = outcome(String::from_iter((1..).zip(&grids).map(numbered)));
        let is_written = |told: &String| grids.iter().any(|grid| grid.to_string() == *told);
        assert!(told.iter().any(|told| told.starts_with("line")), "{told:?}");
        assert!(
            told.iter()
                .all(|told| told.starts_with("line") || is_written(told)),
            "{told:?}"
        );
    }
}

#[test]
fn grids_side_by_side_are_refused() {
    let [a, b, c] = samples().map(|grid| rows(&grid, ".", " "));
    let lines = (0..9).map(|row| format!("{}   {}   {}\n", a[row], b[row], c[row]));
    let told = outcome(String::from_iter(lines));
    assert!(
        told.len() == 9 && told.iter().all(|error| error.ends_with("found 27")),
        "{told:?}"
    );
}

#[test]
fn a_short_row_among_whole_ones_is_an_error() {
    let [_, grid, _] = samples();
    for (text, at) in [
        (format!("{grid}\n53.\n{grid}\n"), "line 2,"),
        (format!("puzzle,rating\n{grid},2\n040\n"), "line 3,"),
        (format!("id,puzzle\n#1,{grid}\n#2,4.3E+78\n"), "line 3,"),
    ] {
        assert!(outcome(&text)[1].starts_with(at), "{text}");
    }
}
