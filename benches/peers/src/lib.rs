//! A fair race on a noisy machine: the runners take turns, and each keeps its best time.

use puzzlery::sudoku::{Rules, Transform};
use std::hint::black_box;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// The sets of classic puzzles in `speed/`.
pub const SETS: [&str; 8] = [
    "easy",
    "minimal",
    "17-clue",
    "top1465",
    "hardest-11plus",
    "hardest-1106",
    "damaged",
    "many-solutions",
];

const FEWEST_ROUNDS: u32 = 5;
const SHORTEST_RACE: Duration = Duration::from_millis(1500);

/// The best time of each runner, in seconds.
///
/// Each returns a count of what it found. All must agree, in every round.
pub fn race<const N: usize>(mut runners: [&mut dyn FnMut() -> u64; N]) -> [f64; N] {
    let (mut best, mut agreed) = ([f64::INFINITY; N], None);
    let (start, mut rounds) = (Instant::now(), 0);
    while rounds < FEWEST_ROUNDS || start.elapsed() < SHORTEST_RACE {
        for (runner, best) in runners.iter_mut().zip(&mut best) {
            let lap = Instant::now();
            let found = black_box(runner());
            *best = best.min(lap.elapsed().as_secs_f64());
            assert_eq!(found, *agreed.get_or_insert(found), "the runners disagree");
        }
        rounds += 1;
    }
    best
}

/// The text of a file under the folder that `PUZZLERY_DATA` names.
pub fn data(name: &str) -> String {
    let folder = std::env::var_os("PUZZLERY_DATA").expect("PUZZLERY_DATA names the data folder");
    let path = PathBuf::from(folder).join(name);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// Ten thousand puzzles of a set in `speed/`, each turned into a random equivalent.
pub fn equivalents(set: &str) -> Vec<String> {
    let text = data(&format!("speed/{set}.txt"));
    let shuffled = |(line, seed): (&str, u64)| {
        let image = Transform::random(&Rules::CLASSIC, seed).apply(&line.parse().unwrap());
        image.unwrap().to_string()
    };
    text.lines().cycle().zip(0..10_000).map(shuffled).collect()
}

/// Whether the command line names this row, or names none.
pub fn wanted(row: &str) -> bool {
    let mut names = std::env::args().skip(1).peekable();
    names.peek().is_none() || names.any(|name| name == row)
}
