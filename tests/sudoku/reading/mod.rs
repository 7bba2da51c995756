//! Reading files: every format in every dress, every fault, and bounded memory.

mod alphabets;
mod collections;
mod encodings;
mod faults;
mod formats;
mod games;
#[cfg(feature = "generate")]
mod pasted;
mod real_files;
#[cfg(feature = "generate")]
mod rules;
mod solutions;
mod streams;
mod surroundings;

use puzzlery::sudoku::{Grid, Record, Records, read};

/// Three puzzles. The first has an empty fifth row, which a reader could take for a spacer.
fn samples() -> [Grid; 3] {
    let mut grids = [
        ".....28.....4.1.3...4.9.6.......6..212......47.51........2.8...91...4.8.3.......7",
        "..869....9.45....3..57.39.8..3............35..8.....1..6..5.7.....97.....2.8...6.",
        "5..6....1..4.8..2...9....8...6.....92...5...6...91....1...4.9...2...8.7..3.7..1..",
    ]
    .map(crate::cases::grid);
    let mut cells = grids[0].cells().to_vec();
    cells[36..45].fill(0);
    grids[0] = Grid::from_cells(grids[0].rules(), &cells).unwrap();
    grids
}

fn solution(grid: &Grid) -> Grid {
    grid.solve_all_backtracking().next().unwrap()
}

/// Each row, with this mark for a blank and this text between cells.
fn rows(grid: &Grid, blank: &str, between: &str) -> Vec<String> {
    let cell = |&value: &u8| {
        if value == 0 {
            blank.into()
        } else {
            value.to_string()
        }
    };
    let row = |cells: &[u8]| Vec::from_iter(cells.iter().map(cell)).join(between);
    grid.cells()
        .chunks(grid.rules().size().into())
        .map(row)
        .collect()
}

fn block(grid: &Grid, blank: &str, between: &str) -> String {
    rows(grid, blank, between).join("\n") + "\n"
}

fn line(grid: &Grid, blank: &str) -> String {
    rows(grid, blank, "").concat()
}

fn records(text: &str) -> Vec<Record> {
    read(text.as_bytes())
        .map(|record| record.unwrap_or_else(|error| panic!("{error} in\n{text}")))
        .collect()
}

/// Each grid or error as text.
fn outcome(bytes: impl AsRef<[u8]>) -> Vec<String> {
    told(read(bytes.as_ref()))
}

fn told(records: Records<&[u8]>) -> Vec<String> {
    let told = records.map(|record| {
        record.map_or_else(
            |error| error.to_string(),
            |record| record.grid().to_string(),
        )
    });
    told.collect()
}
