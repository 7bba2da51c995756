//! Reading plain lines, beside the `sudoku` crate's `from_str_line`.

use puzzlery::sudoku::{Grid, read};
use puzzlery_peers::{data, race};
use std::hint::black_box;
use sudoku::Sudoku;

fn main() {
    let text = data("speed/17-clue.txt");
    let times = race([
        &mut || count(text.lines().map(Sudoku::from_str_line)),
        &mut || count(text.lines().map(str::parse::<Grid>)),
        &mut || count(read(text.as_bytes())),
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

fn count<T, E: std::fmt::Debug>(results: impl Iterator<Item = Result<T, E>>) -> u64 {
    let mut count = 0;
    for result in results {
        black_box(result.unwrap());
        count += 1;
    }
    count
}
