//! Rules that are broken, or that cannot all hold.

use puzzlery::sudoku::constraint::{Arrow, Direction, LittleKiller, RegionSumLine, ZipperLine};
use puzzlery::sudoku::{Cage, Cell, Conflict, Constraint, Grid, Rules};
use std::task::Poll;

#[test]
fn a_jigsaw_has_regions_and_no_boxes() {
    let (jigsaw, boxes) = (Rules::jigsaw(b"aaabcabbccdbcddd"), Rules::boxes(2, 2));
    for (rules, house) in [(jigsaw.unwrap(), "region 1"), (boxes.unwrap(), "box 1")] {
        let conflicts = Grid::parse(&rules, "1....1..........").unwrap().conflicts();
        assert_eq!(
            conflicts[0].to_string(),
            format!("1 repeats in {house}: r1c1 r2c2")
        );
        #[cfg(feature = "logic")]
        {
            use puzzlery::sudoku::{Candidate, Outcome, PencilMarks};
            let (mut marks, digit) = (
                PencilMarks::from(&Grid::empty(&rules)),
                crate::cases::digit(4),
            );
            for cell in rules.cells_of(puzzlery::sudoku::House::Region(0)) {
                marks.remove(Candidate { cell, digit });
            }
            let Outcome::Contradiction(found) = marks.solve_by_elimination().finish() else {
                panic!()
            };
            assert_eq!(found.to_string(), format!("4 fits nowhere in {house}"));
        }
    }
}

/// The longest line that may be, back and forth along the rows of a 16x16.
fn snake() -> Vec<Cell> {
    let cell = |at: u8| Cell::new(at / 16, if at % 32 < 16 { at % 16 } else { 15 - at % 16 });
    (0..=255).map(cell).collect()
}

/// The cells that each conflict blames on a constraint.
fn blamed(constraint: &Constraint, values: &[u8]) -> Vec<Vec<Cell>> {
    let rules = Rules::boxes(4, 4)
        .unwrap()
        .with_constraint(constraint.clone())
        .unwrap();
    let conflicts = Grid::from_cells(&rules, values).unwrap().conflicts();
    let own = conflicts
        .iter()
        .filter(|found| matches!(found, Conflict::Constraint { .. }));
    own.map(|found| found.cells().to_vec()).collect()
}

#[test]
fn one_wrong_digit_on_a_long_line_is_blamed_with_few_others() {
    let (line, mut values) = (snake(), [3; 256]);
    values[40] = 4;
    let blamed = blamed(&ZipperLine { line }.into(), &values);
    assert!(matches!(&blamed[..], [cells] if cells.len() == 4 && cells.contains(&Cell::new(2, 8))));
}

#[test]
fn a_long_line_that_is_broken_all_along_has_few_conflicts_and_each_breaks_it_alone() {
    let (rules, mut rng) = (Rules::boxes(4, 4).unwrap(), fastrand::Rng::with_seed(1));
    let values = [(); 256].map(|()| rng.u8(1..=16));
    for constraint in [
        ZipperLine { line: snake() }.into(),
        RegionSumLine { line: snake() }.into(),
    ] {
        let groups = blamed(&constraint, &values);
        assert!((2..20).contains(&groups.len()), "{}", groups.len());
        for cells in groups {
            let kept = rules
                .cells()
                .zip(values)
                .map(|(cell, value)| if cells.contains(&cell) { value } else { 0 });
            assert!(!blamed(&constraint, &Vec::from_iter(kept)).is_empty());
        }
    }
}

#[test]
fn sums_over_the_same_cells_meet_within_a_few_guesses() {
    let diagonal = Vec::from_iter((0..9).map(|at| Cell::new(at, at)));
    let little = |place: usize, direction, sum| {
        Constraint::from(LittleKiller {
            start: diagonal[place],
            direction,
            sum,
        })
    };
    let falling = |sum| little(0, Direction::DownRight, sum);
    let arrow = |column| {
        let bulb = vec![Cell::new(0, column), Cell::new(1, column)];
        let shaft = (1..9).map(|row| Cell::new(row, 3 + row % 2)).collect();
        Constraint::from(Arrow {
            bulb,
            shafts: vec![shaft],
        })
    };
    for (pair, is_solvable) in [
        ([falling(45), falling(46)], false),
        ([falling(45), little(8, Direction::UpLeft, 46)], false),
        (
            [falling(46), Cage::new(45, &diagonal).unwrap().into()],
            false,
        ),
        ([arrow(3), arrow(5)], false),
        ([falling(46), little(8, Direction::UpLeft, 46)], true),
    ] {
        let rules = pair
            .into_iter()
            .try_fold(Rules::CLASSIC, Rules::with_constraint)
            .unwrap();
        let found = Grid::empty(&rules)
            .solve_all_backtracking()
            .next_within(500);
        assert_eq!(
            found.map(|found| found.is_some()),
            Poll::Ready(is_solvable),
            "{rules:?}"
        );
    }
}
