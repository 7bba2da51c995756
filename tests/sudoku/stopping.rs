//! Stopping a long call, by counting its questions: no test here reads a clock.

use crate::cases::DEEP;
use crate::cases::grid;
use crate::proper_cases::{Kind, minimal, scattered, solution};
use fastrand::Rng;
use puzzlery::Interrupted;
use puzzlery::sudoku::constraint::Whispers;
use puzzlery::sudoku::{
    ConstraintKind, Difficulty, GenerateError, Generator, Grid, HintError, Level, Outcome,
    PencilMarks, Rules, SolveError, Solver, Strategy, Technique,
};
use std::fmt::Debug;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

type Stop = Box<dyn Fn() -> bool + Send + Sync>;

/// Runs a call that is told to stop at its `last` question alone. Gives the questions asked.
fn stopped_at<T>(last: u64, call: impl FnOnce(Stop) -> T) -> (T, u64) {
    let asked = Arc::new(AtomicU64::new(0));
    let counter = asked.clone();
    let result = call(Box::new(move || counter.fetch_add(1, Relaxed) + 1 == last));
    (result, asked.load(Relaxed))
}

/// Left alone, the call gives the plain answer. Stopped early, midway or at its very last question,
/// it gives the error and asks no more.
#[track_caller]
fn assert_stops<T: PartialEq + Debug>(
    plain: T,
    error: T,
    fewest_questions: u64,
    call: impl Fn(Stop) -> T,
) {
    let (result, questions) = stopped_at(0, &call);
    assert_eq!(result, plain);
    assert!(questions >= fewest_questions, "only {questions} questions");
    for last in [1, 2, questions / 3, questions / 2, questions - 1, questions] {
        if (1..=questions).contains(&last) {
            let (result, asked) = stopped_at(last, &call);
            assert_eq!((&result, asked), (&error, last));
        }
    }
}

/// Needs dynamic chains.
const HARD: &str =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

fn solver(stop: Stop) -> Solver {
    Solver::new().until(stop)
}

#[test]
fn a_solver_with_nothing_set_is_the_grid() {
    let (solver, mut rng) = (Solver::new(), Rng::with_seed(1));
    let proper = Kind::ALL.map(|kind| minimal(&solution(kind, &mut rng), &mut rng));
    let improper = [Grid::empty(&Rules::CLASSIC), crate::cases::starting("11")];
    for puzzle in proper.iter().chain(&improper) {
        let marks = PencilMarks::from(puzzle);
        assert_eq!(solver.solve(puzzle), puzzle.solve());
        assert_eq!(
            solver.count_solutions(puzzle, 9),
            Ok(puzzle.count_solutions(9))
        );
        assert_eq!(solver.grade(puzzle), puzzle.grade());
        assert_eq!(solver.mistakes(puzzle, &marks), puzzle.mistakes(&marks));
        assert_eq!(solver.hint(puzzle, &marks), puzzle.hint(&marks));
    }
}

#[test]
fn solving_stops() {
    let mut rng = Rng::with_seed(2);
    let killer = Grid::empty(solution(Kind::Killer, &mut rng).rules());
    let sparse =
        grid(".......4.............7....................................6..35...53.6...........");
    let large = Grid::empty(&Rules::boxes(4, 4).unwrap());
    for (puzzle, questions) in [(grid(HARD), 1), (sparse, 3), (killer, 3), (large, 3)] {
        let stopped = Err(SolveError::Interrupted);
        assert_stops(puzzle.solve(), stopped, questions, |stop| {
            solver(stop).solve(&puzzle)
        });
    }
}

#[test]
fn counting_stops() {
    let joined =
        grid("........1.......2...3...........53...7.......21...........16......7..8..5.....4.9");
    let diagonal = Grid::empty(&Rules::CLASSIC.with_diagonals());
    for (grid, limit) in [
        (joined, u64::MAX),
        (Grid::empty(&Rules::CLASSIC), 1 << 28),
        (diagonal, 3_000),
    ] {
        let count = Ok(grid.count_solutions(limit));
        assert_stops(count, Err(Interrupted), 10, |stop| {
            solver(stop).count_solutions(&grid, limit)
        });
    }
}

#[test]
fn calls_that_would_take_years_stop() {
    for rules in [Rules::CLASSIC, Rules::boxes(5, 5).unwrap()] {
        let count = |stop| solver(stop).count_solutions(&Grid::empty(&rules), u64::MAX);
        assert_eq!(stopped_at(200, count), (Err(Interrupted), 200));
    }
}

#[test]
fn grades_and_hints_stop() {
    let puzzle = grid(HARD);
    let basics = Strategy::of(&Technique::ALL[..20]);
    let mut steps = puzzle.solve_by_elimination().with_strategy(&basics);
    steps.by_ref().for_each(drop);
    let (marks, stopped) = (steps.marks(), HintError::Puzzle(SolveError::Interrupted));
    assert_stops(puzzle.grade(), Err(SolveError::Interrupted), 50, |stop| {
        solver(stop).grade(&puzzle)
    });
    assert_stops(puzzle.hint(marks), Err(stopped.clone()), 3, |stop| {
        solver(stop).hint(&puzzle, marks)
    });
    assert_stops(Ok(vec![]), Err(stopped), 1, |stop| {
        solver(stop).mistakes(&puzzle, marks)
    });
}

#[test]
fn every_technique_gives_its_step_after_a_stop_at_any_point() {
    let (mut rng, mut stops) = (Rng::with_seed(3), 0);
    let large = Generator::new(1).with_rules(&Rules::boxes(3, 4).unwrap());
    let solutions = [
        solution(Kind::Classic, &mut rng),
        solution(Kind::Killer, &mut rng),
        large.generate(0).unwrap().solve().unwrap(),
    ];
    let scattered = solutions.map(|solution| scattered(&solution, &mut rng));
    for marks in scattered.iter().chain([&PencilMarks::from(&grid(HARD))]) {
        for &technique in Technique::ALL {
            let fresh = marks
                .solve_by_elimination()
                .assuming_unique()
                .with_strategy(&Strategy::of(&[technique]));
            let (expected, questions) = stopped_at(0, |stop| fresh.clone().next_until(stop));
            assert_eq!(expected, Ok(fresh.clone().next()));
            for last in [rng.u64(1..=questions), questions] {
                let mut steps = fresh.clone();
                assert_eq!(
                    stopped_at(last, |stop| steps.next_until(stop)),
                    (Err(Interrupted), last)
                );
                assert_eq!(steps.marks(), fresh.marks());
                assert_eq!(Ok(steps.next()), expected, "{technique}");
                stops += u32::from(last > 1);
            }
        }
    }
    assert!(stops > 50, "only {stops} searches were cut short");
}

#[test]
fn steps_are_the_same_however_often_they_are_stopped() {
    let (puzzle, mut rng) = (grid(HARD), Rng::with_seed(4));
    let mut steps = puzzle.solve_by_elimination();
    for expected in puzzle.solve_by_elimination().take(12) {
        let (cut_short, _) = stopped_at(rng.u64(1..20), |stop| steps.next_until(stop));
        assert_eq!(
            cut_short.unwrap_or_else(|Interrupted| steps.next()),
            Some(expected)
        );
    }
}

#[test]
fn generating_stops() {
    let killer = solution(Kind::Killer, &mut Rng::with_seed(5))
        .rules()
        .clone();
    let graded = |rules: &Rules, difficulty: Difficulty| {
        Generator::new(1)
            .with_rules(rules)
            .with_ratings(difficulty.ratings())
    };
    for generator in [
        graded(&Rules::CLASSIC, Difficulty::Easy),
        graded(&killer, Difficulty::Medium),
        graded(&Rules::boxes(3, 4).unwrap(), Difficulty::Hard),
        graded(&Rules::boxes(2, 2).unwrap(), Difficulty::Hard).with_work_limit(50_000),
    ] {
        let stopped = Err(GenerateError::Interrupted);
        assert_stops(generator.generate(0), stopped, 3, |stop| {
            generator.generate_until(0, stop)
        });
    }
}

const _: () = {
    const fn is_shareable<T: Clone + Debug + Default + Send + Sync>() {}
    is_shareable::<Solver>();
};

/// Some of these layouts have no solution, and take minutes to refute.
#[test]
#[ignore = "needs PUZZLERY_DATA"]
fn solving_an_empty_jigsaw_stops() {
    let mut stopped = 0;
    for row in crate::common::data("constraints/jigsaw-layouts.tsv")
        .lines()
        .skip(1)
    {
        let regions = row
            .bytes()
            .take_while(u8::is_ascii_digit)
            .map(|region| region - b'0');
        let empty = Grid::empty(&Rules::jigsaw(&Vec::from_iter(regions)).unwrap());
        let (result, asked) = stopped_at(200, |stop| solver(stop).solve(&empty));
        assert_eq!(result == Err(SolveError::Interrupted), asked == 200);
        stopped += usize::from(asked == 200);
    }
    assert!(stopped > 0);
}

#[test]
fn composing_and_practice_stop() {
    let generator = Generator::new(1)
        .with_random_regions()
        .with_random_cages(2..=4);
    let generator = generator
        .with_random_constraints(&[ConstraintKind::Arrow])
        .with_level(Level::Medium);
    assert_stops(
        generator.generate(0),
        Err(GenerateError::Interrupted),
        10,
        |stop| generator.generate_until(0, stop),
    );
    let (generator, technique) = (Generator::new(1), Technique::AlsXyWing);
    assert_stops(
        generator.practice(technique, 0),
        Err(GenerateError::Interrupted),
        3,
        |stop| generator.practice_until(technique, 0, stop),
    );
}

#[test]
fn reviewing_stops() {
    let puzzle = Generator::new(1)
        .with_rules(&Rules::boxes(3, 4).unwrap())
        .generate(0)
        .unwrap();
    let (plain, empty) = (Solver::new(), Grid::empty(puzzle.rules()));
    assert_stops(
        plain.redundant_clues(&puzzle),
        Err(SolveError::Interrupted),
        2,
        |stop| Solver::new().until(stop).redundant_clues(&puzzle),
    );
    assert_stops(
        plain.true_candidates(&empty),
        Err(SolveError::Interrupted),
        2,
        |stop| Solver::new().until(stop).true_candidates(&empty),
    );
}

#[test]
fn nested_chains_stop() {
    let (puzzle, plain) = (
        grid(DEEP[1]),
        Solver::new().with_strategy(&Strategy::nested()),
    );
    assert_stops(
        plain.grade(&puzzle),
        Err(SolveError::Interrupted),
        100,
        |stop| plain.clone().until(stop).grade(&puzzle),
    );
    let flat = puzzle
        .solve_by_elimination()
        .with_strategy(&Strategy::explainer());
    let Outcome::Stuck(marks) = flat.finish() else {
        panic!()
    };
    let error = Err(HintError::Puzzle(SolveError::Interrupted));
    assert_stops(plain.hint(&puzzle, &marks), error, 30, |stop| {
        plain.clone().until(stop).hint(&puzzle, &marks)
    });
}

#[test]
fn the_look_for_conflicts_among_long_clues_can_be_stopped() {
    let cells = Vec::from_iter(Rules::CLASSIC.cells());
    let whispers = |line: &[_]| Whispers {
        line: line.into(),
        gap: 1,
    };
    let rules = cells
        .windows(40)
        .map(whispers)
        .try_fold(Rules::CLASSIC, Rules::with_constraint);
    let full = Grid::from_cells(&rules.unwrap(), grid(HARD).solve().unwrap().cells()).unwrap();
    assert_stops(Ok(None), Err(Interrupted), 2, |stop| {
        full.solve_by_elimination().next_until(stop)
    });
}
