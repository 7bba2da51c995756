//! Generating puzzles and canonical forms beside the `sudoku` crate, then our own rates.

use puzzlery::sudoku::{Difficulty, Generator, Grid, Rules};
use puzzlery_peers::{data, race, wanted};
use std::hint::black_box;
use std::time::{Duration, Instant};
use sudoku::{Sudoku, Symmetry};

const PUZZLES: u64 = 2000;

fn main() {
    println!("| Task | `sudoku`, µs | puzzlery, µs | Ratio |\n|---|---|---|---|");
    let row = |name: &str, [peer, ours]: [f64; 2], count: u64| {
        let micros = 1e6 / count as f64;
        println!(
            "| {name} | {:.1} | {:.1} | {:.2} |",
            peer * micros,
            ours * micros,
            peer / ours
        );
    };
    if wanted("minimal") {
        let generator = Generator::new(1);
        let times = race([
            &mut || {
                (0..PUZZLES)
                    .map(|_| black_box(Sudoku::generate_with_symmetry(Symmetry::None)))
                    .fold(0, |count, _| count + 1)
            },
            &mut || {
                (0..PUZZLES)
                    .flat_map(|index| black_box(generator.generate(index)))
                    .count() as u64
            },
        ]);
        row("minimal", times, PUZZLES);
    }
    if wanted("canonical") {
        let text = data("speed/17-clue.txt");
        let ours: Vec<Grid> = text.lines().map(|line| line.parse().unwrap()).collect();
        let theirs: Vec<Sudoku> = text
            .lines()
            .map(|line| Sudoku::from_str_line(line).unwrap())
            .collect();
        let times = race([
            &mut || {
                theirs
                    .iter()
                    .filter_map(|grid| black_box(grid.canonicalized()))
                    .count() as u64
            },
            &mut || {
                ours.iter()
                    .filter_map(|grid| black_box(grid.canonical()))
                    .count() as u64
            },
        ]);
        row("canonical", times, ours.len() as u64);
    }
    if wanted("rates") {
        rates();
    }
}

fn rates() {
    use Difficulty::*;
    println!(
        "\n| Puzzles a second | Any | Easy | Medium | Hard | Diabolical |\n|---|---|---|---|---|---|"
    );
    for (height, width) in [(2, 2), (2, 3), (2, 4), (3, 3), (3, 4), (4, 4), (5, 5)] {
        let any = Generator::new(1).with_rules(&Rules::boxes(height, width).unwrap());
        let graded =
            [Easy, Medium, Hard, Diabolical].map(|level| any.clone().with_difficulty(level));
        let rates: Vec<String> = [&any].into_iter().chain(&graded).map(rate).collect();
        println!("| {0}x{0} | {1} |", height * width, rates.join(" | "));
    }
}

fn rate(generator: &Generator) -> String {
    let (start, mut made) = (Instant::now(), 0);
    while start.elapsed() < Duration::from_secs(1) || made < 2 {
        if generator.generate(made).is_err() {
            return format!("none, after {:.1?}", start.elapsed());
        }
        made += 1;
    }
    let rate = made as f64 / start.elapsed().as_secs_f64();
    format!("{rate:.*}", if rate < 10.0 { 2 } else { 0 })
}
