//! Splits that share no puzzle, and the symmetries that make one puzzle into others.

use puzzlery::sudoku::constraint::{AntiKnight, Diagonal, NonConsecutive};
use puzzlery::sudoku::{
    Cell, ConstraintKind, GenerateError, Generator, Grid, GridError, House, Level, Obstacle, Rules,
    Technique, Transform,
};
use std::collections::HashSet;

fn boxes(height: u8, width: u8) -> Rules {
    Rules::boxes(height, width).unwrap()
}

/// A puzzle in each of its turns, with its rules turned too: for each cell its digit, and which cells share its
/// region or its cage. Digits and labels are numbered as they come, so renaming does not show.
fn turned(puzzle: &Grid) -> Vec<Vec<usize>> {
    let (rules, last) = (puzzle.rules(), puzzle.rules().size() - 1);
    let turn = |bits: u8| {
        let flip = |line, bit| if bits & bit == 0 { line } else { last - line };
        let source = |cell: Cell| match (flip(cell.row(), 1), flip(cell.column(), 2)) {
            (row, column) if bits & 4 == 0 => Cell::new(row, column),
            (row, column) => Cell::new(column, row),
        };
        let cells = Vec::from_iter(rules.cells().map(source));
        let first = |is_alike: &dyn Fn(Cell) -> bool| {
            cells.iter().position(|&other| is_alike(other)).unwrap()
        };
        let of_cell = |&cell: &Cell| {
            let region: Option<House> = rules.region_of(cell);
            [
                puzzle.get(cell).map_or(99, |_| {
                    first(&|other| puzzle.get(other) == puzzle.get(cell))
                }),
                first(&|other| rules.region_of(other) == region),
                first(&|other| rules.cage_of(other) == rules.cage_of(cell)),
                rules.cage_of(cell).map_or(0, |cage| cage.sum().into()),
            ]
        };
        cells.iter().flat_map(of_cell).collect()
    };
    (0..8).map(turn).collect()
}

#[test]
fn splits_share_no_puzzle_nor_any_equivalent() {
    let small = |seed| Generator::new(seed).with_rules(&boxes(2, 2));
    let recipes: [&dyn Fn(u64) -> Generator; 5] = [
        &small,
        &|seed| small(seed).with_level(Level::Beginner),
        &|seed| small(seed).with_rules(&boxes(2, 2).with_diagonals()),
        &|seed| small(seed).with_random_regions(),
        &|seed| small(seed).with_random_cages(2..=4),
    ];
    for (case, recipe) in recipes.into_iter().enumerate() {
        let keys = |generator: Generator| {
            let puzzles = (0..300).map(|index| generator.generate(index).unwrap());
            HashSet::<_>::from_iter(
                puzzles.map(|puzzle| turned(&puzzle.canonical()).into_iter().min()),
            )
        };
        assert!(!keys(recipe(0)).is_disjoint(&keys(recipe(1))), "{case}");
        let (train, test) = (
            recipe(0).with_split(0..2, 3),
            recipe(1).with_split(20..30, 30),
        );
        assert!(keys(train).is_disjoint(&keys(test)), "{case}");
    }
}

#[test]
fn a_split_only_picks_among_the_puzzles() {
    let hard = Generator::new(3).with_level(Level::Hard);
    let lines = Generator::new(3)
        .with_rules(&boxes(2, 3))
        .with_random_constraints(&[ConstraintKind::Arrow]);
    let part_of = |generator: &Generator, index| {
        let puzzle = generator.generate(index);
        let keeps = |&part: &u32| {
            generator
                .clone()
                .with_split(part..part + 1, 4)
                .generate(index)
                == puzzle
        };
        Vec::from_iter((0..4).filter(keeps))
    };
    let parts = [hard, lines]
        .map(|generator| Vec::from_iter((0..8).flat_map(|index| part_of(&generator, index))));
    // Users store splits, so these never change.
    assert_eq!(parts, [[0, 0, 2, 1, 2, 0, 3, 1], [0, 1, 1, 1, 2, 0, 1, 1]]);
    let lesson = |parts| {
        Generator::new(1)
            .with_split(parts, 2)
            .practice(Technique::NakedPair, 0)
            .unwrap()
    };
    assert_ne!(lesson(0..1).puzzle(), lesson(1..2).puzzle());
}

#[test]
fn a_split_with_nothing_in_it_is_an_error() {
    for (parts, of) in [(0..0, 5), (0..1, 0), (4..6, 5)] {
        assert_eq!(
            Generator::new(0).with_split(parts, of).generate(0),
            Err(Obstacle::BadSplit.into())
        );
    }
    let sliver = Generator::new(0)
        .with_rules(&boxes(2, 2))
        .with_split(0..1, u32::MAX);
    assert!(matches!(
        sliver.with_work_limit(100_000).generate(0),
        Err(GenerateError::TooRare { .. })
    ));
}

#[test]
fn a_transform_keeps_the_rules_and_maps_the_solution() {
    let with = |rules: Rules| Generator::new(1).with_rules(&rules);
    for (generator, patterns) in [
        (with(Rules::CLASSIC), 40..=40),
        (with(boxes(2, 3)), 35..=40),
        (with(boxes(1, 5)), 35..=40),
        (with(boxes(3, 4)), 40..=40),
        (with(Rules::CLASSIC.with_diagonals()), 8..=8),
        (
            with(boxes(2, 3).with_constraint(AntiKnight).unwrap()),
            4..=4,
        ),
        (
            with(Rules::CLASSIC.with_constraint(Diagonal::Rising).unwrap()),
            4..=4,
        ),
        (
            with(boxes(2, 3).with_constraint(NonConsecutive).unwrap()),
            4..=4,
        ),
        (with(Rules::CLASSIC).with_random_regions(), 1..=1),
        (
            with(boxes(2, 3)).with_random_cages(2..=3).with_clues(4..=6),
            1..=1,
        ),
    ] {
        let puzzle = generator.generate(0).unwrap();
        let (rules, mut seen) = (puzzle.rules(), HashSet::new());
        for seed in 0..40 {
            let transform = Transform::random(rules, seed);
            let image = transform.apply(&puzzle).unwrap();
            assert_eq!(image.rules(), rules);
            assert_eq!(
                image.solve().unwrap(),
                transform.apply(&puzzle.solve().unwrap()).unwrap()
            );
            if rules.size() <= 9 && rules.constraints() != [NonConsecutive.into()] {
                assert_eq!(image.canonical(), puzzle.canonical());
            }
            seen.insert(Vec::from_iter(image.cells().iter().map(|&value| value > 0)));
        }
        assert!(patterns.contains(&seen.len()), "{} {puzzle:?}", seen.len());
    }
}

#[test]
fn transforms_reach_every_equivalent_and_never_change() {
    let rules = boxes(2, 2);
    let solved = Grid::parse(&rules, "1234 3412 2341 4123").unwrap();
    let images = (0..4000).map(|seed| Transform::random(&rules, seed).apply(&solved).unwrap());
    // The 288 full grids are two classes, of 96 and 192.
    assert_eq!(HashSet::<_>::from_iter(images).len(), 192);
    assert_eq!(
        Transform::random(&rules, 7)
            .apply(&solved)
            .unwrap()
            .to_string(),
        "3421124323144132"
    );
    let other = Grid::empty(&rules.clone().with_diagonals());
    assert_eq!(
        Transform::random(&rules, 0).apply(&other),
        Err(GridError::OtherRules)
    );
}
