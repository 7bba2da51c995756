//! Classic grids: proving uniqueness, beside the `sudoku` crate.

use puzzlery::sudoku::{Grid, PencilMarks, solve_batch};
use puzzlery_peers::{SETS, equivalents, race, wanted};
use std::hint::black_box;
use sudoku::Sudoku;

fn main() {
    println!(
        "| Set | `sudoku`, µs | `solve`, µs | Ratio | `solve_batch`, µs | Ratio | From pencil marks, ratio |\n|---|---|---|---|---|---|---|"
    );
    for set in SETS.into_iter().filter(|set| wanted(set)) {
        let lines = equivalents(set);
        let ours: Vec<Grid> = lines.iter().map(|line| line.parse().unwrap()).collect();
        let theirs: Vec<Sudoku> = lines
            .iter()
            .map(|line| Sudoku::from_str_line(line).unwrap())
            .collect();
        let marks: Vec<PencilMarks> = ours.iter().map(PencilMarks::from).collect();
        let is_unique = |marks: &&PencilMarks| marks.solve_all_backtracking().take(2).count() == 1;
        let [peer, single, batch, marked] = race([
            &mut || {
                theirs
                    .iter()
                    .filter(|grid| grid.is_uniquely_solvable())
                    .count() as u64
            },
            &mut || {
                ours.iter()
                    .filter(|grid| black_box(grid.solve()).is_ok())
                    .count() as u64
            },
            &mut || {
                solve_batch(&ours)
                    .iter()
                    .filter(|result| result.is_ok())
                    .count() as u64
            },
            &mut || marks.iter().filter(is_unique).count() as u64,
        ])
        .map(|seconds| seconds * 1e6 / ours.len() as f64);
        println!(
            "| {set} | {peer:.2} | {single:.2} | {:.2} | {batch:.2} | {:.2} | {:.2} |",
            peer / single,
            peer / batch,
            peer / marked
        );
    }
}
