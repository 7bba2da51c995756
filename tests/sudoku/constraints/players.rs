//! What a player is told, and the puzzles that a setter gets.

use super::*;
use puzzlery::sudoku::constraint::*;
use puzzlery::sudoku::{
    Candidate, Difficulty, Digit, Generator, Mistake, SolveError, Solver, Strategy, Technique,
};

fn thermometer() -> Rules {
    Rules::CLASSIC
        .with_constraint(Thermometer {
            line: cells("r1c1 r1c2 r1c3"),
        })
        .unwrap()
}

#[test]
fn a_step_names_the_clue_its_law_and_what_it_rests_on() {
    let mut steps = Grid::empty(&thermometer()).solve_by_elimination();
    let law = "Digits rise along the thermometer from r1c1";
    assert_eq!(
        steps.next().unwrap().to_string(),
        format!("{law}, so remove 8 and 9 from r1c1; 1 and 9 from r1c2; 1 and 2 from r1c3.")
    );
    let mut marks = steps.marks().clone();
    for digit in [2, 3].into_iter().filter_map(Digit::new) {
        marks.remove(Candidate {
            cell: Cell::new(0, 1),
            digit,
        });
    }
    assert_eq!(
        marks.solve_by_elimination().next().unwrap().to_string(),
        format!("{law}. Here r1c2 is at least 4, so remove 3 and 4 from r1c3.")
    );
}

#[test]
fn a_conflict_blames_only_the_cells_that_make_it() {
    let grid = Grid::parse(&thermometer(), &format!("5.6{}", ".".repeat(78))).unwrap();
    assert_eq!(
        grid.conflicts()[0].to_string(),
        "the thermometer from r1c1 is broken by: r1c1 r1c3"
    );

    let rules = Rules::boxes(2, 2)
        .unwrap()
        .with_constraint(NonConsecutive)
        .unwrap();
    let conflicts = Grid::parse(&rules, "1243 .... .... ....")
        .unwrap()
        .conflicts();
    assert_eq!(
        Vec::from_iter(conflicts.iter().map(|found| found.cells())),
        [cells("r1c1 r1c2"), cells("r1c3 r1c4")]
    );
}

#[test]
fn conflicts_that_share_a_cell_are_all_told() {
    let (line, apart) = (cells("r1c1 r1c2 r1c3"), cells("r2c1 r5c4 r8c7"));
    let rules = Rules::CLASSIC
        .with_constraint(Whispers { line, gap: 5 })
        .unwrap();
    let rules = rules
        .with_constraint(BlankCage {
            cells: apart.clone(),
        })
        .unwrap();
    let mut grid = Grid::parse(&rules, &format!("{:.<81}", 123)).unwrap();
    for &cell in &apart {
        grid.set(cell, Digit::new(5)).unwrap();
    }
    let mut blamed = Vec::from_iter(grid.conflicts().iter().map(|found| found.cells().to_vec()));
    blamed.sort();
    assert_eq!(blamed, [cells("r1c1 r1c2"), cells("r1c2 r1c3"), apart]);
}

#[test]
fn a_rectangle_that_a_clue_resolves_is_no_deadly_pattern() {
    // Two solutions differ in four cells, and an odd digit in one of them tells them apart.
    let base = Grid::parse(&Rules::boxes(2, 2).unwrap(), "..34 3412 ..43 4321").unwrap();
    let rules = base
        .rules()
        .clone()
        .with_constraint(Odd {
            cell: Cell::new(0, 0),
        })
        .unwrap();
    let mut marks = PencilMarks::from(&Grid::from_cells(&rules, base.cells()).unwrap());
    marks
        .restore(Candidate {
            cell: Cell::new(2, 1),
            digit: Digit::new(3).unwrap(),
        })
        .unwrap();
    let uniqueness = [
        Technique::UniqueRectangle,
        Technique::UniqueLoop,
        Technique::Bug,
    ];
    let loose = PencilMarks::from_notes(
        &Grid::empty(&rules),
        &Vec::from_iter(rules.cells().map(|cell| marks.candidates(cell))),
    )
    .unwrap();
    let steps = |marks: &PencilMarks| {
        marks
            .solve_by_elimination()
            .assuming_unique()
            .with_strategy(&Strategy::of(&uniqueness))
            .count()
    };
    assert_eq!(steps(&loose), 0);
    let sets = Vec::from_iter(rules.cells().map(|cell| loose.candidates(cell)));
    assert!(steps(&PencilMarks::from_notes(&Grid::empty(base.rules()), &sets).unwrap()) > 0);
}

#[test]
fn generated_givens_are_minimal_and_lean_on_the_clues() {
    let rules = thermometer().with_constraint(AntiKnight).unwrap();
    let puzzle = Generator::new(5).with_rules(&rules).generate(0).unwrap();
    let solution = puzzle.solve().unwrap();
    assert!(obeys_all(&rules, solution.cells()));
    assert_eq!(
        Grid::from_cells(&Rules::CLASSIC, puzzle.cells())
            .unwrap()
            .solve(),
        Err(SolveError::MultipleSolutions)
    );
    for cell in rules.cells().filter(|&cell| puzzle.get(cell).is_some()) {
        let mut fewer = puzzle.clone();
        fewer.set(cell, None).unwrap();
        assert_eq!(fewer.count_solutions(2), 2);
    }

    let (mut board, blank) = (
        puzzle.clone(),
        rules
            .cells()
            .find(|&cell| puzzle.get(cell).is_none())
            .unwrap(),
    );
    board
        .set(
            blank,
            Digit::new(solution.get(blank).unwrap().get() % 9 + 1),
        )
        .unwrap();
    assert_eq!(
        puzzle.mistakes(&(&board).into()).unwrap(),
        [Mistake::WrongDigit(blank)]
    );

    let easy = Generator::new(5)
        .with_rules(&rules)
        .with_ratings(Difficulty::Easy.ratings())
        .generate(0)
        .unwrap();
    assert!(
        Difficulty::Easy
            .ratings()
            .contains(&easy.grade().unwrap().rating().unwrap())
    );
    let lesson = Generator::new(5)
        .with_rules(&rules)
        .with_technique(Technique::PairConstraint)
        .generate(0)
        .unwrap();
    assert_eq!(
        lesson.grade().unwrap().hardest(),
        Some(Technique::PairConstraint)
    );
}

#[test]
fn a_large_grid_gets_givens_too() {
    let rules = Rules::boxes(3, 4)
        .unwrap()
        .with_constraint(AntiKing)
        .unwrap();
    let rules = rules
        .with_constraint(Renban {
            line: cells("r1c1 r2c2 r3c3 r4c4"),
        })
        .unwrap();
    let puzzle = Generator::new(1).with_rules(&rules).generate(0).unwrap();
    assert!(obeys_all(&rules, puzzle.solve().unwrap().cells()));
}

#[test]
fn a_search_among_constraints_can_be_stopped() {
    let asked = std::sync::atomic::AtomicU32::new(0);
    let solver =
        Solver::new().until(move || asked.fetch_add(1, std::sync::atomic::Ordering::Relaxed) == 20);
    let rules = thermometer().with_constraint(NonConsecutive).unwrap();
    assert!(
        solver
            .count_solutions(&Grid::empty(&rules), u64::MAX)
            .is_err()
    );
}
