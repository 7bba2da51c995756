//! Random 9x9 puzzles with one solution, and pencil marks around it, under each kind of rules.
//!
//! They depend only on the seed, and not on the order of the library's search.

use crate::cases::{digit, index};
use fastrand::Rng;
use puzzlery::sudoku::{Cell, Digit, DigitSet, Grid, PencilMarks, Rules};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Classic,
    Diagonal,
    Windoku,
    Jigsaw,
    Killer,
}

impl Kind {
    pub const ALL: [Kind; 5] = [
        Kind::Classic,
        Kind::Diagonal,
        Kind::Windoku,
        Kind::Jigsaw,
        Kind::Killer,
    ];
}

/// A full grid.
pub fn solution(kind: Kind, rng: &mut Rng) -> Grid {
    let full = filled(
        &match kind {
            Kind::Diagonal => Rules::CLASSIC.with_diagonals(),
            Kind::Windoku => windoku(),
            _ => Rules::CLASSIC,
        },
        rng,
    );
    let rules = match kind {
        Kind::Jigsaw => jigsaw(full.cells(), rng),
        Kind::Killer => killer(full.cells(), rng),
        _ => return full,
    };
    Grid::from_cells(&rules, full.cells()).unwrap()
}

/// A puzzle with this solution alone, and no clue to spare.
pub fn minimal(solution: &Grid, rng: &mut Rng) -> Grid {
    let mut cells = Vec::from_iter(solution.rules().cells());
    rng.shuffle(&mut cells);
    cells.into_iter().fold(solution.clone(), |puzzle, cell| {
        let sparser = with(&puzzle, cell, None);
        if sparser.solve().is_ok() {
            sparser
        } else {
            puzzle
        }
    })
}

/// Marks that no puzzle leads to: few digits or none placed, and random decoys beside the solution.
pub fn scattered(solution: &Grid, rng: &mut Rng) -> PencilMarks {
    let (placed, most_decoys) = (rng.choice([0, 0, 10, 30]).unwrap(), rng.u8(2..7));
    let (mut board, mut notes) = (solution.clone(), Vec::new());
    for cell in solution.rules().cells() {
        if rng.u8(..100) >= placed {
            board.set(cell, None).unwrap();
        }
        let decoys =
            (0..rng.u8(1..=most_decoys)).map(|_| digit(rng.u8(1..=solution.rules().size())));
        notes.push(DigitSet::from_iter(decoys.chain(solution.get(cell))));
    }
    PencilMarks::from_notes(&board, &notes).unwrap()
}

pub fn with(grid: &Grid, cell: Cell, digit: Option<Digit>) -> Grid {
    let mut grid = grid.clone();
    grid.set(cell, digit).unwrap();
    grid
}

fn filled(rules: &Rules, rng: &mut Rng) -> Grid {
    let mut digits = Vec::from_iter(rules.digits());
    rules.cells().fold(Grid::empty(rules), |grid, cell| {
        rng.shuffle(&mut digits);
        let mut fuller = digits.iter().map(|&digit| with(&grid, cell, Some(digit)));
        fuller.find(|grid| grid.count_solutions(1) == 1).unwrap()
    })
}

fn windoku() -> Rules {
    let window = |(top, left): (u8, u8)| {
        Vec::from_iter((0..9).map(|at| Cell::new(top + at / 3, left + at % 3)))
    };
    let windows = [(1, 1), (1, 5), (5, 1), (5, 5)].map(window);
    windows.iter().fold(Rules::CLASSIC, |rules, cells| {
        rules.with_house(cells).unwrap()
    })
}

/// Boxes trade cells that hold the same digit, so the grid stays a solution.
fn jigsaw(full: &[u8], rng: &mut Rng) -> Rules {
    let mut regions = Vec::from_iter((0..81).map(|cell: u8| cell / 27 * 3 + cell % 9 / 3));
    for _ in 0..8 {
        let cell = rng.usize(..81);
        let twins = Vec::from_iter((0..81).filter(|&twin| full[twin] == full[cell]));
        regions.swap(cell, rng.choice(twins).unwrap());
    }
    Rules::jigsaw(&regions).unwrap()
}

/// Cages of up to four cells, which grow to the right or downwards, on most of the grid.
fn killer(full: &[u8], rng: &mut Rng) -> Rules {
    let (mut rules, mut is_caged) = (Rules::CLASSIC, [false; 81]);
    for start in Rules::CLASSIC.cells() {
        if is_caged[index(start)] || rng.u8(..4) == 0 {
            continue;
        }
        let mut cage = vec![start];
        for _ in 0..rng.u8(1..4) {
            let (last, down) = (cage[cage.len() - 1], rng.u8(..2));
            let next = Cell::new(
                (last.row() + down).min(8),
                (last.column() + 1 - down).min(8),
            );
            if !is_caged[index(next)]
                && cage
                    .iter()
                    .all(|&cell| full[index(cell)] != full[index(next)])
            {
                cage.push(next);
            }
        }
        cage.iter().for_each(|&cell| is_caged[index(cell)] = true);
        let sum = cage.iter().map(|&cell| u16::from(full[index(cell)])).sum();
        rules = rules.with_cage(sum, &cage).unwrap();
    }
    rules
}
