//! Hints: the slowest on a bank of rated puzzles, and how many variant puzzles they finish.

#[path = "../../../../tests/common/variants.rs"]
mod variants;

use puzzlery::sudoku::fpuzzles::Puzzle;
use puzzlery::sudoku::{Grid, Hint, PencilMarks, Solver, Strategy};
use puzzlery_peers::{data, wanted};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(10);
/// A call that is slower is timed again, so that a pause of the machine is not taken for the slowest.
const SLOW: Duration = Duration::from_millis(5);

fn main() {
    if wanted("rated") {
        rated();
    }
    if wanted("variants") {
        let text = data("constraints/puzzles.tsv");
        let rows = text
            .lines()
            .skip(1)
            .map(|row| Vec::from_iter(row.split('\t')));
        let (quick, rest): (Vec<_>, _) =
            rows.partition(|row| row[5].parse::<u64>().unwrap() <= 100);
        for (name, rows) in [("up to 100 guesses", quick), ("the rest", rest)] {
            let solved = |row: &Vec<&str>| {
                let grid = row[6].parse::<Puzzle>().unwrap().stated_grid().clone();
                let digits = row[3].chars().filter_map(|digit| digit.to_digit(36));
                (grid, digits.map(|digit| digit as u8).collect())
            };
            finish(name, rows.iter().map(solved));
        }
        for set in ["killer", "killer-hard"] {
            let rows = variants::rows(&data(&format!("variants/{set}.tsv")));
            finish(
                set,
                rows.iter().map(|row| (row.grid(), row.solution.clone())),
            );
        }
    }
}

fn rated() {
    let (mut with_notes, mut without, solver) = (Vec::new(), Vec::new(), Solver::new());
    for line in data("rated/puzzles.tsv").lines().skip(1) {
        let puzzle: Grid = line[..81].parse().unwrap();
        let (mut marks, mut board) = (PencilMarks::from(&puzzle), puzzle.clone());
        while let Hint::Step(step) = timed(&mut with_notes, || puzzle.hint(&marks).unwrap()) {
            marks.apply(&step);
        }
        while let Some(Hint::Step(last)) = timed(&mut without, || {
            solver.next_digit(&puzzle, &board).unwrap().pop()
        }) {
            let placed = last.placement().unwrap();
            board.set(placed.cell, Some(placed.digit)).unwrap();
        }
        assert!(marks.grid().is_solved() && board.is_solved(), "{line}");
    }
    for (name, mut times) in [("hint", with_notes), ("next_digit", without)] {
        times.sort();
        let [median, most, slowest] =
            [500, 999, 1000].map(|share| times[(times.len() - 1) * share / 1000]);
        println!("{name}: median {median:.1?}, 99.9% within {most:.1?}, slowest {slowest:.1?}");
    }
}

fn timed<T>(times: &mut Vec<Duration>, call: impl Fn() -> T) -> T {
    let once = || {
        let start = Instant::now();
        (call(), start.elapsed())
    };
    let (answer, time) = once();
    times.push(if time > SLOW {
        time.min(once().1)
    } else {
        time
    });
    answer
}

/// Each puzzle comes with its solution, which is empty if none is on record.
fn finish(name: &str, puzzles: impl ExactSizeIterator<Item = (Grid, Vec<u8>)>) {
    let (count, mut times) = (puzzles.len(), Vec::new());
    for (puzzle, solution) in puzzles {
        let (steps, start) = (puzzle.solve_by_elimination(), Instant::now());
        let mut steps = steps.with_strategy(&Strategy::player()).assuming_unique();
        while let Ok(Some(_)) = steps.next_until(|| start.elapsed() > PATIENCE) {}
        let reached = steps.marks().grid();
        times.extend(reached.is_solved().then(|| start.elapsed()));
        let mut pairs = reached.cells().iter().zip(solution);
        assert!(pairs.all(|(&placed, right)| placed == 0 || placed == right));
    }
    times.sort();
    let (median, slowest) = (times.get(times.len() / 2), times.last());
    println!(
        "{name}: {} of {count}, median {median:.1?}, slowest {slowest:.1?}",
        times.len()
    );
}
