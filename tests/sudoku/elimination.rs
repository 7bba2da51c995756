//! Explained steps: each follows from the marks before it, and holds in every solution.

use crate::cases::*;
use crate::checker::verify;
use crate::common::seeded;
use proptest::prelude::*;
use proptest::sample::subsequence;
use puzzlery::sudoku::Technique::{self, HiddenSingle, NakedSingle};
use puzzlery::sudoku::{Candidate, Cell, Elimination, House, Outcome, PencilMarks, Strategy};

/// Whether the digit has no other cell in the house.
fn is_hidden(marks: &PencilMarks, house: House, Candidate { cell, digit }: Candidate) -> bool {
    let cells = marks.rules().cells_of(house);
    cells
        .filter(|&other| marks.candidates(other).contains(digit))
        .eq([cell])
}

/// Checks every step and the outcome against all of the puzzle's solutions.
fn check(steps: Elimination, techniques: &[Technique], solutions: &[Vec<u8>]) {
    let mut steps = steps.with_strategy(&Strategy::of(techniques));
    let mut marks = steps.marks().clone();
    let holding = |Candidate { cell, digit }| {
        solutions
            .iter()
            .filter(|cells| cells[index(cell)] == digit.get())
            .count()
    };
    while let Some(step) = steps.next() {
        assert!(techniques.contains(&step.technique()), "{step}");
        assert!(
            step.eliminations().iter().all(|&gone| holding(gone) == 0),
            "{step}"
        );
        if let Some(placed) = step.placement() {
            assert_eq!(holding(placed), solutions.len(), "{step}");
        }
        assert_eq!(verify(&marks, &step), Ok(()), "{step}\n{marks:#}");
        assert_ne!(&marks, steps.marks(), "{step}");
        marks.apply(&step);
        assert_eq!(&marks, steps.marks());
    }
    assert_eq!(steps.next(), None);
    match steps.finish() {
        Outcome::Solved(grid) => assert_eq!(solutions, [grid.cells()]),
        Outcome::Contradiction(found) => assert!(solutions.is_empty(), "{found}"),
        Outcome::Stuck(left) => {
            assert_eq!(left, marks);
            assert_eq!(solutions_of_marks(&left), solutions);
            assert_no_single_is_left(&left, techniques);
        }
    }
}

fn assert_no_single_is_left(marks: &PencilMarks, techniques: &[Technique]) {
    let is_open = |cell: &Cell| marks.grid().get(*cell).is_none();
    for house in marks.rules().houses() {
        for cell in marks.rules().cells_of(house).filter(is_open) {
            let set = marks.candidates(cell);
            let hidden = set
                .iter()
                .any(|digit| is_hidden(marks, house, Candidate { cell, digit }));
            assert!(
                !techniques.contains(&NakedSingle) || set.len() > 1,
                "{cell}"
            );
            assert!(!techniques.contains(&HiddenSingle) || !hidden, "{cell}");
        }
    }
}

#[test]
fn naked_singles_solve_the_easy_puzzle_in_50_steps() {
    let mut steps = grid(EASY)
        .solve_by_elimination()
        .with_strategy(&Strategy::of(&[NakedSingle]));
    assert_eq!(steps.marks().grid(), grid(EASY));
    assert_eq!(steps.by_ref().count(), 50);
    let solution = from_cells(&solutions_of_grid(&grid(EASY))[0]);
    assert_eq!(steps.finish(), Outcome::Solved(solution));
}

#[test]
fn naked_singles_get_stuck_on_the_harder_puzzle() {
    let steps = grid(HARDER)
        .solve_by_elimination()
        .with_strategy(&Strategy::of(&[NakedSingle]));
    assert!(matches!(steps.clone().finish(), Outcome::Stuck(_)));
    check(steps, &[NakedSingle], &solutions_of_grid(&grid(HARDER)));
}

#[test]
fn more_techniques_revive_a_stuck_elimination() {
    let mut steps = grid(EASY)
        .solve_by_elimination()
        .with_strategy(&Strategy::of(&[]));
    assert_eq!(steps.next(), None);
    assert_eq!(
        steps.with_strategy(&Strategy::of(&[NakedSingle])).count(),
        50
    );
}

#[test]
fn a_step_says_what_it_does_and_why() {
    let first = |technique| {
        let steps = starting("1234.6789").solve_by_elimination();
        let step = steps
            .with_strategy(&Strategy::of(&[technique]))
            .next()
            .unwrap();
        format!("{} {}: {step}", step.rating(), step.technique())
    };
    assert_eq!(
        first(HiddenSingle),
        "1.0 hidden single: In row 1, 5 fits only in r1c5: place 5 in r1c5."
    );
    assert_eq!(
        first(NakedSingle),
        "2.3 naked single: The only candidate left in r1c5 is 5: place 5 in r1c5."
    );
}

#[test]
fn a_contradiction_says_what_and_where() {
    for (puzzle, reason) in [
        (starting("11"), "1 repeats in box 1: r1c1 r1c2"),
        (grid(CLASHING), "9 repeats in box 1: r1c2 r1c3"),
        (starting("12345678.........9"), "no digit fits in r1c9"),
        (
            starting("123.........4...........4"),
            "4 fits nowhere in box 1",
        ),
    ] {
        let mut steps = puzzle.solve_by_elimination();
        assert_eq!(steps.next(), None);
        match steps.finish() {
            Outcome::Contradiction(found) => assert_eq!(found.to_string(), reason),
            other => panic!("{other:?}"),
        }
    }
}

fn techniques() -> impl proptest::strategy::Strategy<Value = Vec<Technique>> {
    subsequence(Technique::ALL, 1..=Technique::ALL.len())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn steps_from_a_grid_hold_in_every_solution(puzzle in puzzles(), allowed in techniques()) {
        check(puzzle.solve_by_elimination(), &allowed, &solutions_of_grid(&puzzle));
    }

    #[test]
    fn steps_from_marks_hold_in_every_solution(marks in marked_puzzles(), allowed in techniques()) {
        check(marks.solve_by_elimination(), &allowed, &solutions_of_marks(&marks));
    }
}
