//! Other sizes and rules: building, solving and proving uniqueness, beside the `batsat` SAT solver.

#[path = "../../../../tests/common/variants.rs"]
mod variants;

use batsat::{BasicCallbacks, BasicSolver, Lit, SolverInterface, SolverOpts, lbool};
use puzzlery::Grid;
use puzzlery_peers::{data, race, wanted};
use std::time::{Duration, Instant};
use variants::{Row, rows};

const PATIENCE: Duration = Duration::from_secs(60);

fn load(set: &str) -> Vec<Row> {
    rows(&data(&format!("variants/{set}.tsv")))
}

fn solves(row: &Row) -> bool {
    row.grid()
        .solve()
        .is_ok_and(|grid| grid.cells() == row.solution)
}

fn main() {
    println!("| Set | `batsat`, µs | `solve`, µs | Ratio |\n|---|---|---|---|");
    for set in ["12x12", "16x16", "25x25", "diagonal", "jigsaw"]
        .into_iter()
        .filter(|set| wanted(set))
    {
        let rows = load(set);
        let puzzles: Vec<_> = rows.iter().map(|row| Houses::of(&row.grid())).collect();
        let [peer, ours] = race([
            &mut || {
                puzzles
                    .iter()
                    .filter(|puzzle| puzzle.count(2, None) == Some(1))
                    .count() as u64
            },
            &mut || rows.iter().filter(|row| solves(row)).count() as u64,
        ])
        .map(|seconds| seconds * 1e6 / rows.len() as f64);
        println!("| {set} | {peer:.0} | {ours:.1} | {:.1} |", peer / ours);
    }
    for set in ["killer", "killer-hard"]
        .into_iter()
        .filter(|set| wanted(set))
    {
        let times = load(set)
            .into_iter()
            .map(|row| timed(|| assert!(solves(&row))).1);
        let mut times: Vec<Duration> = times.collect();
        times.sort();
        let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
        println!("{set}: median {median:.1?}, slowest {slowest:.1?}");
    }
    // These two take many minutes, so they run only when named.
    let named = |name: &str| std::env::args().any(|argument| argument == name);
    if named("25x25-hard") {
        first_solutions("puzzlery", |grid| {
            let (mut solutions, start) = (grid.solve_all_backtracking(), Instant::now());
            while start.elapsed() < PATIENCE {
                if let std::task::Poll::Ready(solution) = solutions.next_within(1000) {
                    assert!(solution.is_none_or(|grid| grid.is_solved()));
                    return true;
                }
            }
            false
        });
    }
    if named("25x25-hard-batsat") {
        first_solutions("batsat", |grid| {
            Houses::of(grid).count(1, Some(PATIENCE)).is_some()
        });
    }
}

fn first_solutions(solver: &str, finishes: impl Fn(&Grid) -> bool) {
    let (rows, mut finished) = (load("25x25-hard"), 0);
    for row in &rows {
        let (done, time) = timed(|| finishes(&row.grid()));
        eprint!("{time:.1?} ");
        finished += usize::from(done);
    }
    println!(
        "{solver} finishes {finished} of {} within a minute each",
        rows.len()
    );
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

/// A puzzle as the encoder takes it. Listing the houses is not part of the peer's time.
struct Houses {
    size: usize,
    givens: Vec<u8>,
    houses: Vec<Vec<usize>>,
}

impl Houses {
    fn of(grid: &Grid) -> Houses {
        let (rules, size) = (grid.rules(), usize::from(grid.rules().size()));
        let cells = |house| {
            let cells = rules.cells_of(house);
            cells
                .map(|cell| usize::from(cell.row()) * size + usize::from(cell.column()))
                .collect()
        };
        Houses {
            size,
            givens: grid.cells().to_vec(),
            houses: rules.houses().map(cells).collect(),
        }
    }

    /// Counts solutions in the usual extended encoding: exactly one digit for each cell, and
    /// exactly one cell for each house and digit. The givens go first, to simplify the rest.
    fn count(&self, limit: u64, patience: Option<Duration>) -> Option<u64> {
        let mut callbacks = BasicCallbacks::new();
        if let Some(patience) = patience {
            let start = Instant::now();
            callbacks.set_stop(move || start.elapsed() > patience);
        }
        let mut solver = BasicSolver::new(SolverOpts::default(), callbacks);
        let size = self.size;
        let holds: Vec<Lit> = (0..size.pow(3))
            .map(|_| Lit::new(solver.new_var_default(), true))
            .collect();
        let mut clause = Vec::new();
        let mut add = |solver: &mut BasicSolver, literals: &[Lit]| {
            literals.clone_into(&mut clause);
            solver.add_clause_reuse(&mut clause);
        };
        for (cell, &value) in self
            .givens
            .iter()
            .enumerate()
            .filter(|&(_, &value)| value != 0)
        {
            add(&mut solver, &[holds[cell * size + usize::from(value) - 1]]);
        }
        let in_houses = self.houses.iter().flat_map(|cells| {
            let holds = &holds;
            (0..size).map(move |digit| {
                cells
                    .iter()
                    .map(|cell| holds[cell * size + digit])
                    .collect()
            })
        });
        for group in holds.chunks(size).map(<[Lit]>::to_vec).chain(in_houses) {
            for (index, &a) in group.iter().enumerate() {
                group[..index]
                    .iter()
                    .for_each(|&b| add(&mut solver, &[!a, !b]));
            }
            add(&mut solver, &group);
        }
        for found in 0..limit {
            let verdict = solver.solve_limited(&[]);
            if verdict != lbool::TRUE {
                return (verdict == lbool::FALSE).then_some(found);
            }
            let is_true = |&&literal: &&Lit| solver.value_lit(literal) == lbool::TRUE;
            let another: Vec<Lit> = holds
                .iter()
                .filter(is_true)
                .map(|&literal| !literal)
                .collect();
            add(&mut solver, &another);
        }
        Some(limit)
    }
}
