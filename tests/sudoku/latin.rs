//! Latin squares, and the KenKen and Futoshiki that are played on them.

use crate::variant_rows::kenken;
use puzzlery::sudoku::constraint::*;
use puzzlery::sudoku::{Cell, Grid, House, Rules};

#[test]
fn only_rows_and_columns_are_houses() {
    for (size, count) in [(3, 12), (4, 576), (5, 161_280)] {
        let rules = Rules::latin(size).unwrap();
        assert_eq!(Grid::empty(&rules).count_solutions(u64::MAX), count);
        assert!(
            rules
                .houses()
                .all(|house| matches!(house, House::Row(_) | House::Column(_)))
        );
        assert_eq!(
            (rules.box_size(), rules.region_of(Cell::new(0, 0))),
            (None, None)
        );
    }
    assert!(Rules::latin(2).is_err() && Rules::latin(26).is_err());
    assert!(
        Rules::latin(4)
            .unwrap()
            .with_constraint(DisjointGroups)
            .is_err()
    );
}

#[test]
fn every_size_prints_and_parses() {
    for size in 3..=25 {
        let rules = Rules::latin(size).unwrap();
        let mut grid = Grid::empty(&rules).solve_all_backtracking().next().unwrap();
        assert!(grid.is_solved());
        grid.set(Cell::new(1, 2), None).unwrap();
        for text in [format!("{grid}"), format!("{grid:#}")] {
            assert_eq!(Grid::parse(&rules, &text).unwrap(), grid, "{text}");
        }
    }
}

#[test]
fn a_digit_may_repeat_in_a_cage() {
    let puzzle = kenken(3, "2*:0,1,4;3/:2,5;1-:3,6;5+:7,8");
    assert_eq!(
        puzzle.solve().unwrap_err(),
        puzzlery::sudoku::SolveError::NoSolution
    );
    let puzzle = kenken(3, "2*:0,1,4;1-:2,5;1-:3,6;4?:7,8");
    assert_eq!(puzzle.solve().unwrap().to_string(), "123312231");
}

#[test]
#[ignore = "needs PUZZLERY_DATA"]
fn published_cages_have_their_recorded_solutions() {
    let rows = crate::common::table("general/calcudoku.tsv");
    assert!(rows.len() >= 100);
    for row in rows {
        let puzzle = kenken(row[3].parse().unwrap(), &row[5]);
        let solution = puzzle.solve().unwrap();
        assert_eq!(solution.to_string(), row[6], "{}", row[0]);
        #[cfg(feature = "logic")]
        for step in puzzle.solve_by_elimination() {
            crate::variant_cases::assert_holds(&step, solution.rules(), solution.cells());
        }
    }
}

#[cfg(feature = "generate")]
#[test]
fn kenken_and_futoshiki_are_made_at_each_level() {
    use puzzlery::sudoku::{ConstraintKind, Generator, Level};
    let latin = Generator::new(5).with_rules(&Rules::latin(6).unwrap());
    let kenken = latin.clone().with_random_calc_cages(1..=4);
    let futoshiki = latin.with_random_constraints(&[ConstraintKind::Inequality]);
    for &level in Level::ALL {
        let [cages, signs] =
            [&kenken, &futoshiki].map(|own| own.clone().with_level(level).generate(0).unwrap());
        let cells = cages
            .rules()
            .constraints()
            .iter()
            .flat_map(|clue| match clue {
                Constraint::CalcCage(cage) => cage.cells.clone(),
                other => panic!("{other}"),
            });
        let mut cells = Vec::from_iter(cells);
        cells.sort();
        assert_eq!(cells, Vec::from_iter(cages.rules().cells()));
        assert!(matches!(
            signs.rules().constraints(),
            [Constraint::Inequality(_), ..]
        ));
        for puzzle in [cages, signs] {
            assert_eq!(puzzle.level(), Ok(level));
            crate::constraints::checked_steps(&puzzle, &[puzzle.solve().unwrap().cells().into()]);
        }
    }
}

#[cfg(feature = "generate")]
#[test]
fn a_shuffled_square_has_the_same_canonical_form() {
    use puzzlery::sudoku::{Generator, Transform};
    for size in 3..=7 {
        let rules = Rules::latin(size).unwrap();
        let puzzle = Generator::new(1).with_rules(&rules).generate(0).unwrap();
        for seed in 0..4 {
            let other = Transform::random(&rules, seed).apply(&puzzle).unwrap();
            assert!(other.solve().is_ok());
            assert_eq!(other.canonical(), puzzle.canonical());
        }
    }
}
