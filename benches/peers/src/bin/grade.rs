//! Rating puzzles, beside `rustoku-lib` solving them with all its techniques, then guesses.

use puzzlery::Grid;
use puzzlery_peers::{data, race, wanted};
use rustoku_lib::{Rustoku, core::TechniqueFlags};

/// The rival takes minutes over a whole band, so the race is on every so-manyth puzzle.
const STRIDE: usize = 7;

fn main() {
    let text = data("rated/puzzles.tsv");
    let rows: Vec<Vec<&str>> = text
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect())
        .collect();
    println!(
        "| Rated | Puzzles | `rustoku-lib`, µs | `grade`, µs | Ratio |\n|---|---|---|---|---|"
    );
    for (name, band) in [
        ("1.2-4.4", 1.2..=4.4),
        ("4.5-7.4", 4.5..=7.4),
        ("7.5-9.3", 7.5..=9.3),
    ] {
        if !wanted(name) {
            continue;
        }
        let in_band = rows
            .iter()
            .filter(|row| band.contains(&row[2].parse::<f64>().unwrap()));
        let puzzles: Vec<&str> = in_band.map(|row| row[0]).step_by(STRIDE).collect();
        let count = |finishes: fn(&str) -> bool| {
            puzzles.iter().filter(|puzzle| finishes(puzzle)).count() as u64
        };
        let [peer, ours] = race([&mut || count(rival_solves), &mut || count(is_rated)])
            .map(|seconds| seconds * 1e6 / puzzles.len() as f64);
        println!(
            "| {name} | {} | {peer:.0} | {ours:.1} | {:.1} |",
            puzzles.len(),
            peer / ours
        );
    }
}

fn is_rated(puzzle: &str) -> bool {
    puzzle
        .parse::<Grid>()
        .unwrap()
        .grade()
        .unwrap()
        .rating()
        .is_some()
}

fn rival_solves(puzzle: &str) -> bool {
    let solver = Rustoku::new_from_str(puzzle).unwrap();
    solver
        .with_techniques(TechniqueFlags::all())
        .solve_any()
        .is_some()
}
