//! The Sudoku calls: large grids, cages, and positions in which every technique has much to try.

use crate::{Call, Stop};
use fastrand::Rng;
use puzzlery::sudoku::constraint::{
    AntiKnight, Edge, Lane, NonConsecutive, Sandwich, Whispers, ZipperLine,
};
use puzzlery::sudoku::{
    Cell, ConstraintKind, Difficulty, Digit, DigitSet, Game, GenerateError, Generator, Grid,
    HintError, Level, PencilMarks, Rules, SolveError, Solver, Strategy, Technique,
};

fn solver(stop: Stop) -> Solver {
    Solver::new().until(move || stop())
}

/// A full grid of boxes `side` by `side`.
fn full(side: u8) -> Grid {
    let empty = Grid::empty(&Rules::boxes(side, side).unwrap());
    empty.solve_all_backtracking().next().unwrap()
}

/// Cages of `length` cells along the rows, which start at another column in each row.
fn killer(full: &Grid, length: usize) -> Rules {
    let (cells, size) = (
        Vec::from_iter(full.rules().cells()),
        full.rules().size().into(),
    );
    let value = |&cell: &Cell| u16::from(full.get(cell).unwrap().get());
    let cages = cells.chunks(size).enumerate().flat_map(|(row, cells)| {
        let (first, rest) = cells.split_at(1 + row % length);
        rest.chunks(length).chain([first])
    });
    cages.fold(full.rules().clone(), |rules, cells| {
        rules
            .with_cage(cells.iter().map(value).sum(), cells)
            .unwrap()
    })
}

/// Regions that wander far from the boxes. Such a layout seldom has a solution, and is slow to refute.
fn jigsaw(size: u8) -> Rules {
    let mut regions = Vec::from_iter((0..size).flat_map(|row| (0..size).map(move |_| row)));
    Rng::with_seed(1).shuffle(&mut regions);
    Rules::jigsaw(&regions).unwrap()
}

/// The dearest clues, up to the limits: a sandwich at every end, and long lines from every cell.
fn crowded(full: &Grid) -> Rules {
    let (mut rules, cells) = (full.rules().clone(), Vec::from_iter(full.rules().cells()));
    for (index, row) in (0..).zip(full.cells().chunks(rules.size().into())) {
        let filling = row
            .split(|&value| value == 1 || value == rules.size())
            .nth(1)
            .unwrap();
        let sum = filling.iter().map(|&value| u16::from(value)).sum();
        let mut clues = [Edge::Left, Edge::Right]
            .map(|edge| Sandwich {
                lane: Lane { edge, index },
                sum,
            })
            .into_iter();
        rules = clues.try_fold(rules, Rules::with_constraint).unwrap();
    }
    for line in cells.windows(256) {
        rules = rules
            .with_constraint(Whispers {
                line: line.into(),
                gap: 1,
            })
            .unwrap();
    }
    let rules = rules.with_constraint(ZipperLine {
        line: cells[100..356].into(),
    });
    rules.unwrap().with_constraint(AntiKnight).unwrap()
}

/// Nothing placed, and beside each cell's own digit some decoys from the digits up to `pool`.
fn scattered(full: &Grid, rules: &Rules, decoys: usize, pool: u8) -> PencilMarks {
    let mut rng = Rng::with_seed(1);
    let mut notes = |cell| -> DigitSet {
        let decoys = (0..rng.usize(1..=decoys)).filter_map(|_| Digit::new(rng.u8(1..=pool)));
        decoys.chain(full.get(cell)).collect()
    };
    let notes = Vec::from_iter(rules.cells().map(&mut notes));
    PencilMarks::from_notes(&Grid::empty(rules), &notes).unwrap()
}

pub fn cases(measure: &mut dyn FnMut(&str, Call<'_>)) {
    let (classic, large) = (full(3), full(5));
    let sparse =
        ".......4.............7....................................6..35...53.6...........";
    for (name, grid) in [
        ("solve, the slowest classic grid", sparse.parse().unwrap()),
        ("solve, an empty 9x9 jigsaw", Grid::empty(&jigsaw(9))),
        ("solve, an empty 25x25 jigsaw", Grid::empty(&jigsaw(25))),
        (
            "solve, a 25x25 with 400 long clues",
            Grid::empty(&crowded(&large)),
        ),
        (
            "solve, a non-consecutive 25x25",
            Grid::empty(
                &large
                    .rules()
                    .clone()
                    .with_constraint(NonConsecutive)
                    .unwrap(),
            ),
        ),
        ("solve, a 25x25 killer", Grid::empty(&killer(&large, 4))),
        (
            "solve, a 25x25 killer of long cages",
            Grid::empty(&killer(&large, 11)),
        ),
    ] {
        measure(name, &|stop| {
            solver(stop).solve(&grid) == Err(SolveError::Interrupted)
        });
    }
    let joined =
        "........1.......2...3...........53...7.......21...........1.......7..8..5.......9";
    for (name, grid) in [
        ("count_solutions, 14 clues", joined.parse().unwrap()),
        (
            "count_solutions, an empty 9x9",
            Grid::empty(classic.rules()),
        ),
        (
            "count_solutions, an empty 25x25",
            Grid::empty(large.rules()),
        ),
    ] {
        measure(name, &|stop| {
            solver(stop).count_solutions(&grid, u64::MAX).is_err()
        });
    }

    let hard: Grid =
        "2..39........5..6...4..6..3.....8..4.5..3..9...37..1..37..8..2....1.......6...8.."
            .parse()
            .unwrap();
    let batch = vec![hard; 100_000];
    measure("solve_batch, 100,000 hard puzzles", &|stop| {
        solver(stop).solve_batch(&batch).is_err()
    });

    let generator = |rules: &Rules| Generator::new(1).with_rules(rules);
    let puzzle = generator(large.rules()).generate(0).unwrap();
    measure("grade, a minimal 25x25", &|stop| {
        solver(stop).grade(&puzzle) == Err(SolveError::Interrupted)
    });
    let mut singles = puzzle
        .solve_by_elimination()
        .with_strategy(&Strategy::of(&Technique::ALL[..Technique::Nishio as usize]));
    singles.by_ref().for_each(drop);
    measure("hint, where that needs forcing chains", &|stop| {
        solver(stop).hint(&puzzle, singles.marks())
            == Err(HintError::Puzzle(SolveError::Interrupted))
    });

    measure("level, a minimal 25x25", &|stop| {
        solver(stop).level(&puzzle) == Err(SolveError::Interrupted)
    });
    measure("summary, a minimal 25x25", &|stop| {
        solver(stop).summary(&puzzle) == Err(SolveError::Interrupted)
    });
    let board = singles.marks().grid();
    let (game, mut cells) = (Game::new(&board).unwrap(), board.rules().cells());
    let open = cells.find(|&cell| board.get(cell).is_none()).unwrap();
    measure("explain, where that needs forcing chains", &|stop| {
        game.explain_until(open, &*stop).is_err()
    });
    measure("next_digit, where that needs forcing chains", &|stop| {
        solver(stop).next_digit(&puzzle, &board) == Err(HintError::Puzzle(SolveError::Interrupted))
    });
    let marks = scattered(&large, large.rules(), 2, 25);
    for technique in [
        Technique::Aic,
        Technique::AlsXyWing,
        Technique::DynamicChains,
    ] {
        measure(&format!("steps, every {technique} of a 25x25"), &|stop| {
            solver(stop).steps(&marks, technique).is_err()
        });
    }

    let sparse: Grid = format!("{:.<81}", "123456789456789123").parse().unwrap();
    let sixteen = generator(&Rules::boxes(4, 4).unwrap()).generate(0).unwrap();
    for (name, puzzle) in [
        ("a 9x9 with many solutions", sparse),
        ("a minimal 16x16", sixteen),
    ] {
        measure(&format!("steps, every nested chain of {name}"), &|stop| {
            solver(stop)
                .steps(&(&puzzle).into(), Technique::NestedChains)
                .is_err()
        });
    }

    // Each technique alone, for a few questions, so that a slow one cannot hide those after it.
    for (name, marks) in [
        (
            "next_until, an empty 25x25 killer",
            PencilMarks::from(&Grid::empty(&killer(&large, 5))),
        ),
        (
            "next_until, a 25x25 with 400 long clues",
            PencilMarks::from(&Grid::empty(&crowded(&large))),
        ),
        (
            "next_until, the same when full, with conflicts",
            PencilMarks::from(&Grid::from_cells(&crowded(&large), large.cells()).unwrap()),
        ),
        (
            "next_until, 25x25 with up to 3 candidates",
            scattered(&large, large.rules(), 2, 25),
        ),
        (
            "next_until, 25x25 with up to 8 candidates",
            scattered(&large, large.rules(), 7, 25),
        ),
        (
            "next_until, 25x25 crowded with 6 digits",
            scattered(&large, large.rules(), 4, 6),
        ),
    ] {
        measure(name, &|stop| {
            Technique::ALL.iter().any(|&technique| {
                let steps = marks.solve_by_elimination().assuming_unique();
                let (mut steps, mut asked, mut is_told) =
                    (steps.with_strategy(&Strategy::of(&[technique])), 0, false);
                let step = steps.next_until(|| {
                    (asked, is_told) = (asked + 1, stop());
                    is_told || asked == 300
                });
                is_told && step.is_err()
            })
        });
    }

    for (name, rules, difficulty) in [
        (
            "generate_until, a hard 4x4, which has none",
            Rules::boxes(2, 2).unwrap(),
            Difficulty::Hard,
        ),
        (
            "generate_until, an easy 9x9",
            Rules::CLASSIC,
            Difficulty::Easy,
        ),
        (
            "generate_until, a diabolical killer",
            killer(&classic, 4),
            Difficulty::Diabolical,
        ),
        (
            "generate_until, a diabolical 25x25",
            large.rules().clone(),
            Difficulty::Diabolical,
        ),
        (
            "generate_until, a 25x25 killer",
            killer(&large, 11),
            Difficulty::Hard,
        ),
    ] {
        let generator = generator(&rules).with_ratings(difficulty.ratings());
        measure(name, &|stop| {
            generator.generate_until(0, || stop()) == Err(GenerateError::Interrupted)
        });
    }
    // Each has a number of givens that is out of reach.
    for (side, few) in [(3, 8), (5, 24)] {
        let plain = generator(&Rules::boxes(side, side).unwrap()).with_level(Level::Expert);
        for (name, generator) in [
            (
                "regions",
                plain.clone().with_random_regions().with_clues(0..=few),
            ),
            (
                "cages",
                plain.clone().with_random_cages(7..=25).with_clues(0..=0),
            ),
            (
                "clues",
                plain
                    .with_random_constraints(ConstraintKind::ALL)
                    .with_clues(usize::from(side).pow(4) - 4..=625),
            ),
        ] {
            measure(
                &format!("generate_until, {name} on boxes of {side}"),
                &|stop| generator.generate_until(0, || stop()) == Err(GenerateError::Interrupted),
            );
        }
    }
    measure("practice_until, a jellyfish on a 4x4", &|stop| {
        let generator = generator(&Rules::boxes(2, 2).unwrap()).with_work_limit(u64::MAX);
        generator.practice_until(Technique::Jellyfish, 0, || stop())
            == Err(GenerateError::Interrupted)
    });
    measure("true_candidates, an empty 25x25", &|stop| {
        solver(stop).true_candidates(&Grid::empty(large.rules())) == Err(SolveError::Interrupted)
    });
}
