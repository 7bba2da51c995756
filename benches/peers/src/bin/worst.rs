//! The worst case of the classic kernels, as a multiple of an average hardest-1106 puzzle.

use fastrand::Rng;
use puzzlery::sudoku::{Grid, Rules, solve_batch};
use puzzlery_peers::data;
use std::hint::black_box;
use std::time::Instant;

const UNSOLVABLE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
const CLIMBS: usize = 12;
/// Enough copies of a grid that a batch runs them in its lanes.
const LANES: Kernel = Kernel::Batch(48);
/// Enough that it tries the sliced kernel first, at any width.
const SLICED: Kernel = Kernel::Batch(2048);

#[derive(Clone, Copy, Debug)]
enum Kernel {
    Single,
    Batch(usize),
}

impl Kernel {
    /// Solves a grid, or copies of it, and says how many.
    fn run(self, grid: &Grid) -> usize {
        match self {
            Kernel::Single => black_box([grid.solve()]).len(),
            Kernel::Batch(copies) => black_box(solve_batch(&vec![grid.clone(); copies])).len(),
        }
    }
}

fn main() {
    let hardest: Vec<Grid> = data("speed/hardest-1106.txt")
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    let mut rng = Rng::with_seed(
        std::env::args()
            .nth(1)
            .map_or(1, |seed| seed.parse().unwrap()),
    );
    let unsolvable: Grid = UNSOLVABLE.parse().unwrap();
    println!("| Kernel | Grids | Multiple | Sliced | The slowest |\n|---|---|---|---|---|");
    for (kernel, steps) in [(Kernel::Single, 1500), (LANES, 150)] {
        let shuffles = slowest(kernel, (0..2000).map(|_| shuffled(&unsolvable, &mut rng)));
        let sparse = slowest(kernel, (0..200_000).map(|_| sparse(&mut rng)));
        let starts = shuffles[..CLIMBS / 2].iter().chain(&sparse[..CLIMBS / 2]);
        let climbed = slowest(
            kernel,
            starts.map(|start| climb(kernel, start.clone(), steps, &mut rng)),
        );
        for (name, grids) in [
            ("shuffles", shuffles),
            ("random sparse", sparse),
            ("hill-climbed", climbed),
        ] {
            let (mut all, mut worst) = (f64::INFINITY, f64::INFINITY);
            for _ in 0..5 {
                let start = Instant::now();
                assert!(hardest.iter().all(|grid| grid.solve().is_ok()));
                all = all.min(start.elapsed().as_secs_f64());
                worst = worst.min(cost(kernel, &grids[0], 0.0));
            }
            let costs = grids.iter().map(|grid| cost(SLICED, grid, 0.0));
            let [multiple, sliced] =
                [worst, costs.fold(0.0, f64::max)].map(|time| time / all * hardest.len() as f64);
            println!(
                "| {kernel:?} | {name} | {multiple:.0} | {sliced:.0} | `{}` |",
                grids[0]
            );
        }
    }
}

/// The time to solve a grid. One that seems slower than `bar` is timed again, in case of noise.
fn cost(kernel: Kernel, grid: &Grid, bar: f64) -> f64 {
    let mut best = f64::INFINITY;
    for _ in 0..3 {
        let start = Instant::now();
        let copies = kernel.run(grid);
        best = best.min(start.elapsed().as_secs_f64() / copies as f64);
        if best < bar {
            break;
        }
    }
    best
}

fn slowest(kernel: Kernel, grids: impl Iterator<Item = Grid>) -> Vec<Grid> {
    let mut timed: Vec<_> = grids
        .map(|grid| (cost(kernel, &grid, 1e-4), grid))
        .collect();
    timed.sort_by(|a, b| b.0.total_cmp(&a.0));
    timed
        .into_iter()
        .take(CLIMBS)
        .map(|(_, grid)| grid)
        .collect()
}

/// Keeps each small change, or change of form, that makes the grid slower.
fn climb(kernel: Kernel, mut grid: Grid, steps: usize, rng: &mut Rng) -> Grid {
    let mut height = cost(kernel, &grid, 0.0);
    for _ in 0..steps {
        let mut next = if rng.u8(..8) == 0 {
            shuffled(&grid, rng)
        } else {
            grid.clone()
        };
        let clues: Vec<_> = Rules::CLASSIC
            .cells()
            .filter(|&cell| next.get(cell).is_some())
            .collect();
        if let Some(cell) = rng.choice(clues).filter(|_| rng.bool()) {
            next.set(cell, None).unwrap();
        }
        if rng.bool() {
            add_clue(&mut next, rng);
        }
        let next_height = cost(kernel, &next, height);
        if next_height > height {
            (grid, height) = (next, next_height);
        }
    }
    grid
}

/// From 8 to 24 clues that break no visible rule.
fn sparse(rng: &mut Rng) -> Grid {
    let mut grid = Grid::empty(&Rules::CLASSIC);
    for _ in 0..rng.u8(8..=24) {
        add_clue(&mut grid, rng);
    }
    grid
}

fn add_clue(grid: &mut Grid, rng: &mut Rng) {
    let cell = puzzlery::sudoku::Cell::new(rng.u8(..9), rng.u8(..9));
    let seen = Rules::CLASSIC
        .peers(cell)
        .filter_map(|peer| grid.get(peer))
        .collect();
    grid.set(cell, rng.choice(Rules::CLASSIC.digits() - seen))
        .unwrap();
}

/// A random equivalent grid.
fn shuffled(grid: &Grid, rng: &mut Rng) -> Grid {
    let mut lines = || {
        let mut chutes = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        rng.shuffle(&mut chutes);
        chutes.iter_mut().for_each(|chute| rng.shuffle(chute));
        chutes.concat()
    };
    let (rows, columns): (Vec<usize>, Vec<usize>) = (lines(), lines());
    let (down, across) = if rng.bool() { (9, 1) } else { (1, 9) };
    let mut labels = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    rng.shuffle(&mut labels[1..]);
    let source = |cell: usize| grid.cells()[rows[cell / 9] * down + columns[cell % 9] * across];
    let cells: Vec<u8> = (0..81)
        .map(|cell| labels[usize::from(source(cell))])
        .collect();
    Grid::from_cells(&Rules::CLASSIC, &cells).unwrap()
}
