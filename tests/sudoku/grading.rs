//! A grade is the hardest step of elimination, though it is found without the steps.

use crate::cases::{CLASHING, EASY, grid};
use crate::proper_cases::{Kind, minimal, solution};
use crate::variant_cases::case;
use fastrand::Rng;
use puzzlery::sudoku::{
    Difficulty, Grid, Hint, Outcome, PencilMarks, Rating, Rules, SolveError, Strategy,
};
use std::cmp::Reverse;

fn assert_grade_is_hardest_step(puzzle: &Grid) -> Difficulty {
    let hardest_of = |strategy: Strategy| {
        let mut steps = puzzle
            .solve_by_elimination()
            .assuming_unique()
            .with_strategy(&strategy);
        // Of equal steps, `min_by_key` takes the first.
        let hardest = steps.by_ref().min_by_key(|step| Reverse(step.rating()));
        match (steps.finish(), hardest) {
            (Outcome::Solved(_), Some(step)) => Some((Some(step.rating()), Some(step.technique()))),
            (Outcome::Solved(_), None) => Some((Some(Rating::from_tenths(0)), None)),
            (Outcome::Stuck(_), _) => None,
            (other, _) => panic!("{other:?}"),
        }
    };
    let expected = hardest_of(Strategy::explainer()).or_else(|| hardest_of(Strategy::player()));
    let expected = expected.unwrap_or_default();
    let grade = puzzle.grade().unwrap();
    assert_eq!(
        (grade.rating(), grade.hardest()),
        expected,
        "{puzzle} {:?}",
        puzzle.rules()
    );
    grade
        .rating()
        .map_or(Difficulty::Diabolical, Difficulty::from)
}

#[test]
fn a_grade_is_the_first_of_the_hardest_steps() {
    let mut seen = vec![assert_grade_is_hardest_step(&grid(EASY))];
    for kind in Kind::ALL {
        for seed in 0..if kind == Kind::Classic { 60 } else { 2 } {
            let rng = &mut Rng::with_seed(1_000 + seed);
            seen.push(assert_grade_is_hardest_step(&minimal(
                &solution(kind, rng),
                rng,
            )));
        }
    }
    seen.sort();
    seen.dedup();
    assert_eq!(seen.len(), 4);
}

#[test]
fn so_it_is_under_any_mix_of_rules() {
    for seed in 0..100 {
        let case = case(seed);
        match &case.solutions[..] {
            [] => assert_eq!(case.puzzle.grade(), Err(SolveError::NoSolution)),
            [first, rest @ ..] => {
                assert_eq!(case.puzzle.grade().is_ok(), rest.is_empty());
                let full = Grid::from_cells(case.puzzle.rules(), first).unwrap();
                assert_grade_is_hardest_step(&minimal(&full, &mut Rng::with_seed(seed)));
            }
        }
    }
}

#[test]
fn only_a_proper_puzzle_has_a_grade() {
    assert_eq!(grid(CLASHING).grade(), Err(SolveError::NoSolution));
    assert_eq!(
        Grid::empty(&Rules::CLASSIC).grade(),
        Err(SolveError::MultipleSolutions)
    );
}

#[test]
fn a_full_grid_needs_no_technique() {
    let grade = grid(EASY).solve().unwrap().grade().unwrap();
    assert_eq!(grade.rating().unwrap().to_string(), "0.0");
    assert_eq!(grade.hardest(), None);
}

#[test]
fn a_puzzle_beyond_logic_has_no_rating_and_runs_out_of_hints() {
    let cells = ".6....14.........7....7...3152......8....9..........3......6......5......841....9";
    let puzzle = Grid::parse(&Rules::CLASSIC.with_diagonals(), cells).unwrap();
    assert_eq!(
        assert_grade_is_hardest_step(&puzzle),
        Difficulty::Diabolical
    );
    let Outcome::Stuck(marks) = puzzle.solve_by_elimination().assuming_unique().finish() else {
        panic!("logic finishes it");
    };
    assert_eq!(puzzle.hint(&marks), Ok(Hint::Stuck));
}

#[test]
fn the_bands_change_at_their_borders() {
    let band = |tenths| Difficulty::from(Rating::from_tenths(tenths)).to_string();
    assert_eq!(
        [14, 15, 24, 25, 49, 50].map(band),
        ["easy", "medium", "medium", "hard", "hard", "diabolical"]
    );
}

#[test]
fn an_empty_grid_gets_stuck_at_once() {
    let sizes = [(2, 2), (1, 5), (2, 3), (3, 3), (3, 4), (4, 4), (5, 5)];
    let boxed = sizes.map(|(height, width)| Rules::boxes(height, width).unwrap());
    for rules in boxed.into_iter().chain([Rules::CLASSIC.with_diagonals()]) {
        let empty = Grid::empty(&rules);
        let outcome = empty.solve_by_elimination().assuming_unique().finish();
        assert_eq!(outcome, Outcome::Stuck(PencilMarks::from(&empty)));
    }
}
