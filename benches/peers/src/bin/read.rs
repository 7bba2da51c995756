//! Reading plain lines, beside the `sudoku` crate's `from_str_line`.

use puzzlery::sudoku::{Grid, read};
use puzzlery_peers::{data, race};
use std::hint::black_box;
use sudoku::Sudoku;

fn main() {
    let text = data("speed/17-clue.txt");
    let times = race([
        &mut || {
            text.lines()
                .flat_map(|line| black_box(Sudoku::from_str_line(line)))
                .count() as u64
        },
        &mut || {
            text.lines()
                .flat_map(|line| black_box(line.parse::<Grid>()))
                .count() as u64
        },
        &mut || read(text.as_bytes()).flat_map(black_box).count() as u64,
    ]);
    println!("| Reader | ns a line | Ratio |\n|---|---|---|");
    for (name, time) in ["`from_str_line`", "`FromStr`", "`read`"]
        .into_iter()
        .zip(times)
    {
        println!(
            "| {name} | {:.0} | {:.1} |",
            time * 1e9 / text.lines().count() as f64,
            times[0] / time
        );
    }
}
