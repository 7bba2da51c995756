//! What is timed. Each task gives a count, on which the two versions must agree.

use super::first_edition;
use super::library::arithmetic::{self, Problem, Sweep};
use super::library::sudoku::{
    ConstraintKind, Generator, Grid, Level, PencilMarks, Picture, Rating, Rules, Solver, Strategy,
    Technique, read, solve_batch,
};
use std::hint::black_box;

/// It has 1,151,860 solutions.
const SPARSE: &str =
    "........1.......2...3...........53...7.......21...........16......7..8..5.....4.9";

/// It needs nested chains.
const DEEP: &str =
    "2..39........5..6...4..6..3.....8..4.5..3..9...37..1..37..8..2....1.......6...8..";

type Task = (&'static str, Box<dyn FnMut() -> u64>);

/// Adds up what a call gives for each input.
fn each<T: Clone + 'static>(name: &'static str, inputs: &[T], call: fn(&T) -> usize) -> Task {
    let inputs = inputs.to_vec();
    let sum = move || black_box(&inputs).iter().map(call).sum::<usize>() as u64;
    (name, Box::new(sum))
}

fn checksum(grid: &Grid) -> usize {
    let weighted = |(cell, &value)| (cell + 1) * usize::from(value);
    grid.cells().iter().enumerate().map(weighted).sum()
}

fn puzzles(rules: &Rules, count: u64) -> Vec<Grid> {
    let generator = first_edition().with_rules(rules);
    Vec::from_iter((0..count).map(|index| generator.generate(index).unwrap()))
}

/// A few puzzles from each of six bands of rating.
fn chained() -> Vec<Grid> {
    let rated = |tenths| {
        first_edition().with_ratings(Rating::from_tenths(tenths)..=Rating::from_tenths(tenths + 2))
    };
    let generators = [75, 80, 83, 86, 89, 90].map(rated);
    Vec::from_iter(
        generators
            .iter()
            .flat_map(|generator| (0..4).map(|index| generator.generate(index).unwrap())),
    )
}

pub fn all() -> Vec<Task> {
    let classic = puzzles(&Rules::CLASSIC, 2000);
    let tasks = solving(&classic).into_iter().chain(reading(&classic));
    tasks
        .chain(playing())
        .chain(levels())
        .chain(arithmetic())
        .chain(published())
        .collect()
}

/// The published sets, if `PUZZLERY_DATA` names them.
fn published() -> Vec<Task> {
    let tasks = |set| {
        let lines = crate::racing::equivalents(set);
        let puzzles: Vec<Grid> = lines.iter().map(|line| line.parse().unwrap()).collect();
        let name = |task: &str| &*format!("{task}-{set}").leak();
        let solved = |puzzles: &Vec<Grid>| solve_batch(puzzles).iter().flatten().count();
        [
            each(name("solve"), &puzzles, |puzzle| {
                puzzle.solve().is_ok().into()
            }),
            each(
                name("batch64"),
                &Vec::from_iter(puzzles.chunks(64).map(<[_]>::to_vec)),
                solved,
            ),
            each(name("batch"), &[puzzles], solved),
        ]
    };
    match std::env::var_os("PUZZLERY_DATA") {
        Some(_) => crate::racing::SETS.into_iter().flat_map(tasks).collect(),
        None => Vec::new(),
    }
}

fn solving(classic: &[Grid]) -> Vec<Task> {
    let (large, few) = (puzzles(&Rules::boxes(3, 4).unwrap(), 50), &classic[..100]);
    let sparse = |puzzle: &Grid| {
        let cells = [&[0; 18], &puzzle.cells()[18..]].concat();
        Grid::from_cells(puzzle.rules(), &cells)
            .unwrap()
            .count_solutions(100_000) as usize
    };
    vec![
        each("solve", classic, |puzzle| puzzle.solve().is_ok().into()),
        each("solve_batch", &[classic.to_vec()], |puzzles| {
            solve_batch(puzzles).iter().flatten().count()
        }),
        each("solve-12x12", &large, |puzzle| {
            puzzle.solve().is_ok().into()
        }),
        each(
            "solve-diagonal",
            &puzzles(&Rules::CLASSIC.with_diagonals(), 50),
            |puzzle| puzzle.solve().is_ok().into(),
        ),
        each(
            "count-diagonal",
            &[Grid::empty(&Rules::CLASSIC.with_diagonals())],
            |empty| empty.count_solutions(10_000) as usize,
        ),
        each("count_solutions", few, sparse),
        each("grade", few, |puzzle| {
            puzzle
                .grade()
                .unwrap()
                .rating()
                .map_or(0, Rating::tenths)
                .into()
        }),
        each("grade-7.5-9.3", &chained(), |puzzle| {
            puzzle.grade().unwrap().rating().unwrap().tenths().into()
        }),
        each("steps", few, |puzzle| {
            puzzle
                .solve_by_elimination()
                .with_strategy(&Strategy::explainer())
                .count()
        }),
        each("hint", few, |puzzle| {
            puzzle.hint(&PencilMarks::from(puzzle)).is_ok().into()
        }),
        each("generate", &[200], |&count| {
            puzzles(&Rules::CLASSIC, count).len()
        }),
        each("generate-easy", &Vec::from_iter(0..100), |&index| {
            let generator =
                first_edition().with_ratings(Rating::from_tenths(0)..=Rating::from_tenths(14));
            checksum(&generator.generate(index).unwrap())
        }),
        each("list", &[SPARSE.parse::<Grid>().unwrap()], |grid| {
            grid.solve_all_backtracking()
                .map(|solution| usize::from(black_box(solution).cells()[80]))
                .sum()
        }),
    ]
}

/// Making, solving, rating and drawing puzzles of each sort, at a level that needs most techniques.
fn playing() -> Vec<Task> {
    let expert = first_edition().with_level(Level::Expert);
    let sorts = [
        (
            [
                "generate-expert",
                "solve-expert",
                "level-expert",
                "player-expert",
            ],
            expert.clone(),
            20,
        ),
        (
            [
                "generate-killer",
                "solve-killer",
                "level-killer",
                "player-killer",
            ],
            expert.clone().with_random_cages(2..=5),
            3,
        ),
        (
            [
                "generate-clues",
                "solve-clues",
                "level-clues",
                "player-clues",
            ],
            expert.clone().with_random_constraints(ConstraintKind::ALL),
            3,
        ),
        (
            [
                "generate-large",
                "solve-large",
                "level-large",
                "player-large",
            ],
            expert.with_rules(&Rules::boxes(3, 4).unwrap()),
            2,
        ),
    ];
    let mut tasks = Vec::new();
    for ([generate, solve, level, player], generator, count) in sorts {
        let jobs = Vec::from_iter((0..count).map(|index| (generator.clone(), index)));
        let puzzles = Vec::from_iter((0..count).map(|index| generator.generate(index).unwrap()));
        tasks.extend([
            each(generate, &jobs, |(generator, index)| {
                generator.generate(*index).is_ok().into()
            }),
            each(solve, &puzzles, |puzzle| puzzle.solve().is_ok().into()),
            each(level, &puzzles, |puzzle| {
                Solver::new().level(puzzle).unwrap() as usize
            }),
            each(player, &puzzles, |puzzle| {
                let steps = puzzle.solve_by_elimination().assuming_unique();
                steps
                    .with_strategy(&Strategy::player())
                    .last()
                    .is_some()
                    .into()
            }),
        ]);
    }
    let few = puzzles(&Rules::CLASSIC, 20);
    let deep: Grid = DEEP.parse().unwrap();
    tasks.extend([
        each("list-steps", &few, |puzzle| {
            let marks = PencilMarks::from(puzzle);
            [
                Technique::HiddenSingle,
                Technique::Pointing,
                Technique::Aic,
                Technique::AlsXz,
            ]
            .map(|own| marks.steps(own).len())
            .iter()
            .sum()
        }),
        each("grade-nested", &[deep], |puzzle| {
            let grade = Solver::new()
                .with_strategy(&Strategy::nested())
                .grade(puzzle);
            grade.unwrap().rating().unwrap().tenths().into()
        }),
        each("picture", &few, |puzzle| {
            let marks = PencilMarks::from(puzzle);
            Picture::new(puzzle).with_marks(&marks).to_string().len()
        }),
    ]);
    tasks
}

/// Each version's own puzzles of each level. They differ, so there are many.
fn levels() -> Vec<Task> {
    let (plain, mut tasks) = (Generator::new(1), Vec::new());
    for (sort, generator, counts) in [
        ("classic", plain.clone(), [1000, 1000, 1000, 500, 300, 60]),
        (
            "jigsaw",
            plain.clone().with_random_regions(),
            [100, 100, 100, 100, 60, 60],
        ),
        (
            "killer",
            plain.with_random_cages(2..=5),
            [50, 50, 50, 50, 15, 30],
        ),
    ] {
        for (&level, count) in Level::ALL.iter().zip(counts) {
            let generator = generator.clone().with_level(level);
            let jobs = Vec::from_iter((0..count).map(|index| (generator.clone(), index)));
            tasks.push(each(
                format!("{level}-{sort}").leak(),
                &jobs,
                |(generator, index)| generator.generate(*index).is_ok().into(),
            ));
        }
    }
    tasks
}

fn reading(classic: &[Grid]) -> Vec<Task> {
    let file = |name, head: &str, record: fn(&Grid) -> String, foot: &str| {
        let text = format!(
            "{head}{}{foot}",
            String::from_iter(classic.iter().map(record))
        );
        each(name, &[text], |text| {
            read(text.as_bytes()).map(Result::unwrap).count()
        })
    };
    fn rows(puzzle: &Grid, joint: &str, blank: &str) -> String {
        let line = puzzle.to_string();
        let row = |start| {
            Vec::from_iter(line[start..start + 9].chars().map(String::from)).join(joint) + "\n"
        };
        String::from_iter((0..81).step_by(9).map(row)).replace('.', blank)
    }
    vec![
        each(
            "parse",
            &Vec::from_iter(classic.iter().map(Grid::to_string)),
            |line| line.parse::<Grid>().is_ok().into(),
        ),
        each(
            "read-lines",
            &[String::from_iter(classic.iter().map(|puzzle| format!("{puzzle}\n"))).repeat(20)],
            |text| read(text.as_bytes()).map(Result::unwrap).count(),
        ),
        file(
            "read-titled-lines",
            "",
            |puzzle| format!("0a1b2c {puzzle} 7.2\n"),
            "",
        ),
        file(
            "read-blocks",
            "",
            |puzzle| format!("Grid 01\n{}", rows(puzzle, "", "0")),
            "",
        ),
        file(
            "read-ruled-blocks",
            "",
            |puzzle| format!("{puzzle:#}\n\n"),
            "",
        ),
        file(
            "read-pencil-marks",
            "",
            |puzzle| format!("{:#}\n\n", PencilMarks::from(puzzle)),
            "",
        ),
        file("read-ranges", "", |puzzle| rows(puzzle, ",", "") + "\n", ""),
        file(
            "read-csv",
            "puzzle,solution\n",
            |puzzle| format!("{puzzle},{}\n", puzzle.solve().unwrap()),
            "",
        ),
        file(
            "read-json-lines",
            "",
            |puzzle| format!("{{\"id\": 7, \"puzzle\": \"{puzzle}\"}}\n"),
            "",
        ),
        file(
            "read-lists",
            "[\n",
            |puzzle| format!("{:?},\n", Vec::from_iter(puzzle.cells().chunks(9))),
            "]\n",
        ),
        file(
            "read-xml",
            "<opensudoku>\n",
            |puzzle| format!("<game data=\"{puzzle}\"/>\n"),
            "</opensudoku>\n",
        ),
    ]
}

fn arithmetic() -> Vec<Task> {
    let hand = |seed: i64| [1, 13, 169, 2197].map(|place| 1 + seed * 37 / place % 13);
    let hands = Vec::from_iter((0..700).map(hand));
    let problems = Vec::from_iter(hands.iter().map(|hand| Problem::new(hand, 24).unwrap()));
    let tiles = [3, 7, 10, 25, 50, 100];
    vec![
        each("solve_24", &hands, |&hand| {
            super::library::solve_24(hand).count()
        }),
        each("is_solvable", &problems, |problem| {
            problem.is_solvable().into()
        }),
        each("essential_solutions", &problems, |problem| {
            problem.essential_solutions().len()
        }),
        each(
            "closest",
            &[Problem::new(&tiles, 987_654_321).unwrap()],
            |problem| problem.closest().is_some().into(),
        ),
        each(
            "closest-eight",
            &[Problem::new(&[11, 23, 137, 541, 839, 1223, 1583, 1999], 987_654_321_987).unwrap()],
            |problem| problem.closest().unwrap().to_string().len(),
        ),
        each("reachable", &[tiles], |tiles| {
            let mut sweep = Sweep::new(arithmetic::Rules::COUNTDOWN);
            sweep.reachable(tiles, 100..=999).unwrap().len()
        }),
    ]
}
