//! Puzzles that are built toward a level, with regions, cages and clues of their own.

use puzzlery::sudoku::constraint::{AntiKnight, Constraint, DisjointGroups};
use puzzlery::sudoku::{
    Cell, ConstraintKind, Difficulty, GenerateError, Generator, Grid, Hint, House, Level, Obstacle,
    Outcome, Rules, Strategy, Symmetry, Technique,
};
use std::collections::HashSet;

const SHAPES: [(u8, u8); 6] = [(2, 2), (1, 5), (2, 3), (2, 4), (3, 3), (3, 4)];

fn boxes(height: u8, width: u8) -> Generator {
    Generator::new(16).with_rules(&Rules::boxes(height, width).unwrap())
}

fn givens(puzzle: &Grid) -> usize {
    puzzle.cells().iter().filter(|&&value| value != 0).count()
}

/// The level by its definition, a step at a time. `None` unless there is one solution.
fn level(puzzle: &Grid) -> Option<Level> {
    puzzle.solve().ok()?;
    let player = Strategy::player();
    let known = player
        .techniques()
        .iter()
        .filter(|technique| technique.level() < Level::Extreme);
    let strategy = Strategy::of(&Vec::from_iter(known.copied()));
    let mut steps = puzzle
        .solve_by_elimination()
        .with_strategy(&strategy)
        .assuming_unique();
    let hardest = steps.by_ref().map(|step| step.technique().level()).max();
    Some(match hardest.unwrap_or(Level::Easy) {
        _ if !steps.marks().grid().is_solved() => Level::Extreme,
        Level::Easy if 9 * givens(puzzle) >= 4 * puzzle.cells().len() => Level::Beginner,
        level => level,
    })
}

fn distance(a: Cell, b: Cell) -> [u8; 2] {
    [a.row().abs_diff(b.row()), a.column().abs_diff(b.column())]
}

fn is_connected(cells: &[Cell]) -> bool {
    let mut reached = vec![cells[0]];
    while let Some(&next) = cells.iter().find(|&cell| {
        !reached.contains(cell)
            && reached
                .iter()
                .any(|&other| matches!(distance(*cell, other), [0, 1] | [1, 0]))
    }) {
        reached.push(next);
    }
    reached.len() == cells.len()
}

#[test]
fn every_variant_reaches_every_level() {
    use ConstraintKind::*;
    let classic = Generator::new(16);
    for generator in [
        classic.clone(),
        classic
            .clone()
            .with_random_regions()
            .with_symmetry(Symmetry::Rotational),
        classic.clone().with_random_cages(2..=5),
        classic
            .clone()
            .with_random_constraints(&[Thermometer, Arrow, Kropki]),
        boxes(2, 3)
            .with_random_regions()
            .with_random_cages(1..=4)
            .with_random_constraints(&[Xv]),
    ] {
        for &wanted in Level::ALL {
            let puzzle = generator.clone().with_level(wanted).generate(0).unwrap();
            assert_eq!(level(&puzzle), Some(wanted), "{puzzle:?}");
            assert_eq!(puzzle.level(), Ok(wanted));
        }
    }
}

#[test]
fn the_givens_are_within_their_bounds() {
    for (wanted, range) in [
        (Level::Beginner, 40..=45),
        (Level::Easy, 0..=22),
        (Level::Hard, 38..=38),
        (Level::Extreme, 28..=32),
    ] {
        let generator = Generator::new(16)
            .with_level(wanted)
            .with_clues(range.clone());
        let puzzle = generator.generate(1).unwrap();
        assert!(
            range.contains(&givens(&puzzle)) && level(&puzzle) == Some(wanted),
            "{puzzle}"
        );
    }
    let generator = Generator::new(16)
        .with_clues(31..=35)
        .with_ratings(Difficulty::Hard.ratings());
    let puzzle = generator
        .with_symmetry(Symmetry::Rotational)
        .generate(0)
        .unwrap();
    let pattern = || puzzle.cells().iter().map(|&value| value == 0);
    assert!((31..=35).contains(&givens(&puzzle)) && pattern().eq(pattern().rev()));
    assert!(
        Difficulty::Hard
            .ratings()
            .contains(&puzzle.grade().unwrap().rating().unwrap())
    );
}

#[test]
fn regions_are_connected_irregular_and_fresh() {
    for (height, width) in SHAPES {
        let generator = boxes(height, width).with_random_regions();
        let layouts = HashSet::<_>::from_iter((0..4).map(|index| {
            let puzzle = generator.generate(index).unwrap();
            let region = |number| Vec::from_iter(puzzle.rules().cells_of(House::Region(number)));
            let regions = Vec::from_iter((0..height * width).map(region));
            let is_rectangle = |cells: &Vec<Cell>| {
                let lines = |line: fn(Cell) -> u8| {
                    HashSet::<_>::from_iter(cells.iter().copied().map(line)).len()
                };
                lines(Cell::row) * lines(Cell::column) == cells.len()
            };
            assert!(puzzle.solve().is_ok() && regions.iter().all(|cells| is_connected(cells)));
            assert!(!regions.iter().all(is_rectangle), "{puzzle:#}");
            regions
        }));
        assert!(layouts.len() == 4 || height * width < 6);
    }
}

#[test]
fn cages_cover_the_grid_and_need_no_givens() {
    for (height, width) in SHAPES {
        for lengths in [1..=3, 2..=4] {
            let puzzle = boxes(height, width)
                .with_random_cages(lengths.clone())
                .generate(0)
                .unwrap();
            let cages = Vec::from_iter(puzzle.rules().cages().iter().map(|cage| cage.cells()));
            assert!(puzzle.solve().is_ok() && givens(&puzzle) == 0);
            assert_eq!(
                HashSet::<_>::from_iter(cages.concat()).len(),
                puzzle.cells().len()
            );
            assert!(
                cages
                    .iter()
                    .all(|cells| is_connected(cells) && lengths.contains(&(cells.len() as u8)))
            );
            assert!(
                cages.iter().filter(|cells| cells.len() == 1).count()
                    <= usize::from(height * width / 3)
            );
        }
    }
}

#[test]
fn the_rules_own_cages_and_constraints_are_kept() {
    let cells = [Cell::new(4, 4), Cell::new(4, 5)];
    let rules = Rules::CLASSIC
        .with_diagonals()
        .with_cage(9, &cells)
        .unwrap();
    let rules = rules.with_constraint(AntiKnight).unwrap();
    let generator = Generator::new(16)
        .with_rules(&rules)
        .with_random_cages(2..=4);
    let puzzle = generator.with_level(Level::Easy).generate(0).unwrap();
    assert!(puzzle.rules().cages().contains(&rules.cages()[0]));
    assert_eq!(puzzle.rules().constraints(), rules.constraints());
    assert!(puzzle.rules().houses().eq(rules.houses()) && level(&puzzle) == Some(Level::Easy));
}

/// The puzzle without each of its constraints in turn. Its rules have nothing else but boxes.
fn each_without(puzzle: &Grid, boxes: &Rules) -> Vec<Grid> {
    let all = puzzle.rules().constraints();
    let without = |dropped| {
        let others = all.iter().filter(|&other| other != dropped).cloned();
        let rules = others.fold(boxes.clone(), |rules, other| {
            rules.with_constraint(other).unwrap()
        });
        Grid::from_cells(&rules, puzzle.cells()).unwrap()
    };
    all.iter().map(without).collect()
}

#[test]
fn every_clue_is_needed() {
    let alone = ConstraintKind::ALL.chunks(1).map(|kinds| (kinds, (2, 3)));
    let mixed = [(2, 2), (2, 4), (3, 4)].map(|shape| (ConstraintKind::ALL, shape));
    for (kinds, (height, width)) in alone.chain(mixed) {
        let (rules, generator) = (
            Rules::boxes(height, width).unwrap(),
            boxes(height, width).with_random_constraints(kinds),
        );
        let puzzle = generator.generate(0).unwrap();
        assert!(
            puzzle.solve().is_ok() && !puzzle.rules().constraints().is_empty(),
            "{kinds:?}"
        );
        assert!(
            each_without(&puzzle, &rules)
                .iter()
                .all(|less| less.count_solutions(2) == 2)
        );
        for wanted in [Level::Beginner, Level::Easy] {
            let puzzle = generator.clone().with_level(wanted).generate(0).unwrap();
            assert!(level(&puzzle) == Some(wanted) && !puzzle.rules().constraints().is_empty());
            for less in each_without(&puzzle, &rules) {
                let singles = Strategy::of(&Strategy::player().techniques()[..8]);
                let steps = less.solve_by_elimination().with_strategy(&singles);
                assert!(matches!(steps.finish(), Outcome::Stuck(_)), "{kinds:?}");
            }
        }
    }
}

#[test]
fn lines_neither_share_a_cell_nor_cross() {
    use ConstraintKind::*;
    let generator =
        Generator::new(16).with_random_constraints(&[Thermometer, Arrow, Whispers, Renban]);
    for index in 0..10 {
        let puzzle = generator
            .clone()
            .with_level(Level::Easy)
            .generate(index)
            .unwrap();
        let (mut cells, mut middles) = (HashSet::new(), HashSet::new());
        for constraint in puzzle.rules().constraints() {
            let line = match constraint {
                Constraint::Thermometer(clue) => clue.line.clone(),
                Constraint::Whispers(clue) => clue.line.clone(),
                Constraint::Renban(clue) => clue.line.clone(),
                Constraint::Arrow(clue) => [&clue.bulb[..], &clue.shafts.concat()].concat(),
                other => panic!("{other} was not asked for"),
            };
            assert!(line.len() > 2 && line.iter().all(|&cell| cells.insert(cell)));
            for step in line.windows(2) {
                assert_eq!(distance(step[0], step[1]).into_iter().max(), Some(1));
                assert!(middles.insert([
                    step[0].row() + step[1].row(),
                    step[0].column() + step[1].column()
                ]));
            }
        }
    }
}

#[test]
fn settings_that_cannot_be_met_say_why() {
    let classic = || Generator::new(16);
    let disjoint = Rules::CLASSIC.with_constraint(DisjointGroups).unwrap();
    for (generator, why) in [
        (classic().with_clues(0..=16), "a puzzle has 17 to 81 givens"),
        (classic().with_clues(82..=usize::MAX), "17 to 81 givens"),
        (
            classic().with_level(Level::Beginner).with_clues(20..=35),
            "36 to 81 givens",
        ),
        (
            classic().with_level(Level::Easy).with_clues(36..=45),
            "17 to 35 givens",
        ),
        (
            classic()
                .with_symmetry(Symmetry::QuarterTurn)
                .with_clues(30..=31),
            "symmetry",
        ),
        (classic().with_random_cages(2..=2), "size 81 at r1c1"),
        (
            classic().with_clues(std::ops::RangeInclusive::new(40, 30)),
            "is empty",
        ),
        (
            classic()
                .with_level(Level::Easy)
                .with_technique(Technique::XWing),
            "no easy puzzle has",
        ),
        (classic().with_random_cages(10..=12), "cannot cover"),
        (classic().with_random_cages(0..=0), "cannot cover"),
        (
            classic().with_rules(&disjoint).with_random_regions(),
            "fixed regions",
        ),
        (
            boxes(2, 2).with_level(Level::Hard).with_work_limit(10_000),
            "rare or impossible",
        ),
    ] {
        let error = generator.generate(0).unwrap_err().to_string();
        assert!(error.contains(why), "{error}");
    }
    let rare = boxes(2, 3).with_level(Level::Hard).with_work_limit(50_000);
    assert!(matches!(
        rare.practice(Technique::Jellyfish, 0),
        Err(GenerateError::TooRare { .. })
    ));
    let too_easy = classic().with_level(Level::Medium);
    for (generator, technique) in [
        (classic(), Technique::LastInCage),
        (too_easy, Technique::XWing),
    ] {
        let obstacle = Obstacle::Technique(technique);
        assert_eq!(
            generator.practice(technique, 0),
            Err(GenerateError::Impossible(obstacle))
        );
    }
}

#[test]
fn the_work_limit_never_changes_a_puzzle() {
    let generator = Generator::new(16).with_level(Level::Extreme);
    let made = [0, 1_000, 30_000, u64::MAX]
        .map(|limit| generator.clone().with_work_limit(limit).generate(3));
    assert!(matches!(made[0], Err(GenerateError::TooRare { .. })));
    assert!(
        made.iter()
            .flatten()
            .all(|puzzle| Ok(puzzle) == made[3].as_ref())
    );
}

#[test]
fn there_is_practice_for_each_of_the_players_techniques() {
    let (classic, killer) = (
        Generator::new(16),
        Generator::new(16).with_random_cages(2..=4),
    );
    let clued = Generator::new(16).with_random_constraints(ConstraintKind::ALL);
    let player = Strategy::player();
    for &technique in player.techniques() {
        use Technique::*;
        let generator = match technique {
            LastInCage | HouseSumSingle | CageCombination | HouseSum | InniesAndOuties
            | ClueChains => &killer,
            AllowedDigits | PairConstraint | SumConstraint | PatternConstraint => &clued,
            ClueChainsPlus => continue,
            _ => &classic,
        };
        let practice = generator.practice(technique, 0).unwrap();
        assert_eq!(practice.step().technique(), technique);
        assert_eq!(
            practice.puzzle().hint(practice.marks()),
            Ok(Hint::Step(practice.step().clone()))
        );
    }
}

#[test]
fn there_is_practice_for_a_technique_of_the_raters() {
    let practice = Generator::new(16).practice(Technique::XChain, 0).unwrap();
    let listed = practice.marks().steps(Technique::XChain);
    assert!(
        listed
            .iter()
            .any(|step| step.eliminations() == practice.step().eliminations())
    );
    assert_eq!(practice.puzzle().mistakes(practice.marks()), Ok(vec![]));
}
