//! Grids that overlap, and extra cells.

use fastrand::Rng;
use puzzlery::sudoku::constraint::*;
use puzzlery::sudoku::{Cell, Digit, Grid, House, PencilMarks, Rules};

fn at(corners: &[(u8, u8)]) -> Vec<Cell> {
    Vec::from_iter(corners.iter().map(|&(row, column)| Cell::new(row, column)))
}

/// Each with the rules of one of its grids.
fn boards() -> Vec<(Rules, Rules)> {
    let [four, six] = [(2, 2), (2, 3)].map(|(height, width)| Rules::boxes(height, width).unwrap());
    let window = at(&[(1, 1), (1, 2), (2, 1), (2, 2)]);
    let shapes: [(Rules, &[(u8, u8)]); 7] = [
        (four.clone(), &[(0, 0), (2, 2)]),
        (four.clone(), &[(0, 0), (0, 2), (2, 0)]),
        (four.with_house(&window).unwrap(), &[(1, 3), (3, 1)]),
        (Rules::latin(4).unwrap(), &[(0, 0), (1, 2), (4, 4)]),
        (six.clone().with_diagonals(), &[(0, 0), (4, 3)]),
        (six, &[(0, 0), (0, 6), (4, 3), (8, 0), (8, 6)]),
        (
            Rules::CLASSIC,
            &[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)],
        ),
    ];
    Vec::from_iter(
        shapes.map(|(each, corners)| (Rules::overlapping(&each, &at(corners)).unwrap(), each)),
    )
}

/// Whether each grid, taken alone, has no conflict.
fn is_sound(grid: &Grid, each: &Rules) -> bool {
    grid.rules().corners().iter().all(|corner| {
        let value = |cell: Cell| {
            grid.get(Cell::new(
                corner.row() + cell.row(),
                corner.column() + cell.column(),
            ))
        };
        let values = Vec::from_iter(each.cells().map(|cell| value(cell).map_or(0, Digit::get)));
        Grid::from_cells(each, &values)
            .unwrap()
            .conflicts()
            .is_empty()
    })
}

fn naive_count(grid: &mut Grid, each: &Rules) -> u64 {
    let Some(cell) = grid.rules().cells().find(|&cell| grid.get(cell).is_none()) else {
        return 1;
    };
    let with = |digit| {
        grid.set(cell, Some(digit)).unwrap();
        let count = if is_sound(grid, each) {
            naive_count(grid, each)
        } else {
            0
        };
        grid.set(cell, None).unwrap();
        count
    };
    each.digits().iter().map(with).sum()
}

/// A solution, with about so many in twelve of its cells left.
fn thinned(rules: &Rules, share: u8, rng: &mut Rng) -> Grid {
    let full = Grid::empty(rules)
        .solve_all_backtracking()
        .nth(rng.usize(..20))
        .unwrap();
    let values = full
        .cells()
        .iter()
        .map(|&value| value * u8::from(rng.u8(..12) < share));
    Grid::from_cells(rules, &Vec::from_iter(values)).unwrap()
}

#[test]
fn a_board_is_solved_just_when_each_of_its_grids_is() {
    let rng = &mut Rng::with_seed(1);
    for (rules, each) in boards() {
        for _ in 0..4 {
            let mut puzzle = thinned(
                &rules,
                [2, 2, 5, 5, 8, 8][usize::from(each.size()) - 4],
                rng,
            );
            assert_eq!(
                puzzle.count_solutions(u64::MAX),
                naive_count(&mut puzzle.clone(), &each),
                "{puzzle:#}"
            );
            let cell = rules.cell_at(rng.usize(..puzzle.cells().len())).unwrap();
            puzzle.set(cell, Digit::new(1)).unwrap();
            assert_eq!(puzzle.conflicts().is_empty(), is_sound(&puzzle, &each));
        }
    }
}

#[test]
fn a_samurai_names_its_houses_by_where_they_start() {
    let rules = Rules::samurai();
    assert_eq!(
        (
            rules.houses().len(),
            rules.box_size(),
            rules.peers(Cell::new(6, 12)).count()
        ),
        (131, Some((3, 3)), 32)
    );
    let names = Vec::from_iter(
        rules
            .houses_of(Cell::new(7, 12))
            .map(|house| house.to_string()),
    );
    assert_eq!(
        names,
        [
            "the box at r7c13",
            "column 13 from row 1",
            "column 13 from row 7",
            "row 8 from column 7",
            "row 8 from column 13"
        ]
    );
    assert_eq!(
        (
            rules.cells_of(House::RowFrom(Cell::new(7, 6))).count(),
            rules.cells_of(House::Row(0)).count()
        ),
        (9, 18)
    );
    assert!(
        rules
            .describe()
            .to_string()
            .contains("r1c1, r1c13, r7c7, r13c1 and r13c13")
    );
    assert_eq!(Grid::empty(&rules).to_rows(), None);
    let crossed = Rules::overlapping(
        &Rules::latin(5).unwrap().with_diagonals(),
        &at(&[(0, 0), (0, 4)]),
    )
    .unwrap();
    assert_eq!(
        std::collections::BTreeSet::from_iter(crossed.houses()).len(),
        crossed.houses().len()
    );
}

#[test]
fn every_board_prints_and_parses() {
    let rng = &mut Rng::with_seed(2);
    let with_extras = |rules: Rules| {
        rules
            .with_extra_cells(7, 3)
            .unwrap()
            .with_extra_cells(1, 1)
            .unwrap()
    };
    let others = [
        Rules::CLASSIC,
        Rules::boxes(3, 4).unwrap(),
        Rules::jigsaw(b"aaabcabbccdbcddd").unwrap(),
        Rules::samurai(),
        Rules::overlapping(&boards()[0].1, &at(&[(0, 251)])).unwrap(),
    ]
    .map(with_extras);
    for rules in boards().into_iter().map(|board| board.0).chain(others) {
        let grid = thinned(&rules, 4, rng);
        for text in [
            format!("{grid}"),
            format!("{grid:#}"),
            format!("{:#}", grid.numbered()),
        ] {
            assert_eq!(Grid::parse(&rules, &text).as_ref(), Ok(&grid), "{text}");
            assert!(Grid::parse(&rules, &text.replacen('.', "", 1)).is_err());
            #[cfg(feature = "files")]
            {
                let file = format!("{text}\n\n{text}\n");
                let records = puzzlery::sudoku::read(file.as_bytes()).with_rules(&rules);
                assert_eq!(
                    Vec::from_iter(records.map(|own| own.unwrap().into_grid())),
                    [grid.clone(), grid.clone()],
                    "{text}"
                );
            }
        }
        let marks = PencilMarks::from(&grid);
        for text in [format!("{marks}"), format!("{marks:#}")] {
            assert_eq!(
                PencilMarks::parse(&rules, &text).as_ref(),
                Ok(&marks),
                "{text}"
            );
        }
        #[cfg(feature = "files")]
        {
            let solution = grid.solve_all_backtracking().next().unwrap();
            assert_eq!(
                grid.check_response(&format!("<answer>\n{solution:#}\n</answer>"))
                    .as_ref(),
                Ok(&solution)
            );
            assert!(
                grid.check_response(&format!("<answer>{}</answer>", &solution.to_string()[1..]))
                    .is_err()
            );
        }
        #[cfg(feature = "picture")]
        assert!(
            roxmltree::Document::parse(
                &puzzlery::sudoku::Picture::new(&grid)
                    .with_marks(&marks)
                    .to_string()
            )
            .is_ok()
        );
    }
}

#[test]
fn what_is_no_board_or_fits_none_is_refused() {
    let fault = |made: Result<Rules, puzzlery::sudoku::RulesError>| made.unwrap_err().to_string();
    let classics = |corners: &[(u8, u8)]| Rules::overlapping(&Rules::CLASSIC, &at(corners));
    let killer = Rules::CLASSIC.with_cage(3, &at(&[(0, 0), (0, 1)])).unwrap();
    let diagonal = Vec::from_iter((0..15).map(|step| (6 * step, 6 * step)));
    let lane = Lane {
        edge: Edge::Top,
        index: 0,
    };
    for (made, expected) in [
        (classics(&[]), "1 to 60 grids"),
        (classics(&[(0, 0), (4, 4)]), "only partly shared"),
        (classics(&diagonal), "at most 1024 cells"),
        (classics(&[(250, 0)]), "255 rows"),
        (
            Rules::overlapping(&killer, &at(&[(0, 0), (6, 6)])),
            "add it to the whole board",
        ),
        (
            Rules::samurai().with_cage(3, &at(&[(0, 8), (0, 9)])),
            "r1c10 is not on the board",
        ),
        (
            Rules::samurai().with_constraint(Sandwich { lane, sum: 5 }),
            "a board of one grid",
        ),
        (Rules::CLASSIC.with_extra_cells(0, 9), "above 0"),
        (
            Rules::CLASSIC.with_extra_cells(usize::MAX, 9),
            "at most 1024 cells",
        ),
    ] {
        let fault = fault(made);
        assert!(fault.contains(expected), "{fault}");
    }
    assert_eq!(classics(&[(0, 0), (0, 0)]), Ok(Rules::CLASSIC));
    let largest = Grid::empty(&classics(&diagonal[..14]).unwrap());
    assert!(
        largest.cells().len() > 1000
            && is_sound(
                &largest.solve_all_backtracking().next().unwrap(),
                &Rules::CLASSIC
            )
    );
}

/// Each kind of clue is moved about a board with extra cells, and held to its naive rule.
#[test]
fn clues_hold_on_any_cells_of_a_board() {
    let (rng, mut tried) = (&mut Rng::with_seed(3), 0);
    let rules = boards()[0].0.clone().with_extra_cells(4, 2).unwrap();
    for kind in (7..crate::clues::KINDS).flat_map(|kind| [kind; 4]) {
        let mut clues = std::iter::repeat_with(|| crate::clues::any_clue(kind, 9, rng))
            .take(400)
            .flatten();
        let fitting =
            |clue: Constraint| Some((rules.clone().with_constraint(clue.clone()).ok()?, clue));
        // The naive rules for the whole grid know only of squares.
        let Some((clued, clue)) = clues
            .find_map(fitting)
            .filter(|own| !format!("{:?}", own.1).contains("Global"))
        else {
            continue;
        };
        if matches!(clue, Constraint::AnyOf(_) | Constraint::AllOf(_)) {
            continue;
        }
        let puzzle = thinned(&rules, 4, rng);
        let obeying = puzzle
            .solve_all_backtracking()
            .filter(|own| crate::clues::obeys(&clue, &clued, own.cells()));
        let count = Grid::from_cells(&clued, puzzle.cells())
            .unwrap()
            .count_solutions(u64::MAX);
        assert_eq!(count, obeying.count() as u64, "{clue:?}\n{puzzle:#}");
        tried += 1;
    }
    assert!(tried > 120, "{tried}");
}

#[cfg(feature = "generate")]
mod generated {
    use super::*;
    use crate::constraints::checked_steps;
    use puzzlery::sudoku::{
        ConstraintKind, Game, GenerateError, Generator, Hint, Level, Move, Obstacle, Symmetry,
        Transform,
    };

    #[test]
    fn every_step_is_proven_on_every_board() {
        let mut techniques = std::collections::HashSet::new();
        for (rules, _) in boards().into_iter().take(6) {
            let plain = Generator::new(1).with_rules(&rules);
            let clued = [
                plain.clone().with_random_cages(2..=3),
                plain.clone().with_random_constraints(ConstraintKind::ALL),
            ];
            let puzzles = (0..6)
                .map(|index| plain.generate(index))
                .chain(clued.map(|own| own.with_level(Level::Easy).generate(0)));
            for puzzle in puzzles.map(Result::unwrap) {
                let steps = checked_steps(&puzzle, &[puzzle.solve().unwrap().cells().into()]);
                techniques.extend(steps.iter().map(|(_, step)| step.technique()));
            }
        }
        assert!(techniques.len() > 15, "{techniques:?}");
    }

    #[test]
    fn a_samurai_is_made_at_each_level_and_played_to_its_end() {
        let generator = Generator::new(1)
            .with_rules(&Rules::samurai())
            .with_symmetry(Symmetry::Rotational);
        for &level in &Level::ALL[..5] {
            let puzzle = generator.clone().with_level(level).generate(0).unwrap();
            assert_eq!(puzzle.level(), Ok(level));
            assert!(
                puzzle
                    .cells()
                    .iter()
                    .zip(puzzle.cells().iter().rev())
                    .all(|(&a, &b)| (a == 0) == (b == 0))
            );
            let (mut game, solution) = (Game::new(&puzzle).unwrap(), puzzle.solve().unwrap());
            while let Hint::Step(step) = game.hint() {
                crate::variant_cases::assert_holds(&step, solution.rules(), solution.cells());
                game.play(Move::Follow(step)).unwrap();
            }
            assert!(game.is_won());
            let image = Transform::random(puzzle.rules(), level as u64)
                .apply(&puzzle)
                .unwrap();
            assert!(
                image != puzzle && image.solve().is_ok() && image.canonical() == puzzle.canonical()
            );
        }
    }

    #[test]
    fn clues_are_true_where_grids_only_touch() {
        let rules = Rules::overlapping(&boards()[0].1, &at(&[(0, 0), (0, 4)])).unwrap();
        for kinds in [&[ConstraintKind::Inequality], ConstraintKind::ALL] {
            let generator = Generator::new(3)
                .with_rules(&rules)
                .with_random_constraints(kinds);
            assert!((0..12).all(|index| generator.generate(index).unwrap().solve().is_ok()));
        }
    }

    #[test]
    fn settings_that_a_shape_cannot_meet_are_named() {
        let generator = Generator::new(1).with_rules(&boards()[1].0);
        for (generator, obstacle) in [
            (
                generator.clone().with_symmetry(Symmetry::Rotational),
                Obstacle::Lopsided,
            ),
            (generator.clone().with_random_regions(), Obstacle::Shape),
            (
                generator
                    .clone()
                    .with_random_constraints(&[ConstraintKind::Sandwich]),
                Obstacle::Shape,
            ),
        ] {
            assert_eq!(
                generator.generate(0),
                Err(GenerateError::Impossible(obstacle))
            );
        }
        assert!(
            generator
                .with_symmetry(Symmetry::Diagonal)
                .generate(0)
                .is_ok()
        );
    }

    #[test]
    fn cages_share_the_symmetry_of_the_givens() {
        type Turn = fn(u8, u8) -> (u8, u8);
        let turns: [(Symmetry, u8, Turn); 5] = [
            (Symmetry::Rotational, 4, |row, column| (8 - row, 8 - column)),
            (Symmetry::LeftRight, 4, |row, column| (row, 8 - column)),
            (Symmetry::Diagonal, 4, |row, column| (column, row)),
            (Symmetry::QuarterTurn, 5, |row, column| (column, 8 - row)),
            // The middle cage would need five cells for a quarter turn.
            (Symmetry::QuarterTurn, 4, |row, column| {
                (8 - row, 8 - column)
            }),
        ];
        for (symmetry, longest, turn) in turns {
            let puzzle = Generator::new(1)
                .with_symmetry(symmetry)
                .with_random_cages(2..=longest)
                .generate(0)
                .unwrap();
            let cages = puzzle.rules().cages();
            assert_eq!(
                cages.iter().map(|cage| cage.cells().len()).sum::<usize>(),
                81
            );
            for cage in cages {
                let mut image = at(&Vec::from_iter(
                    cage.cells()
                        .iter()
                        .map(|cell| turn(cell.row(), cell.column())),
                ));
                image.sort();
                assert!(
                    (2..=longest.into()).contains(&image.len())
                        && cages.iter().any(|other| other.cells() == image),
                    "{symmetry}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs PUZZLERY_DATA"]
fn published_boards_have_their_recorded_solutions() {
    let rows = crate::common::table("general/multigrid.tsv");
    assert!(rows.len() >= 100);
    for row in rows {
        let puzzle = crate::variant_rows::multigrid(&row[5], &row[6]);
        let solution = puzzle.solve().unwrap();
        assert_eq!(solution.to_string(), row[7].replace('#', ""), "{}", row[0]);
        #[cfg(feature = "logic")]
        {
            let mut steps = puzzle.solve_by_elimination().assuming_unique();
            steps.by_ref().for_each(|step| {
                crate::variant_cases::assert_holds(&step, solution.rules(), solution.cells())
            });
            assert_eq!(steps.marks().grid(), solution);
        }
    }
}
