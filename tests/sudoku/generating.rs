//! Generated puzzles: proper, minimal, symmetric and of the grade asked for.

use crate::cases::solutions_of_grid;
use crate::variant_cases::case;
use puzzlery::Edition;
use puzzlery::sudoku::{
    Cell, Difficulty, GenerateError, Generator, Grid, Rating, Rules, SolveError, Symmetry,
    Technique,
};
use std::collections::HashSet;

fn boxes(height: u8, width: u8) -> Generator {
    Generator::new(5).with_rules(&Rules::boxes(height, width).unwrap())
}

fn ratings(least: u8, most: u8) -> std::ops::RangeInclusive<Rating> {
    Rating::from_tenths(least)..=Rating::from_tenths(most)
}

/// A mirror or a turn of a row and a column, on a grid whose last line is the third argument.
type Move = fn(u8, u8, u8) -> (u8, u8);

/// Panics unless the moves map clues to clues, and no orbit of clues can go.
fn assert_minimal(puzzle: &Grid, moves: &[Move]) {
    assert!(puzzle.solve().is_ok(), "{puzzle:?}");
    for clue in puzzle
        .rules()
        .cells()
        .filter(|&cell| puzzle.get(cell).is_some())
    {
        let (mut sparser, mut pending) = (puzzle.clone(), vec![clue]);
        while let Some(cell) = pending.pop() {
            assert!(
                puzzle.get(cell).is_some(),
                "{puzzle} is not symmetric at {cell}"
            );
            if sparser.get(cell).is_some() {
                sparser.set(cell, None).unwrap();
                let images = moves
                    .iter()
                    .map(|turn| turn(cell.row(), cell.column(), puzzle.rules().size() - 1));
                pending.extend(images.map(|(row, column)| Cell::new(row, column)));
            }
        }
        assert_eq!(
            sparser.solve(),
            Err(SolveError::MultipleSolutions),
            "{puzzle:?} at {clue}"
        );
    }
}

#[test]
fn puzzles_are_proper_and_minimal() {
    for index in 0..300 {
        let puzzle = Generator::new(index % 3).generate(index).unwrap();
        assert_minimal(&puzzle, &[]);
        assert!(index > 5 || solutions_of_grid(&puzzle).len() == 1);
    }
}

#[test]
fn every_symmetry_holds() {
    let (half, quarter): (Move, Move) = (|r, c, n| (n - r, n - c), |r, c, n| (c, n - r));
    let (across, down): (Move, Move) = (|r, c, n| (r, n - c), |r, c, n| (n - r, c));
    let symmetries: [(Symmetry, &[Move]); 8] = [
        (Symmetry::Rotational, &[half]),
        (Symmetry::QuarterTurn, &[quarter]),
        (Symmetry::LeftRight, &[across]),
        (Symmetry::TopBottom, &[down]),
        (Symmetry::BothMirrors, &[across, down]),
        (Symmetry::Diagonal, &[|r, c, _| (c, r)]),
        (Symmetry::AntiDiagonal, &[|r, c, n| (n - c, n - r)]),
        (Symmetry::Dihedral, &[quarter, across]),
    ];
    for (symmetry, moves) in symmetries {
        for (index, generator) in (0..10).zip([boxes(3, 3), boxes(2, 3)].iter().cycle()) {
            assert_minimal(
                &generator
                    .clone()
                    .with_symmetry(symmetry)
                    .generate(index)
                    .unwrap(),
                moves,
            );
        }
    }
}

#[test]
fn any_rules_give_a_puzzle_or_have_no_solution() {
    for seed in 0..150 {
        let rules = case(seed).puzzle.rules().clone();
        match Generator::new(seed).with_rules(&rules).generate(0) {
            Ok(puzzle) => assert_minimal(&puzzle, &[]),
            Err(error) => assert_eq!(
                (error, Grid::empty(&rules).count_solutions(1)),
                (GenerateError::NoSolution, 0)
            ),
        }
    }
}

#[test]
fn solutions_are_not_shuffles_of_one_pattern() {
    let solution =
        |generator: &Generator, index| generator.generate(index).unwrap().solve().unwrap();
    let classes: HashSet<_> = (0..30)
        .map(|index| solution(&boxes(3, 3), index).canonical())
        .collect();
    assert_eq!(classes.len(), 30);
    let small: HashSet<_> = (0..4000)
        .map(|index| solution(&boxes(2, 2), index))
        .collect();
    assert_eq!(small.len(), 288);
}

#[test]
fn a_difficulty_is_exact_and_finished_by_logic() {
    use Difficulty::*;
    for difficulty in [Easy, Medium, Hard, Diabolical] {
        for (generator, count) in [(boxes(3, 3), 20), (boxes(2, 3), 2), (boxes(3, 4), 1)] {
            for index in 0..count {
                let puzzle = generator
                    .clone()
                    .with_ratings(difficulty.ratings())
                    .generate(index)
                    .unwrap();
                assert_eq!(
                    puzzle.grade().unwrap().rating().map(Difficulty::from),
                    Some(difficulty)
                );
                if *puzzle.rules() == Rules::CLASSIC {
                    assert_minimal(&puzzle, &[]);
                }
            }
        }
    }
}

#[test]
fn ratings_and_techniques_are_met() {
    for (least, most) in [(10, 10), (26, 28), (42, 42), (55, 64), (72, 73)] {
        let puzzle = boxes(3, 3)
            .with_ratings(ratings(least, most))
            .generate(0)
            .unwrap();
        assert!(ratings(least, most).contains(&puzzle.grade().unwrap().rating().unwrap()));
    }
    use Technique::*;
    for technique in [
        NakedSingle,
        XWing,
        TwoStringKite,
        XyWing,
        UniqueRectangle,
        Bug,
        YCycle,
    ] {
        for index in 0..3 {
            let puzzle = boxes(3, 3)
                .with_edition(Edition::First)
                .with_technique(technique)
                .generate(index)
                .unwrap();
            assert_eq!(puzzle.grade().unwrap().hardest(), Some(technique));
        }
    }
}

#[test]
fn settings_that_cannot_be_met_end_in_an_error() {
    let error = |generator: Generator| generator.generate(0).unwrap_err();
    let diabolical = boxes(2, 2).with_ratings(Difficulty::Diabolical.ratings());
    assert_eq!(
        error(diabolical.clone().with_work_limit(12_800)),
        GenerateError::TooRare { attempts: 100 }
    );
    assert_eq!(
        error(diabolical.with_work_limit(0)),
        GenerateError::TooRare { attempts: 1 }
    );
    let easy = boxes(3, 3).with_ratings(Difficulty::Easy.ratings());
    for (generator, reason) in [
        (
            easy.clone().with_technique(Technique::XWing),
            "no X-wing under these rules is rated from 0.0 to 1.4",
        ),
        (
            easy.with_edition(Edition::First)
                .with_technique(Technique::XWing),
            "no X-wing under these rules is rated from 0.0 to 1.4",
        ),
        (
            boxes(3, 3).with_ratings(ratings(50, 40)),
            "the range of ratings, givens or cage lengths is empty",
        ),
        (
            boxes(3, 3).with_ratings(ratings(31, 31)),
            "no step under these rules is rated from 3.1 to 3.1",
        ),
        (
            boxes(3, 3).with_technique(Technique::YCycle),
            "`Y-cycle` is not among the player's techniques, so there is no lesson on it: ask for practice of it",
        ),
        (
            boxes(3, 3)
                .with_edition(Edition::First)
                .with_technique(Technique::WWing),
            "grades never use the technique `W-wing`",
        ),
    ] {
        let error = error(generator);
        assert!(matches!(error, GenerateError::Impossible(_)));
        assert_eq!(error.to_string(), reason);
    }
    let one = |rules: Rules, column| rules.with_cage(1, &[Cell::new(0, column)]).unwrap();
    assert_eq!(
        error(boxes(3, 3).with_rules(&one(one(Rules::CLASSIC, 0), 5))),
        GenerateError::NoSolution
    );
}

#[test]
fn the_work_limit_does_not_change_the_puzzle() {
    let generator = boxes(3, 3).with_ratings(Difficulty::Easy.ratings());
    let limited = (0..20).map(|power| generator.clone().with_work_limit(1 << power).generate(0));
    let made: Vec<Grid> = limited.flatten().collect();
    assert!(made.len() < 20);
    assert_eq!(
        HashSet::from_iter(made),
        HashSet::from([generator.generate(0).unwrap()])
    );
}
